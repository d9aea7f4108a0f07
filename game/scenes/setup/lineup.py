"""How one game would seat the company, and by which rules. It draws nothing."""

from collections.abc import Sequence
from typing import Any

from game.core.options import GameOption, Value
from game.core.quiz import ANSWERING, KNOWLEDGE
from game.match.presets import Preset
from game.match.seats import EMBLEMS
from game.scenes.seating import TIMER, fair_teams, own_timer, seat_name, strength, team_level
from game.scenes.setup.company import Company
from game.scenes.title import Title
from game.storage.people import Choices, Person
from game.storage.save import Member, Seat

OPEN_HANDS = GameOption(
    "open_hands",
    "Open secrets",
    "Nobody hides anything or looks away, which suits teaching and young families.",
    ((False, "Off"), (True, "On")),
)
MIXED_TEAMS = GameOption(
    "mixed_teams",
    "Teams with a child",
    "“Ask the child” gives the team children’s questions and extra help, so let the child answer.",
    ((False, "Ask the grown-up"), (True, "Ask the child")),
)
NEWCOMERS = (Person("sun"), Person("anchor"), Person("tower", "medium"))
Group = list[int]
"""The entries that share a seat."""


class Lineup(Company):
    def __init__(
        self, title: Title, options: Sequence[GameOption], table: Sequence[Person], choices: Choices
    ) -> None:
        super().__init__(table or NEWCOMERS)
        self._blank = not table
        """Nobody had said who is here, so the entries are only places for names."""
        self.title, self.counts, self.options = title, title.game.rules.players, options
        self.fewest, self.chosen = self.counts[0], dict(choices.options)
        self.solo: int | None = None
        """The entry who plays while the others watch."""
        self._wanted: int | None = None
        """How many teams the host asked for; 0 for none."""
        for index in reversed(range(len(self.entries))):
            if len(self.entries) > self.counts[-1] and self.entries[index].kind != "human":
                del self.entries[index]
        while len(self.entries) < self.fewest:
            self.add(Person("sun", "medium"))
        self.changed()
        names = [self.name(index) for index in self.people]
        if {*names} == {*choices.teams} and len({*choices.teams.values()}) in self.team_counts:
            self._teams = {index: choices.teams[self.name(index)] for index in self.people}

    # Who sits where.

    @property
    def team_counts(self) -> list[int]:
        """The numbers of seats that the people could share."""
        computers = len(self.entries) - len(self.people)
        least = min(2, len(self.entries))
        totals = [total for total in self.counts if total >= least]
        return [count for count in range(len(self.people), 0, -1) if count + computers in totals]

    def changed(self) -> None:
        people, counts = self.people, self.team_counts or [len(self.people)]
        crowded = len(people) not in counts or len(people) >= (self.title.teams_from or len(people) + 1)
        proposed = len(people) // 2 if crowded else len(people)
        wanted = proposed if self._wanted is None else self._wanted or len(people)
        count = min(counts, key=lambda each: abs(each - wanted))
        teams = fair_teams([self.entries[index] for index in people], count)
        self._teams = dict(zip(people, teams, strict=True))
        if self.solo is not None and self.solo not in people:
            self.solo = next(iter(people), None)

    def remove(self, index: int) -> None:
        if self.solo is not None and index < self.solo:
            self.solo -= 1
        super().remove(index)

    def make_teams(self, count: int) -> None:
        self._wanted, self.solo = count * (count < len(self.people)), None
        self.changed()

    def move(self, index: int, mate: int) -> None:
        """Put somebody on the team of `mate`; or, if that is themselves, on their own."""
        self._teams[index] = max(self._teams.values()) + 1 if mate == index else self._teams[mate]

    @property
    def team_count(self) -> int:
        return len({*self._teams.values()})

    @property
    def in_teams(self) -> bool:
        return self.solo is None and self.team_count < len(self.people)

    @property
    def groups(self) -> list[Group]:
        if self.solo is not None:
            return [[self.solo]]
        groups: dict[int, Group] = {}
        for index in range(len(self.entries)):
            groups.setdefault(self._teams.get(index, -1 - index), []).append(index)
        return list(groups.values())

    def _is_here(self, index: int) -> bool:
        """A place that a solo player left without a name is no guest."""
        entry = self.entries[index]
        return (
            self.solo in (None, index) or not self._blank or entry.kind != "human" or bool(entry.name.strip())
        )

    @property
    def children_with_grown_ups(self) -> list[str]:
        """Those who share a seat with somebody older, in a game that helps children."""
        teams = [each for each in self.groups if any(self.role(at) != "child" for at in each)]
        children = [at for team in teams for at in team if self.role(at) == "child"]
        return [*map(self.name, children)] if any(each.key == KNOWLEDGE.key for each in self.options) else []

    @property
    def listed(self) -> list[Group]:
        """Who set-up shows. For a solo game, those who could play it."""
        return (
            self.groups if self.solo is None else [[index] for index in self.people if self._is_here(index)]
        )

    def to_store(self) -> list[Person]:
        return [each for index, each in enumerate(super().to_store()) if self._is_here(index)]

    @property
    def seats(self) -> list[Seat]:
        seats: list[Seat] = []
        for group in self.groups:
            people = tuple(Member(self.name(index), self.entries[index].emblem) for index in group)
            used = [seat.emblem for seat in seats]
            emblem = min((*(each.emblem for each in people), *EMBLEMS), key=used.count)
            taken = [*map(self.name, range(len(self.entries))), *(seat.name for seat in seats)]
            name = seat_name([each.name for each in people], emblem, taken)
            entries = [self.entries[index] for index in group]
            timer = own_timer(entries, self.value(TIMER)) if entries[0].kind == "human" else None
            seats.append(Seat(name, entries[0].kind, emblem, timer, people if len(group) > 1 else ()))
        return seats

    # The rules.

    @property
    def offered(self) -> list[GameOption]:
        """What can be chosen for this table. Knowledge is said of each person instead."""
        options = [
            option
            for option in (*self.options, *[TIMER] * (ANSWERING in self.options))
            if len(option.values) > 1 and option.key != KNOWLEDGE.key and self._applies(option)
        ]
        several = sum(self.entries[group[0]].kind == "human" for group in self.groups) > 1
        ruled = {key for preset in self.presets[:1] for key, value in preset.options.items() if value}
        options.sort(key=lambda option: (option.per_seat, option.key not in ruled))
        return [MIXED_TEAMS] * bool(self.children_with_grown_ups) + options + [OPEN_HANDS] * several

    def _applies(self, option: GameOption) -> bool:
        if option.solo not in (None, len(self.groups) == 1):
            return False
        if option.only_with:
            key, wanted = option.only_with
            return any(self.value(other) == wanted for other in self.options if other.key == key)
        return bool(self.people) or not option.people_only

    def value(self, option: GameOption) -> Value:
        """For an option that is set per seat, what somebody gets who has no choice of their own."""
        suggested = self.title.suggested(len(self.groups))
        if not self._applies(option):
            return option.read(suggested.get(option.key, option.default))
        family = self.presets[0].options if self.presets else {}
        candidates = (layer.get(option.key) for layer in (self.chosen, family, suggested))
        return next((each for each in candidates if each in dict(option.values)), option.default)

    def seat_value(self, option: GameOption, group: Group) -> Value:
        entries = [self.entries[index] for index in group]
        if option.people_only and entries[0].kind != "human":
            return option.default
        if option.key == KNOWLEDGE.key:
            for_child = self.value(MIXED_TEAMS) and any(self.role(at) == "child" for at in group)
            return "child" if for_child else team_level(entries)
        if option is TIMER:
            seconds = own_timer(entries, self.value(TIMER))
            return TIMER.default if seconds is None else str(seconds)
        own = max(entries, key=strength).options.get(option.key)
        return own if own is not None and own in dict(option.values) else self.value(option)

    def takers(self, option: GameOption) -> list[Group]:
        """The seats for which an option that is set per seat means something."""
        return [
            each for each in self.groups if not option.people_only or self.entries[each[0]].kind == "human"
        ]

    def common_value(self, option: GameOption) -> Value | None:
        """None if it differs from seat to seat."""
        if not option.per_seat:
            return self.value(option)
        values = {self.seat_value(option, group) for group in self.takers(option)}
        return None if len(values) > 1 else next(iter(values), self.value(option))

    def choose(self, option: GameOption, value: Value) -> None:
        self.chosen[option.key] = value
        if option.per_seat:
            for group in self.takers(option):
                self.choose_for(option, group, value)

    def choose_for(self, option: GameOption, group: Group, value: Value) -> None:
        for index in group:
            self.entries[index].options[option.key] = value

    @property
    def presets(self) -> Sequence[Preset]:
        """The first is what a household starts with."""
        return self.title.game.presets

    def use(self, preset: Preset) -> None:
        for option in self.options:
            if option.key in preset.options:
                self.choose(option, preset.options[option.key])

    def follows(self, preset: Preset) -> bool:
        ruled = (option for option in self.offered if option.key in preset.options)
        return all(self.common_value(option) == preset.options[option.key] for option in ruled)

    @property
    def game_options(self) -> dict[str, Any]:
        options = self.title.suggested(len(self.groups))
        for option in self.options:
            if option.per_seat:
                options[option.key] = [self.seat_value(option, group) for group in self.groups]
            elif self._applies(option):
                options[option.key] = self.value(option)
        return options

    def minutes(self, preset: Preset | None = None) -> int:
        """Roughly how long it would take, as it stands or with that preset; 0 if nobody knows."""
        count = len(self.groups)
        options = self.game_options | dict(preset.options if preset else {})
        return self.title.game.minutes(count, options) if count in self.counts else 0

    @property
    def choices(self) -> Choices:
        return Choices(dict(self.chosen), {self.name(index): team for index, team in self._teams.items()})
