"""Carrying out an effect.

The steps here both come from an effect and set another going. All others are in modules below this one:
`chores` sets them going, and `offers` words what these ones ask.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from msgspec import structs

from game.core.decision import Option
from game.core.steps import Choice, Step
from game.rules.viticulture import (
    bargains,
    checks,
    chores,
    crew,
    hand,
    offers,
    orders,
    rows,
    spaces,
    spots,
    winery,
)
from game.rules.viticulture import effects as op
from game.rules.viticulture.bargains import Forfeit as Forfeit
from game.rules.viticulture.board import Board, Trigger
from game.rules.viticulture.effects import Effect
from game.rules.viticulture.state import State, structure_cause
from game.rules.viticulture.tuscany import arrivals, barter, cellarage, influence
from game.rules.viticulture.values import VISITOR, Cause, Terms
from game.rules.viticulture.wording import some


class Perform(Step[State], frozen=True, cache_hash=True):
    """Do an effect that has passed its check, in a way that leaves `rest` possible."""

    effect: Effect
    rest: Effect | None = None
    cause: Cause = VISITOR
    in_full: bool = False
    """What allows "up to" some number must be done that many times."""

    def run(self, state: State) -> None:
        if state.modules:
            if chores.has_lapsed(state, self.seat, self.effect):
                return
            state.stack.append(FollowUp(self.seat))
        work = _work_of(self)
        if isinstance(work, list):
            state.stack += work[::-1]
        else:
            work(state)


class FollowUp(Step[State], frozen=True):
    """Do what was set off in the middle of the step above this one."""

    def run(self, state: State) -> None:
        if state.owed:
            state.push(*(Perform(each.seat, each.effect, None, each.cause) for each in state.owed))
            state.owed = ()


def _still_due(state: State, seat: int) -> Effect | None:
    """The next thing that a player is bound to do, and that something optional could make impossible."""
    for step in reversed(state.stack):
        if isinstance(step, Perform) and step.seat == seat and checks.can_be_spoilt(step.effect):
            return step.effect
    return None


@lru_cache(maxsize=8192)
def _work_of(step: Perform) -> chores.Work:
    """It is looked up once, for speed."""
    seat, effect, rest, cause, in_full = step.seat, step.effect, step.rest, step.cause, step.in_full

    def do(part: Effect) -> Perform:
        return Perform(seat, part, None, cause)

    match effect:
        case op.Visit(deck, most):
            return [PickVisitor(seat, deck, n > 0, in_full and n > 0, most - 1 - n) for n in range(most)]
        case op.Fill(extra_vp):
            return [orders.PickOrder(seat, rest), *[do(op.Gain(vp=extra_vp))] * bool(extra_vp)]
        case op.Tour(lira):
            return lambda state: _give_tour(state, seat, lira)
        case op.Star(most, optional):
            stars = (
                influence.TakeStar(seat, optional or (n > 0 and not in_full), most - 1 - n)
                for n in range(most)
            )
            return [step for star in stars for step in (star, FollowUp(seat))]
        case op.Barter(most):
            trades = (barter.PickPayment(seat, n > 0 and not in_full, most - 1 - n) for n in range(most))
            return [step for trade in trades for step in (trade, FollowUp(seat))]
        case op.FillDrawn():
            return lambda state: state.push(
                cellarage.PickDrawnOrder(seat, _still_due(state, seat), cause.cards)
            )
        case op.Poach():
            return lambda state: state.push(arrivals.PickPoached(seat, _still_due(state, seat), effect))
        case op.Relieve():
            return lambda state: state.push(arrivals.PickRelieved(seat, _still_due(state, seat)))
        case op.Errand():
            return [PickErrand(seat)]
        case op.Rewake():
            return [MoveRow(seat)]
        case op.Everyone():
            return lambda state: _ask_everyone(state, seat, effect, cause)
        case op.Toll():
            return lambda state: ask_for_pledges(state, effect)
        case op.Choose():
            return [PickPart(seat, effect, cause)]
        case op.Each(parts):
            return [*map(do, parts)]
        case op.Trade(cost, reward):
            return [do(cost), do(reward)]
        case op.Repeat(inner, most):
            return [do(inner), Offer(seat, inner, most - 1, again=True, cause=cause)]
        case op.May(op.Make(most) as how):
            return lambda state: state.push(winery.MakeWine(seat, most, 0, _still_due(state, seat), how))
        case op.May(inner):
            return [Offer(seat, inner, cause=cause)]
        case op.Behind(inner, otherwise):
            return lambda state: state.push(do(inner if state.players[seat].vp < 0 else otherwise))
        case _:
            return chores.work_of(seat, effect, rest, cause, in_full)


def _give_tour(state: State, seat: int, lira: int) -> None:
    state.gain_lira(seat, lira)
    theirs = (step for other in state.opponents(seat) for step in hooked(state, other, "tour", theirs=True))
    state.push(*hooked(state, seat, "tour"), *theirs)


def _ask_everyone(state: State, seat: int, everyone: op.Everyone, cause: Cause) -> None:
    state.push(*(Approach(other, everyone, cause) for other in state.opponents(seat)))
    if not everyone.opponents_only:
        state.push(Offer(seat, everyone.effect, cause=cause))


def act(
    state: State, seat: int, action: str, spot: str, bonus: bool = False, bound: bool = False, space: int = 0
) -> None:
    is_private, fires, step = _plan(state.game_board, seat, action, spot, bonus, bound, space)
    if is_private:
        state.players[seat].used += (action,)
    if fires:
        state.stack += hooked(state, seat, fires)[::-1]
    step.run(state)


@cache
def _plan(
    board: Board, seat: int, name: str, spot: str, bonus: bool, bound: bool, space: int
) -> tuple[bool, Trigger | None, Perform]:
    action = board.actions[name]
    step = Perform(seat, action.effect(bonus, space), None, Cause("bonus", spot, name), bound)
    return action in board.private, action.fires, step


def hooked(state: State, seat: int, trigger: Trigger, theirs: bool = False) -> list[Perform]:
    """What a player's structures do at a trigger. Those that act once a year are used up."""
    player, board, steps = state.players[seat], state.game_board, []
    if board.hooked_on[trigger].isdisjoint(player.structures):
        return []
    has_wine = any(player.wines.values())
    for structure, hook in board.hooks(trigger, player.structures, player.used, has_wine, theirs):
        player.used += (structure,) * hook.yearly
        steps.append(_hook_step(seat, structure, hook.does))
    return steps


