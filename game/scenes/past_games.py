"""The finished games that are kept, each a way into Look back."""

from functools import partial

from pygame import FRect

from game.core.words import counted
from game.match.match import Match
from game.scenes.dialogs import ScrollingOverlay
from game.scenes.saved_games import draw_saved_game
from game.scenes.shell import Shell
from game.storage.errors import StorageError
from game.storage.save import Save
from game.storage.saves import KEPT_FINISHED
from game.ui import theme
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.theme import SOFT, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import sheet
from game.ui.widgets.scroll import Scroll

_ROW, _OUTCOME = 96, 280


def draw_past_games_button(canvas: Canvas, app: Shell, page: FRect) -> None:
    """At the foot of a sheet, on the right."""

    def show() -> None:
        app.stage.push(PastGamesScene(app))

    button = Button("Look back on a game", show, "l", "light", "undo", id="past games", size=TextSize.CONTROL)
    button_row(canvas, [button], (page.x, page.bottom - 56, page.w, 56))


def _outcome(app: Shell, save: Save) -> str:
    """Who won, which is how people remember a game. Look back itself says why one does not open."""
    try:
        result = Match.resume({save.game: app.titles[save.game].game}, save).result
    except StorageError:
        return ""
    if result is None:
        return ""
    if len(save.seats) == 1:
        return f"{'Won' if result.winners else 'Lost'}, with {counted(result.scores[0], 'point')}"
    if len(result.winners) == 1:
        return f"{save.seats[result.winners[0]].name} won"
    return "A shared win" if result.winners else ""


class PastGamesScene(ScrollingOverlay):
    def __init__(self, app: Shell) -> None:
        super().__init__(app.stage)
        self.stage.do_chores()  # The game that has just ended may have its last save to come.
        self.app, self.scroll = app, Scroll(7)
        self.games = [each for each in app.household.saves.finished() if each.save.game in app.titles]
        self._outcomes: dict[int, str] = {}

    def draw(self, canvas: Canvas) -> None:
        total, rows = len(self.games), self.scroll.rows(len(self.games))
        page = sheet(canvas, around(SCREEN.center, 1760, 240 + _ROW * len(rows)), "Finished games")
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
            outcome = FRect(used.x - _OUTCOME - 16, row.y + 4, _OUTCOME, row.h - 8)
            if index not in self._outcomes:
                self._outcomes[index] = _outcome(self.app, saved.save)
            style = Style("bold", TextSize.BODY, theme.GOLD)
            canvas.paragraph(self._outcomes[index], outcome, style, "centre", middle=True, leading=1.1)
            draw_saved_game(canvas, self.app, saved, FRect(row.x, row.y, outcome.x - row.x, row.h))
        self.scroll.draw(canvas, (page.right - 44, page.y, 44, _ROW * len(rows) - 12), total)
        self.close_button(canvas, page)
