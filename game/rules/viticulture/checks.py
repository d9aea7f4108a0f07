"""Whether an effect can be done. Each check gives the reason why not, or nothing if it can.

A check takes a `Player` that need not be in the state, so it can ask about one who has already
played the card or done an earlier part of it. The checks that ask about no other effect are in `needs`.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import assert_never

from msgspec import structs

from game.core.words import listed
from game.rules.viticulture import cellar, estate, needs, terms
from game.rules.viticulture import effects as op
from game.rules.viticulture.cards import Wine
from game.rules.viticulture.effects import Effect
from game.rules.viticulture.effects import needs_hand as needs_hand
from game.rules.viticulture.needs import NO_GRAPES as NO_GRAPES
from game.rules.viticulture.needs import forfeits as forfeits
from game.rules.viticulture.needs import is_a as is_a
from game.rules.viticulture.needs import pays_for as pays_for
from game.rules.viticulture.needs import recallable as recallable
from game.rules.viticulture.needs import right_of as right_of
from game.rules.viticulture.needs import spendable as spendable
from game.rules.viticulture.needs import times as times
from game.rules.viticulture.needs import why_not_draw as why_not_draw
from game.rules.viticulture.needs import why_not_fill as why_not_fill
from game.rules.viticulture.needs import why_not_make as why_not_make
from game.rules.viticulture.needs import why_not_move_to as why_not_move_to
from game.rules.viticulture.needs import why_not_sell as why_not_sell
from game.rules.viticulture.state import Player, State, without
from game.rules.viticulture.tuscany import plots
from game.rules.viticulture.wording import some

Check = Callable[[State, Player], str]
NO_SECOND_PART = "You could not do a second part after that."


@cache
def is_certain(effect: Effect) -> bool:
    """Whether anybody could do it, whatever their estate."""
    if isinstance(effect, op.Choose):
        return sum(map(is_certain, effect.parts)) >= effect.count
    return isinstance(effect, op.Gain) and not effect.per


def can_be_spoilt(effect: Effect) -> bool:
    """Whether spending lira, grapes or wine could make it impossible."""
    return not (isinstance(effect, op.Draw) or check_for(effect) is _anybody_can)


def visibly_cannot(state: State, player: Player, effect: Effect) -> bool:
    """Whether the whole table can see that a player could not do an effect."""
    if not needs_hand(effect):
        return bool(why_not(state, player, effect))
    match effect:
        case op.Plant():
            return not (state.may_hold(player, "vine") and estate.has_room(state, player, 1, effect))
        case op.Build():
            may_be_a_card = state.may_hold(player, "structure") and plots.free_sites(player)
            return not may_be_a_card and bool(why_not(state, player, effect))
        case op.Visit(deck):
            return not state.may_hold(player, deck)
        case op.Fill():
            return not (state.may_hold(player, "order") and any(player.wines.values()))
        case op.Trade(cost, reward):
            return visibly_cannot(state, player, cost) or visibly_cannot(state, player, reward)
    return False


def why_not_visitor(state: State, player: Player, card: str, worker: bool = False) -> str:
    """`worker` says that one of the player's free workers must first go to the visitor's space."""
    check, misses_them = _visitor_check(state.box.cards[card].effect)
    return check(state, after_playing(player, card, worker) if misses_them else player)


@cache
def _visitor_check(effect: Effect) -> tuple[Check, bool]:
    """The check, and whether it matters that the card has left the hand and a worker has gone to play it."""
    return check_for(effect), any(each.counts_at_home for each in op.walk(effect))


def after_playing(player: Player, card: str, worker: bool) -> Player:
    player = less_a_worker(player) if worker else structs.replace(player)
    player.hand = without(player.hand, card)
    return player


def less_a_worker(player: Player) -> Player:
    others = player.workers + player.grande + len(player.special) - 1
    return structs.replace(player, workers=others, grande=False, special=())


def why_no_visitor(state: State, player: Player, deck: str, worker: bool) -> str:
    cards, held = state.box.cards, False
    for card in player.hand:
        if cards[card].deck == deck:
            if not why_not_visitor(state, player, card, worker):
                return ""
            held = True
    return f"You have no {deck} visitor that can be played now." if held else f"You have no {deck} visitor."


def why_not(state: State, player: Player, effect: Effect) -> str:
    return check_for(effect)(state, player)


def _anybody_can(state: State, player: Player) -> str:
    return ""


@cache
def check_for(effect: Effect) -> Check:
    """An effect's check. It is looked up once, because every placement asks about a whole season."""
    match effect:
        case op.Gain():
            return partial(needs.why_not_gain, effect) if effect.per else _anybody_can
        case op.Pay():
            return lambda _, me: estate.why_not_afford(effect, me.lira, me.vp, me.residual)
        case op.Draw(decks):
            return lambda state, _: why_not_draw(state, decks)
        case op.Discard():
            return partial(needs.why_not_discard, effect)
        case op.Salvage():
            return partial(needs.why_not_salvage, effect)
        case op.Foresee():
            return partial(needs.why_not_foresee, effect)
        case op.Visit(deck):
            return lambda state, me: why_no_visitor(state, me, deck, worker=False)
        case op.Build(cards=True):
            return lambda state, me: plots.why_not_build(state, me, effect)
        case op.Build():
            return lambda _, me: estate.why_not_build(me.structures, me.lira, effect)
        case op.Train(price=price):
            return lambda state, me: estate.why_not_train(
                me, price + len(needs.licensors(state, me.seat)) if state.modules else price
            )
        case op.Plant():
            return lambda state, me: estate.why_not_plant(state, me, effect)
        case op.Uproot(count):
            too_few = f"You need {some(count, 'planted vine')}."
            return lambda _, me: too_few if sum(map(len, me.fields)) < count else ""
        case op.Swap():
            return needs.why_not_swap
        case op.Harvest():
            return lambda _, me: estate.why_not_harvest(me)
        case op.Tend():
            return lambda _, me: "" if any(me.fields) else estate.NO_VINES
        case op.Sell():
            return why_not_sell
        case op.Grape(both):
            full = "Your crush pad has no room at quality 1."
            return lambda _, me: "" if cellar.can_take_grape(me.grapes.values(), both) else full
        case op.Make(one_each_of=kinds) if kinds:
            none = f"You cannot make a {listed(kinds, 'or')} wine."
            return lambda _, me: "" if cellar.can_blend(me, effect) else none
        case op.Make(ignore_cellars=fine):
            return needs.why_not_make_fine if fine else lambda _, me: why_not_make(me)
        case op.Age() | op.Mature():
            return needs.why_not_age
        case op.Fill():
            return why_not_fill
        case op.Spend():
            return partial(needs.why_not_spend, effect)
        case op.Show() | op.SellWine():
            return lambda _, me: "" if any(me.wines.values()) else "You have no wine."
        case op.SellField():
            return needs.why_not_sell_field
        case op.Barter():
            return needs.why_not_barter
        case op.Demolish():
            none = "You have no structure card without a worker on it."
            return lambda state, me: "" if plots.idle_cards(state, me) else none
        case op.Book():
            return needs.why_not_book
        case op.Recall():
            return lambda state, me: (
                "" if recallable(state, me.seat) else "You have no worker on another action."
            )
        case op.Grande():
            return lambda _, me: "You have passed." if me.passed else "Your grande is at home." * me.grande
        case op.Demand():
            return partial(needs.why_not_demand, effect)
        case op.Tip(lira=lira) | op.Treat(lira=lira):
            return lambda _, me: estate.why_not_pay(me, lira)
        case op.Choose(parts, 1):
            each = [check_for(part) for part in parts]
            return _anybody_can if _anybody_can in each else partial(_why_not_any, each)
        case op.Choose():
            return (
                _anybody_can if is_certain(effect) else lambda state, me: _why_not_choose(state, me, effect)
            )
        case op.Each():
            return lambda state, me: _why_not_each(state, me, effect)
        case op.Trade(op.Pay(lira) as cost, op.Train() | op.Visit() as reward):
            pay, get = check_for(cost), check_for(reward)  # These rewards can cost more lira.
            return lambda state, me: pay(state, me) or get(state, structs.replace(me, lira=me.lira - lira))
        case op.Trade(cost, reward):
            pay, get = check_for(cost), check_for(reward)
            return lambda state, me: pay(state, me) or get(state, me)
        case op.Behind(behind, otherwise):
            return lambda state, me: why_not(state, me, behind if me.vp < 0 else otherwise)
        case op.Repeat(effect=inner) | op.Toll(otherwise=inner):
            return check_for(inner)
        case op.May() | op.Everyone() | op.Errand() | op.Summon() | op.Hire():
            return _anybody_can
        case op.Tour() | op.Star() | op.Ripen() | op.Lead():
            return _anybody_can
        case op.FillDrawn() | op.Sort() | op.Poach() | op.Relieve():
            return _anybody_can  # Each can be turned down.
        case op.Rewake():
            return needs.why_not_rewake
        case _:
            assert_never(effect)


