"""The question card that the whole table reads, in both quiz games."""

import math
from dataclasses import dataclass, replace
from typing import Any

from msgspec import structs
from pygame import FRect, Surface

from game.core.quiz import BY_LEVEL, RIGHT_SPOT, WRONG_SPOT, QuizView, answer_spot
from game.core.words import possessive
from game.match.attendance import stands_in
from game.scenes.question_picture import draw_picture
from game.scenes.table.base import Table
from game.scenes.table.doubting import Crests
from game.ui import theme
from game.ui.canvas import Canvas, Point, around
from game.ui.motion import Clip
from game.ui.palette import (
    CHOICE_EDGE,
    DEEP_RED,
    FIELD_PAPER,
    LIT_EDGE,
    OPEN_ANSWER_FOOT,
    PAPER_EDGE,
    SHEET_EDGE,
    SPENT_ANSWER,
    WRONG_ANSWER,
    WRONG_ANSWER_EDGE,
)
from game.ui.question_card import (
    ANSWER_STYLE,
    ANSWERS,
    CARD,
    FOOT,
    PICTURE_ANSWERS,
    PICTURE_TEXT,
    TEXT,
    TEXT_STYLE,
    WHY,
    WHY_STYLE,
)
from game.ui.theme import BRASS, CREAM, GOLD, GREEN, INK, NAVY, RED, SOFT, Skin, Style, TextSize
from game.ui.widgets.cards import turn_over
from game.ui.widgets.key_cap import ANSWER_CAP
from game.ui.widgets.panels import crest, sheet


@dataclass(frozen=True)
class Frame:
    card: FRect
    text: FRect
    answers: FRect
    why: FRect
    foot: FRect


_USUAL = Frame(CARD, TEXT, ANSWERS, WHY, FOOT)
_LARGE = Frame(
    FRect(8, 62, 1904, 952),
    FRect(50, 158, 1820, 296),
    FRect(48, 456, 1824, 306),
    FRect(50, 768, 1820, 138),
    FRect(64, 910, 1792, 76),
)
PICTURED = replace(_LARGE, text=PICTURE_TEXT, answers=PICTURE_ANSWERS)
_TILES = {
    "open": (Skin((FIELD_PAPER, OPEN_ANSWER_FOOT), 16, CHOICE_EDGE, 2, shadow=3), INK),
    "locked": (Skin(theme.GOLD_FILL, 16, NAVY, 4, shadow=3), INK),
    "spent": (Skin(SPENT_ANSWER, 16, PAPER_EDGE, 2), SOFT),
    "right": (Skin(theme.GREEN_FILL, 16, LIT_EDGE, 4), CREAM),
    "wrong": (Skin((WRONG_ANSWER, DEEP_RED), 16, WRONG_ANSWER_EDGE, 2), CREAM),
}
_MARKS = {"right": ("tick", GREEN), "wrong": ("cross", RED), "locked": ("lock", NAVY)}
ARRIVING, HELD = "question", "verdict"
"""The timeline's keys for the card, and for the marking of its answer."""
_BREATH = 1.2


def frame_for(canvas: Canvas, quiz: QuizView | None = None) -> Frame:
    if quiz and quiz.picture:
        return PICTURED
    return _LARGE if canvas.large_text else _USUAL


def arrival(deck: Point, picture: str) -> Clip:
    """A card leaves the deck and turns over."""

    def back(canvas: Canvas) -> Surface:
        return canvas.picture(picture, (CARD.w / 2, CARD.h / 2))

    def face(canvas: Canvas) -> Surface:
        return canvas.sprite("blank question", (CARD.w / 2, CARD.h / 2), _draw_blank)

    clip = turn_over(back, face, deck, CARD.center, zoom=(0.22, 1.3))
    clip.arrives = {**clip.arrives, ARRIVING: 1}
    return clip


def prepare_card(canvas: Canvas, table: Table[Any]) -> None:
    """Its largest pieces, which every question uses."""
    sheet(canvas, frame_for(canvas).card, "", NAVY)
    for moment in (0, 1):
        arrival(table.question_deck(), table.question_back()).draw(canvas, moment)


