"""Picture cards on the table, and in the review after the game."""

import pytest
from msgspec.structs import replace

from game.cli.engine import Engine
from game.match.games import GAMES
from game.match.match import Match
from game.match.seats import default_seats
from game.scenes.finale.review import ReviewScene
from game.scenes.handbook import HandbookScene
from game.scenes.packs.editor import EditorScene
from game.scenes.packs.games import packs_in
from game.ui.question_card import PICTURE
from tests.content.packs.test_pictures import paint

GAME = GAMES["vitivini"]
WORDIEST = max((each for each in GAME.content.questions if each.picture), key=lambda each: len(each.text))


def asking(question, answering="choice"):
    content = replace(GAME.content, questions=tuple(replace(question, level=level) for level in (1, 2, 3)))
    match = Match.new(GAME, default_seats(["human"] * 2), {"answering": answering}, 1, content=content)
    match.open_hands = True
    match.act("level 1")
    return match


def show(driver, match):
    driver.app.show_table(match, None)
    driver.settle()


def test_the_view_and_the_engine_describe_the_picture():
    engine = Engine()
    engine.match = match = asking(WORDIEST, "aloud")
    view = match.view(None).question
    assert (view.picture, view.description) == (WORDIEST.picture, WORDIEST.description)
    assert engine.answer(b'{"do": "act", "action": "reveal"}')["prompt"].endswith(WORDIEST.description)


@pytest.mark.parametrize("large_text", [False, True])
def test_the_words_beside_a_picture_stay_large(drive, large_text):
    driver = drive()
    driver.app.change_settings(large_text=large_text)
    for answering in ("choice", "aloud"):
        match = asking(WORDIEST, answering)
        match.act(match.decision.legal[0].id)
        show(driver, match)
        beside = [mark for mark in driver.stage.canvas.texts if PICTURE.top < mark.rect.y < PICTURE.bottom]
        assert not driver.faults() and driver.hotspots["picture"].tip == WORDIEST.description
        assert min(mark.rect.x for mark in beside) > PICTURE.right
        assert min(mark.style.size for mark in beside if len(mark.text) > 1) >= 42


def test_a_picture_that_has_gone_shows_its_description(drive):
    driver = drive()
    show(driver, asking(replace(WORDIEST, picture="map-gone")))
    assert WORDIEST.description in " ".join(driver.texts) and not driver.faults()


def test_a_packs_picture_outlasts_an_edit_and_its_game_outlasts_the_pack(drive, tmp_path):
    paint(tmp_path / "a.png")
    (path := tmp_path / "Family.csv").write_text(
        "question,answer,wrong 1,picture,description\nWho?,Gran,Bo,a.png,A hat"
    )
    driver = drive()
    driver.stage.file_dropped(path)
    driver.scene.thread.join()
    while "add pack" not in driver.hotspots:
        driver.wait()
    driver.wait()
    driver.click("add pack")
    packs = packs_in(driver.app.folder)
    driver.stage.push(EditorScene(driver.stage, packs, packs.find("Family")))
    driver.wait()
    driver.click("change 0")
    driver.type("!")
    driver.click("Save")
    [card] = packs.find("Family").cards
    assert "!" in card.text
    show(driver, match := asking(card))
    assert (
        driver.stage.canvas.surface.get_at([driver.stage.canvas.pixels(at) for at in PICTURE.center]).b > 240
    )
    packs.remove(packs.find("Family"))
    driver = drive()
    show(driver, Match.resume(GAMES, match.to_save()))
    assert "A hat" in driver.texts


@pytest.mark.parametrize("large_text", [False, True])
def test_the_results_lead_to_each_missed_question_and_its_page(drive, large_text):
    match = asking(WORDIEST)
    match.call_time()
    while decision := match.decision:
        wanted = (f"answer {WORDIEST.wrong[0]}", "end")
        match.act(next((each.id for each in decision.legal if each.id in wanted), decision.legal[0].id))
    driver = drive()
    driver.app.change_settings(large_text=large_text)
    show(driver, match)
    driver.settle()
    driver.click("review")
    assert isinstance(driver.scene, ReviewScene) and not driver.faults() + driver.faint_text()
    assert WORDIEST.answer in driver.texts and WORDIEST.why in " ".join(driver.texts)
    driver.press("right")
    assert "Missed question 2 of 2" in driver.texts and driver.hotspots["next"].why_not
    driver.click("read more")
    assert isinstance(driver.scene, HandbookScene)
