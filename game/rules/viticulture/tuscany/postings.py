"""Where a worker can go in a game with any of Tuscany's modules.

Tolls, stacked bonuses and special workers can give each option a check of its own. `spaces` shares one check
between all of an action's options, which is enough without them.
"""

from collections.abc import Container, Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import structs

from game.core.decision import Option
from game.rules.viticulture import effects as op
from game.rules.viticulture import spaces
from game.rules.viticulture.board import Action, Board
from game.rules.viticulture.checks import Check
from game.rules.viticulture.kinds import WorkerKind
from game.rules.viticulture.state import Player, State, Worker
from game.rules.viticulture.values import Placement

ALL_SPACES = 3
TOKEN_SPACE = 2
"""The space whose bonus a solo player's token buys."""


class _Deal(NamedTuple):
    """One way to take an action's bonuses."""

    bonuses: tuple[int, ...] = ()
    word: str = ""
    """What ends its action string."""
    label: str = ""
    token: bool = False
    first: bool = False


def _deals(action: Action, space: int, any_bonus: bool, token: bool, bound: bool) -> Iterator[_Deal]:
    """In order of preference."""
    own = (space,) if space in action.bonuses else ()
    if own:
        yield _Deal(own)
    others = [
        _Deal((other,), f" bonus-{other}", f", with the bonus “{bonus.text}”")
        for other, bonus in action.bonuses.items()
        if any_bonus and space and other != space
    ]
    yield from others
    if not own:
        yield _Deal()
    for bonuses, word, label, *_ in (_Deal(own), *others):
        if any(isinstance(extra, op.Star | op.Draw) for extra in action.parts(bonuses)[1]):
            yield _Deal(bonuses, f"{word} bonus-first", f"{label}, taking the bonus first", first=True)
    if own and not bound and action.comes_unasked(space):
        yield _Deal((), " no-bonus", ", without the bonus")
    if token and TOKEN_SPACE in action.bonuses and space != TOKEN_SPACE:
        yield _Deal((*own, TOKEN_SPACE), " bonus", ", with a bonus token", token=True)


@cache
def _options(
    board: Board, action: Action, kind: WorkerKind, space: int, token: bool, bound: bool, owner: int | None
) -> tuple[Option, ...]:
    """A worker's options on a space, beside an action (space 0) or on `owner`'s private space."""
    role, options = board.workers[kind], []
    move = f"{role.verb} {action.id}" + f" {space}" * bool(space)
    spot = Worker(owner or 0, kind, action.id, space).spot
    for deal in _deals(action, space if owner is None else 1, role.any_bonus and owner is None, token, bound):
        placement = Placement(
            action.id,
            space,
            kind == "grande",
            bonus=bool(deal.bonuses),
            bound=bound and deal.bonuses == (space,),
            token=deal.token,
            kind=kind,
            bonuses=deal.bonuses,
            bonus_first=deal.first,
        )
        label = action.name + role.tag + deal.label
        options.append(Option(move + deal.word, label, spot, value=placement, private=action.needs_hand))
    return tuple(options)


@cache
def needs(action: Action, bonuses: tuple[int, ...]) -> op.Effect:
    """What must be possible for a worker to take an action with these bonuses."""
    return action.parts(bonuses)[0]


def keepers(state: State, seat: int, action: str) -> list[Worker]:
    """The opponents' workers who take a toll at an action."""
    board = state.game_board
    return [
        worker
        for worker in state.board
        if worker.action == action
        and worker.seat != seat
        and worker.kind in board.toll_takers
        and (worker.space or board.actions[action] in board.anytime)
    ]


def occupant(state: State, action: str, space: int) -> Worker | None:
    return next((each for each in state.board if each.space == space and each.action == action), None)


class _Listing:
    """Options that are on offer together, each with the check that may refuse it.

    Options share checks, and the same reasons come up again and again, so each outcome is built only once.
    """

    def __init__(self, entries: Iterable[tuple[Option, Check | None]]) -> None:
        self._entries = list(entries)
        self._checks = [*dict.fromkeys(check for _, check in self._entries if check)]
        self._outcomes: dict[tuple[str, ...], tuple[Option, ...]] = {}

    def options(self, state: State, player: Player) -> tuple[Option, ...]:
        reasons: tuple[str, ...] = ()
        for check in self._checks:
            reasons += (check(state, player),)
        if (options := self._outcomes.get(reasons)) is None:
            why_not = dict(zip(self._checks, reasons, strict=True))
            options = self._outcomes[reasons] = tuple(
                structs.replace(option, why_not=why_not[check]) if check else option
                for option, check in self._entries
            )
        return options


