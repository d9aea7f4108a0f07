"""How a Viticulture table follows the game, and makes the moves of a click, a drag or no alternative."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.decision import Decision, Event, Option
from game.core.rules import TABLE
from game.match.match import Match
from game.match.requests import Undo
from game.rules.viticulture import spots
from game.rules.viticulture.view import View
from game.scenes.shell import Shell
from game.scenes.title import Title
from game.scenes.viticulture import places, prompts, sending, shortcuts
from game.scenes.viticulture.animation.cues import Outset
from game.scenes.viticulture.motion import Director
from game.scenes.viticulture.pacing import Pacing
from game.scenes.viticulture.sight import Selection
from game.storage.save import SeatKind
from game.storage.saves import Slot
from game.ui.motion import Clip

_CROP_SECONDS = 1.5
"""A harvest that took no click stays in sight for this long."""


class Moving(Pacing):
    _waited = False

    def __init__(self, app: Shell, title: Title, match: Match, slot: Slot | None) -> None:
        super().__init__(app, title, match, slot)
        self.emblems = [seat.emblem for seat in self.look.seats]
        self.selection = Selection()
        self._held: dict[str, FRect] = {}
        """Where the cards of the open hand were last drawn."""
        self._run_on: set[int] = set()
        """The decisions that the window answered, as part of the click or the drag before them."""
        self._resting = places.for_decision(self.view, self.look.decision)
        self._outset = Outset(self._resting, False, None, None, {})
        self._pursuit: list[str] = []
        """The spots that a drag has still to choose, one decision at a time."""
        self._undone = False
        """The last change was an undo, so a move with no alternative waits to be made."""
        self._forced = False
        """The window made the last move, and it was more than Done."""

    # Following the game.

    def catch_up(self) -> None:
        idle = shortcuts.is_idle_discard(self.view, self.look.decision)
        with self.session.sharing_views():
            if idle or self.look.version != self.session.version:
                shortcuts.make_idle_discards(self.session)
            super().catch_up()

    def changed(self) -> None:
        mover, decision, turned = self.look.mover, self.look.decision, self.selection.place
        mover = mover if mover is not None and self.look.seats[mover].human else None
        pinned = turned if mover is None else None
        self._outset = Outset(
            turned or self._resting, pinned is not None, self.viewer.seat, mover, self._held
        )
        watching = self.computer_decides or self.viewer.out_of_turn
        last = self.selection
        self.selection = Selection(pinned, page=last.page) if watching else last.carried_to(decision)
        self._forced, self._undone = self._forced and self.unasked, False
        self._director, self._resting = None, places.for_decision(self.view, decision, self.computer_decides)
        if decision is None or decision.seat != mover or decision.kind == "place":
            self._pursuit = []

    def hand_over(self, seat: int, kind: SeatKind) -> None:
        self.selection, self._pursuit, self._carries_on = Selection(), [], False
        super().hand_over(seat, kind)
        self._resting = places.for_decision(self.view, self.look.decision, self.computer_decides)

    def linger(self, clip: Clip) -> None:
        assert self._director
        self._director.add(clip)

    def animate(self, event: Event, before: View) -> None:
        self._director = self._director or Director(
            self.timeline, before, self.view, self.emblems, self._outset, self._showing
        )
        self._director.show(event)
        crop = [
            each
            for each in self.look.events
            if each.kind == "grape" and spots.kind_of(each.source) == "field"
        ]
        if self._forced and crop and event is crop[-1]:
            self.linger(Clip(_CROP_SECONDS))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.decision and self._waited:  # A focus taken meanwhile had no choice to land on.
            self.app.stage.pointer.focus_id = None
        self._waited = self.decision is None
        while self.decision and self.app.stage.top is self and self._go_on(self.decision):
            pass

    def _go_on(self, decision: Decision) -> bool:
        """Make the next move of a drag, or one that has no alternative. A lesson asks for every move."""
        version, option = self.look.version, None
        if self._pursuit:
            option = sending.towards(self._sight(self.app.stage.canvas), self._pursuit)
            if option and option.why_not:
                self.refuse(option.why_not)
                option, self._pursuit = None, []
        elif self.slot and not self._undone and decision.seat not in self.viewer.phones:
            option = self._only_move(decision)
            if option:
                self.unasked, self._forced = True, option.id != "done"
        if option:
            self.choose(option)
            self._run_on.add(decision.id)
        self.unasked = False
        return self.look.version != version

    # Making moves.

    def choose(self, option: Option) -> None:
        assert self.look.decision
        self._run_on.discard(self.look.decision.id)
        name = self._among_people(self.look.decision.seat)
        super().choose(prompts.naming_who_passes(prompts.warned(self.view, self.look.decision, option), name))

    def undo(self) -> None:
        """It takes back all of one click or drag."""
        self._pursuit, seat = [], self.look.undo_seat
        self.session.act(seat, Undo())
        while (
            (look := self.session.look(TABLE)).undo_seat == seat
            and look.decision
            and look.decision.id in self._run_on
        ):
            self.session.act(seat, Undo())
        self.catch_up()
        self._undone = True

    def _pursue(self, path: Sequence[str]) -> None:
        sight = self._sight(self.app.stage.canvas)
        option = sending.meant(sight, path[0])
        if option is None and self.viewer.seat is None:
            self.ask_to_show("That action needs a card, and may open your hand.", partial(self._pursue, path))
        elif option and option.why_not:
            self.refuse(option.why_not)
        elif option:
            self._pursuit, version = list(path[1:]), self.look.version
            (self.choose if self._pursuit else sight.send)(option)
            self._pursuit *= self.look.version != version
