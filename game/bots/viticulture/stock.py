"""How near an estate's wine, grapes and fields come to filling orders in the years left.

Everything here is seen from a year's end, before ageing. With no year left it is seen as it stands.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from game.bots.viticulture.holding import BLUSH, RED, SPARKLING, WHITE, Face, Rows, less, put, take
from game.bots.viticulture.knowledge import Features, knowledge
from game.rules.viticulture.terms import BEST_QUALITY

GRAPES_OF = ((RED,), (WHITE,), (RED, WHITE), (WHITE, RED, RED))
STAGES = ("bottled", "picked", "growing")
"""Where the wine for an order is: in the cellar, on the crush pad or still on the vine."""
_STAGE_CHANCE = (1.0, 0.75, 0.55)
_TURN_COMES = ((1, 0.5, 0.2), (1, 0.7, 0.3, 0.1), (1, 0.85, 0.6, 0.35, 0.15), (1, 0.9, 0.7, 0.5, 0.3, 0.1))
"""By years left, the chance that there is time for the best order, the next best and so on."""
_CELLAR_COMES = 0.75
_USUAL_POINTS = 4.0
_CACHE = 1 << 11


class Supply(NamedTuple):
    wines: Rows
    grapes: Rows
    harvests: Rows
    """The grapes still to be picked, each less the years until it is."""


class Prospect(NamedTuple):
    """How an order could be filled."""

    promise: float
    """Roughly the points to expect; it only ranks the orders."""
    order: Face
    stages: list[int]
    wait: int
    upgrades: int
    left: Supply


@lru_cache(_CACHE)
def harvests_of(crops: tuple[tuple[int, int], ...], years: int) -> Rows:
    delays = range(1, min(years, 3) + 1) if years else (0,)
    return tuple(
        tuple(sorted(crop[colour] - delay for crop in crops if crop[colour] for delay in delays)[-4:])
        for colour in (RED, WHITE)
    )


def _least_enough(row: tuple[int, ...], wanted: float) -> int:
    for quality in row:
        if quality >= wanted:
            return quality
    return row[-1]


@lru_cache(_CACHE)
def _press(kind: int, wanted: int, grapes: Rows, harvests: Rows) -> tuple[int, int, Rows, Rows] | None:
    """The stage and the wait of the best way to make a wine, and the grapes and harvests that it leaves."""
    best = None
    colours = GRAPES_OF[kind]
    for from_the_pad in (True, False):
        pad, field, stage, short = grapes, harvests, 1, wanted
        for index, colour in enumerate(colours):
            share = short / (len(colours) - index)
            if pad[colour] and (from_the_pad or not field[colour] or pad[colour][-1] >= field[colour][-1]):
                quality = _least_enough(pad[colour], share)
                pad = take(pad, colour, quality)
            elif field[colour]:
                quality = _least_enough(field[colour], share)
                field, stage = take(field, colour, quality), 2
            else:
                return None
            short -= quality
        wait = max(0, -(-short // len(colours)))
        if best is None or wait < best[1]:
            best = stage, wait, pad, field
        if not wait:
            break
    return best


def _prospect(order: Face, supply: Supply, limit: int, years: int) -> Prospect | None:
    ageing = 1 if years else 0
    patience = years - ageing
    upgrades = max(0, (order.wants[0][1] - limit + 2) // 3)
    if upgrades > years:
        return None
    wines, grapes, harvests = supply
    stages, longest, chance = [], 0, 0.0
    for kind, least in order.wants:
        row, wait = wines[kind], 99
        if row:
            quality = _least_enough(row, least - ageing)
            wait = max(0, least - min(quality + ageing, limit))
        pressed = None
        if wait > 1 or wait > patience:
            pressed = _press(kind, least - ageing * len(GRAPES_OF[kind]), grapes, harvests)
        if pressed and pressed[1] <= patience and (wait > patience or pressed[0] + pressed[1] < wait):
            stage, wait, grapes, harvests = pressed
        elif wait <= patience:
            stage, wines = 0, put(wines, kind, less(row, quality))
        else:
            return None
        stages.append(stage)
        chance += _STAGE_CHANCE[stage]
        longest = max(longest, wait)
    promise = (
        (order.vp + 1 - 0.4 * len(stages)) * chance / len(stages) * 0.88**longest * _CELLAR_COMES**upgrades
    )
    return Prospect(promise, order, stages, longest, upgrades, Supply(wines, grapes, harvests))


@cache
def _orders_met(kind: int, best: tuple[int, ...]) -> int:
    """A bit for each order of the deck whose wines of this kind are covered by `best`, the best first."""
    met = 0
    for index, (wants, _) in enumerate(knowledge().orders.values()):
        asked = [least for each, least in wants if each == kind]
        if len(asked) <= len(best) and all(have >= least for have, least in zip(best, asked, strict=False)):
            met |= 1 << index
    return met


@lru_cache(_CACHE)
def _mean_points(met: int) -> float:
    orders = knowledge().orders.values()
    return sum([points for index, (_, points) in enumerate(orders) if met >> index & 1]) / len(orders)


@lru_cache(_CACHE)
def _reach(kind: int, qualities: tuple[int, ...], limit: int, ageing: int) -> int:
    best = sorted(qualities, reverse=True)[:3]
    return _orders_met(kind, tuple([min(each + ageing, limit - place) for place, each in enumerate(best)]))


@lru_cache(_CACHE)
def luck_of(wines: Rows, reds: tuple[int, ...], whites: tuple[int, ...], limit: int, ageing: int) -> float:
    """The points that an unseen order earns on average from these wines and grapes."""
    blush, sparkling = wines[BLUSH], wines[SPARKLING]
    if reds and whites:
        reds = tuple(sorted(reds))
        pair = reds[-1] + max(whites) + ageing
        blush += (pair,)
        if len(reds) > 1:
            sparkling += (pair + reds[-2] + ageing,)
    return _mean_points(
        _reach(RED, wines[RED] + reds, limit, ageing)
        & _reach(WHITE, wines[WHITE] + whites, limit, ageing)
        & _reach(BLUSH, blush, limit, ageing)
        & _reach(SPARKLING, sparkling, limit, ageing)
    )


def _luck_in_time(supply: Supply, limit: int, years: int) -> float:
    """`luck_of` the whole supply, given the years left to age it and to build cellars."""
    wines, grapes, harvests = supply
    reds, whites = grapes[RED] + harvests[RED], grapes[WHITE] + harvests[WHITE]
    luck = reached = 0.0
    for upgrades, room in enumerate(range(limit, BEST_QUALITY + 1, 3)[: years + 1]):
        points = luck_of(wines, reds, whites, room, min(years, 3))
        luck, reached = luck + (points - reached) * _CELLAR_COMES**upgrades, points
    return luck


@lru_cache(_CACHE)
def _spare(rows: Rows) -> tuple[float, float]:
    """How many tokens there are and how good they are, each counting for less than the one before."""
    count = quality = 0.0
    for each in sorted([each for row in rows for each in row]):
        count, quality = count * 0.7 + 1, quality * 0.7 + each
    return count, quality


def stock_features(orders: tuple[Face, ...], supply: Supply, limit: int, years: int) -> Features:
    """Share the supply among the orders, the most promising first, and describe the outcome."""
    known = [order for order in orders if not order.unseen]
    prospects = [each for order in known if (each := _prospect(order, supply, limit, years))]
    prospects.sort(key=lambda each: -each.promise)
    turns = _TURN_COMES[min(years, 3)]
    staged, served = [0.0, 0.0, 0.0], 0
    promises, hopes = [0.0] * 3, sum([each.promise for each in prospects[:3]])
    soon = ready = jobs = waits = cellars = count = 0.0
    for first in prospects:
        prospect = _prospect(first.order, supply, limit, years) if served else first
        if prospect is None or served == len(turns):
            continue
        promise, order, stages, wait, upgrades, supply = prospect
        promises[min(served, 2)] += promise
        turn = turns[served] * _CELLAR_COMES**upgrades
        served += 1
        for stage in stages:
            staged[stage] += turn * order.vp / len(stages)
            jobs += turn * (stage > 0)
        soon += turn * order.vp * (not wait)
        ready += turn * (not any(stages))
        waits, cellars, count = waits + turn * wait, cellars + turn * upgrades, count + turn
    wines, grapes, harvests = supply
    ageing = min(years, 2)
    from_wine = luck_of(wines, (), (), limit, ageing)
    from_grapes = luck_of(wines, grapes[RED], grapes[WHITE], limit, ageing)
    from_fields = luck_of(wines, grapes[RED] + harvests[RED], grapes[WHITE] + harvests[WHITE], limit, ageing)
    distant = float(min(len(known) - served, 2))
    unseen = sum(turns[served : served + len(orders) - len(known)]) * 0.85
    if unseen:
        in_time = _luck_in_time(supply, limit, years) if years else from_fields
        staged[0] += unseen * from_wine * 0.7
        staged[1] += unseen * (from_grapes - from_wine) * 0.8
        staged[2] += unseen * (in_time - from_grapes)
        fillable = unseen * in_time / _USUAL_POINTS
        count, distant = count + fillable, distant + unseen - fillable
        jobs += unseen * 1.7 * (in_time - from_wine) / _USUAL_POINTS
    spare_wines, spare_grapes = _spare(wines), _spare(grapes)
    return {
        "bottled points": staged[0],
        "picked points": staged[1],
        "growing points": staged[2],
        "points that need no ageing": soon,
        "promise of the first order": promises[0],
        "promise of the second order": promises[1],
        "promise of more orders": promises[2],
        "promise of each order alone": hopes,
        "orders in reach": count,
        "orders bottled": ready,
        "orders out of reach": distant,
        "unseen orders": unseen,
        "wines to make": jobs,
        "years to wait": waits,
        "cellars to build": cellars,
        "spare wines": spare_wines[0],
        "spare wine quality": spare_wines[1],
        "spare grapes": spare_grapes[0],
        "spare grape quality": spare_grapes[1],
        "luck from wine": from_wine,
        "luck from grapes": from_grapes,
        "luck from fields": from_fields,
    }
