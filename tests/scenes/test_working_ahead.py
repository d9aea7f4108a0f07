import json
import logging
import threading
import time
import weakref
from contextlib import nullcontext
from itertools import groupby

import pytest

from game.catalogue import TITLES
from game.cli import frame_rate, main
from game.match.match import Match
from game.match.seats import default_seats
from game.scenes.setup.lineup import Lineup
from game.scenes.viticulture import cards, family
from game.storage import folder
from game.storage.household import Household
from game.storage.people import Choices, Person
from game.storage.save import decode_save
from game.ui import canvas
from tools.driver import Driver


def finish(stage):
    while stage.backstage.busy:
        time.sleep(0.005)


def pictures(home, game, ahead):
    driver, seen = Driver(home, (640, 360), "fast"), []
    with driver.app.working_ahead() if ahead else nullcontext():
        table = driver.start(game, ["easy"] * 2)
        finish(driver.stage)
        driver.settle()
        while (match := table.match).decision and len(match.moves) < 8:
            with driver.stage.backstage.frame:
                table.play(match.game.pick(match.state, match.decision, "easy").id)
            while driver.stage.frame(0.1):
                seen.append(hash(driver.pixels()))
        finish(driver.stage)
    assert decode_save(table.slot.path.read_bytes()).moves == table.match.moves
    driver.close()
    return [picture for picture, _ in groupby(seen)]


@pytest.mark.parametrize("game", TITLES)
def test_work_backstage_changes_no_picture_and_does_not_fail(tmp_path, game, caplog, monkeypatch):
    monkeypatch.setattr("game.match.session.Session.update", lambda *arguments: None)
    monkeypatch.setattr("game.scenes.table.TableScene._backdrop", lambda *arguments: None)  # An older blur.
    caplog.set_level(logging.DEBUG, "game.ui.backstage")
    assert pictures(tmp_path / "a", game, ahead=True) == pictures(tmp_path / "b", game, ahead=False)
    assert not caplog.records


@pytest.mark.parametrize("game", TITLES)
def test_set_up_paints_the_table_s_map_and_leaves_no_trace(tmp_path, game, monkeypatch):
    driver = Driver(tmp_path, (640, 360))
    with driver.app.working_ahead():
        driver.click(f"play {game}")
        finish(driver.stage)
    assert not list(tmp_path.rglob("*.json"))
    lineup = driver.scene.lineup
    for module in (canvas.__name__, "game.scenes.sommelier.track"):
        monkeypatch.setattr(f"{module}.render_map", lambda *arguments: pytest.fail("a map was not ready"))
    driver.app.start(TITLES[game], default_seats(["human"] * len(lineup.seats)), {}, seed=1)
    driver.wait()
    driver.close()


@pytest.mark.parametrize("game", [game for game, title in TITLES.items() if title.plain_options is not None])
@pytest.mark.parametrize("chosen", [{}, {"quick": False, "doubts": False, "long": True, "board": "long"}])
def test_the_menu_s_lengths_are_those_of_set_up(game, chosen):
    title = TITLES[game]
    people = [Person("sun"), Person("key"), Person("moon")]
    menu, set_up = (
        Lineup(title, options, people, Choices(chosen))
        for options in (title.plain_options, title.options(title.game.content))
    )
    assert menu.minutes() == set_up.minutes() > 0


def test_a_game_writes_nothing_on_the_drawing_thread(tmp_path, monkeypatch):
    driver, writers, write = Driver(tmp_path, (640, 360)), {}, folder.write_whole

    def watched(path, *arguments, **named):
        writers.setdefault(path.name, set()).add(threading.current_thread())
        write(path, *arguments, **named)

    monkeypatch.setattr(folder, "write_whole", watched)
    with driver.app.working_ahead():
        table = driver.start("vitivini", ["human"] * 2)
        while not driver.app.records.value.answers:
            table.play(table.match.game.pick(table.match.state, table.match.decision, "easy").id)
    assert {"seen.json", "records.json", table.slot.path.name} == writers.keys()
    assert threading.main_thread() not in set().union(*writers.values())
    stored = Household(driver.app.folder)
    assert (stored.records.value, stored.seen.value) == (driver.app.records.value, driver.app.seen.value)
    driver.close()


