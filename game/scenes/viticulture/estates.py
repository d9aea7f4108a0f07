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

_COLUMNS = {"": 310, "Fields": 234, "Structures": 224, "Workers": 170, "Grapes": 230, "Wines": 240}


def columns(row: FRect) -> list[FRect]:
    """The owner, then fields, structures, workers, grapes and wines."""
    lefts = [row.x + sum(list(_COLUMNS.values())[:index]) for index in range(len(_COLUMNS))]
    return [
        FRect(x + 3, row.y + 3, width - 6, row.h - 6)
        for x, width in zip(lefts, _COLUMNS.values(), strict=True)
    ]


def draw(sight: Sight) -> None:
    canvas, players = sight.canvas, len(sight.view.players)
    mat = sight.view.game_board.mat is not None
    rows = [layout.estate_row(seat, players) for seat in range(players)]
    canvas.box(
        rows[-1].union((layout.ROOM.topleft, (1, 1))).inflate(12, 10), Skin(with_alpha(NIGHT, 205), 14)
    )
    for name, column in zip(_COLUMNS, columns(rows[0]), strict=True):
        canvas.text(name, (column.centerx, layout.ROOM.y + 14), Style("title", TextSize.NOTE, GOLD), "centre")
    for seat, row in enumerate(rows):
        held = holdings.of(sight, seat)
        canvas.stamp(("all", held, mat), row, partial(_paint, held, mat))
        tip = f"{held.name} holds {counted(held.cards, 'card')}. "
        tip += f"The map would add {counted(held.map_vp or 0, 'point')}. " * (held.map_vp is not None)
        tip += "Click to visit." + "".join(
            f"\n{face.name}: {face.text}" for face in sight.view.special_faces if face.id in held.specials
        )
        canvas.hotspot(f"visit {seat}", row, sight.select(place=places.estate(seat)), tip=tip)


def _paint(held: Holdings, mat: bool, canvas: Canvas, row: FRect) -> None:
    owner, fields, plots, staff, grapes, wines = columns(row)
    canvas.box(row, Skin(theme.PARCHMENT_FILL, 10))
    canvas.box(owner, Skin(theme.PLAYER_COLOURS[held.emblem], 8))
    crest(canvas, held.emblem, (owner.x + 30, owner.centery), 50)
    style = Style("bold", TextSize.CONTROL, CREAM)
    mapped = held.map_vp is not None
    canvas.text(held.name, (owner.x + 60, owner.centery - 16), style, width=owner.w - 66 - 62 * mapped)
    if mapped:
        canvas.disc((owner.right - 53, owner.centery - 16), 14, CREAM)
        look.art(canvas, f"stars/{held.emblem}", (owner.right - 53, owner.centery - 16), 26)
        canvas.text(f"+{held.map_vp}", (owner.right - 37, owner.centery - 16), look.STRONG.coloured(CREAM))
    figures = {
        "points": look.signed(held.vp),
        "lira": str(held.lira),
        "residual": f"{held.residual}/{terms.MOST_RESIDUAL}",
    }
    for at, (token, figure) in enumerate(figures.items()):
        x, y = owner.x + 73 + at * 76, owner.centery + 16
        look.art(canvas, f"tokens/{token}", (x, y), 26)
        canvas.text(figure, (x + 16, y), style, width=46)
    holdings.paint_fields(canvas, held, fields)
    structures = (*terms.STRUCTURES, *(site.card for site in held.sites if site.plot))
    plain = len(terms.STRUCTURES)
    across = plain // 2 + mat  # The mat’s two plots are a column of their own.
    height = min(plots.h / 2, 130 / across)
    for index, name in enumerate(structures):
        line, column = divmod(index, plain // 2) if index < plain else (index - plain, across - 1)
        centre = plots.x + (column + 0.5) * plots.w / across, plots.centery + (line - 0.5) * plots.h / 2
        look.art(
            canvas, f"structures/{name}", centre, height * 2, height, 1 if name in held.standing else 0.14
        )
    _paint_staff(canvas, held, staff)
    size = 44 if grapes.h > 88 else 33
    holdings.paint_tokens(canvas, "grape", held.grapes, grapes, size)
    holdings.paint_tokens(canvas, "wine", held.wines, wines, size)


def _paint_staff(canvas: Canvas, held: Holdings, room: FRect) -> None:
    """Everybody who works there, at home or not. Special workers stand apart, and larger."""
    plain = ["grande", *["worker"] * (held.staff - len(held.specials) - 1)]
    width = room.w - 42 * len(held.specials)
    step = min(30, (width - 36) / max(len(plain) - 1, 1))
    for index, kind in enumerate(plain):
        look.worker(canvas, kind, held.emblem, (room.x + 18 + index * step, room.centery + 14), 0.6)
    for index, kind in enumerate(held.specials):
        look.worker(canvas, kind, held.emblem, (room.x + width + 20 + index * 42, room.centery + 14), 0.82)
