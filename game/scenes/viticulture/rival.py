"""The solo rival: its standing, and what its card blocks."""

from functools import partial

from pygame import FRect

from game.core.words import listed
from game.rules.viticulture import spots, terms
from game.rules.viticulture.board import Board
from game.rules.viticulture.cards import RivalCard
from game.rules.viticulture.view import RivalView
from game.scenes.viticulture import layout, look, places
from game.scenes.viticulture.palette import RIVAL_EDGE, RIVAL_GREY, RIVAL_YEAR, SEASON_PAPERS
from game.scenes.viticulture.sight import Sight, moment
from game.ui import theme
from game.ui.canvas import Canvas, Point
from game.ui.theme import CREAM, GOLD, SAND, SOFT, Skin, Style, TextSize

COLOUR = RIVAL_GREY
CARD_SIZE = (560, 190)


def draw_figure(canvas: Canvas, centre: Point, zoom: float = 1) -> None:
    width, height = look.WORKER_SIZE
    look.art(canvas, "workers/rival", (centre[0], centre[1] - 18 * zoom), width * zoom, height * zoom)


def _names(board: Board, actions: tuple[str, ...]) -> list[str]:
    return [board.actions[action].name for action in actions]


def _about(board: Board) -> str:
    opens = "each season opens" if board.own_pace else "summer and winter open"
    return f"As {opens}, it draws a card and blocks those actions."


def paint_card(board: Board, card: RivalCard, season: str, canvas: Canvas, rect: FRect) -> None:
    """The part of a card that counts in `season`; with no season, all of it."""
    canvas.box(rect, Skin(COLOUR, 14, GOLD, 2))
    canvas.disc((rect.x + 38, rect.y + 27), 21, SAND)
    draw_figure(canvas, (rect.x + 38, rect.y + 33), 0.6)
    canvas.text(
        "The rival blocks", (rect.centerx, rect.y + 26), Style("bold", TextSize.LEAD, CREAM), "centre"
    )
    shown = [
        each for each in board.seasons if each == season or (not season and each in board.season_of.values())
    ]
    height = (rect.h - 58) / len(shown)
    for index, half in enumerate(shown):
        row = FRect(rect.x + 8, rect.y + 52 + index * height, rect.w - 16, height - 3)
        canvas.box(row, look.PAGE)
        if half in look.DECK_COLOURS:
            canvas.disc((row.x + 30, row.centery), 20, look.DECK_COLOURS[half])
            look.art(canvas, f"decks/sign-{half}", (row.x + 30, row.centery), 28)
        else:
            canvas.disc((row.x + 30, row.centery), 20, SEASON_PAPERS[half], look.SEASON_INKS[half])
            canvas.icon(
                "sparkle" if half == "spring" else "grapes",
                (row.x + 30, row.centery),
                26,
                look.SEASON_INKS[half],
            )
        words, style = (
            FRect(row.x + 64, row.y, row.w - 70, row.h),
            Style("medium", TextSize.SECTION if season else TextSize.BODY),
        )
        canvas.paragraph(", ".join(_names(board, card.blocks(half))) or "Nothing", words, style, middle=True)


def draw(sight: Sight, rival: RivalView) -> None:
    board = sight.view.game_board
    season = places.village(sight.view, sight.phase).season
    blocked = tuple(
        action
        for action, when in board.season_of.items()
        if when == season and sight.timeline.shown(look.blocker_key(action), action in rival.blocked) > 0
    )
    year = moment(sight.view, sight.timeline)[0]
    drawn = bool(blocked or rival.cards) and sight.phase == season
    area = layout.panel(1, 3).union(layout.panel(2, 3))
    arriving = any(sight.awaits(look.blocker_key(action)) for action in rival.blocked)
    waiting = not drawn or arriving or sight.awaits("rival card")
    player = sight.view.players[0]
    score = sight.shown(spots.vp(0), player.vp), sight.map_to_come(0)
    sight.canvas.stamp(
        ("rival", board, rival.target, rival.level, year, season, blocked, waiting, score),
        area,
        partial(_paint, board, rival, year, season, None if waiting else blocked, score),
    )
    tip = (
        f"The rival\nIt stays on {rival.vp} points{', plus its regions' * board.own_pace}: "
        f"you need {rival.target} after year {rival.years}, as a tie loses. {_about(board)} "
        "Your grande can still join a blocked action."
    )
    if rival.blocked:
        tip += f" Blocked this year: {listed(_names(board, rival.blocked))}."
    sight.canvas.hotspot("rival", area, tip=tip)


def _paint(
    board: Board,
    rival: RivalView,
    year: int,
    season: str,
    blocked: tuple[str, ...] | None,
    score: tuple[int, int],
    canvas: Canvas,
    area: FRect,
) -> None:
    canvas.box(area, Skin(COLOUR, 8, RIVAL_EDGE, 1.5))
    canvas.disc((area.x + 28, area.y + 29), 23, SAND)
    draw_figure(canvas, (area.x + 28, area.y + 36), 0.66)
    canvas.text("The rival", (area.x + 60, area.y + 17), Style("bold", TextSize.NOTE, CREAM))
    level = terms.SOLO_LEVELS[rival.level].label
    made_up = (
        f"{level}: {rival.vp} + {rival.target - 1 - rival.vp} map" if board.regions else f"{level} level"
    )
    canvas.text(made_up, (area.x + 60, area.y + 42), Style("italic", TextSize.SMALLEST, SAND))
    look.art(canvas, "tokens/points", (area.right - 74, area.y + 29), 32)
    canvas.text(str(rival.target - 1), (area.right - 54, area.y + 29), Style("bold", TextSize.HEADING, CREAM))
    goal = f"Reach {rival.target} points in {rival.years} years"
    goal = f"You: {score[0]} + {score[1]} map. Goal: {rival.target}" if board.regions else goal
    if sum(score) >= rival.target:
        goal = "Goal reached: you are ahead" if year >= rival.years else "Goal reached: stay ahead"
    canvas.text(goal, (area.centerx, area.y + 82), Style("bold", TextSize.BODY, GOLD), "centre", area.w - 12)
    card = FRect(area.x + 6, area.y + 108, area.w - 12, area.h - 154)
    canvas.box(card, look.PAGE)
    _years(canvas, FRect(card.x, card.bottom, card.w, 46), year, rival.years)
    if blocked is None:
        canvas.paragraph(
            _about(board),
            card.inflate(-28, -8),
            Style("italic", TextSize.CONTROL, SOFT),
            "centre",
            middle=True,
        )
        return
    canvas.text(
        f"This {terms.SEASON_NAMES[season].lower()} it blocks",
        (card.centerx, card.y + 20),
        Style("bold", TextSize.LABEL, theme.WINE),
        "centre",
    )
    words = FRect(card.x + 8, card.y + 36, card.w - 16, card.h - 40)
    canvas.paragraph(
        "\n".join(_names(board, blocked)) or "nothing",
        words,
        Style("medium", TextSize.CONTROL),
        "centre",
        middle=True,
        leading=1.1,
    )


def _years(canvas: Canvas, room: FRect, year: int, years: int) -> None:
    canvas.text("Year", (room.x + 4, room.centery), look.LIGHT)
    step = (room.w - 54) / years
    for each in range(1, years + 1):
        centre = (room.x + 54 + (each - 0.5) * step, room.centery)
        canvas.disc(centre, 15, theme.GOLD_FILL if each == year else RIVAL_YEAR, RIVAL_EDGE)
        if each < year:
            canvas.icon("tick", centre, 16, SAND)
        else:
            canvas.text(str(each), centre, look.STRONG if each == year else look.LIGHT, "centre")
