"""The openings that lead to other pages: the contents, the glossary and the results of a search."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.handbook import Chapter, Handbook, Hit, matches
from game.scenes.handbook.paper import BODY, CAPTION, LEFT, RIGHT, Go, flourish, heading, highlight, passage
from game.ui.canvas import Canvas, around
from game.ui.theme import BRASS, CREAM, GOLD, INK, SOFT, WINE, Skin, Style, TextSize

ENTRIES_A_LEAF = 7
HITS_A_LEAF = 5
_NUMBER = Style("medium", TextSize.BODY, SOFT)
_WELCOME = (
    "How a climbing plant, a little yeast and eight thousand years of patience made the world of wine. "
    "Read it through in an hour, or just start typing to look something up."
)


def _draw_title_page(canvas: Canvas) -> None:
    canvas.text(
        "The Wine Handbook",
        (LEFT.centerx, LEFT.y + 54),
        Style("display", TextSize.LARGE_POSTER, WINE),
        "centre",
        LEFT.w,
    )
    flourish(canvas, (LEFT.centerx, LEFT.y + 112))
    canvas.image("handbook/wreath", around((LEFT.centerx, LEFT.y + 400), 520))
    canvas.paragraph(
        _WELCOME, (LEFT.x + 20, LEFT.y + 684, LEFT.w - 40, 144), CAPTION.sized(TextSize.CONTROL), "centre"
    )


def draw_contents(canvas: Canvas, book: Handbook, go: Go) -> None:
    """With large text the list takes the title page's room too."""
    rows = [(book.chapter_id(each), each.title, each.blurb, each.icon, each.colour) for each in book.chapters]
    rows.append(("glossary", "Glossary", "The words of the trade, from A to Z", "list", SOFT))
    leaves, zoom = [heading(canvas, RIGHT, "", "Contents")], canvas.text_scale
    if canvas.large_text:
        leaves.insert(0, heading(canvas, LEFT, "", "The Wine Handbook"))
    else:
        _draw_title_page(canvas)
    places = _rows(leaves, -(-len(rows) // len(leaves)))
    for (target, title, blurb, icon, colour), row in zip(rows, places, strict=False):
        _badge(canvas, (row.x + 46, row.y + 37), 31, icon, colour)
        style = canvas.grown(Style("title", TextSize.SUBHEADING, colour))
        canvas.text(title, (row.x + 100, row.y + 22), style, width=row.w - 110)
        below = FRect(row.x + 100, row.y + 28 + 14 * zoom, row.w - 110, row.h - 28 - 14 * zoom)
        canvas.paragraph(blurb, below, canvas.grown(CAPTION), leading=1.1)
        canvas.hotspot(f"open {target}", row, partial(go, target))


def _rows(leaves: Sequence[FRect], count: int) -> list[FRect]:
    """So many on each leaf."""
    return [
        FRect(leaf.x, leaf.y + row * leaf.h / count, leaf.w, leaf.h / count - 4)
        for leaf in leaves
        for row in range(count)
    ]


def _badge(canvas: Canvas, centre: tuple[float, float], radius: float, icon: str, colour: str) -> None:
    canvas.box(around(centre, 2 * radius), Skin(colour, radius, GOLD, radius / 14, shadow=3))
    canvas.icon(icon, centre, radius * 1.15, CREAM)


def draw_chapter(canvas: Canvas, book: Handbook, chapter: Chapter, go: Go) -> None:
    """A chapter's title page, facing the list of its pages."""
    _badge(canvas, (LEFT.centerx, LEFT.y + 250), 96, chapter.icon, chapter.colour)
    number = f"Chapter {book.chapters.index(chapter) + 1}"
    aside = canvas.grown(CAPTION.sized(TextSize.SUBHEADING))
    canvas.text(number, (LEFT.centerx, LEFT.y + 404), aside, "centre")
    canvas.text(
        chapter.title,
        (LEFT.centerx, LEFT.y + 476),
        Style("display", TextSize.SIGN, chapter.colour),
        "centre",
        LEFT.w,
    )
    flourish(canvas, (LEFT.centerx, LEFT.y + 540))
    canvas.paragraph(chapter.blurb, (LEFT.x + 90, LEFT.y + 576, LEFT.w - 180, 240), aside, "centre")
    step = min(RIGHT.h / len(chapter.pages), 130)
    top = RIGHT.centery - step * len(chapter.pages) / 2
    for index, page in enumerate(chapter.pages):
        row = FRect(RIGHT.x, top + index * step, RIGHT.w, step)
        picture = FRect(row.x + 8, row.y + 6, (step - 12) * 1.5, step - 12)
        _thumbnail(canvas, page.plates[0].thumbnail, picture)
        number, at = str(book.pages.index(page) + 1), (row.right - 12, row.centery)
        folio = canvas.text(number, at, canvas.grown(_NUMBER), "right")
        style, left = canvas.grown(Style("medium", TextSize.LEAD, INK)), picture.right + 24
        title = canvas.text(page.title, (left, row.centery), style, width=folio.x - left - 12)
        for x in range(round(folio.x) - 16, round(title.right) + 10, -12):
            canvas.rule((x, row.centery + 7, 3, 3), BRASS)
        canvas.hotspot(f"open {page.id}", row, partial(go, page.id))


def _thumbnail(canvas: Canvas, image: str, area: FRect) -> None:
    canvas.image(image, area, radius=8)
    canvas.box(area, Skin(None, 8, BRASS, 1.5))


def draw_glossary(canvas: Canvas, book: Handbook, entries: Sequence[str], go: Go) -> None:
    left = heading(canvas, LEFT, "The words of the trade", "Glossary")
    right = heading(canvas, RIGHT, "Choose a word to read more", f"{entries[0]} to {entries[-1]}", SOFT)
    _draw_entries(canvas, book, entries[: entries_a_leaf(canvas)], left, go)
    _draw_entries(canvas, book, entries[entries_a_leaf(canvas) :], right, go)


def entries_a_leaf(canvas: Canvas) -> int:
    return 4 if canvas.large_text else ENTRIES_A_LEAF


def hits_a_leaf(canvas: Canvas) -> int:
    return 3 if canvas.large_text else HITS_A_LEAF


def _draw_entries(canvas: Canvas, book: Handbook, entries: Sequence[str], area: FRect, go: Go) -> None:
    style, y, zoom = canvas.grown(BODY.sized(TextSize.CONTROL)), area.y, canvas.text_scale
    heights = [
        zoom * (36 + 30 * len(canvas.wrap(book.glossary[word], style, area.w - 16))) for word in entries
    ]
    gap = min((area.h - sum(heights)) / max(len(entries) - 1, 1), 30)
    for word, height in zip(entries, heights, strict=True):
        page, row = book.introduced_on[word], FRect(area.x, y, area.w, height)
        headword = canvas.grown(Style("bold", TextSize.NAME, book.chapter_of(page).colour))
        canvas.text(word, (row.x + 8, y + 17 * zoom), headword, width=row.w - 110)
        canvas.text(
            f"page {book.pages.index(page) + 1}",
            (row.right - 8, y + 17),
            CAPTION.sized(TextSize.SMALLEST),
            "right",
        )
        canvas.paragraph(
            book.glossary[word],
            (row.x + 8, y + 34 * zoom, row.w - 16, height - 34 * zoom),
            style,
            leading=1.15,
        )
        canvas.hotspot(f"word {word}", row, partial(go, page.id))
        y += height + gap


def draw_results(canvas: Canvas, book: Handbook, hits: Sequence[Hit], total: int, query: str, go: Go) -> None:
    found = {0: "No page has that", 1: "One page found"}.get(total, f"{total} pages found")
    room = heading(canvas, LEFT, found if query else "", "Search")
    count, zoom = hits_a_leaf(canvas), canvas.text_scale
    slots = _rows([room, FRect(RIGHT.x, room.y, RIGHT.w, room.h)], count)
    if not hits:
        advice = "Try fewer letters, or another word." if query else "Type a word, or just the start of one."
        advice += " Accents and capitals do not matter."
        canvas.paragraph(
            advice,
            slots[0].inflate(-120, 0),
            canvas.grown(CAPTION.sized(TextSize.LEAD)),
            "centre",
            middle=True,
        )
    if len(hits) <= count:
        canvas.image("handbook/wreath", around(RIGHT.center, 420), alpha=0.25)
    else:
        heading(canvas, RIGHT, "Choose a page to open it", "More pages", SOFT)
    for hit, row in zip(hits, slots, strict=False):
        _thumbnail(canvas, hit.page.plates[0].thumbnail, FRect(row.x + 8, row.y + 12, 150, 113))
        at, number = (row.x + 178, row.y + 22 * zoom), str(book.pages.index(hit.page) + 1)
        folio = canvas.text(number, (row.right - 8, at[1]), canvas.grown(_NUMBER), "right")
        style = canvas.grown(Style("bold", TextSize.NAME, book.chapter_of(hit.page).colour))
        while canvas.measure(hit.page.title, style) > folio.x - at[0] - 12:
            style = style.sized(style.size - 1)
        highlight(canvas, hit.page.title, at, style, query)
        canvas.text(hit.page.title, at, style)
        area = FRect(at[0], row.y + 42 * zoom, row.right - at[0] - 8, 92 * zoom)
        small = canvas.grown(BODY.sized(TextSize.BODY))
        passage(canvas, _excerpt(canvas, hit.passage, query, small, area.w), area, small, query)
        canvas.hotspot(f"open {hit.page.id}", row, partial(go, hit.page.id))


def _excerpt(canvas: Canvas, sentence: str, query: str, style: Style, width: float) -> str:
    """At most three lines of the sentence, shortened from whichever end is further from the match."""
    parts = sentence.split()
    match = next((index for index, part in enumerate(parts) if matches(part, query)), 0)
    start, end, text = 0, len(parts), sentence
    while len(canvas.wrap(text, style, width)) > 3:
        start, end = (start + 1, end) if match - start > end - match else (start, end - 1)
        text = "…" * (start > 0) + " ".join(parts[start:end]) + "…" * (end < len(parts))
    return text
