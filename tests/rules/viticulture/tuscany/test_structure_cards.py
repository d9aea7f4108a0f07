import pytest

from tests.rules.viticulture.table import LARGE, tuscany
from tests.rules.viticulture.tuscany.tables import alone, has, on_top, two, visit

ESTATE = {
    "lira": 10, "structures": LARGE, "hand": ["r2-w2", "tinker", "hotelier", "merlot"],
    "fields": [["pinot"], ["syrah"]],
    "grapes": {"red": [3], "white": [4]}, "wines": {"red": [2], "white": [2]},
}  # fmt: skip
UNTOUCHED = {"lira": 10, "vp": 0}
HAND = ["order", "summer", "summer", "vine"]
VISIT = "place summer-visitor 1 no-bonus, play hotelier, choose hotelier 1"
ACTION_CARDS = [
    ("old-barrel", 2, "age r2", {"red": (4,), "white": (2,), "cards": ["order", *HAND]}),
    ("ageing-vault", 2, "age r2, age w2", {"red": (3,), "white": (3,), "cards": ["order", *HAND]}),
    ("barter-stall", 2, "trade give lira, trade take vp, star pisa", {"lira": 9, "vp": 1}),
    ("sales-counter", 5, "fill r2-w2, star pisa", {"vp": 2, "lira": 12, "residual": 1}),
    ("pressing-shed", 4, "make red r3, make white w4, star pisa",
     {"red": (2, 3), "white": (2, 4), "lira": 12}),
    ("bunkhouse", 7, "", {"lira": 11, "workers": 2, "staff": 4}),
    ("wine-stand", 4, "spend wine r2", {"vp": 2, "red": ()}),
    ("dining-hall", 8, "spend wine r2, spend grape r3",
     {"vp": 3, "lira": 13, "red": (), "grapes": {"red": (), "white": (4,)}}),
    ("spare-rooms", 3, "discard tinker, discard hotelier", {"vp": 2, "cards": ["order", "vine"]}),
    ("juice-stall", 3, "spend grape r3", {"vp": 1, "lira": 13, "grapes": {"red": (), "white": (4,)}}),
    ("packing-room", 3, "fill r2-w2", {"vp": 4, "lira": 7}),
    ("blending-room", 3, "make blush r3 w4", {"vp": 1, "blush": (7,)}),
]  # fmt: skip
OTHER_CARDS = [
    ("greenhouse", 3, "summer", "place plant 1, plant merlot, field 3", {"hand_size": 3}),
    ("blush-garden", 3, "fall", "place make-wine 1, make blush r3 w4", {"lira": 12}),
    ("express-desk", 5, "fall", "place draw-order 1 no-bonus, done", {"hand_size": 5}),
    ("drawing-office", 5, "spring", "place build 1, build yoke", {"vp": 1, "lira": 8}),
    ("jumble-shed", 5, "summer", "pass, accept jumble-shed, discard tinker, discard merlot",
     {"vp": 1, "hand_size": 2}),
    ("licence-office", 4, "winter", "place cart, choose cart 1, place train 1", {"lira": 12}),
    ("lookout", 3, "fall", "place build-or-tour 1, choose build-or-tour 2, star pisa", {"lira": 15}),
    ("timber-yard", 3, "fall", "place build-or-tour 1, choose build-or-tour 1, build cottage", {"lira": 8}),
    ("trophy-room", 5, "winter", "place fill-order 1, fill r2-w2", {"vp": 3}),
    ("counting-house", 3, "winter", "place fill-order 1, fill r2-w2", {"lira": 12, "vp": 2}),
    ("tractor", 2, "fall", "place harvest 1, harvest all", {"harvested": (1, 2)}),
    ("field-vat", 4, "fall", "place harvest 1, harvest 1, harvest 2, make red r3", {"red": (2, 3)}),
    ("pressure-tank", 3, "fall", "place make-wine 1, make sparkling r3 w4", {"sparkling": (7,)}),
    ("ticket-booth", 4, "summer", VISIT, {"lira": 15}),
    ("welcome-bar", 5, "summer", f"{VISIT}, accept welcome-bar, spend wine r2",
     {"vp": 2, "lira": 14, "red": ()}),
    ("picnic-lawn", 5, "summer", f"{VISIT}, accept picnic-lawn, spend grape r3, spend grape w4",
     {"vp": 3, "lira": 14}),
    ("coach-house", 2, "spring", "place influence 1, lift siena, star pisa", {"lira": 12}),
    ("reserve-gallery", 3, "fall", "place make-wine 1, make blush r3 w4", {"vp": 1}),
    ("souvenir-stand", 4, "spring", "place draw-vine 1, place tour 1", {"lira": 11}),
    ("drying-loft", 2, "winter", "pass, wake 2", {"grapes": {"red": (5,), "white": (6,)}, "red": (3,)}),
    ("cool-store", 2, "winter", "pass, wake 2",
     {"grapes": {"red": (4,), "white": (5,)}, "red": (4,), "white": (4,)}),
    ("clock-tower", 9, "winter", "pass, wake 2", {"vp": 1}),
    ("post-box", 3, "winter", "pass, wake 2", {"cards": ["order", *HAND]}),
    ("cuttings-bed", 2, "winter", "pass, wake 2", {"cards": [*HAND, "vine"]}),
]  # fmt: skip
COSTS = {card: cost for card, cost, *_ in ACTION_CARDS + OTHER_CARDS}


