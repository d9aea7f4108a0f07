"""The records: tonight's, those of all time, and the quiz answers."""

import time
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.words import listed
from game.scenes.dialogs import ScrollingOverlay
from game.scenes.finale.ranking import ordinal
from game.scenes.past_games import draw_past_games_button
from game.scenes.shell import Shell
from game.storage.records import Accuracy, GameRecord, Standing, by_points, standings
from game.ui import theme
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.palette import BAR_TRACK, RESULT_ROW, WINNING_ROW
from game.ui.theme import CREAM, GOLD, GREEN, PLAYER_COLOURS, SOFT, WINE, Skin, Style, TextSize
from game.ui.widgets.forms import segments
from game.ui.widgets.panels import crest, draw_label, sheet
from game.ui.widgets.scroll import Scroll

CATEGORIES = ("Grapes", "Regions", "Wine Making", "History", "Food Pairing")
POINTS_FOR_PLACES = "A win scores 3 points, second place 2, and third 1."
_WHO_COUNTS = "A game is not counted for somebody who left before playing half of it."
_TABS = [("tonight", "Tonight"), ("ever", "All time"), ("quiz", "Quiz answers")]
_ROW, _NAME, _MOST_PLACES, _HEADLINE = 72, 360, 6, 56
_NOTE = Style("italic", TextSize.NOTE, SOFT)
_EMPTY = {
    "tonight": "No game has been finished tonight. The first win is there for the taking.",
    "ever": "Finish a game, and it will be remembered here.",
    "quiz": "Answer some questions, and your best subjects will show here.",
}


class RecordsScene(ScrollingOverlay):
    def __init__(self, app: Shell) -> None:
        super().__init__(app.stage)
        self.app, self.records, self.tab = app, app.household.records.reload(), "tonight"
        self.scroll = Scroll(8)

    def _standings(self) -> list[Standing]:
        if self.tab == "tonight":
            return by_points(self.records.tonight(time.time()))
        rows = standings(self.records.games)
        if self.tab == "ever":
            return rows
        emblems = {row.name.casefold(): row.emblem for row in rows}
        emblems |= {person.name.casefold(): person.emblem for person in self.app.household.people.value.known}
        return [Standing(name, emblems.get(name.casefold(), "sun")) for name in self.records.answers]

    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, around(SCREEN.center, 1700, 980), "Records")
        segments(
            canvas,
            "tab",
            (page.centerx - 420, page.y, 840, 56),
            _TABS,
            self.tab,
            partial(setattr, self, "tab"),
        )
        self.close_button(canvas, page)
        draw_past_games_button(canvas, self.app, page)
        if self.tab != "quiz":
            foot = (page.x, page.bottom - 28)
            canvas.text(_WHO_COUNTS, foot, canvas.grown(_NOTE), width=page.w - 420)
        rows = self._standings()
        if not rows:
            canvas.icon("cup", (page.centerx, page.centery - 70), 200, theme.BRASS)
            canvas.text(
                _EMPTY[self.tab],
                (page.centerx, page.centery + 100),
                Style("italic", TextSize.SECTION, SOFT),
                "centre",
                page.w,
            )
            return
        tonight = self.tab == "tonight"
        totals = [row.points if tonight else row.total_wins for row in rows]
        top = page.y + 130 + _HEADLINE * tonight
        if tonight:
            leaders = [row.name for row in rows if row.points == totals[0] > 0]
            if leaders:
                words, style = (
                    f"Leading the evening: {listed(leaders)}",
                    Style("bold", TextSize.SECTION, WINE),
                )
                canvas.paragraph(
                    words, (page.x, page.y + 64, page.w, _HEADLINE), style, "centre", middle=True
                )
            canvas.paragraph(POINTS_FOR_PLACES, (page.x, top - 68, _NAME, 64), _NOTE, middle=True)
        titles = list(self.app.titles.values())
        doubts = ["Right doubts"] * any(row.doubts for row in rows)
        wins = [*(each.name for each in titles), *doubts, "Points" if tonight else "Wins"]
        headings = [*CATEGORIES, "In all"] if self.tab == "quiz" else wins
        table = FRect(page.x, top, page.w - 60 * (len(rows) > self.scroll.visible), _ROW - 8)
        width = (table.w - _NAME) / len(headings)
        cells = [
            FRect(table.x + _NAME + index * width, table.y, width, table.h) for index in range(len(headings))
        ]
        for heading, cell in zip(headings, cells, strict=True):
            above = around((cell.centerx, cell.y - 28), width - 10, 54)
            draw_label(canvas, heading, above, Style("bold", TextSize.BODY, SOFT))
        for place, index in enumerate(self.scroll.rows(len(rows))):
            row, moved = rows[index], [cell.move(0, place * _ROW) for cell in cells]
            leads = totals[index] == totals[0] > 0
            _draw_name(canvas, table.move(0, place * _ROW), row, leads, cup=leads and self.tab == "ever")
            if self.tab == "quiz":
                _draw_accuracy(canvas, moved, self.records.answers[row.name])
            else:
                games = self.records.tonight(time.time()) if tonight else ()
                results = [_results(row, each.id, games) for each in titles]
                _draw_wins(canvas, moved, row, results, totals[index])
        self.scroll.draw(canvas, (page.right - 44, table.y, 44, _ROW * self.scroll.visible - 8), len(rows))


