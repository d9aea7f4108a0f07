"""How Essential's visitors read with Tuscany."""

import pytest
from msgspec import structs

from game.rules.viticulture import checks
from tests.rules.viticulture.probe import GAME, MIXES
from tests.rules.viticulture.table import tuscany
from tests.rules.viticulture.tuscany.tables import alone, from_the_box, has, roomy, two, visit


def test_a_visitor_is_played_in_its_season_but_what_it_does_has_none():
    assert alone("summer", hand=["almoner"]).why_not("place summer-visitor 1")
    assert alone("winter", hand=["hotelier"]).why_not("place winter-visitor 1")
    has(visit("day-picker", fields=[["pinot"]]).do("choose day-picker 2", "harvest 1"), harvested=(1,))


def test_the_almanac_writer_books_any_later_season_with_its_bonus_and_costs_no_turn():
    table = visit("almanac-writer", table=two)
    assert {each.value.action for each in table.decision.legal} == {
        *("draw-order", "harvest", "make-wine", "build-or-tour"),
        *("winter-visitor", "train", "sell-wine", "fill-order"),
    }
    table.do("place draw-order 1", "pass", "pass")
    assert (table.decks_in_hand(), table.seat, table.kind) == (["order", "order"], 0, "place")


def test_the_almanac_writer_s_worker_is_spent_if_it_cannot_act_and_in_winter_there_is_no_booking():
    table = visit("almanac-writer", table=two).do("place harvest 1", "pass", "pass")
    assert (table.view.season, table.kind, table.me.workers, table.view.booked) == ("fall", "place", 0, ())
    assert visit("steward", ["almanac-writer"]).why_not("act summer-visitor")


def test_the_night_owl_takes_any_empty_row_s_cell_and_then_its_next():
    table = visit("night-owl", table=two, wake=3, other={"wake": 4})
    assert table.legal == [f"wake {row}" for row in (1, 2, 5, 6, 7)]
    has(table.do("wake 6"), wake=6, vp=1, cards=["winter"], season="fall")


@pytest.mark.parametrize(("holder", "workers"), [(None, 2), (1, 1)])
def test_the_night_owl_gets_the_temporary_worker_only_if_it_is_still_there(holder, workers):
    table = visit("night-owl", other={"wake": 4}, position={"temporary_worker": holder})
    has(table.do("wake 7", "draw vine"), workers=workers)


def test_in_winter_the_night_owl_cannot_take_row_7_once_the_grape_is_gone():
    moves = ("act summer-visitor", "play night-owl")
    assert visit("steward", ["night-owl"], table=two, position={"grape": 1}).do(*moves).why_not("wake 7")
    has(visit("steward", ["night-owl"], table=two).do(*moves, "wake 7"), next_wake=1)


def test_the_steward_takes_any_action_before_winter_with_no_worker_or_bonus_even_if_it_is_full():
    table = alone("fall", hand=["steward"]).do("place draw-order 1 no-bonus", "pass")
    table.do("place winter-visitor 1", "play steward")
    assert [each.value for each in table.decision.options] == [
        *("draw-vine", "tour", "build", "influence", "summer-visitor", "plant", "trade", "field"),
        *("draw-order", "harvest", "make-wine", "build-or-tour"),
    ]
    has(table.do("act draw-order"), cards=["order", "order"], grande=True)


def test_the_shift_boss_takes_back_workers_of_any_season_and_cancels_a_booking():
    table = alone(special=["early-bird"], hand=["shift-boss"]).do(
        "place tour 1", "early-bird draw-order 1", "pass"
    )
    table.do(
        "place summer-visitor 1", "play shift-boss", "recall worker tour 1", "recall early-bird draw-order 1"
    )
    has(table.do("pass", "pass"), workers=1, special=("early-bird",), cards=[], season="fall", lira=1)


def test_the_bell_ringer_finds_no_grande_out_for_a_player_whose_year_has_ended():
    table = tuscany("winter", others=[{}, {"hand": ["bell-ringer"]}]).do(
        "grande cart", "grande cart", "place cart"
    )
    table.do("pass", "wake 2", "place cart", "place winter-visitor 1", "play bell-ringer")
    assert table.seat == 1
    has(table.do("accept bell-ringer"), 2, vp=1)
    assert table.kind == "place"


def test_the_guild_master_trains_a_special_worker_for_a_player_whose_year_has_ended():
    host = {"hand": ["guild-master"], "built": ["licence-office"]}
    table = two("winter", host, lira=3, specials=["gleaner"]).do("pass", "wake 2")
    table.do("place winter-visitor 1 no-bonus", "play guild-master", "accept guild-master", "train gleaner")
    has(table.do("pass", "wake 3"), special=("gleaner",), lira=0)
    has(table, 1, lira=1, vp=1)


