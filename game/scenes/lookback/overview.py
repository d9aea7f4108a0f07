"""Look back's first page: the whole game as a chart, over its turning points or its moments."""

from functools import partial

from pygame import FRect

from game.core.words import counted, possessive
from game.match.lookback.hindsight import Moment
from game.match.lookback.past import CannotLookBack, PastGame
from game.match.lookback.turning_points import MOST, Analysis, TurningPoint
from game.scenes.dialogs import Overlay, ScrollingOverlay
from game.scenes.lookback.chart import Chart
from game.scenes.lookback.excerpt import draw_excerpt
from game.scenes.lookback.findings import Findings
from game.scenes.lookback.replay import ReplayScene
from game.scenes.shell import Shell
from game.storage.save import Save
from game.ui import theme
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.palette import BAR_TRACK, ROW_BOX
from game.ui.stage import Stage
from game.ui.theme import CREAM, GREEN, PLAYER_COLOURS, RED, SOFT, WINE, Skin, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.forms import segments
from game.ui.widgets.panels import crest, sheet
from game.ui.widgets.scroll import Scroll

_SHEET = FRect(10, 10, 1900, 1060)
_ASIDE = Style("italic", TextSize.CONTROL, SOFT)
_CHART, _TABS, _FOOT, _GAP, _LISTS = 250, 52, 58, 16, 500


def open_look_back(app: Shell, save: Save) -> None:
    try:
        past = PastGame({name: title.game for name, title in app.titles.items()}, save)
    except CannotLookBack as why:
        app.stage.push(NoReplayScene(app.stage, str(why)))
    else:
        app.stage.push(OverviewScene(Findings(app, past)))


class NoReplayScene(Overlay):
    def __init__(self, stage: Stage, why: str) -> None:
        super().__init__(stage)
        self.text = f"Sorry, this game cannot be replayed. {why}"

    def draw(self, canvas: Canvas) -> None:
        page = sheet(
            canvas, around(SCREEN.center, 1100 * canvas.text_scale, 480 * canvas.text_scale), "Look back"
        )
        style = canvas.grown(Style("medium", TextSize.HEADING))
        canvas.paragraph(self.text, (page.x, page.y, page.w, page.h - 80), style, "centre", middle=True)
        self.close_button(canvas, page)


