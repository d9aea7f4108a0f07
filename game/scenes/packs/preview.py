"""What a file holds, shown before anything is stored."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.packs import Choices, Doubt, PackError, Reading, Skipped
from game.content.packs.model import Sample
from game.content.packs.text import ENCODINGS
from game.packs.summary import contents, name_for, remarks
from game.scenes.dialogs import Confirm
from game.scenes.packs import parts
from game.scenes.packs.columns import ColumnsScene
from game.scenes.packs.games import packs_in
from game.scenes.packs.parts import HINT, ListScene, Message, abridged, excerpt
from game.scenes.packs.waiting import read_file
from game.scenes.shell import Shell
from game.storage.packs import Pack
from game.ui.canvas import Canvas
from game.ui.palette import TITLE_INK
from game.ui.stage import Stage
from game.ui.theme import RED, SOFT, WINE, Skin, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.forms import segments
from game.ui.widgets.panels import sheet
from game.ui.widgets.picker import Picker

_LEVELS: list[tuple[tuple[int, ...], str]] = [
    ((1,), "Level 1"),
    ((1, 2, 3), "All three in turn"),
    ((2,), "Level 2"),
    ((3,), "Level 3"),
]


def import_file(app: Shell, path: Path) -> None:
    """Open the preview of a file in front of whatever is on screen, or say why it cannot be read."""
    app.stage.hide_secrets()
    read_file(app.stage, path, "", Choices(), partial(_open, app, path))


def _open(app: Shell, path: Path, outcome: Reading | PackError) -> None:
    def preview(reading: Reading) -> None:
        app.stage.push(PreviewScene(app, path, reading))

    if isinstance(outcome, Reading):
        preview(outcome)
    elif isinstance(outcome, Doubt) and outcome.sample:
        _Asking(app.stage, path, "", preview).open(outcome.sample, Choices(), outcome.cause)
    else:
        _refuse(app.stage, outcome)


def _refuse(stage: Stage, error: PackError) -> None:
    stage.push(Message(stage, "That file cannot be used", str(error)))


class _Asking:
    """Keeps the host at the columns until the whole file can be read their way."""

    def __init__(self, stage: Stage, path: Path, encoding: str, done: Callable[[Reading], object]) -> None:
        self.stage, self.path, self.encoding, self.done = stage, path, encoding, done

    def open(self, sample: Sample, choices: Choices, cause: str = "") -> None:
        self.scene = ColumnsScene(self.stage, sample, choices, cause, self._read)
        self.stage.push(self.scene)

    def _read(self, choices: Choices) -> None:
        read_file(self.stage, self.path, self.encoding, choices, partial(self._take, choices))

    def _take(self, choices: Choices, outcome: Reading | PackError) -> None:
        if isinstance(outcome, Doubt) and outcome.sample:
            self.scene.take(outcome.sample, choices, outcome.cause)
        elif isinstance(outcome, PackError):
            _refuse(self.stage, outcome)
        elif outcome.sample and not choices.columns:  # Only the separator was changed.
            self.scene.take(outcome.sample, choices, "")
        else:
            self.scene.close()
            self.done(outcome)


class PreviewScene(ListScene):
    def __init__(self, app: Shell, path: Path, reading: Reading) -> None:
        super().__init__(app.stage, 5 if app.stage.large_text else 6)
        self.path, self.name, self.packs = path, name_for(path), packs_in(app.household.folder)
        self.levels = _LEVELS[0][0]
        self._take(reading)

    def _take(self, reading: Reading) -> None:
        self.reading, self.encoding, self.problem = reading, reading.encoding, ""
        self.summary, self.remarks = contents(reading.cards), " ".join(remarks(reading))
        reading.give_levels(self.levels)
        self._show_skipped(bool(reading.skipped))

    def _show_skipped(self, skipped: bool) -> None:
        self.showing_skipped, self.scroll.first = skipped, 0

    def draw(self, canvas: Canvas) -> None:
        page, reading = sheet(canvas, parts.SHEET, "Check the questions"), self.reading
        canvas.icon("cards", (page.x + 30, page.y + 32), 56, WINE)
        excerpt(canvas, self.name, (page.x + 76, page.y + 16), Style("bold", TextSize.SECTION), page.w - 700)
        canvas.text(
            f"{self.summary}, not stored yet", (page.x + 76, page.y + 54), Style("text", TextSize.BODY, SOFT)
        )
        tabs = ((False, f"Read: {len(reading.cards):,}"), (True, f"Skipped: {len(reading.skipped):,}"))
        area = (page.right - 560, page.y + 6, 560, 56)
        segments(canvas, "show", area, tabs, self.showing_skipped, self._show_skipped)
        self._draw_list(canvas, FRect(page.x, page.y + 92, page.w, 566))
        self._draw_remarks(canvas, FRect(page.x + 4, page.y + 668, page.w - 4, 100))
        self._draw_foot(canvas, parts.foot_of(page))
        self.close_button(canvas, page)

    def _draw_remarks(self, canvas: Canvas, area: FRect) -> None:
        """What the reader had to assume, with the means to choose otherwise."""

        def place_for(heading: str) -> FRect:
            area.w -= 330
            canvas.text(heading, (area.right + 24, area.y + 16), parts.HEADING)
            return FRect(area.right + 20, area.y + 36, 310, 52)

        if self.encoding in ENCODINGS:
            field, encodings = place_for("Accents wrong? Read as"), list(ENCODINGS.items())
            Picker(self.stage, "encoding", encodings, self.encoding, self._read_as).draw(canvas, field)
        if self.reading.unlevelled:
            levels = Picker(self.stage, "levels", _LEVELS, self.levels, self._give_levels)
            levels.draw(canvas, place_for("With no level, use"))
        style = HINT.coloured(RED) if self.problem else HINT
        canvas.paragraph(self.problem or self.remarks, area, canvas.grown(style), middle=True, leading=1.2)

    def _give_levels(self, levels: tuple[int, ...]) -> None:
        self.levels = levels
        self.reading.give_levels(levels)

    def _draw_list(self, canvas: Canvas, area: FRect) -> None:
        cards, skipped = self.reading.cards, self.reading.skipped
        if self.showing_skipped:
            for index, row in self.rows(canvas, area, len(skipped)):
                self._draw_skipped(canvas, row, skipped[index])
            if not skipped:
                parts.draw_blank(canvas, area, "tick", "Nothing was skipped.")
            return
        for index, row in self.rows(canvas, area, len(cards)):
            parts.draw_card(canvas, row, cards[index])
            canvas.hotspot(f"card {index}", row, tip=parts.in_full(cards[index]))
        if not cards:
            parts.draw_blank(canvas, area, "question", "Every line was skipped.")

    def _draw_skipped(self, canvas: Canvas, row: FRect, skipped: Skipped) -> None:
        canvas.box(row, parts.ROW)
        badge = FRect(row.x + 12, row.y + 12, 160, row.h - 24)
        canvas.box(badge, Skin(RED, 9))
        where = f"{self.reading.unit.title()} {skipped.line}"
        canvas.text(where, badge.center, Style("bold", TextSize.NOTE, TITLE_INK), "centre", badge.w - 8)
        x, width = badge.right + 20, row.right - badge.right - 40
        style = Style("bold", TextSize.ROW if len(skipped.reason) < 100 else TextSize.SMALLEST, RED)
        shown = abridged(canvas, skipped.reason, style, width)
        canvas.text(shown, (x, row.centery - 15 * bool(skipped.text)), style)
        excerpt(canvas, skipped.text, (x, row.centery + 17), HINT, width)
        if shown != skipped.reason:
            canvas.hotspot(where, row, tip=skipped.reason)

    def _draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        buttons = []
        if sample := self.reading.sample:
            ask, tip = (
                partial(self._ask_columns, sample),
                "Say which column is what, if the cards look wrong.",
            )
            buttons.append(
                Button(
                    "Columns", ask, kind="light", icon="list", tip=tip, size=TextSize.CONTROL, id="Columns"
                )
            )
        left = button_row(canvas, buttons, foot, "left")
        why_not = "" if self.reading.cards else "There is nothing to add. Mend the file and try again."
        taken = self.packs.is_taken(self.name)
        label = "Keep both" if taken else "Add this pack"
        buttons = [
            Button(label, self._add, "return", "wine", "plus", why_not, id="add pack", size=TextSize.LEAD)
        ]
        if taken:
            buttons.insert(
                0,
                Button(
                    "Replace it",
                    self._ask_replace,
                    kind="light",
                    why_not=why_not,
                    size=TextSize.CONTROL,
                    id="Replace it",
                ),
            )
        right = button_row(canvas, buttons, foot)
        if taken:
            words, at = "You already have a pack of this name.", (right.x - 24, foot.centery)
            canvas.text(words, at, Style("bold", TextSize.CONTROL, RED), "right", right.x - left.right - 48)

    def _ask_columns(self, sample: Sample) -> None:
        _Asking(self.stage, self.path, self.reading.encoding, self._take).open(sample, self.reading.choices)

    def _read_as(self, encoding: str) -> None:
        def take(outcome: Reading | PackError) -> None:
            if isinstance(outcome, Reading):
                self._take(outcome)
                self._show_skipped(False)
            else:
                self.encoding, self.problem = encoding, f"The file cannot be read as {ENCODINGS[encoding]}."

        read_file(self.stage, self.path, encoding, self.reading.choices, take)

    def _ask_replace(self) -> None:
        old = self.packs.find(self.name)
        text = f"The pack that you have, with {contents(old.cards if old else [])}, will be gone for good."
        replace = partial(self._store, self.name)
        self.stage.push(Confirm(self.stage, "Replace the pack?", text, "Replace", replace))

    def _add(self) -> None:
        self._store(self.packs.free_name(self.name))

    def _store(self, name: str) -> None:
        if not self.packs.save(Pack.of(name, self.reading.cards, self.reading.pictures)):
            self.problem = "The pack could not be stored."
            return
        self.close()
        text = f"“{name}” has {self.summary}. Switch it on under Questions when you set up a quiz game."
        self.stage.push(Message(self.stage, "Pack added", text, "tick"))
