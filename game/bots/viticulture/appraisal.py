"""What an estate is worth: its points, and those that it should earn in the years left.

The second part is a weighted sum of features. They come in four groups, each cached by itself,
because one move seldom changes more than two.
"""

from functools import lru_cache

from game.bots.viticulture.holding import Face, Holding, Rows
from game.bots.viticulture.knowledge import Features, Weights, knowledge
from game.bots.viticulture.stock import Supply, harvests_of, stock_features
from game.rules.viticulture.terms import HAND_LIMIT, STRUCTURES, TRAINING_PRICE

Crops = tuple[tuple[int, int], ...]
_ESSENTIALS = ("trellis", "medium-cellar", "large-cellar")
_FULL_VINEYARD = 13
_EXCESS_CARD = 0.25
_CACHE = 1 << 9


def purse_features(cash: int, residual: int, staff: int, tokens: int, built: frozenset[str]) -> Features:
    wishes = TRAINING_PRICE * max(0, 5 - staff)
    wishes += sum([STRUCTURES[each].cost for each in _ESSENTIALS if each not in built])
    return {
        "base": 1,
        "first lira": min(cash, 4),
        "more lira": min(cash, 10),
        "plenty of lira": min(cash, 20),
        "needed lira": min(cash, wishes),
        "income": residual,
        "fourth worker": staff >= 4,
        "fifth worker": staff >= 5,
        "sixth worker": staff >= 6,
        "first token": tokens > 0,
        "tokens": min(tokens, 4),
        **{structure: 1 for structure in STRUCTURES if structure in built},
    }


def _vine_chance(size: int, needs: frozenset[str], built: frozenset[str], room: int) -> float:
    return 0.55 ** len(needs - built) if size <= room else 0.1


@lru_cache(_CACHE)
def _unseen_vine(built: frozenset[str], room: int) -> tuple[float, float]:
    """The average chance of planting a new vine, and that chance times its size."""
    deck = knowledge().vines
    cards = sum(copies for _, _, copies in deck)
    chances = [
        (_vine_chance(size, needs, built, room) * copies / cards, size) for size, needs, copies in deck
    ]
    return sum(chance for chance, _ in chances), sum(chance * size for chance, size in chances)


def yard_features(
    crops: Crops, capacities: tuple[int, ...], vines: tuple[Face, ...], built: frozenset[str]
) -> Features:
    sizes = [red + white for red, white in crops]
    rooms = [capacity - size for capacity, size in zip(capacities, sizes, strict=True) if capacity > 0]
    room, planted = max(rooms, default=0), sum(sizes)
    ranked = sorted([((red > 0) + (white > 0), red + white) for red, white in crops], reverse=True)
    in_hand = []
    for vine in vines:
        chance = _vine_chance(vine.size, vine.needs, built, room)
        in_hand.append(_unseen_vine(built, room) if vine.unseen else (chance, chance * vine.size))
    count = size = 0.0
    for chance, growth in sorted(in_hand):
        count, size = count * 0.6 + chance, size * 0.6 + growth
    hunger = max(0.1, 1 - planted / _FULL_VINEYARD)
    return {
        "first field grapes": ranked[0][0],
        "first field size": ranked[0][1],
        "second field grapes": ranked[1][0] + 0.3 * ranked[2][0],
        "second field size": ranked[1][1] + 0.3 * ranked[2][1],
        "both colours": min(sum([red for red, _ in crops]), sum([white for _, white in crops]), 3),
        "second field": len(rooms) > 1,
        "third field": len(rooms) > 2,
        "land": sum([capacity for capacity in capacities if capacity > 0]),
        "vines in hand": count * hunger,
        "vine size in hand": size * hunger,
        "windmill vines": count * ("windmill" in built),
        "yoke vineyard": min(planted, 8) / 8 * ("yoke" in built),
        "cellar vineyard": min(planted, 8) / 8 * (("medium-cellar" in built) + ("large-cellar" in built)),
    }


def visitor_features(visitors: tuple[Face, ...]) -> Features:
    features: Features = {}
    shares = {"summer": 1.0, "winter": 1.0}
    for visitor in visitors:
        share = shares[visitor.deck]
        shares[visitor.deck] *= 0.7
        for name, amount in ((f"{visitor.deck} visitors", 1), *visitor.skills):
            features[name] = features.get(name, 0) + amount * (share if name.endswith("visitors") else 0.8)
    return features


def cellar_features(
    orders: tuple[Face, ...], wines: Rows, grapes: Rows, crops: Crops, limit: int, years: int
) -> Features:
    return stock_features(orders, Supply(wines, grapes, harvests_of(crops, years)), limit, years)


def features_of(me: Holding, years: int) -> Features:
    """Every feature of an estate at a year's end, for tuning."""
    return {
        **purse_features(me.lira + me.residual, me.residual, me.staff, me.tokens, me.built),
        **yard_features(me.crops, me.capacities, me.vines, me.built),
        **visitor_features(me.visitors),
        **cellar_features(me.orders, me.wines, me.grapes, me.crops, me.limit, years),
        "wine to taste": "tasting-room" in me.built and any(me.wines),
    }


class Appraiser:
    """Values estates with `years` whole years to come. With none, it only tells a plan what is promising."""

    def __init__(self, weights: Weights, years: int, devotion: float = 0.0) -> None:
        self.years, self.devotion = years, devotion
        self._weights = {name: row[years] for name, row in weights.items()}
        remember, weigh = lru_cache(_CACHE), self._weigh
        self._purse = remember(lambda *key: weigh(purse_features(*key)))
        self._yard = remember(lambda *key: weigh(yard_features(*key)))
        self._visitors = remember(lambda key: weigh(visitor_features(key)))
        self.cellar = remember(lambda *key: weigh(cellar_features(*key, years)))  # type: ignore[call-arg]
        """The worth of some orders, wines, grapes and crops with a cellar's limit."""

    def _weigh(self, features: Features) -> float:
        weights = self._weights
        return sum([weights.get(name, 0.0) * amount for name, amount in features.items()])

    def crops(self, me: Holding) -> Crops:
        """The crops that can still be harvested before the game ends."""
        if self.years or not me.harvested:
            return me.crops
        return tuple([crop for field, crop in enumerate(me.crops) if field not in me.harvested])

    def worth(self, me: Holding) -> float:
        built = me.built
        worth = (
            me.vp
            + self.devotion * me.delivered
            + self._purse(me.lira + me.residual, me.residual, me.staff, me.tokens, built)
            + self._yard(me.crops, me.capacities, me.vines, built)
            + self._visitors(me.visitors)
            + self.cellar(me.orders, me.wines, me.grapes, self.crops(me), me.limit)
        )
        if "tasting-room" in built and any(me.wines):
            worth += self._weights["wine to taste"]
        excess = len(me.vines) + len(me.orders) + len(me.visitors) - HAND_LIMIT
        return worth - _EXCESS_CARD * excess if excess > 0 and self.years else worth
