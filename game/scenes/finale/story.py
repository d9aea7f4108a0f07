"""What a game tells the finale. All of it is optional: a `Result` alone makes a count and a podium."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game.core.decision import ScoreLine
from game.core.words import counted


@dataclass(frozen=True)
class Measure:
    """Something that players did more or less of. Whoever did any of it may be honoured for it."""

    title: str
    """It claims no record, since it may go to somebody who came second."""
    figures: Sequence[float]
    """For each seat."""
    words: Callable[[int], str]
    """What that seat did, in the past tense, to follow its name: `took 9 coins from the others`."""
    weight: float = 1
    """How good a story it makes."""


@dataclass(frozen=True)
class Exhibit:
    picture: str
    name: str
    caption: str = ""
    emblem: str = ""
    """Of the seat that it came from, where they differ."""


@dataclass(frozen=True)
class Showcase:
    """What one seat built."""

    label: str
    exhibits: Sequence[Exhibit]
    summary: str = ""
    """The line under the headline."""


@dataclass(frozen=True)
class Rival:
    """The score to beat in a solo game. It wins a tie."""

    name: str
    picture: str
    score: int
    remark: str = "Its score never changes, and it wins a tie."


@dataclass(frozen=True)
class NextGame:
    """A rematch that suits the result better than the same again, such as a solo game's next level."""

    label: str
    options: Mapping[str, Any]
    """They are laid over the finished game's."""


Compliment = Callable[[int], tuple[str, str]]
"""A title and words, as in a `Measure`, that are true of any seat: for one that no measure favours."""


def good_company(seat: int) -> tuple[str, str]:
    return "Good company", "helped to make this game"


@dataclass(frozen=True)
class Story:
    showcase: Callable[[int], Showcase] = lambda seat: Showcase("", ())
    measures: Sequence[Measure] = ()
    count: Sequence[ScoreLine] = ()
    """The steps of the count, if not the result's lines. They add up to its scores."""
    rival: Rival | None = None
    score_in_words: Callable[[int], str] = lambda score: counted(score, "point").replace("-", "−")
    """As the podium gives it."""
    compliment: Compliment = good_company
    next_game: NextGame | None = None
    footnote: str = ""
    """Why a score is not what its player would reckon. It follows the summary, and the full count's note."""
    note: str = ""
    """How a place was decided, if the window says more than the result's own note."""
