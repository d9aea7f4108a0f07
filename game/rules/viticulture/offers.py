"""The prompts and options of the choices that set an effect going. The steps themselves are in `perform`."""

from collections.abc import Iterator
from functools import cache

from msgspec import structs

from game.core.decision import Option
from game.rules.viticulture import checks
from game.rules.viticulture import effects as op
from game.rules.viticulture.effects import Effect
from game.rules.viticulture.state import Player, State
from game.rules.viticulture.terms import MOST_RESIDUAL, MOST_STAFF
from game.rules.viticulture.values import Branch, Cause
from game.rules.viticulture.wording import describe, label

_NO_MORE_INCOME = f"This would gain nothing: your yearly income is already {MOST_RESIDUAL} lira, the most."


def visitor_prompt(state: State, seat: int, deck: str, second: bool, bound: bool) -> str:
    if second:
        return f"{state.names[seat]}, play a second {deck} visitor if you {'can' if bound else 'like'}."
    return f"{state.names[seat]}, pick a {deck} visitor to play."


def part_prompt(state: State, seat: int, choose: op.Choose, cause: Cause) -> str:
    what = "to do" if cause.name else f"{state.title(state.stage[-1])} does for you"
    return f"{state.names[seat]}, choose what {what}{' first' * (choose.count > 1)}."


def part_options(state: State, seat: int, choose: op.Choose, cause: Cause) -> Iterator[Option]:
    player, name = state.players[seat], cause.name or state.stage[-1]
    whole = None if cause.name else state.card(name).effect
    for option in _parts(name, whole or choose, choose):
        why_not = checks.why_not_first(state, player, *option.value)
        if why_not:
            yield structs.replace(option, why_not=why_not)
        elif player.residual == MOST_RESIDUAL and _gives_only_income(option.value.part):
            yield structs.replace(option, warning=_NO_MORE_INCOME)
        else:
            yield option


def _gives_only_income(effect: Effect) -> bool:
    gain = effect.reward if isinstance(effect, op.Trade) else effect
    return isinstance(gain, op.Gain) and not (gain.lira or gain.vp)


@cache
def _parts(name: str, whole: Effect, choose: op.Choose) -> list[Option]:
    numbered, options = op.alternatives(whole), []
    for index, part in enumerate(choose.parts):
        move, rest = f"choose {name} {numbered.index(part) + 1}", checks.rest_of(choose, index)
        private = checks.needs_hand(part if rest is None else choose)
        options.append(Option(move, label(part), value=Branch(part, rest), private=private))
    return options


def offer_prompt(state: State, seat: int, effect: Effect, cause: Cause, again: bool = False) -> str:
    how = f"with {cause.title}, " * bool(cause.title)
    return f"{state.names[seat]}, {how}would you like to {describe(effect)}{' again' * again}?"


def offer_options(state: State, seat: int, effect: Effect, cause: Cause) -> Iterator[Option]:
    card = cause.name or state.stage[-1]
    why_not = checks.why_not(state, state.players[seat], effect)
    yield Option(
        f"accept {card}", label(effect), "", why_not, value=effect, private=checks.needs_hand(effect)
    )
    yield Option(f"decline {card}", "No, thank you")


def invite_prompt(
    state: State, seat: int, effect: Effect, cause: Cause, reward: Effect | None, otherwise: Effect | None
) -> str:
    question, host = offer_prompt(state, seat, effect, cause), state.names[state.turn]
    if isinstance(effect, op.Tip):
        question = f"{state.names[seat]}, would you like to pay {effect.lira} lira to {host}?"
    if otherwise:
        return f"{question} If you do not, {host} will {describe(otherwise)}."
    return f"{question} If you do, {host} will {describe(reward)}." if reward else question


def say_no(state: State, seat: int, cause: Cause) -> None:
    cards = () if cause.name else state.stage[-1:]
    offer = state.title(cards[0]) if cards else "the offer"
    state.say("note", seat, f"{state.names[seat]} said no to {offer}.", cards=cards)


def say_missed(state: State, seat: int, effect: Effect) -> None:
    """For an opponent who is not asked, because everybody can see that they could not accept."""
    lack = _lack(state, state.players[seat], effect)
    state.say("note", seat, f"{state.names[seat]} missed the offer, having {lack}.")


def _lack(state: State, player: Player, effect: Effect) -> str:
    match effect:
        case op.Trade(cost, reward):
            return _lack(state, player, cost if checks.visibly_cannot(state, player, cost) else reward)
        case op.Pay(lira=lira) | op.Tip(lira=lira):
            return "too few lira" if lira > player.lira else "no point to lose"
        case op.Plant():
            return "no room for a vine" if state.may_hold(player, "vine") else "no vine to plant"
        case op.Build():
            return "no structure within their means"
        case op.Train():
            return "too few lira" if player.staff < MOST_STAFF else f"all {MOST_STAFF} workers"
        case op.Make():
            return "no grapes"
        case op.Grande():
            return "passed" if player.passed else "their grande at home"
    return "no card left to draw" if isinstance(effect, op.Draw) else "no way to use it"
