"""Write Tiled tilesets (.tsx) and maps (.tmx).

Every length given here is in logical pixels; the files hold map pixels, which are `SCALE` times as many.
Tileset images are PNG, because Tiled reads WebP only with an optional Qt plug-in.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from PIL import Image

from tools.art.render import SCALE, rasterise, save_image
from tools.art.svg import Point, place

Properties = Mapping[str, str | int | float | bool]

CELL = 40
FLIP_X = 0x80000000
_VERSION = {"version": "1.8", "tiledversion": "1.8.2"}
_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float"}


def _attributes(**values: str | float) -> dict[str, str]:
    return {
        name: f"{round(value, 2):g}" if isinstance(value, float) else str(value)
        for name, value in values.items()
        if value != ""
    }


def _add_properties(parent: Element, properties: Properties) -> None:
    if not properties:
        return
    holder = SubElement(parent, "properties")
    for name, value in sorted(properties.items()):
        text = str(value).lower() if isinstance(value, bool) else str(value)
        kind = _PROPERTY_TYPES.get(type(value), "")
        SubElement(holder, "property", _attributes(name=name, type=kind), value=text)


def _write_xml(root: Element, target: Path) -> None:
    indent(root, " ")
    text = tostring(root, encoding="unicode").replace(" />", "/>")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8", newline="\n")


@dataclass(frozen=True)
class Sprite:
    """A drawing that fills (0, 0) to (width, height)."""

    width: int
    height: int
    body: str

    @classmethod
    def centred(cls, width: int, height: int, body: str) -> "Sprite":
        """A sprite from a drawing made around the origin."""
        return cls(width, height, place(body, width / 2, height / 2))


@dataclass(frozen=True)
class Atlas:
    """A tileset of square tiles in one image. `tiles` maps each tile's name to its drawing."""

    name: str
    tiles: Mapping[str, str]
    cell: int = CELL
    columns: int = 8
    lossless: bool = True

    def write(self, folder: Path) -> None:
        """Write NAME.tsx and NAME.png."""
        side = self.cell * SCALE
        rows = math.ceil(len(self.tiles) / self.columns)
        sheet = Image.new("RGBA", (self.columns * side, rows * side))
        for index, body in enumerate(self.tiles.values()):
            row, column = divmod(index, self.columns)
            sheet.paste(rasterise(body, self.cell, self.cell), (column * side, row * side))
        save_image(sheet, folder / f"{self.name}.png", lossless=self.lossless)
        root = _tileset_element(self, side, side, self.columns)
        SubElement(
            root, "image", _attributes(source=f"{self.name}.png", width=sheet.width, height=sheet.height)
        )
        _write_xml(root, folder / f"{self.name}.tsx")

    @property
    def count(self) -> int:
        """How many tile ids the image takes, counting blanks in its last row."""
        return math.ceil(len(self.tiles) / self.columns) * self.columns


@dataclass(frozen=True)
class Collection:
    """A tileset with one image per tile, for buildings and props."""

    name: str
    tiles: Mapping[str, Sprite]
    lossless: bool = True

    def write(self, folder: Path) -> None:
        """Write NAME.tsx and NAME/TILE.png for each tile."""
        widest = max(sprite.width for sprite in self.tiles.values())
        tallest = max(sprite.height for sprite in self.tiles.values())
        root = _tileset_element(self, widest * SCALE, tallest * SCALE, 0)
        SubElement(root, "grid", orientation="orthogonal", width="1", height="1")
        for index, (name, sprite) in enumerate(self.tiles.items()):
            source = f"{self.name}/{name}.png"
            image = rasterise(sprite.body, sprite.width, sprite.height)
            save_image(image, folder / source, lossless=self.lossless)
            tile = SubElement(root, "tile", id=str(index))
            SubElement(tile, "image", _attributes(width=image.width, height=image.height, source=source))
        _write_xml(root, folder / f"{self.name}.tsx")

    @property
    def count(self) -> int:
        """How many tile ids the set takes."""
        return len(self.tiles)


Tileset = Atlas | Collection


def _tileset_element(tileset: Tileset, width: int, height: int, columns: int) -> Element:
    sizes = _attributes(tilewidth=width, tileheight=height, tilecount=tileset.count, columns=columns)
    return Element("tileset", {**_VERSION, "name": tileset.name, **sizes})


@dataclass
class TileLayer:
    """A grid of tiles, named as in their tilesets."""

    name: str
    cells: dict[tuple[int, int], tuple[str, int]] = field(default_factory=dict)

    def put(self, column: int, row: int, tile: str, flips: int = 0) -> None:
        """Set one cell; `flips` may be FLIP_X. Cells off the map are dropped."""
        self.cells[column, row] = tile, flips


