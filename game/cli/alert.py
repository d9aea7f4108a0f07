"""The system's own message box, for a failure that would otherwise be seen by nobody."""

import sys
import textwrap
from contextlib import suppress

_TITLE = "Corkboard has stopped"
_ERROR_ICON = 0x10
_WIDTH = 100
"""On X11 the box breaks no line itself, and would be wider than the screen."""


def alert(message: str) -> None:
    """Waits until the box is closed. Does nothing if the system cannot show one."""
    if sys.platform == "win32":  # Without pygame, whose libraries are what a virus scanner takes away.
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _ERROR_ICON)
    else:
        with suppress(Exception):  # pygame may be the very thing that failed.
            import pygame

            pygame.display.quit()  # SDL crashes if the box needs another driver than the one that is open.
            pygame.display.message_box(
                _TITLE, textwrap.fill(message, _WIDTH, break_on_hyphens=False), "error"
            )
