"""Spares a process that opens hundreds of windows the work that is the same in each."""

import gc
import shutil

from game.paths import LEVELS
from game.scenes.sommelier import track
from game.ui import canvas, images
from game.ui.cache import SurfaceCache

HALF_WRITTEN = shutil.ignore_patterns("*.pyc.*")
"""A copy of the project takes its bytecode along, but for what another process is still writing."""
_MOST_BYTES = 800_000_000
_YOUNG_OBJECTS = 10_000
"""As while the app runs."""


def share_pictures():
    """Each bundled picture is decoded once, and each bundled map painted once a size. Callers get copies."""
    made, decode, render_map = SurfaceCache(_MOST_BYTES), images._decode, canvas.render_map
    bundled = images.ART

    def decode_once(name):
        if bundled != images.ART:
            return decode(name)
        return made.get(name, lambda: decode(name)).copy()

    def render_once(tile_map, scale):
        if not tile_map.path.is_relative_to(LEVELS):
            return render_map(tile_map, scale)
        return made.get((tile_map.path, scale), lambda: render_map(tile_map, scale)).copy()

    images._decode = decode_once
    canvas.render_map = track.render_map = render_once


def collect_less():
    """Opening a table sets off a full collection, which need not search all that has been imported."""
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)
