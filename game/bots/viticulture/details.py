"""The network's features: those of the rules of thumb, and the finer ones that only much data can weigh."""

from functools import cache, lru_cache

from game.bots.viticulture import appraisal
from game.bots.viticulture.appraisal import Crops
from game.bots.viticulture.holding import BLUSH, RED, SPARKLING, WHITE, Face, Rows, face_of
from game.bots.viticulture.knowledge import Features, content
from game.rules.viticulture import cellar, terms
from game.rules.viticulture import effects as op

_CACHE = 1 << 10
_TALENTS = {
    "visitors that plant": op.Plant, "visitors that build": op.Build, "visitors that harvest": op.Harvest,
    "visitors that make wine": op.Make, "visitors that age wine": op.Age, "visitors that draw": op.Draw,
    "visitors that cost": op.Pay, "visitors that discard": op.Discard,
}  # fmt: skip


def purse(cash: int, residual: int, staff: int, tokens: int, built: frozenset[str]) -> Features:
    features = appraisal.purse_features(cash, residual, staff, tokens, built)
    features |= {
        "2 lira": cash >= 2,
        "4 lira": cash >= 4,
        "up to 7 lira": min(cash, 7),
        "second token": tokens > 1,
    }
    features |= {"structures": len(built), "workers": staff}
    return features | dict.fromkeys(built, 1)


def yard(
    crops: Crops, capacities: tuple[int, ...], vines: tuple[Face, ...], built: frozenset[str]
) -> Features:
    reds, whites = [red for red, _ in crops], [white for _, white in crops]
    fields = [(red + white, room) for (red, white), room in zip(crops, capacities, strict=True) if room > 0]
    room, largest = max([room - size for size, room in fields], default=0), max(fields, default=(0, 0))
    known = [vine for vine in vines if not vine.unseen]
    fitting = [vine for vine in known if vine.size <= room]
    ready = sorted([vine.size for vine in fitting if vine.needs <= built])
    additions = [vine.size for vine in fitting if vine.size <= largest[1] - largest[0]]
    return appraisal.yard_features(crops, capacities, vines, built) | {
        "best red crop": max(reds),
        "best white crop": max(whites),
        "red crops": len(reds) - reds.count(0),
        "white crops": len(whites) - whites.count(0),
        "any crop": any(reds) or any(whites),
        "crops of both colours": any(reds) and any(whites),
        "best mixed field": max([red + white for red, white in crops if red and white], default=0),
        "two planted fields": crops.count((0, 0)) < len(crops) - 1,
        "field to sell": sum([not size for size, _ in fields]),
        "room": max(room, 0),
        "growth for the best field": max(additions, default=0),
        "unseen vines": len(vines) - len(known),
        "any vine to plant": bool(ready),
        "two vines to plant": len(ready) > 1,
        "size to plant": sum(ready[-2:]),
        "size that wants a trellis": ("trellis" not in built) * _size_needing(fitting, "trellis"),
        "size that wants irrigation": ("irrigation" not in built) * _size_needing(fitting, "irrigation"),
        "red vines": min(sum([vine.red for vine in fitting]), 5),
        "white vines": min(sum([vine.white for vine in fitting]), 5),
        "missing colour in hand": (not any(reds) and any(vine.red for vine in fitting))
        + (not any(whites) and any(vine.white for vine in fitting)),
    }


def _size_needing(vines: list[Face], structure: str) -> int:
    return min(sum([vine.size for vine in vines if structure in vine.needs]), 6)


@cache
def visitor(face: Face) -> Features:
    """One card's own part. An unseen one is the average of its deck."""
    if face.effect is None:
        deck = [visitor(face_of(card)) for card in content().cards.values() if card.deck == face.deck]
        names = dict.fromkeys(name for each in deck for name in each)
        return {face.id: 1} | {name: sum([each.get(name, 0) for each in deck]) / len(deck) for name in names}
    parts = list(op.walk(face.effect))
    spent = {each.what for each in parts if isinstance(each, op.Spend)}
    return {
        f"visitor {face.id}": 1,
        **{name: any(isinstance(each, kind) for each in parts) for name, kind in _TALENTS.items()},
        "visitors that take wine": "wine" in spent or any(isinstance(each, op.Show) for each in parts),
        "visitors that take grapes": bool(spent & {"grape", "either"}),
        "lira from visitors": max(
            [min(each.lira, 6) for each in parts if isinstance(each, op.Gain)], default=0
        ),
    }


@lru_cache(_CACHE)
def _settled(rows: Rows, limit: int) -> Rows:
    """Tokens as they will be once aged, less a year: some have no room to get better."""
    return tuple([tuple([each - 1 for each in cellar.aged(row, limit)]) for row in rows])


@lru_cache(_CACHE)
def _wines(wines: Rows) -> Features:
    every = [each for row in wines for each in row]
    return {
        **{f"{kind} wines": len(row) for kind, row in zip(terms.WINE_KINDS, wines, strict=True)},
        "any wine": bool(every),
        "a fine wine": max(every, default=0) >= terms.FINE_QUALITY - 1,
        "a reserve wine": max(every, default=0) >= terms.RESERVE_QUALITY - 1,
        "kinds of wine": len(wines) - wines.count(()),
    }


@lru_cache(_CACHE)
def _grapes(grapes: Rows) -> Features:
    reds, whites = grapes
    return {
        "red grapes": min(len(reds), 4),
        "white grapes": min(len(whites), 4),
        "any grape": bool(reds or whites),
        "grapes of both colours": bool(reds and whites),
        "best red grape": max(reds, default=0),
        "best white grape": max(whites, default=0),
    }


@lru_cache(_CACHE)
def _orders(orders: tuple[Face, ...], limit: int) -> Features:
    known = [order for order in orders if not order.unseen]
    kinds = [{kind for kind, _ in order.wants} for order in known]
    needs = [order.wants[0][1] - limit for order in known]
    return {
        "an order": bool(orders),
        "two orders": len(orders) > 1,
        "orders": min(len(orders), 5),
        "an unseen order": len(orders) > len(known),
        "two unseen orders": len(orders) > len(known) + 1,
        "richest order": max([order.vp for order in known], default=0),
        "orders for red": min(sum([RED in each for each in kinds]), 2),
        "orders for white": min(sum([WHITE in each for each in kinds]), 2),
        "orders for blush": min(sum([BLUSH in each for each in kinds]), 2),
        "orders for sparkling": min(sum([SPARKLING in each for each in kinds]), 2),
        "orders that fit the cellar": min(sum([need <= 0 for need in needs]), 3),
        "orders one cellar away": min(sum([0 < need <= 3 for need in needs]), 3),
    }


def stock(
    orders: tuple[Face, ...], wines: Rows, grapes: Rows, crops: Crops, limit: int, years: int
) -> Features:
    wines, grapes = _settled(wines, limit), _settled(grapes, terms.BEST_QUALITY)
    features = appraisal.cellar_features(orders, wines, grapes, crops, limit, years)
    return {**features, **_wines(wines), **_grapes(grapes), **_orders(orders, limit)}


def tuscan(specials: frozenset[str], stars: int, plans: int) -> Features:
    return {
        "stars": stars,
        "structure cards": min(plans, 3),
        "special workers": len(specials),
    } | dict.fromkeys(specials, 1)
