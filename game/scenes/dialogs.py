"""Small scenes that open in front of another."""

from collections.abc import Callable

from pygame import FRect

from game.ui.canvas import SCREEN, Canvas, around
from game.ui.hotspot import Action
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.theme import Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import sheet
from game.ui.widgets.scroll import Scroll

OPEN_KEY = "o"
"""It opens secrets and does nothing else, so no second press of another key can."""


class Overlay(Scene):
    overlay = True

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage

    def close(self) -> None:
        self.stage.pop()

    def close_button(self, canvas: Canvas, page: FRect, label: str = "Close") -> None:
        """The usual way out, at the foot of a sheet."""
        Button(label, self.close, "escape", "wine", size=TextSize.CONTROL, id="Close").draw(
            canvas, (page.centerx - 120, page.bottom - 56, 240, 56)
        )


class ScrollingOverlay(Overlay):
    """One with a long list, which the wheel and the page keys move."""

    scroll: Scroll

    def scrolled(self, lines: int) -> None:
        self.scroll.by(lines)

    def pressed(self, key: str) -> bool:
        return self.scroll.pressed(key)


class Confirm(Overlay):
    """Asks before something that is hard to take back. Enter alone never says yes."""

    key = "y"

    def __init__(
        self, stage: Stage, title: str, text: str, yes: str, action: Action, *, secret: bool = False
    ) -> None:
        super().__init__(stage)
        self.title, self.text, self.yes, self.action, self.secret = title, text, yes, action, secret

    def draw(self, canvas: Canvas) -> None:
        page = sheet(
            canvas, around(SCREEN.center, 960 * canvas.text_scale, 440 * canvas.text_scale), self.title
        )
        canvas.paragraph(
            self.text,
            (page.x, page.y, page.w, page.h - 80),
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

    def __init__(self, stage: Stage, name: str, why: str, show: Action, team: bool = False) -> None:
        text = f"{why} Everybody but {name}, look away."
        super().__init__(stage, f"For {name} only", text, f"{'We are' if team else 'I am'} {name}", show)


class Enlarged(Overlay):
    """A card, or anything else, shown large. `paint` gets the whole screen; a click anywhere closes it."""

    def __init__(self, stage: Stage, paint: Callable[[Canvas], object], *, secret: bool = False) -> None:
        super().__init__(stage)
        self.paint, self.secret = paint, secret

    def draw(self, canvas: Canvas) -> None:
        canvas.hotspot("anywhere", SCREEN, self.close, key="return")
        self.paint(canvas)
        Button("Close", self.close, "escape", "wine", size=TextSize.CONTROL, id="Close").draw(
            canvas, around((SCREEN.centerx, 1020), 220, 56)
        )
