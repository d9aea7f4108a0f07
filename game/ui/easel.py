"""Where a canvas's strokes go: straight to a surface, into a list to compare with the last, or nowhere."""

import weakref
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, TypeVar

from pygame import Rect, Surface

from game.ui import shapes
from game.ui.strokes import Area, Stroke, enlarged, hidden_by

T = TypeVar("T")
_BRIGHTNESS = 112
_MOST_PATCHES = 24
_WORTH_SKIPPING = 20
"""An area that is hidden is left out if it is over a twentieth of the picture."""


class Easel:
    """Paints each stroke at once."""

    shows = True

    def __init__(self, surface: Surface) -> None:
        self._surface, self.size = surface, surface.size

    def add(self, stroke: Stroke) -> None:
        stroke[1](self._surface, *stroke[2])

    def again(self, key: Hashable, draw: Callable[[], T]) -> T:
        """Call `draw`, or else repeat the strokes that it added for that key, and what it returned."""
        return draw()

    def surface(self) -> Surface:
        """With every stroke so far on it, to read or to draw on."""
        return self._surface

    def soften(self) -> None:
        shapes.blur(self.surface(), _BRIGHTNESS)

    def name_picture(self, name: Hashable) -> None:
        """For `soften_last`, in the next picture."""

    def soften_last(self, name: Hashable) -> bool:
        """If the last picture had that name, start this one with its blur. Says whether it had."""
        return False


class Held(list[Stroke]):
    """A rehearsal's strokes. While they last, even a full cache can give their pictures back."""


class Rehearsal(Easel):
    """Paints nothing. Drawing on it fills the cache, and calls `give_way` between one piece and the next."""

    shows = False

    def __init__(self, size: shapes.Size, give_way: Callable[[], object], held: Held) -> None:
        super().__init__(Surface((0, 0)))
        self.size, self._give_way = size, give_way
        self._held = weakref.ref(held)
        """Weakly, since a canvas and its hotspots form a cycle, which lasts until a collection."""

    def add(self, stroke: Stroke) -> None:
        if (held := self._held()) is not None:
            held.append(stroke)
        self._give_way()

    def surface(self) -> Surface:
        if self._surface.size != self.size:
            self._surface = Surface(self.size, 0, 32)
        return self._surface

    def soften(self) -> None:
        pass


