"""One person's second click on Pass must not pass for the next."""

from collections.abc import Sequence
from functools import partial

from game.core.decision import Event, Option
from game.core.words import possessive
from game.scenes.dialogs import Confirm
from game.scenes.table.companion import Companion

WARY_SECONDS = 1.5
"""Counted from when the table comes to rest."""


class SecondPass(Companion):
    _passer: int | None = None
    _waited = 0.0

    def follow(self, events: Sequence[Event]) -> None:
        mover, seats = self.table.look.mover, self.table.look.seats
        passed = bool(events) and (events[0].kind, events[0].seat) == ("pass", mover)
        self._passer, self._waited = mover if passed and seats[mover or 0].human else None, 0

    def update(self, seconds: float) -> None:
        self._waited += seconds

    def allows(self, option: Option) -> bool:
        """A pass with a warning of its own is asked about anyway."""
        table, decision = self.table, self.table.look.decision
        if option.id != "pass" or option.warning or self._waited >= WARY_SECONDS:
            return True
        if decision is None or self._passer is None or self._passer == decision.seat:
            return True
        first, second = (table.look.seats[seat].name for seat in (self._passer, decision.seat))
        text = f"{first} has passed already. It is now {possessive(second)} turn."
        move = partial(table.play, option.id, decision.id)
        table.app.stage.push(Confirm(table.app.stage, "Pass again?", text, f"{second}: pass", move))
        return False
