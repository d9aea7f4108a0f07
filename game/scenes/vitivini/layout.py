"""Where everything lies, read from the Tiled map for the number of players."""

import math
from functools import cache

from pygame import FRect

from game.content.maps import TileMap, load_map
from game.paths import LEVELS
from game.rules.vitivini.cards import PORTFOLIO_GOAL
from game.rules.vitivini.spots import Spot
from game.scenes.vitivini.mat import Mat
from game.ui.canvas import Point

_CLOSED = 470


@cache
def _table_for(mats: int) -> TileMap:
    return load_map(LEVELS / "vitivini" / f"table-{mats}.tmx")


class Layout:
    def __init__(self, players: int, goal: int = PORTFOLIO_GOAL, first: int | None = None) -> None:
        """`first` is how many began the game. They stay as near their places as the order of play allows."""
        self.map = _table_for(players + players % 2)
        self.mats = [Mat(self._box(f"mat-{players}-{seat}"), goal) for seat in range(players)]
        if first is not None and first < players:
            self.mats = _nearest_turn(self.mats, layout_for(players - 1, goal, first).mats)
        self.direction, self.bank, self.die = map(self._box, ("direction", "bank", "die"))
        self.facts, self.questions = self._box("fact-deck"), self._box("question-deck")
        self.log, self.hand, self.legend = map(self._box, ("log", "hand", "legend"))
        self.closed = FRect(self.hand.right - _CLOSED, self.hand.y, _CLOSED, self.hand.h)
        """A closed hand, which leaves the rest of its room to the slate."""
        self.story = FRect(self.log.topleft, (self.closed.x - 20 - self.log.x, self.log.h))

    def _box(self, name: str) -> FRect:
        return FRect(self.map.spot(name).box)

    def place(self, spot: Spot) -> Point:
        """The middle of something that an event names."""
        if spot.seat is None:
            return (self.bank if spot.kind == "bank" else self.facts).center
        mat = self.mats[spot.seat]
        return {"hand": mat.hand, "coins": mat.coins.move(-22, 0), "portfolio": mat.area}[spot.kind].center


def _nearest_turn(ring: list[Mat], before: list[Mat]) -> list[Mat]:
    def travel(mats: list[Mat]) -> float:
        return sum(
            math.dist(new.area.center, old.area.center) for new, old in zip(mats, before, strict=False)
        )

    return min((ring[turn:] + ring[:turn] for turn in range(len(ring))), key=travel)


@cache
def layout_for(players: int, goal: int = PORTFOLIO_GOAL, first: int | None = None) -> Layout:
    return Layout(players, goal, first)
