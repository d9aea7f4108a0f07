"""The arrow of a lesson or a hint, which stands on whichever side of its target it hides least."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect, Rect, Vector2

from game.ui.canvas import SCREEN, Canvas
from game.ui.palette import COACH_MINT
from game.ui.theme import NIGHT, Skin

GREEN = COACH_MINT
_SIDES = ((0, -1), (0, 1), (-1, 0), (1, 0))
"""Above, below, left and right, in order of preference."""
_SHIFTS = (0, -0.3, 0.3, -0.6, 0.6, -0.9, 0.9)
_GAP, _LENGTH, _SPREAD = 7, 41, 30


def _covered(area: FRect, rects: Sequence[FRect]) -> int:
    return round(sum(part.w * part.h for part in map(area.clip, rects)))


def draw_ring(canvas: Canvas, rect: FRect, colour: str, gap: float, width: float) -> None:
    """A ring `gap` clear of `rect`. It passes behind any words in its way."""
    outer = rect.inflate(2 * (gap + width + 2), 2 * (gap + width + 2))
    inner, screen = rect.inflate(-8, -8), canvas.surface.get_rect()
    crossed = [
        mark.rect for mark in canvas.texts if outer.colliderect(mark.rect) and not inner.contains(mark.rect)
    ]
    patches = [
        Rect([canvas.pixels(length) for length in each.inflate(6, 6)]).clip(screen) for each in crossed
    ]
    kept = [(canvas.surface.subsurface(patch).copy(), patch) for patch in patches]
    canvas.box(outer, Skin(None, gap + width + 12, NIGHT, width + 4))
    canvas.box(outer.inflate(-4, -4), Skin(None, gap + width + 10, colour, width))
    canvas.surface.blits(kept)


@dataclass(frozen=True)
class Arrow:
    target: FRect
    side: tuple[int, int]
    shift: float = 0
    """How far along that side it stands from the middle."""

    @classmethod
    def clear_of(cls, target: FRect, others: Sequence[FRect], words: Sequence[FRect] = ()) -> "Arrow":
        """An arrow that lies on a neighbouring choice seems to mean that one, so it keeps off `others`.
        Above all it keeps off `words`."""
        neighbours = [rect for rect in others if not rect.collidepoint(target.center)]

        def cost(arrow: Arrow) -> tuple[bool, int, int]:
            area = arrow.area
            return not SCREEN.contains(area), _covered(area, words), _covered(area, neighbours)

        arrows = (
            cls(target, side, share * (target.h if side[0] else target.w) / 2)
            for share in _SHIFTS
            for side in _SIDES
        )
        return min(arrows, key=cost)

    def _beyond_edge(self, distance: float) -> Vector2:
        across, down = self.side
        reach = Vector2(across * (self.target.w / 2 + distance), down * (self.target.h / 2 + distance))
        return reach + self.target.center + Vector2(abs(down), abs(across)) * self.shift

    @property
    def area(self) -> FRect:
        size = (_LENGTH, 2 * _SPREAD) if self.side[0] else (2 * _SPREAD, _LENGTH)
        return FRect((0, 0), size).move_to(center=self._beyond_edge(_GAP + _LENGTH / 2))

    def draw(self, canvas: Canvas) -> None:
        """A ring round the target, and the arrow at it."""
        draw_ring(canvas, self.target, GREEN, 3, 6)
        for colour, gap, length, spread in ((NIGHT, _GAP, _LENGTH, _SPREAD), (GREEN, _GAP + 6, 31, 22)):
            tip, base = self._beyond_edge(gap), self._beyond_edge(gap + length)
            wing = Vector2(self.side).rotate(90) * spread
            canvas.polygon([(corner.x, corner.y) for corner in (tip, base + wing, base - wing)], colour)
