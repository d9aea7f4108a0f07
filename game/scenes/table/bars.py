"""The top bar and the prompt line."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.decision import Option
from game.scenes.title import Title
from game.storage.save import Seat
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.palette import BAR_EDGE, STEP_AHEAD, STEP_DONE, STEP_TICK
from game.ui.theme import CREAM, GOLD, HEIGHT, INK, PROMPT_BAR, SAND, TOP_BAR, WIDTH, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import crest

_PROMPT = Style("medium", TextSize.LEAD, CREAM)
_LARGE_LINES, _LARGE_RISE = TextSize.HEADING, 6
"""With Large text, the size of a prompt on two lines, and how much of the table's margin the bar takes."""
_WINE_WIDTH = 200
_SHORTEST_LINE = 420
"""Moves that would leave the prompt less room go on a tray."""
_AID = FRect(14, PROMPT_BAR + 9, 120, 46)
_SECRET = FRect(_AID.right + 8, _AID.y, 264, _AID.h)
_AIDS, _SECRETS, _EXTRAS = ("hint", "Flag", "Flagged"), ("secrets", "wine"), ("Undo", "Read more")
"""The buttons that are no move, by their place from the left."""
_MAIN_WIDTH, _ARROW = 244, 48
_CLOSING = ("end", "done", "continue")


def draw_top_bar(canvas: Canvas, title: Title, progress: str, buttons: Sequence[Button]) -> FRect:
    """Returns the room that is left in the middle."""
    canvas.box((0, 0, WIDTH, TOP_BAR), theme.BAR)
    canvas.rule((0, TOP_BAR - 1, WIDTH, 2), BAR_EDGE)
    canvas.icon(title.icon, (38, 29), 36, GOLD)
    name = canvas.text(title.name, (68, 29), Style("title", TextSize.HEADING, GOLD), width=360)
    told = canvas.text(progress, (name.right + 28, 30), Style("medium", TextSize.LABEL, SAND), width=200)
    left = max(told.right + 24, name.right + 156)  # Steady while the number changes.
    right = button_row(canvas, buttons, (0, 9, WIDTH - 16, 40)).x
    return FRect(left, 8, right - left - 12, 42)


def draw_steps(canvas: Canvas, area: FRect, labels: Sequence[str], current: int) -> None:
    """A row of arrows: ticks behind the current step, and numbers ahead."""
    canvas.again(("steps", *area, *labels, current), lambda: _draw_steps(canvas, area, labels, current))


def _draw_steps(canvas: Canvas, area: FRect, labels: Sequence[str], current: int) -> None:
    """The arrows are alike, unless the longest word needs room from the others."""
    whole = min(area.w - 14, 180 * len(labels))
    needs = [canvas.measure(label, Style("bold", TextSize.LABEL)) + 56 for label in labels]
    shares = needs if max(needs) * len(labels) > whole else [1.0] * len(labels)
    widths = [whole * share / sum(shares) for share in shares]
    left = min(max(WIDTH / 2 - whole / 2, area.x), area.right - 14 - whole)
    for index, (label, width) in enumerate(zip(labels, widths, strict=True)):
        x, done, now = left + sum(widths[:index]), index < current, index == current
        tip = x + width - 7
        points = [
            (x, area.top),
            (tip, area.top),
            (tip + 14, area.centery),
            (tip, area.bottom),
            (x, area.bottom),
            (x + 14, area.centery),
        ]
        canvas.polygon(points, theme.GOLD_FILL if now else STEP_DONE if done else STEP_AHEAD)
        style = Style("bold", TextSize.LABEL, INK if now else CREAM if done else SAND)
        word = canvas.text(label, (x + width / 2 + 19, area.centery), style, "centre", width - 56)
        if done:
            canvas.icon("tick", (word.x - 17, area.centery), 20, STEP_TICK)
        else:
            canvas.text(str(index + 1), (word.x - 17, area.centery), style, "centre")


def draw_prompt_bar(
    canvas: Canvas,
    seat: Seat | None,
    text: str,
    buttons: Sequence[Button],
    hands_close: bool = False,
    coached: bool = False,
) -> None:
    """Hint, the hand and Undo keep their places on the left, and moves lie on the right, the main one last.

    With `hands_close`, the hand's place stays free while its button is away. A `coached` table keeps
    the main button's place for Next, and room beside the moves for an arrow.
    """
    top = PROMPT_BAR - _LARGE_RISE * canvas.large_text
    bar = FRect(0, top, WIDTH, HEIGHT - top)
    canvas.box(bar.move_to(h=bar.h + 2), theme.BAR)  # Rounding must not leave the last row of pixels bare.
    canvas.rule((0, bar.y, WIDTH, 2), BAR_EDGE)
    tools = [button for button in buttons if button.id in (*_AIDS, *_SECRETS, *_EXTRAS)]
    places = _tool_places(canvas, tools, hands_close)
    left = max((place.right for _, place in places), default=0)
    right = _draw_moves(canvas, [each for each in buttons if each not in tools], text, left + 72, coached)
    right -= _ARROW * coached
    for tool, place in places:
        if tool:
            tool.draw(canvas, place)
    if seat:
        crest(canvas, seat.emblem, (left + 38, _AID.centery), 50)
    line, style = FRect(left + 72, bar.y + 1, right - left - 84, bar.h - 1), _on_two_lines(canvas)
    if canvas.measure(text, style if canvas.large_text else _PROMPT) <= line.w:
        canvas.text(text, (line.x, line.centery + 1), canvas.grown(_PROMPT), width=line.w)
    else:
        leading = 1 if canvas.large_text else 1.04
        drop = -0.5 if canvas.large_text else 4  # Under the bar's edge, with no letter's tail cut.
        lines = line.move_to(top=bar.y + drop, h=2 * style.size * leading)
        canvas.paragraph(text, lines, style, middle=True, leading=leading)


