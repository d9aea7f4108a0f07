"""VitiVini's part in the finale."""

from functools import partial

from game.core.decision import ScoreLine
from game.core.words import counted, possessive
from game.match.look import Look
from game.rules.vitivini.cards import CATEGORIES
from game.rules.vitivini.view import View
from game.scenes.finale.honours import count_of, tally
from game.scenes.finale.story import Exhibit, Measure, Showcase, Story

_SOURCES = (
    "What their cards are worth",
    "Coins left over",
    "Bonus for three of a kind",
    "Bonus for all five kinds",
    "Bonus for ending the game",
)
"""The result's lines, in plainer words."""


def story(look: Look) -> Story:
    assert look.result
    count = [ScoreLine(label, line.points) for label, line in zip(_SOURCES, look.result.lines, strict=True)]
    return Story(partial(_portfolio, look), _measures(look), count)


def _portfolio(look: Look, seat: int) -> Showcase:
    view: View = look.view
    facts = {card: view.facts[card] for card in view.players[seat].portfolio}
    all_five = len({fact.category for fact in facts.values()}) == len(CATEGORIES)
    return Showcase(
        f"{possessive(look.seats[seat].name)} mat",
        [Exhibit(f"facts/{card}", f"{fact.title}\n{fact.text}") for card, fact in facts.items()],
        f"{counted(len(facts), 'card')} in {counted(view.round, 'round')}"
        + ", and all five kinds" * all_five,
    )


def _measures(look: Look) -> list[Measure]:
    view: View = look.view
    taken = tally(look, lambda event: event.amount * (event.kind == "coins" and event.other is not None))
    robbed = [
        sum(event.other == seat and event.kind in ("coins", "cards", "fact") for event in look.log)
        for seat in range(len(view.players))
    ]
    wilds = tally(look, lambda event: event.kind == "wild")
    kinds = [len({view.facts[card].category for card in each.portfolio}) for each in view.players]
    dearest = [max((view.facts[card].cost for card in each.portfolio), default=0) for each in view.players]
    return [
        count_of("Light fingers", taken, "took {} from the others", "coin", 1.5),
        count_of("Thick skin", [each * (each > 1) for each in robbed], "weathered {}", "raid", 1.1),
        count_of("Wild at heart", wilds, "played {}", "Wild"),
        count_of("Broad tastes", [each * (each > 2) for each in kinds], "collected {} of card", "kind", 0.8),
        count_of("Fine tastes", dearest, "landed a card worth {}", "coin", 0.5),
        count_of(
            "Nest egg", [each.coins * (each.coins > 1) for each in view.players], "saved up {}", "coin", 0.6
        ),
    ]
