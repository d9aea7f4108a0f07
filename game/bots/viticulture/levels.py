"""How each level thinks."""

from functools import lru_cache

from msgspec import Struct

from game.bots.viticulture.appraisal import Appraiser
from game.bots.viticulture.judgement import Judge
from game.bots.viticulture.knowledge import Setting, knowledge

_TOWARDS_ORDERS = {
    **dict.fromkeys(("windmill", "windmill vines", "tasting-room", "wine to taste", "scorers", "base"), 0.0),
    **dict.fromkeys(("cottage", "summer visitors", "winter visitors", "tokens", "first token"), 0.3),
    **dict.fromkeys(("first lira", "more lira", "plenty of lira", "income", "sixth worker"), 0.5),
}
"""The share of a feature's worth that comes through orders, where that is not all of it."""
_TEMPTATIONS = 2.5
"""Tuscany's board has so many other ways to score that keeping to wine takes this much more devotion."""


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

    def devotion_in(self, setting: Setting) -> float:
        return self.devotion * (_TEMPTATIONS if "tuscany" in setting else 1)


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
        habits=(("tour", 0.5), ("draw-vine", 0.6), ("build", 0.4)),
        blur=1.6,
        devotion=0.9,
    ),
    "medium": Style(experience=0.15, width=1, devotion=0.7),
    "hard": Style(experience=1.0, width=3, wary=True, thorough=True, guesses=6, learned=True),
}


@lru_cache(32)
def appraiser_for(style: Style, years: int, setting: Setting = ()) -> Appraiser:
    shares, sets, devotion = dict(style.blind_spots), knowledge().weights, style.devotion_in(setting)
    if style.learned and years:
        return Judge(sets["tuned"], years, setting)
    weights = {
        name: [
            (taught + style.experience * (tuned - taught))
            * shares.get(name, 1)
            * (1 + devotion * _TOWARDS_ORDERS.get(name, 1))
            for taught, tuned in zip(row, sets["tuned"][name], strict=True)
        ]
        for name, row in sets["taught"].items()
    }
    return Appraiser(weights, years, devotion)
