"""The actions of the four seasons, with their bonuses, and the map."""

import pytest

from tests.rules.viticulture.table import LARGE, tuscany
from tests.rules.viticulture.tuscany.tables import alone, has, roomy, two

SEASONS = {
    "spring": ["draw-vine", "tour", "build", "influence"],
    "summer": ["summer-visitor", "plant", "trade", "field"],
    "fall": ["draw-order", "harvest", "make-wine", "build-or-tour"],
    "winter": ["winter-visitor", "train", "sell-wine", "fill-order"],
}
SEASON_OF = {action: season for season, actions in SEASONS.items() for action in actions}
PLAIN = {"lira": 10, "vp": 0}
ORDER = {"hand": ["r2-w2"], "wines": {"red": [2], "white": [2]}}
# An action, an estate, the moves that do the action once, and what that leaves. Then, for spaces 1 and 2, any
# further moves and what the bonus changes.
ACTIONS = [
    ("draw-vine", {}, "", {"cards": ["vine"]}, ("", {"cards": ["vine"] * 2}), None),
    ("tour", {}, "", {"lira": 12}, None, ("", {"lira": 13})),
    ("build", {}, "build cottage", {"lira": 6}, None, ("", {"lira": 7})),
    ("influence", {}, "star siena", {"lira": 11, "stars": {"siena": 1}},
     None, ("star siena", {"lira": 12, "stars": {"siena": 2}})),
    ("summer-visitor", {"hand": ["hotelier", "day-picker"]}, "play hotelier, choose hotelier 1", {"lira": 14},
     ("", {"lira": 15}), ("play day-picker, choose day-picker 1", {"lira": 18})),
    ("plant", {"hand": ["sangiovese"] * 3}, "plant sangiovese, field 1", {"hand_size": 2},
     ("plant sangiovese, field 1", {"hand_size": 1}), None),
    ("trade", {}, "trade give lira, trade take vp", {"lira": 7, "vp": 1},
     None, ("trade give lira, trade take vp", {"lira": 4, "vp": 2})),
    ("field", {}, "sell field 3", {"lira": 17, "sold": (3,)}, ("", {"vp": 1}),
     ("", {"cards": ["structure"]})),
    ("draw-order", {}, "", {"cards": ["order"]}, ("", {"cards": ["order"] * 2}), None),
    ("harvest", {"fields": [["pinot"]] * 3}, "harvest 1", {"harvested": (1,)},
     ("harvest 2", {"harvested": (1, 2)}), ("", {"lira": 11})),
    ("make-wine", {"grapes": {"red": [1, 2, 3], "white": [1]}}, "make red r1, make red r2", {"red": (1, 2)},
     ("make red r3", {"red": (1, 2, 3)}), None),
    ("build-or-tour", {}, "choose build-or-tour 1, build cottage", {"lira": 6}, ("", {"lira": 7}), None),
    ("build-or-tour", {}, "choose build-or-tour 2", {"lira": 12}, ("", {"lira": 13}), None),
    ("winter-visitor", {"hand": ["almoner", "bookkeeper", "appraiser"]}, "play appraiser, choose appraiser 1",
     {"lira": 12, "hand_size": 2}, ("", {"lira": 13}), ("play almoner", {"hand_size": 4})),
    ("train", {}, "", {"lira": 6, "trainees": 1}, ("", {"lira": 7}), None),
    ("sell-wine", {"wines": {"red": [1, 2]}}, "sell wine r1", {"vp": 1, "red": (2,)},
     ("", {"cards": ["structure"]}), ("star pisa", {"lira": 12})),
    ("fill-order", ORDER, "fill r2-w2", {"vp": 2, "residual": 1}, None, ("", {"vp": 3})),
]  # fmt: skip


