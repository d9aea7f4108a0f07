"""The planner's score for each option: from a plan for the year where that can matter, or else by worth."""

from functools import lru_cache

from msgspec.structs import replace

from game.bots.viticulture import moves
from game.bots.viticulture.answers import Answers
from game.bots.viticulture.holding import Holding
from game.bots.viticulture.imagination import Imagination, Table
from game.bots.viticulture.knowledge import MOST_YEARS
from game.bots.viticulture.levels import Style, appraiser_for
from game.bots.viticulture.plan import Line, Planner
from game.bots.viticulture.race import Outlook
from game.bots.viticulture.season_plan import SeasonPlanner
from game.bots.viticulture.sight import as_last_year_ended, setting_of
from game.bots.viticulture.situation import Situation
from game.bots.viticulture.tuscan_mind import TuscanMind
from game.bots.viticulture.waking import worth_of_the_rest
from game.core.decision import Decision, Option
from game.rules.viticulture import effects as op
from game.rules.viticulture import terms
from game.rules.viticulture.values import Placement
from game.rules.viticulture.view import View

HOPELESS = -1000.0
_PLANNED = ("visitor", "choose", "action", "build", "sell", "make", "sell-wine", "trade-give", "trade-take")
"""The decisions whose best answer can depend on what the other workers will do."""
_PLANNED_AT_THE_END = (*_PLANNED, "fill", "harvest")
_CONTENDERS = 4
"""How many of such a decision's options get a plan."""
_EXTRA_WORKER = 1.3
_ROOM_FOR_ONE_MORE = 0.7
"""The chance that the others leave an extra worker the job that it was hired for."""
_EACH_PLAYER_AHEAD = (1.1, 0.6, 0.35)
"""What it costs to wake after an opponent: in the last year, in the one before, and earlier."""
_FOUR_SEASON_ROW_LATER = {1: 0.0, 2: 0.1, 3: 0.6, 4: 1.0, 5: 1.6, 6: 1.7, 7: 1.2}
"""What each row is likely to be worth to a solo player who saves it for a later year."""
Plans = dict[int, tuple[float, Line]]
"""By the index of a legal option, its score and the plan that earns it."""


@lru_cache(12)
def imagination_for(style: Style, years: int, table: Table) -> Imagination:
    """It is kept between decisions, because each plan goes over much of the last one's ground."""
    return (TuscanMind if table.modules else Imagination)(appraiser_for(style, years, table.setting), table)


def best_of(scores: dict[int, float]) -> int:
    """The first of the best. Where every option looks pointless, the first of all."""
    return max(sorted(scores), key=scores.__getitem__, default=0)


