"""The effects that cards, actions, bonuses, wake-up rows and structures are written in.

They are only data: the plain `operations`, and those here that hold others. Add one to `Effect`, and the type
check names each `match` that must learn it.
"""

from collections.abc import Callable, Iterator
from functools import cache

from msgspec import structs

from game.rules.viticulture.operations import Age as Age
from game.rules.viticulture.operations import Barter as Barter
from game.rules.viticulture.operations import Book as Book
from game.rules.viticulture.operations import Build as Build
from game.rules.viticulture.operations import Demand as Demand
from game.rules.viticulture.operations import Demolish as Demolish
from game.rules.viticulture.operations import Discard as Discard
from game.rules.viticulture.operations import Draw as Draw
from game.rules.viticulture.operations import Errand as Errand
from game.rules.viticulture.operations import Fill as Fill
from game.rules.viticulture.operations import FillDrawn as FillDrawn
from game.rules.viticulture.operations import Foresee as Foresee
from game.rules.viticulture.operations import Gain as Gain
from game.rules.viticulture.operations import Grande as Grande
from game.rules.viticulture.operations import Grape as Grape
from game.rules.viticulture.operations import Harvest as Harvest
from game.rules.viticulture.operations import Hire as Hire
from game.rules.viticulture.operations import Lead as Lead
from game.rules.viticulture.operations import Make as Make
from game.rules.viticulture.operations import Mature as Mature
from game.rules.viticulture.operations import Measure as Measure
from game.rules.viticulture.operations import Operation as Operation
from game.rules.viticulture.operations import Pay as Pay
from game.rules.viticulture.operations import Plant as Plant
from game.rules.viticulture.operations import Poach as Poach
from game.rules.viticulture.operations import Recall as Recall
from game.rules.viticulture.operations import Relieve as Relieve
from game.rules.viticulture.operations import Rewake as Rewake
from game.rules.viticulture.operations import Ripen as Ripen
from game.rules.viticulture.operations import Salvage as Salvage
from game.rules.viticulture.operations import Sell as Sell
from game.rules.viticulture.operations import SellField as SellField
from game.rules.viticulture.operations import SellWine as SellWine
from game.rules.viticulture.operations import Show as Show
from game.rules.viticulture.operations import Sort as Sort
from game.rules.viticulture.operations import Spend as Spend
from game.rules.viticulture.operations import Star as Star
from game.rules.viticulture.operations import Summon as Summon
from game.rules.viticulture.operations import Swap as Swap
from game.rules.viticulture.operations import Tend as Tend
from game.rules.viticulture.operations import Tip as Tip
from game.rules.viticulture.operations import Tour as Tour
from game.rules.viticulture.operations import Train as Train
from game.rules.viticulture.operations import Treat as Treat
from game.rules.viticulture.operations import Uproot as Uproot
from game.rules.viticulture.operations import Visit as Visit


class Toll(Operation, frozen=True):
    """The opponents may hand over this many visitors between them, to stop `otherwise`."""

    visitors: int
    otherwise: "Effect"


class Behind(Operation, frozen=True):
    """`effect` for a player below 0 points."""

    effect: "Effect"
    otherwise: "Effect"


class Each(Operation, frozen=True):
    """All the parts, as written. Parts whose order matters to the player go in a `Choose`."""

    parts: tuple["Effect", ...]


class Choose(Operation, frozen=True):
    """`count` different parts, in the order that the player likes."""

    parts: tuple["Effect", ...]
    count: int = 1


class Trade(Operation, frozen=True):
    cost: "Effect"
    reward: "Effect"


class Repeat(Operation, frozen=True):
    """At least once and at most `most` times."""

    effect: "Effect"
    most: int


class May(Operation, frozen=True):
    effect: "Effect"


class Everyone(Operation, frozen=True):
    """Each player may do it. The card's player gets `reward` for each opponent who does."""

    effect: "Effect"
    reward: "Effect | None" = None
    opponents_only: bool = False
    otherwise: "Effect | None" = None
    """What the card's player gets for each opponent who does not."""


Chore = (
    Gain | Pay | Draw | Discard | Spend | Grape | Salvage | Plant | Uproot | Swap | Build | Train | Harvest
    | Make | Age | Demand | Show | Foresee | Book | Recall | Grande | Tip | Treat | Summon | Sell | Tend
    | Hire | SellField | SellWine | Ripen | Mature | Lead | Demolish | Sort
)  # fmt: skip
"""The operations that are carried out without setting another effect going."""
Effect = (
    Chore | Fill | Visit | Tour | Star | Barter | Errand | Rewake | FillDrawn | Poach | Relieve
    | Each | Choose | Trade | Repeat | May | Everyone | Toll | Behind
)  # fmt: skip


def walk(effect: Effect) -> Iterator[Effect]:
    """The effect and everything inside it."""
    return iter(_everything_in(effect))


@cache
def _everything_in(effect: Effect) -> tuple[Effect, ...]:
    found = [effect]
    for value in structs.astuple(effect):
        for part in value if isinstance(value, tuple) else (value,):
            if isinstance(part, Effect):
                found += _everything_in(part)
    return tuple(found)


@cache
def needs_hand(effect: Effect) -> bool:
    """Whether it takes more than the size of the hand to know if the effect can be done."""
    return any(each.reads_hand for each in walk(effect))


@cache
def alternatives(effect: Effect) -> tuple[Effect, ...]:
    """Every part of a card that a player can choose. Action strings number them from 1."""
    parts = (part for each in walk(effect) if isinstance(each, Choose) for part in each.parts)
    return tuple(dict.fromkeys(parts))


def rewritten(effect: Effect, change: Callable[[Effect], Effect]) -> Effect:
    """The effect, with `change` made to it and to everything inside it."""

    def inside(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(inside, value))
        return rewritten(value, change) if isinstance(value, Effect) else value

    fields = {name: inside(value) for name, value in structs.asdict(effect).items()}
    return change(structs.replace(effect, **fields))
