"""A rival's clues, across the top of the guide."""

from collections.abc import Callable, Container, Sequence
from functools import partial

from pygame import FRect

from game.rules.sommelier.cards import CLUES_ON_A_CARD
from game.rules.sommelier.view import RevealedClue
from game.scenes.sommelier.palette import CARD_EDGE, EMPTY_CLUE, LIT_PAPER
from game.ui import theme
from game.ui.canvas import Canvas, around
from game.ui.palette import FIELD_PAPER, PAPER_EDGE
from game.ui.theme import CREAM, SOFT, WINE, Skin, Style, TextSize

_AREA, _PITCH = FRect(26, 86, 1152, 126), 43


def area(canvas: Canvas) -> FRect:
    """Two columns, or one for large text."""
    return FRect(_AREA.topleft, (_AREA.w, _AREA.h + 3 * _PITCH * canvas.large_text))


def draw(
    canvas: Canvas,
    revealed: Sequence[RevealedClue],
    caption: str,
    compared: int | None,
    comparable: Container[str],
    compare: Callable[[int], None],
) -> None:
    style, rows, width = canvas.grown(Style("medium", TextSize.NOTE)), 3, 572.0
    if canvas.large_text:
        rows, width = CLUES_ON_A_CARD + 1, _AREA.w
    aside = canvas.grown(Style("italic", TextSize.NOTE, SOFT))
    for index in range(CLUES_ON_A_CARD + 1):
        column, row = divmod(index, rows)
        cell = FRect(_AREA.x + column * 580, _AREA.y + row * _PITCH, width, 40)
        badge, start = (cell.x + 22, cell.centery), (cell.x + 46, cell.centery)
        if index == CLUES_ON_A_CARD:
            canvas.text(caption, cell.center, aside, "centre", cell.w)
        elif index >= len(revealed):
            canvas.box(cell, Skin(EMPTY_CLUE, 9, PAPER_EDGE, 1))
            canvas.image("sommelier/seal", around(badge, 30))
            canvas.text("hidden clue", start, aside)
        else:
            lit = index == compared
            canvas.box(
                cell,
                Skin(LIT_PAPER if lit else FIELD_PAPER, 9, WINE if lit else CARD_EDGE, 3 if lit else 1.5),
            )
            canvas.box(around(badge, 28), Skin(theme.DARK_FILL, 7))
            canvas.text(str(index + 1), badge, Style("bold", TextSize.NOTE, CREAM), "centre")
            canvas.text(revealed[index].text, start, style, width=cell.w - 52)
            if revealed[index].id in comparable:
                canvas.hotspot(f"clue {index}", cell, partial(compare, index))