def test_the_frame_rate_check_reports_every_table(monkeypatch, capsys):
    monkeypatch.setattr(frame_rate, "_SECONDS", 0.05)
    monkeypatch.setattr(frame_rate, "LEAST_FRAMES", 1000)
    assert main(["check", "--frame-rate"]) == 1
    assert capsys.readouterr().out.count("frames a second") == len(TITLES) + 1


@pytest.mark.parametrize("ending", ["ready", "too long", "click"])
def test_the_last_picture_stays_while_a_table_s_pieces_are_made(tmp_path, monkeypatch, ending):
    driver, ready = Driver(tmp_path, (640, 360), "normal"), threading.Event()
    stage, menu = driver.stage, driver.pixels()
    monkeypatch.setattr("game.scenes.table.TableScene.rehearse_first_picture", lambda *_: ready.wait(60))
    with driver.app.working_ahead():
        driver.app.start(TITLES["vitivini"], default_seats(["human"] * 2), {}, seed=1)
        driver.wait(0.1)
        assert driver.pixels() == menu
        driver.wait(0.1)
        assert driver.pixels() != menu and not driver.hotspots
        if ending == "ready":
            ready.set()
            finish(stage)
        elif ending == "click":
            driver.click_at((1, 1))
        driver.wait(5 if ending == "too long" else 0)
        ready.set()
        assert "Menu" in driver.hotspots
    driver.close()


def test_every_card_of_a_long_deal_is_ready_though_the_cache_cannot_hold_them_all(tmp_path, monkeypatch):
    driver, painters, paint = Driver(tmp_path, (640, 360), "normal"), [], family._paint

    def watched(*arguments):
        painters.append(threading.current_thread())
        paint(*arguments)

    monkeypatch.setattr(family, "_paint", watched)
    driver.stage.canvas.cache.most_bytes = 500_000
    with driver.app.working_ahead():
        driver.app.start(TITLES["viticulture"], default_seats(["human"] * 4), frame_rate.TUSCANY, seed=1)
        while driver.table.timeline.busy:
            driver.stage.frame(0.1)
            finish(driver.stage)
    assert len(painters) >= 8 and threading.main_thread() not in painters
    driver.close()


@pytest.mark.parametrize("damage", [{}, {"state": {}}, {"game": "chess"}, {"seats": []}])
def test_launch_tries_out_the_newest_save_between_the_first_picture_and_the_first_click(
    drive, monkeypatch, damage
):
    driver = drive((640, 360))
    path = driver.start("vitivini", ["human"] * 2).slot.path
    driver.app.show_menu()
    path.write_text(json.dumps(json.loads(path.read_bytes()) | damage))
    folder.previous_of(path).unlink(missing_ok=True)
    tried, resume = [], Match.resume
    monkeypatch.setattr(Match, "resume", lambda games, save: (tried.append(save), resume(games, save))[1])
    driver.app.open_at_menu()
    assert "Continue" in driver.texts and not tried
    driver.app.frame(0, ())
    offered = driver.hotspots.get("Continue")
    assert tried and bool(offered and offered.acts) == (not damage)


def test_another_game_s_table_frees_viticulture_s_thumbnails(drive):
    driver = drive((640, 360))
    first, second, *_ = TITLES["viticulture"].game.content.cards.values()
    made = weakref.ref(cards.thumbnail(driver.stage.canvas, first))
    cards.thumbnail(driver.stage.canvas, second)
    driver.start("viticulture", ["human"] * 2)
    assert made() is not None
    cards.thumbnail(driver.stage.canvas, second)
    driver.start("vitivini", ["human"] * 2)
    assert made() is None
