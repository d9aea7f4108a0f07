"""The running app: the stage, the user's files, and the ways from one screen to another.

Screens that the menu does not need are imported when they are first opened.
"""

import gc
import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import pygame

from game import lazy
from game.content.questions import without_cards
from game.core.decision import Result
from game.match.match import Match
from game.match.session import Session
from game.scenes import packs
from game.scenes.dialogs import Unsaved
from game.scenes.menu import MenuScene
from game.scenes.phones import PhoneLink, PhonesScene
from game.scenes.setup import SetupScene
from game.scenes.setup.scene import rehearse_set_up
from game.scenes.shell import Shell
from game.scenes.title import Title
from game.storage.folder import Folder
from game.storage.household import Household
from game.storage.people import Person
from game.storage.reports import write_report
from game.storage.save import Save, Seat
from game.storage.saves import SavedGame, Slot
from game.storage.settings import Settings, Speed
from game.storage.unfinished import Unfinished
from game.ui import sdl
from game.ui.canvas import Canvas
from game.ui.hotspot import Action
from game.ui.sound import Sounds
from game.ui.stage import Stage
from game.ui.window import Window

if TYPE_CHECKING:
    from game.scenes.table import TableScene

_introduce = lazy.deferred("game.scenes.learn", "introduce")
PACES: dict[Speed, float] = {"slow": 0.55, "normal": 1.0, "fast": 2.2, "instant": float("inf")}
_FRAMES_A_SECOND, _DOZING_FRAMES = 60, 20
_LONGEST_OPENING = 2.0
"""Seconds for which a table may wait for its pictures."""
_DOZE_AFTER = 1.0
_NAP_SECONDS = 0.125
"""Between dozing frames, where input can cut the wait short."""
_YOUNG_OBJECTS, _MOST_YOUNG_OBJECTS = 5_000, 30_000
"""They are collected between frames at the first. Python does it at once at the second, which is more than
one drawing and its rehearsals make."""


