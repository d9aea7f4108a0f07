"""What the whole table should watch, so that an open hand closes for it."""

from game.core.decision import Event
from game.core.rules import TABLE
from game.match.session import Session
from game.rules.viticulture import effects as op
from game.rules.viticulture import spots
from game.rules.viticulture.view import View

_NO_HAND = (
    *(op.Choose, op.Trade, op.Repeat, op.May, op.Gain, op.Pay, op.Spend),
    *(op.Grape, op.Build, op.Train, op.Harvest, op.Age, op.Recall),
)
"""What brings no card, and can be decided without one."""


def _is_public_visit(effect: op.Effect | None) -> bool:
    return effect is not None and all(isinstance(each, _NO_HAND) for each in op.walk(effect))


def is_for_everybody(event: Event, before: View, session: Session) -> bool:
    """A new season, the points that make this the last year, a delivery that no second visitor follows, or
    a visitor whose choices have nothing to do with the hand."""
    if event.kind == "card" and event.source == spots.hand(event.seat or 0) and event.target == spots.STAGE:
        now = session.look(TABLE)
        goes_on = now.decision is not None and not now.decision.secret and event.item in now.view.stage
        return goes_on and _is_public_visit(now.view.cards[event.item].effect)
    if event.kind == "vp":
        return not before.last_year and session.look(TABLE).view.last_year
    if event.kind == "wine" and event.target == spots.STAGE:
        asked = session.look(TABLE).decision
        return asked is None or (asked.kind, asked.seat) != ("visitor", event.seat)
    return event.kind == "season"
