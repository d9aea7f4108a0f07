"""A press during an animation also acts, where it cannot have meant anything else."""

import pytest

from game.scenes.viticulture import layout
from tests.scenes.viticulture.test_essential import ESSENTIAL

SPENT = {"workers": 0, "grande": False}


def table_of(drive, kinds, other, season="summer"):
    driver = drive((640, 360), speed="normal")
    position = {"season": season, "turn": 0, "players": [{"workers": 3}, other]}
    driver.start("viticulture", kinds, options=ESSENTIAL, position=position)
    driver.settle()
    return driver


def press(driver, point):
    """At a point of the layout, once input has rested, while things still move."""
    driver.wait(0.31)
    assert driver.table.timeline.busy
    driver.click_at((point[0] / 3, point[1] / 3))
    driver.wait(0)


def name_of(driver, action):
    plate = layout.sign(driver.table.view, action)
    return plate.x + 60, plate.centery


def after_the_computer(drive):
    driver = table_of(drive, ["human", "easy"], {"hand": []})
    driver.table.computer.move = lambda *_: "place cart"
    driver.click_at([each / 3 for each in name_of(driver, "draw-vine")])
    while len(driver.match.moves) < 2:
        driver.wait(0.1)
    return driver


def test_a_sign_takes_a_worker_while_the_computer_s_move_is_shown(drive):
    driver = after_the_computer(drive)
    assert "option pass" not in driver.hotspots  # Hurry up was there a moment ago.
    press(driver, name_of(driver, "tour"))
    assert driver.match.moves[2:] == ["place tour 1"]


@pytest.mark.parametrize("where", ["building", "same sign", "refused"])
def test_any_other_click_only_skips(drive, where):
    driver = after_the_computer(drive)
    building = layout.sign(driver.table.view, "tour").move(0, -90).center
    points = {"building": building, "same sign": name_of(driver, "draw-vine")}
    press(driver, points.get(where) or name_of(driver, "build"))
    assert len(driver.match.moves) == 2 and not driver.table.timeline.busy


@pytest.mark.parametrize("other, acts", [(SPENT, True), ({}, False)])
def test_nobody_places_or_passes_for_the_next_person(drive, other, acts):
    driver = table_of(drive, ["human", "human"], other)
    driver.click_at(driver.point_on("action tour"))
    driver.wait(0)
    assert ("option pass" in driver.hotspots) == acts and "early action tour" not in driver.hotspots
    press(driver, name_of(driver, "draw-vine"))
    assert driver.match.moves[1:] == ["place draw-vine 1"] * acts


def test_pass_stays_and_acts_through_a_person_s_own_move_but_not_into_the_next_season(drive):
    driver = table_of(drive, ["human", "easy"], SPENT)
    driver.click_at(driver.point_on("action tour"))
    driver.wait(0)
    press(driver, driver.hotspots["option pass"].rect.center)
    assert driver.match.moves[1:] == ["pass"] and "option pass" not in driver.hotspots


@pytest.mark.parametrize("points, acts", [(10, True), (19, False)])
def test_nothing_acts_before_the_final_year_has_been_announced(drive, points, acts):
    driver = drive((640, 360), speed="normal")
    host = {"workers": 3, "vp": points, "structures": ["tasting-room"], "wines": {"red": [1]}}
    position = {"season": "summer", "turn": 0, "players": [host, SPENT]}
    driver.start("viticulture", ["human", "easy"], options=ESSENTIAL, position=position)
    driver.settle()
    driver.click_at(driver.point_on("action tour"))
    driver.wait(0)
    assert driver.table.view.players[0].vp == points + 1
    assert ("option pass" in driver.hotspots) == acts
    press(driver, name_of(driver, "draw-vine"))
    assert driver.match.moves[1:] == ["place draw-vine 1"] * acts


@pytest.mark.parametrize("field, harvested", [(1, (1,)), (2, (1, 2)), (3, (1,))])
def test_a_second_field_takes_a_click_while_the_first_is_harvested(drive, field, harvested):
    driver = drive((640, 360), speed="normal")
    players = [{"fields": [["sangiovese"], ["malvasia"], []]}, {}, {}]
    position = {"season": "winter", "turn": 0, "players": players}
    table = driver.start("viticulture", ["human"] * 3, options=ESSENTIAL, position=position)
    driver.settle()
    table.play("place harvest 2")
    driver.settle()
    driver.click_at(driver.point_on("option harvest 1"))
    press(driver, layout.area(f"field {field}").center)
    assert tuple(table.view.players[0].harvested) == harvested


def test_the_workers_to_send_stay_the_mover_s_until_the_move_has_been_shown(drive):
    driver = table_of(drive, ["human", "human"], SPENT | {"workers": 1})
    driver.click_at([each / 3 for each in name_of(driver, "tour")])
    driver.wait(0.3)
    assert driver.table.timeline.busy and "2 workers to send" in " ".join(driver.texts)
    driver.settle()
    assert "1 worker to send" in " ".join(driver.texts)
