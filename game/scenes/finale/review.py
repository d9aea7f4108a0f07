"""After a game: the questions that people missed, one at a time."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.quiz import Missed
from game.match.look import Look
from game.scenes.dialogs import Overlay
from game.scenes.handbook import HandbookScene, page_for
from game.scenes.question_picture import draw_picture
from game.scenes.shell import Shell
from game.storage.save import Seat
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.question_card import ANSWER_STYLE, PICTURE_TEXT, TEXT_STYLE, WHY_STYLE
from game.ui.theme import CREAM, GOLD, NAVY, SOFT, Skin, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import sheet

_SHEET = FRect(8, 62, 1904, 952)
_TURNS = {"left": -1, "page up": -1, "right": 1, "page down": 1}


def review_buttons(app: Shell, look: Look) -> list[Button]:
    """The way in from the results, if anything was missed."""

    def review() -> None:
        app.stage.push(ReviewScene(app, look.missed, look.seats))

    button = Button("Missed questions", review, "q", "light", "book", id="review", size=TextSize.CONTROL)
    return [button] if look.missed else []


class ReviewScene(Overlay):
    def __init__(self, app: Shell, missed: Sequence[Missed], seats: Sequence[Seat]) -> None:
        super().__init__(app.stage)
        self.app, self.missed, self.seats, self.index = app, missed, seats, 0

    def _turn(self, pages: int) -> None:
        self.index = min(max(self.index + pages, 0), len(self.missed) - 1)

    def pressed(self, key: str) -> bool:
        self._turn(_TURNS.get(key, 0))
        return key in _TURNS

    def draw(self, canvas: Canvas) -> None:
        miss = self.missed[self.index]
        question = miss.question
        page = sheet(canvas, _SHEET, f"Missed question {self.index + 1} of {len(self.missed)}", NAVY)
        if question.picture:
            draw_picture(canvas, self.app.household.folder, question.picture, question.description)
        text = (
            PICTURE_TEXT
            if question.picture
            else FRect(page.x + 140, PICTURE_TEXT.y + 20, page.w - 280, PICTURE_TEXT.h)
        )
        canvas.paragraph(question.text, text, canvas.grown(TEXT_STYLE), "centre", middle=True)
        tile = FRect(text.x + 20, text.bottom + 30, text.w - 40, 140)
        canvas.box(tile, Skin(theme.GREEN_FILL, 16, GOLD, 4))
        style = canvas.grown(ANSWER_STYLE).coloured(CREAM)
        canvas.paragraph(question.answer, tile.inflate(-40, -8), style, "centre", middle=True, leading=1.1)
        name = self.seats[miss.seat].name
        who = f"{name} answered: {miss.given}" if miss.given else f"{name} was asked."
        style = canvas.grown(Style("medium", TextSize.PROMPT, SOFT))
        said = canvas.paragraph(who, (tile.x, tile.bottom + 24, tile.w, 100), style, "centre")
        top = 772 if question.picture else tile.bottom + 24 + said
        why = FRect(page.x, top, page.w, page.bottom - 66 - top)
        canvas.paragraph(question.why, why, canvas.grown(WHY_STYLE), "centre", middle=True)
        self._draw_buttons(canvas, FRect(page.x, page.bottom - 56, page.w, 56), page_for(miss.subject))

    def _draw_buttons(self, canvas: Canvas, foot: FRect, page: str) -> None:
        button = partial(Button, size=TextSize.CONTROL)
        self.close_button(canvas, foot)
        if page:
            read = button("Read more", partial(self._read, page), "h", "light", "book", id="read more")
            button_row(canvas, [read], foot, "left")
        first = "" if self.index else "This is the first."
        last = "" if self.index < len(self.missed) - 1 else "This is the last."
        turns = [
            button("Previous", partial(self._turn, -1), "p", "light", why_not=first, id="previous"),
            button("Next", partial(self._turn, 1), "n", "wine", why_not=last, id="next"),
        ]
        button_row(canvas, turns, foot)

    def _read(self, page: str) -> None:
        self.stage.push(HandbookScene(self.app, page))
