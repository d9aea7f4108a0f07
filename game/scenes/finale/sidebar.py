"""Beside the podium: the honours, and the evening so far."""

from collections.abc import Sequence

from pygame import FRect

from game.core.words import counted
from game.scenes.finale.honours import Honour
from game.scenes.records import POINTS_FOR_PLACES
from game.storage.people import MOST_HERE
from game.storage.records import Standing
from game.storage.save import Seat
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.hotspot import Action
from game.ui.theme import CREAM, GOLD, SAND, WINE, Style, TextSize
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import crest

_IN_ONE_COLUMN, _MOST_CUPS = 6, 3


def draw_honours(canvas: Canvas, area: FRect, honours: Sequence[Honour], seats: Sequence[Seat]) -> None:
    pitch = min(area.h / len(honours), 132 * canvas.text_scale)
    for index, honour in enumerate(honours):
        card = FRect(area.x, area.y + index * pitch, area.w, pitch - min(pitch / 10, 12))
        canvas.box(card, theme.PARCHMENT)
        size = min(card.h - 8, 84)
        crest(canvas, seats[honour.seat].emblem, (card.x + 10 + size / 2, card.centery), size)
        x, room = card.x + size + 22, card.w - size - 36
        title = Style("bold", min(TextSize.HEADING * canvas.text_scale, card.h * 0.38), WINE)
        words = canvas.grown(Style("medium", TextSize.CONTROL))
        if card.h > 150 and canvas.measure(honour.words, words.sized(TextSize.SUBHEADING)) > room:
            canvas.text(honour.title, (x, card.y + 40), title, width=room)
            canvas.paragraph(
                honour.words, (x, card.y + 68, room, card.h - 76), words, middle=True, leading=1.15
            )
            continue
        if canvas.measure(honour.words, small := words.sized(TextSize.SMALLEST)) > room:
            canvas.text(honour.title, (x, card.centery - 24), title.sized(TextSize.CONTROL), width=room)
            canvas.paragraph(honour.words, (x, card.centery - 8, room, 48), small, leading=1.1)
            continue
        words = words.sized(max(min(words.size, card.h * 0.33), TextSize.SMALLEST))
        canvas.text(honour.title, (x, card.centery - words.size * 0.68), title, width=room)
        canvas.text(honour.words, (x, card.centery + title.size * 0.64), words, width=room)


def _grid(count: int) -> tuple[int, int]:
    count = min(count, MOST_HERE)
    columns = 1 if count <= _IN_ONE_COLUMN else 2
    return columns, -(-count // columns)


def _pitch(canvas: Canvas, count: int) -> float:
    return 34 if count > 5 else 44 * (1.2 if canvas.large_text else 1)


def evening_height(canvas: Canvas, count: int) -> float:
    return 102 + _grid(count)[1] * _pitch(canvas, count) if count else 0


def draw_evening(
    canvas: Canvas, area: FRect, rows: Sequence[Standing], games: int, show_all: Action, remark: str = ""
) -> None:
    canvas.box(area, theme.DARK)
    heading = f"The evening so far: {counted(games, 'game')}"
    canvas.text(heading, (area.x + 20, area.y + 32), Style("bold", TextSize.LEAD, GOLD), width=area.w - 230)
    Button("Records", show_all, "t", "wine", id="Records", size=TextSize.NOTE).draw(
        canvas, (area.right - 196, area.y + 11, 184, 42)
    )
    (columns, lines), pitch = _grid(len(rows)), _pitch(canvas, len(rows))
    note = Style("italic", TextSize.NOTE, SAND)
    canvas.text(remark or POINTS_FOR_PLACES, (area.centerx, area.bottom - 24), note, "centre", area.w - 28)
    width = (area.w - 28) / columns
    for index, row in enumerate(rows[:MOST_HERE]):
        column, line = divmod(index, lines)
        cell = FRect(area.x + 14 + column * width, area.y + 60 + line * pitch, width, pitch)
        crest(canvas, row.emblem, (cell.x + 18, cell.centery), min(pitch - 2, 40))
        (_draw_in_full if columns == 1 else _draw_in_brief)(canvas, cell, row)


def _draw_in_full(canvas: Canvas, cell: FRect, row: Standing) -> None:
    name = Style("bold", cell.h * 0.64, CREAM)
    canvas.text(row.name, (cell.x + 48, cell.centery), name, width=200)
    cups = row.total_wins if row.total_wins <= _MOST_CUPS else 1
    for cup in range(cups):
        canvas.icon("cup", (cell.x + 272 + cup * 34, cell.centery), 32, GOLD)
    if cups < row.total_wins:
        canvas.text(f"× {row.total_wins}", (cell.x + 294, cell.centery), name.coloured(GOLD))
    if row.doubts:
        words, style = counted(row.doubts, "right doubt"), Style("medium", cell.h * 0.6, SAND)
        canvas.text(words, (cell.right - 76, cell.centery), style, "right", 186)
    canvas.text(str(row.points), (cell.right - 8, cell.centery), name.coloured(GOLD), "right")


def _draw_in_brief(canvas: Canvas, cell: FRect, row: Standing) -> None:
    style = Style("bold", TextSize.NOTE, CREAM)
    canvas.text(row.name, (cell.x + 38, cell.centery), style, width=170)
    if row.total_wins:
        canvas.icon("cup", (cell.x + 222, cell.centery), 22, GOLD)
        canvas.text(str(row.total_wins), (cell.x + 234, cell.centery), style.sized(TextSize.SMALLEST))
    canvas.text(str(row.points), (cell.right - 14, cell.centery), style.coloured(GOLD), "right")
