"""Controls for set-up and settings."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect
from pygame.typing import RectLike

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.hotspot import Action
from game.ui.theme import BRASS, CREAM, SOFT, WINE, Skin, Style, TextSize
from game.ui.widgets.text_input import FIELD, LINE, TextInput

T = TypeVar("T")


def segments(
    canvas: Canvas,
    name: str,
    rect: RectLike,
    values: Sequence[tuple[T, str]],
    current: T,
    choose: Callable[[T], object],
    tip: str = "",
) -> None:
    """Every value side by side, with a tick on the chosen one."""
    area = FRect(rect)
    canvas.box(area, FIELD)
    width, size = area.w / len(values), float(TextSize.LABEL)
    if canvas.large_text:
        widest = max(canvas.measure(label, Style("bold", size)) for _, label in values)
        size = max(int(min(size * min(canvas.text_scale, (width - 48) / max(widest, 1)), area.h * 0.6)), size)
    for index, (value, label) in enumerate(values):
        cell, chosen = FRect(area.x + index * width, area.y, width, area.h), value == current
        style = Style("bold" if chosen else "medium", size, CREAM if chosen else SOFT)
        if chosen:
            canvas.box(cell, Skin(theme.WINE_FILL, 10, BRASS, 1.5))
        word = canvas.text(label, (cell.centerx + 13 * chosen, cell.centery), style, "centre", width - 44)
        if chosen:
            canvas.icon("tick", (word.x - 15, cell.centery), 20, theme.GOLD)
        canvas.hotspot(f"{name} {value}", cell, partial(choose, value), tip=tip)


def cycler(
    canvas: Canvas,
    name: str,
    rect: RectLike,
    values: Sequence[tuple[T, str]],
    current: T,
    choose: Callable[[T], object],
    tip: str = "",
    icon: str = "",
) -> None:
    """The chosen value; a click moves on to the next. It hides the others, so screens use `picker.Picker`."""
    area, index = FRect(rect), [value for value, _ in values].index(current)
    canvas.box(area, FIELD)
    left = area.x + (48 if icon else 16)
    if icon:
        canvas.icon(icon, (area.x + 26, area.centery), 26, WINE)
    canvas.text(
        values[index][1], (left, area.centery), Style("medium", TextSize.LABEL), width=area.right - left - 38
    )
    canvas.icon("right", (area.right - 22, area.centery), 20, WINE)
    canvas.hotspot(name, area, partial(choose, values[(index + 1) % len(values)][0]), tip=tip)


def text_field(
    canvas: Canvas, name: str, rect: RectLike, text: str, placeholder: str, editing: bool, edit: Action
) -> None:
    """A `TextInput` for a caller that keeps the text itself, and so has no caret to move."""
    TextInput(name, text, placeholder, look=LINE).draw(canvas, FRect(rect), editing)
    canvas.hotspot(name, rect, edit)
