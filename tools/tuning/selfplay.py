"""Games of `hard`'s planner, without its search, recorded year by year.

A table plays a fixed number of years, which every seat knows. So an estate's record says what it earns
in the years left, and not what kind of estate ends a game early. Beside each real year, a few altered copies
of the estate meet the same spring and make only their first plan: far cheaper, and with the same luck.
"""

from typing import Any, NamedTuple

from msgspec.structs import replace

from game.bots.viticulture import choose, moves, prospects
from game.bots.viticulture.holding import UNSEEN, Holding, face_of
from game.bots.viticulture.knowledge import MOST_YEARS, Setting
from game.bots.viticulture.levels import STYLES
from game.bots.viticulture.race import Outlook
from game.bots.viticulture.sight import as_last_year_ended, holding_of, setting_of
from game.bots.viticulture.turn import Turn, best_of
from game.content.viticulture import load
from game.core.decision import Decision, Option
from game.core.random import Random
from game.match.game import Game
from game.rules.viticulture import Viticulture
from game.rules.viticulture.state import State
from game.rules.viticulture.view import View
from tools.tuning.shocks import shock

GAME = Game(Viticulture(), load, choose)
CLASSIC: dict[str, Any] = {"edition": "classic"}
ESSENTIAL: dict[str, Any] = {"edition": "essential"}
TUSCANY = ESSENTIAL | {"board": "tuscany", "special_workers": True, "structure_cards": True}
_HARSH = ESSENTIAL | {"solo_level": "very-hard"}
_ROUND = (*[(1, ESSENTIAL, 7), (1, _HARSH, 7)] * 6, (1, _HARSH, 7), (2, CLASSIC, 7), (2, ESSENTIAL, 7))
_MIX = (
    *(*_ROUND, (2, TUSCANY, 7), *_ROUND, (3, ESSENTIAL, 6), *_ROUND, (2, CLASSIC, 8)),
    *(*_ROUND, (1, TUSCANY, 7), *_ROUND, (3, CLASSIC, 7)),
)
"""The seats, options and years of the games, which take turns."""
COPIES = 6
"""Of each estate, the real one included."""
_SHOCKS, _SHOCKS_TO_A_COPY = 1, 3
_WIDTH = 2
_ANY_ROW = 0.15
"""How often it wakes on a random row."""
_FACE_DOWN = 0.4
"""How often a card that a shock deals is recorded as unseen."""


class Moment(NamedTuple):
    """An estate as at a year's end."""

    estate: Holding
    known: float
    """The part of its worth that is not fitted: its points and Tuscany's rules of thumb."""


class Year(NamedTuple):
    left: int
    """The years to play, this one included."""
    starts: list[Moment]
    """The real estate, and then its altered copies."""
    plans: list[Moment]
    """Where the first plan of each led, less that plan's risks."""
    end: Moment


class Record(NamedTuple):
    """One seat's game."""

    setting: Setting
    years: list[Year]


def _moment(view: View, seat: int, estate: Holding, years: int, cost: float = 0.0) -> Moment:
    contests, solo = prospects.contests(view, seat), view.rival is not None
    if not years:
        return Moment(estate, estate.vp - cost + prospects.map_worth(estate.stars, contests, 0, solo))
    return Moment(estate, estate.vp - cost + prospects.worth(estate, contests, years, solo))


def _between_years(state: State, seat: int, years: int, face_down: tuple[str, ...] = ()) -> Moment:
    view = GAME.rules.view(state, seat)
    me = as_last_year_ended(holding_of(view, seat))
    for card in map(state.card, face_down):
        me = moves.keep(moves.drop(me, face_of(card)), UNSEEN[card.deck])
    return _moment(view, seat, replace(me, vp=me.vp - state.players[seat].points.get("map", 0)), years)


def _shocked(state: State, seat: int, left: int, random: Random, shocks: int) -> Moment:
    dealt = shock(state, state.players[seat], random, shocks)
    return _between_years(state, seat, left, tuple(card for card in dealt if random.chance(_FACE_DOWN)))


def _think(state: State, decision: Decision, left: int) -> tuple[Option, Moment | None]:
    """The planner's move, and for a placement where its plan leads."""
    view, seat = GAME.rules.view(state, decision.seat), decision.seat
    turn = Turn(view, seat, STYLES["hard"], Outlook(min(left - 1, MOST_YEARS), True, 0.0), _WIDTH)
    best = best_of(turn.scores(decision))
    if decision.kind != "place":
        return decision.legal[best], None
    line = turn.plans[best][1]
    return decision.legal[best], _moment(view, seat, line.me, left - 1, line.cost)


def _first_plan(state: State, seat: int, left: int, moves_made: list[str]) -> Moment:
    """After the moves of the real year, as far as they can be made."""
    script = iter(moves_made)
    while (decision := GAME.rules.decision(state)) and (decision.kind, decision.seat) != ("place", seat):
        option = decision.find(next(script, ""))
        GAME.rules.advance(state, option if option and not option.why_not else decision.legal[0])
    planned = decision and _think(state, decision, left)[1]
    assert planned
    return planned


def _play_year(state: State, left: int, random: Random) -> list[Year]:
    rules, year, made, plans = GAME.rules, state.year, list[str](), dict[int, Moment]()
    for player in state.players:
        player.vp = 0  # So that nobody reaches the goal.
    spring = state.copy()
    starts = [_shocked(state, seat, left, random, _SHOCKS) for seat in state.seats]
    while state.year == year and (decision := rules.decision(state)):
        is_forced = len(decision.legal) == 1 and decision.kind != "place"
        if is_forced or (decision.kind == "wake" and random.chance(_ANY_ROW)):
            option, planned = random.choice(decision.legal), None
        else:
            option, planned = _think(state, decision, left)
        if planned:
            plans.setdefault(decision.seat, planned)
        made.append(option.id)
        rules.advance(state, option)
    years = []
    for seat in state.seats if left <= MOST_YEARS else ():
        copies = [spring.copy() for _ in range(COPIES - 1)]
        altered = [_shocked(copy, seat, left, random, _SHOCKS_TO_A_COPY) for copy in copies]
        imagined = [_first_plan(copy, seat, left, made) for copy in copies]
        end = _between_years(state, seat, left - 1)
        years.append(Year(left, [starts[seat], *altered], [plans[seat], *imagined], end))
    return years


def record(seed: int) -> list[Record]:
    (seats, options, length), random = _MIX[seed % len(_MIX)], Random.seeded(seed, 1)
    state = GAME.rules.setup(GAME.content, seats, options, seed)
    setting, years = setting_of(GAME.rules.view(state, 0)), []
    for left in range(length, 0, -1):
        if not state.stack:
            return []  # Somebody reached the goal within one year.
        years.append(_play_year(state, left, random))
    return [Record(setting, list(mine)) for mine in zip(*filter(None, years), strict=True)]
