"""All that one seat, or the whole table, may know of a game at one moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import structs

from game.core.decision import Decision, Event, Result
from game.core.quiz import Missed, QuizView
from game.storage.save import Seat


@dataclass(frozen=True)
class Look:
    seat: int | None
    """Whose secrets it holds; None for the public table."""
    view: Any
    decision: Decision | None
    """What the game waits on, less the options that depend on another seat's secrets."""
    waiting: tuple[int, ...]
    """The seats with a move open."""
    events: Sequence[Event]
    """What has happened since the version that was asked about."""
    version: int
    """Counts the moves, those taken back included."""
    mover: int | None
    """Who made or took back the last of them."""
    log: Sequence[Event]
    seats: Sequence[Seat]
    people: frozenset[int]
    """The seats that a person has had at any time."""
    open_hands: bool
    game_options: Mapping[str, Any]
    progress: str
    has_questions: bool
    quiz: QuizView | None
    undo_seat: int | None
    """Who may take a move back."""
    can_call_time: bool
    result: Result | None
    seed: int | None
    """Only once the game is over, since every hand can be worked out from it."""
    missed: Sequence[Missed] = ()
    """The questions that people got wrong. Only once the game is over, since a challenge names its fact."""
    why_not_join: str = ""
    """Why no seat can be added just now; empty if one can."""
    takes_newcomers: bool = False
    """One can be added now, or once this turn is over."""
    moves: int = 0
    """How many moves stand."""
    former_names: Sequence[tuple[int, str]] = ()
    """Seats, with the names that they had before somebody joined or left."""

    @property
    def own(self) -> Decision | None:
        """The moves that this seat can make itself."""
        if self.decision is None or self.seat is None or self.seat not in self.waiting:
            return None
        own = self.decision.of(self.seat)
        return structs.replace(own, options=tuple(each for each in own.options if not each.host))
