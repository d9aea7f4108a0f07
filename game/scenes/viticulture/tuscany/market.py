"""The market: a trade, as one stall to give and one to take, and the stalls that buy wine."""

from collections.abc import Sequence

from pygame import FRect

from game.core.words import counted
from game.rules.viticulture import spots, terms
from game.rules.viticulture.tuscany import barter
from game.rules.viticulture.tuscany.four_seasons import WINE_POINTS
from game.scenes.viticulture import layout, look, needs
from game.scenes.viticulture.palette import CHOSEN_EDGE
from game.scenes.viticulture.sight import Sight
from game.ui.canvas import Canvas, Point, around
from game.ui.palette import DEEP_RED, FOCUS_RING
from game.ui.theme import GOLD, NIGHT, SAND, SOFT, Skin, Style, TextSize, with_alpha
from game.ui.widgets.panels import tag

_STALL = Skin(with_alpha(NIGHT, 215), 18)
_TITLE = Style("title", TextSize.LEAD, GOLD)
_GIVEN = Skin(FOCUS_RING, 14, CHOSEN_EDGE, 3)
_NOTES = {("give", "cards"): "Any, from your hand", ("take", "cards"): "From any decks"}


def draw(sight: Sight) -> None:
    room = layout.ROOM.inflate(-16, -8)
    sight.canvas.region("market", room)
    if sight.kind == "sell-wine":
        _wine_stalls(sight, room)
    elif sight.kind in ("trade-give", "trade-take") and not sight.timeline.busy:
        width = (room.w - 90) / 2
        _stall(sight, "give", FRect(room.topleft, (width, room.h)))
        _stall(sight, "take", FRect(room.right - width, room.y, width, room.h))
        look.art(sight.canvas, "tokens/trade", room.center, 80)


def _tile(sight: Sight, spot: str, rect: FRect, tip: str = "", mine: bool = True) -> str:
    """Draw what can be picked, and return why it cannot. `mine` is false on the stall that must wait."""
    option = sight.best(spot) if mine else None
    lit = option is not None and not option.why_not
    if lit:
        sight.canvas.glow(rect, 14)
    given = spot in sight.view.picked and not mine
    sight.canvas.box(rect, look.LIT.rounded(14) if lit else _GIVEN if given else look.CLOSED)
    sight.offer(f"stall {spot} {mine}", option, rect, tip or (option.label if option else ""), 14)
    return option.why_not if option else ""


def _goods(canvas: Canvas, what: str, centre: Point) -> None:
    x, y = centre
    if what == "cards":
        for shift, deck in ((-18, "vine"), (18, "order")):
            look.art(canvas, f"decks/back-{deck}", (x + shift, y), 56, 80)
    for shift in {"lira": (-54, 0, 54), "vp": (0,)}.get(what, ()):
        look.art(
            canvas,
            "tokens/lira" if what == "lira" else "tokens/points",
            (x + shift, y),
            62 if what == "lira" else 72,
        )


