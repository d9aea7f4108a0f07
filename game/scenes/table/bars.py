"""The top bar and the prompt line."""

from collections.abc import Callable, Sequence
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
_WIDEST_BUTTONS = 1180
_MAIN_WIDTH = 244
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
    width = min((area.w - 14) / len(labels), 180)
    left = min(max(WIDTH / 2 - width * len(labels) / 2, area.x), area.right - 14 - width * len(labels))
    for index, label in enumerate(labels):
        x, done, now = left + index * width, index < current, index == current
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


def draw_look_bar(canvas: Canvas, text: str, hide: Button) -> None:
    """The prompt line during a look out of turn. Nothing lies under its button for a second click to hit."""
    draw_prompt_bar(canvas, None, "", [])
    place = FRect(16, PROMPT_BAR + 9, hide.width(canvas), 46)
    hide.draw(canvas, place)
    canvas.text(
        text, (place.right + 20, place.centery), canvas.grown(_PROMPT), width=WIDTH - place.right - 36
    )


def draw_prompt_bar(canvas: Canvas, seat: Seat | None, text: str, buttons: Sequence[Button]) -> None:
    """The main button always lies at the right end. Others that would crowd the line go on a tray above."""
    bar = FRect(0, PROMPT_BAR, WIDTH, HEIGHT - PROMPT_BAR)
    canvas.box(bar, theme.BAR)
    canvas.rule((0, bar.y, WIDTH, 2), BAR_EDGE)
    main = buttons[-1] if buttons and _moves_play_on(buttons[-1]) else None
    others = [button for button in buttons if button is not main]
    if _width(canvas, buttons) > _WIDEST_BUTTONS and (moves := [each for each in others if _is_move(each)]):
        _draw_tray(canvas, moves)
        others = [button for button in others if not _is_move(button)]
    spare = others and _width(canvas, others) + _MAIN_WIDTH < _WIDEST_BUTTONS - 300
    width = max(main.width(canvas), _MAIN_WIDTH) if main else _MAIN_WIDTH if spare else -12
    place = FRect(WIDTH - 16 - width, bar.y + 9, width, 46)
    right = button_row(canvas, others, (0, place.y, place.x - 12, place.h)).x
    if main:
        main.draw(canvas, place)
    if seat:
        crest(canvas, seat.emblem, (42, bar.centery + 1), 50)
    line, style = FRect(80, bar.y + 4, right - 96, bar.h - 6), canvas.grown(_PROMPT)
    if canvas.measure(text, style.sized(TextSize.ROW)) <= line.w:
        canvas.text(text, (line.x, line.centery), style, width=line.w)
    else:
        canvas.paragraph(text, line, style.sized(TextSize.BODY), middle=True, leading=1.12)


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
