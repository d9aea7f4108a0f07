"""Passing, the wake-up chart, a player's own year end, and the end of the game."""

import pytest

from tests.rules.viticulture.table import tuscany
from tests.rules.viticulture.tuscany.tables import alone, has, two

NOTHING = {
    "lira": 0,
    "vp": 0,
    "cards": [],
    "stars": {},
    "temporary": False,
    "grapes": {"red": (2,), "white": ()},
}
# A row, the season that it is left by, the moves that its cell asks for, and what they give on side 2.
CELLS = {
    (2, "spring"): ([], {"lira": 1}),
    (3, "spring"): ([], {"cards": ["vine"]}),
    (3, "summer"): ([], {"cards": ["summer"]}),
    (4, "spring"): ([], {"cards": ["order"]}),
    (4, "summer"): ([], {"cards": ["summer"]}),
    (4, "fall"): ([], {"cards": ["structure"]}),
    (5, "spring"): (["draw winter"], {"cards": ["winter"]}),
    (5, "summer"): ([], {"cards": ["winter"]}),
    (5, "fall"): (["star siena"], {"stars": {"siena": 1}, "lira": 1}),
    (6, "spring"): ([], {"vp": 1}),
    (6, "summer"): ([], {"cards": ["winter"]}),
    (6, "fall"): ([], {"grapes": {"red": (3,), "white": ()}}),
    (7, "spring"): ([], {"temporary": True}),
    (7, "summer"): (["draw structure"], {"cards": ["structure"]}),
}


@pytest.mark.parametrize("season", ["spring", "summer", "fall"])
@pytest.mark.parametrize("row", range(1, 8))
def test_a_pass_gives_the_row_s_next_cell_at_once(row, season):
    moves, gift = CELLS.get((row, season), ([], {}))
    table = two(season, wake=row, cards=True, grapes={"red": [2]}).do("pass", *moves)
    has(table, **NOTHING | gift)
    assert (table.view.season, table.seat, table.kind) == (season, 1, "place")
    assert table.view.grape == (0 if (row, season) == (7, "fall") else None)


def test_the_cells_with_a_choice_and_the_first_side_s():
    assert two(wake=5).do("pass").legal == ["draw summer", "draw winter"]
    has(two("fall", wake=5).do("pass", "done"), stars={})
    assert two("summer", wake=7).do("pass").legal == ["draw vine", "draw summer", "draw order", "draw winter"]
    has(two("fall", wake=4).do("pass"), cards=[])


def test_turns_go_by_row_and_nobody_places_in_a_season_until_all_are_in_it():
    table = tuscany(wake=4, others=[{"wake": 6}, {"wake": 2}], position={"turn": 2})
    turns = [(table.seat, table.view.season)]
    for move in ("place cart", "pass", "place cart", "pass", "place cart", "pass"):
        turns.append((table.do(move).seat, table.view.season))
    assert turns == [*((seat, "spring") for seat in (2, 0, 1, 2, 1, 1)), (2, "summer")]


def test_workers_must_last_all_four_seasons():
    table = alone().do("place tour 1", "place cart", "pass", "pass", "pass", "pass", "pass")
    assert table.view.season == "winter"
    has(table, workers=0, grande=True)


def test_a_player_with_no_workers_passes_when_their_turn_comes_and_no_sooner():
    table = two(wake=6, workers=0, other={"wake": 1}).do("grande cart")
    has(table, passed=False, vp=0, season="spring")
    has(table.do("place cart"), passed=True, vp=1, season="summer")


def test_the_cottage_draws_after_the_row_s_cell_and_nobody_else_draws_in_autumn():
    table = two("summer", wake=3, structures=["cottage"]).do("pass")
    assert (table.decks_in_hand(), table.kind) == (["summer"], "draw")
    has(table.do("draw winter", "pass"), 1, cards=[], season="fall")


def test_a_player_s_own_year_end_comes_in_order():
    estate = {"grapes": {"red": [1]}, "wines": {"red": [1]}, "hand": ["pinot"] * 4 + ["syrah"] * 4}
    table = two("winter", lira=3, residual=2, built=["clock-tower"], other={"lira": 3}, **estate)
    table.do("place train 1", "place cart", "choose cart 1", "pass")
    has(table, workers=3, trainees=0, grapes={"red": (2,), "white": ()}, red=(2,), lira=0, vp=0)
    has(table.do("discard pinot"), hand_size=7, lira=2, vp=1, next_wake=None)
    has(table.do("wake 5"), next_wake=5, year_ended=True)
    has(table, 1, year_ended=False, workers=1)
    has(table.do("place train 1"), 1, lira=1, trainees=1)


def test_the_first_to_pass_picks_first_from_the_rows_not_yet_chosen():
    table = two("winter", wake=3, other={"wake": 4}).do("place cart", "pass")
    assert (table.seat, table.legal) == (1, [f"wake {row}" for row in range(2, 8)])
    assert table.do("wake 3", "pass").legal == [f"wake {row}" for row in (2, 4, 5, 6, 7)]
    assert (table.do("wake 4").view.order, table.view.year, table.view.season) == ((1, 0), 2, "spring")


def test_the_grape_s_holder_must_take_row_1_and_the_grape_and_the_temporary_worker_go_back():
    table = two(wake=7, other={"wake": 2}).do("pass", "pass", "pass", "pass", "draw vine", "pass", "pass")
    assert (table.view.grape, table.view.temporary_worker) == (0, 0)
    assert table.do("pass").why_not("wake 1")
    has(table.do("wake 2", "pass"), wake=1, workers=2, temporary=False)
    assert (table.view.year, table.view.grape, table.view.temporary_worker) == (2, None, None)
    assert table.do(*["pass"] * 7).why_not("wake 1")


def test_the_game_goes_on_below_25_and_has_no_cap():
    assert two("winter", vp=24).do("pass", "wake 2", "pass", "wake 3").view.year == 2
    table = two("winter", vp=25, wines={"red": [1]}).do("place sell-wine 1", "sell wine r1", "pass", "pass")
    assert table.match.result.scores == (26, 0)


def test_the_map_cannot_end_the_game_but_can_win_it():
    assert two("winter", vp=24, stars={"siena": 1}).do("pass", "wake 2", "pass", "wake 3").view.year == 2
    result = two("winter", vp=25, other={"vp": 24, "stars": {"siena": 1}}).do("pass", "pass").match.result
    assert (result.scores, result.winners) == ((25, 26), (1,))


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        ({"wines": {"red": [2]}}, {"lira": 1}),
        ({"grapes": {"red": [8]}}, {"wines": {"red": [1]}}),
        ({"grapes": {"red": [1]}}, {"grapes": {"red": [2]}}),
    ],
)
def test_a_tie_goes_to_lira_then_wine_then_grapes(mine, theirs):
    assert two("winter", vp=25, other={"vp": 25, **theirs}, **mine).do(
        "pass", "pass"
    ).match.result.winners == (1,)


def test_the_hand_limit_and_the_row_are_skipped_at_25_and_caught_up_if_the_leader_drops_back():
    leader = {"vp": 25, "hand": ["schoolmaster"]}
    table = two("winter", hand=["pinot"] * 4 + ["syrah"] * 4, other=leader).do("pass")
    assert (table.seat, table.me.hand_size, table.me.next_wake) == (1, 8, None)
    table.do("place winter-visitor 1", "play schoolmaster", "choose schoolmaster 1", "pass")
    has(table.do("discard pinot", "wake 2", "wake 3"), hand_size=7, wake=2)
