"""Each option of each visitor, from one well-stocked estate, and then the rulings."""

from collections import Counter

import msgspec
import pytest

from game.rules.viticulture.terms import DECKS
from tests.rules.viticulture.probe import GAME, unplayed
from tests.rules.viticulture.table import LARGE, MEDIUM, Table, holding, visit, whole_deck

ESTATE = {
    "lira": 10,
    "vp": 5,
    "structures": ["trellis", "medium-cellar"],
    "fields": [["pinot"], ["syrah", "malvasia"], []],
    "grapes": {"red": [4, 6], "white": [5]},
    "wines": {"red": [5], "white": [2]},
    "hand": ["sangiovese", "trebbiano", "merlot", "r5"],
}
VISITORS = {"hand": ["cooper", "tutor", "notary"]}
PLANT_TWO = "plant sangiovese, field 1, plant trebbiano, field 3"
TWO_PLANTED = "-hand:vine -hand:vine +1:sangiovese +3:trebbiano"
MAKE_TWO = "make red r4, make blush r6 w5"
TWO_MADE = "-grape:r4 -grape:r6 -grape:w5 +wine:r4 +wine:b6"
FILLED = "-wine:r5 -hand:order residual+1"
AGED_TWICE = "-wine:r5 +wine:r6 -wine:w2 +wine:w4"
FIRST_CROP = "+grape:r1 +grape:w1"

