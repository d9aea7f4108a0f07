"""The finale: a count that builds to the winner, then the podium, the honours and the evening so far."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs
from pygame import FRect

from game.core.decision import Event, ScoreLine
from game.core.words import listed
from game.match.look import Look
from game.scenes.dialogs import Overlay
from game.scenes.finale import podium, sidebar
from game.scenes.finale.another import AnotherGameScene, play_again
from game.scenes.finale.full_count import FullCountScene
from game.scenes.finale.honours import honours
from game.scenes.finale.ranking import finishers, headline, why_no_points
from game.scenes.finale.review import review_buttons
from game.scenes.finale.story import NextGame
from game.scenes.records import POINTS_FOR_PLACES, RecordsScene
from game.scenes.seating import leavers, same_people
from game.scenes.shell import Shell
from game.scenes.title import Title
from game.storage.records import by_points
from game.ui.canvas import SCREEN, Canvas
from game.ui.motion import Clip
from game.ui.theme import CREAM, GOLD, SAND, Style, TextSize
from game.ui.widgets.buttons import Button, button_row

_STAGE = FRect(30, 216, 1180, 772)
_SIDE = FRect(1236, 104, 654, 884)
_SHOWCASE, _MOST_SHOWCASES = 214, 3
_STEP, _HELD_BREATH = 1.6, 0.9


class ResultsScene(Overlay):
    overlay = False

    def __init__(
        self,
        app: Shell,
        title: Title,
        look: Look,
        own_log: Sequence[Event] | None = None,
        spans: Sequence[int] = (),
    ) -> None:
        super().__init__(app.stage)
        assert look.result
        self.app, self.title, self.look = app, title, look
        result = self.result = look.result
        self.story = title.finale(look)
        self.everybody = finishers(look, self.story.rival)
        self._remark = why_no_points(look, spans)
        self.honours = honours(look, self.story.measures, self.story.compliment, own_log)
        self.tonight = app.household.records.reload().tonight(time.time())
        lines = self.story.count or result.lines or (ScoreLine("Points", result.scores),)
        lines = [line for line in lines if any(line.points)] or lines[:1]

        def count(step: int, canvas: Canvas, t: float) -> None:
            podium.draw_count(canvas, self.everybody, lines, step, t)

        for step in range(len(lines)):
            self.timeline.add(Clip(_STEP, partial(count, step), sound="coin", rest=1))
        self.timeline.add(
            Clip(_HELD_BREATH, lambda canvas, t: count(len(lines) - 1, canvas, 1), {"winner": 1}, rest=1)
        )
        if result.winners:
            self.timeline.add(Clip(2.2, podium.draw_confetti, sound="fanfare"))

    def headline(self) -> str:
        return headline(self.look, self.story.rival)

    def draw(self, canvas: Canvas) -> None:
        if self.timeline.awaits("winner"):
            podium.draw_dusk(canvas)
            canvas.text(
                "Counting up…", (SCREEN.centerx, 96), Style("display", TextSize.CURTAIN, GOLD), "centre"
            )
            return
        podium.draw_dusk(canvas, (_STAGE.centerx, 520) if self.result.winners else None)
        self._draw_stage(canvas)
        self._draw_side(canvas)
        button_row(canvas, self._buttons(), (30, 1004, SCREEN.w - 60, 58))

    def _draw_stage(self, canvas: Canvas) -> None:
        words, winners = self.headline(), self.result.winners or (0,)
        face = Style("bold" if any(map(str.isdigit, words)) else "display", TextSize.LOGO, GOLD)
        canvas.text(words, (_STAGE.centerx, 80), face, "centre", _STAGE.w)
        showcases = [self.story.showcase(seat) for seat in podium.from_the_middle(winners[:_MOST_SHOWCASES])]
        scores = self.result.scores
        plain_win = len(self.result.winners) == scores.count(max(scores)) == 1
        summary = (plain_win and showcases[0].summary) or self.story.note or self.result.note
        if plain_win and (team := self.everybody[0].unsung):
            summary = f"{listed(team)} · {summary}"
        for remark in (self.story.note, self.story.footnote):
            if remark not in summary:
                summary = f"{summary.removesuffix('.')}. {remark}"
        style, room = Style("italic", TextSize.HEADING, CREAM), FRect(_STAGE.x, 126, _STAGE.w, 86)
        if canvas.measure(summary, style) <= room.w:
            canvas.text(summary, room.center, canvas.grown(style), "centre", room.w)
        else:
            canvas.paragraph(summary, room, canvas.grown(style), "centre", middle=True, leading=1.15)
        showcases = [each for each in showcases if each.exhibits]
        stand = FRect(_STAGE.topleft, (_STAGE.w, _STAGE.h - (_SHOWCASE + 16) * bool(showcases)))
        podium.draw_podium(canvas, stand, self.everybody, self.story.score_in_words)
        for index, showcase in enumerate(showcases):
            width = _STAGE.w / len(showcases)
            shelf = FRect(_STAGE.x + index * width, _STAGE.bottom - _SHOWCASE, width, _SHOWCASE)
            podium.draw_showcase(canvas, shelf.inflate(-24 * (len(showcases) > 1), 0), showcase)

    def _draw_side(self, canvas: Canvas) -> None:
        canvas.text("Honours", (_SIDE.centerx, 62), Style("title", TextSize.HEADLINE, SAND), "centre")
        rows = by_points(self.tonight)
        height = sidebar.evening_height(canvas, len(rows))
        cards = FRect(_SIDE.topleft, (_SIDE.w, _SIDE.h - height - 6))
        sidebar.draw_honours(canvas, cards, self.honours, self.look.seats)
        if rows:
            panel = FRect(_SIDE.x, _SIDE.bottom - height, _SIDE.w, height)
            tip = f"{POINTS_FOR_PLACES} Right doubts only break a tie."
            canvas.hotspot("Tonight", panel, self._show_records, tip=tip)
            sidebar.draw_evening(canvas, panel, rows, len(self.tonight), self._show_records, self._remark)

    def _show_records(self) -> None:
        self.stage.push(RecordsScene(self.app))

    def _buttons(self) -> list[Button]:
        app, onward = self.app, self.story.next_game
        return [
            Button("Look back", app.look_back, "l", icon="undo", id="Look back"),
            Button("Full count", self._show_count, "c", id="full count"),
            *(replace(each, kind="dark", size=TextSize.BODY) for each in review_buttons(app, self.look)),
            Button("See the table", self.close, "escape", id="See the table"),
            Button("Main menu", app.show_menu, "m", id="Main menu"),
            Button("Another game", self._another, "g", "wine", id="Another game"),
            Button("Play again", self._rematch, "r", "wine" if onward else "main", id="Play again"),
            *(
                [Button(onward.label, partial(self._rematch, onward), "n", "main", id="next game")]
                if onward
                else []
            ),
        ]

    def _show_count(self) -> None:
        result = self.result
        if result.lines and self.story.count:
            result = structs.replace(result, lines=tuple(self.story.count))
        result = structs.replace(
            result, note=f"{self.story.note or result.note} {self.story.footnote}".strip()
        )
        self.stage.push(FullCountScene(self.stage, self.title, self.look, result, self.everybody))

    def _another(self) -> None:
        people = self.app.household.people.reload()
        self.stage.push(
            AnotherGameScene(self.app, same_people(self.look, people), leavers(self.look, people))
        )

    def _rematch(self, onward: NextGame | None = None) -> None:
        options = {**self.look.game_options, **(onward.options if onward else {})}
        play_again(self.app, self.title, replace(self.look, game_options=options))