class OverviewScene(ScrollingOverlay):
    def __init__(self, findings: Findings) -> None:
        super().__init__(findings.app.stage)
        self.findings, self.past = findings, findings.past
        self.seat = next(iter(self.past.people), 0)
        """Whose turning points are shown."""
        self.scroll = Scroll(2 if self.stage.large_text else 4)
        self.listing = "turning points"
        self._stays = {seat: self.past.stay(seat) for seat in self.past.people}
        self._chart: Chart | None = None
        self._pointed: int | None = None

    def update(self, seconds: float) -> None:
        if self.findings.analysis:
            self.findings.analysis.first = self.seat
        pointed = self._chart.pointed(self.stage.pointer.mouse) if self._chart else None
        self.dirty |= self.findings.advance() or pointed != self._pointed
        self._pointed = pointed

    def _show(self, frame: int, *, playing: bool = False) -> None:
        self.stage.push(ReplayScene(self.findings, frame, playing=playing))

    def _show_moment(self, moment: Moment) -> None:
        score = moment if moment in self.findings.scores.get(moment.seat, ()) else None
        self.stage.push(ReplayScene(self.findings, moment.frame, score=score, uncovered=moment.done))

    def _show_pointed(self, chart: Chart) -> None:
        self._show(chart.pointed(self.stage.pointer.mouse) or 0)

    def draw(self, canvas: Canvas) -> None:
        findings, past = self.findings, self.past
        page = sheet(canvas, _SHEET, f"Look back · {findings.title.name}", findings.title.colour)
        about = f"{past.hindsight.measure}, move by move. Step through, or click the chart, to see the table."
        style = _ASIDE.coloured(RED) if past.caveat else _ASIDE
        canvas.text(past.caveat or about, (page.centerx, page.y), style, "centre", page.w)
        below = bool(findings.analysis or findings.moments)
        area = FRect(page.x, page.y + 24, page.w, _CHART if below else page.h - _FOOT - 44)
        self._chart = chart = Chart(past, area, findings.marks, labelled=True)
        chart.draw(canvas)
        canvas.hotspot("chart", area, partial(self._show_pointed, chart), radius=8)
        tabs = FRect(page.x, area.bottom + 14, page.w, _TABS)
        room = FRect(page.x, tabs.bottom + 12, page.w, page.bottom - _FOOT - tabs.bottom - 24)
        foot = FRect(page.x, page.bottom - 56, page.w, 56)
        if findings.analysis:
            self._draw_turning_points(canvas, findings.analysis, tabs, room)
        elif findings.moments:
            self._draw_moments(canvas, tabs, room)
        large = partial(Button, size=TextSize.CONTROL)
        self.close_button(canvas, page)
        watch = [
            large("Step through", partial(self._show, 0), "s", "wine", id="step through"),
            large(
                "Watch it again", partial(self._show, 0, playing=True), "return", "main", "play", id="watch"
            ),
        ]
        foot.w -= button_row(canvas, watch, foot).w + _GAP
        if findings.analysis and self.listing != "scores" and findings.analysis.found.get(self.seat):
            words = (
                "These are forecasts, not what happened: after either move, the computer plays on for you."
            )
            draw_excerpt(canvas, words, foot, _ASIDE.sized(TextSize.BODY))
        if self._pointed is not None:
            chart.draw_pointed(canvas, self._pointed)

    def _choose_topic(self, topic: str) -> None:
        self.findings.topic, self.scroll.first = topic, 0

    def _draw_moments(self, canvas: Canvas, tabs: FRect, room: FRect) -> None:
        findings, topics = self.findings, self.past.hindsight.topics
        names = [(each.id, f"{each.name}: {len(findings.moments[each.id])}") for each in topics]
        area = around(tabs.center, 400 * len(names), tabs.h)
        segments(canvas, "topic", area, names, findings.topic, self._choose_topic)
        moments = findings.moments[findings.topic]
        if not moments:
            _draw_note(
                canvas, room, "sparkle", next(each.none for each in topics if each.id == findings.topic)
            )
        rows, pitch = self.scroll.rows(len(moments)), (room.h + 8) / self.scroll.visible
        for place, index in enumerate(rows):
            row = FRect(room.x, room.y + place * pitch, room.w - 56 * (len(rows) < len(moments)), pitch - 8)
            self._draw_moment(canvas, row, moments[index], f"moment {index}")
        self.scroll.draw(canvas, (room.right - 44, room.y, 44, room.h), len(moments))

    def _draw_moment(self, canvas: Canvas, row: FRect, moment: Moment, name: str) -> None:
        canvas.box(row, ROW_BOX)
        crest(canvas, self.past.save.seats[moment.seat].emblem, (row.x + 44, row.centery), 64)
        if moment.good is not None:
            corner = (row.x + 68, row.centery + 22)
            canvas.disc(corner, 14, GREEN if moment.good else RED, CREAM)
            canvas.icon("tick" if moment.good else "cross", corner, 18, CREAM)
        when = Style("bold", TextSize.NOTE, SOFT)
        period = self.past.progress(moment.frame - moment.done)
        canvas.icon("right", (row.right - 26, row.centery), 26, WINE)
        words = FRect(row.x + 96, row.y + 4, row.w - 146, row.h - 8)
        headline = FRect(words.topleft, (words.w, words.h * 0.45))
        headline.w -= canvas.text(period, headline.midright, when, "right").w + _GAP
        style = canvas.grown(Style("bold", TextSize.CONTROL, WINE))
        cut = draw_excerpt(canvas, moment.headline, headline, style)
        detail = FRect(headline.bottomleft, (words.w, words.h - headline.h))
        cut += draw_excerpt(canvas, moment.detail, detail, canvas.grown(Style("medium", TextSize.BODY)))
        tip = f"{moment.headline} {moment.detail}" if cut else ""
        canvas.hotspot(name, row, partial(self._show_moment, moment), tip=tip, radius=12)

    def _draw_turning_points(self, canvas: Canvas, analysis: Analysis, tabs: FRect, room: FRect) -> None:
        people, seats = self.past.people, self.past.save.seats
        name, found = seats[self.seat].name, analysis.found.get(self.seat, [])
        lists = [("turning points", "Turning points"), ("scores", "Your best turns")]
        area = FRect(tabs.topleft, (_LISTS, tabs.h))
        segments(canvas, "list", area, lists, self.listing, partial(setattr, self, "listing"))
        left = area.right + 30
        if len(people) > 1:
            area = FRect(left, tabs.y, min(240 * len(people), tabs.right - left), tabs.h)
            names = [(seat, seats[seat].name) for seat in people]
            segments(canvas, "person", area, names, self.seat, partial(setattr, self, "seat"))
            left = area.right + 30
        if (stay := self._stays[self.seat]) and tabs.right - left > 300:
            since, until = (self.past.progress(frame) for frame in stay)
            words = f"A computer’s moves are not judged: {name} played from {since} to {until}."
            note = FRect(left, tabs.y, tabs.right - left, tabs.h)
            draw_excerpt(canvas, words, note, _ASIDE.sized(TextSize.BODY))
        if self.listing == "scores":
            self._draw_scores(canvas, room, columns=2)
            return
        width = (room.w + _GAP) / MOST
        cards = [FRect(room.x + index * width, room.y, width - _GAP, room.h) for index in range(MOST)]
        for index, point in enumerate(found):
            self._draw_point(canvas, cards.pop(0), point, index)
        if cards and (self.seat not in analysis.finished or not found):
            self._draw_search(canvas, cards.pop(0), analysis, name)
        if (
            cards and self.findings.scores[self.seat]
        ):  # They need no search, so they are there from the start.
            spare = cards[0].unionall(cards)
            heading, style = f"{possessive(name)} best turns", Style("title", TextSize.SECTION, WINE)
            canvas.text(heading, (spare.x + 4, spare.y + 20), style, width=spare.w - 8)
            self._draw_scores(canvas, FRect(spare.x, spare.y + 48, spare.w, spare.h - 48), columns=1)

    def _draw_search(self, canvas: Canvas, card: FRect, analysis: Analysis, name: str) -> None:
        canvas.box(card, theme.INSET)
        room = card.inflate(-40, -20)
        if self.seat in analysis.finished:
            choices = counted(analysis.weighed[self.seat], "choice")
            _draw_note(
                canvas, room, "cup", f"No clearly better move was found for {possessive(name)} {choices}."
            )
        elif self.findings.failed:
            _draw_note(canvas, room, "warning", "The search went wrong. The replay still works.")
        else:
            _draw_progress(
                canvas, room, analysis.shares[self.seat], f"Trying other moves in {possessive(name)} place…"
            )

    def _draw_scores(self, canvas: Canvas, room: FRect, columns: int) -> None:
        moments, rows = self.findings.scores[self.seat], 2 if canvas.large_text else 3
        if not moments:
            _draw_note(canvas, room, "sparkle", "No turn scored any points.")
        width, pitch = (room.w + _GAP) / columns, (room.h + 8) / rows
        for index, moment in enumerate(moments[: rows * columns]):
            down, across = divmod(index, columns)
            row = FRect(room.x + across * width, room.y + down * pitch, width - _GAP, pitch - 8)
            self._draw_moment(canvas, row, moment, f"moment {index}")

    def _draw_point(self, canvas: Canvas, card: FRect, point: TurningPoint, index: int) -> None:
        seated = self.past.save.seats[point.seat]
        canvas.box(card, ROW_BOX)
        head = FRect(card.x, card.y, card.w, 52)
        canvas.box(head, Skin(PLAYER_COLOURS[seated.emblem], 12))
        crest(canvas, seated.emblem, (head.x + 32, head.centery), 44)
        when = Style("bold", TextSize.CONTROL, CREAM)
        canvas.text(self.past.progress(point.frame), (head.x + 64, head.centery), when)
        worth = f"cost about {counted(round(point.points), 'point')}"
        canvas.text(worth, (head.right - 16, head.centery), Style("medium", TextSize.BODY, CREAM), "right")
        y = head.bottom + 8
        for word, icon, ink, words in (
            ("Played", "cross", RED, point.played_words),
            ("Better", "tick", GREEN, point.better_words),
        ):
            canvas.icon(icon, (card.x + 30, y + 34), 24, ink)
            canvas.text(word, (card.x + 50, y + 34), Style("bold", TextSize.BODY, ink))
            style = canvas.grown(Style("bold", TextSize.CONTROL))
            canvas.paragraph(words, (card.x + 144, y, card.w - 156, 68), style, middle=True, leading=1.1)
            y += 72
            canvas.rule((card.x + 16, y - 2, card.w - 32, 1.5), BAR_TRACK)
        why = FRect(card.x + 18, y + 4, card.w - 36, card.bottom - 72 - y)
        canvas.paragraph(
            point.why, why, canvas.grown(Style("medium", TextSize.CONTROL)), middle=True, leading=1.15
        )
        buttons = [
            Button("Show me", partial(self._show, point.frame), str(index + 1), "wine", id=f"point {index}"),
            self.findings.play_on_button(point.frame, name=f"play on {index}"),
        ]
        button_row(canvas, buttons, (card.x, card.bottom - 62, card.w, 50), "centre")


