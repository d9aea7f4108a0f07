"""The hand, open or closed. Every card is whole, and one that does not fit goes on the next page."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect, Surface

from game.core.words import counted, listed
from game.rules.viticulture import spots, terms
from game.rules.viticulture.cards import Card
from game.rules.viticulture.view import PlayerView
from game.scenes.viticulture import cards, clips, layout, look, needs, sending
from game.scenes.viticulture.needs import Note
from game.scenes.viticulture.palette import HAND_WOOD
from game.scenes.viticulture.sight import Sight
from game.ui.canvas import Canvas, around
from game.ui.hotspot import Drag, Drop
from game.ui.palette import BAR_EDGE
from game.ui.theme import (
    CREAM,
    GOLD,
    GOLD_FILL,
    GREEN_FILL,
    NIGHT,
    PARCHMENT_FILL,
    SAND,
    Skin,
    Style,
    TextSize,
    with_alpha,
)
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import crest, tag

_ROOM = layout.HAND.inflate(-16, -14).move(0, 1)
_GAP, _NARROWEST, _STEP, _PAGER = 6, 148, 7, 96
_widths: dict[tuple[str, Note, float, float], float] = {}


def draw_ground(canvas: Canvas) -> None:
    def make() -> Surface:
        wood = canvas.over(Surface((canvas.size[0], canvas.pixels(layout.HAND.h) + 1), 0, 32))
        wood.box((0, 0, layout.HAND.w, layout.HAND.h + 2), Skin(HAND_WOOD, 0, texture="wood"))
        wood.rule((0, 0, layout.HAND.w, 2), BAR_EDGE)
        return wood.surface

    canvas.paste(canvas.cache.get("viticulture hand", make), layout.HAND.topleft)


def _text_size(canvas: Canvas) -> float:
    return TextSize.SMALLEST * canvas.text_scale


def least_width(canvas: Canvas, card: Card, note: Note) -> float:
    text = _text_size(canvas)
    key = (card.id, note, text, canvas.scale)
    if key not in _widths:
        widths = range(round(_NARROWEST * canvas.text_scale), int(_ROOM.w), _STEP)
        _widths[key] = next(
            w for w in widths if cards.picture_height(canvas, card, note, (w, _ROOM.h), text) >= 0
        )
    return _widths[key]


def pages(canvas: Canvas, hand: Sequence[tuple[Card, Note]]) -> list[list[FRect]]:
    """The place of each card, page by page. Spare room goes mostly to the visitors."""
    least = [least_width(canvas, card, note) for card, note in hand]
    room = _ROOM.w + _GAP - (0 if sum(least) + _GAP * (len(hand) - 1) <= _ROOM.w else _PAGER + _GAP)
    groups: list[list[int]] = [[]]
    for index, width in enumerate(least):
        if sum(least[each] + _GAP for each in groups[-1]) + width + _GAP > room:
            groups.append([])
        groups[-1].append(index)
    found = []
    for group in groups:
        wanted = [
            max((250 if cards.has_rules(hand[at][0]) else 184) * canvas.text_scale - least[at], 0)
            for at in group
        ]
        spare = room - sum(least[at] + _GAP for at in group)
        share = min(spare / (sum(wanted) or 1), 1)
        x, rects = _ROOM.x + (spare - share * sum(wanted)) / 2, []
        for at, more in zip(group, wanted, strict=True):
            rects.append(FRect(round(x), _ROOM.y, least[at] + more * share // _STEP * _STEP, _ROOM.h))
            x += rects[-1].w + _GAP
        found.append(rects)
    return found


def draw_open(sight: Sight, seat: int, new: Sequence[int]) -> dict[str, FRect]:
    """`new` are places in the view's hand. Returns where each card on show lies, by its id."""
    canvas, player = sight.canvas, sight.view.players[seat]
    arrived = (player.hand or ())[: max(sight.shown(spots.hand(seat), player.hand_size), 0)]
    decks = list(sight.view.deck_sizes)
    held = [(sight.view.cards[card], at in new) for at, card in enumerate(arrived)]
    held.sort(key=lambda each: (decks.index(each[0].deck), each[0].id))
    if not held:
        canvas.text("Your hand is empty.", _ROOM.center, Style("italic", TextSize.CONTROL, SAND), "centre")
    notes = {card.id: needs.note(sight.view, seat, card) for card, _ in held}
    printed = _printed(canvas, [(card, notes[card.id]) for card, _ in held])
    paged = pages(canvas, printed)
    page_of = [page for page, rects in enumerate(paged) for _ in rects]
    wanted = [at for at, (card, _) in enumerate(held) if sight.is_open(spots.card(card.id))]
    wanted += [at for at, (_, fresh) in enumerate(held) if fresh]
    page = page_of[wanted[0]] if wanted else 0
    if sight.selection.page is not None:
        page = sight.selection.page % len(paged)
    first = sum(map(len, paged[:page]))
    showing = list(zip(held[first:], paged[page], strict=False))
    if len(paged) > 1:
        _pager(sight, page, len(paged), len(held) - len(showing))
    for (card, _), rect in showing:
        if sight.is_open(spots.card(card.id)):
            canvas.glow(rect, 12)
    places: dict[str, FRect] = {}
    for index, ((card, fresh), rect) in enumerate(showing, first):
        cards.draw(canvas, card, rect, printed[index][1], _text_size(canvas))
        _offer(sight, card, notes[card.id], rect, f"card {index}", card.id in places)
        _tab(sight, card, notes[card.id], rect, index, fresh)
        places.setdefault(card.id, rect)
    return places


