"""The scene manager: a stack of scenes, the input that reaches the top one, and the frame loop.

A scene is drawn only when it changes. Animations, hover, focus and tips go over a copy of that
picture, and when none of them changes either, nothing is drawn at all. A change that can be foreseen is
drawn between frames, so that the next has only to show it.
"""

from collections.abc import Callable, Hashable, Iterable
from pathlib import Path

import pygame

from game.ui.backstage import Backstage
from game.ui.canvas import Canvas, Point
from game.ui.carrying import Carried
from game.ui.hotspot import Hotspot
from game.ui.input import ARROWS, REPEATING, Pointer, Swipe
from game.ui.keys import HeldKeys, is_echo, key_name, split_chord
from game.ui.patience import Patience
from game.ui.prepared import Prepared
from game.ui.projector import Projector
from game.ui.scene import Scene
from game.ui.widgets.notices import Notices
from game.ui.widgets.tooltip import draw_focus, draw_hover, draw_tip
from game.ui.window import Window


class Stage:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.scenes: list[Scene] = []
        self.foreground: Scene | None = None
        """Drawn over whichever scene is in front, until the next `show`. It is offered keys first, and gets
        the typing."""
        self.pointer = Pointer()
        self.notices = Notices()
        self.running = True
        self.pace = 1.0
        """How fast animations and computer players run; infinite for no waiting at all."""
        self.large_text = False
        self.reduced_motion = False
        """Animations keep their time, so that the story can be followed, but nothing moves."""
        self.shortcuts: dict[str, Callable[[], object]] = {}
        """Keys that work in every scene."""
        self.play_sound: Callable[[str], object] = lambda name: None
        self.file_dropped: Callable[[Path], object] = lambda path: None
        self.close_asked: Callable[[], object] = self.quit
        self.each_frame: list[Callable[[float], object]] = []
        """What goes on whichever scene is in front. Each is given the seconds that have passed."""
        self.backstage = Backstage()
        self._prepared = Prepared(self.backstage)
        self._projector = Projector(window)
        self._lead = 0.0
        """The seconds by which the animations have been moved on early."""
        self.patience = Patience(self.backstage)
        self._chores: list[Callable[[], object]] = []
        self._held, self._swipe = HeldKeys(), Swipe()
        self._composition = ""
        """What an input method has been given and has not yet made into text."""
        self._shift = False
        self._dragging: Hotspot | None = None
        self._carried: Carried | None = None
        self._press: pygame.Event | None = None
        """The latest key to go down, until one comes up."""
        self._shown: object = None

    @property
    def canvas(self) -> Canvas:
        return self._projector.canvas

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def show(self, scene: Scene) -> None:
        """Replace every scene with this one."""
        with self.backstage.frame:
            self.scenes.clear()
            self.backstage.clear()
            self._prepared.release()
            self._projector.forget_scenes()
            self.foreground = None
            self.push(scene)

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.left_at = self.pointer.focus_id
        self.scenes.append(scene)
        self._changed()

    def pop(self) -> None:
        self.scenes.pop()
        self._changed()
        self.pointer.focus_id = self.top.left_at if self.pointer.mouse is None else None

    def redraw(self) -> None:
        """Something that any scene may show has changed."""
        self._projector.forget_beneath()
        self.top.dirty = True

    def _changed(self) -> None:
        self.redraw()
        self._let_go()
        self.pointer.hotspots = ()
        self.pointer.rest()

    def quit(self) -> None:
        self.running = False

    def next_frame(self, chore: Callable[[], object]) -> None:
        """Leave some work for the start of the next frame, because this one is full."""
        self._chores.append(chore)

    def do_chores(self) -> None:
        while self._chores:
            self._chores.pop(0)()

    def prepare(self, key: Hashable, draw: Callable[[Canvas], object], *, urgent: bool = False) -> None:
        """Have the pieces that `draw` uses made backstage. It runs on that thread, so must change nothing."""
        self._prepared.add(key, draw, self.canvas, self.large_text, urgent)

    def release_prepared(self) -> None:
        """What has been prepared so far may leave the cache, after the next still picture."""
        self._prepared.release()

    def frame(self, seconds: float, events: Iterable[pygame.Event] = ()) -> bool:
        """Run one frame, and say whether anything had to be drawn."""
        with self.backstage.frame:
            self.backstage.frame_began()
            return self._frame(seconds, events)

    def _frame(self, seconds: float, events: Iterable[pygame.Event]) -> bool:
        self.do_chores()
        for event in events:
            self._handle(event)
        self.pointer.update(seconds)
        self._swipe.update(seconds)
        self.notices.update(seconds)
        for work in self.each_frame:
            work(seconds)
        if self.patience.lasts(seconds):
            if self.patience.noticed:
                self.pointer.rest()
                self._projector.show(self.patience.draw)
            return True
        lead, self._lead = self._lead, 0
        if not lead or seconds > 1.5 * lead:
            self._animate(seconds - lead)
        scene, was_still = self.top, not (self.top.timeline.busy or self.top.dirty)
        scene.update(seconds)
        unhurried, scene.unhurried = scene.unhurried, False
        if self.pace == float("inf"):
            self._animate(seconds)
        if not self.backstage.open or self.pace == float("inf") or scene is not self.top:
            return self._draw()
        if was_still and (scene.timeline.busy or unhurried) and not self._projector.fresh:
            if unhurried:
                self.patience.wait_for()
            self._draw_ahead(seconds)  # Nothing moves yet, and the first clip's start changes the picture.
            self.do_chores()
            return True
        drawn = self._draw()
        if scene.timeline.changes_within(self._step(seconds)):
            self._draw_ahead(seconds)
        return drawn

    def _draw_ahead(self, seconds: float) -> None:
        """Move the animations on to the next frame, and have its still picture made in the meantime."""
        self._animate(seconds)
        self._lead = seconds
        self.backstage.between_frames(self._draw_scenes)

    def _step(self, seconds: float) -> float:
        return min(seconds, 0.1) * self.pace * self.top.tempo

    def _animate(self, seconds: float) -> None:
        scene = self.top
        if self.pace == float("inf"):
            scene.dirty |= scene.timeline.busy
            scene.timeline.skip()
        elif scene.timeline.busy:
            begun, changed = scene.timeline.advance(self._step(seconds))
            scene.dirty |= changed
            for clip in begun:
                if clip.sound:
                    self.play_sound(clip.sound)

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:  # Closing the only window sends it too.
            self.close_asked()
        elif event.type == pygame.MOUSEMOTION:
            self._move(self.window.to_logical(event.pos))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(self.window.to_logical(event.pos), getattr(event, "clicks", 1))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._release()
        elif event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.KEYUP:
            self._key_up(event)
        elif event.type == pygame.TEXTEDITING:
            self._compose(event.text)
        elif event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif event.type == pygame.MOUSEWHEEL:
            self._wheel(-event.y)
        elif event.type == pygame.DROPFILE:
            self.file_dropped(Path(event.file))
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self.window.moved_to(event.display_index)
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer.mouse = None
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.hide_secrets()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._shown = None
            self._projector.forget_window()

    def _touch(self) -> Scene:
        self.top.dirty = True
        return self.top

    def hide_secrets(self) -> None:
        self.patience.end()
        self._held.clear()
        self._press, self._shift = None, False
        self._let_go()
        while any(scene.secret for scene in self.scenes):
            self.pop()
        for scene in self.scenes:
            scene.hide_secrets()
        self.redraw()

    def _move(self, point: Point) -> None:
        self.pointer.move_to(point)
        if self._carried:
            self._carried.move_to(point)
        if self._dragging and self._dragging.select:
            self._dragging.select(point, 0)
            self._touch()

    def _click(self, point: Point, clicks: int) -> None:
        self._let_go()
        self._refresh()
        self.pointer.move_to(point)
        spot = self.pointer.hover
        if spot and spot.drag and not (self.pointer.guard or self.top.timeline.busy):
            self._carried = Carried(spot, spot.drag, point)
            return
        self._use(spot)
        if spot and spot.select and not self.pointer.guard:
            spot.select(point, 0 if self._shift else clicks)
            self._dragging = spot if clicks == 1 else None
            self._touch()

    def _release(self) -> None:
        carried, self._carried, self._dragging = self._carried, None, None
        if carried:
            self._refresh()
            self._use(carried.let_go(self.pointer.hotspots))

    def _let_go(self) -> None:
        """End a drag, and abandon a composition."""
        self._dragging, self._carried = None, None
        if self._composition:
            self._compose("")
            pygame.key.stop_text_input()
            pygame.key.start_text_input()

    def _wheel(self, lines: int) -> None:
        step = self._swipe.step(lines)
        if amount := step if self.top.paged else lines:
            self._touch().scrolled(amount)

    def _compose(self, text: str) -> None:
        """With no box to show it in, a composition would only swallow keys."""
        if text != self._composition:
            self._composition = text
            self._touch()
        if text:
            self._refresh()
            if self.canvas.caret is None:
                self._let_go()

    def _type(self, text: str) -> None:
        self._compose("")
        if not (self._press and is_echo(self._press, text)):
            self._touch()
            (self.foreground or self.top).typed(text)

    def _key_down(self, event: pygame.Event) -> None:
        key, fresh = key_name(event), self._held.press(event)
        self._press, self._shift = event, bool(event.mod & pygame.KMOD_SHIFT)
        if key and not self._composition and (fresh or split_chord(key)[1] in REPEATING):
            self._key(key, event.mod)

    def _key_up(self, event: pygame.Event) -> None:
        self._held.release(event)
        self._press, self._shift = None, bool(getattr(event, "mod", 0) & pygame.KMOD_SHIFT)

    def _key(self, key: str, modifiers: int) -> None:
        self._refresh()
        if key in self.shortcuts:
            self.shortcuts[key]()
        elif (self.foreground and self.foreground.pressed(key)) or self.top.pressed(key):
            self._touch()
        elif key in ARROWS or key == "tab":
            self.pointer.step(key, backwards=bool(modifiers & pygame.KMOD_SHIFT))
        elif (spot := self.pointer.for_key(key)) or key in ("return", "space"):
            self._use(spot)

    def _use(self, spot: Hotspot | None) -> None:
        if self.pointer.guard:
            return
        scene = self.top
        if scene.timeline.busy:
            scene.dirty = True
            scene.timeline.skip()
            scene.skipped()
            if not (spot and spot.key):
                self.pointer.rest()
                return
        if spot and spot.action and not spot.why_not:
            scene.dirty = True
            self.play_sound("click")
            spot.action()
        elif spot:
            self.pointer.explain(spot)

    def _refresh(self) -> None:
        """Bring the still picture up to date, so that input always meets today's hotspots."""
        self.patience.end()
        self.top.dirty |= self._projector.follow_size()
        self._draw_scenes()
        if self._projector.fresh:
            self._projector.fresh = False
            self.pointer.hotspots, self._shown = self.canvas.hotspots, None
            if self.canvas.caret:
                self.window.place_candidates(self.canvas.caret)

    def _draw_scenes(self) -> None:
        if not self.top.dirty:
            return
        self.top.dirty, canvas = False, self._projector.begin(self.large_text)
        canvas.composition, canvas.focus = self._composition, self._focus
        try:
            self._projector.draw(self.scenes, self.foreground)
        except Exception:
            self.top.dirty = True  # If this was between frames, the next one meets the error itself.
            raise
        self._prepared.picture_drawn()

    def _draw(self) -> bool:
        self.top.dirty |= self.canvas.focus != self._focus
        self._refresh()
        pointer, timeline = self.pointer, self.top.timeline
        carried = self._lifted
        showing = (
            pointer.hover,
            pointer.focus,
            pointer.explained,
            self.notices.current,
            carried and carried.point,
        )
        if showing == self._shown and not timeline.busy:
            return False
        self._shown = showing
        self._projector.show(self._draw_over)
        return True

    @property
    def _focus(self) -> str | None:
        return spot.id if (spot := self.pointer.focus) and spot.acts else None

    @property
    def _lifted(self) -> Carried | None:
        return self._carried if self._carried and self._carried.lifted else None

    def _draw_over(self, screen: Canvas) -> None:
        pointer, timeline, carried = self.pointer, self.top.timeline, self._lifted
        timeline.draw(screen, still=self.reduced_motion)
        if carried:
            carried.draw(screen)
        elif pointer.hover and pointer.hover.acts:
            draw_hover(screen, pointer.hover)
        if pointer.focus:
            draw_focus(screen, pointer.focus)
        if pointer.explained and not (timeline.busy or carried):
            draw_tip(screen, pointer.explained)
        self.notices.draw(screen)
