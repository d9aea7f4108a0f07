"""The list of who is here, as both the menu and set-up let the host edit it."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.match.seats import EMBLEMS
from game.scenes.dialogs import Overlay
from game.scenes.names import extend_name
from game.scenes.seating import LEVELS
from game.scenes.setup.company import COMPUTERS, Company
from game.scenes.shell import Shell
from game.storage.people import MOST_HERE, People, Person
from game.ui.canvas import Canvas, around
from game.ui.theme import PLAYER_COLOURS, RED, Skin, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import crest
from game.ui.widgets.picker import Picker
from game.ui.widgets.text_input import LINE, Look, TextInput

LEVEL_TIP = (
    "Who is it?\nA child gets children’s questions, a beginner easy ones, an expert hard ones, "
    "and a grown-up some of each. "
    "In VitiVini, grown-ups pick their own level each turn."
)
_ROLES = [*((str(level), label) for level, label in LEVELS.items()), *COMPUTERS.items()]
_NARROW = replace(LINE, style=LINE.style.sized(TextSize.LABEL))
_LARGE = replace(LINE, style=LINE.style.sized(TextSize.SECTION))
_ICONS = {"child": "sparkle", "beginner": "star-outline", "any": "person", "expert": "star"}


class RosterScene(Overlay):
    def __init__(self, app: Shell, company: Company, known: list[Person]) -> None:
        super().__init__(app.stage)
        self.app, self.company, self.known, self.problem = app, company, known, ""
        self.editing: int | None = None
        """The entry whose name is being typed."""
        self._boxes: dict[int, TextInput] = {}
        self._opened_with = company.to_store()

    def close(self) -> None:
        """Who is here need be said only once, even if no game is started."""
        table = self.company.to_store()
        if table != self._opened_with and not self.company.clash:
            self.app.household.people.change(partial(People.remember, table=table))
        super().close()

    @property
    def entries(self) -> list[Person]:
        return self.company.entries

    def draw_badge(self, canvas: Canvas, index: int, area: FRect, emblem: str) -> None:
        canvas.box(area, Skin(PLAYER_COLOURS[emblem], 12))
        crest(canvas, emblem, area.center, min(area.size) - 6)
        emblems = [(each, each.title()) for each in EMBLEMS]
        choose, tip = partial(self.company.set_emblem, index), "Change the colour and emblem."
        current, icons = self.entries[index].emblem, {each: str(each) for each in EMBLEMS}
        Picker(self.stage, f"emblem {index}", emblems, current, choose, tip, icons).hotspot(canvas, area)

    def draw_entry(self, canvas: Canvas, index: int, name: FRect, role: FRect, right: float) -> None:
        box = self._box(index)
        box.look = self._name_look(canvas, name.w)
        box.draw(canvas, name, index == self.editing, listening=index == self._typist)
        box.hotspot(canvas, name, partial(setattr, self, "editing", index))
        icons, choose = _ICONS | dict.fromkeys(COMPUTERS, "computer"), partial(self._set_role, index)
        current = self.company.role(index)
        Picker(self.stage, f"kind {index}", _ROLES, current, choose, LEVEL_TIP, icons).draw(canvas, role)
        fewest = self.company.fewest
        remove = Button(
            "",
            partial(self._remove, index),
            kind="light",
            icon="cross",
            why_not="" if len(self.entries) > fewest else f"The game needs at least {fewest}.",
            tip="Not playing tonight",
            id=f"remove {index}",
            size=TextSize.ICON_ONLY,
        )
        remove.draw(canvas, around((right - 22, name.centery), 44))

    def _name_look(self, canvas: Canvas, width: float) -> Look:
        """Large text is as large as the longest name allows."""
        names = [self.company.name(index) for index in range(len(self.entries))]
        for look in (_LARGE, LINE) if canvas.large_text else ():
            if max(canvas.measure(name, look.style) for name in names) <= width - sum(look.margins):
                return look
        return LINE if width > 300 else _NARROW

    def draw_newcomers(self, canvas: Canvas, area: FRect) -> None:
        """Somebody new, a computer, and as many of those who have played before as there is room for."""
        if len(self.entries) >= MOST_HERE:
            return
        here = {entry.name.strip().casefold() for entry in self.entries}
        computer = partial(self._add, Person("sun", "medium"))
        buttons = [
            Button("Add a person", partial(self._add, Person("sun")), kind="wine", icon="plus", id="add"),
            Button("Computer", computer, kind="light", icon="plus", id="computer"),
            *(
                Button(
                    each.name, partial(self._add, each), kind="light", icon=each.emblem, id=f"add {each.name}"
                )
                for each in self.known
                if each.name.casefold() not in here
            ),
        ]
        x, y = area.topleft
        for button in (each.grown(canvas) for each in buttons):
            if x + (width := button.width(canvas)) > area.right:
                x, y = area.x, y + 58
            if y + 48 > area.bottom:
                break
            button.draw(canvas, (x, y, width, 48))
            x += width + 12

    def draw_foot(self, canvas: Canvas, foot: FRect, left: list[Button], right: list[Button]) -> FRect:
        """Returns the room between the two rows of buttons, where any problem is told."""
        start, end = button_row(canvas, left, foot, "left").right, button_row(canvas, right, foot).x
        room = FRect(start + 20, foot.y, end - start - 40, foot.h)
        canvas.paragraph(
            self.problem, room, Style("bold", TextSize.CONTROL, RED), "centre", middle=True, leading=1.15
        )
        return room

    def _add(self, person: Person) -> None:
        self.company.add(person)
        self.editing = len(self.entries) - 1 if person.kind == "human" and not person.name else None

    def _remove(self, index: int) -> None:
        self.company.remove(index)
        self.editing, self.problem = None, ""
        self.stage.pointer.rest()

    def _set_role(self, index: int, role: str) -> None:
        self.company.set_role(index, role)
        self.editing = None

    def _box(self, index: int) -> TextInput:
        box = self._boxes.setdefault(index, TextInput(f"name {index}", fit=extend_name, look=LINE))
        box.placeholder = self.company.name(index)
        if box.text != self.entries[index].name:
            box.set(self.entries[index].name)
        return box

    @property
    def _typist(self) -> int | None:
        """Whose name typing goes to: the one with the focus, or else the one being edited."""
        focus = self.stage.pointer.focus_id
        return next((at for at in range(len(self.entries)) if focus == f"name {at}"), self.editing)

    def _keep(self, index: int, box: TextInput) -> None:
        self.editing, self.entries[index].name, self.problem = index, box.text, box.problem

    def typed(self, text: str) -> None:
        if (index := self._typist) is not None:
            box = self._box(index)
            box.insert(text)
            self._keep(index, box)

    def pressed(self, key: str) -> bool:
        if (index := self._typist) is not None:
            box = self._box(index)
            if box.pressed_in_search(key, roaming=True) if self.editing is None else box.pressed(key):
                self._keep(index, box)
                return True
        return self.editing is not None and self._leave(self.editing, key)

    def _leave(self, index: int, key: str) -> bool:
        """Enter goes on to the next person who has no name. Tab, up and down move the focus on from here."""
        if key in ("return", "escape"):
            waiting = [at for at in self.company.people if at > index and not self.entries[at].name]
            self.editing = waiting[0] if waiting and key == "return" else None
            self.stage.pointer.focus_id = None
            return True
        if key in ("tab", "up", "down"):
            self.editing, self.dirty, self.stage.pointer.focus_id = None, True, f"name {index}"
        return False