class App(Shell):
    def __init__(self, titles: Mapping[str, Title], window: Window, home: Path) -> None:
        self.titles = titles
        self.stage = Stage(window)
        files = self.household = Household(Folder(home, self.stage.notices.add))
        self.folder, self.saves, self.settings = files.folder, files.saves, files.settings
        self.seen, self.people, self.records = files.seen, files.people, files.records
        self.sounds = Sounds()
        self.stage.play_sound = self.sounds.play
        self.speed_override: Speed | None = None
        self.exit_when_over = False
        self.last_result: Result | None = None
        self.stage.shortcuts["f11"] = lambda: self.change_settings(fullscreen=not window.fullscreen)
        self.stage.file_dropped = lambda path: packs.import_file(self, path)
        self.stage.close_asked = self.quit
        self.stage.each_frame += [self._retry_writes, self._collect_early, self._load_screens]
        self.phones = PhoneLink(self)
        self._unsaved, self._loading = False, True
        self._resumed: Save | None = None
        self._expected: object = None
        self._still_seconds = 0.0
        """Since anything was last drawn or touched."""
        self.apply_settings()

    def _retry_writes(self, seconds: float) -> None:
        self.folder.update(seconds)
        if self._unsaved != bool(self.folder.unsaved):
            self._unsaved = not self._unsaved
            self.stage.redraw()

    def _collect_early(self, seconds: float) -> None:
        """Between frames, before Python does it in the middle of one."""
        young, collections, _ = gc.get_count()
        if young > _YOUNG_OBJECTS:
            generation = int(collections >= gc.get_threshold()[1])
            self.stage.backstage.between_frames(partial(gc.collect, generation))

    def apply_settings(self) -> None:
        self.stage.pace = PACES[self.speed_override or self.settings.value.speed]
        self.stage.window.set_fullscreen(self.settings.value.fullscreen)
        self.stage.large_text = self.settings.value.large_text
        self.stage.reduced_motion = self.settings.value.reduced_motion

    def change_settings(self, **changes: Any) -> None:
        def change(settings: Settings) -> None:
            for name, value in changes.items():
                setattr(settings, name, value)

        self.settings.change(change)
        if "speed" in changes:
            self.speed_override = None
        self.apply_settings()
        self.stage.redraw()
        if changes.keys() & {"effects", "music"}:
            self._set_volumes()
            self.sounds.play("coin")

    def _set_volumes(self) -> None:
        self.sounds.set_volumes(self.settings.value.effects / 100, self.settings.value.music / 100)

    def show_menu(self) -> None:
        self.stage.do_chores()
        self.stage.show(MenuScene(self))
        self._look_ahead()

    def open_at_menu(self) -> None:
        """Its first picture does not wait for the newest save's game to be tried out. The second does."""
        self.stage.show(menu := MenuScene(self, self.saves.browse(lambda save: None)))
        self.frame(0, ())
        menu.unfinished = self.saved_games()
        self.stage.redraw()

    def quit(self) -> None:
        """If something cannot be saved, ask first. Closing the window a second time is an answer."""
        if isinstance(self.stage.top, Unsaved):
            self.stage.quit()
        else:
            self.leave(self.stage.quit, "Quit anyway")

    def leave(self, go: Action, label: str) -> None:
        self.stage.do_chores()
        if self.folder.flush():
            go()
        else:
            self.stage.hide_secrets()
            self.stage.push(Unsaved(self.stage, self.folder.trouble, label, go))

    def show_rules(self, title: Title, decision_kind: str, *, cards: bool, edition: str = "") -> None:
        from game.scenes.learn import RulesScene

        self.stage.push(RulesScene(self, title, decision_kind, cards, edition))

    @property
    def phones_are_on(self) -> bool:
        return self.phones.hub is not None

    def show_phones(self, *, until_seated: bool = False) -> None:
        self.stage.hide_secrets()
        self.stage.push(PhonesScene(self.stage, self.phones, until_seated=until_seated))

    def content_for(self, title: Title) -> Any:
        content = packs.with_packs(self, title, title.user_content(title.game.content, self.folder))
        return without_cards(content, self.seen.reload().flagged)

    def new_seed(self) -> int:
        return secrets.randbelow(10**9)

    def start(
        self,
        title: Title,
        seats: Sequence[Seat],
        options: Mapping[str, Any],
        *,
        seed: int | None = None,
        open_hands: bool = False,
        introduction: bool = False,
    ) -> None:
        seed = self.new_seed() if seed is None else seed
        seen = self.seen.reload().cards
        match = Match.new(title.game, seats, options, seed, seen=seen, content=self.content_for(title))
        match.open_hands = open_hands

        def begin() -> None:
            self.show_table(match, self.saves.new_slot(title.id)).deal()

        if introduction:
            _introduce(self, title, begin, solo=len(seats) == 1, options=match.options)
        else:
            begin()

    def expect(self, title: Title, seats: Sequence[Seat], options: Mapping[str, Any]) -> None:
        if self._expected != (expected := (title, [seat.emblem for seat in seats], options)):
            self._expected = expected
            self._rehearse(lambda: Match.new(title.game, seats, options, 0))

    def _rehearse(self, deal: Callable[[], Match]) -> None:
        """A stand-in for a table is drawn backstage. Without a slot, it leaves no trace."""

        def draw(canvas: Canvas) -> None:
            match = deal()
            match.state.copy()  # The first copy works out how, which would hold up the first move.
            self._new_table(match, None).rehearse_opening(canvas)

        while self.stage.backstage.open and lazy.load_next():
            pass  # Two threads that import the same packages can wait for each other.
        self.stage.prepare("opening", draw, urgent=True)

    def _load_screens(self, seconds: float) -> None:
        """Those that the menu did not wait for, one in each of its first frames."""
        if self._loading and self.stage.backstage.open and isinstance(self.stage.top, MenuScene):
            self._loading = lazy.load_next()
            if not self._loading:
                gc.freeze()  # The modules last, so no collection in mid-game need search them.
                self._look_ahead()

    def _look_ahead(self) -> None:
        """At the menu, read the games' content, and get ready for set-up and to continue the latest game."""
        self._expected = None
        if self.stage.backstage.open and not self._loading and isinstance(menu := self.stage.top, MenuScene):
            for title in self.titles.values():
                self.stage.backstage.add(title.id, partial(getattr, title.game, "content"))
            self.stage.prepare("set-up", partial(rehearse_set_up, self.titles.values()))
            for saved in menu.unfinished.first(1):
                self._rehearse(partial(self._restore, saved.save))

    def _new_table(self, match: Match, slot: Slot | None) -> "TableScene[Any]":
        title = self.titles[match.game.rules.id]
        for other in self.titles.values():
            if other is not title:
                other.put_away()
        return cast("TableScene[Any]", title.table(self, title, match, slot))

    @property
    def _match(self) -> Match | None:
        """That on the table."""
        from game.scenes.table import TableScene

        beneath = self.stage.scenes[0]
        return beneath.match if isinstance(beneath, TableScene) else None

    def show_table(self, match: Match, slot: Slot | None) -> "TableScene[Any]":
        table = self._new_table(match, slot)
        self.stage.show(table)
        gc.collect()  # The last table is held by cycles, and keeps whole screens of pixels.
        self.stage.prepare("opening", table.at_rest().rehearse_first_picture, urgent=True)
        self.stage.patience.wait_for("opening", _LONGEST_OPENING, "Setting the table…")
        return table

    def unfinished(self) -> list[SavedGame]:
        return self.saves.unfinished(self._restore)

    def saved_games(self) -> Unfinished[SavedGame]:
        return self.saves.browse(self._restore)

    def set_up(
        self,
        title: Title,
        problem: str = "",
        *,
        table: Sequence[Person] = (),
        solo: bool = False,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        scene = SetupScene(self, title, problem, table, solo)
        scene.lineup.chosen.update(options or {})
        self.stage.push(scene)

    def resume(self, saved: SavedGame) -> None:
        self._resumed = saved.save
        self.show_table(self._restore(saved.save), saved.slot)

    def look_back(self, save: Save | None = None) -> None:
        from game.scenes.lookback import open_look_back

        if save is None:
            assert self._match
            save = self._match.to_save()
        open_look_back(self, save)

    def _restore(self, save: Save) -> Match:
        return Match.resume({name: title.game for name, title in self.titles.items()}, save)

    def set_flag(self, card: str, flagged: bool) -> None:
        self.seen.change(lambda seen: seen.set_flag(card, flagged))

    def open_session(self, match: Match, slot: Slot | None) -> Session:
        def report(error: Exception, move: str) -> None:
            self.report(error, "A computer player had to guess its move.", match, move)

        household = self.household if slot and not slot.practice else None
        return Session(match, slot, household, report=report, later=self._after_drawing)

    def _after_drawing(self, chore: Action) -> None:
        """The frame of a move has the table to draw. Nobody sees it before the last move is on disk."""
        self.stage.do_chores()
        self.folder.settle()
        if self.stage.pace == float("inf"):
            chore()
        else:
            self.stage.next_frame(chore)

    def game_over(self, result: Result) -> None:
        self.last_result = result
        if self.exit_when_over:
            self.stage.quit()

    def report(self, error: Exception, outcome: str, match: Match | None = None, move: str = "") -> None:
        path = write_report(self.folder, error, match.to_save() if match else None, move)
        where = f" A report is in {path}." if path else ""
        self.stage.notices.add(f"Sorry, something went wrong. {outcome}{where}")

    def frame(self, seconds: float, events: Iterable[pygame.Event]) -> None:
        """One frame. If it fails, go back to the menu: the game was saved after its last whole move."""
        try:
            drawn = self.stage.frame(seconds, events)
            self._still_seconds = 0 if drawn or events else self._still_seconds + seconds
        except Exception as error:
            beneath, resumed = self.stage.scenes[0], self._resumed
            at_menu = self.stage.scenes == [beneath] and isinstance(beneath, MenuScene)
            if self.exit_when_over or (at_menu and not resumed):
                raise
            match = self._match
            if resumed:
                self.saves.refuse(resumed, f"its table could not be shown ({error})")
            self._resumed = None
            self.stage.do_chores()
            self.folder.settle()
            kept = match and not (resumed or self.folder.unsaved)
            self.report(error, "Your game is saved, and you can continue it." if kept else "", match)
            self.show_menu()
        else:
            self._forget_resumed()

    def _forget_resumed(self) -> None:
        """Once a move has been made, a failure is no longer the save's fault."""
        if self._resumed and not ((match := self._match) and match.moves == self._resumed.moves):
            self._resumed = None

    @property
    def _frame_rate(self) -> int:
        """0 is no limit."""
        if self.stage.top.restless:
            return 0 if self.stage.pace == float("inf") else _FRAMES_A_SECOND
        dozing = self._still_seconds > _DOZE_AFTER and not self.phones_are_on
        return _DOZING_FRAMES if dozing else _FRAMES_A_SECOND

    @contextmanager
    def working_ahead(self) -> Iterator[None]:
        """Meanwhile other threads prepare pictures and write saves. Otherwise a frame does it all."""
        with self.stage.backstage.working(), self.folder.in_background():
            usual = gc.get_threshold()
            gc.set_threshold(_MOST_YOUNG_OBJECTS)
            try:
                yield
            finally:
                gc.set_threshold(*usual)

    def _rest(self, clock: pygame.Clock) -> float:
        """Until the next frame. Returns the seconds that it is to be given."""
        rate = self._frame_rate
        if rate != _DOZING_FRAMES or not sdl.sleep_until_input(_NAP_SECONDS):
            return clock.tick(rate) / 1000
        seconds = clock.tick() / 1000
        if seconds > 0.9 * _NAP_SECONDS:
            return seconds
        self.frame(seconds, ())  # Or what the input sets moving would start with a jump.
        return clock.tick(_FRAMES_A_SECOND * 4) / 1000

    def run(self) -> None:
        clock = pygame.Clock()
        seconds = 0.0
        self.frame(seconds, ())  # The first picture comes before the audio device, which can be slow to open.
        self._set_volumes()
        with self.working_ahead():
            while self.stage.running:
                self.frame(seconds, pygame.event.get())
                seconds = self._rest(clock)
        self.phones.switch_off()
        self.stage.do_chores()
        self.folder.flush()
