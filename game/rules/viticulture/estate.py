"""What an estate allows. Each check gives the reason why not, or nothing if it is allowed."""

import sys
from collections.abc import Collection, Iterable, Sized
from functools import cache
from typing import NamedTuple, assert_never

from msgspec import structs

from game.core.words import listed
from game.rules.viticulture.boards import DEAREST as DEAREST
from game.rules.viticulture.cards import Card
from game.rules.viticulture.effects import Build, Measure, Pay, Plant
from game.rules.viticulture.state import Player, State, without
from game.rules.viticulture.terms import BUILDINGS, LEAST_VP, MOST_STAFF, STRUCTURES, has_perk

Position = tuple[int, int]
"""A field and a vine's place on it, each from 1."""
PLAIN_PLANTING = Plant()
_CHEAPEST_FIRST = sorted((structure.cost, name) for name, structure in STRUCTURES.items())
SOLD = "This field is sold."
COVERED = "A structure stands on this field."
NO_VINES = "You have no vines planted."


def room(state: State, player: Player, field: int) -> int:
    """Below 0 for a field that is overfull."""
    if field in player.sold:
        return 0
    left, cards = player.capacities[field - 1], state.box.cards
    for vine in player.fields[field - 1]:
        card = cards[vine]
        left -= card.red + card.white
    return left


def yield_of(state: State, field: tuple[str, ...]) -> tuple[int, int]:
    """The red and white totals of a field's vines."""
    red = white = 0
    for vine in field:
        card = state.box.cards[vine]
        red, white = red + card.red, white + card.white
    return red, white


def field_numbers(player: Player) -> range:
    return range(1, len(player.fields) + 1)


def with_field(player: Player, field: int, vines: tuple[str, ...]) -> tuple[tuple[str, ...], ...]:
    return (*player.fields[: field - 1], vines, *player.fields[field:])


def planted(player: Player) -> list[tuple[Position, str]]:
    return [
        ((field, place), vine)
        for field, vines in enumerate(player.fields, 1)
        for place, vine in enumerate(vines, 1)
    ]


def why_not_field(state: State, player: Player, field: int, vine: Card, how: Plant) -> str:
    if field in player.sold:
        return SOLD
    if not player.capacities[field - 1]:
        return COVERED
    left = room(state, player, field)
    if left < vine.size and not how.ignore_capacity:
        return f"This field has room for {max(left, 0)}, and {vine.name} takes {vine.size}."
    return ""


def has_room(state: State, player: Player, size: int, how: Plant) -> bool:
    if how.ignore_capacity:
        return len(player.sold) + player.capacities.count(0) < len(player.fields)
    return most_room(state, player) >= size


def most_room(state: State, player: Player) -> int:
    """The `room` of the roomiest field."""
    most, cards = 0, state.box.cards
    for field, left in enumerate(player.capacities):
        if left > most and field + 1 not in player.sold:
            for vine in player.fields[field]:
                card = cards[vine]
                left -= card.red + card.white
            if left > most:
                most = left
    return most


@cache
def _needs(vine: str, *lacking: str) -> str:
    return f"{vine} needs {listed('a trellis' if need == 'trellis' else need for need in lacking)}."


def _lacks_structures(player: Player, vine: Card, how: Plant) -> bool:
    for need in vine.needs:
        if need not in player.structures:
            return not (how.ignore_structures or has_perk(player.structures, "any-vine"))
    return False


def why_not_vine(state: State, player: Player, vine: Card, how: Plant = PLAIN_PLANTING) -> str:
    fits = has_room(state, player, vine.size, how)
    if how.ignore_capacity and not fits:
        return "You have no field that can be planted."
    if vine.needs and _lacks_structures(player, vine, how):
        lacking = [need for need in vine.needs if need not in player.structures]
        return _needs(vine.name, *lacking, *["a field with room"] * (not fits))
    return "" if fits else f"No field has room for {vine.name}."


def why_not_plant(state: State, player: Player, how: Plant = PLAIN_PLANTING) -> str:
    """The reason is that of the hand's last vine."""
    cards, vine, too_big = state.box.cards, None, sys.maxsize
    for card in player.hand:
        if (face := cards[card]).deck == "vine":
            vine, size = face, face.red + face.white
            if size < too_big and not (face.needs and _lacks_structures(player, face, how)):
                if has_room(state, player, size, how):
                    return ""
                too_big = size
    return why_not_vine(state, player, vine, how) if vine else "You have no vine in your hand."


def planting_points(player: Player, field: int, vine: Card, how: Plant) -> int:
    """What a visitor pays for a vine that has just gone on `field`."""
    return planting_prize(how, vine.size, player.fields, player.fields[field - 1])


def planting_prize(how: Plant, size: int, fields: Iterable[Sized], field: Iterable[object]) -> int:
    """`planting_points`, from the vine's size, every field's vines and those of its own."""
    match how.when:
        case "":
            return 0
        case "size-4":
            return how.vp * (size == 4)
        case "six-vines":
            return how.vp * (sum(map(len, fields)) >= 6)
        case "three-varieties":
            return how.vp * (len(set(field)) >= 3)
        case _:
            assert_never(how.when)


def building_prizes(build: Build, structure: str, built: int) -> list[int]:
    """The points that a visitor pays for a structure that makes `built` in all."""
    cost = BUILDINGS[structure].cost
    prizes = (int(0 < build.point_from <= cost <= (build.point_to or cost)), build.vp_at_six * (built >= 6))
    return [prize for prize in prizes if prize]


