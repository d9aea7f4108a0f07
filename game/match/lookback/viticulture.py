"""Viticulture in hindsight: its moves in words, and the hard computer player as their judge."""

from types import ModuleType

from game.core.decision import Option
from game.core.steps import DONE
from game.core.words import counted
from game.match.lookback.hindsight import Hindsight, Judge, Secret
from game.match.lookback.viticulture_outcomes import outcome
from game.rules.viticulture import spots, terms
from game.rules.viticulture.values import Placement
from game.rules.viticulture.view import View, view_of

_SEASONS = 1
"""Each deal is played to the end of so many seasons of placing, and what is left is appraised. Two cost seven
times as much, and are noisier."""


def _hand(view: View, seat: int) -> list[Secret]:
    decks = list(view.deck_sizes)
    cards = [view.cards[card] for card in view.players[seat].hand or ()]
    cards.sort(key=lambda card: (decks.index(card.deck), card.name))
    return [Secret(card.name, card.text, terms.CARD_NOUNS[card.deck].capitalize(), card.id) for card in cards]


def _bonus_unsaid(placement: Placement) -> bool:
    """A label speaks of any bonus but the space's own, taken in the usual order."""
    borrowed = placement.space and placement.bonuses not in ((), (placement.space,))
    return placement.bonus and not (placement.token or placement.bonus_first or borrowed)


def _describe(view: View, seat: int, option: Option) -> str:
    """A label is written to stand on the thing that it points at, so this adds the thing."""
    label, spot, player = option.label, spots.parse(option.at), view.players[seat]
    if isinstance(option.value, Placement):
        return label + ", with the bonus" * _bonus_unsaid(option.value)
    if option == DONE:
        return "Stop there"
    if option.id == "pass":
        workers = player.workers + player.grande + player.temporary + len(player.special or ())
        return label + f", with {counted(workers, 'worker')} left" * bool(workers)
    match spot.kind:
        case "card" if spot.name in view.cards:
            return f"{label}: {view.cards[spot.name].name}"
        case "structure" if spot.name in terms.BUILDINGS:
            return f"{label}: {terms.BUILDINGS[spot.name].name}"
        case "field":
            return f"{label}: field {spot.number}"
        case "vine":
            vine = view.cards[view.players[spot.seat].fields[spot.number - 1][spot.place - 1]]
            return f"{label}: {vine.name} on field {spot.number}"
        case "grape" | "wine" if not hasattr(option.value, "grapes"):
            return f"{label}: {spot.name} {spot.kind} of quality {spot.number}"
        case "wake" | "next-wake":
            return f"Row {spot.number}: {label}"
    return label


def _search() -> ModuleType:
    """The planner is not loaded at launch."""
    from game.bots.viticulture import search

    return search


VITICULTURE = Hindsight(
    period="year",
    period_of=lambda state: state.year,
    to_beat=lambda state: rival.target - 1 if (rival := view_of(state, None).rival) else None,
    held=_hand,
    describe=_describe,
    begins=lambda decision: decision.kind in ("place", "wake", "visitor"),
    judge=Judge(
        lambda known: _search().guesses(known.view, known.decision),
        lambda known, options, random, deals: _search().worths(
            known.view, known.decision, options, random, deals, _SEASONS, known.pending
        ),
        outcome,
    ),
    plays_on=True,
)
