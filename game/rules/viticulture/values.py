"""What options and decisions carry, so that nobody parses an id or guesses at a step."""

from typing import Literal, NamedTuple

from msgspec import Struct, structs

from game.rules.viticulture import spots
from game.rules.viticulture.effects import Build, Effect
from game.rules.viticulture.kinds import WineKind, WorkerKind


class Token(NamedTuple):
    """A grape or a wine."""

    kind: WineKind
    quality: int


class Outlay(NamedTuple):
    """A token to give up."""

    what: str
    """`grape` or `wine`."""
    token: Token


class VinePlace(NamedTuple):
    """Each counts from 1."""

    field: int
    place: int


class Building(NamedTuple):
    structure: str
    terms: Build


class Branch(NamedTuple):
    """One part of a `Choose`, and what is still to do after it."""

    part: Effect
    rest: Effect | None


class Modules(Struct, frozen=True, gc=False, cache_hash=True):
    """The parts of Tuscany that a game is played with."""

    board: Literal["base", "tuscany"] = "base"
    special_workers: bool = False
    structure_cards: bool = False


class Site(Struct, frozen=True, gc=False):
    """Where a structure card stands: on a plot of the mat, or else on a field. Each counts from 1."""

    card: str
    plot: int = 0
    field: int = 0

    def spot(self, seat: int) -> str:
        return spots.plot(seat, self.plot) if self.plot else spots.field(seat, self.field)


class Goods(Struct, frozen=True, gc=False):
    """One side of a trade."""

    what: Literal["lira", "vp", "cards", "grape"]
    grape: Token | None = None


class Recruit(NamedTuple):
    """A worker to train."""

    kind: WorkerKind
    lira: int
    """All that is still to pay, fees included."""


class Poaching(NamedTuple):
    seat: int
    deck: str


class Placement(Struct, frozen=True, gc=False, cache_hash=True):
    action: str
    space: int
    grande: bool
    bonus: bool = False
    bound: bool = False
    """The friendly variant makes the bonus compulsory."""
    token: bool = False
    """The bonus is paid for with a solo player's token."""
    kind: WorkerKind = "worker"
    """Who goes. The temporary worker is sent as an ordinary one."""
    bonuses: tuple[int, ...] = ()
    """With any of Tuscany's modules, the spaces whose bonuses it takes."""
    bonus_first: bool = False
    toll: int = 0
    """The lira that it pays to toll keepers."""
    ousts: bool = False
    """It sends an opponent's worker home."""
    waits: bool = False
    """It acts in a later season."""

    def __post_init__(self) -> None:
        if self.grande:
            structs.force_setattr(self, "kind", "grande")


class Terms(Struct, frozen=True, gc=False):
    """What a decision is part of."""

    effect: Effect | None = None
    """The operation that it carries out."""
    left: int = 1
    """How many picks the step still allows, this one included."""
    decks: tuple[str, ...] = ()
    """Those already named in a draw."""
    vine: VinePlace | None = None
    """The first vine of a swap."""
    made: tuple[WineKind, ...] = ()
    """The wines already made."""
    source: str = ""
    """The spot of the structure or the worker that makes an offer."""
    region: str = ""
    """Where the star that is being moved stands."""
    given: Goods | None = None
    """What a trade will be paid with."""


class Cause(Struct, frozen=True, gc=False, cache_hash=True):
    """What an effect is being done for. Unless it says otherwise, that is the visitor on the stage."""

    reason: str = "visitors"
    """The line of the final count that its points go on."""
    spot: str = spots.STAGE
    name: str = ""
    """What stands for it in action strings, if it is no visitor."""
    title: str = ""
    """What a prompt calls the structure or the worker."""
    cards: tuple[str, ...] = ()
    """The cards whose drawing set it off. They are secret."""


class Owed(Struct, frozen=True, gc=False):
    """An effect that was set off in the middle of a step, and is done once that step is over."""

    seat: int
    effect: Effect
    cause: Cause


VISITOR = Cause()
