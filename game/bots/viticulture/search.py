"""The search: the planner names a few options, and playouts of the real rules decide among them.

Every option meets the same invented deals, so their luck cancels. Effort is counted in work, never in time.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from game.bots.viticulture.foresight import NextYear
from game.bots.viticulture.invention import Steps, can_invent
from game.bots.viticulture.levels import STYLES, Style
from game.bots.viticulture.plan import Line
from game.bots.viticulture.playout import Ending, Playouts, work_of_a_playout
from game.bots.viticulture.race import NEAR, Outlook, Race
from game.bots.viticulture.turn import HOPELESS, Turn, best_of
from game.core.decision import Decision, Option
from game.core.random import Random
from game.rules.viticulture.state import State
from game.rules.viticulture.view import View

_CANDIDATES = 3
_IN_REACH = 0.9
"""How far the planner may put an option behind its best, and the option still be played out."""
_A_BLOCK = 1.2
"""How much further, if it takes the last space of an action that an opponent seems to need."""
_TRUST = 1.5
"""The planner's score counts as so many deals."""
_BEATEN = 1.3
"""An option is dropped once it trails by this, over the root of the number of deals."""
_LEAST_PLAYOUTS = 4
"""Fewer are mostly noise, so a decision that cannot afford them goes to the planner."""
_AT_THE_END = 2
"""How many times the usual work a decision gets in what may be the last year."""
_FORESIGHT = 1
"""With up to so many years to come, the best few plans are followed by one for the next year."""
_SECOND_OPINION = 0.6
"""How far that plan is believed, rather than the appraisal."""


class Guess(NamedTuple):
    """What the planner makes of an option."""

    score: float
    turn: Turn
    line: Line | None

    @property
    def outlook(self) -> Outlook:
        return self.turn.situation.outlook


class _Planning:
    """The planner's guesses under each outlook. Near the end, they are scored by who will win."""

    def __init__(self, view: View, decision: Decision, style: Style, keen: bool, width: int = 0) -> None:
        self.decision, self._keen, self._race = decision, keen, Race(view, decision.seat)
        self.guesses: dict[int, Guess] = {}
        outlooks = self._race.outlooks()
        self.years = outlooks[0].years
        self._rivals = {
            seat: self._race.at_a_glance(seat) for seat in self._race.rivals if self.years <= NEAR
        }
        self.turns, self._settled = list[Turn](), set[int]()
        for outlook in outlooks:
            turn = Turn(view, decision.seat, style, outlook, width)
            self.turns.append(turn)
            scores = turn.scores(decision)
            if not turn.plans:
                self.guesses = {index: Guess(score, turn, None) for index, score in scores.items()}
                break
            for index, (score, line) in turn.plans.items():
                self._note(index, score, turn, line)

    def _note(self, index: int, score: float, turn: Turn, line: Line) -> None:
        if self.years <= NEAR:
            score = self._standing(line)
        if index not in self.guesses or score > self.guesses[index].score:
            self.guesses[index] = Guess(score, turn, line)

    def _standing(self, line: Line, correction: float = 0.0) -> float:
        mine = self._race.after(self.decision.seat, line.me, line.cost, correction)
        return self._race.standing({self.decision.seat: mine} | self._rivals, self.years, self._keen)

    def follow_up(self, index: int, width: int) -> None:
        """Give an option a plan of its own. In the shared beam, only the best few get a whole one."""
        for turn in self.turns if index not in self._settled else ():
            lines = [turn.lines[index]] if index in turn.lines else []
            if self.decision.kind == "place":
                lines = turn.opening(index, self.decision.legal[index].value)
            for score, line in turn.planner_of(width).search(lines).values():
                self._note(index, score, turn, line)

    def look_a_year_ahead(self) -> None:
        """Correct the leading options by how their estates fare in a plan, each beside the others."""
        least = max(self.scores.values(), default=0.0) - _IN_REACH
        ranked = sorted(self.guesses.items(), key=lambda each: -each[1].score)[: _CANDIDATES + 1]
        lines = {index: guess.line for index, guess in ranked if guess.line and guess.score >= least}
        if len({line.me for line in lines.values()}) < 2:
            return
        turn, next_year = self.turns[0], NextYear(self.turns[0])
        gaps = {index: next_year.worth(line.me) - turn.mind.worth(line.me) for index, line in lines.items()}
        for index, line in lines.items():
            correction = _SECOND_OPINION * (gaps[index] - gaps[ranked[0][0]])
            self.guesses[index] = Guess(self._standing(line, correction), turn, line)
        self._settled = set(gaps)

    @property
    def scores(self) -> dict[int, float]:
        return {index: guess.score for index, guess in self.guesses.items()}


