"""How `easy` and `medium` pick: the planner's best, with a second thought and a beginner's misjudgement."""

from game.bots.viticulture.plan import Line
from game.bots.viticulture.sight import setting_of
from game.bots.viticulture.turn import Turn, best_of
from game.core.decision import Decision, Option
from game.core.random import Random
from game.rules.viticulture import effects as op

_SECOND_THOUGHTS = 3
"""How many placements get a plan of their own, before it passes."""
_PATIENCE = 0.7
"""The share of a beginner's fancy for passing that outlasts a second thought: it keeps too few for winter."""


def winemaker_choice(turn: Turn, decision: Decision, random: Random) -> Option:
    legal, style = decision.legal, turn.style
    if decision.kind in ("discard", "give"):
        for option in legal:
            if option.value and isinstance(turn.view.cards[option.value].effect, op.Book):
                return option  # It would never play this card.
    scores = turn.scores(decision)
    errors = dict.fromkeys(scores, 0.0)
    if style.blur and decision.kind in ("place", "wake"):
        blur = style.blur * (1 + style.devotion_in(setting_of(turn.view)))  # Devotion stretches its scale.
        errors = {index: blur * random.fraction() * _has_a_point(turn, legal, index) for index in scores}
    best = best_of({index: scores[index] + errors[index] for index in scores})
    if decision.kind == "place" and legal[best].value is None:
        scores = _second_thoughts(turn, legal, best)
        errors[best] *= _PATIENCE
        best = best_of({index: scores[index] + errors[index] for index in scores})
    return legal[best]


def _first_gain(turn: Turn, plan: Line) -> float:
    _, after = plan.steps()[0]
    return turn.mind.worth(after) - turn.mind.worth(turn.with_autumn_cards(turn.me))


def _has_a_point(turn: Turn, legal: list[Option], index: int) -> bool:
    """A beginner may pick the lesser of two useful moves, but not the cart, or one that does nothing."""
    if index not in turn.plans or legal[index].value is None:
        return True
    board, action = turn.mind.board, legal[index].value.action
    return board.actions[action] not in board.anytime and _first_gain(turn, turn.plans[index][1]) > 0


def _second_thoughts(turn: Turn, legal: list[Option], passing: int) -> dict[int, float]:
    """A narrow beam drops a small gain now for a greater one later, though there may be workers for both."""
    gains = {index: _first_gain(turn, plan) for index, (_, plan) in turn.plans.items() if legal[index].value}
    useful = sorted((index for index in gains if gains[index] > 0), key=lambda index: -gains[index])
    scores: dict[int, float] = {}
    for index in (passing, *useful[:_SECOND_THOUGHTS]):
        scores |= turn.planner.scores(turn.opening(index, legal[index].value))
    return scores
