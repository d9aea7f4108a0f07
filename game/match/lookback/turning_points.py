"""Where a person's game turned: moves for which a clearly better one was there to be seen.

Of a hundred noisy differences the largest is large by luck, so the deals that pick the suspects never judge
them. Each suspect is one pair of moves, fixed before it is tried on fresh deals.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.decision import Option
from game.match.lookback.past import PastGame

MOST = 3


@dataclass(frozen=True)
class TurningPoint:
    frame: int
    """The game just before the move."""
    seat: int
    played: Option
    better: Option
    played_words: str
    better_words: str
    why: str
    points: float
    """How much better, on the deals that confirmed it."""


class Analysis:
    def __init__(self, past: PastGame) -> None:
        self.past = past
        self.found: dict[int, list[TurningPoint]] = {}
        """For each seat that is finished, in the order of play."""
        self.weighed: dict[int, int] = {}
        self.share = 0.0

    def work(self) -> Iterator[None]:
        for seat in self.past.people:
            self.found[seat], self.weighed[seat] = [], 0
            yield
