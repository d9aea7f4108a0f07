"""Every unfinished game, to continue or to throw away."""

from dataclasses import replace
from datetime import datetime
from functools import partial

from pygame import FRect

from game.core.words import listed
from game.match.seats import EMBLEMS
from game.scenes.dialogs import Confirm, ScrollingOverlay
from game.scenes.shell import Shell
from game.storage.saves import SavedGame
from game.storage.unfinished import Unfinished
from game.ui import theme
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.theme import CREAM, GOLD, SAND, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import crest, sheet
from game.ui.widgets.scroll import Scroll

_ROW = 96


def when(timestamp: float) -> str:
    moment = datetime.fromtimestamp(timestamp)
    days = (datetime.now().date() - moment.date()).days
    day = {0: "today", 1: "yesterday"}.get(days, f"{moment.day} {moment:%b %Y}")
    return f"{day}, {moment:%H:%M}"


def _name_of(app: Shell, saved: SavedGame) -> str:
    title = app.titles.get(saved.save.game)
    return title.name if title else saved.save.game


def continue_button(app: Shell, saved: SavedGame) -> Button:
    problem = f"The latest save does not open: {saved.problem}." if saved.problem else ""
    if not saved.playable:
        return Button("Continue", lambda: None, why_not=problem, id="Continue")
    label = "Use the copy before" if problem else "Continue"
    return Button(label, partial(app.resume, saved), kind="main", tip=problem, id="Continue")


def draw_saved_game(canvas: Canvas, app: Shell, saved: SavedGame, area: FRect) -> None:
    seats = saved.save.seats[: len(EMBLEMS)]
    title = app.titles.get(saved.save.game)
    icon = title.icon if title and not (saved.problem or saved.slot.unsaved) else "warning"
    canvas.icon(icon, (area.x + 46, area.centery), 44, GOLD)
    left = area.right - 16 - 38 * len(seats)
    room, x = left - area.x - 100, area.x + 88
    names = [seat.name for seat in seats]
    who = listed(names) if len(names) < 3 else f"{names[0]} and {len(names) - 1} others"
    heading = f"{_name_of(app, saved)} · {saved.save.progress}" + " · practice" * saved.save.practice
    canvas.text(heading, (x, area.centery - 15), Style("bold", TextSize.CONTROL, CREAM), width=room)
    state = (
        "not saved yet" if saved.slot.unsaved else when(saved.saved_at) if saved.playable else "does not open"
    )
    canvas.text(f"{who} · {state}", (x, area.centery + 17), Style("text", TextSize.FINE, SAND), width=room)
    for index, seat in enumerate(seats):
        crest(canvas, seat.emblem, (left + 19 + 38 * index, area.centery), 42)


class SavedGamesScene(ScrollingOverlay):
    def __init__(self, app: Shell, games: Unfinished[SavedGame]) -> None:
        super().__init__(app.stage)
        self.app, self.games = app, games
        self.scroll = Scroll(7)

    def draw(self, canvas: Canvas) -> None:
        self.games.first(max(self.scroll.first, 0) + self.scroll.visible)  # Reading may shorten the list.
        rows = self.scroll.rows(len(self.games))
        page = sheet(canvas, around(SCREEN.center, 1560, 160 + _ROW * len(rows)), "Unfinished games")
        for place, index in enumerate(rows):
            saved = self.games[index]
            row = FRect(page.x, page.y + place * _ROW, page.w - 60 * (len(rows) < len(self.games)), _ROW - 12)
            canvas.box(row, theme.DARK)
            buttons = [
                replace(continue_button(self.app, saved), id=f"continue {index}"),
                Button("Delete", partial(self._ask_delete, saved), icon="trash", id=f"delete {index}"),
            ]
            used = button_row(canvas, buttons, row.inflate(-28, -32))
            draw_saved_game(canvas, self.app, saved, FRect(row.x, row.y, used.x - row.x, row.h))
        self.scroll.draw(canvas, (page.right - 44, page.y, 44, _ROW * len(rows) - 12), len(self.games))
        self.close_button(canvas, page)

    def _ask_delete(self, saved: SavedGame) -> None:
        text = f"This game of {_name_of(self.app, saved)} will be gone for good."
        self.stage.push(
            Confirm(self.stage, "Delete this game?", text, "Delete", partial(self._delete, saved))
        )

    def _delete(self, saved: SavedGame) -> None:
        self.app.household.saves.remove(saved)
        self.games.remove(saved)
        if not self.games.first(1):
            self.close()
