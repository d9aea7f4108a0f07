"""One word for each thing, and one place for each button."""

import pytest

from game.catalogue import TITLES
from game.content.lessons import load_lesson
from game.scenes.learn.dialogs import ChapterDone
from game.scenes.packs.form import CardForm
from game.scenes.setup import SetupScene
from game.scenes.setup.lineup import OPEN_HANDS
from game.ui.canvas import SCREEN
from game.ui.theme import TextSize
from tests.scenes.learn.pupil import coach_of, notes, open_chapter

SCREENS = [
    "Settings",
    "Records",
    "Wine handbook",
    "reference sommelier",
    "Question packs",
    "people",
    "Credits",
]


def size_of(driver, text):
    return next(mark.style.size for mark in driver.stage.canvas.texts if mark.text == text)


def test_every_screen_of_the_menu_closes_at_its_top_right_and_shows_escape(drive):
    driver = drive()
    for path in [*([name] for name in SCREENS), ["learn vitivini"], ["learn vitivini", "rules"]]:
        for name in path:
            driver.click(name)
        (out,) = [spot for spot in driver.hotspots.values() if spot.key == "escape"]
        words = [mark.text for mark in driver.stage.canvas.texts if out.rect.contains(mark.rect)]
        assert words == ["Close", "Esc"], path
        assert out.rect.x > SCREEN.w * 0.7 and out.rect.bottom < 130, path
        for _ in path:
            driver.press("escape")
        assert len(driver.stage.scenes) == 1, path


def test_who_is_here_stays_open_while_two_names_clash(drive):
    driver = drive()
    driver.click("people")
    driver.type("Ann")
    driver.press("return")
    driver.type("Ann")
    driver.press("escape")
    assert "Two players are called Ann" in " ".join(driver.texts)


@pytest.mark.parametrize("game", TITLES)
def test_a_first_chapter_takes_one_enter_a_step_with_next_in_one_place(drive, game):
    driver, corners = drive(), set()
    open_chapter(driver, game, load_lesson(game).chapters[0].id)
    for name in notes(driver):
        coach, spots = coach_of(driver), driver.hotspots
        before = coach.index
        assert "press enter" in " ".join(driver.texts).lower()
        corners |= {spots[name].rect.bottomright} if name == "next" else set()
        framed = [spot.outline for spot in spots.values() if spot.acts and spot.id != "next"]
        assert spots["note"].rect.collidelist(framed) < 0
        driver.press("return")
        assert coach.index > before or "confirm" in driver.hotspots
    assert len(corners) == 1 and isinstance(driver.scene, ChapterDone)


def test_p_plays_a_game_from_the_lessons(drive):
    driver = drive()
    driver.click("learn vitivini")
    driver.press("p")
    assert isinstance(driver.scene, SetupScene)


@pytest.mark.parametrize("game", TITLES)
def test_the_pause_menu_has_the_same_words_and_keys_in_every_game_and_wraps(drive, game):
    driver = drive()
    driver.click(f"play {game}")
    assert OPEN_HANDS in driver.scene.lineup.offered
    table = driver.start(game, ["human", "human"])
    while driver.scene is not table:
        driver.stage.pop()
    driver.wait()
    driver.press("escape")
    assert {"End the game early", f"{OPEN_HANDS.label}: Off"} <= {*driver.texts}
    assert [spot.key for spot in driver.hotspots.values()] == ["escape", *"swpaemq"]
    assert driver.hotspots["call time"].acts == table.look.can_call_time
    for key, reached in (("up", "Quit"), ("down", "Back to the game"), ("down", "Settings")):
        driver.press(key)
        assert driver.stage.pointer.focus_id == reached
    driver.press("w")
    assert "Add a person" in driver.texts


def test_large_text_reaches_choices_people_and_packs(drive, home):
    driver = drive()
    driver.app.change_settings(large_text=True)
    driver.click("Settings")
    assert min(size_of(driver, text) for text in ("Window", "Instant", "Medium")) >= TextSize.SUBHEADING
    driver.press("escape")
    driver.click("people")
    driver.type("Ann")
    driver.wait()
    assert min(size_of(driver, text) for text in ("Ann", "Grown-up", "Add a person")) >= TextSize.SUBHEADING
    driver.press("escape")
    (file := home / "Ours.csv").write_text("question,answer\nWho planted our vine?,Gran\n", encoding="utf-8")
    driver.stage.file_dropped(file)
    driver.wait()
    assert size_of(driver, "Who planted our vine?") >= TextSize.SUBHEADING
    for name in ("add pack", "Close", "Question packs"):
        driver.click(name)
    assert min(size_of(driver, text) for text in ("Ours", "Export")) >= TextSize.SUBHEADING
    assert driver.faults() == []


@pytest.mark.parametrize("statement", [False, True])
def test_large_text_reaches_the_form_of_a_card(drive, statement):
    driver = drive((1920, 1080))
    driver.app.change_settings(large_text=True)
    driver.stage.push(form := CardForm(driver.stage, None, statement, print))
    driver.wait()
    driver.press("return")
    assert form.problem and size_of(driver, form.problem) >= TextSize.SUBHEADING
    driver.type(" ".join(f"vine{count}" for count in range(36)))
    driver.wait()
    lines = [mark for mark in driver.stage.canvas.texts if mark.text.startswith("vine")]
    assert len(lines) == 3 and " ".join(mark.text for mark in lines) == form.text.text
    assert all(driver.hotspots[form.text.name].rect.contains(mark.rect) for mark in lines)
    for text in (lines[0].text, "Explanation", "Optional", "Save"):
        assert size_of(driver, text) >= TextSize.SUBHEADING
    assert driver.faults() == []
    driver.click_at(lines[2].rect.move(1, 0).topleft)
    assert form.text.caret == form.text.text.index(lines[2].text)


def test_continue_shows_a_key_that_works_wherever_the_focus_is(drive):
    driver = drive()
    driver.start("vitivini", ["human", "easy"])
    driver.app.show_menu()
    driver.wait()
    driver.stage.pointer.focus_id = "Settings"
    driver.wait()
    assert "C" in driver.texts
    driver.press("c")
    assert driver.scene is driver.table
