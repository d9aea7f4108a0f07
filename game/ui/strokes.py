"""Single acts of painting, in real pixels, as values that can be kept and compared."""

from collections.abc import Callable, Hashable
from typing import cast

import pygame
from pygame import Rect, Surface

from game.ui import shapes

Area = tuple[int, int, int, int]
Stroke = tuple[Area, Callable[..., object], tuple[Hashable, ...]]
"""The pixels that it may touch, a function, and what follows the surface in that function's arguments. Equal
strokes paint alike under any clip, so a picture must not change once it is in one."""
_Point = tuple[float, float]


def picture(source: Surface, at: tuple[int, int], alpha: float = 1) -> Stroke:
    if alpha < 1:
        return at + source.size, _paint_faintly, (source, at, round(255 * alpha))
    return at + source.size, Surface.blit, (source, at)


def _paint_faintly(target: Surface, source: Surface, at: tuple[int, int], alpha: int) -> None:
    faint = source.copy()
    faint.set_alpha(alpha)
    target.blit(faint, at)


def slab(source: Surface, at: tuple[int, int], corner: int) -> Stroke:
    """A picture that is solid but for its top and bottom `corner` rows."""
    return at + source.size, _paint_slab, (source, at, corner)


def _paint_slab(target: Surface, source: Surface, at: tuple[int, int], corner: int) -> None:
    target.blit(source, at)


def hidden_by(stroke: Stroke) -> Rect | None:
    """An area in which nothing beneath the stroke shows."""
    area, paint, arguments = stroke
    if paint is _paint_slab:
        corner = cast(int, arguments[2])
        return Rect(area).inflate(0, -2 * corner) if area[3] > 2 * corner else None
    if paint is Surface.blit:
        source = cast(Surface, arguments[0])
        return None if source.get_flags() & pygame.SRCALPHA or source.get_colorkey() else Rect(area)
    return Rect(area) if paint is Surface.fill else None


def enlarged(small: Surface, size: shapes.Size) -> Stroke:
    """Over the whole surface. At exactly three times, as on a television, no full-size copy is kept."""
    if size == (3 * small.width, 3 * small.height):
        return (0, 0, *size), _paint_tripled, (small,)
    return picture(pygame.transform.scale(small, size), (0, 0))


def _paint_tripled(target: Surface, small: Surface) -> None:
    clip = target.get_clip()
    if clip == target.get_rect():
        pygame.transform.scale(small, target.size, target)
    else:
        part = Rect(clip.x // 3, clip.y // 3, clip.w // 3 + 2, clip.h // 3 + 2).clip(small.get_rect())
        target.blit(pygame.transform.scale_by(small.subsurface(part), 3), (3 * part.x, 3 * part.y))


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
