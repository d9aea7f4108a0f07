from statistics import median

import pytest

from tests.rules.viticulture.probe import GAME
from tests.rules.viticulture.table import MEDIUM, Table
from tools.tuning import bouts

RULES = GAME.rules
ESSENTIAL = {"edition": "essential"}


def play(seats, seed, options=None):
    state = RULES.setup(GAME.content, len(seats), options, seed)
    while decision := RULES.decision(state):
        assert state.year < 25
        RULES.advance(state, GAME.pick(state, decision, seats[decision.seat]))
    return RULES.result(state)


def move(table, level="hard"):
    return GAME.pick(table.match.state, table.decision, level).id


def take_turn(table, level="medium"):
    moves = []
    while table.seat == 0:
        moves.append(move(table, level))
        table.do(moves[-1])
    return moves


def last_solo_winter(**mine):
    return Table("winter", players=1, options=ESSENTIAL, position={"year": 7}, lira=0, **mine)


def finish(table, level):
    while table.decision:
        table.do(move(table, level))
    return table.me.vp


@pytest.mark.parametrize(
    ("players", "games", "edition"), [(2, 5, "classic"), (4, 1, "essential"), (6, 1, "classic")]
)
def test_medium_tables_finish_within_nine_years(players, games, edition):
    assert median(play(["medium"] * players, seed, {"edition": edition}).rounds for seed in range(games)) <= 9


@pytest.mark.parametrize(
    ("seats", "games"), [(("hard", "medium"), 2), (("medium", "easy"), 4), (("easy", "random"), 3)]
)
def test_each_level_outscores_the_one_below(seats, games):
    stronger, weaker = map(
        sum, zip(*(play(seats, seed, ESSENTIAL).scores for seed in range(games)), strict=True)
    )
    assert stronger > weaker


@pytest.mark.parametrize("options", [{}, ESSENTIAL])
def test_easy_and_medium_live_on_orders_and_play_no_card_for_nothing(options):
    for seats in zip(*(bouts.play(["easy", "medium"], options, seed) for seed in range(10)), strict=True):
        assert 2 * sum(each.from_orders for each in seats) >= sum(each.points for each in seats)
        assert not any(each.idle_visitors for each in seats)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(
    "hand", [["bell-ringer"], ["bandleader"], ["bandleader", "rag-picker"]], ids=lambda hand: hand[-1]
)
def test_it_sends_nobody_to_play_a_card_that_would_do_nothing(level, hand):
    for seed in range(3):
        assert "visitor" not in move(Table("winter", hand=hand, options=ESSENTIAL, seed=seed), level)


def test_easy_trains_nobody_in_its_last_winter():
    for seed in range(10):
        table = Table("winter", players=1, options=ESSENTIAL, position={"year": 7}, lira=9, seed=seed)
        assert "train" not in move(table, "easy")


def test_nobody_wakes_late_for_a_worker_with_nothing_to_do():
    table = Table("spring", players=2, staff=6, lira=0, hand=[], position={"year": 6, "first_player": 0})
    assert move(table, "medium") != "wake 7"


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_it_plants_and_fills(level):
    table = Table(players=2, hand=["chardonnay"], structures=["trellis", "irrigation", "windmill"], lira=0)
    while table.view.season == "summer":
        table.do(move(table, level) if table.seat == 0 else "pass")
    assert any(table.me.fields)
    table = Table("winter", hand=["r3-w3"], wines={"red": [3], "white": [3]}, lira=0, workers=0)
    assert "fill r3-w3" in take_turn(table, level)


def test_it_makes_the_wine_that_its_order_needs():
    table = Table("winter", hand=["b6"], structures=MEDIUM, grapes={"red": [4], "white": [2]}, lira=0)
    assert take_turn(table.do("place make-wine 1"), "hard") == ["make blush r4 w2"]


def test_it_trains_early_but_not_at_the_end():
    assert "train" in move(Table("winter", lira=4, workers=0))
    assert "train" not in move(Table("winter", lira=4, others=[{"vp": 20}], position={"year": 7}))


def test_it_keeps_its_last_worker_for_a_winter_order():
    table = Table(hand=["r6-w6"], structures=MEDIUM, wines={"red": [6], "white": [6]}, workers=0, lira=0)
    assert take_turn(table) == ["pass"]


def test_it_plans_a_harvest_a_wine_and_an_order_in_its_last_winter():
    table = last_solo_winter(fields=[["syrah", "sangiovese"], ["pinot", "trebbiano"]], hand=["r1-w3"])
    assert finish(table, "hard") == 2


def test_it_sells_a_spare_field_for_a_good_start():
    state = RULES.setup(GAME.content, 1, ESSENTIAL, 0)
    while state.year < 3:
        RULES.advance(state, GAME.pick(state, RULES.decision(state), "medium"))
    assert state.players[0].sold


def test_easy_trains_less_than_medium():
    def trains(level):
        tables = (Table("winter", lira=4, workers=0, staff=4, seed=seed) for seed in range(10))
        return sum("train" in move(table, level) for table in tables)

    assert trains("easy") < trains("medium")


def test_even_easy_fills_a_rich_order():
    for seed in range(10):
        wines = {"red": [6], "white": [6]}
        table = Table("winter", hand=["r6-w6"], structures=MEDIUM, wines=wines, workers=0, lira=0, seed=seed)
        assert "fill r6-w6" in take_turn(table, "easy")


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_winter_worker_with_nothing_better_to_do_goes_to_the_cart(level):
    table = last_solo_winter(workers=0, hand=[], staff=6)
    assert move(table, level) != "pass"
    assert move(Table("winter", lira=30, staff=6, workers=0, hand=[]), level) != "pass"
