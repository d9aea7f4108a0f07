"""Walls, roofs, doors and windows. The ground is y = 0, and `x` is a left edge or an opening's middle."""

from random import Random

from tools.art import paint
from tools.art.sets.viticulture import ink
from tools.art.sets.viticulture.ink import box, shape
from tools.art.svg import circle, clip, line, path, rect

CREAM, OCHRE, PINK, STONE = "#f8e6b8", "#f0c474", "#eeb898", "#d8c8a8"


def footing(x: float, width: float) -> str:
    """The soft shadow that a building casts."""
    return rect(x - 3, -52, width + 18, 54, "#1c2430", 12, opacity=0.32, filter=paint.blur(4, 0.2, 0.3))


def wall(x: float, width: int, height: int, colour: str) -> str:
    random = Random(width * height)
    body = box(x, -height, width, height, colour, 0) + rect(x, -height, width, height, ink.SIDE_LIGHT)
    body += rect(x + 0.6, -6, width - 1.2, 5.4, "#7a5a3a", opacity=0.3)
    for _ in range(width * height // 330):
        left, top = random.uniform(x + 3, x + width - 11), random.uniform(6 - height, -8)
        body += rect(left, top, random.uniform(5, 9), 3.4, "#8a6238", 1, opacity=0.22)
    for level in range(6, height - 5, 9):
        for left in (x + 1, x + width - 6):
            body += rect(left, -level - 5, 5, 4.5, ink.PAPER, 0.5, opacity=0.55)
    return body


def roof(x: float, width: int, height: int, depth: int, snowy: bool = False, hip: int = 14) -> str:
    """A hipped roof over a wall of that place and size."""
    x, width, y = x - 5, width + 10, 2 - height
    outline = f"M{x} {y}l{hip} {-depth}h{width - 2 * hip}l{hip} {depth}z"
    ribs = "".join(f"M{x + step} {y}v{-depth}" for step in range(0, width, 6))
    lights = "".join(f"M{x + step + 2.4} {y}v{-depth}" for step in range(0, width, 6))
    courses = "".join(f"M{x} {y - step}h{width}" for step in range(6, depth, 7))
    surface = line(ribs, "#8c3a1e", 1.2, opacity=0.5) + line(lights, "#f8b880", 1.2, opacity=0.45)
    surface += line(courses, "#7b2f1b", 0.8, opacity=0.35)
    if snowy:
        drifts = "".join(f"q5 {3 + step * 7 % 5} 10 {(-1) ** step}" for step in range(width // 10 + 2))
        top = y - depth - 4
        surface += path(f"M{x - 4} {top}V{y - depth * 0.55}{drifts}V{top}z", ink.SNOW, stroke="#7f96a8")
    else:
        surface += line(f"M{x} {y - depth + 1.5}h{width}", "#f6b884", 3)
    eaves = rect(x + 5, y, width - 10, 6, "#3a1a08", opacity=0.3)
    return eaves + path(outline, ink.TILES) + clip(path(outline, "#000"), surface) + shape(outline, "none")


def house(x: float, width: int, height: int, colour: str, snowy: bool = False, hip: int = 12) -> str:
    """A wall under its roof."""
    return wall(x, width, height, colour) + roof(x, width, height, 38, snowy, hip)


def gable(x: float, width: int, height: int, depth: int, colour: str, snowy: bool = False) -> str:
    """A building seen end on."""
    middle, peak = x + width / 2, -height - 20
    body = wall(x, width, height, colour) + path(
        f"M{x} {1 - height}L{middle} {peak}L{x + width} {1 - height}z", colour
    )
    body += line(
        f"M{x + 2} {5 - height}L{middle} {peak + 3}L{x + width - 2} {5 - height}", "#3a1a08", 5, opacity=0.22
    )
    for edge, tiles, snow in ((x - 6, "#e48a52", ink.SNOW), (x + width + 6, "#ad4c2c", "#d5e1ea")):
        slope = f"M{edge} {3 - height}L{middle} {peak}v{-depth}L{edge} {3 - height - depth}z"
        courses = "".join(
            f"M{edge} {3 - height - step}L{middle} {peak - step}" for step in range(0, depth, 5)
        )
        surface = line(courses, "#7b2f1b", 1.1, opacity=0.5)
        if snowy:
            reach = edge - middle
            drifts = f"q{reach * 0.18} -2 0 -8" * (depth // 8 + 2)
            surface += path(
                f"M{middle} {peak + 2}l{reach * 0.6} 11{drifts}L{middle} {peak - depth - 9}z", snow
            )
        body += path(slope, tiles) + clip(path(slope, "#000"), surface) + shape(slope, "none")
    return body


def window(x: float, y: float, lit: bool = False, shutters: str = "#4f7a5e") -> str:
    return (
        (circle(x, y + 6, 17, ink.LAMP) if lit else "")
        + rect(x - 9, y, 18, 14, shutters, 1, stroke="#3a2a1a", stroke_width=0.7)
        + rect(x - 4.5, y, 9, 14, "#ffd970" if lit else "#3a2a28")
        + line(f"M{x} {y}v14M{x - 4} {y + 6}h8", "#8a5a2a", 0.8)
        + rect(x - 7, y + 14, 14, 2, "#fff3d6")
    )


def arch(x: float, width: float, height: float, fill: str = "#5a3a2a", y: float = 0) -> str:
    half = width / 2
    outline = f"M{x - half} {y}v{half - height}a{half} {half} 0 0 1 {width} 0V{y}z"
    return line(outline, "#fbeecb", 4) + shape(outline, fill)


def door(x: float, width: float = 18, height: float = 26) -> str:
    boards = f"M{x} 0v{-height}M{x - width / 4} 0v{3 - height}M{x + width / 4} 0v{3 - height}"
    return arch(x, width, height, "#6a3e1e") + line(boards, "#3d200c", 0.8)


def chimney(x: float, y: float, smoking: bool = False) -> str:
    puffs = (circle(x + n * 7, y - 25 - n * 3.5, 4 + n, "#fff", opacity=0.75 - n * 0.15) for n in range(4))
    stack = box(x - 5, y - 16, 10, 16, "#d9b98a") + box(x - 7, y - 19, 14, 4, "#a8482a")
    return stack + ("".join(puffs) if smoking else "")


def awning(x: float, y: float, width: int, colour: str, depth: float = 20) -> str:
    count = width // 9
    hem, top = width / count, (width - 6) / count
    return "".join(
        path(
            f"M{x + 3 + n * top} {y - depth}h{top}L{x + (n + 1) * hem} {y}v3a{hem / 2} 4 0 0 1 {-hem} 0v-3z",
            "#fff4dc" if n % 2 else colour,
            stroke="#5a3018",
            stroke_width=0.6,
        )
        for n in range(count)
    )


def battlements(x: float, width: int, height: int, colour: str) -> str:
    """A notched parapet on a wall of that height."""
    gaps = max(width // 16, 1)
    step = width / (2 * gaps + 1)
    return ink.solid(f"M{x} {-height}v-14" + f"h{step}v7h{step}v-7" * gaps + f"h{step}v14z", colour)