def _printed(canvas: Canvas, hand: Sequence[tuple[Card, Note]]) -> Sequence[tuple[Card, Note]]:
    """A visitor's note goes under its rules, unless that would take a page more."""
    bare = [(card, cards.NO_NOTE if card.effect else note) for card, note in hand]
    return hand if len(pages(canvas, hand)) == len(pages(canvas, bare)) else bare


def _tab(sight: Sight, card: Card, note: Note, rect: FRect, index: int, fresh: bool) -> None:
    """Above a card: that it is new, when it can be played, or a button that sends a worker and plays it."""
    canvas, centre = sight.canvas, (rect.centerx, rect.y - 8)
    action = sending.action_for(sight, card) if note.ready else None
    verb = "Play" if card.effect else "Build" if card.sort else "Fill" if card.wines else "Plant"
    words = " · ".join(filter(None, ["New" * fresh, verb if action else note.tab]))
    if canvas.measure(words, look.STRONG) + 24 > rect.w + _GAP:
        words = verb if action else "New" if fresh else note.tab
    if action:
        area = tag(canvas, words, centre, GREEN_FILL, CREAM)
        play = partial(sight.pursue, [spots.action(action.id), spots.card(card.id)])
        tip = f"Send a worker to “{action.name}”, with {card.name}."
        canvas.hotspot(f"play card {index}", around(centre, max(area.w, 100), 40), play, tip=tip)
    elif words:
        tag(canvas, words, centre, GOLD_FILL if fresh else PARCHMENT_FILL)


def _tip(card: Card, note: Note) -> str:
    if card.sort:
        return f"{note.tab}. It costs {card.cost} lira at any Build, and gives 1 point."
    return note.text if card.effect else ""


def _pager(sight: Sight, page: int, count: int, unseen: int) -> None:
    canvas, rect = sight.canvas, FRect(_ROOM.right - _PAGER, _ROOM.y, _PAGER, _ROOM.h)
    canvas.box(rect, look.PANEL)
    canvas.icon("right", (rect.centerx, rect.centery - 50), 44, GOLD)
    words = FRect(rect.x, rect.centery - 10, rect.w, 90)
    canvas.paragraph(f"{unseen}\nmore", words, Style("bold", TextSize.CONTROL, CREAM), "centre")
    tip = f"Page {page + 1} of {count}. The wheel turns it too."
    canvas.hotspot("more cards", rect, sight.select(page=page + 1), tip=tip, key="n")


