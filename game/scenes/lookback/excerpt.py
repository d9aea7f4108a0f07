"""As much of a long text as there is room for."""

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.theme import Style, TextSize

_LEADING = 1.1


def draw_excerpt(
    canvas: Canvas, text: str, room: FRect, style: Style, smallest: int = TextSize.SMALLEST
) -> str:
    """Returns the whole text, for a tip, if its end had to be left out."""
    least = style.sized(smallest)
    rows = int(room.h // (least.size * _LEADING))
    words = excerpt = text
    while len(canvas.wrap(excerpt, least, room.w)) > rows and " " in words:
        words = words.rpartition(" ")[0]
        excerpt = words.rstrip(".,:;") + "…"
    canvas.paragraph(excerpt, room, style, middle=True, leading=_LEADING)
    return "" if excerpt == text else text
