"""A beam search over the rest of the year: where could each worker go, summer and winter?

Rivals are not moved. Instead, a step that has to wait loses a share of its gain, for the chance
that its space is taken first. That also makes a plan do its most valuable step soonest.
"""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from msgspec import Struct

from game.bots.viticulture.holding import Holding
from game.bots.viticulture.imagination import Imagination
from game.bots.viticulture.situation import SUMMER, WINTER, Situation
from game.rules.viticulture.effects import Draw
from game.rules.viticulture.values import Placement

_BITS = {action: 4**index for index, action in enumerate(dict.fromkeys((*SUMMER, *WINTER)))}
"""Two bits for each action count a plan's visits to it."""
_MOST_SEASONS = 5
"""The four, and after the last of them."""
GRANDE_RESERVE = 0.2
"""What it is worth to keep the grande for surprises."""
GRANDE_COVER = 0.35
"""The share of a risk that remains while the grande is at home."""
HASTE = 0.08
"""What it is worth to draw while other workers can act on the card, and to leave the cart for winter."""


class Line(Struct, frozen=True, gc=False):
    """The start of a plan."""

    score: float
    """The worth of its estate, less `cost`."""
    cost: float
    """What its risks and its leanings take off."""
    me: Holding
    option: int
    """The option that it begins with."""
    workers: int
    """Those still to place, the grande included."""
    grande: bool
    winter: bool
    wait: int = 0
    """The turns that rivals get in this season before its next step."""
    visits: int = 0
    variant: int = 0
    """Tells apart the lines that visit the same actions in different ways."""
    action: str = ""
    previous: "Line | None" = None
    season: int = 0
    """For `SeasonPlanner`, which does not use `winter`: how many seasons of placing it has passed."""

    def steps(self) -> list[tuple[str, Holding]]:
        """Each of its actions, with the estate that follows."""
        earlier = self.previous.steps() if self.previous else []
        return [*earlier, (self.action, self.me)] if self.action else earlier


class Planner:
    def __init__(self, mind: Imagination, situation: Situation, width: int) -> None:
        self.mind, self.situation, self.width = mind, situation, width

    def begin(self, option: int, me: Holding, passing: bool = False) -> Line:
        """A line that places no worker: an answer in the middle of an action, or a pass until winter."""
        now = self.situation
        winter, wait = passing or now.winter, now.winter_wait if passing else 1
        return Line(self.mind.worth(me), 0.0, me, option, now.workers, now.grande, winter, wait, 0, option)

    def place(self, option: int, me: Holding, placement: Placement) -> list[Line]:
        """The lines that begin with a placement."""
        now, action = self.situation, placement.action
        workers, home = now.workers - 1, now.grande and not placement.grande
        taken = self.mind.board.actions[action]
        draws, can_wait = isinstance(taken.does, Draw), taken in self.mind.board.anytime
        haste = (draws and now.years > 0) - (can_wait and not now.winter)
        cost = (GRANDE_RESERVE * placement.grande - HASTE * haste) * (workers > 0) - now.leaning(action)
        return [
            Line(worth - cost, cost, after, option, workers, home, now.winter, 1, _BITS[action], way, action)
            for way, (worth, after) in enumerate(self.mind.act(me, action, placement.bonus))
        ]

    def scores(self, lines: Sequence[Line]) -> dict[int, float]:
        return {option: score for option, (score, _) in self.search(lines).items()}

    def search(self, lines: Sequence[Line]) -> dict[int, tuple[float, Line]]:
        """For each option, the best plan found that begins with it, and how well that ends the year."""
        final, best = self.situation.final, dict[int, tuple[float, Line]]()
        while lines:
            for line in lines:
                score = final(line.me, line.score + line.cost) - line.cost
                if line.option not in best or score > best[line.option][0]:
                    best[line.option] = score, line
            workers = max([line.workers for line in lines])
            if not workers:
                break
            following = [line for line in lines if line.workers < workers]
            for line in self.beam([line for line in lines if line.workers == workers]):
                following += self.following(line)
            lines = following
        return best

    def following(self, line: Line) -> Iterator[Line]:
        """The lines that place one more worker."""
        if not line.winter:
            yield from self._steps(line, False, line.wait)
        yield from self._steps(line, True, line.wait if line.winter else self.situation.winter_wait)

    def beam(self, lines: list[Line]) -> list[Line]:
        """The best lines of each season, with no two that differ only in their order."""
        lines.sort(key=attrgetter("score"), reverse=True)
        beam, seen, places = [], set(), [self.width] * _MOST_SEASONS
        for line in lines:
            season = self._season_of(line)
            key = line.visits, line.variant, season
            if places[season] and key not in seen:
                seen.add(key)
                places[season] -= 1
                beam.append(line)
        return beam

    def _season_of(self, line: Line) -> int:
        return line.winter

    def _steps(self, line: Line, winter: bool, wait: int) -> Iterator[Line]:
        """The lines that place one more worker, in summer or in winter."""
        now, me, option, workers = self.situation, line.me, line.option, line.workers - 1
        before = line.score + line.cost
        for action in WINTER if winter else SUMMER:
            earlier = line.visits // _BITS[action] % 4
            has_space = now.free[action] > earlier
            if not (has_space or line.grande) or earlier == 3:
                continue
            home, visits = line.grande and has_space, line.visits + _BITS[action]
            risk, toll = now.risk(action, wait, winter), line.cost - now.leaning(action)
            if home:
                risk *= GRANDE_COVER
            elif line.grande:
                risk, toll = 0.0, toll + GRANDE_RESERVE * (workers > 0 or winter != now.winter)
            for bonus in now.bonuses(action, me, wait + earlier, has_space):
                for way, (worth, after) in enumerate(self.mind.act(me, action, bonus), line.variant):
                    cost = toll + risk * (worth - before) if worth > before else toll
                    yield Line(
                        worth - cost,
                        cost,
                        after,
                        option,
                        workers,
                        home,
                        winter,
                        wait + 1,
                        visits,
                        way,
                        action,
                        line,
                    )
