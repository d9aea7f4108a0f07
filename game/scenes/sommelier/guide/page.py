"""One grape's page: its picture, its map and its traits."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.rules.sommelier.entries import Entry
from game.rules.sommelier.library import Trait
from game.scenes.sommelier.cards import picture_of
from game.scenes.sommelier.guide.grid import draw_verdict
from game.scenes.sommelier.guide.traits import draw_lines, flow
from game.scenes.sommelier.palette import GRAPE_ICON, LIT_PAPER, TRAIT_ROW
from game.ui import theme
from game.ui.canvas import Canvas, around
from game.ui.hotspot import Action
from game.ui.palette import FIELD_PAPER
from game.ui.theme import BRASS, CREAM, GOLD, GREEN, SOFT, WINE, Skin, Style, TextSize
from game.ui.widgets.buttons import Button

AREA = FRect(1190, 86, 704, 910)
_PICTURE, _LABELS, _CHIP = 176, 164, 50
_PAGE = Skin(FIELD_PAPER, 12, BRASS, 2)


def _draw_sign(canvas: Canvas, guess: str) -> None:
    sign = FRect(AREA.x + 16, AREA.y + 16, AREA.w - 32, 280)
    canvas.box(sign, Skin(theme.WINE_FILL, 12, BRASS, 2))
    style = canvas.grown(Style("bold", TextSize.HEADLINE, CREAM))
    canvas.paragraph(guess, sign.inflate(-48, -24), style, "centre", middle=True)


def draw_hint(canvas: Canvas, guess: str, title: str, why: str) -> None:
    """It takes the page, since anywhere else it would hide a clue or a grape."""
    canvas.box(AREA, _PAGE)
    _draw_sign(canvas, guess)
    canvas.icon("bulb", (AREA.x + 66, AREA.y + 360), 56, GREEN)
    canvas.text(title, (AREA.x + 110, AREA.y + 360), canvas.grown(Style("bold", TextSize.SECTION, GREEN)))
    words = (AREA.x + 44, AREA.y + 412, AREA.w - 88, AREA.h - 440)
    canvas.paragraph(why, words, canvas.grown(Style("medium", TextSize.HEADING)))


def draw_welcome(canvas: Canvas, steps: Sequence[str], guess: str, title: str = "Which grape is it?") -> None:
    """What the page shows until a grape is chosen. `guess` says who must guess, and at what risk."""
    canvas.box(AREA, _PAGE)
    if guess:
        _draw_sign(canvas, guess)
    else:
        canvas.image("pieces/sprig", around((AREA.centerx, AREA.y + 130), 190))
        canvas.text(title, (AREA.centerx, AREA.y + 266), Style("title", TextSize.CARD_TITLE, WINE), "centre")
    for index, step in enumerate(steps):
        row = FRect(AREA.x + 110, AREA.y + 320 + index * 136, AREA.w - 150, 120)
        canvas.disc((AREA.x + 66, row.centery), 24, theme.WINE_FILL, BRASS)
        canvas.text(
            str(index + 1), (AREA.x + 66, row.centery), Style("bold", TextSize.CONTROL, CREAM), "centre"
        )
        canvas.paragraph(step, row, canvas.grown(Style("text", TextSize.NAME)), middle=True, leading=1.15)


def draw_name(canvas: Canvas, entry: Entry) -> None:
    """The page for a team that plays with names only."""
    canvas.box(AREA, _PAGE)
    canvas.icon("grapes", (AREA.centerx, AREA.y + 260), 240, GRAPE_ICON)
    canvas.text(
        entry.grape.name,
        (AREA.centerx, AREA.y + 460),
        Style("title", TextSize.POSTER, WINE),
        "centre",
        AREA.w - 60,
    )
    lines = [_aliases(entry), entry.ruled_out, "Your team plays with names only: the rest is up to you."]
    words = FRect(AREA.x + 50, AREA.y + 510, AREA.w - 100, 300)
    canvas.paragraph(
        "\n\n".join(filter(None, lines)), words, Style("italic", TextSize.CONTROL, SOFT), "centre"
    )


def draw_grape(
    canvas: Canvas,
    entry: Entry,
    clues: Mapping[str, Sequence[int]],
    leaf: int = 0,
    turn: Action | None = None,
) -> None:
    """`clues` gives, for each trait, the places of the revealed clues that are about it.

    With large text the traits take several leaves, which `turn` goes round; those with a clue come first.
    """
    grape = entry.grape
    canvas.box(AREA, _PAGE)
    head = FRect(AREA.x, AREA.y, AREA.w, 56)
    canvas.box(head, Skin(theme.WINE_FILL, 12, BRASS, 2))
    canvas.text(grape.name, head.center, Style("title", TextSize.PROMPT, CREAM), "centre", head.w - 30)
    top = (_draw_words if canvas.large_text else _draw_pictures)(canvas, entry, head.bottom + 8)
    table = FRect(AREA.x + 10, top + 8, AREA.w - 20, AREA.bottom - top - 14)
    if entry.verdicts or entry.ruled_out:
        table.h -= 38
        strip = FRect(table.x, table.bottom + 2, table.w, 34)
        canvas.box(strip, Skin(theme.DARK_FILL, 8))
        canvas.text(
            _standing(entry), strip.center, Style("bold", TextSize.NOTE, GOLD), "centre", strip.w - 16
        )
    traits = grape.traits
    if canvas.large_text and turn:
        table.h -= 50
        leaves = _leaves(canvas, sorted(traits, key=lambda trait: trait.id not in clues), table)
        traits, label = leaves[leaf % len(leaves)], f"More traits: {leaf % len(leaves) + 1} of {len(leaves)}"
        more = Button(label, turn, kind="light", icon="right", id="more traits", size=TextSize.LEAD)
        more.draw(canvas, (table.x, table.bottom + 4, table.w, 44))
    _draw_traits(canvas, table, entry, traits, clues)


def _leaves(canvas: Canvas, traits: Sequence[Trait], area: FRect) -> list[tuple[Trait, ...]]:
    leaves: list[tuple[Trait, ...]] = [()]
    used, size = 0.0, TextSize.SUBHEADING
    for trait in traits:
        height = len(flow(canvas, trait.text, trait.arguable, size, area.w - _LABELS - _CHIP)) * size * 1.3
        if leaves[-1] and used + height > area.h:
            leaves, used = [*leaves, ()], 0
        leaves[-1], used = (*leaves[-1], trait), used + height
    return leaves


def _draw_pictures(canvas: Canvas, entry: Entry, top: float) -> float:
    """The bunch, the map and the description. Returns where they end."""
    for index, folder in enumerate(("grapes", "maps")):
        place = FRect(AREA.x + 10 + index * (_PICTURE + 8), top, _PICTURE, _PICTURE)
        canvas.image(picture_of(entry.grape, folder), place, radius=10)
        canvas.box(place, Skin(None, 10, BRASS, 1.5))
    about = FRect(place.right + 14, place.y, AREA.right - place.right - 24, place.h)
    used = canvas.paragraph(
        entry.grape.description, (*about.topleft, about.w, 104), Style("medium", TextSize.NOTE), leading=1.18
    )
    names = FRect(about.x, about.y + used + 4, about.w, about.h - used - 4)
    canvas.paragraph(_aliases(entry), names, Style("italic", TextSize.SMALLEST, SOFT), leading=1.15)
    return place.bottom


def _draw_words(canvas: Canvas, entry: Entry, top: float) -> float:
    """With large text the traits need the pictures' room."""
    room, style = (AREA.x + 16, top, AREA.w - 32, 68), Style("medium", TextSize.SUBHEADING)
    return top + canvas.paragraph(entry.grape.description, room, style, leading=1.1)


