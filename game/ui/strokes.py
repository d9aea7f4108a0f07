"""Single acts of painting, in real pixels, as values that can be kept and compared."""

from collections.abc import Callable, Hashable
from typing import cast
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface

from game.ui import shapes

Area = tuple[int, int, int, int]
Stroke = tuple[Area, Callable[..., object], tuple[Hashable, ...]]
"""The pixels that it may touch, a function, and what follows the surface in that function's arguments. Equal
strokes paint alike under any clip, so a picture must not change once it is in one."""
_Point = tuple[float, float]
_BAND, _SLAB_BAND = 12, 64
"""Rows."""
_CARD_ENDS = 24
_SOLID_CARDS: WeakKeyDictionary[Surface, bool] = WeakKeyDictionary()
"""Whether each is solid but for a twenty-fourth of its height at each end, where its corners are."""


def picture(source: Surface, at: tuple[int, int], alpha: float = 1) -> Stroke:
    if alpha < 1:
        return at + source.size, _paint_faintly, (source, at, round(255 * alpha))
    return at + source.size, Surface.blit, (source, at)


def _paint_faintly(target: Surface, source: Surface, at: tuple[int, int], alpha: int) -> None:
    faint = source.subsurface(source.get_rect())  # It shares the pixels, and has an alpha of its own.
    faint.set_alpha(alpha)
    target.blit(faint, at)


def slab(source: Surface, area: Area, corner: int | None, end: int, period: int) -> Stroke:
    """A picture, widened to fill `area`, by repeating the `period` columns that follow its first `end`.
    With a `corner`, it is solid but for that many rows at the top and the bottom."""
    return area, _paint_slab, (source, area, corner, end, period)


def _paint_slab(
    target: Surface, source: Surface, area: Area, corner: int | None, end: int, period: int
) -> None:
    """In bands, which is quicker than in tall columns. A solid band is copied, and not blended."""
    left, top, width, height = area
    clip, more = target.get_clip().move(-left, -top), width - source.width
    columns = [(0, 0, end), *((x, end, period) for x in range(end, end + more, period))]
    columns.append((end + more, end, source.width - end))
    columns = [each for each in columns if clip.left - each[2] < each[0] < clip.right]
    solid = source.subsurface(source.get_rect())
    solid.set_alpha(None)
    for y in range(max(clip.top, 0), min(clip.bottom, height), _SLAB_BAND):
        band = solid if corner is not None and corner <= y <= height - corner - _SLAB_BAND else source
        target.blits([(band, (left + x, top + y), (u, y, w, _SLAB_BAND)) for x, u, w in columns], False)


def hidden_by(stroke: Stroke) -> Rect | None:
    """An area in which nothing beneath the stroke shows."""
    area, paint, arguments = stroke
    if paint in (_paint_slab, _paint_stretched):
        corner = cast(int | None, arguments[2])
        return Rect(area).inflate(0, -2 * corner) if corner is not None and area[3] > 2 * corner else None
    if paint is Surface.blit:
        source = cast(Surface, arguments[0])
        return None if source.get_flags() & pygame.SRCALPHA or source.get_colorkey() else Rect(area)
    return Rect(area) if paint is Surface.fill else None


def enlarged(small: Surface, size: shapes.Size) -> Stroke:
    """Over the whole surface. At an exact multiple, as on a television, no full-size copy is kept."""
    times = size[0] // small.width
    if size == (times * small.width, times * small.height):
        return (0, 0, *size), _paint_enlarged, (small, times)
    return picture(pygame.transform.scale(small, size), (0, 0))


def _paint_enlarged(target: Surface, small: Surface, times: int) -> None:
    """Each row is widened once and then copied, in bands that are small enough to stay in a fast cache."""
    clip = target.get_clip()
    left, right = clip.left // times, -(-clip.right // times)
    for top in range(clip.top // times, -(-clip.bottom // times), _BAND):
        part = small.subsurface(Rect(left, top, right - left, _BAND).clip(small.get_rect()))
        rows = pygame.transform.scale(part, (times * part.width, part.height))
        target.fblits(
            [
                (row, (times * left, times * (top + y) + copy))
                for y in range(part.height)
                for row in [rows.subsurface(0, y, rows.width, 1)]
                for copy in range(times)
            ]
        )


def stretched(source: Surface, area: Area) -> Stroke:
    """Quickly, and without smoothing."""
    if source not in _SOLID_CARDS:
        middle = source.subsurface(source.get_rect().inflate(0, -2 * (source.height // _CARD_ENDS)))
        _SOLID_CARDS[source] = pygame.mask.from_surface(middle, 254).count() == middle.width * middle.height
    corner = area[3] // _CARD_ENDS + 2 * -(-area[3] // source.height) + 1  # With room for rounding.
    return area, _paint_stretched, (source, area, corner if _SOLID_CARDS[source] else None)


def _paint_stretched(target: Surface, source: Surface, area: Area, corner: int | None) -> None:
    """In bands, because fresh memory for each frame of a large card costs more than stretching it. A solid
    band goes straight to its place."""
    left, top, width, height = area
    clip = target.get_clip()
    alike = (target.get_bytesize(), target.get_masks()[:3]) == (source.get_bytesize(), source.get_masks()[:3])
    for start in range(0, height, 2 * _BAND):
        end = min(start + 2 * _BAND, height)
        if clip.colliderect(band := Rect(left, top + start, width, end - start)):
            first, last = (row * source.height // height for row in (start, end))
            rows = source.subsurface(0, first, source.width, max(last - first, 1))
            solid = corner is not None and corner <= start and end <= height - corner
            if alike and solid and clip.contains(band):
                pygame.transform.scale(rows, band.size, target.subsurface(band))
            else:
                target.blit(pygame.transform.scale(rows, band.size), band)


def block(area: Area, colour: str) -> Stroke:
    return area, Surface.fill, (colour, area)


def rim(area: Area, frame: Surface, width: int) -> Stroke:
    return area, _paint_rim, (area, frame, width)


def _paint_rim(target: Surface, area: Area, frame: Surface, width: int) -> None:
    shapes.stretch_rim(frame, width, target, Rect(area))


def line(start: _Point, end: _Point, colour: str, width: int) -> Stroke:
    reach = Rect(start, (0, 0)).union(end, (0, 0)).inflate(2 * width + 6, 2 * width + 6)
    area = reach.x, reach.y, reach.w, reach.h
    return area, _paint_line, (area, start, end, colour, width)


def _paint_line(target: Surface, area: Area, start: _Point, end: _Point, colour: str, width: int) -> None:
    """pygame moves the ends of a line that it clips, so all of it is drawn, and then the excess undone."""
    clip = target.get_clip()
    if clip == target.get_rect() or clip.contains(area):
        pygame.draw.aaline(target, colour, start, end, width)
    elif reach := target.get_rect().clip(area):
        before = target.subsurface(reach).copy()
        target.set_clip(None)
        pygame.draw.aaline(target, colour, start, end, width)
        after = target.subsurface(reach).copy()
        target.blit(before, reach)
        target.set_clip(clip)
        target.blit(after, reach)
