"""What the coach lays over the screen: its note, its arrow, and a guard on every other hotspot."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.content.lessons import Step
from game.scenes.learn.coach import Coach
from game.scenes.learn.note import Note
from game.scenes.table.question import frame_for
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.hotspot import Action, Hotspot
from game.ui.input import ARROWS
from game.ui.keys import split_chord
from game.ui.palette import CLEAR, LESSON_SHADE, WHITE
from game.ui.scene import Scene
from game.ui.theme import with_alpha
from game.ui.widgets.arrow import Arrow, draw_ring
from game.ui.widgets.tooltip import tip_reach

_SHADE = with_alpha(LESSON_SHADE, 112)
_HARMLESS = ("Log", "log", "Help", "handbook", "enlarge")
"""Hotspots, by their first word, that only open something to read."""


class CoachLayer(Scene):
    """Lies over the table and whatever it opens. It draws the note, and disarms every wrong click."""

    def __init__(self, coach: Coach) -> None:
        super().__init__()
        self.coach, self._stage = coach, coach.table.app.stage
        self.subjects: list[FRect] = []
        """What the note on screen points at or talks about."""
        self.arrow: Arrow | None = None
        self._left_at: tuple[int, int] | None = None
        """The step, and how many scenes were open, when the player opened something of their own."""
        self._placed: tuple[object, FRect] | None = None

    @property
    def _stepped_aside(self) -> bool:
        """Whether the player is reading, pausing or confirming, where the coach has nothing to say."""
        if self._left_at:
            index, depth = self._left_at
            if index != self.coach.index or len(self._stage.scenes) <= depth:
                self._left_at = None
        return self._left_at is not None

    def _step_aside(self, action: Action) -> None:
        self._left_at = self.coach.index, len(self._stage.scenes)
        action()

    def typed(self, text: str) -> None:
        if self._stepped_aside:
            self._stage.top.typed(text)

    def pressed(self, key: str) -> bool:
        """Escape pauses anywhere. Enter uses the thing to click, and an arrow key or Tab lands on it."""
        pointer, step = self._stage.pointer, self.coach.step
        if self._stepped_aside or step is None:
            return False
        if split_chord(key)[0]:
            return True  # Pasting is typing, which would hide the thing to click.
        if key == "escape":
            self._step_aside(self.coach.pause)
            return True
        entered = pointer.for_key("return")
        idle = key == "return" and step.targets and not (entered and entered.id in step.targets)
        if pointer.focus or not (idle or key in (*ARROWS, "tab")):
            return False
        present = {spot.id for spot in pointer.hotspots}
        pointer.mouse = None
        pointer.focus_id = next((name for name in step.targets if name in present), "next")
        return pointer.focus is not None and not idle

    def _guarded(self, spot: Hotspot, step: Step | None) -> Hotspot:
        coach = self.coach
        if spot.action is None or spot.why_not:
            return spot
        action: Action
        if step and spot.id in step.targets:
            action = partial(self._step_aside if step.play else self._click, spot.action)
        elif spot.id == "Menu":
            action = partial(self._step_aside, coach.pause)
        elif spot.id.partition(" ")[0] in _HARMLESS:
            action = partial(self._step_aside, spot.action)
        else:
            action = coach.refuse
        return replace(spot, action=action)

    def _click(self, action: Action) -> None:
        action()
        self.coach.advance()

    def draw(self, canvas: Canvas) -> None:
        if self._stepped_aside:
            return
        coach, step = self.coach, self.coach.step
        if self._stage.top.timeline.busy or (step and step.rival):
            step = None
        canvas.hotspots = [self._guarded(spot, step) for spot in canvas.hotspots]
        if step:
            self._draw_step(canvas, step)
        else:
            coach.nudge = ""

    def _draw_step(self, canvas: Canvas, step: Step) -> None:
        coach = self.coach
        known = canvas.regions | {name: FRect(area) for name, area in coach.lesson.areas.items()}
        known |= {spot.id: spot.rect for spot in canvas.hotspots}
        shown = [known[name] for name in step.show if name in known]
        target = next((known[name] for name in step.targets if name in known), None)
        if not coach.table.quiz:
            _spotlight(canvas, [*shown, target] if target else shown)
        for index, rect in enumerate(shown):
            for other in [*shown[:index], *[target] * bool(target)]:
                if other and not (rect.contains(other) or other.contains(rect)):
                    rect = _beside(rect, other.inflate(16, 16)) or rect
            draw_ring(canvas, rect, WHITE, 1, 4)
        self.subjects = [rect.inflate(20, 20) for rect in shown]
        others = [spot.rect for spot in canvas.hotspots if spot.action]
        arrow = self.arrow = (
            Arrow.clear_of(target, others, [mark.rect for mark in canvas.texts]) if target else None
        )
        if arrow:
            self.subjects.insert(0, arrow.area.union(arrow.target.inflate(28, 28)))
        note = Note(coach.heading, step.say, None if step.targets else coach.advance)
        look = (coach.index, canvas.large_text, canvas.scale, [tuple(rect) for rect in self.subjects])
        if self._placed is None or self._placed[0] != look:
            self._placed = look, note.place(canvas, self.subjects, self._question(canvas))
        canvas.hotspots = [
            replace(spot, tip="")
            if spot.tip and tip_reach(canvas, spot).colliderect(self._placed[1])
            else spot
            for spot in canvas.hotspots
        ]
        covered = self._placed[1].inflate(24, 24)
        canvas.hotspots = [
            replace(spot, in_sight=_beside(spot.rect, covered)) if spot.rect.colliderect(covered) else spot
            for spot in canvas.hotspots
        ]
        note.draw(canvas, self._placed[1], coach.nudge)
        if arrow:
            arrow.draw(canvas)

    def _question(self, canvas: Canvas) -> list[FRect]:
        """The words of an open question, its answers and its explanation."""
        if not self.coach.table.quiz:
            return []
        frame = frame_for(canvas, self.coach.table.quiz)
        parts = [frame.text, frame.answers, frame.why]
        return [mark.rect.inflate(24, 24) for mark in canvas.texts if mark.rect.collidelist(parts) >= 0]


def _beside(rect: FRect, other: FRect) -> FRect:
    """The largest part of `rect` that lies clear of `other`; empty if there is next to none."""
    if not rect.colliderect(other):
        return rect
    parts = (
        FRect(rect.x, rect.y, other.x - rect.x, rect.h),
        FRect(other.right, rect.y, rect.right - other.right, rect.h),
        FRect(rect.x, rect.y, rect.w, other.y - rect.y),
        FRect(rect.x, other.bottom, rect.w, rect.bottom - other.bottom),
    )
    return max((part for part in parts if min(part.size) > 16), key=lambda it: it.w * it.h, default=FRect())


def _spotlight(canvas: Canvas, lit: Sequence[FRect]) -> None:
    """Dim all but these parts of the screen."""
    shade = shapes.blank(canvas.surface.size)
    shade.fill(_SHADE)
    for rect in lit:
        hole = [canvas.pixels(length) for length in rect.inflate(10, 10)]
        pygame.draw.rect(shade, CLEAR, hole, border_radius=canvas.pixels(15))
    canvas.surface.blit(shade, (0, 0))
