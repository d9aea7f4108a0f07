"""Where a person's game turned: moves for which a clearly better one was there to be seen.

The largest of a hundred noisy differences is large partly by luck, so the deals that pick the suspects never
judge them. Each pair of moves is fixed first, and then tried on fresh deals.
"""

from bisect import bisect
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.core.decision import Option
from game.core.random import Random
from game.match.lookback.hindsight import Judge, Worth
from game.match.lookback.past import PastGame
from game.match.lookback.reasons import reason

MOST = 3
_LEAST_DOUBT = 0.5
"""How far the quick guess must put a move behind another, in points, for it to be looked into."""
_SUSPECTS, _RIVALS, _SCREENING_DEALS = 16, 3, 6
_TRIED, _LOOKS = 8, (24, 48, 96)
"""How many pairs may get fresh deals, and after how many of those each is judged."""
LEAST_GAIN = 1.0
"""Points. Deals can all agree and the appraisal at their end still be off, by about half of this."""
_ERRORS = 2.8
"""Standard errors by which a gain must clear `LEAST_GAIN`: one chance in a hundred over a pair's looks."""
_GLANCING = 0.3
"""Roughly, the first stage's part of the work."""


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
    """Where its points come from."""
    points: float
    """How much better, on the deals that confirmed it."""


class _Suspect(NamedTuple):
    gap: float
    frame: int
    played: Option
    rivals: Sequence[Option]
    screened: bool = False


def is_clear(gains: Sequence[float], deals: int) -> bool:
    """Whether one move's gains over another are more than noise, if so many deals go as these have."""
    return fmean(gains) - _ERRORS * stdev(gains) / sqrt(deals) >= LEAST_GAIN


class Analysis:
    """Its effort is counted in deals, so a game gets the same verdict on any machine."""

    def __init__(self, past: PastGame, judge: Judge) -> None:
        self.past, self._judge = past, judge
        self.found: dict[int, list[TurningPoint]] = {seat: [] for seat in past.people}
        """Each seat's so far, in the order of finding. It is replaced, and never changed."""
        self.finished = frozenset[int]()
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
            except StopIteration:
                self.finished |= {seat}
                del searches[seat]
            yield

    def _search(self, seat: int) -> Iterator[float]:
        """The worst suspect is always the next, so the first to be confirmed need never be taken back."""
        choices, suspects = self.past.choices(seat), []
        self.weighed[seat] = len(choices)
        for done, (frame, played) in enumerate(choices, 1):
            suspects.append(self._glance(frame, played))
            yield _GLANCING * done / len(choices)
        suspects = _worst_first([each for each in suspects if each.rivals])[:_SUSPECTS]
        tasks, tried, advice = 2 * len(suspects), 0, set[tuple[str, str]]()
        while suspects and len(advice) < MOST and tried < _TRIED:
            share = 1 - (1 - _GLANCING) * sum(2 - each.screened for each in suspects) / tasks
            suspect, *suspects = suspects
            if not suspect.screened:
                suspect = yield from self._screen(suspect, share)
                suspects = _worst_first([*suspects, suspect]) if suspect.gap >= LEAST_GAIN else suspects
                continue
            (better,) = suspect.rivals
            lesson = self.past.period_name(suspect.frame), better.at or better.id
            if lesson in advice:  # The same advice twice in a year is one turning point.
                continue
            tried += 1
            if deals := (yield from self._confirm(suspect, share)):
                advice.add(lesson)
                point = self.point(suspect.frame, better, deals)
                self.found = self.found | {seat: [*self.found[seat], point]}
                # Two verdicts on the steps of one turn would seem to disagree.
                suspects = [each for each in suspects if self._turn(each) != self._turn(suspect)]
        yield 1.0

    def _turn(self, suspect: _Suspect) -> int:
        return bisect(self.past.turn_starts, suspect.frame)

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

    def _deals(self, suspect: _Suspect, deals: int) -> Iterable[Sequence[Worth]]:
        """Deal by deal, the worth of the move played and of each rival. Each stage has deals of its own."""
        known, options = self.past.known(suspect.frame), [suspect.played, *suspect.rivals]
        return self._judge.worths(known, options, Random.seeded(1 + suspect.screened, suspect.frame), deals)

    def _screen(self, suspect: _Suspect, share: float) -> Generator[float, None, _Suspect]:
        deals = []
        for played, *others in self._deals(suspect, _SCREENING_DEALS):
            deals.append([other.points - played.points for other in others])
            yield share
        gain, best = max((fmean(each), place) for place, each in enumerate(zip(*deals, strict=True)))
        return suspect._replace(gap=gain, rivals=[suspect.rivals[best]], screened=True)

    def _confirm(self, suspect: _Suspect, share: float) -> Generator[float, None, list[Sequence[Worth]]]:
        """The deals, if their gain is clear. A close call gets more, for as long as they might settle it."""
        deals = []
        for deal in self._deals(suspect, _LOOKS[-1]):
            deals.append(deal)
            yield share
            if len(deals) in _LOOKS and is_clear(_gains(deals), len(deals)):
                return deals
            if len(deals) in _LOOKS and not is_clear(_gains(deals), _LOOKS[-1]):
                break
        return []

    def point(self, frame: int, better: Option, deals: Sequence[Sequence[Worth]]) -> TurningPoint:
        """The verdict on the move made from a frame. Its figure and its reason come from the same deals."""
        past, known, move = self.past, self.past.known(frame), self.past.move(frame)
        assert move
        words = [
            past.hindsight.describe(known.view, known.decision.seat, option) for option in (move[1], better)
        ]
        points = fmean(_gains(deals))
        why = reason(points, self._judge.sources(known, deals))
        return TurningPoint(frame, move[0], move[1], better, words[0], words[1], why, points)


def _gains(deals: Sequence[Sequence[Worth]]) -> list[float]:
    return [better.points - played.points for played, better in deals]


def _worst_first(suspects: Sequence[_Suspect]) -> list[_Suspect]:
    return sorted(suspects, key=lambda each: -each.gap)
