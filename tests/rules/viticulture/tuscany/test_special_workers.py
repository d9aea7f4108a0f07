import pytest

from tests.rules.viticulture.table import LARGE, tuscany
from tests.rules.viticulture.tuscany.tables import alone, has, having, roomy, two, visit

YOKE = {"structures": ["yoke"], "fields": [["pinot"], ["syrah"]]}
KEEPER = {"special": ["toll-keeper"]}
PAIR = ["gleaner", "haggler"]


@pytest.mark.parametrize("board", ["base", "tuscany"])
def test_one_costs_a_lira_more_and_works_from_next_year(board):
    table = tuscany("winter", board, lira=5, specials=PAIR).do(f"place train {1 + (board == 'tuscany')}")
    assert table.legal == ["train worker", "train gleaner", "train haggler"]
    has(table.do("train gleaner"), lira=0, special=(), special_trainees=("gleaner",), staff=4)
    while table.view.year == 1:
        table.do(table.legal[-1])
    has(table, special=("gleaner",), workers=2)


def test_the_lira_is_due_even_if_the_training_is_free_or_paid_in_points():
    has(visit("schoolmaster", specials=PAIR).do("choose schoolmaster 1"), special_staff=(), staff=4)
    table = visit("schoolmaster", specials=PAIR, lira=1).do("choose schoolmaster 1", "train haggler")
    has(table, lira=0, vp=-1, special_staff=("haggler",))
    table = alone(specials=PAIR, built=["bunkhouse"], lira=1).do("place bunkhouse no-bonus", "train haggler")
    has(table, lira=0, special=("haggler",))


def test_everyone_may_have_one_of_each_kind_within_a_staff_of_six():
    table = having("gleaner", "winter", specials=PAIR, lira=5, others=[{"lira": 5}]).do("place train 1")
    assert table.legal == ["train worker", "train haggler"]
    assert "train gleaner" in table.do("train haggler", "place train 2").legal
    assert (
        tuscany("winter", special=PAIR, staff=6, lira=9).why_not("place train 1")
        == "You already have 6 workers."
    )


def test_a_special_worker_is_no_grande():
    table = alone(special=["gleaner"]).do("place tour 1")
    assert [move for move in table.legal if "tour" in move] == ["grande tour"]


def test_the_gleaner_takes_any_one_bonus_in_place_of_its_space_s_own():
    estate = {"special": ["gleaner"], "fields": [["pinot"]] * 3}
    table = roomy("fall", **estate).do("gleaner harvest 1 bonus-2", "harvest 1")
    assert (table.kind, table.me.lira) == ("place", 1)
    has(roomy("fall", **estate).do("gleaner harvest 2 bonus-1", "harvest 1", "harvest 2"), lira=0)
    has(roomy(**estate).do("gleaner draw-vine 3 bonus-1"), cards=["vine", "vine"])


def test_the_gleaner_takes_a_closed_space_s_bonus_and_counts_a_discount():
    has(two(special=["gleaner"]).do("gleaner tour 1 bonus-2"), lira=3)
    has(two(special=["gleaner"], lira=1).do("gleaner build 1 bonus-2", "build yoke"), lira=0)
    has(two("summer", board="base", special=["gleaner"]).do("gleaner tour 1 bonus-2"), lira=3)


def test_the_gleaner_s_bonus_may_come_first():
    table = two("winter", special=["gleaner"], wines={"red": [1]}).do(
        "gleaner sell-wine 1 bonus-2 bonus-first"
    )
    has(table.do("star pisa", "sell wine r1"), lira=2, vp=1)


def test_the_double_shifter_may_repeat_once_on_a_space_with_no_bonus():
    table = having("double-shifter").do("double-shifter tour 1", "accept double-shifter")
    assert (table.me.lira, table.kind) == (4, "place")
    has(having("double-shifter").do("double-shifter tour 1", "decline double-shifter"), lira=2)


@pytest.mark.parametrize(
    "moves", ["tour 2", "tour 2 no-bonus", "cart, choose cart 1", "yoke, harvest 1", "mat, demolish tractor"]
)
def test_the_double_shifter_repeats_nowhere_else(moves):
    table = having("double-shifter", built=["tractor", "post-box"], **YOKE)
    assert table.do(*f"double-shifter {moves}".split(", ")).kind == "place"


