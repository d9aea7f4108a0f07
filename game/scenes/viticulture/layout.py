"""Where things lie. The frame is fixed here; what is on the stage comes from the Tiled maps and the board."""

from functools import cache

from pygame import FRect

from game.content.maps import TileMap, load_map
from game.paths import LEVELS
from game.rules.viticulture import terms
from game.rules.viticulture.tuscany.four_seasons import REGIONS
from game.rules.viticulture.values import Site
from game.rules.viticulture.view import View
from game.ui.canvas import Point, around
from game.ui.theme import PROMPT_BAR, TOP_BAR, WIDTH

STAGE = FRect(0, TOP_BAR, 1440, 540)
TABS = FRect(8, 64, 656, 44)
TRAY = FRect(674, 62, 448, 48)
DECKS = FRect(1128, 62, 308, 54)
STRIP = FRect(0, STAGE.bottom, 1544, 46)
CHRONICLE = FRect(0, STRIP.bottom, STRIP.w, 84)
PANELS = FRect(STRIP.right, TOP_BAR, WIDTH - STRIP.right, CHRONICLE.bottom - TOP_BAR)
HAND = FRect(0, CHRONICLE.bottom, WIDTH, PROMPT_BAR - CHRONICLE.bottom)
ROOM = FRect(16, 120, STAGE.w - 32, STAGE.bottom - 130)
"""The stage, below the tabs."""
SPOTLIGHT = FRect(10, 127, STAGE.w - 20, STAGE.bottom - 129)
"""What a lesson lights of a whole place. Its ring passes under the decks."""
BANNER = around(STAGE.center, STAGE.w, 164)
SLIM_BANNER = FRect(STAGE.topleft, (STAGE.w, 58))
"""Over the tabs, where it hides nothing of a place."""
TAB_REACH = 13
"""The cards' tabs stand this far above the hand."""
ASIDE = FRect(CHRONICLE.topleft, (CHRONICLE.w, CHRONICLE.h - TAB_REACH))
CART = FRect(STRIP.right - 330, STRIP.y + 2, 324, 42)
FIELD_FOOTER = 38
CHART_COLUMNS = {"spring": 296, "summer": 290, "fall": 290, "winter": 296, "next": 236}
_SPACE, _SLOT = 50, 54
_PLOTS = tuple(f"structure {name}" for name in terms.STRUCTURES)
_REQUIRED = {
    "village": ("lots", "score track"),
    "estate": ("grounds", "crush pad", "cellar", "field 1", "field 2", "field 3", *_PLOTS),
    "piazza": ("piazza",),
    "estate-mat": ("plot 1", "plot 2", "mat space", *_PLOTS),
    "tuscany": ("legend", *(f"{part} {name}" for name in REGIONS for part in ("region", "plate"))),
}


@cache
def stage_map(name: str, season: str) -> TileMap:
    """One of the maps, in that season."""
    return load_map(LEVELS / "viticulture" / f"{name}-{season}.tmx", required=_REQUIRED[name])


def map_name(view: View, place: str) -> str:
    """The map that lies under a kind of place."""
    if place == "estate":
        return "estate-mat" if view.game_board.mat else "estate"
    return "tuscany" if place == "map" else "piazza" if view.game_board.own_pace else "village"


def area(name: str, on: str = "") -> FRect:
    """A named place of the summer maps, which stands for all four seasons."""
    return _area(name, on).copy()


@cache
def _area(name: str, on: str) -> FRect:
    on = on or next(each for each, names in _REQUIRED.items() if name in names)
    return FRect(stage_map(on, "summer").spots[name].box).move(STAGE.topleft)


def site(where: Site) -> FRect:
    """A structure card's picture and name, on the mat or in the middle of a field."""
    plot = area(f"plot {where.plot or 1}")
    return plot if where.plot else plot.move_to(center=area(f"field {where.field}").center)


def structure(view: View, seat: int, name: str) -> FRect:
    """One of the eight plots, a built card, or the mat's own space."""
    if name in terms.STRUCTURES:
        return area(f"structure {name}", map_name(view, "estate"))
    built = (site(each) for each in view.players[seat].sites or () if each.card == name)
    return next(built, area("mat space"))


def lot(view: View, action: str) -> FRect:
    """An action's building and sign. A season's lots lie in two rows, one on each side of the road."""
    board = view.game_board
    actions = [each.id for each in board.seasons[board.season_of[action]].actions]
    return _lot(actions.index(action), len(actions)).copy()


