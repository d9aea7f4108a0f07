"""The guide outside a game: every grape, to search, read and compare."""

from functools import partial

from pygame import FRect

from game.rules.sommelier.cards import GrapeDeck
from game.rules.sommelier.entries import all_entries, search
from game.rules.sommelier.library import Content
from game.scenes.sommelier.cards import DECK_NAMES
from game.scenes.sommelier.guide import clue_rows, frame, grid, page
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.theme import CREAM, Style, TextSize
from game.ui.widgets.buttons import Button
from game.ui.widgets.forms import segments

_STEPS = (
    "Click a grape for its picture, its homeland and all its traits.",
    "Click a trait, above the grapes, to compare them all on it.",
    "Type any name that a grape goes by: Shiraz finds Syrah.",
)
_ABOUT_DECKS = "The Sipper deck has the familiar grapes, and the Taster deck the rarer ones."
_TRAIT_ROWS = 3


class BrowseScene(Scene):
    def __init__(self, stage: Stage, content: Content) -> None:
        super().__init__()
        self._stage, self._entries, self._box = stage, all_entries(content), frame.search_box()
        self._traits = {trait.id: trait.label for grape in content.grapes for trait in grape.traits}
        self._deck: GrapeDeck = "sipper"
        self._chosen = self._compared = ""
        self._leaf = self._rows_leaf = 0

    def _choose(self, grape: str) -> None:
        self._chosen, self._leaf = grape, 0

    def _turn_to(self, deck: GrapeDeck) -> None:
        self._deck = deck
        self._box.set("")

    def _search(self) -> None:
        if self._box.text:
            found = search(self._entries, self._box.text)
            self._chosen, self._stage.pointer.focus_id = found[0].grape.id if len(found) == 1 else "", None

    def typed(self, text: str) -> None:
        if self._box.text or text.strip():
            self._box.insert(text)
            self._search()

    def pressed(self, key: str) -> bool:
        query = self._box.text
        if key == "escape" and query:
            self._box.set("")
        elif not self._box.pressed_in_search(key, roaming=self._stage.pointer.focus is not None):
            return False
        if self._box.text != query:
            self._search()
        return True

    def draw(self, canvas: Canvas) -> None:
        x = frame.draw_title(canvas)
        about = f"All {len(self._entries)} grapes of The Sommelier’s Secret"
        canvas.text(about, (x, 38), Style("italic", TextSize.LABEL, CREAM))
        frame.draw_search(canvas, self._box, self._stage.pop)
        self._draw_traits(canvas, clue_rows.area(canvas))
        self._draw_grapes(canvas)
        decks = [(deck, DECK_NAMES[deck]) for deck in frame.DECKS]
        segments(canvas, "deck", (*frame.FOOT.topleft, 340, frame.FOOT.h), decks, self._deck, self._turn_to)
        if chosen := next((each for each in self._entries if each.grape.id == self._chosen), None):
            turn = partial(setattr, self, "_leaf", self._leaf + 1)
            page.draw_grape(canvas, chosen, {self._compared: ()}, self._leaf, turn)
        else:
            page.draw_welcome(canvas, _STEPS, "", "Meet the grapes")

    def _draw_traits(self, canvas: Canvas, area: FRect) -> None:
        choices = {"": "Pictures"} | self._traits
        columns = -(-len(choices) // _TRAIT_ROWS)
        width, height = (area.w + 6) / columns, (area.h + 3) / _TRAIT_ROWS
        for index, (trait, label) in enumerate(choices.items()):
            row, column = divmod(index, columns)
            Button(
                label,
                partial(setattr, self, "_compared", trait),
                kind="wine" if trait == self._compared else "light",
                id=f"trait {trait}",
                size=TextSize.NOTE * canvas.text_scale,
            ).draw(canvas, (area.x + column * width, area.y + row * height, width - 6, height - 3))

    def _draw_grapes(self, canvas: Canvas) -> None:
        query = self._box.text
        shown = (
            search(self._entries, query)
            if query
            else [each for each in self._entries if each.grape.deck == self._deck]
        )
        tiles = grid.Grid(canvas, self._chosen, self._choose, None)
        if not shown:
            grid.draw_nothing(canvas, "No grape in the guide goes by that name.")
        elif self._compared:
            turn = partial(setattr, self, "_rows_leaf", self._rows_leaf + 1)
            tiles.rows(shown[: grid.MOST], self._compared, 0, self._rows_leaf, turn)
        else:
            tiles.tiles(shown[: grid.MOST], pictures=True)
            grid.draw_key(
                canvas, grid.too_many(len(shown)) or "Two decks", _ABOUT_DECKS, legend=False, urgent=False
            )
