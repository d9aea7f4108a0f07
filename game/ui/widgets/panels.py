"""Frames and labels."""

from pygame import FRect
from pygame.typing import RectLike

from game.ui import theme
from game.ui.canvas import Canvas, Point, around
from game.ui.palette import SHEET_EDGE, TAG_EDGE, TITLE_INK
from game.ui.theme import BRASS, GOLD, INK, Skin, Style, TextSize

HEADER = 84
SHEET_REGION = "sheet"
"""The region that the latest sheet takes."""
_CORNER = 180


def sheet(canvas: Canvas, rect: RectLike, title: str, colour: str = theme.WINE) -> FRect:
    """A parchment page in a coloured frame, with a title. Returns the room inside."""
    area = FRect(rect)
    canvas.box(area, Skin(colour, 26, SHEET_EDGE, 3, shadow=14), rim=HEADER + 18)
    page = FRect(area.x + 14, area.y + HEADER, area.w - 28, area.h - HEADER - 14)
    canvas.box(page, Skin(theme.PARCHMENT_FILL, 16, texture="paper"))
    canvas.box(page.inflate(-20, -20), Skin(None, 10, BRASS, 1.5))
    style = Style("bold" if any(map(str.isdigit, title)) else "title", TextSize.SHEET_TITLE, TITLE_INK)
    canvas.text(title, (area.centerx, area.y + HEADER / 2 + 2), style, "centre", area.w - 2 * _CORNER)
    canvas.region(SHEET_REGION, area)
    return page.inflate(-72, -64)


def crest(canvas: Canvas, emblem: str, centre: Point, size: float) -> None:
    canvas.image(f"crests/{emblem}", around(centre, size))


def tag(
    canvas: Canvas, text: str, centre: Point, fill: str | tuple[str, str] = theme.GOLD_FILL, colour: str = INK
) -> FRect:
    """A small pill with a word or two in it."""
    return canvas.again(
        ("tag", text, *centre, fill, colour), lambda: _tag(canvas, text, centre, fill, colour)
    ).copy()


def _tag(canvas: Canvas, text: str, centre: Point, fill: str | tuple[str, str], colour: str) -> FRect:
    style = Style("bold", TextSize.SMALLEST, colour)
    area = around(centre, canvas.measure(text, style) + 24, 28)
    canvas.box(area, Skin(fill, 14, TAG_EDGE if colour == INK else GOLD, 1.2, shadow=2))
    canvas.text(text, centre, style, "centre")
    return area


def coin(canvas: Canvas, centre: Point, size: float, number: int | None = None) -> None:
    """A gold coin, with grapes or a number on its face."""
    canvas.image("pieces/coin" if number is None else "pieces/coin-blank", around(centre, size))
    if number is not None:
        canvas.text(
            str(number),
            (centre[0], centre[1] - size * 0.03),
            Style("bold", max(size * 0.64, TextSize.SMALLEST)),
            "centre",
        )


def draw_label(canvas: Canvas, text: str, area: FRect, style: Style) -> None:
    """Centred, on one line if any size allows it, and wrapped if none does."""
    if canvas.measure(text, style.sized(theme.SMALLEST_TEXT)) <= area.w:
        canvas.text(text, area.center, style, "centre", area.w)
    else:
        canvas.paragraph(text, area, style, "centre", middle=True)
