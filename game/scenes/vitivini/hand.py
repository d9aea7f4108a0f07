"""The strip under the table: the open hand, or the backs of a closed one, and the legend."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.core.decision import Option
from game.core.words import counted, possessive
from game.rules.vitivini import spots
from game.rules.vitivini.cards import CATEGORIES, GOAL_WORDS, TRUCE_WILDS
from game.rules.vitivini.scoring import ENDING_BONUS, set_bonuses
from game.scenes.vitivini.base import VitiViniBase
from game.scenes.vitivini.cards import COLOURS, ICONS, LOW_HEIGHT, Card
from game.scenes.vitivini.palette import CARD_BACK
from game.ui import theme
from game.ui.canvas import Canvas, around
from game.ui.palette import TIP_BACKING
from game.ui.theme import BRASS, CREAM, SOFT, WINE, Skin, Style, TextSize, with_alpha
from game.ui.widgets.cards import spread
from game.ui.widgets.key_cap import LIGHT_CAP
from game.ui.widgets.panels import tag


def draw_open_hand(canvas: Canvas, table: VitiViniBase, seat: int) -> None:
    hand = table.open_hand[: max(table.timeline.shown(spots.hand(seat), len(table.open_hand)), 0)]
    places, buying = table.hand_places(), table.decision is not None and table.decision.kind == "trade"
    new = table.new_cards
    if not table.open_hand:
        _caption(canvas, table.layout.hand.center, "Your hand is empty.")
    for index, (name, area) in enumerate(zip(hand, places, strict=False)):
        card, option = table.card(name), table.option_at(spots.card(name))
        low = area.h == LOW_HEIGHT
        canvas.cover(area)
        face = card.draw_low if low else card.draw_plain if canvas.large_text else card.draw
        face(canvas, area, _foot(table, seat, name, option), lit=option is not None and not option.why_not)
        enlarge = partial(table.enlarge, card, secret=True)
        if option:
            copy = f" {index}" if name in hand[:index] else ""
            action = partial(table.choose, option)
            key = "" if low else str(index + 1)
            canvas.hotspot(
                f"option {option.id}{copy}", area, action, why_not=option.why_not, key=key, radius=13
            )
            if key and not option.why_not:
                LIGHT_CAP.draw(canvas, key, (area.x + 26, area.bottom - 20))
        else:
            canvas.hotspot(f"card {index}", area, enlarge, radius=13)
        inset = 24 if low else 30
        lens = around((area.x + inset, area.y + inset), 40)
        canvas.disc(lens.center, 17, with_alpha(TIP_BACKING, 204), BRASS)
        canvas.icon("search", lens.center, 20, CREAM)
        canvas.hotspot(f"enlarge {index}", lens, enlarge, tip="Read the whole card.", radius=20)
        bonus = _bonus(table, seat, card) if buying and card.cost and option and not option.why_not else ""
        if bonus:
            tag(canvas, bonus, (area.centerx, area.y - 4), theme.GREEN_FILL, CREAM)
        if index in new and (low or not (bonus and canvas.large_text)):  # A large card has room for one tag.
            x, y = (36, -4) if low or canvas.large_text else (42, 68)
            tag(canvas, "New", (area.x + x, area.y + y))


def _foot(table: VitiViniBase, seat: int, name: str, option: Option | None) -> str:
    if option is None or not option.why_not:
        return option.label if option else ""
    if cost := table.card(name).cost:
        return f"{counted(cost - table.view.players[seat].coins, 'coin')} short"
    return "Not in last turns" if table.view.closing and name in TRUCE_WILDS else "Not now"


def _bonus(table: VitiViniBase, seat: int, card: Card) -> str:
    owned = [table.view.facts[each].category for each in table.view.players[seat].portfolio]
    now, then = set_bonuses(owned), set_bonuses([*owned, card.category])
    return "Makes 3 alike" if then[0] > now[0] else "Makes all 5" if then[1] > now[1] else ""


def _caption(canvas: Canvas, centre: tuple[float, float], text: str) -> None:
    style = Style("medium", TextSize.CONTROL, CREAM)
    canvas.box(around(centre, canvas.measure(text, style) + 56, 52), theme.DARK.rounded(26))
    canvas.text(text, centre, style, "centre")


def draw_closed_hand(canvas: Canvas, table: VitiViniBase, seat: int) -> None:
    player, area = table.view.players[seat], table.layout.closed
    count = max(table.timeline.shown(spots.hand(seat), player.hand_size), 0)
    backs = spread(FRect(area.x + 20, area.y + 4, area.w - 40, 242), count, (185, 242), -110)
    for place in backs:
        canvas.box(place, Skin(CARD_BACK, 12, shadow=5))
        canvas.image("pieces/back-fact", place)
    _caption(canvas, (area.centerx, area.bottom - 26), f"{player.name}: {counted(count, 'card')}")
    if not (backs and table.look.seats[seat].human):
        return
    if not table.timeline.busy and (new := table.unseen(seat)):
        tag(canvas, f"{new} new", (backs[-1].centerx, backs[-1].y + 24))
    if not table.viewer.no_curtains and table.viewer.owner == seat and seat not in table.viewer.phones:
        tag(canvas, "Secret: the others look away first", (area.centerx, backs[0].bottom - 34))
    show = partial(table.ask_to_show, "This opens your hand.", seat=seat)
    canvas.hotspot("hand", backs[0].unionall(backs), show, tip=f"{player.name} only: look at your hand.")


def draw_legend(canvas: Canvas, table: VitiViniBase, seat: int) -> None:
    area, player = table.layout.legend, table.view.players[seat]
    canvas.box(area, theme.PARCHMENT.rounded(10))
    cards = GOAL_WORDS[table.view.goal][0].title()
    goal = f"{cards} bought cards end it, for +{ENDING_BONUS}. The most coins and card value wins."

    canvas.paragraph(
        goal,
        (area.x + 14, area.y + 12, area.w - 28, 76),
        Style("medium", TextSize.SMALLEST, WINE),
        "centre",
        leading=1.2,
    )
    canvas.rule((area.x + 16, area.y + 94, area.w - 32, 1.5), BRASS)
    canvas.text(
        f"{possessive(player.name)} mat",
        (area.centerx, area.y + 114),
        Style("bold", TextSize.FINE),
        "centre",
        area.w - 12,
    )
    owned = Counter(table.view.facts[card].category for card in player.portfolio)
    for index, category in enumerate(CATEGORIES):
        y = area.y + 148 + index * 33
        canvas.disc((area.x + 32, y), 15, COLOURS[category])
        canvas.icon(ICONS[category], (area.x + 32, y), 20, CREAM)
        canvas.text(category, (area.x + 56, y), Style("medium", TextSize.FINE))
        canvas.text(
            str(owned[category] or "–"), (area.right - 32, y), Style("bold", TextSize.NOTE, SOFT), "centre"
        )
