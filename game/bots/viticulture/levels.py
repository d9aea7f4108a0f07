"""How each level thinks."""

from functools import lru_cache

from msgspec import Struct

from game.bots.viticulture.appraisal import Appraiser
from game.bots.viticulture.judgement import Judge
from game.bots.viticulture.knowledge import Setting, knowledge

_TOWARDS_ORDERS = {
    **dict.fromkeys(
        ("bottled points", "picked points", "growing points", "wines to make", "years to wait"), 1.0
    ),
    **dict.fromkeys(("luck from wine", "luck from grapes", "luck from fields", "orders out of reach"), 1.0),
    **dict.fromkeys(("first field grapes", "first field size", "second field size", "both colours"), 1.0),
    **dict.fromkeys(("medium-cellar", "large-cellar", "trellis", "irrigation", "second field"), 0.6),
    **dict.fromkeys(
        ("spare wines", "spare grapes", "vines in hand", "vine size in hand", "needed lira"), 0.5
    ),
    **dict.fromkeys(("fourth worker", "fifth worker"), 0.3),
}
"""The features that stand for orders to come, with the share of their rule of thumb that does."""
_TEMPTATIONS = 4.8
"""Tuscany's board has so many other ways to score that keeping to wine takes this much more devotion."""


class Style(Struct, frozen=True, cache_hash=True):
    experience: float
    """How far its appraisal lies from the rules of thumb (0) towards what self-play taught (1)."""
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
    """Actions, with how many points too much it expects of them, until the last year."""
    blur: float = 0.0
    """How many points it may misjudge a placement or a wake-up row by."""
    devotion: float = 0.0
    """How much more a point from an order is worth to it than any other point."""
    work: int = 0
    """How many steps its playouts may imagine for one decision."""

    def devotion_in(self, setting: Setting) -> float:
        return self.devotion * (_TEMPTATIONS if "tuscany" in setting else 1)


STYLES = {
    "easy": Style(
        experience=0.6,
        width=1,
        blind_spots=(
            ("fourth worker", 0.5),
            ("fifth worker", 0.2),
            ("sixth worker", 0.0),
            ("cottage", 0.2),
            ("windmill", 0.4),
            ("tasting-room", 0.4),
            ("scorers", 0.0),
        ),
        habits=(
            ("tour", 0.4),
            ("draw-vine", 0.6),
            ("build", 0.4),
            ("train", -1.0),
            ("summer-visitor", -0.5),
            ("winter-visitor", -0.8),
            ("sell", -1.5),
            ("field", -3.0),
            ("influence", -1.0),
        ),
        blur=1.45,
        devotion=0.75,
    ),
    "medium": Style(experience=0.9, width=1, wary=True, habits=(("trade", -0.8),), devotion=0.9),
    "hard": Style(experience=1.0, width=3, wary=True, thorough=True, guesses=6, work=600),
}


@lru_cache(32)
def appraiser_for(style: Style, years: int, setting: Setting = ()) -> Appraiser:
    shares, sets, devotion = dict(style.blind_spots), knowledge().weights, style.devotion_in(setting)
    weights = {}
    for name, row in sets["tuned"].items():
        leaning = (1 + devotion * _TOWARDS_ORDERS.get(name, 0)) * shares.get(name, 1) - style.experience
        taught = sets["taught"].get(name, [0.0] * len(row))
        weights[name] = [
            style.experience * each + leaning * rule for each, rule in zip(row, taught, strict=True)
        ]
    if style.experience and years:
        return Judge(weights, years, setting, devotion, style.experience)
    return Appraiser(weights, years, devotion)