# The visitor, the moves (a bare number chooses that part), what changes, and how the estate differs.
CASES = [
    ("land-agent", "1", "lira+4", {"fields": [["pinot"]]}),
    ("land-agent", "2", "vp+2"),
    ("financier", "1", "lira-9 vp+3"),
    ("financier", "2", "lira+6 vp-2"),
    ("connoisseur", "1", "+hand:winter +hand:winter"),
    ("connoisseur", "2, spend wine r7", "vp+4 -wine:r7", {"structures": LARGE, "wines": {"red": [6, 7]}}),
    ("bricklayer", "build cottage", "lira-2 +cottage"),
    ("bricklayer", "build windmill", "lira-3 vp+1 +windmill"),
    ("bricklayer", "build large-cellar", "lira-4 vp+1 +large-cellar"),
    ("foreman", "1, 2, build yoke", "vp+1 lira-2 +yoke"),
    ("foreman", "2, build irrigation, 3, plant merlot, field 3", "lira-3 +irrigation -hand:vine +3:merlot"),
    ("foreman", "3, plant sangiovese, field 1, 1", "vp+1 -hand:vine +1:sangiovese"),
    ("day-picker", "1", "lira+4"),
    ("day-picker", "2, harvest 1", FIRST_CROP),
    ("cellar-hand", "1", "lira+3"),
    ("cellar-hand", f"2, {MAKE_TWO}", TWO_MADE),
    ("notary", "decline notary", "lira+3 vp-1"),
    ("notary", "accept notary, accept notary", "lira+9 vp-3"),
    ("gardener", f"1, {PLANT_TWO}", f"lira+1 {TWO_PLANTED}"),
    ("gardener", "2, uproot 2.2, discard merlot", "vp+2 -2:malvasia"),
    ("greengrocer", "1, take w1", "lira-2 +grape:w1"),
    ("greengrocer", "2, spend grape r4", "lira+2 vp+1 -grape:r4"),
    ("hedge-layer", "1, decline hedge-layer", "+hand:vine"),
    ("hedge-layer", "1, accept hedge-layer, plant trebbiano, field 3", "+3:trebbiano"),
    ("hedge-layer", "2, swap 1.1, swap 2.1", "-1:pinot +1:syrah -2:syrah +2:pinot"),
    ("roofer", "1, build windmill", "lira-2 +windmill"),
    ("roofer", "1, build yoke", "+yoke"),
    ("roofer", "2", "vp+2", {"structures": ["cottage", "medium-cellar", "windmill"]}),
    ("master-builder", "1, build irrigation", "vp-1 +irrigation"),
    ("master-builder", "2, build large-cellar", "vp-2 +large-cellar"),
    ("hotelier", "1", "lira+4"),
    ("hotelier", "2", "+hand:order +hand:winter"),
    ("pawnbroker", "1, discard r5, discard merlot", "lira+4 -hand:order -hand:vine"),
    ("pawnbroker", "2" + ", discard pinot" * 4, "vp+3" + " -hand:vine" * 4, {"hand": ["pinot"] * 4}),
    ("impresario", "1", "lira-4 +hand:winter +hand:winter +hand:winter"),
    (
        "impresario",
        "2, spend wine w2, discard cooper, discard tutor, discard notary",
        "vp+3 -wine:w2 -hand:winter -hand:winter -hand:summer",
        VISITORS,
    ),
    ("courier", "accept courier, decline courier", "+hand:vine +hand:order +hand:winter"),
    (
        "barn-raiser",
        "accept barn-raiser, build cottage, accept barn-raiser, build yoke, decline barn-raiser",
        "lira-2 vp+1 +cottage",
    ),
    ("botanist", "1, plant merlot, field 3", "-hand:vine +3:merlot"),
    ("botanist", "2, uproot 2.1, uproot 1.1, discard pinot, discard merlot", "vp+3 -1:pinot -2:syrah"),
    ("tinker", "discard sangiovese, discard merlot", "-hand:vine +hand:summer +hand:order +hand:winter"),
    ("carter", "1", f"lira-3 {FIRST_CROP}"),
    ("carter", "2, fill r5", f"vp+3 {FILLED}"),
    ("press-hand", "1", "lira+3 +hand:summer"),
    ("press-hand", f"2, {MAKE_TWO}", f"+hand:order {TWO_MADE}"),
    ("columnist", "1", "+hand:summer +hand:summer"),
    ("columnist", "2, spend wine r5", "vp+3 -wine:r5"),
    ("cooper", "1", AGED_TWICE),
    ("cooper", "2", "lira-3 +large-cellar"),
    ("publicist", "1", "lira+1 +hand:summer +hand:summer"),
    ("publicist", "2, fill r5", f"vp+3 {FILLED}"),
    ("wine-chemist", "1", "lira+3 +hand:order"),
    (
        "wine-chemist",
        "2, make red r4, make red r6, make white w5",
        "-grape:r4 -grape:r6 -grape:w5 +wine:r4 +wine:r6 +wine:w5",
    ),
    ("schoolmaster", "1", "vp-1 staff+1"),
    ("schoolmaster", "2", "vp+1", {"staff": 6, "others": [{"staff": 6}, {"staff": 5}]}),
    ("tutor", f"1, {MAKE_TWO}", TWO_MADE),
    ("tutor", "2", "lira-2 staff+1"),
    ("godmother", "1", "+hand:vine +hand:summer"),
    ("godmother", "2, discard cooper, discard notary", "vp+2 -hand:winter -hand:summer", VISITORS),
    ("appraiser", "1", "lira+4"),
    ("appraiser", "2", "vp+2 -hand:vine -hand:vine -hand:vine -hand:order"),
    ("duchess", "forfeit vp", ""),
    ("duchess", "forfeit lira", "lira+3"),
    (
        "duchess",
        "forfeit cards, give r6, give pinot",
        "+hand:order +hand:vine",
        {"others": [{}, {"hand": ["r6", "pinot"]}]},
    ),
    ("late-picker", "harvest 1, done, 1", f"lira+2 {FIRST_CROP}"),
    ("late-picker", "harvest 1, harvest 2, 2", f"vp+1 +grape:r2 {FIRST_CROP}"),
    ("recruiter", "1", "lira-2 staff+1"),
    ("recruiter", "2", "vp+2", {"staff": 6}),
    ("cellar-master", "1", "lira-4 +large-cellar"),
    ("cellar-master", "2, 3, age w2, fill r5", f"vp+2 -wine:w2 +wine:w3 {FILLED}"),
    ("cellar-master", "2, 4, fill r5, age w2", f"vp+2 -wine:w2 +wine:w3 {FILLED}"),
    ("old-timer", "1", AGED_TWICE),
    ("old-timer", "2", "vp-1 +medium-cellar", {"structures": [], "wines": {}}),
    ("poster-artist", "spend grape w5", "vp+1 residual+1 -grape:w5"),
    ("poster-artist", "spend wine w2", "vp+1 residual+1 -wine:w2"),
    ("bandleader", f"accept bandleader, {MAKE_TWO}", TWO_MADE),
    (
        "bandleader",
        "decline bandleader, accept bandleader, make red r1, draw vine, "
        "accept bandleader, make red r1, draw summer",
        "+hand:vine +hand:summer",
        {"others": [{"grapes": {"red": [1]}}] * 2},
    ),
    ("muleteer", "harvest 1, 1", f"+hand:vine {FIRST_CROP}"),
    ("muleteer", "harvest 1, 2", f"lira-1 +yoke {FIRST_CROP}"),
    (
        "rag-picker",
        "take order, take vine",
        "+hand:order +hand:vine",
        {"position": {"discards": {"vine": ["pinot"], "order": ["r6"]}}},
    ),
    ("all-rounder", "1, harvest 1, 3, fill r5", f"vp+2 {FIRST_CROP} {FILLED}"),
    ("all-rounder", f"2, {MAKE_TWO}, 1, harvest 1", f"{TWO_MADE} {FIRST_CROP}"),
    ("all-rounder", f"3, fill r5, 2, {MAKE_TWO}", f"vp+2 {FILLED} {TWO_MADE}"),
]


