"""One team's clues, large enough to read from across the room."""

from functools import partial

from pygame import FRect

from game.core.rules import TABLE
from game.rules.sommelier import spots
from game.rules.sommelier.cards import CLUES_ON_A_CARD
from game.rules.sommelier.view import View
from game.scenes.dialogs import Overlay
from game.scenes.sommelier.base import SommelierBase
from game.scenes.sommelier.cards import BLUFF, DECK_NAMES
from game.scenes.sommelier.teams import HIDDEN, face_up, grape_name
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.palette import CARD_PAPER, PAPER_EDGE
from game.ui.theme import PLAYER_COLOURS, RED, SOFT, WINE, Skin, Style, TextSize
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import crest, sheet

_ROW, _TAB = 104, 120
_SHOWN = Skin(CARD_PAPER, 12, PAPER_EDGE, 1.5)


class ClueSheet(Overlay):
    def __init__(self, table: SommelierBase, seat: int) -> None:
        super().__init__(table.app.stage)
        self._table, self._seat = table, seat
        self._view: View = table.session.look(TABLE).view

    def _turn_to(self, seat: int) -> None:
        self._seat = seat

    def draw(self, canvas: Canvas) -> None:
        view, emblems = self._view, self._table.emblems
        team, emblem = view.players[self._seat], emblems[self._seat]
        area = around(SCREEN.center, 1880 if canvas.large_text else 1800, 1000)
        page = sheet(canvas, area, "Clues on the table", PLAYER_COLOURS[emblem])
        crest(canvas, emblem, (page.x + 40, page.y + 32), 80)
        canvas.text(
            team.name,
            (page.x + 96, page.y + 32),
            canvas.grown(Style("bold", TextSize.CARD_TITLE)),
            width=page.w / 3,
        )
        about = f"Their wine: {grape_name(view, team.varietal)}" if team.varietal else ""
        about = about or f"{DECK_NAMES[team.deck]} deck"
        canvas.text(
            about, (page.right, page.y + 32), canvas.grown(Style("medium", TextSize.SECTION, WINE)), "right"
        )
        self._draw_clues(canvas, FRect(page.x, page.y + 88, page.w, _ROW - 12))
        if team.wrong_guesses:
            names = ", ".join(grape_name(view, grape) for grape in team.wrong_guesses)
            room = FRect(page.x, page.y + 88 + CLUES_ON_A_CARD * _ROW, page.w, 150)
            canvas.paragraph(
                f"Wrong guesses: {names}", room, canvas.grown(Style("medium", TextSize.SUBHEADING, RED))
            )
        tabs = [
            Button(
                "",
                partial(self._turn_to, seat),
                str(seat + 1),
                "main" if seat == self._seat else "light",
                emblems[seat],
                tip=other.name,
                id=spots.team(seat),
                size=TextSize.HEADING,
            )
            for seat, other in enumerate(view.players)
        ]
        for index, tab in enumerate(tabs):
            tab.draw(canvas, (page.x + index * _TAB, page.bottom - 56, _TAB - 10, 56))
        self.close_button(canvas, page)

    def _draw_clues(self, canvas: Canvas, first: FRect) -> None:
        team, style = self._view.players[self._seat], canvas.grown(Style("medium", TextSize.CARD_TITLE))
        lines = [(clue.text, clue.bluff) for clue in face_up(team)]
        lines = lines or [(clue.text, False) for clue in team.revealed]
        for index in range(CLUES_ON_A_CARD):
            row = first.move(0, index * _ROW)
            badge, start = (row.x + 44, row.centery), (row.x + 92, row.centery)
            if index >= len(lines):
                canvas.box(row, HIDDEN.rounded(12))
                canvas.image("sommelier/seal", around(badge, 60))
                canvas.text("hidden clue", start, canvas.grown(Style("italic", TextSize.SUBHEADING, SOFT)))
                continue
            text, bluff = lines[index]
            canvas.box(row, BLUFF.rounded(12) if bluff else _SHOWN)
            canvas.text(str(index + 1), badge, Style("bold", style.size, WINE), "centre")
            canvas.text(text, start, style, width=row.w - 104 - 110 * bluff)
            if bluff:
                canvas.text(
                    "Bluff", (row.right - 16, row.centery), Style("bold", TextSize.PROMPT, WINE), "right"
                )
