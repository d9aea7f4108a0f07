"""What the whole table should watch, so that an open hand closes for it."""

from game.core.decision import Decision, Event
from game.core.rules import TABLE
from game.match.look import Look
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


def is_for_everybody(event: Event, answered: Decision | None, before: View, session: Session) -> bool:
    """A new season, the points that make this the last year, a delivery that no second visitor follows, or
    a visitor whose choices have nothing to do with the hand, unless a second may follow."""
    if event.kind == "card" and event.source == spots.hand(event.seat or 0) and event.target == spots.STAGE:
        now = session.look(TABLE)
        if now.decision is None or event.item not in now.view.stage:
            return False
        if answered and not answered.find("done") and _plays_two_visitors(now.view):
            return False
        return not now.decision.secret and _is_public_visit(now.view.cards[event.item].effect)
    if event.kind == "vp":
        return not before.last_year and session.look(TABLE).view.last_year
    if event.kind == "wine" and event.target == spots.STAGE:
        asked = session.look(TABLE).decision
        return asked is None or (asked.kind, asked.seat) != ("visitor", event.seat)
    return event.kind == "season"


def _plays_two_visitors(view: View) -> bool:
    """Whether the worker at work stands on a space whose bonus is a second visitor."""
    worker = view.acting or (view.board[-1] if view.board else None)
    bonus = worker and view.game_board.actions[worker.action].bonuses.get(worker.space)
    return bool(bonus and isinstance(bonus.does, op.Visit))


def goes_on_in_public(answered: Decision | None, now: Look) -> bool:
    """The mover's next choice is of a field or a building, and no card is due from their hand after it."""
    asked = now.decision
    if answered is None or asked is None or asked.secret or asked.seat != answered.seat:
        return False
    if now.view.stage and _plays_two_visitors(now.view):
        return False
    if asked.kind == "field":
        return answered.kind == "plant" and answered.terms.left == 1
    if asked.kind == "build" and answered.kind == "choose":
        rests = [each.value.rest for each in answered.options if each.value.rest]
        return not any(part.reads_hand for rest in rests for part in op.walk(rest))
    return asked.kind == "build" and answered.kind in ("place", "action")
