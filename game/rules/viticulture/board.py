"""What a board is made of. `boards` has the boards themselves."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from msgspec import Struct, structs

from game.rules.viticulture import effects as op
from game.rules.viticulture.effects import Effect
from game.rules.viticulture.kinds import DECKS, DeckId, Season, WorkerKind

Trigger = Literal["tour", "visit", "leave-summer", "year-end"] | Season
"""A moment between steps. A season after spring is one as it opens for the player."""
Deed = Literal["plant", "harvest", "build", "fill", "blend", "fine-wine", "draw-order"]
"""Something done in the middle of a step, by any means."""
Perk = Literal[
    "any-vine", "cheap-building", "training-fee", "whole-harvest", "quick-sparkling", "moving-pays"
]
"""A rule that a structure changes for as long as it stands."""
ONE_BY_ONE = (op.Plant, op.Harvest, op.Make, op.Visit, op.Star, op.Barter)
"""The operations that are done up to `most` times, and that a player can stop with `done`."""


class Discount(Struct, frozen=True):
    lira: int


class Bonus(Struct, frozen=True):
    does: Effect | Discount
    text: str
    short: str
    """What fits on a ribbon."""
    first: bool = False
    """It comes before the action, because it can help to pay for it."""


def with_bonus(does: Effect, bonus: Effect | Discount) -> Effect:
    """An action and its bonus as one effect. More of the same is done in the same breath."""
    match does, bonus:
        case op.Build() as build, Discount(lira):
            return structs.replace(build, discount=build.discount + lira)
        case op.Train(at_once, price), Discount(lira):
            return op.Train(at_once, max(0, price - lira))
        case op.Gain(lira, 0, 0, ""), op.Gain(more, 0, 0, ""):
            return op.Gain(lira + more)
        case op.Tour(lira), op.Gain(more, 0, 0, "") | Discount(more):
            return op.Tour(lira + more)
        case op.Choose(parts, 1), Discount():
            return op.Choose(tuple(with_bonus(part, bonus) for part in parts))
        case op.Draw(decks, False), op.Draw(others, False):
            return op.Draw(decks + others)
        case op.Fill(extra_vp), op.Gain(0, vp, 0, ""):
            return op.Fill(extra_vp + vp)
    if isinstance(bonus, Discount):
        raise ValueError(f"{does} has no price to lower.")
    if (
        isinstance(does, ONE_BY_ONE)
        and isinstance(bonus, ONE_BY_ONE)
        and structs.replace(bonus, most=does.most) == does
    ):
        return structs.replace(does, most=does.most + bonus.most)
    return op.Each((does, bonus))


@dataclass(frozen=True, eq=False)
class Action:
    """Something that a worker can be sent to do."""

    id: str
    name: str
    text: str
    does: Effect
    bonuses: Mapping[int, Bonus] = field(default_factory=dict)
    """By space, from 1. A solo player's token buys the first."""
    short: str = ""
    """What fits on its sign."""
    fires: Trigger | None = None
    called: str = ""
    """How the log names it, if not by `name`."""

    def bonus_space(self, space: int = 0) -> int:
        """The space whose bonus a worker on `space` would get, by standing there or for a token."""
        return space if space in self.bonuses else next(iter(self.bonuses), 0)

    def effect(self, bonus: bool, space: int = 0) -> Effect:
        return self.with_bonuses.get(self.bonus_space(space), self.does) if bonus else self.does

    def parts(self, bonuses: Collection[int]) -> tuple[Effect, tuple[Effect, ...]]:
        """With the bonuses of these spaces: what must be possible, and the extras that can follow it."""
        main, before, after = self.does, [], []
        for bonus in (self.bonuses[space] for space in bonuses):
            joined = with_bonus(main, bonus.does)
            if isinstance(bonus.does, Discount) or not isinstance(joined, op.Each):
                main = joined
            elif bonus.first:
                before.append(bonus.does)
            else:
                after.append(bonus.does)
        return op.Each((*before, main)) if before else main, tuple(after)

    def comes_unasked(self, space: int) -> bool:
        """Whether a space's bonus has to be declined on placing, because no `done` can do it later."""
        return not isinstance(self.with_bonuses[space], ONE_BY_ONE)

    def is_cheaper_on(self, space: int) -> bool:
        return isinstance(self.bonuses[space].does, Discount)

    @cached_property
    def with_bonuses(self) -> dict[int, Effect]:
        return {space: with_bonus(self.does, bonus.does) for space, bonus in self.bonuses.items()}

    @cached_property
    def has_discount(self) -> bool:
        return any(map(self.is_cheaper_on, self.bonuses))

    @cached_property
    def needs_hand(self) -> bool:
        return op.needs_hand(self.does)

    @cached_property
    def plays_visitors(self) -> bool:
        return any(isinstance(each, op.Visit) for each in op.walk(self.does))


