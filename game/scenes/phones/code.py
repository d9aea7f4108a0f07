"""A QR code, with every module a whole number of pixels."""

import pygame
from pygame import FRect, Surface

from game.ui.canvas import Canvas
from game.ui.palette import BLACK, WHITE
from game.ui.theme import BRASS, Skin


def draw_code(canvas: Canvas, text: str, area: FRect) -> None:
    canvas.box(area, Skin(WHITE, 18, BRASS, 2, shadow=4))
    room = canvas.pixels(area.w - 16)
    canvas.place(canvas.cache.get(("code", text, room), lambda: _picture(text, room)), area.center)


def _picture(text: str, room: int) -> Surface:
    import segno  # Most evenings never need it.

    rows = [list(row) for row in segno.make_qr(text, error="m").matrix_iter(border=3)]
    picture = Surface((len(rows), len(rows)), 0, 32)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            picture.set_at((x, y), BLACK if dark else WHITE)
    return pygame.transform.scale_by(picture, max(room // len(rows), 1))
