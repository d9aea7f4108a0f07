"""The hand, open or closed. Every card is whole, and one that does not fit goes on the next page."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.words import counted, listed
from game.rules.viticulture import spots, terms
from game.rules.viticulture.cards import Card
from game.rules.viticulture.view import PlayerView
from game.scenes.viticulture import bottles, cards, held_card, layout, look, needs
from game.scenes.viticulture.needs import Note
from game.scenes.viticulture.palette import HAND_WOOD
from game.scenes.viticulture.places import PARTING, PLACING
from game.scenes.viticulture.sight import Sight
from game.ui.canvas import Canvas
from game.ui.palette import BAR_EDGE
from game.ui.theme import (
    CREAM,
    GOLD,
    SAND,
    Skin,
    Style,
    TextSize,
)
from game.ui.widgets.panels import crest

_ROOM = layout.HAND.inflate(-16, -14).move(0, 1)
_GAP, _NARROWEST, _STEP, _PAGER = 6, 148, 7, 96
_ROOMY, _LEAST_PORTRAIT = 250, 90
_BOARD, _LEAST_BOARD = 660, 370
"""A hand moves right to leave this much of the table for earlier turns, if it can leave the least."""
_KEYS = "1234567890"
"""For the cards that can be picked, less any that the stage uses. A card that has gone keeps its own."""
_widths: dict[tuple[str, Note, float, float], float] = {}


def draw_ground(canvas: Canvas) -> None:
    area = layout.HAND
    canvas.box((*area.topleft, area.w, area.h + 2), Skin(HAND_WOOD, 0, texture="wood"))
    canvas.rule((*area.topleft, area.w, 2), BAR_EDGE)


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
            max((_ROOMY if cards.has_rules(hand[at][0]) else 184) * canvas.text_scale - least[at], 0)
            for at in group
        ]
        spare = room - sum(least[at] + _GAP for at in group)
        share = min(spare / (sum(wanted) or 1), 1)
        spare -= share * sum(wanted)
        aside = min(spare, _BOARD) if len(groups) == 1 and spare >= _LEAST_BOARD else 0
        x, rects = _ROOM.x + max(spare / 2, aside), []
        for at, more in zip(group, wanted, strict=True):
            rects.append(FRect(round(x), _ROOM.y, least[at] + more * share // _STEP * _STEP, _ROOM.h))
            x += rects[-1].w + _GAP
        found.append(rects)
    return found


class Spread(NamedTuple):
    """An open hand, laid out."""

    seat: int
    kind: str
    """Of the decision."""
    faces: Sequence[tuple[Card, Note]]
    """As they are printed."""
    states: Sequence[str]
    """Each is "", "new", or "gone" for a gap."""
    pages: Sequence[Sequence[FRect]]
    clicked: set[int]
    """Of two equal cards, it is the one that was clicked that leaves a gap."""

    @property
    def spare(self) -> FRect | None:
        """The table to the left of the cards, if there is enough to write on."""
        left = self.pages[0][0].x if self.faces else _ROOM.x + _BOARD
        return _board(left) if len(self.pages) == 1 and left >= _ROOM.x + _LEAST_BOARD else None


def _board(right: float) -> FRect:
    return FRect(_ROOM.x, _ROOM.y, right - _ROOM.x - 16, _ROOM.h)


BESIDE_THE_BACKS = _board(_ROOM.x + _BOARD)


def lay_out(sight: Sight, seat: int, new: Sequence[int], before: Spread | None) -> Spread:
    """`new` are places in the view's hand. While cards leave it in one move, the rest lie as `before`."""
    canvas, player = sight.canvas, sight.view.players[seat]
    arrived = (player.hand or ())[: max(sight.shown(spots.hand(seat), player.hand_size), 0)]
    decks = list(sight.view.deck_sizes)
    held = [(sight.view.cards[card], at in new) for at, card in enumerate(arrived)]
    held.sort(key=lambda each: (decks.index(each[0].deck), each[0].id))
    if before and before.seat == seat and (kept := _with_gaps(sight, before, held)):
        return kept
    faces = _printed(canvas, [(card, bottles.noted(sight.view, seat, card)) for card, _ in held])
    states, paged = ["new" * fresh for _, fresh in held], pages(canvas, faces)
    if len(paged) > 1:  # What can be played must not lie on a later page.
        asked = {each.at for each in sight.asked.legal} if sight.asked else set()
        waits = [
            (spots.card(card.id) not in asked, not needs.is_due(sight.view, seat, card)) for card, _ in faces
        ]
        order = sorted(range(len(faces)), key=waits.__getitem__)
        faces, states = [faces[at] for at in order], [states[at] for at in order]
        paged = pages(canvas, faces)
    return Spread(seat, sight.kind, faces, states, paged, set())


def _with_gaps(sight: Sight, before: Spread, held: Sequence[tuple[Card, bool]]) -> Spread | None:
    """None once the move is over, a card has come, or a card's note has outgrown its place."""
    parting = sight.kind in PARTING and before.kind == sight.kind
    acting = sight.view.turn == before.seat and sight.kind not in ("", "wake", *PLACING)
    if not (parting or (acting and len(before.pages) == 1)):
        return None
    left, faces, states = list(held), list(before.faces), ["gone"] * len(before.faces)
    for at in sorted(range(len(faces)), key=lambda at: (before.states[at] == "gone", at in before.clicked)):
        card, printed = faces[at]
        if found := next((each for each in left if each[0].id == card.id), None):
            left.remove(found)
            states[at] = "new" * found[1]
            if not (parting or (card.effect and printed == cards.NO_NOTE)):
                faces[at] = card, bottles.noted(sight.view, before.seat, card)
    paged = pages(sight.canvas, faces) if parting else before.pages
    rects = (rect for page in paged for rect in page)
    whole = all(least_width(sight.canvas, *face) <= rect.w for face, rect in zip(faces, rects, strict=True))
    kept = before._replace(kind=sight.kind, faces=faces, states=states, pages=paged)
    return kept if whole and not left else None


