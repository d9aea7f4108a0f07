"""The payoffs: a harvest, a delivery, a building going up, and the year's turning points."""

import math
from collections.abc import Sequence

from pygame import FRect, Surface

from game.core.words import counted
from game.rules.viticulture.cards import Wine
from game.scenes.viticulture import clips, layout, look
from game.ui import theme
from game.ui.canvas import Canvas, Point
from game.ui.motion import Clip, Look, between, ease
from game.ui.palette import TITLE_INK
from game.ui.theme import Skin, Style, TextSize

_SPARK, _DUST = clips.picture("village/spark", (48, 48)), clips.picture("village/dust", (90, 90))
_CART = (286, 132)


def _sparks(canvas: Canvas, centre: Point, reach: float, t: float, count: int = 8) -> None:
    for index in range(count if 0 < t < 1 else 0):
        angle, far = math.tau * index / count + 0.4, reach * (0.4 + 0.6 * ease(t))
        at = centre[0] + math.cos(angle) * far, centre[1] + math.sin(angle) * far * 0.6
        canvas.place(_SPARK(canvas), at, alpha=min(2 - 2 * t, 1))


def harvest(field: FRect, colours: Sequence[str]) -> Clip:
    """Baskets fill along the rows, and are carried to the crush pad."""

    def draw(canvas: Canvas, t: float) -> None:
        for index in range(3):
            basket = clips.picture(f"village/basket-{colours[index % len(colours)]}", (80, 72))(canvas)
            grown, gone = (
                ease(between(t, index * 0.1, 0.3 + index * 0.1)),
                ease(between(t, 0.5 + index * 0.06, 0.88 + index * 0.06)),
            )
            start, end = (
                (field.x + 50 + index * 74, field.y + 50 + index % 2 * 54),
                layout.area("crush pad").center,
            )
            x, y = (a + (b - a) * gone for a, b in zip(start, end, strict=True))
            if grown and gone < 1:
                canvas.place(basket, (x, y - 70 * math.sin(math.pi * gone)), zoom=max(grown, 0.1))
        _sparks(canvas, field.center, 130, between(t, 0, 0.55))

    return Clip(1.3, draw, rest=0.45, sound="step")


def building(thing: Look, plot: FRect, height: float) -> Clip:
    """It rises out of a cloud of dust, a little too far, and settles. `thing` is drawn at twice its size."""

    def draw(canvas: Canvas, t: float) -> None:
        base, zoom = (
            plot.y + height,
            max(ease(between(t, 0.1, 0.55)) * 1.45 - ease(between(t, 0.55, 0.75)) * 0.45, 0.05),
        )
        canvas.place(thing(canvas), (plot.centerx, base - height * zoom / 2), zoom=zoom / 2)
        for index in range(-2, 3) if t < 0.7 else ():
            at = plot.centerx + index * (24 + 40 * t), base - 14 - 30 * t * (index % 2)
            canvas.place(_DUST(canvas), at, alpha=min(t * 8, 1 - between(t, 0.3, 0.7)))
        _sparks(canvas, plot.center, 130, between(t, 0.55, 1))

    return Clip(1.4, draw, rest=0.8, sound="build")


def delivery(wines: Sequence[Wine], points: int, bonus: int = 0) -> Clip:
    """The cart leaves with the wine, and the points hang where it stood."""
    x, y = layout.loading_bay()
    words = f"+{counted(points, 'point')}" + f", +{counted(bonus, 'bonus point')}" * bool(bonus)
    size = (412, 54) if bonus else (290, 86)

    def paint(canvas: Canvas, rect: FRect) -> None:
        for index, (kind, _) in enumerate(wines):
            look.art(canvas, f"bottles/{kind}", (rect.right - 100 + index * 26, rect.y + 62), 32, 92)
        canvas.image("viticulture/village/cart", (rect.x, rect.y + 40, *_CART), flip=True)

    def draw(canvas: Canvas, t: float) -> None:
        cart = canvas.sprite(("cart", tuple(wines)), (_CART[0], _CART[1] + 40), paint)
        gone = between(t, 0.15, 1) ** 2
        lane = layout.lane()
        canvas.place(cart, (x - (x - lane.x + 150) * gone, y - 20 - 4 * abs(math.sin(t * 26))), within=lane)
        grown = ease(between(t, 0.2, 0.45))
        if grown:
            _sparks(canvas, (x, y - 190), 190, between(t, 0.25, 0.95), 10)
            canvas.place(_plaque(canvas, words, size), (x, y - 190), zoom=max(grown, 0.1))

    return Clip(1.9, draw, rest=0.5, sound="cork")


