"""How fast the computers' turns go by."""

from collections.abc import Sequence

from game.core.decision import Decision, Event
from game.rules.viticulture.view import View
from game.scenes.viticulture import shortcuts
from game.scenes.viticulture.animation.cues import Outset
from game.scenes.viticulture.early_press import EarlyPress
from game.scenes.viticulture.places import Place


class Pacing(EarlyPress):
    _resting: Place
    _outset: Outset
    _brisk = False
    _carries_on = False
    """A computer is in the middle of a turn. Its next step follows at once, from where the last one ended."""

    @property
    def tempo(self) -> float:
        """Whoever chose a slow speed wants to follow every turn."""
        return shortcuts.BRISK if self._brisk and self.app.stage.pace >= 1 else 1.0

    def _tell(self, events: Sequence[Event], before: View) -> None:
        look = self.look
        self._brisk = shortcuts.only_computers_are_left(self.view, look)
        self._carries_on = self.computer_decides and shortcuts.is_mid_turn(self.view, look)
        super()._tell(events, before)
        if self._carries_on and self._resting.kind in ("village", "parlour") and not self._outset.pinned:
            self._resting = self._director.place if self._director else self._outset.place

    def update(self, seconds: float) -> None:
        if self.computer_decides and (
            self._carries_on or shortcuts.is_idle_discard(self.view, self.look.decision)
        ):
            self.computer.hurry()
        super().update(seconds)

    def prompt(self, decision: Decision) -> str:
        """Between two steps of a turn, the line of the first stays up."""
        if self._carries_on and self.computer_decides and self.look.log:
            return self.look.log[-1].text
        return super().prompt(decision)
