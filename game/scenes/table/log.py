"""The public story of the game, all of it on a sheet."""

from collections.abc import Sequence

from pygame import FRect

from game.core.decision import Event
from game.scenes.dialogs import ScrollingOverlay
from game.storage.save import Seat
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.stage import Stage
from game.ui.theme import WINE, Style, TextSize
from game.ui.widgets.panels import crest, sheet
from game.ui.widgets.scroll import Scroll

_SHEET_ROW = 52


class LogScene(ScrollingOverlay):
    def __init__(
        self, stage: Stage, seats: Sequence[Seat], lines: Sequence[Event], unread: int | None = None
    ) -> None:
        """It opens at the line `unread`, which is marked, or else at its end."""
        super().__init__(stage)
        self.seats, self.lines, self.unread = seats, lines, unread
        self.scroll = Scroll(14, first=len(self.lines) if unread is None else unread)

    def pressed(self, key: str) -> bool:
        if key == "l":
            self.close()
        return key == "l" or super().pressed(key)

    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, around(SCREEN.center, 1880 if canvas.large_text else 1500, 970), "Game log")
        height, style = _SHEET_ROW * canvas.text_scale**1.5, canvas.grown(Style("text", TextSize.LEAD))
        self.scroll.visible = int(15 * _SHEET_ROW // height)
        for place, index in enumerate(self.scroll.rows(len(self.lines))):
            row = FRect(page.x + 56, page.y + place * height, page.w - 120, height)
            if (seat := self.lines[index].seat) is not None:
                crest(canvas, self.seats[seat].emblem, (page.x + 22, row.centery), 40)
            if index == self.unread:
                canvas.rule((page.x, row.y, row.right - page.x, 2), WINE)
            face = Style("bold", style.size, WINE) if self.lines[index].kind == "season" else style
            canvas.paragraph(self.lines[index].text, row, face, middle=True, leading=1.1)
        self.scroll.draw(canvas, (page.right - 44, page.y, 44, 15 * _SHEET_ROW), len(self.lines))
        self.close_button(canvas, page)
