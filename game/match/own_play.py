"""Tells what people did from what the computer did in their seats."""

from collections.abc import Sequence
from itertools import pairwise

from game.core.decision import Event
from game.match.match import Match
from game.match.replay import CannotReplay, replay
from game.storage.errors import StorageError
from game.storage.save import Seat


def own_log(match: Match) -> Sequence[Event]:
    """The log, less a seat's lines from while its people were away. Whole, if the game does not replay."""
    if not any(_vacant(seat, made) for seat in match.seats for made in range(len(match.moves))):
        return match.log
    try:
        found = replay({match.game.rules.id: match.game}, match.to_save())
    except (CannotReplay, StorageError):
        return match.log
    if not found.matches or len(found.log) != len(match.log):
        return match.log
    return match.log[: found.frames[0].lines] + [
        line
        for before, after in pairwise(found.frames)
        for line in match.log[before.lines : after.lines]
        if line.seat is None or not _vacant(match.seats[line.seat], before.moves)
    ]


def _vacant(seat: Seat, made: int) -> bool:
    """After that many moves. A save knows only each person's latest absence."""
    return bool(seat.members) and all(
        each.left <= made and (each.since is None or made < each.since) for each in seat.members
    )
