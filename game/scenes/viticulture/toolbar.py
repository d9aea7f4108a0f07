"""Along the top of the stage: the ways to turn it, the workers to send or the card in play, and the decks."""

from dataclasses import replace
from functools import partial

from game.core.words import possessive
from game.rules.viticulture import spots, terms
from game.rules.viticulture.cards import Card
from game.scenes.viticulture import cards, layout, look, places, prompts, tray, year_end
from game.scenes.viticulture.places import PLACING, Place
from game.scenes.viticulture.sight import Sight
from game.ui import theme
from game.ui.canvas import Canvas, around
from game.ui.theme import CREAM, GOLD, INK, Skin, Style, TextSize
from game.ui.widgets.buttons import Button


def draw(sight: Sight, seat: int, outdoors: Place) -> None:
    """`seat` is whose estate the tab leads to, and `outdoors` where the Village tab does."""
    _tabs(sight, seat, outdoors)
    at_cards = [option for option in sight.options if spots.kind_of(option.at) == "card"]
    if sight.asks == "build" and any(not option.why_not for option in at_cards):
        _point_at_hand(sight.canvas, "Pick a building, or a card below")
    elif (
        sight.asked
        and at_cards
        and sight.asks != "build"
        and not (sight.in_play and sight.place == places.PARLOUR)
    ):
        _point_at_hand(sight.canvas, prompts.card_wanted(sight.asked))
    elif sight.in_play and sight.place != places.PARLOUR and sight.asks not in PLACING:
        _in_play(sight, sight.in_play[-1])
    elif (
        sight.phase in places.placing_seasons(sight.view)
        and sight.place != places.PARLOUR
        and not year_end.is_still_to_show(sight.view, sight.timeline)
    ):
        tray.draw(sight, seat)
    for deck in sight.view.deck_sizes:
        _deck(sight, deck)


def _tabs(sight: Sight, seat: int, outdoors: Place) -> None:
    canvas, here = sight.canvas, sight.place.kind
    away = here == "village" and sight.season != sight.phase and sight.place != outdoors
    tabs = [
        (
            terms.SEASON_NAMES[sight.season] if away else "Village",
            "v",
            "village",
            outdoors,
            here not in ("estate", "all", "map"),
        ),
        (
            f"{possessive(sight.view.players[seat].name)} estate",
            "e",
            "estate",
            places.estate(seat),
            here == "estate",
        ),
    ]
    if len(sight.view.players) > 1:
        tabs.append(("All" if sight.view.regions else "All estates", "a", "all", places.ALL, here == "all"))
    if sight.view.regions:
        tabs.append(("Map", "t", "map", places.MAP, here == "map"))
    buttons = [
        Button(
            label,
            sight.select(place=place),
            key,
            "main" if lit else "dark",
            id=f"show {name}",
            size=TextSize.NOTE,
        )
        for label, key, name, place, lit in tabs
    ]
    widths = [button.width(canvas) - 14 for button in buttons]
    room = layout.TABS.w - 8 * (len(tabs) - 1) - sum(widths) + widths[1]
    for label in (sight.view.players[seat].name, "Estate"):
        if buttons[1].width(canvas) > room + 28:
            buttons[1] = replace(buttons[1], label=label)
    widths[1], x = min(room, 320), layout.TABS.x
    for button, width in zip(buttons, widths, strict=True):
        button.draw(canvas, (x, layout.TABS.y, width, layout.TABS.h))
        x += width + 8


def _point_at_hand(canvas: Canvas, words: str) -> None:
    room = layout.TRAY
    canvas.box(room, look.LIT.rounded(14))
    canvas.icon("down", (room.x + 34, room.centery), 30, INK)
    canvas.text(words, (room.x + 64, room.centery), Style("bold", TextSize.CONTROL), width=room.w - 80)


def _in_play(sight: Sight, card: Card) -> None:
    canvas, room = sight.canvas, layout.TRAY
    canvas.box(room, Skin(look.DECK_COLOURS[card.deck], 14, GOLD, 2))
    style = Style("bold", TextSize.BODY, INK if card.deck == "summer" else CREAM)
    values = [(colour, value) for colour, value in (("white", card.white), ("red", card.red)) if value]
    canvas.text(
        f"In play: {card.name}", (room.x + 16, room.centery), style, width=room.w - 30 - 42 * len(values)
    )
    for index, (colour, value) in enumerate(values):
        look.token(canvas, "grape", colour, value, (room.right - 28 - index * 42, room.centery), 40)
    canvas.hotspot(f"in play {card.id}", room, partial(sight.enlarge, card), tip=cards.tip(card))


def _deck(sight: Sight, deck: str) -> None:
    canvas, view, rect = sight.canvas, sight.view, layout.deck(sight.view, deck)
    look.art(canvas, f"decks/back-{deck}", (rect.x + 20, rect.centery), 36, 52)
    count = around((rect.x + 40, rect.bottom - 14), 34, 24)
    canvas.box(count, Skin(theme.NIGHT, 12))
    canvas.text(str(view.deck_sizes[deck]), count.center, look.STRONG.coloured(CREAM), "centre")
    pile, noun = [view.cards[card] for card in reversed(view.discards[deck])], terms.CARD_NOUNS[deck]
    tip = f"{noun.capitalize()}s\n{view.deck_sizes[deck]} in the deck and {len(pile)} discarded."
    tip += f" On top of those: {pile[0].name}." if pile else ""
    browse = partial(sight.browse, pile, f"Discarded {noun}s") if pile else None
    canvas.hotspot(
        f"deck {deck}", rect, browse, tip=tip + " Click to look through the discards." * bool(pile)
    )
