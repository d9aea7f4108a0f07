"""Work out of doors: planting, uprooting and harvesting."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from msgspec import Struct, structs

from game.core.decision import Event, Option
from game.core.steps import DONE, Choice
from game.core.words import listed
from game.rules.viticulture import cellar, checks, estate, spots
from game.rules.viticulture.building import PickStructure as PickStructure
from game.rules.viticulture.building import build as build
from game.rules.viticulture.building import build_only as build_only
from game.rules.viticulture.effects import Harvest, Plant
from game.rules.viticulture.estate import Position
from game.rules.viticulture.state import Player, State
from game.rules.viticulture.terms import COLOURS, Colour, has_perk
from game.rules.viticulture.training import train as train
from game.rules.viticulture.values import Terms, VinePlace

NO_SECOND_VINE = "You took the bonus space, so a second vine must fit too."


@cache
def _plant_option(card: str, why_not: str) -> Option:
    return Option(f"plant {card}", "Plant", spots.card(card), why_not, value=card, private=True)


class PickVine(Choice[State], frozen=True):
    """Plant from `least` to `most` vines."""

    kind = "plant"
    secret = True
    most: int
    least: int = 1
    how: Plant = estate.PLAIN_PLANTING
    done: int = 0

    def is_due(self, state: State) -> bool:
        return self.done < self.most and not checks.visibly_cannot(state, state.players[self.seat], self.how)

    def stated_terms(self) -> Terms:
        return Terms(self.how, self.most - self.done)

    def prompt(self, state: State) -> str:
        task = "pick a vine to plant" if self.done < self.least else "plant another vine if you like"
        return f"{state.names[self.seat]}, {task}."

    def options(self, state: State) -> Iterator[Option]:
        player = state.players[self.seat]
        for card in dict.fromkeys(player.hand):
            vine = state.card(card)
            if vine.deck == "vine":
                why_not = estate.why_not_vine(state, player, vine, self.how)
                if (
                    not why_not
                    and self.done + 1 < self.least
                    and not estate.starts_a_pair(state, player, card)
                ):
                    why_not = NO_SECOND_VINE
                yield _plant_option(card, why_not)
        if self.done >= self.least:
            yield DONE

    def choose(self, state: State, option: Option) -> None:
        if option.value:
            state.show(self.seat, option.value)
            state.push(
                PickField(self.seat, self.done + 1 < self.least, self.how),
                structs.replace(self, done=self.done + 1),
            )


@cache
def _field_option(seat: int, field: int, why_not: str, private: bool) -> Option:
    return Option(
        f"field {field}", "Plant here", spots.field(seat, field), why_not, value=field, private=private
    )


class PickField(Choice[State], frozen=True):
    """Where the vine on the stage goes."""

    kind = "field"
    second_due: bool = False
    how: Plant = estate.PLAIN_PLANTING

    @property
    def secret(self) -> bool:  # type: ignore[override]
        return self.second_due

    def stated_terms(self) -> Terms:
        return Terms(self.how)

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, pick a field for {state.title(state.stage[-1])}."

    def options(self, state: State) -> Iterator[Option]:
        player, vine = state.players[self.seat], state.card(state.stage[-1])
        for field in estate.field_numbers(player):
            why_not = estate.why_not_field(state, player, field, vine, self.how)
            if self.second_due and not why_not and not estate.leaves_a_second(state, player, vine.id, field):
                why_not = NO_SECOND_VINE
            yield _field_option(self.seat, field, why_not, self.second_due)

    def choose(self, state: State, option: Option) -> None:
        seat, field, vine = self.seat, option.value, state.unstage()
        player = state.players[seat]
        vines = (*player.fields[field - 1], vine)
        player.fields = estate.with_field(player, field, vines)
        text = f"{state.names[seat]} planted {state.title(vine)} on field {field}."
        target = spots.vine(seat, field, len(vines))
        state.events.append(Event("vine", seat, text, spots.STAGE, target, vine, number=field, cards=(vine,)))
        state.reward(seat, "plant")
        if self.how.when and (vp := estate.planting_points(player, field, state.card(vine), self.how)):
            state.score(seat, vp, "visitors")


def _spot(seat: int, position: Position) -> str:
    return spots.vine(seat, position[0], position[1])


@cache
def _vine_option(verb: str, seat: int, position: Position, why_not: str = "") -> Option:
    action = f"{verb} {position[0]}.{position[1]}"
    return Option(action, verb.title(), _spot(seat, position), why_not, value=VinePlace(*position))


def _uproot_options(player: Player) -> list[Option]:
    return [_vine_option("uproot", player.seat, position) for position, _ in estate.planted(player)]


def _uproot(state: State, seat: int, position: Position) -> None:
    player, (field, place) = state.players[seat], position
    vines = player.fields[field - 1]
    vine = vines[place - 1]
    player.fields = estate.with_field(player, field, vines[: place - 1] + vines[place:])
    player.hand += (vine,)
    text = f"{state.names[seat]} uprooted {state.title(vine)} from field {field}."
    state.say(
        "vine",
        seat,
        text,
        source=_spot(seat, position),
        target=spots.hand(seat),
        item=vine,
        cards=(vine,),
        number=field,
    )


class PickUproot(Choice[State], frozen=True):
    kind = "uproot"

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, pick a vine to uproot."

    def options(self, state: State) -> Iterable[Option]:
        return _uproot_options(state.players[self.seat])

    def choose(self, state: State, option: Option) -> None:
        _uproot(state, self.seat, option.value)


class PickSwap(Choice[State], frozen=True):
    kind = "swap"
    first: Position | None = None

    def picked(self, state: State) -> tuple[str, ...]:
        return (_spot(self.seat, self.first),) if self.first else ()

    def stated_terms(self) -> Terms:
        return Terms(vine=VinePlace(*self.first) if self.first else None)

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, pick the {'second' if self.first else 'first'} vine to swap."

    def options(self, state: State) -> Iterator[Option]:
        player = state.players[self.seat]
        for position, _ in estate.planted(player):
            if self.first:
                why_not = estate.why_not_swap(state, player, self.first, position)
            else:
                why_not = (
                    "" if estate.can_swap(state, player, position) else "No vine can swap with this one."
                )
            yield _vine_option("swap", self.seat, position, why_not)

    def choose(self, state: State, option: Option) -> None:
        if self.first is None:
            state.push(PickSwap(self.seat, option.value))
            return
        seat, player = self.seat, state.players[self.seat]
        vines = dict(estate.planted(player))
        for source, target in ((self.first, option.value), (option.value, self.first)):
            (field, place), vine = target, vines[source]
            row = player.fields[field - 1]
            player.fields = estate.with_field(player, field, (*row[: place - 1], vine, *row[place:]))
            text = f"{state.names[seat]} moved {state.title(vine)} to field {field}."
            state.say(
                "vine",
                seat,
                text,
                source=_spot(seat, source),
                target=_spot(seat, target),
                item=vine,
                cards=(vine,),
                number=field,
            )


class Crop(Struct, frozen=True, gc=False):
    """What harvesting a field would give."""

    field: int
    grapes: tuple[tuple[Colour, int], ...]
    """Each colour that the field grows, with the quality that it lands on (0 if it is lost)."""
    spots: tuple[str, ...]


class WholeCrop(Struct, frozen=True, gc=False):
    """Every field that is still to be harvested this year."""

    fields: tuple[int, ...]


def _harvest_options(state: State, player: Player) -> Iterator[Option]:
    yield from _field_options(state, player)
    if player.sites and has_perk(player.structures, "whole-harvest"):
        ripe = tuple(estate.ripe_fields(player))
        if len(ripe) > 1:
            by = next(each for each in player.structures if has_perk([each], "whole-harvest"))
            spot = spots.structure(player.seat, by)
            yield Option("harvest all", "Harvest every field", spot, value=WholeCrop(ripe))


def _gather(state: State, seat: int, crop: Crop | WholeCrop, first: bool = True) -> int:
    """Harvest, and count the fields. However many follow the `first`, they are one deed."""
    if first and state.modules:
        state.reward(seat, "harvest")
    if isinstance(crop, Crop):
        _harvest(state, seat, crop)
        return 1
    for field in crop.fields:
        _harvest(state, seat, list(_field_options(state, state.players[seat]))[field - 1].value)
    return len(crop.fields)


def _field_options(state: State, player: Player) -> Iterator[Option]:
    for field, vines in enumerate(player.fields, 1):
        grapes: tuple[tuple[Colour, int], ...] = ()
        if vines:
            red, white = estate.yield_of(state, vines)
            if red:
                grapes = (("red", cellar.landing(player.grapes["red"], red)),)
            if white:
                grapes += (("white", cellar.landing(player.grapes["white"], white)),)
        yield _harvest_option(player.seat, field, grapes, estate.why_not_field_harvest(player, field))


@lru_cache(maxsize=4096)
def _harvest_option(seat: int, field: int, grapes: tuple[tuple[Colour, int], ...], why_not: str) -> Option:
    lost = listed(f"the {colour} grape" for colour, quality in grapes if not quality)
    warning = f"Your crush pad has no room, so {lost} would be lost." if lost and not why_not else ""
    crop = Crop(
        field, grapes, tuple(spots.grape(seat, colour, quality) for colour, quality in grapes if quality)
    )
    return Option(f"harvest {field}", "Harvest", spots.field(seat, field), why_not, warning, crop)


def _harvest(state: State, seat: int, crop: Crop) -> None:
    player, source = state.players[seat], spots.field(seat, crop.field)
    player.harvested += (crop.field,)
    grapes = listed(
        f"a {colour} grape of quality {quality}" if quality else f"a {colour} grape that was lost"
        for colour, quality in crop.grapes
    )
    text = f"{state.names[seat]} harvested field {crop.field}: {grapes}."
    grown = zip(COLOURS, estate.yield_of(state, player.fields[crop.field - 1]), strict=True)
    missed = tuple([spots.grape(seat, *grape) for grape in grown if grape[1] and grape not in crop.grapes])
    event = Event("harvest", seat, text, source, number=crop.field, spots=crop.spots, missed=missed)
    state.events.append(event)
    for colour, quality in crop.grapes:
        player.grapes = cellar.plus(player.grapes, colour, quality)
        target = spots.grape(seat, colour, quality) if quality else spots.SUPPLY
        state.say("grape", seat, source=source, target=target, item=colour, amount=quality, number=quality)


class PickHarvest(Choice[State], frozen=True):
    """Harvest from `least` to `most` fields."""

    kind = "harvest"
    most: int
    least: int = 1
    done: int = 0
    vp_for_all: int = 0

    def is_due(self, state: State) -> bool:
        return self.done < self.most and bool(estate.ripe_fields(state.players[self.seat]))

    def stated_terms(self) -> Terms:
        return Terms(Harvest(self.most, self.vp_for_all), self.most - self.done)

    def prompt(self, state: State) -> str:
        task = "pick a field to harvest" if self.done < self.least else "harvest another field if you like"
        return f"{state.names[self.seat]}, {task}."

    def options(self, state: State) -> Iterator[Option]:
        yield from _harvest_options(state, state.players[self.seat])
        if self.done >= self.least:
            yield DONE

    def choose(self, state: State, option: Option) -> None:
        if option.value:
            done = self.done + _gather(state, self.seat, option.value, first=not self.done)
            if self.vp_for_all and done >= self.most:
                state.score(self.seat, self.vp_for_all, "visitors")
            state.push(structs.replace(self, done=done))


class UseYoke(Choice[State], frozen=True):
    kind = "yoke"

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, pick a field to harvest, or a vine to uproot."

    def options(self, state: State) -> Iterable[Option]:
        player = state.players[self.seat]
        return [*_harvest_options(state, player), *_uproot_options(player)]

    def choose(self, state: State, option: Option) -> None:
        if isinstance(option.value, Crop | WholeCrop):
            _gather(state, self.seat, option.value)
        else:
            _uproot(state, self.seat, option.value)