class Hook(Struct, frozen=True):
    """What a structure does for its owner at a trigger."""

    on: Trigger
    does: Effect
    yearly: bool = False
    """Only once a year."""
    needs_wine: bool = False
    theirs: bool = False
    """It waits for an opponent's trigger, not its owner's."""


class Reward(Struct, frozen=True):
    """What a structure pays for a deed. A `Gain` comes at once, and anything else when the step is over."""

    on: Deed
    does: Effect
    yearly: bool = False


class Structure(Struct, frozen=True):
    name: str
    cost: int
    text: str
    hooks: tuple[Hook, ...] = ()
    rewards: tuple[Reward, ...] = ()
    action: Action | None = None
    """A private space, for one worker a year. It has the structure's id."""
    perk: Perk | None = None
    late_points: int = 0
    """Of what it earns at a year end, the points that cannot end the game in that year."""


class WorkerRole(Struct, frozen=True):
    """What a kind of worker is called, and what it may do."""

    name: str
    verb: str = "place"
    """The first word of its action strings."""
    tag: str = ""
    """What follows the action's name on its options."""
    joins_full: bool = False
    borrowed: bool = False
    """It goes back to the supply at the year end."""
    text: str = ""
    """A special worker's ability. The fields below are what that comes to."""
    least_players: int = 1
    any_bonus: bool = False
    """On a space, it picks one of its action's bonuses."""
    works_twice: bool = False
    """On a space with no bonus."""
    ousts: bool = False
    """It can take a space from an opponent's worker that cannot do the same."""
    toll: int = 0
    """What opponents pay to use its action, which they can then join when it is full."""
    bonus_again: int = 0
    """If set, the price of a second helping of its space's bonus."""
    sorts: bool = False
    """Once a turn, a draw is followed by a `Sort`."""
    reach: Literal["", "earlier", "later"] = ""
    """The other seasons whose spaces it can take."""
    on_placing: Effect | None = None
    when_last: Effect | None = None
    """What follows its action on the board, if every opponent has passed."""


class Region(Struct, frozen=True):
    name: str
    reward: Effect
    """For placing a star there."""
    vp: int
    """For having the most stars there at the end."""


@dataclass(frozen=True, eq=False)
class SeasonPlan:
    name: str
    actions: tuple[Action, ...] = ()
    """With none, nobody places in this season."""
    gift: Effect | None = None
    """What everybody gets as it opens."""


@dataclass(frozen=True, eq=False)
class WakeRow:
    text: str
    short: str
    cells: Mapping[Season, Effect] = field(default_factory=dict)
    """Spring's is given as the row is picked, and any other as its season opens."""
    captions: Mapping[Season, str] = field(default_factory=dict)
    """What fits in each cell of a four-season chart."""


