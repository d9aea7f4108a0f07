"""Viticulture in hindsight: its moves in words, and the hard computer player as their judge."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from types import ModuleType

from game.core.decision import Event, Option
from game.core.steps import DONE
from game.core.words import counted
from game.match.lookback.hindsight import Hindsight, Judge, Secret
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
            token = f"{spot.name} {spot.kind} of quality {spot.number}"
            return label if token in label else f"{label}: {token}"
        case "wake" | "next-wake":
            return f"Row {spot.number}: {label}"
    return label


_SCORED_FROM = {
    "bonus": "a bonus",
    "wake": "the wake-up chart",
    "wine": "selling wine",
    "trade": "trading",
    "structures": "a structure card",
    "windmill": "the windmill",
    "tasting-room": "the tasting room",
}
_ROUTINE = ("pass", "year-end", "season")
"""What comes of a move from one of these on would have come of any other."""


def _scored(view: View, seat: int, events: Sequence[Event]) -> dict[str, int]:
    """The map's final count is no turn's doing."""
    sources, named = Counter[str](), {"orders": "an order", "visitors": "a visitor"}
    for event in events:
        for card in (view.cards[each] for each in event.cards if each in view.cards and event.text):
            if card.deck == "order":
                named["orders"] = f"the {card.name} order"
            elif card.deck in terms.VISITOR_DECKS and event.target == spots.STAGE:
                named["visitors"] = f"the {card.name}"
        if event.kind == "vp" and event.seat == seat and event.item != "map":
            source = (_SCORED_FROM | named).get(event.item, "other things")
            sources[source if event.amount > 0 else "what was given up"] += event.amount
    return sources


def _notable(events: Sequence[Event]) -> list[Event]:
    own = [*events[:1], *takewhile(lambda event: event.kind not in _ROUTINE, events[1:])]
    own += [event for event in events[len(own) :] if event.kind == "over"]
    return [event for event in own if event.kind != "residual" or event.amount]


def _sources() -> ModuleType:
    from game.match.lookback import viticulture_sources

    return viticulture_sources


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
    begins=lambda decision: decision.kind in ("place", "wake"),
    scored=_scored,
    notable=_notable,
    judge=Judge(
        lambda known: _search().guesses(known.view, known.decision),
        lambda known, options, random, deals: _search().worths(
            known.view, known.decision, options, random, deals, _SEASONS, known.pending
        ),
        lambda known, deals: _sources().sources(known, deals),
    ),
    plays_on=True,
)
