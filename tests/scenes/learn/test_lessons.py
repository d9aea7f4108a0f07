import msgspec
import pygame
import pytest
from msgspec import structs

from game.catalogue import TITLES
from game.content.errors import ContentError
from game.content.lessons import FOLDER, Step, load_lesson
from game.match.game import Game
from game.match.lessons import prepare
from game.scenes.learn import LearnScene, RulesScene
from game.scenes.learn.dialogs import ChapterDone
from game.scenes.menu import MenuScene
from game.storage.learning import open_learning
from game.ui.hotspot import under
from tests.scenes.learn.pupil import coach_of, notes, open_chapter

SMALL = (640, 360)


def finished(driver, game):
    return open_learning(driver.app.folder).value.finished.get(game, [])


def check_note(driver):
    coach, canvas = coach_of(driver), driver.stage.canvas
    note, known = driver.hotspots["note"].rect, {*driver.hotspots, *canvas.regions}
    assert driver.faults() == [], coach.step.say
    assert known >= set(coach.step.show), coach.step.say
    assert note.collidelist(driver.stage.foreground.subjects) < 0, coach.step.say
    if arrow := driver.stage.foreground.arrow:
        assert [mark.text for mark in canvas.texts if mark.rect.colliderect(arrow.area)] == [], coach.step.say
    if quiz := driver.table.quiz:
        words = " ".join(mark.text for mark in canvas.texts if not note.colliderect(mark.rect))
        assert all(part in words for part in (quiz.text, *quiz.choices, quiz.why)), coach.step.say


def wrong_spots(driver):
    """Every hotspot in reach that would do something else on an ordinary table."""
    spots, refuse = driver.stage.pointer.hotspots, coach_of(driver).refuse
    return [each.id for each in spots if each.action == refuse and under(spots, each.rect.center) is each]


def blunder(driver):
    """Click something else. The coach answers, and nothing changes."""
    coach, wrong = coach_of(driver), wrong_spots(driver)
    before = coach.index, list(driver.match.moves)
    driver.click(wrong[coach.index % len(wrong)])
    assert coach.nudge in driver.texts
    assert (coach.index, driver.match.moves) == before


@pytest.mark.parametrize("game", TITLES)
def test_a_lesson_is_played_by_mouse_through_wrong_clicks_and_restarts(drive, home, game):
    driver, chapters = drive(), load_lesson(game).chapters
    open_chapter(driver, game, chapters[0].id)
    played = []
    for chapter in chapters:
        played = played if chapter.continues else []
        played += [step.move for step in chapter.steps if step.move]
        for name in notes(driver):
            if coach_of(driver).index >= len(chapter.steps) // 2:
                break
            check_note(driver)
            blunder(driver)
            driver.click(name)

        moves, driver = driver.match.moves, drive()
        driver.click(f"learn {game}")
        assert "Continue" in driver.texts
        driver.click(f"chapter {chapter.id}")
        assert driver.match.moves == moves

        for name in notes(driver):
            check_note(driver)
            blunder(driver)
            driver.click(name)
        assert driver.match.moves == played
        assert driver.faults() == []
        driver.click("leave" if chapter is chapters[-1] else "onward")
    assert f"{len(chapters)} of {len(chapters)} chapters done" in driver.texts
    assert {path.name.split(".")[0] for path in home.rglob("*") if path.is_file()} == {"learning"}


@pytest.mark.parametrize("game", TITLES)
def test_a_whole_lesson_is_played_by_keyboard_with_large_text(drive, game):
    driver, chapters = drive(), load_lesson(game).chapters
    driver.app.change_settings(large_text=True)
    driver.activate(f"learn {game}")
    for chapter in chapters:
        if chapter.optional:
            assert driver.hotspots["play a game"].key == "return"
        driver.press("n" if chapter.optional else "return")
        for name in notes(driver):
            check_note(driver)
            if name != "next":
                driver.press("down")
            driver.press("return")
    assert finished(driver, game) == [chapter.id for chapter in chapters]


def test_typing_in_the_guide_and_a_slow_answer_spoil_nothing(drive):
    driver = drive(SMALL)
    driver.app.change_settings(answer_seconds=1)
    open_chapter(driver, "sommelier", "secret")
    for name in notes(driver):
        driver.wait(2)
        driver.wait(2)
        driver.click(name)
    driver.click("leave")
    driver.click("chapter guess")
    for name in notes(driver):
        driver.type("zin")
        pygame.scrap.put_text("zin")
        driver.press("v", pygame.KMOD_LCTRL)
        driver.click(name)
    assert finished(driver, "sommelier") == ["secret", "guess"]


