"""Has what a table will soon show drawn backstage, in good time."""

from collections.abc import Callable
from typing import Protocol

from game.match.look import Look
from game.ui.canvas import Canvas
from game.ui.motion import Timeline
from game.ui.patience import FIRST_PIECES
from game.ui.stage import Stage

_AHEAD, _AGAIN = 3.0, 0.5
"""Seconds. Animations are rehearsed so far ahead and so often, since a long one can overflow the cache."""
_NEXT = "animations"


class Rehearsed(Protocol):
    look: Look
    timeline: Timeline

    def rehearsals(self) -> list[Callable[[Canvas], object]]: ...

    def rehearsal_of_next(self, seconds: float) -> Callable[[Canvas], object]: ...


class Rehearser:
    def __init__(self, stage: Stage, table: Rehearsed) -> None:
        self._stage, self._table = stage, table
        self._rehearsed: Look | None = None
        self._due = 0.0

    def update(self) -> None:
        """Everything once for each look, and then the animations as they come near."""
        stage, table = self._stage, self._table
        if not stage.backstage.open or stage.pace == float("inf"):
            return
        if self._rehearsed is not table.look:
            self._rehearsed = table.look
            stage.release_prepared()
            self._rehearse_next()
            for index, draw in enumerate(table.rehearsals()):
                stage.prepare(("table", index) if index else FIRST_PIECES, draw, urgent=not index)
        elif table.timeline.busy and table.timeline.now >= self._due and not stage.backstage.has(_NEXT):
            self._rehearse_next()

    def _rehearse_next(self) -> None:
        if self._table.timeline.busy:
            self._stage.prepare(_NEXT, self._table.rehearsal_of_next(_AHEAD), urgent=True)
            self._due = self._table.timeline.now + _AGAIN
