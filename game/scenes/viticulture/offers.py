"""What lies over an estate's grounds: wines to make, or an order to fill."""

from collections.abc import Sequence
from enum import IntEnum
from functools import partial

from pygame import FRect

from game.core.decision import Option
from game.core.words import listed
from game.rules.viticulture import cellar
from game.rules.viticulture.cards import Card, Wine
from game.rules.viticulture.effects import Make
from game.scenes.viticulture import cards, layout, look, needs
from game.scenes.viticulture.palette import CLOSED_CHOICE, CLOSED_CHOICE_EDGE, SIGN_EDGE, SKY, SOIL
from game.scenes.viticulture.sight import Shelf, Sight, is_last_year
from game.ui import theme
from game.ui.hotspot import Action
from game.ui.palette import DEEP_RED
from game.ui.theme import CREAM, GREEN, NIGHT, SAND, SOFT, Skin, Style, TextSize
from game.ui.widgets.buttons import Button, button_row

_COLUMNS, _ROWS = 2, 3
_PAGE = _COLUMNS * _ROWS
_OFFER = Skin(theme.PARCHMENT_FILL, 14, SIGN_EDGE, 2)
_GAP = Skin(NIGHT, 14, CLOSED_CHOICE_EDGE, 1.5)
_YARD = Skin(SKY, 18, SIGN_EDGE, 2)
CART = (286, 132)
Recipes = dict[str, list[tuple[int, frozenset[Wine]]]]
"""For each kind of wine on offer, every quality with the grapes that make it."""


class Help(IntEnum):
    """What a wine does for an order that asks for it."""

    SPOILS = 0
    """The rest of the order could be made now, but not without this wine's grapes."""
    TOWARDS = 1
    ON_COURSE = 2
    """The grapes that are left would make the rest."""
    COMPLETES = 3


def _recipes(sight: Sight) -> Recipes:
    found: Recipes = {}
    for wine in (each.value for each in sight.options if each.value and not each.why_not):
        found.setdefault(wine.kind, []).append((wine.quality, frozenset(wine.grapes)))
    return found


def _can_make(wanted: Sequence[Wine], used: frozenset[Wine], recipes: Recipes) -> bool:
    if not wanted:
        return True
    (kind, least), *rest = wanted
    return any(
        quality >= least and used.isdisjoint(grapes) and _can_make(rest, used | grapes, recipes)
        for quality, grapes in recipes.get(kind, ())
    )


def serves(sight: Sight, option: Option, recipes: Recipes) -> list[tuple[Card, Help]]:
    """The orders in an open hand that ask for a wine, those that it helps most first."""
    player, wine = sight.view.players[sight.place.seat], option.value
    after, found = cellar.plus(player.wines, wine.kind, wine.quality), []
    for order in needs.orders(sight.view, player):
        rest, lacking = cellar.missing(after, order.wines), cellar.missing(player.wines, order.wines)
        if len(rest) == len(lacking):
            continue
        if _can_make(rest, frozenset(wine.grapes), recipes):
            found.append((order, Help.ON_COURSE if rest else Help.COMPLETES))
        else:
            found.append((order, Help.SPOILS if _can_make(lacking, frozenset(), recipes) else Help.TOWARDS))
    return sorted(found, key=lambda each: (-each[1], -each[0].vp))


def _still_wanted(sight: Sight, kind: str) -> list[int]:
    """The qualities of that wine that the hand's orders lack, when no bottle is counted twice."""
    player = sight.view.players[sight.place.seat]
    asked = [wine for card in player.hand or () for wine in sight.view.cards[card].wines]
    return [least for each, least in cellar.missing(player.wines, asked) if each == kind]


def on_offer(sight: Sight) -> list[Option]:
    """The wines that use the picked grapes: the useful first, then the best. Repeats of a wine come last."""

    def rank(option: Option) -> tuple[bool, int, int, int]:
        helped, wine = serves(sight, option, recipes), option.value
        wanted = _still_wanted(sight, wine.kind)
        use = 2 + helped[0][1] if helped else 1 + (wine.quality >= min(wanted)) if wanted else 0
        return bool(option.why_not or option.warning), -use, -wine.quality, sum(q for _, q in wine.grapes)

    picked, recipes = sight.selection.grapes, _recipes(sight)
    ranked = sorted(
        (each for each in sight.options if each.value and picked <= set(each.value.spots)), key=rank
    )
    firsts = {(each.value.kind, each.value.quality): each for each in reversed(ranked)}
    return sorted(
        ranked,
        key=lambda each: (
            bool(each.why_not or each.warning),
            firsts[each.value.kind, each.value.quality] is not each,
        ),
    )


