"""A clue that was picked behind the curtain waits here, until those who looked away have read it."""

from pygame import FRect

from game.scenes.dialogs import Overlay
from game.scenes.sommelier import cards
from game.scenes.sommelier.base import SommelierBase
from game.scenes.table.bars import draw_prompt_bar
from game.ui import theme
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.theme import GOLD, Style, TextSize
from game.ui.widgets.buttons import Button


class NewClue(Overlay):
    def __init__(self, table: SommelierBase, seat: int, index: int) -> None:
        super().__init__(table.app.stage)
        self._seat, self._number = table.look.seats[seat], index + 1
        self._text = table.view.players[seat].revealed[index].text

    def pressed(self, key: str) -> bool:
        if key == "escape":
            self.close()
        return key == "escape"

    def draw(self, canvas: Canvas) -> None:
        slip = around(SCREEN.center, 1500, cards.LARGE_SLIP[1])
        call = FRect(SCREEN.centerx - 400, slip.y - 130, 800, 100)
        canvas.box(call, theme.DARK)
        canvas.text("Everybody may look", call.center, Style("bold", TextSize.SHEET_TITLE, GOLD), "centre")
        heading = f"Clue {self._number} from {self._seat.name}"
        cards.draw_slip(canvas, slip, self._seat.emblem, heading, self._text)
        onward = Button("Continue", self.close, "return", "main", id="clue read")
        draw_prompt_bar(canvas, self._seat, "Read the clue aloud, then continue.", [onward])
