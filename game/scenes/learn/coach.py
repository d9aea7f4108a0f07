"""A chapter of a lesson, played on the game's real table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.content.lessons import Chapter, Step, load_lesson
from game.core.decision import Event, Option
from game.match.lessons import ScriptedRivals
from game.scenes.learn.dialogs import ChapterDone, LessonPause
from game.scenes.table.base import Table
from game.scenes.table.companion import Companion
from game.ui.hotspot import Action
from game.ui.theme import TextSize
from game.ui.widgets.buttons import Button

_FOLLOW_THE_ARROW = "Good try! Follow the green arrow."
_READ_FIRST = "Soon! Read this, then press Next."


class Coach(Companion):
    """Keeps the place in the chapter, and lets only its moves through."""

    def __init__(
        self,
        table: Table[Any],
        chapter: Chapter,
        index: int,
        leave: Action,
        start: Callable[[Chapter], object],
    ) -> None:
        super().__init__(table)
        self.lesson, self.chapter, self.leave = load_lesson(table.title.id), chapter, leave
        self._start = start
        self._go_to(index)

    @property
    def step(self) -> Step | None:
        """None once the chapter is over."""
        return self.chapter.steps[self.index] if self.index < len(self.chapter.steps) else None

    @property
    def heading(self) -> str:
        notes = [index for index, step in enumerate(self.chapter.steps) if step.say]
        return f"{self.chapter.title} · {notes.index(self.index) + 1} of {len(notes)}"

    def _go_to(self, index: int) -> None:
        self.index, self.nudge = index, ""
        app, game = self.table.app, self.table.title.id
        assert isinstance(self.table.computer, ScriptedRivals)
        self.table.computer.due = self.step.rival if self.step else ""
        self.table.bring_forward(self.step.show if self.step and not self.step.targets else ())
        learning, chapter = app.household.learning, self.chapter.id
        if self.step is None:
            learning.change(lambda stored: stored.finish(game, chapter))
        else:
            learning.change(lambda stored: stored.note_place(game, chapter, index))
        app.stage.pointer.rest()
        app.stage.pointer.mouse = None  # Until it moves, so that no stale tip covers the new note.
        app.stage.top.dirty = True

    def advance(self) -> None:
        self._go_to(self.index + 1)

    def refuse(self) -> None:
        self.nudge = _FOLLOW_THE_ARROW if self.step and self.step.targets else _READ_FIRST

    def allows(self, option: Option) -> bool:
        wanted = self.step is not None and option.id == self.step.play
        if not wanted:
            self.refuse()
        return wanted

    def follow(self, events: Sequence[Event]) -> None:
        self.advance()

    def update(self, seconds: float) -> None:
        if self.step is None and not self.table.timeline.busy:
            app, onward = self.table.app, None
            if following := self.lesson.after(self.chapter):
                start = partial(self._start, following)
                onward = Button(
                    f"Next: {following.title}", start, "return", "main", id="onward", size=TextSize.LEAD
                )
                if following.optional:
                    onward = replace(onward, label=f"Optional: {following.title}", key="n", kind="light")
            ready = following is None or following.optional
            app.stage.foreground = None
            app.stage.push(ChapterDone(app, self.table.title, self.chapter, self.leave, onward, ready))

    def pause(self) -> None:
        app = self.table.app
        app.stage.push(LessonPause(app, self.table.title, partial(self._start, self.chapter), self.leave))