def _recipe(option: Option) -> object:
    return option.value.kind, option.value.grapes


def _label(option: Option) -> object:
    return option.value.kind, option.value.quality


def _made(sight: Sight) -> dict[int, Option]:
    """The wines just made, by place. One that was refused, or taken back, is on offer again."""
    shelf, offered = sight.selection.shelf, [_recipe(each) for each in sight.options if each.value]
    made = shelf.made if shelf and shelf.viewer == sight.viewer else ()
    return {place: wine for place, wine in made if _recipe(wine) not in offered}


def _shelved(sight: Sight) -> tuple[list[Option | None], dict[int, Option]]:
    """`on_offer` place by place, and the places that show the wines just made, so that a second click
    makes no other. The rest of their page holds the best wines, each where it or its like lay before."""
    ranked, shelf = on_offer(sight), sight.selection.shelf
    if not (ranked and shelf and shelf.viewer == sight.viewer) or sight.selection.grapes:
        return list(ranked), {}
    made = _made(sight)
    page = [made.get(place) for place in range(_PAGE)]
    room = page.count(None)
    best = ranked[:room]
    for likeness in (_recipe, _label):
        for at, before in enumerate(shelf.wines):
            like = next((each for each in best if before and likeness(each) == likeness(before)), None)
            if like and page[at] is None:
                page[at] = like
                best.remove(like)
    page = [each or (best.pop(0) if best else None) for each in page]
    while page[-1] is None:
        page.pop()
    return [*page, *ranked[room:]], made


def _make(sight: Sight, option: Option, page: tuple[Option | None, ...], place: int) -> None:
    made = _made(sight)
    if place in made:  # This wine lay on another page, or in a filtered list.
        made[next((each for each in range(_PAGE) if each not in made), place)] = made[place]
    sight.selection.shelf = Shelf(sight.viewer, page, tuple((made | {place: option}).items()))
    sight.choose(option)


