import json

import pytest
from msgspec.structs import replace

from game.bots.viticulture import network
from game.bots.viticulture.appraisal import Appraiser, features_of
from game.bots.viticulture.judgement import Judge, details_of, discards
from game.bots.viticulture.knowledge import FILE, MOST_YEARS, knowledge
from game.bots.viticulture.situation import holding_of
from tests.rules.viticulture.table import MEDIUM, Table
from tools.tuning import bouts, ladder, store
from tools.tuning.fitting import Fitter
from tools.tuning.samples import joined, tabulate
from tools.tuning.selfplay import COPIES, Moment, Record, Year, record

TAUGHT = knowledge().weights["taught"]


def estate(**mine):
    return holding_of(Table(**mine).match.view(0), 0)


@pytest.fixture(scope="module")
def records():
    """A solo game and a harsher one."""
    return [*record(0), *record(1)]


def fitter_for(records, times):
    columns = {}
    batch = tabulate(records, columns)
    return Fitter(joined([batch] * times, columns), columns, TAUGHT)


def test_the_data_file_lists_the_decks_of_today():
    shipped = json.loads(FILE.read_text(encoding="utf-8"))
    assert json.loads(json.dumps(store.decks())) == {deck: shipped[deck] for deck in ("vines", "orders")}


def test_the_rules_of_thumb_are_a_weighted_sum_of_features(records):
    for year in records[0].years:
        me, years = year.starts[0].estate, year.left
        me = replace(me, visitors=me.visitors[:1], vines=me.vines[:2], orders=me.orders[:4])
        features = features_of(me, years)
        expected = me.vp + sum(row[years] * features.get(name, 0) for name, row in TAUGHT.items())
        assert Appraiser(TAUGHT, years).worth(me) == pytest.approx(expected)


def test_the_shipped_network_knows_every_feature_of_a_game(records):
    for year in (year for each in records for year in each.years):
        assert details_of(year.starts[0].estate, year.left).keys() <= network.learned().inputs.keys()


def test_play_and_tuning_value_an_estate_alike(records, monkeypatch):
    fitter = fitter_for(records, 20)
    fitted = fitter.fit()
    assert fitted.learned.biases["1"]
    monkeypatch.setattr(network, "learned", lambda: fitted.learned)
    starts = [(year, each.setting) for each in records for year in each.years]
    for (year, setting), expected in zip(starts, fitter.worth(fitter.starts)[::COPIES], strict=False):
        assert Judge(fitted.tuned, year.left, setting).worth(year.starts[0].estate) == pytest.approx(
            expected, abs=0.05
        )


def test_cards_over_the_hand_limit_count_for_less():
    me = estate(hand=["r5", "r6", "r8", "w5", "w6", "w8", "b4"])
    assert discards(me) == 0 < discards(replace(me, orders=me.orders * 2))


def test_an_order_counts_only_if_its_wine_can_be_ready_in_the_years_left():
    me = estate(hand=["r6"], structures=MEDIUM, wines={"red": [3]})
    assert [features_of(me, years)["bottled points"] for years in (2, 3)] == [0, 3]


def test_one_wine_does_not_count_for_two_orders():
    me = estate(hand=["r5", "r6"], structures=MEDIUM, wines={"red": [6]})
    assert features_of(me, 2)["bottled points"] == 3


def test_the_fit_finds_out_what_a_structure_earns():
    estates = [estate(), estate(structures=["yoke"])] * (COPIES // 2)
    starts = [Moment(me, 0) for me in estates]
    plans = [Moment(me, 2 + ("yoke" in me.built)) for me in estates]
    game = Record((), [Year(left, starts, plans, plans[0]) for left in range(MOST_YEARS, 0, -1)])
    fitter = fitter_for([game], 150)
    fitter.fit()
    plain, owner = fitter.worth(fitter.starts).reshape(-1, COPIES)[:MOST_YEARS, :2].T
    assert list(plain) == pytest.approx([12, 10, 8, 6, 4, 2], abs=0.4)
    assert list(owner - plain) == pytest.approx([6, 5, 4, 3, 2, 1], abs=0.4)


def test_intervals():
    assert ladder.wilson(180, 300) == pytest.approx((0.5436, 0.6538), abs=1e-4)
    assert ladder.median_interval(range(1, 101)) == (40, 61)
    assert ladder.ratio([5, 15] * 50, [20] * 100) == pytest.approx((0.5, 0.049), abs=1e-3)


@pytest.mark.parametrize(("answer", "idle"), [("accept", []), ("decline", ["guild-master"])])
def test_the_ladder_sees_a_visitor_played_for_nothing(answer, idle):
    table = Table("winter", players=1, options={"edition": "essential"}, hand=["guild-master"], lira=3)
    moves = "place winter-visitor 1", "play guild-master", f"{answer} guild-master"
    state = table.match.state.copy()
    events = [event for move in moves for event in bouts.GAME.rules.apply(state, move)]
    assert bouts.idle_visitors(events, 0) == idle
