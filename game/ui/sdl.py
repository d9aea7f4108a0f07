"""Two things that pygame's own SDL can do, and pygame does not offer. Each says if it could not be done."""

import sys
from collections.abc import Sequence
from functools import cache
from typing import Any

import pygame
from pygame import Rect

_SLEEPING_DRIVERS = ("x11", "wayland", "windows", "cocoa")
"""With any other, SDL waits by looking a thousand times a second."""


def flip_parts(window: pygame.Window, areas: Sequence[Rect]) -> bool:
    """Put only those parts of the window's surface on the screen."""
    if (sdl := _library()) is None or not (handle := sdl.SDL_GetWindowFromID(window.id)):
        return False
    from ctypes import c_int

    numbers = (c_int * (4 * len(areas)))(*(number for area in areas for number in area))
    return bool(sdl.SDL_UpdateWindowSurfaceRects(handle, numbers, len(areas)) == 0)


def sleep_until_input(most_seconds: float) -> bool:
    """Return as soon as there is an event, and leave it in the queue."""
    if pygame.display.get_driver() not in _SLEEPING_DRIVERS or (sdl := _library()) is None:
        return False
    sdl.SDL_WaitEventTimeout(None, round(1000 * most_seconds))
    return True


@cache
def _library() -> Any:
    if pygame.get_sdl_version()[0] != 2:
        return None
    try:
        from ctypes import CDLL, c_int, c_uint32, c_void_p

        # Either name finds the copy that pygame has loaded.
        sdl = CDLL("SDL2.dll" if sys.platform == "win32" else pygame.window.__file__)
        sdl.SDL_GetWindowFromID.argtypes, sdl.SDL_GetWindowFromID.restype = [c_uint32], c_void_p
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = [c_void_p, c_void_p, c_int]
        sdl.SDL_WaitEventTimeout.argtypes = [c_void_p, c_int]
        return sdl if sdl.SDL_WasInit(0) else None  # Another copy would know of no window.
    except (ImportError, OSError, AttributeError):
        return None
