"""Every card of a game, deck by deck."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.scenes.decks import CardDeck, Face
from game.scenes.dialogs import CORNER, Overlay, draw_close
from game.scenes.title import Title
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.stage import Stage
from game.ui.theme import SOFT, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.cards import spread
from game.ui.widgets.panels import sheet

_SHEET = FRect(14, 12, 1892, 1056)
_GRID = FRect(56, 194, 1808, 770)
_GAP, _NOTE = 18, 34


class CardsScene(Overlay):
    paged = True

    def __init__(self, stage: Stage, title: Title) -> None:
        super().__init__(stage)
        self.title, self.decks = title, title.decks(title.game.content)
        self._open(self.decks[0])

    def _open(self, deck: CardDeck) -> None:
        self.deck, self.page = deck, 0
        self._columns = int((_GRID.w + _GAP) // (deck.size[0] + _GAP))
        self._rows = int(_GRID.h // (deck.size[1] + _NOTE))
        self.pages = -(-len(deck.faces) // (self._columns * self._rows))

    def scrolled(self, lines: int) -> None:
        self.page = min(max(self.page + lines, 0), self.pages - 1)

    def pressed(self, key: str) -> bool:
        turn = {"page up": -1, "page down": 1}.get(key, 0)
        self.scrolled(turn)
        return bool(turn)

    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, _SHEET, f"The cards of {self.title.name}", self.title.colour)
        tabs = [
            Button(
                deck.name,
                partial(self._open, deck),
                str(number),
                "wine" if deck is self.deck else "light",
                id=f"deck {number}",
            )
            for number, deck in enumerate(self.decks, 1)
        ]
        button_row(canvas, tabs, (page.x, page.y - 4, page.w, 54), "centre")
        self._draw_grid(canvas)
        foot = FRect(page.x, page.bottom - 50, page.w, 52)
        words = f"{len(self.deck.faces)} different cards. Click one to enlarge it."
        canvas.text(words, foot.midleft, Style("italic", TextSize.BODY, SOFT))
        if self.pages > 1:
            canvas.text(
                f"{self.page + 1} of {self.pages}", foot.center, Style("bold", TextSize.CONTROL), "centre"
            )
            for label, icon, way in (("Previous", "left", -1), ("Next", "right", 1)):
                why_not = "" if 0 <= self.page + way < self.pages else "There are no more cards that way."
                button = Button(
                    label,
                    partial(self.scrolled, way),
                    "",
                    "light",
                    icon,
                    why_not,
                    id="Next" if way > 0 else "Back",
                )
                button.draw(canvas, around((foot.centerx + way * 170, foot.centery), 190, foot.h))
        self.close_button(canvas, page)

    def _draw_grid(self, canvas: Canvas) -> None:
        faces, size, count = self.deck.faces, self.deck.size, self._columns * self._rows
        shown = range(self.page * count, min((self.page + 1) * count, len(faces)))
        rows = -(-len(shown) // self._columns)
        columns, step = -(-len(shown) // rows), min(_GRID.h / rows, size[1] + _NOTE + 24)
        for row in range(rows):
            indices = shown[row * columns : (row + 1) * columns]
            band = around((_GRID.centerx, _GRID.centery + (row - (rows - 1) / 2) * step - 10), _GRID.w, step)
            for index, place in zip(indices, spread(band, len(indices), size, _GAP), strict=True):
                face = faces[index]
                face.draw(canvas, place)
                canvas.text(
                    face.note,
                    (place.centerx, place.bottom + 19),
                    Style("italic", TextSize.NOTE, SOFT),
                    "centre",
                )
                canvas.hotspot(f"card {face.id}", place, partial(self._enlarge, index), radius=13)

    def _enlarge(self, index: int) -> None:
        self.stage.push(LargeCardScene(self.stage, self.deck.faces, index))


class LargeCardScene(Overlay):
    """One card at reading size, with its neighbours a key away."""

    paged = True

    def __init__(self, stage: Stage, faces: Sequence[Face], index: int) -> None:
        super().__init__(stage)
        self.faces, self.index = faces, index

    def scrolled(self, lines: int) -> None:
        self.index = (self.index + lines) % len(self.faces)

    def pressed(self, key: str) -> bool:
        turn = {"left": -1, "right": 1}.get(key, 0)
        self.scrolled(turn)
        return bool(turn)

    def draw(self, canvas: Canvas) -> None:
        canvas.hotspot("anywhere", SCREEN, self.close)
        self.faces[self.index].enlarge(canvas)
        buttons = [
            Button("Previous", partial(self.scrolled, -1), icon="left", size=TextSize.CONTROL, id="Back"),
            Button("Next", partial(self.scrolled, 1), icon="right", size=TextSize.CONTROL, id="Next"),
        ]
        button_row(canvas, buttons, (0, 996, SCREEN.w, 56), "centre")
        draw_close(canvas, self.close, CORNER)
