"""Animations: disposable overlays on a scene that already shows the new view.

Because nothing but the overlay knows about a clip, skipping, resizing, undo and loading need no
special cases. So that a number does not change before the coin lands, a clip lists what it carries,
and the scene asks `Timeline.shown` for the figure to print.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from pygame import Surface, Vector2

from game.ui.canvas import Canvas, Point

TRAVEL = 0.45
"""Seconds that a thing takes to cross the table."""

_MOMENTS = (0.02, 0.06, 0.09, 0.12, 0.2, 0.25, 0.3, 0.5, 0.75)
"""A card shows its back, and a die each of its faces, early on."""

Look = Callable[[Canvas], Surface]
"""Gives the moving thing's sprite, at whatever size the window is by then."""


def ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def between(t: float, start: float, end: float) -> float:
    """How far `t` is through the part of a clip from `start` to `end`."""
    return min(max((t - start) / (end - start), 0.0), 1.0)


@dataclass
class Clip:
    seconds: float
    draw: Callable[[Canvas, float], object] = lambda canvas, t: None
    """Called with the progress, from 0 to 1."""
    arrives: Mapping[str, int] = field(default_factory=dict)
    """What the view already counts, but should not be shown until this clip ends."""
    leaves: Mapping[str, int] = field(default_factory=dict)
    """What the view no longer counts, but should be shown until this clip starts."""
    sound: str = ""
    rest: float | None = None
    """With reduced motion, the one moment that is shown for the whole clip, if it has something to tell."""
    start: float = 0


def flight(
    look: Look,
    source: Point,
    target: Point,
    *,
    zoom: tuple[float, float] = (1, 1),
    arc: float = 50,
    spin: float = 0,
    seconds: float = TRAVEL,
) -> Clip:
    """Something that travels from where it was to where it goes."""

    def draw(canvas: Canvas, t: float) -> None:
        eased, lift = ease(t), math.sin(math.pi * t)
        x, y = Vector2(source).lerp(target, eased)
        size = zoom[0] + (zoom[1] - zoom[0]) * eased
        canvas.place(look(canvas), (x, y - arc * lift), zoom=size, angle=spin * lift)

    return Clip(seconds, draw)


class Timeline:
    def __init__(self) -> None:
        self.clips: list[Clip] = []
        self.now = 0.0
        """The seconds that it has been advanced by."""
        self._owed: dict[str, int] | None = None

    @property
    def busy(self) -> bool:
        return bool(self.clips)

    def add(self, clip: Clip, *, overlap: float = 0) -> Clip:
        """Play `clip` after the others, or `overlap` seconds before the last of them ends."""
        end = max((each.start + each.seconds for each in self.clips), default=self.now)
        clip.start = max(end - overlap, self.clips[-1].start if self.clips else self.now)
        self.clips.append(clip)
        return clip

    def advance(self, seconds: float) -> tuple[list[Clip], bool]:
        """Returns the clips that began, and whether the figures under the overlay have changed."""
        changed = self.changes_within(seconds)
        before, self.now = self.now, self.now + seconds
        begun = [clip for clip in self.clips if before <= clip.start < self.now]
        self.clips = [clip for clip in self.clips if clip.start + clip.seconds > self.now]
        return begun, changed

    def changes_within(self, seconds: float) -> bool:
        """Whether `advance` would change the figures under the overlay."""
        then = self.now + seconds
        ending = [clip for clip in self.clips if clip.start + clip.seconds <= then]
        leaves = any(clip.leaves for clip in self.clips if self.now <= clip.start < then)
        return leaves or any(clip.arrives for clip in ending) or 0 < len(ending) == len(self.clips)

    def after(self, seconds: float) -> "Timeline":
        """A copy, as this will be by then."""
        later = Timeline()
        later.clips, later.now = self.clips, self.now
        later.advance(seconds)
        return later

    def skip(self) -> None:
        self.clips.clear()

    def draw(self, canvas: Canvas, still: bool = False) -> None:
        for clip in self.clips:
            t = clip.rest if still else (self.now - clip.start) / clip.seconds
            if clip.start < self.now and t is not None:
                clip.draw(canvas, t)

    def rehearsal(self, seconds: float = math.inf) -> Callable[[Canvas], object]:
        """For `Stage.prepare`: draws moments of the clips that start within that time."""
        clips = [clip for clip in self.clips if clip.start - self.now < seconds]
        return lambda canvas: [clip.draw(canvas, t) for clip in clips for t in _MOMENTS]

    def shown(self, key: str, actual: int) -> int:
        """The figure to print for something whose value in the view is `actual`."""
        owed = self._owed
        return actual - (self._sum_up() if owed is None else owed).get(key, 0)

    def _sum_up(self) -> dict[str, int]:
        owed: dict[str, int] = {}
        for clip in self.clips:
            for key, amount in clip.arrives.items():
                owed[key] = owed.get(key, 0) + amount
            for key, amount in clip.leaves.items() if clip.start >= self.now else ():
                owed[key] = owed.get(key, 0) - amount
        return owed

    @contextmanager
    def held(self) -> Iterator[None]:
        """No clip changes meanwhile, so the many figures of a drawing are worked out together."""
        self._owed = self._sum_up()
        try:
            yield
        finally:
            self._owed = None

    def awaits(self, key: str) -> bool:
        """Whether that thing is still on its way, and so should not be drawn in its place yet."""
        return any(key in clip.arrives for clip in self.clips)