@pytest.mark.parametrize("cards", [False, True])
def test_the_tinker_and_the_fortune_teller_use_every_deck(cards):
    decks = sorted(["vine", "summer", "order", "winter", *["structure"] * cards])
    has(visit("tinker", ["pinot", "syrah"], cards=cards).do("discard pinot", "discard syrah"), cards=decks)
    table = visit("fortune-teller", cards=cards)
    assert sorted(table.view.cards[card].deck for card in table.view.revealed) == decks
    has(table.do(*table.legal[-2:]), hand_size=2)
    assert sum(map(len, table.view.discards.values())) == len(decks) - 2 + 1


def test_the_rag_picker_takes_from_the_structure_discards():
    table = visit(
        "rag-picker", cards=True, position={"discards": {"structure": ["tractor"], "vine": ["pinot"]}}
    )
    has(table.do("take structure", "take vine"), hand=("tractor", "pinot"))


@pytest.mark.parametrize(
    ("card", "cost", "vp"),
    [
        ("lookout", 3, 1),
        ("field-vat", 4, 1),
        ("trophy-room", 5, 2),
        ("bunkhouse", 7, 1),
        ("clock-tower", 9, 1),
    ],
)
def test_the_bricklayer_s_point_is_for_a_list_cost_of_exactly_5_or_6(card, cost, vp):
    has(
        visit("bricklayer", [card], cards=True, lira=9).do(f"build {card}", "site mat"), lira=11 - cost, vp=vp
    )


def test_the_bricklayer_says_so_and_still_pays_for_a_fixed_structure_of_6():
    table = visit("bricklayer", cards=True, lira=9)
    assert "5 or 6" in table.view.cards["bricklayer"].text
    has(table.do("build tasting-room"), vp=1)


def test_the_master_builder_s_cheap_offer_is_for_a_list_cost_of_2_or_3():
    table = visit("master-builder", ["tractor", "lookout", "field-vat"], built=["timber-yard"])
    cards = [
        move for move in table.do("choose master-builder 1").legal if table.option(move).at.startswith("card")
    ]
    assert cards == ["build tractor", "build lookout"]


@pytest.mark.parametrize(
    ("visitor", "moves", "lira"),
    [
        ("foreman", ["choose foreman 2"], 5),
        ("roofer", ["choose roofer 1"], 8),
        ("master-builder", ["choose master-builder 2"], 10),
        ("barn-raiser", ["accept barn-raiser"], 7),
        ("settler", ["choose settler 1"], 5),
        ("estate-manager", ["choose estate-manager 1"], 8),
        ("odd-jobber", ["choose odd-jobber 2"], 6),
        ("engineer", [], 2),
        ("town-planner", [], 5),
    ],
)
def test_any_visitor_that_builds_may_build_a_card(visitor, moves, lira):
    table = visit(visitor, ["trophy-room", "malvasia"], cards=True, lira=10)
    has(table.do(*moves, "build trophy-room", "site mat"), built=("trophy-room",), lira=lira)


def test_for_the_land_agent_a_field_with_a_structure_is_neither_empty_nor_planted():
    estate = {"table": roomy, "built": ["lookout", "post-box", "tractor"], "fields": [["pinot"]]}
    has(visit("land-agent", **estate).do("choose land-agent 1"), lira=2)
    has(visit("land-agent", **estate).do("choose land-agent 2"), vp=1)


@pytest.mark.parametrize(
    ("visitor", "part", "price"),
    [("tutor", 2, 2), ("recruiter", 1, 2), ("wine-rep", 2, 3), ("journeyman", 1, 3)],
)
def test_any_visitor_that_trains_may_train_a_special_worker_and_owes_the_licence(visitor, part, price):
    table = visit(visitor, specials=["gleaner"], lira=price + 2, other={"built": ["licence-office"]})
    has(table.do(f"choose {visitor} {part}", "train gleaner"), lira=0, special_staff=("gleaner",))
    has(table, 1, lira=1)


@pytest.mark.parametrize("mix", [{}, MIXES[-1]], ids=["essential", "tuscany"])
def test_a_visitor_s_check_is_the_same_as_after_the_card_and_the_worker_have_left(mix):
    """`counts_at_home` spares most checks the making of that player."""
    state, asked = from_the_box(3, 5, **mix), 0
    visitors = [card for card in state.box.cards.values() if card.effect]
    while (decision := GAME.rules.decision(state)) and state.moves < 400:
        for card in visitors if decision.kind == "place" else ():
            me = state.players[decision.seat]
            me = structs.replace(me, hand=(card.id, *me.hand[: state.moves % 5]))
            after = checks.after_playing(me, card.id, worker=True)
            assert checks.why_not_visitor(state, me, card.id, True) == checks.why_not(
                state, after, card.effect
            )
            asked += 1
        GAME.rules.advance(state, state.random.choice(decision.legal))
    assert asked > 1000
