"""Carrying out the operations that set no other effect going."""

from collections.abc import Callable
from typing import assert_never

from game.core.steps import Step
from game.rules.viticulture import (
    bargains,
    building,
    checks,
    crew,
    hand,
    needs,
    selling,
    tokens,
    training,
    vineyard,
    winery,
)
from game.rules.viticulture import effects as op
from game.rules.viticulture.effects import Chore, Effect
from game.rules.viticulture.state import State
from game.rules.viticulture.tuscany import cellarage
from game.rules.viticulture.tuscany.structure_cards import STRUCTURE_CARDS
from game.rules.viticulture.values import Cause
from game.rules.viticulture.wording import describe

Work = list[Step[State]] | Callable[[State], None]
"""The steps that an effect comes to, or the change that it makes."""
_NEVER_LAPSE = (op.Each, op.Draw, op.Age)


def work_of(seat: int, effect: Chore, rest: Effect | None, cause: Cause, in_full: bool) -> Work:
    match effect:
        case op.Gain(lira, 0, 0, "") if lira:
            return lambda state: state.gain_lira(seat, lira)
        case op.Gain(per=""):
            return lambda state: state.gain(seat, effect, 1, cause.reason, cause.spot)
        case op.Gain():
            return lambda state: _gain_for_each(state, seat, effect, cause)
        case op.Pay():
            return lambda state: state.pay(seat, effect)
        case op.Draw(decks, True):
            return lambda state: hand.offer_draw(state, seat, decks)
        case op.Draw(decks):
            card = cause.name if cause.title and cause.name in STRUCTURE_CARDS else ""
            return lambda state: state.draw(seat, decks, card)
        case op.Discard("hand"):
            return lambda state: hand.discard_all(state, seat)
        case op.Discard(what, count):
            return [hand.PickDiscard(seat, what, count)]
        case op.Salvage(count):
            return [hand.PickPile(seat, count)]
        case op.Foresee(keep):
            return lambda state: hand.reveal_tops(state, seat, keep)
        case op.Build() if effect.only:
            return lambda state: building.build_only(state, seat, effect)
        case op.Build(count=count):
            doubtful = None if rest is None or checks.is_certain(rest) else rest
            if effect.cards:
                return lambda state: building.offer_with_cards(state, seat, effect, doubtful)
            return [building.PickStructure(seat, effect, doubtful)] * count
        case op.Demolish():
            return [building.PickRuin(seat)]
        case op.Train():
            return lambda state: training.begin(state, seat, effect)
        case op.Plant(most):
            return [vineyard.PickVine(seat, most, most if in_full else 1, effect)]
        case op.Uproot(count):
            return [vineyard.PickUproot(seat)] * count
        case op.Swap():
            return [vineyard.PickSwap(seat)]
        case op.Harvest(most, vp):
            return [vineyard.PickHarvest(seat, most, most if in_full else 1, vp_for_all=vp)]
        case op.Tend():
            return [vineyard.UseYoke(seat)]
        case op.Sell():
            return [selling.Sell(seat)]
        case op.Grape(True):
            return lambda state: tokens.take_both_grapes(state, seat)
        case op.Grape():
            return [tokens.PickGrape(seat)]
        case op.Spend(count=count):
            return [tokens.PickToken(seat, effect)] * count
        case op.Show():
            return [tokens.ShowWine(seat, op.Spend("wine"), effect)]
        case op.Make(most):
            return [winery.MakeWine(seat, most, most if in_full else 1, rest, effect)]
        case op.Age(times, True):
            return [tokens.AgeOne(seat, rest)] * times
        case op.Age(times):
            return lambda state: tokens.age_cellar(state, seat, times)
        case op.SellField():
            return [selling.PickLand(seat)]
        case op.SellWine():
            return [cellarage.PickSale(seat)]
        case op.Ripen():
            return lambda state: cellarage.ripen(state, seat)
        case op.Mature():
            return [cellarage.PickToMature(seat, effect)]
        case op.Sort():
            return [hand.SortDraw(seat, cause.cards)]
        case op.Lead():
            return lambda state: crew.take_grape(state, seat)
        case op.Hire():
            return lambda state: crew.hire(state, seat)
        case op.Book():
            return [crew.BookSpace(seat)]
        case op.Recall(most):
            return [crew.PickWorker(seat, most)]
        case op.Grande():
            return lambda state: crew.recall_grande(state, seat)
        case op.Demand():
            return lambda state: state.push(bargains.Forfeit(needs.right_of(state, seat).seat, effect, cause))
        case op.Tip(lira):
            return lambda state: state.hand_lira(seat, state.turn, lira)
        case op.Treat() | op.Summon():
            return [bargains.PickOpponents(seat, effect)]
        case _:
            assert_never(effect)


def has_lapsed(state: State, seat: int, effect: Effect) -> bool:
    """With Tuscany, what came since an effect's check can have made it impossible."""
    if isinstance(effect, _NEVER_LAPSE) or not checks.check_for(effect)(state, state.players[seat]):
        return False
    state.say("note", seat, f"{state.names[seat]} could no longer {describe(effect)}.")
    return True


def _gain_for_each(state: State, seat: int, gain: op.Gain, cause: Cause) -> None:
    times = needs.times(state.players[seat], gain.per, state.staffs)
    state.gain(seat, gain, times, cause.reason, cause.spot)
