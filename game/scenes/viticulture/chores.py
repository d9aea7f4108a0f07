"""Pictures that are made ready while the table is still, and not in mid-animation."""

import time
from collections.abc import Callable, Iterable
from functools import partial

from game.rules.viticulture.cards import Card
from game.rules.viticulture.view import View
from game.scenes.viticulture import cards, stage
from game.ui.canvas import Canvas

_SECONDS_A_FRAME = 0.002


class Chores:
    def __init__(self, faces: Iterable[Card]) -> None:
        self._faces, self._season = list(faces), ""
        self._left: list[Callable[[Canvas], object]] = []

    def do_some(self, canvas: Canvas, view: View) -> None:
        if self._season != view.season:
            self._season = view.season
            faces = sorted(self._faces, key=lambda card: card.id in view.cards)
            faces = faces[-cards.thumbnails_kept(canvas) :]
            self._left = [*(partial(cards.thumbnail, card=each) for each in faces), *stage.preparations(view)]
        until = time.perf_counter() + _SECONDS_A_FRAME
        while self._left and time.perf_counter() < until:
            self._left.pop()(canvas)