class Retoucher(Easel):
    """Between `begin` and `finish` it notes the strokes, and then paints only where they differ from the last
    picture's. Whoever asks for the surface may do anything to it, so that costs a whole picture."""

    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self.softened: Stroke | None = None
        """What `soften` made of this picture."""
        self._noted: list[Stroke] | None = None
        self._painted: list[Stroke] | None = None
        self._stale: list[Rect] = []
        self._changed: list[Rect] = []
        self._soft: tuple[list[Stroke] | None, Stroke] | None = None
        self._parts: dict[Hashable, tuple[list[Stroke], Any]] = {}
        self._last_parts = self._parts
        """What `again` was given in this picture, and in the last."""
        self._name: Hashable = None
        self._named: tuple[Hashable, Stroke | None] | None = None
        """The name of the picture on the surface, and its blur if it has one."""

    def begin(self, surface: Surface | None = None, stale: Iterable[Rect] = ()) -> None:
        """`surface` is a new handle on the same pixels. `stale` areas are painted whatever their strokes."""
        self._surface, self._noted, self.softened = surface or self._surface, [], None
        self._stale += stale
        self._name, self._last_parts, self._parts = None, self._parts, {}

    def add(self, stroke: Stroke) -> None:
        if self._noted is None:
            self._painted = None
            super().add(stroke)
        else:
            self._noted.append(stroke)

    def again(self, key: Hashable, draw: Callable[[], T]) -> T:
        if (noted := self._noted) is None:
            return draw()
        part: tuple[list[Stroke], T] | None = self._last_parts.get(key)
        if part:
            noted += part[0]
        else:
            first, result = len(noted), draw()
            part = noted[first:], result
        self._parts[key] = part
        return part[1]

    def surface(self) -> Surface:
        self._paint()
        self._noted = self._painted = None
        self._changed = [self._surface.get_rect()]
        return self._surface

    def soften(self) -> None:
        if self._noted is None or self._soft is None or self._soft[0] != self._noted:
            self._paint()
            self._soft = self._noted, enlarged(shapes.blurred(self._surface, _BRIGHTNESS), self.size)
        self.softened = self._soft[1]
        self._noted, self._name = [self.softened], None

    def name_picture(self, name: Hashable) -> None:
        self._name = name

    def soften_last(self, name: Hashable) -> bool:
        if self._named is None or self._named[0] != name:
            return False
        self.softened = self._named[1] or enlarged(shapes.blurred(self._surface, _BRIGHTNESS), self.size)
        self._noted, self._named = [self.softened], (name, self.softened)
        return True

    def forget(self) -> None:
        """Let go of the last picture's pieces."""
        self._painted = self._soft = self.softened = self._named = None
        self._parts, self._last_parts = {}, {}

    def finish(self) -> list[Rect]:
        """Returns the areas that have changed."""
        self._paint()
        changed, self._changed, self._noted = self._changed, [], None
        self._last_parts = {}
        self._named = None if self._name is None else (self._name, self.softened)
        if self.softened is None:
            self._soft = None
        return changed

    def _paint(self) -> None:
        strokes, surface = self._noted, self._surface
        if strokes is None:
            return
        whole, stale, self._stale, self._named = surface.get_rect(), self._stale, [], None
        if self._painted is None:
            patches = [whole]
        else:
            patches = _joined(
                [*stale, *(Rect(each[0]) for each in _differing(self._painted, strokes))], whole
            )
        areas, self._painted = [stroke[0] for stroke in strokes], None
        try:
            for patch in patches:
                _paint_patch(surface, patch, strokes, areas)
        finally:
            surface.set_clip(None)
        self._painted = strokes
        self._changed += patches


def _paint_patch(surface: Surface, patch: Rect, strokes: Sequence[Stroke], areas: Sequence[Area]) -> None:
    touching, least = patch.collidelistall(areas), surface.width * surface.height // _WORTH_SKIPPING
    for place in range(len(touching) - 1, 0, -1) if patch.w * patch.h > least else ():
        stroke = strokes[touching[place]]
        if stroke[0][2] * stroke[0][3] > least and (solid := hidden_by(stroke)):
            hidden = patch.clip(solid)
            if hidden.w * hidden.h > least:
                for part in _around(hidden, patch):
                    _paint_patch(surface, part, strokes, areas)
                patch, touching = hidden, [at for at in touching[place:] if hidden.colliderect(areas[at])]
                break
    surface.set_clip(patch)
    for index in touching:
        _, paint, arguments = strokes[index]
        paint(surface, *arguments)


def _around(hole: Rect, whole: Rect) -> list[Rect]:
    parts = (
        Rect(whole.x, whole.y, whole.w, hole.y - whole.y),
        Rect(whole.x, hole.y, hole.x - whole.x, hole.h),
        Rect(hole.right, hole.y, whole.right - hole.right, hole.h),
        Rect(whole.x, hole.bottom, whole.w, whole.bottom - hole.bottom),
    )
    return [part for part in parts if part]


def _differing(old: Sequence[Stroke], new: Sequence[Stroke]) -> set[Stroke]:
    """Strokes that only one picture has, or that have changed places. Elsewhere the two are alike."""
    differing = set(old).symmetric_difference(new)
    old, new = ([each for each in strokes if each not in differing] for strokes in (old, new))
    if old != new:
        for one, other in zip(old, new, strict=False):
            if one != other:
                differing.update((one, other))
        differing.update(old[len(new) :], new[len(old) :])
    return differing


def _joined(areas: Iterable[Rect], whole: Rect) -> list[Rect]:
    """A few areas that cover all of these, and do not overlap."""
    patches: list[Rect] = []
    for area in areas:
        patch = area.clip(whole)
        while (index := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        if patch:
            patches.append(patch)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
