"""Workers, roosters, tokens, structures, planted vines and card backs."""

from collections.abc import Iterator

from tools.art import paint
from tools.art.parts.glyphs import glyph
from tools.art.parts.plants import leaf
from tools.art.parts.tokens import card_back
from tools.art.render import Picture, render_all
from tools.art.sets.viticulture import buildings, ink, scenery
from tools.art.svg import around, circle, ellipse, group, line, mirror, path, place, polar, rect, star

EDGE = "#24120a"
DECK_COLOURS = {
    "vine": "#3c6a2a",
    "order": "#6a2c6a",
    "summer": "#eab843",
    "winter": "#2b5078",
    "structure": "#9a4420",
}
TOKEN_SHAPES = {
    "red": "M0-16.5A16.5 16.5 0 1 0 0 16.5A16.5 16.5 0 1 0 0-16.5z",
    "white": "M-3-17.5Q0-20 3-17.5L17.5-3Q20 0 17.5 3L3 17.5Q0 20-3 17.5L-17.5 3Q-20 0-17.5-3z",
    "blush": "M0-12C6-21 19-16 18-4C17 6 7 13 0 18C-7 13-17 6-18-4C-19-16-6-21 0-12z",
    "sparkling": star(19, 14.5, 8),
}
_TOKEN_COLOURS = {"red": "#a01e3e", "white": "#f3e88e", "blush": "#f7a8b4", "sparkling": "#bfe8e4"}


def centred(name: str, width: int, height: int, body: str) -> Picture:
    """Small pieces are drawn at double size, since the app also shows them enlarged."""
    return ink.picture(name, width * 2, height * 2, place(body, width, height, 2))


def worker(colour: str, emblem: str = "", grande: bool = False) -> str:
    """A worker 50 px tall on the origin; the grande is stouter, with a tall feathered hat."""
    body = "M-14 0Q-16-20-8-28Q0-31 8-28Q16-20 14 0Q0 5-14 0z"
    hat = "M-13-38Q-10-41-7-41Q-6-48 0-48Q6-48 7-41Q10-41 13-38Q0-34-13-38z"
    if grande:
        body = "M-17 0Q-22-17-14-27Q0-34 14-27Q22-17 17 0Q0 5-17 0z"
        hat = "M-17-38Q-12-42-8-42L-7-54Q0-57 7-54L8-42Q12-42 17-38Q0-33-17-38z"
    figure = "".join(
        group(path(body, rim), circle(0, -34, 7.5, rim), path(hat, rim), stroke=rim, stroke_width=width)
        for rim, width in ((EDGE, 5.6), ("#fff6e0", 3.4))
    )
    figure += (
        path(body, colour)
        + path(body, ink.SIDE_LIGHT)
        + ink.disc(0, -33.5, 7.2, "#e6b88c")
        + ink.shape(hat, colour)
    )
    if grande:
        figure += rect(-8, -46, 16, 4.5, "#ffe08a") + ink.shape("M7-45q1-12 10-14q1 10-10 14", "#fff6e0")
    return figure + (glyph(emblem, 0, -12, 20, paint.WHITE) if emblem else "")


def rooster(colour: str, emblem: str = "") -> str:
    """A rooster 38 px across, around the origin."""
    body = (
        "M-4-3Q-8-16-17-13Q-13-10-13-7Q-19-7-19-1Q-16-3-13-1Q-13 12 0 12Q13 12 13-1L13-10Q9-15 5-10Q4-4-4-3z"
    )
    comb = "".join(
        circle(x, y, 2.5, "#d82838") for x, y in [(6, -13), (9.5, -14.5), (12.5, -12.5), (14, -4.5)]
    )
    beak = line("M-2 11v5h3M4 11v5h3", "#8a5410", 1.7) + ink.shape("M13-10l5 2l-5 2z", ink.BRASS)
    sign = glyph(emblem, 0, 4, 13, paint.WHITE) if emblem else ""
    return comb + beak + ink.solid(body, colour) + circle(10, -8.5, 1.2, paint.WHITE) + sign


