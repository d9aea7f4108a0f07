"""Each game's introduction and rules pages, from `assets/rules/<game>.toml`."""

from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, structs

from game.content.errors import ContentError
from game.content.files import read_toml
from game.content.questions import require_unique
from game.paths import ASSETS

FOLDER = ASSETS / "rules"


class Figure(Struct, frozen=True, forbid_unknown_fields=True):
    """A picture from `assets/art`, or one of the game's cards by its id."""

    picture: str = ""
    card: str = ""
    caption: str = ""
    spoils: bool = False
    """It says something about wine, so it is covered while a question is open."""

    def __post_init__(self) -> None:
        if bool(self.picture) == bool(self.card):
            raise ValueError("a figure needs either a picture or a card")


Figures = Annotated[tuple[Figure, ...], Meta(min_length=1)]


class Slide(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: str
    figures: Figures
    sequence: bool = False
    """Arrows lead from each figure to the next."""
    solo: "Slide | None" = None
    """What takes its place before a game with one seat."""
    option: str = ""
    """Of one of the `extras`: the set-up option that it explains."""
    unless: str = ""
    """A set-up option with which it does not hold."""
    instead: dict[str, Figures] = {}
    """Other figures, by the set-up option with which the table looks different."""

    def with_options(self, changed: Collection[str]) -> "Slide":
        figures = next((figures for key, figures in self.instead.items() if key in changed), self.figures)
        return structs.replace(self, figures=figures)


class Point(Struct, frozen=True, array_like=True):
    heading: str
    text: str
    edition: str = ""
    """The only edition of the game that it holds for, if there is one."""


class Page(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    figures: Figures
    points: tuple[Point, ...]
    rulings: tuple[Point, ...] = ()
    """What Corkboard does where the printed game is silent."""
    decisions: tuple[str, ...] = ()
    """The kinds of decision at which Help opens here."""
    sequence: bool = False
    edition: str = ""
    """The only edition of the game that it holds for, if there is one."""
    replaces: tuple[str, ...] = ()
    """The pages that do not hold in a game of its edition. It takes their place and their decisions."""


def _replaced(pages: tuple[Page, ...]) -> tuple[Page, ...]:
    stand_ins = {old: page for page in pages for old in page.replaces}
    kept: dict[str, Page] = {}
    for page in pages:
        shown = stand_ins.get(page.id, page)
        decisions = (*kept.get(shown.id, shown).decisions, *(page.decisions if shown is not page else ()))
        kept[shown.id] = structs.replace(shown, decisions=decisions)
    return tuple(kept.values())


class Rulebook(Struct, frozen=True, forbid_unknown_fields=True):
    slides: Annotated[tuple[Slide, ...], Meta(min_length=1)]
    pages: Annotated[tuple[Page, ...], Meta(min_length=1)]
    extras: tuple[Slide, ...] = ()
    """Slides for the first game with an option that changes much."""

    def of_edition(self, edition: str) -> "Rulebook":
        """Only what holds for a game of that edition, or of several with spaces between them. With none,
        every page, in the first edition."""
        named = [point.edition for page in self.pages for point in page.points if point.edition]
        wanted = ("", *(edition.split() or named[:1]))
        pages = tuple(
            structs.replace(
                page,
                points=tuple(each for each in page.points if each.edition in wanted),
                rulings=tuple(each for each in page.rulings if each.edition in wanted),
            )
            for page in self.pages
            if not edition or page.edition in wanted
        )
        return structs.replace(self, pages=_replaced(pages) if edition else pages)

    def page_for(self, kind: str) -> int:
        """The index of the page about a kind of decision; the first page if there is none."""
        return next((index for index, page in enumerate(self.pages) if kind in page.decisions), 0)

    def figures(self) -> Iterator[Figure]:
        solo = [slide.solo for slide in (*self.slides, *self.extras) if slide.solo]
        parts: tuple[Slide | Page, ...] = (*self.slides, *solo, *self.extras, *self.pages)
        others = [figures for slide in self.slides for figures in slide.instead.values()]
        return (figure for figures in (*(part.figures for part in parts), *others) for figure in figures)


@cache
def load_rulebook(game: str, folder: Path = FOLDER) -> Rulebook:
    book = read_toml(folder / f"{game}.toml", Rulebook)
    require_unique(page.id for page in book.pages)
    kinds = [kind for page in book.pages for kind in page.decisions]
    if twice := next((kind for kind in kinds if kinds.count(kind) > 1), None):
        raise ContentError(f"In {game}.toml, two pages claim the decision {twice!r}.")
    return book
