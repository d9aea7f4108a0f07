"""A piece that the mouse is holding."""

import math
from collections.abc import Sequence
from dataclasses import replace

from game.ui.canvas import Canvas, Point
from game.ui.hotspot import Drag, Hotspot
from game.ui.palette import FOCUS_RING, WHITE
from game.ui.theme import Skin, with_alpha

_SLACK = 14
"""How far the mouse may slip in a click."""


class Carried:
    def __init__(self, spot: Hotspot, drag: Drag, point: Point) -> None:
        self._name, self._drag, self._start = spot.id, drag, point
        self.point, self.lifted = point, False

    def move_to(self, point: Point) -> None:
        self.point, self.lifted = point, self.lifted or math.dist(point, self._start) > _SLACK

    def _drop(self, drag: Drag) -> Hotspot | None:
        drop = next((each for each in reversed(drag.drops) if each.rect.collidepoint(self.point)), None)
        return Hotspot(f"drop {self._name}", drop.rect, drop.action) if drop else None

    def let_go(self, hotspots: Sequence[Hotspot]) -> Hotspot | None:
        """What to use, on the screen as it is now: the drop, or the piece after a plain click."""
        spot = next((each for each in hotspots if each.id == self._name), None)
        if spot is None or spot.drag is None:
            return None
        if not self.lifted:
            return spot
        return self._drop(spot.drag) or (spot if spot.rect.collidepoint(self.point) else None)

    def draw(self, canvas: Canvas) -> None:
        for drop in (each for each in self._drag.drops if each.lit):
            canvas.box(drop.rect, Skin(None, 20, WHITE, 3))
        lit = replace(self._drag, drops=[each for each in self._drag.drops if each.lit])
        if under := self._drop(lit):
            canvas.box(under.rect, Skin(with_alpha(WHITE, 50), 20, FOCUS_RING, 5))
        canvas.place(self._drag.picture(), self.point)
