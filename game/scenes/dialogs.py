"""Small scenes that open in front of another."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pygame import FRect

from game.ui.canvas import SCREEN, Canvas, around
from game.ui.hotspot import Action
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.theme import SOFT, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import HEADER, SHEET_REGION, sheet
from game.ui.widgets.scroll import Scroll

OPEN_KEY = "o"
"""It opens secrets and does nothing else, so no second press of another key can."""
CORNER = FRect(1748, 13, 152, 48)
"""Where Close lies on a screen that is no sheet."""


def draw_close(
    canvas: Canvas,
    leave: Action,
    place: FRect | None = None,
    *,
    key: str = "escape",
    also: str = "",
    name: str = "Close",
    label: str = "Close",
) -> None:
    """The one way out, in the top right corner: of the sheet that was last drawn, unless it has a `place`."""
    if place is None:
        frame = canvas.regions[SHEET_REGION]
        place = CORNER.move_to(midright=(frame.right - 20, frame.y + HEADER / 2 + 1))
    Button(label, leave, key, id=name, also=also).draw(canvas, place)


class Overlay(Scene):
    overlay = True

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage

    def close(self) -> None:
        self.stage.pop()

    def close_button(self, canvas: Canvas, page: FRect, label: str = "Close") -> None:
        """The way out of the sheet whose room is `page`."""
        draw_close(canvas, self.close, label=label)


class ScrollingOverlay(Overlay):
    """One with a long list, which the wheel and the page keys move."""

    scroll: Scroll

    def scrolled(self, lines: int) -> None:
        self.scroll.by(lines)

    def pressed(self, key: str) -> bool:
        return self.scroll.pressed(key)


class MenuOverlay(Overlay):
    """A column of buttons, each with its key, round which the up and down arrows go."""

    _ROW = 80

    def draw_menu(self, canvas: Canvas, entries: Sequence[Button], colour: str) -> FRect:
        """Returns the sheet's room, whose last line is free for a note."""
        page = sheet(canvas, around(SCREEN.center, 760, 200 + self._ROW * len(entries)), "Paused", colour)
        for index, entry in enumerate(entries):
            place = (page.x + 20, page.y + index * self._ROW, page.w - 40, self._ROW - 16)
            replace(entry, size=TextSize.LEAD).grown(canvas).draw(canvas, place)
        return page

    def pressed(self, key: str) -> bool:
        pointer = self.stage.pointer
        if key not in ("up", "down"):
            return False
        if key == "up" and pointer.focus is None:
            pointer.step("tab")
        pointer.step("tab", backwards=key == "up")
        return True


class Confirm(Overlay):
    """Asks before something that is hard to take back. Enter alone never says yes."""

    key = "y"
    aside = ""
    """A small line under the text."""

    def __init__(
        self, stage: Stage, title: str, text: str, yes: str, action: Action, *, secret: bool = False
    ) -> None:
        super().__init__(stage)
        self.title, self.text, self.yes, self.action, self.secret = title, text, yes, action, secret

    def draw(self, canvas: Canvas) -> None:
        page = sheet(
            canvas, around(SCREEN.center, 960 * canvas.text_scale, 440 * canvas.text_scale), self.title
        )
        foot = 70 * canvas.text_scale * bool(self.aside)
        if self.aside:
            room = (page.x, page.bottom - 80 - foot, page.w, foot)
            canvas.paragraph(
                self.aside, room, canvas.grown(Style("italic", TextSize.BODY, SOFT)), "centre", middle=True
            )
        canvas.paragraph(
            self.text,
            (page.x, page.y, page.w, page.h - 80 - foot),
            canvas.grown(Style("medium", TextSize.SECTION)),
            "centre",
            middle=True,
        )
        buttons = [
            Button("Go back", self.close, "escape", "light", size=TextSize.LEAD, id="Go back"),
            Button(self.yes, self._accept, self.key, "wine", id="confirm", size=TextSize.LEAD),
        ]
        button_row(canvas, buttons, (page.x, page.bottom - 62, page.w, 62), "centre")

    def _accept(self) -> None:
        self.close()
        self.action()


class Unsaved(Confirm):
    def __init__(self, stage: Stage, trouble: str, yes: str, action: Action) -> None:
        text = (
            f"The latest changes cannot be saved: {trouble}. Corkboard keeps trying while it is open, "
            "and they are lost if it closes first."
        )
        super().__init__(stage, "Not saved", text, yes, action)


class AskToShow(Confirm):
    """Comes between a secret and a click that was meant for something else."""

    key = OPEN_KEY

    def __init__(
        self, stage: Stage, name: str, why: str, show: Action, team: bool = False, aside: str = ""
    ) -> None:
        """`aside` is for somebody else, who may have pressed by mistake."""
        text = f"{why}\nOthers, look away." if aside else f"{why} Everybody but {name}, look away."
        self.aside = aside
        super().__init__(stage, f"For {name} only", text, f"{'We are' if team else 'I am'} {name}", show)


class Enlarged(Overlay):
    """A card, or anything else, shown large. `paint` gets the whole screen; a click anywhere closes it."""

    def __init__(self, stage: Stage, paint: Callable[[Canvas], object], *, secret: bool = False) -> None:
        super().__init__(stage)
        self.paint, self.secret = paint, secret

    def draw(self, canvas: Canvas) -> None:
        canvas.hotspot("anywhere", SCREEN, self.close, key="return")
        self.paint(canvas)
        draw_close(canvas, self.close, CORNER)
