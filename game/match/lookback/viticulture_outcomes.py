"""What a better move would have come to by the end of its year, in things that a player can count."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import structs

from game.bots.player import pick
from game.core.decision import Option
from game.core.random import Random
from game.core.words import listed
from game.match.lookback.hindsight import Known
from game.rules.viticulture.view import PlayerView

_DEALS, _MOST_NAMED = 6, 2
_COUNTS: dict[tuple[str, str], Callable[[PlayerView], int]] = {
    ("point", "points"): lambda me: me.vp,
    ("point from the map", "points from the map"): lambda me: me.map_vp or 0,
    ("worker", "workers"): lambda me: me.staff,
    ("field", "fields"): lambda me: -len(me.sold),
    ("wine", "wines"): lambda me: sum(map(len, me.wines.values())),
    ("structure", "structures"): lambda me: len(me.structures) + len(me.built or ()),
    ("planted vine", "planted vines"): lambda me: sum(map(len, me.fields)),
    ("grape", "grapes"): lambda me: sum(map(len, me.grapes.values())),
    ("lira", "lira"): lambda me: me.lira,
    ("card", "cards"): lambda me: me.hand_size,
}
"""The most telling first."""


class YearEnd(NamedTuple):
    me: PlayerView
    """Its points leave out the map's, which count only once the game is over."""
    won: bool


def outcome(known: Known, played: Option, better: Option) -> str:
    return compare([[_year_end(known, each, deal) for each in (played, better)] for deal in range(_DEALS)])


def compare(ends: Sequence[Sequence[YearEnd]]) -> str:
    """One sentence on each deal's second end beside its first, or nothing if no gain was steady.

    A difference is steady if most deals show it, and none shows the opposite.
    """
    gains, losses = list[str](), list[str]()
    for nouns, count in _COUNTS.items():
        changes = [count(then.me) - count(instead.me) for instead, then in ends]
        low, high = min(changes), max(changes)
        if low * high >= 0 and 2 * changes.count(0) < len(changes):
            size = abs(round(sum(changes) / len(changes)))
            words = f"{'about ' * (low != high)}{size} {'more' if high > 0 else 'fewer'} {nouns[size != 1]}"
            (gains if high > 0 else losses).append(words)
    more = listed(gains[:_MOST_NAMED])
    if all(then.won for _, then in ends) and not any(instead.won for instead, _ in ends):
        return f"You could have won the game that year{f', with {more}' if gains else ''}."
    but = f", but {listed(losses[:_MOST_NAMED])}" if losses else ""
    return f"You could have ended the year with {more}{but}." if gains else ""


def _year_end(known: Known, option: Option, deal: int) -> YearEnd:
    from game.bots.viticulture import choose
    from game.bots.viticulture.invention import RULES, invent

    seat, state = known.decision.seat, invent(known.view, known.decision, Random.seeded(deal), known.pending)
    RULES.advance(state, option)
    while state.year == known.view.year and (decision := RULES.decision(state)):
        RULES.advance(state, pick(RULES, choose, state, decision, "medium"))
    me, result = RULES.view(state, seat).players[seat], RULES.result(state)
    points = me.vp - state.players[seat].points.get("map", 0)
    return YearEnd(structs.replace(me, vp=points), result is not None and seat in result.winners)
