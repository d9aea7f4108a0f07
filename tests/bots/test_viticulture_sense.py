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


def test_medium_sells_a_spare_field_rather_than_trade_cards_for_cards():
    estate = {"hand": ["merlot", "chardonnay"], "fields": [["pinot"]], "lira": 0, "workers": 4, "staff": 5}
    assert move(tuscany("summer", players=2, position={"year": 2}, **estate), "medium") == "place field 1"


def test_easy_draws_no_vine_for_nothing_in_the_last_year():
    for seed in range(20):
        table = solo("summer", year=7, lira=0, seed=seed).do("place tour 1")
        assert "draw-vine" not in move(table, "easy")


def test_easy_earns_the_lira_to_plant_its_vine_before_it_draws_another():
    for seed in SEEDS:
        assert "draw-vine" not in move(Table(players=2, hand=["merlot"], lira=0, seed=seed), "easy")


def test_easy_does_not_mistake_the_cart_for_work():
    estate = {"fields": [["pinot"]], "grapes": {"red": [2], "white": [2]}, "hand": ["r5", "w5", "b6", "r6"]}
    for seed in range(20):
        table = Table("winter", players=2, workers=0, lira=3, staff=6, seed=seed, **estate)
        assert "cart" not in move(table, "easy")


def test_easy_leaves_a_newcomer_nine_years_and_does_not_drag():
    years = [bouts.play(["easy", "random"], {}, seed)[0].years for seed in range(8)]
    assert 9.5 <= sum(years) / len(years) <= 11
