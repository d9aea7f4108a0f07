"""The pictures in the rules pages: crops of the real tables, set up as `shots.toml` says."""

import tempfile
from pathlib import Path
from typing import Any

import pygame
from msgspec import Struct
from PIL import Image

from game.catalogue import TITLES
from game.content.files import read_toml
from game.content.lessons import load_lesson
from game.match.lessons import prepare
from game.match.match import Match
from game.match.seats import EMBLEMS
from game.scenes.app import App
from game.storage.save import Seat
from game.ui.theme import HEIGHT, WIDTH
from game.ui.window import Window
from tools.art.render import ROOT, SCALE, save_image

_NAMES = ("Robin", "Nonna", "Marco")
_QUALITY = 78


class Shot(Struct, forbid_unknown_fields=True):
    """A table, from a position or from a step of a lesson's chapter, and the crops to take of it."""

    game: str
    crops: dict[str, tuple[int, int, int, int]]
    position: dict[str, Any] = {}
    chapter: str = ""
    step: int = 0
    moves: tuple[str, ...] = ()
    click: str = ""
    options: dict[str, Any] = {}


def build() -> None:
    shots = read_toml(Path(__file__).with_name("shots.toml"), dict[str, list[Shot]])["shots"]
    with tempfile.TemporaryDirectory() as home:
        app = App(TITLES, Window((WIDTH * SCALE, HEIGHT * SCALE), headless=True), Path(home))
        for shot in shots:
            screen = _photograph(app, shot)
            for name, (x, y, width, height) in shot.crops.items():
                crop = screen.crop((x * SCALE, y * SCALE, (x + width) * SCALE, (y + height) * SCALE))
                save_image(crop, ROOT / "assets" / "art" / "rules" / shot.game / f"{name}.webp", _QUALITY)


def _match(shot: Shot) -> Match:
    game = TITLES[shot.game].game
    if shot.chapter:
        lesson = load_lesson(shot.game)
        return prepare(game, lesson, {each.id: each for each in lesson.chapters}[shot.chapter], shot.step)
    seats = [Seat(name, "easy" if seat else "human", EMBLEMS[seat]) for seat, name in enumerate(_NAMES)]
    return Match.new(game, seats, shot.options, 1, shot.position)


def _photograph(app: App, shot: Shot) -> Image.Image:
    match, stage = _match(shot), app.stage
    for move in shot.moves:
        match.act(move)
    app.show_table(match, None).results_due = False
    stage.frame(0)
    if shot.click:
        action = {spot.id: spot.action for spot in stage.canvas.hotspots}[shot.click]
        assert action, f"{shot.click} does nothing"
        action()
        stage.redraw()
        stage.frame(0)
    surface = stage.canvas.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
