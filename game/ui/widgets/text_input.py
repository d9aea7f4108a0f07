"""The box that all typing goes into: how it looks, and what the mouse does in it."""

from dataclasses import dataclass, field, replace
from functools import partial

from pygame import FRect

from game.ui import fonts
from game.ui.canvas import Canvas, Point
from game.ui.hotspot import Action, Hotspot
from game.ui.keys import split_chord
from game.ui.palette import (
    FIELD_BOX,
    PENCIL,
    PLACEHOLDER_INK,
    ROW_BOX,
    SELECTED_TEXT,
    WHITE,
)
from game.ui.theme import WINE, Skin, Style, TextSize
from game.ui.widgets.text_edit import TextEdit

_PADDING = 11
_PLACEHOLDER = Style("italic", TextSize.BODY, PLACEHOLDER_INK)
_ROAMING = ("left", "right", "home", "end", "space")
Line = tuple[int, str]
"""The place in the text at which a line starts, and the line."""


@dataclass(frozen=True)
class Look:
    idle: Skin
    active: Skin
    style: Style
    placeholder: Style = _PLACEHOLDER
    margins: tuple[float, float] = (16, 16)
    caret_inset: float = 12
    wraps: bool = False
    """Otherwise it is one line, which slides along to keep the caret in sight."""
    pencil: bool = False
    pitch: float = 34
    """From one wrapped line to the next."""

    def height(self, lines: int) -> float:
        """Of a box that wraps, and shows that many lines."""
        return lines * self.pitch + 2 * _PADDING


FIELD = FIELD_BOX
LINE = Look(
    FIELD,
    Skin(WHITE, 10, WINE, 3),
    Style("bold", TextSize.CONTROL),
    margins=(16, 40),
    caret_inset=11,
    pencil=True,
)
BOX = Look(ROW_BOX, Skin(WHITE, 12, WINE, 3), Style("medium", TextSize.CONTROL), wraps=True)
LARGE_BOX = replace(
    BOX, style=BOX.style.sized(TextSize.SECTION), placeholder=_PLACEHOLDER.sized(TextSize.HEADING), pitch=41
)


