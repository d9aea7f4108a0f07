"""One game from its first move to its last."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import msgspec

from game.bots.player import doubt_of
from game.core.decision import Decision, Event, Note, Option, Result
from game.core.doubts import DOUBTING
from game.core.errors import RuleError
from game.core.newcomer import Newcomer
from game.core.options import read_options
from game.core.state import GameState
from game.core.steps import Choice
from game.match.attendance import STAND_IN, arrived, attended, last_to_leave, present
from game.match.game import Game
from game.match.new_cards import NewCards
from game.storage.errors import DamagedFile, UnplayableSave
from game.storage.save import MadeNote, Member, Opening, Save, Seat, SeatKind

TIME_UP = "(time is up)"
"""How `call_time` appears among the moves."""
JOINED = "(a player joins)"
"""And how `join` does."""


@dataclass(frozen=True)
class _Snapshot:
    state: GameState
    seat: int
    log_length: int


class _Names(msgspec.Struct):
    names: tuple[str, ...]


@dataclass
class Match:
    """Every move is made on a copy and kept only if it succeeds, so `state` is never half changed."""

    game: Game
    seats: list[Seat]
    options: dict[str, Any]
    state: GameState
    open_hands: bool = False
    moves: list[str] = field(default_factory=list)
    log: list[Event] = field(default_factory=list)
    decision: Decision | None = field(init=False)
    _history: list[_Snapshot] = field(default_factory=list)
    opening: Opening | None = None
    notes: list[MadeNote] = field(default_factory=list)
    people: set[int] = field(default_factory=set)
    """The seats that a person has had at any time."""
    newcomers: list[Newcomer] = field(default_factory=list)
    new_cards: list[NewCards] = field(default_factory=list, compare=False)
    """Seat by seat. The window that shows the hands keeps these up, and they are saved with the game."""

    def __post_init__(self) -> None:
        self.decision = self.game.rules.decision(self.state)
        self.opening = self.opening or Opening(_encoded(self.state), len(self.moves))
        self.people |= {index for index, seat in enumerate(self.seats) if seat.human}

    @classmethod
    def new(
        cls,
        game: Game,
        seats: Sequence[Seat],
        options: Mapping[str, Any],
        seed: int,
        position: Mapping[str, Any] | None = None,
        seen: Sequence[str] = (),
        content: Any = None,
    ) -> "Match":
        """Deal a game, from the built-in content unless another is given."""
        names = [seat.name for seat in seats]
        state = game.rules.setup(content or game.content, names, options, seed, position, seen)
        return cls(game, list(seats), dict(options), state, log=_lines(state.events))

    @classmethod
    def resume(cls, games: Mapping[str, Game], save: Save) -> "Match":
        """Raises `DamagedFile` if its game cannot be decoded, and `UnplayableSave` for any other trouble."""
        if save.game not in games:
            raise UnplayableSave(f"it is of an unknown game, {save.game!r}")
        game = games[save.game]
        try:
            state = game.rules.restore(save.state)
            _check(game, save, state)
            match = cls(
                game,
                list(save.seats),
                save.options,
                state,
                save.open_hands,
                list(save.moves),
                list(save.log),
                opening=save.opening,
                notes=list(save.notes),
                people=set(save.people),
                newcomers=list(save.newcomers),
                new_cards=[NewCards.resume(each) for each in save.seen_hands[: len(save.seats)]],
            )
            if match.decision and not match.decision.legal:
                raise ValueError("nobody has a move")
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise DamagedFile(f"its game is damaged ({error})") from None
        except Exception as error:  # Types cannot rule out every edit, and this build may have a bug.
            raise UnplayableSave(f"its game is damaged, or does not suit this Corkboard ({error})") from error
        return match

    def to_save(self) -> Save:
        return Save(
            game=self.game.rules.id,
            seats=list(self.seats),
            seed=self.state.seed,
            options=self.options,
            open_hands=self.open_hands,
            over=self.decision is None,
            progress=self.game.rules.progress(self.state),
            moves=list(self.moves),
            log=list(self.log),
            state=_encoded(self.state),
            opening=self.opening,
            notes=list(self.notes),
            people=sorted(self.people),
            newcomers=list(self.newcomers),
            seen_hands=[each.to_save() for each in self.new_cards],
        )

    @property
    def result(self) -> Result | None:
        return self.game.rules.result(self.state)

    @property
    def former_names(self) -> tuple[tuple[int, str], ...]:
        """Each renamed seat with each other name that it has had. Old lines of the log still use those."""
        given = [(made.note.about, made.note.item) for made in self.notes if made.note.kind == "rename"]
        if not given:
            return ()
        first = enumerate([*self._opening_names, *(each.name for each in self.newcomers)])
        had = dict.fromkeys([*first, *given])
        return tuple(
            (index, name)
            for index, seat in enumerate(self.seats)
            for at, name in had
            if at == index and name != seat.name
        )

    @cached_property
    def _opening_names(self) -> tuple[str, ...]:
        """A game plays on with a damaged opening, which only a replay needs."""
        assert self.opening
        try:
            return msgspec.json.decode(self.opening.state, type=_Names).names
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            return self.state.names

    @property
    def computer_to_move(self) -> int | None:
        """A computer seat with a move to make. The decider waits, as its move closes the others'."""
        if self.decision is None:
            return None
        decider, *others = self.decision.seats
        for seat in others:
            if not self.seats[seat].human and (self.decision.kind != DOUBTING or self.doubt_of(seat)):
                return seat
        return None if any(self.seats[seat].human for seat in (decider, *others)) else decider

    def doubt_of(self, seat: int) -> Option | None:
        """The doubt that a computer in that seat has still to make."""
        seated = self.seats[seat]
        return (
            doubt_of(self.state, self.decision, seat, seated.kind)
            if self.decision and not seated.human
            else None
        )

    def view(self, seat: int | None) -> Any:
        return self.game.rules.view(self.state, seat)

    def act(self, action: str, decision_id: int | None = None) -> list[Event]:
        """Make a move. Naming the decision that it answers guards against a late click."""
        before, asked = self.state, self.decision
        if asked is None:
            raise RuleError("The game is over.")
        if decision_id is not None and decision_id != asked.id:
            raise RuleError(f"Decision {decision_id} is not the one that the game is waiting on.")
        after = before.copy()
        events = self.game.rules.apply(after, action)
        mover = asked.seat if (chooser := asked.seat_for(action)) is None else chooser
        snapshot = _Snapshot(before, mover, len(self.log))
        self._commit(after, action)
        if self.undo_seat != mover:
            self._history.clear()
        self._history.append(snapshot)
        if after.reveals != before.reveals or self.decision is None:
            self._history.clear()
        return events

    def call_time(self) -> list[Event]:
        """Bring the ending forward, in a game that allows it."""
        after = self.state.copy()
        after.events = []
        self.game.rules.call_time(after)
        self._commit(after, TIME_UP)
        self._history.clear()
        return after.events

    def join(self, seat: Seat, options: Mapping[str, Any], seen: Sequence[str] = ()) -> list[Event]:
        """Add a seat after the last, in a game that allows it. `options` are those that are set per seat."""
        rules, content = self.game.rules, self.game.content
        if why_not := rules.why_not_join(self.state):
            raise RuleError(why_not)
        _check_newcomer(seat, self.seats)
        known = [option for option in rules.options(content) if option.per_seat]
        own = {key: values[0] for key, values in read_options(known, options, 1).items()}
        given = {key: value for key, value in self.options.items() if key in own}
        table = read_options(known, given, len(self.seats))
        events = self.seat_newcomer(seat, rules.welcome(content, self.state, seat.name, own, seen))
        self.options = self.options | {key: [*table[key], own[key]] for key in own}
        return events

    def seat_newcomer(self, seat: Seat, newcomer: Newcomer) -> list[Event]:
        """The part of `join` that a replay repeats."""
        after = self.state.copy()
        after.events = []
        self.game.rules.join(after, newcomer)
        self._commit(after, JOINED)
        self._history.clear()
        self.newcomers.append(newcomer)
        self.seats.append(arrived(seat, len(self.moves)))
        if seat.human:
            self.people.add(len(self.seats) - 1)
        return after.events

    def set_timer(self, seat: int, seconds: int | None) -> None:
        self.seats[seat] = _saveable(msgspec.structs.replace(self.seats[seat], answer_seconds=seconds))

    def hand_over(self, seat: int, kind: SeatKind) -> None:
        """Let the computer play a seat, or give it to a person: whoever left it last, if anybody did."""
        seated = self.seats[seat]
        people = (present(seated) or last_to_leave(seated)) if kind == "human" else ()
        self._seat_people(seat, kind, people)

    def regroup(
        self,
        seat: int,
        people: Sequence[Member],
        name: str,
        options: Mapping[str, Any] | None = None,
        seen: Sequence[str] = (),
    ) -> None:
        """Those people now play at that seat, under that name, and with those options of their own."""
        others = [each for index, each in enumerate(self.seats) if index != seat]
        seated = msgspec.structs.replace(self.seats[seat], name=name)
        if name != self.seats[seat].name:
            _check_name(seated, others)
        if options:
            self._suit(seat, options, seen)
        self._seat_people(seat, "human" if people else STAND_IN if seated.human else seated.kind, people)
        if name != self.seats[seat].name:
            self.seats[seat] = msgspec.structs.replace(self.seats[seat], name=name)
            self.note(Note("rename", name, about=seat))
            self.decision = self.game.rules.decision(self.state)

    def _suit(self, seat: int, options: Mapping[str, Any], seen: Sequence[str]) -> None:
        rules, content = self.game.rules, self.game.content
        known = [option for option in rules.options(content) if option.per_seat and option.people_only]
        given = {option.key: self.options[option.key] for option in known if option.key in self.options}
        table = read_options(known, given, len(self.seats))
        before = {key: values[seat] for key, values in table.items()}
        own = {key: values[0] for key, values in read_options(known, before | dict(options), 1).items()}
        if own != before:
            self.note(rules.welcome(content, self.state, self.seats[seat].name, own, seen).as_note(seat))
            self.decision = rules.decision(self.state)
            self.options = self.options | {
                key: [*values[:seat], own[key], *values[seat + 1 :]] for key, values in table.items()
            }

    def _seat_people(self, seat: int, kind: SeatKind, people: Sequence[Member]) -> None:
        members = attended(self.seats[seat], people, len(self.moves))
        self.seats[seat] = _saveable(msgspec.structs.replace(self.seats[seat], kind=kind, members=members))
        if kind == "human":
            self.people.add(seat)

    def note(self, note: Note) -> None:
        self.amend(lambda state: self.game.rules.note(state, note))
        self.notes.append(MadeNote(len(self.moves), note))

    def amend(self, change: Callable[[Any], object]) -> None:
        """Change the state without a move; undo leaves it alone. A replay knows of it only through `note`."""

        def changed(state: GameState) -> GameState:
            state = state.copy()
            change(state)
            return state

        self.state = changed(self.state)
        self._history = [replace(each, state=changed(each.state)) for each in self._history]

    def _commit(self, state: GameState, move: str) -> None:
        self.decision = self.game.rules.decision(state)
        self.state = state
        self.moves.append(move)
        self.log += _lines(state.events)

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @property
    def undo_seat(self) -> int | None:
        """Whose move `undo` would take back."""
        return self._history[-1].seat if self._history else None

    def undo(self) -> None:
        if not self._history:
            raise RuleError("There is no move to take back: undo ends once something new has been seen.")
        snapshot = self._history.pop()
        self.state = snapshot.state
        self.decision = self.game.rules.decision(self.state)
        self.moves.pop()
        del self.log[snapshot.log_length :]
        self.notes = [MadeNote(min(made.after, len(self.moves)), made.note) for made in self.notes]


