"""What the table says of a tie."""

from itertools import pairwise

from game.core.words import listed, possessive
from game.match.look import Look
from game.rules.viticulture.scoring import rank
from game.rules.viticulture.view import View

BRIEFLY = "A tie goes to the most lira."
IN_FULL = (
    "A tie goes to the most lira, then the highest total of wine, then of grapes, "
    "all counted after the last income and ageing."
)
_COMPARED = ("points", "lira", "leftover wine", "leftover grapes")


def lead_is_shared(view: View) -> bool:
    scores = [player.vp_if_counted for player in view.players]
    return scores.count(max(scores)) > 1


def how_it_was_broken(look: Look) -> str:
    """With the figures that were compared. Of several ties it tells the highest. Empty without one."""
    view: View = look.view
    if view.rival or not look.result:
        return ""
    figures = [rank(player) for player in view.players]
    order = sorted(range(len(figures)), key=figures.__getitem__, reverse=True)
    tied = [(ahead, behind) for ahead, behind in pairwise(order) if figures[ahead][0] == figures[behind][0]]
    if not tied:
        return ""
    first, second = tied[0]
    names = f"{look.seats[first].name} and {look.seats[second].name}"
    level: list[str] = []
    for what, best, other in zip(_COMPARED, figures[first], figures[second], strict=True):
        if best != other:
            winner, unit = look.seats[first].name, " in total quality" * (what != "lira")
            return (
                f"{names} tied on {listed(level)}. {possessive(winner)} {what} won, {best} to {other}{unit}."
            )
        level.append(f"{what}\u00a0({best})")
    if first == order[0]:
        return f"Tied on {listed(level)}, so the win is shared."
    return f"{names} tied on {listed(level)}, and share a place."