def _why_not_each(state: State, player: Player, each: op.Each) -> str:
    for part in each.parts:
        if reason := why_not(state, player, part):
            return reason
        if isinstance(part, op.Uproot):
            uprooted = [vine for _, vine in estate.planted(player)][: part.count]
            player = structs.replace(player, hand=(*player.hand, *uprooted))
        elif isinstance(part, op.Gain) and state.modules:
            player = structs.replace(player, lira=player.lira + part.lira)
    return ""


def rest_of(choose: op.Choose, index: int) -> op.Choose | None:
    """What is still to do after one part."""
    if choose.count == 1:
        return None
    return op.Choose(choose.parts[:index] + choose.parts[index + 1 :], choose.count - 1)


def _why_not_any(parts: list[Check], state: State, player: Player) -> str:
    reasons = []
    for check in parts:
        if not (reason := check(state, player)):
            return ""
        reasons.append(reason)
    return " ".join(dict.fromkeys(reasons))


def _why_not_choose(state: State, player: Player, choose: op.Choose) -> str:
    reasons = [f"You cannot do {choose.count} of these."]
    for index, part in enumerate(choose.parts):
        if not (reason := why_not_first(state, player, part, rest_of(choose, index))):
            return ""
        if reason != NO_SECOND_PART:
            reasons.append(reason)
    return " ".join(dict.fromkeys(reasons))


