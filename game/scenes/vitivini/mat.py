"""A player's mat: name, score, hand, coins, the cards bought, and the two set bonuses."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pygame import FRect

from game.rules.vitivini.cards import CATEGORIES, PORTFOLIO_GOAL
from game.rules.vitivini.scoring import ALIKE, ENDING_BONUS, SET_BONUS, set_bonuses
from game.scenes.vitivini.cards import COLOURS, ICONS, Card
from game.scenes.vitivini.palette import MAT_INK, UNOWNED_ICON
from game.storage.save import Seat
from game.ui import theme
from game.ui.canvas import Canvas, around, mix
from game.ui.palette import BLACK, INSET_PAPER, LIT_EDGE, PAPER_EDGE, SHEET_EDGE
from game.ui.theme import CREAM, INK, PLAYER_COLOURS, SOFT, WINE, Skin, Style, TextSize, with_alpha
from game.ui.widgets.panels import coin, crest

_HEADER, _FOOTER, _PIP = 54, 38, 23


@dataclass(frozen=True)
class Mat:
    """Where things are on a mat that fills `area`."""

    area: FRect
    goal: int = PORTFOLIO_GOAL
    flagged: bool = True
    """The ending bonus is still to be won."""

    @property
    def hand(self) -> FRect:
        return FRect(self.area.right - 188, self.area.y + 5, 92, 44)

    @property
    def coins(self) -> FRect:
        return FRect(self.area.right - 92, self.area.y + 5, 86, 44)

    @property
    def bonuses(self) -> FRect:
        return FRect(self.area.x, self.area.bottom - _FOOTER - 2, self.area.w, _FOOTER + 2)

    def slot(self, index: int, cards: int) -> FRect:
        count = max(cards, self.goal)
        width = (self.area.w - 20 - 4 * (count - 1)) / count
        top = self.area.y + _HEADER + 8
        return FRect(self.area.x + 10 + index * (width + 4), top, width, self.area.bottom - _FOOTER - top)

    def stamp(
        self,
        canvas: Canvas,
        seat: Seat,
        score: int,
        hand: int,
        coins: int,
        cards: Sequence[Card],
        active: bool,
    ) -> None:
        """The header is a picture of its own, since each coin that lands changes it."""

        def body(canvas: Canvas, area: FRect) -> None:
            replace(self, area=area)._draw_body(canvas, seat, cards, active)

        def header(canvas: Canvas, area: FRect) -> None:
            replace(self, area=area)._draw_header(canvas, seat, score, hand, coins)

        canvas.stamp((seat.emblem, tuple(cards), active, self.goal, self.flagged), self.area, body, margin=18)
        canvas.stamp((seat, score, hand, coins), FRect(self.area.topleft, (self.area.w, _HEADER)), header, 4)

    def _draw_body(self, canvas: Canvas, seat: Seat, cards: Sequence[Card], active: bool) -> None:
        area, colour = self.area, PLAYER_COLOURS[seat.emblem]
        if active:
            canvas.glow(area, 12)
        canvas.box(area, Skin(colour, 12, shadow=0 if active else 6))
        page = FRect(area.x, area.y + _HEADER, area.w, area.h - _HEADER)
        canvas.box(page, Skin(theme.PARCHMENT_FILL, 12, texture="paper"))
        canvas.rule((page.x, page.y - 1, page.w, 12), theme.PARCHMENT_FILL[0])
        canvas.rule((page.x, page.y - 1, page.w, 2), SHEET_EDGE)
        canvas.box(area, Skin(None, 12, *((LIT_EDGE, 4) if active else (mix(colour, BLACK, 0.3), 2))))
        for index in range(max(len(cards), self.goal)):
            slot = self.slot(index, len(cards))
            if index < len(cards):
                cards[index].draw_small(canvas, slot)
                continue
            canvas.box(slot, theme.INSET.rounded(6))
            if index == self.goal - 1 and self.flagged:
                canvas.icon("flag", (slot.centerx, slot.centery - 14), 32, WINE)
                canvas.text(
                    f"+{ENDING_BONUS}",
                    (slot.centerx, slot.centery + 20),
                    Style("bold", TextSize.NOTE, SOFT),
                    "centre",
                )
        self._draw_bonuses(canvas, [card.category for card in cards])

    def _draw_header(self, canvas: Canvas, seat: Seat, score: int, hand: int, coins: int) -> None:
        x, y = self.area.topleft
        crest(canvas, seat.emblem, (x + 33, y + 28), 52)
        canvas.text(
            seat.name, (x + 64, y + 17), Style("bold", TextSize.BODY, CREAM), width=self.hand.x - x - 66
        )
        line = canvas.text(f"Score {score}", (x + 64, y + 41), Style("medium", TextSize.SMALLEST, MAT_INK))
        canvas.icon("eye" if seat.human else "computer", (line.right + 18, line.centery), 22, MAT_INK)
        backs = min(hand, 5)
        for index in range(backs):
            canvas.image(
                "pieces/back-small", around((self.hand.x + 48 - (backs - 1 - index) * 8, y + 27), 26, 37)
            )
        if not backs:
            canvas.box(around((self.hand.x + 48, y + 27), 26, 37), Skin(None, 4, with_alpha(CREAM, 128), 1.5))
        canvas.text(str(hand), (self.hand.x + 78, y + 27), Style("bold", TextSize.BODY, CREAM), "centre")
        coin(canvas, (self.coins.x + 20, y + 27), 36)
        canvas.text(
            str(coins), (self.coins.x + 61, y + 27), Style("bold", TextSize.SUBHEADING, CREAM), "centre", 46
        )

    def _draw_bonuses(self, canvas: Canvas, categories: Sequence[str]) -> None:
        held, y = Counter(categories), self.area.bottom - 19
        best, count = held.most_common(1)[0] if held else ("", 0)
        alike, all_five = set_bonuses(categories)
        _draw_set(
            canvas,
            (self.area.x + 8, y),
            "3 alike",
            [(best, index < count) for index in range(ALIKE)],
            alike > 0,
        )
        _draw_set(
            canvas,
            (self.area.right - 222, y),
            "All 5",
            [(each, each in held) for each in CATEGORIES],
            all_five > 0,
        )


def _draw_set(
    canvas: Canvas, at: tuple[float, float], label: str, pips: Sequence[tuple[str, bool]], won: bool
) -> None:
    (x, y), style = at, Style("medium", TextSize.SMALLEST, CREAM if won else INK)
    first = x + canvas.measure(label, style) + 16
    if won:
        canvas.box((x, y - 14, first - x + _PIP * len(pips) + 36, 28), Skin(theme.GREEN_FILL, 14))
    canvas.text(label, (x + 10, y), style)
    for index, (category, owned) in enumerate(pips):
        centre = (first + _PIP * (index + 0.5), y)
        canvas.disc(
            centre, _PIP / 2, COLOURS[category] if owned else INSET_PAPER, CREAM if owned else PAPER_EDGE
        )
        if category:
            canvas.icon(ICONS[category], centre, 15, CREAM if owned else UNOWNED_ICON)
    canvas.text(
        f"+{SET_BONUS}",
        (first + _PIP * len(pips) + 4, y),
        Style("bold", TextSize.SMALLEST, CREAM if won else SOFT),
    )
