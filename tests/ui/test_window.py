"""The window among the system's screens."""

import sys

import pygame
import pytest

from game.ui import sdl
from game.ui.window import Window


def test_the_display_may_sleep(drive):
    pygame.display.quit()
    drive()
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(
    ("size", "display", "after"),
    [
        ((3379, 1901), 1, (1690, 950)),
        ((1000, 1400), 1, (1690, 950)),
        ((1920, 1080), 1, (1920, 1080)),
        ((3379, 1901), 0, (3379, 1901)),
        ((2000, 1200), 2, (2000, 1200)),  # Unplugged before the event was read.
    ],
)
def test_a_window_shrinks_only_if_it_overflows_the_screen_it_moves_to(
    drive, monkeypatch, size, display, after
):
    driver = drive(size)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(3840, 2160), (1920, 1080)])
    driver.stage.frame(0, [pygame.Event(pygame.WINDOWDISPLAYCHANGED, display_index=display)])
    assert driver.stage.window.surface.size == after


def test_the_dock_gets_a_large_icon(monkeypatch):
    icons = []

    class Watched(pygame.Window):
        def set_icon(self, icon):
            icons.append(icon)

    monkeypatch.setattr(pygame, "Window", Watched)
    monkeypatch.setattr(sys, "platform", "darwin")
    Window((640, 360)).close()
    assert icons[-1].width >= 512


def test_sdl_is_found_and_flips_a_part(drive):
    assert sdl.flip_parts(drive().stage.window._window, [pygame.Rect(3, 4, 50, 60)])


@pytest.mark.parametrize("size", [(640, 360), (900, 360), (640, 500)])
def test_the_parts_that_are_flipped_keep_the_screen_true(drive, monkeypatch, size):
    driver, parts = drive(size), []
    driver.stage.pace = 2
    window = driver.stage.window
    screen = window.surface.copy()

    def flip_parts(_, areas):
        parts.extend(areas)
        return screen.blits([(window.surface, area, area) for area in areas])

    monkeypatch.setattr(sdl, "flip_parts", flip_parts)
    driver.hover("Settings")
    driver.click("Settings")
    driver.press("tab")
    driver.start("vitivini", ["easy"] * 2)
    for _ in range(30):
        driver.wait(0.1)
        assert pygame.image.tobytes(screen, "RGB") == driver.pixels()
    assert min(area.w * area.h for area in parts) < size[0] * size[1] / 20
