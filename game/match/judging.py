"""The rules name a reader by where they sit. At a real table it is a person, if there is another."""

from typing import Any

from msgspec import structs

from game.core.decision import Decision
from game.core.quiz import QuizState, QuizView
from game.match.match import Match


def reader(match: Match) -> int | None:
    """Who reads and judges the question on the table: the first person round from the rules' reader.

    A child comes last. With doubts, a team that is out comes first, as it has least to do.
    """
    state = match.state
    if not (isinstance(state, QuizState) and (quiz := state.quiz)):
        return None
    people = [seat for seat in state.seats if match.seats[seat].human and seat != quiz.seat]

    def place(seat: int) -> tuple[bool, bool, int]:
        idle = state.doubts and state.is_out(seat)
        return state.is_child(seat), not idle, (seat - quiz.reader) % len(match.seats)

    return min(people, key=place, default=quiz.reader)


def with_judge(match: Match) -> Decision | None:
    """The open decision. Marking a person's spoken answer is another person's, if there is one."""
    decision = match.decision
    if decision and decision.kind == "mark" and match.seats[decision.seat].human:
        judge = reader(match)
        if judge is not None and match.seats[judge].human:
            return structs.replace(decision, seat=judge)
    return decision


def with_reader(view: Any, quiz: QuizView | None) -> Any:
    """A game's view, in agreement with the session about who reads."""
    return structs.replace(view, question=quiz) if quiz and getattr(view, "question", None) else view
