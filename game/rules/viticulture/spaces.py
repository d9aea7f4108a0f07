"""Which spaces a worker can go to, and its going there."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import structs

from game.core.decision import Event, Option
from game.rules.viticulture import checks, estate, spots
from game.rules.viticulture import effects as op
from game.rules.viticulture.board import Action, Board
from game.rules.viticulture.effects import Effect
from game.rules.viticulture.kinds import Season, WorkerKind
from game.rules.viticulture.state import Player, State, Worker
from game.rules.viticulture.values import Placement

TAKEN = "This space is taken."
BLOCKED = "The rival blocks this space. Only your grande can join it."
UNFRIENDLY = "In a friendly game, this space is for someone who can use its bonus."


def why_not_use(state: State, player: Player, effect: Effect, worker: bool) -> str:
    """`worker` says that one of the player's free workers has yet to go to the action."""
    return (check_before_placing if worker else checks.check_for)(effect)(state, player)


@cache
def check_before_placing(effect: Effect) -> checks.Check:
    """A visitor cannot count on the worker who goes to play it."""
    check = checks.check_for(effect)
    if isinstance(effect, op.Visit):
        return lambda state, player: checks.why_no_visitor(state, player, effect.deck, True)
    if any(isinstance(each, op.Visit | op.Book) for each in op.walk(effect)):
        return lambda state, player: check(state, checks.less_a_worker(player))
    return check


def can_do_in_full(state: State, player: Player, effect: Effect) -> bool:
    """Whether a player who is about to place could do an effect as many times as it allows."""
    match effect:
        case op.Draw(decks, False):
            return all(len(state.decks[deck]) >= decks.count(deck) for deck in decks)
        case op.Visit(deck, most):
            held = [card for card in player.hand if state.card(card).deck == deck]
            return sum(not checks.why_not_visitor(state, player, card, True) for card in held) >= most
        case op.Plant(most) if most > 1:
            return any(estate.starts_a_pair(state, player, card) for card in player.hand)
        case op.Harvest(most):
            return len(estate.ripe_fields(player)) >= most
        case op.Make(most):
            return sum(map(len, player.grapes.values())) >= most
    return True


def placements(state: State, player: Player) -> list[Option]:
    """Every option that sends a worker in the open season."""
    options: list[Option] = []
    board, kinds = state.game_board, player.kinds_at_home
    joins, checked, anytime = _on_offer(board, state.season, kinds)
    token, blocked = player.bonus_tokens > 0, state.rival.blocked if state.rival else ()
    is_plain, frees = not (token or blocked or state.friendly), state.free
    for action, name, check, has_discount, plain_options in checked:
        free = frees[name]
        why_not = check(state, player) if joins or True in free else ""
        if is_plain:
            differs = why_not and has_discount and _has_bonus(action, free)
            options += plain_options(
                free, why_not, _refusals(state, player, action, why_not, False) if differs else None
            )
            continue
        bound = state.friendly and sum(free) > 1
        refusals = (
            _refusals(state, player, action, why_not, bound) if token or _has_bonus(action, free) else None
        )
        options += options_at(board, action, free, kinds, why_not, refusals, bound, token, name in blocked)
    for _, _, check, _, plain_options in anytime:
        options += plain_options((), check(state, player), None)
    for action in board.private:
        if action.id in player.structures:
            why_not = _why_not_private(state, player, action)
            options += _options_beside(board, action, player.seat, kinds, why_not)
    return options


class _Checked(NamedTuple):
    action: Action
    name: str
    check: checks.Check
    has_discount: bool
    plain_options: Callable[[tuple[bool, ...], str, tuple[str, ...] | None], tuple[Option, ...]]
    """`options_at` by the free spaces and the reasons alone: the usual case, and quicker to look up."""


@cache
def _on_offer(
    board: Board, season: Season, kinds: tuple[WorkerKind, ...]
) -> tuple[bool, list[_Checked], list[_Checked]]:
    """Whether one of these workers can join a full action, the season's actions, and those of any season."""

    def checked(action: Action) -> _Checked:
        plain = cache(
            lambda free, why_not, refusals: options_at(board, action, free, kinds, why_not, refusals)
        )
        return _Checked(action, action.id, check_before_placing(action.does), action.has_discount, plain)

    def beside(action: Action) -> _Checked:
        plain = cache(lambda _, why_not, __: _options_beside(board, action, None, kinds, why_not))
        return checked(action)._replace(plain_options=plain)

    joins = any(board.workers[kind].joins_full for kind in kinds)
    return joins, [*map(checked, board.seasons[season].actions)], [*map(beside, board.anytime)]


@cache
def _has_bonus(action: Action, free: tuple[bool, ...]) -> bool:
    return any(is_free and space in action.bonuses for space, is_free in enumerate(free, 1))


