"""How a Fact Card or a Wild looks: in a hand, on a mat, and enlarged."""

from dataclasses import dataclass

from pygame import FRect, Surface

from game.rules.vitivini.cards import WILDS
from game.rules.vitivini.view import FactView
from game.scenes.vitivini.palette import (
    CARD_BUTTON,
    CARD_BUTTON_EDGE,
    CARD_EDGE,
    FOOD_PAIRING_CARD,
    GRAPES_CARD,
    LIT_CARD_EDGE,
    REGIONS_CARD,
    WILD_CARD,
    WINE_MAKING_CARD,
)
from game.ui import theme
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.theme import CREAM, INK, RED, SAND, Skin, Style, TextSize, with_alpha
from game.ui.widgets.panels import coin, draw_label

SIZE = (232, 304)
LOW_HEIGHT = 152
"""Of a card in a hand of two rows."""
COLOURS = {
    "Grapes": GRAPES_CARD,
    "Regions": REGIONS_CARD,
    "Wine Making": WINE_MAKING_CARD,
    "History": RED,
    "Food Pairing": FOOD_PAIRING_CARD,
    "Wild": WILD_CARD,
}
ICONS = {
    "Grapes": "grapes",
    "Regions": "regions",
    "Wine Making": "wine-making",
    "History": "history",
    "Food Pairing": "food-pairing",
    "Wild": "wild",
}


