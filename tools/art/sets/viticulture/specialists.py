"""Tuscany's special workers. Each has its own hat, and one large prop that changes its outline."""

from collections.abc import Iterator
from typing import NamedTuple

from tools.art import paint
from tools.art.parts.glyphs import glyph
from tools.art.render import Picture, render_all
from tools.art.sets.viticulture import ink, pieces
from tools.art.sets.viticulture.ink import BRASS, IRON, OUTLINE, PAPER, TIMBER
from tools.art.svg import circle, line, path, place, rect

_OWN = "own"
"""Stands for the player's colour."""
_NOBODY = "#a8865a"
_RED = "#e03030"
_SCALE = 0.97
"""So that the widest props fit a worker's picture."""


class Part(NamedTuple):
    """A filled outline, or a stroke if it has a width."""

    outline: str
    colour: str = _OWN
    width: float = 0


class Figure(NamedTuple):
    hat: tuple[Part, ...]
    """Like `face`, it is drawn on a worker who stands on the origin, and moves with the body."""
    behind: tuple[Part, ...] = ()
    held: tuple[Part, ...] = ()
    marks: str = ""
    """Detail on what is held, or else on what is behind."""
    face: str = ""
    stance: tuple[float, float, float] = (0, 0, 0)
    """Where the body stands, and how far it leans."""


def _round(x: float, y: float, radius: float, colour: str) -> Part:
    return Part(f"M{x} {y - radius}a{radius} {radius} 0 1 0 .01 0z", colour)


_BODY = (Part("M-14 0Q-16-20-8-28Q0-31 8-28Q16-20 14 0Q0 5-14 0z"), _round(0, -33.5, 7.2, "#e6b88c"))
_EARS = ((4, -55), (20, -53), (9, -60), (15.5, -59.5), (12, -52))

FIGURES = {
    "gleaner": Figure(
        hat=(Part("M-8-29Q-13-45 0-45Q11-45 8-34Q2-41-4-37L-5-29l-9 5z"),),
        behind=(
            Part("M12-28L2-52H22L17-28L23 0H9z", "#e0a830"),
            *(Part(f"M{x} {y + 9}q-8-9 0-17q8 8 0 17z", "#ffdc58") for x, y in _EARS),
        ),
        marks="".join(line(f"M{x - 3} {y - 1}l3 3l3-3m-6 4l3 3l3-3", "#a87418", 0.9) for x, y in _EARS)
        + line("M11-28h7", _RED, 3.4) + line("M14-32l-3-11M16-32l2-11M16-24l2 22", "#8a5a1a", 0.8),
        stance=(-8, 0, 0),
    ),
    "double-shifter": Figure(
        hat=(Part("M-8-37Q-9-46 0-46Q9-46 8-37z"),),
        behind=(Part("M-23-44Q0-22 23-44", TIMBER, 3.6), Part("M-19-41v14M19-41v14", IRON, 0.6)),
        held=(Part("M-25-28h13l-1.5 16h-10z", "#7fd0e8"), Part("M12-28h13l-1.5 16h-10z", "#7fd0e8")),
        marks=line("M-24-23h11M13-23h11", PAPER, 2),
    ),
    "queue-jumper": Figure(
        hat=(Part("M-8-37Q-8-45 0-45Q7-45 8-40l8 1v2z"),),
        behind=(
            Part("M-1-18L-12-16L5-9L-14-7L2 0H-16", "#e8eef2", 2.4),
            Part("M-4-42l-13-9M11-39l11-3", _OWN, 4),
        ),
        stance=(-1, -20, 14),
    ),
    "guest-poacher": Figure(
        hat=(Part("M-12-37L-3-49L8-42l3 5z"), Part("M-5-43q-9-3-10-13q9 3 10 13z", "#6cc048")),
        behind=(Part("M16 1L13-44", TIMBER, 2.2), Part("M18-65Q30-46 23-33Q14-38 7-46z", "#dff0ea")),
        held=(_round(12, -55, 10.5, "#2f9a5a"), _round(12, -55, 7.5, "#f4fff8")),
        marks=line("M6-58h12M6-52h12M9-61v12M15-61v12M17-44l7-1M20-39l4-1M21-47v10", "#4a7a68", 0.8),
        face=rect(-7.5, -36.5, 15, 5, "#1c1418", 2) + line("M-3-34h.1M3-34h.1", PAPER, 2.6),
        stance=(-8, 0, 0),
    ),
    "relief-hand": Figure(
        hat=(Part("M-10-37Q-12-46-1-45Q9-45 11-37z"),),
        behind=(Part("M0-20Q15-24 14-40", _OWN, 6),),
        held=(
            Part("M9-52l-2-10M13-53v-12M17-53l1-11M20-51l3-8M9-45l-7-6", "#ffffff", 3.4),
            Part("M7-53h15q1 13-7 13t-8-13z", "#ffffff"),
            Part("M8-41h13v4H8z", BRASS),
        ),
        marks=line("M9-52v2M13-54v4M17-54v4M20-52v2M8-46l2 1", "#ffffff", 3.4),
        stance=(-9, 0, 0),
    ),
    "toll-keeper": Figure(
        hat=(Part("M-7-38l-2-13h17l-1 13z"), Part("M-8-39H8l5 3H-8z", IRON)),
        behind=(Part("M14 1v-22h9V1z", IRON),),
        held=(Part("M15-13L6-66l9-1.5L24-14.5z", "#ffffff"),),
        marks="".join(
            place(path("M0 0l9-1.5l-1.5-9l-9 1.5z", _RED), 15 - n * 2.97, -13 - n * 17.5)
            for n in (0.1, 1.3, 2.48)
        ),
        face=circle(0, -45, 2.4, BRASS),
        stance=(-9, 0, 0),
    ),
    "haggler": Figure(
        hat=(Part("M-11-38h3q-1-9 7-9t8 9h3v2h-21z"),),
        behind=(Part("M0-20Q15-24 13-42", _OWN, 5),),
        held=(_round(11, -53, 13.5, BRASS), Part("M14-14q-9 15 4 15q12 0 3-15l3-4H11z", "#b07a3a")),
        marks=place(pieces.lira(), 11, -53, 1.2),
        face=path("M0-32q5-3 8 2q-5 2-8-1q-3 3-8 1q3-5 8-2z", "#3a2418"),
        stance=(-9, 0, 0),
    ),
    "card-sorter": Figure(
        hat=(Part("M-8-39Q0-45 8-39l3 4Q0-39-11-35z"),),
        behind=(
            Part("M-14-31L-25-52l13-7L-1-38z", "#6cb048"),
            Part("M14-31L25-52l-13-7L1-38z", "#f6c840"),
            Part("M-8-66H8v26H-8z", "#ffffff"),
        ),
        marks=path("M0-62l5 7l-5 7l-5-7z", _RED),
    ),
    "straggler": Figure(
        hat=(Part("M-4-42l-3-9M4-42l4-9", _OWN, 1.6), _round(-7, -52, 2.4, _OWN), _round(8, -52, 2.4, _OWN),
             Part("M-8-36Q-8-44 0-44Q8-44 8-36z")),
        behind=(Part("M-25 2Q-18-8 0-10V2z"), _round(-8, -27, 17, "#f09a3c")),
        marks=line("M-10-27q-4-1-3 3q3 4 6-1q2-9-7-8q-8 4-5 13q3 6 10 7M-7-25q6-12-3-15", "#7a3a14", 1.7),
        stance=(10, 0, 0),
    ),
    "latecomer": Figure(
        hat=(Part("M8-37Q6-52-6-51Q-14-48-14-38l5-5l1 6z"), _round(-14, -36, 2.6, PAPER)),
        behind=(_round(5, -62, 4.4, _RED), _round(20, -62, 4.4, _RED), Part("M0-20Q15-22 13-40", _OWN, 5)),
        held=(_round(12.5, -51, 12.5, _RED), _round(12.5, -51, 9.6, "#ffffff")),
        marks=line("M12.5-58v7l5 3", IRON, 2),
        stance=(-8, 0, 0),
    ),
    "early-bird": Figure(
        hat=(
            Part("M-11-39Q0-45 11-39Q0-34-11-39z"),
            Part("M10-62l8 3l-8 3z", "#f07820"),
            Part("M-16-61L-5-54Q-2-54-1-60Q2-68 9-64Q13-60 11-53Q9-43-1-43Q-12-44-16-61z", "#ffe040"),
        ),
        behind=(
            Part("M8-26Q18-28 24-40Q27-28 22-25Q25-18 18-16Q19-9 10-10z", "#ffffff"),
            Part("M-8-26Q-18-28-24-40Q-27-28-22-25Q-25-18-18-16Q-19-9-10-10z", "#ffffff"),
        ),
        face=circle(6, -60, 1.3, IRON) + line("M-6-51q5 6 10-1", "#c88a10", 1.4),
    ),
}  # fmt: skip


