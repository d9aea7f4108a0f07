"""The Tiled maps, each in four seasons: two villages, two estates and Tuscany. The table builds on them."""

from collections.abc import Iterator
from itertools import accumulate
from random import Random

from tools.art import paint
from tools.art.render import ROOT
from tools.art.sets.viticulture import ground, ink, masonry, regions, scenery, seasons, town
from tools.art.sets.viticulture.seasons import SEASONS, Season
from tools.art.svg import line, path, place, rect
from tools.art.tiled import Collection, Map, ObjectLayer, Prop, Spot, Sprite, TileLayer

_FOLDER = ROOT / "levels/viticulture"
_COLUMNS, _ROWS, _RIVER, _WINERY = 39, 14, 36, 20
_FOOT = 12
"""How far a standing sprite reaches below the point it stands on."""
Standing = tuple[str, float, float, float]
"""A prop, where it stands and its scale."""
_VILLAGE: list[Standing] = [
    ("cypress", 22, 200, 1.2),
    ("cypress", 52, 190, 0.95),
    ("tree", 452, 186, 1.0),
    ("other-tree", 512, 196, 1.1),
    ("cypress", 938, 192, 1.15),
    ("cypress", 968, 200, 1.35),
    ("tree", 1016, 184, 0.9),
    ("other-tree", 1404, 190, 1.1),
    ("tree", 40, 420, 1.3),
    ("haystack", 92, 436, 1.0),
    ("well", 480, 400, 1.35),
    ("lantern", 430, 336, 1.2),
    ("lantern", 1008, 336, 1.2),
    ("other-tree", 960, 424, 1.35),
    ("cypress", 1392, 430, 1.3),
    ("cypress", 1422, 440, 1.0),
]
_CROPS = (
    ("red-vines", range(9, 12), (9, 10)),
    ("flowers", range(13, 15), (9, 10)),
    ("white-vines", range(21, 27), (9, 10)),
    ("flowers", range(33, 36), (8,)),
    ("red-vines", range(3), (8,)),
)
_PIAZZA_CROPS = (
    ("flowers", range(13, 15), (11, 12)),
    ("red-vines", range(15, 21), (11, 12)),
    ("flowers", range(21, 23), (11, 12)),
    *_CROPS[-2:],
)
_ESTATE: list[Standing] = [
    ("cypress", 14, 168, 0.9),
    ("tree", 196, 160, 0.8),
    ("cypress", 386, 166, 0.9),
    ("cypress", 406, 170, 0.7),
    ("other-tree", 596, 160, 0.8),
    ("cypress", 786, 170, 0.9),
    ("lantern", 200, 480, 1.1),
    ("haystack", 400, 470, 0.9),
    ("lantern", 596, 480, 1.1),
]
_PLOTS = (
    (68, ("windmill", "cottage", "tasting-room", "irrigation")),
    (408, ("trellis", "yoke", "medium-cellar", "large-cellar")),
)
_PLOTS_BESIDE_MAT = (
    (68, {"windmill": 142, "cottage": 128, "irrigation": 152, "medium-cellar": 192, "large-cellar": 178}),
    (408, {"trellis": 118, "yoke": 100, "tasting-room": 184}),
)
"""Each row's top, and how wide each plot's label needs it to be."""
_MAT = (410, 408, 388, 128)
_BESIDE_MAT: list[Standing] = [
    ("cypress", 14, 168, 0.8),
    ("cypress", 146, 164, 0.7),
    ("tree", 276, 158, 0.7),
    ("cypress", 432, 166, 0.8),
]
_PIAZZA: list[Standing] = [
    *(each for each in _VILLAGE if not 420 < each[1] < 1020),
    ("tree", 452, 186, 1.0),
    ("cypress", 506, 214, 1.2),
    ("cypress", 936, 214, 1.2),
    ("other-tree", 992, 186, 1.0),
    ("lantern", 520, 282, 1.3),
    ("lantern", 920, 282, 1.3),
    ("other-tree", 490, 440, 1.3),
    ("tree", 950, 440, 1.3),
]
_FIELDS = [(16 + number * 260, 204, 248, 200) for number in range(3)]


