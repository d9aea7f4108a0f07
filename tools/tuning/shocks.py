"""Random windfalls and setbacks for an estate in spring.

Without them, a fit could not tell what a cottage earns from what the kind of estate that builds one earns.
"""

from game.core.random import Random
from game.rules.viticulture import cellar, estate, plots, terms
from game.rules.viticulture.state import Player, State, without

_WINDFALLS = ("lira", "structure", "worker", "grape", "wine", "vine", "token")
_SHOCKS = 2
_A_CARD = 0.4


def shock(state: State, me: Player, random: Random) -> tuple[str, ...]:
    """Returns the cards that it dealt."""
    for _ in range(_SHOCKS):
        (_windfall if random.chance(0.45) else _setback)(state, me, random)
    held = len(me.hand)
    while random.chance(_A_CARD) and len(me.hand) < terms.HAND_LIMIT:
        state.draw(me.seat, [random.choice(("order", *terms.DECKS))])
    return me.hand[held:]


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
            colour = random.choice(terms.COLOURS)
            me.grapes = cellar.plus(
                me.grapes, colour, cellar.landing(me.grapes[colour], 2 + random.below(5), least=2)
            )
        case "wine":
            kind = random.choice(terms.WINE_KINDS)
            least = max(2, terms.LEAST_QUALITY[kind])
            me.wines = cellar.plus(
                me.wines, kind, cellar.landing(me.wines[kind], 2 + random.below(7), me.cellar_limit, least)
            )
        case "vine":
            field, vines = random.choice(estate.field_numbers(me)), state.decks["vine"].cards
            if vines and field not in me.sold and estate.room(state, me, field) >= state.card(vines[-1]).size:
                me.fields = estate.with_field(me, field, (*me.fields[field - 1], vines.pop()))
        case "token" if state.rival:
            me.bonus_tokens += 1
        case "token" if (plans := state.decks.get("structure")) and plans.cards:
            for site in plots.free_sites(me, plans.cards[-1])[:1]:
                plots.occupy(me, site)
                me.structures += (plans.cards.pop(),)


def _setback(state: State, me: Player, random: Random) -> None:
    match random.choice(("lira", "card", "card", "structure", "worker", "grape", "wine", "vine", "field")):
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
        case "field" if state.edition.field_sales:
            field = random.choice(estate.field_numbers(me))
            if me.capacities[field - 1] and not me.fields[field - 1]:
                me.sold = tuple(sorted(set(me.sold) ^ {field}))
