"""Computer seats, at a pace that people can follow."""

from collections.abc import Callable
from concurrent.futures import Future, wait

from game.core.decision import Decision, Option
from game.core.doubts import DOUBTING
from game.core.quiz import QuizState
from game.match.attendance import stands_in
from game.match.match import Match
from game.match.thinker import think

_THINKING = 0.7
_ROUTINE, _ROUTINE_KINDS = 0.15, ("wake", "draw", "inherit")
"""Choices that everybody makes in a row, and that their animation tells well enough."""
_AFTER_A_PERSON = 1.6
"""Long enough to press Undo."""
_HELD_BREATH = 1.8
"""Between the last doubt and the reveal."""
_LETTERS_A_SECOND = 36
_PATIENCE = 0.012
"""At instant speed, how long a frame waits for a move that is nearly ready."""


class Computer:
    def __init__(self, match: Match, report: Callable[[Exception], object] = lambda error: None) -> None:
        self._match, self._report = match, report
        self.follow()

    def follow(self) -> None:
        """Call after every change to the match."""
        self._waited, self._shown = 0.0, False
        self._failed: list[str] = []
        self._thought: Future[Option] | None = None

    def hurry(self) -> None:
        self._waited = float("inf")

    def prompt(self, decision: Decision) -> str:
        seat = self._match.seats[decision.seat]
        if decision.kind in ("verdict", DOUBTING):
            return decision.prompt
        return f"The computer plays for {seat.name}…" if stands_in(seat) else f"Waiting for {seat.name}…"

    def _pause(self, decision: Decision) -> float:
        match = self._match
        if decision.kind == DOUBTING:
            return _THINKING if match.doubt_of(decision.seat) else _HELD_BREATH
        if isinstance(match.state, QuizState) and match.state.quiz:
            question = match.state.quiz.question
            return (
                1.5 + len(question.why if decision.kind == "verdict" else question.text) / _LETTERS_A_SECOND
            )
        if match.undo_seat not in (None, decision.seat) and match.seats[match.undo_seat or 0].human:
            return _AFTER_A_PERSON
        return _ROUTINE if decision.kind in _ROUTINE_KINDS else _THINKING

    def move(self, seconds: float, pace: float) -> str | None:
        """The action to play, once it has waited long enough. If its thinking fails, any legal one."""
        match, seat = self._match, self._match.computer_to_move
        assert match.decision and seat is not None
        decision = match.decision.of(seat)
        self._waited += seconds
        if not self._shown and pace != float("inf"):
            self._shown = True  # This frame has the table to draw; thinking can start with the next.
            return None
        if self._thought is None:
            self._thought = think(match, match.seats[seat].kind, seat)
            if pace != float("inf"):
                return None  # Even in a hurry, one frame does not take both the thought and the move.
        if pace == float("inf"):
            wait([self._thought], _PATIENCE)
        if self._waited < self._pause(decision) / pace or not self._thought.done():
            return None
        if not self._failed:
            try:
                return self._thought.result().id
            except Exception as error:
                self._report(error)
        others = [option.id for option in decision.legal if option.id not in self._failed]
        if not others:
            raise RuntimeError("Every move of a computer player failed.")
        return others[0]

    def failed(self, action: str) -> None:
        """That move went wrong, so play another."""
        self._failed.append(action)