def _on_two_lines(canvas: Canvas) -> Style:
    return _PROMPT.sized(_LARGE_LINES if canvas.large_text else TextSize.CONTROL)


def _tool_places(
    canvas: Canvas, tools: Sequence[Button], hands_close: bool
) -> list[tuple[Button | None, FRect]]:
    """From the left. A place that is kept for an absent button has None."""
    tools = [replace(tool, size=TextSize.FINE, icon="") for tool in tools]
    places: list[tuple[Button | None, FRect]] = []
    aid, secret = (next((tool for tool in tools if tool.id in ids), None) for ids in (_AIDS, _SECRETS))
    places.append((aid, _AID.move_to(w=max(aid.narrowest(canvas), _AID.w)) if aid else _AID))
    if secret or hands_close:
        narrowest = secret.narrowest(canvas) if secret else 0
        width = max(narrowest, _WINE_WIDTH if secret and secret.id == "wine" else _SECRET.w)
        places.append((secret, _SECRET.move_to(x=places[-1][1].right + 8, w=width)))
    for tool in tools:
        if tool.id in _EXTRAS:
            places.append((tool, _AID.move_to(x=places[-1][1].right + 8, w=tool.narrowest(canvas))))
    while places and places[-1][0] is None:
        places.pop()
    return places


def main_place(width: float = 0) -> FRect:
    """Where the button that moves play on lies."""
    return FRect(0, _AID.y, max(width, _MAIN_WIDTH), _AID.h).move_to(right=WIDTH - 16)


def _draw_moves(canvas: Canvas, buttons: Sequence[Button], text: str, start: float, coached: bool) -> float:
    """Returns where they begin. `text`, from `start`, takes the main button's empty place if it needs it."""

    def fits(end: float, size: float) -> bool:
        room = end - start - 12
        return room >= _SHORTEST_LINE and len(canvas.wrap(text, _PROMPT.sized(size), room)) <= 2

    main = buttons[-1] if buttons and _moves_play_on(buttons[-1]) else None
    others = [button for button in buttons if button is not main]
    place = main_place(main.width(canvas) if main else 0)
    end = place.x - 12
    wanted = _on_two_lines(canvas).size
    if not (main or coached) and not (others and fits(end - _width(canvas, others), wanted)):
        end = place.right
    moves = [each for each in others if _is_move(each)]
    if len(moves) > 1 and not fits(end - _width(canvas, others), TextSize.BODY):
        _draw_tray(canvas, moves)
        others = [button for button in others if not _is_move(button)]
    if fits(end - _width(canvas, others), _PROMPT.size):
        end = button_row(canvas, others, (0, place.y, end, place.h)).x
    else:
        widths = [button.narrowest(canvas) for button in others]
        x = end = end - sum(widths) - 8 * (len(others) - 1)
        for button, width in zip(others, widths, strict=True):
            button.draw(canvas, (x, place.y, width, place.h))
            x += width + 8
    if main:
        main.draw(canvas, place)
    return end


def draw_time_left(canvas: Canvas, spent: float) -> None:
    """A bar that runs out along the prompt line."""
    canvas.rule((0, PROMPT_BAR - 4, WIDTH * (1 - spent), 10), GOLD)


def _is_move(button: Button) -> bool:
    return button.id.startswith("option ")


def _moves_play_on(button: Button) -> bool:
    return button.kind in ("main", "wine") or button.key == "space"


def _width(canvas: Canvas, buttons: Sequence[Button]) -> float:
    return sum(button.width(canvas) + 12 for button in buttons)


def _draw_tray(canvas: Canvas, buttons: Sequence[Button]) -> None:
    rows: list[list[Button]] = [[]]
    for button in buttons:
        if _width(canvas, [*rows[-1], button]) > WIDTH - 80:
            rows.append([])
        rows[-1].append(button)
    width = max(_width(canvas, row) for row in rows) + 20
    tray = FRect(WIDTH - 16 - width, PROMPT_BAR - 26 - 58 * len(rows), width, 58 * len(rows) + 18)
    canvas.cover(tray)
    canvas.box(tray, theme.DARK)
    for index, row in enumerate(rows):
        button_row(canvas, row, (tray.x, tray.y + 15 + 58 * index, tray.w, 46), "centre")


def option_buttons(options: Sequence[Option], choose: Callable[[Option], object]) -> list[Button]:
    """Enter goes to the only move among them, or to the one that closes the step. The rest are numbered."""
    moves = [option for option in options if not option.host]
    main = moves[0] if len(moves) == 1 else next((each for each in moves if each.id in _CLOSING), None)
    others = [option for option in options if option is not main]
    keys = {option.id: "t" if option.host else str(index + 1) for index, option in enumerate(others[:9])}
    return [
        Button(
            option.label or option.id,
            partial(choose, option),
            "return" if option is main else keys.get(option.id, ""),
            "main" if option is main else "dark" if option.host else "wine",
            why_not=option.why_not,
            tip="The table may overrule the marking." if option.host else "",
            id=f"option {option.id}",
        )
        for option in [*others, *([main] if main else [])]
    ]