def _check_of(action: Action, placement: Placement, toll: int = 0) -> Check:
    """Unless it is compulsory, only a bonus that helps to pay changes what is possible."""
    bonuses = placement.bonuses
    if not placement.bound:
        bonuses = tuple(each for each in bonuses if action.is_cheaper_on(each) or action.bonuses[each].first)
    return _check(needs(action, bonuses), toll, placement.bound)


@cache
def _check(effect: op.Effect, toll: int, bound: bool) -> Check:
    plain = spaces.check_before_placing(effect)
    if not (toll or bound):
        return plain

    def check(state: State, player: Player) -> str:
        if toll > player.lira:
            return f"The toll here is {toll} lira, and you have {player.lira}."
        player = structs.replace(player, lira=player.lira - toll)
        reason = plain(state, player)
        if bound and not reason and not spaces.can_do_in_full(state, player, effect):
            return spaces.UNFRIENDLY
        return reason and f"After the toll: {reason}" if toll else reason

    return check


class _Conditions(NamedTuple):
    """What bears on an action's options, besides its free spaces."""

    token: bool = False
    bound: bool = False
    blocked: bool = False
    tolls: tuple[tuple[int, int], ...] = ()
    """Each toll keeper's space and price."""
    oustable: tuple[tuple[int, str], ...] = ()
    """The spaces that a queue jumper could take, each with the name of its worker's owner."""


_USUAL = _Conditions()


def _conditions(state: State, player: Player, action: Action) -> _Conditions:
    roles, seat, name = state.game_board.workers, player.seat, action.id
    oustable: tuple[tuple[int, str], ...] = ()
    if any(roles[kind].ousts for kind in player.special):
        oustable = tuple(
            (each.space, state.names[each.seat])
            for each in state.board
            if each.action == name and each.seat != seat and not roles[each.kind].ousts
        )
    return _Conditions(
        player.bonus_tokens > 0,
        state.friendly and sum(state.free.get(name, ())) > 1,
        state.rival is not None and name in state.rival.blocked,
        tuple([(each.space, roles[each.kind].toll) for each in keepers(state, seat, name)]),
        oustable,
    )


def _unusual(state: State, player: Player) -> Container[str]:
    """The actions whose conditions may not be the usual ones."""
    board = state.game_board
    if state.friendly or player.bonus_tokens:
        return board.actions
    if state.rival:
        return state.rival.blocked
    if not state.specials:
        return ()
    for kind in player.special:
        if board.workers[kind].ousts:
            return [each.action for each in state.board]
    return [each.action for each in state.board if each.kind in board.toll_takers]


def _entries(
    board: Board,
    action: Action,
    kind: WorkerKind,
    space: int,
    conditions: _Conditions,
    ousted: str | None = None,
) -> Iterator[tuple[Option, Check]]:
    toll = sum(lira for at, lira in conditions.tolls if ousted is None or at != space)
    for option in _options(
        board, action, kind, space, conditions.token, conditions.bound and space > 0, None
    ):
        label = option.label + f", for a toll of {toll} lira" * bool(toll)
        label += "" if ousted is None else f", sending {ousted}’s worker home"
        value = structs.replace(option.value, toll=toll, ousts=ousted is not None)
        yield structs.replace(option, label=label, value=value), _check_of(action, value, toll)


@lru_cache(maxsize=4096)
def _this_season(
    board: Board,
    action: Action,
    kinds: tuple[WorkerKind, ...],
    free: tuple[bool, ...],
    conditions: _Conditions,
) -> _Listing:
    """An action with no spaces, such as the cart, takes any worker."""
    entries: list[tuple[Option, Check | None]] = []
    for kind in kinds:
        role = board.workers[kind]
        oustable = dict(conditions.oustable if role.ousts else ())
        for space, is_free in enumerate(free, 1):
            if is_free or space in oustable:
                entries += _entries(board, action, kind, space, conditions, oustable.get(space))
            else:
                entries.append((_taken(board, action, kind, space, conditions.blocked), None))
        if True not in free and (role.joins_full or conditions.tolls or not free):
            entries += _entries(board, action, kind, 0, conditions)
    return _Listing(entries)