def test_a_chapter_resumes_before_a_half_made_selection():
    steps = (
        Step("a", "pass"),
        Step("b"),
        Step("c", click=("pick",)),
        Step("d", "make"),
        Step("e"),
        Step("f"),
    )
    chapter, blend = structs.replace(load_lesson("viticulture").chapters[0], steps=steps), 3
    assert chapter.steps[chapter.resume_at(blend)].click == ("pick",)
    assert chapter.resume_at(blend + 1) == blend + 1
    assert chapter.resume_at(999) == len(chapter.steps) - 1


def test_the_coach_steps_aside_for_help_and_the_pause_menu(drive):
    driver = drive(SMALL)
    open_chapter(driver, "viticulture", "building")
    opening = list(driver.match.moves)
    driver.click("action build")
    driver.click("Help")
    assert isinstance(driver.scene, RulesScene)
    assert "note" not in driver.hotspots
    driver.press("escape")
    assert "note" in driver.hotspots
    driver.click("Menu")
    driver.click("again")
    assert driver.match.moves == opening
    driver.press("escape")
    driver.click("leave")
    assert isinstance(driver.scene, LearnScene)
    driver.press("escape")
    assert isinstance(driver.scene, MenuScene)
    assert driver.stage.foreground is None


def test_undo_and_hurrying_clicks_during_animations_spoil_nothing(drive):
    driver = drive(SMALL, speed="normal")
    open_chapter(driver, "viticulture", "building")
    for name in notes(driver):
        driver.click(name)
        for key in ("z", "h", "p"):
            driver.press(key)
    assert isinstance(driver.scene, ChapterDone)
    assert len(driver.match.moves) == 12


@pytest.mark.parametrize("game", ["vitivini", "sommelier"])
def test_quiz_lessons_do_not_use_the_question_library(game):
    whole, lesson = TITLES[game].game, load_lesson(game)
    fields = {"questions", "statements", "facts"} & set(whole.content.__struct_fields__)
    emptied = Game(
        whole.rules, lambda: structs.replace(whole.content, **dict.fromkeys(fields, ())), whole.bot
    )
    for chapter in lesson.chapters:
        end = len(chapter.steps)
        assert prepare(emptied, lesson, chapter, end).state == prepare(whole, lesson, chapter, end).state


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"steps": (Step(say="Go.", play="wake 9"),)}, "cannot play 'wake 9' at step 1"),
        ({"steps": (Step(rival="wake 1"),)}, "another player's move"),
        ({"position": {"season": "monsoon"}}, "cannot be set up"),
        ({"content": {"jokes": []}}, "no content called 'jokes'"),
    ],
)
def test_a_broken_chapter_is_named(change, problem):
    lesson = load_lesson("viticulture")
    with pytest.raises(ContentError, match=f"'first-vine'.*{problem}"):
        prepare(TITLES["viticulture"].game, lesson, structs.replace(lesson.chapters[0], **change), 1)


def test_a_step_must_say_something_or_be_a_rivals():
    with pytest.raises(msgspec.ValidationError, match="either something to say"):
        msgspec.convert({"play": "pass"}, Step)


def test_a_lesson_may_bring_rectangles_of_its_own(drive, tmp_path):
    written = (FOLDER / "viticulture.toml").read_text(encoding="utf-8")
    (tmp_path / "own.toml").write_text(
        f"{written}\n[areas]\nestate = [10, 700, 300, 200]\n", encoding="utf-8"
    )
    driver, lesson = drive(SMALL), load_lesson("own", tmp_path)
    open_chapter(driver, "viticulture", "first-vine")
    coach_of(driver).lesson = lesson
    driver.stage.foreground.draw(driver.stage.canvas)
    assert driver.stage.foreground.subjects == [pygame.FRect(0, 690, 320, 220)]


def test_a_cards_tab_does_what_a_note_asks(drive):
    driver, used = drive(SMALL), 0
    chapters = load_lesson("viticulture").chapters
    open_chapter(driver, "viticulture", chapters[0].id)
    for _ in chapters[:-1]:
        for name in notes(driver):
            tab = next((each for each in coach_of(driver).step.click if each.startswith("play card")), None)
            made = len(driver.match.moves)
            driver.click(tab or name)
            if tab:
                driver.wait()
                assert len(driver.match.moves) == made + 2
                used += 1
        driver.click("onward")
    assert used == 5


def test_the_list_of_chapters_leads_to_a_game(drive):
    driver = drive(SMALL)
    for name in ("learn viticulture", "play a game", "Start"):
        driver.click(name)
    driver.skip_introduction()
    assert driver.match.game.rules.id == "viticulture"
