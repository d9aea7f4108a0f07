"""The settings. Each takes effect, and is stored, as soon as it is chosen."""

from functools import partial
from typing import Any, NamedTuple

from game.core.words import counted
from game.scenes.dialogs import Overlay
from game.scenes.shell import Shell
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.theme import SOFT, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.forms import segments
from game.ui.widgets.panels import sheet


class Row(NamedTuple):
    field: str
    label: str
    hint: str
    values: list[tuple[Any, str]]


_ROW = 98
_VOLUMES = [(0, "Off"), (25, "Quiet"), (50, "Medium"), (75, "Loud"), (100, "Full")]
ROWS = [
    Row(
        "fullscreen",
        "Screen",
        "Alt+Enter or F11 switches at any time.",
        [(False, "Window"), (True, "Full screen")],
    ),
    Row(
        "large_text",
        "Text",
        "Questions, prompts, cards, clues, rules and books.",
        [(False, "Normal"), (True, "Large")],
    ),
    Row(
        "reduced_motion",
        "Motion",
        "Reduced: nothing flies, spins or bounces.",
        [(False, "Full"), (True, "Reduced")],
    ),
    Row(
        "speed",
        "Speed",
        "Of animations and computer players.",
        [("slow", "Slow"), ("normal", "Normal"), ("fast", "Fast"), ("instant", "Instant")],
    ),
    Row("effects", "Sounds", "Nothing in any game depends on hearing them.", _VOLUMES),
    Row("music", "Music", "A quiet waltz.", _VOLUMES),
    Row(
        "answer_seconds",
        "Answer timer",
        "For quiz questions.",
        [(0, "Off"), (15, "15 s"), (30, "30 s"), (60, "60 s")],
    ),
    Row(
        "recap",
        "What others did",
        "Under Latest turns, in a quiz game.",
        [(True, "A line a turn"), (False, "Every step")],
    ),
    Row(
        "hints",
        "Viticulture’s boards",
        "Hints add reminders of the rules.",
        [(False, "Plain"), (True, "With hints")],
    ),
]


class SettingsScene(Overlay):
    def __init__(self, app: Shell) -> None:
        super().__init__(app.stage)
        self.app = app

    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, around(SCREEN.center, 1800, 150 + _ROW * len(ROWS)), "Settings")
        wide = 920 if canvas.large_text else 780
        for index, row in enumerate(ROWS):
            y = page.y + 6 + index * _ROW
            heading = Style("bold", TextSize.PROMPT if canvas.large_text else TextSize.NAME)
            canvas.text(row.label, (page.x, y + 12), heading)
            canvas.text(
                row.hint,
                (page.x, y + 52),
                canvas.grown(Style("text", TextSize.NOTE, SOFT)),
                width=page.w - wide - 20,
            )
            current, choose = (
                getattr(self.app.household.settings.value, row.field),
                partial(self._set, row.field),
            )
            segments(canvas, row.field, (page.right - wide, y, wide, 64), row.values, current, choose)
        self.close_button(canvas, page)
        if flagged := self.app.household.seen.value.flagged:
            label = f"Bring back {counted(len(flagged), 'flagged card')}"
            button = Button(label, self._unflag, kind="light", icon="flag", id="unflag")
            button_row(canvas, [button], (page.x - 30, page.y - 97, page.w, 48), "left")

    def _set(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})

    def _unflag(self) -> None:
        self.app.household.seen.change(lambda seen: seen.flagged.clear())
