"""Moves that the window makes for a person, because there is nothing to choose."""

from game.core.decision import Decision, Option
from game.core.rules import TABLE
from game.match.look import Look
from game.match.session import Session
from game.rules.viticulture import effects as op
from game.rules.viticulture import spots
from game.rules.viticulture.view import View

_NO_SURPRISE = (
    *("field", "harvest", "plant", "fill", "deliver", "make"),
    *("spend", "keep", "opponent", "lift", "age", "recall", "wake"),
)
"""Decisions whose only option is what their player came for. No visitor or wine goes unasked."""
BRISK = 2.5
"""The tempo while `only_computers_are_left`."""


def only_computers_are_left(view: View, look: Look) -> bool:
    """No person will place another worker this year, and the last move was a computer's, with no visitor to
    read and no year's end to watch."""
    done = [number in view.done_placing for number, seat in enumerate(look.seats) if seat.human]
    faces = {**view.cards, **view.mentioned}
    named = [*view.stage, *(card for event in look.events for card in event.cards)]
    routine = not view.year_end and not any(faces[card].effect for card in named if card in faces)
    by_computer = look.mover is not None and not look.seats[look.mover].human
    return bool(done) and all(done) and by_computer and routine and look.decision is not None


def is_mid_turn(view: View, look: Look) -> bool:
    """A computer has moved, and the decision is a later step of that turn, or an answer to its visitor."""
    decision, mover = look.decision, look.mover
    if decision is None or mover is None or look.seats[mover].human or decision.kind in ("place", "wake"):
        return False
    return (decision.seat == mover or bool(view.stage)) and all(each.kind != "season" for each in look.events)


def is_idle_discard(view: View, decision: Decision | None) -> bool:
    """The hand limit, as the game ends. Where each player has their own year end, the rules leave it out."""
    return decision is not None and decision.kind == "discard" and view.year_end and view.last_year


def make_idle_discards(session: Session) -> None:
    while is_idle_discard((now := session.look(TABLE)).view, now.decision):
        own = now.decision and session.look(now.decision.seat).own
        if not (own and now.seats[own.seat].human):
            return
        session.act(own.seat, own.legal[0].id, own.id)


def _is_pure_gain(part: op.Effect) -> bool:
    """It costs nothing and shows nothing new, so Undo can take it back."""
    return isinstance(part, op.Gain | op.Age | op.Harvest | op.Make)


def would_tell(view: View, decision: Decision) -> bool:
    """Whether moving unasked would tell the table something of a hand. It knows that a lone vine must go."""
    player = view.players[decision.seat]
    if decision.kind == "plant" and not decision.find("done"):
        return (player.hand_kinds or {}).get("vine", player.hand_size) > 1
    return decision.secret or any(each.private for each in decision.options)


def only_move(decision: Decision, hand_open: bool) -> Option | None:
    legal = decision.legal
    if len(legal) != 1 or legal[0].warning or (decision.secret and not hand_open):
        return None
    if decision.kind == "spend" and spots.kind_of(legal[0].at) == "wine":
        return None
    if decision.kind == "choose":
        part, rest = legal[0].value
        return legal[0] if _is_pure_gain(part) and rest is None else None
    if decision.kind == "offer":  # One's own worker or structure offers what cannot be done.
        return legal[0] if decision.terms and decision.terms.source else None
    return legal[0] if decision.kind in _NO_SURPRISE or legal[0].id == "done" else None


def forced_gift(view: View, own: Decision) -> Option | None:
    """The one card that the whole table can tell a player must hand over. It needs no curtain."""
    if own.kind != "give" or len(own.legal) != 1:
        return None
    player, deck = view.players[own.seat], view.cards[spots.parse(own.legal[0].at).name].deck
    return own.legal[0] if (player.hand_kinds or {}).get(deck, player.hand_size) == 1 else None
