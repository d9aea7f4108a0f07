"""What scenes draw on. They work in logical units; everything is rendered at the window's real size."""

from collections.abc import Callable, Hashable, Sequence
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Surface
from pygame.typing import RectLike

from game.content.maps import TileMap
from game.ui import images, shapes, strokes
from game.ui.board import render_map
from game.ui.cache import SurfaceCache
from game.ui.easel import Easel
from game.ui.hotspot import Action, Hotspot
from game.ui.lettering import Align as Align
from game.ui.lettering import Lettering
from game.ui.lettering import Point as Point
from game.ui.lettering import TextMark as TextMark
from game.ui.palette import CLEAR, SHADOW
from game.ui.theme import GLOW, HEIGHT, WIDTH, Skin, with_alpha

Painter = Callable[["Canvas", FRect], object]
SCREEN = FRect(0, 0, WIDTH, HEIGHT)
_ROOMY_SCREENS = 8
_STAMPED: WeakKeyDictionary[Surface, list[TextMark]] = WeakKeyDictionary()
_MOST_SMOOTHED = 250_000
_LARGE_PIECE = 100_000
"""Pixels. Such a box is widened from a narrow one and has nothing painted beneath it, and such a card is not
smoothed while it turns over."""
_TILE = 256
"""The side of a texture."""


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    """A rectangle, or a square, with that centre."""
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


