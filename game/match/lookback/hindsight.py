"""What a game tells Look back. All of it is optional: the rules alone give a replay and a chart."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from game.core.decision import Decision, Event, Option
from game.core.random import Random


@dataclass(frozen=True)
class Moment:
    """Something worth going back to."""

    frame: int
    seat: int
    headline: str
    detail: str
    good: bool | None = None
    """Whether it went well for that seat, where that can be said."""
    done: bool = False
    """It came with the move that led to its frame, which may have been the last of a round."""


@dataclass(frozen=True)
class Topic:
    """One kind of moment."""

    id: str
    name: str
    none: str
    """What to say of a game that had none."""
    find: Callable[[Sequence[Any]], Iterable[Moment]]
    """From the state of every frame."""
    people_only: bool = False


@dataclass(frozen=True)
class Secret:
    """A card in a hand, or a line of a secret card."""

    name: str
    text: str
    sort: str = ""
    card: str = ""
    """The id of its face among the game's decks, if it has one."""
    marked: bool = False


@dataclass(frozen=True)
class Known:
    """All that the deciding seat could know."""

    view: Any
    decision: Decision
    pending: Sequence[Any]
    """The unfinished steps of the move, which the whole table has watched."""


class Worth(Protocol):
    """What an option came to on one deal. A judge may keep more in it, for its reasons."""

    @property
    def points(self) -> float: ...


@dataclass(frozen=True)
class Judge:
    """Weighs a seat's options, in points. Only their differences mean anything."""

    glance: Callable[[Known], dict[str, float]]
    """A quick guess for every legal option, by id."""
    worths: Callable[[Known, Sequence[Option], Random, int], Iterable[Sequence[Worth]]]
    """For each of so many invented deals, what each of those options comes to."""
    sources: Callable[[Known, Sequence[Sequence[Any]]], dict[str, float]] = lambda known, deals: {}
    """From each deal's worths of two options: what the second gains its points from, or loses them from."""


@dataclass(frozen=True)
class Hindsight:
    period: str = "round"
    """What a long step is called."""
    period_of: Callable[[Any], int] | None = None
    """Which one a state is in. Without it, a new one starts whenever the rules' `progress` changes."""
    measure: str = "Points"
    standings: Callable[[Any], Sequence[int]] | None = None
    """What the chart shows of a state, if not the rules' scores."""
    exits: Callable[[Sequence[Any]], Iterable[Moment]] = lambda states: ()
    """Where seats' lines end, if the chart alone does not tell who won. A `detail` is a word or two."""
    to_beat: Callable[[Any], int | None] = lambda state: None
    """A solo rival's score, from the last state."""
    secrets: str = "hand"
    """What a seat's secrets are called."""
    held: Callable[[Any, int], Sequence[Secret]] = lambda view, seat: ()
    """A seat's secrets, from its own view."""
    in_hand: bool = True
    """The table has one place where any seat's secrets can lie open."""
    describe: Callable[[Any, int, Option], str] = lambda view, seat, option: option.label
    """A seat's move in a few words, from its own view."""
    begins: Callable[[Decision], bool] = lambda decision: True
    """Whether a turn starts at a decision, rather than at one that led to it."""
    scored: Callable[[Any, int, Sequence[Event]], dict[str, int]] = lambda view, seat, events: {}
    """What a seat's points came from in a turn, from the view before it."""
    notable: Callable[[Sequence[Event]], Sequence[Event]] = lambda events: events
    """A move's events, less the routine that the table's own log tells."""
    topics: Sequence[Topic] = ()
    judge: Judge | None = None
    plays_on: bool = False
    """A game can be played on from any moment: knowing how it went does not spoil it."""