def test_the_double_shifter_pays_one_toll_and_keeps_to_yearly_limits():
    shifter = {
        "special": ["double-shifter"],
        "lira": 1,
        "structures": ["tasting-room"],
        "wines": {"red": [1]},
    }
    table = tuscany(others=[shifter], **KEEPER).do(
        "toll-keeper tour 2", "double-shifter tour 1", "accept double-shifter"
    )
    assert (table.me.lira, table.player(1).lira, table.player(1).vp) == (4, 4, 1)
    table = roomy("fall", special=["double-shifter"], fields=[["pinot"]])
    assert table.do("double-shifter harvest 3", "harvest 1").kind == "place"


def test_the_queue_jumper_takes_the_space_and_its_bonus_and_the_ousted_worker_works_again():
    table = tuscany(others=[{"special": ["queue-jumper"]}]).do("grande tour 2", "queue-jumper tour 2")
    assert [(each.seat, each.space) for each in table.view.board] == [(1, 2)]
    assert (table.player(1).lira, table.me.grande) == (3, True)


def test_the_queue_jumper_ousts_no_queue_jumper_no_own_worker_and_none_beside_a_space():
    jumper = {"special": ["queue-jumper"]}
    assert two(other=jumper, **jumper).do("queue-jumper tour 1").why_not("queue-jumper tour 1")
    table = two(**jumper).do("place tour 1", "grande tour")
    assert table.why_not("queue-jumper tour 1") and not table.option("queue-jumper tour")
    has(two(other=jumper).do("place cart", "queue-jumper cart"), workers=1)


def test_the_guest_poacher_may_buy_a_visitor_before_its_action():
    def placed(move):
        poacher = {"special": ["guest-poacher"], "lira": 1}
        return tuscany(hand=["tinker", "pinot"], others=[poacher]).do("place tour 1", f"guest-poacher {move}")

    table = placed("tour 2")
    assert (table.legal, table.player(1).lira) == (["poach 0 summer", "done"], 1)
    has(table.do("poach 0 summer"), 1, hand=("tinker",), lira=3)
    has(table, hand=("pinot",), lira=3)
    has(placed("tour 2").do("done"), 1, hand=(), lira=4)
    assert placed("cart").kind == "place"


def test_the_relief_hand_frees_a_space_before_its_action():
    table = alone(special=["relief-hand"]).do("place draw-vine 1", "relief-hand tour 1")
    has(table, lira=0)
    has(table.do("recall worker draw-vine 1"), lira=2, workers=2)
    assert "place draw-vine 1" in table.legal


def test_the_relief_hand_takes_only_ordinary_workers_from_this_season_s_spaces():
    table = alone(special=["relief-hand", "gleaner"], wake=7, workers=2, **YOKE).do("place tour 1", "pass")
    table.do("pass", "place field 1", "sell field 3", "place yoke", "harvest 1")
    table.do("gleaner trade 1", "trade give lira", "trade take vp", "relief-hand cart")
    assert table.legal == ["recall temporary field 1", "done"]


def test_opponents_pay_the_toll_keeper_and_may_join_its_full_action_with_no_bonus():
    table = two(other={"lira": 1}, **KEEPER).do("toll-keeper draw-vine 1", "place draw-vine")
    has(table, 1, lira=0, cards=["vine"])
    assert "place draw-vine" not in table.legal
    has(table.do("grande draw-vine"), lira=1)


def test_each_toll_keeper_is_paid_and_at_the_cart_too():
    table = tuscany(others=[{**KEEPER, "lira": 1}, {"lira": 2}], **KEEPER)
    table.do("toll-keeper cart", "toll-keeper cart", "place cart")
    assert [table.player(seat).lira for seat in range(3)] == [3, 2, 1]