def draw_open(sight: Sight, spread: Spread) -> dict[str, FRect]:
    """Returns where each card on show lies, by its id."""
    canvas, paged = sight.canvas, spread.pages
    if not spread.faces:
        canvas.text("Your hand is empty.", _ROOM.center, Style("italic", TextSize.CONTROL, SAND), "centre")
    lying = [(page, rect) for page, rects in enumerate(paged) for rect in rects]
    held = [at for at, state in enumerate(spread.states) if state != "gone"]
    lit = [at for at in held if sight.is_open(spots.card(spread.faces[at][0].id))]
    page = next((lying[at][0] for at in (*lit, *(at for at in held if spread.states[at]))), 0)
    if sight.selection.page is not None:
        page = sight.selection.page % len(paged)
    showing = [at for at in held if lying[at][0] == page]
    if len(paged) > 1:
        _pager(sight, page, len(paged), len(held) - len(showing), any(at not in showing for at in lit))
    for at in (at for at in showing if at in lit):
        canvas.glow(lying[at][1], 12)
    taken = {key for spot in canvas.hotspots for key in (spot.key, spot.also)} if lit else set()
    keyed = (at for at, (on, _) in enumerate(lying) if on == page and (at in lit or at not in held))
    keys = dict(zip(keyed, (key for key in _KEYS if key not in taken), strict=False))
    places: dict[str, FRect] = {}
    for at in showing:
        (card, printed), rect = spread.faces[at], lying[at][1]
        note = needs.note(sight.view, spread.seat, card)
        cards.draw(canvas, card, rect, printed, _text_size(canvas))
        held_card.offer(
            sight, card, note, rect, f"card {at}", card.id in places, partial(spread.clicked.add, at)
        )
        fresh, unsaid = spread.states[at] == "new", note.refuses and not printed.text
        held_card.draw_tab(sight, card, note, rect, at, fresh, keys.get(at, ""), unsaid)
        places.setdefault(card.id, rect)
    return places


def _printed(canvas: Canvas, hand: Sequence[tuple[Card, Note]]) -> Sequence[tuple[Card, Note]]:
    """A visitor's note goes under its rules, unless that would crowd out its picture or take a page more."""
    size, text = (_ROOMY * canvas.text_scale, _ROOM.h), _text_size(canvas)
    bare = [(card, cards.NO_NOTE if card.effect else note) for card, note in hand]
    noted = [
        each if cards.picture_height(canvas, *each, size, text) >= _LEAST_PORTRAIT else plain
        for each, plain in zip(hand, bare, strict=True)
    ]
    return noted if len(pages(canvas, noted)) == len(pages(canvas, bare)) else bare


def _pager(sight: Sight, page: int, count: int, unseen: int, lit: bool) -> None:
    canvas, rect = sight.canvas, FRect(_ROOM.right - _PAGER, _ROOM.y, _PAGER, _ROOM.h)
    if lit:
        canvas.glow(rect, 10)
    canvas.box(rect, look.PANEL)
    canvas.icon("right", (rect.centerx, rect.centery - 50), 44, GOLD)
    words = FRect(rect.x, rect.centery - 10, rect.w, 90)
    canvas.paragraph(f"{unseen}\nmore", words, Style("bold", TextSize.CONTROL, CREAM), "centre")
    tip = f"Page {page + 1} of {count}. The wheel turns it too."
    canvas.hotspot("more cards", rect, sight.select(page=page + 1), tip=tip, key="n")


def contents(player: PlayerView) -> str:
    """What everybody may know of a hand."""
    kinds = (player.hand_kinds or {}).items()
    held = [
        counted(count, terms.CARD_NOUNS[deck]).replace(" ", "\u00a0", 1) for deck, count in kinds if count
    ]
    return listed(held) if held else counted(player.hand_size, "card")


def draw_closed(sight: Sight, seat: int, unseen: int) -> None:
    """Only the cards’ backs."""
    canvas, player = sight.canvas, sight.view.players[seat]
    count = max(sight.shown(spots.hand(seat), player.hand_size), 0)
    count = count if player.hand_kinds is None else min(count, player.hand_size)
    step = min(90, 330 / max(count - 1, 1))
    backs = [f"decks/back-{deck}" for deck, held in (player.hand_kinds or {}).items() for _ in range(held)]
    for index, back in enumerate((backs + ["decks/back"] * count)[:count]):
        look.art(canvas, back, (930 + (index - (count - 1) / 2) * step, _ROOM.centery), 154, 220)
    words = FRect(1300, _ROOM.y + 14, 600, _ROOM.h - 28)
    crest(canvas, sight.emblems[seat], (words.x - 50, words.centery), 76)
    held = contents(player) if count == player.hand_size else counted(count, "card")
    news = f"\n{unseen} {'is' if unseen == 1 else 'are'} new." if unseen and count == player.hand_size else ""
    style = canvas.grown(Style("medium", TextSize.SUBHEADING, CREAM))
    canvas.paragraph(f"{player.name} holds {held}.{news}", words, style, middle=True)
