"""Which wake-up rows are on offer."""

from collections.abc import Iterator
from functools import cache

from msgspec import structs

from game.core.decision import Option
from game.rules.viticulture import effects as op
from game.rules.viticulture import needs, spots, terms
from game.rules.viticulture.board import Board
from game.rules.viticulture.state import State
from game.rules.viticulture.values import Cause

_TAKEN = "Somebody already wakes up on this row."
_USED = "You have had this row in an earlier year."
_NO_GRAPE = "This row is for whoever took the first-player grape from row 7."
_HIRED = "The temporary worker is already taken, so this row gives nothing."


@cache
def _option(board: Board, row: int, why_not: str, warning: str = "") -> Option:
    return Option(f"wake {row}", board.rows[row].text, spots.wake(row), why_not, warning, row)


def spring_options(state: State, seat: int) -> tuple[Option, ...]:
    if state.game_board.own_pace:
        return _four_season_options(state, seat, [player.wake for player in state.players])
    if state.rival and state.year <= terms.SOLO_YEARS:
        return _chart(state.game_board, frozenset(state.players[seat].used_rows), _USED)
    return _chart(state.game_board, frozenset([player.wake for player in state.players]), _TAKEN)


def next_year_options(state: State, seat: int) -> tuple[Option, ...]:
    return _four_season_options(state, seat, [player.next_wake for player in state.players], ahead=True)


def _four_season_options(
    state: State, seat: int, taken: list[int | None], ahead: bool = False
) -> tuple[Option, ...]:
    if state.rival and state.year + ahead <= terms.SOLO_YEARS:
        return _four_season_chart(state.game_board, frozenset(state.players[seat].used_rows), _USED, ahead)
    return _four_season_chart(state.game_board, frozenset(taken), _TAKEN, ahead)


@cache
def _four_season_chart(
    board: Board, closed: frozenset[int | None], why_not: str, ahead: bool
) -> tuple[Option, ...]:
    """Row 1 is kept for the first-player grape, unless a position has left no other."""
    first, *others = _chart(board, closed, why_not)
    if any(not option.why_not for option in others):
        first = _option(board, first.value, _NO_GRAPE)
    spot = spots.next_wake if ahead else spots.wake
    return tuple(structs.replace(option, at=spot(option.value)) for option in (first, *others))


def take_token(state: State, seat: int, row: int, spot: str) -> None:
    """A solo player uses a row up."""
    player = state.players[seat]
    player.used_rows += (row,)
    player.bonus_tokens += 1
    text = f"{state.names[seat]} took a bonus token."
    state.say("token", seat, text, source=spot, target=spots.tokens(seat), amount=1)


def moving_gift(state: State, row: int) -> op.Effect | None:
    """What a row gives to a player who moves to it in mid-year."""
    board = state.game_board
    return board.rows[row].cells.get(state.season) if board.own_pace else board.row_gift(row)


@cache
def _chart(board: Board, closed: frozenset[int | None], why_not: str) -> tuple[Option, ...]:
    return tuple(_option(board, row, why_not * (row in closed)) for row in board.rows)


def moving_options(state: State) -> Iterator[Option]:
    board = state.game_board
    for row in board.rows:
        why_not = needs.why_not_move_to(state, row)
        in_vain = isinstance(moving_gift(state, row), op.Hire) and state.temporary_worker is not None
        yield _option(board, row, why_not, _HIRED * (in_vain and not why_not))


def move(state: State, seat: int, row: int) -> None:
    player, text = state.players[seat], f"{state.names[seat]} moved to wake-up row {row}."
    source = spots.wake(player.wake) if player.wake else spots.player(seat)
    state.say("wake", seat, text, source=source, target=spots.wake(row), amount=row, number=row)
    player.wake = row
    state.sort_by_wake()


@cache
def cause(row: int) -> Cause:
    return Cause("wake", spots.wake(row), "wake")


@cache
def cell_cause(row: int, season: str) -> Cause:
    return Cause("wake", spots.cell(row, season), "wake")
