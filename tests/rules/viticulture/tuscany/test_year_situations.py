"""The board and the year: situations that other implementations had to mend, one test each."""

import pytest

from game.core.errors import RuleError
from tests.rules.viticulture.table import tuscany, whole_deck
from tests.rules.viticulture.tuscany.tables import HOTELIER, alone, from_the_box, has, on_top, two, visit


def test_the_second_trade_or_star_may_be_declined():
    table = tuscany("summer", lira=3).do("place trade 2", "trade give lira", "trade take vp", "done")
    assert (table.me.lira, table.me.vp, table.seat) == (0, 1, 1)
    table = tuscany().do("place influence 2", "star pisa", "done")
    assert (table.me.stars, table.seat) == ({"pisa": 1}, 1)


def test_with_all_stars_out_the_bonus_space_gives_two_moves():
    table = tuscany(stars={"siena": 6}).do("place influence 2", *["lift siena", "star pisa"] * 2)
    assert (table.me.stars, table.seat) == ({"pisa": 2, "siena": 4}, 1)


def test_an_illegal_trade_is_refused_whole():
    table = tuscany("summer", lira=3, grapes={"red": [1]}).do("place trade 1", "trade give lira")
    with pytest.raises(RuleError, match="slot is full"):
        table.do("trade take r1")
    has(table, lira=3, grapes={"red": (1,), "white": ()})


def test_the_cottage_draws_on_passing_into_autumn():
    table = two("summer", structures=["cottage"]).do("pass")
    assert (table.legal, table.view.season) == (["draw summer", "draw winter"], "summer")
    has(table.do("draw winter", "pass"), cards=["winter"])
    assert (table.view.season, table.kind) == ("fall", "place")


@pytest.mark.parametrize("season", ["spring", "fall"])
def test_the_yoke_works_in_spring_and_autumn(season):
    has(alone(season, structures=["yoke"], fields=[["pinot"]]).do("place yoke", "harvest 1"), harvested=(1,))


def test_the_temporary_worker_is_nobody_s_until_row_7_enters_summer():
    table = two("winter", wake=7, other={"wake": 2})
    assert table.view.temporary_worker == 0
    table.do("pass", "pass", "wake 7")
    assert (table.view.year, table.view.temporary_worker, table.player(1).workers) == (2, None, 2)
    assert table.do("pass").view.temporary_worker is None
    assert (table.do("pass").view.temporary_worker, table.player(1).workers) == (1, 3)


def test_25_points_before_winter_end_the_game_only_when_all_have_left_winter():
    table = two("fall", vp=25).do("pass", "pass", "pass")
    assert (table.me.year_ended, table.match.result, table.seat) == (True, None, 1)
    assert table.do("place cart", "pass").match.result.scores == (25, 0)


def test_a_worker_from_the_guild_master_is_ready_next_year_though_the_year_had_ended():
    table = two("winter", lira=1, other={"hand": ["guild-master"]}).do("pass", "wake 2")
    table.do("place winter-visitor 1", "play guild-master", "decline guild-master", "accept guild-master")
    has(table.do("pass", "wake 3"), workers=3, trainees=0, staff=4, lira=0)
    assert table.view.year == 2


def test_a_draw_is_skipped_when_six_players_hold_every_vine():
    vines = whole_deck("vine", "essential")
    table = tuscany(players=6, wake=3, others=[{"hand": vines[seat::5]} for seat in range(5)])
    assert table.why_not("place draw-vine 1") == "There is no card left to draw."
    has(table.do("pass"), cards=[], season="summer")
    assert table.kind == "place"


def test_a_choice_is_offered_whatever_a_hidden_hand_holds():
    def shown(order, visitor):
        desk = on_top(alone(built=["express-desk"], wines={"red": [2], "white": [2]}), order)
        haggling = tuscany("summer", special=["haggler"], hand=["hotelier", visitor])
        desk.do("place influence 1", "star arezzo")
        haggling.do("haggler summer-visitor 2", *HOTELIER)
        seen = [desk.decision.public(), haggling.decision.public(), haggling.do("done").decision.public()]
        return seen, desk.legal, haggling.legal

    able, unable = shown("r2-w2", "day-picker"), shown("r5", "engineer")
    assert able[1:] == (["fill r2-w2", "done"], ["accept haggler", "decline haggler"])
    assert unable[1:] == (["done"], ["decline haggler"])
    assert able[0] == unable[0]


def test_an_optional_step_with_nothing_legal_is_skipped():
    assert visit("hotelier", built=["welcome-bar"]).do("choose hotelier 1").kind == "place"
    assert alone("fall", fields=[["pinot"]]).do("place harvest 1", "harvest 1").kind == "place"
    table = visit("night-crew", built=["field-vat"], fields=[["syrah"]]).do("choose night-crew 3")
    assert table.do("choose night-crew 1", "harvest 1").legal == ["make red r2"]  # The crew's, not the vat's.


def test_cards_are_left_out_only_in_solo():
    left_out = {"ferryman", "card-sharp", "toastmaster", "duchess", "magistrate"}
    left_out |= {"licence-office", "souvenir-stand"}
    solo, pair = (from_the_box(count, board="tuscany", structure_cards=True).box.cards for count in (1, 2))
    assert pair.keys() - solo.keys() == left_out
