from collections import Counter

import pytest

from tests.rules.viticulture.probe import GAME
from tests.rules.viticulture.table import tuscany
from tests.rules.viticulture.tuscany.tables import from_the_box, has, play_until

SEASONS = ("spring", "summer", "fall", "winter")
DECK = [
    "draw-vine tour / field / build-or-tour /",
    "draw-vine build / plant / make-wine /",
    "draw-vine influence / summer-visitor / / winter-visitor",
    "tour build / trade / / train",
    "tour influence / / harvest / sell-wine",
    "build influence / / draw-order / fill-order",
    "draw-vine / summer-visitor field / build-or-tour /",
    "tour / plant field / make-wine /",
    "build / summer-visitor trade / / winter-visitor",
    "influence / plant trade / / train",
    "/ summer-visitor trade / harvest / sell-wine",
    "/ plant field / draw-order / fill-order",
    "draw-vine / summer-visitor / draw-order harvest /",
    "tour / trade / draw-order make-wine /",
    "build / / draw-order build-or-tour / winter-visitor",
    "influence / / harvest make-wine / sell-wine",
    "/ field / harvest build-or-tour / train",
    "/ plant / make-wine build-or-tour / fill-order",
    "draw-vine / summer-visitor / / winter-visitor train",
    "tour / trade / / winter-visitor sell-wine",
    "build / / build-or-tour / winter-visitor fill-order",
    "influence / / harvest / train sell-wine",
    "/ field / draw-order / train fill-order",
    "/ plant / make-wine / sell-wine fill-order",
]
"""What each of the rival's cards blocks, by season."""


def solo(season="spring", rival=(), year=1, **table):
    return tuscany(season, players=1, position={"rival_deck": list(rival), "year": year}, **table)


def last_winter(level="normal", **table):
    return solo("winter", year=7, level=level, **table).do("pass").match.result


def test_the_rival_s_deck():
    deck = GAME.content.four_season_rival
    assert [card.number for card in deck] == [*range(1, 25)]
    assert [[[*card.blocks(season)] for season in SEASONS] for card in deck] == [
        [season.split() for season in card.split("/")] for card in DECK
    ]
    counts = Counter(action for card in deck for season in SEASONS for action in card.blocks(season))
    assert (len(counts), set(counts.values())) == (16, {6})


@pytest.mark.parametrize(("level", "rival"), [("normal", 25), ("hard", 25), ("very-hard", 30), ("easy", 25)])
@pytest.mark.parametrize(("cards", "regions"), [(False, 10), (True, 11)])
def test_after_seven_years_it_takes_more_than_the_rival_s_points_and_regions(level, rival, cards, regions):
    assert last_winter(level, vp=rival + regions, cards=cards).winners == ()
    assert last_winter(level, vp=rival + regions + 1, cards=cards).winners == (0,)


def test_25_points_end_nothing_early_and_the_easy_levels_are_essential_s():
    assert solo("winter", year=6, vp=40).do("pass").kind == "wake"
    assert solo("winter", year=7, level="very-easy").do("pass", "wake 2").view.year == 8
    assert solo("winter", year=8, level="very-easy").do("pass").match.result.rounds == 8
    assert [solo(level=level).me.vp for level in ("normal", "easy")] == [0, 3]


def test_the_rival_has_a_region_s_worth_in_stars_and_a_tie_denies_it_the_region():
    regions = solo(cards=True).do("pass", "pass", "pass").view.regions
    assert [(each.rival_stars, each.vp) for each in regions] == [(1, 1)] * 3 + [(2, 2)] * 4
    assert [solo(stars={"siena": count}).view.rival.target for count in (1, 2, 3)] == [36, 34, 34]
    assert [last_winter(stars={"siena": count}).scores for count in (2, 3)] == [(0,), (2,)]


def test_space_1_s_bonus_is_free_and_a_token_adds_that_of_space_2():
    estate = {"bonus_tokens": 2, "fields": [["pinot"], ["syrah"]]}
    has(solo("fall", **estate).do("place harvest 1", "harvest 1", "harvest 2"), lira=0, bonus_tokens=2)
    has(solo("fall", **estate).do("place harvest 1 bonus", "harvest 1", "harvest 2"), lira=1, bonus_tokens=1)
    has(solo(**estate).do("place tour 1 bonus"), lira=3, bonus_tokens=1)
    assert not solo(**estate).option("place draw-vine 1 bonus") and not solo().option("place tour 1 bonus")


def test_a_card_blocks_as_each_season_opens_up_to_six_blockers_a_year():
    table = solo("winter", rival=[1, 7, 13, 19], wake=2).do("pass", "wake 3")
    assert table.view.rival.blocked == ("draw-vine", "tour") and table.why_not("place tour 1")
    has(table.do("grande tour"), lira=2)
    assert table.do("pass").view.rival.blocked[2:] == ("summer-visitor", "field")
    assert table.do("pass").view.rival.blocked[4:] == ("draw-order", "harvest")
    assert (table.do("pass").view.season, len(table.view.rival.blocked)) == ("winter", 6)


@pytest.mark.parametrize(
    ("level", "blocked"), [("normal", ()), ("hard", ("field",)), ("very-hard", ("field",))]
)
def test_the_hard_rival_draws_until_it_blocks_one_action(level, blocked):
    assert solo(rival=[5, 6, 1, 2], level=level).do("pass").view.rival.blocked == blocked


@pytest.mark.parametrize(("pick", "rows"), [(0, (2, 3, 4, 5, 6, 7, 1)), (-1, (7, 1, 6, 5, 4, 3, 2))])
def test_each_row_is_had_once_with_a_token_and_row_1_follows_row_7(pick, rows):
    state = from_the_box(1, board="tuscany")
    play_until(state, "wake")
    while decision := GAME.rules.decision(state):
        GAME.rules.advance(state, decision.legal[pick if decision.kind == "wake" else -1])
    assert (state.players[0].used_rows, state.players[0].bonus_tokens, state.year) == (rows, 7, 7)


def test_the_night_owl_gives_no_token_and_not_row_7_and_leaving_row_7_still_earns_row_1():
    moves = ("place summer-visitor 1", "play night-owl")
    assert solo("summer", wake=2, hand=["night-owl"]).do(*moves).why_not("wake 7")
    table = solo("summer", wake=7, hand=["night-owl"]).do(*moves, "wake 2")
    has(table, bonus_tokens=0)
    has(table.do("pass", "pass"), wake=1, used_rows=(7, 1))
