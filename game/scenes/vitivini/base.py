"""What the parts of VitiVini's table know of it: where things lie, and the faces of the cards."""

from collections.abc import Sequence
from functools import cached_property

from pygame import FRect

from game.rules.vitivini.view import View
from game.scenes.dialogs import Enlarged
from game.scenes.table import TableScene
from game.scenes.vitivini.cards import LOW_HEIGHT, SIZE, Card
from game.scenes.vitivini.layout import Layout, layout_for
from game.ui.widgets.cards import spread

BESIDE_THE_SLATE = 7
"""The longest hand that leaves the slate in view."""
_GAP, _NARROWEST, _IN_ONE_ROW = 10, 198, 9


class VitiViniBase(TableScene[View]):
    @cached_property
    def first_seats(self) -> int:
        """How many began the game."""
        return len(self.view.players) - sum(event.kind == "joined" for event in self.look.log)

    @property
    def layout(self) -> Layout:
        return layout_for(len(self.view.players), self.view.goal, self.first_seats)

    @property
    def open_hand(self) -> Sequence[str]:
        return () if self.viewer.seat is None else self.view.players[self.viewer.seat].hand or ()

    def card(self, name: str) -> Card:
        return Card.of(name, self.view.facts.get(name))

    def hand_places(self, count: int | None = None) -> list[FRect]:
        """A long hand spreads over the legend, its cards narrow, it takes the slate's room, and at last it
        lies in two rows."""
        count, layout = len(self.open_hand) if count is None else count, self.layout
        room = layout.hand.union(layout.legend) if count > 5 else layout.hand
        room = room.union(layout.log) if count > BESIDE_THE_SLATE else room
        if count > _IN_ONE_ROW:
            upper = -(-count // 2)
            size = ((room.w + _GAP) / upper - _GAP, LOW_HEIGHT)
            rise = (LOW_HEIGHT + _GAP) / 2
            return spread(room.move(0, -rise), upper, size, _GAP) + spread(
                room.move(0, rise), count - upper, size, _GAP
            )
        width = min(max((room.w + _GAP) / max(count, 1) - _GAP, _NARROWEST), SIZE[0])
        return spread(room, count, (width, SIZE[1]))

    def enlarge(self, card: Card, secret: bool = False) -> None:
        self.app.stage.push(Enlarged(self.app.stage, card.draw_large, secret=secret))
