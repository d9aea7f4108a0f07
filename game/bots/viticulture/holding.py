"""One player's estate as the computer pictures it: small, immutable and quick to hash."""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from msgspec import Struct

from game.rules.viticulture import effects as op
from game.rules.viticulture.cards import Card
from game.rules.viticulture.kinds import ALL_DECKS
from game.rules.viticulture.terms import WINE_KINDS

T = TypeVar("T")
RED, WHITE, BLUSH, SPARKLING = range(4)
KINDS: dict[str, int] = {kind: index for index, kind in enumerate(WINE_KINDS)}
Rows = tuple[tuple[int, ...], ...]
"""The qualities of the grapes or wines of each kind, the lowest first."""
Wants = tuple[tuple[int, int], ...]
"""The kind and the least quality of each wine in an order, the best first."""
_SKILLS = {
    "builders": (op.Plant, op.Build),
    "pickers": (op.Harvest, op.Make),
    "sellers": (op.Fill,),
    "teachers": (op.Train,),
}


class Face(Struct, frozen=True, eq=False, gc=False):
    """What matters about a card. There is one of these for each card, so it is hashed by identity."""

    id: str
    deck: str
    red: int = 0
    white: int = 0
    size: int = 0
    needs: frozenset[str] = frozenset()
    wants: Wants = ()
    vp: int = 0
    residual: int = 0
    effect: op.Effect | None = None
    skills: tuple[tuple[str, float], ...] = ()
    """The kinds of help that a visitor offers."""
    unseen: bool = False


@cache
def face_of(card: Card) -> Face:
    parts = list(op.walk(card.effect)) if card.effect else []
    skills = [
        (name, 1.0) for name, kinds in _SKILLS.items() if any(isinstance(each, kinds) for each in parts)
    ]
    points = max((each.vp for each in parts if isinstance(each, op.Gain)), default=0)
    wants = sorted(((KINDS[kind], least) for kind, least in card.wines), key=lambda want: -want[1])
    return Face(
        card.id,
        card.deck,
        card.red,
        card.white,
        card.size,
        frozenset(card.needs),
        tuple(wants),
        card.vp,
        card.residual,
        card.effect,
        (*skills, ("scorers", min(points, 3))),
    )


_USUAL_SKILLS = {
    "summer": (("builders", 0.45), ("pickers", 0.07), ("scorers", 1.1)),
    "winter": (
        ("builders", 0.15),
        ("pickers", 0.35),
        ("sellers", 0.15),
        ("teachers", 0.15),
        ("scorers", 1.0),
    ),
}
UNSEEN: dict[str, Face] = {
    deck: Face(f"unseen {deck}", deck, skills=_USUAL_SKILLS.get(deck, ()), unseen=True) for deck in ALL_DECKS
}
"""Stand-ins for the cards that a plan draws, and for those in other hands."""


class Holding(Struct, frozen=True, gc=False, cache_hash=True):
    vp: float
    """A plan that counts on unseen cards may gain part of a point."""
    lira: int
    residual: int
    staff: int
    tokens: int
    """The solo game's bonus tokens."""
    built: frozenset[str]
    used: frozenset[str]
    limit: int
    """The best quality that the cellar holds."""
    fields: tuple[tuple[Face, ...], ...]
    capacities: tuple[int, ...]
    """A sold field's is negative."""
    crops: tuple[tuple[int, int], ...]
    """Each field's red and white total."""
    harvested: frozenset[int]
    """Fields count from 0."""
    grapes: Rows
    wines: Rows
    vines: tuple[Face, ...]
    orders: tuple[Face, ...]
    visitors: tuple[Face, ...]
    most_vp: int | None = None
    plans: tuple[Face, ...] = ()
    """Structure cards in the hand. Built ones are in `built`, and a field that holds one has no capacity."""
    plots: int = 0
    """Those that are free on the mat."""
    stars: tuple[str, ...] = ()
    specials: frozenset[str] = frozenset()
    delivered: int = 0
    """The points that the plan has taken from orders, less any that it has given up."""

    @property
    def hand(self) -> tuple[Face, ...]:
        return self.vines + self.orders + self.visitors + self.plans


def crop_of(vines: Iterable[Face]) -> tuple[int, int]:
    red = white = 0
    for vine in vines:
        red, white = red + vine.red, white + vine.white
    return red, white


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def less(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def take(rows: Rows, kind: int, quality: int) -> Rows:
    return put(rows, kind, less(rows[kind], quality))


def add(rows: Rows, kind: int, quality: int) -> Rows:
    """`rows` with one more token, unless it was lost."""
    return put(rows, kind, tuple(sorted((*rows[kind], quality)))) if quality else rows
