"""The table promises nothing that a move cannot give, and names all that stands in a move's way."""

import pytest

from game.scenes.viticulture import layout
from tests.scenes.viticulture.test_at_a_glance import SIZE
from tests.scenes.viticulture.test_choosing import within
from tests.scenes.viticulture.test_clarity import words
from tests.scenes.viticulture.test_essential import play, start

FULL = [["merlot", "sangiovese", "sangiovese"], ["merlot", "merlot"], ["chardonnay", "sauvignon-blanc"]]


@pytest.mark.parametrize(
    "card, income, capped",
    [
        ("annuity-clerk", 4, False),
        ("annuity-clerk", 5, True),
        ("poster-artist", 4, False),
        ("poster-artist", 5, True),
        ("restaurateur", 3, False),
        ("restaurateur", 4, True),
    ],
)
def test_a_visitor_says_when_its_income_would_not_fit(drive, card, income, capped):
    driver = drive(SIZE)
    player = {"hand": [card], "residual": income, "grapes": {"red": [1]}}
    start(driver, "winter", player, {})
    assert ("Income stops at" in within(driver, layout.HAND)) == capped and driver.faults() == []


@pytest.mark.parametrize("income", [4, 5])
def test_a_choice_of_income_at_the_top_is_marked_and_asks_first(drive, income):
    driver = drive(SIZE)
    table = start(driver, "winter", {"hand": ["annuity-clerk"], "residual": income, "lira": 3}, {})
    driver.click("play card 0")
    assert ("This would gain nothing" in words(driver)) == (income == 5)
    assert driver.faults() + driver.faint_text() == []
    assert not table.decision.find("choose annuity-clerk 2").warning
    driver.click("option choose annuity-clerk 1")
    assert ("confirm" in driver.hotspots) == (income == 5) == (table.view.players[0].lira == 3)


@pytest.mark.parametrize("fields, room", [([[], [], []], ""), (FULL, " and a field with room")])
def test_a_vine_that_lacks_a_trellis_and_room_names_both(drive, fields, room):
    table = start(drive(SIZE), "summer", {"hand": ["syrah"], "fields": fields}, {})
    assert table.decision.find("place plant 1").why_not == f"Syrah needs a trellis{room}."


@pytest.mark.parametrize("vine", ["merlot", "sangiovese"])
def test_a_visitor_who_ignores_room_does_not_ask_for_it_when_every_field_is_sold(drive, vine):
    table = start(drive(SIZE), "summer", {"hand": [vine, "terracer"], "sold": [1, 2, 3]}, {})
    assert table.view.players[0].unplayable["terracer"] == "You have no field that can be planted."


def test_structures_that_a_closed_hand_hides_say_so_and_offer_to_open_it(drive):
    driver = drive(SIZE)
    table = start(driver, "summer", {"hand": ["settler", "pinot"], "lira": 9}, {}, open_hands=False)
    for name in ("secrets", "play card 1", "option choose settler 1"):
        driver.click(name)
    assert table.decision.kind == "build" and "Build for 2 lira" in words(driver)
    driver.click("secrets")
    assert words(driver).count("Open your hand to see") == 7 and driver.faults() == []
    driver.click("structure 0 trellis")
    assert table.viewer.seat is None
    driver.click("confirm")
    assert "Build for 2 lira" in words(driver)


def test_a_wine_that_is_too_weak_for_a_visitor_says_what_it_takes(drive):
    driver = drive(SIZE)
    start(driver, "winter", {"hand": ["alchemist"], "grapes": {"red": [3, 5, 6]}}, {})
    driver.click("play card 0")
    assert "Must add up to 4 or more" in words(driver) and driver.faults() == []


def test_the_prompt_line_names_a_vine_on_its_way_to_a_field(drive):
    driver = drive(SIZE, speed="normal")
    position = {"season": "summer", "turn": 0, "players": [{"hand": ["sangiovese"]}, {}]}
    table = driver.start("viticulture", ["medium", "human"], position=position)
    table.play("place plant 1")
    table.timeline.skip()
    table.play("plant sangiovese")
    driver.wait(0.05)
    assert f"{table.look.seats[0].name} picked Sangiovese." in words(driver)


