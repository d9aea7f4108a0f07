"""Tells what people did from what the computer did in their seats."""

from collections.abc import Sequence
from itertools import pairwise

from game.core.decision import Event
from game.match.attendance import at_home, credited, members
from game.match.match import Match
from game.match.replay import CannotReplay, Frame, replay
from game.storage.errors import StorageError
from game.storage.save import Seat


def own_log(match: Match) -> Sequence[Event]:
    """The log, less a seat's lines from while its people were away. Whole, if the game does not replay."""
    if not any(_vacant(seat, made) for seat in match.seats for made in range(len(match.moves))):
        return match.log
    if not (frames := _frames(match)):
        return match.log
    return match.log[: frames[0].lines] + [
        line
        for before, after in pairwise(frames)
        for line in match.log[before.lines : after.lines]
        if line.seat is None or line.kind == "joined" or not _vacant(match.seats[line.seat], before.moves)
    ]


def seat_spans(match: Match) -> list[int]:
    """For how many moves each seat was in the game. Only worked out if a leaver's credit may hang on it."""
    spans = [len(match.moves)] * len(match.seats)
    seats = at_home(match.seats)
    falls = [
        (at, line.seat)
        for at, line in enumerate(match.log)
        if line.kind == "unmasked" and line.seat is not None
        if credited(seats[line.seat], len(match.moves)) != members(seats[line.seat])
    ]
    frames = _frames(match) if falls else ()
    for at, seat in falls:
        spans[seat] = next((frame.moves for frame in frames if frame.lines > at), spans[seat])
    return spans


def _frames(match: Match) -> Sequence[Frame]:
    """Empty if the game does not replay."""
    try:
        found = replay({match.game.rules.id: match.game}, match.to_save())
    except (CannotReplay, StorageError):
        return ()
    return found.frames if found.matches and len(found.log) == len(match.log) else ()


def _vacant(seat: Seat, made: int) -> bool:
    """After that many moves. A save knows only each person's latest absence."""
    return bool(seat.members) and all(
        each.left <= made and (each.since is None or made < each.since) for each in seat.members
    )
