"""Special workers: situations that other implementations had to mend, one test each."""

import pytest

from tests.rules.viticulture.table import tuscany, whole_deck
from tests.rules.viticulture.tuscany.tables import HOTELIER, alone, has, having, roomy, two, visit

KEEPER = {"special": ["toll-keeper"]}


def test_special_workers_come_home_special():
    table = two("winter", special=["gleaner", "haggler"]).do(
        "gleaner cart", "pass", "wake 2", "pass", "wake 3"
    )
    has(table, special=("gleaner", "haggler"), workers=2, grande=True, staff=5)


def test_training_counts_the_price_the_surcharge_each_toll_and_the_licence():
    def table(lira):
        keepers = [{**KEEPER, "lira": 4, "built": ["licence-office"]}, {**KEEPER, "lira": 6}, {}, {}]
        table = tuscany(
            "winter", players=5, others=keepers, specials=["gleaner"], lira=lira, position={"turn": 1}
        )
        return table.do(
            "toll-keeper train 1", "train worker", "toll-keeper train 2", "pass", "wake 2", "pass", "wake 3"
        )

    assert table(6).why_not("place train 3")
    has(table(7).do("place train 3"), lira=0, staff=4, special_staff=())
    has(table(8).do("place train 3", "train gleaner"), lira=0, special_staff=("gleaner",))


def test_a_double_shifter_needs_and_pays_the_costs_afresh():
    moves = ("double-shifter build 1", "build yoke")
    assert having("double-shifter", lira=3).do(*moves).kind == "place"
    table = having("double-shifter", lira=4).do(*moves, "accept double-shifter", "build trellis")
    has(table, lira=0, structures=("yoke", "trellis"))


def test_a_double_shifter_does_not_repeat_on_a_card_or_beside_a_full_action():
    table = having("double-shifter", built=["juice-stall"], grapes={"red": [1, 2]})
    assert (table.do("double-shifter juice-stall", "spend grape r1").kind, table.me.vp) == ("place", 1)
    table = two(other={"special": ["double-shifter"], "lira": 1}, **KEEPER)
    assert (table.do("toll-keeper tour 1", "double-shifter tour").kind, table.player(1).lira) == ("place", 2)


def test_a_double_shifter_s_two_harvests_fill_the_field_vat_twice():
    table = roomy("fall", special=["double-shifter"], built=["field-vat"], fields=[["sangiovese"], ["syrah"]])
    table.do("double-shifter harvest 3", "harvest 1", "make red r1", "accept double-shifter", "harvest 2")
    has(table.do("make red r2"), red=(1, 2))


def test_a_queue_jumper_with_no_lira_ousts_the_only_toll_keeper_for_nothing():
    table = two(other={"special": ["queue-jumper"]}, **KEEPER).do("toll-keeper tour 1", "queue-jumper tour 1")
    assert (table.me.special, table.me.lira, table.player(1).lira) == (("toll-keeper",), 2, 2)


def test_a_booked_worker_who_is_ousted_or_recalled_does_not_act():
    table = two("summer", special=["early-bird"], wake=2, other={"special": ["queue-jumper"], "wake": 1})
    table.do("early-bird draw-order 1", "pass", "pass", "queue-jumper draw-order 1")
    has(table, cards=[], special=("early-bird",))
    assert (table.view.booked, table.seat, table.kind) == ((), 0, "place")
    table = visit("almanac-writer", ["shift-boss"], table=roomy, lira=2).do("place draw-order 1")
    table.do("grande summer-visitor 3", "play shift-boss", "recall worker draw-order 1", "done", "pass")
    assert (table.view.season, table.me.hand, table.me.workers) == ("fall", (), 1)


def test_a_guest_poacher_s_owner_names_the_kind_and_the_card_is_random():
    def taken(seed):
        poacher = {"special": ["guest-poacher"], "lira": 1}
        table = tuscany(hand=["tinker", "tutor", "cooper"], others=[poacher], seed=seed)
        table.do("place tour 1", "guest-poacher tour 2")
        assert table.legal == ["poach 0 summer", "poach 0 winter", "done"]
        return table.do("poach 0 winter").player(1).hand

    assert {taken(seed) for seed in range(8)} == {("tutor",), ("cooper",)}


@pytest.mark.parametrize(("lira", "kind"), [(1, "place"), (2, "poach")])
def test_a_guest_poacher_is_offered_only_if_the_toll_can_be_paid_too(lira, kind):
    table = tuscany(hand=["tinker"], others=[{"special": ["guest-poacher"], "lira": lira}], **KEEPER)
    assert table.do("toll-keeper tour 1", "guest-poacher tour 2").kind == kind