def _stall(sight: Sight, side: str, room: FRect) -> None:
    canvas, seat, mine = sight.canvas, sight.decider or 0, sight.kind == f"trade-{side}"
    canvas.box(room, _STALL)
    canvas.text(
        "Give one of these" if side == "give" else "Take one of these",
        (room.centerx, room.y + 28),
        _TITLE,
        "centre",
    )
    wait = (
        ""
        if mine
        else "First pick what to give."
        if side == "take"
        else "To give something else, press Undo."
    )
    width = (room.w - 16) / len(barter.PLAIN_GOODS)
    for index, goods in enumerate(barter.PLAIN_GOODS):
        rect = FRect(room.x + 14 + index * width, room.y + 56, width - 12, 176)
        spot = spots.give(goods.what) if side == "give" else spots.take(goods.what)
        why_not = _tile(sight, spot, rect, wait, mine)
        _goods(canvas, goods.what, (rect.centerx, rect.y + 50))
        canvas.text(
            barter.name_of(goods), (rect.centerx, rect.y + 110), Style("bold", TextSize.LEAD), "centre"
        )
        note = "Not possible" if why_not else _NOTES.get((side, goods.what), "")
        style = Style("italic", TextSize.SMALLEST, DEEP_RED if why_not else SOFT)
        canvas.text(note, (rect.centerx, rect.bottom - 28), style, "centre", rect.w - 8)
    grapes = sight.tokens(seat, "grape") if side == "give" else [(colour, 1) for colour in terms.COLOURS]
    words = (
        "Or a grape of quality 1" if side == "take" else "Or any one grape" if grapes else "No grapes to give"
    )
    canvas.text(words, (room.centerx, room.y + 258), Style("bold", TextSize.BODY, SAND), "centre")
    shelf = FRect(room.x + 10, room.y + 278, room.w - 20, room.bottom - room.y - 286)
    for (colour, quality), rect in zip(grapes, _shelved(shelf, len(grapes), 9, 100), strict=True):
        spot = spots.grape(seat, colour, quality)
        if side == "take" and not mine:
            canvas.box(rect, look.CLOSED)
        else:
            _tile(sight, spot, rect, wait, mine)
        look.token(canvas, "grape", colour, quality, rect.center, min(rect.size) - 8)


def _shelved(room: FRect, count: int, across: int, widest: float) -> Sequence[FRect]:
    """Centred rows of at most `across` places."""
    rows = max(-(-count // across), 1)
    columns = max(-(-count // rows), 1)
    width, height = min(room.w / columns, widest), room.h / rows
    return [
        around(
            (
                room.centerx + (at % columns - (columns - 1) / 2) * width,
                room.y + (at // columns + 0.5) * height,
            ),
            width - 8,
            height - 8,
        )
        for at in range(count)
    ]


def _wine_stalls(sight: Sight, room: FRect) -> None:
    canvas, seat, width = sight.canvas, sight.decider or 0, room.w / len(WINE_POINTS)
    ordered = [wine for order in needs.orders(sight.view, sight.view.players[seat]) for wine in order.wines]
    keys = iter("123456789")
    for index, (kind, points) in enumerate(WINE_POINTS.items()):
        stall = FRect(room.x + index * width, room.y, width, room.h).inflate(-12, 0)
        wines = [quality for each, quality in sight.tokens(seat, "wine") if each == kind]
        canvas.box(stall, _STALL)
        canvas.text(f"{kind.title()} wine", (stall.centerx, stall.y + 30), _TITLE, "centre")
        style = Style("bold", TextSize.HEADING, SAND)
        words = canvas.text(counted(points, "point"), (stall.centerx + 24, stall.y + 76), style, "centre")
        look.art(canvas, "tokens/points", (words.x - 28, words.centery), 44)
        canvas.text(
            "whatever its quality", (stall.centerx, stall.y + 112), look.LIGHT.coloured(SAND), "centre"
        )
        shelf = FRect(stall.x + 8, stall.y + 134, stall.w - 16, stall.h - 144)
        if not wines:
            look.art(canvas, f"bottles/{kind}", (shelf.centerx, shelf.y + 96), 68, 170, 0.3)
            canvas.text(
                "None to sell", (shelf.centerx, shelf.bottom - 30), look.LIGHT.coloured(SAND), "centre"
            )
        for quality, rect in zip(
            wines, _shelved(shelf, len(wines), 3 if len(wines) < 7 else 5, 130), strict=True
        ):
            _tile(sight, spots.wine(seat, kind, quality), rect)
            look.bottle(canvas, kind, quality, rect.center, min(rect.h - 14, rect.w * 1.9))
            if sight.is_open(spots.wine(seat, kind, quality)) and (key := next(keys, "")):
                look.give_key(canvas, key, (rect.x + 18, rect.y + 16))
            if any(each == kind and least <= quality for each, least in ordered):
                tag(canvas, "Ordered", (rect.centerx, rect.bottom - 8))
