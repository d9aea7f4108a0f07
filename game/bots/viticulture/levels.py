"""How each level thinks."""

from functools import lru_cache

from msgspec import Struct

from game.bots.viticulture.appraisal import Appraiser
from game.bots.viticulture.knowledge import Setting, knowledge

_TOWARDS_ORDERS = (
    "bottled points", "picked points", "growing points", "luck from wine", "luck from grapes",
    "luck from fields", "first field grapes", "first field size", "second field grapes", "second field size",
    "both colours", "vines in hand", "vine size in hand", "orders out of reach", "trellis", "irrigation",
    "medium-cellar", "large-cellar", "second field", "spare wines", "spare grapes",
)  # fmt: skip
"""The features that stand for orders to come."""


class Style(Struct, frozen=True, cache_hash=True):
    experience: float
    """How far its weights lie from the rules of thumb (0) towards the tuned ones (1)."""
    width: int
    """How many plans for the year it keeps in mind at each step."""
    wary: bool = False
    """It expects the spaces that others could use to be taken."""
    thorough: bool = False
    """It plans in the middle of an action all game long, not only in the last year."""
    guesses: int = 0
    """The most deals of the hidden cards that it invents for one decision."""
    blind_spots: tuple[tuple[str, float], ...] = ()
    """Features, with the share of their worth that it sees."""
    habits: tuple[tuple[str, float], ...] = ()
    """Actions, with how many points too much it expects of them."""
    blur: float = 0.0
    """How many points it may misjudge a placement or a wake-up row by."""
    devotion: float = 0.0
    """How much more a point from an order is worth to it than any other point."""
    learned: bool = False
    """It judges estates by the network, too."""
    work: int = 0
    """How many workers it may place in its playouts for one decision."""


STYLES = {
    "easy": Style(
        experience=0.0,
        width=1,
        blind_spots=(
            ("fourth worker", 0.5),
            ("fifth worker", 0.3),
            ("sixth worker", 0.0),
            ("cottage", 0.3),
            ("picked points", 0.6),
            ("growing points", 0.3),
        ),
        habits=(("tour", 0.4), ("draw-vine", 0.4), ("build", 0.3)),
        blur=0.8,
    ),
    "medium": Style(experience=0.0, width=1),
    "hard": Style(experience=0.8, width=3, wary=True, thorough=True, guesses=6, work=20),
}


@lru_cache(32)
def appraiser_for(style: Style, years: int, setting: Setting = ()) -> Appraiser:
    shares, sets = dict(style.blind_spots), knowledge().weights
    weights = {
        name: [
            (taught + style.experience * (tuned - taught))
            * shares.get(name, 1)
            * (1 + style.devotion * (name in _TOWARDS_ORDERS))
            for taught, tuned in zip(row, sets["tuned"][name], strict=True)
        ]
        for name, row in sets["taught"].items()
    }
    return Appraiser(weights, years, style.devotion)
