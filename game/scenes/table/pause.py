"""The menu inside a game."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.scenes.dialogs import Confirm, MenuOverlay
from game.scenes.settings import SettingsScene
from game.scenes.setup.lineup import OPEN_HANDS
from game.scenes.table.base import Table
from game.scenes.table.players import PlayersScene
from game.ui.canvas import Canvas
from game.ui.hotspot import Action
from game.ui.theme import RED, SOFT, Style, TextSize
from game.ui.widgets.buttons import Button


class PauseScene(MenuOverlay):
    def __init__(self, table: Table[Any]) -> None:
        super().__init__(table.app.stage)
        self.table = table

    def _entries(self) -> list[Button]:
        app, look, push = self.table.app, self.table.look, self.stage.push

        def entry(label: str, action: Action, key: str, icon: str, name: str = "") -> Button:
            return Button(label, action, key, "light", icon, id=name or label)

        entries = [
            Button("Back to the game", self.close, "escape", "wine", "play", id="Back to the game"),
            entry("Settings", lambda: push(SettingsScene(app)), "s", "cog"),
            entry("Who plays", lambda: push(PlayersScene(self.table)), "w", "people"),
        ]
        if self.table.slot:
            entries.append(entry("Phones", app.show_phones, "p", "phone"))
        if len(look.people) > 1:
            label = f"{OPEN_HANDS.label}: {dict(OPEN_HANDS.values)[look.open_hands]}"
            entries.append(entry(label, self._switch_hands, "a", "eye", "open hands"))
        if look.decision:
            early = entry("End the game early", self._ask_time, "e", "hourglass", "call time")
            entries.append(replace(early, why_not=self._why_not_end()))
        return [
            *entries,
            entry("Main menu", partial(app.leave, app.show_menu, "Main menu"), "m", "grapes"),
            entry("Quit", app.quit, "q", "door"),
        ]

    def _why_not_end(self) -> str:
        title = self.table.title
        if self.table.look.can_call_time:
            return ""
        if title.game.rules.time_up_label:
            return "The game is already ending."
        return f"{title.name} has no early ending. It is saved, so you can go on another day."

    def draw(self, canvas: Canvas) -> None:
        page = self.draw_menu(canvas, self._entries(), self.table.title.colour)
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
        self.stage.push(Confirm(self.stage, "Does everybody agree?", text, OPEN_HANDS.label, agree))

    def _ask_time(self) -> None:
        effect, yes = self.table.about_time_up()
        text = f"{effect} It cannot be undone."
        self.stage.push(Confirm(self.stage, "End the game early?", text, yes, self._call_time))

    def _call_time(self) -> None:
        self.close()
        self.table.call_time()
