"""The stage's two pictures: the still one of its scenes, and the window's, with all that goes over it."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface

from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas
from game.ui.easel import Retoucher
from game.ui.memory import return_large_blocks
from game.ui.scene import Scene
from game.ui.strokes import Stroke
from game.ui.theme import WIDTH
from game.ui.window import Window

_CACHED_SCREENS = 9
"""The cache holds this many screens of pixels if they fit in `_MOST_CACHED` bytes, and at least 3.5."""
_MOST_CACHED = 110_000_000
_SMALL_SCREEN = 1280 * 720


class Projector:
    """Each is painted only where it differs from the last. Only `follow_size` and `show` touch the window."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self.canvas = self._new_canvas()
        """The latest drawing of the still picture."""
        self.fresh = False
        """Nobody has yet been told of that drawing."""
        self._screen: tuple[tuple[int, int], Retoucher] | None = None
        """The window's size, and its picture."""
        self._stale: list[Rect] = []
        """Where the still picture has changed since the window last showed it."""
        self._beneath: Stroke | None = None

    def _new_canvas(self) -> Canvas:
        size = self._window.viewport.size
        screen = 4 * max(size[0] * size[1], _SMALL_SCREEN)
        if _CACHED_SCREENS * screen > _MOST_CACHED:
            return_large_blocks()
        cache = SurfaceCache(min(_CACHED_SCREENS * screen, max(_MOST_CACHED, 7 * screen // 2)))
        self._still = Surface(size, 0, 32)
        self._easel = Retoucher(self._still)
        return Canvas(self._easel, size[0] / WIDTH, cache)

    def follow_size(self) -> bool:
        """Says whether the window's has changed, so that the scenes must be drawn again."""
        if self.canvas.size == self._window.viewport.size:
            return False
        self.canvas, self._beneath, self.fresh = self._new_canvas(), None, False
        return True

    def forget_scenes(self) -> None:
        self._easel.forget()
        self.canvas.cache.unpin()

    def forget_beneath(self) -> None:
        self._beneath = None

    def forget_window(self) -> None:
        self._screen = None

    def begin(self, large_text: bool) -> Canvas:
        """A fresh canvas for the still picture."""
        self.canvas.large_text = large_text
        self.canvas, self.fresh = self.canvas.over(self._easel), True
        self._easel.begin()
        return self.canvas

    def draw(self, scenes: Sequence[Scene], foreground: Scene | None) -> None:
        top = scenes[-1]
        if top.overlay:
            self._draw_beneath(scenes)
        with top.timeline.held():
            top.draw(self.canvas)
        if foreground:
            foreground.draw(self.canvas)
        self._stale += self._easel.finish()

    def _draw_beneath(self, scenes: Sequence[Scene]) -> None:
        """The blurred picture behind an overlay."""
        if self._beneath is None:
            next(scene for scene in reversed(scenes) if not scene.overlay).draw(self.canvas)
            self.canvas.soften()
            self._beneath = self._easel.softened
        else:
            self._easel.add(self._beneath)

    def show(self, draw_over: Callable[[Canvas], object]) -> None:
        if self.canvas.size != self._window.viewport.size:
            return
        surface, size = self._window.begin_frame(), self._window.surface.size
        known = self._screen[1] if self._screen and self._screen[0] == size else None
        easel = known or Retoucher(surface)
        self._screen = size, easel
        easel.begin(surface, self._stale)
        self._stale = []
        screen = self.canvas.over(easel)
        screen.paste(self._still, (0, 0))
        draw_over(screen)
        if changed := easel.finish():
            self._window.show_frame(changed if known else None)
