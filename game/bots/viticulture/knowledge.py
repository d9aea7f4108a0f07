"""What the computer players bring to the table: their weights, and what two of the decks hold."""

from functools import cache

import msgspec
from msgspec import Struct

from game.bots.viticulture.holding import Wants
from game.content.viticulture import load
from game.paths import ASSETS

FILE = ASSETS / "bots" / "viticulture.json"
MOST_YEARS = 6
"""The furthest that the weights look ahead."""
Features = dict[str, float]
Weights = dict[str, list[float]]
"""What one unit of each feature is worth, in points, with 0 to `MOST_YEARS` years to come."""
Setting = tuple[str, ...]
"""Which of `TRAITS` a game has."""
TRAITS = ("solo", "harsh", "classic", "crowd", "tuscany")
"""`harsh` is a rival that blocks more, and `crowd` a table with more than one space for each action."""


class Knowledge(Struct, frozen=True):
    orders: dict[str, tuple[Wants, int]]
    """What each order asks for, and its points."""
    vines: list[tuple[int, frozenset[str], int]]
    """Each variety's size, needs and copies."""
    weights: dict[str, Weights]
    """`taught` holds rules of thumb, and `tuned` is fitted to self-play."""


@cache
def knowledge() -> Knowledge:
    return msgspec.json.decode(FILE.read_bytes(), type=Knowledge)


content = cache(load)
"""The cards in the box, which anybody may know."""
