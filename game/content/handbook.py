"""The wine handbook: its chapters, maps, diagrams and glossary, and its search."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.content.errors import ContentError
from game.content.files import read_toml
from game.content.handbook_links import Links, Topic
from game.content.handbook_words import fold as fold
from game.content.handbook_words import matches as matches
from game.content.handbook_words import words as words
from game.paths import ASSETS

FOLDER = ASSETS / "handbook"
MAP_WIDTH = 720
MOST_PLATES = 3
PANELS_A_ROW = 3
PANEL_RADIUS = 88
CALLOUT_LEFT = 462
_TERM = re.compile(r"\*([^*]+)\*")


class Place(Struct, frozen=True, array_like=True):
    name: str
    east: float
    north: float
    side: Literal["left", "right", "above", "below"] = "right"


class Map(Struct, frozen=True, forbid_unknown_fields=True):
    """The art tool draws the land and the app writes the names, both through `project`."""

    centre: tuple[float, float]
    span: float
    vineyards: tuple[Place, ...]
    towns: tuple[Place, ...] = ()
    seas: tuple[Place, ...] = ()
    lands: tuple[Place, ...] = ()
    countries: tuple[str, ...] = ()
    """Those drawn light and with borders, by their names in Natural Earth."""
    height: int = MAP_WIDTH
    rivers: tuple[Place, ...] = ()

    def project(self, east: float, north: float) -> tuple[float, float]:
        """Logical pixels from the map's top left corner."""
        per_degree, squeeze = self.height / self.span, math.cos(math.radians(self.centre[1]))
        across, down = (east - self.centre[0]) * squeeze, self.centre[1] - north
        return MAP_WIDTH / 2 + across * per_degree, self.height / 2 + down * per_degree


class Panel(Struct, frozen=True, array_like=True):
    drawing: str
    title: str
    text: str


class Note(Struct, frozen=True, array_like=True):
    text: str
    x: float
    y: float
    look: Literal["plain", "title", "light", "brand", "name", "script", "small"] = "plain"


class Callout(Struct, frozen=True, array_like=True):
    """Words in the right-hand margin, with a line to what they explain."""

    title: str
    text: str
    y: float
    to_x: float
    to_y: float


class Diagram(Struct, frozen=True, forbid_unknown_fields=True):
    """As with a map, the art tool draws the picture and the app writes the words."""

    panels: tuple[Panel, ...] = ()
    in_order: bool = False
    notes: tuple[Note, ...] = ()
    callouts: tuple[Callout, ...] = ()
    height: int = MAP_WIDTH

    def panel_centre(self, index: int) -> tuple[float, float]:
        """The middle of a panel's round drawing, from the diagram's top left corner."""
        row, column = divmod(index, PANELS_A_ROW)
        return (column + 0.5) * MAP_WIDTH / PANELS_A_ROW, 118 + row * self.height / 2

    @property
    def passages(self) -> list[str]:
        titled: list[Panel | Callout] = [*self.panels, *self.callouts]
        return [*(f"{each.title}: {each.text}" for each in titled), *(note.text for note in self.notes)]


class Plate(Struct, frozen=True, forbid_unknown_fields=True):
    """A captioned illustration: a picture from `assets/art`, a map or a diagram."""

    caption: str
    picture: str = ""
    map: str = ""
    diagram: str = ""
    """With a diagram, `picture` stands for the page in lists, where a diagram would be too small to read."""

    @property
    def image(self) -> str:
        if self.diagram:
            return f"handbook/diagram-{self.diagram}"
        return f"handbook/map-{self.map}" if self.map else self.picture

    @property
    def thumbnail(self) -> str:
        return self.picture or self.image


class Page(Struct, frozen=True, forbid_unknown_fields=True):
    """One opening of the book, with its plates on the left and its text on the right."""

    id: str
    title: str
    plates: tuple[Plate, ...]
    text: str

    @property
    def _marked(self) -> list[str]:
        return [" ".join(part.split()) for part in self.text.strip().split("\n\n")]

    @property
    def paragraphs(self) -> list[str]:
        return [_TERM.sub(r"\1", paragraph) for paragraph in self._marked]

    @property
    def term_spans(self) -> list[list[tuple[int, int, str]]]:
        """For each of `paragraphs`, the start, end and spelling of the words marked for the glossary."""
        return [
            [
                (mark.start() - 2 * earlier, mark.end() - 2 * earlier - 2, mark[1])
                for earlier, mark in enumerate(_TERM.finditer(paragraph))
            ]
            for paragraph in self._marked
        ]

    @property
    def terms(self) -> list[str]:
        return [term for spans in self.term_spans for _, _, term in spans]

    @property
    def passages(self) -> list[str]:
        return [*self.paragraphs, *(plate.caption for plate in self.plates)]


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    blurb: str
    icon: str
    colour: str
    pages: tuple[Page, ...]
    category: str = ""
    """The category of card that the chapter serves."""


@dataclass(frozen=True)
class Hit:
    page: Page
    passage: str
    """The sentence that best shows why the page was found."""


