"""The Hint button: the move that the hard computer player would make, and why."""

from collections.abc import Sequence
from concurrent.futures import Future, wait

from pygame import FRect

from game.core.decision import Event, Option
from game.scenes.table.companion import Companion
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.hotspot import Hotspot
from game.ui.theme import GREEN, Style, TextSize
from game.ui.widgets.arrow import Arrow
from game.ui.widgets.buttons import Button
from game.ui.widgets.callout import clear_place

_WIDTH = 700
_TITLE, _WHY = Style("bold", TextSize.CONTROL, GREEN), Style("medium", TextSize.CONTROL)
_AT_ONCE = 0.01
"""Most hints are ready within this many seconds, and then show with the click."""


class Hint(Companion):
    _move: Future[Option] | None = None
    _asker: int | None = None
    """Whose secrets were open when it was asked for. The hint goes when they close."""
    advice: tuple[Option, str] | None = None

    def follow(self, events: Sequence[Event]) -> None:
        self._move, self.advice = None, None

    def buttons(self) -> list[Button]:
        table = self.table
        if table.decision is None or table.quiz:
            return []
        tip = "" if self._move else "Shows what the best computer player would do."
        return [Button("Hint", self._ask, "i", tip=tip, id="hint", also="f2")]

    def _ask(self) -> None:
        table, decision = self.table, self.table.look.decision
        assert decision
        if self._move:
            self.follow([])
        elif table.viewer.seat is None and (decision.secret or decision.kind in table.secret_hints):
            table.ask_to_show("This hint depends on your cards, and opens your hand.", self._think)
        else:
            self._think()

    def _think(self) -> None:
        table, decision = self.table, self.table.look.decision
        assert decision
        self._asker, self._move = table.viewer.seat, table.session.advice(decision.seat)
        wait([self._move], _AT_ONCE)

    def update(self, seconds: float) -> None:
        table, asked = self.table, self.table.look.decision
        if self._move and self._move.done() and not self.advice and asked:
            look, option = table.session.look(asked.seat), self._move.result()
            assert look.decision
            why = table.title.game.explain(look.view, look.decision, option)
            self.advice, table.dirty = (option, why), True

    def draw(self, canvas: Canvas, keep_clear: Sequence[FRect] = ()) -> None:
        if self._asker not in (None, self.table.viewer.seat):
            self.follow([])
        if not self.advice:
            return
        option, why = self.advice
        names = self.table.spots_for(option)
        spots = [spot for spot in canvas.hotspots if spot.id in names]
        title, aside = option.label or "Hint", self.table.aside
        if aside and _fits_aside(canvas, title, why, aside):
            _draw_aside(canvas, title, why, aside)
            _point_at(canvas, spots)
            return
        style, width = canvas.grown(_WHY), _WIDTH * canvas.text_scale
        height = len(canvas.wrap(why, style, width - 110)) * style.size * 1.25
        area = clear_place(
            canvas,
            (width, height + 74),
            [*keep_clear, *self.table.keep_clear, *(spot.rect for spot in spots)],
        )
        _point_at(canvas, spots)
        canvas.hide_text(area.inflate(24, 24))  # With what its shadow falls on.
        canvas.box(area, theme.PARCHMENT)
        canvas.icon("bulb", (area.x + 46, area.centery), 52, GREEN)
        canvas.text(title, (area.x + 88, area.y + 32), _TITLE.sized(TextSize.LEAD), width=width - 110)
        canvas.paragraph(why, (area.x + 88, area.y + 56, width - 110, height), style)


def _point_at(canvas: Canvas, spots: Sequence[Hotspot]) -> None:
    others, words = [each.rect for each in canvas.hotspots if each.acts], [each.rect for each in canvas.texts]
    for spot in spots:
        Arrow.clear_of(spot.rect, others, words).draw(canvas)


def _columns(canvas: Canvas, title: str, aside: FRect) -> tuple[FRect, FRect]:
    """For the move and for the reason."""
    move = FRect(aside.x + 68, aside.y + 3, min(canvas.measure(title, _TITLE) + 4, 440), aside.h - 6)
    return move, FRect(move.right + 24, move.y, aside.right - move.right - 36, move.h)


def _fits_aside(canvas: Canvas, title: str, why: str, aside: FRect) -> bool:
    move, reason = _columns(canvas, title, aside)
    styles = _TITLE.sized(TextSize.NOTE), canvas.grown(_WHY.sized(TextSize.SMALLEST))
    return max(len(canvas.wrap(title, styles[0], move.w)), len(canvas.wrap(why, styles[1], reason.w))) <= 2


def _draw_aside(canvas: Canvas, title: str, why: str, aside: FRect) -> None:
    move, reason = _columns(canvas, title, aside)
    canvas.cover(aside)
    canvas.box(aside, theme.Skin(theme.PARCHMENT_FILL, 8, GREEN, 2))
    canvas.icon("bulb", (aside.x + 36, aside.centery), 44, GREEN)
    canvas.paragraph(title, move, _TITLE, middle=True, leading=1.08)
    canvas.paragraph(why, reason, canvas.grown(_WHY), middle=True, leading=1.08)
