"""Where everybody's points came from, the best first."""

from collections.abc import Sequence

from pygame import FRect

from game.core.decision import Result
from game.core.words import listed
from game.match.look import Look
from game.scenes.dialogs import Overlay
from game.scenes.finale.ranking import Finisher, ordinal, signed
from game.scenes.race_chart import draw_race
from game.scenes.title import Title
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.palette import RESULT_ROW, WINNING_ROW
from game.ui.stage import Stage
from game.ui.theme import INK, SOFT, WINE, Style, TextSize
from game.ui.widgets.panels import sheet

_NAME, _TOTAL, _HEADINGS, _CHART = 440, 130, 84, 270


class FullCountScene(Overlay):
    def __init__(
        self, stage: Stage, title: Title, look: Look, result: Result, everybody: Sequence[Finisher]
    ) -> None:
        super().__init__(stage)
        self.title, self.seats, self.result, self.everybody = title, look.seats, result, everybody

    def draw(self, canvas: Canvas) -> None:
        result = self.result
        headings = _HEADINGS if result.lines else 0
        fixed = 320 + headings + _CHART * bool(result.race)
        pitch = min(88, (1060 - fixed) / len(self.everybody))
        frame = around(SCREEN.center, 1840, fixed + pitch * len(self.everybody))
        page = sheet(canvas, frame, "The full count", self.title.colour)
        note = canvas.grown(Style("italic", TextSize.CONTROL, SOFT))
        canvas.paragraph(result.note, (page.x, page.y - 10, page.w, 84), note, "centre", middle=True)
        top, width = page.y + 80 + headings, (page.w - _NAME - _TOTAL) / max(len(result.lines), 1)
        labels = [line.label for line in result.lines]
        columns = [FRect(page.x + _NAME + at * width, top, width, pitch - 8) for at in range(len(labels))]
        total = FRect(page.right - _TOTAL, top, _TOTAL, pitch - 8)
        for label, column in zip([*labels, "Total"], [*columns, total], strict=True) if labels else ():
            room = (column.x + 6, top - headings, column.w - 12, headings - 4)
            style = canvas.grown(Style("bold", TextSize.BODY, SOFT))
            longest = max(label.split(), key=len)
            style = style.sized(int(style.size * min(0.9 * room[2] / canvas.measure(longest, style), 1)))
            style = style.sized(max(style.size, TextSize.SMALLEST))
            canvas.paragraph(label, room, style, "centre", middle=True, leading=1.1)
        if labels:
            heading = canvas.grown(Style("italic", TextSize.CONTROL, SOFT))
            canvas.text("Points from…", (page.x + _NAME - 20, top - headings / 2), heading, "right")
        for index, who in enumerate(self.everybody):
            row = FRect(page.x, top + index * pitch, page.w, pitch - 8)
            self._draw_row(canvas, row, who, [column.centerx for column in columns])
        if result.race:
            draw_race(
                canvas, FRect(page.x, page.bottom - 66 - _CHART, page.w, _CHART - 4), result.race, self.seats
            )
        self.close_button(canvas, page)

    def _draw_row(self, canvas: Canvas, row: FRect, who: Finisher, columns: Sequence[float]) -> None:
        result, y = self.result, row.centery
        canvas.box(row, WINNING_ROW if who.place == 1 else RESULT_ROW)
        canvas.text(ordinal(who.place), (row.x + 44, y), Style("bold", TextSize.CONTROL, WINE), "centre")
        size = min(row.h - 4, 58)
        canvas.image(who.picture, around((row.x + 112, y), size * (0.7 if who.seat is None else 1), size))
        name = Style("bold", TextSize.SUBHEADING)
        if who.unsung:
            canvas.hotspot(f"team {who.seat}", (row.x, row.y, _NAME, row.h), tip=listed(who.unsung))
        canvas.text(who.name, (row.x + 152, y), name, width=_NAME - 160)
        total = Style("bold", TextSize.SHEET_TITLE, WINE)
        canvas.text(signed(who.score), (row.right - _TOTAL / 2, y), total, "centre")
        if who.seat is not None and result.lines:
            for line, x in zip(result.lines, columns, strict=True):
                points = line.points[who.seat]
                style = Style("medium", TextSize.SECTION, INK if points else SOFT)
                canvas.text(signed(points) if points else "–", (x, y), style, "centre")
        elif who.seat is None or result.remarks:
            words = who.remark if who.seat is None else result.remarks[who.seat]
            style = canvas.grown(Style("medium", TextSize.LEAD))
            canvas.text(words, (row.x + _NAME + 20, y), style, width=row.w - _NAME - _TOTAL - 30)
