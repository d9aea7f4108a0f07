"""The computers use what Tuscany adds, and the hints say why."""

import pytest

from game.bots.viticulture import explain, prospects
from game.rules.viticulture.tuscany.special_workers import SPECIAL_WORKERS
from game.rules.viticulture.tuscany.structure_cards import STRUCTURE_CARDS
from tests.rules.viticulture.probe import GAME, head_start
from tests.rules.viticulture.table import LARGE, tuscany

LEVELS = pytest.mark.parametrize("level", ["easy", "medium", "hard"])
LAST_YEAR = {"position": {"year": 7}, "vp": 25}


def pick(table, level):
    return GAME.pick(table.match.state, table.decision, level).id


def test_every_card_and_worker_has_a_worth():
    assert prospects.CARD_YEAR.keys() == STRUCTURE_CARDS.keys()
    assert prospects.WORKER_YEAR.keys() == SPECIAL_WORKERS.keys()


@LEVELS
def test_a_last_star_wins_a_tied_region(level):
    held = {"livorno": 2, "firenze": 2, "arezzo": 1, "siena": 1}
    table = tuscany(stars={"siena": 1}, others=[{"stars": held}], **LAST_YEAR).do("place influence 1")
    assert pick(table, level) == "star siena"
    line = explain(table.match.view(0), table.decision, table.option("star siena"))
    assert line == "You take the lead in Siena, worth 2 points at the end. You also gain 1 lira."


@LEVELS
def test_a_last_trade_buys_a_point(level):
    table = tuscany("summer", lira=3, workers=0, **LAST_YEAR).do("grande trade 1")
    assert pick(table, level) == "trade give lira"
    assert pick(table.do("trade give lira"), level) == "trade take vp"


@LEVELS
def test_a_last_worker_sells_the_dearest_wine(level):
    table = tuscany("winter", structures=LARGE, wines={"red": [9], "sparkling": [7]}, workers=0, **LAST_YEAR)
    assert "sell-wine" in pick(table, level)
    assert pick(table.do("grande sell-wine 1"), level) == "sell wine s7"


@LEVELS
def test_an_early_training_pays_for_the_better_ability(level):
    table = tuscany("winter", lira=9, specials=["toll-keeper", "double-shifter"]).do("place train 1")
    assert pick(table, level) == "train double-shifter"


@LEVELS
def test_a_structure_card_is_built_on_the_mat_and_used(level):
    table = tuscany(cards=True, lira=3, hand=["juice-stall"], **LAST_YEAR).do("place build 1")
    assert pick(table, level) == "build juice-stall"
    assert pick(table.do("build juice-stall"), level) == "site mat"
    table = tuscany("winter", built=["wine-stand"], wines={"red": [1]}, workers=0, players=2, **LAST_YEAR)
    assert pick(table, level) == "grande wine-stand"


def test_a_latecomer_goes_back_for_what_the_season_lacks():
    table = tuscany("winter", special=["latecomer"], workers=0, grande=False, lira=3, **LAST_YEAR)
    action = pick(table, "medium")
    assert action.split()[1] in ("trade", "influence", "field")
    assert "Your latecomer can still go back" in explain(
        table.match.view(0), table.decision, table.option(action)
    )


@pytest.mark.parametrize(("board", "levels"), [("tuscany", ["easy", "medium"]), ("base", ["hard", "medium"])])
def test_every_move_of_a_short_game_has_a_hint(board, levels):
    options = {"edition": "essential", "board": board, "special_workers": True, "structure_cards": True}
    state = GAME.rules.setup(GAME.content, 2, options, 3)
    head_start(state, short_of_goal=4)
    while decision := GAME.rules.decision(state):
        option = GAME.pick(state, decision, levels[decision.seat])
        line = explain(GAME.rules.view(state, decision.seat), decision, option)
        assert line.endswith(".") and 20 < len(line) < 220, line
        GAME.rules.advance(state, option)
    assert state.year <= 3


@LEVELS
def test_no_points_are_traded_for_orders_that_nothing_could_fill(level):
    table = tuscany("summer", lira=3, hand=["r5", "w5"]).do("place trade 1")
    assert pick(table, level) != "trade give vp"


@LEVELS
def test_no_card_is_pulled_down_while_a_plot_is_free(level):
    table = tuscany("winter", built=["coach-house"], hand=["tractor"], lira=0, **LAST_YEAR)
    assert "mat" not in pick(table, level).split()


@LEVELS
def test_stars_are_not_piled_on_a_region_that_is_already_won(level):
    table = tuscany(stars={"pisa": 3}, lira=0, players=2, position={"year": 3}).do("place influence 1")
    assert pick(table, level) != "star pisa"
    table = tuscany(stars={"pisa": 5, "firenze": 1}, players=2, position={"year": 5}).do("place influence 1")
    assert pick(table, level) == "lift pisa"
