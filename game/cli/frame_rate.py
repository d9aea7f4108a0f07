"""Measures whether the window keeps its pace while a computer thinks, in any installation."""

import tempfile
import time
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from threading import Event, Thread
from typing import Any

import pygame

from game.catalogue import TITLES
from game.match.match import Match
from game.match.seats import default_seats
from game.match.thinker import think
from game.scenes.app import App
from game.ui.window import Window

LEAST_FRAMES = 55
TUSCANY = {"edition": "essential", "board": "tuscany", "special_workers": True, "structure_cards": True}
_SECONDS = 4


def while_thinking(app: App, game: str, options: Mapping[str, Any], seconds: float) -> float:
    """Frames a second, each shown whole, while `hard` plays every seat of a full table without a break."""
    title, stop = TITLES[game], Event()
    players = title.game.rules.players[-1]

    def keep_thinking() -> None:
        while not stop.is_set():
            match = Match.new(title.game, default_seats(["hard"] * players), options, 1)
            while match.decision and not stop.is_set():
                match.act(think(match, "hard").result().id)

    with app.working_ahead():
        app.start(title, default_seats(["human"] * players), options, seed=1)
        app.stage.scenes[0].timeline.skip()
        clock = pygame.Clock()
        while not app.stage.pointer.hotspots:
            app.stage.frame(clock.tick(60) / 1000)
        thinker, frames, started = Thread(target=keep_thinking), 0, time.perf_counter()
        thinker.start()
        try:
            while (elapsed := time.perf_counter() - started) < seconds:
                app.stage.frame(1 / 60, [pygame.Event(pygame.WINDOWEXPOSED), *pygame.event.get()])
                clock.tick(60)
                frames += 1
        finally:
            stop.set()
            thinker.join()
    return frames / elapsed


def check_frame_rate() -> bool:
    """Prints each game's rate, and says whether all are enough. The user's folder is not touched."""
    tables: dict[str, tuple[str, Mapping[str, Any]]] = {
        title.name: (title.id, {}) for title in TITLES.values()
    }
    tables["Tuscany"] = "viticulture", TUSCANY
    rates = []
    with tempfile.TemporaryDirectory() as home, closing(Window((1920, 1080))) as window:
        app = App(TITLES, window, Path(home))
        with closing(app.sounds):
            for name, (game, options) in tables.items():
                rates.append(while_thinking(app, game, options, _SECONDS))
                print(f"{name}: {rates[-1]:.0f} frames a second while hard thinks.", flush=True)
    return min(rates) >= LEAST_FRAMES