@pytest.mark.parametrize("side", [1, 2])
@pytest.mark.parametrize("space", [1, 2, 3])
@pytest.mark.parametrize("row", ACTIONS, ids=[row[0] for row in ACTIONS])
def test_each_space_gives_its_action_and_only_its_own_bonus(row, space, side):
    action, estate, moves, after, *bonuses = row
    more, bonus = [*bonuses, None][space - 1] or ("", {})
    if side == 1 and bonus == {"cards": ["structure"]}:
        bonus = {}
    table = roomy(SEASON_OF[action], lira=10, cards=side == 2, **estate)
    table.do(f"place {action} {space}", *filter(None, f"{moves}, {more}".split(", ")))
    assert table.kind == "place"
    has(table, **PLAIN | ({} if "hand" in estate else {"cards": []}) | after | bonus)


@pytest.mark.parametrize("season", SEASONS)
@pytest.mark.parametrize(("players", "spaces"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_a_season_has_its_four_actions_with_spaces_for_the_player_count(season, players, spaces):
    placements = [each.value for each in tuscany(season, players=players).decision.options if each.value]
    assert {(each.action, each.space) for each in placements} == {
        ("cart", 0),
        *((action, space) for action in SEASONS[season] for space in range(1, spaces + 1)),
    }


def test_a_bonus_is_optional_and_may_come_first():
    has(two().do("place draw-vine 1 no-bonus"), cards=["vine"])
    has(two("summer").do("place field 1 no-bonus", "sell field 1"), vp=0)
    table = tuscany("winter", wines={"red": [1]}).do("place sell-wine 2 bonus-first")
    has(table.do("star pisa", "sell wine r1"), lira=2, vp=1)
    has(
        two("winter", lira=1, hand=["tutor"]).do("place winter-visitor 1", "play tutor", "choose tutor 2"),
        staff=4,
    )


def test_a_sold_field_is_bought_back_and_only_an_empty_one_is_sold():
    table = two("summer", lira=6, sold=[2], fields=[["pinot"]], grapes={"red": [5]}).do("place field 1")
    assert table.legal == ["buy field 2", "sell field 3"]
    has(table.do("buy field 2"), lira=0, sold=(), vp=1)


@pytest.mark.parametrize("season", SEASONS)
def test_the_cart_takes_any_number_of_workers_in_any_season(season):
    has(alone(season).do("place cart", "place cart"), lira=2)
    table = alone(season, cards=True).do("place cart", "choose cart 1", "place cart", "choose cart 2")
    has(table, lira=1, cards=["structure"])


def test_the_yoke_takes_one_worker_a_year():
    table = alone(structures=["yoke"], fields=[["pinot"], ["syrah"]]).do("place yoke", "harvest 1", "pass")
    assert table.why_not("place yoke") and table.why_not("grande yoke")


def test_the_grande_joins_a_full_action_of_its_own_season_with_no_bonus():
    table = two().do("place draw-vine 1")
    assert "place draw-vine" not in table.legal and not table.option("grande plant 1")
    has(table.do("grande draw-vine"), 1, cards=["vine"])


def test_the_tasting_room_counts_a_tour_from_either_action_once_a_year():
    estate = {"structures": ["tasting-room"], "wines": {"red": [1]}}
    has(alone(**estate).do("place tour 1", "grande tour"), vp=1)
    has(alone("fall", **estate).do("place build-or-tour 1", "choose build-or-tour 2"), vp=1)


GIVEN = {"lira": {"lira": -3}, "vp": {"vp": -1}, "cards": {"hand_size": -2}, "r5": {"grapes": -1}}
TAKEN = {
    "lira": {"lira": 3},
    "vp": {"vp": 1},
    "cards": {"hand_size": 2},
    "r1": {"grapes": 1},
    "w1": {"grapes": 1},
}


@pytest.mark.parametrize("take", TAKEN)
@pytest.mark.parametrize("give", GIVEN)
def test_any_goods_trade_for_any_goods(give, take):
    table = two("summer", lira=3, hand=["pinot", "r5"], grapes={"red": [5]})
    table.do("place trade 1", f"trade give {give}", f"trade take {take}")
    table.do(
        *["discard pinot", "discard r5"] * (give == "cards"),
        *["draw vine", "draw winter"] * (take == "cards"),
    )
    before, me = {"lira": 3, "vp": 0, "hand_size": 2, "grapes": 1}, table.me
    assert {
        "lira": me.lira,
        "vp": me.vp,
        "hand_size": me.hand_size,
        "grapes": sum(map(len, me.grapes.values())),
    } == {key: had + GIVEN[give].get(key, 0) + TAKEN[take].get(key, 0) for key, had in before.items()}
    assert (1 in me.grapes["red"], 1 in me.grapes["white"], table.seat) == (take == "r1", take == "w1", 1)


def test_a_trade_needs_the_whole_price():
    assert (
        two("summer", lira=2, vp=-5, hand=["pinot"]).why_not("place trade 1") == "You have nothing to trade."
    )
    assert two("summer", lira=2, vp=-4, hand=["pinot"]).do("place trade 1").legal == ["trade give vp"]


def test_traded_cards_come_one_at_a_time_from_any_decks():
    table = two("summer", cards=True).do("place trade 1", "trade give vp", "trade take cards")
    assert table.legal == ["draw vine", "draw summer", "draw order", "draw winter", "draw structure"]
    has(table.do("draw structure"), cards=["structure"])
    has(table.do("draw structure"), cards=["structure"] * 2)


def test_a_second_trade_may_spend_what_the_first_gave():
    table = tuscany("summer").do("place trade 2", "trade give vp", "trade take lira")
    has(table.do("trade give lira", "trade take w1"), vp=-1, lira=0, grapes={"red": (), "white": (1,)})


@pytest.mark.parametrize(("kind", "vp"), [("red", 1), ("white", 1), ("blush", 2), ("sparkling", 4)])
def test_a_wine_sells_for_points_alone_and_is_no_order(kind, vp):
    table = two("winter", structures=LARGE, wines={kind: [7]}, built=["trophy-room", "counting-house"])
    has(table.do("place sell-wine 1", f"sell wine {kind[0]}7"), vp=vp, lira=0, residual=0, **{kind: ()})


REGIONS = {
    "pisa": (2, [], 1), "grosseto": (0, ["vine"], 1), "lucca": (0, ["structure"], 1), "siena": (1, [], 2),
    "livorno": (0, ["summer"], 2), "firenze": (0, ["winter"], 2), "arezzo": (0, ["order"], 2),
}  # fmt: skip


@pytest.mark.parametrize("region", REGIONS)
def test_a_region_rewards_a_star_and_pays_its_leader_at_the_end(region):
    lira, cards, vp = REGIONS[region]
    has(two(cards=True).do("place influence 1", f"star {region}"), lira=lira, cards=cards, vp=0, stars_left=5)
    table = two("winter", cards=True, vp=25, stars={region: 5}, other={"stars": {region: 6}})
    assert table.do("pass", "pass").match.result.scores == (25, vp)


def test_lucca_is_only_on_the_second_side():
    assert two().do("place influence 1").legal == [f"star {each}" for each in REGIONS if each != "lucca"]


def test_a_star_moves_only_once_all_six_are_out_to_another_region_and_for_no_reward():
    table = tuscany(stars={"siena": 5}).do("place influence 2")
    assert table.kind == "star" and table.do("star siena").legal == ["lift siena", "done"]
    assert table.do("lift siena").why_not("star siena")
    has(table.do("star pisa"), lira=1, stars={"pisa": 1, "siena": 5})


def test_a_tied_region_pays_nobody():
    tied = {"stars": {"siena": 2}}
    table = tuscany("winter", vp=25, stars={"siena": 1}, others=[tied, tied])
    assert table.do("pass", "pass", "pass").match.result.scores == (25, 0, 0)
