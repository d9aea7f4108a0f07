"""A game that runs with no screen: computers, the answer clock, autosave, undo and records."""

import math
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from typing import Any, assert_never

from msgspec import structs

from game.core.decision import Decision, Event, Note, Option
from game.core.errors import RuleError
from game.core.quiz import OUT_OF_TIME, Missed, QuizState, QuizView, quiz_view
from game.core.rules import TABLE
from game.match import judging
from game.match.computer import Computer
from game.match.look import Look
from game.match.match import Match
from game.match.own_play import own_log, seat_spans
from game.match.recording import record, store
from game.match.requests import CallTime, HandOver, Join, OpenHands, Regroup, Request, SetTimer, Undo
from game.match.thinker import think
from game.storage.household import Household
from game.storage.save import Seat
from game.storage.saves import Slot

Chore = Callable[[], object]
_VERDICT_PACE = 1.5


def _raise(error: Exception, move: str) -> None:
    raise error


class Session:
    """`look` is its one exit, and `act` its one entrance. Either takes a seat, or `TABLE` for everybody.

    Without a slot nothing is saved, and without a household nothing is recorded and no clock runs.
    """

    def __init__(
        self,
        match: Match,
        slot: Slot | None = None,
        household: Household | None = None,
        *,
        report: Callable[[Exception, str], object] = _raise,
        later: Callable[[Chore], object] = lambda chore: chore(),
        scripted: bool = False,
    ) -> None:
        """`report` hears when a computer's thinking, or its move, fails. `later` may put off a save.

        In a `scripted` session one program plays every seat, so it does not matter which are people's.
        """
        self._scripted = scripted
        self.match, self.slot, self._household = match, slot, household
        self._report, self._later = report, later
        self.computer = Computer(match, lambda error: report(error, ""))
        self.watchers: list[Chore] = []
        """Each is called after every change, and must not act."""
        self._changes: list[Sequence[Event]] = []
        self._mover: int | None = None
        self._still_open: dict[int, set[int]] = {}
        """For a seat, earlier decisions in which it had the very moves that it has now."""
        self._answering = 0.0
        self._views: dict[tuple[int, int | None], Any] | None = None
        """By version and seat, while `sharing_views`."""
        if household and isinstance(match.state, QuizState):
            for card in sorted({*household.seen.reload().flagged} ^ {*match.state.flagged}):
                match.note(Note("unflag" if card in match.state.flagged else "flag", card))

    def look(self, seat: int | None, since: int | None = None) -> Look:
        """With `since`, the `version` of an earlier look, it also tells what has happened meanwhile."""
        match, state, decision = self.match, self.match.state, self._decision
        self._check_seat(seat)
        quiz = self._quiz(seat)
        return Look(
            seat,
            judging.with_reader(self._view(seat), quiz),
            decision.shown_to(seat) if decision else None,
            decision.seats if decision else (),
            () if since is None else tuple(chain.from_iterable(self._changes[since:])),
            self.version,
            self._mover,
            tuple(match.log),
            tuple(match.seats),
            frozenset(match.people),
            match.open_hands,
            dict(match.options),
            match.game.rules.progress(state),
            isinstance(state, QuizState),
            quiz,
            match.undo_seat,
            match.game.rules.can_call_time(state),
            match.result,
            None if decision else state.seed,
            missed=() if decision else self._missed(),
            why_not_join=match.game.rules.why_not_join(state),
            takes_newcomers=match.game.rules.takes_newcomers(state),
            moves=len(match.moves),
            former_names=match.former_names,
        )

    @contextmanager
    def sharing_views(self) -> Iterator[None]:
        """For a client that takes several looks at one move: a view is most of a look's cost."""
        self._views = {}
        try:
            yield
        finally:
            self._views = None

    def _view(self, seat: int | None) -> Any:
        views, key = {} if self._views is None else self._views, (self.version, seat)
        if key not in views:
            views[key] = self.match.view(seat)
        return views[key]

    @property
    def _decision(self) -> Decision | None:
        return self.match.decision if self._scripted else judging.with_judge(self.match)

    def _quiz(self, seat: int | None) -> QuizView | None:
        state = self.match.state
        quiz = quiz_view(state, seat) if isinstance(state, QuizState) else None
        return (
            structs.replace(quiz, reader=judging.reader(self.match)) if quiz and not self._scripted else quiz
        )

    def _missed(self) -> Sequence[Missed]:
        state = self.match.state
        missed = state.missed if isinstance(state, QuizState) else ()
        return tuple(each for each in missed if each.seat in self.match.people)

    def act(self, seat: int | None, request: Request, decision_id: int | None = None) -> Sequence[Event]:
        """Raises `RuleError`, and changes nothing, for what is not that seat's to ask.

        Naming the decision that a move answers guards against a late or a repeated click.
        """
        self._check_seat(seat)
        events: Sequence[Event] = ()
        match request:
            case str():
                events = self._move(seat, request, decision_id)
            case Undo():
                _require(self.match.undo_seat in (None, seat), "Only whoever made a move may take it back.")
                before = self._decision
                self.match.undo()
                self._moved(seat, events, self._undisturbed(before, seat))
            case Note():
                _require(request.seat == seat, "That note is somebody else's.")
                self._note(request)
            case CallTime() | HandOver() | OpenHands() | Join() | SetTimer() | Regroup():
                _require(seat is TABLE, "That is for the whole table to decide.")
                events = self._arrange(request)
            case _:
                assert_never(request)
        self._later(self.save)
        for watcher in self.watchers:
            watcher()
        return events

    def client(self, seat: int | None) -> "Client":
        self._check_seat(seat)
        return Client(self, seat)

    def begin(self) -> Sequence[Event]:
        """Call once for a game that has just been dealt. Its set-up counts as the first change."""
        events = self.match.state.events
        self._moved(None, events)
        self._later(self.save)
        return events

    def own_log(self) -> Sequence[Event]:
        """The log, less what the computer did in people's seats. It may replay the whole game."""
        return tuple(own_log(self.match))

    def seat_spans(self) -> Sequence[int]:
        """For how many moves each seat was in the game. It may replay the whole game."""
        return seat_spans(self.match)

    def answer_to_read(self, seat: int | None) -> str:
        """The answer to a spoken question, for the person who reads it out and for nobody else.

        It is no part of a look, because the shared screen may hold the reader's.
        """
        state = self.match.state
        quiz = state.quiz if isinstance(state, QuizState) else None
        if quiz is None or quiz.choices or quiz.shown or seat is None or seat == quiz.seat:
            return ""
        reads = seat == judging.reader(self.match) and self.match.seats[seat].human
        return quiz.question.answer if reads else ""

    def advice(self, seat: int | None, level: str = "hard") -> Future[Option]:
        """What a computer player would do with that seat's open move, or for `TABLE` with anybody's."""
        decision = self._decision
        if decision is None:
            raise RuleError("The game is over.")
        _require(seat is TABLE or seat in decision.seats, "That seat has no move to make.")
        return think(self.match, level, seat if decision is self.match.decision else TABLE)

    @property
    def seats(self) -> Sequence[Seat]:
        """As in any look, at a fraction of the cost."""
        return tuple(self.match.seats)

    @property
    def version(self) -> int:
        return len(self._changes)

    @property
    def seconds_left(self) -> int | None:
        """On the clock for a person's answer; None while it does not run."""
        decision = self.match.decision
        if not (self._household and decision and decision.kind == "answer"):
            return None
        seat = self.match.seats[decision.seat]
        limit = (
            self._household.settings.value.answer_seconds
            if seat.answer_seconds is None
            else seat.answer_seconds
        )
        return max(math.ceil(limit - self._answering), 0) if limit and seat.human else None

    def update(self, seconds: float, pace: float = 1.0) -> None:
        """Let time pass for the computers and the clock. Whoever shows the game holds it by not calling."""
        if self.seconds_left is not None:
            self._answering += seconds
            if self.seconds_left == 0:
                self.act(TABLE, OUT_OF_TIME.id)
        elif (seat := self.match.computer_to_move) is not None and (
            move := self.computer.move(seconds, min(pace, self._top_pace))
        ):
            version = self.version
            try:
                self.act(seat, move)
            except Exception as error:
                if self.version != version:
                    raise
                self._report(error, move)
                self.computer.failed(move)

    @property
    def _top_pace(self) -> float:
        """People who were asked to doubt a computer's answer see how it came out, at any speed."""
        state, decision = self.match.state, self.match.decision
        doubted = isinstance(state, QuizState) and state.doubts and decision and decision.kind == "verdict"
        return _VERDICT_PACE if doubted and any(seat.human for seat in self.match.seats) else math.inf

    def save(self) -> None:
        if self._household:
            store(self._household)
        if self.slot:
            self.slot.write(self.match.to_save())

    def _check_seat(self, seat: int | None) -> None:
        _require(seat is TABLE or seat in self.match.state.seats, f"There is no seat {seat}.")

    def _move(self, seat: int | None, action: str, decision_id: int | None) -> Sequence[Event]:
        before = self._decision
        option = before.find(action) if before else None
        if before and option and option.by_table and seat is TABLE:
            seat = before.chooser(option)
        if before and seat is not TABLE and decision_id in self._still_open.get(seat, ()):
            decision_id = before.id
        doubts: list[Event] = []
        if before and decision_id in (None, before.id):
            # One refusal for both cases, or it would tell what another seat could do.
            allowed = option is not None and seat == before.seat_for(action)
            _require(allowed, f"{action!r} is not a move that can be made now.")
            if seat == before.seat and (doubts := self._let_computers_doubt(before)):
                self._later(self.save)
                before, decision_id = self._decision, None
        events = self.match.act(action, decision_id)
        assert before
        self._moved(before.seat if seat is TABLE else seat, events, self._undisturbed(before, seat))
        return [*doubts, *events]

    def _let_computers_doubt(self, decision: Decision) -> list[Event]:
        """They doubt at a pace that people can follow, and a quick reveal must not shut them out."""
        events: list[Event] = []
        for seat in () if self._scripted else decision.seats[1:]:
            if doubt := self.match.doubt_of(seat):
                events += self._move(seat, doubt.id, None)
        return events

    def _undisturbed(self, before: Decision | None, mover: int | None) -> dict[int, set[int]]:
        """`_still_open`, after a move or an undo."""
        if before is None:
            return {}
        return {
            other: {before.id, *self._still_open.get(other, ())}
            for other in before.seats
            if other != mover and _same_moves(before, self._decision, other)
        }

    def _note(self, note: Note) -> None:
        self.match.note(note)
        if self._household and note.kind in ("flag", "unflag"):
            self._household.seen.change(lambda seen: seen.set_flag(note.item, note.kind == "flag"))

    def _arrange(
        self, request: CallTime | HandOver | OpenHands | Join | SetTimer | Regroup
    ) -> Sequence[Event]:
        seen = self._household.seen.value.cards if self._household else ()
        if isinstance(request, Join):
            self._moved(None, events := self.match.join(request.seat, request.options, seen))
            return events
        if isinstance(request, CallTime):
            self._moved(None, events := self.match.call_time())
            return events
        if isinstance(request, HandOver):
            self._check_seat(request.seat)
            self.match.hand_over(request.seat, request.kind)
            self.computer.follow()
        elif isinstance(request, Regroup):
            self._check_seat(request.seat)
            self.match.regroup(request.seat, request.people, request.name, request.options, seen)
            self.computer.follow()
        elif isinstance(request, SetTimer):
            self._check_seat(request.seat)
            self.match.set_timer(request.seat, request.seconds)
        else:
            self.match.open_hands = request.agreed
        return ()

    def _moved(
        self, mover: int | None, events: Sequence[Event], still_open: dict[int, set[int]] | None = None
    ) -> None:
        self._changes.append(events)
        self._mover, self._still_open, self._answering = mover, still_open or {}, 0.0
        self.computer.follow()
        if self._household:
            record(self._household, self.match, events)


@dataclass(frozen=True)
class Client:
    """One seat's hold on a session. It has no way to name another seat."""

    _session: Session
    seat: int | None

    def look(self, since: int | None = None) -> Look:
        return self._session.look(self.seat, since)

    def act(self, request: Request, decision_id: int | None = None) -> Sequence[Event]:
        return self._session.act(self.seat, request, decision_id)

    def answer_to_read(self) -> str:
        return self._session.answer_to_read(self.seat)


def _same_moves(before: Decision, after: Decision | None, seat: int) -> bool:
    return after is not None and after.kind == before.kind and after.of(seat).legal == before.of(seat).legal


def _require(holds: bool, refusal: str) -> None:
    if not holds:
        raise RuleError(refusal)
