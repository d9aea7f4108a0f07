"""The wake-up chart, as a street whose houses wake one after another."""

from dataclasses import replace

from pygame import FRect

from game.rules.viticulture import spots
from game.scenes.viticulture import icons, layout, look
from game.scenes.viticulture.palette import CLOSED_CHOICE, SIGN_EDGE
from game.scenes.viticulture.sight import Sight
from game.ui import theme
from game.ui.canvas import around
from game.ui.theme import CREAM, INK, SOFT, WINE, Skin, Style, TextSize
from game.ui.widgets.key_cap import DARK_CAP

_HOUSES = 3


def draw(sight: Sight) -> None:
    sight.canvas.region("chart", layout.SPOTLIGHT)
    for row in sight.view.game_board.rows:
        _row(sight, row)


def _row(sight: Sight, number: int) -> None:
    canvas, view, spot, board = sight.canvas, sight.view, spots.wake(number), sight.view.game_board
    lot, lit = layout.roost(view, number), sight.is_open(spot)
    sign = FRect(lot.x, lot.y + 226, lot.w, lot.h - 236)
    look.art(canvas, f"village/roost-{number % _HOUSES}", (lot.centerx, sign.y - 72), 190, 160)
    if lit:
        canvas.glow(sign, 14)
    canvas.box(
        sign, Skin(theme.PARCHMENT_FILL if lit or sight.asks != "wake" else CLOSED_CHOICE, 14, SIGN_EDGE, 2)
    )
    plaque = around((sign.centerx, sign.y + 4), 124, 46)
    canvas.box(plaque, Skin(theme.WINE_FILL, 23, theme.GOLD, 1.5))
    canvas.text(f"Row {number}", plaque.center, Style("bold", TextSize.LEAD, CREAM), "centre")
    _gifts(sight, number, FRect(sign.x + 8, sign.y + 36, sign.w - 16, sign.h - 84))

    sleeper = next((seat for seat, player in enumerate(view.players) if player.wake == number), None)
    foot, rows = (sign.centerx, sign.bottom - 26), list(board.rows)
    if sleeper is not None and not sight.awaits(spot):
        emblem = sight.emblems[sleeper]
        look.art(canvas, f"roosters/{emblem}", layout.perch(view, number), 84, 76)
        canvas.box((sign.x + 5, foot[1] - 20, sign.w - 10, 40), Skin(theme.PLAYER_COLOURS[emblem], 10))
        canvas.text(
            view.players[sleeper].name, foot, Style("bold", TextSize.BODY, CREAM), "centre", sign.w - 14
        )
    elif view.rival:
        used = number in view.players[0].used_rows
        if not used:
            look.art(canvas, "tokens/bonus", layout.perch(view, number), 56)
        canvas.text(
            "Had before" if used else "And a token", foot, Style("italic", TextSize.NOTE, SOFT), "centre"
        )
    else:
        words = {rows[0]: "Plays first", rows[-1]: "Plays last"}.get(number, "")
        canvas.text(words, foot, Style("italic", TextSize.NOTE, SOFT), "centre")
    gift = "no gift" if view.rival and not board.rows[number].cells else board.rows[number].text.lower()
    rule = (
        "Each row can be had once, and gives a token that buys an action’s bonus."
        if view.rival
        else "The lowest number plays first all year."
    )
    sight.offer(spot, sight.best(spot), lot, f"Row {number}: {gift}\n{rule}", 14)
    if lit:
        canvas.hotspots[-1] = replace(canvas.hotspots[-1], also=str(number))
        DARK_CAP.draw(canvas, str(number), (sign.x + 22, sign.y + 44))


def _gifts(sight: Sight, number: int, room: FRect) -> None:
    canvas, row = sight.canvas, sight.view.game_board.rows[number]
    gift, middle = next(iter(row.cells.values()), None), (room.centerx, room.y + 42)
    icons.gift(canvas, gift, middle)
    if gift is None:
        canvas.icon("flag", middle, 56, WINE)
    words = "No gift" if gift is None else row.short
    style, label = Style("bold", TextSize.LEAD, INK), FRect(room.x, room.bottom - 50, room.w, 48)
    canvas.paragraph(words, label, style, "centre", middle=True, leading=1)
