"""What the rules hand out, and what they report back."""

from typing import Any

from msgspec import Struct, structs


class Option(Struct, frozen=True, gc=False):
    """One thing that the deciding seat could do."""

    id: str
    """The action string, such as `buy merlot`."""
    label: str = ""
    at: str = ""
    """The thing on the table that it points at. Without one, a scene shows it as a button."""
    why_not: str = ""
    """Why it cannot be chosen now; empty when it is legal."""
    warning: str = ""
    """It is legal, but a player should confirm it first."""
    value: Any = None
    """Whatever the step needs to carry it out, so that nothing parses the id."""
    private: bool = False
    """The option, or whether it is legal, depends on something that only the seat may see."""
    host: bool = False
    """A ruling by the table, not a game move: bots and the engine never get it."""
    seat: int | None = None
    """Who may choose it, where that is not the decision's own seat. So several can have a move open."""
    sealed: bool = False
    """The table may learn that its seat has moved, but not that it chose this."""
    by_table: bool = False
    """A game move that the table may also make, on the seat's behalf."""


class Decision(Struct, frozen=True, gc=False):
    """The one question that the game is waiting on."""

    id: int
    seat: int
    kind: str
    prompt: str
    """Who must do what, in words that the whole table may read."""
    options: tuple[Option, ...]
    secret: bool = False
    """It cannot be made without the seat's secrets on screen."""
    terms: Any = None
    """What the choice is part of, such as how many more picks may follow. It is public."""

    @property
    def legal(self) -> list[Option]:
        """The game moves that can be made now."""
        return [option for option in self.options if not (option.why_not or option.host)]

    @property
    def seats(self) -> tuple[int, ...]:
        """Every seat with a move open, the decision's own first."""
        return tuple(dict.fromkeys([self.seat, *map(self.chooser, self.legal)]))

    def chooser(self, option: Option) -> int:
        return self.seat if option.seat is None else option.seat

    def seat_for(self, action: str) -> int | None:
        """Who would make that move; None for a ruling by the table."""
        option = self.find(action)
        return self.seat if option is None else None if option.host else self.chooser(option)

    def of(self, seat: int) -> "Decision":
        """The part of the decision that is `seat`'s to make."""
        options = tuple(each for each in self.options if self.chooser(each) == seat)
        return structs.replace(self, seat=seat, options=options, secret=self.secret and seat == self.seat)

    def shown_to(self, seat: int | None) -> "Decision":
        """The decision without what depends on the secrets of any other seat."""
        options = tuple(each for each in self.options if not each.private or self.chooser(each) == seat)
        return structs.replace(self, options=options)

    def find(self, action: str) -> Option | None:
        for option in self.options:
            if option.id == action:
                return option
        return None

    def public(self) -> "Decision":
        """The decision as the whole table may see it."""
        return self.shown_to(None)


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that happened. Every field is public: a hidden card is never named."""

    kind: str
    seat: int | None = None
    text: str = ""
    """The log line; empty for an event that is only there to be animated."""
    source: str = ""
    target: str = ""
    item: str = ""
    amount: int = 0
    """How many, or how much. A few kinds also repeat one of the fields below in it, for older programs."""
    other: int | None = None
    """A second seat that it concerns, such as the one that was robbed."""
    right: bool | None = None
    """Whether an answer or a guess was."""
    number: int | None = None
    """Which one, of things that are numbered: a row, a field, a year, a clue, the face of a die."""
    cards: tuple[str, ...] = ()
    """The face-up cards that its text names."""
    spots: tuple[str, ...] = ()
    """Where the things that its text names went, if there are several."""
    missed: tuple[str, ...] = ()
    """The spots that things were bound for, and could not reach."""


class Note(Struct, frozen=True, omit_defaults=True):
    """A change that is no move, such as flagging a card. It takes no turn, and undo leaves it alone."""

    kind: str
    item: str
    seat: int | None = None
    """Whose private note it is; None for one by the whole table."""
    about: int | None = None
    """The seat that it concerns."""


class ScoreLine(Struct, frozen=True):
    """One row of the final count, with a figure for each seat."""

    label: str
    points: tuple[int, ...]


class Result(Struct, frozen=True):
    """How a game ended."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    rounds: int
    lines: tuple[ScoreLine, ...] = ()
    """Where the points came from. The lines add up to `scores`."""
    race: tuple[ScoreLine, ...] = ()
    """The standings after each round, for a game that charts them."""
    remarks: tuple[str, ...] = ()
    """A few words about each seat."""
    note: str = ""
    """Why it ended, or how a tie was broken."""
    tie_breaks: tuple[tuple[int, ...], ...] = ()
    """For each seat, the figures that order those on one score, in a game that has any."""

    @property
    def ranks(self) -> list[tuple[int, ...]]:
        """For each seat. The greater is ahead, and equals share a place."""
        breaks = self.tie_breaks or [()] * len(self.scores)
        return [(seat in self.winners, score, *breaks[seat]) for seat, score in enumerate(self.scores)]
