"""The things on screen that answer to the mouse and the keyboard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect, Surface, Vector2

Action = Callable[[], object]


@dataclass(frozen=True)
class Drop:
    rect: FRect
    action: Action
    lit: bool = True
    """False for a place that only says why the piece cannot go there."""


@dataclass(frozen=True)
class Drag:
    """A piece that can be carried to where it goes. A later drop lies on top of an earlier."""

    picture: Callable[[], Surface]
    drops: Sequence[Drop]


@dataclass(frozen=True)
class Hotspot:
    id: str
    rect: FRect
    action: Action | None = None
    """Without one, a click shows the tip."""
    tip: str = ""
    """Shown on hover, focus or click. With a line break in it, the first line is a heading."""
    why_not: str = ""
    """Shown instead of acting."""
    key: str = ""
    """A key that does the same from anywhere, as `keys.key_name` calls it."""
    radius: float = 10
    select: Callable[[tuple[float, float], int], object] | None = None
    """Told where each click falls, and whether it is the first, second or third; 0 is a drag."""
    also: str = ""
    """A second key, which is not printed."""
    drag: Drag | None = None
    """With one, a click acts as the button comes up, unless the mouse has moved away."""
    tip_below: bool = False
    """What lies above it must stay in sight."""
    minor: bool = False
    """A part of a larger target. The arrows go past it, and Tab stops there."""
    in_sight: FRect | None = None
    """The part that the hover frame and the focus ring go round, if a note lies over the rest."""

    @property
    def outline(self) -> FRect:
        return self.rect if self.in_sight is None else self.in_sight

    @property
    def acts(self) -> bool:
        return self.action is not None and not self.why_not

    @property
    def is_choice(self) -> bool:
        """One of the moves on offer, where the focus first lands."""
        return self.acts and not self.minor and (self.id.startswith("option ") or self.also.isdigit())

    def answers_to(self, key: str) -> bool:
        return bool(key) and key in (self.key, self.also)


def under(hotspots: Sequence[Hotspot], point: tuple[float, float]) -> Hotspot | None:
    """The topmost hotspot at a point."""
    return next((spot for spot in reversed(hotspots) if spot.rect.collidepoint(point)), None)


def neighbour(hotspots: Sequence[Hotspot], start: Hotspot, direction: tuple[int, int]) -> Hotspot:
    """Where an arrow key leads: the nearest hotspot that way, straight ahead for choice."""
    way = Vector2(direction)

    def offset(spot: Hotspot) -> Vector2:
        return Vector2(spot.rect.center) - start.rect.center

    ahead = [spot for spot in hotspots if offset(spot).dot(way) > 1 and not spot.minor]
    return min(
        ahead, key=lambda spot: offset(spot).dot(way) + 3 * abs(offset(spot).cross(way)), default=start
    )
