"""The round: each of the board's seasons in turn, and the year end."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from game.core.decision import Event
from game.core.steps import Step
from game.rules.viticulture import effects as op
from game.rules.viticulture import errands, hand, leaving, perform, rival, rows, spots, terms, waking
from game.rules.viticulture.board import Board
from game.rules.viticulture.boards import CLASSIC
from game.rules.viticulture.leaving import CountHand as CountHand
from game.rules.viticulture.placing import Place
from game.rules.viticulture.state import State
from game.rules.viticulture.terms import Season
from game.rules.viticulture.tuscany import influence
from game.rules.viticulture.values import Cause


def announce(state: State, season: Season) -> None:
    state.season = season
    text = f"{state.game_board.seasons[season].name} of year {state.year}."
    state.events.append(Event("season", None, text, "", "", season, state.year, number=state.year))


def clockwise(state: State, first: int) -> list[int]:
    return [(first + step) % len(state.players) for step in state.seats]


def empty_board(players: int, board: Board = CLASSIC) -> dict[str, tuple[bool, ...]]:
    return dict.fromkeys(board.season_of, (True,) * terms.spaces_for(players))


def open_spring(state: State, first: int) -> None:
    announce(state, "spring")
    sleepers = [seat for seat in clockwise(state, first) if state.players[seat].wake is None]
    state.push(*map(waking.Wake, sleepers), StartPlacing(first))


class OpenSpring(Step[State], frozen=True):
    def run(self, state: State) -> None:
        open_spring(state, self.seat)


def open_season(state: State, season: Season, seats: Sequence[int]) -> None:
    """Any season after spring. `seats` have yet to get what it gives."""
    for player in state.players:
        player.passed = player.moved_on = False
    announce(state, season)
    board = state.game_board
    gifted = seats if season in board.giving_seasons and not board.own_pace else ()
    state.push(*map(WelcomeVisitors, gifted), StartPlacing(state.order[0]))


class WelcomeVisitors(Step[State], frozen=True):
    """Give a player what the new season brings: its own gift, their row's and their structures'."""

    def run(self, state: State) -> None:
        seat, season = self.seat, state.season
        state.turn, hooks = seat, tuple(perform.hooked(state, seat, season))
        steps, draws = _gifts(state.game_board, season, seat, state.players[seat].wake, hooks)
        state.stack += steps
        for decks, count in draws:
            hand.offer_draw(state, seat, decks, count)


@cache
def _gifts(
    board: Board, season: Season, seat: int, row: int | None, hooks: tuple[perform.Perform, ...]
) -> tuple[list[perform.Perform], list[tuple[tuple[str, ...], int]]]:
    """The steps, the last first. Draws from a choice of decks are counted apart, so that every deck is named
    before any card is seen."""
    gifts, steps, draws = [], [], Counter[tuple[str, ...]]()
    if gift := board.seasons[season].gift:
        gifts.append(perform.Perform(seat, gift, None, Cause("bonus", spots.SUPPLY, season)))
    if row and (cell := board.rows[row].cells.get(season)):
        gifts.append(perform.Perform(seat, cell, None, rows.cause(row)))
    for step in reversed([*gifts, *hooks]):
        if isinstance(step.effect, op.Draw) and step.effect.either:
            draws[step.effect.decks] += 1
        else:
            steps.append(step)
    return steps, [*draws.items()]


class StartPlacing(Step[State], frozen=True):
    """Begin the season's turns, or go on to the next season if it has no actions."""

    def run(self, state: State) -> None:
        if not state.order:
            state.sort_by_wake()
        if not state.game_board.seasons[state.season].actions:
            _close_season(state)
            return
        if state.rival:
            rival.block(state, state.rival)
        if state.booked:
            state.push(errands.KeepBookings(self.seat), FirstTurn(self.seat))
        else:
            state.stack.append(NextTurn(state.order[0]))


class FirstTurn(Step[State], frozen=True):
    def run(self, state: State) -> None:
        NextTurn(state.order[0]).run(state)


