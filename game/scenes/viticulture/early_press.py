"""A press on an action's sign, on Pass or on a second field, while the move before it is still being shown.

Any press skips the animation. These also act, but only where they cannot have meant anything else.
"""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.decision import Decision, Event
from game.rules.viticulture import spots
from game.rules.viticulture.view import View
from game.scenes.table import bars
from game.scenes.viticulture import layout, places, prompt_buttons, sending
from game.scenes.viticulture.animation.cues import Cue
from game.scenes.viticulture.hand_keeping import HandKeeping
from game.scenes.viticulture.motion import Director
from game.scenes.viticulture.sight import Sight
from game.ui.canvas import Canvas, Point
from game.ui.widgets.buttons import Button


class EarlyPress(HandKeeping):
    _director: Director | None = None
    _showing: Sequence[Event] = ()
    _last_person: int | None = None
    """Who last moved, of the people."""
    _pressed_at: Point | None = None
    """Where the mouse was for that move, or for a skip since. Another click there is only a skip."""

    def _sight(self, canvas: Canvas) -> Sight:
        raise NotImplementedError

    @property
    def _cue(self) -> Cue | None:
        return self._director.cue if self._director else None

    def _tell(self, events: Sequence[Event], before: View) -> None:
        self._showing = events
        if self.look.mover is not None and self.look.seats[self.look.mover].human:
            self._last_person, self._pressed_at = self.look.mover, self.app.stage.pointer.mouse
        super()._tell(events, before)

    def skipped(self) -> None:
        self._pressed_at = self.app.stage.pointer.mouse
        super().skipped()

    def _coming(self, kind: str = "place") -> Decision | None:
        """The decision that awaits the person who moved last, unless they have something to read first."""
        decision, viewer = self.look.decision, self.viewer
        if not (self.timeline.busy and decision and decision.kind == kind) or self.app.stage.foreground:
            return None
        theirs = decision.seat == self._last_person and decision.seat not in viewer.phones
        announcing = self._director is not None and self._director.announcing
        return None if not theirs or self.computer_decides or viewer.out_of_turn or announcing else decision

    def _was_pressed(self, rect: FRect) -> bool:
        return self._pressed_at is not None and rect.collidepoint(self._pressed_at)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if (cue := self._cue) and self._coming():
            sight = self._sight(canvas)
            if sight.place == places.village(self.view, self.view.season) and sight.phase == self.view.season:
                self._offer_signs(sight, cue.event.kind == "season")
        elif cue and (harvest := self._coming("harvest")) and cue.place == places.estate(harvest.seat):
            self._offer_fields(canvas, harvest)

    def _offer_fields(self, canvas: Canvas, harvest: Decision) -> None:
        """Only after another field, and so not to a second click on the sign that lay there."""
        if not any(event.kind == "harvest" for event in self._showing):
            return
        for spot in (each.at for each in harvest.legal if spots.kind_of(each.at) == "field"):
            number = spots.parse(spot).number
            plot = layout.area(f"field {number}")
            canvas.hotspot(f"early {spot}", plot, partial(self._send_early, spot), key=str(number))

    def _offer_signs(self, sight: Sight, under_a_banner: bool) -> None:
        """Not the buildings, which fill the stage, and not a sign whose spaces this move changes."""
        view = sight.view
        ends = (end for event in self._showing for end in (event.source, event.target))
        changing = {spots.parse(end).name for end in ends if spots.kind_of(end) in ("space", "action")}
        for number, action in enumerate(view.game_board.seasons[view.season].actions, 1):
            name, plate = action.id, layout.sign(view, action.id)
            hidden = under_a_banner and plate.colliderect(layout.BANNER)
            if name in changing or hidden or self._was_pressed(layout.lot(view, name)):
                continue
            free = sending.free_spaces(sight, action)
            parts = {spots.space(name, each): layout.space(view, name, each) for each in free}
            parts[spots.action(name)] = FRect(
                plate.topleft, (layout.space(view, name, 1).x - plate.x, plate.h)
            )
            for spot, rect in parts.items():  # A hotspot with a key acts as it skips.
                sight.canvas.hotspot(f"early {spot}", rect, partial(self._send_early, spot), key=str(number))

    def _send_early(self, spot: str) -> None:
        sight = self._sight(self.app.stage.canvas)
        option = sending.meant(sight, spot)
        self.app.stage.pointer.rest()
        if option and not option.why_not:
            sight.send(option)

    def buttons(self) -> list[Button]:
        """Pass stays through a person's own move. After a computer's, a click there means Hurry up."""
        buttons, decision = super().buttons(), self._coming()
        if not decision or decision.seat != self.look.mover or self._was_pressed(bars.main_place()):
            return buttons
        option = decision.find("pass")
        if option is None or any(event.kind == "season" for event in self._showing):
            return buttons
        (button,) = bars.option_buttons([option], self.choose)
        return [*buttons, prompt_buttons.as_pass(button, self._among_people(decision.seat))]

    def _among_people(self, seat: int) -> str:
        """A seat's name, if there are other people to tell them from."""
        return self.look.seats[seat].name * (len(self.look.people) > 1)
