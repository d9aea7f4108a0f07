"""The blunders that `tools.blunders` plants. Each is placed by a rule that reads only the game as it went."""

from collections.abc import Callable, Iterator

from game.core.decision import Option
from game.match.lookback.hindsight import Known
from game.match.lookback.past import PastGame

Blunder = tuple[int, str]
"""A frame, and the move that the first seat is to make there."""
_FIRST_YEAR = 4
"""Before it, an estate has little to lose."""


def _choices(past: PastGame, kind: str) -> Iterator[tuple[int, Known, Option]]:
    """The first seat's decisions of a kind, but for those that it passed on."""
    for frame, played in past.choices(0):
        known = past.known(frame)
        if known.decision.kind == kind and played.id != "pass" and known.view.year >= _FIRST_YEAR:
            yield frame, known, played


def _workers(known: Known) -> int:
    me = known.view.players[0]
    return int(me.workers + me.grande + me.temporary)


def _last_workers(past: PastGame) -> Iterator[tuple[Blunder, str]]:
    """Each year's last worker, whose job no other can do, sent to the cart; and the action that it took."""
    for frame, known, played in _choices(past, "place"):
        carts = [each.id for each in known.decision.legal if each.value and each.value.action == "cart"]
        if carts and _workers(known) == 1:
            yield (frame, carts[0]), played.value.action


def _scored(past: PastGame, start: int) -> int:
    """The first seat's points from a placement, up to anybody's next or the end of its year."""
    end, year = start + 1, past.period_step(start, 1)
    while end < year and (decision := past.decision(end)) and decision.kind != "place":
        end += 1
    return past.standings[end][0] - past.standings[start][0]


def _may(known: Known, move: str) -> bool:
    return any(each.id == move for each in known.decision.legal)


def idle(past: PastGame) -> Blunder | None:
    """It passes the first winter in which it has three workers and meant to use them."""
    winters = (each for each in _choices(past, "place") if each[1].view.season == "winter")
    return next(((frame, "pass") for frame, known, _ in winters if _workers(known) >= 3), None)


def order(past: PastGame) -> Blunder | None:
    """It passes instead of sending a worker to fill its last order."""
    frames = [frame for frame, _, played in _choices(past, "place") if played.value.action == "fill-order"]
    return (frames[-1], "pass") if frames else None


def delivery(past: PastGame) -> Blunder | None:
    """Its very last worker fetches a lira instead of filling an order."""
    sent = (each for each, action in _last_workers(past) if action == "fill-order")
    return next((each for each in sent if each[0] >= past.periods[-1]), None)


def waste(past: PastGame) -> Blunder | None:
    """A year's last worker fetches a lira instead of playing a visitor that scored 2 points or more."""
    sent = (each for each, action in _last_workers(past) if action == "winter-visitor")
    return next((each for each in sent if _scored(past, each[0]) >= 2), None)


def uproot(past: PastGame) -> Blunder | None:
    """The first time that it harvested a field with the yoke, it uproots that field's first vine instead."""
    for frame, _, played in _choices(past, "yoke"):
        if played.id.startswith("harvest"):
            return frame, f"uproot {played.id.split()[-1]}.1"
    return None


def wine(past: PastGame) -> Blunder | None:
    """In place of its first sparkling wine, it makes a plain one of that wine's white grape."""
    for frame, known, played in _choices(past, "make"):
        plain = f"make white {played.id.split()[-1]}"
        if played.id.startswith("make sparkling") and _may(known, plain):
            return frame, plain
    return None


def discard(past: PastGame) -> Blunder | None:
    """At its last chance to, it discards an order that it went on to fill."""
    found = None
    for frame, known, _ in _choices(past, "discard"):
        for card in known.view.players[0].hand:
            move = f"discard {card}"
            if (
                known.view.cards[card].deck == "order"
                and _may(known, move)
                and _was_filled(past, frame, card)
            ):
                found = frame, move
    return found


def _was_filled(past: PastGame, start: int, card: str) -> bool:
    """An order that leaves the hand as the points rise was filled."""
    before = past.match(start).view(0).players[0]
    for frame in range(start + 1, past.last + 1):
        after = past.match(frame).view(0).players[0]
        if card not in after.hand:
            return bool(after.vp > before.vp + 1)
        before = after
    return False


KINDS: dict[str, Callable[[PastGame], Blunder | None]] = {
    each.__name__: each for each in (idle, order, delivery, waste, uproot, wine, discard)
}
