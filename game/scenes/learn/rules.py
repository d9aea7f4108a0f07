"""A game's rules: the contents on the left, and one illustrated page."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.rulebooks import Page, Point, load_rulebook
from game.scenes.dialogs import CORNER, Overlay, draw_close
from game.scenes.learn.cards import CardsScene
from game.scenes.learn.figures import draw_figures
from game.scenes.shell import Shell
from game.scenes.title import Title
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.palette import SHEET_EDGE, TITLE_INK
from game.ui.theme import BRASS, CREAM, INK, SMALLEST_TEXT, SOFT, Skin, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import tag

_FRAME = FRect(14, 12, 1892, 1056)
_CONTENTS = FRect(28, 84, 330, 970)
_PAGE = FRect(370, 26, 1522, 1028)
_TEXT = Style("text", TextSize.HEADING)
_LEADING, _POINT_GAP, _COLUMN_GAP = 1.24, 0.55, 56
_FIGURES, _FEWEST_FIGURES = 340, 230


class RulesScene(Overlay):
    paged = True

    def __init__(
        self, app: Shell, title: Title, kind: str = "", cards: bool = True, edition: str = ""
    ) -> None:
        """Opens at the page about that kind of decision. Without `cards`, nothing about wine is shown."""
        super().__init__(app.stage)
        self.title, self.cards = title, cards
        book = load_rulebook(title.id).of_edition(edition)
        self.pages, self.index = book.pages, book.page_for(kind)
        self._later = False
        """The contents list shows its end. It stays so for as long as the open page is in sight."""
        self._decks = title.decks(title.game.content)

    def _open(self, index: int) -> None:
        self.index = min(max(index, 0), len(self.pages) - 1)

    def scrolled(self, lines: int) -> None:
        self._open(self.index + lines)

    def pressed(self, key: str) -> bool:
        turns = {"page up": -1, "page down": 1}
        if self.stage.pointer.focus is None:
            turns |= {"left": -1, "right": 1}
        self.scrolled(turns.get(key, 0))
        return key in turns

    def draw(self, canvas: Canvas) -> None:
        page, colour = self.pages[self.index], self.title.colour
        canvas.box(_FRAME, Skin(colour, 26, SHEET_EDGE, 3, shadow=14))
        canvas.box(_PAGE, Skin(theme.PARCHMENT_FILL, 16, texture="paper"))
        canvas.box(_PAGE.inflate(-20, -20), Skin(None, 10, BRASS, 1.5))
        self._draw_contents(canvas)
        room = _PAGE.inflate(-88, -52)
        canvas.text(
            page.title,
            (room.centerx, room.y + 28),
            Style("title", TextSize.HEADLINE, colour),
            "centre",
            room.w - 2 * CORNER.w,
        )
        self._draw_page(canvas, page, FRect(room.x, room.y + 76, room.w, room.h - 138))
        self._draw_foot(canvas, FRect(room.x, room.bottom - 52, room.w, 52))

    def _contents(self) -> list[tuple[int, str, str]]:
        """Each line's page, hotspot and words. Of too many, the first or the last are listed."""
        lines = [(index, f"page {page.id}", page.title) for index, page in enumerate(self.pages)]
        room = int(_CONTENTS.h // theme.SMALLEST_TARGET)
        if len(lines) <= room:
            return lines
        self._later = self.index >= (len(lines) + 1 - room if self._later else room - 1)
        if not self._later:
            return [*lines[: room - 1], (room - 1, "more pages", "More pages…")]
        return [(0, "first pages", "First pages…"), *lines[1 - room :]]

    def _draw_contents(self, canvas: Canvas) -> None:
        heading = Style("title", TextSize.HEADING, TITLE_INK)
        canvas.text(self.title.name, (_CONTENTS.centerx, 52), heading, "centre", _CONTENTS.w)
        lines = self._contents()
        step = min(_CONTENTS.h / len(lines), 58)
        for at, (index, name, title) in enumerate(lines):
            row, here = FRect(_CONTENTS.x, _CONTENTS.y + at * step, _CONTENTS.w, step), index == self.index
            if here:
                canvas.box(row.inflate(0, -2), Skin(theme.GOLD_FILL, 10))
            style = Style("bold" if here else "medium", TextSize.BODY, INK if here else CREAM)
            canvas.text(title, (row.x + 16, row.centery), style, width=row.w - 26)
            canvas.hotspot(name, row, partial(self._open, index))

    def _draw_page(self, canvas: Canvas, page: Page, room: FRect) -> None:
        """The text takes the room that it needs, from the figures first and then by shrinking."""
        points, width = (*page.points, *page.rulings), (room.w - _COLUMN_GAP) / 2
        style = canvas.grown(_TEXT)
        least = _FEWEST_FIGURES if canvas.large_text else _FIGURES - 20
        while True:
            heights = [_height(canvas, point, style, width) for point in points]
            split = _balance(heights)
            needed = max(sum(heights[:split]), sum(heights[split:]))
            if needed <= room.h - least - 20 or style.size <= SMALLEST_TEXT:
                break
            style = style.sized(max(style.size - 1, SMALLEST_TEXT))
        figures = FRect(room.x, room.y, room.w, min(room.h - needed - 20, _FIGURES + 70))
        caption = Style("italic", TextSize.BODY, SOFT)
        draw_figures(
            canvas, page.figures, self._decks, figures, caption, sequence=page.sequence, spoilers=self.cards
        )
        for column, indices in enumerate((range(split), range(split, len(points)))):
            x, y = room.x + column * (width + _COLUMN_GAP), figures.bottom + 20
            for index in indices:
                area = FRect(x, y, width, heights[index])
                self._draw_point(canvas, points[index], area, style, ruling=index >= len(page.points))
                y = area.bottom

    def _draw_point(self, canvas: Canvas, point: Point, area: FRect, style: Style, ruling: bool) -> None:
        line = style.size * _LEADING
        bold = Style("bold", style.size + 1, self.title.colour)
        heading = canvas.text(point.heading, (area.x, area.y + line / 2), bold, width=area.w - 150 * ruling)
        if ruling:
            tag(canvas, "Our ruling", (heading.right + 80, heading.centery))
        canvas.paragraph(point.text, (area.x, area.y + line, area.w, area.h - line), style, leading=_LEADING)

    def _draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        first, last = self.index == 0, self.index == len(self.pages) - 1
        turns = [
            Button(
                "Previous",
                partial(self.scrolled, -1),
                "",
                "light",
                "left",
                "This is the first page." * first,
                id="Back",
            ),
            Button(
                "Next",
                partial(self.scrolled, 1),
                "",
                "light",
                "right",
                "This is the last page." * last,
                id="Next",
            ),
        ]
        button_row(canvas, turns, foot, "centre")
        if self._decks:
            why_not = "" if self.cards else "The cards stay shut until the question has been answered."
            browse = Button("Browse the cards", self._browse, "c", "light", "cards", why_not, id="cards")
            button_row(canvas, [browse], foot, "left")
        draw_close(canvas, self.close, CORNER.move_to(topright=(_PAGE.right - 22, _PAGE.y + 22)))

    def _browse(self) -> None:
        self.stage.push(CardsScene(self.stage, self.title))


def _height(canvas: Canvas, point: Point, style: Style, width: float) -> float:
    return (len(canvas.wrap(point.text, style, width)) + 1) * style.size * _LEADING + style.size * _POINT_GAP


def _balance(heights: Sequence[float]) -> int:
    """How many points go in the first of two columns."""
    return min(range(len(heights), 0, -1), key=lambda split: max(sum(heights[:split]), sum(heights[split:])))