def _standing(width: int, height: int, body: str) -> Sprite:
    return Sprite(width, height, place(body, width / 2, height - _FOOT))


def _soil(season: Season) -> Sprite:
    earth, furrow, hedge = (
        ("#e6edf2", "#a89888", "#9db2bc") if season.snowy else ("#c4935a", "#a5743e", season.tuft)
    )
    body = rect(0, 0, 248, 200, hedge, 18) + rect(4, 4, 240, 192, earth, 15)
    for y in (46, 98, 150):
        body += rect(10, y - 4, 228, 11, furrow, 5) + line(f"M12 {y - 22}h224", "#5e4426", 0.9)
        body += line("".join(f"M{x} {y}v-30" for x in range(12, 240, 56)), "#6a4524", 2.2)
    return Sprite(248, 200, body)


def _gate(season: Season) -> Sprite:
    """Where the river, which is the score track, comes to its end."""
    body = masonry.wall(-54, 108, 124, masonry.STONE) + masonry.roof(-54, 108, 124, 22, season.snowy, 8)
    return Sprite(124, 150, place(body + masonry.arch(0, 78, 44, "#1c4058"), 62, 148))


def _winery(season: Season) -> Sprite:
    """The roof and the timbers round the crush pad and the cellar, which are seen cut open."""
    body = place(masonry.roof(8, 634, 0, 26, season.snowy, 10), 0, 28)
    beam = paint.linear("#9a6a38", "#5e3a1c")
    body += (
        ink.box(4, 30, 8, 490, "#6a4020")
        + ink.box(638, 30, 8, 490, "#6a4020")
        + ink.box(2, 152, 646, 10, beam)
    )
    return Sprite(650, 520, body + path("M12 162h626v14H12z", paint.linear("#00000070", "#00000000")))


def _props(season: Season) -> Collection:
    snowy = season.snowy
    return Collection(
        f"props-{season.id}",
        {
            "horizon": seasons.horizon(season),
            "light": seasons.light(season),
            "cypress": _standing(60, 96, scenery.cypress(snowy)),
            "tree": _standing(64, 72, scenery.tree(season.foliage[0], snowy)),
            "other-tree": _standing(
                64, 72, scenery.tree(season.foliage[1], snowy, "#f8d838" * (season.id == "summer"))
            ),
            "haystack": _standing(48, 52, scenery.haystack()),
            "well": _standing(52, 60, scenery.well()),
            "lantern": _standing(48, 72, scenery.lantern(0, 0)),
            "soil": _soil(season),
            "gate": _gate(season),
            "winery": _winery(season),
        },
    )


def _tuscan_props(season: Season) -> Collection:
    """A set apart, so that the base game's maps do not depend on it."""
    paving = Sprite.centred(440, 300, town.piazza(season))
    return Collection(
        f"tuscan-{season.id}", {"piazza": paving, "mat": Sprite.centred(388, 128, town.mat(season.snowy))}
    )


def _land() -> list[TileLayer | ObjectLayer]:
    random, meadow, river = Random(3), TileLayer("meadow"), TileLayer("river")
    for row in range(_ROWS):
        for column in range(_COLUMNS):
            meadow.put(column, row, f"meadow-{random.randrange(ground.VARIANTS)}")
        for column in range(_RIVER, _COLUMNS) if row > 2 else ():
            river.put(column, row, "water" if column > _RIVER else "bank")
    sky = Prop("horizon", seasons.WIDTH / 2, seasons.HORIZON / 2)
    return [meadow, ObjectLayer("horizon", [sky]), river]


def _upright(props: Collection, standing: list[Standing]) -> ObjectLayer:
    placed: list[Prop | Spot] = [
        Prop(tile, x, y - (props.tiles[tile].height / 2 - _FOOT) * scale, scale)
        for tile, x, y, scale in sorted(standing, key=lambda each: each[2])
    ]
    return ObjectLayer("trees and props", [*placed, Prop("gate", 1494, 72), Prop("light", 780, 280, 20)])


