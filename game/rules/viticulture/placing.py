"""A turn: place a worker, or pass."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from game.core.decision import Option
from game.core.steps import Choice, Step
from game.core.words import counted
from game.rules.viticulture import crew, spaces, terms
from game.rules.viticulture import effects as op
from game.rules.viticulture.board import Board
from game.rules.viticulture.boards import CLASSIC
from game.rules.viticulture.kinds import WorkerKind
from game.rules.viticulture.perform import act as act
from game.rules.viticulture.spaces import send as send
from game.rules.viticulture.state import Player, State
from game.rules.viticulture.terms import SEASON_ACTIONS as SEASON_ACTIONS
from game.rules.viticulture.tuscany import postings, shifts
from game.rules.viticulture.values import Placement as Placement


@cache
def _pass_option(board: Board, season: terms.Season, idle: int) -> Option:
    if until := _next_placing(board, season):
        return Option("pass", f"Pass {'into' if board.own_pace else 'until'} {until}")
    return Option(
        "pass", "Pass", warning=f"You still have {counted(idle, 'worker')}, and the year is ending."
    )


@cache
def _next_placing(board: Board, season: terms.Season) -> str:
    """The name of the year's next season of placing, if there is one."""
    later = (board.seasons[each] for each in board.after[season])
    return next((plan.name.lower() for plan in later if plan.actions), "")


@cache
def _task(board: Board, season: terms.Season) -> str:
    until = _next_placing(board, season)
    aim = (
        f"{'move on to' if board.own_pace else 'save your workers for'} {until}" if until else "end your year"
    )
    return f", place a worker, or pass to {aim}."


class Place(Choice[State], frozen=True):
    kind = "place"

    def prompt(self, state: State) -> str:
        return state.names[self.seat] + _task(state.game_board, state.season)

    def options(self, state: State) -> Iterable[Option]:
        player = state.players[self.seat]
        options = postings.placements(state, player) if state.modules else spaces.placements(state, player)
        idle = player.workers + player.grande + len(player.special)
        options.append(_pass_option(state.game_board, state.season, idle))
        return options

    def choose(self, state: State, option: Option) -> None:
        placement: Placement | None = option.value
        if placement is None:
            crew.Pass(self.seat).run(state)
            return
        if state.modules:
            shifts.place(state, self.seat, option)
            return
        send(state, self.seat, option)
        act(state, self.seat, placement.action, option.at, placement.bonus, placement.bound, placement.space)


# What follows is for the programs and the saves of release 2241dca. The game itself reads the board.

_ACTIONS = [CLASSIC.actions[action] for action in CLASSIC.season_of]
DECK_OF = {
    each.id: each.does.deck if isinstance(each.does, op.Visit) else each.does.decks[0]
    for each in _ACTIONS
    if isinstance(each.does, op.Visit | op.Draw)
}
FROM_THE_HAND = ("summer-visitor", "winter-visitor", "plant", "fill-order")
AUTOMATIC_BONUS = ("draw-vine", "draw-order", "tour", "build", "sell", "train", "fill-order")
WHO = {kind: role.name for kind, role in CLASSIC.workers.items()}


def why_not_act(state: State, player: Player, action: str, bonus: bool, worker: bool = True) -> str:
    taken = state.game_board.actions[action]
    return spaces.why_not_use(state, player, taken.effect(bonus), worker)


def can_use_bonus(state: State, player: Player, action: str) -> bool:
    return spaces.can_do_in_full(state, player, state.game_board.actions[action].effect(True))


def workers_on_offer(player: Player) -> tuple[bool, ...]:
    """For each kind of worker that the player has free, whether it is the grande."""
    return tuple(kind == "grande" for kind in player.kinds_at_home)


def action_options(
    action: str,
    name: str,
    free: tuple[bool, ...],
    grandes: tuple[bool, ...],
    why_not: str,
    why_no_bonus: str,
    bound: bool,
    token: bool,
    blocked: bool = False,
) -> tuple[Option, ...]:
    named = replace(CLASSIC.actions[action], name=name)
    kinds: tuple[WorkerKind, ...] = tuple("grande" if grande else "worker" for grande in grandes)
    refusals = (why_no_bonus,) * len(named.bonuses)
    return spaces.options_at(CLASSIC, named, free, kinds, why_not, refusals, bound, token, blocked)


class BonusPoint(Step[State], frozen=True):
    spot: str

    def run(self, state: State) -> None:
        state.score(self.seat, 1, "bonus", self.spot)