def _rim(parts: tuple[Part, ...], colour: str, reach: float) -> str:
    return "".join(
        path(part.outline, "none" if part.width else colour, stroke=colour, stroke_width=part.width + reach)
        for part in parts
    )


def _filled(parts: tuple[Part, ...], own: str) -> str:
    body = ""
    for outline, colour, width in parts:
        fill = own if colour == _OWN else colour
        body += (
            line(outline, OUTLINE, width + 1.8) + line(outline, fill, width)
            if width
            else ink.shape(outline, fill)
        )
    return body


def specialist(figure: Figure, colour: str, emblem: str = "") -> str:
    """It stands on the origin, in the same double rim as other workers."""
    x, y, lean = figure.stance
    rims = "".join(
        _rim((*figure.behind, *figure.held), rim, reach)
        + place(_rim((*_BODY, *figure.hat), rim, reach), x, y, 1, lean)
        for rim, reach in ((pieces.EDGE, 5.6), ("#fff6e0", 3.4))
    )
    body = _filled(_BODY, colour) + path(_BODY[0].outline, ink.SIDE_LIGHT) + _filled(figure.hat, colour)
    body += figure.face + (glyph(emblem, 0, -12, 20, paint.WHITE) if emblem else "")
    behind, held = _filled(figure.behind, colour), _filled(figure.held, colour)
    behind, held = (behind, held + figure.marks) if held else (behind + figure.marks, "")
    return rims + behind + place(body, x, y, 1, lean) + held


def _pictures() -> Iterator[Picture]:
    for kind, figure in FIGURES.items():
        yield pieces.standing(kind, specialist(figure, _NOBODY), _SCALE)
        for emblem, dark in paint.PLAYER_COLOURS.items():
            yield pieces.standing(
                f"{kind}-{emblem}", specialist(figure, pieces.brighten(dark), emblem), _SCALE
            )


def build() -> None:
    render_all(_pictures())
