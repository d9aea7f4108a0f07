"""`hard` never peeks, repeats itself, blocks when that pays, and times the last year."""

import pytest

from game.bots.viticulture import playout, race, stock, turn
from game.bots.viticulture.waking import worth_of_the_rest
from game.core.random import Random
from tests.rules.viticulture.probe import GAME, head_start, scramble
from tests.rules.viticulture.table import MEDIUM, Table

RULES = GAME.rules
ESSENTIAL = {"edition": "essential"}
TUSCANY = ESSENTIAL | {"board": "tuscany", "special_workers": True, "structure_cards": True}


def move(table, level="hard"):
    return GAME.pick(table.match.state, table.decision, level).id


def late_game(players, options):
    state = RULES.setup(GAME.content, players, options, 2)
    head_start(state, short_of_goal=5)
    state.year = 6
    return state


@pytest.mark.parametrize(("players", "options"), [(1, ESSENTIAL), (2, {}), (3, ESSENTIAL), (2, TUSCANY)])
def test_cards_that_it_cannot_see_do_not_change_its_move(players, options, monkeypatch):
    state, random, deals, deal = late_game(players, options), Random.seeded(2), [], playout.Playouts.deal
    monkeypatch.setattr(playout.Playouts, "deal", lambda *given: deals.append(deal(*given)) or deals[-1])
    searches = 0
    while decision := RULES.decision(state):
        if decision.seat:
            RULES.advance(state, GAME.pick(state, decision, "medium"))
            continue
        other = state.copy()
        scramble(other, decision.seat, random)
        assert other.decks != state.decks
        option, invented = GAME.pick(state, decision, "hard"), deals[:]
        assert GAME.pick(other, RULES.decision(other), "hard") == option
        assert deals == invented * 2
        searches += bool(invented)
        deals.clear()
        RULES.advance(state, option)
    assert searches


def test_what_it_remembers_of_earlier_plans_does_not_change_its_move():
    state = late_game(2, ESSENTIAL)
    while (decision := RULES.decision(state)) and state.year == 6:
        option = GAME.pick(state, decision, "hard")
        for remembered in (turn.imagination_for, race.forecast, stock.luck_of):
            remembered.cache_clear()
        assert GAME.pick(state, decision, "hard") == option
        RULES.advance(state, option)


def test_it_takes_the_space_that_an_opponent_needs_to_win():
    rival = {"vp": 20, "workers": 2, "grande": False, "structures": MEDIUM, "hand": ["r6-w6", "r5", "b6"]}
    rival |= {"grapes": {"red": [3, 6], "white": [3, 6]}, "lira": 0}
    mine = {"vp": 21, "workers": 0, "grapes": {"red": [1]}, "hand": [], "lira": 3}
    table = Table("winter", players=2, options=ESSENTIAL, others=[rival], position={"year": 7}, **mine)
    assert "make-wine" in move(table)
    assert "make-wine" not in move(table, "medium")


@pytest.mark.parametrize(("their_points", "ends_it"), [(16, True), (19, False)])
def test_it_reaches_the_goal_only_if_it_then_wins(their_points, ends_it):
    """The map is counted after the goal is reached, so the end of a game can lose it."""
    stars = {"siena": 1, "livorno": 1, "firenze": 1, "arezzo": 1}
    rival = {"vp": their_points, "passed": True, "stars": stars, "next_wake": 2, "hand": []}
    mine = {"vp": 23, "workers": 0, "structures": MEDIUM, "wines": {"red": [5, 6], "white": [6]}, "lira": 0}
    options = ESSENTIAL | {"board": "tuscany"}
    table = Table(
        "winter",
        players=2,
        options=options,
        others=[rival],
        position={"year": 6},
        hand=["r5", "r6", "w6"],
        **mine,
    )
    assert ("fill-order" in move(table)) == ends_it


def test_a_solo_player_takes_a_vine_early_and_keeps_the_point_for_any_year():
    assert worth_of_the_rest((), 2) > worth_of_the_rest((), 3) > worth_of_the_rest((), 6)
    assert worth_of_the_rest((1, 2, 3, 4, 5), 7) == 1.0
