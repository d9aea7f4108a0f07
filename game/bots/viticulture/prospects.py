"""What Tuscany adds to an estate's worth: stars, special workers, structure cards and wine to sell.

The figures are rules of thumb, in points.
"""

from functools import lru_cache
from typing import NamedTuple

from game.bots.viticulture.holding import Face, Holding
from game.rules.viticulture import terms
from game.rules.viticulture.tuscany.four_seasons import WINE_POINTS
from game.rules.viticulture.view import View

CARD_YEAR = {
    "old-barrel": 0.15, "ageing-vault": 0.15, "barter-stall": 0.3, "sales-counter": 0.35,
    "pressing-shed": 0.4, "bunkhouse": 0.5, "wine-stand": 0.4, "dining-hall": 0.8, "spare-rooms": 0.3,
    "juice-stall": 0.45, "packing-room": 0.4, "blending-room": 0.35,
    "greenhouse": 0.0, "blush-garden": 0.25, "express-desk": 0.3, "drawing-office": 0.6, "jumble-shed": 0.25,
    "licence-office": 0.15, "lookout": 0.3, "timber-yard": 0.2, "trophy-room": 0.7, "counting-house": 0.25,
    "tractor": 0.3, "field-vat": 0.55, "pressure-tank": 0.25, "ticket-booth": 0.25, "welcome-bar": 0.5,
    "picnic-lawn": 0.5, "coach-house": 0.1, "reserve-gallery": 0.35, "souvenir-stand": 0.2,
    "drying-loft": 0.15, "cool-store": 0.2, "clock-tower": 1.0, "post-box": 0.4, "cuttings-bed": 0.15,
}  # fmt: skip
"""What each built card is worth for every year to come."""
WORKER_YEAR = {
    "gleaner": 0.25, "double-shifter": 0.45, "queue-jumper": 0.15, "guest-poacher": 0.15, "relief-hand": 0.45,
    "toll-keeper": 0.12, "haggler": 0.25, "card-sorter": 0.15, "straggler": 0.2, "latecomer": 0.35,
    "early-bird": 0.12,
}  # fmt: skip
"""What each ability adds to a worker, for every year to come."""
_HOLDS = {-2: 0.03, -1: 0.08, 0: 0.2, 1: 0.5, 2: 0.68, 3: 0.78}
_HOLDS_AT_THE_END = {-2: 0.0, -1: 0.02, 0: 0.3, 1: 0.85, 2: 0.97, 3: 1.0}
"""The share of a region's points that a lead of so many stars is worth. A tie denies them to somebody."""
STARS_TO_COME = 0.3
"""The points a year, of those that an estate promises, that will come from the map."""
_LIRA = 0.25
_UNSEEN_PLAN = 0.3
_BUILDS_IT = 0.35
_SELLS_IT = 0.3
_SALE_PRICES = tuple(WINE_POINTS[kind] for kind in terms.WINE_KINDS)


class Contest(NamedTuple):
    """A region, and the most stars that anybody else has there."""

    region: str
    vp: int
    others: int


def contests(view: View, seat: int) -> tuple[Contest, ...]:
    return tuple(
        Contest(each.id, each.vp, max(each.rival_stars, 0, *each.stars[:seat], *each.stars[seat + 1 :]))
        for each in view.regions
    )


@lru_cache(1 << 10)
def map_worth(stars: tuple[str, ...], regions: tuple[Contest, ...], years: int, solo: bool) -> float:
    worth = 0.0
    for region, vp, others in regions:
        if not (mine := stars.count(region)):
            continue
        if not solo:
            worth += vp * (_HOLDS if years else _HOLDS_AT_THE_END)[max(-2, min(3, mine - others))]
        elif mine >= others:  # What the rival loses counts as much as what the player wins.
            worth += vp * (1 + (mine > others))
        elif years:
            worth += 0.9 * vp * mine / others
    return worth


@lru_cache(1 << 10)
def _lasting(built: frozenset[str], specials: frozenset[str], years: int) -> float:
    rates = [CARD_YEAR.get(each, 0.0) for each in sorted(built)] + [
        WORKER_YEAR[each] for each in sorted(specials)
    ]
    this_year = sum(terms.BUILDINGS[each].late_points for each in built)
    return sum(rates) * years + this_year


@lru_cache(1 << 10)
def _in_hand(plans: tuple[Face, ...], years: int) -> float:
    def promise(plan: Face) -> float:
        if plan.unseen:
            return _UNSEEN_PLAN * min(years + 0.3, 2) / 1.5
        profit = 1 + CARD_YEAR[plan.id] * years - _LIRA * terms.BUILDINGS[plan.id].cost
        return 0.1 + _BUILDS_IT * max(0.0, profit)

    return sum(worth * 0.5**rank for rank, worth in enumerate(sorted(map(promise, plans), reverse=True)))


def sale_points(wines: tuple[tuple[int, ...], ...]) -> int:
    """What the dearest wine would sell for."""
    return max([price for price, row in zip(_SALE_PRICES, wines, strict=True) if row], default=0)


def worth(me: Holding, regions: tuple[Contest, ...], years: int, solo: bool) -> float:
    total = _lasting(me.built, me.specials, years)
    if me.plans:
        total += _in_hand(me.plans, years) * (1 if me.plots else 0.5)
    if regions:
        total += map_worth(me.stars, regions, years, solo) + _SELLS_IT * sale_points(me.wines)
    return total