def swap_fits(sizes: tuple[int, int], rooms: tuple[int, int]) -> bool:
    """Whether two vines can change fields, given the room that is left on the field of each."""
    growth = sizes[1] - sizes[0]
    return growth <= rooms[0] and -growth <= rooms[1]


class Assets(NamedTuple):
    """What a `Gain` can be counted by."""

    empty_fields: int
    planted_fields: int
    cards: int
    built: Collection[str]
    staff: int
    full_opponents: int

    def times(self, per: Measure) -> int:
        match per:
            case "":
                return 1
            case "empty-field":
                return self.empty_fields
            case "planted-field":
                return self.planted_fields
            case "card-in-hand":
                return self.cards
            case "structure-of-4":
                return sum(BUILDINGS[each].cost == 4 for each in self.built)
            case "full-opponent":
                return self.full_opponents
            case "full-staff":
                return int(self.staff == MOST_STAFF)
            case _:
                assert_never(per)


def why_not_afford(cost: Pay, lira: int, vp: float, residual: int) -> str:
    if cost.residual > residual:
        return f"Your yearly income is less than {cost.residual} lira."
    if cost.lira > lira:
        return _too_dear(cost.lira, lira)
    return f"Points cannot go below {LEAST_VP}." if vp - cost.vp < LEAST_VP else ""


def _too_dear(cost: int, lira: int) -> str:
    return f"It costs {cost} lira and you have {lira}."


def why_not_trade_field(player: Player, field: int) -> str:
    """Why a field cannot be sold, or bought back if it is sold."""
    if field in player.sold:
        return why_not_pay(player, player.capacities[field - 1])
    if not player.capacities[field - 1]:
        return COVERED
    return "Only an empty field can be sold." if player.fields[field - 1] else ""


def leaves_a_second(state: State, player: Player, vine: str, field: int) -> bool:
    """Whether a vine that has left the hand can go on `field` with another still to plant."""
    if room(state, player, field) < state.card(vine).size:
        return False
    fields = with_field(player, field, (*player.fields[field - 1], vine))
    return not why_not_plant(state, structs.replace(player, fields=fields))


def starts_a_pair(state: State, player: Player, vine: str) -> bool:
    if state.card(vine).deck != "vine" or why_not_vine(state, player, state.card(vine)):
        return False
    rest = structs.replace(player, hand=without(player.hand, vine))
    return any(leaves_a_second(state, rest, vine, field) for field in field_numbers(player))


def why_not_swap(state: State, player: Player, first: Position, second: Position) -> str:
    if first[0] == second[0]:
        return "Pick a vine on another field."
    one, other = (state.card(player.fields[field - 1][place - 1]) for field, place in (first, second))
    if one.id == other.id:
        return "Those two vines are the same."
    if not swap_fits((one.size, other.size), (room(state, player, first[0]), room(state, player, second[0]))):
        return "One of the fields would be too full."
    return ""


def can_swap(state: State, player: Player, first: Position) -> bool:
    return any(not why_not_swap(state, player, first, second) for second, _ in planted(player))


def why_not_field_harvest(player: Player, field: int) -> str:
    if not player.fields[field - 1]:
        return "Nothing is planted on this field."
    return "This field has been harvested this year." if field in player.harvested else ""


def ripe_fields(player: Player) -> list[int]:
    return [field for field, vines in enumerate(player.fields, 1) if vines and field not in player.harvested]


def why_not_harvest(player: Player) -> str:
    if not any(player.fields):
        return NO_VINES
    return (
        "" if not player.harvested or ripe_fields(player) else "You have harvested all your vines this year."
    )


def why_not_pay(player: Player, lira: int) -> str:
    return _too_dear(lira, player.lira) if lira > player.lira else ""


def why_not_train(player: Player, price: int = 0) -> str:
    if player.staff >= MOST_STAFF:
        return f"You already have {MOST_STAFF} workers."
    return why_not_pay(player, price)


def price(structure: str, build: Build) -> int:
    return 0 if build.free else max(0, BUILDINGS[structure].cost - build.discount)


def only_structure(built: Collection[str], build: Build) -> str:
    """The one structure that an effect with `only` builds."""
    if build.only != "cellar":
        return build.only
    return "large-cellar" if "medium-cellar" in built else "medium-cellar"


def why_not_structure(built: Collection[str], lira: int, structure: str, build: Build) -> str:
    if structure in built:
        return f"You already have the {BUILDINGS[structure].name.lower()}."
    if structure == "large-cellar" and "medium-cellar" not in built:
        return "Build the medium cellar first."
    if build.dearest and BUILDINGS[structure].cost > build.dearest:
        return f"It is worth more than {build.dearest} lira."
    cost = price(structure, build)
    return _too_dear(cost, lira) if cost > lira else ""


def why_not_build(built: tuple[str, ...], lira: int, build: Build) -> str:
    if len(built) + build.count > len(STRUCTURES) > len(built):
        return f"You have fewer than {build.count} structures left to build."
    if build.only:
        return why_not_structure(built, lira, only_structure(built, build), build)
    for cost, structure in _CHEAPEST_FIRST:
        if structure not in built:
            if (build.free or cost - build.discount <= lira) and not 0 < build.dearest < cost:
                return ""
            if not build.free:
                return f"You cannot afford a structure with {lira} lira."
            break
    return "There is nothing left for you to build."
