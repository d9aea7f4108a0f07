"""The draft of structure cards, on the board that has no way to draw them."""

from game.scenes.viticulture import cards, layout, look
from game.scenes.viticulture.palette import PICKED
from game.scenes.viticulture.sight import Sight
from game.ui.widgets.cards import spread
from game.ui.widgets.panels import tag


def draw(sight: Sight) -> None:
    """Only the player whose hand is open sees the packet."""
    canvas, room, options = sight.canvas, layout.ROOM.move(0, -4), sight.options
    if not options and not sight.open_hand:
        look.art(canvas, "decks/back-structure", room.center, 193, 276)
    for option, rect in zip(options, spread(room, len(options), (320, room.h - 30), 24), strict=True):
        cards.draw(canvas, sight.view.cards[option.value], rect)
        canvas.box(rect.inflate(4, 4), PICKED)
        tag(canvas, "Keep", (rect.centerx, rect.bottom + 6))
        sight.offer("", option, rect, "")
