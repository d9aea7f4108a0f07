"""The estate after one small move. Nothing here chooses anything."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.bots.viticulture.holding import (
    KINDS,
    UNSEEN,
    Face,
    Holding,
    Rows,
    Wants,
    add,
    crop_of,
    less,
    put,
    take,
)
from game.rules.viticulture import cellar, estate, terms
from game.rules.viticulture.board import Board, Deed
from game.rules.viticulture.boards import CLASSIC
from game.rules.viticulture.effects import Gain

Position = tuple[int, int]
"""A field and a vine's place on it, each from 0."""
_PILES = {
    "vine": "vines",
    "order": "orders",
    "summer": "visitors",
    "winter": "visitors",
    "structure": "plans",
}


def gain(me: Holding, lira: int = 0, vp: float = 0, residual: int = 0) -> Holding:
    residual = min(me.residual + residual, terms.MOST_RESIDUAL)
    return replace(me, lira=me.lira + lira, vp=terms.on_the_track(me.vp + vp, me.most_vp), residual=residual)


def pay(me: Holding, lira: int = 0, vp: int = 0, residual: int = 0) -> Holding:
    return gain(replace(me, delivered=me.delivered - vp) if vp else me, -lira, -vp, -residual)


def keep(me: Holding, card: Face) -> Holding:
    pile = _PILES[card.deck]
    return replace(me, **{pile: (*getattr(me, pile), card)})


def drop(me: Holding, card: Face) -> Holding:
    pile = _PILES[card.deck]
    return replace(me, **{pile: less(getattr(me, pile), card)})


def draw(me: Holding, decks: Iterable[str]) -> Holding:
    for deck in decks:
        me = keep(me, UNSEEN[deck])
    return me


def use(me: Holding, structure: str) -> Holding:
    return replace(me, used=me.used | {structure})


def yearly_point(me: Holding, structure: str) -> Holding:
    if structure not in me.built or structure in me.used:
        return me
    return gain(use(me, structure), vp=1)


def as_good_as(built: frozenset[str]) -> frozenset[str]:
    """Structures, with those that one of them makes needless."""
    return built | {"trellis", "irrigation"} if terms.has_perk(built, "any-vine") else built


def build(me: Holding, structure: str, price: int) -> Holding:
    built = as_good_as(me.built | {structure})
    return replace(me, lira=me.lira - price, built=built, limit=terms.cellar_limit(built))


def with_field(me: Holding, field: int, vines: tuple[Face, ...]) -> Holding:
    return replace(me, fields=put(me.fields, field, vines), crops=put(me.crops, field, crop_of(vines)))


def room(me: Holding, field: int) -> int:
    return me.capacities[field] - sum(me.crops[field])


def plant(me: Holding, vine: Face, field: int, board: Board = CLASSIC) -> Holding:
    """Plant a vine that has left the hand."""
    return rewarded(with_field(me, field, (*me.fields[field], vine)), "plant", board)


def rewarded(me: Holding, deed: Deed, board: Board) -> Holding:
    """With the lira and the points that the estate's structures pay for a deed."""
    for structure, reward in board.rewards(deed, me.built, me.used):
        if isinstance(pay := reward.does, Gain):
            me = gain(use(me, structure) if reward.yearly else me, pay.lira, pay.vp, pay.residual)
    return me


def positions(me: Holding) -> list[Position]:
    return [(field, place) for field, vines in enumerate(me.fields) for place in range(len(vines))]


def uproot(me: Holding, position: Position) -> Holding:
    field, place = position
    vine = me.fields[field][place]
    return keep(with_field(me, field, less(me.fields[field], vine)), vine)


def swaps(me: Holding, first: Position) -> Iterator[tuple[Position, Holding]]:
    """Each vine that can change fields with `first`, and the estate that follows."""
    one = me.fields[first[0]][first[1]]
    for field, place in positions(me):
        other = me.fields[field][place]
        fits = estate.swap_fits((one.size, other.size), (room(me, first[0]), room(me, field)))
        if field != first[0] and other is not one and fits:
            after = with_field(me, field, put(me.fields[field], place, one))
            yield (field, place), with_field(after, first[0], put(me.fields[first[0]], first[1], other))


