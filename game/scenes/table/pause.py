"""The menu inside a game."""

from functools import partial
from typing import Any

from game.scenes.dialogs import Confirm, Overlay
from game.scenes.settings import SettingsScene
from game.scenes.table.base import Table
from game.scenes.table.players import PlayersScene
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.theme import RED, SOFT, Style, TextSize
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import sheet

_ROW = 80


class PauseScene(Overlay):
    def __init__(self, table: Table[Any]) -> None:
        super().__init__(table.app.stage)
        self.table = table

    def _entries(self) -> list[Button]:
        app, look = self.table.app, self.table.look
        entries = [
            Button(
                "Back to the game",
                self.close,
                "escape",
                "wine",
                "play",
                size=TextSize.LEAD,
                id="Back to the game",
            ),
            Button(
                "Settings",
                lambda: self.stage.push(SettingsScene(app)),
                kind="light",
                icon="cog",
                size=TextSize.LEAD,
                id="Settings",
            ),
            Button(
                "Who plays",
                lambda: self.stage.push(PlayersScene(self.table)),
                kind="light",
                icon="people",
                size=TextSize.LEAD,
                id="Who plays",
            ),
        ]
        if self.table.slot:
            entries.append(
                Button("Phones", app.show_phones, kind="light", icon="phone", size=TextSize.LEAD, id="Phones")
            )
        if len(look.people) > 1:
            label, icon = ("Hide hands again", "lock") if look.open_hands else ("Play with open hands", "eye")
            if not self.table.secrets:
                label = "Hide secrets again" if look.open_hands else "Stop hiding secrets"
            entries.append(
                Button(
                    label, self._switch_hands, kind="light", icon=icon, id="open hands", size=TextSize.LEAD
                )
            )
        rules = self.table.title.game.rules
        if look.can_call_time:
            entries.append(
                Button(
                    self.table.time_up_entry or rules.time_up_label,
                    self._ask_time,
                    kind="light",
                    icon="hourglass",
                    size=TextSize.LEAD,
                    id="call time",
                )
            )
        return [
            *entries,
            Button(
                "Main menu",
                partial(app.leave, app.show_menu, "Main menu"),
                kind="light",
                icon="grapes",
                size=TextSize.LEAD,
                id="Main menu",
            ),
            Button("Quit", app.quit, kind="light", icon="door", size=TextSize.LEAD, id="Quit"),
        ]

    def draw(self, canvas: Canvas) -> None:
        entries = self._entries()
        page = sheet(
            canvas, around(SCREEN.center, 700, 200 + _ROW * len(entries)), "Paused", self.table.title.colour
        )
        for index, entry in enumerate(entries):
            entry.draw(canvas, (page.x + 20, page.y + index * _ROW, page.w - 40, _ROW - 16))
        look, slot = self.table.look, self.table.slot
        note, style = "Saved after every move", Style("italic", TextSize.NOTE, SOFT)
        if slot and slot.unsaved:
            note, style = (
                f"Not saved: {self.table.app.household.folder.trouble}",
                Style("bold", TextSize.NOTE, RED),
            )
        elif look.seed is not None:
            note += f" · Deal {look.seed}"
        canvas.text(note, (page.centerx, page.bottom - 16), style, "centre", page.w)

    def _switch_hands(self) -> None:
        if self.table.look.open_hands:
            self.table.set_open_hands(False)
            return
        text = self.table.open_hands_effect
        agree = partial(self.table.set_open_hands, True)
        self.stage.push(Confirm(self.stage, "Does everybody agree?", text, "Open hands", agree))

    def _ask_time(self) -> None:
        label = self.table.title.game.rules.time_up_label
        text = "This brings the end of the game forward for everybody, and cannot be undone."
        self.stage.push(Confirm(self.stage, "Out of time?", text, label, self._call_time))

    def _call_time(self) -> None:
        self.close()
        self.table.call_time()