def _aliases(entry: Entry) -> str:
    return f"Also called {', '.join(entry.grape.aliases)}." if entry.grape.aliases else ""


def _standing(entry: Entry) -> str:
    if entry.ruled_out:
        return entry.ruled_out
    if "clashes" in entry.verdicts:
        return f"Still possible, if clue {entry.verdicts.index('clashes') + 1} is the bluff."
    return "Still possible: no clue clashes with it."


def _draw_traits(
    canvas: Canvas, area: FRect, entry: Entry, traits: Sequence[Trait], clues: Mapping[str, Sequence[int]]
) -> None:
    chip = _CHIP if entry.verdicts else 30
    for size in range(round(TextSize.NOTE * canvas.text_scale), TextSize.SMALLEST - 1, -1):
        widths = [area.w - _LABELS - chip * len(clues.get(trait.id, ())) for trait in traits]
        flows = [
            flow(canvas, trait.text, trait.arguable, size, width)
            for trait, width in zip(traits, widths, strict=True)
        ]
        count = sum(map(len, flows))
        if count * size * 1.3 <= area.h:
            break
    step = min(size * 1.2, area.h / count)
    padding, y = min(12, (area.h - step * count) / len(traits)), area.y
    for index, (trait, lines) in enumerate(zip(traits, flows, strict=True)):
        row = FRect(area.x, y, area.w, step * len(lines) + padding)
        first = y + (padding + step) / 2
        if trait.id in clues or index % 2:
            canvas.box(row.inflate(0, -1), Skin(LIT_PAPER if trait.id in clues else TRAIT_ROW, 6))
        canvas.text(
            trait.label,
            (row.x + 6, first),
            canvas.grown(Style("text", TextSize.SMALLEST, SOFT)),
            width=_LABELS - 10,
        )
        draw_lines(canvas, lines, (row.x + _LABELS, first), step)
        for place, clue in enumerate(reversed(clues.get(trait.id, ()))):
            x = row.right - chip * (place + 1) + 14
            canvas.box(around((x, first), 24), Skin(theme.DARK_FILL, 6))
            canvas.text(str(clue + 1), (x, first), Style("bold", TextSize.SMALLEST, CREAM), "centre")
            if entry.verdicts:
                draw_verdict(canvas, entry.verdicts[clue], (x + 24, first), 21)
        y = row.bottom
