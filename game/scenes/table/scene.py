"""The frame round every game's table: the bars, the question card, the curtain and the companions."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Self

from pygame import FRect

from game.content.handbook import prepare_links
from game.core.decision import Decision, Event, Option
from game.core.doubts import PLACED
from game.core.quiz import QuizView
from game.core.words import possessive
from game.match.match import Match
from game.scenes.dialogs import OPEN_KEY
from game.scenes.results import ResultsScene
from game.scenes.shell import Shell
from game.scenes.table import bars, question
from game.scenes.table.base import Table, View
from game.scenes.table.card_actions import CardActions
from game.scenes.table.companion import Companion
from game.scenes.table.curtain import draw_curtain, prepare_curtain
from game.scenes.table.doubting import AutoReveal, Crests
from game.scenes.table.hint import Hint
from game.scenes.table.latecomers import Latecomers
from game.scenes.table.pause import PauseScene
from game.scenes.table.rehearser import Rehearser
from game.scenes.table.sharing import GLANCE
from game.scenes.table.timer import AnswerTimer
from game.scenes.title import Title
from game.storage.saves import Slot
from game.ui.canvas import Canvas
from game.ui.motion import Clip, Timeline
from game.ui.theme import TextSize
from game.ui.widgets.buttons import Button

_COMPANIONS = (AnswerTimer, AutoReveal, CardActions, Hint, Latecomers)
_GLANCE_SECONDS = 3.0
"""For each new card, and once more to find them. A faster speed does not shorten it."""
_SOON = 0.2
"""Seconds. A computer's move waits for the pictures of the clips that start so early."""


