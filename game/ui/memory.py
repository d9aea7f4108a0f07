"""Makes the C library give freed pictures back to the system."""

import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE = 250_000


def return_large_blocks() -> None:
    """glibc learns to keep blocks of up to 32 MB in its heaps, where a 4K screen's leave 150 MB of holes."""
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError, AttributeError):
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_M_MMAP_THRESHOLD, _LARGE)
            mallopt(_M_ARENA_MAX, 1)  # Or each thread has holes of its own.
            mallopt(_M_TRIM_THRESHOLD, 4_000_000)