@cache
def _hook_step(seat: int, structure: str, does: Effect) -> Perform:
    return Perform(seat, does, None, structure_cause(seat, structure))


class PickVisitor(Choice[State], frozen=True):
    kind = "visitor"
    secret = True
    deck: str
    second: bool = False
    bound: bool = False
    """A second visitor must be played if it can be."""
    more: int = 0
    """How many may follow this one."""

    def stated_terms(self) -> Terms:
        return Terms(None, 1 + self.more)

    def is_due(self, state: State) -> bool:
        return state.may_hold(state.players[self.seat], self.deck)

    def prompt(self, state: State) -> str:
        return offers.visitor_prompt(state, self.seat, self.deck, self.second, self.bound)

    def options(self, state: State) -> Iterator[Option]:
        return hand.visitor_options(state, self.seat, self.deck, self.second, self.bound)

    def choose(self, state: State, option: Option) -> None:
        if card := option.value:
            state.show(self.seat, card, f"{state.names[self.seat]} played {state.title(card)}.")
            state.stack += _visit(self.seat, state.card(card).effect)


@cache
def _visit(seat: int, effect: Effect) -> tuple[Step[State], ...]:
    return SeeVisitorOut(seat), Perform(seat, effect)


class SeeVisitorOut(Step[State], frozen=True):
    def run(self, state: State) -> None:
        state.put_on_discards(self.seat, state.unstage(), spots.STAGE)
        if state.modules:
            state.push(*hooked(state, self.seat, "visit"))


class PickPart(Choice[State], frozen=True):
    kind = "choose"
    effect: op.Choose
    cause: Cause = VISITOR

    @property
    def secret(self) -> bool:  # type: ignore[override]
        return checks.needs_hand(self.effect)

    def prompt(self, state: State) -> str:
        return offers.part_prompt(state, self.seat, self.effect, self.cause)

    def options(self, state: State) -> Iterator[Option]:
        return offers.part_options(state, self.seat, self.effect, self.cause)

    def choose(self, state: State, option: Option) -> None:
        part, rest = option.value
        if rest is not None:
            state.push(Perform(self.seat, rest.parts[0] if len(rest.parts) == 1 else rest, None, self.cause))
        state.push(Perform(self.seat, part, rest, self.cause))


class _Offering(Choice[State], frozen=True, kw_only=True):
    """Keeps `cause` after the fields of both its subclasses."""

    kind = "offer"
    cause: Cause = VISITOR


class Offer(_Offering, frozen=True):
    """Something that the card's player may do, up to `times` times."""

    effect: Effect
    times: int = 1
    again: bool = False

    @property
    def secret(self) -> bool:  # type: ignore[override]
        return checks.needs_hand(self.effect)

    def is_due(self, state: State) -> bool:
        player = state.players[self.seat]
        if self.secret and not state.edition.open_kinds:
            return self.times > 0
        return self.times > 0 and not checks.visibly_cannot(state, player, self.effect)

    def prompt(self, state: State) -> str:
        return offers.offer_prompt(state, self.seat, self.effect, self.cause, self.again)

    def stated_terms(self) -> Terms | None:
        return Terms(self.effect, source=self.cause.spot) if self.cause.title else None

    def options(self, state: State) -> Iterator[Option]:
        return offers.offer_options(state, self.seat, self.effect, self.cause)

    def choose(self, state: State, option: Option) -> None:
        if option.value:
            state.push(
                Perform(self.seat, self.effect, None, self.cause), structs.replace(self, times=self.times - 1)
            )


