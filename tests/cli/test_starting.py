"""What a command loads, and what is seen when the app cannot start."""

import os
import subprocess
import sys

import pygame
import pytest

from game.cli import main
from game.cli.alert import alert
from game.paths import ROOT
from game.ui import images


def python(code, **environment):
    inherited = {key: value for key, value in os.environ.items() if not key.endswith("WMCLASS")}
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, env=inherited | environment, input=b"", capture_output=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.decode().splitlines()[-1].split()


@pytest.mark.parametrize(
    "command", ["engine", "library", "replay absent.json", "simulate vitivini --seats easy,easy --games 1"]
)
def test_a_command_loads_no_other_command_and_no_screen(command):
    words = command.split()
    loaded = python(f"import sys; from game.cli import main; main({words}); print(*sys.modules)")
    commands = ("engine", "library", "replay", "simulate", "play", "check", "pack")
    assert [name for name in commands if f"game.cli.{name}" in loaded] == [words[0]]
    assert not [name for name in loaded if name.startswith(("game.scenes", "pygame"))]


def test_the_menu_loads_nothing_that_it_does_not_show(tmp_path):
    loaded = python(
        "import sys, pathlib, game.cli.play; from game.catalogue import TITLES;"
        "from game.scenes.app import App; from game.ui.window import Window;"
        f"app = App(TITLES, Window(headless=True), pathlib.Path({str(tmp_path)!r}));"
        "app.show_menu(); app.stage.frame(0);"
        "print(*sys.modules, *('content' for each in TITLES.values() if 'content' in vars(each.game)))"
    )
    late = {"content", "asyncio", "segno", "game.bots.viticulture", "game.content.packs.reading"}
    assert "game.scenes.menu" in loaded and not late & {*loaded}


def test_the_window_class_is_the_one_in_the_menu_entry():
    """pygame names it as it loads, if DISPLAY is set. Nothing connects to that display."""
    code = "import os, game.cli, game.cli.play; print(os.environ['SDL_VIDEO_X11_WMCLASS'])"
    assert python(code, DISPLAY="") == ["corkboard"]


@pytest.fixture
def boxes(monkeypatch, capsys):
    shown = []
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(pygame.display, "quit", lambda: None)  # Other tests share the display.
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, kind: shown.append(text))
    return shown


def lose_the_pictures(monkeypatch):
    monkeypatch.setattr(images, "ART", images.ART / "absent")


def lose_the_screen(monkeypatch):
    def refuse():
        raise pygame.error("no video")

    monkeypatch.setattr(pygame.display, "init", refuse)


def lose_a_function(monkeypatch):
    monkeypatch.delattr(pygame, "Window")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [(lose_the_pictures, "app-icon"), (lose_the_screen, "no video"), (lose_a_function, "AttributeError")],
)
def test_an_app_opened_by_its_icon_says_why_it_cannot_start(boxes, monkeypatch, home, damage, cause):
    damage(monkeypatch)
    assert main([]) == 1
    [report], [box] = home.glob("reports/*.txt"), boxes
    assert cause in report.read_text(encoding="utf-8")
    assert all("".join(text.split()) in "".join(box.split()) for text in (cause, str(report)))
    assert max(map(len, box.splitlines())) <= 100


def test_the_box_opens_with_no_video_driver_in_its_way(monkeypatch):
    calls = []
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(pygame.display, "quit", lambda: calls.append("quit"))
    monkeypatch.setattr(pygame.display, "message_box", lambda *_: calls.append("box"))
    alert("There is no screen.")
    assert calls == ["quit", "box"]


def test_a_script_or_a_terminal_is_never_held_up_by_a_box(boxes, monkeypatch):
    lose_the_screen(monkeypatch)
    assert main(["play", "vitivini", "--seats", "easy,easy"]) == 1
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert (main([]), boxes) == (1, [])
