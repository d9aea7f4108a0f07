"""A click or a drop does what the thing under it says, and a closed hand is opened only for a reason."""

import pytest
from pygame import SRCALPHA, FRect, Rect, Surface

from game.scenes.viticulture import layout
from game.scenes.viticulture.animation import moments
from tests.scenes.viticulture.test_essential import start

SIZE = (640, 360)


def middle(rect):
    return rect.centerx / 3, rect.centery / 3


def words(driver):
    return " ".join(driver.texts)


def test_with_the_yoke_a_field_harvests_and_only_a_button_uproots(drive):
    driver = drive(SIZE)
    start(driver, "summer", {"structures": ["yoke"], "fields": [["sangiovese", "malvasia"], [], []]}, {})
    driver.click("option place yoke")
    assert driver.texts.count("Uproot") == 2
    driver.click_at(middle(layout.area("field 1")))
    assert driver.match.moves[-1] == "harvest 1"


@pytest.mark.parametrize("piece, action", [("send worker", "build"), ("card 0", "plant")])
def test_a_drop_on_the_star_spends_a_token(drive, piece, action):
    driver = drive(SIZE)
    table = start(driver, "spring", {"hand": ["sangiovese"] * 2, "lira": 5}, rival_deck=[1])
    driver.press("1")
    driver.drag(driver.point_on(piece), middle(layout.token(table.view, action)))
    assert driver.match.moves[1] == f"place {action} 1 bonus"


@pytest.mark.parametrize("dragged", [False, True])
def test_the_plain_space_is_taken_though_the_hand_had_to_be_opened(drive, dragged):
    driver = drive(SIZE)
    table = start(driver, "summer", {"hand": ["hotelier"]}, {}, {}, open_hands=False)
    space = middle(layout.space(table.view, "summer-visitor", 1))
    driver.drag(driver.point_on("send worker") if dragged else space, space)
    driver.wait()
    driver.click("confirm")
    assert driver.match.moves == ["place summer-visitor 1"]


def test_nobody_looks_away_for_an_action_that_is_plainly_impossible(drive):
    driver = drive(SIZE)
    start(driver, "winter", {"hand": ["r5"]}, {}, open_hands=False)
    assert driver.hotspots["action winter-visitor"].why_not == "You have no winter visitor."
    assert driver.hotspots["action fill-order"].why_not == "You have no wine."


def test_the_only_order_is_seen_before_it_is_filled(drive):
    driver = drive(SIZE)
    start(
        driver,
        "winter",
        {"hand": ["r5"], "wines": {"red": [5]}, "structures": ["medium-cellar"]},
        {},
        open_hands=False,
    )
    for name in ("action fill-order", "confirm"):
        driver.click(name)
    assert "option fill r5" in driver.hotspots


def test_a_refusal_that_names_a_card_goes_with_the_hand(drive):
    driver = drive(SIZE)
    start(driver, "summer", {"hand": ["merlot"]}, {}, open_hands=False)
    for name in ("action plant", "confirm"):
        driver.click(name)
    assert "Merlot" in driver.stage.notices.current
    driver.click("option pass")
    assert driver.stage.notices.waiting == []


def test_an_offer_keeps_its_rows_and_is_answered_with_a_card(drive):
    driver = drive(SIZE)
    player = {"hand": ["hedge-layer", "pinot"], "structures": ["trellis"]}
    table = start(driver, "summer", player, {}, open_hands=False)
    for name in (
        "action summer-visitor",
        "confirm",
        "option play hedge-layer",
        "option choose hedge-layer 1",
    ):
        driver.click(name)
    driver.click("secrets")
    assert [driver.hotspots[name].key for name in ("open hand", "option decline hedge-layer")] == ["1", "2"]
    driver.click("secrets")
    pinot = middle(table._held["pinot"])
    driver.click_at(pinot)
    driver.wait()
    assert "use" in driver.hotspots and driver.scene.note.ready
    driver.click("close")
    driver.drag(pinot, middle(layout.ROOM))
    driver.wait()
    assert driver.match.moves[-2:] == ["accept hedge-layer", "plant pinot"]


def test_an_opponents_answers_carry_their_name(drive):
    driver = drive(SIZE)
    table = start(driver, "summer", {"hand": ["card-sharp"]}, {"lira": 5})
    for name in ("action summer-visitor", "option play card-sharp"):
        driver.click(name)
    assert f"{table.view.players[1].name}: No, thank you" in words(driver)


def test_the_first_page_of_wines_has_a_bottle_for_each_order_and_no_repeats(drive):
    driver = drive(SIZE)
    player = {
        "grapes": {"red": [1, 2, 3, 4], "white": [3, 4, 5]},
        "wines": {"red": [5]},
        "structures": ["medium-cellar"],
        "hand": ["r5-w3", "r5", "b6"],
    }
    start(driver, "winter", player, {})
    driver.click("action make-wine")
    assert driver.texts.count("Blush 6") == 1
    assert "Ages to 5, for an order" in driver.texts and "No order needs it yet" not in driver.texts


def test_making_wine_leaves_sold_fields_and_grapes_in_sight(drive):
    driver = drive(SIZE)
    start(driver, "winter", {"grapes": {"red": [1], "white": [2]}, "sold": [3]}, {})
    for name in ("action make-wine", "pick grape 0 white 2"):
        driver.click(name)
    assert "Sold" in driver.texts
    assert driver.hotspots["cellar"].tip_below and driver.hotspots["pick grape 0 white 2"].tip_below
    driver.click("all wines")
    assert "option make red r1" in driver.hotspots


def test_a_panel_tells_passing_from_running_out_of_workers(drive):
    driver = drive(SIZE)
    start(driver, "summer", {}, {"passed": True}, {"passed": True, "workers": 0, "grande": False})
    assert (driver.texts.count("Passed"), driver.texts.count("No workers left")) == (1, 1)


def test_the_cart_drives_off_along_its_lane_and_over_nothing_else(drive):
    canvas, clip = drive(SIZE).stage.canvas, moments.delivery([("red", 5)], 2)
    lane, below_the_points = layout.lane(), FRect(0, layout.lane().y + 60, 1920, 300)
    for t in (0, 0.5, 0.7, 0.85):
        sheet = canvas.over(Surface(SIZE, SRCALPHA))
        clip.draw(sheet, t)
        strip = Rect([each / 3 for each in below_the_points])
        drawn = sheet.surface.subsurface(strip).get_bounding_rect().move(strip.topleft)
        assert drawn and Rect([each / 3 for each in lane]).inflate(2, 2).contains(drawn), t
