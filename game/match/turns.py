"""The log as people retell it: a line for each turn, without the bookkeeping."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from game.core.decision import Event
from game.rules.viticulture import spots

FormerNames = Sequence[tuple[int, str]]
"""Seats, with names that they no longer have."""


def after_name(line: str, names: Sequence[str]) -> str:
    """A line, less the longest of those names that it starts with."""
    return min((line.removeprefix(f"{name} ") for name in names), key=len)


@dataclass(frozen=True)
class Turn:
    """What one seat did in one go, with whatever that made others do."""

    seat: int
    names: tuple[str, ...]
    """What each seat that it mentions was called at the time."""
    events: tuple[Event, ...]
    at: int = 0
    """Where in the log it starts."""
    other_names: tuple[str, ...] = ()
    """What else its seat has been called, which may change in mid-turn."""

    @property
    def name(self) -> str:
        return self.names[self.seat]

    def without_name(self, event: Event) -> str:
        return after_name(event.text, (self.name, *self.other_names))

    @property
    def text(self) -> str:
        """Such as "Ana sent a worker to “Plant”; planted Pinot on field 1." """
        text, subject = self.events[0].text, self.events[0].seat
        for event in self.events[1:]:
            rest = self.without_name(event)
            runs_on = subject == event.seat == self.seat and rest != event.text and text.endswith(".")
            text, subject = f"{text[:-1]}; {rest}" if runs_on else f"{text} {event.text}", event.seat
        return text

    @property
    def brief(self) -> str:
        """How it ended, for a place that already says whose it is: "Planted Pinot on field 1"."""
        last = next(event for event in reversed(self.events) if event.seat == self.seat)
        words = self.without_name(last).removesuffix(".")
        return words[:1].upper() + words[1:]

    @property
    def cards(self) -> tuple[str, ...]:
        """The face-up cards that it names."""
        return tuple(dict.fromkeys(card for event in self.events for card in event.cards))

    def concerns(self, seat: int) -> bool:
        """Something in it was done by or to that seat."""
        return any(seat in (event.seat, event.other) for event in self.events)


@dataclass(frozen=True)
class Telling:
    """How one game's log falls into turns."""

    opens: Callable[[Event], bool] = lambda event: True
    """Another seat's line of this sort starts that seat's turn. Any other line is part of the open turn."""
    reopens: Callable[[Event], bool] = lambda event: False
    """It starts a new turn even for the same seat."""
    bookkeeping: Callable[[Event], bool] = lambda event: False
    interval: Callable[[Event], bool] = lambda event: False
    """After this line of nobody's, all is bookkeeping until the next line of its kind."""
    set_up: Callable[[Sequence[Event]], int] = lambda log: 0
    """How many of a log's first lines are the set-up, which is nobody's turn."""
    holds: Callable[[Event], bool] = lambda event: False
    """A turn that starts so keeps what it makes others do, until a line that reopens or parts."""
    parts: Callable[[Event], bool] = lambda event: False
    """No turn runs on past this line of nobody's."""


_TELLINGS = {
    "viticulture": Telling(
        opens=lambda event: event.kind in ("worker", "wake", "next-wake", "pass", "draw"),
        reopens=lambda event: event.kind == "pass" or _is_placing(event),
        bookkeeping=lambda event: event.kind == "first-player" or (event.kind, event.number) == ("pass", 0),
        interval=lambda event: (event.kind, event.item) == ("season", "year-end"),
        set_up=lambda log: _before_the_first_spring(log),
        holds=lambda event: _is_placing(event),
        parts=lambda event: event.kind == "season",
    ),
    "vitivini": Telling(
        opens=lambda event: event.kind == "skipped" or _is_income(event),
        bookkeeping=lambda event: event.kind == "roll" or _is_income(event),
    ),
    "sommelier": Telling(
        opens=lambda event: event.kind in ("roll", "verdict", "ask", "wrong_guess", "unmasked", "nothing"),
        bookkeeping=lambda event: event.kind in ("roll", "ask"),
    ),
}


def _is_placing(event: Event) -> bool:
    """A worker is sent, or one that was booked sets to work."""
    if event.kind == "note":
        return spots.kind_of(event.source) in ("space", "action")
    return event.kind == "worker" and event.seat is not None and event.source == spots.workers(event.seat)


