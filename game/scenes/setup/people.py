"""Who is here tonight. The host says it once, and every game seats them."""

from pygame import FRect

from game.scenes.dialogs import draw_close
from game.scenes.setup.company import Company
from game.scenes.setup.roster import RosterScene
from game.scenes.shell import Shell
from game.storage.people import Person
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.theme import SOFT, Style, TextSize
from game.ui.widgets.panels import sheet


class PeopleScene(RosterScene):
    def __init__(self, app: Shell) -> None:
        people = app.household.people.reload()
        super().__init__(app, Company(people.table or [Person("sun"), Person("anchor")]), people.known)
        self.editing = None if people.table else 0
        self._just_opened = True
        """The letter of the key that opened it is not the start of a name."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._just_opened = False

    def typed(self, text: str) -> None:
        if not self._just_opened:
            super().typed(text)

    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, around(SCREEN.center, 1160 + 200 * canvas.large_text, 1050), "Who is here?")
        words = "Say who is a child or an expert, and each gets questions to suit them."
        style = canvas.grown(Style("italic", TextSize.CONTROL, SOFT))
        canvas.paragraph(words, (page.x, page.y - 12, page.w, 88), style, "centre", middle=True, leading=1.1)
        pitch = min(72, 720 / (len(self.entries) + 1))
        for index, entry in enumerate(self.entries):
            row = FRect(page.x, page.y + 84 + index * pitch, page.w, pitch - 8)
            self.draw_badge(canvas, index, FRect(row.topleft, (row.h, row.h)), entry.emblem)
            name = FRect(row.x + 78, row.y, page.w - 560, row.h)
            self.draw_entry(canvas, index, name, FRect(name.right + 14, row.y, 400, row.h), row.right)
        top = page.y + 88 + len(self.entries) * pitch
        self.draw_newcomers(canvas, FRect(page.x + 78, top, page.w - 78, page.bottom - 70 - top))
        self.draw_foot(canvas, FRect(page.x, page.bottom - 62, page.w, 62), [], [])
        draw_close(canvas, self._done, also="return" if self.editing is None else "")

    def pressed(self, key: str) -> bool:
        """A name is kept as it is typed, so Escape need not stop at its box."""
        return key != "escape" and super().pressed(key)

    def _done(self) -> None:
        self.problem = self.company.clash
        if not self.problem:
            self.close()
