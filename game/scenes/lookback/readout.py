"""When it was and how everybody stood, at the place on a chart that the mouse points to."""

from pygame import FRect

from game.match.lookback.past import PastGame
from game.ui.canvas import SCREEN, Canvas
from game.ui.palette import TIP_BACKING
from game.ui.theme import CREAM, GOLD, Skin, Style, TextSize
from game.ui.widgets.panels import crest

_BOX = Skin(TIP_BACKING, 10, GOLD, 2, shadow=8)
_PADDING, _ASIDE = 14, 22


def draw_readout(canvas: Canvas, past: PastGame, frame: int, chart: FRect, x: float) -> None:
    """It hangs beside `x`, on the side that has more room, and under a chart that is too low for it."""
    heading = canvas.grown(Style("bold", TextSize.BODY, GOLD))
    body = canvas.grown(Style("medium", TextSize.BODY, CREAM))
    seats, when, pitch = past.seats(frame), past.progress(frame), body.size * 1.4
    gone = {each.seat: each.detail for each in past.exits if each.frame <= frame}
    figures = [
        gone.get(seat, str(score).replace("-", "−")) for seat, score in enumerate(past.standings[frame])
    ]
    rows = [canvas.measure(f"{seat.name}{figure}", body) for seat, figure in zip(seats, figures, strict=True)]
    width = max(canvas.measure(when, heading), max(rows) + pitch + 30)
    box = FRect(x + _ASIDE, chart.y + 8, width + 2 * _PADDING, pitch * (len(seats) + 1) + _PADDING)
    if x > SCREEN.centerx:
        box.right = x - _ASIDE
    if box.bottom > chart.bottom:
        box.top = chart.bottom + 12
    canvas.hide_text(box)
    canvas.box(box, _BOX)
    left, y = box.x + _PADDING, box.y + (_PADDING + pitch) / 2
    canvas.text(when, (left, y), heading)
    for seat, figure in zip(seats, figures, strict=True):
        y += pitch
        crest(canvas, seat.emblem, (left + pitch / 2 - 2, y), pitch - 4)
        canvas.text(seat.name, (left + pitch + 4, y), body)
        canvas.text(figure, (box.right - _PADDING, y), body, "right")
