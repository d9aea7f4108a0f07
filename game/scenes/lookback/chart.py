"""The standings after every move, as a chart that leads to any of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from pygame import FRect

from game.match.lookback.past import PastGame
from game.scenes.lookback.readout import draw_readout
from game.ui.canvas import Canvas, Point, around
from game.ui.palette import BAR_TRACK, CHART_LINE, FIELD_PAPER, TAG_EDGE
from game.ui.theme import GREEN, INK, PLAYER_COLOURS, RED, SOFT, Skin, Style, TextSize, with_alpha
from game.ui.widgets.panels import crest

_GROUND = Skin(FIELD_PAPER, 8, TAG_EDGE, 1.5)
_BAND = with_alpha(BAR_TRACK, 90)
_LABEL = Style("medium", TextSize.SMALLEST, SOFT)
_REACH = 9
"""A click this near a mark goes to its moment."""

Mark = tuple[int, int]
"""A frame, and the seat whose line is marked there."""


@dataclass(frozen=True)
class Chart:
    past: PastGame
    area: FRect
    marks: Sequence[Mark]
    labelled: bool = False
    """It has the room for figures, for the years or rounds, and for a crest at the end of each line."""

    @property
    def _plot(self) -> FRect:
        area = self.area
        if self.labelled:
            return FRect(area.x + 60, area.y + 22, area.w - 90 - 34 * len(self.past.save.seats), area.h - 62)
        return area.inflate(-24, -14)

    @property
    def _range(self) -> range:
        """The figures beside the chart."""
        scores = [*(score for row in self.past.standings for score in row), self.past.to_beat or 0]
        low, high = min(*scores, 0), max(*scores, 1)
        step = 5 * -(-(high - low) // 30) if self.labelled else 1
        return range(low, -(-high // step) * step + 1, step)

    def _x(self, frame: float) -> float:
        return self._plot.x + self._plot.w * frame / max(self.past.last, 1)

    def _places(self) -> Callable[[int, float], Point]:
        plot, span, last = self._plot, self._range, max(self.past.last, 1)
        return lambda frame, score: (
            plot.x + plot.w * frame / last,
            plot.bottom - plot.h * (score - span.start) / (span.stop - 1 - span.start),
        )

    def frame_at(self, x: float, *, snap: bool = True) -> int:
        near = min((frame for frame, _ in self.marks), key=lambda at: abs(self._x(at) - x), default=None)
        if snap and near is not None and abs(self._x(near) - x) <= _REACH:
            return near
        return min(max(round((x - self._plot.x) / self._plot.w * self.past.last), 0), self.past.last)

    def pointed(self, mouse: Point | None) -> int | None:
        """The frame that a click would go to, if the mouse is on the chart."""
        return self.frame_at(mouse[0]) if mouse and self.area.collidepoint(mouse) else None

    def draw_pointed(self, canvas: Canvas, frame: int) -> None:
        x, area = self._x(frame), self.area
        canvas.rule((x - 1, area.y + 1, 2, self._plot.bottom + 5 - area.y), SOFT)
        draw_readout(canvas, self.past, frame, area, x)

    def draw(self, canvas: Canvas) -> None:
        key = ("look back", self.past.token, tuple(self.marks), self.labelled)
        canvas.stamp(key, self.area, lambda sprite, room: replace(self, area=room)._paint(sprite))

    def draw_cursor(self, canvas: Canvas, frame: int) -> None:
        x, area = self._x(frame), self.area
        canvas.rule((x - 1.5, area.y + 1, 3, area.h - 2), INK)
        canvas.polygon([(x - 9, area.y + 1), (x + 9, area.y + 1), (x, area.y + 12)], INK)

    def _paint(self, canvas: Canvas) -> None:
        past, area, plot, place = self.past, self.area, self._plot, self._places()
        canvas.box(area, _GROUND)
        bands = list(pairwise([*past.periods, past.last]))
        for start, end in bands[1::2]:
            canvas.rule((self._x(start), area.y + 2, self._x(end) - self._x(start), area.h - 4), _BAND)
        if self.labelled:
            self._paint_labels(canvas, bands)
        if past.to_beat is not None:
            y = place(0, past.to_beat)[1]
            for x in range(round(plot.x), round(plot.right), 18):
                canvas.rule((x, y - 1, 10, 2), INK)
            if self.labelled:
                canvas.text(f"The rival’s final score: {past.to_beat}", (plot.x + 10, y + 18), _LABEL)
        badges: list[FRect] = []
        seats = past.seats(past.last)
        for seat, seated in enumerate(seats):
            # Each line is nudged a little, so that tied players do not hide one another.
            nudge = (seat - (len(seats) - 1) / 2) * (2 if self.labelled else 1)
            track = [(x, y + nudge) for x, y in (place(*corner) for corner in self._corners(seat))]
            for one, other in pairwise(track):
                canvas.line(one, other, PLAYER_COLOURS[seated.emblem], 4 if self.labelled else 2.5)
            badge = around((track[-1][0] + 24, track[-1][1]), 32)
            while badge.collidelist(badges) >= 0:
                badge.x += 34
            badges.append(badge)
            if self.labelled:
                crest(canvas, seated.emblem, badge.center, 38)
        for frame, seat in self.marks:
            centre, emblem = place(frame, past.standings[frame][seat]), seats[seat].emblem
            canvas.disc(centre, 14 if self.labelled else 6, PLAYER_COLOURS[emblem], FIELD_PAPER)
            if self.labelled:
                canvas.icon(emblem, centre, 18, FIELD_PAPER)
        if self.labelled:
            self._paint_exits(canvas, badges)

    def _paint_exits(self, canvas: Canvas, badges: Sequence[FRect]) -> None:
        """Each is written beside its seat's crest, wherever that covers no crest and no other."""
        taken = list(badges)
        for each in sorted(self.past.exits, key=lambda each: not each.good):
            badge, style = badges[each.seat], Style("bold", TextSize.SMALLEST, GREEN if each.good else RED)
            corner = (badge.right - 3, badge.bottom - 3)
            canvas.disc(corner, 11, style.colour, FIELD_PAPER)
            canvas.icon("cup" if each.good else "cross", corner, 14, FIELD_PAPER)
            label = FRect(0, 0, canvas.measure(each.headline, style) + 12, 26)
            right = label.move_to(midleft=(badge.right + 10, badge.centery))
            left = label.move_to(midright=(self._x(each.frame) - 12, badge.centery))
            places = [right, *(left.move(0, dy) for dy in (-22, 22, 50, -50, 78, -78))]
            room = FRect(self.area.topleft, (self.area.w, self._plot.bottom + 13 - self.area.y))
            if free := [at for at in places if room.contains(at) and at.collidelist(taken) < 0]:
                taken.append(free[0])
                canvas.box(free[0], Skin(FIELD_PAPER, 8))
                canvas.text(each.headline, free[0].center, style, "centre")

    def _corners(self, seat: int) -> list[tuple[int, int]]:
        """The frames at which a seat's line bends, each with its figure."""
        end = next((each.frame for each in self.past.exits if each.seat == seat), self.past.last)
        line = [
            (frame, row[seat]) for frame, row in enumerate(self.past.standings[: end + 1]) if seat < len(row)
        ]
        bends = (point for pair in pairwise(line) if pair[0][1] != pair[1][1] for point in pair)
        return list(dict.fromkeys([line[0], *bends, line[-1]]))

    def _paint_labels(self, canvas: Canvas, bands: Sequence[tuple[int, int]]) -> None:
        plot, place, span = self._plot, self._places(), self._range
        for score in (score for score in range(span.start, span.stop) if score % span.step == 0):
            y = place(0, score)[1]
            canvas.rule((plot.x, y, plot.w, 1), CHART_LINE)
            canvas.text(str(score).replace("-", "−"), (plot.x - 18, y), _LABEL, "right")
        free = self.area.x
        for start, end in bands:
            name, middle = self.past.period_name(start), self._x((start + end) / 2)
            half = canvas.measure(name, _LABEL) / 2 + 8
            if free < middle - half and middle + half < self.area.right:
                free = canvas.text(name, (middle, plot.bottom + 24), _LABEL, "centre").right
