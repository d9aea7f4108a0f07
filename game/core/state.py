"""The plain data that every game's state starts from, and how it is copied."""

from collections.abc import Container, Iterable, Sequence
from functools import cache
from itertools import chain
from typing import Any, Self, TypeVar, get_origin

from msgspec import Struct, inspect

from game.core.decision import Event
from game.core.random import Random

Face = TypeVar("Face", bound=int | str)


class GameState(Struct, kw_only=True):
    """Everything about a game in progress. A game adds its own fields.

    Fields hold numbers, strings, lists, dicts and structs. Frozen structs and tuples are shared
    between copies, so nothing inside them may change; a list holds values of one kind.
    """

    names: tuple[str, ...]
    seed: int
    random: Random
    turn: int = 0
    """Whose turn it is. The seat that must decide may be another."""
    stack: list[Any] = []
    """Unfinished steps, the next one last. The game is over when there are none."""
    events: list[Event] = []
    """What the last move, or the set-up, caused."""
    dice: list[int | str] = []
    """Results that a position fixed in advance."""
    moves: int = 0
    decision_id: int = 1
    reveals: int = 0
    """Counts the times that something new was shown. Undo never goes back past a change."""

    @property
    def seats(self) -> range:
        return range(len(self.names))

    def check(self) -> None:
        """Raise `ValueError`, or `LookupError`, for a loaded state that no game could have reached."""
        self.check_seats(self.turn, *(step.seat for step in self.stack))

    def check_seats(self, *seats: int | None) -> None:
        for seat in seats:
            if seat is not None and seat not in self.seats:
                raise ValueError(f"it has no seat {seat}")

    def copy(self) -> Self:
        return _copy_struct(self)

    def push(self, *steps: Any) -> None:
        """Do these steps next, in the order given."""
        self.stack += steps[::-1]

    def say(
        self,
        kind: str,
        seat: int | None = None,
        text: str = "",
        *,
        source: str = "",
        target: str = "",
        item: str = "",
        amount: int = 0,
        other: int | None = None,
        right: bool | None = None,
        number: int | None = None,
        cards: tuple[str, ...] = (),
    ) -> None:
        """Report an event to the whole table."""
        self.events.append(
            Event(kind, seat, text, source, target, item, int(amount), other, right, number, cards)
        )

    def reveal(self) -> None:
        """Note that somebody has seen something new, which ends undo."""
        self.reveals += 1

    def roll(self, faces: Sequence[Face]) -> Face:
        self.reveal()
        if self.dice:
            return faces[faces.index(self.dice.pop(0))]
        return self.random.choice(faces)


S = TypeVar("S", bound=Struct)


def _copy_struct(value: S) -> S:
    twin: S = value.__copy__()  # type: ignore[attr-defined]
    flat, deep = _copy_plan(type(value))
    for name in flat:
        setattr(twin, name, getattr(value, name).copy())
    for name in deep:
        setattr(twin, name, _copy(getattr(value, name)))
    return twin


def _copy(value: Any) -> Any:
    if type(value) is list:
        return [_copy(item) for item in value]
    if type(value) is dict:
        return {key: _copy(item) for key, item in value.items()}
    if isinstance(value, Struct) and not value.__struct_config__.frozen:
        return _copy_struct(value)
    return value


@cache
def _copy_plan(struct: type[Struct]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The fields that need a shallow copy, and those that need a deep one."""
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    changing = [field for field in info.fields if _can_change(field.type)]
    flat = tuple(field.name for field in changing if _is_flat(field.type))
    return flat, tuple(field.name for field in changing if field.name not in flat)


def _can_change(kind: inspect.Type) -> bool:
    if isinstance(kind, inspect.UnionType):
        return any(_can_change(each) for each in kind.types)
    if isinstance(kind, inspect.StructType):
        return not (get_origin(kind.cls) or kind.cls).__struct_config__.frozen
    return isinstance(kind, inspect.ListType | inspect.DictType)


def _is_flat(kind: inspect.Type) -> bool:
    if isinstance(kind, inspect.ListType):
        return not _can_change(kind.item_type)
    return isinstance(kind, inspect.DictType) and not _can_change(kind.value_type)


def check_known(noun: str, known: Container[str], *groups: Iterable[str]) -> None:
    for card in chain(*groups):
        if card not in known:
            raise ValueError(f"it has no {noun} {card!r}")
