"""Playing an option out under the real rules, on an invented deal, with the planner in every seat."""

from typing import NamedTuple

from game.bots.viticulture.holding import Holding, face_of
from game.bots.viticulture.invention import RULES, Inventor, Steps
from game.bots.viticulture.levels import STYLES, appraiser_for
from game.bots.viticulture.plan import Line
from game.bots.viticulture.race import Course, Forecast, Outlook, Race
from game.bots.viticulture.sight import as_last_year_ended, free_workers, holding_of, setting_of
from game.bots.viticulture.turn import Turn, best_of
from game.core.decision import Decision, Option
from game.core.random import Random
from game.rules.viticulture.state import State
from game.rules.viticulture.view import View

_OWN_WIDTH, _OTHERS_WIDTH = 2, 1
_LIKELY_ORDERS = (4, 2)
"""An opponent's first order is the one of so many that suits their estate best, and likewise their second."""
_TUSCAN_STEP = 3
"""How much more it takes to imagine a step with Tuscany's modules."""


class Ending(NamedTuple):
    """Where a playout stopped, and what it comes to."""

    points: float
    state: State
    years: int
    """The whole years likely to come after the estates."""
    estates: dict[int, Holding]
    """Those in the race, at the year's end. There are none once the game is over."""
    plan: Line | None = None
    """How the seat gets from the state to its estate."""


def work_of_a_playout(view: View) -> int:
    """Roughly how many steps the planner imagines in playing out the open season."""
    board = view.game_board
    seasons = [len(board.seasons[each].actions) for each in (view.season, *board.after[view.season])]
    placing = len(seasons) - seasons.count(0)
    workers = [free_workers(each) for each in view.players if not each.passed or placing > 1]
    steps = sum(seasons) * sum([count * (count + 1) // 2 for count in workers]) + 10
    return steps * (_TUSCAN_STEP if view.modules else 1)


class Playouts:
    """Those of one decision."""

    def __init__(self, view: View, decision: Decision, keen: bool, pending: Steps = ()) -> None:
        self.view, self.seat, self._keen = view, decision.seat, keen
        self._inventor, self._is_waking = Inventor(view, decision, pending), decision.kind == "wake"
        self._race = Race(view, self.seat)
        self.outlooks = self._race.outlooks()
        self.met_luck = False
        """Whether any playout so far has turned up a card before its end."""

    def deal(self, random: Random) -> State:
        state = self._inventor.deal(random)
        for seat in state.seats:
            if seat != self.seat:
                self._suit_orders(state, seat, random)
        return state

    def _suit_orders(self, state: State, seat: int, random: Random) -> None:
        """People make wine for the orders that they hold, so their cellars tell on their hands."""
        estate, player, deck = holding_of(self.view, seat), state.players[seat], state.decks["order"].cards
        if not (any(estate.wines) and deck):
            return
        cellar = appraiser_for(STYLES["hard"], 1, setting_of(self.view)).cellar
        stock = estate.wines, estate.grapes, estate.crops, estate.limit

        def suits(card: str) -> float:
            order = face_of(state.card(card))
            return float(cellar((order,), *stock))

        hand = list(player.hand)
        places = [place for place, card in enumerate(hand) if state.card(card).deck == "order"]
        for place, tries in zip(places, _LIKELY_ORDERS, strict=False):
            for other in (random.below(len(deck)) for _ in range(tries - 1)):
                if suits(deck[other]) > suits(hand[place]):
                    hand[place], deck[other] = deck[other], hand[place]
        player.hand = tuple(hand)

    def turn(self, state: State, seat: int, outlook: Outlook) -> Turn:
        """The seat's own `outlook` holds for this year. The others share the likeliest."""
        is_mine = seat == self.seat
        if not is_mine:
            outlook = self.outlooks[0]._replace(to_beat=state.players[self.seat].vp + 1)
        if any(player.vp >= self.view.goal for player in state.players) and not state.rival:
            outlook = Outlook(0, True, outlook.to_beat)
        known = outlook if state.year == self.view.year else None
        width = _OWN_WIDTH if is_mine else _OTHERS_WIDTH
        return Turn(RULES.view(state, seat), seat, STYLES["hard"], known, width)

    def worth(self, deal: State, option: Option, outlook: Outlook, seasons: int) -> float:
        return self.ending(deal, option, outlook, seasons).points

    def ending(self, deal: State, option: Option, outlook: Outlook, seasons: int) -> Ending:
        """How the seat stands after an option, and play to the end of so many seasons of placing."""
        state, year, begun = deal.copy(), deal.year, set[tuple[int, str]]()
        if state.game_board.seasons[state.season].actions and not self._is_waking:
            begun.add((year, state.season))
        RULES.advance(state, option)
        while decision := RULES.decision(state):
            is_enough, now = len(begun) >= seasons, (state.year, state.season)
            self.met_luck |= state.reveals > deal.reveals
            if is_enough and state.year > year:
                return self._between_years(state)
            year, legal, best = state.year, decision.legal, 0
            if decision.kind == "place":
                if is_enough and now not in begun:
                    return self._in_mid_year(state, outlook)
                begun.add(now)
            if len(legal) > 1:
                best = best_of(self.turn(state, decision.seat, outlook).scores(decision))
            RULES.advance(state, legal[best])
        return self._at_the_end(state)

    def _years_after(self, year: int, race: Race) -> int:
        if year == self.view.year:
            return self.outlooks[0].years
        return race.outlook().years + race.view.year - year

    def _runners(self, state: State) -> tuple[Race, tuple[int, ...]]:
        return Race(RULES.view(state, self.seat), self.seat), (self.seat, *self._race.rivals)

    def _in_mid_year(self, state: State, outlook: Outlook) -> Ending:
        race, seats = self._runners(state)
        lines = {seat: self.turn(state, seat, outlook).rest_of_the_year() for seat in seats}
        courses = {seat: race.after(seat, line.me, line.cost) for seat, line in lines.items()}
        years, estates = self._years_after(state.year, race), {seat: line.me for seat, line in lines.items()}
        return Ending(race.standing(courses, years, self._keen), state, years, estates, lines[self.seat])

    def _between_years(self, state: State) -> Ending:
        race, seats = self._runners(state)
        estates = {seat: as_last_year_ended(holding_of(RULES.view(state, seat), seat)) for seat in seats}
        courses = {seat: race.after(seat, estate) for seat, estate in estates.items()}
        years = self._years_after(state.year - 1, race)
        return Ending(race.standing(courses, years, self._keen), state, years, estates)

    def _at_the_end(self, state: State) -> Ending:
        race, _ = self._runners(state)
        denied = sum(region.vp for region in race.view.regions if state.rival and not region.rival_leads)

        def course(points: float) -> Course:
            return lambda _: Forecast(points, points, 0.01)

        courses = {each.seat: course(each.vp + denied + 0.01 * each.lira) for each in state.players}
        return Ending(race.standing(courses, 0, self._keen), state, 0, {})
