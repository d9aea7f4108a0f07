"""The command line."""

import os

# Before pygame loads: its banner would spoil JSON, and it would name the window's class after the program's
# file, where a Linux desktop looks for the name in the menu entry.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "corkboard")

from game.cli.lasting import lasting

with lasting():
    from game.cli.run import main

__all__ = ["main"]
