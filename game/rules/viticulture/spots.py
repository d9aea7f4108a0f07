"""Spots: the names of things on the table. Only this module builds their strings or takes them apart."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, TypeVar, cast

from msgspec import Struct

STAGE = "stage"
BANK = "bank"
SUPPLY = "supply"
RIVAL = "rival"
Builder = TypeVar("Builder", bound=Callable[..., str])


class Spot(Struct, frozen=True, gc=False):
    """A spot taken apart. What its kind does not have is 0 or empty."""

    kind: str
    seat: int = 0
    name: str = ""
    """An action, structure, card, deck, region or season, or a kind of goods, grape, wine or worker."""
    number: int = 0
    """A row, a space, a field or a quality."""
    place: int = 0
    """A vine's place on its field."""
    on: str = ""
    """The spot that a figure stands on."""

    @property
    def is_on_an_estate(self) -> bool:
        return self.kind in ("structure", "field", "vine", "grape", "wine", "plot")


_PARTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("", STAGE, BANK, SUPPLY, RIVAL), ()),
    **dict.fromkeys(("player", "hand", "lira", "vp", "residual", "workers", "tokens"), ("seat",)),
    **dict.fromkeys(("action", "card", "deck", "discard"), ("name",)),
    **dict.fromkeys(("grape", "wine"), ("seat", "name", "number")),
    **dict.fromkeys(("region", "give", "take", "offered"), ("name",)),
    "wake": ("number",),
    "next-wake": ("number",),
    "cell": ("number", "name"),
    "stars": ("seat",),
    "star": ("seat", "name"),
    "plot": ("seat", "number"),
    "recruit": ("name",),
    "visitors": ("seat", "name"),
    "space": ("name", "number"),
    "structure": ("seat", "name"),
    "field": ("seat", "number"),
    "vine": ("seat", "number", "place"),
    "figure": ("seat", "name", "on"),
}
_READERS: dict[str, Callable[[str], Any]] = {"seat": int, "name": str, "number": int, "place": int, "on": str}


def _kept(build: Builder) -> Builder:
    """`cache`, with the signature left as it is. Every event names two spots."""
    return cast(Builder, cache(build))


def kind_of(spot: str) -> str:
    return spot.partition(" ")[0]


@lru_cache(maxsize=4096)
def parse(spot: str) -> Spot:
    """An option that points at nothing has the spot of kind `""`. Raises `ValueError` for what is no spot."""
    kind = kind_of(spot)
    try:
        parts = _PARTS[kind]
        words = spot.split(" ", max(len(parts), 1))[1:]
        return Spot(kind, **{part: _READERS[part](word) for part, word in zip(parts, words, strict=True)})
    except (KeyError, ValueError):
        raise ValueError(f"{spot!r} is not a spot.") from None


@_kept
def wake(row: int) -> str:
    return f"wake {row}"


@_kept
def space(action: str, number: int) -> str:
    return f"space {action} {number}"


@_kept
def action(name: str) -> str:
    """Beside an action, where workers with no space stand."""
    return f"action {name}"


@_kept
def structure(seat: int, name: str) -> str:
    return f"structure {seat} {name}"


@_kept
def field(seat: int, number: int) -> str:
    return f"field {seat} {number}"


def vine(seat: int, field: int, place: int) -> str:
    return f"vine {seat} {field} {place}"


def grape(seat: int, colour: str, quality: int) -> str:
    return f"grape {seat} {colour} {quality}"


def wine(seat: int, kind: str, quality: int) -> str:
    return f"wine {seat} {kind} {quality}"


@_kept
def token(what: str, seat: int, kind: str, quality: int) -> str:
    """A `grape` or a `wine`."""
    return f"{what} {seat} {kind} {quality}"


def card(name: str) -> str:
    """Every copy of a card in the decider's hand."""
    return f"card {name}"


@_kept
def deck(name: str) -> str:
    return f"deck {name}"


@_kept
def discard(deck: str) -> str:
    return f"discard {deck}"


@_kept
def player(seat: int) -> str:
    return f"player {seat}"


@_kept
def hand(seat: int) -> str:
    return f"hand {seat}"


@_kept
def lira(seat: int) -> str:
    return f"lira {seat}"


def vp(seat: int) -> str:
    return f"vp {seat}"


def residual(seat: int) -> str:
    return f"residual {seat}"


@_kept
def workers(seat: int) -> str:
    return f"workers {seat}"


def tokens(seat: int) -> str:
    return f"tokens {seat}"


def figure(seat: int, kind: str, on: str) -> str:
    """A worker or a blocker that stands on another spot."""
    return f"figure {seat} {kind} {on}"


def next_wake(row: int) -> str:
    """A row of next year's chart."""
    return f"next-wake {row}"


def cell(row: int, season: str) -> str:
    return f"cell {row} {season}"


def region(name: str) -> str:
    return f"region {name}"


def stars(seat: int) -> str:
    """Those not yet on the map."""
    return f"stars {seat}"


def star(seat: int, region: str) -> str:
    """A player's stars in a region."""
    return f"star {seat} {region}"


def plot(seat: int, number: int) -> str:
    return f"plot {seat} {number}"


def give(goods: str) -> str:
    """One side of a trade."""
    return f"give {goods}"


def take(goods: str) -> str:
    return f"take {goods}"


def recruit(kind: str) -> str:
    """A kind of worker that can be trained."""
    return f"recruit {kind}"


def visitors(seat: int, deck: str) -> str:
    """The backs of a hand's summer or winter visitors."""
    return f"visitors {seat} {deck}"


def offered(card: str) -> str:
    """A card of the decider's packet, in the draft."""
    return f"offered {card}"
