"""Cards in play, at reading size, and the choices that they bring."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.decision import Option
from game.core.words import listed
from game.rules.viticulture import spots, terms
from game.rules.viticulture.cards import Card
from game.scenes.viticulture import cards, family, hand, layout, look, needs
from game.scenes.viticulture.palette import PICKED
from game.scenes.viticulture.places import CHOICES
from game.scenes.viticulture.sight import Sight, is_last_year
from game.scenes.viticulture.tuscany import crew, draft, host
from game.ui import theme
from game.ui.canvas import around
from game.ui.palette import DEEP_RED
from game.ui.theme import CREAM, INK, SOFT, Skin, Style, TextSize
from game.ui.widgets.key_cap import ROW_CAP
from game.ui.widgets.panels import crest, tag

_BODY = Style("medium", TextSize.SUBHEADING)
_HOMES = {
    "summer": "summer-visitor",
    "winter": "winter-visitor",
    "vine": "draw-vine",
    "order": "draw-order",
    "structure": "build",
}
_WINTER_HOMES = ("order",)
"""Whose pictures have snow, and a twin without."""
_USES = {
    "summer": "Played in summer",
    "winter": "Played in winter",
    "vine": "To plant",
    "order": "To fill",
    "structure": "To build",
}


def _use(sight: Sight, deck: str) -> str:
    late = is_last_year(sight.view) and sight.view.season in ("fall", "winter")
    return "Too late to play" if deck == "summer" and late else _USES.get(deck, "")


def draw(sight: Sight) -> None:
    relatives = sight.view.players[sight.view.turn].family if sight.kind == "inherit" else ()
    relatives = () if sight.timeline.busy else relatives
    count, room = len(relatives or sight.in_play), layout.ROOM.inflate(-48, -24)
    sight.canvas.region("stage", layout.SPOTLIGHT)
    if sight.kind == "draft" and not sight.timeline.busy:
        draft.draw(sight)
        if sight.open_hand:
            _hidden_choices(sight, around(room.center, 760, 110), "")
        return
    if sight.asks == "train":
        crew.draw_recruits(sight)
        return
    if (
        sight.asks in (*CHOICES, "sort")
        and not relatives
        and (sight.source or not count)
        and host.draw(sight, layout.staged(count, count + 1))
    ):
        count += 1
    if count:
        left = layout.staged(count - 1, count).right + 30
        room = FRect(left, room.y, room.right - left, room.h)
    for index, relative in enumerate(relatives):
        family.draw(sight.canvas, relative, layout.staged(index, count))
        sight.canvas.hotspot(f"family {relative.id}", layout.staged(index, count), tip=family.tip(relative))
    _cards(sight)
    if sight.asks in CHOICES:
        _choices(sight, room)
    elif sight.asks == "opponent":
        _opponents(sight, room)
    elif sight.asks in ("draw", "salvage", "sort"):
        _decks(sight, room, [each for each in sight.options if each.at])
    elif not count and sight.phase == "fall" and not sight.view.chart:
        for index, deck in enumerate(terms.VISITOR_DECKS):
            _deck(sight, deck, _share(room, index, len(terms.VISITOR_DECKS)), None)
    elif sight.in_play and room.w > 500:
        _host(sight, room)


def _already_built(sight: Sight, card: Card) -> str:
    """A turned-up vine would otherwise ask for what its taker has."""
    if not card.needs or set(card.needs) - set(sight.built(sight.host)):
        return ""
    return f"Its {listed(card.needs)} {'is' if len(card.needs) == 1 else 'are'} built"


def _cards(sight: Sight) -> None:
    canvas, keeps = sight.canvas, {option.value: option for option in sight.options if sight.kind == "keep"}
    for index, card in enumerate(sight.in_play):
        rect = layout.staged(index, len(sight.in_play))
        canvas.box(rect, look.SIGN)
        caveat = needs.caveat(sight.view, sight.view.turn, card) if card.id in sight.view.stage else ""
        cards.draw(canvas, card, rect, needs.Note(caveat or _already_built(sight, card)))
        if card.id in keeps:
            canvas.box(rect.inflate(4, 4), PICKED)
            tag(canvas, "Keep", (rect.centerx, rect.bottom))
            sight.offer("", keeps[card.id], rect, "")
            key = list(sight.view.game_board.decks).index(card.deck) + 1  # It outlasts the first pick.
            look.give_key(canvas, str(key), (rect.x + 26, rect.bottom))
        else:
            canvas.hotspot(f"staged {card.id}", rect, partial(sight.enlarge, card))


def _host(sight: Sight, room: FRect) -> None:
    """Who is playing the card, or who must pick from their hand for it, and why."""
    seat = sight.host
    words = f"{sight.view.players[seat].name} welcomes the {sight.in_play[0].name}."
    if sight.asked and any(spots.kind_of(option.at) == "card" for option in sight.options):
        seat, words = sight.asked.seat, sight.asked.prompt
    plate = around(room.center, min(room.w, 760), 130)
    sight.canvas.box(plate, look.SIGN)
    crest(sight.canvas, sight.emblems[seat], (plate.x + 66, plate.centery), 84)
    area = FRect(plate.x + 126, plate.y, plate.w - 140, plate.h)
    sight.canvas.paragraph(words, area, Style("bold", TextSize.SECTION), middle=True)


def _choices(sight: Sight, room: FRect) -> None:
    canvas, options = sight.canvas, sight.options
    hidden = sight.open_hand is not None
    count = len(options) + hidden
    height = min((room.h + 12) / count - 12, 130 * canvas.text_scale)
    top = room.centery - (count * (height + 12) - 12) / 2
    # A key never changes its meaning as the hand closes.
    numbered = not hidden or sight.kind == "offer"
    if hidden:
        _hidden_choices(sight, FRect(room.x, top, room.w, height), "1" * numbered)
    for index, option in enumerate(options, hidden):
        key = str(index + 1) * numbered
        row = FRect(room.x, top + index * (height + 12), room.w, height)
        canvas.box(row, look.CLOSED if option.why_not else Skin(theme.WINE_FILL, 14, theme.GOLD, 2, shadow=3))
        if key:
            ROW_CAP.draw(canvas, key, (row.x + 36, row.centery))
        words = FRect(row.x + 72, row.y + 4, row.w - 84, row.h - 8)
        note, colour = (option.why_not, DEEP_RED) if option.why_not else (option.warning, theme.SAND)
        if sight.kind == "inherit":
            note, colour = family.describe_gift(option.value, sight.view.edition), theme.SAND
            words.w -= 120
            canvas.box((row.right - 128, row.y + 10, 118, row.h - 20), Skin(theme.PARCHMENT_FILL, 8))
            family.draw_gift(
                canvas, option.value, sight.emblems[sight.view.turn], (row.right - 69, row.centery)
            )
        label = "No, thank you" if sight.kind == "poach" and not option.value else option.label
        if sight.decider is not None and sight.decider != sight.view.turn:
            label = f"{sight.view.players[sight.decider].name}: {label}"
            words.w -= 84
            crest(canvas, sight.emblems[sight.decider], (row.right - 50, row.centery), min(row.h - 12, 72))
        if note:
            words.h /= 2
            style = canvas.grown(Style("italic", TextSize.BODY, colour))
            canvas.paragraph(note, words.move(0, words.h - 3), style, middle=True, leading=1.05)
        style = canvas.grown(_BODY).coloured(INK if option.why_not else CREAM)
        canvas.paragraph(label, words, style, middle=True, leading=1.1)
        choose = partial(sight.choose, option)
        canvas.hotspot(f"option {option.id}", row, choose, why_not=option.why_not, key=key, radius=14)


def _opponents(sight: Sight, room: FRect) -> None:
    """A large plate for each, with what everybody knows of their hand and purse."""
    canvas, options = sight.canvas, {each.value: each for each in sight.options}
    seats = [seat for seat in range(len(sight.view.players)) if seat != sight.decider]
    for index, seat in enumerate(seats):
        plate, player, option = _share(room, index, len(seats)), sight.view.players[seat], options.get(seat)
        canvas.box(plate, look.SIGN)
        crest(canvas, sight.emblems[seat], (plate.centerx, plate.y + 70), 110)
        name = Style("bold", TextSize.SECTION)
        canvas.paragraph(
            player.name,
            (plate.x + 8, plate.y + 130, plate.w - 16, 70),
            name,
            "centre",
            middle=True,
            leading=1.05,
        )
        known = f"{player.lira} lira\n{hand.contents(player)}"
        words = FRect(plate.x + 14, plate.y + 204, plate.w - 28, plate.h - 230)
        canvas.paragraph(
            known, words, canvas.grown(Style("medium", TextSize.CONTROL, SOFT)), "centre", leading=1.1
        )
        if option:
            canvas.box(plate, PICKED)
            choose = partial(sight.choose, option)
            canvas.hotspot(f"opponent {seat}", plate, choose, why_not=option.why_not, radius=14)
            if not option.why_not:
                look.give_key(canvas, str(index + 1), (plate.x + 24, plate.y + 22))
        elif spots.player(seat) in sight.view.picked:
            canvas.box(plate, look.CHOSEN.rounded(14))
            tag(canvas, "Picked", (plate.centerx, plate.bottom))


def _hidden_choices(sight: Sight, row: FRect, key: str) -> None:
    """Stands for the options that depend on a closed hand."""
    canvas = sight.canvas
    canvas.box(row, look.SIGN)
    if key:
        ROW_CAP.draw(canvas, key, (row.x + 36, row.centery))
    words = "Open your hand to say yes" if sight.kind == "offer" else "Open your hand to see every choice"
    area = FRect(row.x + 72, row.y + 4, row.w - 84, row.h - 8)
    canvas.paragraph(words, area, canvas.grown(_BODY), middle=True, leading=1.1)
    canvas.hotspot("open hand", row, sight.open_hand, key=key, radius=14)


def _share(room: FRect, index: int, count: int) -> FRect:
    width = min(room.w / count, 480)
    return FRect(room.centerx + (index - count / 2) * width, room.y, width, room.h).inflate(-16, 0)


def _decks(sight: Sight, room: FRect, options: Sequence[Option]) -> None:
    for index, option in enumerate(options):
        lot = _share(room, index, len(options))
        _deck(sight, spots.parse(option.at).name, lot, option)
        if not option.why_not:
            look.give_key(
                sight.canvas,
                str(index + 1),
                (lot.x + 26, lot.y + 224 if sight.kind != "salvage" else lot.bottom),
            )


def _deck(sight: Sight, deck: str, lot: FRect, option: Option | None) -> None:
    """A deck in front of the house that it comes from, or the top of its discards."""
    canvas, pile = sight.canvas, sight.view.discards[deck]
    lit = option is not None and not option.why_not
    salvage = bool(pile) and option is not None and sight.kind == "salvage"
    plate = FRect(lot.x, lot.y + 200, lot.w, 220)
    if lit:
        canvas.glow(lot if salvage else plate, 14)
    if salvage:
        cards.draw(canvas, sight.view.cards[pile[-1]], lot)
    else:
        if deck in _HOMES:
            snowless = "-fall" * (deck in _WINTER_HOMES and sight.season != "winter")
            look.art(
                canvas,
                f"village/{_HOMES[deck]}{snowless}",
                (lot.centerx, plate.y - 74),
                min(lot.w, 330),
                min(lot.w, 330) * 0.583,
            )
        canvas.box(plate, look.SIGN)
        look.art(canvas, f"decks/back-{deck}", (plate.centerx, plate.y + 76), 91, 130)
        named = sight.view.picked.count(spots.deck(deck))
        words = terms.CARD_NOUNS[deck].capitalize() + f" ({named})" * bool(named)
        canvas.text(
            words, (plate.centerx, plate.bottom - 56), Style("bold", TextSize.LEAD), "centre", plate.w - 12
        )
        use = Style("italic", TextSize.NOTE, SOFT)
        about = {"sort": "Draw one more", "salvage": "No discards"}.get(sight.kind, _use(sight, deck))
        about = about if sight.view.deck_sizes[deck] or not pile else "Discards are reshuffled"
        canvas.text(about, (plate.centerx, plate.bottom - 24), use, "centre", plate.w - 12)
    if option:
        sight.offer(option.at, option, lot, "", 14)
