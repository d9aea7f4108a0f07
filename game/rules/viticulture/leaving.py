"""Leaving a season. On Tuscany's board that brings the row's next cell, or the player's own year end."""

from collections.abc import Iterable
from functools import cache

from game.core.decision import Event, Option
from game.core.steps import Choice, Step
from game.core.words import counted, listed
from game.rules.viticulture import crew, errands, hand, perform, rows, spots, terms, tokens
from game.rules.viticulture.board import Board
from game.rules.viticulture.kinds import Season
from game.rules.viticulture.state import Player, State, Worker


def age(state: State, player: Player) -> None:
    if not (any(player.grapes.values()) or any(player.wines.values())):
        return
    limits = (("grape", terms.BEST_QUALITY), ("wine", player.cellar_limit))
    aged = [
        counted(count, what)
        for what, limit in limits
        if (count := tokens.age_all(state, player.seat, what, limit))
    ]
    if aged:
        state.say("note", player.seat, f"{state.names[player.seat]} aged {listed(aged)} by a year.")


def collect_income(state: State, seat: int) -> None:
    if residual := state.players[seat].residual:
        text = f"{state.names[seat]} collected {residual} lira of yearly income."
        state.gain_lira(seat, residual, text, spots.residual(seat))


def bring_home(state: State, workers: Iterable[Worker], players: Iterable[Player]) -> None:
    """Report the workers' way home, and have these players' whole staff ready."""
    board = state.game_board
    state.events += [_way_home(board, worker) for worker in workers]
    for player in players:
        if player.temporary:
            home = spots.workers(player.seat)
            state.say("worker", player.seat, source=home, target=spots.SUPPLY, item="temporary")
        player.muster()


@cache
def _way_home(board: Board, worker: Worker) -> Event:
    target = spots.SUPPLY if board.workers[worker.kind].borrowed else spots.workers(worker.seat)
    return Event("worker", worker.seat, "", worker.spot, target, worker.kind)


def ending(state: State) -> str:
    """Why the game will be over after this year, as things stand; nothing if it goes on."""
    if state.rival:
        return "That was the last year, and the game is over." * (state.year >= state.rival.level.years)
    goal = state.game_board.goal
    there = [player.seat for player in state.players if player.vp >= goal and _early_points(player) >= goal]
    if not there:
        return ""
    return f"{listed(state.names[seat] for seat in there)} reached {goal} points, and the game is over."


def _early_points(player: Player) -> int:
    return player.vp - sum(
        terms.BUILDINGS[each].late_points for each in player.used if each in terms.BUILDINGS
    )


class CountHand(Step[State], frozen=True):
    def run(self, state: State) -> None:
        extra = len(state.players[self.seat].hand) - terms.HAND_LIMIT
        if extra > 0:
            state.turn = self.seat
            state.push(hand.TrimHand(self.seat, "card", extra))


class WindUp(Step[State], frozen=True):
    """A player's structures act at the year end."""

    def run(self, state: State) -> None:
        state.turn = self.seat
        state.push(*perform.hooked(state, self.seat, "year-end"))


class MoveOn(Step[State], frozen=True):
    """What follows a pass, once the rest of the turn is over."""

    def run(self, state: State) -> None:
        seat, board = self.seat, state.game_board
        state.players[seat].moved_on, state.turn = True, seat
        if state.booked:
            missed = errands.due_from(state, seat)
            state.booked = tuple(each for each in state.booked if each not in missed)
        if board.own_pace:
            later = board.after[state.season]
            state.push(EnterSeason(seat, later[0]) if later else EndOwnYear(seat))
        if state.season == "summer":
            state.push(*perform.hooked(state, seat, "leave-summer"))


class EnterSeason(Step[State], frozen=True):
    season: Season

    def run(self, state: State) -> None:
        seat, season, row = self.seat, self.season, state.players[self.seat].wake or 1
        name, source, target, gifts = _crossing(state.game_board, seat, row, state.season, season)
        text = f"{state.names[seat]} moved on to {name}."
        state.events.append(Event("advance", seat, text, source, target, season, number=row))
        state.push(*gifts, *perform.hooked(state, seat, season))


@cache
def _crossing(
    board: Board, seat: int, row: int, left: Season, season: Season
) -> tuple[str, str, str, list[perform.Perform]]:
    """The new season's name, the two cells of the chart, and what the second gives."""
    cell = board.rows[row].cells.get(season)
    gifts = [perform.Perform(seat, cell, None, rows.cell_cause(row, season))] if cell else []
    return board.seasons[season].name.lower(), spots.cell(row, left), spots.cell(row, season), gifts


class EndOwnYear(Step[State], frozen=True):
    def run(self, state: State) -> None:
        seat, player = self.seat, state.players[self.seat]
        state.finished += (seat,)
        state.say("year-end", seat, f"{state.names[seat]}’s year is over.", number=state.year)
        workers = [worker for worker in state.board if worker.seat == seat]
        state.board = tuple([worker for worker in state.board if worker.seat != seat])
        for worker in workers:
            if worker.space:
                state.set_free(worker.action, worker.space, True)
        bring_home(state, workers, [player])
        if state.temporary_worker == seat:
            state.temporary_worker = None
        age(state, player)
        limit = [] if ending(state) else [CountHand(seat)]
        state.push(*limit, CollectIncome(seat), WindUp(seat), PlanAhead(seat))


class CollectIncome(Step[State], frozen=True):
    def run(self, state: State) -> None:
        collect_income(state, self.seat)


def unplanned(state: State) -> list[int]:
    """The seats whose year is over, and who need a row for the next."""
    return [] if ending(state) else [seat for seat in state.finished if not state.players[seat].next_wake]


class PlanAhead(Step[State], frozen=True):
    """Pick next year's row. Those who skipped that for an ending that is now off catch up first."""

    def run(self, state: State) -> None:
        for seat in reversed(unplanned(state)):
            state.push(*[CountHand(seat)] * (seat != self.seat), ClaimRow(seat))


class ClaimRow(Step[State], frozen=True):
    def run(self, state: State) -> None:
        seat, used, state.turn = self.seat, state.players[self.seat].used_rows, self.seat
        if state.year <= terms.SOLO_YEARS and used[-1:] == (terms.TEMPORARY_ROW,) and state.grape is None:
            crew.take_grape(state, seat)  # A solo player who moved off row 7 has still earned row 1.
        has_grape, state.grape = state.grape == seat, None if state.grape == seat else state.grape
        if has_grape and 1 not in used:
            _claim(state, seat, 1)
        else:
            state.push(PickNextRow(seat))


def _claim(state: State, seat: int, row: int) -> None:
    state.players[seat].next_wake, spot = row, spots.next_wake(row)
    text = f"{state.names[seat]} will wake up on row {row} next year."
    state.say("next-wake", seat, text, source=spots.player(seat), target=spot, number=row)
    if state.rival and state.year < terms.SOLO_YEARS:
        rows.take_token(state, seat, row, spot)


class PickNextRow(Choice[State], frozen=True):
    kind = "wake"

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, your year is over. Pick your wake-up row for next year."

    def options(self, state: State) -> Iterable[Option]:
        return rows.next_year_options(state, self.seat)

    def choose(self, state: State, option: Option) -> None:
        _claim(state, self.seat, option.value)
