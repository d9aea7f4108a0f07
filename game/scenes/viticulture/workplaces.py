"""The actions that are open in every season: the cart, and an estate's own spaces."""

from functools import partial

from pygame import FRect

from game.core.decision import Option
from game.rules.viticulture import spots, terms
from game.rules.viticulture.effects import Demolish
from game.scenes.viticulture import look, places, sending, village
from game.scenes.viticulture.palette import STRIP_CHIP
from game.scenes.viticulture.sight import Sight
from game.ui.theme import INK, SAND, Skin

CHIP = Skin(STRIP_CHIP, 19)


def option_at(sight: Sight, spot: str) -> Option | None:
    return sending.preferred(sight, spot) or sight.best(spot)


def offer(sight: Sight, name: str, spot: str, option: Option | None, rect: FRect, tip: str) -> None:
    """Like `Sight.offer`, but a space whose options are in a closed hand asks to open it."""
    if not sight.at(spot) and sending.is_in_the_hand(sight, spot):
        go = partial(sight.pursue, [spot])
        sight.canvas.hotspot(name, rect, go, tip=f"{tip} It needs your hand open.", radius=18)
    else:
        sight.offer(name, option, rect, tip, 18)


def draw_chip(sight: Sight, spot: str, rect: FRect, key: str) -> None:
    """On the strip. A structure card has its picture, and its name if there is room."""
    canvas, board, name = sight.canvas, sight.view.game_board, spots.parse(spot).name
    action, option = board.actions[name], sending.preferred(sight, spot)
    lit = option is not None and not option.why_not
    bright = lit and not isinstance(action.does, Demolish)  # Always possible, and seldom wanted.
    canvas.box(rect.inflate(0, -4), look.LIT.rounded(19) if bright else CHIP)
    style, x, tip = (
        look.STRONG.coloured(INK if bright else SAND),
        rect.x + 10,
        f"{action.name}\n{action.text}",
    )
    if action in board.anytime:
        look.art(canvas, "village/cart", (x + 40, rect.centery - 2), 91, 42)
        words, x = "1 lira or" if "structure" in board.decks else action.name, x + 88
        tip += " It takes any number of workers, in any season."
    else:
        words = sending.chip_label(sight, name, taken=bool(sight.crowds.get(spot)))
        tip += " It takes a worker."
        tip += "".join(f" Bonus: {each.text.lower()}." for each in action.bonuses.values())
        if canvas.measure(words, style) > rect.w - 54:
            picture, width = (
                (f"structures/{name}", 72) if name in terms.BUILDINGS else ("tokens/demolish", 36)
            )
            look.art(canvas, picture, (x + 18, rect.centery), width, 36)
            words, x = "", x + 30
    end = canvas.text(words, (x, rect.centery), style, width=rect.right - x - 44).right
    if action in board.anytime and "structure" in board.decks:
        look.art(canvas, "decks/back-structure", (end + 22, rect.centery), 28, 38)
        end += 36
    if lit:
        look.art(canvas, f"spaces/{'open' if bright else 'empty'}", (rect.right - 21, rect.centery), 54)
    if who := village.who_stands(sight, spot):
        tip += f" {who}"
    on_its_plot = action not in board.anytime and sight.place == places.estate(sight.view.turn)
    if on_its_plot and option:
        canvas.hotspot(f"action {name}", rect, partial(sight.send, option), tip=tip, why_not=option.why_not)
    else:
        offer(sight, f"action {name}", spot, option, rect, tip)
    if bright and key:
        look.give_key(canvas, key, (rect.right - 21, rect.centery))
    crowd, right = sight.crowds.get(spot, []), rect.right - (56 if lit else 22)
    step = min(44 if sight.kind == "recall" else 20, (right - end - 12) / max(len(crowd) - 1, 1))
    for index, (seat, kind) in enumerate(crowd):
        village.worker(sight, spot, seat, kind, (right - index * step, rect.centery + 7), 0.5)
