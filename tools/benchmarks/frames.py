"""What the window's benchmark measures inside a running app. Each function wants a process of its own."""

import gc
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"

import pygame

from game.catalogue import TITLES
from game.cli.frame_rate import TUSCANY, while_thinking
from game.match.match import Match
from game.match.seats import EMBLEMS, default_seats
from game.scenes.app import App
from game.scenes.setup import SetupScene
from game.scenes.table import TableScene
from game.storage.people import Person
from game.storage.save import OfferedKind, SeatKind
from game.ui.window import Window

FRAME = 1 / 60
Size = tuple[int, int]


@dataclass(frozen=True)
class Setting:
    """A game with every seat taken."""

    game: str
    options: Mapping[str, Any] = field(default_factory=dict)
    first_moves: tuple[int, ...] = (0,)
    """Where timing starts. A long deal can fill a whole run."""

    @property
    def players(self) -> int:
        return TITLES[self.game].game.rules.players[-1]

    def match(self, kind: SeatKind, seed: int = 1) -> Match:
        return Match.new(TITLES[self.game].game, default_seats([kind] * self.players), self.options, seed)

    def resume(self, app: App, moves: int, seed: int) -> TableScene[Any]:
        """A table of medium players, after that many quick moves. A shorter game stops before its last."""
        match = self.match("medium", seed)
        while (decision := match.decision) and len(match.moves) < moves:
            move, state = match.game.pick(match.state, decision, "easy").id, match.state.copy()
            match.game.rules.apply(state, move)
            if match.game.rules.result(state):
                break
            match.act(move)
        return app.show_table(match, app.saves.new_slot(self.game))

    def open(self, app: App, kind: SeatKind, seed: int = 1) -> TableScene[Any]:
        app.start(TITLES[self.game], default_seats([kind] * self.players), self.options, seed=seed)
        table = app.stage.scenes[0]
        assert isinstance(table, TableScene)
        return table


SETTINGS = {
    "viticulture": Setting("viticulture", first_moves=(0, 150)),
    "tuscany": Setting("viticulture", TUSCANY, (0, 150)),
    "vitivini": Setting("vitivini"),
    "sommelier": Setting("sommelier"),
}


@contextmanager
def _app(size: Size) -> Iterator[App]:
    gc.freeze()  # As the command does.
    with tempfile.TemporaryDirectory() as home:
        app = App(TITLES, Window(size), Path(home))
        if any(ours > its for ours, its in zip(size, pygame.display.get_desktop_sizes()[0], strict=True)):
            print(f"The screen is smaller than {size[0]}x{size[1]}, so a flip may cost too little.")
        app.show_menu()
        app.stage.frame(0)
        with closing(app.sounds):
            yield app


class _Pacer:
    """Sixty frames a second. Each is timed from when it was due, so that a wait for another thread counts."""

    def __init__(self, app: App, processor_time: bool) -> None:
        self._app, self._processor_time, self._due = app, processor_time, time.perf_counter()
        self.drew = False
        """Whether the last frame had anything to draw."""

    def frame(self) -> float:
        """In milliseconds."""
        due = max(self._due, time.perf_counter())
        time.sleep(max(due - time.perf_counter(), 0))
        used, self._due = time.thread_time(), due + FRAME
        self.drew = self._app.stage.frame(FRAME, pygame.event.get())
        return 1000 * (time.thread_time() - used if self._processor_time else time.perf_counter() - due)

    def longest(self, action: Callable[[], object], seconds: float) -> float:
        """Of the frame that does it, and those that follow."""
        self._app.stage.next_frame(action)
        return max(self.frame() for _ in range(round(seconds / FRAME)))


def _bare_flips(app: App, clock: Callable[[], float]) -> list[float]:
    window, times = app.stage.window, []
    picture = window.surface.copy()
    for _ in range(100):
        started = clock()
        window.surface.blit(picture, (0, 0))
        window.show_frame()
        times.append(1000 * (clock() - started))
    return times


def _set_up(app: App, setting: Setting, pacer: _Pacer, kind: OfferedKind) -> float:
    """Two seconds at the menu and three in set-up. Returns the longest frame."""

    def play() -> None:
        people = [Person(emblem, kind) for emblem in EMBLEMS[: setting.players]]
        app.set_up(TITLES[setting.game], table=people)
        assert isinstance(app.stage.top, SetupScene)
        app.stage.top.lineup.chosen.update(setting.options)

    return max(pacer.longest(lambda: None, 2), pacer.longest(play, 3))