class Canvas(Lettering):
    """Each piece is cached by how it looks, so a scene simply draws everything whenever anything changes."""

    def __init__(
        self, surface: Surface | Easel, scale: float, cache: SurfaceCache, large_text: bool = False
    ) -> None:
        super().__init__(surface, scale, cache, large_text)
        self.size = self._easel.size
        """In pixels."""
        self.hotspots: list[Hotspot] = []
        self.regions: dict[str, FRect] = {}
        self.composition = ""
        """What an input method has not yet made into text, for the text input to show."""
        self.focus: str | None = None
        """The hotspot that the keyboard's ring is on, if Enter would use it."""
        self.caret: FRect | None = None
        """Where typing would appear, if anywhere."""

    @property
    def surface(self) -> Surface:
        """The pixels so far. Asking makes the stage paint the whole screen, so prefer `paste` and `fill`."""
        return self._easel.surface()

    @property
    def roomy(self) -> bool:
        """The cache can take what may be wanted later without losing what is wanted now."""
        return self.cache.most_bytes >= _ROOMY_SCREENS * 4 * self.size[0] * self.size[1]

    def _size(self, rect: FRect) -> tuple[int, int]:
        return round(rect.w * self.scale) or 1, round(rect.h * self.scale) or 1

    def paste(self, picture: Surface, at: Point, alpha: float = 1) -> None:
        """A finished picture, pixel for pixel. It must never be drawn on again."""
        corner = round(at[0] * self.scale), round(at[1] * self.scale)
        self._easel.add(strokes.picture(picture, corner, alpha))

    def fill(self, colour: str, rect: FRect = SCREEN) -> None:
        """A large plain area, at a fraction of a box's cost."""
        left, top, right, bottom = map(self.pixels, (*rect.topleft, *rect.bottomright))
        area = (0, 0, *self.size) if rect is SCREEN else (left, top, right - left, bottom - top)
        self._easel.add(strokes.block(area, colour))

    def _put_hollow(
        self,
        key: Hashable,
        at: tuple[int, int],
        size: shapes.Size,
        rim: int,
        make: Callable[[shapes.Size], Surface],
    ) -> None:
        """Something whose middle is empty or hidden. A large one is pieced together from a small one, whose
        outer `rim` pixels are all that differ from place to place."""
        small = 2 * rim + shapes.RIM_PIECE
        if min(size) <= small:
            self._easel.add(strokes.picture(self.cache.get((key, size), lambda: make(size)), at))
        else:
            frame = self.cache.get((key, "frame"), lambda: make((small, small)))
            self._easel.add(strokes.rim(at + size, frame, rim))

    def hotspot(
        self,
        name: str,
        rect: RectLike,
        action: Action | None = None,
        *,
        tip: str = "",
        why_not: str = "",
        key: str = "",
        radius: float = 10,
        also: str = "",
    ) -> None:
        """Make an area answer to the mouse and the keyboard. A later one lies on top of an earlier."""
        self.hotspots.append(Hotspot(name, FRect(rect), action, tip, why_not, key, radius, also=also))

    def region(self, name: str, rect: RectLike) -> None:
        """Name a part of the screen that is no hotspot, so that a lesson can point at it."""
        self.regions[name] = FRect(rect)

    def cover(self, rect: RectLike = SCREEN) -> None:
        """Declare that what has been drawn there so far is about to be hidden, on purpose."""
        area = FRect(rect)
        self.hotspots = [spot for spot in self.hotspots if not area.collidepoint(spot.rect.center)]
        self.hide_text(area)
        if self.caret and area.contains(self.caret):
            self.caret = None

    def hide_text(self, area: FRect) -> None:
        """Like `cover`, for a slip that clicks go through."""
        self.texts = [mark for mark in self.texts if not area.colliderect(mark.rect)]

    def soften(self) -> None:
        """Blur and dim all that has been drawn, to put something in front of it."""
        self.cover()
        self._easel.soften()

    def backdrop(self, name: Hashable, draw: Callable[["Canvas"], object], *, soft: bool) -> None:
        """What `draw` draws, perhaps softened. A blur hides small changes, so if the last picture's backdrop
        had the same name, that one is softened, and nothing is drawn. None is no name."""
        if not (soft and self._easel.soften_last(name)):
            draw(self)
            if soft:
                self.soften()
        self._easel.name_picture(name)

    def board(self, tile_map: TileMap, at: Point = (0, 0)) -> None:
        self.paste(self.painted(tile_map), at)

    def painted(self, tile_map: TileMap) -> Surface:
        def make() -> Surface:
            self.cache.make_room(2 * 4 * self.pixels(tile_map.size[0]) * self.pixels(tile_map.size[1]))
            return render_map(tile_map, self.scale)

        return self.cache.get(("map", tile_map.path), make)

    def image(
        self,
        name: str,
        rect: RectLike,
        *,
        tint: str = "",
        radius: float = 0,
        flip: bool = False,
        alpha: float = 1,
    ) -> None:
        """A picture from `assets/art`, stretched to `rect`; with a radius, cropped to it and rounded."""
        area = FRect(rect)

        def draw() -> None:
            picture = self.picture(name, area.size, tint=tint, radius=radius, flip=flip)
            self.paste(picture, area.topleft, alpha)

        self._easel.again((name, area.topleft, area.size, tint, radius, flip, alpha), draw)

    def picture(
        self, name: str, size: Point, *, tint: str = "", radius: float = 0, flip: bool = False
    ) -> Surface:
        pixels = self._size(FRect((0, 0), size))

        def make() -> Surface:
            self.cache.make_room(4 * pixels[0] * pixels[1])
            picture = images.scaled(images.load_for(name, self.scale), pixels, fill=radius > 0)
            if radius:
                see_through = shapes.blank(pixels)
                see_through.blit(picture, (0, 0))
                picture = shapes.round_corners(see_through, self.pixels(radius))
            picture = pygame.transform.flip(picture, True, False) if flip else picture
            return images.tinted(picture, tint) if tint else picture

        return self.cache.get(("image", name, pixels, tint, radius, flip), make)

    def icon(self, name: str, centre: Point, size: float, colour: str) -> None:
        self.image(f"icons/{name}", around(centre, size), tint=colour)

    def box(self, rect: RectLike, skin: Skin, *, rim: float = 0) -> None:
        """With a `rim`, it has one flat colour, and its middle is about to be covered up to that width."""
        area = FRect(rect)
        look = (skin.fill, skin.radius, skin.border, skin.border_width, skin.texture)
        key = (look, skin.shadow, area.topleft, area.size, rim)
        self._easel.again(key, lambda: self._box(area, skin, look, rim))

    def _box(self, area: FRect, skin: Skin, look: Hashable, rim: float) -> None:
        at, size = (self.pixels(area.x), self.pixels(area.y)), self._size(area)
        if skin.shadow:
            self._halo(
                area.move(skin.shadow / 3, skin.shadow * 0.6),
                skin.radius,
                skin.shadow,
                with_alpha(SHADOW, 160),
                0,
            )
        if skin.fill is None or rim:
            width = self.pixels(max(rim, skin.radius + skin.border_width)) + 1
            self._put_hollow((look, width), at, size, width, lambda size: self._make_box(size, skin))
            return
        if size[0] * size[1] <= _LARGE_PIECE:
            self._easel.add(strokes.picture(self._plain_box(size, skin, look), at))
            return
        period = (self.pixels(_TILE) or 1) if skin.texture else _TILE
        end = self.pixels(skin.radius + skin.border_width) + 2
        repeats = max((size[0] - 2 * end) // period - 1, 0)
        narrow = self._plain_box((size[0] - repeats * period, size[1]), skin, look)
        corner = self.pixels(skin.radius) if shapes.is_solid(skin.fill) else None
        self._easel.add(strokes.slab(narrow, at + size, corner, end, period))

    def _plain_box(self, size: tuple[int, int], skin: Skin, look: Hashable) -> Surface:
        return self.cache.get((look, size), lambda: self._make_box(size, skin))

    def _make_box(self, size: tuple[int, int], skin: Skin) -> Surface:
        self.cache.make_room(4 * size[0] * size[1])
        box, radius = shapes.filled(size, skin.fill or CLEAR), self.pixels(skin.radius)
        if skin.texture:
            tile = images.texture(skin.texture, self.pixels(_TILE) or 1)
            for y in range(0, size[1], tile.height):  # A row at a time, so that a frame can come between.
                box.fblits([(tile, (x, y)) for x in range(0, size[0], tile.width)])
        shapes.round_corners(box, radius)
        if skin.border:
            shapes.outline(box, radius, max(self.pixels(skin.border_width), 1), skin.border)
        return box

    def disc(
        self, centre: Point, radius: float, fill: str | tuple[str, str] | None, border: str = ""
    ) -> None:
        self.box(around(centre, 2 * radius), Skin(fill, radius, border, 1.5))

    def rule(self, rect: RectLike, colour: str) -> None:
        """A plain line or block of colour."""
        self.box(rect, Skin(colour, 0))

    def polygon(self, points: Sequence[Point], fill: str | tuple[str, str]) -> None:
        self._easel.again((tuple(map(tuple, points)), fill), lambda: self._polygon(points, fill))

    def _polygon(self, points: Sequence[Point], fill: str | tuple[str, str]) -> None:
        xs, ys = zip(*points, strict=True)
        area = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        corners = tuple((self.pixels(x - area.x), self.pixels(y - area.y)) for x, y in points)
        shape = self.cache.get(
            ("polygon", corners, fill), lambda: shapes.polygon(self._size(area), corners, fill)
        )
        self.paste(shape, area.topleft)

    def line(self, start: Point, end: Point, colour: str, width: float = 2) -> None:
        one, other = ((x * self.scale, y * self.scale) for x, y in (start, end))
        self._easel.add(strokes.line(one, other, colour, max(self.pixels(width), 1)))

    def glow(self, rect: RectLike, radius: float = 12, colour: str = GLOW) -> None:
        """The light behind something that can be chosen. Draw it first, and the thing on top."""
        self._halo(FRect(rect), radius, 8, colour, 6)

    def _halo(self, area: FRect, radius: float, spread: float, colour: str, grow: float) -> None:
        look = (self.pixels(radius), self.pixels(spread) or 1, colour, self.pixels(grow))
        margin, (width, height) = 2 * look[1], self._size(area)
        at, size = (
            (self.pixels(area.x) - margin, self.pixels(area.y) - margin),
            (width + 2 * margin, height + 2 * margin),
        )
        self._put_hollow(look, at, size, 2 * margin + look[0], lambda size: shapes.halo(size, *look))

    def sprite(self, key: Hashable, size: Point, paint: Painter, margin: float = 0) -> Surface:
        """What `paint` draws in a rectangle of `size`, as one surface for `place`. `key` names the look."""

        def make() -> Surface:
            area = FRect((margin, margin), size)
            surface = shapes.blank(self._size(area.inflate(2 * margin, 2 * margin)))
            paint(Canvas(surface, self.scale, self.cache), area)
            return surface

        return self.cache.get(("sprite", key, tuple(size)), make)

    def stamp(self, key: Hashable, rect: FRect, paint: Painter, margin: float = 0) -> None:
        """Draw something of many pieces as one cached picture. `key` names its look; it has no hotspots."""

        def paint_and_note(sprite: Canvas, room: FRect) -> None:
            paint(sprite, room)
            _STAMPED[sprite.surface] = sprite.texts

        picture = self.sprite(("stamp", key), rect.size, paint_and_note, margin)
        self.paste(picture, (rect.x - margin, rect.y - margin))
        shift = (rect.x - margin, rect.y - margin)
        self.texts += [TextMark(m.text, m.rect.move(shift), m.style, m.clipped) for m in _STAMPED[picture]]

    def place(
        self,
        sprite: Surface,
        centre: Point,
        *,
        zoom: float = 1,
        squeeze: float = 1,
        angle: float = 0,
        alpha: float = 1,
        within: FRect | None = None,
    ) -> None:
        """Draw a moving thing. `squeeze` narrows it, as a card that turns over, and `within` cuts it."""
        if not self._easel.shows:
            self.paste(sprite, centre)
            return
        size = (max(round(sprite.width * zoom * squeeze), 1), max(round(sprite.height * zoom), 1))
        pixels = size[0] * size[1]
        large = pixels > (_LARGE_PIECE if squeeze < 0.9 else _MOST_SMOOTHED)
        large = large or sprite.width * sprite.height > 3 * _MOST_SMOOTHED
        sprite = images.unshared(sprite) if angle or size != sprite.size else sprite
        if large and size != sprite.size and alpha == 1 and not (angle or within):
            at = round(centre[0] * self.scale - size[0] / 2), round(centre[1] * self.scale - size[1] / 2)
            self._easel.add(strokes.stretched(sprite, at + size))
            return
        if size != sprite.size:
            sprite = (pygame.transform.scale if large else pygame.transform.smoothscale)(sprite, size)
        if angle:
            fine = self.scale > 1.5 and pixels > _LARGE_PIECE  # No step shows, and smoothing is slow.
            sprite = (
                pygame.transform.rotate(sprite, angle)
                if fine
                else pygame.transform.rotozoom(sprite, angle, 1)
            )
        corner = (centre[0] - sprite.width / 2 / self.scale, centre[1] - sprite.height / 2 / self.scale)
        if within:
            area = sprite.get_rect(topleft=[*map(self.pixels, corner)])
            if not (seen := area.clip([*map(self.pixels, within)])):
                return
            sprite = sprite.subsurface(seen.move(-area.x, -area.y))
            corner = seen.x / self.scale, seen.y / self.scale
        self.paste(sprite, corner, alpha)

    def over(self, surface: Surface | Easel) -> "Canvas":
        """A canvas like this one, on another surface."""
        return Canvas(surface, self.scale, self.cache, self.large_text)


def mix(colour: str, other: str, amount: float) -> str:
    blend = pygame.Color(colour).lerp(other, amount)
    return f"#{blend.r:02x}{blend.g:02x}{blend.b:02x}"
