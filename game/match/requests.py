"""What can be asked of a session, besides a move."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.core.decision import Note
from game.storage.save import Member, Seat, SeatKind


@dataclass(frozen=True)
class Undo:
    """A seat takes its last move back."""


@dataclass(frozen=True)
class CallTime:
    """The table brings the ending forward."""


@dataclass(frozen=True)
class HandOver:
    """The table gives a seat to the computer, or to a person."""

    seat: int
    kind: SeatKind


@dataclass(frozen=True)
class OpenHands:
    """The table agrees to play without secrets, or with them again."""

    agreed: bool


@dataclass(frozen=True)
class Join:
    """The table adds a seat for somebody who has come late. `Look.why_not_join` says when it cannot."""

    seat: Seat
    options: Mapping[str, Any] = field(default_factory=dict)
    """The newcomer's value of any option that is set per seat."""


@dataclass(frozen=True)
class SetTimer:
    """The table gives a seat its own answer timer: 0 for none, or None for the one in the settings."""

    seat: int
    seconds: int | None


@dataclass(frozen=True)
class Regroup:
    """The table says who sits at a seat now, and what it is called. With nobody there, the computer plays."""

    seat: int
    people: tuple[Member, ...]
    name: str
    options: Mapping[str, Any] = field(default_factory=dict)
    """Their value of any option that is for people alone, such as what they know."""


Request = str | Undo | Note | CallTime | HandOver | OpenHands | Join | SetTimer | Regroup
"""A string is the id of an option."""
