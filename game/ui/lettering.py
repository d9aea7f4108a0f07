"""The part of a canvas that writes."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Literal, TypeVar

from pygame import FRect, Surface
from pygame.typing import RectLike

from game.ui import fonts, strokes
from game.ui.cache import SurfaceCache
from game.ui.easel import Easel
from game.ui.theme import LARGE_TEXT, SMALLEST_TEXT, WIDTH, Style

T = TypeVar("T")
Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}


@dataclass(slots=True)
class TextMark:
    """A line of text that was drawn, for the tests that look for clipped or overlapping text."""

    text: str
    rect: FRect
    style: Style
    clipped: bool


class Lettering:
    def __init__(self, surface: Surface | Easel, scale: float, cache: SurfaceCache, large_text: bool) -> None:
        self._easel = surface if isinstance(surface, Easel) else Easel(surface)
        self.scale, self.cache, self.large_text = scale, cache, large_text
        self.texts: list[TextMark] = []

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def again(self, key: Hashable, draw: Callable[[], T]) -> T:
        """Call `draw`, unless the last picture had that key: then repeat what it drew and returned. The key
        must name its whole look and place, and it may only draw: no hotspot, region or cover."""
        first = len(self.texts)
        result, self.texts[first:] = self._easel.again(key, lambda: (draw(), self.texts[first:]))
        return result

    @property
    def text_scale(self) -> float:
        return LARGE_TEXT if self.large_text else 1

    def grown(self, style: Style) -> Style:
        """For text that the table reads from across the room, which follows the Large text setting."""
        return style.sized(style.size * LARGE_TEXT) if self.large_text else style

    def _font_size(self, size: float) -> int:
        return int(size * self.scale + 0.3) or 1

    def measure(self, text: str, style: Style) -> float:
        return fonts.width(text, style.face, self._font_size(style.size)) / self.scale

    def text(self, text: str, at: Point, style: Style, align: Align = "left", width: float = WIDTH) -> FRect:
        """One line, with `at` level with the middle of its capitals. Returns the room that it took.

        A line wider than `width` shrinks as far as the smallest size, and only then is cut short.
        """
        key = (text, at[0], at[1], style.face, style.size, style.colour, align, width)
        return self.again(key, lambda: self._fitted(text, at, style, align, width)).copy()

    def _fitted(self, text: str, at: Point, style: Style, align: Align, width: float) -> FRect:
        while (clipped := self.measure(text, style) > width) and style.size > SMALLEST_TEXT:
            style = style.sized(max(style.size - 1, SMALLEST_TEXT))
        return self._line(self._shorten(text, style, width) if clipped else text, at, style, align, clipped)

    def _shorten(self, text: str, style: Style, width: float) -> str:
        return fonts.shorten(text, style.face, self._font_size(style.size), self.pixels(width))

    def _line(self, text: str, at: Point, style: Style, align: Align, clipped: bool) -> FRect:
        key = (text, style.face, self._font_size(style.size), style.colour)
        line = self.cache.get(("text", key), lambda: fonts.render(*key))
        width = line.width / self.scale
        rect = FRect(at[0] - width * _SHARE[align], at[1] - style.size * 0.4, width, style.size * 0.8)
        baseline = self.pixels(at[1] + style.size * 0.35)
        self._easel.add(
            strokes.picture(line, (self.pixels(rect.x), baseline - fonts.ascent(style.face, key[2])))
        )
        if text.strip():
            self.texts.append(TextMark(text, rect, style, clipped))
        return rect

    def wrap(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return fonts.wrap(text, style.face, self._font_size(style.size), self.pixels(width))

    def paragraph(
        self,
        text: str,
        rect: RectLike,
        style: Style,
        align: Align = "left",
        *,
        middle: bool = False,
        leading: float = 1.25,
    ) -> float:
        """Wrapped text that shrinks to fit `rect`, like `text`. Returns the height that it took."""
        area = FRect(rect)
        key = (text, *area, style.face, style.size, style.colour, align, middle, leading)
        return self.again(key, lambda: self._wrapped(text, area, style, align, middle, leading))

    def _wrapped(
        self, text: str, area: FRect, style: Style, align: Align, middle: bool, leading: float
    ) -> float:
        while True:
            lines, step = list(self.wrap(text, style, area.w)), style.size * leading
            room = max(int((area.h + 0.5) // step), 1)
            if len(lines) <= room or style.size <= SMALLEST_TEXT:
                break
            style = style.sized(max(style.size - 2, SMALLEST_TEXT))
        clipped = len(lines) > room
        if clipped:
            lines[room - 1 :] = [self._shorten(" ".join(lines[room - 1 :]), style, area.w)]
        top = area.centery - len(lines) * step / 2 if middle else area.y
        for index, line in enumerate(lines):
            self._line(
                line, (area.x + area.w * _SHARE[align], top + (index + 0.5) * step), style, align, clipped
            )
        return len(lines) * step
