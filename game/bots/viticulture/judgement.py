"""The appraisal by the network. Like the rules of thumb, it caches each group of features by itself."""

from collections import Counter
from functools import lru_cache

from game.bots.viticulture import details
from game.bots.viticulture.appraisal import Appraiser, Crops, visitor_features
from game.bots.viticulture.holding import UNSEEN, Face, Holding, Rows
from game.bots.viticulture.knowledge import Features, Setting, Weights
from game.bots.viticulture.network import Network
from game.rules.viticulture import terms

_CACHE = 1 << 10
_EXCESS_CARD = 0.1
"""What the least useful card of a full hand counts for."""
_USUAL_BUILDINGS = ("trellis", "irrigation", "medium-cellar", "large-cellar")
_ORDERS_ENOUGH = (1, 4)
"""The orders beyond which a player devoted to them wants no new one: with no vine planted, and with one."""


def _wanted_orders(me: Holding) -> tuple[Face, ...]:
    """Devotion swells the promise of an unseen order, until a player would trade all it has for more."""
    seen = tuple([order for order in me.orders if not order.unseen])
    room = min(len(me.orders), _ORDERS_ENOUGH[any(me.fields)]) - len(seen)
    return seen + (UNSEEN["order"],) * room


def discards(me: Holding) -> float:
    """What the hand limit will cost."""
    excess = len(me.vines) + len(me.orders) + len(me.visitors) + len(me.plans) - terms.HAND_LIMIT
    return _EXCESS_CARD * excess if excess > 0 else 0.0


def details_of(me: Holding, years: int) -> Features:
    """Every feature that a `Judge` weighs, for tuning."""
    visitors = Counter[str]()
    for face in me.visitors:
        visitors.update(details.visitor(face))
    return {
        f"{years} years": 1,
        **details.purse(me.lira + me.residual, me.residual, me.staff, me.tokens, me.built),
        **details.yard(me.crops, me.capacities, me.vines, me.built),
        **visitor_features(me.visitors),
        **visitors,
        **details.stock(me.orders, me.wines, me.grapes, me.crops, me.limit, years),
        **details.tuscan(me.specials, len(me.stars), len(me.plans)),
        "wine to taste": "tasting-room" in me.built and any(me.wines),
    }


class Judge(Appraiser):
    """Values estates with at least one whole year to come."""

    def __init__(
        self, weights: Weights, years: int, setting: Setting, devotion: float = 0.0, trust: float = 1.0
    ) -> None:
        super().__init__(weights, years, devotion)
        network, remember = Network(self._weights, years, setting, trust), lru_cache(_CACHE)
        take, self._points = network.take, network.points
        self._always, self._tasting = take({f"{years} years": 1}), take({"wine to taste": 1})
        face = remember(lambda visitor: take(details.visitor(visitor)))
        self._cash = remember(lambda *key: take(details.purse(*key)) + self._always)
        self._vines = remember(lambda *key: take(details.yard(*key)))
        self._guests = remember(lambda key: take(visitor_features(key)) + sum(map(face, key)))
        self._stock = remember(lambda *key: take(details.stock(*key, years)))  # type: ignore[call-arg]
        self._tuscan = remember(lambda *key: take(details.tuscan(*key)))
        self._thrift = 1 + 2 * devotion  # It prizes its orders, so it hates to throw them away.
        self._usual = remember(self._usual_estate)
        self.cellar = self._cellar  # type: ignore[assignment]

    def _usual_estate(self, crops: Crops, limit: int) -> int:
        built, guests = frozenset(_USUAL_BUILDINGS[: 1 + limit // 3]), (UNSEEN["summer"], UNSEEN["winter"])
        purse = self._cash(4, 1, 5, 0, built)
        return purse + self._vines(crops, (6, 6, 6), (), built) + self._guests(guests)

    def _cellar(self, orders: tuple[Face, ...], wines: Rows, grapes: Rows, crops: Crops, limit: int) -> float:
        return self._points(self._stock(orders, wines, grapes, crops, limit) + self._usual(crops, limit))

    def worth(self, me: Holding) -> float:
        built, orders = me.built, _wanted_orders(me) if self.devotion else me.orders
        taken = (
            self._cash(me.lira + me.residual, me.residual, me.staff, me.tokens, built)
            + self._vines(me.crops, me.capacities, me.vines, built)
            + self._guests(me.visitors)
            + self._stock(orders, me.wines, me.grapes, me.crops, me.limit)
        )
        if me.stars or me.plans or me.specials:
            taken += self._tuscan(me.specials, len(me.stars), len(me.plans))
        if "tasting-room" in built and any(me.wines):
            taken += self._tasting
        return me.vp + self.devotion * me.delivered + self._points(taken) - discards(me) * self._thrift
