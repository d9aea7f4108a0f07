"""Where a canvas's strokes go: straight to a surface, into a list to compare with the last, or nowhere."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from pygame import Rect, Surface

from game.ui import shapes
from game.ui.strokes import Stroke, enlarged

_BRIGHTNESS = 112
_MOST_PATCHES = 24


class Easel:
    """Paints each stroke at once."""

    shows = True

    def __init__(self, surface: Surface) -> None:
        self._surface, self.size = surface, surface.size

    def add(self, stroke: Stroke) -> None:
        stroke[1](self._surface, *stroke[2])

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


class Rehearsal(Easel):
    """Paints nothing. Drawing on it fills the cache, and calls `give_way` between one piece and the next."""

    shows = False

    def __init__(self, size: shapes.Size, give_way: Callable[[], object] = lambda: None) -> None:
        super().__init__(Surface((0, 0)))
        self.size, self._give_way = size, give_way
        self._strokes: list[Stroke] = []
        """While these last, even a full cache can give their pictures back."""

    def add(self, stroke: Stroke) -> None:
        self._strokes.append(stroke)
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
        self._name: Hashable = None
        self._named: tuple[Hashable, Stroke | None] | None = None
        """The name of the picture on the surface, and its blur if it has one."""

    def begin(self, surface: Surface | None = None, stale: Iterable[Rect] = ()) -> None:
        """`surface` is a new handle on the same pixels. `stale` areas are painted whatever their strokes."""
        self._surface, self._noted, self.softened = surface or self._surface, [], None
        self._stale += stale
        self._name = None

    def add(self, stroke: Stroke) -> None:
        if self._noted is None:
            self._painted = None
            super().add(stroke)
        else:
            self._noted.append(stroke)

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

    def finish(self) -> list[Rect]:
        """Returns the areas that have changed."""
        self._paint()
        changed, self._changed, self._noted = self._changed, [], None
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
                surface.set_clip(patch)
                for index in patch.collidelistall(areas):
                    _, paint, arguments = strokes[index]
                    paint(surface, *arguments)
        finally:
            surface.set_clip(None)
        self._painted = strokes
        self._changed += patches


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
