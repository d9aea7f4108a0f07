"""What a real table is given in place of a live session and a viewer, to show a past game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from msgspec import structs

from game.core.decision import Event, Note
from game.core.errors import RuleError
from game.match.attendance import as_it_was
from game.match.look import Look
from game.match.lookback.past import PastGame
from game.match.match import Match
from game.match.requests import Request
from game.match.session import Session
from game.match.viewer import Viewer


class PastSession(Session):
    """It takes no move, and has neither a slot nor a household. Every look has every hand in it."""

    def __init__(self, past: PastGame, frame: int) -> None:
        super().__init__(_as_played(past, frame))
        self._past = past
        self.shows_choice = False
        """Its looks say that the decider has a move, so that the table lays the options out."""

    def go(self, frame: int, *, told: bool) -> None:
        """If it is `told`, a table that catches up plays out the move that led there."""
        self.match = _as_played(self._past, frame)
        move = self._past.move(frame - 1) if told else None
        self._moved(move[0] if move else None, self._past.events(frame) if told else ())

    def look(self, seat: int | None, since: int | None = None) -> Look:
        look = super().look(seat, since)
        views = [self.match.view(each) for each in range(len(look.seats))]
        return replace(look, view=_opened(look.view, views), waiting=look.waiting * self.shows_choice)

    def act(self, seat: int | None, request: Request, decision_id: int | None = None) -> Sequence[Event]:
        """A note, such as a grape crossed out, lasts until the next step."""
        if not isinstance(request, Note):
            raise RuleError("This game is over, and is only being looked back on.")
        return super().act(seat, request)


def _as_played(past: PastGame, frame: int) -> Match:
    match = past.match(frame)
    match.seats = [as_it_was(seat, len(match.moves)) for seat in match.seats]
    return match


def _opened(view: Any, views: Sequence[Any]) -> Any:
    """Each player as they see themselves, with the faces of all that anybody can see."""
    if not hasattr(view, "players"):
        return view
    changes: dict[str, Any] = {"players": tuple(own.players[seat] for seat, own in enumerate(views))}
    for name in view.__struct_fields__:
        seen = [getattr(each, name) for each in (view, *views)]
        if isinstance(seen[0], dict):
            changes[name] = {key: value for each in seen for key, value in each.items()}
        elif name != "players" and isinstance(seen[0], tuple) and seen.count(seen[0]) < len(seen):
            changes[name] = tuple(dict.fromkeys(item for each in seen for item in each))
    return structs.replace(view, **changes)


class Onlooker(Viewer):
    """Nothing is secret any more: any seat's hand may lie open, a computer's too."""

    shown: int | None = None

    @property
    def no_curtains(self) -> bool:
        return True

    @property
    def seat(self) -> int | None:
        return self.shown

    @property
    def out_of_turn(self) -> bool:
        return False

    def may_open(self, seat: int | None) -> bool:
        return seat is not None

    def follow(self) -> None:
        """The open hand changes only when another is asked for."""

    def open(self, seat: int | None = None) -> None:
        if self.shown is not None and seat is not None:
            self.shown = seat