def _check(game: Game, save: Save, state: GameState) -> None:
    """Try what any screen will ask of a loaded state."""
    if len(save.seats) != len(state.names) or len(save.seats) not in game.rules.players:
        raise ValueError("its seats do not match its players")
    if state.stack and not isinstance(state.stack[-1], Choice):
        raise ValueError("nobody has a move")
    state.check()
    state.check_seats(*save.people, *(line.seat for line in save.log))
    for seat in state.seats:
        game.rules.view(state, seat)
    game.rules.result(state)


def _check_name(seat: Seat, seated: Sequence[Seat]) -> None:
    if not _saveable(seat).name.strip():
        raise RuleError("A new player needs a name.")
    if any(each.name.casefold() == seat.name.casefold() for each in seated):
        raise RuleError(f"The name {seat.name} is taken.")


def _check_newcomer(seat: Seat, seated: Sequence[Seat]) -> None:
    _check_name(seat, seated)
    if any(each.emblem == seat.emblem for each in seated):
        raise RuleError(f"The {seat.emblem} crest is taken.")


def _saveable(seat: Seat) -> Seat:
    """A seat that breaks the save format's limits would be written, and then never open."""
    try:
        return msgspec.convert(msgspec.to_builtins(seat), Seat)
    except msgspec.ValidationError as error:
        raise RuleError(f"That seat is not valid: {error}.") from None


def _encoded(state: GameState) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(state))


def _lines(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if event.text]
