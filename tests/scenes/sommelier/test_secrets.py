"""What the room can and cannot see."""

import pygame
import pytest
from msgspec import structs

from tests.scenes.sommelier.play import CONTENT, about_to_land, sit

THREE = ["human"] * 3


def swap_secrets(match, seat):
    """Another wine, other hidden clues and another bluff, behind the same revealed clues."""

    def swap(state):
        team = state.players[seat]
        team.varietal = "riesling" if seat else "gamay"
        bluff = (next(place for place, clue in enumerate(team.clues) if clue.bluff) + 1) % 5
        team.clues = tuple(
            structs.replace(
                clue
                if place in team.shown
                else structs.replace(clue, id=f"other {place}", text="Something else."),
                bluff=place == bluff,
            )
            for place, clue in enumerate(team.clues)
        )

    match.amend(swap)


def public_screens(driver, kinds, swapped):
    own, rival = {"varietal": "syrah", "clues_shown": 2}, {"varietal": "merlot", "clues_shown": 3}
    third = {"varietal": "glera", "space": 30}
    table = about_to_land(driver, "question", kinds, rival, third, own=own, options={"guide": "marks"})
    for seat in swapped:
        swap_secrets(driver.match, seat)
    table.refresh()
    driver.wait()
    screens = [driver.pixels()]
    for key in ("c", "2", "escape", "g", "escape", "return", "escape", "l"):
        driver.press(key)
        driver.wait()
        screens.append(driver.pixels())
    return screens


@pytest.mark.parametrize("kinds", [THREE, ["human", "hard", "hard"]])
def test_hidden_wines_clues_and_bluffs_change_no_public_pixel(drive, kinds):
    driver = drive()
    dealt = public_screens(driver, kinds, swapped=())
    assert len(set(dealt)) == 7
    assert [
        one == other for one, other in zip(dealt, public_screens(driver, kinds, (0, 1)), strict=True)
    ] == [True] * 9


def test_each_team_first_sees_its_wine_behind_the_curtain(drive):
    driver = drive()
    wines = ["Syrah", "Merlot"]
    position = {"turn": 0, "players": [{"varietal": wine.lower()} for wine in wines]}
    table = driver.start("sommelier", ["human", "human", "easy"], position=position)
    for wine in wines:
        assert not set(wines) & set(driver.texts)
        driver.click("lift")
        assert set(wines) & set(driver.texts) == {wine}
        assert driver.texts.count("Bluff") == 1
        driver.click("hide")
    assert driver.scene is table
    assert not set(wines) & set(driver.texts)


def test_any_team_may_ask_to_look_and_the_curtain_drops_when_the_window_loses_focus(drive):
    driver = drive()
    sit(driver, THREE, {}, {"varietal": "merlot"})
    for name in ("wine", "team 1", "lift"):
        assert "Merlot" not in driver.texts
        driver.click(name)
    assert "Merlot" in driver.texts
    driver.send(pygame.WINDOWFOCUSLOST)
    assert "Merlot" not in driver.texts


def test_a_team_that_reveals_twice_running_gets_the_curtain_twice(drive):
    driver = drive()
    sit(driver, THREE[:2], {"space": 2}, {"space": 5, "varietal": "merlot"}, dice=[1, 1])
    for clue in (0, 1):
        driver.click("option roll")
        assert "Merlot" not in driver.texts
        driver.click("lift")
        assert "Merlot" in driver.texts
        driver.click(f"option reveal {clue}")
        assert "Merlot" not in driver.texts
        driver.click("clue read")
    assert driver.table.view.players[1].clues_shown == 2


def test_red_and_white_wines_light_the_room_alike(drive):
    driver = drive()
    glows = []
    for grape in CONTENT.grapes[::7]:
        driver.start("sommelier", ["human", "easy"], position={"players": [{"varietal": grape.id}]})
        assert grape.name in driver.texts
        assert driver.faults() == []
        glows.append(pygame.transform.average_color(driver.stage.window.surface)[:3])
    assert all(max(channel) - min(channel) <= 3 for channel in zip(*glows, strict=True))
