"""What the parts of the table draw from, and how they offer the decision's options."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import NamedTuple

from pygame import FRect

from game.core.decision import Decision, Option
from game.rules.viticulture import spots
from game.rules.viticulture.cards import Card, Wine
from game.rules.viticulture.values import Placement, Site
from game.rules.viticulture.view import View
from game.scenes.viticulture import layout, look
from game.scenes.viticulture.places import PLACING, Place
from game.ui.canvas import Canvas
from game.ui.hotspot import Action, Drop
from game.ui.motion import Timeline

PHASES = ("spring", "summer", "fall", "winter", "year-end")


def moment(view: View, timeline: Timeline) -> tuple[int, str]:
    """The year and the phase that the animations have reached."""
    phase = PHASES.index("year-end" if view.year_end else view.season)
    year, phase = divmod(timeline.shown("phase", view.year * len(PHASES) + phase), len(PHASES))
    return year, PHASES[phase]


def seasons_lived(view: View, seat: int) -> int:
    """On the four-season board, a count that goes up by one with each of a player's passes."""
    player = view.players[seat]
    return 4 * view.year + PHASES.index(player.season or view.season) + bool(player.year_ended)


def own_phase(view: View, timeline: Timeline, seat: int) -> str:
    """A player's own season, or `year-end` once their year is over, as far as the animations have come."""
    step = timeline.shown(f"seasons {seat}", seasons_lived(view, seat)) - 4 * moment(view, timeline)[0]
    return PHASES[min(max(step, 0), len(PHASES) - 1)]


def is_last_year(view: View, timeline: Timeline | None = None) -> bool:
    """Whether the game would end with this year; with a timeline, as far as the animations have come."""
    timeline = timeline or Timeline()
    if view.rival:
        return moment(view, timeline)[0] >= view.rival.years
    scores = (timeline.shown(spots.vp(seat), each.vp) for seat, each in enumerate(view.players))
    return view.last_year and max(scores) >= view.goal


class Shelf(NamedTuple):
    """The page of wines from which one was made. The best of the rest keep their places for the next."""

    viewer: int | None
    """Their order tells of this hand."""
    wines: tuple[Option | None, ...]
    made: tuple[tuple[int, Option], ...]
    """The place of each wine that has been made with this worker, and the wine."""


@dataclass
class Selection:
    """What the player has pointed out without making a move. It lasts for one decision."""

    place: Place | None = None
    worker: str = "worker"
    no_bonus: bool = False
    grapes: set[str] = field(default_factory=set)
    page: int | None = None
    """Of the hand. Until one is turned to, it is the first with a card to pick."""
    offers: int = 0
    """The page of the wines on offer."""
    shelf: Shelf | None = None
    bonus_first: bool = False
    ways: Sequence[Option] = ()
    """The placements that a click could have meant, of which one is still to be picked."""

    def carried_to(self, decision: Decision | None) -> "Selection":
        """What outlasts a move."""
        goes_on = decision and decision.kind == "make" and decision.terms.made
        return Selection(shelf=self.shelf if goes_on else None)


