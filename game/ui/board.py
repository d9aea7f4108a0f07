"""Draws a loaded Tiled map once, at the size it is shown.

The work is done in premultiplied alpha, so that scaling leaves no dark fringe round a picture.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path

import pygame

from game.content.errors import ContentError
from game.content.maps import Layer, Sprite, Tile, TileMap
from game.ui.memory import blit_in_bands, new_surface, opaque_copy
from game.ui.palette import CLEAR, WHITE

# Smooth scaling can take a few steps off a solid pixel's alpha.
_SOLID_ALPHA = 250
_LARGEST_TILE = 256
_TRANSLUCENT_RUN = re.compile(rb"([\x01-\xfe])\1*")


def render_map(tile_map: TileMap, scale: float) -> pygame.Surface:
    """The whole map at `scale` screen pixels per logical unit; opaque unless something shows through."""
    if not 0 < scale < math.inf:
        raise ValueError(f"The scale of a map must be above zero, not {scale}.")
    width, height = (max(1, _snap(side * scale)) for side in tile_map.size)
    canvas = new_surface((width, height), alpha=True)
    if tile_map.background:
        canvas.fill(pygame.Color(tile_map.background).premul_alpha())
    _Painter(tile_map.path, canvas, scale).paint_all(tile_map.layers)
    if _solid_part(canvas).count() < canvas.width * canvas.height:
        return _straight_alpha(canvas)
    canvas.set_alpha(None)
    return opaque_copy(canvas)


class _Painter:
    """Holds the source images and the scaled tiles for the length of one render."""

    def __init__(self, map_path: Path, canvas: pygame.Surface, scale: float) -> None:
        self._map_path, self._canvas, self._scale = map_path, canvas, scale
        self._uses: Counter[Path] = Counter()
        """Nothing is held of an image that is used once."""
        self._images: dict[Path, pygame.Surface] = {}
        self._cuts: dict[Tile, pygame.Surface] = {}
        self._scaled: dict[tuple[Tile, tuple[int, int]], pygame.Surface] = {}

    def paint_all(self, layers: Sequence[Layer]) -> None:
        self._uses = Counter(sprite.tile.image for layer in layers for sprite in layer.sprites)
        for layer in layers:
            self._paint(layer)

    def _paint(self, layer: Layer) -> None:
        ready: dict[tuple[Tile, int, int, float, float], pygame.Surface] = {}
        scale = self._scale
        for sprite in layer.sprites:
            tile, x, y, width, height, rotation, opacity = sprite
            # Edges are snapped, not sizes, so neighbours meet exactly and may differ by a pixel in size.
            left, top = _snap(x * scale), _snap(y * scale)
            across, down = _snap((x + width) * scale) - left, _snap((y + height) * scale) - top
            if not (across and down):
                continue
            key = (tile, across, down, rotation, opacity)
            picture = ready.get(key)
            if picture is None:
                picture = ready[key] = self._picture(sprite, (across, down), layer)
            if rotation:
                left = _snap((x + width / 2) * scale - picture.width / 2)
                top = _snap((y + height / 2) * scale - picture.height / 2)
            blit_in_bands(self._canvas, picture, (left, top), pygame.BLEND_PREMULTIPLIED)
            if self._uses[tile.image] == 1:
                del picture, ready[key]

    def _picture(self, sprite: Sprite, size: tuple[int, int], layer: Layer) -> pygame.Surface:
        picture = self._scale_tile(sprite.tile, size)
        shade = pygame.Color(layer.tint)
        shade.a = round(shade.a * layer.opacity * sprite.opacity)
        if shade != pygame.Color(WHITE):
            picture = picture.copy()
            picture.fill(shade.premul_alpha(), special_flags=pygame.BLEND_RGBA_MULT)
        return _turn(picture, sprite.rotation) if sprite.rotation else picture

    def _scale_tile(self, tile: Tile, size: tuple[int, int]) -> pygame.Surface:
        if self._uses[tile.image] == 1:  # A backdrop may be as large as the screen.
            return _smooth_scale(self._cut(tile), size)
        if (tile, size) not in self._scaled:
            if tile not in self._cuts:
                self._cuts[tile] = self._cut(tile)
            self._scaled[tile, size] = _smooth_scale(self._cuts[tile], size)
        return self._scaled[tile, size]

    def _cut(self, tile: Tile) -> pygame.Surface:
        """The tile alone, so that its neighbours on the sheet cannot bleed in, flipped as the map asks."""
        try:
            if tile.image not in self._images:
                self._images[tile.image] = pygame.image.load(BytesIO(tile.image.read_bytes()))
            source = self._images[tile.image].subsurface(tile.source)
        except (pygame.error, OSError, ValueError) as error:
            raise ContentError(
                f'{self._map_path.name}: image "{tile.image.name}" has changed or gone '
                f"since the map was loaded ({error}). Put it back, or choose the board again."
            ) from error
        cut = new_surface(source.size, alpha=True)
        blit_in_bands(cut, source, (0, 0))
        if self._uses[tile.image] == 1:
            del source, self._images[tile.image]
        if tile.colour_key:
            keyed = pygame.mask.from_threshold(cut, tile.colour_key, (1, 1, 1, 255))
            keyed.to_surface(cut, setcolor=CLEAR, unsetcolor=None)
        cut.premul_alpha_ip()
        if tile.flip_diagonal:
            cut = pygame.transform.flip(pygame.transform.rotate(cut, -90), True, False)
        return pygame.transform.flip(cut, tile.flip_x, tile.flip_y) if tile.flip_x or tile.flip_y else cut


def _snap(position: float) -> int:
    """The nearest pixel. The small excess keeps float error from parting two edges that lie on a half."""
    return math.floor(position + 0.500001)


def _solid_part(surface: pygame.Surface) -> pygame.Mask:
    return pygame.mask.from_surface(surface, _SOLID_ALPHA - 1)


def _smooth_scale(source: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Scale without the darkening of `smoothscale`, whose rounding draws a faint grid over plain ground.

    What a plain tile of the same colour loses, pixel by pixel, is added back. Large pictures form no grid.
    """
    if size == source.size:
        return source
    picture = pygame.transform.smoothscale(source, size)
    if max(source.size) > _LARGEST_TILE or max(size) > 4 * _LARGEST_TILE:
        return picture
    colour = pygame.transform.average_color(source, consider_alpha=True)[:3]
    plain, loss = pygame.Surface(source.size, pygame.SRCALPHA, 32), pygame.Surface(size, pygame.SRCALPHA, 32)
    plain.fill(colour)
    loss.fill(colour)
    loss.blit(pygame.transform.smoothscale(plain, size), (0, 0), None, pygame.BLEND_RGBA_SUB)
    _solid_part(picture).to_surface(loss, setcolor=None, unsetcolor=CLEAR)
    picture.blit(loss, (0, 0), None, pygame.BLEND_RGBA_ADD)
    return picture


def _turn(picture: pygame.Surface, clockwise: float) -> pygame.Surface:
    if clockwise % 90 == 0:
        return pygame.transform.rotate(picture, -clockwise)
    # A clear border gives the turned picture smooth edges.
    padded = pygame.Surface((picture.width + 4, picture.height + 4), pygame.SRCALPHA, 32)
    padded.blit(picture, (2, 2), None, pygame.BLEND_PREMULTIPLIED)
    return pygame.transform.rotozoom(padded, -clockwise, 1)


def _straight_alpha(canvas: pygame.Surface) -> pygame.Surface:
    """Undo premultiplication, which pygame cannot, a run of equally translucent pixels at a time."""
    pixels = bytearray(pygame.image.tobytes(canvas, "BGRA"))
    alphas = pixels[3::4]
    for run in _TRANSLUCENT_RUN.finditer(alphas):
        start, end = run.span()
        pixels[start * 4 : end * 4] = pixels[start * 4 : end * 4].translate(_divided_by(alphas[start]))
    pixels[3::4] = alphas
    return pygame.image.frombytes(bytes(pixels), canvas.size, "BGRA")


@cache
def _divided_by(alpha: int) -> bytes:
    return bytes(min(255, round(level * 255 / alpha)) for level in range(256))
