"""What the screens say and do when a save fails, or a stored file is odd."""

import errno
import json
import os
import shutil
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

from game.core.random import Random
from game.scenes.vitivini.table import VitiViniTable
from game.storage.save import decode_save

RELEASED = Path(__file__).parents[1] / "storage" / "released" / "format-1" / "home"


@contextmanager
def full_disk():
    with patch.object(os, "fsync", side_effect=OSError(errno.ENOSPC, "No space left")):
        yield


def ask_a_question(driver):
    driver.start(
        "vitivini", ["human", "easy"], position={"turn": 0, "step": "question"}, names=["Ana", "Rex"]
    )
    driver.click("option level 1")


def test_a_table_says_that_it_is_unsaved_for_as_long_as_it_is(drive):
    driver = drive()
    with full_disk():
        ask_a_question(driver)
        driver.click("unsaved")
        assert "Not saved: No space left" in driver.texts
    driver.wait(3)
    assert "Saved after every move" in driver.texts
    assert decode_save(driver.table.slot.path.read_bytes()).moves == ["level 1"]


def test_leaving_asks_first_and_the_menu_still_has_the_game(drive):
    driver = drive()
    with full_disk():
        ask_a_question(driver)
        for name in ("Menu", "Main menu"):
            driver.click(name)
        assert "Not saved" in driver.texts and driver.faults() == []
        for name in ("confirm", "Continue"):
            driver.click(name)
        assert driver.match.moves == ["level 1"]


def test_main_menu_saves_what_is_waiting_once_there_is_room(drive):
    driver = drive()
    with full_disk():
        ask_a_question(driver)
        driver.click("Menu")
    path = driver.table.slot.path
    driver.click("Main menu")
    assert decode_save(path.read_bytes()).moves == ["level 1"]


def test_closing_the_window_asks_once_if_something_is_unsaved(drive):
    driver = drive()
    with full_disk():
        ask_a_question(driver)
        driver.send(pygame.QUIT)
        assert driver.stage.running and "Quit anyway" in driver.texts
        driver.send(pygame.QUIT)
        assert not driver.stage.running


def test_a_save_whose_table_fails_is_not_promised_again(drive, monkeypatch):
    driver = drive()
    ask_a_question(driver)
    driver.app.show_menu()
    driver.wait()
    del driver.app.report
    draw = VitiViniTable.draw_table
    monkeypatch.setattr(
        VitiViniTable,
        "draw_table",
        lambda table, canvas: 1 / 0 if table.quiz else draw(table, canvas),
    )
    driver.app.frame(0, [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=driver.point_on("Continue"), button=1)])
    driver.wait()
    assert not any("you can continue" in notice for notice in driver.stage.notices.waiting)
    assert "Use the copy before" in driver.texts and driver.faults() == []
    driver.click("Continue")
    assert driver.match.moves == []


def test_a_save_of_an_unknown_game_is_listed_with_its_reason_and_can_be_deleted(drive, home):
    (home / "saves").mkdir(parents=True)
    save = json.loads(next((RELEASED / "saves").glob("vitivini*.json")).read_bytes())
    (home / "saves" / "chess.json").write_text(json.dumps(save | {"game": "chess"}))
    driver = drive()
    assert "unknown game" in driver.hotspots["Continue"].why_not
    for name in ("saved games", "delete 0", "confirm"):
        driver.click(name)
    assert list((home / "saves").iterdir()) == []


def test_a_flagged_card_does_not_return_in_the_same_game(drive):
    driver = drive()
    ask_a_question(driver)
    card = driver.table.quiz.id
    for key in ("1", "f", "y"):
        driver.press(key)
    match, asked = driver.match, []
    pile = match.state.questions[0]
    pile.discards += pile.cards[3:]
    pile.cards = pile.cards[:3]
    pile.discards = [each for each in pile.discards if each.id == card]
    while match.decision:
        move = match.decision.find("level 1") or match.decision.legal[-1]
        asked += [event.item for event in match.act(move.id) if event.kind == "question"]
        if len(asked) > 12:
            break
    assert len(asked) > 12 and card not in asked


def test_play_again_without_the_games_own_board_opens_set_up_and_says_why(drive):
    driver = drive()
    table = driver.start("sommelier", ["hard", "hard"])
    table.match.options["board"] = "own-gone"
    while "Play again" not in driver.hotspots:
        driver.wait()
    driver.wait()
    driver.click("Play again")
    assert "Start" in driver.hotspots and "own-gone" in " ".join(driver.texts)


def leaves(value, path=()):
    if isinstance(value, dict | list) and value:
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))
    else:
        yield path


@pytest.mark.parametrize("name", ["people.json", "records.json", "settings.json", "learning.json"])
def test_no_odd_value_in_a_stored_file_breaks_a_screen(drive, home, name):
    shutil.copytree(RELEASED, home, ignore=shutil.ignore_patterns("saves"))
    driver, random, whole = drive((640, 360)), Random.seeded(1), (home / name).read_bytes()
    odd = [-1, 0, 10**18, 1e300, "", "random", "sun", "x" * 199, [], {}]
    for _ in range(10):
        document = target = json.loads(whole)
        *way, last = random.choice(list(leaves(document))[1:])
        for key in way:
            target = target[key]
        alike = [each for each in odd if isinstance(each, str) == isinstance(target[last], str)]
        target[last] = random.choice(alike)
        (home / name).write_text(json.dumps(document))
        driver.app.settings.reload()
        for screen in {"people.json": ["play vitivini"], "records.json": ["Records"]}.get(
            name, ["Settings", "learn vitivini"]
        ):
            driver.app.show_menu()
            driver.wait()
            driver.click(screen)
            for tab in [each for each in driver.hotspots if each.startswith("tab ")]:
                driver.click(tab)
            assert len(driver.stage.scenes) == 2