@cache
def _lot(index: int, count: int) -> FRect:
    lots, columns = area("lots"), -(-count // 2)
    row, column = divmod(index, columns)
    width = lots.w / max(columns, 3)
    x = (lots.w - width) * (column / (columns - 1) if columns > 1 else 0.5)
    return FRect(lots.x + x, lots.y + row * lots.h / 2, width, lots.h / 2).inflate(-20, -4)


def sign(view: View, action: str) -> FRect:
    room = lot(view, action)
    return FRect(room.x + 4, room.bottom - 94, room.w - 8, 78)


def space(view: View, action: str, number: int) -> FRect:
    """Counted from 1. One that is closed at this many players, which a latecomer may take, is by the door."""
    if number > view.spaces:
        return joining(view, action).move((number - 3) * (_SPACE + 12), 0)
    return _on_the_sign(view, action, number)


def token(view: View, action: str) -> FRect:
    """A solo player's token lies where the second space would be."""
    return _on_the_sign(view, action, view.spaces + 1)


def _on_the_sign(view: View, action: str, number: int) -> FRect:
    plate, count = sign(view, action), view.spaces + (view.rival is not None)
    return around((plate.right - 36 - (count - number) * (_SPACE + 4), plate.centery), _SPACE)


def beside(view: View, action: str, index: int = 0) -> Point:
    """Where a worker stands who has no space: at a full action's door, or on the strip."""
    if action in view.game_board.season_of:
        return sign(view, action).x + 34 + index * 36, sign(view, action).y - 20
    return CART.right - 70 - index * 14, CART.centery + 6


def joining(view: View, action: str) -> FRect:
    """The extra space that a full action offers to a grande. It makes way for a second bonus's ribbon."""
    plate, ribbons = sign(view, action), len(view.game_board.actions[action].bonuses)
    return around((plate.right - (216 if ribbons > 1 else 36), plate.y - 34), _SPACE)


def roost(view: View, row: int) -> FRect:
    """A row of the wake-up chart: one house of a street."""
    rows = list(view.game_board.rows)
    width = ROOM.w / len(rows)
    return FRect(ROOM.x + rows.index(row) * width, ROOM.y + 10, width, ROOM.h - 14).inflate(-10, 0)


def perch(view: View, row: int) -> Point:
    if view.chart:
        return rooster(row, "spring")
    return roost(view, row).centerx, roost(view, row).y + 54


def chart_cell(row: int, column: str) -> FRect:
    """Of the four-season chart, whose row 0 has the headings."""
    columns, height = list(CHART_COLUMNS), (ROOM.h - 34) / 7
    x = ROOM.x + sum(CHART_COLUMNS[each] for each in columns[: columns.index(column)])
    top = ROOM.y + 36 + (row - 1) * height
    return FRect(x, top if row else ROOM.y, CHART_COLUMNS[column], height - 4 if row else 32)


def rooster(row: int, column: str) -> Point:
    return chart_cell(row, column).right - 32, chart_cell(row, column).centery


def deck(view: View, name: str) -> FRect:
    decks = list(view.deck_sizes)
    return FRect(DECKS.right - (len(decks) - decks.index(name)) * 61, DECKS.y, 60, DECKS.h)


@cache
def slots() -> list[tuple[str, str, int]]:
    """Every slot of the crush pad and the cellar: what it holds, its kind and its quality."""
    return [
        (what, kind, quality)
        for what, kinds in (("grape", terms.COLOURS), ("wine", terms.WINE_KINDS))
        for kind in kinds
        for quality in range(terms.LEAST_QUALITY[kind], terms.BEST_QUALITY + 1)
    ]


def vault(first: int) -> FRect:
    """The cellar that holds the three qualities from `first`."""
    cellar = area("cellar")
    return FRect(cellar.x + 114 + first // 3 * 170, cellar.y, 168, cellar.h)


def slot(what: str, kind: str, quality: int) -> FRect:
    column = (quality - 1) % 3
    x = vault(quality - column).x + 3 + column * _SLOT
    if what == "grape":
        return FRect(x, area("crush pad").y + 26 + 47 * (kind != "red"), _SLOT, 46)
    row = [*map(str, terms.WINE_KINDS)].index(kind)
    return FRect(x, area("cellar").y + 34 + 73 * row, _SLOT, 72)


def vine(field: int, place: int, count: int) -> FRect:
    """The stretch of row that one of a field's `count` vines has, counted from 1."""
    plot, columns = area(f"field {field}").inflate(-12, -8), max(-(-count // 3), 1)
    width, height = plot.w / columns, (plot.h - FIELD_FOOTER + 2) / 3
    row, column = divmod(place - 1, columns)
    return FRect(plot.x + column * width, plot.y + row * height, width, height)


def panel(seat: int, players: int) -> FRect:
    height = min((PANELS.h - TAB_REACH) / players, 222)
    return FRect(PANELS.x + 6, PANELS.y + 3 + seat * height, PANELS.w - 11, height - 3)


def panel_head(row: FRect) -> FRect:
    return FRect(row.x, row.y, row.w, 40 if row.h > 140 else 30 if row.h > 110 else 28)


def figure(row: FRect, name: str) -> Point:
    """The icon of one of the figures in a player's panel."""
    if name in ("lira", "residual", "vp"):
        return row.right - {"lira": 152, "residual": 90, "vp": 46}[name], panel_head(row).centery
    return row.right - (30 if name == "hand" else 100), row.bottom - 16


def estate_row(seat: int, players: int) -> FRect:
    """One player, where all the estates are compared."""
    height = min((ROOM.h - 26) / players, 150)
    return FRect(ROOM.x, ROOM.y + 30 + seat * height, ROOM.w, height - 4)


def staged(index: int, count: int) -> FRect:
    """One of `count` cards that lie face up in the parlour."""
    width = min(340, (ROOM.w - 40) / max(count, 1) - 14)
    return FRect(ROOM.x + 24 + index * (width + 14), ROOM.y + 6, width, ROOM.h - 12)


def tile(index: int, count: int) -> FRect:
    """One of `count` choices that fill the stage, in a row or two."""
    columns = count if count <= 4 else -(-count // 2)
    width, height = ROOM.w / max(columns, 4), ROOM.h / 2
    row, column = divmod(index, columns)
    x, y = ROOM.centerx + (column - columns / 2) * width, ROOM.y + (row + (columns == count) / 2) * height
    return FRect(x, y, width, height).inflate(-8, -6)


def order() -> FRect:
    """An order that is being filled lies over the estate's grounds."""
    grounds = area("grounds")
    return FRect(grounds.x + 50, grounds.y + 26, 300, grounds.h - 52)


def lane() -> FRect:
    """Where the cart waits and drives off, until it passes behind the order."""
    grounds = area("grounds")
    return FRect(order().right, grounds.bottom - 210, grounds.right - order().right, 210)


def loading_bay() -> Point:
    return area("grounds").right - 220, area("grounds").bottom - 100