@dataclass(frozen=True)
class Prop:
    """A tile object: a tile of a Collection, centred on (x, y)."""

    tile: str
    x: float
    y: float
    scale: float = 1
    flips: int = 0
    name: str = ""
    properties: Properties = field(default_factory=dict)


@dataclass(frozen=True)
class Spot:
    """A named rectangle from its top left corner. `kind` is the object's type in Tiled."""

    name: str
    x: float
    y: float
    width: float
    height: float
    kind: str = ""
    properties: Properties = field(default_factory=dict)
    corners: tuple[Point, ...] = ()
    """Make it a polygon. They are measured from (x, y)."""


@dataclass
class ObjectLayer:
    """Props and spots, drawn in the order given."""

    name: str
    objects: list[Prop | Spot] = field(default_factory=list)
    visible: bool = True


@dataclass
class Map:
    """An orthogonal map whose tilesets lie in the same folder. Layers run from back to front."""

    tilesets: list[Tileset]
    layers: list[TileLayer | ObjectLayer]
    columns: int = 48
    rows: int = 27
    cell: int = CELL
    properties: Properties = field(default_factory=dict)

    def write(self, target: Path) -> None:
        """Write the .tmx file. Each tileset is written by its own `write`."""
        root = Element("map", _VERSION, orientation="orthogonal", renderorder="right-down")
        side = self.cell * SCALE
        root.attrib |= _attributes(width=self.columns, height=self.rows, tilewidth=side, tileheight=side)
        _add_properties(root, self.properties)
        gids = self._add_tilesets(root)
        next_object = 1
        for number, layer in enumerate(self.layers, 1):
            if isinstance(layer, TileLayer):
                root.append(self._tile_layer(number, layer, gids))
            else:
                root.append(self._object_layer(number, layer, gids, next_object))
                next_object += len(layer.objects)
        root.attrib |= _attributes(infinite=0, nextlayerid=len(self.layers) + 1, nextobjectid=next_object)
        _write_xml(root, target)

    def _add_tilesets(self, root: Element) -> dict[str, int]:
        gids: dict[str, int] = {}
        first = 1
        for tileset in self.tilesets:
            SubElement(root, "tileset", firstgid=str(first), source=f"{tileset.name}.tsx")
            for gid, name in enumerate(tileset.tiles, first):
                if name in gids:
                    raise ValueError(f"two tilesets have a tile called {name!r}")
                gids[name] = gid
            first += tileset.count
        return gids

    def _tile_layer(self, number: int, layer: TileLayer, gids: dict[str, int]) -> Element:
        cells = {cell: _gid(gids, tile) | flips for cell, (tile, flips) in layer.cells.items()}
        lines = (
            ",".join(str(cells.get((column, row), 0)) for column in range(self.columns))
            for row in range(self.rows)
        )
        node = Element("layer", _attributes(id=number, name=layer.name, width=self.columns, height=self.rows))
        SubElement(node, "data", encoding="csv").text = "\n" + ",\n".join(lines) + "\n"
        return node

    def _object_layer(self, number: int, layer: ObjectLayer, gids: dict[str, int], first_id: int) -> Element:
        node = Element("objectgroup", draworder="index", id=str(number), name=layer.name)
        if not layer.visible:
            node.set("visible", "0")
        for object_id, item in enumerate(layer.objects, first_id):
            if isinstance(item, Prop):
                sprite = self._sprite(item.tile)
                width, height = sprite.width * item.scale, sprite.height * item.scale
                x, y = item.x - width / 2, item.y + height / 2  # Tiled anchors tiles at the bottom left.
                head = _attributes(id=object_id, name=item.name, gid=gids[item.tile] | item.flips)
            else:
                x, y, width, height = item.x, item.y, item.width, item.height
                head = _attributes(id=object_id, name=item.name, type=item.kind)
            box = _attributes(x=x * SCALE, y=y * SCALE, width=width * SCALE, height=height * SCALE)
            written = SubElement(node, "object", head | box)
            _add_properties(written, item.properties)
            if isinstance(item, Spot) and item.corners:
                points = " ".join(f"{x * SCALE:.0f},{y * SCALE:.0f}" for x, y in item.corners)
                SubElement(written, "polygon", points=points)
        return node

    def _sprite(self, tile: str) -> Sprite:
        for tileset in self.tilesets:
            if isinstance(tileset, Collection) and tile in tileset.tiles:
                return tileset.tiles[tile]
        raise ValueError(f"no image collection has a tile called {tile!r}")


def _gid(gids: dict[str, int], tile: str) -> int:
    if tile not in gids:
        raise ValueError(f"no tileset has a tile called {tile!r}")
    return gids[tile]
