"""While a structure is being picked: all eight, each with what it does and what it costs now."""

from functools import partial

from pygame import FRect

from game.rules.viticulture import spots, terms
from game.rules.viticulture.estate import price
from game.scenes.viticulture import layout, look
from game.scenes.viticulture.palette import PRICE_EDGE
from game.scenes.viticulture.sight import Sight
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.palette import DEEP_RED
from game.ui.theme import CREAM, GREEN, INK, SOFT, Style, TextSize

_HEAD, _FOOT = 88, 44


def is_due(sight: Sight) -> bool:
    return sight.asks == "build" and sight.place.seat == sight.decider


def draw(sight: Sight) -> None:
    canvas, seat, large = sight.canvas, sight.place.seat, sight.canvas.large_text
    canvas.box(layout.ROOM.inflate(16, 8), look.BACKING)
    for index, name in enumerate(terms.STRUCTURES):
        structure, spot = sight.view.game_board.structures[name], spots.structure(seat, name)
        option, tile = sight.best(spot), layout.tile(index, len(terms.STRUCTURES))
        cost = price(*option.value) if option else structure.cost
        lit = sight.is_open(spot)
        if name in sight.built(seat):
            cost, foot = -1, ("Built", GREEN)
        elif option and lit:
            usually = f", not {structure.cost}" * (cost < structure.cost)
            foot = f"Build for {cost} lira{usually}" if cost else "Build for free", GREEN
        elif option:
            foot = option.why_not, DEEP_RED
        else:  # Only a closed hand keeps a structure's option out of sight.
            foot = "Open your hand to see", SOFT
        looks = (name, structure.text, cost, foot, lit, large)
        canvas.stamp(looks, tile, partial(_paint, *looks))
        if option:
            sight.offer(spot, option, tile, "", 14)
        else:
            canvas.hotspot(spot, tile, sight.open_hand, radius=14)
        if lit:
            look.give_key(canvas, str(index + 1), (tile.x + 24, tile.y + 22))


def _paint(
    name: str,
    text: str,
    cost: int,
    foot: tuple[str, str],
    lit: bool,
    large: bool,
    canvas: Canvas,
    tile: FRect,
) -> None:
    """One that stands already has a `cost` below 0."""
    structure = terms.BUILDINGS[name]
    canvas.box(tile, look.LIT.rounded(14) if lit else look.CLOSED)
    look.art(
        canvas, f"structures/{name}", (tile.x + 100, tile.y + 47), 152, 76, 1 if lit or cost < 0 else 0.5
    )
    title = FRect(tile.x + 182, tile.y + 4, tile.w - 186, _HEAD - 4)
    canvas.paragraph(structure.name, title, Style("bold", TextSize.LEAD), middle=True, leading=1.1)
    words = FRect(tile.x + 12, tile.y + _HEAD, tile.w - 20, tile.h - _HEAD - _FOOT - 2)
    style = Style("medium", TextSize.SUBHEADING if large else TextSize.BODY)
    canvas.paragraph(text, words, style, middle=True, leading=1.08)
    coin, cheaper = (tile.x + 30, tile.bottom - _FOOT / 2 - 3), cost < structure.cost
    if cost < 0:
        canvas.icon("tick", coin, 28, GREEN)
    else:
        canvas.disc(coin, 18, theme.GREEN_FILL if cheaper else theme.GOLD_FILL, PRICE_EDGE)
        canvas.text(str(cost), coin, Style("bold", TextSize.BODY, CREAM if cheaper else INK), "centre")
    line = FRect(tile.x + 54, tile.bottom - _FOOT - 3, tile.w - 57, _FOOT)
    canvas.paragraph(
        foot[0], line, (look.STRONG if lit else look.LABEL).coloured(foot[1]), middle=True, leading=1.05
    )
