"""What the whole table should watch, so that an open hand closes for it."""

from game.core.decision import Event
from game.core.rules import TABLE
from game.match.session import Session
from game.rules.viticulture import spots
from game.rules.viticulture.view import View


def is_for_everybody(event: Event, before: View, session: Session) -> bool:
    """A new season, the points that make this the last year, or a delivery that no second visitor follows."""
    if event.kind == "vp":
        return not before.last_year and session.look(TABLE).view.last_year
    if event.kind == "wine" and event.target == spots.STAGE:
        asked = session.look(TABLE).decision
        return asked is None or (asked.kind, asked.seat) != ("visitor", event.seat)
    return event.kind == "season"
