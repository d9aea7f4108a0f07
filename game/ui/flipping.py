"""Puts parts of a window on the screen. pygame's `Window` can only flip all of it, so this calls its SDL."""

import sys
from collections.abc import Callable, Sequence
from functools import cache

import pygame
from pygame import Rect

_Flip = Callable[[int, Sequence[Rect]], bool]


def flip_parts(window: pygame.Window, areas: Sequence[Rect]) -> bool:
    """False if that cannot be done, and the whole window must be flipped."""
    flip = _sdl_flip()
    return flip is not None and flip(window.id, areas)


@cache
def _sdl_flip() -> _Flip | None:
    if pygame.get_sdl_version()[0] != 2:
        return None
    try:
        from ctypes import CDLL, c_int, c_uint32, c_void_p

        # Either name finds the copy that pygame has loaded. Any other copy would not know the window.
        sdl = CDLL("SDL2.dll" if sys.platform == "win32" else pygame.window.__file__)
        find, update = sdl.SDL_GetWindowFromID, sdl.SDL_UpdateWindowSurfaceRects
    except (ImportError, OSError, AttributeError):
        return None
    find.argtypes, find.restype = [c_uint32], c_void_p
    update.argtypes, update.restype = [c_void_p, c_void_p, c_int], c_int

    def flip(window_id: int, areas: Sequence[Rect]) -> bool:
        numbers = (c_int * (4 * len(areas)))(*(number for area in areas for number in area))
        window = find(window_id)
        return bool(window) and update(window, numbers, len(areas)) == 0

    return flip
