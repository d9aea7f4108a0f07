"""Playing a save's moves again. A game never loads this way: see `storage.save`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import msgspec

from game.core.decision import Event
from game.core.errors import RuleError
from game.core.state import GameState
from game.match.game import Game
from game.match.match import JOINED, TIME_UP, Match
from game.storage.errors import DamagedFile
from game.storage.save import Save


class CannotReplay(Exception):
    """The save does not say how its game began."""


@dataclass(frozen=True)
class Frame:
    """The game between two moves."""

    state: GameState
    moves: int
    """How many had been made."""
    lines: int
    """How many lines of `Replay.log` had been written."""


@dataclass(frozen=True)
class Replay:
    moves: int
    """How many were played again."""
    matches: bool
    """Whether they led to the saved state."""
    problem: str = ""
    frames: Sequence[Frame] = field(default=(), repr=False, compare=False)
    """The opening, and the game after each move that was played again."""
    log: Sequence[Event] = field(default=(), repr=False, compare=False)


def replay(games: Mapping[str, Game], save: Save) -> Replay:
    """Raises `DamagedFile` for a save that does not open, and `CannotReplay`."""
    saved = Match.resume(games, save)
    if (save.opening is None or save.opening.moves) and (whole := _from_the_seed(saved)):
        return whole
    if save.opening is None:
        raise CannotReplay("it was saved without its opening, and its seed does not deal the same game")
    try:
        opening = saved.game.rules.restore(save.opening.state)
        opening.check()
    except (msgspec.DecodeError, ValueError) as error:
        raise DamagedFile(f"its opening is damaged ({error})") from None
    return _play(saved, opening, save.opening.moves)


def _from_the_seed(saved: Match) -> Replay | None:
    """It works if the deal owed nothing to the household's cards, a position or an older library."""
    game, state = saved.game, saved.state
    try:
        found = _play(saved, game.rules.setup(game.content, state.names, saved.options, state.seed), 0)
    except RuleError:
        return None
    return found if found.matches else None


def _play(saved: Match, opening: GameState, first: int) -> Replay:
    seated = len(opening.names)
    match = Match(saved.game, saved.seats[:seated], saved.options, opening, moves=saved.moves[:first])
    match.log += [event for event in opening.events if event.text]
    late = list(zip(saved.seats[seated:], saved.newcomers, strict=False))
    frames, problem = [], ""
    try:
        for move in (*saved.moves[first:], None):
            frames.append(Frame(match.state, len(match.moves), len(match.log)))
            for made in saved.notes:
                if made.after == len(match.moves):
                    match.note(made.note)
            if move == TIME_UP:
                match.call_time()
            elif move == JOINED and late:
                match.seat_newcomer(*late.pop(0))
            elif move is not None:
                match.act(move)
    except RuleError as refusal:
        problem = f"Move {len(match.moves) + 1} is refused: {refusal}"
    if not problem and _without_events(match.state) != _without_events(saved.state):
        problem = "They lead to another state."
    return Replay(len(match.moves) - first, not problem, problem, frames, match.log)


def _without_events(state: GameState) -> GameState:
    """A later release may tell of the same move in more detail."""
    return msgspec.structs.replace(state, events=[])