class Turn:
    """One seat's thinking at one moment. With a `width`, it is a playout's, and takes fewer pains."""

    def __init__(
        self, view: View, seat: int, style: Style, outlook: Outlook | None = None, width: int = 0
    ) -> None:
        self.view, self.seat, self.style = view, seat, style
        self.situation = Situation(view, seat, style, outlook)
        self.me = self.situation.me
        self.mind = imagination_for(style, self.situation.years, self._table())
        self.planner = self.planner_of(width or self._usual_width())
        self._thorough = style.thorough and not width
        self.plans: Plans = {}
        """Those behind the last `scores`, if it made any."""
        self.lines: dict[int, Line] = {}
        """Where each answer in the middle of an action leads, if those were planned on."""

    def _usual_width(self) -> int:
        """The width is for each season. Alone, nobody spoils a plan, so a thorough player takes more care."""
        width = self.style.width
        if self.view.chart:
            return min(width, 2)
        return width * (1 + bool(self.view.rival and self.style.thorough))

    def planner_of(self, width: int) -> Planner:
        if isinstance(self.mind, TuscanMind):
            return SeasonPlanner(self.mind, self.situation, width)
        return Planner(self.mind, self.situation, width)

    def _table(self) -> Table:
        view, others, out = self.view, self.situation.others, 0
        skills = {type(part) for each in self.me.visitors if each.effect for part in op.walk(each.effect)}
        if op.Recall in skills:
            actions = view.game_board.actions
            out = sum(
                each.seat == self.seat and not actions[each.action].plays_visitors for each in view.board
            )
        grande_out = op.Grande in skills and not self.situation.grande
        if not self.style.thorough:  # One worker spent to get another back is only worth an opponent's point.
            grande_out &= any(not (other.grande or other.passed) for other in others)
        piles = sum(map(bool, view.discards.values())) if op.Salvage in skills else 0
        full = sum(other.staff == terms.MOST_STAFF for other in others)
        fee = sum(terms.has_perk(other.built or (), "training-fee") for other in others)
        tuscany = view.modules, view.specials, self.situation.contests, fee
        return Table(view.edition, len(others), full, out, *tuscany, setting_of(view), grande_out, piles)

    def scores(self, decision: Decision) -> dict[int, float]:
        """By the index of each legal option, but for those that look pointless or repeat another."""
        legal = decision.legal
        if decision.kind == "deliver":
            return {0: 0.0}
        if decision.kind == "wake":
            return {index: self._row(option.value) for index, option in enumerate(legal)}
        if decision.kind != "place":
            return self._answers(decision, legal)
        return self._planned(
            [line for lines in self.openings(legal).values() for line in lines], self.planner
        )

    def _planned(self, lines: list[Line], planner: Planner) -> dict[int, float]:
        self.plans = planner.search(lines)
        return {index: score for index, (score, _) in self.plans.items()}

    def with_autumn_cards(self, me: Holding) -> Holding:
        """A plan made before autumn can count on a winter visitor."""
        if self.situation.winter or self.view.chart:
            return me
        return moves.draw(me, ["winter"] * (1 + ("cottage" in me.built)))

    def rest_of_the_year(self) -> Line:
        """The best plan for a seat that is not in the middle of an action."""
        passed = self.view.players[self.seat].passed
        return self.planner.search([self._onward(0, passed)])[0][1]

    def _onward(self, index: int, passing: bool) -> Line:
        line = self.planner.begin(index, self.with_autumn_cards(self.me), passing)
        return replace(line, workers=0) if passing and self.view.season == "winter" else line

    def opening(self, index: int, placement: Placement | None) -> list[Line]:
        """The lines that begin with a placement, or a pass."""
        if placement is None:
            return [self._onward(index, passing=True)]
        return self.planner.place(index, self.with_autumn_cards(self.me), placement)

    def openings(self, legal: list[Option]) -> dict[int, list[Line]]:
        """Those of each placement that comes to something different from the ones before it."""
        found, seen = dict[int, list[Line]](), set[object]()
        for index, option in enumerate(legal):
            placement: Placement | None = option.value
            if placement:
                if (key := self._effect_of(placement)) in seen or self._wastes_bonus(placement, legal):
                    continue
                seen.add(key)
            elif found and self.view.season == "winter":
                continue  # The cart is always better than an idle worker.
            if lines := self.opening(index, placement):
                found[index] = lines
        return found

    def _effect_of(self, placement: Placement) -> object:
        """Placements that agree in this come to the same, so only the first is weighed."""
        if not self.view.modules:
            return placement.action, placement.bonus
        special = placement.kind in self.view.specials and (placement.kind, placement.space, placement.ousts)
        return placement.action, placement.bonuses, placement.toll, special

    def _wastes_bonus(self, placement: Placement, legal: list[Option]) -> bool:
        """Whether the same action is on offer with a bonus that costs nothing."""
        if self.view.game_board.workers[placement.kind].works_twice:
            return False
        return not placement.bonus and any(
            (other := option.value)
            and other.bonus
            and not (other.token or other.ousts)
            and other.action == placement.action
            for option in legal
        )

    def _answers(self, decision: Decision, legal: list[Option]) -> dict[int, float]:
        view, situation = self.view, self.situation
        answers = Answers(view, decision, self.mind, self.me)
        outcomes = [
            (self.mind.worth(after), index, after)
            for index, option in enumerate(legal)
            for after in self.mind.best(answers.outcomes(option))
        ]
        is_placing = view.game_board.seasons[view.season].actions and not (
            view.modules and view.acting is None
        )
        planned = _PLANNED_AT_THE_END if not situation.years else _PLANNED if self._thorough else ()
        is_planned = (is_placing and decision.kind in planned) or (view.season == "fall" and not view.chart)
        if not (view.turn == self.seat and is_planned and len(outcomes) > 1):
            return {index: worth for worth, index, _ in outcomes}
        outcomes.sort(key=lambda outcome: -outcome[0])
        lines = [self.planner.begin(index, self.with_autumn_cards(after)) for _, index, after in outcomes]
        self.lines = {line.option: line for line in lines}
        planner = self.planner_of(min(self.planner.width, self.style.width))
        return self._planned(lines[: _CONTENDERS if situation.workers else None], planner)

    def _row(self, row: int) -> float:
        view = self.view
        if view.chart:
            return self._four_season_row(row)
        gift, reward = view.game_board.row_gift(row), 0.0
        if isinstance(gift, op.Hire):
            reward = self._extra_worker() if view.temporary_worker is None else 0.0
        elif gift:
            reward = self._gift(gift)
        if view.rival:
            is_used_up = view.season == "spring" and view.year < terms.SOLO_YEARS
            return reward + is_used_up * worth_of_the_rest(view.players[self.seat].used_rows, row)
        ahead = sum(row / 7 if other.wake is None else other.wake < row for other in self.situation.others)
        return reward - self._cost_of_waking_after(ahead, self.mind.years)

    def _cost_of_waking_after(self, ahead: float, years: int) -> float:
        return _EACH_PLAYER_AHEAD[max(0, min(years, 2))] * ahead / self.view.spaces

    def _gift(self, gift: op.Effect) -> float:
        """One that comes in spring has the whole of this year to be used in."""
        mind, me = self.mind, self.me
        if self.style.thorough and self.view.season == "spring":
            mind = imagination_for(self.style, min(mind.years + 1, MOST_YEARS), mind.table)
            me = as_last_year_ended(me)
        return max(map(mind.worth, mind.ways(me, gift))) - mind.worth(me)

    def _four_season_row(self, row: int) -> float:
        me, view, board = self.me, self.view, self.view.game_board
        mine, reward = view.players[self.seat], 0.0
        is_moving = mine.wake is not None and not mine.year_ended
        for season, gift in board.rows[row].cells.items():
            if is_moving and view.season in board.after[season]:
                continue
            if isinstance(gift, op.Hire):
                reward += _EXTRA_WORKER * (not is_moving or view.temporary_worker is None)
            else:
                reward += max(map(self.mind.worth, self.mind.ways(me, gift))) - self.mind.worth(me)
        if view.rival:
            return reward - _FOUR_SEASON_ROW_LATER[row] * (not is_moving)
        rows = [other.next_wake if mine.year_ended else other.wake for other in self.situation.others]
        ahead = sum(row / 7 if other is None else other < row for other in rows)
        return reward - self._cost_of_waking_after(ahead, self.mind.years - bool(mine.year_ended))

    def _extra_worker(self) -> float:
        planner, line = self.planner_of(1), self._onward(0, passing=False)
        gain = planner.scores([replace(line, workers=line.workers + 1)])[0] - planner.scores([line])[0]
        return gain if self.view.rival else gain * _ROOM_FOR_ONE_MORE
