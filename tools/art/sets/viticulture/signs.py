"""Tuscany's small pieces: stars, the regions' landmarks, and signs for what its board gives."""

from collections.abc import Iterator

from tools.art import paint
from tools.art.parts.glyphs import glyph
from tools.art.parts.plants import leaf
from tools.art.render import Picture, render_all
from tools.art.sets.viticulture import ink, pieces, scenery
from tools.art.sets.viticulture.ink import BRASS, box, disc, pole, shape
from tools.art.sets.viticulture.landmarks import LANDMARKS
from tools.art.sets.viticulture.pieces import DECK_COLOURS, EDGE, centred
from tools.art.svg import around, circle, line, path, place, star


def star_piece(colour: str, mark: str = "") -> str:
    """A star 40 px across, around the origin, stout enough to bear an emblem."""
    outline = star(18, 10)
    facets = around(path("M0 0V-18L5.9-8.1z", paint.BLACK, opacity=0.16), 5)
    rim = line(outline, EDGE, 4.6) + line(outline, "#fff6e0", 2.6)
    return place(rim + path(outline, colour) + facets + mark, 0, 1.6)


def _medal(colour: str, face: str) -> str:
    return (
        circle(0, 0, 18.5, colour, stroke=EDGE, stroke_width=2.6)
        + circle(0, 0, 18, "none", stroke=paint.GOLD, stroke_width=1.4)
        + face
    )


def _grapes(fill: str) -> str:
    rows = ((-8, (-8, 0, 8)), (-1, (-4, 4)), (-1.5, (-11, 11)), (6, (-7, 7, 0)), (13, (0,)))
    return "".join(disc(x, y, 4.6, fill) for y, row in reversed(rows) for x in row)


def _signs() -> dict[str, str]:
    arrow = shape("M-12-9H3v-5l10 8l-10 8v-5h-15z", ink.PAPER)
    hourglass = shape("M-6-9H6Q6-3 1 0Q6 3 6 9H-6Q-6 3-1 0Q-6-3-6-9z", ink.PAPER)
    hourglass += path("M-3.5-4.5h7L0 0zM-5 8.5L0 3L5 8.5z", "#d8901c") + pole("M-7-9.5H7M-7 9.5H7", width=1.4)
    crown = shape("M-9-9l-2-10l6 4l5-5l5 5l6-4l-2 10z", BRASS)
    mallet = pole("M0 14V-6", width=2.4) + box(-9, -13, 18, 9, ink.STEEL, 1.5)
    return {
        "trade": _medal(
            "#1f6a70", place(arrow, 0, -0.5, 0.95) + place(arrow.replace(ink.PAPER, BRASS), 0, 0.5, 0.95, 180)
        ),
        "influence": star_piece(BRASS),
        "sell-wine": scenery.flask(-8, 18, "#8a1434", 1.3) + place(pieces.points(), 8, 7, 0.98),
        "structure": _medal(DECK_COLOURS["structure"], place(pieces.deck_sign("structure"), 0, -1, 1.15)),
        "ripen": place(leaf("#5c9a38"), -3, -12, 0.14, 20)
        + place(_grapes(ink.RED_GRAPE), -6, 1, 0.85)
        + place(hourglass, 10, 6, 1.1),
        "first-grape": place(_grapes(paint.radial("#d8a8f0", "#7a3aa8", "#3a1458")), 0, 2.5, 0.95)
        + place(crown, 0, 1),
        "demolish": _medal("#5a4038", place(mallet, 0, 0, 1, 40) + box(0, 6, 10, 6, "#d8703c")),
    }


def _pictures() -> Iterator[Picture]:
    for emblem, dark in paint.PLAYER_COLOURS.items():
        yield centred(
            f"stars/{emblem}", 42, 42, star_piece(pieces.brighten(dark), glyph(emblem, 0, 0, 15, paint.WHITE))
        )
    yield centred("stars/plain", 42, 42, star_piece(BRASS))
    yield centred("stars/rival", 42, 42, star_piece("#26222a", line("M-4-4l8 8M4-4l-8 8", paint.WHITE, 2.6)))
    for name, body in _signs().items():
        yield centred(f"tokens/{name}", 42, 42, body)
    for name, draw in LANDMARKS.items():
        yield ink.picture(f"regions/{name}", 132, 132, place(draw(), 66, 121))


def build() -> None:
    render_all(_pictures())
