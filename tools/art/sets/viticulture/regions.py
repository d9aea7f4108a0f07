"""The map of Tuscany, without words. It is stretched from west to east, to fill the stage."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from tools.art import paint
from tools.art.sets.viticulture import ink, scenery
from tools.art.sets.viticulture.landmarks import LANDMARKS
from tools.art.sets.viticulture.props import PROPS
from tools.art.svg import Point, around, circle, clip, group, line, path, place, polygon, polyline, rect
from tools.art.tiled import Spot, Sprite

WIDTH, HEIGHT = 1440, 560
_AREA, _PLATE = (400, 132), (280, 116)
_SEA, _SHALLOWS, _ABROAD, _BORDER = "#7fb8c8", "#a9d4d6", "#e6d8b0", "#7a5230"


class Region(NamedTuple):
    colour: str
    corner: Point
    """The top left of its landmark and plate."""
    border: tuple[Point, ...]
    """Neighbours share their corners."""


REGIONS = {
    "lucca": Region("#b5cf8a", (160, 62), (
        (92, 84), (130, 48), (230, 34), (330, 50), (450, 40), (566, 56), (584, 130), (572, 202), (440, 208),
        (310, 200), (186, 208), (150, 170), (128, 116),
    )),
    "firenze": Region("#eeb8a0", (600, 72), (
        (566, 56), (680, 48), (780, 26), (900, 38), (1010, 62), (1018, 140), (1010, 226), (880, 218),
        (760, 226), (670, 222), (572, 202), (584, 130),
    )),
    "arezzo": Region("#cdb4d8", (1024, 96), (
        (1010, 62), (1110, 76), (1230, 62), (1340, 76), (1426, 100), (1430, 210), (1400, 274), (1330, 322),
        (1240, 336), (1180, 284), (1120, 242), (1010, 226), (1018, 140),
    )),
    "pisa": Region("#f4dc8c", (244, 214), (
        (186, 208), (310, 200), (440, 208), (572, 202), (670, 222), (688, 296), (696, 356), (560, 352),
        (420, 350), (236, 346), (206, 280),
    )),
    "siena": Region("#e8b070", (728, 240), (
        (670, 222), (760, 226), (880, 218), (1010, 226), (1120, 242), (1180, 284), (1240, 336), (1266, 400),
        (1200, 436), (1150, 386), (980, 380), (820, 384), (696, 356), (688, 296),
    )),
    "livorno": Region("#b4d8bc", (282, 356), (
        (236, 346), (420, 350), (560, 352), (696, 356), (704, 430), (696, 496), (600, 494), (470, 498),
        (350, 494), (290, 510), (262, 490), (274, 442), (260, 392),
    )),
    "grosseto": Region("#ccd07c", (734, 388), (
        (696, 356), (820, 384), (980, 380), (1150, 386), (1200, 436), (1218, 490), (1160, 530), (1040, 552),
        (930, 534), (830, 528), (750, 518), (696, 496), (704, 430),
    )),
}  # fmt: skip
_COAST = (
    (20, -10), (56, 48), (92, 84), (128, 116), (150, 170), (186, 208), (206, 280), (236, 346), (260, 392),
    (274, 442), (262, 490), (290, 510), (350, 494), (470, 498), (600, 494), (696, 496), (750, 518),
    (830, 528), (930, 534), (1040, 552), (1060, 570),
)  # fmt: skip
_ARNO = (
    (1250, 276), (1190, 262), (1130, 236), (1070, 236), (1010, 226), (880, 218), (760, 226), (670, 222),
    (572, 202), (440, 208), (310, 200), (186, 208),
)  # fmt: skip
_ISLANDS = (
    ((372, 524), (410, 514), (446, 518), (470, 508), (478, 528), (440, 536), (390, 538)),
    ((60, 236), (78, 228), (84, 250), (66, 260)),
    ((620, 522), (644, 518), (650, 532), (628, 536)),
)
_LAKE = "M1296 366q2-20 30-16q16-8 32 2q18 8 6 24q-2 22-30 16q-14 6-24-6q-16-4-14-20z"


def _wander(corners: Sequence[Point]) -> list[Point]:
    """A wavering course, which is the same in either direction so that neighbours meet."""
    course = [corners[0]]
    for start, end in pairwise(corners):
        (x, y), (u, v) = sorted((start, end))
        random, steps = Random(f"{x} {y} {u} {v}"), max(int((abs(u - x) + abs(v - y)) / 18), 2)
        between = [
            (x + (u - x) * n / steps + random.uniform(-3, 3), y + (v - y) * n / steps + random.uniform(-3, 3))
            for n in range(1, steps)
        ]
        course += [*(between if start < end else reversed(between)), end]
    return course


def _ring(corners: Sequence[Point]) -> list[Point]:
    return _wander([*corners, corners[0]])[:-1]


def _peak(x: float, y: float, scale: float) -> str:
    body = path("M-26 0L-4-32L4-24L9-28L28 0z", "#d8c69c") + path("M-4-32L4-24L9-28L28 0H4L-2-14z", "#b8a47c")
    body += path("M-4-32L-12-20l6 2l4-4l6-2z", ink.SNOW) + line("M-26 0L-4-32L4-24L9-28L28 0", _BORDER, 1.2)
    return place(body, x, y, scale)


def _hill(x: float, y: float, colour: str) -> str:
    outline = "M-26 0Q-6-26 14-6Q24-16 38 0"
    shade = paint.mix(colour, "#4f7c30", 0.3)
    return place(path(outline, shade) + line(outline, paint.mix(shade, _BORDER, 0.6), 1.2), x, y)


def _sea() -> str:
    random, coast = Random(2), _wander(_COAST)
    water = polygon([*coast, (-10, 570), (-10, -10)])
    islands = "".join(polygon(_ring(island)) for island in _ISLANDS)
    shores = polyline(coast) + islands
    body = path(water, _SEA) + line(shores, _SHALLOWS, 54, opacity=0.45) + line(shores, _SHALLOWS, 22)
    for y in range(90, HEIGHT, 38):
        for x in range(-20 + y % 76, 900, 96):
            body += line(
                f"M{x + random.uniform(-14, 14):.0f} {y}q5-5 10 0t10 0t10 0", "#e4f4f4", 1.4, opacity=0.7
            )
    body += path(islands, REGIONS["livorno"].colour, stroke=_BORDER, stroke_width=1.6)
    ship = place(PROPS["ship"], 128, 312, 1.4) + line("M88 348q7-6 14 0t14 0t14 0t14 0t14 0t14 0", "#fff", 2)
    return clip(path(water, paint.BLACK), body) + line(polyline(coast), _BORDER, 1.6) + ship


def _abroad() -> str:
    """The Apennines, Lake Trasimeno and a compass rose."""
    random = Random(5)
    body = rect(0, 0, WIDTH, HEIGHT, _ABROAD)
    for y, left in ((26, 70), (52, 90), (80, 1020)):
        for x in range(left, WIDTH, 46):
            body += _peak(x + random.uniform(-8, 8), y + random.uniform(-5, 5), random.uniform(0.8, 1.15))
    body += path(_LAKE, _SEA, stroke=_BORDER, stroke_width=1.2)
    body += "".join(_hill(x, y, _ABROAD) for x, y in [(1396, 326), (1396, 420), (1256, 456), (1236, 530)])
    point = path("M0-46L9-9L0 0z", _BORDER) + path("M0-46L-9-9L0 0z", ink.PAPER, stroke=_BORDER)
    rose = circle(0, 0, 32, "none", stroke=_BORDER, stroke_width=2) + place(around(point, 4), 0, 0, 0.62, 45)
    return body + place(rose + around(point, 4) + path("M0-46L9-9L0 0z", ink.CRIMSON), 1356, 478)


def _country(name: str, region: Region) -> str:
    """Hills, vines and cypresses, on all the ground that the landmark leaves."""
    random, outline = Random(name), polygon(_ring(region.border))
    left, top = region.corner
    body = path(outline, region.colour)
    for row, y in enumerate(range(int(top) - 8, int(top) + 260, 37)):
        for column in range(-2, 7):
            x = left + column * 84 + row % 2 * 42 + random.uniform(-10, 10)
            if left - 30 < x < left + 136 and y < top + 150:
                continue
            rows = "".join(f"M{x + n * 8 - 14} {y - 14}l{n * 2 - 5} 14" for n in range(5))
            trees = "".join(place(scenery.cypress(), x + n * 11, y + n, 0.3 + n * 0.03) for n in (-1, 0, 1))
            hill = _hill(x, y, region.colour)
            body += group(
                random.choice([hill, hill, line(rows, "#5f8a3c", 3, stroke_dasharray="1 4"), trees]),
                opacity=0.8,
            )
    edge = line(outline, paint.mix(region.colour, _BORDER, 0.35), 14, opacity=0.5)
    return clip(path(outline, paint.BLACK), body + edge) + line(outline, _BORDER, 2.2)


def sheet() -> Sprite:
    body = _abroad() + _sea() + "".join(_country(name, region) for name, region in REGIONS.items())
    river = polyline(_wander(_ARNO))
    body += line(river, "#3f7f9c", 6) + line(river, _SHALLOWS, 3.4)
    for name, region in REGIONS.items():
        body += place(LANDMARKS[name](), region.corner[0] + 58, region.corner[1] + 122)
    return Sprite(WIDTH, HEIGHT, body + rect(WIDTH - 4, 0, 4, HEIGHT, _BORDER))


def spots() -> Iterator[Spot]:
    for name, region in REGIONS.items():
        x, y = region.corner
        yield Spot(f"region {name}", x, y, *_AREA)
        yield Spot(f"plate {name}", x + _AREA[0] - _PLATE[0], y + 8, *_PLATE)
        yield Spot(f"border {name}", 0, 0, 0, 0, corners=tuple(_ring(region.border)))
    yield Spot("legend", 12, 380, 230, 150)
