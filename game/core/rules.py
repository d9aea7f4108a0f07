"""The contract that every game's rules keep."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property, reduce
from operator import or_
from typing import Any, ClassVar, Generic, TypeVar
from zlib import crc32

import msgspec
from msgspec import Struct

from game.core.decision import Decision, Event, Note, Option, Result
from game.core.errors import RuleError
from game.core.newcomer import Newcomer
from game.core.options import GameOption, read_options
from game.core.quiz import QuizState
from game.core.random import Random
from game.core.state import GameState
from game.core.steps import Choice, settle, step_types

Content = TypeVar("Content")
State = TypeVar("State", bound=GameState)
View = TypeVar("View", bound=Struct)

TABLE = None
"""The viewer that is nobody in particular: what the whole table may see."""


class Start(Struct, frozen=True):
    """What a new game is made from, already checked."""

    names: tuple[str, ...]
    options: dict[str, Any]
    seed: int
    random: Random
    position: Mapping[str, Any] | None
    seen: Sequence[str]
    """Ids of the quiz cards that this household has met, the oldest first."""


class Rules(ABC, Generic[Content, State, View]):
    """A game. Only `setup` reads the content: a state holds all that it needs, so a save outlives
    any change to the cards, the packs or the board that it was started with."""

    id: ClassVar[str]
    title: ClassVar[str]
    players: ClassVar[range]
    state_type: ClassVar[type[GameState]]
    time_up_label: ClassVar[str] = ""
    """What the pause menu calls `call_time`; empty for a game that has no early ending."""

    @abstractmethod
    def options(self, content: Content) -> Sequence[GameOption]:
        """What can be chosen at set-up."""

    @abstractmethod
    def deal(self, content: Content, start: Start) -> State:
        """The opening state, with its first steps pushed."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What `seat`, or the `TABLE`, may see. It shares nothing changeable with the state."""

    @abstractmethod
    def scores(self, state: State) -> list[int]:
        """The running scores."""

    @abstractmethod
    def tally(self, state: State) -> Result:
        """The final count of a game that is over."""

    @abstractmethod
    def progress(self, state: State) -> str:
        """How far the game has come, such as `Round 4`."""

    def library(self, content: Content) -> dict[str, list[dict[str, Any]]]:
        """This game's wine knowledge, by section of the `library` command."""
        return {}

    def can_call_time(self, state: State) -> bool:
        return False

    def call_time(self, state: State) -> None:
        """Bring the ending forward because the evening is over."""
        raise RuleError(f"{self.title} has no early ending.")

    def why_not_join(self, state: State) -> str:
        """Why no new seat can be added to a game in progress; empty if one can."""
        return f"{self.title} takes no new seat once it has begun. Join a team, or take over a computer."

    def takes_newcomers(self, state: State) -> bool:
        """Whether a seat can be added now, or once this turn is over."""
        return not self.why_not_join(state)

    def welcome(
        self, content: Content, state: State, name: str, options: dict[str, Any], seen: Sequence[str]
    ) -> Newcomer:
        """All that `join` needs of the content. `options` are checked, and hold one value each."""
        return Newcomer(name, options)

    def join(self, state: State, newcomer: Newcomer) -> None:
        """Add a seat after the last."""
        raise RuleError(self.why_not_join(state))

    def note(self, state: State, note: Note) -> None:
        """Make a change that is no move. Every game knows `rename`, and quiz games `flag` and `unflag`."""
        if note.kind == "rename" and note.seat is None and note.about in state.seats:
            state.names = tuple(
                note.item if at == note.about else name for at, name in enumerate(state.names)
            )
            return
        if not (isinstance(state, QuizState) and note.kind in ("flag", "unflag")):
            raise RuleError(f"{self.title} has no note {note.kind!r}.")
        state.set_flag(note.item, note.kind == "flag")

    def check_players(self, count: int) -> None:
        if count not in self.players:
            raise RuleError(
                f"{self.title} takes {self.players[0]} to {self.players[-1]} players, not {count}."
            )

    def setup(
        self,
        content: Content,
        players: int | Sequence[str],
        options: Mapping[str, Any] | None = None,
        seed: int = 0,
        position: Mapping[str, Any] | None = None,
        seen: Sequence[str] = (),
    ) -> State:
        """Start a game for a number of players, or for a list of their names."""
        count = players if isinstance(players, int) else len(players)
        self.check_players(count)
        if not -(2**63) <= seed < 2**64:
            raise RuleError("The seed must fit in 64 bits.")
        names = [f"Player {seat + 1}" for seat in range(count)] if isinstance(players, int) else players
        chosen = read_options(self.options(content), options or {}, count)
        state = self.deal(content, Start(tuple(names), chosen, seed, Random.seeded(seed), position, seen))
        settle(state)
        return state

    def decision(self, state: State) -> Decision | None:
        """What the game is waiting on, or None once it is over."""
        if not state.stack:
            return None
        step: Choice[State] = state.stack[-1]
        options = tuple(step.options(state))
        return Decision(
            state.decision_id,
            step.seat,
            step.kind,
            step.prompt(state),
            options,
            step.secret,
            step.stated_terms(),
        )

    def apply(self, state: State, action: str) -> list[Event]:
        """Make a move, changing `state`. A refused move raises `RuleError` and changes nothing."""
        if not state.stack:
            raise RuleError("The game is over.")
        for option in state.stack[-1].options(state):
            if option.id == action:
                break
        else:
            raise RuleError(f"{action!r} is not a move that can be made now.")
        if option.why_not:
            raise RuleError(option.why_not)
        return self.advance(state, option)

    def advance(self, state: State, option: Option) -> list[Event]:
        """`apply` without the check, for a legal option of the current decision."""
        state.events = []
        state.moves += 1
        # Chained, so that undo brings an id back, but a different move never leads to the same one.
        # Everybody sees the id, so a sealed move adds only whose it was.
        told = f"sealed {option.seat}" if option.sealed else option.id
        state.decision_id = crc32(told.encode(), state.decision_id)
        state.stack.pop().choose(state, option)
        settle(state)
        return state.events

    def result(self, state: State) -> Result | None:
        return None if state.stack else self.tally(state)

    def restore(self, snapshot: bytes | msgspec.Raw) -> State:
        """The state that `msgspec.json.encode` wrote. Raises `msgspec.DecodeError` for anything else."""
        state: Any = msgspec.json.decode(snapshot, type=self.state_type)
        state.stack = msgspec.convert(state.stack, self._stack_type)
        return state  # type: ignore[no-any-return]

    @cached_property
    def _stack_type(self) -> Any:
        steps = step_types("game.core", f"game.rules.{self.id}")
        return list[reduce(or_, steps)]  # type: ignore[misc]
