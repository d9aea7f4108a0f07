"""Random windfalls and setbacks for an estate in spring.

Without them, a fit could not tell what a cottage earns from what the kind of estate that builds one earns.
"""

from game.core.random import Random
from game.rules.viticulture import cellar, estate, terms
from game.rules.viticulture.state import Player, State, without
from game.rules.viticulture.tuscany import plots

_WINDFALLS = ("lira", "structure", "worker", "grape", "wine", "vine", "token", "harvest", "press", "income")
_DECKS = ("order", "order", "summer", "summer", "winter", "winter", "vine")
_A_CARD = 0.3


def shock(state: State, me: Player, random: Random, shocks: int) -> list[str]:
    """Returns the cards that it dealt. It leaves the top of every deck, and so the year's luck, alone."""
    cards = sum(random.chance(_A_CARD) for _ in range(shocks))
    for _ in range(shocks - cards):
        (_windfall if random.chance(0.5) else _setback)(state, me, random)
    piles = [state.decks[random.choice(_DECKS)].cards for _ in range(cards)]
    dealt = [pile.pop(random.below(len(pile) // 2)) for pile in piles if len(pile) > cards]
    me.hand = (*random.shuffled(me.hand)[: terms.HAND_LIMIT - len(dealt)], *dealt)
    return dealt


def _add_grape(me: Player, colour: str, quality: int) -> None:
    me.grapes = cellar.plus(me.grapes, colour, cellar.landing(me.grapes[colour], min(quality, 9), least=2))


def _windfall(state: State, me: Player, random: Random) -> None:
    match random.choice(_WINDFALLS):
        case "lira":
            me.lira += 1 + random.below(5)
        case "structure":
            structure = random.choice(list(terms.STRUCTURES))
            if structure not in me.structures and (structure != "large-cellar" or me.cellar_limit > 3):
                me.structures += (structure,)
        case "worker" if me.staff < terms.MOST_STAFF:
            me.staff, me.workers = me.staff + 1, me.workers + 1
        case "grape":
            _add_grape(me, random.choice(terms.COLOURS), 2 + random.below(5))
        case "harvest":
            for colour, size in zip(
                terms.COLOURS, estate.yield_of(state, random.choice(me.fields)), strict=True
            ):
                if size:
                    _add_grape(me, colour, size + 1)
        case "press" if blends := list(cellar.blends(me.grapes, me.wines, me.cellar_limit)):
            kind, grapes, quality = random.choice(blends)
            me.grapes, me.wines = cellar.less(me.grapes, grapes), cellar.plus(me.wines, kind, quality)
        case "income" if me.residual < terms.MOST_RESIDUAL:
            me.residual, me.lira = me.residual + 1, me.lira + 1
        case "wine":
            kind = random.choice(terms.WINE_KINDS)
            least = max(2, terms.LEAST_QUALITY[kind])
            me.wines = cellar.plus(
                me.wines, kind, cellar.landing(me.wines[kind], 2 + random.below(7), me.cellar_limit, least)
            )
        case "vine":
            field, vines = random.choice(estate.field_numbers(me)), state.decks["vine"].cards
            if vines and field not in me.sold and estate.room(state, me, field) >= state.card(vines[0]).size:
                me.fields = estate.with_field(me, field, (*me.fields[field - 1], vines.pop(0)))
        case "token" if state.rival:
            me.bonus_tokens += 1
        case "token" if (plans := state.decks.get("structure")) and plans.cards:
            for site in plots.free_sites(me, plans.cards[0])[:1]:
                plots.occupy(me, site)
                me.structures += (plans.cards.pop(0),)


def _setback(state: State, me: Player, random: Random) -> None:
    match random.choice(
        ("lira", "card", "card", "structure", "worker", "grape", "wine", "vine", "field", "token")
    ):
        case "lira":
            me.lira = max(me.residual, me.lira - 1 - random.below(5))
        case "card" if me.hand:
            me.hand = without(me.hand, random.choice(me.hand))
        case "structure" if spare := [each for each in plots.fixed(me.structures) if "cellar" not in each]:
            me.structures = without(me.structures, random.choice(spare))
        case "worker" if me.staff > terms.STARTING_STAFF and me.workers:
            me.staff, me.workers = me.staff - 1, me.workers - 1
        case "grape" if grapes := cellar.every(me.grapes):
            me.grapes = cellar.less(me.grapes, [random.choice(grapes)])
        case "wine" if wines := cellar.every(me.wines):
            me.wines = cellar.less(me.wines, [random.choice(wines)])
        case "vine":
            field = random.choice(estate.field_numbers(me))
            me.fields = estate.with_field(me, field, me.fields[field - 1][:-1])
        case "token" if me.bonus_tokens:
            me.bonus_tokens -= 1
        case "field" if state.edition.field_sales:
            field = random.choice(estate.field_numbers(me))
            if me.capacities[field - 1] and not me.fields[field - 1]:
                me.sold = tuple(sorted(set(me.sold) ^ {field}))
