"""Which of a screen's boxes is being typed in."""

from functools import partial

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.stage import Stage
from game.ui.widgets.text_input import TextInput


class Typing:
    """The boxes of one screen. Keys go to the one that was clicked or tabbed to last."""

    def __init__(self, stage: Stage, *boxes: TextInput, begin: bool = True) -> None:
        self.stage, self.boxes = stage, boxes
        self._current = boxes[0] if begin else None

    @property
    def active(self) -> TextInput | None:
        focus = self.stage.pointer.focus_id
        if focus is not None:
            self._current = next((box for box in self.boxes if box.name == focus), None)
        return self._current

    def draw(self, canvas: Canvas, box: TextInput, area: FRect) -> None:
        box.draw(canvas, area, box is self.active)
        box.hotspot(canvas, area, partial(setattr, self, "_current", box))

    def typed(self, text: str) -> None:
        if box := self.active:
            box.insert(text)

    def pressed(self, key: str) -> bool:
        """True if a box used the key. Tab, up and down move on from the box that is being typed in."""
        box = self.active
        if key in ("tab", "up", "down", "left", "right"):
            self.stage.top.dirty = True
        if box and key in ("tab", "up", "down"):
            self.stage.pointer.focus_id = box.name
        return box is not None and box.pressed(key)
