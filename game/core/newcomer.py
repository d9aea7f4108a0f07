"""Somebody who joins a game that has begun."""

from typing import Any

from msgspec import DecodeError, Struct, json

from game.core.decision import Note
from game.core.errors import RuleError
from game.core.quiz import QuizState
from game.core.quiz_cards import Question

SAT_DOWN = "sat down"
"""The kind of note by which a seat that is already there takes the options of whoever now sits at it."""


class Newcomer(Struct, frozen=True):
    """All that the rules need to seat them, so that a replay does not depend on the library."""

    name: str
    options: dict[str, Any]
    """Their value of each option that is set per seat."""
    questions: tuple[Question, ...] = ()
    """Cards for a kind of player that the game was not dealt for."""
    statements: tuple[Question, ...] = ()

    def as_note(self, seat: int) -> Note:
        return Note(SAT_DOWN, json.encode(self).decode(), about=seat)


def sit_down(state: QuizState, note: Note) -> tuple[int, Newcomer]:
    """The part of a `SAT_DOWN` note that both quiz games share. The cards are left to the caller."""
    try:
        newcomer = json.decode(note.item, type=Newcomer)
    except DecodeError as error:
        raise RuleError(f"That note names no newcomer: {error}.") from None
    if (seat := note.about) is None or seat not in state.seats or note.seat is not None:
        raise RuleError("Only the whole table can say who sits at one of its seats.")

    def changed(values: tuple[str, ...], key: str) -> tuple[str, ...]:
        return (*values[:seat], newcomer.options.get(key, values[seat]), *values[seat + 1 :])

    state.answering = changed(state.answering, "answering")
    state.knowledge = changed(state.knowledge or ("any",) * len(state.names), "knowledge")
    return seat, newcomer
