"""Picking a wake-up row in spring."""

from collections.abc import Iterable
from functools import cache

from game.core.decision import Event, Option
from game.core.steps import Choice, Step
from game.rules.viticulture import (
    perform,
    rows,
    spots,
    terms,
)
from game.rules.viticulture.board import Board
from game.rules.viticulture.crew import Pass as Pass
from game.rules.viticulture.perform import MoveRow as MoveRow
from game.rules.viticulture.state import State


class Wake(Step[State], frozen=True):
    def run(self, state: State) -> None:
        state.turn = self.seat
        state.stack.append(PickRow(self.seat))


class PickRow(Choice[State], frozen=True):
    kind = "wake"

    def prompt(self, state: State) -> str:
        name = state.names[self.seat]
        if not state.rival:
            return f"{name}, pick when to wake up. Early rows go first; later ones give more."
        if state.year > terms.SOLO_YEARS:
            return f"{name}, pick any wake-up row for your last year."
        return f"{name}, pick a wake-up row. You can have each one once, and it gives a bonus token."

    def options(self, state: State) -> Iterable[Option]:
        return rows.spring_options(state, self.seat)

    def choose(self, state: State, option: Option) -> None:
        seat, row, player = self.seat, option.value, state.players[self.seat]
        player.wake = row
        text = f"{state.names[seat]} woke up on row {row}."
        state.events.append(Event("wake", seat, text, spots.player(seat), option.at, "", row, number=row))
        if state.rival and state.year <= terms.SOLO_YEARS:
            rows.take_token(state, seat, row, option.at)
        state.stack += _gift(state.game_board, seat, row)


@cache
def _gift(board: Board, seat: int, row: int) -> list[perform.Perform]:
    gift = board.row_gift(row)
    return [perform.Perform(seat, gift, None, rows.cause(row))] if gift else []