@pytest.mark.parametrize("open_hands, large", [(True, False), (False, False), (False, True)])
def test_an_enlarged_secret_card_tells_the_others_to_look_away(drive, open_hands, large):
    driver = drive(SIZE)
    driver.app.change_settings(large_text=large)
    table = start(driver, "summer", {"hand": ["alchemist"]}, {}, open_hands=open_hands)
    if not open_hands:
        driver.click("secrets")
    driver.click("card 0")
    assert driver.scene is not table and ("Others, look away." in driver.texts) != open_hands
    assert driver.faults() + driver.faint_text() == []


def test_a_harvested_field_shows_no_crop_that_it_did_not_give(drive):
    driver = drive(SIZE)
    player = {"fields": [["sangiovese"] * 3, ["malvasia"], []], "grapes": {"red": [3]}}
    table = start(driver, "winter", player, {})
    plot = layout.area("field 1")
    footer = plot.clip(plot.move(0, plot.h - layout.FIELD_FOOTER))
    driver.click("action harvest")
    assert within(driver, footer).split()[:3] == ["Gives", "only", "2"]
    table.play("harvest 1")
    driver.wait()
    driver.click("estate 0")
    assert within(driver, footer) == "Harvested"


def test_those_who_did_alike_each_did_it(drive):
    driver = drive(SIZE)
    table = start(driver, "winter", {"hand": ["guild-master"], "lira": 0}, {"lira": 1}, {"lira": 1})
    for move in ("place winter-visitor 1", "play guild-master", *["accept guild-master"] * 2):
        table.play(move)
    driver.wait()
    assert "each paid 1 lira and trained a worker" in words(driver)


@pytest.mark.parametrize("visitor", ["botanist", "foreman"])
def test_a_visitors_choice_that_a_closed_hand_hides_says_to_open_it(drive, visitor):
    driver = drive(SIZE)
    player = {"hand": ["merlot", visitor], "fields": [["sangiovese"] * 2, [], []], "lira": 9}
    table = start(driver, "summer", player | {"structures": ["irrigation"]}, {}, open_hands=False)
    for name in ("secrets", "play card 1", "secrets"):
        driver.click(name)
    assert (table.decision.kind, table.viewer.seat) == ("choose", None)
    assert words(driver).count("Open your hand") == 1 and driver.faults() == []


def test_a_lowered_wine_names_the_bottle_in_its_way(drive):
    driver = drive(SIZE)
    cellars = ["medium-cellar", "large-cellar"]
    estate = {"structures": cellars, "grapes": {"red": [2, 3], "white": [3]}, "wines": {"sparkling": [8]}}
    start(driver, "winter", estate, {})
    play(driver, "place make-wine 1")
    assert "A bottle is in slot 8" in words(driver) and driver.faults() == []


def test_an_order_that_is_partly_met_says_what_it_still_needs(drive):
    driver = drive(SIZE)
    start(driver, "winter", {}, {})
    for order in [each for each in driver.match.state.box.cards.values() if len(each.wines) > 1]:
        kind, quality = min(order.wines, key=lambda wine: len(wine[0]))
        estate = {"structures": ["medium-cellar", "large-cellar"], "wines": {kind: [quality]}}
        start(driver, "winter", estate | {"hand": [order.id]}, {})
        assert "Still needs" in within(driver, layout.HAND) and driver.faults() == []


def test_a_wine_that_ignores_the_cellars_stops_at_the_last_slot(drive):
    driver = drive(SIZE)
    start(driver, "winter", {"hand": ["alchemist"], "grapes": {"red": [6], "white": [6]}}, {})
    driver.click("play card 0")
    assert "The best your cellar holds" in words(driver) and "A bottle is in" not in words(driver)
