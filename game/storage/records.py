"""Finished games and quiz answers, by player name."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from game.storage.document import Stored
from game.storage.save import Count, Emblem, Name

EVENING_GAP = 8 * 3600
"""Games belong to one evening until this many seconds pass without one."""
PLACE_POINTS = {1: 3, 2: 2, 3: 1}


class Finish(Struct, frozen=True):
    name: Name
    emblem: Emblem
    score: Annotated[int, Meta(ge=-(10**6), le=10**6)]
    won: bool
    doubts: Count = 0
    """How many of their seat's doubts were right, less those that the computer made there."""
    place: Count = 0
    """From 1, shared in a tie. It is 0 for a solo loss, and in a record that did not keep it."""

    @property
    def points(self) -> int:
        return PLACE_POINTS.get(1 if self.won else self.place, 0)


class GameRecord(Struct, frozen=True):
    game: str
    at: float
    scored: bool
    """Whether its scores are points worth comparing between games."""
    people: tuple[Finish, ...]


class Accuracy(Struct):
    right: Count = 0
    asked: Count = 0

    def __post_init__(self) -> None:
        if self.right > self.asked:
            raise ValueError("more answers are right than were asked for")


class Standing(Struct):
    name: str
    emblem: Emblem
    played: dict[str, int] = {}
    wins: dict[str, int] = {}
    best: dict[str, int] = {}
    doubts: int = 0
    points: int = 0
    """For their places."""

    @property
    def total_wins(self) -> int:
        return sum(self.wins.values())

    @property
    def total_played(self) -> int:
        return sum(self.played.values())


class Records(Stored, kw_only=True):
    games: list[GameRecord] = []
    answers: dict[Name, dict[str, Accuracy]] = {}
    """By name, then by category."""

    def add_answer(self, name: str, category: str, right: bool) -> None:
        name = next((known for known in self.answers if known.casefold() == name.casefold()), name)
        accuracy = self.answers.setdefault(name, {}).setdefault(category, Accuracy())
        accuracy.right += right
        accuracy.asked += 1

    def tonight(self, now: float) -> Sequence[GameRecord]:
        first = len(self.games)
        while first and now - self.games[first - 1].at < EVENING_GAP:
            first -= 1
            now = self.games[first].at
        return self.games[first:]


def standings(games: Iterable[GameRecord]) -> list[Standing]:
    """Most wins first; of two with as many, the one who needed fewer games, and then the sharper doubter."""
    table: dict[str, Standing] = {}
    for record in games:
        for person in record.people:
            row = table.setdefault(person.name.casefold(), Standing(person.name, person.emblem))
            row.name, row.emblem = person.name, person.emblem
            row.played[record.game] = row.played.get(record.game, 0) + 1
            row.wins[record.game] = row.wins.get(record.game, 0) + person.won
            row.doubts += person.doubts
            row.points += person.points
            if record.scored:
                row.best[record.game] = max(row.best.get(record.game, person.score), person.score)
    return sorted(table.values(), key=lambda row: (-row.total_wins, row.total_played, -row.doubts))


def by_points(games: Iterable[GameRecord]) -> list[Standing]:
    """An evening's standings, in which places count. Level points are parted as in `standings`."""
    return sorted(standings(games), key=lambda row: -row.points)
