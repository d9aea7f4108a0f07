"""What a better move would have come to by the end of its year, in things that a player can count."""

from collections.abc import Callable

from game.bots.player import pick
from game.core.decision import Option
from game.core.random import Random
from game.core.words import listed
from game.match.lookback.hindsight import Known
from game.rules.viticulture.view import PlayerView

_DEALS, _MOST_NAMED = 6, 2
_COUNTS: dict[tuple[str, str], Callable[[PlayerView], int]] = {
    ("point", "points"): lambda me: me.vp,
    ("worker", "workers"): lambda me: me.staff,
    ("wine", "wines"): lambda me: sum(map(len, me.wines.values())),
    ("structure", "structures"): lambda me: len(me.structures) + len(me.built or ()),
    ("field", "fields"): lambda me: len(me.fields) - len(me.sold),
    ("planted vine", "planted vines"): lambda me: sum(map(len, me.fields)),
    ("grape", "grapes"): lambda me: sum(map(len, me.grapes.values())),
    ("lira", "lira"): lambda me: me.lira,
    ("card", "cards"): lambda me: me.hand_size,
}
"""The most telling first."""


def outcome(known: Known, played: Option, better: Option) -> str:
    """It names only what came out the same way on every deal, and is empty if no gain did."""
    ends = [[_year_end(known, option, deal) for option in (played, better)] for deal in range(_DEALS)]
    gains, losses = list[str](), list[str]()
    for nouns, count in _COUNTS.items():
        changes = [count(then) - count(instead) for instead, then in ends]
        if min(changes) > 0 or max(changes) < 0:
            size = abs(round(sum(changes) / _DEALS))
            way = "more" if changes[0] > 0 else "fewer"
            (gains if changes[0] > 0 else losses).append(f"{size} {way} {nouns[size != 1]}")
    though = f", though {listed(losses[:_MOST_NAMED])}" if losses else ""
    return f"You could have ended the year with {listed(gains[:_MOST_NAMED])}{though}." if gains else ""


def _year_end(known: Known, option: Option, deal: int) -> PlayerView:
    from game.bots.viticulture import choose
    from game.bots.viticulture.invention import RULES, invent

    seat, state = known.decision.seat, invent(known.view, known.decision, Random.seeded(deal), known.pending)
    RULES.advance(state, option)
    while state.year == known.view.year and (decision := RULES.decision(state)):
        RULES.advance(state, pick(RULES, choose, state, decision, "medium"))
    return RULES.view(state, seat).players[seat]