def actions(card, moves):
    return [f"choose {card} {move}" if move.isdigit() else move for move in moves.split(", ")]


def belongings(player, played):
    things = [f"hand:{GAME.content.cards[card].deck}" for card in player.hand if card != played]
    things += [f"{number}:{vine}" for number, field in enumerate(player.fields, 1) for vine in field]
    for what, rows in (("grape", player.grapes), ("wine", player.wines)):
        things += [f"{what}:{kind[0]}{quality}" for kind, row in rows.items() for quality in row]
    return Counter([*things, *player.structures])


def changes(before, after, played):
    old, new = belongings(before, played), belongings(after, played)
    found = [f"+{each}" for each in (new - old).elements()] + [f"-{each}" for each in (old - new).elements()]
    for number in ("lira", "vp", "residual", "staff"):
        if change := getattr(after, number) - getattr(before, number):
            found.append(f"{number}{change:+}")
    return sorted(found)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case[0]}: {case[1]}")
def test_a_visitor_does_what_it_says(case):
    card, moves, expected, *differences = case
    table = holding(card, **(ESTATE | dict(*differences)))
    before, deck = table.me, table.view.season
    play_and_check(table, deck, card, moves, before, expected)


def play_and_check(table, deck, card, moves, before, expected):
    """The card changes just what is expected, can be saved at any point, and ends on the discards."""
    table.do(f"place {deck}-visitor 1", f"play {card}")
    for action in filter(None, actions(card, moves)):
        state = table.match.state
        assert GAME.rules.restore(msgspec.json.encode(state)) == state
        table.do(action)
    assert changes(before, table.me, card) == sorted(expected.split())
    assert (table.kind, table.seat, table.view.stage, table.view.discards[deck][-1]) == ("place", 1, (), card)


def test_the_cases_cover_every_option_of_every_visitor():
    played = {action for card, moves, *_ in CASES for action in [f"play {card}", *actions(card, moves)]}
    assert [action for _, action in unplayed(set()) if action not in played] == []