def test_the_deck_has_one_of_each_of_the_36():
    assert len(COSTS) == 36 and sorted(two(cards=True).match.state.decks["structure"].cards) == sorted(COSTS)


@pytest.mark.parametrize("card", COSTS)
def test_a_card_is_built_from_the_hand_at_its_cost_for_a_point(card):
    table = two(cards=True, lira=10, hand=[card]).do("place build 1", f"build {card}", "site mat")
    has(table, lira=10 - COSTS[card], vp=1, built=(card,), hand=())


@pytest.mark.parametrize("season", ["spring", "summer", "fall", "winter"])
@pytest.mark.parametrize(("card", "_", "moves", "after"), ACTION_CARDS, ids=[use[0] for use in ACTION_CARDS])
def test_an_action_card_takes_one_of_its_owner_s_workers_a_year_in_any_season(card, _, moves, after, season):
    table = two(season, built=[card], **ESTATE).do(f"place {card}", *filter(None, moves.split(", ")))
    has(table, **UNTOUCHED | after)
    assert (table.seat, table.option(f"place {card}")) == (1, None)
    table.do("place cart", "choose cart 1")
    assert all("one worker a year" in table.why_not(f"{who} {card}") for who in ("place", "grande"))


@pytest.mark.parametrize(
    ("card", "_", "season", "moves", "after"), OTHER_CARDS, ids=[use[0] for use in OTHER_CARDS]
)
def test_any_other_card_does_what_it_says(card, _, season, moves, after):
    table = two(season, {"lira": 4}, built=[card], stars={"siena": 6 * (card == "coach-house")}, **ESTATE)
    has(table.do(*moves.split(", ")), **UNTOUCHED | after)
    assert table.kind == "place"


def test_an_action_card_s_bonus_is_optional_and_may_come_first_and_the_card_is_free_again_next_year():
    table = alone(built=["barter-stall"], lira=1).do("place barter-stall bonus-first", "star pisa")
    has(table.do("trade give lira", "trade take vp"), lira=0, vp=1)
    table = two("winter", built=["juice-stall"], grapes={"red": [1, 2]})
    has(table.do("place juice-stall no-bonus", "spend grape r1"), lira=0, vp=0)
    assert "place juice-stall" in table.do("pass", "wake 3", "pass", "wake 2").legal


def test_the_ageing_vault_ages_two_different_wines():
    table = alone(built=["ageing-vault"], wines={"red": [1], "white": [1]}).do("place ageing-vault", "age r1")
    assert table.legal == ["age w1", "done"]


def test_the_blending_room_makes_only_blush_and_sparkling():
    table = alone(built=["blending-room"], structures=LARGE, grapes={"red": [2, 3, 4], "white": [2, 3]})
    assert {move.split()[1] for move in table.do("place blending-room").legal} == {"blush", "sparkling"}
    has(table.do("make sparkling r3 r4 w3", "make blush r2 w2"), sparkling=(9,), blush=(4,), vp=1)


@pytest.mark.parametrize(
    ("card", "gain"), [("blush-garden", {"lira": 4, "vp": 0}), ("reserve-gallery", {"lira": 0, "vp": 2})]
)
def test_wine_pays_by_its_kind_or_by_its_value(card, gain):
    table = alone("fall", built=[card], structures=LARGE, grapes={"red": [1, 2, 3, 7], "white": [3, 4]})
    has(table.do("place make-wine 1", "make blush r3 w3", "make sparkling r1 r2 w4", "make red r7"), **gain)


def test_the_pressure_tank_still_needs_the_large_cellar_and_a_sum_of_7():
    for cellars, white in ((LARGE, 3), (LARGE[:1], 4)):
        table = alone(
            "fall", built=["pressure-tank"], structures=cellars, grapes={"red": [3], "white": [white]}
        )
        assert not any("sparkling" in move for move in table.do("place make-wine 1").legal)


def test_the_drawing_office_and_the_timber_yard_count_cards_and_cellars():
    estate = {"built": ["drawing-office", "timber-yard"], "lira": 9}
    has(
        alone(hand=["bunkhouse"], **estate).do("place build 1", "build bunkhouse", "site field 1"),
        vp=2,
        lira=3,
    )
    has(visit("cellar-master", **estate).do("choose cellar-master 1"), vp=1, lira=8, cellar_limit=6)


