"""The arithmetic of grapes and wines: where a token lands, how it ages and what it can fill."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import combinations, product

from msgspec import Struct, structs

from game.rules.viticulture.cards import Wine
from game.rules.viticulture.effects import Make
from game.rules.viticulture.state import Player, Tokens, without
from game.rules.viticulture.terms import (
    BEST_QUALITY,
    COLOURS,
    FINE_QUALITY,
    LEAST_QUALITY,
    WineKind,
    has_perk,
)

CELLAR_FOR: dict[WineKind, str] = {"blush": "medium-cellar", "sparkling": "large-cellar"}
Blend = tuple[WineKind, tuple[Wine, ...], int]
"""A kind of wine, the grapes that make it, and the quality that it lands on (0 if it is lost)."""


class Recipe(Struct, frozen=True, omit_defaults=True, gc=False):
    """A way to make one wine."""

    kind: WineKind
    grapes: tuple[Wine, ...]
    quality: int
    """Where it lands; 0 if it is lost."""
    spots: tuple[str, ...]
    """The grapes to pick."""
    short_of: int = 0
    """What the grapes would have to add up to, if they are too weak."""


def code(token: Wine) -> str:
    return f"{token[0][0]}{token[1]}"


def every(tokens: Tokens) -> list[Wine]:
    return [(kind, quality) for kind, row in tokens.items() for quality in row]  # type: ignore[misc]


def added(row: tuple[int, ...], quality: int) -> tuple[int, ...]:
    return tuple(sorted((*row, quality)))


def removed(row: tuple[int, ...], quality: int) -> tuple[int, ...]:
    return without(row, quality)


def landing(row: Sequence[int], quality: int, limit: int = BEST_QUALITY, least: int = 1) -> int:
    """The best free slot at or below `quality`, or 0 if there is none."""
    slot = min(quality, limit)
    while slot in row:
        slot -= 1
    return slot if slot >= least else 0


def below_ceiling(quality: int, limit: int) -> bool:
    """Whether the next slot up is open. A wine too good for its cellar stays in its own band of three."""
    return quality < limit or quality % 3 != 0


def ageing(row: tuple[int, ...], limit: int) -> list[int]:
    """The tokens of a row that move up a slot, from the top down."""
    moving, stuck = [], 0
    for quality in reversed(row):
        if quality + 1 != stuck and below_ceiling(quality, limit):
            moving.append(quality)
        else:
            stuck = quality
    return moving


def aged(row: tuple[int, ...], limit: int) -> tuple[int, ...]:
    moving = ageing(row, limit)
    return tuple(quality + (quality in moving) for quality in row)


def can_age(wines: Tokens, wine: Wine, limit: int) -> bool:
    return can_rise(wines[wine[0]], wine[1], limit)


def can_rise(row: Sequence[int], quality: int, limit: int) -> bool:
    return below_ceiling(quality, limit) and quality + 1 not in row


def can_take_grape(rows: Iterable[Sequence[int]], both: bool) -> bool:
    """Whether a crush pad has room at quality 1, for either colour or for both."""
    free = [1 not in row for row in rows]
    return all(free) if both else any(free)


def making_points(how: Make, kind: str, made: Container[str]) -> int:
    """What a visitor pays for a wine, after those of the kinds already `made`."""
    return int(how.point_per == kind or (how.point_per == "kind" and kind not in made))


def wins_show(quality: int, others: Iterable[int]) -> bool:
    return all(other < quality for other in others)


def blends(grapes: Tokens, wines: Tokens, limit: int, quick: bool = False) -> Iterator[Blend]:
    """Every set of grapes that the cellar has a row for, even one whose sum is too low.

    With `quick`, one red grape is enough for a sparkling wine.
    """
    for colour in COLOURS:
        for quality in grapes[colour]:
            yield colour, ((colour, quality),), landing(wines[colour], quality, limit)
    reds, whites = grapes["red"], grapes["white"]
    if limit >= (least := LEAST_QUALITY["blush"]):
        for red, white in product(reds, whites):
            yield (
                "blush",
                (("red", red), ("white", white)),
                landing(wines["blush"], red + white, limit, least),
            )
    if limit >= (least := LEAST_QUALITY["sparkling"]):
        for (low, high), white in product(combinations(reds, 2), whites):
            quality = landing(wines["sparkling"], low + high + white, limit, least)
            yield "sparkling", (("red", low), ("red", high), ("white", white)), quality
        for red, white in product(reds, whites) if quick else ():
            quality = landing(wines["sparkling"], red + white, limit, least)
            yield "sparkling", (("red", red), ("white", white)), quality


def blends_for(player: Player, how: Make, made: Container[str] = ()) -> Iterable[Blend]:
    """The blends that an effect offers a player, after wines of the kinds already `made`."""
    quick = has_perk(player.structures, "quick-sparkling")
    if how.ignore_cellars:
        return fine_blends(player.grapes, player.wines, quick)
    found = blends(player.grapes, player.wines, player.cellar_limit, quick)
    if how.one_each_of:
        return [blend for blend in found if blend[0] in how.one_each_of and blend[0] not in made]
    return found


def can_blend(player: Player, how: Make, made: Container[str] = ()) -> bool:
    return any(
        sum(quality for _, quality in grapes) >= LEAST_QUALITY[kind]
        for kind, grapes, _ in blends_for(player, how, made)
    )


def fine_blends(grapes: Tokens, wines: Tokens, quick: bool = False) -> Iterator[Blend]:
    """The blends of a player who may ignore the cellars, but only for fine wine."""
    for kind, used, quality in blends(grapes, wines, BEST_QUALITY, quick):
        yield kind, used, quality if quality >= FINE_QUALITY else 0


def least_sum(kind: WineKind, fine: bool) -> int:
    """What the grapes for a wine must add up to."""
    return max(LEAST_QUALITY[kind], FINE_QUALITY * fine)


def can_make_fine(grapes: Tokens) -> bool:
    """Any grapes that would make a sparkling wine would make a blush too."""
    return sum(row[-1] for row in grapes.values() if row) >= FINE_QUALITY


def less(tokens: Tokens, spent: Sequence[Wine]) -> Tokens:
    left = dict(tokens)
    for kind, quality in spent:
        left[kind] = without(left[kind], quality)
    return left


def plus(tokens: Tokens, kind: str, quality: int) -> Tokens:
    """`tokens` with one more, unless it was lost."""
    return {**tokens, kind: added(tokens[kind], quality)} if quality else tokens


def after_making(player: Player, blend: Blend) -> Player:
    kind, grapes, quality = blend
    return structs.replace(
        player, grapes=less(player.grapes, grapes), wines=plus(player.wines, kind, quality)
    )


def after_ageing(player: Player, wine: Wine) -> Player:
    return structs.replace(player, wines=plus(less(player.wines, [wine]), wine[0], wine[1] + 1))


def missing(wines: Mapping[str, Sequence[int]], asked: Sequence[Wine]) -> list[Wine]:
    """What an order asks for that these wines cannot cover."""
    lacking, taken = [], []
    for kind, least in sorted(asked, reverse=True):
        for quality in wines[kind]:
            if quality >= least and (kind, quality) not in taken:
                taken.append((kind, quality))
                break
        else:
            lacking.append((kind, least))
    return lacking


def fits(wines: Tokens, asked: Sequence[Wine]) -> list[tuple[Wine, ...]]:
    """Every set of wines that fills an order, the cheapest first."""
    choices = [[(kind, quality) for quality in wines[kind] if quality >= least] for kind, least in asked]
    found = {tuple(sorted(fit)) for fit in product(*choices) if len(set(fit)) == len(fit)}
    return sorted(found, key=lambda fit: (sum(quality for _, quality in fit), fit))


def can_make_for(player: Player, asked: Sequence[Wine], most: int) -> bool:
    """Whether at most `most` new wines would complete an order."""
    lacking = len(missing(player.wines, asked))
    if lacking == 0 or lacking > most:
        return lacking == 0
    return any(
        len(missing(plus(player.wines, blend[0], blend[2]), asked)) < lacking
        and can_make_for(after_making(player, blend), asked, most - 1)
        for blend in blends_for(player, Make())
    )