def search(view: View, decision: Decision, style: Style, random: Random) -> Option:
    planning, legal = _Planning(view, decision, style, keen=True), decision.legal
    if 0 < planning.years <= _FORESIGHT and len(planning.turns) == 1 and not view.modules:
        planning.look_a_year_ahead()
    is_waking, is_late = decision.kind == "wake", any(not turn.situation.years for turn in planning.turns)
    seasons, work = 1 + is_waking, style.work * (_AT_THE_END if is_late else 1)
    allowed = min(style.guesses * _CANDIDATES, work // (seasons * work_of_a_playout(view)))
    if len(planning.guesses) < 2 or not can_invent(view, decision) or allowed < _LEAST_PLAYOUTS:
        return legal[best_of(planning.scores)]
    if is_waking and (view.rival or not is_late):
        return legal[best_of(planning.scores)]
    playouts = Playouts(view, decision, keen=True)
    deal, dealt = playouts.deal(random), 0
    totals = {
        index: _TRUST * planning.guesses[index].score for index in _candidates(planning, playouts, deal)
    }
    while 1 < len(totals) <= allowed and dealt < style.guesses:
        deal, dealt, allowed = playouts.deal(random) if dealt else deal, dealt + 1, allowed - len(totals)
        for index in totals:
            totals[index] += playouts.worth(deal, legal[index], planning.guesses[index].outlook, seasons)
        least = max(totals.values()) - (dealt + _TRUST) * _BEATEN / sqrt(dealt)
        totals = {index: total for index, total in totals.items() if total >= least}
        if view.rival and not playouts.met_luck:
            break
    return legal[best_of(totals)]


def _candidates(planning: _Planning, playouts: Playouts, deal: State) -> list[int]:
    blocks = set[int]()
    if planning.decision.kind == "place" and not playouts.view.rival:
        best = planning.guesses[best_of(planning.scores)]
        wanted, free = _wanted(playouts, deal), best.turn.situation.free
        planned = {action for action, _ in best.line.steps()} if best.line else set()
        for index in list(planning.guesses):
            placement = planning.decision.legal[index].value
            if placement and placement.space and placement.action in wanted and free[placement.action] == 1:
                blocks.add(index)
            if index in blocks or (placement and placement.action in planned & wanted):
                planning.follow_up(index, 1)
    scores = planning.scores
    first = best_of(scores)
    hopes = {index: score + _A_BLOCK * (index in blocks) for index, score in scores.items() if index != first}
    near = [index for index, hope in hopes.items() if hope >= scores[first] - _IN_REACH]
    return [first, *sorted(near, key=lambda index: -hopes[index])[: _CANDIDATES - 1]]


def _wanted(playouts: Playouts, deal: State) -> set[str]:
    """The actions that the opponents would take this year, with the hands of one deal."""
    others = [each.seat for each in deal.players if each.seat != playouts.seat and not each.passed]
    lines = (playouts.turn(deal, seat, playouts.outlooks[0]).rest_of_the_year() for seat in others)
    return {action for line in lines for action, _ in line.steps()}


def guesses(view: View, decision: Decision) -> dict[str, float]:
    """The planner's quick score for each legal option, by its id. Only their differences mean anything."""
    width = int(decision.kind == "place")  # Each gets a plan of its own, so the shared one can be narrow.
    planning, legal = _Planning(view, decision, STYLES["hard"], keen=False, width=width), decision.legal
    for index in range(len(legal)):
        planning.follow_up(index, 2)
    scores = dict.fromkeys(range(len(legal)), 0.0) if decision.kind == "deliver" else planning.scores
    return {option.id: scores.get(index, HOPELESS) for index, option in enumerate(legal)}


def worths(
    view: View,
    decision: Decision,
    options: Sequence[Option],
    random: Random,
    deals: int,
    seasons: int = 1,
    pending: Steps = (),
) -> Iterator[tuple[Ending, ...]]:
    """For each invented deal in turn, every option's end, with the lead to expect, or solo the points.

    Each is played to the end of so many `seasons` of placing. A row of Tuscany's chart gets its whole year.
    A decision that `can_invent` refuses needs the real state's stack as `pending`.
    """
    playouts = Playouts(view, decision, keen=False, pending=pending)
    if view.chart and decision.kind == "wake":
        seasons += len(view.game_board.seasons) - (view.season != "winter")
    for _ in range(deals):
        deal = playouts.deal(random)
        yield tuple([playouts.ending(deal, option, playouts.outlooks[0], seasons) for option in options])
