"""Writing one card, and naming a new pack."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.packs.cards import MOST_WRONG, draft_of, make_card
from game.content.packs.model import BadLine, Card, Draft
from game.core.quiz import TRUE_FALSE
from game.packs.summary import pack_name
from game.scenes.dialogs import Confirm, Overlay, draw_close
from game.scenes.packs import parts
from game.scenes.packs.parts import HEADING
from game.scenes.packs.typing_box import Typing
from game.storage.packs import LONGEST_NAME
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.fit import LONGEST_CATEGORY, require_fit
from game.ui.stage import Stage
from game.ui.theme import GREEN, NAVY, RED, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.forms import segments
from game.ui.widgets.panels import sheet
from game.ui.widgets.text_input import BOX, LARGE_BOX, TextInput

_LEVELS = (("1", "1: anybody"), ("2", "2: wine lovers"), ("3", "3: experts"))
_HEAD_AND_FOOT = 314


class Form(Overlay):
    """Boxes to type in, with Save. `submit` raises `BadLine` to keep it open."""

    def __init__(self, stage: Stage, *boxes: TextInput) -> None:
        super().__init__(stage)
        self.typing, self.problem = Typing(stage, *boxes), ""
        self.large = stage.large_text
        self.look = LARGE_BOX if self.large else BOX
        self.heading = HEADING.sized(TextSize.SUBHEADING) if self.large else HEADING
        for box in boxes:
            box.look = self.look

    def typed(self, text: str) -> None:
        self.problem = ""
        self.typing.typed(text)

    def pressed(self, key: str) -> bool:
        if key == "return" and self.typing.active and not self.stage.pointer.guard:
            self._save()
            return True
        return self.typing.pressed(key)

    def draw_box(self, canvas: Canvas, box: TextInput, area: FRect, colour: str = HEADING.colour) -> None:
        canvas.text(box.name, (area.x + 6, area.y - 20), self.heading.coloured(colour))
        self.typing.draw(canvas, box, area)

    def draw_foot(self, canvas: Canvas, page: FRect) -> None:
        foot = parts.foot_of(page)
        draw_close(canvas, self.cancel)
        save = Button("Save", self._save, "return", "wine", "tick", size=TextSize.LEAD, id="Save")
        right = button_row(canvas, [save.grown(canvas)], foot)
        room = FRect(foot.x, foot.y - 4, right.x - foot.x - 20, foot.h + 8)
        style = Style("bold", TextSize.PROMPT if self.large else TextSize.CONTROL, RED)
        canvas.paragraph(self.problem, room, style, "centre", middle=True)

    def cancel(self) -> None:
        self.close()

    def submit(self) -> None:
        raise NotImplementedError

    def _save(self) -> None:
        try:
            self.submit()
        except BadLine as error:
            self.problem = str(error)


class NameForm(Form):
    def __init__(self, stage: Stage, create: Callable[[str], object]) -> None:
        self.name = TextInput("Name", placeholder="Our family quiz", longest=LONGEST_NAME)
        super().__init__(stage, self.name)
        self.create = create

    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, around(SCREEN.center, 1100, 370), "A new pack")
        self.draw_box(canvas, self.name, FRect(page.x, page.y + 40, page.w, self.look.height(1)))
        self.draw_foot(canvas, page)

    def submit(self) -> None:
        if not pack_name(self.name.text):
            raise BadLine("Give the pack a name.")
        self.create(pack_name(self.name.text))


class CardForm(Form):
    """It keeps the same rules as a file's line: `store` only ever gets a card that fits."""

    def __init__(
        self, stage: Stage, card: Card | None, statement: bool, store: Callable[[Card], object]
    ) -> None:
        draft = draft_of(card) if card else Draft(answer=TRUE_FALSE[0] if statement else "", level="1")
        wrong = draft.wrong + [""] * MOST_WRONG
        self.statement, self.store, self.level, self.truth = statement, store, draft.level, draft.answer
        self.title = f"{'Edit the' if card else 'A new'} {'statement' if statement else 'question'}"
        self.text = TextInput("Statement" if statement else "Question", draft.text)
        self.answer = TextInput("Right answer", draft.answer)
        hint = "With none, it is answered aloud"
        self.wrong = [
            TextInput(f"Wrong answer {at + 1}", wrong[at], "" if at else hint) for at in range(MOST_WRONG)
        ]
        self.why = TextInput("Explanation", draft.why, "Optional: shown once the answer is in")
        self.category = TextInput("Category", draft.category, "Optional", LONGEST_CATEGORY)
        self.picture, self.description = draft.picture, draft.description
        super().__init__(stage, self.text, self.answer, *self.wrong, self.why, self.category)
        self.original = self._draft()

    def _draft(self) -> Draft:
        return Draft(
            text=self.text.text,
            answer=self.truth if self.statement else self.answer.text,
            wrong=[box.text for box in self.wrong],
            level=self.level,
            category=self.category.text,
            why=self.why.text,
            picture=self.picture,
            description=self.description,
        )

    def draw(self, canvas: Canvas) -> None:
        one, two, three = map(self.look.height, (1, 2, 3))
        gap = 52 if self.large else 48
        answers = 0 if self.statement else 2 * (two + gap)
        height = three + answers + two + one + 2 * gap + _HEAD_AND_FOOT
        page = sheet(canvas, around(SCREEN.center, 1890 if self.large else 1500, height), self.title, NAVY)
        half, y = (page.w - 24) / 2, page.y + 32
        self.draw_box(canvas, self.text, FRect(page.x, y, page.w, three))
        y += three + gap
        if not self.statement:
            for index, box in enumerate([self.answer, *self.wrong]):
                area = FRect(page.x + index % 2 * (half + 24), y + index // 2 * (two + gap), half, two)
                self.draw_box(canvas, box, area, RED if index else GREEN)
        y += answers
        self.draw_box(canvas, self.why, FRect(page.x, y, page.w, two))
        y += two + gap
        name, field = ("Answer", "truth") if self.statement else ("Level", "level")
        values = tuple(zip(TRUE_FALSE, TRUE_FALSE, strict=True)) if self.statement else _LEVELS
        canvas.text(name, (page.x + 6, y - 20), self.heading)
        segments(
            canvas, field, (page.x, y, half, one), values, getattr(self, field), partial(setattr, self, field)
        )
        self.draw_box(canvas, self.category, FRect(page.right - half, y, half, one))
        self.draw_foot(canvas, page)

    def cancel(self) -> None:
        if self._draft() == self.original:
            self.close()
        else:
            text = "What you have typed here will be lost."
            self.stage.push(Confirm(self.stage, "Leave without saving?", text, "Leave", self.close))

    def submit(self) -> None:
        if self.statement and not self._draft().text.strip():
            raise BadLine("Type the statement first.")
        card = make_card(self._draft())
        require_fit(card)
        self.store(card)
        self.close()
