"""What all of a move's clips share: where things are, and what the still table shows meanwhile."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.core.decision import Event
from game.rules.viticulture import spots
from game.rules.viticulture.cards import Card, Wine
from game.rules.viticulture.view import View
from game.scenes.viticulture import layout, places
from game.scenes.viticulture.places import Place
from game.ui.animator import Animator
from game.ui.canvas import Point
from game.ui.motion import Clip, Timeline

SLOTS = ("grape", "wine")
_YEAR_END_STEPS = {
    "season": 0,
    "grape": 0,
    "wine": 0,
    "worker": 1,
    "blocker": 1,
    "lira": 2,
    "card": 3,
    "first-player": 4,
}


@dataclass(frozen=True, eq=False)
class Cue:
    """What the still part of the table shows while a clip plays."""

    clip: Clip
    event: Event
    place: Place
    year_end_step: int | None


@dataclass(frozen=True)
class Outset:
    """How the table stood as the move was made."""

    place: Place
    pinned: bool
    """Somebody turned the stage there while others play, and it stays."""
    viewer: int | None
    """The seat whose hand is open."""
    mover: int | None
    """The person who made the move."""
    held: Mapping[str, FRect]
    """Where the cards of the open hand lay."""


class Cueing(Animator):
    """Remembers what each clip of one move is about."""

    rest, pause, most_coins = 1, 0.45, 6

    def __init__(
        self,
        timeline: Timeline,
        before: View,
        view: View,
        emblems: Sequence[str],
        outset: Outset,
        events: Sequence[Event],
    ) -> None:
        super().__init__(timeline)
        self.events = events
        """All of the move's, of which `event` is the one being shown."""
        self.before, self.view, self.emblems, self.outset = before, view, emblems, outset
        self.faces: Mapping[str, Card] = before.cards | view.cards | view.mentioned
        self._open_hand = None if outset.viewer is None else spots.hand(outset.viewer)
        self.phase: str = "year-end" if before.year_end else before.season
        self.place = outset.place
        self.cues: list[Cue] = []
        self.lineup = [*before.stage, *before.revealed]
        """Every card that lies on the stage during the move."""
        self._lying = list(self.lineup)
        self._loaded: list[Wine] = []
        self._scores = [player.vp for player in before.players]
        self._aged = False
        self._closing: int | None = None
        """The seat whose own year has just ended."""

    @property
    def cue(self) -> Cue | None:
        """The cue of the earliest clip that has not ended."""
        playing = self.timeline.clips
        return next((cue for cue in self.cues if cue.clip is playing[0]), None) if playing else None

    @property
    def news(self) -> Event | None:
        """The log line of what is moving. Drawing and the year end are told after they are done."""
        cue = self.cue
        if cue is None:
            return None
        index = self.cues.index(cue)
        told_after = cue.year_end_step is not None or cue.event.kind == "draw"
        nearest = self.cues[index:] if told_after else self.cues[index::-1]
        return next((each.event for each in nearest if each.event.text), None)

    @property
    def _at_the_estate(self) -> bool:
        return self.place == places.estate(self.event.seat or 0)

    def add(
        self,
        clip: Clip,
        *,
        arrives: Mapping[str, int] | None = None,
        leaves: Mapping[str, int] | None = None,
        overlap: float = 0,
        sound: str = "",
        rest: float | None = None,
    ) -> Clip:
        event, step = self.event, None
        if self.phase == "year-end":
            step = _YEAR_END_STEPS.get(event.kind, self.cues[-1].year_end_step if self.cues else 0)
        self.cues.append(Cue(clip, event, self.place, step))
        # Every clip carries something, so that the table is redrawn for the next cue when it ends.
        arrives = arrives or {"cue": 0}
        return super().add(clip, arrives=arrives, leaves=leaves, overlap=overlap, sound=sound, rest=rest)

    def _follows_alike(self, event: Event) -> bool:
        last = self.cues[-1].event if self.cues else None
        return last is not None and (last.kind == event.kind or {last.kind, event.kind} <= set(SLOTS))

    def _place(self, spot: str) -> Point:
        if spot == self._open_hand:
            return layout.HAND.center
        return places.locate(spot, self.view, self.place)

    def _ends(self, event: Event) -> tuple[Point, Point]:
        source, target = (
            self._staged(event.item) if spot == spots.STAGE else self._place(spot)
            for spot in (event.source, event.target)
        )
        return source, target

    def _staged(self, item: str) -> Point:
        """In the parlour, cards lie side by side. Anything else comes from the first of them."""
        if self.place == places.PARLOUR:
            return layout.staged(
                self._lying.index(item) if item in self._lying else 0, len(self._lying)
            ).center
        if self.place.kind == "estate" and self._lying and self.faces[self._lying[-1]].wines:
            return layout.loading_bay() if self.event.kind == "wine" else layout.order().center
        return layout.TRAY.center
