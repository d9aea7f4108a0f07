"""The save format.

A game loads from its snapshot, never by replay, so a later fix to the rules cannot break it. The
opening, the moves and the notes are kept for replay, and the log for display.
"""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from game.core.decision import Event, Note
from game.core.newcomer import Newcomer
from game.storage.errors import DamagedFile
from game.storage.settings import LONGEST_TIMER
from game.storage.versions import Migrations, decode_versioned

FORMAT = 1
MIGRATIONS: Migrations = {}
LARGEST_SAVE = 100_000_000

Count = Annotated[int, Meta(ge=0, le=10**9)]
Name = Annotated[str, Meta(max_length=200)]
SeatKind = Literal["human", "random", "easy", "medium", "hard"]
OfferedKind = Literal["human", "easy", "medium", "hard"]
"""Those that a screen offers: `random` is for the command line."""
Emblem = Literal["sun", "anchor", "tower", "moon", "bell", "key", "crown", "fish"]


class Member(Struct, frozen=True):
    """A person who has played at a seat."""

    name: Name
    emblem: Emblem
    since: Count | None = 0
    """How many moves had been made when they last sat down; None while they are away."""
    before: Count = 0
    """For how many moves they were there before that."""
    left: Count = 0
    """How many had been made when they last left."""


class Seat(Struct, frozen=True, omit_defaults=True):
    name: Name
    kind: SeatKind
    emblem: Emblem
    answer_seconds: Annotated[int, Meta(ge=0, le=LONGEST_TIMER)] | None = None
    """This seat's answer timer: 0 for none, and None for the one in the settings."""
    members: tuple[Member, ...] = ()
    """Empty for a computer, and for one person who has been there throughout under the seat's name."""

    @property
    def human(self) -> bool:
        return self.kind == "human"

    @property
    def is_team(self) -> bool:
        return sum(member.since is not None for member in self.members) > 1


class Opening(Struct, frozen=True):
    """The state that a replay starts from. A seed is not enough: a deal depends on the household's cards."""

    state: Raw
    moves: Count = 0
    """How many moves came before it, in a game that was continued from a save with no opening."""


class MadeNote(Struct, frozen=True):
    after: Count
    """How many moves had been made."""
    note: Note


class SeenHand(Struct, frozen=True):
    """What a person has looked at of their hand."""

    cards: tuple[str, ...]
    held: Count
    """How many cards the hand had."""
    new: Count
    """How many of them the table saw arrive since the last look."""


class Save(Struct, kw_only=True):
    format: int = FORMAT
    game: str
    seats: list[Seat]
    seed: int
    options: dict[str, Any]
    open_hands: bool = False
    over: bool
    progress: str
    """How far the game has come, for the menu."""
    moves: list[str]
    log: list[Event]
    state: Raw
    opening: Opening | None = None
    notes: list[MadeNote] = []
    people: list[Count] = []
    """The seats that a person has ever had."""
    newcomers: list[Newcomer] = []
    """Who joined after the deal, in order. They have the last seats."""
    practice: bool = False
    """It was played on from a moment of another game, and counts for no record."""
    seen_hands: list[SeenHand] = []
    """Seat by seat. A seat that is missing has seen all of its cards."""


def encode_save(save: Save) -> bytes:
    return msgspec.json.encode(save)


def decode_save(data: bytes) -> Save:
    return decode_versioned(data, Save, FORMAT, MIGRATIONS)


def read_save(path: Path) -> Save:
    """A save from anywhere. Raises `OSError` or `StorageError`."""
    with path.open("rb") as file:
        data = file.read(LARGEST_SAVE + 1)
    if len(data) > LARGEST_SAVE:
        raise DamagedFile(f"no save is larger than {LARGEST_SAVE // 10**6} MB")
    return decode_save(data)
