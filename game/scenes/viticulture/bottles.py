"""Orders in one hand that count on the same bottle."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from game.rules.viticulture import cellar
from game.rules.viticulture.cards import Card, Wine
from game.rules.viticulture.terms import WINE_KINDS
from game.rules.viticulture.view import View
from game.scenes.viticulture import needs
from game.scenes.viticulture.needs import Note

_ROOM_FOR_A_NAME = 20
"""A longer note leaves a narrow card no room to say with which order."""


def _met(wines: Mapping[str, Sequence[int]], asked: Sequence[Wine]) -> list[Wine]:
    """What an order asks for that the cellar has."""
    return list((Counter(asked) - Counter(cellar.missing(wines, asked))).elements())


@lru_cache(maxsize=1024)
def _shared(held: tuple[Wine, ...], one: tuple[Wine, ...], other: tuple[Wine, ...]) -> tuple[Wine, ...]:
    """The bottles that each order would take, where the cellar cannot give both what it could give either."""
    wines: dict[str, list[int]] = {kind: sorted(q for each, q in held if each == kind) for kind in WINE_KINDS}
    mine, theirs, bottles = _met(wines, one), _met(wines, other), []
    for kind in dict.fromkeys(kind for kind, _ in cellar.missing(wines, [*mine, *theirs])):
        least = max(min(q for each, q in met if each == kind) for met in (mine, theirs))
        bottles.append((kind, min(quality for quality in wines[kind] if quality >= least)))
    return tuple(bottles)


def noted(view: View, seat: int, card: Card) -> Note:
    """A card's note, which for an order goes on to name a bottle that another order would take too."""
    note, player = needs.note(view, seat, card), view.players[seat]
    if not (card.wines and note.text and any(player.wines.values())):
        return note
    held = tuple(cellar.every(player.wines))
    others = (each for each in needs.orders(view, player) if each.id != card.id)
    rivals = [(wine, each.name) for each in others for wine in _shared(held, card.wines, each.wines)]
    if not rivals:
        return note
    (kind, quality), name = rivals[0]
    sharing = 1 + sum(wine == (kind, quality) for wine, _ in rivals)
    named = sharing == 2 and len(note.text) <= _ROOM_FOR_A_NAME
    bottle = f"your {kind}\u00a0{quality}"
    unnamed = f"{sharing}\u00a0orders want {bottle}"
    return note._replace(text=f"{note.text}.\n{f'{name} wants {bottle} too' if named else unnamed}")
