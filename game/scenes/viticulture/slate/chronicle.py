"""What the others did: a cell for each turn, the latest on the right. Earlier turns go on beside the hand."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules.viticulture.cards import Card
from game.scenes.viticulture import layout, look
from game.scenes.viticulture.sight import Sight
from game.scenes.viticulture.slate.retelling import Entry, Interest
from game.ui.canvas import Canvas
from game.ui.palette import CHALK, CHALK_LINE, SLATE, WHITE
from game.ui.theme import GOLD, Skin, Style, TextSize
from game.ui.widgets.panels import crest

ShowLog = Callable[[int | None], None]
"""Opens the log at a line."""
_TEXT = Style("text", TextSize.SMALLEST, WHITE)
_CREST, _MARGIN, _EARLIER, _STEP, _ONE_LINE = 52, 12, 100, 20, 200
_LEADING, _ROW_GAP, _HEADING = 1.15, 5, 34
_IN_THE_TIP = 4


def _lead(canvas: Canvas, entry: Entry) -> str:
    """Large text needs both of a cell's lines, so there the words run on from the head."""
    return _row_lead(entry) * canvas.large_text


def _indent(entry: Entry) -> float:
    return _MARGIN if entry.seat is None else _CREST


def _lines(canvas: Canvas, entry: Entry, words: str, width: float) -> tuple[str, ...]:
    room = width - _indent(entry) - 8
    return canvas.wrap(f"{_lead(canvas, entry)} {words}".strip(), canvas.grown(_TEXT), room)


def _width(canvas: Canvas, entry: Entry, words: str) -> float:
    """Of the narrowest cell that holds the head and these words."""
    key = ("cell width", entry.name, entry.head, entry.seat, words, canvas.large_text)
    return canvas.again(key, lambda: _narrowest(canvas, entry, words))


def _narrowest(canvas: Canvas, entry: Entry, words: str) -> float:
    style = canvas.grown(_TEXT)
    length = canvas.measure(f"{_lead(canvas, entry)} {words}", style)
    head = canvas.measure(entry.head, look.STRONG.sized(TextSize.NOTE)) * (not canvas.large_text)
    name = canvas.measure(_lead(canvas, entry), style)
    width = _indent(entry) + _MARGIN + max(length / 2, min(length, _ONE_LINE), min(head, 330), name)
    while len(_lines(canvas, entry, words, width)) > 2:
        width += _STEP
    return min(width, layout.CHRONICLE.w - _EARLIER)


def _whole(entry: Entry) -> str:
    return entry.wordings[0] if entry.wordings else ""


def _wanted(canvas: Canvas, entry: Entry) -> float:
    return _width(canvas, entry, _whole(entry))


def _least(canvas: Canvas, entry: Entry) -> float:
    wanted = _wanted(canvas, entry)
    return min(_width(canvas, entry, entry.gist), wanted) if entry.gist else wanted


def _that_fit(
    entries: Sequence[Entry], size: Callable[[Entry], float], room: float, most: Interest
) -> list[Entry]:
    """The dullest make way first, and of those the oldest. None that matters more than `most` does."""
    shown = list(entries)
    while len(shown) > 1 and sum(map(size, shown)) > room:
        dullest = min(shown, key=lambda each: each.interest)
        if dullest.interest > most:
            break
        shown.remove(dullest)
    return shown


def _offer_the_rest(
    canvas: Canvas, rect: FRect, entries: Sequence[Entry], shown: Sequence[Entry], show_log: ShowLog
) -> None:
    """The tip tells the first few turns that were left out, and a click opens the log at them."""
    hidden = [each for each in entries if not any(each is one for one in shown)]
    told = [f"{each.head}: {each.gist or _whole(each)}".removesuffix(": ") for each in hidden[:_IN_THE_TIP]]
    tip = "\n".join(["Not shown", *told, "Click to read it all."]) if hidden else "Show the log."
    canvas.hotspot("log more", rect, partial(show_log, (hidden or entries)[0].at), tip=tip)


def _widths(canvas: Canvas, entries: Sequence[Entry], width: float) -> list[float]:
    least, wanted = ([measure(canvas, each) for each in entries] for measure in (_least, _wanted))
    if sum(wanted) > width:
        share = (width - sum(least)) / (sum(wanted) - sum(least))
        return [low + (high - low) * share for low, high in zip(least, wanted, strict=True)]
    return [each * min(width / sum(wanted), 2) for each in wanted]