def deck_sign(deck: str) -> str:
    """A deck's sign, 22 px across."""
    cream = ink.PAPER
    return {
        "vine": place(leaf(cream, DECK_COLOURS["vine"]), 0, 2, 0.21),
        "order": rect(-10, -7.5, 20, 15, cream, 2) + line("M-9-6L0 1.5L9-6", DECK_COLOURS["order"], 1.6),
        "summer": circle(0, 0, 5, "#3a2008") + around(line("M0-7.6V-10", "#3a2008", 2), 8),
        "winter": around(line("M0 0V-10M-3-8.5L0-5.5L3-8.5", cream, 1.7), 6),
        "structure": path("M0-10L11 0H8V9H2.6V4a2.6 2.6 0 0 0-5.2 0V9H-8V0H-11L-7-3.6V-8h3v1.6z", cream),
    }[deck]


def lira() -> str:
    face = circle(0, 0, 8, "#f9e29a", stroke="#b8862c", stroke_width=0.9)
    mark = line("M-3.6-4.5h3.6M-1.8-4.5V4.5M-3.6 4.5H3.6V2.4", "#6d4718", 1.5)
    return circle(0, 0, 11, paint.GILT, stroke="#6d4718", stroke_width=1.2) + face + mark


def points() -> str:
    sprig = "".join(
        place(ellipse(0, 0, 2.7, 1.4, "#cfe6a0"), *polar(8, angle), angle=angle - 25)
        for angle in (50, 85, 120, 155)
    )
    medal = circle(0, 0, 11.2, "#356024", stroke="#e9c66e", stroke_width=1.1)
    return medal + sprig + mirror(sprig) + path(star(5.6, 2.4), "#ffe488")


def _residual() -> str:
    arrow = ink.pole("M7.5-5A9 9 0 1 0 9 2", "#4f9ab8", 2) + ink.shape("M11.5-10l-.5 8.5l-7.5-3z", "#4f9ab8")
    return arrow + place(lira(), scale=0.5)


def _bonus_token() -> str:
    """A violet seal with a star on it, in a gold rim."""
    rim = path("M0-15l13 7.5v15l-13 7.5l-13-7.5v-15z", "#4a3294", stroke="#f3d488", stroke_width=2.5)
    return rim + path("M0-10l2.8 7.2l7.2 2.8l-7.2 2.8l-2.8 7.2l-2.8-7.2l-7.2-2.8l7.2-2.8z", "#ffeaa6")


def _tokens() -> Iterator[Picture]:
    yield centred("tokens/bonus", 36, 36, _bonus_token())
    for kind, outline in TOKEN_SHAPES.items():
        colour = _TOKEN_COLOURS[kind]
        gloss = paint.linear(
            paint.mix(colour, paint.WHITE, 0.12), colour, paint.mix(colour, paint.BLACK, 0.12)
        )
        token = line(outline, EDGE, 4.4) + path(outline, gloss, stroke="#fff3d6", stroke_width=1.8)
        yield centred(f"tokens/wine-{kind}", 44, 44, token)
        yield centred(
            f"tokens/slot-{kind}",
            44,
            44,
            place(
                path(outline, "#1e100c99", stroke=paint.mix(colour, "#8a7a70", 0.4), stroke_width=1.3),
                scale=0.92,
            ),
        )
        if kind in ("red", "white"):
            stalk = place(leaf("#5c9a38"), 13, -14, 0.15, 35)
            yield centred(
                f"tokens/grape-{kind}", 44, 44, path(outline, gloss, stroke=EDGE, stroke_width=1.5) + stalk
            )
            yield centred(
                f"tokens/pad-{kind}",
                44,
                44,
                place(path(outline, "#fdf3d8", stroke="#b39662", stroke_width=1.4), scale=0.9),
            )
    for name, body in {"lira": lira(), "points": points(), "residual": _residual()}.items():
        yield centred(f"tokens/{name}", 25, 25, body)


