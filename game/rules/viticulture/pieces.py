"""What a game's state is made of: the players, their placed workers and the solo rival."""

from typing import TypeVar

from msgspec import Struct

from game.core.deck import Deck
from game.rules.viticulture import spots, terms
from game.rules.viticulture.cards import FamilyCard, RivalCard
from game.rules.viticulture.kinds import WorkerKind
from game.rules.viticulture.terms import SoloLevel
from game.rules.viticulture.values import Placement, Site

_T = TypeVar("_T")
Tokens = dict[str, tuple[int, ...]]
"""The qualities of the grapes or wines of each kind, the lowest first."""
_ORDINARY: tuple[tuple[tuple[WorkerKind, ...], ...], ...] = (
    ((), ("grande",)),
    (("worker",), ("worker", "grande")),
)
"""The kinds at home, by whether there is a worker and whether there is the grande."""


class Worker(Struct, frozen=True, gc=False, cache_hash=True):
    """A worker that has been placed this year."""

    seat: int
    kind: WorkerKind
    action: str
    """A key of the board’s `actions`."""
    space: int
    """From 1; 0 on the cart, on a private space and for a worker who joined a full action."""

    @property
    def spot(self) -> str:
        if self.action in terms.PRIVATE_SPACES:
            return spots.structure(self.seat, self.action)
        return spots.space(self.action, self.space) if self.space else spots.action(self.action)


class Booking(Struct, frozen=True, gc=False):
    """A worker who was put on a space of a later season, and has yet to act."""

    worker: Worker
    bonus: bool
    placement: Placement | None = None
    """With any of Tuscany's modules."""
    takes_turn: bool = False
    """It acts as its owner's first turn of the season, not as the season opens."""


class Rival(Struct):
    """The opponent in a solo game."""

    level: SoloLevel
    deck: Deck[RivalCard]
    cards: tuple[RivalCard, ...] = ()
    """The cards drawn when a season of placing last opened. They are also among its discards."""
    blocked: tuple[str, ...] = ()
    """The actions that it has put a blocker on this year."""


class Player(Struct):
    seat: int
    lira: int
    grapes: Tokens
    wines: Tokens
    fields: tuple[tuple[str, ...], ...]
    capacities: tuple[int, ...]
    vp: int = 0
    residual: int = 0
    wake: int | None = None
    passed: bool = False
    workers: int = terms.STARTING_STAFF - 1
    """Ordinary workers not yet placed, the temporary one included."""
    grande: bool = True
    temporary: bool = False
    """One of `workers` is the temporary worker."""
    staff: int = terms.STARTING_STAFF
    trainees: int = 0
    structures: tuple[str, ...] = ()
    """Built structure cards are among them."""
    used: tuple[str, ...] = ()
    """The once-a-year structures that have been used this year."""
    harvested: tuple[int, ...] = ()
    """The fields, numbered from 1, that have been harvested this year."""
    hand: tuple[str, ...] = ()
    points: dict[str, int] = {}
    """Where `vp` came from."""
    sold: tuple[int, ...] = ()
    """The fields that have been sold."""
    family: tuple[FamilyCard, ...] = ()
    bonus_tokens: int = 0
    used_rows: tuple[int, ...] = ()
    """The wake-up rows that a solo player has had."""
    special: tuple[WorkerKind, ...] = ()
    """Special workers not yet placed."""
    special_staff: tuple[WorkerKind, ...] = ()
    """All that have been trained. `staff` counts them."""
    special_trainees: tuple[WorkerKind, ...] = ()
    """`trainees` counts them."""
    stars: tuple[str, ...] = ()
    """The region of each one on the map."""
    sites: tuple[Site, ...] = ()
    """A field that holds a structure card has a capacity of 0."""
    packet: tuple[str, ...] = ()
    """The structure cards on offer in the draft."""
    moved_on: bool = False
    """They have passed, and had what that brings."""
    next_wake: int | None = None

    @property
    def cellar_limit(self) -> int:
        return terms.cellar_limit(self.structures)

    @property
    def kinds_at_home(self) -> tuple[WorkerKind, ...]:
        """The kinds of worker that can be sent."""
        if self.special:
            return (*_ORDINARY[self.workers > 0][self.grande], *self.special)
        return _ORDINARY[self.workers > 0][self.grande]

    def send_out(self, kind: WorkerKind) -> WorkerKind:
        """Returns who goes: the temporary worker leaves before any other ordinary one."""
        if kind == "worker":
            borrowed, self.temporary, self.workers = self.temporary, False, self.workers - 1
            return "temporary" if borrowed else kind
        if kind == "grande":
            self.grande = False
        else:
            self.special = tuple([each for each in self.special if each != kind])
        return kind

    def take_in(self, kind: WorkerKind) -> None:
        if kind == "grande":
            self.grande = True
        elif kind in ("worker", "temporary"):
            self.workers += 1
            self.temporary |= kind == "temporary"
        else:
            self.special += (kind,)

    def muster(self) -> None:
        """Have the whole staff at home, and nobody else."""
        self.workers, self.special = self.staff - 1 - len(self.special_staff), self.special_staff
        self.grande, self.temporary, self.trainees, self.special_trainees = True, False, 0, ()


def without(cards: tuple[_T, ...], card: _T) -> tuple[_T, ...]:
    """`cards`, or anything else, less one copy of `card`."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