def moving(
    setting: Setting, size: Size, count: int, processor_time: bool, first_move: int = 0
) -> tuple[list[float], float]:
    """Milliseconds for each frame that draws, or has something moving, and for a bare copy and flip.

    Those that make a move, save it, or draw what it led to are among them. No computer player pauses.
    """
    clock, times = time.thread_time if processor_time else time.perf_counter, list[float]()
    with _app(size) as app, app.working_ahead():
        flips, pacer = _bare_flips(app, clock), _Pacer(app, processor_time)
        _set_up(app, setting, pacer, "medium")
        table = None
        while len(times) < count:
            if table is None or app.stage.top is not table:
                seed = 1 + len(times)
                table = (
                    setting.resume(app, first_move, seed) if first_move else setting.open(app, "medium", seed)
                )
                while not app.stage.pointer.hotspots:
                    pacer.frame()  # The table's first picture is `opening`'s to time.
            was_moving, version = table.timeline.busy, table.look.version
            table.computer.hurry()
            took = pacer.frame()
            if was_moving or pacer.drew or table.timeline.busy or table.look.version != version:
                times.append(took)
        return times, statistics.median(flips + _bare_flips(app, clock))


def opening(setting: Setting, size: Size, prepared: bool, processor_time: bool) -> tuple[float, float]:
    """The longest frame in the menu and set-up, if it goes through them, and in the table's first seconds."""
    with _app(size) as app, app.working_ahead():
        pacer = _Pacer(app, processor_time)
        before = _set_up(app, setting, pacer, "human") if prepared else 0
        return before, pacer.longest(lambda: setting.open(app, "human"), 2)


def waiting(setting: Setting, size: Size, seconds: float) -> tuple[float, float]:
    """Processor seconds in a table's first three, when it makes pictures and loads the sounds; and then the
    share of a core, with music. Every thread counts."""
    marks: list[tuple[float, float]] = []
    with _app(size) as app:

        def watch(_: float) -> None:
            now = time.perf_counter()
            if not marks or now - marks[-1][0] >= (3 if len(marks) == 1 else seconds):
                marks.append((now, time.process_time()))
                app.stage.running = len(marks) < 3

        setting.open(app, "human").timeline.skip()
        app.stage.each_frame.append(watch)
        app.run()
    return marks[1][1] - marks[0][1], (marks[2][1] - marks[1][1]) / (marks[2][0] - marks[1][0])


def thinking(setting: Setting, size: Size, seconds: float) -> float:
    with _app(size) as app:
        return while_thinking(app, setting.game, setting.options, seconds)


def _move_on(table: TableScene[Any]) -> None:
    """A person lifts the curtain if it is down, and otherwise moves."""
    table.timeline.skip()
    table.dirty = True
    match = table.match
    if table.computer_decides or not match.decision:
        table.computer.hurry()
    elif table.viewer.needs_curtain:
        table.open_secrets()
    else:
        table.play(match.game.pick(match.state, match.decision, "easy").id)


def memory(settings: list[Setting], size: Size, moves: int, kind: SeatKind) -> list[float]:
    """The process's peak megabytes by the end of each of a run of games, with sounds loaded. Linux only.

    Each move shows two frames of its animation and its outcome, and all that it prepares is made.
    """
    peaks = []
    with _app(size) as app, app.working_ahead():
        app.change_settings(music=50)
        for seed, setting in enumerate(settings):
            table = setting.open(app, kind, seed)
            while app.stage.scenes[0] is table and table.match.decision and len(table.match.moves) < moves:
                with app.stage.backstage.frame:
                    _move_on(table)
                for _ in range(3):
                    app.stage.frame(0.1, pygame.event.get())
                    time.sleep(0.001)  # The thinking thread's turn.
                while app.stage.backstage.busy:
                    time.sleep(0.002)
            with app.stage.backstage.frame:  # As a click would be.
                app.show_menu()
                app.stage.frame(FRAME)
            peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
            peaks.append(int(peak) * 1024 / 1e6)
    return peaks