class TableScene(Table[View]):
    """A game's table overrides "what a game supplies", here and in `Table`."""

    def __init__(self, app: Shell, title: Title, match: Match, slot: Slot | None) -> None:
        super().__init__(app, title, match, slot)
        self._news: Event | None = None
        self._crests = Crests(self)
        self._verdict_sound = ""
        self._hurrying = False
        self._told_to_open: tuple[int | None, str] | None = None
        """Who was last told which key opens their secrets, and the notice."""
        self._rehearser = Rehearser(app.stage, self)
        self.results_due = True
        """The results open by themselves when the game ends."""
        self.companions: list[Companion] = [kind(self) for kind in _COMPANIONS]

    # What a game supplies.

    def draw_table(self, canvas: Canvas) -> None:
        """Everything between the two bars, from `self.view`."""
        raise NotImplementedError

    def draw_progress(self, canvas: Canvas, area: FRect) -> None:
        """The middle of the top bar."""

    def animate(self, event: Event, before: View) -> None:
        """Add an event's clips to the timeline. `self.view` is already the view after the move."""

    def linger(self, clip: Clip) -> None:
        """Add a pause to the timeline, in which the table stays as the last event left it."""
        self.timeline.add(clip)

    def at_rest(self) -> Self:
        """A copy to draw backstage, as the table will be once nothing moves."""
        still = copy(self)
        still.timeline = Timeline()
        return still

    def rehearsal_of_next(self, seconds: float) -> Callable[[Canvas], object]:
        """A drawing of what the animations will show within that time."""
        return self.timeline.rehearsal(seconds)

    def rehearsals(self) -> list[Callable[[Canvas], object]]:
        """Drawings of what will soon be on show, soonest first. They run backstage, and change nothing."""
        still = self.at_rest()
        drawings = [*[self.timeline.rehearsal(_SOON)] * self.timeline.busy, still._draw_uncovered]
        if quiz := self.quiz:
            drawings += [
                partial(question.draw_question, table=still, quiz=each, crests=self._crests)
                for each in (question.unmarked(quiz), quiz)
            ]
            drawings.append(lambda canvas: prepare_links())
        return drawings if self.viewer.no_curtains else [*drawings, prepare_curtain]

    def rehearse_opening(self, canvas: Canvas) -> None:
        """For a stand-in that is never shown: draw all that a table like it needs at first."""
        for draw in self.rehearsals():
            if canvas.roomy or draw is not prepare_curtain:  # It would push out the menu's own pictures.
                draw(canvas)
        if self.look.has_questions:
            question.prepare_card(canvas, self)
            prepare_links()

    def rehearse_first_picture(self, canvas: Canvas) -> None:
        """It may be the curtain."""
        self._draw_uncovered(canvas)
        if not self.viewer.no_curtains:
            prepare_curtain(canvas)

    def _draw_uncovered(self, canvas: Canvas) -> None:
        self.draw_table(canvas)
        self._draw_bars(canvas)

    def prompt(self, decision: Decision) -> str:
        quiz = self.quiz
        if quiz and quiz.doubting:
            return self._crests.prompt(quiz)
        prompt = self.computer.prompt(decision) if self.computer_decides else decision.prompt
        return f"{prompt} {self._crests.outcome(quiz)}".strip() if quiz else prompt

    def why_curtain(self) -> str:
        return self.curtain_reason

    @property
    def edition(self) -> str:
        """Whose rules Help shows, for a game that has several."""
        return ""

    def progress(self) -> str:
        """The words beside the game's name."""
        return self.look.progress

    def news(self) -> Event | None:
        """What the prompt line tells while things move."""
        return self._news

    def buttons(self) -> list[Button]:
        """The prompt line's buttons, left to right. Options that point at nothing are among them."""
        look, stage = self.look, self.app.stage
        buttons = []
        if self.viewer.out_of_turn:
            hide = f"Hide {self.secrets or 'hand'}"
            return [Button(hide, self.close_secrets, "h", "main", id="secrets", also="return")]
        if look.undo_seat is not None and look.seats[look.undo_seat].human:
            buttons.append(self._undo_button(look.undo_seat))
        hurry = Button("Hurry up", self._hurry, "space", id="Hurry up")
        waits = self.computer_decides and stage.pace != float("inf")
        if self.timeline.busy:
            return buttons + [hurry] * waits
        buttons += [button for companion in self.companions for button in companion.buttons()]
        own = [replace(button, id="secrets")] if (button := self.hand_button()) else []
        buttons += own
        if look.decision is None:
            return [
                *own,
                Button("Results", self._show_results, id="Results"),
                Button(
                    "Main menu",
                    self.app.show_menu,
                    "return" * (self.app.stage.foreground is None),
                    "main",
                    id="Main menu",
                ),
            ]
        if waits:
            return [*buttons, hurry]
        loose = [option for option in self.options if not option.at]
        return buttons + bars.option_buttons(loose, self.choose)

    def hand_button(self) -> Button | None:
        """Show hand or Hide hand, for the person at the screen."""
        owner = self.viewer.owner
        if not self.secrets or owner is None or not self.look.decision or self.quiz:
            return None
        return self._beware_second_click(self.secrets_button(owner), owner)

    # The frame itself.

    def _beware_second_click(self, button: Button | None, seat: int) -> Button | None:
        """Show lies where Hide was, so a click meant to hide one hand asks before it shows another."""
        if button is None or self.viewer.seat is not None:
            return button
        show = button.action

        def press() -> None:
            pointer = self.app.stage.pointer
            hover, rested = pointer.hover, pointer.rested_at
            stayed = hover and rested and hover.id == "secrets" and hover.rect.collidepoint(rested)
            if stayed and self.viewer.just_hidden not in (None, seat):
                self.ask_to_show("This opens your hand.", seat=seat)
            else:
                show()

        tip = "" if self.viewer.no_curtains else "The others look away first."
        return replace(button, action=press, kind="wine", tip=tip)

    def _undo_button(self, seat: int) -> Button:
        whose = f"{possessive(self.look.seats[seat].name)} move"
        label = f"Undo {whose}" if len(self.look.people) > 1 else "Undo"
        return Button(label, self.undo, "z", icon="undo", tip=f"Take back {whose}.", id="Undo")

    def _line(self) -> tuple[int | None, str]:
        """Whom the prompt line is about, and its words."""
        look, looking = self.look, self.viewer.seat
        if looking is not None and self.viewer.out_of_turn:
            told = f"{possessive(look.seats[looking].name)} {self.secrets or 'hand'} is open"
            told += " for a moment, to show what is new." if self.timeline.awaits(GLANCE) else "."
            return looking, told if self.viewer.no_curtains else f"{told} Everybody else, look away."
        if look.quiz and self.timeline.awaits(question.HELD):
            return look.quiz.seat, "Is it right?"
        avert = " Others, look away." * (looking is not None and not self.viewer.no_curtains)
        if self.timeline.busy:
            news = self.news()
            seat, text = (news.seat, news.text) if news else (None, "")
            return seat, (f"Everybody may look. {text}" if self.in_public else text + avert).strip()
        if look.decision is None:
            if looking is not None and self.secrets:
                return (
                    looking,
                    f"The game is over. This is {possessive(look.seats[looking].name)} {self.secrets}.",
                )
            return None, "The game is over." + f" Anybody may see any {self.secrets}." * bool(self.secrets)
        practice = self.slot is not None and self.slot.practice
        watch = "Practice game. " * practice + "Everybody may look. " * self.in_public
        doubter = self._crests.addressed(self.quiz) if self.quiz and self.quiz.doubting else None
        return look.decision.seat if doubter is None else doubter, watch + self.prompt(look.decision) + avert

    def choose(self, option: Option) -> None:
        if all(companion.allows(option) for companion in self.companions):
            super().choose(option)

    def _tell(self, events: Sequence[Event], before: View) -> None:
        self._news = next((event for event in events if event.text), None)
        for index, event in enumerate(events):
            self.animate(event, before)
            if index == self._glance_after:
                seconds = _GLANCE_SECONDS * (max(len(self.new_cards), 1) + 1) * max(self.app.stage.pace, 1)
                self.linger(Clip(seconds, bars.draw_time_left, arrives={GLANCE: 1}))
            if event.kind == "question":
                self.timeline.add(question.arrival(self.question_deck(), self.question_back()))
            elif event.kind == "answered":
                self._verdict_sound = "right" if event.right else "wrong"
                if self.quiz and self.quiz.choices and not self.quiz.late:
                    self.timeline.add(question.held_breath(self.quiz))
            elif event.kind == PLACED:
                self.app.stage.play_sound("card")
        self._crests.follow()
        for companion in self.companions:
            companion.follow(events)
        self.app.stage.backstage.between_frames(self._rehearser.update)

    def update(self, seconds: float) -> None:
        self._rehearser.update()
        self.catch_up()
        if self._told_to_open and self._told_to_open[0] != self.viewer.owner:
            self.app.stage.notices.withdraw(self._told_to_open[1])
            self._told_to_open = None
        self._hurrying = self._hurrying and self.computer_decides
        if self._hurrying:
            self.timeline.skip()
            self.computer.hurry()
            self.dirty = True
        if self.timeline.busy:
            return
        if self._verdict_sound:
            self.app.stage.play_sound(self._verdict_sound)
            self._verdict_sound = ""
        if self.look.result and self.results_due:
            self.results_due = False
            self.app.game_over(self.look.result)
            self._show_results()
        if self.viewer.out_of_turn and (self.look.has_questions or not self.computer_decides):
            return  # No question goes by, and no clock runs, while the table looks away.
        self.session.update(seconds, self.app.stage.pace * self.tempo)
        self.unhurried = self.session.version != self.look.version
        self.catch_up()
        for companion in self.companions:
            companion.update(seconds)

    @property
    def restless(self) -> bool:
        return self.computer_decides

    def _hurry(self) -> None:
        """On to a person's turn. A quiz goes one move only, since its questions are for everybody."""
        self.computer.hurry()
        self._hurrying = not self.look.has_questions

    def pressed(self, key: str) -> bool:
        """An H that was meant to hide one hand must not show the next, and a Z that cannot undo says why."""
        if (
            key == "z"
            and self.slot
            and self.look.undo_seat is None
            and not self.app.stage.pointer.for_key(key)
        ):
            self.refuse(self.why_no_undo())
            return True
        hidden, owner = self.viewer.just_hidden, self.viewer.owner
        if key != "h" or self.viewer.seat is not None or hidden is None or hidden == owner:
            return False
        self.timeline.skip()
        seats, noun = self.look.seats, self.secrets or "hand"
        told = f"{possessive(seats[hidden].name)} {noun} is hidden."
        onward = "" if owner is None else f" {seats[owner].name}, press {OPEN_KEY.upper()} to open yours."
        self.app.stage.notices.add(told + onward)
        self._told_to_open = owner, told + onward
        return True

    def _show_results(self) -> None:
        if self.look.result:
            own_log, spans = self.session.own_log(), self.session.seat_spans()
            self.app.stage.push(ResultsScene(self.app, self.title, self.look, own_log, spans))

    def _pause(self) -> None:
        self.hide_secrets()
        self.app.stage.push(PauseScene(self))

    def _help(self) -> None:
        decision = self.look.decision
        self.app.show_rules(
            self.title, decision.kind if decision else "", cards=not self.question_open, edition=self.edition
        )

    def top_buttons(self) -> list[Button]:
        buttons = [
            Button("Log", self._show_log, "l", tip="The game log", id="Log", size=TextSize.FINE),
            Button("Help", self._help, "?", also="f1", size=TextSize.FINE, id="Help"),
            Button("Menu", self._pause, "escape", size=TextSize.FINE, id="Menu"),
        ]
        if self.slot and self.slot.unsaved:
            tip = f"The latest moves are not saved: {self.slot.folder.trouble}. Corkboard keeps trying."
            buttons.insert(
                0,
                Button(
                    "", self._pause, kind="wine", icon="warning", tip=tip, id="unsaved", size=TextSize.FINE
                ),
            )
        if self.look.has_questions:
            why_not, tip = (
                "It stays closed while a question is open." * self.question_open,
                "The wine handbook",
            )
            book = Button(
                "Handbook", self.open_handbook, "b", "dark", "", why_not, tip, "handbook", TextSize.FINE
            )
            buttons.insert(0, book)
        return buttons

    def draw(self, canvas: Canvas) -> None:
        look, decision, busy = self.look, self.look.decision, self.timeline.busy
        if decision and self.viewer.needs_curtain and not busy:
            seated, clicked = look.seats[decision.seat], self.app.stage.pointer.rested_at
            draw_curtain(canvas, seated, self.why_curtain(), self.toggle_secrets, self._pause, clicked)
            return
        quiz = None if self.viewer.out_of_turn else self.quiz
        asking = not self.timeline.awaits(question.ARRIVING)
        canvas.backdrop(self._backdrop(quiz), self.draw_table, soft=bool(quiz and asking))
        self._rested = self._rested if busy else (self.viewer.seat, look.version)
        if quiz and asking:
            shown = question.unmarked(quiz) if self.timeline.awaits(question.HELD) else quiz
            question.draw_question(canvas, self, shown, self._crests)
        self._draw_bars(canvas)
        for companion in () if busy or self.viewer.out_of_turn else self.companions:
            companion.draw(canvas)

    def _backdrop(self, quiz: QuizView | None) -> Hashable:
        """One blur serves a whole question, unless a lesson draws over the table or points into it."""
        stage = self.app.stage
        lasts = stage.backstage.open and stage.foreground is None
        return (quiz.text, quiz.seat, self.viewer.seat) if quiz and lasts else None

    def _draw_bars(self, canvas: Canvas) -> None:
        look, progress = self.look, self.progress()
        self.draw_progress(canvas, bars.draw_top_bar(canvas, self.title, progress, self.top_buttons()))
        seat, text = self._line()
        seated = None if seat is None else look.seats[seat]
        shared = len(look.people) > 1 or not self.viewer.no_curtains
        hands_close = bool(self.secrets) and shared and not self.quiz
        bars.draw_prompt_bar(
            canvas, seated, text, self.buttons(), hands_close, self.app.stage.foreground is not None
        )
