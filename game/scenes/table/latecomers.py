"""Seating those who came late, as soon as the rules allow it."""

from typing import Any

from game.core.errors import RuleError
from game.core.rules import TABLE
from game.match.requests import Join
from game.scenes.table.base import Table
from game.scenes.table.companion import Companion


def deal_in(table: Table[Any], join: Join) -> None:
    """Raises `RuleError` if they cannot have a seat now."""
    events = table.session.act(TABLE, join)
    larger = table.app.show_table(table.match, table.slot)  # A table is laid for its number of seats.
    assert isinstance(larger, Table)
    larger.latecomers = table.latecomers
    table.app.stage.notices.add_good_news(" ".join(event.text for event in events if event.text))


class Latecomers(Companion):
    def update(self, seconds: float) -> None:
        table, look = self.table, self.table.look
        if not table.latecomers or (look.why_not_join and look.takes_newcomers) or table.timeline.busy:
            return
        join = table.latecomers.pop(0)
        try:
            deal_in(table, join)
        except RuleError as refusal:
            table.app.stage.notices.add(f"{join.seat.name} could not be dealt in. {refusal}")