@pytest.mark.parametrize(
    ("card", "position"),
    [
        ("notary", {"vp": -5}),
        ("financier", {"vp": -4, "lira": 8}),
        ("gardener", {"hand": ["merlot"]}),
        ("greengrocer", {"lira": 1}),
        ("tinker", {"hand": ["r5"]}),
        ("pawnbroker", {"hand": ["r5"]}),
        ("appraiser", {}),
        ("foreman", {"lira": 1}),
        ("cooper", {"lira": 2, "wines": {"red": [2, 3]}}),
        ("old-timer", {"structures": LARGE}),
        ("late-picker", {}),
        ("poster-artist", {}),
        ("rag-picker", {"position": {"discards": {"vine": ["pinot", "syrah"]}}}),
        ("all-rounder", {"grapes": {"red": [1]}, "hand": ["r5"]}),
        ("duchess", {"others": [{}, {"vp": -5, "lira": 2, "hand": ["r5"]}]}),
    ],
)
def test_a_visitor_needs_its_cost_and_its_least_effect_and_is_not_itself_in_hand(card, position):
    table = holding(card, **position)
    assert "can be played" in table.why_not(f"place {table.view.season}-visitor 1")


@pytest.mark.parametrize(
    ("card", "part", "position"),
    [
        ("connoisseur", 2, {"structures": MEDIUM, "wines": {"red": [6]}}),
        ("greengrocer", 1, {"grapes": {"red": [1], "white": [1]}}),
        ("carter", 1, {"grapes": {"red": [1]}, "hand": ["r1-w3"], "wines": {"red": [1], "white": [3]}}),
        ("impresario", 2, {"lira": 4, "wines": {"red": [1]}, "hand": ["tutor", "notary", "r5"]}),
        ("hedge-layer", 2, {"fields": [["merlot", "merlot"], ["chardonnay"]]}),
        ("tutor", 2, {"staff": 6, "grapes": {"red": [1]}}),
        ("recruiter", 1, {"staff": 6}),
        ("schoolmaster", 1, {"staff": 6, "others": [{"staff": 6}]}),
        ("recruiter", 2, {"staff": 5, "wake": 7, "workers": 5}),
        ("foreman", 3, {"hand": ["pinot"]}),
    ],
)
def test_a_part_that_cannot_be_done_says_why_and_no_card_trains_a_seventh_worker(card, part, position):
    assert visit(card, **position).why_not(f"choose {card} {part}")


def test_no_payment_goes_below_minus_five():
    table = visit("notary", vp=-4)
    assert (table.me.vp, table.me.lira, table.seat) == (-5, 6, 1)


def test_up_to_means_at_least_one():
    table = visit("gardener", ["malvasia", "sangiovese"]).do("choose gardener 1")
    assert "done" not in table.legal and "done" in table.do("plant malvasia", "field 1").legal


def test_a_cost_takes_only_what_it_names():
    assert visit("columnist", structures=MEDIUM, wines={"red": [3, 4]}).do("choose columnist 2").legal == [
        "spend wine r4"
    ]
    assert visit("gardener", ["r5"], fields=[["pinot"]]).do("choose gardener 2", "uproot 1.1").legal == [
        "discard pinot"
    ]
    assert visit("master-builder").do("choose master-builder 1").legal == [
        "build trellis",
        "build yoke",
        "build irrigation",
    ]


def test_the_windmill_counts_planting_by_visitors():
    table = visit("botanist", ["merlot"], structures=["windmill"]).do(
        "choose botanist 1", "plant merlot", "field 1"
    )
    assert table.me.vp == 1


def test_a_card_s_effect_ends_with_the_card():
    table = visit("botanist", ["merlot", "merlot"], others=[{"passed": True}] * 2)
    assert table.do("choose botanist 1", "plant merlot", "field 1").why_not("place plant 1")
    table = visit("bricklayer", others=[{"passed": True}] * 2).do(
        "build trellis", "place build 1", "build irrigation"
    )
    assert table.me.lira == 0


def test_an_earlier_part_can_make_a_later_one_possible_and_must_if_nothing_else_can():
    table = visit("cellar-master", ["r5"], lira=0, structures=MEDIUM, wines={"red": [4], "white": [1]})
    assert table.do("choose cellar-master 2", "choose cellar-master 3").legal == ["age r4"]
    assert table.do("age r4", "fill r5").me.vp == 2
    table = visit("all-rounder", ["r2-w2"], grapes={"red": [1, 2], "white": [2]}).do("choose all-rounder 2")
    assert table.legal == ["make red r2", "make white w2"] and table.decision.secret
    assert table.do("make red r2").legal == ["make white w2"]
    assert table.do("make white w2", "choose all-rounder 3", "fill r2-w2").me.vp == 2


