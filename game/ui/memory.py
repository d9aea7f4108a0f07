"""Memory for pictures: taking it without holding up the window, and giving it back to the system."""

import mmap
import struct
import sys
from contextlib import suppress
from threading import current_thread, main_thread
from typing import IO, cast

import pygame
from pygame import Surface

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE = 3_000_000
"""Bytes."""
_BMP_HEADER = struct.Struct("<2s8xI I2i2HI20x4I")
_BIT_FIELDS = 3
_BAND = 128
"""Rows."""


def new_surface(size: tuple[int, int], *, alpha: bool) -> Surface:
    """Clear, or else black. pygame holds the interpreter lock while it clears one, which takes 20 ms at
    3840x2160, but not while it loads one. So any thread but the window's loads a large one from zeros."""
    length, start = 4 * size[0] * size[1], _BMP_HEADER.size
    if length >= _LARGE and current_thread() is not main_thread():
        masks = 0xFF0000, 0xFF00, 0xFF, 0xFF000000 * alpha
        with suppress(OSError, pygame.error), mmap.mmap(-1, start + length, access=mmap.ACCESS_COPY) as file:
            file[:start] = _BMP_HEADER.pack(b"BM", start, start - 14, *size, 1, 32, _BIT_FIELDS, *masks)
            return pygame.image.load(cast(IO[bytes], file), "bmp")
    return Surface(size, pygame.SRCALPHA * alpha, 32)


def opaque_copy(picture: Surface) -> Surface:
    """In the layout that blits fastest."""
    copy = new_surface(picture.size, alpha=False)
    blit_in_bands(copy, picture, (0, 0))
    return copy


def blit_in_bands(target: Surface, source: Surface, at: tuple[int, int], flags: int = 0) -> None:
    """A blit holds the interpreter lock, so a frame can come only between two."""
    for top in range(0, source.height, _BAND):
        target.blit(source, (at[0], at[1] + top), (0, top, source.width, _BAND), flags)


def return_large_blocks() -> None:
    """glibc learns to keep blocks of up to 32 MB in its heaps, where a 4K screen's leave 150 MB of holes."""
    _glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE)
    _glibc("mallopt", _M_ARENA_MAX, 1)  # Or each thread has holes of its own.
    _glibc("mallopt", _M_TRIM_THRESHOLD, 12_000_000)


def return_holes() -> None:
    """Those that small pictures have left. It takes a few milliseconds."""
    _glibc("malloc_trim", 0)


def _glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError, AttributeError):
            getattr(ctypes.CDLL(None), function)(*arguments)
