"""The open book: which opening is showing, and every way to get to another."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.content import handbook
from game.content.handbook import Chapter, Hit, Page
from game.scenes.dialogs import CORNER, Overlay, draw_close
from game.scenes.handbook import lists
from game.scenes.handbook.paper import BOOK, CAPTION, FOOT, LEFT, RIGHT
from game.scenes.handbook.plates import draw_facing_plates, draw_plates
from game.scenes.handbook.prose import draw_prose
from game.scenes.handbook.turning import page_turn
from game.scenes.shell import Shell
from game.ui.canvas import Canvas
from game.ui.theme import CREAM, GOLD, Skin, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.text_edit import no_leading_space
from game.ui.widgets.text_input import LINE, TextInput

_LONGEST_QUERY = 40
_INVITATION = "Type to search: a grape, a place, a dish…"


@dataclass(frozen=True)
class Opening:
    """Two facing pages."""

    id: str
    draw: Callable[[Canvas], object]
    chapter: Chapter | None = None
    folio: str = ""


class HandbookScene(Overlay):
    paged = True

    def __init__(self, app: Shell, page: str = "") -> None:
        """Opens at the page with that id, or else at the contents."""
        super().__init__(app.stage)
        self.book = handbook.load()
        self.openings = self._bind()
        self.place = self._place_of(page)
        self.query = ""
        self._box = TextInput("search", "", _INVITATION, _LONGEST_QUERY, fit=no_leading_space, look=LINE)
        self.hits: list[Hit] = []
        self._hits_shown = 2 * lists.hits_a_leaf(self.stage.canvas)
        self.searching = False
        """The results lie over the book, and `self.results_place` is the opening of them that shows."""
        self.results_place = 0
        self._just_opened = True
        """The letter of the key that opened the book is not the start of a search."""

    def _bind(self) -> list[Opening]:
        book, large = self.book, self.stage.canvas.large_text
        openings = [Opening("contents", partial(lists.draw_contents, book=book, go=self.go))]
        for chapter in book.chapters:
            title_page = partial(lists.draw_chapter, book=book, chapter=chapter, go=self.go)
            openings.append(Opening(book.chapter_id(chapter), title_page, chapter))
            for page in chapter.pages:
                number = book.pages.index(page) + 1
                folio = f"Page {number} of {len(book.pages)}"
                openings.append(Opening(page.id, partial(self._draw_page, page), chapter, folio))
                if large:  # The words fill one opening, and the pictures follow on the next.
                    pictures, folio = partial(self._draw_pictures, page), f"Pictures for page {number}"
                    openings.append(Opening(f"{page.id} pictures", pictures, chapter, folio))
        entries, count = sorted(book.glossary, key=handbook.fold), 2 * lists.entries_a_leaf(self.stage.canvas)
        for start in range(0, len(entries), count):
            draw = partial(lists.draw_glossary, book=book, entries=entries[start : start + count], go=self.go)
            openings.append(Opening(f"glossary-{start // count + 1}" if start else "glossary", draw))
        return openings

    def _place_of(self, page: str) -> int:
        return next((place for place, opening in enumerate(self.openings) if opening.id == page), 0)

    @property
    def opening(self) -> Opening:
        return self.openings[self.place]

    def go(self, page: str) -> None:
        """Open the book at a page. Words that were searched for stay marked."""
        place = self._place_of(page)
        if self.searching or place != self.place:
            self._flip(1 if self.searching or place > self.place else -1)
        self.place, self.searching = place, False
        self._box.select_all()  # The next typing starts afresh.
        self.stage.pointer.rest()

    def _can_turn(self, direction: int) -> bool:
        if self.searching:
            return 0 <= self.results_place + direction < math.ceil(len(self.hits) / self._hits_shown)
        return 0 <= self.place + direction < len(self.openings)

    def turn(self, direction: int) -> None:
        if not self._can_turn(direction):
            return
        self._flip(direction)
        if self.searching:
            self.results_place += direction
        else:
            self.place += direction

    def _flip(self, direction: int) -> None:
        self.timeline.skip()
        self.timeline.add(page_turn(self.stage.canvas, direction))

    def _search(self) -> None:
        self.timeline.skip()
        self.query, self.searching = self._box.text, True
        self.hits, self.results_place = self.book.search(self.query), 0
        self.stage.pointer.focus_id = None

    def _resume_search(self) -> None:
        if not self.searching:
            self._box.set(self.query)
        self._search()

    def _end_search(self) -> None:
        self.query, self.hits, self.searching = "", [], False
        self._box.set("")

    def typed(self, text: str) -> None:
        """Typing anywhere starts a search."""
        presses_a_button = text == " " and self.stage.pointer.focus is not None
        if not presses_a_button and not self._just_opened:
            self._box.insert(text)
            if self._box.text != self.query or (text.strip() and self.query and not self.searching):
                self._search()

    def _edit(self, key: str, roaming: bool) -> bool:
        """With the caret at the end, the arrows turn the results for as long as there are more that way."""
        if key == "backspace" and self.query and not self.searching:
            self._resume_search()
            return True
        if key in ("left", "right") and self._box.selection[0] == len(self.query):
            roaming |= self._can_turn(1 if key == "right" else -1)
        used = self._box.pressed_in_search(key, roaming)
        if self._box.text != self.query:
            self._search()
            self.searching = bool(self.query)
        return used

    def update(self, seconds: float) -> None:
        self._just_opened = False

    def pressed(self, key: str) -> bool:
        focused = self.stage.pointer.focus is not None
        if self._edit(key, roaming=focused or not self.searching):
            return True
        if key in ("page up", "page down") or (key in ("left", "right") and not focused):
            self.turn(1 if key in ("page down", "right") else -1)
        elif key in ("home", "end"):
            self.go("contents" if key == "home" else "glossary")
        elif key == "return" and self.searching and self.hits and not focused:
            self.go(self.hits[self.results_place * self._hits_shown].page.id)
        else:
            return False
        return True

    def scrolled(self, lines: int) -> None:
        self.turn(lines)

    def draw(self, canvas: Canvas) -> None:
        self._draw_tabs(canvas)
        canvas.image("handbook/book", BOOK)
        tabs, canvas.hotspots = canvas.hotspots, []
        if self.searching:
            shown = self.hits[self.results_place * self._hits_shown :][: self._hits_shown]
            lists.draw_results(canvas, self.book, shown, len(self.hits), self.query, self.go)
        else:
            self.opening.draw(canvas)
            folio = canvas.grown(CAPTION.sized(TextSize.NOTE))
            canvas.text(self.opening.folio, (RIGHT.centerx, FOOT), folio, "centre")
        self._draw_turners(canvas)
        self._draw_bar(canvas)
        canvas.hotspots += tabs

    def _draw_page(self, page: Page, canvas: Canvas) -> None:
        if not canvas.large_text:
            draw_plates(canvas, self.book, page, self.query)
        draw_prose(canvas, self.book, page, self.query)

    def _draw_pictures(self, page: Page, canvas: Canvas) -> None:
        draw_facing_plates(canvas, self.book, page, self.query)

    def _draw_tabs(self, canvas: Canvas) -> None:
        """A thumb index down the edge of the book. The open chapter's tab stands out."""
        for index, chapter in enumerate(self.book.chapters):
            reach = 84 if chapter is self.opening.chapter and not self.searching else 62
            tab = FRect(BOOK.right, BOOK.y + 60 + index * 104, reach, 92)
            canvas.box((tab.x - 20, tab.y, tab.w + 20, tab.h), Skin(chapter.colour, 16, GOLD, 2, shadow=4))
            canvas.icon(chapter.icon, (tab.right - 32, tab.centery), 38, CREAM)
            target = self.book.chapter_id(chapter)
            canvas.hotspot(f"tab {target}", tab, partial(self.go, target), tip=chapter.title)

    def _draw_turners(self, canvas: Canvas) -> None:
        for direction, label, way, x in (
            (-1, "Previous", "left", LEFT.x),
            (1, "Next", "right", RIGHT.right - 180),
        ):
            if self._can_turn(direction):
                area = FRect(x, FOOT - 23, 180, 46)
                Button(
                    label,
                    partial(self.turn, direction),
                    kind="light",
                    icon=way,
                    id="Next" if direction > 0 else "Back",
                ).draw(canvas, area)
                # A hotspot with a key takes a click even while the last leaf is still turning.
                key = "page down" if direction > 0 else "page up"
                tip = f"Or press the {way} arrow key"
                canvas.hotspots[-1] = replace(canvas.hotspots[-1], key=key, tip=tip)

    def _draw_bar(self, canvas: Canvas) -> None:
        bar = FRect(BOOK.x, 16, BOOK.w, 54)
        places = [
            Button("Contents", partial(self.go, "contents"), icon="book", id="Contents"),
            Button("Glossary", partial(self.go, "glossary"), icon="list", id="Glossary"),
        ]
        button_row(canvas, places, bar, "left")
        field = FRect(bar.centerx - 300, bar.y, 600, bar.h)
        canvas.icon("search", (field.x - 30, field.centery), 34, GOLD)
        self._box.draw(canvas, field, self.searching, listening=True)
        self._box.hotspot(canvas, field, self._resume_search)
        if self.searching or self.query:
            clear = Button("Clear search", self._end_search, "escape" * self.searching, id="Clear search")
            button_row(canvas, [clear], (field.right + 12, CORNER.y + 6, 400, CORNER.h), "left")
        draw_close(canvas, self.close, CORNER, key="" if self.searching else "escape")
