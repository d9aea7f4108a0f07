"""The right of set-up: the presets, and under them a row for each of the game's own options."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate

from pygame import FRect

from game.core.options import GameOption, Value
from game.match.presets import Preset
from game.scenes.dialogs import Overlay
from game.scenes.packs.chooser import QuestionChoice
from game.scenes.setup.lineup import OPEN_HANDS, Lineup
from game.ui import theme
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.palette import FIELD_BOX, TABLE_LINE
from game.ui.stage import Stage
from game.ui.theme import BRASS, CREAM, GOLD, SOFT, WINE, Skin, Style, TextSize
from game.ui.widgets.forms import segments
from game.ui.widgets.panels import crest, sheet
from game.ui.widgets.picker import Picker
from game.ui.widgets.scroll import Scroll

_CONTROL, _PRESETS = 290, 84
_HELP = Style("text", TextSize.SMALLEST, SOFT)
_LABEL = Style("bold", TextSize.BODY)
_BY_SEAT = "by seat"
Row = tuple[float, Callable[[Canvas, FRect], object]]
"""Its height, and what draws it."""


class RuleList:
    def __init__(self, stage: Stage, lineup: Lineup, questions: QuestionChoice | None) -> None:
        self.stage, self.lineup, self.questions = stage, lineup, questions
        self.scroll = Scroll(1)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        presets = self.lineup.presets
        for index, preset in enumerate(presets):
            width = (area.w + 14) / len(presets)
            self._draw_preset(canvas, FRect(area.x + index * width, area.y, width - 14, _PRESETS), preset)
        top = area.y + (_PRESETS + 8) * bool(presets)
        area, bar = (
            FRect(area.x, top, area.w, area.bottom - top),
            FRect(area.right - 44, top, 44, area.bottom - top),
        )
        rows = self._rows(canvas, area.w)
        if sum(height for height, _ in rows) > area.h:
            area.w -= 56
            rows = self._rows(canvas, area.w)
        spare = min(max(area.h - sum(height for height, _ in rows), 0) / max(len(rows), 1), 30)
        self.scroll.visible = self._fitting([height for height, _ in rows], area.h)
        for index in self.scroll.rows(len(rows)):
            height, draw = rows[index]
            if top > area.y:
                canvas.rule((area.x, top, area.w, 1.5), TABLE_LINE)
            draw(canvas, FRect(area.x, top + spare / 2, area.w, height))
            top += height + spare
        self.scroll.draw(canvas, bar, len(rows), "rules")

    @staticmethod
    def _fitting(heights: list[float], room: float) -> int:
        """How many rows fit, wherever the list is scrolled to."""
        counts = [sum(end <= room for end in accumulate(heights[first:])) for first in range(len(heights))]
        cut = (count for first, count in enumerate(counts) if first + count < len(heights))
        return max(min(cut, default=len(heights)), 1)

    def _rows(self, canvas: Canvas, width: float) -> list[Row]:
        style, chosen = canvas.grown(_HELP), self.lineup.game_options
        offered = self.lineup.offered
        worded = [self.lineup.title.worded(each, chosen) for each in offered]

        def height(lines: int) -> float:
            return max(33 * canvas.text_scale + lines * style.size * 1.15 + 3, 64)

        rows: list[Row] = [
            (
                height(len(canvas.wrap(shown.help, style, width - _CONTROL - 20))),
                partial(self._draw_option, each, shown),
            )
            for each, shown in zip(offered, worded, strict=True)
        ]
        if self.questions:
            self.questions.refresh()
            lines = 4 if self.questions.mix.brief else 1
            rows.insert(
                sum(not each.per_seat for each in offered) - (OPEN_HANDS in offered),
                (height(lines) + 4, self._draw_questions),
            )
        return rows

    def _draw_preset(self, canvas: Canvas, area: FRect, preset: Preset) -> None:
        chosen = self.lineup.follows(preset)
        canvas.box(area, Skin(theme.WINE_FILL, 12, BRASS, 2) if chosen else FIELD_BOX)
        style = Style("bold", TextSize.SUBHEADING, CREAM if chosen else WINE)
        name = canvas.text(preset.label, (area.centerx, area.y + 29), style, "centre", area.w - 100)
        if chosen:
            canvas.icon("tick", (name.x - 24, name.centery), 26, GOLD)
        if minutes := self.lineup.minutes(preset):
            style = Style("medium", TextSize.NOTE, GOLD if chosen else SOFT)
            canvas.text(f"About {minutes} minutes", (area.centerx, area.y + 62), style, "centre")
        canvas.hotspot(f"preset {preset.id}", area, partial(self.lineup.use, preset), tip=preset.help)

    def _draw_option(self, option: GameOption, shown: GameOption, canvas: Canvas, row: FRect) -> None:
        room, scale = row.w - _CONTROL - 20, canvas.text_scale
        canvas.text(shown.label, (row.x, row.y + 19 * scale), canvas.grown(_LABEL), width=room)
        words = (row.x, row.y + 33 * scale, room, row.h - 33 * scale)
        canvas.paragraph(shown.help, words, canvas.grown(_HELP), leading=1.15)
        field = around((row.right - _CONTROL / 2, row.centery), _CONTROL, 52)
        current, choose = self.lineup.common_value(option), partial(self._choose, option)
        widest = max(canvas.measure(label, Style("bold", TextSize.SMALLEST)) for _, label in shown.values)
        if current is not None and not option.per_seat and (widest + 46) * len(option.values) <= field.w:
            segments(canvas, option.key, field, shown.values, current, choose)
            return
        values = [*shown.values]
        if option.per_seat and len(self.lineup.takers(option)) > 1:
            values.append((_BY_SEAT, "One by one…"))
        Picker(self.stage, option.key, values, _BY_SEAT if current is None else current, choose).draw(
            canvas, field
        )

    def _choose(self, option: GameOption, value: Value) -> None:
        if value == _BY_SEAT:
            self.stage.push(SeatBySeatScene(self.stage, self.lineup, option))
        else:
            self.lineup.choose(option, value)

    def _draw_questions(self, canvas: Canvas, row: FRect) -> None:
        assert self.questions
        scale, width = canvas.text_scale, 400
        canvas.text("Questions", (row.x, row.y + 19 * scale), canvas.grown(_LABEL))
        field = around((row.right - width / 2, row.centery), width, 52)
        self.questions.draw(
            canvas, field, FRect(row.x, row.y + 33 * scale, row.w - width - 20, row.h - 33 * scale)
        )


class SeatBySeatScene(Overlay):
    def __init__(self, stage: Stage, lineup: Lineup, option: GameOption) -> None:
        super().__init__(stage)
        self.lineup, self.option = lineup, option

    def draw(self, canvas: Canvas) -> None:
        lineup, option = self.lineup, self.option
        takers = lineup.takers(option)
        pitch = min(72, 700 / len(takers))
        frame = around(SCREEN.center, 1400, 270 + pitch * len(takers))
        page = sheet(canvas, frame, option.label, lineup.title.colour)
        style = canvas.grown(Style("italic", TextSize.CONTROL, SOFT))
        canvas.paragraph(option.help, (page.x, page.y - 10, page.w, 104), style, "centre", middle=True)
        for index, (group, seat) in enumerate(zip(lineup.groups, lineup.seats, strict=True)):
            if group in takers:
                row = FRect(page.x, page.y + 104 + takers.index(group) * pitch, page.w, pitch - 12)
                crest(canvas, seat.emblem, (row.x + 30, row.centery), row.h)
                canvas.text(seat.name, (row.x + 76, row.centery), Style("bold", TextSize.HEADING), width=330)
                current, choose = lineup.seat_value(option, group), partial(lineup.choose_for, option, group)
                area = (row.right - 860, row.y, 860, row.h)
                segments(canvas, f"{option.key} {index}", area, option.values, current, choose)
        self.close_button(canvas, page)
