"""Playing by the arrows and Enter: where the focus goes, and what it passes by."""

from dataclasses import replace

from game.scenes.table.companion import Companion
from game.scenes.viticulture.places import PLACING
from game.scenes.viticulture.sight import Sight


class KeptFocus(Companion):
    """After a step is chosen with Enter, the focus goes to the first choice of the next step."""

    _at: tuple[int, int] | None = None
    """The seat and the decision that last had a focus."""

    def update(self, seconds: float) -> None:
        stage, decision = self.table.app.stage, self.table.decision
        if decision is None or stage.top is not self.table:
            return
        pointer = stage.pointer
        if pointer.mouse is not None:
            self._at = None
        elif self._at and self._at[1] != decision.id:
            if self._at[0] != decision.seat or decision.kind in PLACING:
                self._at = None
            elif not self.table.dirty:
                names = {f"option {option.id}" for option in decision.legal}
                choices = [spot for spot in pointer.hotspots if spot.id in names]
                choices.sort(key=lambda spot: spot.key != "return")  # Enter must do what its button says.
                first = choices[0].id if choices else None
                pointer.focus_id, self._at = pointer.focus_id or first, None
        elif pointer.focus_id:
            self._at = decision.seat, decision.id


def pass_by_the_idle(sight: Sight) -> None:
    """For a choice, the arrows stop only on what acts. Tab still reaches the rest, for their tips."""
    if sight.asks:
        sight.canvas.hotspots[:] = [
            spot if spot.acts or spot.minor else replace(spot, minor=True) for spot in sight.canvas.hotspots
        ]
