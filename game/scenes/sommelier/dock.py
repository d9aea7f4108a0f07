"""The strip under the board: the die, the decks, the latest news and the guides."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.sommelier import spots
from game.rules.sommelier.board import SPACES, Space
from game.rules.sommelier.cards import PILES, Pile
from game.rules.sommelier.view import View
from game.scenes.sommelier.palette import DIE_FELT, DOCK_BOX
from game.scenes.table.base import Table
from game.scenes.table.story import draw_story
from game.ui.canvas import Canvas, around
from game.ui.theme import BRASS, CREAM, Skin, Style, TextSize
from game.ui.widgets.buttons import Button
from game.ui.widgets.log_panel import INSET_LOG

AREA = FRect(8, 906, 1248, 104)
DIE = FRect(16, 912, 100, 92)
DECKS = {name: FRect(133 + 84 * index, 911, 54, 70) for index, name in enumerate(PILES)}
DECK_SPACES: dict[Pile, Space] = {"trivia": SPACES["T"], "wisdom": SPACES["W"], "favor": SPACES["F"]}
_NEWS = FRect(368, 911, 516, 94)


def die_picture(face: object) -> str:
    return f"sommelier/die/{str(face).lower()}"


def draw_dock(canvas: Canvas, table: Table[View], rows: Sequence[Sequence[Button]]) -> None:
    """`rows` are its two rows of buttons."""
    canvas.box(AREA, DOCK_BOX)
    canvas.box(DIE, Skin(DIE_FELT, 9, BRASS, 1.5))
    if not table.timeline.awaits("die"):
        canvas.image(die_picture(table.view.die or 5), around(DIE.center, 104))
    canvas.region("rolled", DIE)
    table.target(canvas, spots.DIE, DIE)
    for name, area in DECKS.items():
        canvas.image(f"sommelier/deck-{name}", area)
        canvas.text(
            name.title(),
            (area.centerx, area.bottom + 13),
            Style("medium", TextSize.SMALLEST, CREAM),
            "centre",
        )
        canvas.hotspot(spots.deck(name), area, tip=f"{DECK_SPACES[name].title}\n{DECK_SPACES[name].text}")
    if table.decision and table.decision.kind == "tasting":
        table.target(canvas, spots.deck("wisdom"), DECKS["wisdom"].inflate(-4, -6), radius=6)
    draw_story(canvas, table, _NEWS, INSET_LOG)
    for index, row in enumerate(rows):
        step = 362 / len(row)
        for place, button in enumerate(row):
            button.draw(canvas, (_NEWS.right + 8 + place * step, AREA.y + 7 + 48 * index, step - 6, 42))
