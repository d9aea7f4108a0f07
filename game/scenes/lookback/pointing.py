"""Rings and tags that mark moves on a table."""

from collections.abc import Collection, Sequence

from pygame import FRect

from game.ui import theme
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.theme import CREAM, GOLD, PROMPT_BAR, TOP_BAR, Skin
from game.ui.widgets.panels import tag

Label = tuple[str, tuple[str, str]]
PLAYED: Label = "Played", theme.WINE_FILL
BETTER: Label = "Better", theme.GREEN_FILL
_TABLE = FRect(0, TOP_BAR, SCREEN.w, PROMPT_BAR - TOP_BAR)
_WIDE, _HIGH, _INSIDE, _OUTSIDE = 96, 28, 8, 22


def point_out(canvas: Canvas, marks: Sequence[tuple[Collection[str], Label]]) -> None:
    """Each tag lies on the spots that it means. If it would hide words there, it points at them instead."""
    taken = list[FRect]()
    for names, (word, fill) in marks:
        spots = [spot.rect for spot in canvas.hotspots if spot.id in names and spot.id.startswith("option ")]
        if not spots:
            continue
        rect = spots[0].unionall(spots[1:])
        canvas.box(rect.inflate(12, 12), Skin(None, 16, fill[0], 6))
        across = (max(rect.right - _WIDE / 2 - 6, rect.centerx), rect.centerx)
        on = [(x, y) for y in (rect.y + _INSIDE, rect.bottom - _INSIDE) for x in across]
        off = [
            (x, y) for y in (rect.y - _OUTSIDE, rect.bottom + _OUTSIDE) for x in (*across, rect.right - 14)
        ]
        places = [around(centre, _WIDE, _HIGH).clamp(_TABLE) for centre in on + off]
        texts = [mark.rect for mark in canvas.texts]
        dearest = [*taken, *(text for text in texts if rect.contains(text))]
        busy = texts + dearest * 4
        place = min(places, key=lambda at: sum(part.w * part.h for part in map(at.clip, busy)))
        taken.append(place)
        canvas.hide_text(place)
        if not rect.collidepoint(place.center):
            x, tip = place.centerx, rect.y + 6 if place.y < rect.y else rect.bottom - 6
            canvas.polygon([(x - 22, place.centery), (x + 22, place.centery), (x, tip)], GOLD)
        tag(canvas, word, place.center, fill, CREAM)
