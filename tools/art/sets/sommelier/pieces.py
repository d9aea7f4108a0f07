"""Pawns, the die, tokens, card backs and the small signs of the table."""

from collections.abc import Iterator

from tools.art import paint
from tools.art.paint import CREAM, GILT, WHITE
from tools.art.parts.glyphs import glyph, sparkle
from tools.art.parts.plants import leaf
from tools.art.parts.tokens import card_back
from tools.art.render import Picture
from tools.art.sets.sommelier import spaces
from tools.art.svg import around, circle, ellipse, line, path, place, rect, star

FOLDER = "assets/art/sommelier"
OUTLINE = "#24120a"
_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1)]
_PIPS = {1: [(0, 0)], 2: _CORNERS[2:], 3: [*_CORNERS[2:], (0, 0)], 4: _CORNERS, 5: [*_CORNERS, (0, 0)]}
_BACKS = {"trivia": "#7a1735", "wisdom": "#8a6a34", "favor": "#1f5296"}


def _centred(name: str, width: int, height: int, body: str) -> Picture:
    return Picture(f"{FOLDER}/{name}.webp", width, height, place(body, width / 2, height / 2), quality=90)


def _pawn(emblem: str) -> str:
    """A bottle stopper with the team's emblem. Its white rim parts it from every floor."""
    colour = paint.PLAYER_COLOURS[emblem]
    bright = paint.radial(paint.mix(colour, WHITE, 0.35), colour, paint.mix(colour, paint.BLACK, 0.2))
    base = "M-17 27a17 7 0 0 1 34 0v6a17 7 0 0 1-34 0z"
    return (
        ellipse(3, 37, 23, 7, "#120803", opacity=0.5)
        + line(base, OUTLINE, 6)
        + path(base, colour, stroke="#fffaf0", stroke_width=2)
        + ellipse(0, 27, 15, 5.5, paint.HONEY)
        + path("M-4 4h8v18q3 2 3 5q-7 3-14 0q0-3 3-5z", GILT, stroke=OUTLINE, stroke_width=1.6)
        + circle(0, -14, 28, OUTLINE)
        + circle(0, -14, 24.5, bright, stroke="#fffaf0", stroke_width=4)
        + glyph(emblem, 0, -14, 33, "#fffaf0")
    )


def _die(face: int | None) -> str:
    """The die from above; no number means Somm's Choice."""
    if face is None:
        marks = sparkle(34, paint.WINE) + place(sparkle(10, "#d99e2e"), 25, -25)
    else:
        marks = "".join(
            circle(x * 21, y * 21, 12 if face == 1 else 8.5, paint.RED_WINE) for x, y in _PIPS[face]
        )
    return (
        rect(-42, -42, 88, 90, paint.linear("#d5c29a", "#9c8258", x=0.6), 19, stroke="#4a3416")
        + rect(-44, -46, 84, 84, paint.radial("#ffffff", "#fffaea", "#eaddba"), 17, stroke="#a08c6c")
        + place(marks, -2, -4)
    )


def token(kind: str) -> str:
    """A Clue or a Guess token, 58 px across."""
    face, ink = (
        (paint.COIN, "#3a1c0c") if kind == "clue" else (paint.radial("#5fb894", "#1f6b52", "#124434"), CREAM)
    )
    return (
        circle(0, 2.5, 28, paint.SHADE)
        + circle(0, 0, 28, face, stroke=GILT, stroke_width=3)
        + place(spaces.sign("key" if kind == "clue" else "question", ink), scale=0.86)
    )


def seal() -> str:
    """A wax seal with a keyhole, 60 px across."""
    wax = paint.radial("#c23a58", "#8d1c36", "#6a1228")
    return (
        around(circle(0, -21, 9, "#7c1730"), 7)
        + circle(0, 0, 25, wax)
        + circle(0, 0, 16, "none", stroke="#d0708a", stroke_width=2.5)
        + circle(0, -4, 5.5, "#f3d0d6")
        + path("M-2.5 0h5l2.5 10h-10z", "#f3d0d6")
    )


def _secret_back() -> str:
    sprig = place(leaf(paint.HONEY, "#2a2233"), y=7, scale=0.86)
    return card_back(300, 400, "#2a2233", sprig)


def pictures() -> Iterator[Picture]:
    for emblem in paint.PLAYER_COLOURS:
        yield _centred(f"pawns/{emblem}", 64, 92, _pawn(emblem))
    for face in (*_PIPS, None):
        yield _centred(f"die/{face or 'ss'}", 128, 128, _die(face))
    for kind in ("clue", "guess"):
        yield _centred(f"token-{kind}", 64, 64, token(kind))
    for kind in spaces.SIGNS:
        yield _centred(f"spaces/{kind}", 80, 80, spaces.space(kind))
    yield _centred("spaces/start", 120, 80, spaces.start())
    for deck, colour in _BACKS.items():
        motif = place(spaces.sign(deck, CREAM), scale=2.3)
        yield _centred(f"back-{deck}", 300, 400, card_back(300, 400, colour, motif))
        if deck != "favor":
            yield _centred(f"question-{deck}", 400, 240, card_back(400, 240, colour, motif))
        edges = "".join(
            rect(-30 + depth, -40 + depth * 1.6, 56, 74, "#e9dab4", 7, stroke="#5a402a")
            for depth in (3, 2, 1)
        )
        top = rect(-30, -40, 56, 74, spaces.DECK_FILLS[deck], 7, stroke="#f3e6c6", stroke_width=2)
        top += rect(-25, -35, 46, 64, "none", 4, stroke="#c8973a") + place(spaces.sign(deck), -2, -3, 0.82)
        yield _centred(f"deck-{deck}", 64, 84, edges + top)
    yield _centred("back-wine", 300, 400, _secret_back())
    yield _centred("seal", 64, 64, seal())
    yield _centred("halo", 128, 128, circle(0, 0, 64, paint.glow("#ffd23e", start=0.62)))
    yield _centred("burst", 400, 400, path(star(200, 70, 18), paint.glow("#ffe9a0", 0.9, start=0.3)))
    yield _centred(
        "arrow", 24, 24, path("M-5-8L6 0L-5 8L-2.5 0z", "#4a2a10", stroke="#4a2a10", stroke_width=2)
    )
