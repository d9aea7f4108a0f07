"""Special workers at full size: the kinds to train, the one who makes an offer, and a choice of bonuses."""

from functools import partial

from pygame import FRect

from game.core.decision import Option
from game.rules.viticulture.tuscany.outlook import SpecialView
from game.scenes.viticulture import layout, look
from game.scenes.viticulture.sight import Sight
from game.ui import theme
from game.ui.canvas import Canvas, around
from game.ui.palette import DEEP_RED
from game.ui.theme import CREAM, GOLD, NIGHT, Skin, Style, TextSize, with_alpha
from game.ui.widgets.buttons import Button
from game.ui.widgets.key_cap import ROW_CAP

_ORDINARY = SpecialView("worker", "Ordinary worker", "Takes any free space, and has no ability.")


def draw_portrait(canvas: Canvas, face: SpecialView, emblem: str, rect: FRect) -> None:
    """The figure, the name and the ability, on a plate that is already there."""
    look.worker(canvas, face.id, emblem, (rect.centerx, rect.y + 108), 1.8)
    canvas.text(
        face.name, (rect.centerx, rect.y + 172), Style("bold", TextSize.HEADING), "centre", rect.w - 16
    )
    words = FRect(rect.x + 16, rect.y + 196, rect.w - 32, rect.h - 202)
    canvas.paragraph(
        face.text, words, canvas.grown(Style("medium", TextSize.BODY)), "centre", middle=True, leading=1.12
    )


def draw_recruits(sight: Sight) -> None:
    canvas, room = sight.canvas, layout.ROOM.inflate(-32, -16)
    faces = {face.id: face for face in (_ORDINARY, *sight.view.special_faces)}
    width = room.w / len(sight.options)
    for index, option in enumerate(sight.options):
        rect = FRect(room.x + index * width, room.y, width, room.h).inflate(-24, 0)
        if not option.why_not:
            canvas.glow(rect, 14)
        canvas.box(rect, look.CLOSED if option.why_not else look.SIGN)
        emblem, foot = (
            sight.emblems[sight.decider or 0],
            FRect(rect.x + 12, rect.bottom - 62, rect.w - 24, 50),
        )
        draw_portrait(canvas, faces[option.value.kind], emblem, FRect(rect.topleft, (rect.w, rect.h - 62)))
        if option.why_not:
            style = Style("italic", TextSize.NOTE, DEEP_RED)
            canvas.paragraph(option.why_not, foot, style, "centre", middle=True, leading=1.1)
        else:
            canvas.box(foot, Skin(theme.WINE_FILL, 25, GOLD, 2))
            price = f"for {option.value.lira} lira" if option.value.lira else "for free"
            canvas.text(f"Train {price}", foot.center, Style("bold", TextSize.CONTROL, CREAM), "centre")
            ROW_CAP.draw(canvas, str(index + 1), (rect.x + 32, rect.y + 32))
        choose = partial(sight.choose, option)
        canvas.hotspot(
            f"option {option.id}", rect, choose, why_not=option.why_not, key=str(index + 1), radius=14
        )


def _way(sight: Sight, option: Option) -> str:
    how = option.value
    bonuses = sight.view.game_board.actions[how.action].bonuses
    words = ", and ".join(bonuses[space].text.lower() for space in how.bonuses)
    return f"On space {how.space}: {words}" if how.token else words.capitalize()


def draw_ways(sight: Sight) -> None:
    """Over the village, when one click could mean several placements."""
    canvas, ways = sight.canvas, sight.selection.ways
    sheet = around(layout.ROOM.center, 900, 140 + 84 * len(ways))
    canvas.cover(layout.ROOM.inflate(0, 16))
    canvas.box(layout.ROOM.inflate(24, 12), Skin(with_alpha(NIGHT, 150), 14))
    canvas.box(sheet, theme.DARK)
    title = f"{sight.view.game_board.actions[ways[0].value.action].name}: which bonus?"
    canvas.text(title, (sheet.centerx, sheet.y + 36), Style("bold", TextSize.LEAD, GOLD), "centre")
    for index, option in enumerate(ways):
        row, key = FRect(sheet.x + 20, sheet.y + 68 + index * 84, sheet.w - 40, 74), str(index + 1)
        canvas.box(row, Skin(theme.WINE_FILL, 14, GOLD, 2))
        ROW_CAP.draw(canvas, key, (row.x + 36, row.centery))
        style = Style("medium", TextSize.SUBHEADING, CREAM)
        canvas.text(_way(sight, option), (row.x + 72, row.centery), style, width=row.w - 84)
        canvas.hotspot(f"option {option.id}", row, partial(sight.choose, option), key=key, radius=14)
    cancel = Button("Somewhere else", sight.select(ways=()), id="no way")
    cancel.draw(canvas, around((sheet.centerx, sheet.bottom - 38), cancel.width(canvas), 46))