def _bare(entry: Entry) -> Entry:
    """Without the name of its action, if it has other words."""
    return replace(entry, where="") if entry.wordings else entry


def _with_room_for_actions(canvas: Canvas, entries: Sequence[Entry], spare: FRect | None) -> list[Entry]:
    """In large text an action's name takes room. The oldest turns give theirs up before any loses a word,
    or has to leave a slate that could hold them all."""
    kept, bare = list(entries), list(map(_bare, entries))
    board = _rows_room(spare) if spare and _first_on_the_slate(canvas, bare) else None
    for at, entry in enumerate(bare):
        earlier = kept[: _first_on_the_slate(canvas, kept)]
        if not earlier:
            break
        if board and sum(_row_height(canvas, board, each) for each in earlier) <= board.h + _ROW_GAP:
            break
        kept[at] = entry
    return kept


def _first_on_the_slate(canvas: Canvas, entries: Sequence[Entry]) -> int:
    """From this one on, they all fit whole."""
    widths = [_wanted(canvas, each) for each in entries]
    return next(at for at in range(len(widths) + 1) if sum(widths[at:]) <= layout.CHRONICLE.w)


def draw(
    sight: Sight, entries: Sequence[Entry], faces: Mapping[str, Card], show_log: ShowLog, spare: FRect | None
) -> None:
    """`spare` is the part of the table that the hand leaves free."""
    canvas, room = sight.canvas, layout.CHRONICLE.copy()
    canvas.fill(SLATE, room)
    canvas.hotspot(
        "log", layout.ASIDE, partial(show_log, entries[0].at if entries else None), tip="Show the log."
    )
    if not entries:
        style = canvas.grown(Style("italic", TextSize.NOTE, CHALK))
        words = "Each turn is written here." if sight.view.rival else "What the others do is written here."
        canvas.text(words, (room.centerx, room.centery - 5), style, "centre")
        return
    if canvas.large_text:
        entries = _with_room_for_actions(canvas, entries, spare)
    shown, wanted = list(entries), partial(_wanted, canvas)
    if spare:
        del shown[: _first_on_the_slate(canvas, shown)]
        if earlier := entries[: len(entries) - len(shown)]:
            _draw_earlier(sight, earlier, faces, show_log, spare)
    elif sum(map(wanted, shown)) > room.w:
        shown = _that_fit(shown, wanted, room.w - _EARLIER, Interest.IN_SIGHT)
        shown = _that_fit(shown, partial(_least, canvas), room.w - _EARLIER, Interest.HIGH)
        if hidden := len(entries) - len(shown):
            later = shown[-1] is not entries[-1] or shown[0] is entries[0]
            more = FRect(
                room.right - _EARLIER if later else room.x, room.y, _EARLIER, room.h - layout.TAB_REACH
            )
            canvas.paragraph(
                f"{hidden}\nmore", more, canvas.grown(look.LIGHT), "centre", middle=True, leading=1.1
            )
            _offer_the_rest(canvas, more, entries, shown, show_log)
            room.update(room.x if later else more.right, room.y, room.w - _EARLIER, room.h)
    x = room.x
    for index, (entry, width) in enumerate(zip(shown, _widths(canvas, shown, room.w), strict=True)):
        cell = FRect(x, room.y, width, room.h - layout.TAB_REACH)
        _cell(sight, entry, cell)
        if named := _named([entry], faces):
            browse = partial(sight.browse, named, f"Cards that {entry.name} showed")
            canvas.hotspot(
                f"enlarge turn {index}", cell, browse, tip=f"{entry.text} Click to read the cards."
            )
        else:
            canvas.hotspot(f"log turn {index}", cell, partial(show_log, entry.at), tip=entry.text)
        x += width


def _named(entries: Sequence[Entry], faces: Mapping[str, Card]) -> list[Card]:
    """The latest first."""
    return [faces[card] for entry in entries for card in entry.cards if card in faces][::-1]