@pytest.mark.parametrize(
    ("season", "moves", "again", "estate", "after"),
    [
        ("spring", "draw-vine 1", "", {}, {"cards": ["vine"] * 3}),
        ("summer", "plant 1" + ", plant malvasia, field 1" * 2, "plant malvasia, field 1",
         {"hand": ["malvasia"] * 4},
         {"hand_size": 1}),
        ("summer", "trade 2, trade give vp, trade take r1, trade give vp, trade take w1",
         "trade give r1, trade take vp",
         {}, {"vp": -1}),
        ("summer", "field 1, sell field 1", "", {"sold": [2]}, {"vp": 2, "lira": 6, "sold": (1, 2)}),
        ("fall", "harvest 1, harvest 1, harvest 2", "harvest 3", {"fields": [["pinot"]] * 3},
         {"harvested": (1, 2, 3)}),
        ("fall", "make-wine 1, make red r1, make red r2, make red r3", "make red r4",
         {"structures": LARGE, "grapes": {"red": [1, 2, 3, 4, 5]}}, {"red": (1, 2, 3, 4)}),
        ("winter", "fill-order 2, fill r2-w2", "", {"hand": ["r2-w2"], "wines": {"red": [2], "white": [2]}},
         {"vp": 4}),
    ],
)  # fmt: skip
def test_the_haggler_buys_its_space_s_bonus_once_more(season, moves, again, estate, after):
    table = having("haggler", season, lira=2, **estate).do(*f"haggler {moves}".split(", "))
    has(table.do("accept haggler", *filter(None, again.split(", "))), **{"lira": 1} | after)
    assert table.kind == "place"


@pytest.mark.parametrize(
    "moves", ["tour 2", "build 2, build yoke", "draw-vine 2", "juice-stall, spend grape r1"]
)
def test_the_haggler_has_nothing_to_buy_on_lira_a_discount_a_plain_space_or_a_card(moves):
    table = having("haggler", lira=5, built=["juice-stall"], grapes={"red": [1]})
    assert table.do(*f"haggler {moves}".split(", ")).kind == "place"


def test_the_card_sorter_draws_one_extra_card_a_turn():
    table = having("card-sorter").do("card-sorter influence 2", "star arezzo", "draw order")
    has(table.do(table.legal[0], "star grosseto"), cards=["order", "vine"])
    assert (len(table.view.discards["order"]), table.kind) == (1, "place")


def test_the_card_sorter_drops_any_one_of_the_cards_drawn():
    table = having("card-sorter", "fall").do("card-sorter draw-order 1", "draw order")
    assert table.legal == [f"discard {card}" for card in table.me.hand] and len(table.legal) == 3


def test_the_straggler_may_draw_from_any_deck_once_every_opponent_has_passed():
    assert having("straggler", others=[{"passed": True}]).do("straggler tour 1").kind == "place"
    table = alone(special=["straggler"], cards=True).do("straggler tour 1")
    has(table, lira=2)
    assert len(table.do("accept straggler").legal) == 5
    has(table.do("draw structure"), cards=["structure"])
    has(alone(special=["straggler"]).do("straggler cart", "decline straggler"), cards=[])


def test_the_latecomer_takes_any_empty_space_of_an_earlier_season_with_its_bonus():
    table = alone(special=["latecomer"]).do("place tour 1", "pass", "pass", "pass")
    assert "latecomer tour 1" not in table.legal and not table.option("latecomer train 1")
    assert {"latecomer tour 3", "latecomer trade 1"} < set(table.legal)
    has(table.do("latecomer tour 2"), lira=5)
    has(having("latecomer", "winter", board="base").do("latecomer tour 1"), lira=2)


def test_the_early_bird_takes_a_free_space_of_any_later_season_and_chooses_when_it_acts():
    table = alone(special=["early-bird"], lira=1)
    assert {"early-bird plant 1", "early-bird harvest 1"} < set(table.legal) and not table.option(
        "early-bird train 2"
    )
    has(table.do("early-bird train 1", "place tour 1", *["pass"] * 4), lira=3, trainees=0)
    has(table.do("pass"), lira=0, trainees=1)
    assert (table.view.season, table.seat) == ("winter", 1)


def test_the_early_bird_goes_from_summer_to_winter_on_the_old_board():
    table = two("summer", board="base", special=["early-bird"]).do("early-bird draw-order 1", "pass", "pass")
    has(table.do("draw summer", "draw summer"), cards=["order", "summer"])
    assert (table.view.season, table.seat) == ("winter", 1)
