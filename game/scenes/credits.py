"""Whose work Corkboard uses, a section at a time."""

from pygame import FRect

from game import __version__
from game.content.credits import Credit, load_credits
from game.scenes.dialogs import ScrollingOverlay
from game.scenes.shell import Shell
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.palette import PAPER_EDGE
from game.ui.theme import SOFT, WINE, Skin, Style, TextSize, with_alpha
from game.ui.widgets.forms import segments
from game.ui.widgets.panels import sheet
from game.ui.widgets.scroll import Scroll

_ROW, _ROWS_IN_SIGHT = 76, 7
_STRIPE = Skin(with_alpha(PAPER_EDGE, 48), 8)


class CreditsScene(ScrollingOverlay):
    def __init__(self, app: Shell) -> None:
        super().__init__(app.stage)
        self.credits = load_credits()
        self._open(0)

    def _open(self, index: int) -> None:
        self.section, self.scroll = self.credits.sections[index], Scroll(_ROWS_IN_SIGHT)

    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, around(SCREEN.center, 1600, 1020), "Credits")
        about = f"{self.credits.unofficial} {self.credits.licence}"
        canvas.paragraph(
            about, (page.x, page.y - 6, page.w, 96), Style("medium", TextSize.BODY), "centre", middle=True
        )
        sections = self.credits.sections
        tabs = [(index, section.title) for index, section in enumerate(sections)]
        segments(
            canvas,
            "credits",
            (page.x, page.y + 104, page.w, 54),
            tabs,
            sections.index(self.section),
            self._open,
        )

        table, works = FRect(page.x, page.y + 174, page.w, _ROW * _ROWS_IN_SIGHT), self.section.works
        width = table.w - (60 if len(works) > _ROWS_IN_SIGHT else 0)
        for place, index in enumerate(self.scroll.rows(len(works))):
            row = FRect(table.x, table.y + place * _ROW, width, _ROW)
            if index % 2 == 0:
                canvas.box(row, _STRIPE)
            _draw_work(canvas, works[index], row.inflate(-40, 0))
        self.scroll.draw(canvas, (table.right - 44, table.y, 44, table.h), len(works))

        notes = (page.x, table.bottom + 8, page.w, page.bottom - table.bottom - 72)
        canvas.paragraph(
            " ".join(self.section.notes), notes, Style("italic", TextSize.NOTE, SOFT), "centre", middle=True
        )
        canvas.text(f"Version {__version__}", (page.x, page.bottom - 28), Style("text", TextSize.NOTE, SOFT))
        where = "Every licence is in NOTICES, with the app."
        canvas.text(where, (page.right, page.bottom - 28), Style("text", TextSize.NOTE, SOFT), "right")
        self.close_button(canvas, page)


def _draw_work(canvas: Canvas, work: Credit, row: FRect) -> None:
    upper, lower, left = row.y + 23, row.y + 54, row.w * 0.46
    canvas.text(work.name, (row.x, upper), Style("bold", TextSize.CONTROL, WINE), width=left)
    canvas.text(work.use, (row.x, lower), Style("text", TextSize.NOTE, SOFT), width=left)
    canvas.text(work.by, (row.right, upper), Style("medium", TextSize.BODY), "right", row.w - left - 24)
    canvas.text(
        work.licence, (row.right, lower), Style("text", TextSize.NOTE, SOFT), "right", row.w - left - 24
    )