def draw_wines(sight: Sight) -> None:
    canvas, room, (options, made) = sight.canvas, layout.area("grounds"), _shelved(sight)
    rows = min(-(-len(options) // _COLUMNS), _ROWS)
    backing = FRect(room.x, room.y, room.w, 64 + rows * (room.h - 64) / _ROWS)
    canvas.hide_text(backing)
    canvas.box(backing, look.BACKING)
    canvas.region("offers", room)
    pages = max(-(-len(options) // _PAGE), 1)
    page, head = sight.selection.offers % pages, FRect(room.x + 20, room.y + 8, room.w - 34, 44)
    picked = bool(sight.selection.grapes)
    title = (
        "With these grapes"
        if picked
        else "Pick one, or filter by grape"
        if pages > 1
        else "Wines that you can make"
    )
    buttons = [Button("Show all", sight.select(grapes=set(), offers=0), id="all wines")] * picked
    canvas.text(title, (head.x, head.centery), Style("bold", TextSize.LEAD, CREAM))
    if pages > 1:
        more = Button(
            f"More wines: {page + 1} of {pages}", sight.select(offers=page + 1), "m", id="more wines"
        )
        buttons.append(more)
    if buttons:
        button_row(canvas, buttons, head)
    width, height = (room.w - 16) / _COLUMNS, (room.h - 64) / _ROWS
    showing = tuple(options[page * _PAGE : (page + 1) * _PAGE])
    for index, option in enumerate(showing):
        row, column = divmod(index, _COLUMNS)
        rect = FRect(room.x + 12 + column * width, room.y + 60 + row * height, width - 8, height - 8)
        if option and page * _PAGE + index not in made:
            _wine(sight, option, rect, str(index + 1), partial(_make, sight, option, showing, index))
        elif option:
            canvas.box(rect, _GAP)
            wine = option.value
            words = f"Made {wine.kind} {wine.quality}" if wine.quality else f"The {wine.kind} was lost"
            canvas.paragraph(words, rect, Style("italic", TextSize.NOTE, SAND), "centre", middle=True)


def _note(sight: Sight, option: Option, helped: Sequence[tuple[Card, Help]]) -> tuple[str, str]:
    wine = option.value
    if wine.short_of:
        return f"Must add up to {wine.short_of} or more", DEEP_RED
    if option.why_not:
        return "Blocks your next step", DEEP_RED
    if not wine.quality:
        return "No free slot: it is lost", DEEP_RED
    making = sight.asked.terms.effect if sight.asked else None
    if isinstance(making, Make) and making.point_per == wine.kind and not helped:
        return "Scores 1 point", GREEN
    if helped:
        order, does = helped[0]
        if does == Help.SPOILS:
            return f"Leaves {order.name} short", DEEP_RED
        if does != Help.COMPLETES and (count := sum(each != Help.SPOILS for _, each in helped)) > 1:
            return f"Goes towards {count} orders", GREEN
        return f"{'Completes' if does == Help.COMPLETES else 'Goes towards'} {order.name}", GREEN
    player, wanted = sight.view.players[sight.place.seat], _still_wanted(sight, wine.kind)
    if wanted and wine.quality >= min(wanted):
        return "Spare, for a second order", GREEN
    if wine.quality < sum(quality for _, quality in wine.grapes):
        taken = (above := wine.quality + 1) in player.wines[wine.kind]
        return f"A bottle is in slot {above}" if taken else "The best your cellar holds", SOFT
    if wanted and wine.quality + 1 == min(wanted) <= player.cellar_limit and not is_last_year(sight.view):
        return f"Ages to {min(wanted)}, for an order", SOFT
    if wanted:
        return f"Below your order’s {min(wanted)}", SOFT
    return "" if sight.viewer is None else "No order needs it yet", SOFT


def _shared(sight: Sight, option: Option, order: Card) -> str:
    """For a tip: the orders that are ready, but only with a bottle that `order` would take."""
    player, wine = sight.view.players[sight.place.seat], option.value
    after = cellar.plus(player.wines, wine.kind, wine.quality)
    others = listed(
        each.name
        for each in needs.orders(sight.view, player)
        if not cellar.missing(player.wines, each.wines) and cellar.missing(after, [*each.wines, *order.wines])
    )
    return f" {order.name} shares a bottle with {others}." if others else ""


def _wine(sight: Sight, option: Option, rect: FRect, key: str, action: Action) -> None:
    helped = serves(sight, option, _recipes(sight))
    canvas, wine, (note, colour) = sight.canvas, option.value, _note(sight, option, helped)
    closed = Skin(CLOSED_CHOICE, 14, CLOSED_CHOICE_EDGE, 2)
    canvas.box(rect, closed if option.why_not else look.LIT.rounded(14) if colour == GREEN else _OFFER)
    look.bottle(canvas, wine.kind, wine.quality or "×", (rect.x + 42, rect.centery), rect.h - 12)
    x, title = rect.x + 86, f"{wine.kind.title()} {wine.quality or ''}"
    after = canvas.text(title, (x, rect.y + 24), Style("bold", TextSize.LEAD)).right + 8
    total = sum(quality for _, quality in wine.grapes)
    if lowered := 0 < wine.quality < total:
        canvas.text(f"({total} won’t fit)", (after, rect.y + 24), Style("italic", TextSize.SMALLEST, SOFT))
    end = canvas.text("from", (x, rect.centery), Style("italic", TextSize.NOTE, SOFT)).right
    for index, (grape, quality) in enumerate(wine.grapes):
        look.token(canvas, "grape", grape, quality, (end + 30 + index * 46, rect.centery), 42)
    canvas.text(note, (x, rect.bottom - 22), Style("bold", TextSize.NOTE, colour), width=rect.right - x - 6)
    orders = listed(order.name for order, does in helped if does != Help.SPOILS)
    tip = option.warning or (f"It serves {orders}." if orders else "")
    if helped and not orders:
        tip += f" It uses a grape that {helped[0][0].name} needs for another wine."
    if helped and helped[0][1] == Help.COMPLETES:
        tip += _shared(sight, option, helped[0][0])
    if lowered:
        tip += f" The grapes add up to {total}, but {wine.quality} is the best free place in your cellar."
    if not option.why_not:
        look.CAP.draw(canvas, key, (rect.right - 22, rect.centery))
    canvas.hotspot(
        f"option {option.id}", rect, action, tip=tip.strip(), why_not=option.why_not, key=key, radius=14
    )


def draw_order(sight: Sight, order: Card) -> None:
    """The order that is being filled, and the yard where the cart waits for its wine."""
    canvas, rect = sight.canvas, layout.order()
    canvas.hide_text(yard := layout.area("grounds"))
    canvas.box(yard, _YARD)
    canvas.rule((yard.x + 2, layout.loading_bay()[1] + 30, yard.w - 4, 50), SOIL)
    cards.draw(canvas, order, rect)
    canvas.hotspot(f"staged {order.id}", rect, tip=cards.tip(order))
    if sight.shown("cart", order.id in sight.view.stage) > 0:
        canvas.image(
            "viticulture/village/cart", FRect((0, 0), CART).move_to(center=layout.loading_bay()), flip=True
        )