@dataclass(frozen=True, eq=False)
class Board:
    seasons: Mapping[Season, SeasonPlan]
    anytime: tuple[Action, ...]
    """Open in every season of placing, to any number of workers."""
    rows: Mapping[int, WakeRow]
    structures: Mapping[str, Structure]
    workers: Mapping[WorkerKind, WorkerRole]
    goal: int
    own_pace: bool = False
    """Passing takes a player into the next season, or through their own year end, ahead of the others."""
    regions: Mapping[str, Region] = field(default_factory=dict)
    decks: tuple[DeckId, ...] = DECKS
    """Those that can be drawn from."""
    mat: Action | None = None
    """A private space that every player has."""

    @cached_property
    def season_of(self) -> dict[str, Season]:
        """For each action that has spaces."""
        return {action.id: season for season, plan in self.seasons.items() for action in plan.actions}

    @cached_property
    def private(self) -> tuple[Action, ...]:
        actions = (*(each.action for each in self.structures.values()), self.mat)
        return tuple(action for action in actions if action)

    @cached_property
    def actions(self) -> dict[str, Action]:
        """All that a worker can be sent to, by id."""
        seasonal = (action for plan in self.seasons.values() for action in plan.actions)
        return {action.id: action for action in (*seasonal, *self.anytime, *self.private)}

    @cached_property
    def toll_takers(self) -> frozenset[WorkerKind]:
        return frozenset(kind for kind, role in self.workers.items() if role.toll)

    @cached_property
    def last_season(self) -> Season:
        return list(self.seasons)[-1]

    @cached_property
    def errands(self) -> tuple[Action, ...]:
        """The actions of every season but the last."""
        return tuple(self.actions[each] for each, at in self.season_of.items() if at != self.last_season)

    @cached_property
    def giving_seasons(self) -> set[str]:
        """Those that can give a player something as they open."""
        cells = (season for row in self.rows.values() for season in row.cells)
        return {*cells, *self._hooks, *(season for season, plan in self.seasons.items() if plan.gift)}

    @cached_property
    def after(self) -> dict[Season, list[Season]]:
        """For each season, the rest of the year."""
        seasons = list(self.seasons)
        return {season: seasons[index + 1 :] for index, season in enumerate(seasons)}

    def actions_after(self, season: Season) -> list[Action]:
        return self._around[season][1]

    def actions_before(self, season: Season) -> list[Action]:
        return self._around[season][0]

    @cached_property
    def _around(self) -> dict[Season, tuple[list[Action], list[Action]]]:
        """For each season, the year's actions before it and after it."""
        return {
            season: (
                [self.actions[each] for each, at in self.season_of.items() if season in self.after[at]],
                [self.actions[each] for each, at in self.season_of.items() if at in later],
            )
            for season, later in self.after.items()
        }

    def row_gift(self, row: int) -> Effect | None:
        """What picking a row gives at once."""
        return self.rows[row].cells.get("spring")

    def hooks(
        self,
        trigger: Trigger,
        built: Collection[str],
        used: Collection[str],
        has_wine: bool,
        theirs: bool = False,
    ) -> list[tuple[str, Hook]]:
        """An estate's structures that act at a trigger."""
        return [
            (structure, hook)
            for structure, hook in self._hooks.get(trigger, ())
            if structure in built
            and hook.theirs == theirs
            and not (hook.yearly and structure in used)
            and (has_wine or not hook.needs_wine)
        ]

    def rewards(self, deed: Deed, built: Collection[str], used: Collection[str]) -> list[tuple[str, Reward]]:
        """An estate's structures that pay for a deed."""
        return [
            (structure, reward)
            for structure, reward in self._rewards.get(deed, ())
            if structure in built and not (reward.yearly and structure in used)
        ]

    @cached_property
    def hooked_on(self) -> defaultdict[Trigger, frozenset[str]]:
        """The structures that wait for each trigger."""
        return defaultdict(
            frozenset, {on: frozenset(name for name, _ in hooks) for on, hooks in self._hooks.items()}
        )

    @cached_property
    def _hooks(self) -> dict[Trigger, list[tuple[str, Hook]]]:
        found: dict[Trigger, list[tuple[str, Hook]]] = {}
        for name, structure in self.structures.items():
            for hook in structure.hooks:
                found.setdefault(hook.on, []).append((name, hook))
        return found

    @cached_property
    def _rewards(self) -> dict[Deed, list[tuple[str, Reward]]]:
        found: dict[Deed, list[tuple[str, Reward]]] = {}
        for name, structure in self.structures.items():
            for reward in structure.rewards:
                found.setdefault(reward.on, []).append((name, reward))
        return found
