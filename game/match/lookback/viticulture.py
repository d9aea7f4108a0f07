"""Viticulture in hindsight: its moves in words, and the hard computer player as their judge."""

from game.bots.viticulture import search
from game.core.decision import Option
from game.core.words import counted
from game.match.lookback.hindsight import Hindsight, Judge, Secret
from game.match.lookback.viticulture_outcomes import outcome
from game.rules.viticulture import spots, terms
from game.rules.viticulture.values import Placement
from game.rules.viticulture.view import View

_SEASONS = 1
"""Each deal is played to the end of so many seasons of placing, and what is left is appraised. Two cost seven
times as much, and are noisier."""


def _hand(view: View, seat: int) -> list[Secret]:
    decks = list(view.deck_sizes)
    cards = [view.cards[card] for card in view.players[seat].hand or ()]
    cards.sort(key=lambda card: (decks.index(card.deck), card.name))
    return [Secret(card.name, card.text, terms.CARD_NOUNS[card.deck].capitalize(), card.id) for card in cards]


def _describe(view: View, seat: int, option: Option) -> str:
    """A label is written to stand on the thing that it points at, so this adds the thing."""
    label, spot, player = option.label, spots.parse(option.at), view.players[seat]
    if isinstance(option.value, Placement):
        return label + ", with the bonus" * (option.value.bonus and not option.value.token)
    if option.id == "pass":
        workers = player.workers + player.grande + player.temporary + len(player.special or ())
        return label + f", with {counted(workers, 'worker')} left" * bool(workers)
    match spot.kind:
        case "card" if spot.name in view.cards:
            return f"{view.cards[spot.name].name}: {_lower(label)}"
        case "structure" if spot.name in terms.BUILDINGS:
            return f"{terms.BUILDINGS[spot.name].name}: {_lower(label)}"
        case "field":
            return f"Field {spot.number}: {_lower(label)}"
        case "vine":
            vine = view.cards[view.players[spot.seat].fields[spot.number - 1][spot.place - 1]]
            return f"{vine.name} on field {spot.number}: {_lower(label)}"
        case "grape" | "wine" if not hasattr(option.value, "grapes"):
            return f"{spot.name.capitalize()} {spot.kind} of quality {spot.number}: {_lower(label)}"
        case "wake" | "next-wake":
            return f"Row {spot.number}: {_lower(label)}"
    return label


def _lower(label: str) -> str:
    return label[:1].lower() + label[1:]


VITICULTURE = Hindsight(
    period="year",
    period_of=lambda state: state.year,
    to_beat=lambda state: state.rival.level.rival_vp if state.rival else None,
    held=_hand,
    describe=_describe,
    judge=Judge(
        lambda known: search.guesses(known.view, known.decision),
        lambda known, options, random, deals: search.worths(
            known.view, known.decision, options, random, deals, _SEASONS, known.pending
        ),
        outcome,
    ),
    plays_on=True,
)
