"""Roughly how long people take over a game: simulated turns, at an assumed number of seconds each."""

from collections.abc import Mapping
from typing import Any

SETTLING_IN = 120
DOUBTING = 8
"""The seconds that doubts add to a question."""
VITIVINI_TURN, SOMMELIER_TURN = 40, 40
VITICULTURE_YEAR, VITICULTURE_YEARS = 180, 7
TUSCANY_YEAR = 240
"""The seconds of a year are for one player."""

_VITIVINI_TURNS = {
    (False, False): {2: 11, 3: 16, 4: 21, 5: 26, 6: 29, 7: 32, 8: 35},
    (False, True): {2: 19, 3: 27, 4: 36, 5: 44, 6: 51, 7: 58, 8: 66},
    (True, False): {2: 9, 3: 14, 4: 17, 5: 20, 6: 23, 7: 20, 8: 23},
    (True, True): {2: 12, 3: 17, 4: 23, 5: 25, 6: 30, 7: 33, 8: 37},
}
"""By `quick` and `long`, and then by players. Some sizes are interpolated."""
_SOMMELIER_TURNS = {
    False: {2: 37, 3: 59, 4: 63, 5: 76, 6: 92},
    True: {2: 11, 3: 20, 4: 27, 5: 33, 6: 41},
}
"""By `quick`, and then by teams."""


def vitivini(players: int, options: Mapping[str, Any]) -> int:
    turns = _VITIVINI_TURNS[bool(options.get("quick")), bool(options.get("long"))][players]
    return _minutes(turns * (VITIVINI_TURN + DOUBTING * bool(options.get("doubts"))))


def sommelier(players: int, options: Mapping[str, Any]) -> int:
    turns = _SOMMELIER_TURNS[bool(options.get("quick"))][players]
    return _minutes(turns * (SOMMELIER_TURN + DOUBTING * bool(options.get("doubts"))))


def viticulture(players: int, options: Mapping[str, Any]) -> int:
    year = TUSCANY_YEAR if options.get("board") == "tuscany" else VITICULTURE_YEAR
    return _minutes(players * VITICULTURE_YEARS * year)


def _minutes(seconds: float) -> int:
    """To the nearest five."""
    return 5 * max(round((SETTLING_IN + seconds) / 300), 1)
