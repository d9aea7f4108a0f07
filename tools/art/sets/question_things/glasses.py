"""Glasses, and the colours of the wine in them."""

from random import Random

from tools.art import paint
from tools.art.paint import BLACK, WHITE, across, blur, glow, mix
from tools.art.parts.plants import bunch
from tools.art.sets.facts.props import (
    PALE,
)
from tools.art.sets.facts.stage import (
    ball,
    room,
    rounded,
    shadow,
)
from tools.art.sets.question_things.glassware import (
    stemmed,
)
from tools.art.sets.question_things.stage import (
    BLUE,
    PLUM,
    SAND,
    TEAL,
    arrow,
    close_up,
    on_table,
    pair,
    thing,
    turned,
)
from tools.art.svg import (
    around,
    circle,
    clip,
    ellipse,
    group,
    line,
    path,
    place,
    rect,
    star,
)

TASTING = "M17-104C30-72 27-48 0-44"


def _tilted_from_above(rim: str, core: str) -> str:
    """The wine runs up the bowl in a tongue, and is thinnest at its tip."""
    bowl = "M66-25C40-36 14-44-8-41C-30-38-42-16-44 0C-42 16-30 38-8 41C14 44 40 36 66 25"
    tongue = "M-39 0C-37-22-22-36-4-36C22-36 56-20 56 0C56 20 22 36-4 36C-22 36-37 22-39 0z"
    pool = path(tongue, mix(rim, WHITE, 0.45)) + "".join(
        place(path(tongue, mix(rim, core, min(1, step / 17))), -step * 0.55, 0, 0.975 - step * 0.014)
        for step in range(24)
    )
    cast = group(
        place(path(bowl + "z", "#5c4030", opacity=0.16) + path(tongue, rim, opacity=0.5), -3, 10),
        filter=blur(3, 0.3, 0.3),
    )
    edge = "#8c9a9c"
    stem = path(
        "M-43-8Q-48-2-58-2H-84Q-90-2-92-7V7Q-90 2-84 2H-58Q-48 2-43 8z",
        "#e4ecec",
        stroke=edge,
        stroke_width=0.7,
    )
    foot = ellipse(-93, 0, 10, 27, "#dce6e6aa", stroke=edge, stroke_width=0.8) + line(
        "M-98-18q-4 12-2 24", WHITE, 1.6
    )
    lip = ellipse(66, 0, 11, 25, "#ffffff55", stroke=edge, stroke_width=1.2) + line(
        "M71-18q5 12 3 24", WHITE, 1.6
    )
    shine = line("M-31-16Q-22-33-2-34M6-34q8 0 16 2", WHITE, 2.6, opacity=0.7) + line(
        "M-12 34Q14 38 44 27", WHITE, 1.4, opacity=0.6
    )
    glass = foot + stem + path(bowl, "#ffffff70", stroke=edge, stroke_width=0.9) + pool + lip + shine
    return close_up("", "#fbf8f0") + place(cast + glass, 118, 61, 0.98, -24)


def _against_white(body: str) -> str:
    return room("#b8b4a8", "#f4ecdc", 102, "#f4ecdc") + shadow(108, 120, 20) + place(body, 108, 120, 1.04)


@thing(28)
def snifter() -> str:
    return on_table(stemmed("M19-84C44-46 38-19 0-17", 17, "#b86014", -36), TEAL, 1.2)


@thing(29)
def black_glass() -> str:
    body = path(turned(TASTING + "L1.6-44L1.6-8Q2-2 19-1L19 1"), rounded("#1c181c"))
    return on_table(
        body + line("M-14-96Q-21-72-15-58", WHITE, 2, opacity=0.5) + ellipse(0, -104, 17, 2, "#403c44"), SAND
    )


@thing(30)
def tilted_glass() -> str:
    tilt = "translate(-42 -22) rotate(62)"
    wine = clip(
        path(turned(TASTING), BLACK, transform=tilt),
        rect(-10, -58, 80, 40, across("#6c0c28", "#a01838", "#e06878")),
    )
    paper = path("M-60-16H62L78 8H-74z", WHITE) + ellipse(26, -6, 24, 4, glow("#d03050", 0.5))
    tilted = group(stemmed(TASTING, 44, None), transform=tilt)
    return on_table(paper + place(wine + tilted, -6, -14, 1.1), BLUE, base=0)


@thing(31)
def charms() -> str:
    shapes = (
        path(star(7, 3), "#ffd23c"),
        path("M0 6C-12-2-4-10 0-3C4-10 12-2 0 6", "#e83848"),
        circle(0, 0, 5, ball("#38b0e0")),
    )
    ring = ellipse(0, -5, 8, 3, "none", stroke=paint.GOLD, stroke_width=1.4)
    glasses = [
        place(stemmed(TASTING, 44, PALE, -68) + ring + place(charm, 9, 1, 1.35), x, -4, 0.95)
        for charm, x in zip(shapes, (-54, 0, 54), strict=True)
    ]
    return on_table("".join(glasses) + arrow(17, -9, 40), PLUM, base=0)


@thing(34)
def green_stem() -> str:
    return on_table(stemmed("M20-104C27-84 18-70 0-69", 69, PALE, -92, "#30a050"), "#8c6c78", 1.04)


@thing(37)
def darkest_sherry() -> str:
    copita = stemmed("M11-92C21-58 20-33 0-30", 30, "#2c1208", -64)
    return _against_white(
        place(copita + line("M-7-78v12M1-74v9M8-80v14", "#8c5020", 1.8, opacity=0.6), scale=1.12)
    )


@thing(38)
def copper_wine() -> str:
    berries = paint.radial("#e8c8c4", "#a8747c", "#5c3c50")
    return _against_white(
        place(stemmed(TASTING, 44, "#e49468", -76), 26) + place(bunch(berries), -36, -18, 0.48, 65)
    )


@thing(32)
def engraved_rose() -> str:
    body = stemmed("M27-106C22-84 21-58 0-50", 50, None) + rect(-3, -50, 6, 44, "#c4d0d4", 2)
    twist = line("M0-48" + "q4 2.5 0 5t0 5" * 4 + "M0-48" + "q-4 2.5 0 5t0 5" * 4, WHITE, 0.9)
    flower = around(ellipse(0, -6, 4, 4.6, "#f4f4f0", stroke=BLUE, stroke_width=0.5), 6) + circle(
        0, 0, 3, "#c4d0d4"
    )
    buds = line("M0-78V-60", WHITE, 0.8) + pair(
        line("M0-64Q14-70 16-86", WHITE, 0.8)
        + ellipse(16, -89, 2.2, 3.8, WHITE)
        + place(path("M0 0Q3-6 9-4Q6 1 0 0", WHITE), 2, -62)
    )
    return on_table(body + twist + buds + place(flower, 0, -86), "#3c4c6c", 1.05)


@thing(33)
def bubble_column() -> str:
    random = Random(1)
    bubbles = "".join(
        circle(random.uniform(-1, 1) * step / 14, -40 - step * 2.2, 0.5 + step / 50, WHITE)
        for step in range(26)
    )
    return on_table(
        stemmed("M11-110C16-70 12-42 0-35", 35, "#d8ac40", -98) + bubbles + arrow(6, -39, 90), "#3c4c6c"
    )


@thing(35)
def garnet() -> str:
    return _tilted_from_above("#d47c48", "#741a18")


@thing(36)
def purple_rim() -> str:
    return _tilted_from_above("#b8348c", "#480a2c")
