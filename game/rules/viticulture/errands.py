"""Workers who were booked for a later season."""

from game.core.steps import Step
from game.rules.viticulture import checks, perform
from game.rules.viticulture.crew import BookSpace as BookSpace
from game.rules.viticulture.crew import PickWorker as PickWorker
from game.rules.viticulture.crew import recall as recall
from game.rules.viticulture.crew import recall_grande as recall_grande
from game.rules.viticulture.perform import PickErrand as PickErrand
from game.rules.viticulture.state import Booking, State
from game.rules.viticulture.tuscany import shifts


class KeepBookings(Step[State], frozen=True):
    """The workers who were put on this season's spaces in advance act, in wake-up order."""

    def run(self, state: State) -> None:
        if due := [each for each in _due(state) if not each.takes_turn]:
            state.push(self)
            keep(state, min(due, key=lambda each: state.order.index(each.worker.seat)))


def _due(state: State) -> list[Booking]:
    season_of = state.game_board.season_of
    return [each for each in state.booked if season_of[each.worker.action] == state.season]


def due_from(state: State, seat: int) -> list[Booking]:
    """A seat's workers on this season's spaces who have yet to act."""
    return [each for each in _due(state) if each.worker.seat == seat]


def keep(state: State, booking: Booking) -> None:
    state.booked = tuple(each for each in state.booked if each is not booking)
    worker, seat = booking.worker, booking.worker.seat
    action, state.turn = state.game_board.actions[worker.action], seat
    who = f"{state.names[seat]}’s worker at “{action.name}”"
    if booking.placement:
        able = shifts.keep(state, booking, booking.placement)
    else:
        able = not checks.why_not(state, state.players[seat], action.effect(booking.bonus, worker.space))
    text = f"{who} set to work." if able else f"{who} could do nothing."
    state.say("note", seat, text, source=worker.spot if state.modules else "")
    if able and not booking.placement:
        perform.act(state, seat, action.id, worker.spot, booking.bonus, space=worker.space)
