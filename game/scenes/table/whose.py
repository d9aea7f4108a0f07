"""Asking whose secrets to open, for somebody who wants a look out of turn."""

from functools import partial
from typing import Any

from game.core.words import possessive
from game.scenes.dialogs import Overlay
from game.scenes.table.base import Table
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.theme import SOFT, Style, TextSize
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import sheet

_ROW = 76


class WhoseSecrets(Overlay):
    def __init__(self, table: Table[Any]) -> None:
        super().__init__(table.app.stage)
        self._table = table

    def _show(self, seat: int) -> None:
        self.close()
        self._table.open_secrets(seat)

    def draw(self, canvas: Canvas) -> None:
        table = self._table
        people = [(seat, seated) for seat, seated in enumerate(table.look.seats) if seated.human]
        area = around(SCREEN.center, 820, 220 + _ROW * len(people))
        page = sheet(canvas, area, f"Whose {table.secrets}?", table.title.colour)
        advice = "Everybody else, look away first."
        canvas.text(advice, (page.centerx, page.y + 14), Style("italic", TextSize.LEAD, SOFT), "centre")
        for row, (seat, seated) in enumerate(people):
            label, show = f"Show {possessive(seated.name)} {table.secrets}", partial(self._show, seat)
            button = Button(
                label, show, str(row + 1), "light", seated.emblem, id=f"secrets {seat}", size=TextSize.LEAD
            )
            button.draw(canvas, (page.x, page.y + 54 + row * _ROW, page.w, _ROW - 14))
        self.close_button(canvas, page)
