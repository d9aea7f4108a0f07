"""What is laid over the table's runner: a question's level, a card picked unseen, and a look at the hand."""

from dataclasses import replace

from pygame import FRect

from game.core.words import counted
from game.rules.vitivini import spots
from game.rules.vitivini.cards import REWARDS, Reward
from game.scenes.table.question import draw_stars
from game.scenes.vitivini.base import VitiViniBase
from game.scenes.vitivini.palette import LIT_CARD_EDGE, TRAY
from game.ui import theme
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.palette import SHEET_EDGE
from game.ui.theme import CREAM, INK, NAVY, SOFT, Skin, Style, TextSize
from game.ui.widgets.buttons import Button
from game.ui.widgets.cards import spread
from game.ui.widgets.key_cap import CARD_CAP
from game.ui.widgets.panels import coin, tag

_LEVELS = {1: "For anybody", 2: "For wine lovers", 3: "For experts"}


def _clear_runner(canvas: Canvas, table: VitiViniBase, width: float) -> FRect:
    tray = around((SCREEN.centerx, table.layout.bank.centery + 12), width, 184)
    canvas.cover(tray.inflate(0, -16))
    canvas.box(tray, Skin(TRAY, 18, SHEET_EDGE, 2, shadow=8))
    return tray


def draw_levels(canvas: Canvas, table: VitiViniBase) -> None:
    tray = _clear_runner(canvas, table, 1220)
    seat = table.view.turn
    child = table.view.players[seat].child
    easiest = table.view.reward(seat, 1)
    canvas.region("levels", tray.inflate(-40, -28))
    for level, area in zip(REWARDS, spread(tray, len(REWARDS), (380, 156), 20), strict=True):
        reward = table.view.reward(seat, level)
        pointless = level > 1 and reward.cards <= easiest.cards and reward.coins <= easiest.coins
        if not pointless:
            canvas.glow(area, 14)
        canvas.box(area, Skin(NAVY, 14, LIT_CARD_EDGE, 3))
        CARD_CAP.draw(canvas, str(level), (area.x + 34, area.y + 29))
        canvas.text(f"Level {level}", (area.x + 66, area.y + 29), Style("bold", TextSize.SUBHEADING, CREAM))
        draw_stars(canvas, (area.right - 68, area.y + 29), level, 30)
        page = FRect(area.x + 8, area.y + 56, area.w - 16, area.h - 64)
        canvas.box(page, Skin(theme.PARCHMENT_FILL, 8))
        canvas.text(
            "For children"
            if child and level == 1
            else "Harder, and pays you no more"
            if pointless
            else _LEVELS[level],
            (page.centerx, page.y + 22),
            Style("italic", TextSize.BODY, SOFT),
            "centre",
        )
        draw_reward(canvas, (page.x + 18, page.y + 62), reward, TextSize.CONTROL)
        if child and level == 1:
            tag(canvas, "Just for you", (area.centerx, area.y - 4))
        if option := table.option_at(spots.level(level)):
            table.offer(canvas, option, area, radius=14, key=str(level))


def draw_reward(canvas: Canvas, at: tuple[float, float], reward: Reward, size: float) -> None:
    (x, y), style = at, Style("bold", size, INK)
    canvas.image("pieces/back-small", around((x + size * 0.55, y), size * 1.05, size * 1.5))
    end = canvas.text(f"+{counted(reward.cards, 'card')}", (x + size * 1.4, y), style).right
    coin(canvas, (end + size * 1.5, y), size * 1.4)
    canvas.text(f"+{counted(reward.coins, 'coin')}", (end + size * 2.4, y), style)


def draw_backs(canvas: Canvas, table: VitiViniBase) -> None:
    options = table.options
    tray = _clear_runner(canvas, table, 1220)
    for index, (option, area) in enumerate(
        zip(options, spread(tray.inflate(-40, 0), len(options), (116, 152), 24), strict=True)
    ):
        canvas.glow(area, 8)
        canvas.image("pieces/back-fact", area)
        table.offer(canvas, option, area, radius=8, key=str(index + 1) if index < 9 else "")


def draw_look(canvas: Canvas, table: VitiViniBase, unseen: Button) -> None:
    """In the curtain's place. No card appears under it, so a double click buys nothing."""
    button = table.secrets_button(table.view.turn)
    assert button
    tray = _clear_runner(canvas, table, 1220)
    why_not = "Press O to look at your hand first, or E to end the turn."
    canvas.hotspot("look first", tray, lambda: None, why_not=why_not, key="return", radius=18)
    place = FRect(tray.x + 30, tray.y + 26, 640, 84)
    canvas.glow(place, 14)
    replace(button, kind="main", icon="eye", size=TextSize.SECTION).draw(canvas, place)
    style = Style("italic", TextSize.SUBHEADING, CREAM)
    canvas.text("Everybody else, look away.", (place.centerx, tray.bottom - 36), style, "centre")
    beside = FRect(place.right + 30, place.y, 490, place.h)
    unseen.draw(canvas, beside)
    canvas.text("Everybody may watch.", (beside.centerx, tray.bottom - 36), style, "centre")