@dataclass
class Sight:
    """One drawing of the table. `options` is empty unless a person can act now."""

    canvas: Canvas
    view: View
    timeline: Timeline
    emblems: Sequence[str]
    hints: bool
    place: Place
    viewer: int | None
    """Whose hand is open."""
    decider: int | None
    host: int
    """Whose move is being made or shown."""
    kind: str
    options: Sequence[Option]
    selection: Selection
    in_play: Sequence[Card]
    """The cards that lie face up in mid-play."""
    choose: Callable[[Option], object]
    pursue: Callable[[Sequence[str]], object]
    """Makes the moves at these spots one after another, opening the hand first if they need it."""
    enlarge: Callable[[Card], object]
    browse: Callable[[Sequence[Card], str], object]
    """Opens cards that everybody may see, under a title."""
    open_hand: Action | None = None
    """Set while a closed hand keeps some of the options out of sight."""
    asked: Decision | None = None
    """Unlike `options`, it is set while things move."""
    reader: int = 0
    """Whose point of view the table takes."""
    refuse: Callable[[str], object] = lambda why: None

    def __post_init__(self) -> None:
        self.phase = moment(self.view, self.timeline)[1]
        self.season = self.place.season or ("winter" if self.phase == "year-end" else self.phase)
        """Whose light the stage is in."""
        self.source: str = self.asked.terms.source if self.asked and self.asked.terms else ""
        """The spot of the structure or the worker that makes an offer."""
        self.asks = self.kind if self.options else ""
        """The kind of decision that a person can make now."""
        self.drops: dict[str, list[Drop]] = {}
        """Kept by `sending.drops`."""
        self._moving = {key for clip in self.timeline.clips for key in (*clip.arrives, *clip.leaves)}
        self._at: dict[str, list[Option]] = {}
        for option in self.options:
            self._at.setdefault(option.at, []).append(option)

    def shown(self, key: str, actual: int) -> int:
        return self.timeline.shown(key, actual) if key in self._moving else actual

    def awaits(self, key: str) -> bool:
        return key in self._moving and self.timeline.awaits(key)

    def map_to_come(self, seat: int) -> int:
        """The map's points that are not yet in the score on show. They are the game's last to arrive."""
        player = self.view.players[seat]
        owed = player.vp - self.shown(spots.vp(seat), player.vp)
        return (player.map_vp or 0) if self.asked else max(min(player.map_vp or 0, owed), 0)

    def tokens(self, seat: int, what: str) -> tuple[Wine, ...]:
        """A player's grapes or wines, as far as the animations have come."""
        player = self.view.players[seat]
        held = player.grapes if what == "grape" else player.wines
        moving = any(spots.kind_of(key) == what for key in self._moving)
        return tuple(
            (kind, quality)  # type: ignore[misc]
            for each, kind, quality in layout.slots()
            if each == what
            and (quality in held[kind] or moving)
            and self.shown(spots.token(what, seat, kind, quality), quality in held[kind]) > 0
        )

    def built(self, seat: int) -> tuple[str, ...]:
        structures = self.view.players[seat].structures
        return tuple(each for each in structures if not self.awaits(spots.structure(seat, each)))

    def sites(self, seat: int) -> tuple[Site, ...]:
        """The structure cards that stand on an estate."""
        sites = self.view.players[seat].sites or ()
        return tuple(each for each in sites if not self.awaits(spots.structure(seat, each.card)))

    def at_home(self, seat: int) -> tuple[str, ...]:
        """The kind of each worker who can still be sent."""
        player = self.view.players[seat]
        ordinary = max(self.shown(spots.workers(seat), player.workers), 0)
        temporary, grande = min(player.temporary, ordinary), self.shown(f"grande {seat}", player.grande)
        plain = ("worker",) * (ordinary - temporary) + ("temporary",) * temporary + ("grande",) * grande
        special = player.special or ()
        return plain + tuple(k for k in self.view.specials if self.shown(f"{k} {seat}", k in special) > 0)

    @cached_property
    def going(self) -> str:
        """The kind of worker that a click would send. Unless it is picked, the grande goes last."""
        kinds = ["worker" if each == "temporary" else each for each in self.at_home(self.view.turn)]
        kinds.sort(key=lambda kind: kind == "grande")
        return self.selection.worker if self.selection.worker in kinds or not kinds else kinds[0]

    @cached_property
    def crowds(self) -> dict[str, list[tuple[int, str]]]:
        """The seat and kind of each worker on each spot."""
        placed = Counter(spots.figure(each.seat, each.kind, each.spot) for each in self.view.board)
        placed.update(map(look.blocker_key, self.view.rival.blocked if self.view.rival else ()))
        leaving = sorted(key for key in self._moving if spots.kind_of(key) == "figure")
        crowds: dict[str, list[tuple[int, str]]] = {}
        for key in dict.fromkeys([*placed, *leaving]):
            figure = spots.parse(key)
            crowds.setdefault(figure.on, []).extend(
                [(figure.seat, figure.name)] * self.shown(key, placed[key])
            )
        return crowds

    def at(self, spot: str) -> list[Option]:
        return self._at.get(spot, [])

    def best(self, spot: str) -> Option | None:
        """What a click on a spot means: its first legal option, or else one that says why not."""
        return first_legal(self.at(spot))

    def is_open(self, spot: str) -> bool:
        return any(not option.why_not for option in self.at(spot))

    def select(self, **changes: object) -> Action:
        """An action that changes the selection."""
        return partial(vars(self.selection).update, changes)

    def send(self, option: Option) -> None:
        """Make a move. If the same click could mean another bonus, or another space, ask which."""
        if self.kind in PLACING and option.value:
            legal = (each for each in self.options if each.value and not each.why_not)
            ways = [each for each in legal if _click_for(each.value) == _click_for(option.value)]
            if len(ways) > 1:
                self.selection.ways = ways
                return
        self.choose(option)

    def offer(self, name: str, option: Option | None, rect: FRect, tip: str, radius: float = 8) -> None:
        """Let `rect` make a move, or say why not, or just explain itself."""
        if option is None:
            self.canvas.hotspot(name, rect, tip=tip, radius=radius)
        else:
            action = partial(self.send, option)
            self.canvas.hotspot(
                f"option {option.id}", rect, action, tip=tip, why_not=option.why_not, radius=radius
            )


def _click_for(how: Placement) -> tuple[object, ...]:
    return how.action, how.kind, how.bonus, how.bonus_first, how.token, 0 if how.token else how.space


def first_legal(options: Sequence[Option]) -> Option | None:
    return min(options, key=lambda option: bool(option.why_not), default=None)