def _draw_name(canvas: Canvas, area: FRect, row: Standing, leads: bool, cup: bool) -> None:
    """A cup stands for wins, as on the finale."""
    canvas.box(area, WINNING_ROW if leads else RESULT_ROW)
    canvas.box((area.x, area.y, _NAME, area.h), Skin(PLAYER_COLOURS[row.emblem], 12))
    crest(canvas, row.emblem, (area.x + 38, area.centery), 54)
    canvas.text(
        row.name, (area.x + 76, area.centery), Style("bold", TextSize.SUBHEADING, CREAM), width=_NAME - 132
    )
    if cup:
        canvas.icon("cup", (area.x + _NAME - 30, area.centery), 38, GOLD)


def _results(row: Standing, game: str, tonight: Sequence[GameRecord]) -> str:
    """The places that earned tonight's points, or else the wins."""
    if game not in row.played:
        return "–"
    people = (person for record in tonight if record.game == game for person in record.people)
    places = [1 if each.won else each.place for each in people if each.name.casefold() == row.name.casefold()]
    words = f"won {row.wins[game]} of {row.played[game]}"
    if 0 < len(places) <= _MOST_PLACES:
        words = ", ".join(ordinal(place) if place else "lost" for place in places)
    score = "best" if row.played[game] > 1 else "scored"
    return words + (f" · {score} {row.best[game]}" if game in row.best else "")


def _draw_wins(
    canvas: Canvas, cells: Sequence[FRect], row: Standing, results: Sequence[str], total: int
) -> None:
    for words, cell in zip(results, cells, strict=False):
        room, style = cell.inflate(-12, 0), Style("medium", TextSize.CONTROL)
        canvas.paragraph(words, room, style, "centre", middle=True, leading=1.1)
    for cell in cells[len(results) : -1]:
        canvas.text(str(row.doubts or "–"), cell.center, Style("medium", TextSize.SECTION), "centre")
    canvas.text(str(total), cells[-1].center, Style("bold", TextSize.SHEET_TITLE, WINE), "centre")


def _draw_accuracy(canvas: Canvas, cells: Sequence[FRect], answers: dict[str, Accuracy]) -> None:
    in_all = Accuracy(
        sum(each.right for each in answers.values()), sum(each.asked for each in answers.values())
    )
    for accuracy, cell in zip(
        [*(answers.get(each, Accuracy()) for each in CATEGORIES), in_all], cells, strict=True
    ):
        if not accuracy.asked:
            canvas.text("–", cell.center, Style("medium", TextSize.CONTROL), "centre")
            continue
        words = f"{accuracy.right} of {accuracy.asked}"
        canvas.text(
            words, (cell.centerx, cell.y + 24), Style("medium", TextSize.CONTROL), "centre", cell.w - 12
        )
        bar = FRect(cell.x + 28, cell.bottom - 18, cell.w - 56, 8)
        canvas.box(bar, Skin(BAR_TRACK, 4))
        if accuracy.right:
            canvas.box((bar.x, bar.y, bar.w * accuracy.right / accuracy.asked, bar.h), Skin(GREEN, 4))
