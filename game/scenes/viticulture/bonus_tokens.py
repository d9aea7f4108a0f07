"""The question before a solo player wastes a bonus token."""

from collections.abc import Sequence

from game.core.decision import Option
from game.core.words import counted
from game.rules.viticulture.token_waste import points_forgone, too_few
from game.rules.viticulture.values import Placement
from game.rules.viticulture.view import View


def warning(view: View, how: Placement, legal: Sequence[Option]) -> str:
    """`legal` holds the decision's other placements."""
    if how.token and (few := too_few(view, how)):
        return f"You have too few {few} to use this bonus, and the token is spent all the same."
    if not how.token and (points := points_forgone(view, how, legal)):
        return (
            f"You have a bonus token to spare, and here it would score {counted(points, 'point')}. "
            "To spend it, go back and click the token on this action’s sign."
        )
    return ""
