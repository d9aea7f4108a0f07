"""Smooth boxes, shadows and glows, in real pixels. pygame's own rounded rectangles have jagged corners."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.memory import new_surface
from game.ui.palette import BLACK, WHITE
from game.ui.theme import WIDTH, with_alpha

Size = tuple[int, int]
_OVERSAMPLE = 4
RIM_PIECE = 96


def blank(size: Size) -> Surface:
    return new_surface(size, alpha=True)


@lru_cache(maxsize=64)
def _disc(radius: int) -> Surface:
    large = blank((2 * radius * _OVERSAMPLE,) * 2)
    large.fill(with_alpha(WHITE, 0))
    pygame.draw.ellipse(large, WHITE, large.get_rect())
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


def round_corners(surface: Surface, radius: int) -> Surface:
    """Cut the corners of a surface that has alpha, in place."""
    radius = min(radius, surface.width // 2, surface.height // 2)
    if radius > 0:
        for right in (0, 1):
            for low in (0, 1):
                corner = (right * (surface.width - radius), low * (surface.height - radius))
                quarter = (right * radius, low * radius, radius, radius)
                surface.blit(_disc(radius), corner, quarter, pygame.BLEND_RGBA_MULT)
    return surface


def is_solid(fill: str | tuple[str, str]) -> bool:
    return all(pygame.Color(each).a == 255 for each in ([fill] if isinstance(fill, str) else fill))


def filled(size: Size, fill: str | tuple[str, str]) -> Surface:
    surface = blank(size)
    if isinstance(fill, str):
        surface.fill(fill)
        return surface
    top, bottom = pygame.Color(fill[0]), pygame.Color(fill[1])
    for y in range(size[1]):
        surface.fill(top.lerp(bottom, y / size[1]), (0, y, size[0], 1))
    return surface


def ring(size: Size, radius: int, thickness: int, colour: str) -> Surface:
    outline = round_corners(filled(size, colour), radius)
    inner = (size[0] - 2 * thickness, size[1] - 2 * thickness)
    if min(inner) > 0:
        hole = round_corners(filled(inner, BLACK), radius - thickness)
        outline.blit(hole, (thickness, thickness), special_flags=pygame.BLEND_RGBA_SUB)
    return outline


def stretch_rim(frame: Surface, rim: int, target: Surface, area: pygame.Rect) -> None:
    """Draw the outer `rim` pixels of a square picture round `area`, repeating its sides."""
    piece, far = frame.width - 2 * rim, frame.width - rim
    columns, rows = ((0, area.left), (far, area.right - rim)), ((0, area.top), (far, area.bottom - rim))
    blits = [(frame, (x, y), (u, v, rim, rim)) for u, x in columns for v, y in rows]
    for x in range(area.left + rim, area.right - rim, piece):
        blits += [(frame, (x, y), (rim, v, min(piece, area.right - rim - x), rim)) for v, y in rows]
    for y in range(area.top + rim, area.bottom - rim, piece):
        blits += [(frame, (x, y), (u, rim, rim, min(piece, area.bottom - rim - y))) for u, x in columns]
    target.blits(blits, doreturn=False)


def outline(box: Surface, radius: int, thickness: int, colour: str) -> None:
    rim = radius + thickness + 1
    small = 2 * rim + RIM_PIECE
    if min(box.size) >= small:
        stretch_rim(ring((small, small), radius, thickness, colour), rim, box, box.get_rect())
    else:
        box.blit(ring(box.size, radius, thickness, colour), (0, 0))


def halo(full: Size, radius: int, spread: int, colour: str, grow: int = 0) -> Surface:
    """A blurred box, `2 * spread` inside the edges of `full`. It is blurred small, which is far quicker."""
    shrink = max(spread // 2, 1)
    small = blank((max(full[0] // shrink, 1), max(full[1] // shrink, 1)))
    tint = pygame.Color(colour)
    small.fill((tint.r, tint.g, tint.b, 0))
    inset = round(-2 * (2 * spread - grow) / shrink)
    pygame.draw.rect(small, tint, small.get_rect().inflate(inset, inset), border_radius=radius // shrink)
    for _ in range(2):
        small = pygame.transform.box_blur(small, max(round(spread / shrink * 0.7), 1))
    return pygame.transform.smoothscale(small, full)


def polygon(size: Size, points: Sequence[tuple[float, float]], fill: str | tuple[str, str]) -> Surface:
    large = blank((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE))
    large.fill(with_alpha(WHITE, 0))
    pygame.draw.polygon(large, WHITE, [(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in points])
    shape = filled(size, fill)
    shape.blit(pygame.transform.smoothscale(large, size), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return shape


def blur(surface: Surface, brightness: int) -> None:
    """Make a whole screen soft and dim, to put behind a dialog."""
    pygame.transform.scale(blurred(surface, brightness), surface.size, surface)


def blurred(surface: Surface, brightness: int) -> Surface:
    """At a third of the size, or a sixth at 3840x2160."""
    shrink = 3 * max(surface.width // WIDTH, 1)
    size = max(surface.width // shrink, 1), max(surface.height // shrink, 1)
    quarter = pygame.transform.scale(surface, size)
    small = pygame.transform.smoothscale(quarter, (max(quarter.width // 3, 1), max(quarter.height // 3, 1)))
    small = pygame.transform.box_blur(small, 1)
    small.fill((brightness, brightness - 8, brightness - 8), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small, quarter.size)