@dataclass
class TextInput(TextEdit):
    look: Look = BOX
    _first: int = field(init=False, default=0)
    """The first line in sight; or, if it does not wrap, the first letter."""

    def pressed_in_search(self, key: str, roaming: bool) -> bool:
        """`pressed` for a box that listens all the time. While it is empty, or the focus is `roaming`
        elsewhere, the keys that get about the screen are left for that."""
        return not ((roaming or not self.text) and split_chord(key)[1] in _ROAMING) and self.pressed(key)

    def hotspot(self, canvas: Canvas, area: FRect, enter: Action | None, tip: str = "") -> None:
        """A click calls `enter`, and then places the caret or begins a selection."""
        select = partial(self.point_at, canvas, area)
        canvas.hotspots.append(
            Hotspot(self.name, area, enter, tip, radius=self.look.idle.radius, select=select)
        )

    def point_at(self, canvas: Canvas, area: FRect, point: Point, clicks: int = 1) -> None:
        """One click places the caret, two take a word and three take all. None is a drag."""
        across, (start, line) = point[0] - area.x - self.look.margins[0], (0, self.text)
        if self.look.wraps:
            lines = self._wrapped(canvas, area, self.text)
            row = self._first + int((point[1] - area.y - _PADDING) // self.look.pitch)
            start, line = lines[max(min(row, len(lines) - 1), 0)]
        else:
            across += self._measure(canvas, line[: self._first])
        place = start + min(
            range(len(line) + 1), key=lambda cut: abs(self._measure(canvas, line[:cut]) - across)
        )
        if clicks > 2:
            self.select_all()
        elif clicks == 2:
            self.select_word(place)
        else:
            self.move_to(place, selecting=not clicks)

    def lines(self, canvas: Canvas, area: FRect) -> list[Line]:
        """The lines in sight."""
        return self._in_sight(canvas, area, self.text, self.caret)

    def draw(self, canvas: Canvas, area: FRect, active: bool, listening: bool = False) -> None:
        """A box that is `listening` is not active yet, but would take any typing."""
        look, (start, end) = self.look, self.selection
        composing = fonts.printable(canvas.composition) if active or listening else ""
        text, caret = self.text, self.caret
        if composing:
            text, caret = text[:start] + composing + text[end:], start + len(composing)
            active, end = True, caret
        canvas.box(area, look.active if active else look.idle)
        height = look.height(1) if look.wraps else area.h
        row = FRect(area.x + look.margins[0], area.y, self._room(area), height)
        if not text:
            canvas.text(
                self.placeholder, (row.x + 4 * look.wraps, row.centery), look.placeholder, width=row.w
            )
        lines, row = self._in_sight(canvas, area, text, caret), row.inflate(0, -2 * look.caret_inset)
        for index, line in enumerate(lines):
            marked = self._span(canvas, row.move(0, index * look.pitch), line, start, end)
            if active and marked.w and composing:
                canvas.rule((marked.x, marked.bottom - 2, marked.w, 2), WINE)
            elif active and marked.w:
                canvas.rule(marked, SELECTED_TEXT)
            canvas.text(line[1], (row.x, marked.centery), look.style)
        if active or listening:
            index = _line_of(caret, lines)
            canvas.caret = self._caret(
                canvas, row.move(0, index * look.pitch), text[lines[index][0] : caret], text
            )
            if active:
                canvas.rule(canvas.caret, WINE)
        if look.pencil and not active:
            canvas.icon("pencil", (area.right - 22, area.centery), 20, PENCIL)

    def _caret(self, canvas: Canvas, row: FRect, before: str, text: str) -> FRect:
        """On one line it stands clear of the placeholder, and of the last letter."""
        clearance = 0 if self.look.wraps or self.caret < len(self.text) else 2 if text else -4
        return FRect(min(row.x + self._measure(canvas, before) + clearance, row.right + 8), row.y, 2.5, row.h)

    def _span(self, canvas: Canvas, row: FRect, line: Line, start: int, end: int) -> FRect:
        """The part of a row that lies between two places in the text."""
        left, right = (self._measure(canvas, line[1][: max(place - line[0], 0)]) for place in (start, end))
        return FRect(row.x + left, row.y, right - left, row.h)

    def _measure(self, canvas: Canvas, text: str) -> float:
        return canvas.measure(text, self.look.style)

    def _room(self, area: FRect) -> float:
        return area.w - sum(self.look.margins)

    def _wrapped(self, canvas: Canvas, area: FRect, text: str) -> list[Line]:
        lines, start = [], 0
        for line in canvas.wrap(text, self.look.style, self._room(area)):
            start = text.index(line, start)
            lines.append((start, line))
            start += len(line)
        return lines

    def _in_sight(self, canvas: Canvas, area: FRect, text: str, caret: int) -> list[Line]:
        """It scrolls no further than it must to show the caret, so that text stays still under the mouse."""
        if self.look.wraps:
            lines, rows = self._wrapped(canvas, area, text), max(int((area.h - 16) // self.look.pitch), 1)
            at = _line_of(caret, lines)
            self._first = max(min(self._first, at, len(lines) - rows), at - rows + 1, 0)
            return lines[self._first : self._first + rows]

        def fits(start: int, end: int) -> bool:
            return self._measure(canvas, text[start:end]) <= self._room(area)

        first, last = min(self._first, caret), caret
        while not fits(first, caret):
            first += 1
        while first and fits(first - 1, len(text)):
            first -= 1
        while last < len(text) and fits(first, last + 1):
            last += 1
        self._first = first
        return [(first, text[first:last])]


def _line_of(caret: int, lines: list[Line]) -> int:
    return max(sum(start <= caret for start, _ in lines) - 1, 0)
