"""Doubting at the laptop: one click on your own crest, or your letter and then the answer's number."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.core.decision import Event, Option
from game.core.doubts import DOUBTING, REVEAL, Doubt, doubt_spot
from game.core.quiz import QuizView
from game.core.words import listed
from game.scenes.table.base import Table
from game.scenes.table.companion import Companion
from game.ui import theme
from game.ui.canvas import Canvas, around
from game.ui.palette import CHOICE_EDGE, FIELD_PAPER
from game.ui.theme import CREAM, GREEN, PLAYER_COLOURS, RED, Skin, TextSize
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import crest

_KEYS = "asdfgjkm"
"""By seat. No other button has these while doubts are open."""
_PLACE = 52
_LAST_WORD = 1.1
"""Seconds between the last person's doubt and the reveal, in which it can be taken back."""


class Crests:
    """The doubts of the question on the table. The rules seal each until the reveal, so those that were made
    here, in front of everybody, are remembered here."""

    def __init__(self, table: Table[Any]) -> None:
        self._table = table
        self._made_here: dict[int, str] = {}
        self._holder: int | None = None
        """Who has pressed their letter."""

    def follow(self) -> None:
        quiz = self._table.quiz
        standing = {doubt.seat for doubt in quiz.doubts} if quiz else set()
        self._made_here = {seat: answer for seat, answer in self._made_here.items() if seat in standing}
        self._holder = None

    def _open(self) -> dict[int, list[Option]]:
        """For each person who has not doubted yet, their options."""
        found: dict[int, list[Option]] = {}
        decision = self._table.decision
        for option in decision.options if decision and decision.kind == DOUBTING else ():
            if option.seat is not None and self._table.look.seats[option.seat].human:
                found.setdefault(option.seat, []).append(option)
        return found

    @property
    def able(self) -> list[int]:
        """The people who can still doubt."""
        return [seat for seat, options in self._open().items() if not options[0].why_not]

    def _doubt(self, option: Option) -> None:
        assert option.seat is not None
        self._made_here[option.seat] = option.value
        self._table.choose(option)

    def _hold(self, seat: int) -> None:
        self._holder = None if seat == self._holder else seat

    def _backs(self, doubt: Doubt) -> str:
        return doubt.answer or self._made_here.get(doubt.seat, "")

    def _places(self, quiz: QuizView, choice: str, cell: FRect) -> dict[int, FRect]:
        """While doubts are open, each person keeps their place on every answer."""
        seats = self._table.look.seats
        if quiz.doubting:
            shown = [seat for seat, seated in enumerate(seats) if seated.human and seat != quiz.seat]
        else:
            shown = [doubt.seat for doubt in quiz.doubts if doubt.answer == choice]
        rows = 2 if len(shown) > 3 and cell.h >= 2 * _PLACE else 1
        columns = -(-len(shown) // rows)
        right = cell.right - (14 if quiz.doubting else 82)
        return {
            seat: around(
                (
                    right - (columns - index % columns - 0.5) * (_PLACE + 2),
                    cell.centery + (index // columns - (rows - 1) / 2) * (_PLACE + 1),
                ),
                _PLACE,
            )
            for index, seat in enumerate(shown)
        }

    def left_edge(self, quiz: QuizView, index: int, cell: FRect) -> float:
        """How far an answer's words may run."""
        choice = quiz.choices[index]
        places = {} if choice == quiz.given else self._places(quiz, choice, cell)
        return min((place.x - 6 for place in places.values()), default=cell.right)

    def draw_on(self, canvas: Canvas, quiz: QuizView, index: int, cell: FRect) -> None:
        """The crests that lie on one answer, and the empty places of those who could put theirs there."""
        table, choice = self._table, quiz.choices[index]
        places = self._places(quiz, choice, cell)
        if quiz.doubting and table.decision:
            self._offer_answer(canvas, quiz, index, cell)
        for doubt in quiz.doubts:
            if self._backs(doubt) == choice and doubt.seat in places:
                _draw_placed(canvas, table.look.seats[doubt.seat].emblem, places[doubt.seat], doubt.right)
        for seat in self.able:
            if option := table.option_at(doubt_spot(seat, index)):
                seated, place = table.look.seats[seat], places[seat]
                colour = PLAYER_COLOURS[seated.emblem]
                if seat == self._holder:
                    canvas.glow(place, _PLACE / 2)
                canvas.box(place.inflate(-4, -4), Skin(FIELD_PAPER, _PLACE / 2, colour, 2))
                canvas.icon(seated.emblem, place.center, 28, colour)
                tip = f"{seated.name}: doubt, and back this answer."
                canvas.hotspot(f"option {option.id}", place, partial(self._doubt, option), tip=tip, radius=26)

    def _offer_answer(self, canvas: Canvas, quiz: QuizView, index: int, cell: FRect) -> None:
        table, able = self._table, self.able
        if quiz.choices[index] == quiz.given:
            locked = "That answer is locked in. If nobody doubts it, press Reveal."
            canvas.hotspot("locked answer", cell, lambda: None, why_not=locked, radius=16)
            return
        seat = able[0] if len(able) == 1 else self._holder
        option = None if seat is None else table.option_at(doubt_spot(seat, index))
        why_not = "Who doubts? Click your own crest here, or press your letter first."
        canvas.hotspot(
            f"doubt on {index}",
            cell,
            partial(self._doubt, option) if option else lambda: None,
            why_not="" if option else why_not if able else "Nobody else can doubt.",
            key=str(index + 1),
            radius=16,
        )

    def draw_names(self, canvas: Canvas, quiz: QuizView, area: FRect) -> None:
        """Who has doubted, and a button with a letter for each person who has not."""
        buttons = [
            button for seat in range(len(self._table.look.seats)) if (button := self._name(quiz, seat))
        ]
        per_row = len(buttons) if len(buttons) <= 4 else -(-len(buttons) // 2)
        rows = [buttons[start : start + per_row] for start in range(0, len(buttons), per_row or 1)]
        for number, row in enumerate(rows):
            width, height = min(area.w / per_row, 400), 50 if len(rows) > 1 else 60
            y = area.centery + (number - (len(rows) - 1) / 2) * (height + 4)
            for column, button in enumerate(row):
                x = area.centerx + (column - (len(row) - 1) / 2) * width
                button.draw(canvas, around((x, y), width - 10, height))

    def _name(self, quiz: QuizView, seat: int) -> Button | None:
        seated, options = self._table.look.seats[seat], self._open().get(seat)
        name, size = f"doubter {seat}", TextSize.LEAD
        if any(doubt.seat == seat for doubt in quiz.doubts):
            told = partial(self._table.app.stage.notices.add, f"{seated.name} doubted. A doubt counts once.")
            return Button(f"{seated.name} doubted", told, kind="green", id=name, size=size)
        if not options:
            return None
        only = options[0] if len(options) == 1 else None
        rivals = [
            each for index, each in enumerate(self._table.look.seats) if each.human and index != quiz.seat
        ]
        if len(rivals) == 1 and not only and not options[0].why_not:
            return None  # The answers themselves are their buttons.
        return Button(
            seated.name,
            partial(self._doubt, only) if only else partial(self._hold, seat),
            _KEYS[seat],
            "main" if seat == self._holder else "light",
            seated.emblem,
            options[0].why_not,
            ""
            if options[0].why_not
            else "Doubt this answer."
            if only
            else "Then pick the answer that you back.",
            f"option {only.id}" if only and not quiz.choices else name,
            size,
        )

    def addressed(self, quiz: QuizView) -> int | None:
        """The one person to whom the prompt speaks, if it is not the whole table."""
        if self._holder is None and len(able := self.able) == 1 and quiz.choices:
            return able[0]
        return self._holder

    def prompt(self, quiz: QuizView) -> str:
        name, seats, able = self._table.look.seats[quiz.seat].name, self._table.look.seats, self.able
        if self._holder is not None:
            return f"{seats[self._holder].name}, pick the answer that you back."
        if not able:
            return "Is it right?"
        if (only := self.addressed(quiz)) is not None:
            return f"{seats[only].name}, do you doubt {name}? Pick another answer, or press Reveal."
        how = "Click your crest on another answer" if quiz.choices else "Click your name"
        return f"Does anybody doubt {name}? {how}, or just reveal."

    def outcome(self, quiz: QuizView, right: bool = False) -> str:
        """How the wrong doubts came out, for the prompt line, or the right ones, for the card."""
        seats, outcomes = self._table.look.seats, self._table.doubt_outcomes
        names = [seats[doubt.seat].name for doubt in quiz.doubts if doubt.right is right]
        if not names:
            return ""
        who = listed(names) if len(names) < 3 else f"{len(names)} others"
        how = "rightly" if right else "wrongly"
        return f"{who} doubted {how}" + (f": {outcomes[right]}." if outcomes else ".")


def _draw_placed(canvas: Canvas, emblem: str, place: FRect, right: bool | None) -> None:
    canvas.box(place, Skin(theme.GOLD_FILL, _PLACE / 2, CHOICE_EDGE, 1.5, shadow=3))
    crest(canvas, emblem, place.center, _PLACE)
    if right is not None:
        corner = (place.right - 8, place.bottom - 9)
        canvas.disc(corner, 12, GREEN if right else RED, CREAM)
        canvas.icon("tick" if right else "cross", corner, 16, CREAM)


class AutoReveal(Companion):
    """Once no person is left who could doubt, nobody has to press Reveal."""

    _waited = 0.0

    def follow(self, events: Sequence[Event]) -> None:
        self._waited = 0.0

    def update(self, seconds: float) -> None:
        table, decision = self.table, self.table.decision
        if decision is None or decision.kind != DOUBTING:
            return
        if not any(table.look.seats[seat].human for seat in decision.seats[1:]):
            self._waited += seconds
            if self._waited >= _LAST_WORD / table.app.stage.pace:
                table.play(REVEAL.id, decision.id)
