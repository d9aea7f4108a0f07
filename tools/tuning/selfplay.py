"""Games of `hard`'s planner, without its search, recorded year by year.

A table plays a fixed number of years, which every seat knows. So an estate's record says what it earns
in the years left, and not what kind of estate ends a game early.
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
_ROUND = (
    *[(1, ESSENTIAL, 7), (1, _HARSH, 7), (1, _HARSH, 7)] * 4,
    *[(1, ESSENTIAL, 7), (2, CLASSIC, 7), (2, ESSENTIAL, 7)] * 3,
    (2, CLASSIC, 8),
    (2, TUSCANY, 7),
    (1, TUSCANY, 7),
)
_MIX = (*_ROUND, (3, ESSENTIAL, 6), *_ROUND, (3, CLASSIC, 7), *_ROUND, (3, TUSCANY, 6))
"""The seats, options and years of the games, which take turns."""
_WIDTH = 2
_ANY_ROW = 0.2
"""How often it wakes on a random row, to learn what the rows left are worth."""
_FACE_DOWN = 0.6
"""How often a card that a shock deals is recorded as unseen."""


class Moment(NamedTuple):
    """An estate as at a year's end."""

    estate: Holding
    known: float
    """The part of its worth that is not fitted: its points and Tuscany's rules of thumb."""


class Year(NamedTuple):
    left: int
    """The years to play, this one included."""
    start: Moment
    planned: Moment
    """Where its first plan led, less that plan's risks."""
    end: Moment
    row: int
    ahead: int
    """How many seats woke earlier."""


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


def _play_year(state: State, left: int, random: Random) -> list[Year]:
    rules, year, starts = GAME.rules, state.year, []
    for player in state.players:
        player.vp = 0  # So that nobody reaches the goal.
        dealt = shock(state, player, random) if year > 1 else ()
        face_down = tuple(card for card in dealt if random.chance(_FACE_DOWN))
        starts.append(_between_years(state, player.seat, left, face_down))
    outlook, plans = Outlook(min(left - 1, MOST_YEARS), True, 0.0), dict[int, tuple[Moment, int, int]]()
    while state.year == year and (decision := rules.decision(state)):
        legal, seat = decision.legal, decision.seat
        if len(legal) == 1 or (decision.kind == "wake" and random.chance(_ANY_ROW)):
            rules.advance(state, random.choice(legal))
            continue
        view = rules.view(state, seat)
        turn = Turn(view, seat, STYLES["hard"], outlook, _WIDTH)
        best = best_of(turn.scores(decision))
        if decision.kind == "place" and seat not in plans:
            line = turn.plans[best][1]
            planned = _moment(view, seat, line.me, left - 1, line.cost)
            plans[seat] = planned, view.players[seat].wake or 0, view.order.index(seat)
        rules.advance(state, legal[best])
    return [
        Year(left, start, plans[seat][0], _between_years(state, seat, left - 1), *plans[seat][1:])
        for seat, start in enumerate(starts)
    ]


def record(seed: int) -> list[Record]:
    (seats, options, length), random = _MIX[seed % len(_MIX)], Random.seeded(seed, 1)
    state = GAME.rules.setup(GAME.content, seats, options, seed)
    setting, years = setting_of(GAME.rules.view(state, 0)), []
    for left in range(length, 0, -1):
        if not state.stack:
            return []  # Somebody reached the goal within one year.
        years.append(_play_year(state, left, random))
    return [
        Record(setting, [each for each in mine if each.left <= MOST_YEARS])
        for mine in zip(*years, strict=True)
    ]
