"""The map: placing and moving stars, and who leads each region."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from game.core.decision import Option
from game.core.steps import DONE, Choice, Step
from game.rules.viticulture import spots, terms
from game.rules.viticulture.board import Board
from game.rules.viticulture.effects import Star
from game.rules.viticulture.state import State, without
from game.rules.viticulture.tuscany.four_seasons import STARS
from game.rules.viticulture.values import Cause, Terms
from game.rules.viticulture.wording import describe


def counts(state: State, region: str) -> list[int]:
    """Each seat's stars in a region, and then the solo rival's."""
    rival = [state.game_board.regions[region].vp] if state.rival else []
    return [player.stars.count(region) for player in state.players] + rival


def leader(stars: Sequence[int]) -> int | None:
    """The index of the one count that is above all others."""
    most = max(stars)
    return stars.index(most) if most and stars.count(most) == 1 else None


def points(state: State, seat: int) -> int:
    """What the map would pay now. The rival is the seat after the last."""
    regions = state.game_board.regions.items()
    return sum(region.vp for name, region in regions if leader(counts(state, name)) == seat)


def rival_total(state: State) -> int:
    """The solo rival's score, with the regions that it leads."""
    return state.rival.level.rival_vp + points(state, len(state.players)) if state.rival else 0


def score(state: State) -> None:
    for name, region in state.game_board.regions.items():
        first, spot = leader(counts(state, name)), spots.region(name)
        seat = first if first is not None and first in state.seats else None
        who = "Nobody" if first is None else "The rival" if seat is None else state.names[seat]
        target = "" if first is None else spots.RIVAL if seat is None else spots.vp(seat)
        text = f"{who} has the most stars in {region.name}."
        state.say("region", seat, text, source=spot, target=target, item=name, amount=region.vp)
        if seat is not None:
            state.score(seat, region.vp, "map", spot)


class TakeStar(Step[State], frozen=True):
    """Place a star, or move one if the player has none left."""

    optional: bool
    more: int

    def run(self, state: State) -> None:
        all_out = len(state.players[self.seat].stars) == STARS
        state.push((PickStar if all_out else PickRegion)(self.seat, self.optional, self.more))


@cache
def _region_options(board: Board, origin: str, pays: bool, optional: bool) -> tuple[Option, ...]:
    options = []
    for name, region in board.regions.items():
        label = region.name + f": {describe(region.reward)}" * pays
        why_not = "The star is already here." * (name == origin)
        options.append(Option(f"star {name}", label, spots.region(name), why_not, value=name))
    return (*options, *[DONE] * optional)


class PickRegion(Choice[State], frozen=True):
    kind = "star"
    optional: bool = False
    more: int = 0
    """How many stars may follow this one."""
    origin: str = ""
    """Where the star is, if it is being moved."""

    def _pays(self, state: State) -> bool:
        return not self.origin or terms.has_perk(state.players[self.seat].structures, "moving-pays")

    def picked(self, state: State) -> tuple[str, ...]:
        return (spots.star(self.seat, self.origin),) if self.origin else ()

    def stated_terms(self) -> Terms:
        return Terms(Star(), 1 + self.more, region=self.origin)

    def prompt(self, state: State) -> str:
        task = "pick a region to move the star to" if self.origin else "pick a region for a star"
        return f"{state.names[self.seat]}, {task}{' if you like' * self.optional}."

    def options(self, state: State) -> Iterable[Option]:
        return _region_options(state.game_board, self.origin, self._pays(state), self.optional)

    def choose(self, state: State, option: Option) -> None:
        if not (name := option.value):
            return
        seat, player, regions = self.seat, state.players[self.seat], state.game_board.regions
        if self.origin:
            player.stars, source = without(player.stars, self.origin), spots.star(seat, self.origin)
            text = (
                f"{state.names[seat]} moved a star from {regions[self.origin].name} to {regions[name].name}."
            )
        else:
            source, text = spots.stars(seat), f"{state.names[seat]} placed a star in {regions[name].name}."
        player.stars += (name,)
        state.say("star", seat, text, source=source, target=spots.star(seat, name), item=name, amount=1)
        if self._pays(state):
            state.owe(seat, regions[name].reward, Cause("map", option.at, name))


class PickStar(Choice[State], frozen=True):
    """Which star to move."""

    kind = "lift"
    optional: bool = False
    more: int = 0

    def stated_terms(self) -> Terms:
        return Terms(Star(), 1 + self.more)

    def prompt(self, state: State) -> str:
        task = f"Pick one to move{' if you like' * self.optional}"
        return f"{state.names[self.seat]}, all your stars are out. {task}."

    def options(self, state: State) -> Iterator[Option]:
        for name, region in state.game_board.regions.items():
            if name in state.players[self.seat].stars:
                yield Option(
                    f"lift {name}", f"Move from {region.name}", spots.star(self.seat, name), value=name
                )
        if self.optional:
            yield DONE

    def choose(self, state: State, option: Option) -> None:
        if option.value:
            state.push(PickRegion(self.seat, False, self.more, option.value))