def _before_the_first_spring(log: Sequence[Event]) -> int:
    """A game that starts from a position has no set-up, and its first spring is past."""
    for at, event in enumerate(log):
        if event.kind == "season":
            return at if (event.item, event.number) == ("spring", 1) else 0
    return len(log) if any(event.kind == "family" for event in log) else 0


def _is_income(event: Event) -> bool:
    """The card and coin that open a turn of VitiVini."""
    return (event.kind, event.number) == ("coins", 0)


def set_up(game: str, log: Sequence[Event]) -> int:
    """How many of a log's first lines are nobody's turn."""
    return _TELLINGS.get(game, Telling()).set_up(log)


def turns(
    game: str,
    log: Sequence[Event],
    names: Sequence[str],
    settled: Sequence[Turn] = (),
    former: FormerNames = (),
) -> list[Turn]:
    """Every turn of `log` in which something happened, the oldest first. It goes on from `settled`: turns
    that were found in a log which is the same as far as the start of the last."""
    telling = _TELLINGS.get(game, Telling())
    found = list(settled[:-1])
    for seat, at, events in _runs(telling, log, settled[-1].at if settled else 0):
        told = tuple(event for event in events if not telling.bookkeeping(event))
        if any(event.seat == seat for event in told):
            found.append(_turn(seat, told, at, names, former))
    return found


def _turn(seat: int, events: tuple[Event, ...], at: int, names: Sequence[str], former: FormerNames) -> Turn:
    then = list(names)
    had = {each: [names[each], *(name for other, name in former if other == each)] for each, _ in former}
    for each, called in had.items():
        then[each] = _name_in(events, each, called)
    return Turn(
        seat, tuple(then), events, at, tuple(each for each in had.get(seat, ()) if each != then[seat])
    )


def _name_in(events: Sequence[Event], seat: int, names: Sequence[str]) -> str:
    """Which of a seat's names those lines use first, or else the first name. One may be part of another."""
    for event in events:
        if seat in (event.seat, event.other):
            says = event.text.startswith if seat == event.seat else event.text.__contains__
            if used := [name for name in names if says(name)]:
                return max(used, key=len)
    return names[0]


class TurnKeeper:
    """`turns`, for a log that changes at its end: only its latest lines are read again."""

    def __init__(self, game: str) -> None:
        self._game = game
        self._last: tuple[Sequence[Event], tuple[Sequence[str], FormerNames], list[Turn]] = ((), ((), ()), [])

    def turns(self, log: Sequence[Event], names: Sequence[str], former: FormerNames = ()) -> list[Turn]:
        earlier, named, known = self._last
        settled = [turn for turn in known if turn.at < len(log)]
        end = settled[-1].at + 1 if settled else 0
        alike = named == (names, former) and earlier[:end] == log[:end]
        alike = alike and set_up(self._game, earlier) == set_up(self._game, log)
        found = turns(self._game, log, names, settled if alike else (), former)
        self._last = log, (names, former), found
        return list(found)


def _runs(telling: Telling, log: Sequence[Event], start: int) -> list[tuple[int, int, list[Event]]]:
    """Each turn's seat, its place in the log and its lines, from the turn at `start`."""
    runs: list[tuple[int, int, list[Event]]] = []
    first = telling.set_up(log)
    start = max(start, first)
    begun = any(event.seat is not None and telling.opens(event) for event in islice(log, first, start))
    interval, parted = "", True
    for at, event in enumerate(log[start:], start):
        if event.seat is None and interval in ("", event.kind):
            interval = event.kind if telling.interval(event) else ""
            parted = parted or telling.parts(event)
        if interval or event.seat is None:
            continue
        opens = telling.opens(event) or not begun  # Each seat's part in the set-up is its own.
        begun = begun or telling.opens(event)
        if (
            parted
            or telling.reopens(event)
            or (opens and event.seat != runs[-1][0] and not telling.holds(runs[-1][2][0]))
        ):
            runs.append((event.seat, at, []))
        runs[-1][2].append(event)
        parted = False
    return runs


def missed(played: Sequence[Turn], seat: int) -> list[Turn]:
    """What others did since `seat`'s last turn. It stays the same all through that seat's next turn."""
    end = len(played)
    while end and played[end - 1].seat == seat:
        end -= 1
    start = end
    while start and played[start - 1].seat != seat:
        start -= 1
    return list(played[start:end])
