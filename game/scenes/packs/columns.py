"""The host says which column is what, where a file does not."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import structs
from pygame import FRect

from game.content.packs import Card, Choices, Doubt, PackError, Reading
from game.content.packs.cards import clean, make_card
from game.content.packs.layout import read_table
from game.content.packs.model import ITEM, KEYS, BadLine, Numbers, Role, Sample
from game.scenes.dialogs import Overlay
from game.scenes.packs import parts
from game.scenes.packs.parts import HEADING, HINT, excerpt
from game.ui.canvas import Canvas
from game.ui.palette import SKIPPED_PAPER, TABLE_LINE
from game.ui.stage import Stage
from game.ui.theme import GREEN, INK, RED, SOFT, Skin, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.forms import segments
from game.ui.widgets.panels import sheet
from game.ui.widgets.picker import Picker

_ROLES: list[tuple[Role, str]] = [
    ("skip", "Leave out"),
    ("question", "Question"),
    ("answer", "Right answer"),
    ("option", "An option"),
    ("wrong", "Wrong answer"),
    ("level", "Level"),
    ("category", "Category"),
    ("why", "Explanation"),
    ("picture", "Picture"),
    ("description", "Description"),
]
_NUMBERS: list[tuple[Numbers | None, str]] = [
    ("0", "0 is the first option"),
    ("1", "1 is the first option"),
    ("text", "The answer itself"),
]
_CHOOSE_NUMBERS = "Choose above what a number means, and see which way gives the right answers."
_SEPARATORS = {"\t": "Tabs", ",": "Commas", ";": "Semicolons"}
_NARROWEST = 204
_COLUMNS_IN_SIGHT, _ROWS, _ROW_HEIGHT, _CARDS = 7, 5, 46, 2


class ColumnsScene(Overlay):
    """The first rows of a table, and the cards that they give as the host has it."""

    def __init__(
        self, stage: Stage, sample: Sample, choices: Choices, cause: str, read: Callable[[Choices], object]
    ) -> None:
        super().__init__(stage)
        self.read = read
        """Reads the whole file with these choices."""
        self.take(sample, choices, cause)

    def take(self, sample: Sample, choices: Choices, cause: str) -> None:
        self.sample, self.cause, self.first, self.choices = sample, cause, 0, choices
        self._choose(columns=sample.columns, header=sample.header, separator=sample.separator)

    def _choose(self, **changes: object) -> None:
        self.choices = structs.replace(self.choices, **changes)
        self.cards: list[Card] = []
        self.problem, self.in_doubt = "", False
        try:
            drafts = list(read_table(iter(self.sample.rows), Reading(choices=self.choices)))
        except PackError as error:
            numbers = isinstance(error, Doubt) and error.topic == "numbers"
            self.problem, self.in_doubt = _CHOOSE_NUMBERS if numbers else _sentence(str(error)), True
            return
        for draft in drafts:
            try:
                self.cards.append(make_card(draft))
            except BadLine as error:
                self.problem = self.problem or str(error)

    def _give_role(self, index: int, role: Role) -> None:
        columns = self.choices.columns
        self._choose(columns=(*columns[:index], role, *columns[index + 1 :]))

    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, parts.SHEET, "Which column is what?")
        words = f"{_sentence(self.cause)} " if self.cause else ""
        words += "The button above each column changes what it holds."
        canvas.paragraph(
            words, FRect(page.x + 4, page.y, page.w, 70), Style("medium", TextSize.CONTROL), middle=True
        )
        self._draw_table(canvas, FRect(page.x, page.y + 82, page.w, 64 + _ROWS * _ROW_HEIGHT))
        self._draw_switches(canvas, FRect(page.x, page.y + 398, page.w, 90))
        self._draw_cards(canvas, FRect(page.x, page.y + 516, page.w, 230))
        foot = parts.foot_of(page)
        self.close_button(canvas, page)
        why_not, read = self.problem if self.in_doubt else "", partial(self.read, self.choices)
        button_row(
            canvas,
            [
                Button(
                    "Read it this way",
                    read,
                    "return",
                    "wine",
                    why_not=why_not,
                    size=TextSize.LEAD,
                    id="Read it this way",
                )
            ],
            foot,
        )
        if (count := len(self.choices.columns)) > _COLUMNS_IN_SIGHT:
            last = min(self.first + _COLUMNS_IN_SIGHT, count)
            turn = partial(setattr, self, "first", last % count)
            label = f"Columns {self.first + 1} to {last} of {count}"
            more = Button(label, turn, kind="light", icon="right", id="more columns", size=TextSize.BODY)
            more.draw(canvas, (foot.centerx - 200, foot.y, 400, foot.h))

    def _places(self, area: FRect) -> Iterator[tuple[int, float, float]]:
        """Each column in sight, with its left edge and width. Longer texts get more of the spare room."""
        indexes = range(len(self.choices.columns))[self.first : self.first + _COLUMNS_IN_SIGHT]
        rows = self.sample.rows[:_ROWS]
        needs = [
            1 + max(min(len("".join(row.cells[at : at + 1])), 60) for row in rows) ** 2 for at in indexes
        ]
        x, spare = area.x, area.w + 8 - _NARROWEST * len(indexes)
        for index, need in zip(indexes, needs, strict=True):
            width = _NARROWEST + spare * need / sum(needs)
            yield index, x, width
            x += width

    def _draw_table(self, canvas: Canvas, area: FRect) -> None:
        roles = self.choices.columns
        for index, x, width in self._places(area):
            role = roles[index]
            give = partial(self._give_role, index)
            Picker(self.stage, f"column {index + 1}", _ROLES, role, give).draw(
                canvas, (x, area.y, width - 8, 56)
            )
            body = FRect(x, area.y + 64, width - 8, area.h - 64)
            canvas.box(body, Skin(SKIPPED_PAPER, 12) if role == "skip" else parts.ROW)
            colour = {"skip": SOFT, "answer": GREEN, "wrong": RED}.get(role, INK)
            rows = self.sample.rows[:_ROWS]
            cells = [_shown(row.cells[index]) if index < len(row.cells) else "" for row in rows]
            for number, cell in enumerate(cells):
                is_heading, y = self.choices.header and not number, body.y + number * _ROW_HEIGHT
                style = (
                    Style("bold", TextSize.LABEL, SOFT)
                    if is_heading
                    else Style("text", TextSize.LABEL, colour)
                )
                excerpt(canvas, cell, (x + 14, y + _ROW_HEIGHT / 2), style, body.w - 26)
                if number:
                    canvas.rule((x + 8, y, body.w - 16, 1.5), TABLE_LINE)
            canvas.hotspot(f"cells {index + 1}", body, tip="\n".join(cell[:120] for cell in cells if cell))

    def _draw_switches(self, canvas: Canvas, area: FRect) -> None:
        def place_for(heading: str, x: float, width: float) -> FRect:
            canvas.text(heading, (area.x + x + 4, area.y + 14), HEADING)
            return FRect(area.x + x, area.y + 34, width, 56)

        if self.sample.rows[0].line != KEYS:
            kinds, field = ((True, "Headings"), (False, "A card")), place_for("The first row is", 0, 380)
            header = self.choices.header
            segments(canvas, "first row", field, kinds, header, lambda it: self._choose(header=it))
        if self.sample.separators[1:]:
            signs = [(sign, _SEPARATORS.get(sign, f"“{sign.strip()}”")) for sign in self.sample.separators]
            field = place_for("Cells are parted by", 410, 260)
            Picker(self.stage, "separator", signs, self.sample.separator, self._part_by).draw(canvas, field)
        if "option" in self.choices.columns:
            field = place_for("A number in the “Right answer” column", area.w - 870, 870)
            numbers = self.choices.numbers
            segments(canvas, "numbers", field, _NUMBERS, numbers, lambda it: self._choose(numbers=it))

    def _part_by(self, separator: str) -> None:
        self.read(Choices(separator=separator))

    def _draw_cards(self, canvas: Canvas, area: FRect) -> None:
        canvas.text("The first cards, read this way", (area.x + 4, area.y + 14), HEADING)
        for place, card in enumerate(self.cards[:_CARDS]):
            parts.draw_card(canvas, FRect(area.x, area.y + 36 + place * 96, area.w, 86), card)
        if not self.cards:
            room = FRect(area.x + 4, area.y + 36, area.w, 90)
            style = Style("bold", TextSize.CONTROL, RED) if self.problem else HINT
            canvas.paragraph(
                self.problem or "There are no rows below the headings.", room, style, middle=True
            )


def _shown(cell: str) -> str:
    return clean(cell[:400].strip(ITEM).replace(ITEM, " · "))


def _sentence(cause: str) -> str:
    return f"{cause[:1].upper()}{cause[1:]}."
