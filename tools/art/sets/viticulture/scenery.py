"""Plants and small things for the board. Each stands on the origin unless it takes a position."""

from random import Random

from tools.art import paint
from tools.art.sets.viticulture import ink
from tools.art.sets.viticulture.ink import box, disc, oval, shadow, shape
from tools.art.svg import circle, ellipse, line, path, place, rect

Palette = tuple[str, str, str]
SUMMER_LEAVES = ("#2f5a28", "#568a34", "#a2c456")
AUTUMN_LEAVES = ("#843e1e", "#c4742e", "#f0bc5c")
FOLIAGE = paint.radial("#b9cb6c", "#6c9440", "#3a5f30")
OLIVE = paint.radial("#d0d8a4", "#8ba36c", "#52704a")
RUST = paint.radial("#f2b960", "#c97836", "#8a4426")


def little_bunch(x: float, y: float, grape: str, scale: float = 1) -> str:
    berries = [(0, 5.5), (-1.7, 2.8), (1.7, 2.8), (-3, 0), (0, 0), (3, 0)]
    return place("".join(circle(*berry, 2.1, grape) for berry in berries), x, y, scale)


def bush(leaves: Palette = SUMMER_LEAVES, grape: str = "") -> str:
    """A vine 24 px wide, in fruit if it is given a `grape`."""
    clumps = [(-6, -11, 6), (6, -11, 6), (0, -15, 7)]
    body = ellipse(3, 1, 11, 3, "#2a1a08", opacity=0.25) + line("M0 0v-9", "#4e3018", 2.4)
    for colour, shift, share in zip(leaves, (0, 1.2, 2.6), (1, 0.75, 0.34), strict=True):
        body += "".join(circle(x - shift * 0.7, y - shift, size * share, colour) for x, y, size in clumps)
    return body + (little_bunch(3, -9, grape) if grape else "")


def cypress(snowy: bool = False) -> str:
    snow = path("M0-80Q-5-66-7-54q4-5 6-1q2-6 6-4Q3-70 0-80M-10-36q4-6 9-2q-5 1-9 7z", ink.SNOW)
    return (
        shadow(10, 18, 4)
        + rect(-2, -6, 4, 7, "#55391f")
        + path(
            "M0-3C-17-7-12-46 0-80C12-46 17-7 0-3",
            paint.across("#6f9444", "#2f5a32", "#1c3a28"),
            stroke="#1c3422",
        )
        + line("M-5-20l2-8M-3-40l2-8M3-26l1-7M-7-12l1-4", "#93b45a", 1.3, opacity=0.7)
        + (snow if snowy else "")
    )


def tree(foliage: str = FOLIAGE, snowy: bool = False, fruit: str = "") -> str:
    clumps = [(0, -42, 14), (-14, -33, 12), (14, -32, 13), (-8, -22, 11), (8, -22, 11), (-1, -32, 11)]
    body = shadow(6, 24, 5) + path("M-4 1l2-20h4l2 20z", "#5e3e20")
    body += "".join(circle(x, y, radius + 1, "#33401f") for x, y, radius in clumps)
    body += "".join(circle(x, y, radius, foliage) for x, y, radius in clumps)
    if snowy:
        body += path(
            "M-13-46a14 14 0 0 1 26 0q-5 3-8-1q-5 5-10 0q-4 3-8 1M-26-35a12 12 0 0 1 13-10q1 8-13 10",
            ink.SNOW,
        )
    if fruit:
        body += "".join(
            circle(x, y, 2.3, fruit)
            for x, y in [(-16, -33), (-4, -45), (7, -37), (17, -29), (-6, -24), (6, -21)]
        )
    return body


def barrel(x: float, y: float, scale: float = 1) -> str:
    hoops = line("M-9.6-14q9.6 3 19.2 0M-9.6-5q9.6 3 19.2 0", ink.IRON, 1.6)
    staves = shape("M-8-20Q-12-10-8 0Q0 3 8 0Q12-10 8-20z", ink.OAK)
    return place(shadow(3, 11, 3) + staves + hoops + oval(0, -20, 8, 3, "#d6a866"), x, y, scale)


def cask(x: float, y: float, radius: float = 10) -> str:
    """A barrel on its side, around (x, y)."""
    end = circle(0, 0, 10, "#b9844a", stroke="#3b2a22", stroke_width=2.2)
    return place(
        end + line("M-3.5-8v16M3.5-8v16", "#6a3e1e", 0.8) + circle(0, 4, 1.4, "#3b2a22"), x, y, radius / 10
    )


def _heap(grape: str) -> str:
    random = Random(5)
    return "".join(circle(random.uniform(-8, 8), random.uniform(-18, -12), 3.1, grape) for _ in range(18))


