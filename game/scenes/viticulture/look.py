"""The colours, styles and small pieces that the parts of the table share."""

from dataclasses import replace

from game.rules.viticulture import spots
from game.scenes.viticulture.palette import (
    AUTUMN_INK,
    CHOSEN_EDGE,
    CLOSED_CHOICE,
    CLOSED_CHOICE_EDGE,
    LIT_PAPER,
    LIT_PAPER_FOOT,
    OFFERED_EDGE,
    ORDER_DECK,
    SIGN_EDGE,
    SPRING_INK,
    STRUCTURE_DECK,
    SUMMER_DECK,
    SUMMER_INK,
    VINE_DECK,
    WINTER_DECK,
)
from game.ui import theme
from game.ui.canvas import Canvas, Point, around
from game.ui.palette import DUE_EDGE, FOCUS_RING
from game.ui.theme import BRASS, CREAM, INK, NIGHT, Skin, Style, TextSize, with_alpha
from game.ui.widgets.key_cap import DARK_CAP

LABEL = Style("medium", TextSize.SMALLEST, INK)
STRONG = Style("bold", TextSize.SMALLEST, INK)
LIGHT = Style("medium", TextSize.SMALLEST, CREAM)
PANEL = Skin(theme.DARK_FILL, 10, BRASS, 1.5)
PAGE = Skin(theme.PARCHMENT_FILL, 10, BRASS, 1.5)
SIGN = Skin(theme.PARCHMENT_FILL, 14, SIGN_EDGE, 2, shadow=5)
CLOSED = Skin(CLOSED_CHOICE, 14, CLOSED_CHOICE_EDGE, 1.5)
LIT = Skin((LIT_PAPER, LIT_PAPER_FOOT), 8, DUE_EDGE, 2)
OUTLINE = Skin(None, 8, OFFERED_EDGE, 3)
CHOSEN = Skin(with_alpha(FOCUS_RING, 96), 8, CHOSEN_EDGE, 3)
BACKING = Skin(with_alpha(NIGHT, 215), 18)
CAP = replace(DARK_CAP, height=24)
DECK_COLOURS = {
    "vine": VINE_DECK,
    "order": ORDER_DECK,
    "summer": SUMMER_DECK,
    "winter": WINTER_DECK,
    "structure": STRUCTURE_DECK,
}
SEASON_INKS = {"spring": SPRING_INK, "summer": SUMMER_INK, "fall": AUTUMN_INK, "winter": theme.NAVY}
WORKER_SIZE = (56, 80)


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def blocker_key(action: str) -> str:
    """How the timeline names the rival's blocker on an action."""
    return spots.figure(0, "rival", spots.space(action, 1))


def art(
    canvas: Canvas, name: str, centre: Point, width: float, height: float | None = None, alpha: float = 1
) -> None:
    """One of this game's pictures."""
    canvas.image(f"viticulture/{name}", around(centre, width, height), alpha=alpha)


def give_key(canvas: Canvas, key: str, centre: Point) -> None:
    """Let a key use the latest hotspot, and show it."""
    canvas.hotspots[-1] = replace(canvas.hotspots[-1], also=key)
    CAP.draw(canvas, key, centre)


def token(canvas: Canvas, what: str, kind: str, quality: int | str, centre: Point, size: float = 44) -> None:
    """A `grape` or a `wine`, with its quality on it."""
    art(canvas, f"tokens/{what}-{kind}", centre, size)
    style = Style("bold", max(TextSize.SMALLEST, round(size * 0.52)), CREAM if kind == "red" else INK)
    canvas.text(str(quality), (centre[0], centre[1] - (kind == "blush")), style, "centre")


def worker(canvas: Canvas, kind: str, emblem: str, centre: Point, zoom: float = 1, alpha: float = 1) -> None:
    """A worker whose body is at `centre`."""
    middle = (centre[0], centre[1] - 18 * zoom)
    name = kind if kind == "rival" else f"{kind}-{emblem}"
    art(canvas, f"workers/{name}", middle, WORKER_SIZE[0] * zoom, WORKER_SIZE[1] * zoom, alpha)


def bottle(canvas: Canvas, kind: str, quality: int | str, centre: Point, height: float) -> None:
    """A wine, with its quality for a label."""
    art(canvas, f"bottles/{kind}", centre, height * 0.4, height)
    token(canvas, "wine", kind, quality, (centre[0], centre[1] + height * 0.2), max(height * 0.42, 38))
