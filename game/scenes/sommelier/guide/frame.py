"""What the guide has both in a game and outside one: its paper, title, search box and way out."""

from pygame import FRect

from game.rules.sommelier.cards import GrapeDeck
from game.scenes.dialogs import CORNER, draw_close
from game.scenes.sommelier.palette import GUIDE_PAPER
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.hotspot import Action
from game.ui.palette import FIELD_PAPER
from game.ui.theme import BRASS, GOLD, SOFT, WINE, Skin, Style, TextSize
from game.ui.widgets.key_cap import DARK_CAP
from game.ui.widgets.text_edit import no_leading_space
from game.ui.widgets.text_input import Look, TextInput

FOOT = FRect(26, 1018, 1152, 48)
DECKS: tuple[GrapeDeck, ...] = ("sipper", "taster")
_HEADER, _SEARCH = FRect(0, 0, 1920, 74), FRect(1386, 14, 350, 46)
_LONGEST_QUERY = 20
_PILL = Skin(FIELD_PAPER, 23, BRASS, 2)
_SEARCH_LOOK = Look(
    _PILL, _PILL, Style("bold", TextSize.BODY), Style("italic", TextSize.LABEL, SOFT), (54, 70), 10
)


def search_box() -> TextInput:
    return TextInput("search", "", "Type to search", _LONGEST_QUERY, fit=no_leading_space, look=_SEARCH_LOOK)


def draw_title(canvas: Canvas) -> float:
    """Returns where the header's free room starts."""
    canvas.fill(GUIDE_PAPER)
    canvas.box(_HEADER, Skin(theme.WINE_FILL, 0))
    canvas.rule((0, _HEADER.bottom, _HEADER.w, 3), BRASS)
    return canvas.text("Grape guide", (28, 37), Style("title", TextSize.SECTION, GOLD)).right + 24


def draw_search(canvas: Canvas, box: TextInput, close: Action) -> None:
    box.draw(canvas, _SEARCH, active=True)
    canvas.icon("search", (_SEARCH.x + 28, _SEARCH.centery), 26, WINE)
    box.hotspot(
        canvas, _SEARCH, None, "Type any name that a grape goes by: Shiraz finds Syrah. Esc clears it."
    )
    if box.text:
        DARK_CAP.draw(canvas, "escape", (_SEARCH.right - 36, _SEARCH.centery))
    draw_close(canvas, close, CORNER, key="" if box.text else "escape", name="close")
