"""The grapes as tiles, or as rows that compare one trait."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.rules.sommelier import spots
from game.rules.sommelier.cards import CLUES_ON_A_CARD
from game.rules.sommelier.entries import Entry, Verdict
from game.scenes.sommelier.cards import picture_of
from game.scenes.sommelier.guide import clue_rows
from game.scenes.sommelier.guide.traits import draw_lines, flow
from game.scenes.sommelier.palette import (
    CARD_EDGE,
    CLASHES,
    FADED_BAND,
    FADED_EDGE,
    FADED_ICON,
    FADED_INK,
    FADED_PAPER,
    FITS,
    GRAPE_ICON,
    RED_BAND,
    RULED_OUT_STAMP,
    UNSURE,
    WHITE_BAND,
)
from game.ui import theme
from game.ui.canvas import Canvas, Point, around
from game.ui.palette import FIELD_PAPER, PENCIL, WHITE
from game.ui.theme import CREAM, GOLD, INK, RED, SOFT, Skin, Style, TextSize
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import draw_label

MOST = 26
_BOTTOM, _LARGE_ROWS = 1006, 9
_COLUMNS, _ROWS, _GAP, _BAND = 6, 5, 8, 46
_BANDS = {"red": RED_BAND, "white": WHITE_BAND}
_CARD, _FADED_CARD = Skin(FIELD_PAPER, 10), Skin(FADED_PAPER, 10)
LEGEND: dict[Verdict, str] = {
    "fits": "Fits the clue",
    "clashes": "Clashes with it",
    "unsure": "Arguable: no clash",
}


def draw_verdict(canvas: Canvas, verdict: Verdict, centre: Point, size: float) -> None:
    """Each verdict has its own shape, sign and colour."""
    x, y = centre
    if verdict == "fits":
        canvas.disc(centre, size / 2, FITS)
    elif verdict == "clashes":
        canvas.box(around(centre, size * 0.92), Skin(CLASHES, 3))
    else:
        half = size * 0.56
        canvas.polygon([(x, y - half), (x + half, y), (x, y + half), (x - half, y)], UNSURE)
    canvas.icon({"fits": "tick", "clashes": "cross", "unsure": "minus"}[verdict], centre, size * 0.62, WHITE)


def room(canvas: Canvas) -> FRect:
    """What the clues leave."""
    clues = clue_rows.area(canvas)
    return FRect(clues.x, clues.bottom + 6, clues.w, _BOTTOM - clues.bottom - 6)


def _cell(canvas: Canvas, index: int) -> FRect:
    whole = room(canvas)
    width, height = (whole.w + _GAP) / _COLUMNS, (whole.h + _GAP) / _ROWS
    row, column = divmod(index, _COLUMNS)
    return FRect(whole.x + column * width, whole.y + row * height, width - _GAP, height - _GAP)


@dataclass(frozen=True)
class Grid:
    canvas: Canvas
    chosen: str
    choose: Callable[[str], object]
    cross: Callable[[str], object] | None
    """None for a reader who keeps no notes."""

    def tiles(self, shown: Sequence[Entry], pictures: bool) -> None:
        for index, entry in enumerate(shown):
            area, large = _cell(self.canvas, index), self.canvas.large_text
            alone = not (self.cross or entry.verdicts or entry.stamp)
            look = ("grape tile", entry.grape.id, entry.faded, entry.verdicts, pictures, large, alone)
            paint = partial(_draw_tile_ground, entry=entry, pictures=pictures, large=large, alone=alone)
            self.canvas.place(self.canvas.sprite(look, area.size, paint), area.center)
            self._name(entry, FRect(area.x, area.bottom - _BAND, area.w, _BAND))
            side = area.h - _BAND
            if entry.stamp:
                stamp = FRect(area.x, area.y + 26, side + 12, 52)
                if large:
                    stamp = FRect(area.x, area.y, area.w - 40, side)
                self.canvas.box(stamp, Skin(RULED_OUT_STAMP, 0))
                style = self.canvas.grown(Style("bold", TextSize.SMALLEST, CREAM))
                draw_label(self.canvas, entry.stamp, stamp.inflate(-4, 0), style)
            corner = (
                (area.x + 22, area.y + side - 22) if entry.verdicts else (area.right - 39, area.y + side / 2)
            )
            self._finish(entry, area, (area.right - 20, area.y + side / 2) if large else corner)

    def rows(
        self, shown: Sequence[Entry], trait: str, clue: int, leaf: int, turn: Callable[[], None]
    ) -> None:
        """Each grape's mark for one clue, and its trait. Large text takes leaves, which `turn` goes round."""
        canvas, whole, zoom = self.canvas, room(self.canvas), self.canvas.text_scale
        columns, per_column = (1, _LARGE_ROWS + 1) if canvas.large_text else (2, MOST // 2)
        width, height = (whole.w + _GAP) / columns, (whole.h + 2) / per_column
        if canvas.large_text and (leaves := -(-len(shown) // _LARGE_ROWS)) > 1:
            shown = shown[leaf % leaves * _LARGE_ROWS :][:_LARGE_ROWS]
            label = f"More grapes: {leaf % leaves + 1} of {leaves}"
            more = Button(label, turn, kind="light", icon="right", id="more grapes", size=TextSize.LEAD)
            more.draw(canvas, (whole.x, whole.bottom - 54, whole.w, 54))
        for index, entry in enumerate(shown):
            column, row = divmod(index, per_column)
            area = FRect(whole.x + column * width, whole.y + row * height, width - _GAP, height - 2)
            canvas.box(area, _FADED_CARD if entry.faded else _CARD)
            band = FRect(area.topleft, (180 * zoom, area.h))
            canvas.box(band, Skin(FADED_BAND if entry.faded else _BANDS[entry.grape.colour], 10))
            self._name(entry, band)
            left = band.right + 8
            if entry.verdicts:
                draw_verdict(canvas, entry.verdicts[clue], (left + 10 * zoom, area.centery), 22 * zoom)
                left += 28 * zoom
            self._trait(entry, trait, FRect(left, area.y, area.right - 42 - left, area.h))
            self._finish(entry, area, (area.right - 22, area.centery))

    def _trait(self, entry: Entry, trait_id: str, area: FRect) -> None:
        """What is arguable gives way first if the lines run out, and stays on the grape's own page."""
        trait = next((each for each in entry.grape.traits if each.id == trait_id), None)
        plain, arguable = (
            (trait.text, trait.arguable) if trait and not entry.stamp else (entry.stamp or "–", "")
        )
        size, most = TextSize.SMALLEST * self.canvas.text_scale, 2 if self.canvas.large_text else 3
        for words in ((plain, arguable), (plain, "more"), (f"{plain}…", "")):
            lines = flow(self.canvas, *words, size, area.w)
            if len(lines) <= most:
                break
        step = min(1.2 * size, area.h / min(len(lines), most))
        draw_lines(self.canvas, lines, (area.x, area.centery - step * (len(lines) - 1) / 2), step)

    def _name(self, entry: Entry, band: FRect) -> None:
        name, style = (
            entry.grape.name,
            Style("medium", TextSize.SMALLEST, FADED_INK if entry.faded else CREAM),
        )
        if " " in name:
            self.canvas.paragraph(
                name, band.inflate(-14, 0), self.canvas.grown(style), "centre", middle=True, leading=1.05
            )
        else:
            self.canvas.text(
                name,
                band.center,
                self.canvas.grown(style),
                "centre",
                band.w - (12 if self.canvas.large_text else 4),
            )

    def _finish(self, entry: Entry, area: FRect, corner: Point) -> None:
        """The frame, the click that opens the grape, and the box that crosses it out."""
        canvas, grape = self.canvas, entry.grape.id
        if grape == self.chosen:
            canvas.box(area.inflate(8, 8), Skin(None, 13, INK, 7))
            canvas.box(area.inflate(5, 5), Skin(None, 12, theme.GLOW, 4))
        canvas.hotspot(spots.grape(grape), area, partial(self.choose, grape))
        if self.cross and (entry.crossed or not entry.ruled_out):
            canvas.box(around(corner, 30), Skin(RED if entry.crossed else FIELD_PAPER, 7, SOFT, 1.5))
            canvas.icon(
                "cross" if entry.crossed else "pencil", corner, 20, CREAM if entry.crossed else PENCIL
            )
            canvas.hotspot(
                f"cross {grape}",
                around(corner, 40),
                partial(self.cross, grape),
                tip="Bring it back." if entry.crossed else "Cross it out. Delete does so for the open grape.",
            )
            canvas.hotspots[-1] = replace(canvas.hotspots[-1], minor=True, tip_below=True)


def _draw_tile_ground(
    canvas: Canvas, area: FRect, entry: Entry, pictures: bool, large: bool, alone: bool
) -> None:
    """With large text the marks take the picture's room. One that is `alone` lies in the middle."""
    canvas.box(area, _FADED_CARD if entry.faded else _CARD)
    side, grape = area.h - _BAND, entry.grape
    bare = large and entry.verdicts
    if pictures and not bare:
        place = (area.x + (area.w - side - 6) / 2 * alone, area.y, side + 6, side + 6)
        canvas.image(picture_of(grape), place, radius=10, alpha=0.25 if entry.faded else 1)
    elif not bare:
        canvas.icon(
            "grapes",
            (area.x + side / 2 + 6, area.y + side / 2),
            72,
            FADED_ICON if entry.faded else GRAPE_ICON,
        )
    colour = FADED_BAND if entry.faded else _BANDS[grape.colour] if pictures else SOFT
    canvas.box((area.x, area.y + side, area.w, _BAND), Skin(colour, 10))
    canvas.rule((area.x, area.y + side, area.w, 12), colour)
    for index, verdict in enumerate(entry.verdicts):
        if large:
            x = area.x + 18 + index * 28.5
            number, mark, size = (x, area.y + 21), (x, area.y + 55), 27
        else:
            y = area.y + 13 + index * (side - 4) / CLUES_ON_A_CARD
            number, mark, size = (area.right - 52, y), (area.right - 27, y), 19
        style = Style("bold", TextSize.SUBHEADING if large else TextSize.SMALLEST, FADED_INK)
        canvas.text(str(index + 1), number, style, "centre")
        draw_verdict(canvas, verdict, mark, size)
    canvas.box(area, Skin(None, 10, FADED_EDGE if entry.faded else CARD_EDGE, 1.5))


def draw_nothing(canvas: Canvas, why: str) -> None:
    style = canvas.grown(Style("italic", TextSize.HEADING, SOFT))
    canvas.text(why, room(canvas).center, style, "centre", room(canvas).w)


def too_many(found: int) -> str:
    return f"{found - MOST} more: keep typing" if found > MOST else ""


def draw_key(canvas: Canvas, heading: str, advice: str, legend: bool, urgent: bool) -> None:
    """In the cells that a whole deck leaves free. `urgent` advice is what the table is waiting for."""
    area = _cell(canvas, MOST).union(_cell(canvas, _COLUMNS * _ROWS - 1))
    canvas.box(area, Skin(theme.DARK_FILL, 10, CARD_EDGE, 1.5))
    key = 330 if canvas.large_text else 280
    width = area.w - 30 - key * legend
    canvas.text(heading, (area.x + 18, area.y + 24), Style("bold", TextSize.LEAD, GOLD), width=width)
    style = Style("bold", TextSize.LEAD, CREAM) if urgent else Style("text", TextSize.NOTE, CREAM)
    below = (area.x + 18, area.y + 42, width, area.h - 44)
    canvas.paragraph(advice, below, canvas.grown(style), middle=True, leading=1.1)
    for row, (verdict, meaning) in enumerate(LEGEND.items() if legend else ()):
        centre = (area.right - key + 26, area.centery + (row - 1) * 40)
        canvas.disc(centre, 19, CREAM)
        draw_verdict(canvas, verdict, centre, 26)
        style = canvas.grown(Style("text", TextSize.NOTE, CREAM))
        canvas.text(meaning, (centre[0] + 28, centre[1]), style, width=key - 62)