class NextTurn(Step[State], frozen=True):
    """Give the turn to the first player from `seat` onwards who can place, or end the season."""

    def run(self, state: State) -> None:
        if state.modules:
            for player in state.players:
                if player.passed and not player.moved_on:
                    state.stack += (self, leaving.MoveOn(player.seat))
                    return
        order, start = state.order, state.order.index(self.seat)
        for index in range(start - len(order), start):
            seat = order[index]
            player = state.players[seat]
            if player.passed:
                continue
            if state.booked and (due := errands.due_from(state, seat)):
                state.push(NextTurn(order[index + 1]))
                errands.keep(state, due[0])
                return
            if player.workers or player.grande or player.special:
                state.turn = seat
                state.stack += _turn(seat, order[index + 1])
                return
            player.passed = True
            state.events.append(Event("pass", seat, f"{state.names[seat]} has no workers left.", number=0))
            if state.modules:
                state.push(NextTurn(order[index + 1]))
                return
        _close_season(state)


@cache
def _turn(seat: int, following: int) -> tuple[NextTurn, Place]:
    return NextTurn(following), Place(seat)


def _close_season(state: State) -> None:
    if later := state.game_board.after[state.season]:
        open_season(state, later[0], state.order)
    else:
        _end_year(state)


def _end_year(state: State) -> None:
    state.say(
        "season", None, f"Year {state.year} ends.", item="year-end", amount=state.year, number=state.year
    )
    if state.game_board.own_pace:
        state.push(TurnChart(state.first_player))
        return
    for seat in state.order:
        leaving.age(state, state.players[seat])
    _clear_board(state)
    state.say("note", None, "The workers came home.")
    for seat in state.order:
        leaving.collect_income(state, seat)
    close_year(state)


def close_year(state: State) -> None:
    """The part of the year end that follows the yearly income."""
    state.year_end = True
    structures = map(leaving.WindUp, state.order if state.modules else ())
    state.push(*map(CountHand, state.order), *structures, TurnYear(state.first_player))


def _clear_board(state: State) -> None:
    leaving.bring_home(state, state.board, state.players)
    if state.rival:
        rival.go_home(state, state.rival)
    state.board, state.temporary_worker = (), None
    state.free = empty_board(len(state.players), state.game_board)
    for player in state.players:
        player.wake, player.passed, player.used, player.harvested = None, False, (), ()
        player.moved_on = False


def _chart_race(state: State) -> None:
    state.race += ((state.year, tuple([player.vp for player in state.players])),)


class TurnChart(Step[State], frozen=True):
    """End a year in which each player has had their own year end."""

    def run(self, state: State) -> None:
        if waiting := leaving.unplanned(state):
            state.push(
                *(step for seat in waiting for step in (CountHand(seat), leaving.ClaimRow(seat))), self
            )
            return
        if ending := leaving.ending(state):
            state.say("note", None, "The regions are counted.")
            influence.score(state)
            _chart_race(state)
            state.say("over", None, ending)
            return
        _chart_race(state)
        _clear_board(state)
        for player in state.players:
            player.wake, player.next_wake = player.next_wake, None
        state.sort_by_wake()
        state.year, state.finished, state.first_player = state.year + 1, (), state.order[0]
        open_spring(state, state.first_player)


class TurnYear(Step[State], frozen=True):
    def run(self, state: State) -> None:
        first = state.first_player = (self.seat - 1) % len(state.players)
        _chart_race(state)
        ending = leaving.ending(state)
        if not state.rival:
            text = "" if ending else f"{state.names[first]} picks first next spring."
            state.say(
                "first-player",
                first,
                text,
                source=spots.player(self.seat),
                target=spots.player(first),
                other=self.seat,
            )
        if ending:
            state.say("over", None, ending)
            return
        for player in state.players:
            player.used = ()
        state.year, state.year_end, state.order = state.year + 1, False, ()
        open_spring(state, first)


# What follows is for the programs and the saves of release 2241dca.


def open_fall(state: State, seats: Sequence[int]) -> None:
    open_season(state, "fall", seats)


class OpenSummer(Step[State], frozen=True):
    def run(self, state: State) -> None:
        state.sort_by_wake()
        open_season(state, "summer", state.order)


class OpenWinter(Step[State], frozen=True):
    def run(self, state: State) -> None:
        open_season(state, "winter", state.order)