def test_an_order_may_not_take_the_wine_that_must_still_be_aged():
    table = visit("cellar-master", ["r5"], lira=0, structures=MEDIUM, wines={"red": [5]})
    assert table.do("choose cellar-master 2").legal == ["choose cellar-master 3"]
    table = visit("cellar-master", ["r5"], lira=0, structures=MEDIUM, wines={"red": [5, 6]})
    table.do("choose cellar-master 2", "choose cellar-master 4", "fill r5")
    assert table.legal == ["age r5"]


def test_opponents_are_asked_in_wake_up_order_and_passed_over_if_they_visibly_cannot_accept():
    others = [{"wake": 6}, {"wake": 2}, {"wake": 1, "lira": 0, "structures": ["trellis", "yoke"]}]
    table = visit("barn-raiser", players=4, wake=4, others=others)
    asked = []
    while table.kind == "offer":
        asked.append((table.seat, table.view.turn))
        table.do("decline barn-raiser")
    assert asked == [(0, 0), (2, 0), (1, 0)] and "Player 4 missed the offer, having no" in table.log


def test_an_opponent_pays_from_their_own_purse_against_their_own_limits():
    table = visit("barn-raiser", lira=9, others=[{"lira": 1, "structures": ["trellis"]}])
    assert table.do("decline barn-raiser", "accept barn-raiser").legal == ["build yoke", "build irrigation"]
    table.do("build irrigation")
    assert (table.me.lira, table.me.vp, table.player(1).lira) == (9, 1, 0)


def test_the_courier_gives_a_summer_visitor_to_those_who_accept():
    table = visit("courier").do("decline courier", "accept courier")
    assert [table.decks_in_hand(seat) for seat in (1, 2)] == [[], ["summer"]]


def test_the_duchess_asks_the_player_on_the_right_for_something_they_can_give():
    table = visit("duchess", others=[{}, {"lira": 2, "hand": ["r5"]}])
    assert (table.seat, table.legal) == (2, ["forfeit vp"])
    assert table.do("forfeit vp").player(2).vp == -1
    assert visit("duchess").do("forfeit lira").player(2).lira == 0


def test_cards_are_given_in_secret_and_for_good():
    table = visit("duchess", others=[{}, {"hand": ["merlot", "syrah"]}]).do("forfeit cards")
    assert table.decision.secret
    table.do("give merlot")
    assert "merlot" not in repr(table.events).lower() and not table.match.can_undo


def test_the_rag_picker_takes_the_top_cards_of_different_piles():
    discards = {"vine": ["pinot", "syrah"], "winter": ["tutor"]}
    table = visit("rag-picker", position={"discards": discards}).do("take vine")
    assert table.legal == ["take winter"] and table.do("take winter").me.hand == ("syrah", "tutor")


@pytest.mark.parametrize(
    ("card", "moves"), [("barn-raiser", ["decline barn-raiser"] * 3), ("financier", ["choose financier 2"])]
)
def test_the_bonus_visitor_follows_a_question_to_the_table_or_a_second_option(card, moves):
    table = holding(card, ["hotelier"]).do("place summer-visitor 2", f"play {card}", *moves)
    assert (table.seat, table.legal) == (0, ["play hotelier", "done"])


def test_the_second_visitor_may_be_one_that_the_first_drew():
    others = [card for card in whole_deck("summer") if card not in ("tinker", "hotelier")]
    table = Table(hand=["tinker", "r5", "r6"], others=[{"hand": others}])
    table.do("place summer-visitor 2", "play tinker", "discard r5", "discard r6")
    assert table.legal == ["play hotelier", "done"] and table.decks_in_hand() == sorted(DECKS)
