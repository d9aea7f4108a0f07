"""The finished games that are kept, each a way into Look back."""

from functools import partial

from pygame import FRect

from game.scenes.dialogs import Overlay
from game.scenes.saved_games import draw_saved_game
from game.scenes.shell import Shell
from game.storage.saves import KEPT_FINISHED
from game.ui import theme
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.theme import SOFT, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import sheet
from game.ui.widgets.scroll import Scroll

_ROW = 96


def draw_past_games_button(canvas: Canvas, app: Shell, page: FRect) -> None:
    """At the foot of a sheet, on the right."""

    def show() -> None:
        app.stage.push(PastGamesScene(app))

    button = Button("Look back on a game", show, "l", "light", "undo", id="past games", size=TextSize.CONTROL)
    button_row(canvas, [button], (page.x, page.bottom - 56, page.w, 56))


class PastGamesScene(Overlay):
    def __init__(self, app: Shell) -> None:
        super().__init__(app.stage)
        self.stage.do_chores()  # The game that has just ended may have its last save to come.
        self.app, self.scroll = app, Scroll(7)
        self.games = [each for each in app.household.saves.finished() if each.save.game in app.titles]

    def scrolled(self, lines: int) -> None:
        self.scroll.by(lines)

    def pressed(self, key: str) -> bool:
        return self.scroll.pressed(key)

    def draw(self, canvas: Canvas) -> None:
        total, rows = len(self.games), self.scroll.rows(len(self.games))
        page = sheet(canvas, around(SCREEN.center, 1560, 310 + _ROW * len(rows)), "Finished games")
        note = f"The last {KEPT_FINISHED} are kept." if rows else "Finish a game, and you can replay it here."
        style = canvas.grown(Style("italic", TextSize.LEAD, SOFT))
        canvas.text(note, (page.centerx, page.bottom - 104), style, "centre", page.w)
        for place, index in enumerate(rows):
            saved = self.games[index]
            row = FRect(page.x, page.y + place * _ROW, page.w - 60 * (len(rows) < total), _ROW - 12)
            canvas.box(row, theme.DARK)
            look = partial(self.app.look_back, saved.save)
            button = Button("Look back", look, kind="main", icon="undo", id=f"look back {index}")
            used = button_row(canvas, [button], row.inflate(-28, -32))
            draw_saved_game(canvas, self.app, saved, FRect(row.x, row.y, used.x - row.x, row.h))
        self.scroll.draw(canvas, (page.right - 44, page.y, 44, _ROW * len(rows) - 12), total)
        self.close_button(canvas, page)
