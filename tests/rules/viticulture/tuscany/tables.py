"""Tuscany's tables. By default seat 0 wakes on row 1, which gives nothing, seat 1 on row 2, and so on."""

from tests.rules.viticulture.probe import GAME
from tests.rules.viticulture.table import tuscany

HOTELIER = ("play hotelier", "choose hotelier 1")
"""A summer visitor that gains 4 lira."""


def two(season="spring", other=None, **table):
    return tuscany(season, players=2, others=[other or {}], **table)


def alone(season="spring", other=None, **table):
    """A table of two, at which the other player has passed."""
    return two(season, {"passed": True, **(other or {})}, **table)


def roomy(season="spring", **table):
    """A table of five, with every space open, at which the others have passed."""
    return tuscany(season, players=5, others=[{"passed": True}] * 4, **table)


def having(kind, season="spring", **table):
    return tuscany(season, special=[kind], **table)


def visit(card, hand=(), table=alone, **mine):
    """Seat 0 has just played a visitor in its season. It stands on a space with no bonus."""
    season = GAME.content.cards[card].deck
    return table(season, hand=[card, *hand], **mine).do(f"place {season}-visitor 1 no-bonus", f"play {card}")


def on_top(table, card):
    """Make a card the next of its deck."""
    pile = table.match.state.decks[table.match.state.card(card).deck].cards
    pile.append(pile.pop(pile.index(card)))
    return table


def from_the_box(players, seed=0, **options):
    return GAME.rules.setup(GAME.content, players, {"edition": "essential", **options}, seed)


def play_until(state, kind):
    """Make the first legal move until a decision of this kind, and list the decisions on the way."""
    met = []
    while (decision := GAME.rules.decision(state)).kind != kind:
        met.append(decision)
        GAME.rules.advance(state, decision.legal[0])
    return met


def has(table, seat=0, **expected):
    """Assert fields of a player's view, or a kind of wine's row, or the decks of their `cards`."""
    me = table.player(seat)
    derived = {**me.wines, "cards": table.decks_in_hand(seat)}
    assert {key: derived[key] if key in derived else getattr(me, key) for key in expected} == expected