def held_breath(quiz: QuizView) -> Clip:
    """Three lamps light, one by one, before the answer is marked."""

    def draw(canvas: Canvas, t: float) -> None:
        x, y = frame_for(canvas, quiz).why.center
        for index in range(3):
            swell = min(max(t * 3 - index, 0), 1)
            radius = 14 + round(8 * math.sin(math.pi * swell))
            canvas.disc((x + (index - 1) * 70, y), radius, NAVY if swell else PAPER_EDGE)

    return Clip(_BREATH, draw, {HELD: 1}, sound="tick", rest=1)


def unmarked(quiz: QuizView) -> QuizView:
    """The question during the held breath: every crest shows, and nothing says who is right."""
    doubts = tuple(structs.replace(doubt, right=None) for doubt in quiz.doubts)
    return structs.replace(quiz, answer="", why="", right=None, doubts=doubts)


def _draw_blank(canvas: Canvas, area: FRect) -> None:
    canvas.box(area, Skin(NAVY, 13, SHEET_EDGE, 2))
    canvas.box((area.x + 7, area.y + 42, area.w - 14, area.h - 49), Skin(theme.PARCHMENT_FILL, 8))
    canvas.icon("question", (area.centerx, area.centery + 18), 180, BRASS)


def draw_question(canvas: Canvas, table: Table[Any], quiz: QuizView, crests: Crests) -> None:
    seats, frame = table.look.seats, frame_for(canvas, quiz)
    card, middle = frame.card, frame.card.y + 44
    sheet(canvas, card, "", NAVY)
    title = canvas.text(quiz.title, (card.x + 44, middle), Style("bold", TextSize.CARD_TITLE, CREAM))
    if quiz.kind == BY_LEVEL:
        draw_stars(canvas, (title.right + 76, middle), quiz.level, 36)
    reader, asked = seats[quiz.reader], seats[quiz.seat].name
    asked = f"{possessive(asked)} stand-in" if stands_in(seats[quiz.seat]) else asked
    asks = f"Read out by {reader.name}, for {asked}" if reader.human else f"For {asked}"
    canvas.text(
        asks, (card.right - 100, middle), Style("medium", TextSize.HEADING, CREAM), "right", card.w / 2 - 130
    )
    crest(canvas, seats[quiz.seat].emblem, (card.right - 58, middle), 62)
    if quiz.picture:
        draw_picture(canvas, table.app.household.folder, quiz.picture, quiz.description)
    elif not canvas.large_text:
        for x, flip in ((card.x + 108, False), (card.right - 108, True)):
            canvas.image("pieces/sprig", around((x, frame.text.y + 76), 130), flip=flip)
    canvas.paragraph(quiz.text, frame.text, canvas.grown(TEXT_STYLE), "centre", middle=True)
    if quiz.choices:
        _draw_choices(canvas, table, quiz, frame.answers, crests)
    else:
        _draw_aloud(canvas, table, quiz, frame.answers)
    canvas.paragraph(quiz.why, frame.why, canvas.grown(WHY_STYLE), "centre", middle=True)
    if quiz.doubting:
        crests.draw_names(canvas, quiz, frame.why)
    _draw_foot(canvas, table, quiz, frame.foot, crests.outcome(quiz, right=True))


def draw_stars(canvas: Canvas, centre: Point, level: int, size: float) -> None:
    for index in range(3):
        at = (centre[0] + (index - 1) * size * 1.08, centre[1])
        canvas.icon("star" if index < level else "star-outline", at, size, GOLD)


def _cell(index: int, count: int, area: FRect = ANSWERS) -> FRect:
    width, height = (area.w - 20) / 2, (area.h - 18) / 2
    top = area.y + index // 2 * (height + 18) if count > 2 else area.centery - height / 2
    return FRect(area.x + index % 2 * (width + 20), top, width, height)


def _row(index: int, count: int, area: FRect = PICTURE_ANSWERS) -> FRect:
    """Beside a picture, the answers stand one under another."""
    step = (area.h + 10) / 4
    return FRect(area.x, area.y + (index + (4 - count) / 2) * step, area.w, step - 10)


