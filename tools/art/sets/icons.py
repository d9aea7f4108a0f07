"""White icons for the app to tint. Each is drawn in a 100 px box around the origin."""

from PIL import Image

from tools.art.paint import BLACK, WHITE
from tools.art.parts.glyphs import CATEGORIES, EMBLEMS, glyph, question_mark
from tools.art.render import ROOT, rasterise, save_image
from tools.art.svg import around, circle, cut, line, path, place, rect, star

SIZE = 64


def _solid(outline: str, rounding: float = 4) -> str:
    return path(outline, WHITE, stroke=WHITE, stroke_width=rounding)


def _ring(x: float, y: float, radius: float, width: float) -> str:
    return circle(x, y, radius, "none", stroke=WHITE, stroke_width=width)


def _person(colour: str, margin: float = 0) -> str:
    body = path("M-36 43C-38 16-22 6 0 6S38 16 36 43z", colour, stroke=colour, stroke_width=margin)
    return circle(0, -23, 21 + margin / 2, colour) + body


def _people() -> str:
    behind = cut(place(_person(WHITE), 25, 2, 0.68), place(_person(BLACK, 13), -17, 2, 0.86))
    return behind + place(_person(WHITE), -17, 2, 0.86)


def _cards() -> str:
    back = place(rect(-25, -36, 50, 72, WHITE, 7), -15, -2, angle=-16)
    gap = place(rect(-31, -42, 62, 84, BLACK, 12), 15, 3, angle=12)
    front = cut(rect(-25, -36, 50, 72, WHITE, 7), path(star(20, 7, 4), BLACK))
    return cut(back, gap) + place(front, 15, 3, angle=12)


_CHEVRON = line("M-32 16L0-17L32 16", WHITE, 16)
_PLUS = line("M-35 0H35M0-35V35", WHITE, 16)

SYMBOLS = {
    "book": path("M-4-26Q-22-40-48-34V30Q-22 24-4 38zM4-26Q22-40 48-34V30Q22 24 4 38z", WHITE),
    "cup": path("M-27-42H27Q28 8 6 14V30H24V44H-24V30H-6V14Q-28 8-27-42z", WHITE)
    + line("M-26-30H-43Q-44-4-20 0M26-30H43Q44-4 20 0", WHITE, 7),
    "cog": _ring(0, 0, 25, 20) + around(rect(-8, -47, 16, 18, WHITE, 3), 8),
    "door": line("M6-22V-40H-38V40H6V22M-10 0H43M27-16L43 0L27 16", WHITE, 10),
    "lock": line("M-21-6v-14a21 21 0 0 1 42 0v14", WHITE, 11)
    + cut(rect(-36, -9, 72, 55, WHITE, 9), circle(0, 12, 8, BLACK) + line("M0 12V30", BLACK, 7)),
    "tick": line("M-38 3L-12 29L38-28", WHITE, 17),
    "cross": line("M-30-30L30 30M30-30L-30 30", WHITE, 17),
    "star": place(_solid(star(48, 22), 5), y=4),
    "star-outline": place(line(star(46, 21.5), WHITE, 7), y=4),
    "flag": line("M-32 44V-43", WHITE, 9) + _solid("M-30-39H40L22-15L40 9H-30z"),
    "play": _solid("M-26-37L38 0L-26 37z", 10),
    "people": _people(),
    "person": _person(WHITE),
    "computer": line("M0-22V-38M-45 2V18M45 2V18", WHITE, 8)
    + circle(0, -40, 8, WHITE)
    + cut(
        rect(-37, -23, 74, 66, WHITE, 15),
        circle(-16, 2, 9, BLACK) + circle(16, 2, 9, BLACK) + line("M-14 24Q0 32 14 24", BLACK, 6),
    ),
    "plus": _PLUS,
    "minus": line("M-35 0H35", WHITE, 16),
    "left": place(_CHEVRON, angle=-90),
    "right": place(_CHEVRON, angle=90),
    "up": _CHEVRON,
    "down": place(_CHEVRON, angle=180),
    "undo": line("M-20-18H12a27 27 0 0 1 0 54H-18", WHITE, 13) + _solid("M-44-18L-16-41V5z"),
    "eye": cut(_solid("M-47 0C-24-41 24-41 47 0C24 41-24 41-47 0z"), circle(0, 0, 22, BLACK))
    + circle(0, 0, 12, WHITE),
    "question": question_mark(WHITE),
    "trash": line("M-36-29H36M-13-31v-11h26v11", WHITE, 9)
    + cut(_solid("M-29-15H29L24 44H-24z", 6), line("M-11-3V32M11-3V32", BLACK, 7)),
    "hourglass": line("M-31-43H31M-31 43H31", WHITE, 9)
    + line("M-23-42C-25-14-6-10-6 0S-25 14-23 42M23-42C25-14 6-10 6 0S25 14 23 42", WHITE, 7)
    + path("M-18-20H18L0 4zM-22 41L0 18L22 41z", WHITE),
    "bulb": cut(
        path("M-15 22C-15 6-32 2-32-16a32 32 0 0 1 64 0C32 2 15 6 15 22z", WHITE),
        line("M-19-16Q-19-33-3-35", BLACK, 6),
    )
    + line("M-12 32H12M-6 44H6", WHITE, 8),
    "search": _ring(-10, -10, 29, 11) + line("M14 14L39 39", WHITE, 15),
    "warning": cut(_solid("M0-39L43 37H-43z", 12), line("M0-15V9", BLACK, 11) + circle(0, 28, 6.5, BLACK)),
    "cards": _cards(),
    "pencil": place(_solid("M-11-30H11V28H-11zM-11-41v-11h22v11zM-11 38H11L0 59z"), angle=45),
    "list": "".join(circle(-37, y, 8, WHITE) + line(f"M-14 {y}H40", WHITE, 12) for y in (-30, 0, 30)),
    "die": cut(rect(-42, -42, 84, 84, WHITE, 17), "".join(circle(x, -x, 9, BLACK) for x in (-21, 0, 21))),
    "talk": cut(
        rect(-46, -39, 92, 64, WHITE, 18) + _solid("M-24 20L-30 43L2 20z"),
        "".join(circle(x, -7, 7, BLACK) for x in (-22, 0, 22)),
    ),
    "folder": _solid("M-43-19V-34H-14L-4-24H43V-19z", 6) + _solid("M-43-7H43V35H-43z", 6),
    "phone": cut(
        rect(-28, -47, 56, 94, WHITE, 11), rect(-20, -36, 40, 62, BLACK, 3) + circle(0, 36, 5, BLACK)
    ),
    "sparkle": path("M0-49Q7-7 49 0Q7 7 0 49Q-7 7-49 0Q-7-7 0-49z", WHITE),
}
ICONS = {name: glyph(name, colour=WHITE) for name in CATEGORIES | EMBLEMS} | SYMBOLS


def build() -> None:
    """Write assets/art/icons."""
    for name, body in ICONS.items():
        drawing = rasterise(place(body, SIZE / 2, SIZE / 2, SIZE / 102), SIZE, SIZE)
        # Clear pixels are white too, or scaling would give the icon a grey fringe.
        icon = Image.new("RGBA", drawing.size, WHITE)
        icon.putalpha(drawing.getchannel("A"))
        save_image(icon, ROOT / f"assets/art/icons/{name}.webp", lossless=True)
