"""All the estates, side by side. The year ends here, so that everybody sees everything age."""

from functools import partial

from pygame import FRect

from game.core.words import counted
from game.rules.viticulture import terms
from game.scenes.viticulture import holdings, layout, look, places
from game.scenes.viticulture.holdings import Holdings
from game.scenes.viticulture.sight import Sight
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.theme import CREAM, GOLD, NIGHT, Skin, Style, TextSize, with_alpha
from game.ui.widgets.panels import crest

_COLUMNS = {"": 316, "Fields": 258, "Structures": 276, "Grapes": 266, "Wines": 292}


def columns(row: FRect) -> list[FRect]:
    """The owner, then fields, structures, grapes and wines."""
    lefts = [row.x + sum(list(_COLUMNS.values())[:index]) for index in range(len(_COLUMNS))]
    return [
        FRect(x + 3, row.y + 3, width - 6, row.h - 6)
        for x, width in zip(lefts, _COLUMNS.values(), strict=True)
    ]


def draw(sight: Sight) -> None:
    canvas, players = sight.canvas, len(sight.view.players)
    rows = [layout.estate_row(seat, players) for seat in range(players)]
    canvas.box(
        rows[-1].union((layout.ROOM.topleft, (1, 1))).inflate(12, 10), Skin(with_alpha(NIGHT, 205), 14)
    )
    for name, column in zip(_COLUMNS, columns(rows[0]), strict=True):
        canvas.text(name, (column.centerx, layout.ROOM.y + 14), Style("title", TextSize.NOTE, GOLD), "centre")
    for seat, row in enumerate(rows):
        held = holdings.of(sight, seat)
        canvas.stamp(("all", held), row, partial(_paint, held))
        tip = f"{held.name} holds {counted(held.cards, 'card')}. "
        tip += (
            f"The map would add {counted(held.map_vp or 0, 'point')}. " * bool(sight.view.regions)
            + "Click to visit."
        )
        canvas.hotspot(f"visit {seat}", row, sight.select(place=places.estate(seat)), tip=tip)


def _paint(held: Holdings, canvas: Canvas, row: FRect) -> None:
    owner, fields, plots, grapes, wines = columns(row)
    canvas.box(row, Skin(theme.PARCHMENT_FILL, 10))
    canvas.box(owner, Skin(theme.PLAYER_COLOURS[held.emblem], 8))
    crest(canvas, held.emblem, (owner.x + 30, owner.centery), 50)
    style = Style("bold", TextSize.CONTROL, CREAM)
    mapped = held.map_vp is not None
    canvas.text(held.name, (owner.x + 60, owner.centery - 16), style, width=owner.w - 66 - 56 * mapped)
    if mapped:
        look.art(canvas, f"stars/{held.emblem}", (owner.right - 50, owner.centery - 16), 26)
        canvas.text(f"+{held.map_vp}", (owner.right - 37, owner.centery - 16), look.STRONG.coloured(CREAM))
    for at, (token, figure) in enumerate(
        (("points", held.vp), ("lira", held.lira), ("residual", held.residual))
    ):
        x, y = owner.x + 73 + at * 76, owner.centery + 16
        look.art(canvas, f"tokens/{token}", (x, y), 26)
        canvas.text(look.signed(figure), (x + 16, y), style, width=44)
    holdings.paint_fields(canvas, held, fields)
    structures = (*terms.STRUCTURES, *(site.card for site in held.sites if site.plot))
    across = -(-len(structures) // 2)
    height = min(plots.h / 2, 176 / across)
    for index, name in enumerate(structures):
        centre = (
            plots.x + (index % across + 0.5) * plots.w / across,
            plots.centery + (index // across - 0.5) * plots.h / 2,
        )
        look.art(
            canvas, f"structures/{name}", centre, height * 2, height, 1 if name in held.standing else 0.14
        )
    size = 46 if grapes.h > 88 else 34
    holdings.paint_tokens(canvas, "grape", held.grapes, grapes, size)
    holdings.paint_tokens(canvas, "wine", held.wines, wines, size)
