"""What the others did, in one fixed place: a cell for each turn, the latest on the right."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.rules.viticulture.cards import Card
from game.scenes.viticulture import layout, look
from game.scenes.viticulture.retelling import Entry
from game.scenes.viticulture.sight import Sight
from game.ui.canvas import Canvas
from game.ui.palette import CHALK, CHALK_LINE, SLATE, WHITE
from game.ui.theme import GOLD, Style, TextSize
from game.ui.widgets.panels import crest

_TEXT = Style("text", TextSize.SMALLEST, WHITE)
_CREST, _MARGIN, _EARLIER = 52, 12, 100
_TURN, _YEAR_END, _WIDEST, _STEP = 250, 170, 1100, 30


def _lead(canvas: Canvas, entry: Entry) -> str:
    """Large text needs both of a cell's lines, so there the words run on from a name."""
    return f"{entry.turn.name if entry.turn else entry.head}:" * canvas.large_text


def _lines(canvas: Canvas, entry: Entry, words: str, width: float) -> tuple[str, ...]:
    room = width - (_CREST if entry.turn else _MARGIN) - 8
    return canvas.wrap(f"{_lead(canvas, entry)} {words}".strip(), canvas.grown(_TEXT), room)


def _least(canvas: Canvas, entry: Entry) -> float:
    if entry.is_pass:
        name = canvas.measure(f"{entry.head}:", canvas.grown(look.STRONG))
        return _CREST + _MARGIN + max(name, 90 * canvas.text_scale)
    words = entry.gist or (entry.wordings[-1] if entry.wordings else "")
    widths = range(round((_TURN if entry.turn else _YEAR_END) * canvas.text_scale), _WIDEST, _STEP)
    return next((width for width in widths if len(_lines(canvas, entry, words, width)) <= 2), _WIDEST)


def _wanted(canvas: Canvas, entry: Entry) -> float:
    if entry.is_pass:
        return _least(canvas, entry)
    words = canvas.measure(entry.wordings[0], _TEXT) / 2 + 40 if entry.wordings else 0
    width = max(min(canvas.measure(entry.head, look.STRONG), 330), min(words, 420)) + 20
    return max(width * canvas.text_scale + _CREST * bool(entry.turn), _least(canvas, entry))


def _that_fit(canvas: Canvas, entries: Sequence[Entry], width: float) -> list[Entry]:
    """Passes make way first, and then the oldest turns."""
    shown = list(entries)
    while sum(_least(canvas, each) for each in shown) > width - _EARLIER * (len(shown) < len(entries)):
        shown.remove(min(shown, key=lambda each: (not each.is_pass, each.turn is None)))
    return shown


def _widths(canvas: Canvas, entries: Sequence[Entry], width: float) -> list[float]:
    least, wanted = ([measure(canvas, each) for each in entries] for measure in (_least, _wanted))
    if sum(wanted) > width:
        share = (width - sum(least)) / (sum(wanted) - sum(least))
        return [low + (high - low) * share for low, high in zip(least, wanted, strict=True)]
    growing = [0 if each.is_pass else high for each, high in zip(entries, wanted, strict=True)]
    share = min((width - sum(wanted)) / max(sum(growing), 1), 2 * canvas.text_scale - 1)
    return [high + more * share for high, more in zip(wanted, growing, strict=True)]


def draw(
    sight: Sight, entries: Sequence[Entry], faces: Mapping[str, Card], show_log: Callable[[int | None], None]
) -> None:
    """`show_log` opens the log at a line."""
    canvas, room = sight.canvas, layout.CHRONICLE.copy()
    canvas.fill(SLATE, room)
    canvas.hotspot("log", room, partial(show_log, entries[0].at if entries else None), tip="Show the log.")
    if not entries:
        style = canvas.grown(Style("italic", TextSize.NOTE, CHALK))
        canvas.text("What the others do is written here.", room.center, style, "centre")
        return
    shown = _that_fit(canvas, entries, room.w)
    if hidden := len(entries) - len(shown):
        more = FRect(room.x, room.y, _EARLIER, room.h)
        canvas.paragraph(f"{hidden}\nmore", more, canvas.grown(look.LIGHT), "centre", middle=True)
        canvas.hotspot("log more", more, partial(show_log, entries[0].at), tip="Read all that you missed.")
        room.update(more.right, room.y, room.w - _EARLIER, room.h)
    x = room.x
    for index, (entry, width) in enumerate(zip(shown, _widths(canvas, shown, room.w), strict=True)):
        cell, turn = FRect(x, room.y, width, room.h), entry.turn
        _cell(sight, entry, cell)
        if turn and (named := [faces[card] for card in turn.cards if card in faces]):
            browse = partial(sight.browse, named[::-1], f"Cards that {turn.name} showed")
            canvas.hotspot(f"enlarge turn {index}", cell, browse, tip=f"{turn.text} Click to read the cards.")
        else:
            canvas.hotspot(f"log turn {index}", cell, partial(show_log, entry.at), tip=entry.text)
        x += width


def _cell(sight: Sight, entry: Entry, cell: FRect) -> None:
    canvas, head, left = sight.canvas, entry.head, _CREST if entry.turn else _MARGIN
    body = FRect(cell.x + left, cell.y + 25, cell.w - left - 8, cell.h - 36)
    if cell.x:
        canvas.rule((cell.x, cell.y + 10, 1, cell.h - 20), CHALK_LINE)
    if entry.turn:
        crest(canvas, sight.emblems[entry.turn.seat], (cell.x + 27, cell.centery), 40)
        head = head if canvas.measure(head, look.STRONG) <= body.w else entry.turn.name
    else:
        canvas.rule((cell.x, cell.y + 4, 3, cell.h - 8), GOLD)
    wordings = entry.wordings or [entry.where] * canvas.large_text
    words = next((each for each in wordings if len(_lines(canvas, entry, each, cell.w)) <= 2), "")
    if canvas.large_text:
        _run_on(canvas, _lead(canvas, entry), _lines(canvas, entry, words, cell.w), body.x, cell.centery - 6)
        return
    canvas.text(head, (body.x, cell.y + 14), Style("bold", TextSize.NOTE, GOLD), width=body.w)
    if words:
        canvas.paragraph(words, body, _TEXT.sized(TextSize.CONTROL), middle=True, leading=1.08)


def _run_on(canvas: Canvas, lead: str, lines: Sequence[str], x: float, middle: float) -> None:
    style = canvas.grown(_TEXT)
    for index, line in enumerate(lines):
        y, indent = middle + (index - (len(lines) - 1) / 2) * style.size * 1.1, 0.0
        if index == 0 and line.startswith(lead):
            canvas.text(lead, (x, y), style.coloured(GOLD))
            line, indent = line.removeprefix(lead).strip(), canvas.measure(f"{lead} ", style)
        if line:
            canvas.text(line, (x + indent, y), style)