def _why_not_private(state: State, player: Player, action: Action) -> str:
    if action.id in player.used:
        return f"The {state.game_board.structures[action.id].name.lower()} takes only one worker a year."
    return check_before_placing(action.does)(state, player)


def _refusals(state: State, player: Player, action: Action, why_not: str, bound: bool) -> tuple[str, ...]:
    """For each of an action's bonuses, why the action cannot be taken with it."""
    reasons = []
    for space in action.bonuses:
        effect, reason = action.with_bonuses[space], why_not
        if reason and action.is_cheaper_on(space):
            reason = check_before_placing(effect)(state, player)
        if bound and not reason and not can_do_in_full(state, player, effect):
            reason = UNFRIENDLY
        reasons.append(reason)
    return tuple(reasons)


@lru_cache(maxsize=16384)
def options_at(
    board: Board,
    action: Action,
    free: tuple[bool, ...],
    kinds: tuple[WorkerKind, ...],
    why_not: str = "",
    refusals: tuple[str, ...] | None = None,
    bound: bool = False,
    token: bool = False,
    blocked: bool = False,
) -> tuple[Option, ...]:
    """An action's options, given which spaces are `free`. With no `refusals`, a bonus changes no reason."""
    why_no_bonus = dict(zip(action.bonuses, refusals or (why_not,) * len(action.bonuses), strict=True))
    private, options = action.needs_hand, []
    for kind in kinds:
        role, anywhere = board.workers[kind], Placement(action.id, 0, kind == "grande", kind=kind)
        label = action.name + role.tag
        for space, is_free in enumerate(free, 1):
            move, spot = f"{role.verb} {action.id} {space}", spots.space(action.id, space)
            bonus, plain = space in action.bonuses, structs.replace(anywhere, space=space)
            reason = why_no_bonus.get(space, why_not) if is_free else BLOCKED if blocked else TAKEN
            value = structs.replace(plain, bonus=bonus, bound=bonus and bound and is_free)
            options.append(Option(move, label, spot, reason, value=value, private=private and is_free))
            if bonus and is_free and not bound and action.comes_unasked(space):
                move, without = f"{move} no-bonus", f"{label}, without the bonus"
                options.append(Option(move, without, spot, why_not, value=plain, private=private))
        if role.joins_full and not any(free):
            move, spot = f"{role.verb} {action.id}", spots.action(action.id)
            options.append(Option(move, label, spot, why_not, value=anywhere, private=private))
    if token and action.bonuses:
        reason = why_no_bonus[action.bonus_space()]
        options += [_with_token(each, reason) for each in options if _has_room(each.value, free)]
    return tuple(options)


def _has_room(placement: Placement, free: tuple[bool, ...]) -> bool:
    return not placement.space or free[placement.space - 1]


def _with_token(option: Option, why_not: str) -> Option:
    value = structs.replace(option.value, bonus=True, token=True)
    label = f"{option.label}, with a bonus token"
    return structs.replace(option, id=f"{option.id} bonus", label=label, why_not=why_not, value=value)


@cache
def _options_beside(
    board: Board, action: Action, owner: int | None, kinds: tuple[WorkerKind, ...], why_not: str
) -> tuple[Option, ...]:
    return tuple(
        Option(
            f"{board.workers[kind].verb} {action.id}",
            action.name + board.workers[kind].tag,
            spots.action(action.id) if owner is None else spots.structure(owner, action.id),
            why_not,
            value=Placement(action.id, 0, kind == "grande", kind=kind),
            private=action.needs_hand,
        )
        for kind in kinds
    )


def errand_options(state: State, player: Player) -> Iterator[Option]:
    """The actions that can be taken with no worker."""
    for action in state.game_board.errands:
        why_not, spot = why_not_use(state, player, action.does, False), spots.action(action.id)
        yield Option(
            f"act {action.id}", action.name, spot, why_not, value=action.id, private=action.needs_hand
        )


@cache
def _who_and_where(board: Board, kind: WorkerKind, name: str) -> str:
    action = board.actions[name]
    return f"{board.workers[kind].name} to {action.called or f'“{action.name}”'}"


def send(state: State, seat: int, option: Option) -> Worker:
    """Move a worker to the board, for an option whose value is a `Placement`."""
    placement: Placement = option.value
    player, action, space = state.players[seat], placement.action, placement.space
    kind = player.send_out(placement.kind)
    worker = Worker(seat, kind, action, space)
    state.board += (worker,)
    if space:
        state.set_free(action, space, False)
    ending = ", with the bonus." if placement.bonus else "."
    text = f"{state.names[seat]} sent {_who_and_where(state.game_board, kind, action)}{ending}"
    state.events.append(Event("worker", seat, text, spots.workers(seat), option.at, kind))
    if placement.token:
        player.bonus_tokens -= 1
        text = f"{state.names[seat]} spent a bonus token."
        state.say("token", seat, text, source=spots.tokens(seat), target=option.at, amount=-1)
    return worker