class Invite(Offer, frozen=True):
    """An offer to an opponent. The card's player gets `reward` if they take it, or else `otherwise`."""

    reward: Effect | None = None
    otherwise: Effect | None = None

    def stated_terms(self) -> Terms:
        return Terms(op.Everyone(self.effect, self.reward, True, self.otherwise))

    def prompt(self, state: State) -> str:
        return offers.invite_prompt(state, self.seat, self.effect, self.cause, self.reward, self.otherwise)

    def choose(self, state: State, option: Option) -> None:
        if not option.value:
            offers.say_no(state, self.seat, self.cause)
            if self.otherwise:
                state.push(Perform(state.turn, self.otherwise, None, self.cause))
            return
        if self.reward:
            state.push(Perform(state.turn, self.reward, None, self.cause))
        state.push(Perform(self.seat, self.effect, None, self.cause))


class Approach(Step[State], frozen=True):
    """Invite an opponent, unless everyone can see that they could not accept."""

    everyone: op.Everyone
    cause: Cause = VISITOR

    def run(self, state: State) -> None:
        effect, otherwise = self.everyone.effect, self.everyone.otherwise
        if not checks.visibly_cannot(state, state.players[self.seat], effect):
            state.push(
                Invite(self.seat, effect, reward=self.everyone.reward, otherwise=otherwise, cause=self.cause)
            )
            return
        offers.say_missed(state, self.seat, effect)
        if otherwise:
            state.push(Perform(state.turn, otherwise, None, self.cause))


def ask_for_pledges(state: State, toll: op.Toll, pledges: tuple[int, ...] = ()) -> None:
    """Go on with a toll, given what the first opponents in wake-up order have pledged."""
    opponents = state.opponents(state.turn)
    wanted, waiting = toll.visitors - sum(pledges), opponents[len(pledges) :]
    if not wanted:
        gifts = zip(opponents, pledges, strict=False)
        state.push(*(hand.GiveCards(seat, state.turn, count, "visitor") for seat, count in gifts if count))
    elif sum(bargains.visitors_held(state, seat) for seat in waiting) < wanted:
        state.say("note", state.turn, f"The others did not find {toll.visitors} visitors between them.")
        state.push(Perform(state.turn, toll.otherwise))
    elif bargains.visitors_held(state, waiting[0]):
        state.push(Pledge(waiting[0], toll, pledges))
    else:
        ask_for_pledges(state, toll, (*pledges, 0))


class Pledge(Choice[State], frozen=True):
    kind = "pledge"
    toll: op.Toll
    pledges: tuple[int, ...]

    @property
    def wanted(self) -> int:
        return self.toll.visitors - sum(self.pledges)

    def prompt(self, state: State) -> str:
        return bargains.pledge_prompt(state, self.seat, self.toll, self.pledges)

    def options(self, state: State) -> Iterator[Option]:
        return bargains.pledge_options(state, self.seat, self.wanted)

    def choose(self, state: State, option: Option) -> None:
        offer = some(option.value, "visitor") if option.value else "nothing"
        state.say("note", self.seat, f"{state.names[self.seat]} offered {offer}.")
        ask_for_pledges(state, self.toll, (*self.pledges, option.value))


class PickErrand(Choice[State], frozen=True):
    kind = "action"

    def prompt(self, state: State) -> str:
        when = "spring, summer or autumn" if state.game_board.own_pace else "summer"
        return f"{state.names[self.seat]}, pick a {when} action to take, even a full one."

    def options(self, state: State) -> Iterator[Option]:
        return spaces.errand_options(state, state.players[self.seat])

    def choose(self, state: State, option: Option) -> None:
        state.say("note", self.seat, f"{state.names[self.seat]} took the action “{option.label}”.")
        act(state, self.seat, option.value, option.at)


class MoveRow(Choice[State], frozen=True):
    """Move to another row in mid-year, and pass."""

    kind = "wake"

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, pick an empty wake-up row to move to."

    def options(self, state: State) -> Iterable[Option]:
        return rows.moving_options(state)

    def choose(self, state: State, option: Option) -> None:
        rows.move(state, self.seat, option.value)
        state.push(crew.Pass(self.seat))
        if state.sorting:  # A row's gift is not the card sorter's draw.
            state.sorting = False
            state.push(crew.ResumeSorting(self.seat))
        if gift := rows.moving_gift(state, option.value):
            Perform(self.seat, gift, None, rows.cause(option.value)).run(state)
