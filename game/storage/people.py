"""Who plays in this household, and who sat at the last table."""

from collections.abc import Sequence

from msgspec import Struct

from game.storage.document import Stored
from game.storage.save import Count, Emblem, Name, OfferedKind

MOST_KNOWN, MOST_HERE = 40, 12


class Person(Struct):
    emblem: Emblem
    kind: OfferedKind = "human"
    name: Name = ""
    options: dict[str, bool | str] = {}
    """The options that are set per seat, such as the way of answering, across all games."""


class Choices(Struct):
    """How a game was last set up."""

    options: dict[str, bool | str] = {}
    """Only those that the host chose, so that the rest go on suiting the number of players."""
    teams: dict[Name, Count] = {}
    """Everybody's team, which holds for as long as the same people are here. Each may be a team of one."""


class People(Stored, kw_only=True):
    table: list[Person] = []
    """Who is here, and the computers that they last played with."""
    known: list[Person] = []
    """Everybody who has played under a name, the latest first."""
    choices: dict[str, Choices] = {}
    """By game."""

    def remember(self, table: Sequence[Person]) -> None:
        self.table = list(table)
        named = [person for person in table if person.kind == "human" and person.name]
        names = {person.name.casefold() for person in named}
        self.known = (named + [each for each in self.known if each.name.casefold() not in names])[:MOST_KNOWN]

    def find(self, name: str) -> Person | None:
        people = (each for each in (*self.table, *self.known) if each.kind == "human")
        return next((each for each in people if each.name.casefold() == name.casefold()), None)

    def see_off(self, name: str) -> None:
        """Somebody has left, and is not here for the next game."""
        self.table = [each for each in self.table if each.name.casefold() != name.casefold()]

    def welcome(self, person: Person) -> None:
        """Somebody has come, and is here for the next game too."""
        others = [each for each in self.table if each.name.casefold() != person.name.casefold()]
        self.remember([*others[: MOST_HERE - 1], person])
