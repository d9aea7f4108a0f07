"""The Hint button, and seats that change hands."""

import pygame
import pytest

from game.scenes.sommelier.guide import page
from game.scenes.sommelier.guide.scene import GuideScene
from tests.scenes.sommelier.play import CONTENT, about_to_land, ask_hint, sit

TWO, THREE = ["human"] * 2, ["human"] * 3
SYRAH = {"varietal": "syrah", "clues_shown": 5}


def about_to_guess_merlot_or_syrah(driver, kinds, own):
    others = [grape.id for grape in CONTENT.grapes[:26] if grape.id not in ("merlot", "syrah")]
    rival = {"varietal": "syrah" if own == "merlot" else "merlot", "wrong_guesses": others}
    about_to_land(driver, "question", kinds, rival, own={"varietal": own})
    driver.press("return")


def test_a_public_hint_is_the_same_whichever_wine_the_team_holds(drive):
    driver, screens = drive(), []
    for own in ("merlot", "syrah"):
        about_to_guess_merlot_or_syrah(driver, TWO, own)
        assert not ask_hint(driver).at
        screens.append(driver.pixels())
    assert len(set(screens)) == 1


def test_the_guide_does_not_turn_to_the_grape_for_a_hint(drive):
    driver = drive()
    about_to_land(driver, "question", TWO, {"varietal": "fiano", "deck": "full", "clues_shown": 5})
    driver.press("return")
    assert isinstance(driver.scene, GuideScene) and not ask_hint(driver).at
    assert "leaves 1 grape" in " ".join(driver.texts)
    assert not any("Fiano" in text for text in driver.texts)


def test_the_choices_laid_over_the_board_have_hints(drive):
    driver = drive()
    kept = {"favors": ["wax-seal", "bubble-wrap"]}
    about_to_land(driver, "cluster", TWO, own=kept, next_favors=["somms-nod"])
    for key, hinted in (("return", "draw trivia"), ("3", "continue"), ("return", "discard somms-nod")):
        driver.press(key)
        assert ask_hint(driver).id == hinted
    driver.press("f2")
    assert driver.table.hint.advice is None


@pytest.mark.parametrize("leave", ["focus", "hand over"])
def test_the_hint_for_a_reveal_never_outlives_the_secret_screen(drive, leave):
    driver = drive()
    table = about_to_land(driver, "candle", THREE, own={"varietal": "merlot"})
    driver.press("return")
    assert "hint" not in driver.hotspots
    driver.press("h")
    ask_hint(driver)
    secrets = {"Merlot", *(clue.text for clue in table.view.players[0].clues)}
    assert secrets <= set(driver.texts)
    driver.stage.pace = 1
    if leave == "focus":
        driver.send(pygame.WINDOWFOCUSLOST)
    else:
        table.hand_over(0, "easy")
    driver.wait(0)
    assert not secrets & set(driver.texts)
    assert table.hint.advice is None


def test_the_computer_can_take_over_a_guess_and_that_teams_wine_stays_hidden(drive):
    driver = drive()
    table = about_to_land(driver, "question", TWO, SYRAH, own={"varietal": "merlot"})
    for key in ("return", "escape"):
        driver.press(key)
    driver.stage.pace = 0.01
    table.hand_over(0, "hard")
    for key in "wh":
        driver.press(key)
    assert "Syrah" in driver.texts
    assert "team 0" not in driver.hotspots
    for key in ("escape", "c"):
        driver.press(key)
        assert not any("Merlot" in text for text in driver.texts)
    driver.press("escape")
    driver.stage.pace = float("inf")
    while driver.match.decision.kind == "guess":
        driver.wait()
    assert driver.match.moves[1].startswith("guess ")


def test_a_person_who_takes_over_a_seat_sees_its_wine_behind_the_curtain(drive):
    driver = drive()
    table = sit(driver, ["human", "easy"], {"varietal": "syrah"}, {"varietal": "merlot"})
    table.hand_over(1, "human")
    for name in ("wine", "team 1", "lift"):
        assert not {"Merlot", "Syrah"} & set(driver.texts)
        driver.click(name)
    assert "Merlot" in driver.texts


@pytest.mark.parametrize("large", [False, True])
def test_a_hint_in_the_guide_covers_nothing(drive, large):
    driver = drive()
    driver.app.change_settings(large_text=large)
    about_to_land(driver, "question", TWO, SYRAH, own={"varietal": "merlot"})
    driver.press("return")
    beside = [mark.text for mark in driver.stage.canvas.texts if mark.rect.right < page.AREA.x]
    ask_hint(driver)
    marks = driver.stage.canvas.texts
    assert [mark.text for mark in marks if mark.rect.right < page.AREA.x] == beside
    assert not any(text.startswith("Click a grape") for text in driver.texts) and driver.faults() == []
