"""The left-hand page: pictures, maps and diagrams, with their captions."""

from pygame import FRect

from game.content.handbook import Handbook, Map, Page, Place, Plate, matches
from game.scenes.handbook.diagrams import label_diagram
from game.scenes.handbook.paper import CAPTION, LEFT, RIGHT, passage
from game.ui.canvas import Canvas, Point, around
from game.ui.palette import CARD_PAPER, FIELD_PAPER, MAP_LABEL, MAP_PIN
from game.ui.theme import BRASS, CREAM, GLOW, INK, NAVY, SOFT, WINE, Skin, Style, TextSize, with_alpha

MAP_CORNER = (LEFT.x, LEFT.y + 16)
_MOUNT = Skin(CARD_PAPER, 6, BRASS, 1.2, shadow=4)
_LAND = Style("title", TextSize.SMALLEST, SOFT)
_SHAPE = 132 / 216
_SIDES = {"left": (-1, 0), "right": (1, 0), "above": (0, -1), "below": (0, 1)}


def draw_plates(canvas: Canvas, book: Handbook, page: Page, query: str) -> None:
    """A map or diagram fills the width; two pictures stand above their captions, and three beside them."""
    first, *others = page.plates
    if first.map or first.diagram:
        area = _draw_figure(canvas, book, first, query)
        passage(canvas, first.caption, FRect(LEFT.x, area.bottom + 24, LEFT.w, 62), CAPTION, query, "centre")
        for plate in others:
            _beside(canvas, plate, LEFT.bottom - 170, query, picture_first=True)
        return
    share = LEFT.h / len(page.plates)
    for index, plate in enumerate(page.plates):
        top = LEFT.y + index * share
        if len(page.plates) == 3:
            _beside(canvas, plate, top + share / 2, query, picture_first=index != 1)
        else:
            area = around((LEFT.centerx, top + share / 2 - 36), 490, 490 * _SHAPE)
            _mounted(canvas, plate, area)
            passage(
                canvas, plate.caption, FRect(LEFT.x, area.bottom + 18, LEFT.w, 62), CAPTION, query, "centre"
            )


def draw_facing_plates(canvas: Canvas, book: Handbook, page: Page, query: str) -> None:
    """For large text: the pictures fill the left-hand page, and each caption faces its own."""
    top = LEFT.y
    for index, plate in enumerate(page.plates):
        if plate.map or plate.diagram:
            room = _draw_figure(canvas, book, plate, query).inflate(0, 32)
        else:
            room = FRect(LEFT.x, top, LEFT.w, (LEFT.bottom - top) / (len(page.plates) - index))
            height = min(room.h - 32, 390)
            _mounted(canvas, plate, around(room.center, height / _SHAPE, height))
        facing, top = FRect(RIGHT.x, room.y, RIGHT.w, room.h), room.bottom
        passage(canvas, plate.caption, facing, canvas.grown(CAPTION), query, "centre", middle=True)


def _draw_figure(canvas: Canvas, book: Handbook, plate: Plate, query: str) -> FRect:
    figure = book.maps[plate.map] if plate.map else book.diagrams[plate.diagram]
    area = FRect(MAP_CORNER, (LEFT.w, figure.height))
    _mounted(canvas, plate, area)
    if isinstance(figure, Map):
        _label_map(canvas, figure, area, query)
    else:
        label_diagram(canvas, figure, area, query)
    return area


def _mounted(canvas: Canvas, plate: Plate, area: FRect) -> None:
    canvas.box(area.inflate(16, 16), _MOUNT)
    canvas.image(plate.image, area, radius=3)


def _beside(canvas: Canvas, plate: Plate, middle: float, query: str, picture_first: bool) -> None:
    picture, caption = around((0, middle), 390, 390 * _SHAPE), around((0, middle), LEFT.w - 424, 250)
    if picture_first:
        picture.left, caption.right = LEFT.left, LEFT.right
    else:
        picture.right, caption.left = LEFT.right, LEFT.left
    _mounted(canvas, plate, picture)
    passage(canvas, plate.caption, caption, CAPTION, query, "centre", middle=True)


def _label_map(canvas: Canvas, chart: Map, area: FRect, query: str) -> None:
    def position(place: Place) -> Point:
        x, y = chart.project(place.east, place.north)
        return area.x + x, area.y + y

    for sea in chart.seas:
        canvas.text(sea.name, position(sea), Style("italic", TextSize.NOTE, NAVY), "centre")
    for river in chart.rivers:
        _name(canvas, river.name, position(river), Style("italic", TextSize.SMALLEST, NAVY), query)
    for land in chart.lands:
        canvas.box(
            around(position(land), canvas.measure(land.name, _LAND) + 6, 20),
            Skin(with_alpha(MAP_LABEL, 176), 8),
        )
        canvas.text(land.name, position(land), _LAND, "centre")
    for town in chart.towns:
        _name_beside(canvas, town, position(town), Style("italic", TextSize.SMALLEST, SOFT), query)
        canvas.box(around(position(town), 9), Skin(INK, 1))
    for vineyard in chart.vineyards:
        _name_beside(canvas, vineyard, position(vineyard), Style("bold", TextSize.SMALLEST, WINE), query)
    for vineyard in chart.vineyards:
        canvas.disc(position(vineyard), 7, (MAP_PIN, WINE), CREAM)


def _name_beside(canvas: Canvas, place: Place, at: Point, style: Style, query: str) -> None:
    across, down = _SIDES[place.side]
    width = canvas.measure(place.name, style)
    centre = (at[0] + across * (width / 2 + 14), at[1] + down * 21)
    _name(canvas, place.name, centre, style, query)


def _name(canvas: Canvas, name: str, centre: Point, style: Style, query: str) -> None:
    backing = Skin(GLOW if matches(name, query) else with_alpha(FIELD_PAPER, 192), 8)
    canvas.box(around(centre, canvas.measure(name, style) + 10, 24), backing)
    canvas.text(name, centre, style, "centre")