def _plaque(canvas: Canvas, words: str, size: Point) -> Surface:
    def paint(on: Canvas, rect: FRect) -> None:
        on.box(rect, Skin(theme.GOLD_FILL, 20, theme.WINE, 3))
        on.text(words, rect.center, Style("bold", rect.h * 0.55, theme.WINE), "centre")

    return canvas.sprite(("plaque", words), size, paint)


def sparkle(centre: Point) -> Clip:
    return Clip(0.6, lambda canvas, t: _sparks(canvas, centre, 150, t), rest=0.5)


def verdict(centre: Point, words: str, happy: bool) -> Clip:
    """A word or two that spring up over a region or a deal."""

    def draw(canvas: Canvas, t: float) -> None:
        if happy:
            _sparks(canvas, centre, 190, t, 10)
        canvas.place(_plaque(canvas, words, (230, 66)), centre, zoom=max(ease(between(t, 0, 0.25)), 0.1))

    return Clip(1.0, draw, rest=0.5)


def collapse(thing: Look, plot: FRect) -> Clip:
    """It sinks into a cloud of dust."""

    def draw(canvas: Canvas, t: float) -> None:
        left = max(1 - ease(between(t, 0.2, 0.8)), 0.05)
        canvas.place(thing(canvas), (plot.centerx, plot.y + 98 - 48 * left), zoom=left, angle=12 * (1 - left))
        for index in range(-2, 3):
            at = plot.centerx + index * (20 + 30 * t), plot.y + 84 - 30 * t * (index % 2)
            canvas.place(_DUST(canvas), at, alpha=min(t * 4, 1 - between(t, 0.6, 1)))

    return Clip(1.1, draw, rest=0.4)


def ageing(rooms: Sequence[FRect]) -> Clip:
    def draw(canvas: Canvas, t: float) -> None:
        for room in rooms:
            _sparks(canvas, room.center, room.w / 2, t, 6)
            at = room.right - 44, room.centery + 7 - 14 * t
            canvas.place(_plaque(canvas, "+1", (64, 44)), at, alpha=min(4 - 4 * t, 1))

    return Clip(1.3, draw, rest=0.5, sound="pour")


def banner(title: str, line: str, seconds: float = 1.2, *, slim: bool = False) -> Clip:
    """A ribbon across the stage. One that stays longer than usual has sparks."""
    room = layout.SLIM_BANNER if slim else layout.BANNER

    def paint(canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, Skin(theme.WINE_FILL, 4, theme.GOLD, 3))
        bold = Style("bold", TextSize.CARD_TITLE if slim else TextSize.SIGN, TITLE_INK)
        style = Style("italic", TextSize.SUBHEADING, theme.CREAM)
        if slim:
            spare = max(rect.w - canvas.measure(title, bold) - canvas.measure(line, style) - 30, 40)
            x = canvas.text(title, (rect.x + spare / 2, rect.centery), bold).right + 30
            canvas.text(line, (x, rect.centery + 3), style, width=rect.right - 10 - x)
        else:
            canvas.text(title, (rect.centerx, rect.y + 58), bold, "centre", rect.w - 40)
            canvas.text(line, (rect.centerx, rect.y + 122), style, "centre", rect.w - 40)

    def draw(canvas: Canvas, t: float) -> None:
        if seconds > 2:
            _sparks(canvas, layout.STAGE.center, 520, t, 16)
        fade = min(between(t * seconds, 0, 0.18), between((1 - t) * seconds, 0, 0.18))
        canvas.place(canvas.sprite(("banner", title, line, slim), room.size, paint), room.center, alpha=fade)

    return Clip(seconds, draw, rest=0.5)