def _drops(sight: Sight, card: Card, note: Note) -> list[Drop]:
    """A card goes to the stage, a vine to its field, and while placing, either to its action."""
    view, spot = sight.view, spots.card(card.id)
    if sight.is_open(spot) and sight.kind == "plant" and sight.place.kind == "estate":
        player = view.players[sight.place.seat]
        return [
            Drop(
                layout.area(f"field {number}"),
                partial(sight.pursue, [spot, spots.field(sight.place.seat, number)]),
            )
            for number in range(1, len(player.fields) + 1)
            if number not in player.sold
        ]
    if sight.is_open(spot):
        return [Drop(layout.ROOM, partial(sight.pursue, [spot]))]
    if (note.ready or card.effect) and (answer := sending.answer_with(sight, card)):
        return [Drop(layout.ROOM, partial(sight.pursue, answer))]
    action = sending.action_for(sight, card) if note.ready or card.effect else None
    if action is None or sight.place.season != view.season:
        return []
    return [Drop(room, partial(sight.pursue, [step, spot])) for step, room in sending.landings(sight, action)]


def _offer(sight: Sight, card: Card, note: Note, rect: FRect, name: str, copy: bool) -> None:
    canvas, option = sight.canvas, sight.best(spots.card(card.id))
    name = f"option {option.id}" if option and not copy else name
    if option and not option.why_not:
        canvas.box(rect, look.OUTLINE.rounded(12))
        canvas.hotspot(name, rect, partial(sight.choose, option))
    elif any(spots.kind_of(each.at) == "card" for each in sight.options):
        canvas.box(rect, Skin(with_alpha(NIGHT, 40), 12))
        canvas.hotspot(
            name, rect, why_not=option.why_not if option else "This choice is for another kind of card."
        )
    else:
        canvas.hotspot(name, rect, partial(sight.enlarge, card), tip=_tip(card, note))
    if drops := _drops(sight, card, note):
        canvas.hotspots[-1] = replace(
            canvas.hotspots[-1], drag=Drag(partial(clips.face(card), canvas), drops)
        )


def contents(player: PlayerView) -> str:
    """What everybody may know of a hand."""
    kinds = (player.hand_kinds or {}).items()
    held = [
        counted(count, terms.CARD_NOUNS[deck]).replace(" ", "\u00a0", 1) for deck, count in kinds if count
    ]
    return listed(held) if held else counted(player.hand_size, "card")


def draw_closed(sight: Sight, seat: int, unseen: int, show: Button | None) -> None:
    """Only the cards’ backs. `show` opens them, if they are for a person at the screen."""
    canvas, player = sight.canvas, sight.view.players[seat]
    count = max(sight.shown(spots.hand(seat), player.hand_size), 0)
    step = min(110, 640 / max(count - 1, 1))
    backs = [f"decks/back-{deck}" for deck, held in (player.hand_kinds or {}).items() for _ in range(held)]
    for index, back in enumerate((backs + ["decks/back"] * count)[:count]):
        look.art(canvas, back, (500 + (index - (count - 1) / 2) * step, _ROOM.centery), 154, 220)
    words = FRect(1060, _ROOM.y + 14, 800, 150 if show else _ROOM.h - 28)
    crest(canvas, sight.emblems[seat], (words.x - 50, words.centery), 76)
    held = contents(player) if count == player.hand_size else counted(count, "card")
    news = f" {unseen} {'is' if unseen == 1 else 'are'} new." if unseen and count == player.hand_size else ""
    style = canvas.grown(Style("medium", TextSize.SUBHEADING, CREAM))
    canvas.paragraph(f"{player.name} holds {held}.{news}", words, style, middle=True)
    if show:
        button = replace(show, kind="wine", icon="eye", id="secrets", size=TextSize.LEAD)
        width = max(button.width(canvas), 380)
        button.draw(canvas, around((words.x + width / 2, _ROOM.bottom - 70), width, 66))
