"""What the table says of a tie for first place."""

from game.rules.viticulture.view import View

BRIEFLY = "A tie goes to the most lira."
IN_ORDER = "A tie goes to the most lira, then wine, then grapes."
IN_FULL = (
    "A tie goes to the most lira, then the highest total of wine, then of grapes, "
    "all counted after the last income and ageing."
)


def lead_is_shared(view: View) -> bool:
    """As the game would be counted now, with the map."""
    scores = [player.vp + (player.map_vp or 0) for player in view.players]
    return scores.count(max(scores)) > 1