def test_the_tractor_harvests_each_field_only_once_a_year_and_for_the_yoke_too():
    table = alone(
        built=["tractor"], structures=["yoke"], fields=[["merlot"], ["syrah"], ["malvasia"]], harvested=[1]
    )
    has(table.do("place yoke", "harvest all"), grapes={"red": (2,), "white": (1,)})


def test_the_jumble_shed_is_offered_once_and_only_on_leaving_summer():
    table = alone(built=["jumble-shed"], hand=["pinot"] * 4).do("pass")
    assert table.kind == "place"
    table.do("pass", "accept jumble-shed", "discard pinot", "discard pinot", "pass", "pass", "pass", "pass")
    assert (table.kind, table.me.vp, table.me.hand_size) == ("wake", 1, 2)


def test_the_express_desk_works_on_any_draw_of_an_order():
    table = two(wake=4, built=["express-desk"], wines={"red": [2], "white": [2]})
    has(on_top(table, "r2-w2").do("pass", "fill r2-w2"), vp=2, residual=1, hand=())


def test_a_visitor_s_own_effect_comes_first_then_the_booth_the_bar_and_the_lawn():
    estate = {"built": ["picnic-lawn", "welcome-bar", "ticket-booth"], "grapes": {"red": [1, 2, 3]}}
    table = visit("cellar-hand", **estate).do("choose cellar-hand 2", "make red r1")
    has(table, lira=0)
    has(table.do("done"), lira=1)
    has(table.do("accept welcome-bar", "spend wine r1", "decline picnic-lawn"), vp=2)


def test_cards_in_the_hand_are_ordinary_cards():
    hand = ["tractor", "lookout", *["pinot"] * 6]
    assert two("winter", cards=True, hand=hand).do("pass", "discard tractor").view.discards["structure"] == (
        "tractor",
    )
    table = two("summer", cards=True, hand=hand).do("place trade 1", "trade give cards", "trade take vp")
    has(table.do("discard tractor", "discard lookout"), vp=1)
    table = visit("duchess", cards=True, other={"hand": hand}).do(
        "forfeit cards", "give tractor", "give lookout"
    )
    has(table, hand=("tractor", "lookout"))


def test_a_card_needs_a_plot_or_an_empty_field_that_is_not_sold():
    estate = {"lira": 2, "hand": ["tractor"], "fields": [["pinot"]], "sold": [2, 3]}
    has(two(built=["lookout"], **estate).do("place build 1", "build tractor"), built=("lookout", "tractor"))
    assert two(built=["lookout", "post-box"], **estate).do("place build 1").why_not("build tractor")


@pytest.mark.parametrize("season", ["spring", "summer", "fall", "winter"])
def test_a_card_that_is_pulled_down_frees_its_place_and_keeps_its_point(season):
    table = alone(season, vp=3, built=["lookout", "post-box", "tractor"])
    has(table, capacities=(0, 6, 7))
    has(table.do("place mat", "demolish tractor"), vp=3, capacities=(5, 6, 7), built=("lookout", "post-box"))
    assert table.view.discards["structure"] == ("tractor",)


def test_a_card_with_a_worker_on_it_cannot_be_pulled_down():
    table = alone(built=["bunkhouse", "lookout"]).do("place bunkhouse", "place mat")
    assert table.legal == ["demolish lookout"]


def test_the_mat_takes_one_worker_a_year_and_so_does_a_card_whose_worker_was_taken_back():
    assert alone(built=["lookout", "tractor"]).do("place mat", "demolish tractor").why_not("place mat")
    table = alone("summer", built=["bunkhouse"], lira=1, hand=["shift-boss"]).do("place bunkhouse")
    table.do("place summer-visitor 1", "play shift-boss", "recall worker bunkhouse")
    assert table.why_not("place bunkhouse")


def test_on_the_old_board_nothing_draws_a_card_and_stars_do_nothing():
    table = alone(
        "summer", board="base", built=["lookout", "barter-stall"], hand=["tinker", "pinot", "syrah"]
    )
    assert table.do("place tour 1").kind == "place"
    assert "draw structure" not in table.do("place barter-stall", "trade give vp", "trade take cards").legal
    assert (table.do("draw vine", "draw vine").kind, table.me.stars) == ("place", {})
    table.do("grande summer-visitor 1", "play tinker", "discard pinot", "discard syrah")
    assert "structure" not in table.decks_in_hand()


def test_residual_cards_act_at_the_old_board_s_year_end_and_the_clock_tower_cannot_end_it():
    table = tuscany("winter", "base", vp=19, built=["clock-tower", "post-box"]).finish_year()
    assert (table.me.vp, table.decks_in_hand(), table.view.year) == (20, ["order"], 2)
