"""Where a person's game turned: moves for which a clearly better one was there to be seen.

The largest of a hundred noisy differences is large partly by luck, so the deals that pick the suspects never
judge them. Each pair of moves is fixed first, and then tried on a set number of fresh deals.
"""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.core.decision import Option
from game.core.random import Random
from game.core.words import counted
from game.match.lookback.hindsight import Judge
from game.match.lookback.past import PastGame

MOST = 3
_LEAST_DOUBT = 0.5
"""How far the quick guess must put a move behind another, in points, for it to be looked into."""
_SUSPECTS, _RIVALS, _SCREENING_DEALS = 12, 3, 4
_TRIED, _CONFIRMING_DEALS = 6, 24
LEAST_GAIN = 1.0
"""Points. Deals can all agree and the appraisal at their end still be off, by about half of this."""
_ERRORS = 2.5
"""Standard errors by which a gain must clear `LEAST_GAIN`: about one chance in a hundred for each pair."""
_SHARES = (0.2, 0.3, 0.5)
"""Roughly, each stage's part of the work."""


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
    """One sentence on what the better move would have come to."""
    points: float
    """How much better, on the deals that confirmed it."""


class _Suspect(NamedTuple):
    gap: float
    frame: int
    played: Option
    rivals: Sequence[Option]


def is_clear(gains: Sequence[float]) -> bool:
    """Whether one move's gains over another, deal by deal, are more than noise."""
    return fmean(gains) - _ERRORS * stdev(gains) / sqrt(len(gains)) >= LEAST_GAIN


class Analysis:
    """Its effort is counted in deals, so a game gets the same verdict on any machine."""

    def __init__(self, past: PastGame, judge: Judge) -> None:
        self.past, self._judge = past, judge
        self.found: dict[int, list[TurningPoint]] = {}
        """For each seat that is finished, in the order of play. It is replaced, and never changed."""
        self.weighed: dict[int, int] = {}
        """How many choices each seat had."""
        self.shares = dict.fromkeys(past.people, 0.0)
        """How far each seat's search has come, from 0 to 1."""
        self.first: int | None = None
        """The seat that somebody is waiting for."""

    def work(self) -> Iterator[None]:
        """Each step is a small fraction of a second."""
        searches = {seat: self._search(seat) for seat in self.shares}
        while searches:
            seat = first if (first := self.first) is not None and first in searches else min(searches)
            try:
                self.shares[seat] = next(searches[seat])
            except StopIteration as end:
                self.found = self.found | {seat: end.value}
                del searches[seat]
            yield

    def _search(self, seat: int) -> Generator[float, None, list[TurningPoint]]:
        choices, suspects = self.past.choices(seat), []
        self.weighed[seat] = len(choices)
        for done, (frame, played) in enumerate(choices, 1):
            suspects.append(self._glance(frame, played))
            yield _share(0, done / len(choices))
        suspects = _worst([each for each in suspects if each.rivals], _SUSPECTS)
        for index, suspect in enumerate(suspects):
            gains = yield from self._gains(suspect, 1, _SCREENING_DEALS, index, len(suspects))
            gain, best = max((fmean(each), place) for place, each in enumerate(gains))
            suspects[index] = suspect._replace(gap=gain, rivals=[suspect.rivals[best]])
        suspects, found = _worst([each for each in suspects if each.gap >= LEAST_GAIN], _TRIED), []
        for index, suspect in enumerate(suspects):
            (fresh,) = yield from self._gains(suspect, 2, _CONFIRMING_DEALS, index, len(suspects))
            if is_clear(fresh):
                found.append(suspect._replace(gap=fmean(fresh)))
        lessons = {  # The same advice twice in a year is one turning point.
            (self.past.period_name(each.frame), each.rivals[0].at or each.rivals[0].id): each
            for each in sorted(found, key=lambda each: each.gap)
        }
        points = []
        for suspect in sorted(_worst(list(lessons.values()), MOST), key=lambda each: each.frame):
            points.append(self.point(suspect.frame, suspect.rivals[0], suspect.gap))
            yield 1.0
        return points

    def _glance(self, frame: int, played: Option) -> _Suspect:
        """Two moves that read alike cannot be told apart in plain words, so only one is a rival."""
        known, describe = self.past.known(frame), self.past.hindsight.describe
        scores, rivals = self._judge.glance(known), dict[str, Option]()
        best = max(scores.values())
        for option in sorted(known.decision.legal, key=lambda each: -scores[each.id]):
            same_thing = any(option.at and option.at == each.at for each in rivals.values())
            if scores[option.id] >= scores[played.id] + _LEAST_DOUBT and not same_thing:
                rivals.setdefault(describe(known.view, known.decision.seat, option), option)
        rivals.pop(describe(known.view, known.decision.seat, played), None)
        return _Suspect(best - scores[played.id], frame, played, list(rivals.values())[:_RIVALS])

    def _gains(
        self, suspect: _Suspect, stage: int, deals: int, index: int, count: int
    ) -> Generator[float, None, list[list[float]]]:
        """For each rival, what it gains over the move played on each of that stage's own deals."""
        known, options = self.past.known(suspect.frame), [suspect.played, *suspect.rivals]
        gains: list[list[float]] = [[] for _ in suspect.rivals]
        random = Random.seeded(stage, suspect.frame)
        for done, (played, *others) in enumerate(self._judge.worths(known, options, random, deals), 1):
            for each, other in zip(gains, others, strict=True):
                each.append(other - played)
            yield _share(stage, (index + done / deals) / count)
        return gains

    def point(self, frame: int, better: Option, points: float) -> TurningPoint:
        """That verdict on the move made from a frame, in words."""
        past, known, move = self.past, self.past.known(frame), self.past.move(frame)
        assert move
        words = [
            past.hindsight.describe(known.view, known.decision.seat, option) for option in (move[1], better)
        ]
        ahead = f"about {counted(round(points), 'point')} ahead"
        why = self._judge.outcome(known, move[1], better) or f"In trials, the better move left you {ahead}."
        return TurningPoint(frame, move[0], move[1], better, words[0], words[1], why, points)


def _worst(suspects: Sequence[_Suspect], count: int) -> list[_Suspect]:
    return sorted(suspects, key=lambda each: -each.gap)[:count]


def _share(stage: int, done: float) -> float:
    return sum(_SHARES[:stage]) + _SHARES[stage] * done