@dataclass(frozen=True)
class Handbook:
    chapters: Sequence[Chapter]
    maps: dict[str, Map]
    glossary: dict[str, str]
    links: Mapping[str, str]
    """The page, or else the chapter, for each built-in card's id."""
    diagrams: dict[str, Diagram] = field(default_factory=dict)

    @cached_property
    def pages(self) -> list[Page]:
        return [page for chapter in self.chapters for page in chapter.pages]

    def chapter_of(self, page: Page) -> Chapter:
        return next(chapter for chapter in self.chapters if page in chapter.pages)

    def chapter_id(self, chapter: Chapter) -> str:
        return f"chapter-{self.chapters.index(chapter) + 1}"

    def headword(self, term: str) -> str:
        """The glossary's entry for a marked word, or nothing."""
        spellings = (fold(term), fold(term).removesuffix("s"))
        return next((word for word in self.glossary if fold(word) in spellings), "")

    @cached_property
    def introduced_on(self) -> dict[str, Page]:
        """The first page that marks each word of the glossary."""
        return {self.headword(term): page for page in reversed(self.pages) for term in page.terms}

    def _sentences(self, page: Page) -> Iterator[str]:
        for passage in page.passages:
            yield from re.split(r"(?<=[.?!]) ", passage)
        for chart in (self.maps[plate.map] for plate in page.plates if plate.map):
            yield from (
                f"{place.name} is on the map." for place in (*chart.vineyards, *chart.towns, *chart.rivers)
            )
        for diagram in (self.diagrams[plate.diagram] for plate in page.plates if plate.diagram):
            yield from diagram.passages

    def topics(self) -> list[Topic]:
        """The pages, as cards are matched against them."""
        return [
            Topic(
                page.id,
                page.title,
                tuple(self._sentences(page)),
                self.chapter_id(chapter),
                chapter.category,
                tuple(plate.image for plate in page.plates),
            )
            for chapter in self.chapters
            for page in chapter.pages
        ]

    @cached_property
    def _index(self) -> dict[str, list[tuple[str, list[str]]]]:
        return {page.id: [(each, words(each)) for each in self._sentences(page)] for page in self.pages}

    def search(self, query: str) -> list[Hit]:
        """The pages on which every word of the query begins a word, the most telling first."""
        wanted = set(words(query))

        def found(among: list[str]) -> set[str]:
            return {start for start in wanted if any(word.startswith(start) for word in among)}

        def merit(among: list[str]) -> tuple[int, int]:
            return len(found(among)), len(wanted.intersection(among))

        ranked = []
        for page in self.pages:
            sentences, title = self._index[page.id], words(page.title)
            everything = title + [word for _, among in sentences for word in among]
            if wanted and found(everything) == wanted:
                passage, among = max(sentences, key=lambda sentence: merit(sentence[1]))
                mentions = sum(word.startswith(tuple(wanted)) for word in everything)
                rank = (max(merit(among), merit(title)), found(title) == wanted, mentions)
                ranked.append((rank, Hit(page, passage)))
        return [hit for _, hit in sorted(ranked, key=lambda pair: pair[0], reverse=True)]


def _problems(book: Handbook) -> Iterator[str]:
    ids = Counter(page.id for page in book.pages)
    if not book.chapters:
        yield "it has no chapters"
    yield from (f"the chapter {each.title!r} has no pages" for each in book.chapters if not each.pages)
    yield from (f"{copies} pages have the id {name!r}" for name, copies in ids.items() if copies > 1)
    for page in book.pages:
        if not 1 <= len(page.plates) <= MOST_PLATES:
            yield f"the page {page.id!r} needs from 1 to {MOST_PLATES} plates"
        for plate in page.plates:
            if plate.map and plate.map not in book.maps:
                yield f"the page {page.id!r} shows the unknown map {plate.map!r}"
            elif plate.diagram and plate.diagram not in book.diagrams:
                yield f"the page {page.id!r} shows the unknown diagram {plate.diagram!r}"
            for image in (plate.image, plate.thumbnail):
                if not (ASSETS / "art" / f"{image}.webp").is_file():
                    yield f"the page {page.id!r} shows the missing picture {image!r}"
        yield from (f"the glossary lacks {term!r}" for term in page.terms if not book.headword(term))
    yield from (
        f"no page marks the word {word!r}" for word in book.glossary if word not in book.introduced_on
    )


def read_maps(folder: Path) -> dict[str, Map]:
    return read_toml(folder / "maps.toml", dict[str, Map])


def read_diagrams(folder: Path) -> dict[str, Diagram]:
    return read_toml(folder / "diagrams.toml", dict[str, Diagram])


@cache
def load(folder: Path = FOLDER) -> Handbook:
    book = Handbook(
        [read_toml(path, Chapter) for path in sorted(folder.glob("chapters/*.toml"))],
        read_maps(folder),
        read_toml(folder / "glossary.toml", dict[str, str]),
        {},
        read_diagrams(folder),
    )
    if problem := next(_problems(book), ""):
        raise ContentError(f"The handbook is not valid: {problem}.")
    return replace(book, links=Links(book.topics()))


def page_for(card_id: str) -> str:
    """The id of a built-in card's page, or else of its chapter. Empty for any other card."""
    return load().links.get(card_id, "")


def prepare_links() -> None:
    """The first `page_for` reads the handbook and every card, which would hold up a frame."""
    page_for(next(iter(load().links)))
