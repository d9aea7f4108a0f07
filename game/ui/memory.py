"""Makes the C library give freed pictures back to the system."""

import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE = 3_000_000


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
