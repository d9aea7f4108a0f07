"""How a team's panel shares its height among the clues."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.rules.sommelier.cards import CLUES_ON_A_CARD
from game.ui.canvas import Canvas
from game.ui.theme import Style, TextSize

LEADING = 1.1
_SEALED_ROW = 26


@dataclass(frozen=True)
class Wrapped:
    size: float
    rows: Sequence[FRect]
    """One for each clue on show, then one for each hidden clue or, short of room, one for them all."""


def wrapped(canvas: Canvas, room: FRect, texts: Sequence[str]) -> Wrapped | None:
    """For large text: the largest size at which every clue fits, with the hidden ones giving up room."""
    hidden = CLUES_ON_A_CARD - len(texts)
    for size in range(int(TextSize.ROW * canvas.text_scale), int(TextSize.SMALLEST) - 1, -2):
        style = Style("medium", size)
        heights = [len(canvas.wrap(text, style, room.w - 6)) * size * LEADING + 4 for text in texts]
        spare = room.h - sum(heights)
        if spare < _SEALED_ROW * bool(hidden):
            continue
        sealed = hidden if spare >= _SEALED_ROW * hidden else 1
        heights += [min(spare / max(sealed, 1), room.h / CLUES_ON_A_CARD)] * sealed
        slack = (room.h - sum(heights)) / len(heights)
        tops = [room.y + sum(heights[:index]) + slack * index for index in range(len(heights))]
        rows = [FRect(room.x, top, room.w, each + slack) for top, each in zip(tops, heights, strict=True)]
        return Wrapped(size, rows)
    return None