def why_not_first(state: State, player: Player, part: Effect, rest: Effect | None) -> str:
    """Whether `part` can be done in some way that leaves `rest` possible."""
    reason = why_not(state, player, part)
    if reason or rest is None:
        return reason
    return "" if _leads_to(state, player, part, rest) else NO_SECOND_PART


def _leads_to(state: State, player: Player, part: Effect, rest: Effect) -> bool:
    match part:
        case op.Harvest():  # Whichever field it is, the crush pad holds a grape afterwards.
            return not why_not(
                state, structs.replace(player, grapes=cellar.plus(player.grapes, "red", 1)), rest
            )
        case op.Build() if not part.only:
            build = plots.discounted(player.structures, part)
            choices = (
                (*terms.STRUCTURES, *plots.cards_held(state, player)) if part.cards else terms.STRUCTURES
            )
            return any(building_leads_to(state, player, each, build, rest) for each in choices)
        case op.Make(most):
            return making_leads_to(state, player, most, rest)
        case op.Age():
            return any(ageing_leads_to(state, player, wine, rest) for wine in cellar.every(player.wines))
        case op.Fill():
            return any(
                fits_leading_to(state, structs.replace(player, hand=without(player.hand, card)), card, rest)
                for card in player.hand
                if state.card(card).wines
            )
    return not why_not(state, player, rest)


def building_leads_to(state: State, player: Player, structure: str, build: op.Build, rest: Effect) -> bool:
    if estate.why_not_structure(player.structures, player.lira, structure, build):
        return False
    sites = [None] if structure in terms.STRUCTURES else plots.free_sites(player, structure)
    return any(not why_not(state, plots.after_building(player, structure, build, at), rest) for at in sites)


def making_leads_to(state: State, player: Player, most: int, rest: Effect) -> bool:
    """Whether `rest` is possible now, or after up to `most` more wines."""
    if not why_not(state, player, rest):
        return True
    orders = (state.card(card).wines for card in player.hand)
    return any(isinstance(each, op.Fill) for each in op.walk(rest)) and any(
        asked and cellar.can_make_for(player, asked, most) for asked in orders
    )


def ageing_leads_to(state: State, player: Player, wine: Wine, rest: Effect) -> bool:
    if not cellar.can_age(player.wines, wine, player.cellar_limit):
        return False
    return not why_not(state, cellar.after_ageing(player, wine), rest)


def fits_leading_to(state: State, player: Player, order: str, rest: Effect | None) -> list[tuple[Wine, ...]]:
    """The sets of wines that fill an order and leave `rest` possible, the cheapest first."""
    return [
        fit
        for fit in cellar.fits(player.wines, state.card(order).wines)
        if rest is None
        or not why_not(state, structs.replace(player, wines=cellar.less(player.wines, fit)), rest)
    ]
