"""Viticulture in hindsight."""

from game.match.lookback.hindsight import Hindsight, Secret
from game.rules.viticulture import terms
from game.rules.viticulture.view import View


def _hand(view: View, seat: int) -> list[Secret]:
    decks = list(view.deck_sizes)
    cards = [view.cards[card] for card in view.players[seat].hand or ()]
    cards.sort(key=lambda card: (decks.index(card.deck), card.name))
    return [Secret(card.name, card.text, terms.CARD_NOUNS[card.deck].capitalize()) for card in cards]


VITICULTURE = Hindsight(
    period="year",
    period_of=lambda state: state.year,
    to_beat=lambda state: state.rival.level.rival_vp if state.rival else None,
    held=_hand,
    plays_on=True,
)
