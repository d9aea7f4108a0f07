"""Proves that an installation is whole, with no screen and without touching the user's folder."""

import tempfile
from argparse import Namespace
from pathlib import Path

import pygame

from game.catalogue import TITLES
from game.cli.frame_rate import check_frame_rate
from game.content import handbook
from game.content.errors import ContentError
from game.content.maps import load_map
from game.match.seats import default_seats
from game.paths import LEVELS
from game.scenes.app import App
from game.scenes.learn import check_learning
from game.scenes.title import Title
from game.ui import fonts, images
from game.ui.board import render_map
from game.ui.sound import check_sounds
from game.ui.window import Window

_FRAMES = 40


def run(arguments: Namespace) -> int:
    if getattr(arguments, "frame_rate", False):
        return int(not check_frame_rate())
    print(f"{_check_fonts()} fonts, {_check_pictures()} pictures and {_check_maps()} maps load.")
    print(f"{check_sounds()} sounds load.")
    print(check_learning(TITLES))
    print(f"{len(handbook.load().pages)} handbook pages load.")
    with tempfile.TemporaryDirectory() as home:
        app = App(TITLES, Window((1280, 720), headless=True), Path(home))
        app.speed_override = "instant"
        app.apply_settings()
        app.show_menu()
        app.stage.frame(0)
        for title in TITLES.values():
            _check_game(app, title)
            print(f"{title.name}: the cards load and the table draws.")
    print("All is well.")
    return 0


def _check_fonts() -> int:
    names = [*fonts.FACES.values(), *fonts.FALLBACKS]
    for name in names:
        try:
            fonts.load(name, 20).size("Corkboard")
        except (OSError, pygame.error) as error:
            raise ContentError(f"The font {name}.ttf cannot be read: {error}.") from None
    return len(names)


def _check_pictures() -> int:
    names = {path.relative_to(images.ART).with_suffix("").as_posix() for path in images.ART.rglob("*.webp")}
    for title in TITLES.values():
        names.update(title.pictures(title.game.content))
    for name in sorted(names):
        images.load(name)
    return len(names)


def _check_maps() -> int:
    paths = sorted(LEVELS.rglob("*.tmx"))
    for path in paths:
        render_map(load_map(path), 0.25)
    return len(paths)


def _check_game(app: App, title: Title) -> None:
    counts = title.game.rules.players
    for players in counts:
        app.start(title, default_seats(["medium"] * players), title.suggested(players), seed=players)
        for _ in range(_FRAMES if players == counts[-1] else 1):
            app.stage.frame(0)
