"""Visitors: situations that other implementations had to mend, one test each."""

from tests.rules.viticulture.table import tuscany, whole_deck
from tests.rules.viticulture.tuscany.tables import HOTELIER, has, two, visit


def test_the_second_visitor_after_the_magistrate_is_still_its_player_s():
    table = tuscany(
        "winter", hand=["magistrate", "almoner"], others=[{"hand": ["tinker"]}, {"hand": ["cooper"]}]
    )
    table.do("place winter-visitor 2", "play magistrate", "pick 1", "pick 2", "give tinker")
    assert (table.seat, table.legal, table.me.vp) == (0, ["play almoner", "done"], 1)


def test_the_harvest_captain_counts_fields_and_not_grapes():
    has(visit("harvest-captain", fields=[["pinot", "syrah"], ["pinot"]]).do("harvest 1", "harvest 2"), vp=0)
    three = visit("harvest-captain", fields=[["sangiovese"], ["syrah"], ["merlot"]])
    has(three.do("harvest 1", "harvest 2", "harvest 3"), vp=2)


def test_the_night_owl_on_row_5_takes_this_chart_s_cell_for_the_season():
    table = visit("night-owl", table=two).do("wake 5")
    assert table.legal == ["draw summer", "draw winter"]
    has(table.do("draw summer"), cards=["summer", "winter"], season="fall")
    table = visit("steward", ["night-owl"], table=two).do("act summer-visitor", "play night-owl", "wake 5")
    has(table.do("star pisa"), stars={"pisa": 1}, cards=[])


def test_the_night_owl_s_pass_follows_a_second_visitor():
    table = tuscany("summer", hand=["night-owl", "hotelier"]).do(
        "place summer-visitor 2", "play night-owl", "wake 6"
    )
    has(table, vp=1, season="summer")
    has(table.do(*HOTELIER), season="fall", lira=4)
    table = tuscany("winter", hand=["steward", "night-owl", "almoner"]).do(
        "place winter-visitor 2", "play steward"
    )
    has(table.do("act summer-visitor", "play night-owl", "wake 4"), year_ended=False)
    has(table.do("play almoner"), year_ended=True, cards=["order", "summer", "vine"])


def test_a_second_night_owl_in_a_season_uses_its_own_player_s_season():
    others = [card for card in whole_deck("summer", "essential") if card not in ("night-owl", "tinker")]
    seats = [{"hand": ["tinker", "pinot", "syrah"]}, {"hand": others}]
    table = tuscany("summer", hand=["night-owl"], others=seats).do(
        "place summer-visitor 1", "play night-owl", "wake 6"
    )
    has(table, season="fall")
    table.do(
        "place summer-visitor 2", "play tinker", "discard pinot", "discard syrah", "play night-owl", "wake 4"
    )
    has(table, 1, season="fall", cards=["order", "order", "summer", "vine", "winter"])


def test_a_second_visitor_survives_a_steward_s_tour_that_sets_off_the_lookout():
    table = tuscany("winter", built=["lookout"], hand=["steward", "almoner"])
    table.do("place winter-visitor 2", "play steward", "act tour", "star pisa")
    assert (table.me.lira, table.legal) == (4, ["play almoner", "done"])