def _cell(sight: Sight, entry: Entry, cell: FRect) -> None:
    canvas, left = sight.canvas, _indent(entry)
    body = FRect(cell.x + left, cell.y + 24, cell.w - left - 8, cell.h - 24)
    if cell.x:
        canvas.rule((cell.x, cell.y + 8, 1, cell.h - 10), CHALK_LINE)
    if entry.seat is None:
        canvas.rule((cell.x, cell.y + 4, 3, cell.h - 4), GOLD)
    else:
        crest(canvas, sight.emblems[entry.seat], (cell.x + 27, cell.centery + 3), 40)
    words = next((each for each in entry.wordings if len(_lines(canvas, entry, each, cell.w)) <= 2), "")
    if canvas.large_text:
        lines, style = _lines(canvas, entry, words, cell.w), canvas.grown(_TEXT)
        top = cell.centery - len(lines) * style.size * 0.55
        _run_on(canvas, _lead(canvas, entry), lines, (body.x, top), 1.1)
        return
    head = entry.head if canvas.measure(entry.head, look.STRONG) <= body.w else entry.name
    canvas.text(head, (body.x, cell.y + 14), Style("bold", TextSize.NOTE, GOLD), width=body.w)
    if words:
        canvas.paragraph(words, body, _TEXT.sized(TextSize.CONTROL), middle=True, leading=1.08)


def _run_on(
    canvas: Canvas, lead: str, lines: Sequence[str], corner: tuple[float, float], leading: float
) -> None:
    style, x = canvas.grown(_TEXT), corner[0]
    for index, line in enumerate(lines):
        y, indent = corner[1] + (index + 0.5) * style.size * leading, 0.0
        if index == 0 and line.startswith(lead):
            canvas.text(lead, (x, y), style.coloured(GOLD))
            line, indent = line.removeprefix(lead).strip(), canvas.measure(f"{lead} ", style)
        if line:
            canvas.text(line, (x + indent, y), style)


def _rows_room(board: FRect) -> FRect:
    return FRect(board.x + 42, board.y + _HEADING + 8, board.w - 52, board.h - _HEADING - 12)


def _row_lead(entry: Entry) -> str:
    return f"{entry.head}." if entry.where else f"{entry.name}:"


def _row(canvas: Canvas, room: FRect, entry: Entry) -> tuple[str, ...]:
    style = canvas.grown(_TEXT)
    wrapped = (canvas.wrap(f"{_row_lead(entry)} {each}", style, room.w) for each in entry.wordings)
    fitting = (each for each in wrapped if len(each) * style.size * _LEADING <= room.h)
    return next(fitting, None) or canvas.wrap(f"{entry.name}: {entry.where}", style, room.w)


def _row_height(canvas: Canvas, room: FRect, entry: Entry) -> float:
    return len(_row(canvas, room, entry)) * canvas.grown(_TEXT).size * _LEADING + _ROW_GAP


def _draw_earlier(
    sight: Sight, entries: Sequence[Entry], faces: Mapping[str, Card], show_log: ShowLog, board: FRect
) -> None:
    """A row for each turn, the oldest at the top."""
    canvas, room = sight.canvas, _rows_room(board)
    step, height = canvas.grown(_TEXT).size * _LEADING, partial(_row_height, canvas, room)
    rows = list(entries)
    for at, entry in enumerate(entries):  # The oldest give up their action's name before any turn must go.
        if sum(map(height, rows)) > room.h + _ROW_GAP and height(_bare(entry)) < height(entry):
            rows[at] = _bare(entry)
    shown = _that_fit(rows, height, room.h + _ROW_GAP, Interest.HIGH)
    board = FRect(board.topleft, (board.w, room.y - board.y + sum(map(height, shown)) + 2))
    canvas.box(board, Skin(SLATE, 10, CHALK_LINE, 1.5))
    head, gold = FRect(board.x, board.y, board.w, 40), Style("bold", TextSize.NOTE, GOLD)
    canvas.text("Before that", (head.x + 12, head.centery), gold)
    if named := _named(entries, faces):
        browse = partial(sight.browse, named, "Cards that were shown")
        canvas.hotspot("enlarge earlier", board, browse, tip="Click to read the cards.")
    if hidden := len(entries) - len(shown):
        canvas.text(f"{hidden} more in the log", (head.right - 12, head.centery), look.LIGHT, "right")
    _offer_the_rest(canvas, head if named else board, rows, shown, show_log)
    y = room.y
    for entry in shown:
        if entry.seat is not None:
            crest(canvas, sight.emblems[entry.seat], (board.x + 22, y + step / 2), 26)
        _run_on(canvas, _row_lead(entry), _row(canvas, room, entry), (room.x, y), _LEADING)
        y += height(entry)
