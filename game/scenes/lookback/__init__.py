"""Look back: a finished game's chart and moments, and its replay on the real table."""

from game.scenes.lookback.overview import open_look_back

__all__ = ["open_look_back"]
