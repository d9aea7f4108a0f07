"""`easy` and `medium` make none of the moves that a person watching would call silly."""

import pytest

from tests.bots.test_viticulture import ESSENTIAL, move, take_turn
from tests.rules.viticulture.table import MEDIUM, Table, essential, solo, tuscany
from tools.tuning import bouts

LEVELS = pytest.mark.parametrize("level", ["easy", "medium"])
SEEDS = range(8)


@LEVELS
def test_a_spare_worker_takes_the_tasting_rooms_point(level):
    for seed in SEEDS:
        table = essential(
            players=2,
            seed=seed,
            position={"year": 6},
            vp=12,
            lira=9,
            staff=6,
            workers=5,
            structures=[*MEDIUM, "trellis", "tasting-room"],
            fields=[[], ["syrah", "sauvignon-blanc"]],
            wines={"blush": [6]},
            hand=["r5", "b6-b5", "w5"],
        )
        while table.view.season == "summer":
            table.do(move(table, level) if table.seat == 0 else "pass")
        assert "tasting-room" in table.me.used


@LEVELS
def test_a_bare_estate_does_not_trade_for_a_handful_of_orders(level):
    for seed in SEEDS:
        table = tuscany("summer", lira=6, hand=["r5", "tinker", "duchess"], seed=seed).do("place trade 2")
        take_turn(table, level)
        assert table.decks_in_hand().count("order") <= 1


@LEVELS
def test_a_hand_full_of_orders_draws_something_else(level):
    hand = ["r5", "w5", "r3-w3", "r4-w2", "b6"]
    table = tuscany("summer", lira=3, hand=hand, structures=MEDIUM, fields=[["pinot", "pinot"]])
    assert "draw order" not in take_turn(
        table.do("place trade 1", "trade give lira", "trade take cards"), level
    )


@LEVELS
def test_no_worker_is_spent_only_to_get_the_grande_back(level):
    for seed in SEEDS:
        table = solo("winter", year=7, hand=["bell-ringer"], lira=0, seed=seed).do("grande cart")
        assert "visitor" not in move(table, level)


@LEVELS
def test_the_card_that_it_never_plays_is_the_first_to_go(level):
    hand = ["almanac-writer", "merlot", "merlot", "chardonnay", "r5", "w5", "s9", "tinker"]
    table = Table("winter", hand=hand, options=ESSENTIAL).finish_year()
    assert move(table, level) == "discard almanac-writer"


def test_easy_drops_its_habits_in_the_last_year():
    for seed in range(20):
        table = solo("summer", year=7, lira=9, seed=seed)
        assert "draw-vine" not in move(table, "easy")


def test_easy_plants_its_vine_before_it_draws_another():
    tables = (
        Table(players=2, hand=["pinot"], structures=["trellis"], lira=0, seed=seed) for seed in range(20)
    )
    assert sum("draw-vine" in move(table, "easy") for table in tables) <= 2


def test_easy_harvests_rather_than_go_to_the_cart():
    for seed in range(20):
        table = Table("winter", players=2, fields=[["pinot"]], workers=0, lira=5, staff=6, seed=seed)
        assert "cart" not in move(table, "easy")


def test_easy_leaves_a_newcomer_nine_years_and_does_not_drag():
    years = [bouts.play(["easy", "random"], {}, seed)[0].years for seed in range(8)]
    assert 9.5 <= sum(years) / len(years) <= 11
