"""How a computer seat makes a move. This is the only part of `bots` that touches a state."""

from collections.abc import Callable, Sequence
from typing import Any

from game.core.decision import Decision, Option
from game.core.doubts import DOUBTING
from game.core.quiz import Quiz, QuizState
from game.core.random import Random
from game.core.rules import Rules
from game.core.state import GameState

LEVELS = ("random", "easy", "medium", "hard")

Bot = Callable[[Any, Decision, str, Random], Option]
"""A game's strategy: its seat's view, the decision, the level and a generator give a legal option."""

QUIZ_SKILL = {
    "easy": (0.65, 0.45, 0.30),
    "medium": (0.85, 0.65, 0.45),
    "hard": (0.95, 0.85, 0.70),
}
"""The chance of a right answer at question levels 1 to 3. A program could always look the answer up."""
RASHNESS = {"easy": 0.25, "medium": 0.15, "hard": 0.1}
"""The chance that a computer who does not know the answer doubts all the same."""


def pick(rules: Rules[Any, Any, Any], bot: Bot, state: GameState, decision: Decision, level: str) -> Option:
    """The move of a computer player at `level`. The same game always gives the same move."""
    legal = decision.legal
    if len(legal) == 1:
        return legal[0]
    if decision.kind == DOUBTING:
        return pick_at_table(rules, bot, state, decision, [level] * len(state.names))
    if level == "random":
        return at_random(state, legal)
    random = Random.seeded(state.seed, state.moves)
    if isinstance(state, QuizState) and decision.kind in ("answer", "mark"):
        return _answer_by_chance(state.open_quiz, legal, level, random)
    return bot(rules.view(state, decision.seat), decision, level, random)


def at_random(state: GameState, legal: Sequence[Option]) -> Option:
    return legal[Random.seeded(state.seed, state.moves).below(len(legal))]


def _answer_by_chance(quiz: Quiz, legal: list[Option], level: str, random: Random) -> Option:
    key = quiz.question.answer if quiz.choices else True
    knows = random.chance(QUIZ_SKILL[level][quiz.question.level - 1])
    return random.choice([option for option in legal if (option.value == key) == knows])


def doubt_of(state: GameState, decision: Decision, seat: int, level: str) -> Option | None:
    """The doubt that a computer would make, or None if it holds its peace.

    It is the same however often it is asked, and whoever else has doubted. It cannot hear a spoken answer,
    and once it is out it has no tally to doubt for.
    """
    if not isinstance(state, QuizState) or decision.kind != DOUBTING:
        return None
    quiz, doubts = state.open_quiz, [each for each in decision.legal if each.seat == seat]
    if not doubts or state.is_out(seat):
        return None
    random = Random.seeded(state.seed, state.moves - len(quiz.doubts), seat)
    if level == "random":
        return random.choice(doubts) if random.chance(0.5) else None
    if not quiz.choices:
        return None
    if random.chance(QUIZ_SKILL[level][quiz.question.level - 1]):
        return next((each for each in doubts if each.value == quiz.question.answer), None)
    return random.choice(doubts) if random.chance(RASHNESS[level]) else None


def pick_at_table(
    rules: Rules[Any, Any, Any], bot: Bot, state: GameState, decision: Decision, levels: Sequence[str]
) -> Option:
    """The next move among computers, each seat at its own level."""
    if decision.kind != DOUBTING:
        return pick(rules, bot, state, decision, levels[decision.seat])
    doubts = (doubt_of(state, decision, seat, levels[seat]) for seat in decision.seats)
    return next(filter(None, doubts), decision.legal[0])
