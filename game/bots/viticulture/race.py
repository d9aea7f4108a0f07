"""When the game will end, and who will be ahead then."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from game.bots.viticulture import prospects
from game.bots.viticulture.holding import Holding
from game.bots.viticulture.knowledge import MOST_YEARS, Setting
from game.bots.viticulture.levels import STYLES, appraiser_for
from game.bots.viticulture.prospects import Contest
from game.bots.viticulture.sight import free_workers, holding_of, setting_of
from game.rules.viticulture.view import View

_IN_THE_RACE = 4
"""How far behind the best opponent another may be, and still get a forecast."""
_MADE_TO_ORDER = 0.3
"""What each wine in another's cellar adds to a forecast: it was made for orders that are out of sight."""
_SURE = 0.88
"""From this chance on, one outcome is planned for alone."""
NEAR = 2
"""With more years left than this, a year more or less changes nobody's lead."""
_WINNING = 4.0
"""What a sure win is worth, in points, over an even chance."""
_MARGIN, _SAFE_LEAD = 1.5, 5.0
"""What the widest lead adds to that, and the lead that adds half as much."""
_LATER = 0.75
"""The worth of a result in a later year, when anything may yet happen, beside the same result now."""


class Outlook(NamedTuple):
    """What a plan takes the rest of the game to be."""

    years: int
    """The whole years to come after this one."""
    ends: bool
    """That is certain."""
    to_beat: float
    """The best opponent's likely points this year."""


class Forecast(NamedTuple):
    track: float
    """The points that count towards the goal."""
    total: float
    """With the map's."""
    doubt: float
    """Roughly how many points it may be out by."""


Course = Callable[[int], Forecast]
"""A player's points if the game ends after so many more whole years."""


def _chance(excess: float, doubt: float) -> float:
    """That something comes out above 0. It is an S-curve in plain arithmetic, the same on every machine."""
    steps = excess / doubt
    steps *= 0.8 + 0.1 * steps * steps
    return 0.5 + 0.5 * steps / sqrt(1 + steps * steps)


@lru_cache(1 << 9)
def forecast(me: Holding, years: int, setting: Setting, contests: tuple[Contest, ...]) -> Forecast:
    """From a year's end."""
    solo, years = "solo" in setting, min(years, MOST_YEARS)
    regions = prospects.map_worth(me.stars, contests, years, solo)
    if not years:
        return Forecast(me.vp, me.vp + regions + 0.01 * me.lira, 0.05)
    total = appraiser_for(STYLES["hard"], years, setting).worth(me) + prospects.worth(
        me, contests, years, solo
    )
    return Forecast(
        total - regions - prospects.STARS_TO_COME * bool(contests) * years, total, 1.4 + 0.6 * years
    )


class Race:
    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat, self._setting = view, seat, setting_of(view)
        others = {index: each.vp for index, each in enumerate(view.players) if index != seat}
        self.rivals = [index for index, vp in others.items() if vp >= max(others.values()) - _IN_THE_RACE]

    def after(self, seat: int, estate: Holding, cost: float = 0.0, more: float = 0.0) -> Course:
        """The course of a seat that ends this year with an estate, less what the plan for it risks.

        `more` is what the later years should bring beyond the appraisal.
        """
        contests = prospects.contests(self.view, seat)

        def course(years: int) -> Forecast:
            track, total, doubt = forecast(estate, years, self._setting, contests)
            later = (more - cost) * (years > 0)
            return Forecast(track + later, total + (later if years else -cost), max(doubt, min(cost, 1.0)))

        return course

    def at_a_glance(self, seat: int) -> Course:
        """A seat's course, from its estate and the share of its workers that are still to place."""
        view, player, estate = self.view, self.view.players[seat], holding_of(self.view, seat)
        is_done = view.year_end or (view.season == "winter" and player.passed)
        unspent = 0.0 if is_done else min(1.0, free_workers(player) / player.staff + 0.15)
        hidden = _MADE_TO_ORDER * min(sum(map(len, estate.wines)), 4) * (player.hand is None)
        rested = self.after(seat, estate)

        def course(years: int) -> Forecast:
            now, later = rested(years), rested(years + 1)
            track, total, doubt = (
                each + unspent * (more - each) for each, more in zip(now, later, strict=True)
            )
            extra = hidden * bool(years or unspent)
            return Forecast(
                track + extra, total + extra, doubt + extra / 2 + 0.5 * bool(unspent and not years)
            )

        return course

    def _ends_then(self, forecasts: list[Forecast]) -> float:
        goes_on = 1.0
        for track, _, doubt in forecasts:
            goes_on *= 1 - _chance(track + 0.5 - self.view.goal, doubt)
        return 1 - goes_on

    def outlook(self) -> Outlook:
        return self.outlooks()[0]

    def outlooks(self) -> list[Outlook]:
        """The likeliest, and a second if it is in doubt whether this year is the last."""
        view = self.view
        if view.rival:
            return [Outlook(min(view.rival.years - view.year, MOST_YEARS), True, 0.0)]
        courses = [self.at_a_glance(seat) for seat in (self.seat, *self.rivals)]
        to_beat = max(course(0).total for course in courses[1:])
        if any(player.vp >= view.goal for player in view.players):
            return [Outlook(0, True, to_beat)]
        now = self._ends_then([course(0) for course in courses])
        if now > 1 - _SURE:
            years = (0,) if now > _SURE else (0, 1) if now > 0.5 else (1, 0)
            return [Outlook(each, False, to_beat) for each in years]
        later = range(max(1, 5 - view.year), MOST_YEARS)
        likely = (each for each in later if self._ends_then([course(each) for course in courses]) > 0.5)
        return [Outlook(next(likely, MOST_YEARS), False, to_beat)]

    def standing(self, courses: Mapping[int, Course], years: int, keen: bool) -> float:
        """The seat's lead at the end, or solo its points, over the years in which the game may end.

        `years` is the likeliest. If it is `keen`, a win counts for more than its margin.
        """
        if self.view.rival:
            _, total, doubt = courses[self.seat](years)
            target = self.view.goal + 0.5 + sum(region.vp for region in self.view.regions)
            return total + keen * _WINNING * _chance(total - target, doubt + 0.4)
        first, last = (0, years + 1) if years <= NEAR else (years, years)
        expected, open_chance = 0.0, 1.0
        for ahead in range(first, last + 1):
            forecasts = {seat: course(ahead) for seat, course in courses.items()}
            chance = open_chance * (self._ends_then([*forecasts.values()]) if ahead < last else 1.0)
            mine = forecasts.pop(self.seat)
            best = max(forecasts.values(), key=lambda each: each.total)
            lead = mine.total - best.total
            if keen and years <= NEAR:
                win = _chance(lead, 0.6 + 0.7 * (mine.doubt + best.doubt))
                lead = _MARGIN * lead / (_SAFE_LEAD + abs(lead)) + _WINNING * (2 * win - 1) * _LATER ** bool(
                    ahead
                )
            expected += chance * lead
            if (open_chance := open_chance - chance) < 0.01:
                break
        return expected / (1 - open_chance)
