"""The pictures that stand for a wake-up row's gift, or a region's reward."""

from game.rules.viticulture import effects as op
from game.scenes.viticulture import look
from game.ui.canvas import Canvas, Point

_TOKENS: dict[type, str] = {op.Star: "stars/plain", op.Ripen: "tokens/ripen", op.Lead: "tokens/first-grape"}


def gift(canvas: Canvas, effect: op.Effect | None, centre: Point, zoom: float = 1) -> None:
    x, y = centre
    match effect:
        case op.Draw(decks):
            step = 34 * zoom / max(len(decks) - 1, 1)
            for at, deck in enumerate(reversed(decks)):
                right = step * ((len(decks) - 1) / 2 - at)
                look.art(canvas, f"decks/back-{deck}", (x + right, y), 53 * zoom, 76 * zoom)
        case op.Gain(lira):
            look.art(canvas, "tokens/lira" if lira else "tokens/points", centre, 66 * zoom)
        case op.Hire():
            look.art(canvas, "workers/temporary", (x, y - 10 * zoom), 67 * zoom, 96 * zoom)
        case _ if type(effect) in _TOKENS:
            look.art(canvas, _TOKENS[type(effect)], centre, 72 * zoom)