def test_a_guest_poacher_takes_from_opponents_at_the_cart_and_never_from_its_owner():
    table = having("guest-poacher", hand=["tutor"], others=[{"hand": ["tinker"]}, {"hand": ["cooper"]}])
    table.do("place cart", "place cart", "place tour 1", "guest-poacher cart")
    assert table.legal == ["poach 1 summer", "done"]


def test_a_relief_hand_cannot_take_back_the_grande():
    table = alone(special=["relief-hand"]).do("grande tour 1", "place draw-vine 1", "relief-hand cart")
    assert table.legal == ["recall worker draw-vine 1", "done"]


def test_a_toll_keeper_that_joined_a_full_action_collects_nothing():
    table = two(other={**KEEPER, "lira": 1}, **KEEPER).do(
        "toll-keeper tour 1", "toll-keeper tour", "grande tour"
    )
    assert (table.me.lira, table.player(1).lira) == (5, 2)


def test_the_toll_comes_before_the_lira_of_the_space():
    table = tuscany(**KEEPER).do("toll-keeper tour 1")
    assert table.why_not("place tour 2") == "The toll here is 1 lira, and you have 0."


def test_the_steward_pays_no_toll():
    table = two("fall", other={"hand": ["steward"]}, **KEEPER).do("toll-keeper draw-order 1", "pass", "pass")
    table.do("place cart", "place winter-visitor 1", "play steward", "act draw-order")
    has(table, 1, lira=1, cards=["order"])
    has(table, lira=1)


def test_an_early_bird_pays_no_toll_on_booking_or_on_acting():
    bird = {"special": ["early-bird"], "lira": 1}
    table = tuscany("summer", others=[bird], **KEEPER).do("place cart", "early-bird draw-order 2")
    table.do("pass", "pass", "pass", "toll-keeper draw-order 1")
    has(table, 1, lira=1, cards=["order"])
    table = tuscany("summer", others=[bird], hand=["almanac-writer"], **KEEPER)
    table.do(
        "place summer-visitor 1", "play almanac-writer", "toll-keeper draw-order 1", "early-bird draw-order 2"
    )
    has(table, 1, lira=1)


def test_a_haggler_buys_a_second_star_and_never_a_second_sale():
    table = having("haggler", "winter", lira=1, wines={"red": [1, 2]}).do(
        "haggler sell-wine 2", "sell wine r1"
    )
    has(table.do("star arezzo", "accept haggler", "star arezzo"), stars={"arezzo": 2}, red=(2,), vp=1, lira=0)
    assert table.kind == "place"


def test_a_haggler_plays_exactly_one_more_visitor():
    def after_two():
        table = having("haggler", "summer", hand=["day-picker", "cellar-hand", "hotelier", "tinker"])
        table.do("haggler summer-visitor 2", "play day-picker", "choose day-picker 1")
        return table.do("play cellar-hand", "choose cellar-hand 1")

    table = after_two().do("accept haggler", *HOTELIER)
    assert (table.kind, table.me.hand, table.me.lira) == ("place", ("tinker",), 10)
    has(after_two().do("decline haggler"), lira=7, hand=("hotelier", "tinker"))


def test_a_haggler_is_asked_last_so_that_new_lira_can_pay():
    table = having("haggler").do("haggler influence 2", "star arezzo", "star siena", "accept haggler")
    has(table.do("star arezzo"), lira=0, stars={"arezzo": 2, "siena": 1})


@pytest.mark.parametrize(("fields", "kind"), [(2, "place"), (3, "offer")])
def test_a_haggler_is_offered_no_harvest_without_a_third_field(fields, kind):
    table = having("haggler", "fall", lira=1, fields=[["pinot"]] * fields)
    assert table.do("haggler harvest 1", "harvest 1", "harvest 2").kind == kind


@pytest.mark.parametrize(
    ("season", "moves", "decks", "drawn"),
    [
        ("summer", ["play courier"], ["vine", "order", "winter"], 3),
        (
            "summer",
            ["play tinker", "discard pinot", "discard syrah"],
            ["vine", "summer", "order", "winter"],
            4,
        ),
        ("winter", ["play wine-rep", "choose wine-rep 3"], ["order"], 2),
    ],
)
def test_a_card_sorter_has_one_extra_card_from_a_deck_of_its_owner_s_choice(season, moves, decks, drawn):
    hand = [move.split()[1] for move in moves if not move.startswith("choose")]
    table = alone(season, special=["card-sorter"], hand=hand, lira=2, other={"hand": ["merlot"]})
    assert table.do(f"card-sorter {season}-visitor 1", *moves).legal == [
        *(f"draw {each}" for each in decks),
        "done",
    ]
    table.do("draw order").do(table.legal[0])
    assert (table.me.hand_size, len(table.view.discards["order"])) == (drawn, 1)
    while table.kind != "place":
        assert table.do(table.legal[0]).kind != "sort"


