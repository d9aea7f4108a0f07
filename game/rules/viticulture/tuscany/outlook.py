"""The parts of a view that show Tuscany's map, its wake-up chart and its special workers."""

from functools import cache

from msgspec import Struct

from game.rules.viticulture.board import Board
from game.rules.viticulture.effects import Effect
from game.rules.viticulture.kinds import Season, WorkerKind
from game.rules.viticulture.state import Player, State
from game.rules.viticulture.tuscany import influence
from game.rules.viticulture.wording import capital, label


class RegionView(Struct, frozen=True):
    id: str
    name: str
    vp: int
    reward: Effect
    text: str
    """The reward, in words."""
    stars: tuple[int, ...]
    """By seat."""
    leader: int | None
    """The seat that it would pay now."""
    rival_stars: int
    rival_leads: bool


class CellView(Struct, frozen=True):
    effect: Effect
    text: str
    short: str


class RowView(Struct, frozen=True):
    row: int
    cells: dict[Season, CellView]
    """What passing into each season gives."""
    seat: int | None
    """Who is on it, until their year ends."""
    next_seat: int | None
    """Who has picked it for next year."""


class SpecialView(Struct, frozen=True):
    id: WorkerKind
    name: str
    text: str


def regions(state: State) -> tuple[RegionView, ...]:
    found, seats = [], len(state.players)
    for name, region in state.game_board.regions.items():
        stars = influence.counts(state, name)
        first = influence.leader(stars)
        found.append(
            RegionView(
                name, region.name, region.vp, region.reward, label(region.reward), tuple(stars[:seats]),
                None if first == seats else first, sum(stars[seats:]), first == seats,
            )
        )  # fmt: skip
    return tuple(found)


@cache
def _cells(board: Board, number: int) -> dict[Season, CellView]:
    row = board.rows[number]
    return {season: CellView(does, label(does), row.captions[season]) for season, does in row.cells.items()}


def chart(state: State) -> tuple[RowView, ...]:
    board = state.game_board
    if not board.own_pace:
        return ()
    now = {player.wake: player.seat for player in state.players if player.seat not in state.finished}
    then = {player.next_wake: player.seat for player in state.players}
    return tuple(RowView(row, dict(_cells(board, row)), now.get(row), then.get(row)) for row in board.rows)


def specials(state: State) -> tuple[SpecialView, ...]:
    roles = state.game_board.workers
    return tuple(
        SpecialView(kind, capital(roles[kind].name.removeprefix("the ")), roles[kind].text)
        for kind in state.specials
    )


def season_of(state: State, player: Player) -> Season:
    """The season that a player is in, which can be one ahead of the table's."""
    later = state.game_board.after[state.season]
    return later[0] if later and player.moved_on and state.game_board.own_pace else state.season
