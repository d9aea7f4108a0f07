"""Keeps the last picture up, and the window alive, while the pieces of the next are made backstage."""

from collections.abc import Hashable

from game.ui.backstage import Backstage
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.theme import CREAM, DARK, Style, TextSize

FIRST_PIECES = "first pieces"
"""The key for `Stage.prepare` of what an unhurried scene needs next."""
_NOTICED = 0.15
"""A wait of more seconds than this is explained."""


class Patience:
    def __init__(self, backstage: Backstage) -> None:
        self._backstage = backstage
        self._key: Hashable = None
        self._most = self._waited = 0.0
        self._why = ""

    def wait_for(self, key: Hashable = FIRST_PIECES, most_seconds: float = 0.1, why: str = "") -> None:
        self._key, self._most, self._waited, self._why = key, most_seconds, 0, why

    def end(self) -> None:
        self._most = 0

    def lasts(self, seconds: float) -> bool:
        """Call it in each frame."""
        self._waited += seconds
        if self._waited >= self._most or not self._backstage.has(self._key):
            self.end()
        return self._most > 0

    @property
    def noticed(self) -> bool:
        return bool(self._why) and self._waited > _NOTICED

    def draw(self, canvas: Canvas) -> None:
        style = Style("medium", TextSize.HEADING, CREAM)
        canvas.box(around(SCREEN.center, canvas.measure(self._why, style) + 96, 96), DARK)
        canvas.text(self._why, SCREEN.center, style, "centre")