def test_a_card_sorter_sorts_no_opponent_s_draw_and_no_wake_up_cell():
    table = two("summer", special=["card-sorter"], hand=["courier"])
    table.do("card-sorter summer-visitor 1", "play courier", "done", "accept courier")
    assert (table.decks_in_hand(1), table.kind) == (["summer"], "place")
    table = alone("summer", special=["card-sorter"], hand=["night-owl"])
    table.do("card-sorter summer-visitor 1", "play night-owl", "wake 3")
    assert (table.decks_in_hand(), table.kind) == (["summer", "vine"], "place")


def test_a_card_sorter_sorts_a_bonus_that_draws_a_structure():
    table = having("card-sorter", "summer", cards=True).do(
        "card-sorter field 2", "sell field 1", "draw structure"
    )
    assert len(table.legal) == 2
    has(table.do(table.legal[0]), cards=["structure"])


def test_a_card_sorter_neither_draws_nor_drops_when_the_deck_is_empty():
    table = having("card-sorter", others=[{"hand": whole_deck("vine", "essential")[1:]}])
    assert (table.do("card-sorter draw-vine 2").decks_in_hand(), table.kind) == (["vine"], "place")


def test_the_card_that_a_card_sorter_drops_goes_to_its_discard_pile():
    table = having("card-sorter", "fall", hand=["r5"]).do("card-sorter draw-order 2", "draw order")
    _, first, second = table.me.hand
    assert table.legal == [f"discard {first}", f"discard {second}"]
    assert (table.do(table.legal[0]).view.discards["order"], table.me.hand) == ((first,), ("r5", second))


def test_a_straggler_on_a_private_space_draws_nothing():
    table = alone(special=["straggler"], structures=["yoke"], fields=[["pinot"]])
    assert (table.do("straggler yoke", "harvest 1").kind, table.me.hand) == ("place", ())


def test_an_early_bird_s_action_is_the_whole_turn():
    table = two(special=["early-bird"]).do("early-bird field 1", "pass", "pass", "sell field 1")
    assert (table.view.season, table.kind, table.seat, table.me.lira, table.me.vp) == (
        "summer",
        "place",
        1,
        5,
        1,
    )


def test_an_early_bird_that_cannot_act_gets_no_bonus_and_spends_the_turn():
    table = two(special=["early-bird"]).do("early-bird summer-visitor 1", "pass", "pass")
    assert (table.view.season, table.kind, table.seat, table.me.lira) == ("summer", "place", 1, 0)


def test_booking_an_early_bird_names_and_shows_nothing():
    table = two(special=["early-bird"], hand=["sangiovese"]).do("early-bird plant 1")
    assert (table.kind, table.seat, table.view.stage, table.me.hand) == ("place", 1, (), ("sangiovese",))
    assert "sangiovese" not in repr([table.view, table.events]).lower()
    assert table.do("pass", "pass").legal == ["plant sangiovese"]


def test_a_booking_lapses_if_its_owner_is_carried_past_the_season():
    hand = ["almanac-writer", "steward", "night-owl"]
    table = alone("summer", special=["early-bird"], hand=hand, lira=3).do("early-bird train 1")
    table.do(
        "place summer-visitor 1", "play almanac-writer", "place winter-visitor 1", "pass", "pass", "pass"
    )
    table.do("play steward", "act summer-visitor", "play night-owl", "wake 3", "wake 2")
    assert (table.view.booked, table.seat) == ((), 1)
    has(table.do("pass", "wake 3", *["pass"] * 6), staff=4, special=("early-bird",), workers=2)
    assert (table.view.year, table.view.season, table.kind) == (2, "winter", "place")


def test_an_ability_on_placing_fires_when_the_almanac_writer_books_the_worker():
    table = visit("almanac-writer", special=["relief-hand"]).do("relief-hand draw-order 1")
    assert (table.view.season, table.legal) == ("summer", ["recall worker summer-visitor 1", "done"])
    assert table.do("done", "pass").decks_in_hand() == ["order", "order"] and table.kind == "place"


def test_the_almanac_writer_s_worker_acts_before_any_turn_and_any_early_bird():
    writer = {"hand": ["almanac-writer"], "fields": [["pinot"]]}
    table = two("summer", special=["early-bird"], grapes={"red": [1]}, other=writer).do(
        "early-bird make-wine 1"
    )
    table.do("place summer-visitor 1", "play almanac-writer", "place harvest 1", "pass", "pass")
    assert (table.seat, table.kind) == (1, "harvest")
    assert (table.do("harvest 1").seat, table.kind) == (0, "make")
