"""Picking an option: a winemaker's choice, or for `hard` the best after a search."""

from game.bots.viticulture.holding import Holding, face_of
from game.bots.viticulture.levels import STYLES
from game.bots.viticulture.search import search
from game.bots.viticulture.turn import HOPELESS as HOPELESS
from game.bots.viticulture.turn import Turn
from game.bots.viticulture.turn import imagination_for as imagination_for
from game.bots.viticulture.winemaker import winemaker_choice
from game.core.decision import Decision, Option
from game.core.random import Random
from game.rules.viticulture.cards import Card
from game.rules.viticulture.values import Placement
from game.rules.viticulture.view import View


def choose(view: View, decision: Decision, level: str, random: Random) -> Option:
    style = STYLES[level]
    if style.work:
        return search(view, decision, style, random)
    return winemaker_choice(Turn(view, decision.seat, style), decision, random)


def plan_after(view: View, decision: Decision, placement: Placement | None) -> list[tuple[str, Holding]]:
    """`hard`'s plan for the year from a placement, or a pass, on: each action and the estate after it."""
    turn = Turn(view, decision.seat, STYLES["hard"])
    best = turn.planner.search(turn.opening(0, placement))
    return best[0][1].steps() if best else []


def best_visit(view: View, decision: Decision, visitor: Card) -> Holding | None:
    """The estate that `hard` expects after playing a visitor."""
    turn = Turn(view, decision.seat, STYLES["hard"])
    return max(turn.mind.visit(turn.me, face_of(visitor)), key=turn.mind.worth, default=None)
