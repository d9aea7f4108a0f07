"""The operations that have no other inside them. `effects` puts them together."""

from typing import Literal

from msgspec import Struct

from game.rules.viticulture.kinds import DeckId, WineKind

Measure = Literal[
    "", "empty-field", "planted-field", "card-in-hand", "structure-of-4", "full-opponent", "full-staff"
]


class Operation(
    Struct,
    frozen=True,
    tag=str.lower,
    tag_field="op",
    omit_defaults=True,
    forbid_unknown_fields=True,
    cache_hash=True,
):
    """One thing that a card or an action does."""

    @property
    def reads_hand(self) -> bool:
        """Whether it takes more than the size of the hand to know if this can be done."""
        return False

    @property
    def counts_at_home(self) -> bool:
        """Whether its check counts the visitors in the hand, or the workers who are free."""
        return False


class Gain(Operation, frozen=True):
    lira: int = 0
    vp: int = 0
    residual: int = 0
    per: Measure = ""
    """Gain it once for each of these."""

    @property
    def counts_at_home(self) -> bool:
        return self.per == "card-in-hand"


class Pay(Operation, frozen=True):
    lira: int = 0
    vp: int = 0
    residual: int = 0


class Draw(Operation, frozen=True):
    decks: tuple[DeckId, ...]
    """A card from each; a deck may be named twice."""
    either: bool = False
    """Only one card, from whichever of the decks the player picks."""


class Discard(Operation, frozen=True):
    what: Literal["card", "vine", "visitor", "hand"]
    count: int = 1

    @property
    def reads_hand(self) -> bool:
        return self.what in ("vine", "visitor")

    @property
    def counts_at_home(self) -> bool:
        return True


class Spend(Operation, frozen=True):
    """Give up a token."""

    what: Literal["grape", "wine", "either"]
    least: int = 1
    count: int = 1


class Grape(Operation, frozen=True):
    """Take a quality-1 grape of either colour, or one of each."""

    both: bool = False


class Salvage(Operation, frozen=True):
    """Take the top card of each of several discard piles."""

    count: int


class Plant(Operation, frozen=True):
    most: int = 1
    ignore_structures: bool = False
    ignore_capacity: bool = False
    vp: int = 0
    when: Literal["", "size-4", "six-vines", "three-varieties"] = ""
    """What must be true of the vine, the estate or the field to earn `vp`."""

    @property
    def reads_hand(self) -> bool:
        return True


class Uproot(Operation, frozen=True):
    count: int = 1


class Swap(Operation, frozen=True):
    """Two planted vines change fields."""


class Build(Operation, frozen=True):
    discount: int = 0
    free: bool = False
    only: Literal["", "cellar", "yoke"] = ""
    dearest: int = 0
    """If set, the highest list cost allowed."""
    point_from: int = 0
    """If set, a structure of at least this list cost earns a point."""
    vp_at_six: int = 0
    """Points for having six structures or more afterwards."""
    count: int = 1
    cards: bool = False
    """The game has structure cards, so one from the hand will do."""
    point_to: int = 0
    """If set, a structure of a higher list cost than this earns no point."""

    @property
    def reads_hand(self) -> bool:
        return self.cards and not self.only


class Train(Operation, frozen=True):
    """A new worker from next year."""

    at_once: bool = False
    price: int = 0
    """What a bonus can lower. A visitor's price is a separate `Pay`."""


class Harvest(Operation, frozen=True):
    most: int = 1
    vp_for_all: int = 0
    """Points for harvesting the full `most`."""


class Make(Operation, frozen=True):
    most: int = 2
    point_per: Literal["", "sparkling", "kind"] = ""
    ignore_cellars: bool = False
    """Only wine of `terms.FINE_QUALITY` or more, as if both cellars were built."""
    one_each_of: tuple[WineKind, ...] = ()
    """If set, only these kinds, and none twice."""


class Age(Operation, frozen=True):
    times: int = 1
    one: bool = False
    """One wine of the player's choice, not all of them."""


class Fill(Operation, frozen=True):
    extra_vp: int = 0

    @property
    def reads_hand(self) -> bool:
        return True


class Visit(Operation, frozen=True):
    """Play visitors from the hand."""

    deck: DeckId
    most: int = 1

    @property
    def reads_hand(self) -> bool:
        return True

    @property
    def counts_at_home(self) -> bool:
        return True


class Sell(Operation, frozen=True):
    """Sell grapes. Where the edition allows it, sell a field or buy one back instead."""


class Tend(Operation, frozen=True):
    """Harvest a field or uproot a vine."""


class Hire(Operation, frozen=True):
    """Take the temporary worker, if nobody has it yet."""


class Demand(Operation, frozen=True):
    """The player on the right gives up one of these."""

    vp: int
    cards: int
    lira: int


class Show(Operation, frozen=True):
    """Give up a wine for lira, and for points too if no other wine at the table is as good."""

    lira: int
    vp: int


class Foresee(Operation, frozen=True):
    """Turn up the top card of every deck, keep some and discard the rest."""

    keep: int


class Book(Operation, frozen=True):
    """Put a worker on a winter space during summer. It acts as winter opens."""

    four_seasons: bool = False
    """A free space of any later season."""

    @property
    def counts_at_home(self) -> bool:
        return True


class Recall(Operation, frozen=True):
    """Take back workers from other actions."""

    most: int


class Grande(Operation, frozen=True):
    """A player who has not passed takes back their grande."""

    @property
    def counts_at_home(self) -> bool:
        return True


class Rewake(Operation, frozen=True):
    """Move to an empty wake-up row, take its reward and pass."""

    four_seasons: bool = False
    """The reward is the row's cell for the open season."""


class Errand(Operation, frozen=True):
    """Take a summer action with no worker and no bonus."""

    four_seasons: bool = False
    """A spring or autumn one will do too."""


class Tour(Operation, frozen=True):
    """Gain lira, and set off the structures that wait for a tour."""

    lira: int


class Star(Operation, frozen=True):
    """Place a star on the map, or move one once all are out."""

    most: int = 1
    optional: bool = False


class Barter(Operation, frozen=True):
    """The trade action: give lira, a point, cards or a grape, and take one of the same four."""

    most: int = 1

    @property
    def counts_at_home(self) -> bool:
        return True


class SellField(Operation, frozen=True):
    """Sell an empty field, or buy one back."""


class SellWine(Operation, frozen=True):
    """Give up a wine for the points of its kind."""


class Ripen(Operation, frozen=True):
    """Age every grape by a year."""


class Mature(Operation, frozen=True):
    """Age up to `most` different wines."""

    most: int
    years: int


class Lead(Operation, frozen=True):
    """Take the first-player grape."""


class Demolish(Operation, frozen=True):
    """Discard a built structure card."""


class FillDrawn(Operation, frozen=True):
    """An order that has just been drawn may be filled."""


class Sort(Operation, frozen=True):
    """After a draw, one more card may be drawn from the same deck, and one of them is then discarded."""


class Poach(Operation, frozen=True):
    """An opponent at the same action as the worker just placed may be paid for a random visitor."""

    lira: int


class Relieve(Operation, frozen=True):
    """An ordinary worker may be taken back from a space of the open season."""


class Tip(Operation, frozen=True):
    """An opponent pays the card's player."""

    lira: int


class Treat(Operation, frozen=True):
    """Pay `lira` to each of up to `most` opponents, and gain `vp` for each."""

    most: int
    lira: int
    vp: int


class Summon(Operation, frozen=True):
    """Up to `most` opponents each hand over a summer visitor. Gain `vp` for each who has none."""

    most: int
    vp: int