@lru_cache(maxsize=1024)
def _earlier_season(
    board: Board, action: Action, kind: WorkerKind, taken: tuple[int, ...], conditions: _Conditions
) -> _Listing:
    empty = (space for space in range(1 + conditions.blocked, ALL_SPACES + 1) if space not in taken)
    return _Listing(entry for space in empty for entry in _entries(board, action, kind, space, conditions))


@lru_cache(maxsize=4096)
def _private(board: Board, action: Action, kinds: tuple[WorkerKind, ...], seat: int, used: bool) -> _Listing:
    options = [option for kind in kinds for option in _options(board, action, kind, 0, False, False, seat)]
    if used:
        why_not = f"{action.called.capitalize()} takes only one worker a year."
        return _Listing((structs.replace(option, why_not=why_not), None) for option in options)
    return _Listing((option, _check_of(action, option.value)) for option in options)


@lru_cache(maxsize=1024)
def _private_spaces(board: Board, built: tuple[str, ...], has_cards: bool) -> list[Action]:
    return [action for action in board.private if action.id in built or (action is board.mat and has_cards)]


def _earlier(state: State, player: Player, kind: WorkerKind, unusual: Container[str]) -> list[Option]:
    board = state.game_board
    options: list[Option] = []
    taken: dict[str, tuple[int, ...]] = {}
    for worker in state.board:
        taken[worker.action] = (*taken.get(worker.action, ()), worker.space)
    for action in board.actions_before(state.season):
        conditions = _conditions(state, player, action) if action.id in unusual else _USUAL
        listing = _earlier_season(board, action, kind, taken.get(action.id, ()), conditions)
        options += listing.options(state, player)
    return options


def _later(state: State, player: Player, kind: WorkerKind) -> list[Option]:
    """Nothing is checked or paid until the worker acts."""
    board, token = state.game_board, player.bonus_tokens > 0
    options: list[Option] = []
    for action in board.actions_after(state.season):
        options += _bookings(board, action, kind, state.free[action.id], token)
    return options


@cache
def _taken(board: Board, action: Action, kind: WorkerKind, space: int, blocked: bool) -> Option:
    plain = next(each for each in _options(board, action, kind, space, False, False, None) if _is_plain(each))
    return structs.replace(plain, why_not=spaces.BLOCKED if blocked else spaces.TAKEN, private=False)


def _is_plain(option: Option) -> bool:
    return set(option.value.bonuses) <= {option.value.space}


@cache
def _bookings(
    board: Board, action: Action, kind: WorkerKind, free: tuple[bool, ...], token: bool
) -> tuple[Option, ...]:
    when = board.seasons[board.season_of[action.id]].name.lower()
    joins = board.workers[kind].joins_full and not board.own_pace
    return tuple(
        structs.replace(
            each,
            label=f"{each.label}, in {when}",
            value=structs.replace(each.value, waits=True),
            private=False,
        )
        for space in [space for space, is_free in enumerate(free, 1) if is_free] or [0] * joins
        for each in _options(board, action, kind, space, token, False, None)
    )


def placements(state: State, player: Player) -> list[Option]:
    """Every option that sends a worker on a turn."""
    board, kinds, unusual, free = state.game_board, player.kinds_at_home, _unusual(state, player), state.free
    options: list[Option] = []
    for action in board.seasons[state.season].actions:
        conditions = _conditions(state, player, action) if action.id in unusual else _USUAL
        options += _this_season(board, action, kinds, free[action.id], conditions).options(state, player)
    for kind in player.special:
        if reach := board.workers[kind].reach:
            options += (
                _earlier(state, player, kind, unusual) if reach == "earlier" else _later(state, player, kind)
            )
    for action in board.anytime:
        conditions = _conditions(state, player, action) if action.id in unusual else _USUAL
        options += _this_season(board, action, kinds, (), conditions).options(state, player)
    for action in _private_spaces(board, player.structures, bool(player.sites)):
        options += _private(board, action, kinds, player.seat, action.id in player.used).options(
            state, player
        )
    return options


def bookings(state: State, player: Player) -> list[Option]:
    """Every option that puts a worker on a later season's space for a visitor."""
    return [option for kind in player.kinds_at_home for option in _later(state, player, kind)]
