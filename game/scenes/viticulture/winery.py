"""An estate indoors: grapes on the crush pad, and bottles in the cellar's racks."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules.viticulture import spots, terms
from game.scenes.viticulture import layout, look
from game.scenes.viticulture.palette import CELLAR_INK, CHOSEN_EDGE, CRUSH_PAD_INK
from game.scenes.viticulture.sight import Sight
from game.ui.canvas import Canvas
from game.ui.palette import FOCUS_RING
from game.ui.theme import GOLD, SAND, SOFT, WINE, Skin, Style, TextSize

_CELLARS = {1: ("Small", ""), 4: ("Medium", "medium-cellar"), 7: ("Large", "large-cellar")}
_RECIPES = {"blush": ("red", "white"), "sparkling": ("red", "red", "white")}
_HEADING = Style("title", TextSize.BODY)


def _paint_room(limit: int, hints: bool, prices: bool, canvas: Canvas, room: FRect) -> None:
    """The empty crush pad and cellar."""
    pad, cellar = layout.area("crush pad"), layout.area("cellar")

    def here(rect: FRect) -> FRect:
        return rect.move(room.x - pad.x, room.y - pad.y)

    canvas.text("Grapes", (room.x + 6, room.y + 14), _HEADING.coloured(WINE))
    canvas.text("Cellar", (room.x + 6, here(cellar).y + 24), _HEADING.coloured(GOLD))
    for first, (name, _) in _CELLARS.items():
        vault, built = here(layout.vault(first)), first <= limit
        words = f"{terms.grape_price(first)} lira each" if prices else f"Quality {first}–{first + 2}"
        canvas.text(words, (vault.centerx, room.y + 14), look.LABEL.coloured(SOFT), "centre")
        canvas.image("viticulture/village/vault", vault, alpha=1 if built else 0.3)
        end = canvas.text(name, (vault.centerx + 10 * (not built), vault.y + 22), look.LIGHT, "centre")
        if not built:
            canvas.icon("lock", (end.x - 14, end.centery), 18, SAND)
    for what, kind, quality in layout.slots():
        slot, on_pad = here(layout.slot(what, kind, quality)), what == "grape"
        centre = slot.centerx, slot.centery + 12 * (not on_pad)
        if on_pad or quality <= limit:
            look.art(canvas, f"tokens/{'pad' if on_pad else 'slot'}-{kind}", centre, 42 if on_pad else 38)
        canvas.text(
            str(quality),
            centre,
            Style("text", TextSize.SMALLEST, CRUSH_PAD_INK if on_pad else CELLAR_INK),
            "centre",
        )
        if quality == terms.LEAST_QUALITY[kind]:
            style = (look.LABEL if on_pad else look.LIGHT).sized(TextSize.NOTE)
            canvas.text(kind.title(), (room.x + 6, centre[1]), style)
    for kind, grapes in _RECIPES.items() if hints else ():
        x, y = here(layout.vault(1)).centerx, here(layout.slot("wine", kind, terms.BEST_QUALITY)).centery + 12
        for index, colour in enumerate(grapes):
            middle = x + (index - (len(grapes) - 1) / 2) * 48
            look.art(canvas, f"tokens/grape-{colour}", (middle, y), 28)
            if index:
                canvas.text("+", (middle - 24, y), look.LIGHT, "centre")


def _toggle(sight: Sight, spot: str) -> None:
    """Pick a grape or put it back. One that goes with none of those picked starts a new wine."""
    wanted = sight.selection.grapes ^ {spot}
    blends = any(each.value and wanted <= set(each.value.spots) for each in sight.options)
    sight.selection.grapes, sight.selection.offers = wanted if blends else {spot}, 0


def draw(sight: Sight, seat: int) -> None:
    canvas, pad, cellar = sight.canvas, layout.area("crush pad"), layout.area("cellar")
    limit = terms.cellar_limit(sight.built(seat))
    looks = (
        limit,
        sight.hints,
        (sight.kind == "sell" or not sight.hints) and not sight.view.game_board.own_pace,
    )
    canvas.stamp(("winery", looks), pad.union(cellar), partial(_paint_room, *looks))
    tip = "Grapes, on the crush pad\nEach takes the number of its quality, or the next free one below. "
    tip += "It gains 1 quality every year."
    canvas.hotspot("crush pad", pad, tip=tip)
    tip = "Cellar\nWine gains 1 quality every year, as far as your cellars and their free slots allow."
    canvas.hotspot("cellar", cellar, tip=tip)
    _spare_the_grapes(canvas)
    for first, (_, structure) in _CELLARS.items():
        if first > limit:
            need = terms.STRUCTURES[structure]
            tip = f"{need.name}\n{need.text}"
            canvas.hotspot(
                f"locked {structure}", layout.vault(first), tip=tip, why_not="It has not been built."
            )
            _spare_the_grapes(canvas)
    held = {"grape": sight.tokens(seat, "grape"), "wine": sight.tokens(seat, "wine")}
    for what, kind, quality in layout.slots():
        spot = spots.token(what, seat, kind, quality)
        if (kind, quality) in held[what] or (sight.kind != "make" and sight.at(spot)):
            _token(sight, spot, what, kind, quality)
            if (what, kind) in (("grape", "white"), ("wine", "red")):
                _spare_the_grapes(canvas)


def _spare_the_grapes(canvas: Canvas) -> None:
    """The latest hotspot lies just under a row of grapes, so its tip goes below it."""
    canvas.hotspots[-1] = replace(canvas.hotspots[-1], tip_below=True)


def _token(sight: Sight, spot: str, what: str, kind: str, quality: int) -> None:
    canvas, slot = sight.canvas, layout.slot(what, kind, quality)
    making = sight.asks == "make" and sight.decider == sight.place.seat
    option = None if making else sight.best(spot)
    canvas.hide_text(slot.inflate(-12, -12))
    if spot in sight.selection.grapes or spot in sight.view.picked:
        canvas.box(slot, Skin(FOCUS_RING, 12, CHOSEN_EDGE, 3))
    elif option and not option.why_not:
        canvas.glow(slot.inflate(-8, -8), 12)
        canvas.box(slot, look.LIT.rounded(12))
    if what == "grape":
        look.token(canvas, what, kind, quality, slot.center, 48)
    else:
        look.art(canvas, "village/dust", slot.center, 64, 84, 0.55)
        look.bottle(canvas, kind, quality, (slot.centerx, slot.centery - 4), 80)
    tip = f"One {kind} {what} of quality {quality}\nThe number says how good it is, not how many there are."
    if making and what == "grape":
        canvas.hotspot(
            f"pick {spot}",
            slot,
            partial(_toggle, sight, spot),
            tip="List only the wines that use this grape.",
        )
    else:
        sight.offer(spot, option, slot, option.label if option else tip)