def _village(props: Collection, piazza: bool = False) -> list[TileLayer | ObjectLayer]:
    """With four actions, a piazza takes the place of the middle lots."""
    crops, road = TileLayer("crops"), TileLayer("road")
    for tile, columns, rows in _PIAZZA_CROPS if piazza else _CROPS:
        for column in columns:
            for row in rows:
                crops.put(column, row, tile)
    for column in range(_RIVER):
        road.put(column, 7, "road")
    places: list[Prop | Spot] = [Spot("lots", 0, 48, 1440, 492), Spot("score track", 1446, 132, 98, 404)]
    layers = [*_land(), crops, road]
    if piazza:
        layers.append(ObjectLayer("piazza", [Prop("piazza", 720, 290)]))
        places.append(Spot("piazza", 490, 130, 460, 400))
    return [*layers, _upright(props, _PIAZZA if piazza else _VILLAGE), ObjectLayer("places", places)]


def _plots() -> Iterator[Spot]:
    for top, names in _PLOTS:
        yield from (Spot(f"structure {name}", 8 + at * 197, top, 190, 128) for at, name in enumerate(names))


def _plots_and_mat() -> Iterator[Spot]:
    for top, widths in _PLOTS_BESIDE_MAT:
        for (name, width), left in zip(widths.items(), accumulate(widths.values(), initial=4), strict=False):
            yield Spot(f"structure {name}", left, top, width, 128)
    x, y, width, height = _MAT
    yield Spot("mat", *_MAT)
    yield Spot("plot 1", x + 2, y, 166, height)
    yield Spot("plot 2", x + width - 168, y, 166, height)
    yield Spot("mat space", x + width / 2 - 25, y + 46, 50, 50)


def _estate(props: Collection, mat: bool = False) -> list[TileLayer | ObjectLayer]:
    road, floors = TileLayer("road"), TileLayer("winery")
    for column in range(_WINERY):
        road.put(column, 12, "road")
    for column in range(_WINERY, _RIVER):
        for row in range(2, _ROWS):
            floors.put(column, row, "plaster" if row < 5 else "cellar-bricks")
    flat: list[Prop | Spot] = [Prop("soil", x + width / 2, y + height / 2) for x, y, width, height in _FIELDS]
    places: list[Prop | Spot] = [Spot(f"field {number}", *box) for number, box in enumerate(_FIELDS, 1)]
    if mat:
        flat.append(Prop("mat", _MAT[0] + _MAT[2] / 2, _MAT[1] + _MAT[3] / 2))
    places += _plots_and_mat() if mat else _plots()
    places += [
        Spot("crush pad", 808, 80, 624, 120),
        Spot("cellar", 808, 212, 624, 328),
        Spot("grounds", 8, 58, 784, 476),
    ]
    return [
        *_land(),
        road,
        ObjectLayer("fields", flat),
        _upright(props, _BESIDE_MAT if mat else _ESTATE),
        floors,
        ObjectLayer("timbers", [Prop("winery", 1120, 308)]),
        ObjectLayer("places", places),
    ]


def _tuscany() -> list[TileLayer | ObjectLayer]:
    sheet: list[Prop | Spot] = [
        Prop("tuscany", regions.WIDTH / 2, regions.HEIGHT / 2),
        Prop("gate", 1494, 72),
    ]
    return [*_land(), ObjectLayer("map", sheet), ObjectLayer("places", [*regions.spots()])]


def build() -> None:
    """Write levels/viticulture."""
    chart = Collection("tuscany", {"tuscany": regions.sheet()}, lossless=False)
    chart.write(_FOLDER)
    for season in SEASONS:
        tiles, props, tuscan = ground.atlas(season), _props(season), _tuscan_props(season)
        for tileset in (tiles, props, tuscan):
            tileset.write(_FOLDER)
        maps = {
            "village": ([], _village(props)),
            "estate": ([], _estate(props)),
            "piazza": ([tuscan], _village(props, piazza=True)),
            "estate-mat": ([tuscan], _estate(props, mat=True)),
            "tuscany": ([chart], _tuscany()),
        }
        for name, (more, layers) in maps.items():
            Map([tiles, props, *more], layers, _COLUMNS, _ROWS).write(_FOLDER / f"{name}-{season.id}.tmx")