def _draw_tile(canvas: Canvas, cell: FRect, key: str, text: str, look: str, edge: float = math.inf) -> None:
    skin, colour = _TILES[look]
    if look == "right":
        canvas.glow(cell, 16)
    canvas.box(cell, skin)
    if key:
        ANSWER_CAP.draw(canvas, key, (cell.x + 50, cell.centery))
    room = FRect(cell.x + (100 if key else 40), cell.y + 2, cell.w - (186 if key else 126), cell.h - 4)
    room.w = min(room.w, edge - room.x)
    style = canvas.grown(ANSWER_STYLE).coloured(colour)
    canvas.paragraph(text, room, style, "left" if key else "centre", middle=True, leading=1.1)
    if look in _MARKS:
        icon, tint = _MARKS[look]
        canvas.disc((cell.right - 46, cell.centery), 28, CREAM)
        canvas.icon(icon, (cell.right - 46, cell.centery), 36, tint)


def _draw_choices(canvas: Canvas, table: Table[Any], quiz: QuizView, area: FRect, crests: Crests) -> None:
    looks = {quiz.given: "wrong", quiz.answer: "right"} if quiz.answer else {quiz.given: "locked"}
    for index, choice in enumerate(quiz.choices):
        cell = (_row if quiz.picture else _cell)(index, len(quiz.choices), area)
        look = looks.get(choice, "spent" if quiz.answer else "open")
        _draw_tile(canvas, cell, str(index + 1), choice, look, crests.left_edge(quiz, index, cell))
        if option := table.option_at(answer_spot(index)):
            table.offer(canvas, option, cell, radius=16, key=str(index + 1))
        crests.draw_on(canvas, quiz, index, cell)


def _draw_aloud(canvas: Canvas, table: Table[Any], quiz: QuizView, area: FRect) -> None:
    if not quiz.answer:
        canvas.icon("lock" if quiz.doubting else "talk", (area.centerx, area.y + 80), 130, NAVY)
        style = canvas.grown(Style("italic", TextSize.SHEET_TITLE, NAVY))
        words = "The answer is locked in" if quiz.doubting else "Say your answer aloud"
        canvas.text(words, (area.centerx, area.y + 196), style, "centre")
        return
    _draw_tile(
        canvas, _cell(0, 4, area).move_to(centerx=area.centerx).inflate(300, 0), "", quiz.answer, "right"
    )
    for index, at in enumerate((RIGHT_SPOT, WRONG_SPOT)):
        if option := table.option_at(at):
            cell = _cell(2 + index, 4, area)
            _draw_tile(canvas, cell, str(index + 1), option.label, "open")
            table.offer(canvas, option, cell, radius=16, key=str(index + 1))


def _draw_foot(canvas: Canvas, table: Table[Any], quiz: QuizView, foot: FRect, doubted: str) -> None:
    canvas.rule((foot.x, foot.y, foot.w, 1.5), BRASS)
    name = table.look.seats[quiz.seat].name
    if quiz.doubting:
        options = table.decision.options if table.decision else ()
        barred = (
            each.why_not for each in options if each.seat is not None and table.look.seats[each.seat].human
        )
        people = [seat for seat, each in enumerate(table.look.seats) if each.human and seat != quiz.seat]
        words = f"{table.stakes_for(people)}\n{next(filter(None, barred), '')}".strip()
        canvas.paragraph(
            words, foot, Style("medium", TextSize.SECTION, SOFT), "centre", middle=True, leading=1.05
        )
        return
    if quiz.right is False:
        words = f"Time’s up, {name}!" if quiz.late else f"Not this time, {name}."
        if doubted:
            half = FRect(foot.centerx + 12, foot.y + 4, foot.w / 2 - 12, foot.h - 4)
            told = Style("bold", TextSize.HEADING, GREEN)
            canvas.paragraph(doubted, half, told, "centre", middle=True, leading=1.05)
            foot = FRect(foot.topleft, (foot.w / 2, foot.h))
        line = canvas.text(words, foot.center, Style("bold", TextSize.SHEET_TITLE, RED), "centre", foot.w)
        if quiz.late:
            canvas.icon("hourglass", (line.x - 44, foot.centery), 52, RED)
        return
    words = f"Right, {name}!" if quiz.right else "A right answer wins"
    style = (
        Style("bold", TextSize.SHEET_TITLE, GREEN) if quiz.right else Style("medium", TextSize.SECTION, SOFT)
    )
    canvas.text(words, (foot.centerx - 110, foot.centery), style, "right", foot.w / 2 - 110)
    table.draw_stakes(canvas, FRect(foot.centerx - 70, foot.y, foot.w / 2 + 70, foot.h), quiz)
