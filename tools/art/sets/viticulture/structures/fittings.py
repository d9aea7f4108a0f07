"""What several structures are made of. The ground is y = 0."""

from tools.art import paint
from tools.art.sets.viticulture import ink
from tools.art.sets.viticulture.ink import box, shape
from tools.art.svg import line, place, rect

RED, WHITE, ROSE, BOTTLE_GREEN = "#9a1a38", "#e8dc70", "#f08ca0", "#2a5c34"
GLOOM, LAMPLIGHT, GREY_STONE = "#3a2418", "#ffd970", "#b8b4ac"


def planks(x: float, y: float, width: int, height: float, colour: str = ink.TIMBER) -> str:
    """Upright boards, from their top left."""
    joints = "".join(f"M{x + step} {y}v{height}" for step in range(9, width - 2, 9))
    boards = box(x, y, width, height, colour) + line(joints, ink.OUTLINE, 0.8, opacity=0.5)
    return boards + rect(x, y, width, height, ink.SIDE_LIGHT)


def counter(x: float, width: int, height: float, colour: str) -> str:
    top = box(x - 4, -height - 5, width + 8, 6, paint.mix(ink.TIMBER, ink.PAPER, 0.4), 2)
    return planks(x, -height, width, height, colour) + top


def goblet(x: float, y: float, wine: str, scale: float = 1) -> str:
    """A glass 24 px tall."""
    glass = shape("M-7-24H7Q9-10 1-9V-2l5 2H-6l5-2V-9Q-9-10-7-24z", "#eef8f8")
    return place(glass + shape("M-7.3-19H7.3Q7-9.5 0-9.5T-7.3-19z", wine), x, y, scale)


def letter(x: float, y: float, scale: float = 1, angle: float = 0) -> str:
    """An envelope 44 px wide, around (x, y)."""
    flap = line("M-22-15L0 3L22-15", ink.OUTLINE, 1.3) + ink.disc(0, 3, 5, ink.CRIMSON)
    return place(box(-22, -15, 44, 30, ink.PAPER, 2) + flap, x, y, scale, angle)


def rope(left: float, right: float) -> str:
    """A red rope between two brass posts."""
    posts = "".join(
        ink.pole(f"M{x} 1v-22m-5 22h10", ink.BRASS, 2) + ink.disc(x, -23, 3.4, ink.BRASS)
        for x in (left, right)
    )
    return ink.pole(f"M{left}-20Q{(left + right) / 2} 0 {right}-20", "#d02840", 2.6) + posts
