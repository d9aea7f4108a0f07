"""The phones that have called, on the main thread: who each is, what it asks, and what it is sent."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import assert_never

from msgspec import structs

from game.core.errors import RuleError
from game.phones import lobby
from game.phones.files import Files
from game.phones.guests import Guest
from game.phones.hands import Hands, Report
from game.phones.line import Line
from game.phones.messages import (
    Admit,
    Ask,
    Browse,
    Clock,
    Goodbye,
    Hello,
    Jot,
    Leave,
    Move,
    Ping,
    Refusal,
    Sit,
    TakeBack,
    Token,
)
from game.phones.roster import MOST_PHONES, Roster
from game.phones.screen import Screen, Section
from game.phones.server import Server

GRACE = 3.0
"""For so many seconds a phone that has dropped off still holds its seat, so a reload brings no curtain."""
_MESSAGES_A_FRAME = 16
_WRITING = 0.003
"""Seconds of a frame that go on screens. The rest wait for the next."""
_RESCAN = "Scan the code on the laptop to join."
Announce = Callable[[str, bool], object]
"""Tells the room something, and whether it is good news."""


@dataclass(eq=False)
class Caller:
    line: Line
    token: str = ""
    wants: str = ""
    """The person whose hand it has asked to share."""
    page: str = ""
    shown: Screen | None = field(default=None, repr=False)


class Hub:
    def __init__(
        self, server: Server, roster: Roster, files: Files, announce: Announce, report: Report
    ) -> None:
        self.server, self.roster, self._files = server, roster, files
        self._announce, self._report = announce, report
        self.hands: Hands | None = None
        self._invited: Sequence[Guest] = ()
        self._callers: dict[Line, Caller] = {}
        self._stale: dict[Caller, None] = {}
        self._leaving: dict[str, float] = {}
        self._paused, self._clock = False, Clock(None)
        self._gave_way = False
        self.version = 0
        """Rises whenever the list of phones may have changed."""
        self.moves = 0
        """How many the phones have made."""

    # What the laptop asks.

    @property
    def guests(self) -> Sequence[Guest]:
        return self.hands.guests if self.hands else self._invited

    @property
    def present(self) -> set[str]:
        """The tokens of the phones that are connected, or were a moment ago."""
        return {*self._leaving, *(each.token for each in self._callers.values())} & self.roster.people.keys()

    @property
    def held(self) -> frozenset[int]:
        """The seats whose secrets are on a phone that is present."""
        return self.seats_of(self.present)

    def seats_of(self, tokens: Iterable[str]) -> frozenset[int]:
        people = {self.roster.people[token] for token in tokens}
        return frozenset(guest.seat for guest in self.guests if guest.name in people)

    @property
    def knocking(self) -> list[Caller]:
        return [each for each in self._callers.values() if each.wants]

    def play(self, hands: Hands | None) -> None:
        self._invited, self.hands = self.guests, hands
        for caller in self._callers.values():
            caller.page = ""
        self._all_change()

    def invite(self, guests: Sequence[Guest]) -> None:
        """Who can join while no game is on."""
        if guests != self._invited and not self.hands:
            self._invited = guests
            self._all_change()

    def game_changed(self) -> None:
        if self.hands:
            self.hands.changed()
            self._stale.update(dict.fromkeys(self._callers.values()))

    def set_clock(self, paused: bool, seconds: int | None) -> None:
        if paused != self._paused:
            self._paused = paused
            self._all_change()
        if seconds != self._clock.seconds:
            self._clock = Clock(seconds)
            for line in self._callers:
                line.send(self._clock)

    def admit(self, caller: Caller, agreed: bool) -> None:
        person, caller.wants = caller.wants, ""
        if agreed and person and len(self.roster.people) < MOST_PHONES:
            self._seat(caller, person)
        else:
            caller.line.send(Refusal("This phone was not let in."))
        self._all_change()

    def remove(self, token: str) -> None:
        self.roster.remove(token)
        for caller in [each for each in self._callers.values() if each.token == token]:
            caller.line.send(Token(""))
            self._dismiss(caller, Goodbye(f"The host has removed this phone. {_RESCAN}"))
        self._all_change()

    def change_secret(self) -> None:
        """Those who have a seat keep it."""
        self.roster.change_secret()
        for caller in [each for each in self._callers.values() if not each.token]:
            self._dismiss(caller, Goodbye(f"The code has changed. {_RESCAN}"))
        self._all_change()

    def update(self, seconds: float) -> None:
        """Every frame. It never waits, and does no more than fits in one."""
        for token in list(self._leaving):
            self._leaving[token] -= seconds
            if self._leaving[token] <= 0:
                del self._leaving[token]
                self.version += 1
        moves = self.moves
        for _ in range(min(self.server.inbox.qsize(), _MESSAGES_A_FRAME)):
            self._hear(*self.server.inbox.get())
        self._gave_way = self.moves != moves and not self._gave_way
        if self._gave_way:
            return  # This frame has the whole table to draw.
        until = time.perf_counter() + _WRITING
        while self._stale and time.perf_counter() < until:
            self._show(next(iter(self._stale)))
        self.roster.keep_fresh()

    @property
    def busy(self) -> bool:
        return bool(self._stale) or not self.server.inbox.empty()

    # What a phone asks.

    def _hear(self, line: Line, message: Ask | None) -> None:
        caller = self._callers.get(line)
        if caller is None:
            if isinstance(message, Hello):
                self._greet(line, message)
            elif message:
                line.send(Goodbye(_RESCAN))
        elif message is None:
            self._forget(caller)
        else:
            try:
                self._do(caller, message)
            except RuleError as refusal:
                line.send(Refusal(str(refusal)))
            except Exception as error:
                line.send(Refusal("Something went wrong, so that was not done. The game goes on."))
                self._report(error)
            else:
                caller.shown = None  # The page waits for a reply, even if nothing has changed.
                self._stale = {caller: None} | self._stale

    def _greet(self, line: Line, hello: Hello) -> None:
        token = hello.token if self.roster.knows_token(hello.token) else ""
        if not (token or self.roster.knows_secret(hello.secret)):
            line.send(Goodbye(f"This code is out of date. {_RESCAN}"))
            return
        for older in [each for each in self._callers.values() if token and each.token == token]:
            self._dismiss(older, Goodbye("This hand is now open in another window.", "Use it here"))
        self._callers[line] = Caller(line, token)
        line.send(Token(token))
        line.send(self._clock)
        self._all_change()

    def _do(self, caller: Caller, message: Ask) -> None:
        match message:
            case Hello() | Ping():
                raise RuleError("This phone has already said hello.")
            case Sit(person):
                self._sit(caller, person)
            case Leave():
                self._unseat(caller)
                caller.line.send(Token(""))
            case Admit(number, agreed):
                asking = [each for each in self._knocking_on(caller) if each.line.number == number]
                if not asking:
                    raise RuleError("That phone is no longer waiting.")
                self.admit(asking[0], agreed)
            case Browse(page):
                caller.page = page
            case Move() | TakeBack() | Jot():
                if not (self.hands and (guest := self._guest(caller))):
                    raise RuleError("This phone has no seat in a game.")
                self.hands.act(guest.seat, message, caller.page)
                self.moves += 1
            case _:
                assert_never(message)

    def _sit(self, caller: Caller, person: str) -> None:
        if self._guest(caller) or caller.wants:
            raise RuleError("Leave this seat first.")
        if not any(guest.name == person for guest in self.guests):
            raise RuleError("Nobody of that name is at the table.")
        self._unseat(caller)
        if len(self.roster.people) >= MOST_PHONES:
            raise RuleError(f"There is room for {MOST_PHONES} phones. The host can remove one.")
        if self.roster.tokens_of(person):
            caller.wants = person
            self._announce(
                f"Another phone asks for {person}’s hand. Answer on the first, or under Phones.", False
            )
        else:
            self._seat(caller, person)

    def _seat(self, caller: Caller, person: str) -> None:
        caller.token = self.roster.add(person)
        caller.line.send(Token(caller.token))
        self._announce(f"A phone has joined as {person}.", True)

    def _unseat(self, caller: Caller) -> None:
        if caller.token:
            self.roster.remove(caller.token)
        caller.token = caller.wants = caller.page = ""
        self._all_change()

    def _dismiss(self, caller: Caller, goodbye: Goodbye) -> None:
        caller.line.send(goodbye)
        self._forget(caller)

    def _forget(self, caller: Caller) -> None:
        del self._callers[caller.line]
        self._stale.pop(caller, None)
        if caller.token:
            self._leaving[caller.token] = GRACE
        self._all_change()

    # What a phone is sent.

    def _all_change(self) -> None:
        self.version += 1
        self._stale.update(dict.fromkeys(self._callers.values()))

    def _guest(self, caller: Caller) -> Guest | None:
        person = self.roster.people.get(caller.token)
        return next((guest for guest in self.guests if guest.name == person), None)

    def _knocking_on(self, caller: Caller) -> list[Caller]:
        return [each for each in self.knocking if each.wants == self.roster.people.get(caller.token)]

    def _show(self, caller: Caller) -> None:
        del self._stale[caller]
        screen = self._screen(caller)
        if alerts := tuple(lobby.knock(each.line.number) for each in self._knocking_on(caller)[:1]):
            screen = structs.replace(screen, alerts=alerts)
        if screen != caller.shown:
            caller.shown = screen
            caller.line.send(screen)

    def _screen(self, caller: Caller) -> Screen:
        person, guest, taken = self.roster.people.get(caller.token), self._guest(caller), self.roster.people
        if caller.wants:
            return lobby.knocking(caller.wants)
        if person is None:
            return lobby.choosing(self.guests, set(taken.values()))
        if not (self.hands and guest):
            return lobby.resting(person, self.guests, set(taken.values()))
        screen = self.hands.screen(guest.seat, caller.page, self._files.lend)
        *tabs, last = screen.tabs
        foot: tuple[Section, ...] = (*last.sections, lobby.leaving(person))
        prompt = "Paused at the laptop." if self._paused and not screen.call else screen.prompt
        return structs.replace(screen, tabs=(*tabs, structs.replace(last, sections=foot)), prompt=prompt)
