"""Drawings that run backstage to fill the cache, and how long their pieces are kept in it."""

from collections.abc import Callable, Hashable

from game.ui.backstage import Backstage
from game.ui.canvas import Canvas
from game.ui.easel import Rehearsal


class Prepared:
    """While a rehearsal's canvas lasts, even a full cache keeps what was drawn on it."""

    def __init__(self, backstage: Backstage) -> None:
        self._backstage = backstage
        self._kept: dict[Hashable, Canvas] = {}
        self._released: list[Canvas] = []

    def add(
        self, key: Hashable, draw: Callable[[Canvas], object], like: Canvas, large_text: bool, urgent: bool
    ) -> None:
        """Only an urgent drawing is kept if the cache is tight. It takes over from the last of its key."""
        if not self._backstage.open:
            return
        canvas = Canvas(Rehearsal(like.size, self._backstage.give_way), like.scale, like.cache, large_text)
        last = [self._kept.pop(key, None)]
        if urgent or like.roomy:
            self._kept[key] = canvas

        def job() -> None:
            draw(canvas)
            last.clear()

        self._backstage.add(key, job, urgent=urgent)

    def release(self) -> None:
        """The next still picture may be what they were made for, so they last until then."""
        self._released += self._kept.values()
        self._kept = {}

    def picture_drawn(self) -> None:
        self._released = []
