"""The log's last lines, on every table. The latest always shows, in smaller letters if it must."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.core.decision import Event
from game.ui.canvas import Canvas
from game.ui.hotspot import Action
from game.ui.palette import CHALK, CHALK_LINE, FAINT_CHALK, SLATE, SLATE_EDGE, SLATE_FRAME
from game.ui.theme import CREAM, GOLD, Skin, Style, TextSize
from game.ui.widgets.panels import crest

_TEXT, _HEADING = Style("text", TextSize.SMALLEST), Style("bold", TextSize.LABEL, GOLD)


@dataclass(frozen=True, kw_only=True)
class LogPanel:
    """How the panel fits the room that a table has for it."""

    skin: Skin
    framed: bool = False
    """It has a wooden frame and a heading."""
    margins: tuple[float, float, float, float]
    """Round the text: left, top, right and bottom. The crests lie in the left one."""
    crest_x: float
    crest_size: float
    leading: float
    large_leading: float
    gap: float = 0
    sink: float = 0
    """Where lines that do not fill the panel lie: 0 at the top, 1 at the bottom."""
    latest: str = CREAM
    earlier: str = CHALK
    seatless: str = ""
    """The colour of a line that is nobody's, if it has one of its own."""

    def draw(
        self, canvas: Canvas, area: FRect, lines: Sequence[Event], emblems: Sequence[str], show_all: Action
    ) -> None:
        self.draw_ground(canvas, area)
        left, top, right, bottom = self.margins
        room = FRect(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)
        style, leading = canvas.grown(_TEXT), self.large_leading if canvas.large_text else self.leading
        step, spare = style.size * leading, room.h + self.gap
        shown: list[tuple[Event, float]] = []
        for event in reversed(lines):
            height = min(len(canvas.wrap(event.text, style, room.w)) * step, room.h)
            if height + self.gap > spare:
                break
            spare -= height + self.gap
            shown.insert(0, (event, height))
        y = room.y + spare * self.sink
        for number, (event, height) in enumerate(shown, 1):
            colour = self.latest if number == len(shown) else self.earlier
            if event.seat is None:
                colour = self.seatless or colour
            else:
                crest(canvas, emblems[event.seat], (area.x + self.crest_x, y + step / 2), self.crest_size)
            canvas.paragraph(event.text, (room.x, y, room.w, height), style.coloured(colour), leading=leading)
            y += height + self.gap
        canvas.hotspot("log", area, show_all, tip="Show the whole log.")

    def draw_ground(self, canvas: Canvas, area: FRect, heading: str = "Game log") -> None:
        if not self.framed:
            canvas.box(area, self.skin)
            return
        canvas.box(area, Skin(SLATE_FRAME, 10, shadow=6, texture="wood"))
        canvas.box(area.inflate(-16, -16), self.skin)
        canvas.text(heading, (area.x + 22, area.y + 29), _HEADING, width=area.w - 44)
        canvas.rule((area.x + 22, area.y + 48, area.w - 44, 1), CHALK_LINE)


FRAMED_LOG = LogPanel(
    skin=Skin(SLATE, 5, SLATE_EDGE, 1.5),
    framed=True,
    margins=(54, 56, 14, 10),
    crest_x=32,
    crest_size=30,
    leading=1.15,
    large_leading=1.15,
    gap=9,
)
INSET_LOG = LogPanel(
    skin=Skin(SLATE, 7, SLATE_EDGE, 1.5),
    margins=(36, 2, 8, 2),
    crest_x=18,
    crest_size=23,
    leading=1.1,
    large_leading=1,
    sink=1,
    earlier=FAINT_CHALK,
)
