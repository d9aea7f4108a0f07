"""Making seats of people: fair teams, their names, and the same people again."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from typing import Any

from msgspec import structs

from game.core.options import GameOption, Value
from game.core.quiz import KNOWLEDGE
from game.core.words import listed
from game.match.attendance import at_home, members
from game.match.look import Look
from game.scenes.names import extend_name
from game.storage.people import MOST_HERE, People, Person
from game.storage.save import Member, Seat

LEVELS: dict[Value, str] = {"child": "Child", "beginner": "Beginner", "any": "Grown-up", "expert": "Expert"}
"""What the host says of a person, the least knowing first. They are the values of `KNOWLEDGE`."""
CHILDS_HELP = "children’s questions or extra help"
"""What a child goes without in a team with somebody older."""
TIMER = GameOption(
    "timer",
    "Answer timer",
    "Each person can have their own. A team has the longest of its people’s.",
    (
        ("settings", "As in Settings"),
        ("0", "Off"),
        ("15", "15 seconds"),
        ("30", "30 seconds"),
        ("60", "60 seconds"),
    ),
    per_seat=True,
    people_only=True,
)


def timer_seconds(value: object) -> int | None:
    """A value of `TIMER` as a seat's `answer_seconds`."""
    return int(str(value)) if value in dict(TIMER.values[1:]) else None


def own_timer(people: Sequence[Person], usual: Value = TIMER.default) -> int | None:
    limits = [timer_seconds(person.options.get(TIMER.key, usual)) for person in people]
    return 0 if 0 in limits else max((each for each in limits if each), default=None)


def with_level(person: Person, level: Value) -> Person:
    return structs.replace(person, options=person.options | {KNOWLEDGE.key: level})


def level_of(person: Person) -> Value:
    level = person.options.get(KNOWLEDGE.key, KNOWLEDGE.default)
    return level if level in LEVELS else KNOWLEDGE.default


def strength(person: Person) -> int:
    return list(LEVELS).index(level_of(person))


def fair_teams(people: Sequence[Person], count: int) -> list[int]:
    """A team for each. Sizes differ by one at most, and experts and children are spread out."""
    teams, totals = [0] * len(people), [(0, 0, team) for team in range(count)]
    for index in sorted(range(len(people)), key=lambda at: -strength(people[at])):
        size, total, team = min(totals)
        teams[index], totals[team] = team, (size + 1, total + strength(people[index]), team)
    return teams


def team_level(people: Sequence[Person]) -> Value:
    """That of whoever knows most, but a team with a child or a beginner is spared an expert's questions."""
    weakest, strongest = level_of(min(people, key=strength)), level_of(max(people, key=strength))
    return KNOWLEDGE.default if strongest == "expert" and weakest in ("child", "beginner") else strongest


def seat_name(people: Sequence[str], emblem: str, taken: Collection[str]) -> str:
    """The people's own names, if they fit where a table prints one."""
    if len(people) == 1:
        return people[0]
    names = (listed(people, "&"), f"{people[0]} & Co", f"Team {people[0]}")
    used = {name.casefold() for name in taken}
    fitting = (name for name in names if name.casefold() not in used and not extend_name("", name)[1])
    return next(fitting, f"Team {emblem.title()}")


def rematch_seats(look: Look) -> list[Seat]:
    """Whoever left is a person again, and whoever joined another team is back in their own."""
    seats = at_home(look.seats)
    for index, seat in enumerate(seats):
        if people := [Member(each.name, each.emblem) for each in members(seat)]:
            names = [each.name for each in people]
            name = seat_name(names, seat.emblem, [other.name for other in seats if other is not seat])
            seats[index] = structs.replace(
                seat, name=name, kind="human", members=tuple(people) * (len(people) > 1)
            )
        elif index in look.people and not look.seats[index].members:
            seats[index] = structs.replace(seat, kind="human")
    return seats


def value_at(options: Mapping[str, Any], option: GameOption, seat: int) -> Value:
    """A seat's value of an option that is set per seat."""
    given = options.get(option.key, option.default)
    values = given.split(",") if isinstance(given, str) else given if isinstance(given, list) else [given]
    return option.read(values[seat % len(values)])


def own_options(
    offered: Sequence[GameOption], look: Look, people: Sequence[Person], seat: int | None = None
) -> dict[str, Value]:
    """What a seat of these people has: their own choice, or else its people's so far, or else the table's."""
    theirs = [index for index, each in enumerate(look.seats) if members(each)]
    like = [seat] if seat is not None and seat in theirs else theirs
    found = {}
    for option in (each for each in offered if each.per_seat and each.people_only):
        usual = Counter(value_at(look.game_options, option, index) for index in like).most_common(1)
        own = max(people, key=strength).options.get(option.key)
        if option.key == KNOWLEDGE.key:
            found[option.key] = team_level(people)
        elif own is not None and own in dict(option.values):
            found[option.key] = own
        elif usual:
            found[option.key] = usual[0][0]
    return found


def person_at(look: Look, seat: int, member: Member, people: People) -> Person:
    """Somebody whom the household does not know by name is taken to know what their seat does."""
    level = value_at(look.game_options, KNOWLEDGE, seat)
    return people.find(member.name) or with_level(Person(member.emblem, name=member.name), level)


def leavers(look: Look, people: People) -> list[Person]:
    """Those who were away when the game ended."""
    return [
        person_at(look, index, member, people)
        for index, seat in enumerate(at_home(look.seats))
        for member in seat.members
        if member.since is None
    ]


def same_people(look: Look, people: People) -> list[Person]:
    """For another game: those who are still here. After one that somebody played solo, that is everybody."""
    if len(look.seats) == 1 and people.table:
        return deepcopy(people.table)
    table, unnamed = (
        [],
        {each.emblem: each for each in people.table if each.kind == "human" and not each.name},
    )
    gone = {each.name for each in leavers(look, people)}
    for seat in rematch_seats(look):
        for member in (each for each in members(seat) if each.name not in gone):
            known = people.find(member.name) or unnamed.pop(member.emblem, None)
            table.append(deepcopy(known) or Person(member.emblem, name=member.name))
        if not seat.human:
            table.append(Person(seat.emblem, "easy" if seat.kind == "random" else seat.kind, seat.name))
    return table[:MOST_HERE]
