"""Messages that appear for a while over any scene, one at a time."""

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.theme import CREAM, GOLD, GREEN_FILL, TOP_BAR, WIDTH, WINE_FILL, Skin, Style, TextSize

_STYLE = Style("medium", TextSize.CONTROL, CREAM)
_WIDEST, _MOST_LINES = 1200, 5
_FOOT = TOP_BAR + 55
"""A notice grows upwards from here, to keep off what a scene shows under its headings and tabs."""


class Notices:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._seconds = 0.0
        self._good = ""

    @property
    def current(self) -> str:
        return self.waiting[0] if self.waiting else ""

    def add(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def add_good_news(self, text: str) -> None:
        """It is shown without the look of a warning."""
        self._good = text
        self.add(text)

    def withdraw(self, text: str) -> None:
        if text == self.current:
            self._seconds = 0
        if text in self.waiting:
            self.waiting.remove(text)  # In place: the thread that saves may be adding one.

    def update(self, seconds: float) -> None:
        if self.waiting:
            self._seconds += seconds
            if self._seconds > 2.5 + len(self.current) / 20:
                self.waiting.pop(0)
                self._seconds = 0

    def draw(self, canvas: Canvas) -> None:
        if not self.waiting:
            return
        lines = canvas.wrap(self.current, _STYLE, _WIDEST)[:_MOST_LINES]
        width = max(canvas.measure(line, _STYLE) for line in lines) + 104
        height = len(lines) * 33 + 20
        box = FRect((WIDTH - width) / 2, max(_FOOT - height, 4), width, height)
        fill, icon = (GREEN_FILL, "tick") if self.current == self._good else (WINE_FILL, "warning")
        canvas.box(box, Skin(fill, 14, GOLD, 2, shadow=5))
        canvas.icon(icon, (box.x + 40, box.centery), 34, GOLD)
        for index, line in enumerate(lines):
            canvas.text(line, (box.x + 76, box.y + 26 + index * 33), _STYLE)
