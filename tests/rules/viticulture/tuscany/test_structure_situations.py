"""Structure cards: situations that other implementations had to mend, one test each."""

import pytest

from tests.rules.viticulture.table import LARGE, essential, tuscany
from tests.rules.viticulture.tuscany.tables import alone, has, on_top, roomy, two, visit

CHEAPEST = ["trellis", "yoke", "irrigation"]


def test_a_card_can_be_built_when_nothing_else_is_affordable():
    table = alone(cards=True, structures=CHEAPEST, lira=3, hand=["lookout"])
    assert table.do("place build 1").legal == ["build lookout"]
    table = visit("barn-raiser", ["lookout"], cards=True, structures=CHEAPEST, lira=1)
    assert table.do("accept barn-raiser").legal == ["build lookout"]


def test_with_a_full_mat_a_card_goes_on_a_field_which_then_cannot_be_planted_or_sold():
    table = alone(lira=2, hand=["tractor", "sangiovese"], built=["lookout", "post-box"], fields=[["pinot"]])
    assert table.do("place build 1", "build tractor").legal == ["site field 2", "site field 3"]
    assert table.do("site field 2", "pass", "place plant 1", "plant sangiovese").legal == [
        "field 1",
        "field 3",
    ]
    assert table.do("field 1", "pass", "grande field 1").legal == ["sell field 3"]


def test_a_visitor_counts_each_built_card_once():
    has(visit("roofer", built=["field-vat"], structures=["cottage"]).do("choose roofer 2"), vp=2)
    for structures, vp in ((["trellis", "cottage"], 0), (["trellis", "cottage", "windmill"], 2)):
        table = visit("town-planner", lira=2, built=["lookout", "post-box"], structures=structures)
        has(table.do("build yoke"), vp=vp)


def test_the_shift_boss_takes_back_any_worker_but_the_one_that_played_it():
    estate = {"lira": 2, "structures": ["yoke"], "fields": [["pinot"]], "workers": 4}
    table = roomy("summer", built=["juice-stall"], hand=["shift-boss", "cellar-hand"], **estate)
    table.do("place yoke", "harvest 1", "place juice-stall", "spend grape r1")
    table.do("place summer-visitor 3", "play cellar-hand", "choose cellar-hand 1")
    assert table.do("place summer-visitor 1", "play shift-boss").legal == [
        "recall worker yoke",
        "recall worker juice-stall",
        "recall worker summer-visitor 3",
    ]
    old = essential(hand=["shift-boss", "cellar-hand"], others=[{"passed": True}] * 2, **estate)
    old.do("place cart", "place summer-visitor 1", "play cellar-hand", "choose cellar-hand 1")
    assert old.do("place summer-visitor 2", "play shift-boss").legal == ["recall worker cart"]


def test_the_bunkhouse_trains_one_worker_and_charges_nothing():
    table = alone(built=["bunkhouse"], lira=4).do("place bunkhouse no-bonus")
    has(table, lira=4, staff=4, workers=2, trainees=0)


def test_the_blending_room_never_makes_two_of_a_kind():
    table = alone(built=["blending-room"], structures=LARGE, grapes={"red": [2, 3, 4], "white": [2, 3]})
    assert table.do("place blending-room", "make blush r2 w2").legal == ["make sparkling r3 r4 w3", "done"]


def test_the_drawing_office_pays_nothing_for_a_tour():
    has(
        alone("fall", built=["drawing-office"]).do("place build-or-tour 1", "choose build-or-tour 2"),
        vp=0,
        lira=3,
    )


def test_the_souvenir_stand_pays_nothing_for_its_owner_s_tour():
    has(alone(built=["souvenir-stand"]).do("place tour 1"), lira=2)


def test_the_picnic_lawn_is_not_offered_with_one_grape():
    assert (
        visit("hotelier", built=["picnic-lawn"], grapes={"red": [1]}).do("choose hotelier 1").kind == "place"
    )