def _draw_note(canvas: Canvas, room: FRect, icon: str, words: str) -> None:
    canvas.icon(icon, (room.centerx, room.centery - 80), 150, theme.BRASS)
    area = around((room.centerx, room.centery + 100), min(room.w, 1500), 170)
    canvas.paragraph(words, area, canvas.grown(_ASIDE.sized(TextSize.HEADING)), "centre", middle=True)


def _draw_progress(canvas: Canvas, room: FRect, share: float, words: str) -> None:
    style = canvas.grown(Style("medium", TextSize.HEADING))
    canvas.paragraph(words, (room.x, room.y, room.w, room.h * 0.4), style, "centre", middle=True)
    bar = FRect(room.x, room.y + room.h * 0.42, room.w - 90, 24)
    canvas.box(bar, Skin(BAR_TRACK, 12))
    canvas.box((*bar.topleft, max(round(bar.w * share), bar.h), bar.h), Skin(theme.GREEN_FILL, 12))
    canvas.text(f"{share:.0%}", (bar.right + 20, bar.centery), Style("bold", TextSize.CONTROL, SOFT))
    aside = "Each is judged only on what could be known then. The search goes on while you watch the game."
    below = FRect(room.x, bar.bottom + 16, room.w, room.bottom - bar.bottom - 16)
    canvas.paragraph(aside, below, canvas.grown(_ASIDE), "centre", middle=True)
