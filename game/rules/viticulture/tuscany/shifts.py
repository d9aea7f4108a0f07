"""A worker's shift in a game with any of Tuscany's modules: tolls, action, bonuses and ability."""

from collections.abc import Iterator
from functools import lru_cache

from game.core.decision import Option
from game.core.steps import Step
from game.rules.viticulture import checks, crew, spaces, terms
from game.rules.viticulture import effects as op
from game.rules.viticulture.board import Board, Discount
from game.rules.viticulture.perform import FollowUp, Offer, Perform
from game.rules.viticulture.state import Booking, State, Worker
from game.rules.viticulture.tuscany import postings
from game.rules.viticulture.tuscany.structure_cards import STRUCTURE_CARDS
from game.rules.viticulture.values import Cause, Placement


def place(state: State, seat: int, option: Option) -> None:
    placement: Placement = option.value
    if ousted := postings.occupant(state, placement.action, placement.space) if placement.ousts else None:
        crew.lift(state, ousted)
    worker = spaces.send(state, seat, option)
    if ousted:
        crew.say_home(
            state, ousted, f"{state.names[ousted.seat]}’s worker was sent home, and can work again."
        )
    if placement.waits:
        crew.book(state, worker, placement, takes_turn=True)
    else:
        is_last = False
        if state.specials:
            for keeper in postings.keepers(state, seat, placement.action):
                state.hand_lira(seat, keeper.seat, state.game_board.workers[keeper.kind].toll)
            is_last = worker.kind in state.specials and all(
                state.players[each].passed for each in state.opponents(seat)
            )
        _work(state, worker, placement, is_last)
        crew.owe_arrival(state, worker)
    state.push(FollowUp(seat))


def keep(state: State, booking: Booking, placement: Placement) -> bool:
    """Have a booked worker act, and say whether it could."""
    worker, action = booking.worker, state.game_board.actions[placement.action]
    state.acting = worker
    if checks.why_not(state, state.players[worker.seat], postings.needs(action, placement.bonuses)):
        state.acting = None
        return False
    _work(state, worker, placement, is_last=False)
    return True


def _work(state: State, worker: Worker, placement: Placement, is_last: bool) -> None:
    board = state.game_board
    state.acting, state.sorting = worker, board.workers[worker.kind].sorts
    if worker.action in terms.PRIVATE_SPACES:
        state.players[worker.seat].used += (worker.action,)
    state.push(*_steps(board, worker, placement, is_last))


@lru_cache(maxsize=8192)
def _steps(board: Board, worker: Worker, placement: Placement, is_last: bool) -> tuple[Step[State], ...]:
    seat = worker.seat
    main, extras = board.actions[worker.action].parts(placement.bonuses)
    cause = Cause(worker.action if worker.action in STRUCTURE_CARDS else "bonus", worker.spot, worker.action)
    action = [Perform(seat, main, None, cause, placement.bound)]
    bonuses = [Perform(seat, extra, None, cause) for extra in extras]
    steps = bonuses + action if placement.bonus_first else action + bonuses
    return (*steps, *_abilities(board, worker, placement, is_last), ClockOff(seat))


def _abilities(board: Board, worker: Worker, placement: Placement, is_last: bool) -> Iterator[Step[State]]:
    """What follows the action and its bonus."""
    role, action = board.workers[worker.kind], board.actions[worker.action]
    seat, cause, bonus = worker.seat, crew.ability_cause(board, worker), action.bonuses.get(worker.space)
    if role.works_twice and worker.space and not bonus:
        yield Offer(seat, action.does, again=True, cause=cause)
    if (
        role.bonus_again
        and bonus
        and worker.space in placement.bonuses
        and (again := worth_buying(bonus.does))
    ):
        yield Offer(seat, op.Trade(op.Pay(lira=role.bonus_again), again), cause=cause)
    if role.when_last and is_last and worker.action not in terms.PRIVATE_SPACES:
        yield Perform(seat, role.when_last, None, cause)


def worth_buying(bonus: op.Effect | Discount) -> op.Effect | None:
    """A bonus, unless it is only lira."""
    return None if isinstance(bonus, Discount) or (isinstance(bonus, op.Gain) and not bonus.vp) else bonus


class ClockOff(Step[State], frozen=True):
    def run(self, state: State) -> None:
        state.acting, state.sorting = None, False
