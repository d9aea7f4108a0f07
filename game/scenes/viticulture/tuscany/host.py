"""Who asks, when a choice comes from no visitor: a structure card, a special worker or an action."""

from pygame import FRect

from game.rules.viticulture import spots
from game.scenes.viticulture import cards, look, village
from game.scenes.viticulture.sight import Sight
from game.scenes.viticulture.tuscany import crew
from game.ui.theme import Style, TextSize


def draw(sight: Sight, rect: FRect) -> bool:
    """Returns whether there was anybody to draw."""
    canvas, view, source = sight.canvas, sight.view, spots.parse(sight.source)
    worker = view.board[-1] if sight.kind == "poach" else view.acting
    if source.kind == "structure" and source.name in view.cards:
        cards.draw(canvas, view.cards[source.name], rect)
        return True
    if worker is None:
        return False
    canvas.box(rect, look.SIGN)
    face = next((each for each in view.special_faces if each.id == worker.kind), None)
    if face and (sight.source or sight.kind in ("poach", "sort")):
        crew.draw_portrait(canvas, face, sight.emblems[worker.seat], rect)
        return True
    action, middle = view.game_board.actions[worker.action], (rect.centerx, rect.y + 130)
    if action.id in view.game_board.season_of:
        canvas.place(village.building(canvas, view, action.id), middle)
    elif action in view.game_board.anytime:
        look.art(canvas, "village/cart", middle, 286, 132)
    words = FRect(rect.x + 16, rect.y + 240, rect.w - 32, rect.h - 256)
    canvas.paragraph(action.name, words, Style("bold", TextSize.HEADING), "centre", middle=True)
    return True
