"""The real window, and the 16:9 picture inside it."""

import os
import sys
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.ui import images, sdl
from game.ui.errors import NoDisplay as NoDisplay
from game.ui.theme import HEIGHT, NIGHT, WIDTH

SMALLEST = (640, 360)


class Window:
    def __init__(self, size: tuple[int, int] | None = None, *, headless: bool = False) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        if headless:
            os.environ["SDL_VIDEODRIVER"] = "dummy"
        try:
            pygame.display.init()
            if pygame.display.get_driver() in ("dummy", "offscreen") and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("there is no screen")
            pygame.display.set_allow_screensaver(True)
            size = size or _comfortable_size(pygame.display.get_desktop_sizes()[0])
            self._window = pygame.Window("Corkboard", size, resizable=True, allow_high_dpi=True)
            self._window.minimum_size = SMALLEST
            self._window.set_icon(_icon())
            self._window.get_surface()
        except pygame.error as error:
            raise NoDisplay(f"The window cannot be opened: {error}.") from None
        pygame.key.set_repeat(400, 45)
        self.fullscreen = False

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def viewport(self) -> Rect:
        """The part of the surface that the scenes are drawn in."""
        return _viewport(self.surface.size).copy()

    def to_logical(self, position: tuple[float, float]) -> tuple[float, float]:
        """Where the mouse is on the 1920 by 1080 screen. On a high-DPI display it comes in points."""
        density, viewport = self.surface.width / self._window.size[0], self.viewport
        x, y = position[0] * density - viewport.x, position[1] * density - viewport.y
        return x * WIDTH / viewport.w, y * HEIGHT / viewport.h

    def place_candidates(self, caret: pygame.FRect) -> None:
        """Have an input method list its candidates beside that part of the 1920 by 1080 screen."""
        density, viewport = self.surface.width / self._window.size[0], self.viewport
        x, y, width, height = (length * viewport.w / WIDTH for length in caret)
        pygame.key.set_text_input_rect(
            [each / density for each in (viewport.x + x, viewport.y + y, width, height)]
        )

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def moved_to(self, display: int) -> None:
        """The window is now on that screen. If it does not fit there, shrink it and put it in the middle."""
        desktops = pygame.display.get_desktop_sizes()
        if self.fullscreen or not 0 <= display < len(desktops):
            return
        if any(ours > its for ours, its in zip(self._window.size, desktops[display], strict=True)):
            self._window.size = _comfortable_size(desktops[display])
            self._window.position = (pygame.WINDOWPOS_CENTERED | display,) * 2

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self.fullscreen:
            return
        self.fullscreen = fullscreen
        if fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            self._window.resizable = True

    @property
    def resizable(self) -> bool:
        return self._window.resizable

    def begin_frame(self) -> Surface:
        """The viewport to draw in, with the margins round it filled."""
        surface, viewport = self.surface, self.viewport
        if viewport.size == surface.size:
            return surface
        margins = [(0, 0, surface.width, viewport.top), (0, viewport.bottom, surface.width, surface.height)]
        margins += [(0, 0, viewport.left, surface.height), (viewport.right, 0, surface.width, surface.height)]
        for margin in margins:
            surface.fill(NIGHT, margin)
        return surface.subsurface(viewport)

    def show_frame(self, changed: Sequence[Rect] | None = None) -> None:
        """Put those parts of the viewport on the screen, or else the whole window."""
        corner = self.viewport.topleft
        if changed is None or not sdl.flip_parts(self._window, [area.move(corner) for area in changed]):
            self._window.flip()

    def close(self) -> None:
        self._window.destroy()


@lru_cache(maxsize=1)
def _viewport(size: tuple[int, int]) -> Rect:
    scale = min(size[0] / WIDTH, size[1] / HEIGHT)
    picture = Rect(0, 0, max(round(WIDTH * scale), 1), max(round(HEIGHT * scale), 1))
    return picture.move_to(center=Rect((0, 0), size).center)


def _icon() -> Surface:
    """macOS puts this in the Dock and the app switcher, which show it far larger than a title bar does."""
    if sys.platform == "darwin":
        return images.load("menu/app-icon")
    else:
        return images.scaled(images.load_for("menu/app-icon", 1), (128, 128))


def _comfortable_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest 16:9 window that leaves room for the title bar and the task bar."""
    scale = min(desktop[0] * 0.94 / WIDTH, desktop[1] * 0.88 / HEIGHT)
    return round(WIDTH * scale), round(HEIGHT * scale)