def _spaces() -> Iterator[Picture]:
    hollow = circle(0, 1.5, 21, ink.PAPER, opacity=0.6) + circle(
        0, 0, 20, "#b89c6a", stroke="#6a4c28", stroke_width=2
    )
    lit = circle(0, 0, 27, "#ffd23a", filter=paint.blur(3.5, 0.5, 0.5)) + circle(0, 0, 23.5, "#fff6b8")
    lit += circle(
        0, 0, 20.5, paint.radial("#ffffff", "#fff6c8", "#ffdf78"), stroke="#7a4208", stroke_width=2.4
    )
    barred = circle(0, 0, 20, "#4a403c", stroke="#2c221e", stroke_width=2)
    barred += circle(0, 0, 10, "none", stroke="#e8e0d4", stroke_width=2.6) + line(
        "M-7 7l14-14", "#e8e0d4", 2.6
    )
    ring = star(25.5, 21.5, 14) + "M0-19a19 19 0 1 0 .01 0z"
    faces = {
        "empty": hollow + circle(0, 1.5, 16, "#cdb482"),
        "open": lit + path("M-4-10h8v9h6l-10 11l-10-11h6z", "#8a4a0a"),
        "barred": barred,
        "bonus": path(ring, paint.GILT, stroke="#6d4718", fill_rule="evenodd"),
    }
    for name, body in faces.items():
        yield centred(f"spaces/{name}", 72, 72, body)


def standing(name: str, body: str, scale: float = 1) -> Picture:
    """A worker's picture."""
    shade = ellipse(2, 2, 18, 5, paint.SHADE, opacity=0.35)
    return centred(f"workers/{name}", 56, 80, place(shade + body, 0, 31, scale))


def _figures() -> Iterator[Picture]:
    for emblem, dark in paint.PLAYER_COLOURS.items():
        colour = brighten(dark)
        yield standing(f"worker-{emblem}", worker(colour, emblem))
        yield standing(f"grande-{emblem}", worker(colour, emblem, grande=True), 1.15)
        yield standing(f"temporary-{emblem}", worker("#8f9298", emblem))
        yield centred(f"roosters/{emblem}", 42, 38, rooster(colour, emblem))
    yield standing("temporary", worker("#8f9298"))
    yield standing("rival", worker("#26222a") + line("M-5-17l10 10M5-17l-10 10", paint.WHITE, 3))


def brighten(colour: str) -> str:
    """The same hue with more light, so that a small piece reads from across the room."""
    return "#" + "".join(f"{min(255, round(level * 1.35)):02x}" for level in bytes.fromhex(colour[1:]))


def _estate() -> Iterator[Picture]:
    for name, body in buildings.structures().items():
        yield centred(f"structures/{name}", 112, 56, place(body, 0, 23))
    crops = {
        "red": (ink.RED_GRAPE,) * 2,
        "white": (ink.WHITE_GRAPE,) * 2,
        "both": (ink.RED_GRAPE, ink.WHITE_GRAPE),
    }
    for name, (left, right) in crops.items():
        fruit = scenery.little_bunch(-6, -14, left, 1.1) + scenery.little_bunch(6, -15, right, 1.1)
        yield centred(f"plants/{name}", 50, 50, place(scenery.bush() + fruit, 0, 18, 1.8))
    yield centred("plants/picked", 50, 50, place(scenery.bush(scenery.AUTUMN_LEAVES), 0, 18, 1.8))


def _decks() -> Iterator[Picture]:
    for deck, colour in DECK_COLOURS.items():
        sign = deck_sign(deck)
        yield centred(f"decks/sign-{deck}", 24, 24, sign)
        yield centred(f"decks/back-{deck}", 70, 100, card_back(70, 100, colour, place(sign, scale=4.6)))
    yield centred("decks/back", 70, 100, card_back(70, 100, paint.WINE, glyph("grapes", colour=paint.GOLD)))


def build() -> None:
    """Write the pieces."""
    render_all([*_tokens(), *_spaces(), *_figures(), *_estate(), *_decks()])
