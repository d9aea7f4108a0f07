"""Drawings that run backstage to fill the cache, and how long their pieces are kept in it."""

from collections.abc import Callable, Hashable

from game.ui.backstage import Backstage
from game.ui.canvas import Canvas
from game.ui.easel import Held, Rehearsal


class Prepared:
    """While a rehearsal's strokes are held here, even a full cache keeps what they drew."""

    def __init__(self, backstage: Backstage) -> None:
        self._backstage = backstage
        self._kept: dict[Hashable, Held] = {}
        self._released: list[Held] = []

    def add(
        self, key: Hashable, draw: Callable[[Canvas], object], like: Canvas, large_text: bool, urgent: bool
    ) -> None:
        """Only an urgent drawing is kept if the cache is tight. It takes over from the last of its key."""
        if not self._backstage.open:
            return
        held = Held()
        easel = Rehearsal(like.size, self._backstage.give_way, held)
        canvas = Canvas(easel, like.scale, like.cache, large_text)
        until_drawn = [held, self._kept.pop(key, None)]
        if urgent or like.roomy:
            self._kept[key] = held

        def job() -> None:
            draw(canvas)
            until_drawn.clear()

        self._backstage.add(key, job, urgent=urgent)

    def release(self) -> None:
        """The next still picture may be what they were made for, so they last until then."""
        self._released += self._kept.values()
        self._kept = {}

    def picture_drawn(self) -> None:
        self._released = []
