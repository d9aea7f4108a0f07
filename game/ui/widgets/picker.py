"""A field that opens the list of its choices."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, TypeVar

from pygame import FRect
from pygame.typing import RectLike

from game.ui import theme
from game.ui.canvas import SCREEN, Canvas
from game.ui.hotspot import Hotspot
from game.ui.palette import FIELD_BOX, FIELD_PAPER
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.theme import CREAM, GOLD, INK, WINE, Skin, Style, TextSize

T = TypeVar("T")
_ROW, _MARGIN = 52, 8
_WORDS = Style("medium", TextSize.LABEL)


@dataclass(frozen=True)
class Picker(Generic[T]):
    """In the open list, each choice's hotspot is the picker's `name`, a space and the value."""

    stage: Stage
    name: str
    values: Sequence[tuple[T, str]]
    current: T
    choose: Callable[[T], object]
    tip: str = ""
    icons: dict[T, str] = field(default_factory=dict)

    def draw(self, canvas: Canvas, rect: RectLike) -> None:
        area, icon = FRect(rect), self.icons.get(self.current)
        canvas.box(area, FIELD_BOX)
        left = area.x + (46 if icon else 16)
        if icon:
            canvas.icon(icon, (area.x + 25, area.centery), 26, WINE)
        label = next(label for value, label in self.values if value == self.current)
        style = _WORDS.sized(max(min(canvas.grown(_WORDS).size, int(area.h * 0.58)), _WORDS.size))
        canvas.text(label, (left, area.centery), style, width=area.right - left - 36)
        canvas.icon("down", (area.right - 21, area.centery), 20, WINE)
        self.hotspot(canvas, area)

    def hotspot(self, canvas: Canvas, area: FRect) -> None:
        """For a field that its caller draws."""
        canvas.hotspots.append(
            Hotspot(self.name, area, lambda: self.stage.push(ListScene(self, area)), self.tip, tip_below=True)
        )


class ListScene(Scene):
    """It hangs from its field, over the screen as that was. A list too long for one column takes more."""

    overlay = True

    def __init__(self, picker: Picker[Any], anchor: FRect) -> None:
        super().__init__()
        self.picker, self.anchor, self.stage = picker, anchor, picker.stage
        self._behind = self.stage.canvas.surface.copy()
        self._by_keys = self.stage.pointer.focus_id == picker.name
        self._focus_due = self._by_keys

    def update(self, seconds: float) -> None:
        if self._focus_due:
            self._focus_due = False
            self.stage.pointer.focus_id = f"{self.picker.name} {self.picker.current}"

    def draw(self, canvas: Canvas) -> None:
        if self._behind.size == canvas.surface.size:
            canvas.surface.blit(self._behind, (0, 0))
        canvas.hotspot("close list", SCREEN, self._close, key="escape", radius=0)
        values, style = self.picker.values, canvas.grown(_WORDS)
        height = _ROW * (1.2 if canvas.large_text else 1)
        rows = min(len(values), int((SCREEN.h - 60) // height))
        columns = -(-len(values) // rows)
        needed = max(canvas.measure(label, style) for _, label in values) + 80
        width = min(max(needed, self.anchor.w - 2 * _MARGIN), (SCREEN.w - 60) / columns)
        panel = FRect(self.anchor.bottomleft, (width * columns + 2 * _MARGIN, height * rows + 2 * _MARGIN))
        panel = panel.move(0, 4).clamp(SCREEN.inflate(-24, -24))
        canvas.box(panel, Skin(FIELD_PAPER, 14, WINE, 2, shadow=12))
        for index, (value, label) in enumerate(values):
            column, row = divmod(index, rows)
            at = (panel.x + _MARGIN + column * width, panel.y + _MARGIN + row * height)
            self._draw_choice(canvas, FRect(at, (width, height)), value, label, style)

    def _draw_choice(self, canvas: Canvas, row: FRect, value: Any, label: str, style: Style) -> None:
        picker, chosen = self.picker, value == self.picker.current
        if chosen:
            canvas.box(row, Skin(theme.WINE_FILL, 10))
        if icon := picker.icons.get(value, "tick" if chosen else ""):
            canvas.icon(icon, (row.x + 27, row.centery), 26, GOLD if chosen else WINE)
        ink = style.coloured(CREAM if chosen else INK)
        canvas.text(label, (row.x + 54, row.centery), ink, width=row.w - 66)
        canvas.hotspot(f"{picker.name} {value}", row, partial(self._choose, value))

    def _close(self) -> None:
        self.stage.pop()
        if self._by_keys:
            self.stage.pointer.focus_id = self.picker.name

    def _choose(self, value: Any) -> None:
        self._close()
        self.picker.choose(value)
