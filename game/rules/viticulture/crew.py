"""Hiring, booking and recalling workers, and passing."""

from collections.abc import Iterator

from msgspec import structs

from game.core.decision import Event, Option
from game.core.steps import DONE, Choice, Step
from game.rules.viticulture import needs, spaces, spots, terms
from game.rules.viticulture.board import Board
from game.rules.viticulture.state import Booking, State, Worker
from game.rules.viticulture.tuscany import postings
from game.rules.viticulture.values import Cause, Placement


def hire(state: State, seat: int) -> None:
    if state.temporary_worker is None:
        state.temporary_worker = seat
        state.players[seat].take_in("temporary")
        text = f"{state.names[seat]} has the temporary worker this year."
        state.say("worker", seat, text, source=spots.SUPPLY, target=spots.workers(seat), item="temporary")


class Pass(Step[State], frozen=True):
    def run(self, state: State) -> None:
        state.players[self.seat].passed = True
        state.events.append(Event("pass", self.seat, f"{state.names[self.seat]} passed."))


class ResumeSorting(Step[State], frozen=True):
    def run(self, state: State) -> None:
        state.sorting = True


class BookSpace(Choice[State], frozen=True):
    kind = "book"

    def prompt(self, state: State) -> str:
        if state.game_board.own_pace:
            return f"{state.names[self.seat]}, put a worker on a later season’s space, to act as it opens."
        return f"{state.names[self.seat]}, put a worker on a winter space. It will act as winter opens."

    def options(self, state: State) -> Iterator[Option]:
        board, player = state.game_board, state.players[self.seat]
        if state.modules:
            yield from postings.bookings(state, player)
            return
        kinds, token = player.kinds_at_home, player.bonus_tokens > 0
        for action in board.actions_after(state.season):
            for option in spaces.options_at(board, action, state.free[action.id], kinds, token=token):
                yield structs.replace(option, private=False)

    def choose(self, state: State, option: Option) -> None:
        book(state, spaces.send(state, self.seat, option), option.value)


def book(state: State, worker: Worker, placement: Placement, takes_turn: bool = False) -> None:
    state.booked += (Booking(worker, placement.bonus, placement if state.modules else None, takes_turn),)
    owe_arrival(state, worker)


def owe_arrival(state: State, worker: Worker) -> None:
    """Set off what a worker does on being placed."""
    if ability := state.game_board.workers[worker.kind].on_placing:
        state.owe(worker.seat, ability, ability_cause(state.game_board, worker))


def ability_cause(board: Board, worker: Worker) -> Cause:
    return Cause("bonus", worker.spot, worker.kind, board.workers[worker.kind].name)


def take_grape(state: State, seat: int) -> None:
    state.grape, row = seat, spots.cell(terms.TEMPORARY_ROW, state.game_board.last_season)
    text = f"{state.names[seat]} took the first-player grape."
    state.say("first-player", seat, text, source=row, target=spots.player(seat))


class PickWorker(Choice[State], frozen=True):
    """Take back from one to `most` workers."""

    kind = "recall"
    most: int
    done: int = 0

    def is_due(self, state: State) -> bool:
        return self.done < self.most and bool(needs.recallable(state, self.seat))

    def prompt(self, state: State) -> str:
        task = "take back another worker if you like" if self.done else "pick a worker to take back"
        return f"{state.names[self.seat]}, {task}."

    def options(self, state: State) -> Iterator[Option]:
        for worker in dict.fromkeys(needs.recallable(state, self.seat)):
            yield recall_option(state, worker)
        if self.done:
            yield DONE

    def choose(self, state: State, option: Option) -> None:
        if option.value:
            recall(state, option.value)
            state.push(structs.replace(self, done=self.done + 1))


def recall_option(state: State, worker: Worker) -> Option:
    move = f"recall {worker.kind} {worker.action}" + f" {worker.space}" * bool(worker.space)
    return Option(move, f"Take back {state.game_board.workers[worker.kind].name}", worker.spot, value=worker)


def recall(state: State, worker: Worker) -> None:
    lift(state, worker)
    say_home(
        state, worker, f"{state.names[worker.seat]} took back {state.game_board.workers[worker.kind].name}."
    )


def lift(state: State, worker: Worker) -> None:
    """Return a placed worker to its owner, and cancel any booking."""
    index = state.board.index(worker)
    state.board = state.board[:index] + state.board[index + 1 :]
    state.booked = tuple(booking for booking in state.booked if booking.worker != worker)
    if worker.space:
        state.set_free(worker.action, worker.space, True)
    state.players[worker.seat].take_in(worker.kind)


def say_home(state: State, worker: Worker, text: str) -> None:
    seat = worker.seat
    state.say("worker", seat, text, source=worker.spot, target=spots.workers(seat), item=worker.kind)


def recall_grande(state: State, seat: int) -> None:
    for worker in state.board:
        if worker.seat == seat and worker.kind == "grande":
            recall(state, worker)
            return
    state.players[seat].grande = True  # A position spends workers without putting them on the board.
    state.say("note", seat, f"{state.names[seat]} took back the grande.")
