"""What the others did, a line for each turn: on a slate that covers nothing, and whole on a sheet."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from pygame import FRect

from game.core.words import listed, possessive
from game.match.turns import Turn, missed
from game.scenes.dialogs import ScrollingOverlay
from game.scenes.table.base import Table
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.theme import CREAM, GOLD, SOFT, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.log_panel import FRAMED_LOG, LogPanel
from game.ui.widgets.panels import crest, sheet
from game.ui.widgets.scroll import Scroll

_WIDE = 600
_SHEET_ROWS = 756


def unread(table: Table[Any]) -> tuple[int | None, list[Turn]]:
    """The person who plays now or next, and the turns since their last, with their own if it has begun."""
    look, played = table.look, table.turns
    first = look.decision.seat if look.decision else 0
    people = [seat for seat, seated in enumerate(look.seats) if seated.human]
    reader = min(people, key=lambda seat: (seat - first) % len(look.seats), default=None)
    if table.viewer.out_of_turn:
        reader = table.viewer.seat
    if reader is None:
        return None, played[-len(look.seats) :]
    return reader, missed(played, reader) + [turn for turn in played[-1:] if turn.seat == reader]


def draw_story(canvas: Canvas, table: Table[Any], area: FRect, panel: LogPanel = FRAMED_LOG) -> None:
    """The latest turns always show. A turn that is too long for its share loses its least phrases."""
    if not table.app.household.settings.value.recap:
        table.draw_log(canvas, area, panel)
        return
    reader, turns = unread(table)
    left, top, right, bottom = panel.margins
    room = FRect(area.x + left, area.y + top, area.w - left - right, area.h - top - bottom)
    roomy = area.w > _WIDE and len(turns) < 8 and not canvas.large_text
    style = Style("text", TextSize.CONTROL if roomy else TextSize.SMALLEST, CREAM)
    style = canvas.grown(style)
    step = style.size * (panel.large_leading if canvas.large_text else panel.leading)
    rows = int((room.h + panel.gap / 2) // (step + panel.gap / 2))
    least = 1 if area.w > _WIDE or not panel.framed else 2
    shown = turns[-(rows // least) :]
    panel.draw_ground(canvas, area, _heading(canvas, table, reader, area.w - 44, len(turns) - len(shown)))
    y = room.y
    for index, turn in enumerate(shown):
        share = rows // (len(shown) - index)
        lines = _lines(canvas, table, turn, style, room.w - 4, share)
        ink = GOLD if reader not in (None, turn.seat) and turn.concerns(reader or 0) else CREAM
        crest(
            canvas,
            table.look.seats[turn.seat].emblem,
            (area.x + panel.crest_x, y + step / 2),
            panel.crest_size,
        )
        for line in lines:
            canvas.text(line, (room.x, y + step / 2), style.coloured(ink), width=room.w)
            y += step
        y, rows = y + panel.gap / 2, rows - len(lines)
    if not shown:
        canvas.text("Nothing yet.", (room.x, y + step / 2), Style("italic", style.size, CREAM))
    tip = "Read every turn in full, and open the cards that it names."
    canvas.hotspot("log", area, lambda: table.app.stage.push(StorySheet(table)), tip=tip)


def _heading(canvas: Canvas, table: Table[Any], reader: int | None, width: float, more: int) -> str:
    tail = f" (+{more})" if more else ""
    if reader is not None and any(turn.seat == reader for turn in table.turns[:-1]):
        named = f"Since {possessive(table.look.seats[reader].name)} last turn{tail}"
        if canvas.measure(named, Style("bold", TextSize.SMALLEST)) <= width:
            return named
    return f"Latest turns{tail}"


def _lines(
    canvas: Canvas, table: Table[Any], turn: Turn, style: Style, width: float, most: int
) -> Sequence[str]:
    found = Counter(phrase for event in turn.events if (phrase := table.phrase(turn, event)))
    phrases = [(weight, _repeated(words, count)) for (weight, words), count in found.items()]
    while True:
        words = listed(text for _, text in phrases if not text.endswith(".")) or "took a turn"
        if news := [text for _, text in phrases if text.endswith(".")]:
            words = " ".join([f"{words}.", *news])
        lines = canvas.wrap(f"{turn.name} {words}", style, width)
        if len(lines) > most and len(phrases) <= 1:
            words = news[0] if news else words[:1].upper() + words[1:]  # The crest says whose it is.
            lines = canvas.wrap(words, style, width)
        if len(lines) <= most or not phrases:
            return lines
        phrases.remove(min(phrases, key=lambda phrase: phrase[0]))


def _repeated(words: str, count: int) -> str:
    times = {1: "", 2: " twice"}.get(count, f" {count} times")
    return words.removesuffix(".") + times + "." * words.endswith(".")


class StorySheet(ScrollingOverlay):
    """Every turn of the game, with the first unread one in sight."""

    def __init__(self, table: Table[Any]) -> None:
        super().__init__(table.app.stage)
        self._table, self._turns = table, table.turns
        first = len(self._turns) - len(unread(table)[1])
        self.scroll = Scroll(4 if self.stage.canvas.large_text else 6, first=first)

    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, around(SCREEN.center, 1880, 980), "Turn by turn")
        height = _SHEET_ROWS / self.scroll.visible
        for place, index in enumerate(self.scroll.rows(len(self._turns))):
            self._draw_turn(canvas, index, FRect(page.x, page.y + place * height, page.w - 60, height))
        if not self._turns:
            canvas.text(
                "Nobody has played yet.", page.center, Style("italic", TextSize.HEADING, SOFT), "centre"
            )
        self.scroll.draw(canvas, (page.right - 44, page.y, 44, _SHEET_ROWS), len(self._turns))
        self.close_button(canvas, page)

    def _draw_turn(self, canvas: Canvas, index: int, row: FRect) -> None:
        turn = self._turns[index]
        buttons = [
            Button(
                named[0], named[1], kind="light", icon="search", id=f"card {index} {card}", size=TextSize.FINE
            )
            for card in turn.cards
            if (named := self._table.named_card(card))
        ]
        crest(canvas, self._table.look.seats[turn.seat].emblem, (row.x + 28, row.centery), 54)
        words = FRect(row.x + 72, row.y, row.w - 72, row.h - 6 - 46 * bool(buttons))
        canvas.paragraph(
            turn.text, words, canvas.grown(Style("text", TextSize.LEAD)), middle=True, leading=1.1
        )
        button_row(canvas, buttons, (words.x, words.bottom, words.w, 42), "left")
        canvas.rule((row.x, row.bottom - 1, row.w, 1), GOLD)