@dataclass(frozen=True)
class Card:
    picture: str
    category: str
    cost: int
    title: str
    line: str
    text: str

    @classmethod
    def of(cls, card: str, fact: FactView | None) -> "Card":
        if fact is None:
            wild = WILDS[card]
            return cls(f"wilds/{card}", "Wild", 0, wild.title, wild.line, wild.text)
        return cls(f"facts/{card}", fact.category, fact.cost, fact.title, fact.line, fact.text)

    @property
    def colour(self) -> str:
        return COLOURS[self.category]

    def draw(self, canvas: Canvas, area: FRect, foot: str = "", lit: bool = False) -> None:
        """The face, with `foot` on its button: gold if `lit`. On a narrow card the picture gives way."""
        (x, y), width = area.topleft, area.w - 16
        title, words = Style("bold", TextSize.BODY, self.colour), Style("text", TextSize.SMALLEST)
        narrow = area.w < SIZE[0]
        wraps = narrow and canvas.measure(self.title, title.sized(TextSize.SMALLEST)) > width - 6
        lines = min(max(len(canvas.wrap(self.line, words, width - 4)), 3), 7 - wraps) if narrow else 3
        extra = 24 * (lines - 3 + wraps)
        self._draw_ground(canvas, area, lit)
        if (zoom := min(width / 216, 1 - extra / 118)) > 0.5:
            picture = around((area.centerx, y + 67 - extra / 2), 216 * zoom, 118 * zoom)
            canvas.image(self.picture, picture, radius=7)
        style, level = Style("bold", TextSize.SMALLEST, CREAM), y + 141 - extra
        name = canvas.text(self.category, (area.centerx + 14, level), style, "centre")
        canvas.icon(ICONS[self.category], (name.x - 16, level), 22, CREAM)
        page = FRect(x + 8, level + 14, width, extra + (110 if foot else 141))
        canvas.box(page, Skin(theme.PARCHMENT_FILL, 7))
        slack = 0 if foot else 10
        head = FRect(x + 11, page.y + 4 + slack, width - 6, 28 + 24 * wraps)
        if wraps:
            canvas.paragraph(self.title, head, title, "centre", middle=True, leading=1.05)
        else:
            canvas.text(self.title, head.center, title, "centre", head.w)
        room = (x + 10, head.bottom + 2 + slack / 2, width - 4, 24 * lines)
        canvas.paragraph(self.line, room, words, "centre", middle=True, leading=1.17)
        if self.cost:
            self._draw_cost(canvas, (area.right - 29, y + 29), 36)
        _draw_foot(canvas, area, foot, lit)

    def draw_plain(self, canvas: Canvas, area: FRect, foot: str = "", lit: bool = False) -> None:
        """The face for large text: its words take the picture's room."""
        x, y = area.topleft
        self._draw_ground(canvas, area, lit)
        if area.w >= SIZE[0] - 30:
            band, kind = (x + 50, y + 5, area.w - 104, 48), Style("bold", TextSize.CONTROL, CREAM)
            canvas.paragraph(self.category, band, kind, "centre", middle=True, leading=1.05)
        else:
            canvas.icon(ICONS[self.category], (area.right - 86, y + 29), 30, CREAM)
        page = FRect(x + 8, y + 54, area.w - 16, 211 if foot else 242)
        canvas.box(page, Skin(theme.PARCHMENT_FILL, 7))
        title = _unbroken(canvas, self.title, Style("bold", TextSize.SUBHEADING, self.colour), page.w - 4)
        head = (page.x + 2, page.y + 4, page.w - 4, 66)
        used = canvas.paragraph(self.title, head, title, "centre", leading=1.08)
        words, style = (
            (page.x + 2, page.y + used + 6, page.w - 4, page.h - used - 8),
            Style("text", TextSize.SMALLEST),
        )
        style = _unbroken(canvas, self.line, canvas.grown(style), page.w - 4)
        canvas.paragraph(self.line, words, style, "centre", middle=True, leading=1.1)
        if self.cost:
            coin(canvas, (area.right - 29, y + 29), 44, self.cost)
        _draw_foot(canvas, area, foot, lit)

    def draw_low(self, canvas: Canvas, area: FRect, foot: str = "", lit: bool = False) -> None:
        """The face for a hand of two rows: wide, and with no picture."""
        x, y = area.topleft
        self._draw_ground(canvas, area, lit)
        title = canvas.grown(Style("bold", TextSize.BODY, CREAM))
        draw_label(canvas, self.title, FRect(x + 44, y, area.w - 48, 48), title)
        canvas.icon(ICONS[self.category], (x + 24, area.bottom - 18), 26, CREAM)
        page = FRect(x + 8, y + 46, area.w - 16, area.h - 81)
        canvas.box(page, Skin(theme.PARCHMENT_FILL, 7))
        words = canvas.grown(Style("text", TextSize.SMALLEST))
        canvas.paragraph(self.line, page.inflate(-6, 0), words, "centre", middle=True, leading=1.12)
        if self.cost:
            coin(canvas, (area.right - 24, area.bottom - 19), 32, self.cost)
        _draw_foot(canvas, FRect(x + 36, y + 3, area.w - 36 - 36 * bool(self.cost), area.h), foot, lit)

    def _draw_ground(self, canvas: Canvas, area: FRect, lit: bool) -> None:
        if lit:
            canvas.glow(area, 13)
        edge = (LIT_CARD_EDGE, 4.0) if lit else (CARD_EDGE, 1.5)
        canvas.box(area, Skin(self.colour, 13, *edge, shadow=0 if lit else 5))

    def _draw_cost(self, canvas: Canvas, front: tuple[float, float], size: float) -> None:
        for behind in range(self.cost - 1, 0, -1):
            canvas.image("pieces/coin-blank", around((front[0] - behind * size * 0.4, front[1]), size))
        coin(canvas, front, size, self.cost)

    def sprite(self, canvas: Canvas) -> Surface:
        return canvas.sprite(self, SIZE, self.draw, margin=14)

    def draw_small(self, canvas: Canvas, area: FRect) -> None:
        """As it lies in a portfolio: only its category and its cost."""
        canvas.box(area, Skin(self.colour, 6, shadow=2))
        canvas.box(area.inflate(-5, -5), Skin(None, 4, with_alpha(CREAM, 140), 1))
        size = min(area.w * 0.66, 46)
        canvas.icon(ICONS[self.category], (area.centerx, area.bottom - size / 2 - 7), size, CREAM)
        coin(canvas, (area.right - 17, area.y + 17), 32, self.cost)

    def draw_large(self, canvas: Canvas) -> None:
        """Upright, or on its side when large text needs the room."""
        if canvas.large_text:
            area = around((SCREEN.centerx, 510), 1800, 760)
            picture, page = (
                FRect(area.x + 20, area.y + 130, 720, 420),
                FRect(area.x + 760, area.y + 20, 1020, 720),
            )
        else:
            area = around((SCREEN.centerx, 510), 760, 920)
            picture, page = (
                FRect(area.x + 20, area.y + 20, 720, 420),
                FRect(area.x + 20, area.y + 504, 720, 396),
            )
        canvas.box(area, Skin(self.colour, 30, CARD_EDGE, 3, shadow=14))
        canvas.image(self.picture, picture, radius=16)
        style = canvas.grown(Style("bold", TextSize.HEADING, CREAM))
        name = canvas.text(
            self.category, (picture.centerx + 24, picture.bottom + style.size), style, "centre"
        )
        canvas.icon(ICONS[self.category], (name.x - 30, name.centery), 38, CREAM)
        canvas.box(page, Skin(theme.PARCHMENT_FILL, 16, texture="paper"))
        style = canvas.grown(Style("bold", TextSize.LARGE_BANNER, self.colour))
        top = (
            canvas.text(self.title, (page.centerx, page.y + style.size), style, "centre", page.w - 40).bottom
            + 18
        )
        room = (page.x + 28, top, page.w - 56, page.bottom - top - 16)
        canvas.paragraph(
            self.text, room, canvas.grown(Style("text", TextSize.HEADING)), "centre", middle=True
        )
        if self.cost:
            self._draw_cost(canvas, (picture.right - 52, picture.y + 52), 80)


def _unbroken(canvas: Canvas, text: str, style: Style, width: float) -> Style:
    """Small enough that no word is split between lines."""
    while style.size > TextSize.SMALLEST and any(
        canvas.measure(word, style) > width for word in text.split()
    ):
        style = style.sized(style.size - 1)
    return style


def _draw_foot(canvas: Canvas, area: FRect, foot: str, lit: bool) -> None:
    if foot:
        button = FRect(area.x + 8, area.bottom - 35, area.w - 16, 29)
        canvas.box(button, Skin(theme.GOLD_FILL, 7) if lit else Skin(CARD_BUTTON, 7, CARD_BUTTON_EDGE, 1))
        size = TextSize.CONTROL if canvas.large_text else TextSize.SMALLEST
        canvas.text(foot, button.center, Style("bold", size, INK if lit else SAND), "centre", button.w - 12)


def back(canvas: Canvas) -> Surface:
    return canvas.picture("pieces/back-fact", SIZE)
