"""Picking an option: the planner's best, or for `hard` the best after a search."""

from game.bots.viticulture.holding import Holding, face_of
from game.bots.viticulture.levels import STYLES
from game.bots.viticulture.search import search
from game.bots.viticulture.sight import setting_of
from game.bots.viticulture.turn import HOPELESS as HOPELESS
from game.bots.viticulture.turn import Turn, best_of
from game.bots.viticulture.turn import imagination_for as imagination_for
from game.core.decision import Decision, Option
from game.core.random import Random
from game.rules.viticulture.cards import Card
from game.rules.viticulture.values import Placement
from game.rules.viticulture.view import View


def choose(view: View, decision: Decision, level: str, random: Random) -> Option:
    style = STYLES[level]
    if style.work:
        return search(view, decision, style, random)
    turn = Turn(view, decision.seat, style)
    scores = turn.scores(decision)
    if style.blur and decision.kind in ("place", "wake"):
        blur = style.blur * (1 + style.devotion_in(setting_of(view)))  # Devotion stretches its scale.
        for index in scores:
            scores[index] += blur * random.fraction() * _has_a_point(turn, decision.legal[index], index)
    return decision.legal[best_of(scores)]


def _has_a_point(turn: Turn, option: Option, index: int) -> bool:
    """A beginner may pick the lesser of two useful moves, but not one that does nothing."""
    if index not in turn.plans or option.value is None:
        return True
    _, after = turn.plans[index][1].steps()[0]
    return turn.mind.worth(after) > turn.mind.worth(turn.with_autumn_cards(turn.me))


def plan_after(view: View, decision: Decision, placement: Placement | None) -> list[tuple[str, Holding]]:
    """`hard`'s plan for the year from a placement, or a pass, on: each action and the estate after it."""
    turn = Turn(view, decision.seat, STYLES["hard"])
    best = turn.planner.search(turn.opening(0, placement))
    return best[0][1].steps() if best else []


def best_visit(view: View, decision: Decision, visitor: Card) -> Holding | None:
    """The estate that `hard` expects after playing a visitor."""
    turn = Turn(view, decision.seat, STYLES["hard"])
    return max(turn.mind.visit(turn.me, face_of(visitor)), key=turn.mind.worth, default=None)
