"""Where things lie on the open book, and the type that every page shares."""

from collections.abc import Callable

from pygame import FRect

from game.content.handbook import MAP_WIDTH, matches
from game.ui.canvas import Align, Canvas, Point, around
from game.ui.theme import GLOW, INK, SOFT, WINE, Skin, Style, TextSize, with_alpha

BOOK = FRect(56, 82, 1760, 990)
LEFT = FRect(BOOK.centerx - 70 - MAP_WIDTH, 134, MAP_WIDTH, 828)
RIGHT = FRect(BOOK.centerx + 66, 134, 730, 828)
FOOT = 1000
"""The middle of the line that holds the page number and the buttons that turn the page."""

BODY = Style("text", TextSize.NAME, INK)
CAPTION = Style("italic", TextSize.BODY, SOFT)
_MARKER = Skin(with_alpha(GLOW, 153), 6)

Go = Callable[[str], object]
"""Opens the book at a page id."""


def heading(canvas: Canvas, leaf: FRect, above: str, title: str, colour: str = WINE) -> FRect:
    """A title under a small running head. Returns the room below."""
    head = canvas.grown(Style("italic", TextSize.NOTE, SOFT))
    canvas.text(above, (leaf.centerx, leaf.y + 10), head, "centre", leaf.w)
    canvas.text(
        title, (leaf.centerx, leaf.y + 54), Style("title", TextSize.SHEET_TITLE, colour), "centre", leaf.w
    )
    flourish(canvas, (leaf.centerx, leaf.y + 98))
    return FRect(leaf.x, leaf.y + 124, leaf.w, leaf.h - 124)


def flourish(canvas: Canvas, centre: Point) -> None:
    canvas.image("handbook/flourish", around(centre, 300, 30))


def extent(canvas: Canvas, line: str, span: tuple[int, int], at: Point, style: Style) -> FRect:
    """The room that some letters of a line take."""
    end = canvas.measure(line[: span[1]], style)
    width = canvas.measure(line[span[0] : span[1]], style)
    return FRect(at[0] + end - width, at[1] - style.size * 0.6, width, style.size * 1.2)


def highlight(canvas: Canvas, line: str, at: Point, style: Style, query: str) -> None:
    """Marker pen for the words that were searched for. Draw it before the line."""
    for span in matches(line, query):
        canvas.box(extent(canvas, line, span, at, style).inflate(6, 0), _MARKER)


def _balanced(canvas: Canvas, text: str, area: FRect, style: Style) -> FRect:
    """The area narrowed as far as it can be without another line, so that no word is left alone."""
    count, width = len(canvas.wrap(text, style, area.w)), area.w
    while count > 1 and len(canvas.wrap(text, style, width - 24)) == count:
        width -= 24
    return around(area.center, width, area.h)


def passage(
    canvas: Canvas,
    text: str,
    area: FRect,
    style: Style,
    query: str,
    align: Align = "left",
    middle: bool = False,
) -> None:
    """A caption or other short text, with the searched words marked."""
    if align == "centre":
        area = _balanced(canvas, text, area, style)
    lines, step = canvas.wrap(text, style, area.w), style.size * 1.25
    if len(lines) * step <= area.h:
        top = area.centery - len(lines) * step / 2 if middle else area.y
        for index, line in enumerate(lines):
            indent = (area.w - canvas.measure(line, style)) / 2 if align == "centre" else 0
            highlight(canvas, line, (area.x + indent, top + (index + 0.5) * step), style, query)
    canvas.paragraph(text, area, style, align, middle=middle)
