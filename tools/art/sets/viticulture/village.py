"""What the table sets on the maps: the buildings, the cart, the cellar's vaults and the sparks."""

from collections.abc import Callable, Iterator
from functools import partial

from tools.art import paint
from tools.art.render import Picture, render_all
from tools.art.sets.viticulture import buildings, ink, masonry, scenery, town
from tools.art.svg import circle, line, path, place, rect, star

_ACTIONS: dict[str, Callable[[], str]] = {
    "draw-vine": buildings.nursery,
    "tour": buildings.villa,
    "build": buildings.building_site,
    "plant": buildings.shed,
    "summer-visitor": buildings.inn,
    "sell": buildings.market,
    "draw-order": buildings.post_office,
    "harvest": buildings.barn,
    "make-wine": buildings.press_house,
    "train": buildings.school,
    "winter-visitor": buildings.lodge,
    "fill-order": buildings.depot,
    "influence": town.town_hall,
    "trade": town.exchange,
    "field": town.land_office,
    "build-or-tour": town.gatehouse,
    "sell-wine": town.wine_shop,
    # Tuscany's autumn has three of winter's buildings, before the snow.
    "draw-order-fall": partial(buildings.post_office, snowy=False),
    "harvest-fall": partial(buildings.barn, snowy=False),
    "make-wine-fall": partial(buildings.press_house, snowy=False),
    "build-or-tour-fall": town.gatehouse,
}
_WALLS = (masonry.CREAM, masonry.PINK, masonry.OCHRE)


def _roost(number: int) -> str:
    """One house of the wake-up street."""
    shutters = ("#4f7a5e", "#3f6f8a", "#7d2a3c")[number]
    body = masonry.footing(-40, 72) + masonry.house(-42, 84, 62, _WALLS[number]) + masonry.door(0, 18, 27)
    windows = (
        masonry.window(x, y, y < -40, shutters) for x, y in [(-22, -52), (22, -52), (-26, -26), (26, -26)]
    )
    return body + "".join(windows) + scenery.pot(-54, 2) + scenery.pot(54, 2)


def _vault() -> str:
    """A brick arch with four shelves."""
    arch = "M3 328V44Q3 3 84 3T165 44V328z"
    body = path(arch, paint.linear("#1e100c", "#2e1a12")) + circle(84, 60, 110, paint.glow("#ffb850", 0.22))
    for y in range(106, 330, 73):
        body += line("".join(f"M{x} {y}v-66" for x in (57, 111)), "#5a3820", 2, opacity=0.7)
        body += ink.box(4, y - 3, 160, 7, paint.linear("#c08c4c", "#6a4020"))
    return (
        body
        + line(arch, "#a87c54", 6)
        + line(arch, "#4a2a18", 6, stroke_dasharray="1.5 15", stroke_linecap="butt")
    )


def _pictures() -> Iterator[Picture]:
    for action, draw in _ACTIONS.items():
        yield ink.picture(f"village/{action}", 300, 175, place(draw(), 150, 160, 1.25))
    for number in range(len(_WALLS)):
        yield ink.picture(f"village/roost-{number}", 190, 160, place(_roost(number), 95, 146, 1.35))
    yield ink.picture("village/cart", 286, 132, place(scenery.cart(), 143, 118, 2.2))
    hull = ink.shape("M2 8h44q-4 14-14 14H16Q6 22 2 8z", "#8a5226") + rect(5, 10, 38, 3, "#d8ac6c")
    yield ink.picture("village/boat", 48, 26, line("M1 23q6-4 12 0t11 0t11 0t12 0", "#d6f0f0", 1.6) + hull)
    yield ink.picture("village/vault", 168, 328, _vault())
    yield ink.picture("village/dust", 64, 64, circle(32, 32, 32, paint.glow("#f4e6c4", 0.95, start=0.4)))
    spark = circle(0, 0, 24, paint.glow("#ffd95a", 0.8)) + path(star(20, 5, 4), "#fffbe0")
    yield ink.picture("village/spark", 48, 48, place(spark, 24, 24))
    for colour, grape in (("red", ink.RED_GRAPE), ("white", ink.WHITE_GRAPE)):
        yield ink.picture(f"village/basket-{colour}", 80, 72, place(scenery.basket(0, 0, grape), 38, 62, 2.6))


def build() -> None:
    render_all(_pictures())
