"""A past game on its real table. The controls take the place of the two bars, and so cover nothing."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.core.decision import Option
from game.core.words import possessive
from game.match.lookback.hindsight import Moment
from game.match.lookback.turning_points import TurningPoint
from game.match.lookback.watching import Onlooker, PastSession
from game.scenes.lookback.chart import Chart
from game.scenes.lookback.excerpt import draw_excerpt
from game.scenes.lookback.findings import Findings
from game.scenes.lookback.hands import HandsScene
from game.scenes.lookback.pointing import BETTER, PLAYED, Label, point_out
from game.scenes.table import TableScene, question
from game.scenes.table.doubting import Crests
from game.ui import theme
from game.ui.canvas import SCREEN, Canvas, Point, around
from game.ui.hotspot import Hotspot
from game.ui.palette import BAR_EDGE
from game.ui.scene import Scene
from game.ui.theme import CREAM, GOLD, PROMPT_BAR, TOP_BAR, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import crest

_TOP = FRect(0, 0, SCREEN.w, TOP_BAR)
_BOTTOM = FRect(0, PROMPT_BAR, SCREEN.w, SCREEN.h - PROMPT_BAR)
_PROGRESS, _CREST = 236, 44
_BEAT, _LETTERS_A_SECOND = 0.5, 45
_PERIOD_KEYS = {"up": -1, "page up": -1, "down": 1, "page down": 1}


class ReplayScene(Scene):
    def __init__(
        self,
        findings: Findings,
        frame: int,
        *,
        playing: bool = False,
        score: Moment | None = None,
        uncovered: bool = False,
    ) -> None:
        super().__init__()
        self._came_for = score
        self.findings, self.past, self.stage = findings, findings.past, findings.app.stage
        self.frame, self.playing, self._waited = frame, playing, 0.0
        self.pinned: int | None = None
        """The seat whose hand stays open; None for whoever moves."""
        self._marked = len(findings.marks)
        self._chart: Chart | None = None
        self._pointed: int | None = None
        self._lay_table()
        self.go(frame)
        self._uncovered = uncovered
        """Until the first step, a question that the same move drew does not hide what was asked for."""

    def _lay_table(self) -> None:
        """A table is laid for its number of seats, and the rules' own session never runs on it."""
        title, self._session = self.findings.title, PastSession(self.past, self.frame)
        table = title.table(self.findings.app, title, self._session.match, None)
        assert isinstance(table, TableScene)
        self._viewer = Onlooker(self._session.match)
        table.session, table.viewer, table.companions = self._session, self._viewer, []
        vars(table)["cards_in"] = lambda view, seat: ()  # Nobody is waiting to look, so no card is new.
        table.refresh()
        self.table: TableScene[Any] = table
        self.timeline = table.timeline

    @property
    def _turning_point(self) -> TurningPoint | None:
        return next((each for each in self.findings.turning_points if each.frame == self.frame), None)

    @property
    def _score(self) -> Moment | None:
        """The big score that was asked for, while the replay stands at it."""
        return self._came_for if self._came_for and self._came_for.frame == self.frame else None

    def go(self, frame: int, *, told: bool = False) -> None:
        """Stand at a frame. If it is `told`, the move that led there is played out."""
        past, pointer, self._uncovered = self.past, self.stage.pointer, False
        self.frame, self._waited, self.dirty = min(max(frame, 0), past.last), 0.0, True
        if len(past.seats(self.frame)) != len(self.table.look.seats):
            self._lay_table()
            self.pinned, told = None, False
        focus, point = pointer.focus_id, self._score or self._turning_point
        mover = past.move(self.frame - 1) or past.move(self.frame)
        seat = point.seat if point else self.pinned if self.pinned is not None else mover[0] if mover else 0
        self._viewer.shown = seat if past.hindsight.in_hand else None
        self._session.shows_choice = point is not None
        self._session.go(self.frame, told=told)
        self.table.catch_up()
        pointer.guard, pointer.focus_id = 0, focus  # Stepping is safe to repeat, however fast.

    def _leap(self, frame: int) -> None:
        self.playing = False
        self.go(frame)

    def _step(self, way: int) -> None:
        self.playing = False
        self.go(self.frame + way, told=way == 1 and self.frame < self.past.last)

    def _period(self, way: int) -> None:
        self._leap(self.past.period_step(self.frame, way))

    def _play(self) -> None:
        if self.frame == self.past.last:
            self.go(0)
        self.playing = not self.playing

    def _pin(self, seat: int) -> None:
        self.pinned = None if seat == self.pinned else seat
        self.table.open_secrets(seat)

    def pressed(self, key: str) -> bool:
        if key in ("left", "right"):
            self._step(1 if key == "right" else -1)
        elif key in _PERIOD_KEYS:
            self._period(_PERIOD_KEYS[key])
        elif key in ("home", "end"):
            self._leap(0 if key == "home" else self.past.last)
        else:
            return False
        return True

    def scrolled(self, lines: int) -> None:
        self._leap(self.frame + lines)

    def update(self, seconds: float) -> None:
        pointed = self._chart.pointed(self.stage.pointer.mouse) if self._chart else None
        self.dirty, self._pointed = self.dirty or pointed != self._pointed, pointed
        if self.findings.advance() and (marked := len(self.findings.marks)) != self._marked:
            self.dirty, self._marked = True, marked
            if self._turning_point and not self._session.shows_choice:
                self.go(self.frame)
        if not self.playing or self.timeline.busy:
            return
        self._waited += seconds
        if self._waited * min(self.stage.pace, 4) >= _BEAT + len(self._reading()) / _LETTERS_A_SECOND:
            self.go(self.frame + 1, told=True)
            self.playing = self.frame < self.past.last and self._turning_point is None

    def _reading(self) -> str:
        """What this frame gives the table to read."""
        quiz, kind = self.table.quiz, getattr(self.table.look.decision, "kind", "")
        card = {"answer": quiz.text, "verdict": quiz.why}.get(kind, "") if quiz else ""
        return card + self.past.caption(self.frame)[1][:120]

    def draw(self, canvas: Canvas) -> None:
        table = self.table
        table.draw_table(canvas)
        if (quiz := table.quiz) and not (self._uncovered or self.timeline.awaits(question.ARRIVING)):
            canvas.soften()
            shown = question.unmarked(quiz) if self.timeline.awaits(question.HELD) else quiz
            question.draw_question(canvas, table, shown, Crests(table))
        score, point, move = self._score, self._turning_point, self.past.move(self.frame)
        if score and move:
            self._explain(canvas, [(move[1], PLAYED)], f"{score.headline}. {score.detail}")
        elif point:
            self._explain(canvas, [(point.better, BETTER), (point.played, PLAYED)], point.why)
        canvas.hotspots = [
            replace(spot, drag=None) for spot in canvas.hotspots if not spot.id.startswith("option ")
        ]
        self._draw_top(canvas)
        self._draw_bottom(canvas)
        if self._chart and self._pointed is not None and self._pointed != self.frame:
            self._chart.draw_pointed(canvas, self._pointed)

    def _explain(self, canvas: Canvas, options: list[tuple[Option, Label]], words: str) -> None:
        if strip := self.table.aside:
            canvas.cover(strip)
            canvas.fill(theme.NIGHT, strip)
            style = canvas.grown(Style("medium", TextSize.LEAD, GOLD))
            canvas.paragraph(words, strip.inflate(-32, -4), style, middle=True, leading=1.1)
        if not self.timeline.busy:
            point_out(canvas, [(self.table.spots_for(option), label) for option, label in options])

    def _draw_top(self, canvas: Canvas) -> None:
        past, hindsight = self.past, self.past.hindsight
        canvas.box(_TOP, theme.BAR)
        canvas.rule((0, TOP_BAR - 1, SCREEN.w, 2), BAR_EDGE)
        style = Style("bold", TextSize.LEAD, GOLD)
        canvas.text(past.progress(self.frame), (18, _TOP.centery), style, width=_PROGRESS - 28)
        small = partial(Button, size=TextSize.FINE)
        whose = "Every" if len(self.table.look.seats) > 1 else "Your"
        buttons = [
            small(f"{whose} {hindsight.secrets}", self._show_hands, "h", id="every hand"),
            small("Close", self.stage.pop, "escape", id="Close"),
        ]
        right = button_row(canvas, buttons, (0, 9, SCREEN.w - 16, 40)).x - 10
        right = self._draw_crests(canvas, right) if hindsight.in_hand else right
        for way, x, icon, word in ((-1, _PROGRESS, "left", "Back"), (1, right - 60, "right", "On")):
            tip = f"{word} a {hindsight.period}\nThe {'up' if way < 0 else 'down'} arrow does it too."
            button = small("", partial(self._period, way), tip=tip, id=f"period {icon}")
            button.draw(canvas, (x, 9, 56, 40))
            canvas.hotspots[-1] = replace(canvas.hotspots[-1], key="page up" if way < 0 else "page down")
            for shift in (22, 34):
                canvas.icon(icon, (x + shift, _TOP.centery), 22, GOLD)
        chart = Chart(past, FRect(_PROGRESS + 64, 4, right - _PROGRESS - 132, 50), self.findings.marks)
        self._chart = chart
        chart.draw(canvas)
        chart.draw_cursor(canvas, self.frame)
        pause, scrub = partial(setattr, self, "playing", False), partial(self._scrub, chart)
        # Only a hotspot with a key answers while things move.
        canvas.hotspots.append(Hotspot("chart", chart.area, pause, key="pause", radius=8, select=scrub))

    def _show_hands(self) -> None:
        self.stage.push(HandsScene(self.stage, self.findings.title, self.past, self.frame))

    def _scrub(self, chart: Chart, point: Point, clicks: int) -> None:
        if (frame := chart.frame_at(point[0], snap=clicks > 0)) != self.frame:
            self.go(frame)

    def _draw_crests(self, canvas: Canvas, right: float) -> float:
        """Each opens a seat's hand. Returns where they begin."""
        seats = self.table.look.seats
        left = right - _CREST * len(seats)
        for seat, seated in enumerate(seats):
            place = around((left + (seat + 0.5) * _CREST, _TOP.centery), _CREST)
            if seat == self._viewer.seat:
                canvas.disc(place.center, _CREST / 2, theme.GOLD_FILL)
            crest(canvas, seated.emblem, place.center, _CREST - 6)
            if seat == self.pinned:
                canvas.disc((place.right - 8, place.bottom - 8), 11, theme.NIGHT, GOLD)
                canvas.icon("eye", (place.right - 8, place.bottom - 8), 16, GOLD)
            does = "Follow whoever moves again." if seat == self.pinned else "Keep it open as you step."
            tip = f"{possessive(seated.name)} hand ({seat + 1})\n{does}"
            canvas.hotspot(
                f"hand of {seat}", place, partial(self._pin, seat), tip=tip, key=str(seat + 1), radius=22
            )
        return left - 10

    def _draw_bottom(self, canvas: Canvas) -> None:
        past, point = self.past, None if self._score else self._turning_point
        canvas.box(_BOTTOM, theme.BAR)
        canvas.rule((0, _BOTTOM.y, SCREEN.w, 2), BAR_EDGE)
        first = "" if self.frame else "This is the start."
        last = "" if self.frame < past.last else past.last_caveat or "This is the end."
        buttons = [
            *[self.findings.play_on_button(self.frame, "p")] * past.hindsight.plays_on,
            *[Button("Pause" if self.playing else "Watch", self._play, "space", id="watch")] * (not point),
            Button("", partial(self._step, -1), icon="left", why_not=first, id="previous", tip="Back a move"),
            Button("Next", partial(self._step, 1), "return", "main", why_not=last, id="next"),
        ]
        left = button_row(canvas, buttons, (0, _BOTTOM.y + 9, SCREEN.w - 16, 46)).x
        canvas.hotspots[-2] = replace(canvas.hotspots[-2], key="backspace")
        seat, text = self._line(point)
        if seat is not None:
            crest(canvas, self.table.look.seats[seat].emblem, (42, _BOTTOM.centery + 1), 50)
        room, style = (
            FRect(80, _BOTTOM.y + 4, left - 96, _BOTTOM.h - 6),
            Style("medium", TextSize.LEAD, CREAM),
        )
        style = canvas.grown(style.coloured(GOLD) if point else style)
        least = TextSize.BODY if canvas.large_text else TextSize.SMALLEST
        if whole := draw_excerpt(canvas, text, room, style, least):
            canvas.hotspot("whole line", room, tip=whole)

    def _line(self, point: TurningPoint | None) -> tuple[int | None, str]:
        past, quiz, decision = self.past, self.table.quiz, self.table.look.decision
        if point:
            name, why = self.table.look.seats[point.seat].name, "" if self.table.aside else point.why
            return (
                point.seat,
                f"{name} chose “{point.played_words}”. Better: “{point.better_words}”. {why}".strip(),
            )
        if (score := self._score) and (move := past.move(self.frame)):
            words = past.hindsight.describe(past.view(self.frame, move[0]), *move)
            return score.seat, f"{self.table.look.seats[move[0]].name} chose “{words}”. Next plays it."
        if self.frame == past.last and past.last_caveat:
            return None, past.last_caveat
        if quiz and decision and decision.kind == "verdict" and not self.timeline.busy:
            return quiz.seat, f"{decision.prompt} {Crests(self.table).outcome(quiz)}".strip()
        return past.caption(self.frame)
