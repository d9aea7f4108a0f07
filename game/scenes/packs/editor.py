"""One pack's cards, to search, add to, change and delete. Every change is stored at once."""

from functools import partial

from pygame import FRect

from game.content.packs.model import MOST_QUESTIONS, BadLine, Card
from game.core.quiz import Question, Statement
from game.packs.summary import describe
from game.scenes.dialogs import Confirm
from game.scenes.packs import parts
from game.scenes.packs.form import CardForm
from game.scenes.packs.parts import ListScene, abridged, excerpt
from game.scenes.packs.typing_box import Typing
from game.storage.packs import Pack, Packs
from game.ui.canvas import Canvas
from game.ui.stage import Stage
from game.ui.theme import SOFT, WINE, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import sheet
from game.ui.widgets.text_input import TextInput


class EditorScene(ListScene):
    def __init__(self, stage: Stage, packs: Packs, pack: Pack) -> None:
        super().__init__(stage, 5 if stage.large_text else 7)
        self.packs, self._pack = packs, pack
        self.search = TextInput("search", placeholder="Search", longest=60)
        self.typing = Typing(stage, self.search, begin=False)

    @property
    def pack(self) -> Pack:
        """As it is stored now, so that a change made in another copy of the app is kept."""
        self._pack = self.packs.find(self._pack.name) or self._pack
        return self._pack

    def typed(self, text: str) -> None:
        self.typing.typed(text)
        self.scroll.first = 0

    def pressed(self, key: str) -> bool:
        sought, used = self.search.text, self.typing.pressed(key)
        if self.search.text != sought:
            self.scroll.first = 0
        return used or super().pressed(key)

    def _found(self, cards: list[Card]) -> list[Card]:
        sought = self.search.text.strip().casefold()
        return [card for card in cards if sought in _words(card).casefold()] if sought else cards

    def draw(self, canvas: Canvas) -> None:
        page, cards = sheet(canvas, parts.SHEET, "Edit a pack"), self.pack.cards
        canvas.icon("cards", (page.x + 30, page.y + 32), 56, WINE)
        excerpt(
            canvas, self.pack.name, (page.x + 76, page.y + 16), Style("bold", TextSize.SECTION), page.w - 600
        )
        canvas.text(
            describe(cards),
            (page.x + 76, page.y + 54),
            Style("text", TextSize.BODY, SOFT),
            width=page.w - 600,
        )
        canvas.icon("search", (page.right - 466, page.y + 34), 34, WINE)
        self.typing.draw(canvas, self.search, FRect(page.right - 436, page.y + 6, 436, 56))
        area, found = FRect(page.x, page.y + 92, page.w, 662), self._found(cards)
        for index, row in self.rows(canvas, area, len(found)):
            self._draw_row(canvas, row, index, found[index])
        if not found:
            words = (
                "No card has those words."
                if cards
                else "Add the first question, or a true-or-false statement."
            )
            parts.draw_blank(canvas, area, "search" if cards else "pencil", words)
        foot = parts.foot_of(page)
        self.close_button(canvas, page)
        full = f"A pack holds at most {MOST_QUESTIONS:,} cards." if len(cards) >= MOST_QUESTIONS else ""
        buttons = [
            Button(
                "Add a statement",
                partial(self._write, None, True),
                "",
                "light",
                "plus",
                full,
                size=TextSize.CONTROL,
                id="Add a statement",
            ),
            Button(
                "Add a question",
                partial(self._write, None, False),
                "return",
                "wine",
                "plus",
                full,
                size=TextSize.CONTROL,
                id="Add a question",
            ),
        ]
        button_row(canvas, [each.grown(canvas) for each in buttons], foot)

    def _draw_row(self, canvas: Canvas, row: FRect, index: int, card: Card) -> None:
        parts.draw_card(canvas, row, card, spare=270)
        change = partial(self._write, card, isinstance(card, Statement))
        delete = partial(
            self._ask_delete, card, abridged(canvas, card.text, Style("medium", TextSize.SECTION), 2000)
        )
        buttons = [
            Button("Edit", change, kind="light", icon="pencil", id=f"change {index}", size=TextSize.NOTE),
            Button(
                "",
                delete,
                kind="light",
                icon="trash",
                tip="Delete this card.",
                id=f"delete {index}",
                size=TextSize.NOTE,
            ),
        ]
        button_row(canvas, buttons, row.inflate(-28, 50 - row.h))

    def _write(self, card: Card | None, statement: bool) -> None:
        self.stage.push(CardForm(self.stage, card, statement, partial(self._store, card)))

    def _store(self, old: Card | None, new: Card) -> None:
        cards = self.pack.cards
        ids = [card.id for card in cards]
        place = ids.index(old.id) if old and old.id in ids else len(cards)
        if new.id in ids and ids.index(new.id) != place:
            raise BadLine("The pack already has this card.")
        cards[place : place + 1] = [new]
        if not self.packs.save(Pack.of(self.pack.name, cards, self.pack.pictures)):
            raise BadLine("The pack could not be stored.")
        if old is None:
            self.search.set("")
            self.scroll.first = [card.id for card in self.pack.cards].index(new.id)

    def _ask_delete(self, card: Card, text: str) -> None:
        self.stage.push(Confirm(self.stage, "Delete this card?", text, "Delete", partial(self._delete, card)))

    def _delete(self, card: Card) -> None:
        pack = self.pack
        self.packs.save(
            Pack.of(pack.name, [each for each in pack.cards if each.id != card.id], pack.pictures)
        )


def _words(card: Card) -> str:
    answers = (card.answer, *card.wrong) if isinstance(card, Question) else ()
    return "\n".join((card.text, *answers, card.category, card.why))
