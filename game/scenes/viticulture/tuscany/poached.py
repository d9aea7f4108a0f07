"""Whoever lost a visitor to the guest poacher is told which, once their own hand is open."""

from collections import Counter
from collections.abc import Sequence

from game.core.decision import Event
from game.rules.viticulture.view import View
from game.scenes.table.base import Table
from game.scenes.table.companion import Companion
from game.scenes.viticulture.slate.phrases import is_poaching


class Poached(Companion):
    def __init__(self, table: Table[View]) -> None:
        super().__init__(table)
        self._hands, self._untold = self._held(), dict[int, str]()

    def _held(self) -> dict[int, Counter[str]]:
        """The names of each person's cards, in a game that has the poacher."""
        table = self.table
        seats = table.look.people if "guest-poacher" in table.view.specials else ()
        views: dict[int, View] = {seat: table.session.look(seat).view for seat in seats}
        return {
            seat: Counter(view.cards[card].name for card in view.players[seat].hand or ())
            for seat, view in views.items()
        }

    def follow(self, events: Sequence[Event]) -> None:
        before, self._hands = self._hands, self._held()
        for event in filter(is_poaching, events):
            victim, thief = event.other or 0, self.table.look.seats[event.seat or 0].name
            for name in before[victim] - self._hands[victim] if victim in before.keys() & self._hands else ():
                self._untold[victim] = f"{self._untold.get(victim, '')} {thief} poached your {name}.".strip()

    def update(self, seconds: float) -> None:
        table, seat = self.table, self.table.viewer.seat
        if seat in self._untold and table.decision and table.decision.seat == seat:
            table.refuse(self._untold.pop(seat))  # Like a refusal, it goes when the hand does.