def trade_field(me: Holding, field: int) -> Holding:
    """Sell a field, or buy it back."""
    price = me.capacities[field]
    return replace(me, lira=me.lira + price, capacities=put(me.capacities, field, -price))


def add_grapes(me: Holding, crop: tuple[int, int]) -> Holding:
    grapes = me.grapes
    for colour, quality in enumerate(crop):
        if quality:
            grapes = add(grapes, colour, cellar.landing(grapes[colour], quality))
    return replace(me, grapes=grapes)


def ripe_fields(me: Holding) -> list[int]:
    return [field for field, vines in enumerate(me.fields) if vines and field not in me.harvested]


def harvest(me: Holding, field: int) -> Holding:
    return replace(add_grapes(me, me.crops[field]), harvested=me.harvested | {field})


def tokens(rows: Rows) -> list[tuple[int, int]]:
    return [(kind, quality) for kind, row in enumerate(rows) for quality in row]


def spend_grape(me: Holding, colour: int, quality: int, lira: int = 0) -> Holding:
    return replace(me, grapes=take(me.grapes, colour, quality), lira=me.lira + lira)


def spend_wine(me: Holding, kind: int, quality: int) -> Holding:
    return replace(me, wines=take(me.wines, kind, quality))


def _by_kind(rows: Rows) -> dict[str, tuple[int, ...]]:
    return dict(zip(terms.WINE_KINDS, rows, strict=False))


@lru_cache(1 << 10)
def pressings(
    grapes: Rows, wines: Rows, limit: int, least: int = 1, quick: bool = False
) -> list[tuple[Rows, Rows]]:
    """The grapes and wines after each way to make one wine. Of the ways to a wine, only the cheapest."""
    found: dict[tuple[int, int], tuple[Rows, Rows]] = {}
    for name, used, quality in cellar.blends(_by_kind(grapes), _by_kind(wines), limit, quick):
        if quality >= least and (kind := KINDS[name], quality) not in found:
            left = grapes
            for colour, each in used:
                left = take(left, KINDS[colour], each)
            found[kind, quality] = left, add(wines, kind, quality)
    return list(found.values())


def age_one(me: Holding, kind: int, quality: int) -> Holding:
    return replace(me, wines=add(take(me.wines, kind, quality), kind, quality + 1))


def age_all(me: Holding) -> Holding:
    return replace(me, wines=tuple([cellar.aged(row, me.limit) for row in me.wines]))


@lru_cache(1 << 10)
def _after_deliveries(wines: Rows, wants: Wants) -> list[Rows]:
    """What each set of wines that will do leaves in the cellar, the weakest set first."""
    cellars, asked = _by_kind(wines), [(terms.WINE_KINDS[kind], least) for kind, least in wants]
    if not asked or cellar.missing(cellars, asked):
        return []
    return [tuple(cellar.less(cellars, fit).values()) for fit in cellar.fits(cellars, asked)]


def after_delivery(wines: Rows, wants: Wants) -> Rows | None:
    """What is left once the weakest wines that will do are gone, or None if there are none."""
    return next(iter(_after_deliveries(wines, wants)), None) if wants else wines


def _filled(me: Holding, order: Face, wines: Rows, extra_vp: int) -> Holding:
    me = replace(me, wines=wines, orders=less(me.orders, order), delivered=me.delivered + order.vp)
    return gain(me, 0, order.vp + extra_vp, order.residual)


def fill(me: Holding, order: Face, extra_vp: int = 0) -> Holding | None:
    wines = after_delivery(me.wines, order.wants)
    return None if wines is None else _filled(me, order, wines, extra_vp)


def fills(me: Holding, order: Face, extra_vp: int) -> list[Holding]:
    """With every set of wines that will do."""
    return [_filled(me, order, wines, extra_vp) for wines in _after_deliveries(me.wines, order.wants)]
