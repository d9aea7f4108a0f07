"""Tuscany's structure cards. Each drawing stands on the origin, at most 156 wide and 84 tall.

It is written twice: cut out, to stand on an estate, and before a backdrop, for its card.
"""

from collections.abc import Iterator

from tools.art import paint
from tools.art.render import Picture, render_all
from tools.art.sets.viticulture import ink, pieces, town
from tools.art.sets.viticulture.backdrops import HEIGHT, WIDTH, card_picture
from tools.art.sets.viticulture.structures import hospitality, offices, workplaces, yards
from tools.art.svg import place, rect

DRAWINGS = workplaces.DRAWINGS | offices.DRAWINGS | hospitality.DRAWINGS | yards.DRAWINGS
_BACKDROPS = {
    "cellar": ("pressure-tank", "reserve-gallery"),
    "night": ("old-barrel", "bunkhouse", "welcome-bar", "dining-hall", "cool-store"),
    "parlour": ("sales-counter", "trophy-room"),
    "study": ("express-desk",),
    "vineyard": ("tractor", "field-vat", "pressing-shed", "lookout"),
}
"""The rest stand among hills."""
_FLOORS = {"cellar": ("#a8947c", "#6a5644"), "vineyard": ("#dcb878", "#c0945a")}
"""For the backdrops that have nothing to stand on."""


def _pictures() -> Iterator[Picture]:
    backdrops = {card: backdrop for backdrop, cards in _BACKDROPS.items() for card in cards}
    for card, draw in DRAWINGS.items():
        body = ink.shadow(2, 72, 5) + draw()
        yield pieces.centred(f"structures/{card}", 112, 56, place(body, 0, 23.5, 0.59))
        backdrop = backdrops.get(card, "hills")
        floor = rect(0, 94, WIDTH, 26, paint.linear(*_FLOORS[backdrop])) if backdrop in _FLOORS else ""
        face = card_picture(backdrop, False, card, floor + place(body, WIDTH / 2, 100, 0.94))
        yield ink.picture(f"structure-cards/{card}", WIDTH * 2, HEIGHT * 2, face)
    yield pieces.centred("structures/mat", 112, 56, place(town.mat(snowy=False), 0, 4, 0.28))


def build() -> None:
    render_all(_pictures())
