"""Reading a question file without stopping the window."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from pathlib import Path
from threading import Thread

from pygame import FRect

from game.content.packs import Choices, PackError, Reading
from game.content.packs.model import Draft
from game.content.packs.reading import is_quick, make_cards, read_drafts
from game.scenes.dialogs import Overlay
from game.ui import theme
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.fit import require_fit
from game.ui.palette import FIELD_PAPER, PAPER_EDGE
from game.ui.stage import Stage
from game.ui.theme import Skin, Style, TextSize
from game.ui.widgets.panels import sheet

Outcome = Callable[[Reading | PackError], object]
_SLICE = 0.025
"""Seconds of each frame for checking cards."""
_READING_SHARE = 0.6


def read_file(stage: Stage, path: Path, encoding: str, choices: Choices, then: Outcome) -> None:
    """`then` gets the result, unless the host cancels."""
    outcome: Reading | PackError | None
    try:
        outcome = _at_once(path, encoding, choices) if is_quick(path) else None
    except PackError as error:
        outcome = error
    if outcome is None:
        stage.push(Waiting(stage, path, encoding, choices, then))
    else:
        then(outcome)


def _at_once(path: Path, encoding: str, choices: Choices) -> Reading | None:
    """None if the file names pictures, which take a while however short it is."""
    reading = Reading(choices=choices)
    drafts = read_drafts(path, encoding, reading)
    if any(draft.picture for draft in drafts):
        return None
    for _ in make_cards(drafts, require_fit, reading):
        pass
    return reading


class Waiting(Overlay):
    """A thread reads the file. Its cards are then measured here, since fonts belong to one thread."""

    def __init__(self, stage: Stage, path: Path, encoding: str, choices: Choices, then: Outcome) -> None:
        super().__init__(stage)
        self.then, self.share, self.shown, self.cancelled = then, 0.0, 0, False
        self.reading = Reading(choices=choices, progress=self._advance)
        self.drafts: Future[list[Draft]] = Future()
        self.checking: Iterator[int] | None = None
        self.thread = Thread(target=self._read, args=(path, encoding), daemon=True)
        self.thread.start()

    def _read(self, path: Path, encoding: str) -> None:
        try:
            self.drafts.set_result(read_drafts(path, encoding, self.reading))
        except Exception as error:  # It is raised again in the window's thread.
            self.drafts.set_exception(error)

    def _advance(self, share: float) -> None:
        if self.cancelled:
            raise PackError("it was cancelled")
        self.share = min(share, 1) * _READING_SHARE

    def close(self) -> None:
        self.cancelled = True
        super().close()

    def update(self, seconds: float) -> None:
        if self.drafts.done():
            try:
                self._check(self.drafts.result())
            except PackError as error:
                self._finish(error)
        if int(self.share * 100) > self.shown:
            self.shown, self.dirty = int(self.share * 100), True

    def _check(self, drafts: list[Draft]) -> None:
        self.checking = self.checking or make_cards(drafts, require_fit, self.reading)
        until = time.perf_counter() + _SLICE
        for done in self.checking:
            if time.perf_counter() > until:
                self.share = _READING_SHARE + (1 - _READING_SHARE) * done / len(drafts)
                return
        self._finish(self.reading)

    def _finish(self, outcome: Reading | PackError) -> None:
        self.close()
        self.then(outcome)

    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, around(SCREEN.center, 900, 330), "One moment")
        canvas.text("Reading the questions…", (page.x + 4, page.y + 44), Style("italic", TextSize.HEADING))
        canvas.text(
            f"{self.shown}%", (page.right - 4, page.y + 44), Style("bold", TextSize.SUBHEADING), "right"
        )
        bar = FRect(page.x, page.y + 84, page.w, 40)
        canvas.box(bar, Skin(FIELD_PAPER, 12, PAPER_EDGE, 1.5))
        canvas.box((bar.x, bar.y, max(bar.w * self.shown / 100, 26), bar.h), Skin(theme.WINE_FILL, 12))
        self.close_button(canvas, page)