def crate(x: float, y: float, grape: str = "") -> str:
    top = _heap(grape) if grape else box(-11, -20, 22, 8, "#e0b678")
    return place(
        top + box(-11, -12, 22, 12, "#c08c4c") + line("M-11-6h22M-7-12v12M7-12v12", "#6a3e1e", 0.8), x, y
    )


def basket(x: float, y: float, grape: str) -> str:
    weave = line("M-10-9h20M-9-4h18M-4-13v13M4-13v13", "#8a5a26", 0.8)
    return place(shadow(3, 12, 3) + _heap(grape) + shape("M-12-13h24l-4 13h-16z", "#d2a35a") + weave, x, y)


def pot(x: float, y: float) -> str:
    return place(place(bush(), 0, -5, 0.6) + shape("M-6-8h12l-2 9h-8z", "#cf6a3a"), x, y)


def lantern(x: float, y: float) -> str:
    lamp = shape("M-3-29l-2-10h10l-2 10z", "#ffe28a") + path("M-6-39l6-5 6 5z", "#33261e")
    return place(circle(0, -34, 22, ink.LAMP) + line("M0 0v-30", "#33261e", 2.2) + lamp, x, y)


def wheelbarrow() -> str:
    tray = shape("M-14-20h28l-6 12h-18z", "#a8642c") + path("M-12-20q12-10 24 0z", "#5a3a1e")
    return (
        shadow(2, 18, 3) + ink.pole("M-22-18L12-6M-9-10v10", width=1.4) + tray + disc(13, -5, 5.5, "#7a5a3a")
    )


def well() -> str:
    return (
        shadow(5, 18, 4)
        + ink.solid("M-13-14v11q13 7 26 0v-11z", "#d8c8a8")
        + oval(0, -14, 13, 5, "#4a9ac0")
        + line("M-12-14v-20M12-14v-20M0-31v8", "#5e3a1c", 2.2)
        + shape("M-4-24h8l-1 7h-6z", ink.STEEL)
        + shape("M-18-31l5-12h26l5 12z", ink.TILES)
    )


def haystack() -> str:
    straw = line("M-7-2q-1-14 4-22M5-2q2-12-2-22M0-30v-6", "#a8802c")
    return shadow(5, 17, 4) + ink.solid("M-15 0Q-16-26 0-30Q16-26 15 0Q0 4-15 0z", "#e8c45e") + straw


def donkey() -> str:
    coat = "#948a80"
    return (
        line("M-11-16v16M-6-16l1 16M8-16v16M12-16l2 16", "#5e554e", 3.2)
        + line("M-16-24q-5 4-4 13", "#3e3630", 2)
        + oval(0, -22, 17, 9, coat)
        + shape("M8-27l9-13q4-3 8 1l8 10q0 5-5 4l-8-4-5 11z", coat)
        + shape("M17-39l-3-12q5 3 6 11zM21-40l2-11q3 5 0 12z", "#7a7068")
        + circle(30, -28, 3, "#e8e0d4")
        + circle(23, -35, 1.1, "#201410")
        + box(-7, -31, 13, 13, ink.CRIMSON, 2)
    )


def wheel(x: float, y: float) -> str:
    rim = circle(0, 0, 11, "none", stroke=ink.OUTLINE, stroke_width=3.4)
    return place(rim + line("M-11 0h22M0-11v22M-8-8l16 16M8-8l-16 16", ink.OUTLINE, 1.4), x, y)


def cart() -> str:
    load = barrel(-26, -20, 0.9) + crate(-4, -22, ink.RED_GRAPE)
    bed = box(-40, -28, 56, 15, "#b97e40", 2) + line("M-40-21h56", "#6a3e1e")
    wagon = line("M14-17l32-3", "#5e3a1c", 3) + load + bed + wheel(-12, -10)
    return shadow(0, 56, 5) + place(wagon + place(donkey(), 48), -20)


def flag(x: float, y: float, height: float, colour: str, scale: float = 1) -> str:
    pennant = place(shape("M0 0q10-2 22 6q-12 6-22 7z", colour), 0, -height, scale)
    return place(pennant + line(f"M0 0v{-height}", "#5e3a1c", 2), x, y)


def flask(x: float, y: float, colour: str, scale: float = 1) -> str:
    """A bottle 28 px tall, plain enough to read when it is tiny."""
    glass = shape("M-5 0v-15q0-4 3-6v-7h4v7q3 2 3 6V0z", colour)
    return place(glass + rect(-4.4, -12, 8.8, 7, ink.PAPER) + rect(-2, -28, 4, 4, ink.BRASS), x, y, scale)
