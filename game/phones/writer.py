"""Turns one seat's `Look` into a screen. This much serves any game; a game's own writer adds to it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.core.decision import Event, Option
from game.core.words import listed
from game.match.look import Look
from game.phones.files import art
from game.phones.messages import Browse, Move, TakeBack
from game.phones.screen import Button, Card, Figure, Screen, Section, Tab

View = TypeVar("View")
TURN, LOG = "turn", "log"
_LOG_LINES = 40
_THUMB_BUTTONS, _THUMB_LETTERS = 2, 26


@dataclass(frozen=True)
class Setting:
    """What a writer needs besides the look."""

    ticket: str = ""
    content: Any = None
    """The game's built-in cards, which anybody may read."""
    page: str = ""
    """What the phone last asked to `Browse`."""
    read: int = 0
    """How long the log was after this seat's last move."""
    lend: Callable[[str], str] = lambda picture: ""
    answer: str = ""
    """To the spoken question that this seat is reading. Whoever knows it makes no move."""


class Writer(Generic[View]):
    """Every legal move gets a button: whatever no card has taken becomes a plain one."""

    def __init__(self, look: Look, setting: Setting) -> None:
        assert look.seat is not None
        self.look, self.setting, self.seat = look, setting, look.seat
        self.view: View = look.view
        self.decision = None if setting.answer else look.own
        self.options: Sequence[Option] = self.decision.options if self.decision else ()
        self._placed: set[str] = set()
        self.focus = ""
        """One of `tabs` sets this when the open choice is there."""

    # What a game supplies.

    def summary(self) -> str:
        """A few figures beside the name."""
        return self.look.progress

    def tabs(self) -> list[Tab]:
        """Those that are always there. They are written first, and take the options that point at them."""
        return []

    def turn(self) -> list[Section]:
        """What is going on now, with the `unplaced` options that it can show better than a plain button."""
        return []

    def next_up(self) -> int | None:
        return None

    def turn_label(self) -> str:
        return "Turn"

    def prompt(self) -> str:
        look = self.look
        if look.result:
            winners = [look.seats[seat].name for seat in look.result.winners]
            if look.result.winners == (self.seat,):
                return "You win!"
            return (
                f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}." if winners else "It is over."
            )
        assert look.decision
        if self.decision:
            return self.addressed(self.decision.prompt)
        playing = f"{look.seats[look.decision.seat].name} is playing."
        return f"{playing} You are next." if self.next_up() == self.seat else playing

    def call(self) -> str:
        return "Your turn" if self.decision else ""

    def moment(self) -> str:
        return self.decision.kind if self.decision else ""

    # What a game calls.

    @property
    def unplaced(self) -> list[Option]:
        return [option for option in self.options if option.id not in self._placed]

    def addressed(self, prompt: str) -> str:
        """Without this seat's name, which is already at the top."""
        rest = prompt.removeprefix(f"{self.look.seats[self.seat].name}, ")
        return prompt if rest == prompt else rest[:1].upper() + rest[1:]

    def take(self, options: Iterable[Option]) -> None:
        """These need no button of their own."""
        self._placed.update(option.id for option in options)

    def button(self, option: Option, label: str = "", **changes: Any) -> Button:
        self.take([option])
        send = None if option.why_not else Move(option.id, self.setting.ticket)
        fields: dict[str, Any] = {"why_not": option.why_not, "warning": option.warning} | changes
        return Button(label or option.label or option.id, send, **fields)

    def buttons_at(self, spot: str) -> tuple[Button, ...]:
        return tuple(self.button(option, tone="main") for option in self.options if option.at == spot)

    def browse(self, label: str, page: str, chosen: bool, *crests: Figure) -> Button:
        return Button(label, Browse(page), tone="chosen" if chosen else "quiet", crests=crests)

    def crest(self, seat: int) -> Figure:
        seated = self.look.seats[seat]
        return Figure(seated.name, art(f"crests/{seated.emblem}"))

    # The whole.

    def screen(self) -> Screen:
        tabs = self.tabs()
        sections = self._result() if self.look.result else self.turn()
        buttons, others = self._plain_buttons()
        if others:
            sections.append(Section(buttons=others))
        if sections or (self.decision and not self.focus):
            tabs.insert(0, Tab(TURN, self.turn_label(), (*sections, *self._recent(bool(sections)))))
        if self.look.undo_seat == self.seat:
            buttons.insert(0, Button("Undo", TakeBack(self.setting.ticket), tone="quiet"))
        seated, moment = self.look.seats[self.seat], "over" if self.look.result else self.moment()
        return Screen(
            seated.name,
            self.prompt(),
            (*tabs, self._log()),
            seated.emblem,
            self.summary(),
            self.call(),
            tuple(buttons),
            (self.focus or TURN) if moment else "",
            moment,
        )

    def _plain_buttons(self) -> tuple[list[Button], tuple[Button, ...]]:
        """Those for the thumb, and those for the page. The only legal move is always for the thumb."""
        rest = sorted(self.unplaced, key=lambda each: bool(each.why_not))
        alone = sum(not each.why_not for each in self.options) == 1
        awaited = bool(self.look.decision and self.look.decision.seat == self.seat)
        buttons = [self.button(each, tone="main" if alone and awaited else "") for each in rest]
        legal = [each for each in buttons if each.send]
        short = len(legal) <= _THUMB_BUTTONS and all(len(each.label) <= _THUMB_LETTERS for each in legal)
        thumb = legal if alone or short else []
        return thumb, tuple(buttons[len(thumb) :])

    def _lines(self, events: Sequence[Event]) -> tuple[Card, ...]:
        return tuple(
            Card(text=each.text, picture="" if each.seat is None else self.crest(each.seat).picture)
            for each in events
        )

    def _recent(self, folded: bool) -> list[Section]:
        missed = self.look.log[self.setting.read :]
        if not (missed and self.decision) or self.look.quiz:
            return []
        shown = missed[-_LOG_LINES:]
        return [Section("Since your last move", "log", self._lines(shown), folded=folded)]

    def _log(self) -> Tab:
        log, read = self.look.log, self.setting.read
        since, earlier = log[read:][-_LOG_LINES:], log[:read][-_LOG_LINES:]
        quiet = "" if since else "Nothing yet."
        sections = [Section("Since your last move", "log", self._lines(since[::-1]), note=quiet)]
        if earlier:
            sections.append(Section("Earlier", "log", self._lines(earlier[::-1])))
        return Tab(LOG, "Log", tuple(sections))

    def _result(self) -> list[Section]:
        result, seats = self.look.result, self.look.seats
        assert result
        order = sorted(range(len(seats)), key=lambda seat: (seat not in result.winners, -result.scores[seat]))
        cards = tuple(
            Card(
                seats[seat].name,
                result.remarks[seat] if result.remarks else "",
                self.crest(seat).picture,
                kind=str(result.scores[seat]),
                lit=seat in result.winners,
            )
            for seat in order
        )
        return [Section("", "people", cards, note="Keep this page open for the next game.")]