def test_the_pressure_tank_is_a_choice_for_each_wine_wherever_it_is_made():
    estate = {"structures": LARGE, "grapes": {"red": [3, 4], "white": [4, 5]}}
    for table in (
        alone("fall", built=["pressure-tank"], **estate).do("place make-wine 1"),
        alone(built=["pressure-tank", "pressing-shed"], **estate).do("place pressing-shed"),
        visit("tutor", built=["pressure-tank"], **estate).do("choose tutor 1"),
    ):
        has(table.do("make sparkling r3 w4", "make blush r4 w5"), sparkling=(7,), blush=(9,))


def test_the_field_vat_fires_for_the_yoke_and_once_for_a_visitor_s_fields():
    estate = {"built": ["field-vat"], "structures": ["yoke"], "fields": [["pinot"]] * 3}
    has(alone(**estate).do("place yoke", "harvest 1", "make red r1"), red=(1,))
    table = visit("harvest-captain", **estate).do("harvest 1", "harvest 2", "harvest 3", "make red r1")
    assert (table.kind, table.me.grapes["white"]) == ("place", (1,))


def test_the_licence_office_is_owed_for_training_by_a_visitor():
    office = {"built": ["licence-office"]}
    assert visit("tutor", lira=2, grapes={"red": [1]}, other=office).why_not("choose tutor 2")
    table = visit("tutor", lira=3, other=office).do("choose tutor 2")
    assert (table.me.lira, table.me.staff, table.player(1).lira) == (0, 4, 1)


def test_the_express_desk_fills_only_the_order_just_drawn():
    table = alone(built=["express-desk"], hand=["r2-w2"], wines={"red": [3], "white": [3]})
    assert on_top(table, "r3-w3").do("place influence 1", "star arezzo").legal == ["fill r3-w3", "done"]
    has(table.do("fill r3-w3"), vp=3, hand=("r2-w2",))


def test_the_express_desk_may_not_use_the_wine_that_is_still_to_be_sold():
    table = on_top(tuscany("winter", built=["express-desk"], structures=LARGE, wines={"white": [5]}), "w5")
    assert table.do("place sell-wine 2 bonus-first", "star arezzo").legal == ["done"]
    has(table.do("done", "sell wine w5"), vp=1, hand=("w5",))


def test_an_optional_trigger_is_refused_if_it_would_spoil_what_must_follow():
    table = visit("all-rounder", built=["field-vat"], fields=[["syrah"]]).do(
        "choose all-rounder 1", "harvest 1"
    )
    assert table.legal == ["done"]
    poacher = {"special": ["guest-poacher"], "lira": 1}
    table = tuscany(lira=2, hand=["tinker"], others=[poacher])
    assert table.do("place build 1", "build yoke", "guest-poacher build 2").kind == "build"


def test_the_coach_house_pays_once_for_a_move_that_is_taken_back_and_made_again():
    table = alone(built=["coach-house"], stars={"siena": 6}).do(
        "place influence 1", "lift siena", "star pisa"
    )
    table.match.undo()
    has(table, lira=0)
    has(table.do("star pisa"), lira=2)


def test_the_game_goes_on_when_the_clock_tower_takes_its_owner_to_25():
    table = two("winter", vp=24, built=["clock-tower"]).do("pass", "wake 2", "pass", "wake 3")
    assert (table.me.vp, table.view.year) == (25, 2)
    assert table.do(*["pass"] * 8).match.result.scores == (26, 0)


@pytest.mark.parametrize(("card", "deck"), [("post-box", "order"), ("cuttings-bed", "vine")])
def test_a_year_end_draw_comes_after_the_hand_limit(card, deck):
    visitors = ["tutor", "cooper", "carter", "riddler", "blender", "shipper", "steward", "almoner"]
    table = two("winter", built=[card], hand=visitors).do("pass")
    has(table, hand_size=8)
    assert (table.do("discard tutor").decks_in_hand(), table.kind) == ([deck, *["winter"] * 7], "wake")
