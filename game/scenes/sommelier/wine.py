"""A team's own card. It has no picture of the grape, so the screen's light gives nothing away."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.rules.sommelier import spots
from game.scenes.sommelier.base import SommelierBase
from game.scenes.sommelier.cards import BLUFF, DECK_NAMES
from game.scenes.sommelier.palette import OFFERED_EDGE, SECRET_SHEET, SHOWN_CLUE
from game.scenes.sommelier.phrases import why_reveal
from game.scenes.table.curtain import draw_curtain
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.palette import CARD_PAPER, PAPER_EDGE
from game.ui.scene import Scene
from game.ui.theme import BRASS, GREEN, INK, SOFT, WINE, Skin, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import crest, sheet

_SHEET = FRect(300, 84, 1320, 910)
_TRUTH, _SHOWN = Skin(CARD_PAPER, 10, PAPER_EDGE, 1.5), Skin(SHOWN_CLUE, 10, PAPER_EDGE, 1.5)


def draw_wine(
    canvas: Canvas, table: SommelierBase, seat: int, on_row: Callable[[int, FRect], object] | None = None
) -> FRect:
    """Draw the card over everything, and return the room that is left at its foot."""
    team = table.session.look(seat).view.players[seat]
    grape = table.content.grape(team.varietal)
    canvas.cover()
    canvas.image("menu/curtain", SCREEN)
    page = sheet(canvas, _SHEET.inflate(560 * canvas.large_text, 0), "Your secret wine", SECRET_SHEET)
    crest(canvas, table.emblems[seat], (page.x + 50, page.y + 52), 104)
    canvas.image("sommelier/seal", around((page.right - 50, page.y + 52), 92))
    owner = f"{team.name} · {DECK_NAMES[team.deck]} deck"
    canvas.text(owner, (page.centerx, page.y + 8), Style("medium", TextSize.CONTROL, SOFT), "centre")
    canvas.text(
        grape.name, (page.centerx, page.y + 66), Style("title", TextSize.HERO, WINE), "centre", page.w - 260
    )
    canvas.text(
        grape.description,
        (page.centerx, page.y + 130),
        canvas.grown(Style("italic", TextSize.LEAD, SOFT)),
        "centre",
        page.w,
    )
    canvas.rule((page.x, page.y + 166, page.w, 1.5), BRASS)
    for index, clue in enumerate(team.clues):
        row = FRect(page.x, page.y + 186 + index * 88, page.w, 72)
        canvas.box(row, BLUFF.rounded(10) if clue.bluff else _SHOWN if clue.shown else _TRUTH)
        word, icon, colour = ("Bluff", "warning", WINE) if clue.bluff else ("Truth", "tick", GREEN)
        canvas.icon(icon, (row.x + 34, row.centery), 30, colour)
        canvas.text(word, (row.x + 60, row.centery), Style("bold", TextSize.LEAD, colour))
        canvas.text(
            clue.text,
            (row.x + 164, row.centery),
            canvas.grown(Style("medium", TextSize.HEADING, INK)),
            width=row.w - 340,
        )
        if clue.shown:
            canvas.text(
                "Revealed", (row.right - 18, row.centery), Style("italic", TextSize.BODY, SOFT), "right"
            )
        if on_row:
            on_row(index, row)
    canvas.region("secret", (page.x - 6, page.y - 14, page.w + 12, 628))
    return FRect(page.x, page.y + 626, page.w, page.h - 626)


def offer_clues(canvas: Canvas, table: SommelierBase, seat: int) -> None:
    """The card as a choice of which clue to reveal."""

    def offer(index: int, row: FRect) -> None:
        if option := table.option_at(spots.clue(index)):
            table.offer(canvas, option, row, key=str(index + 1))
            if not option.why_not:
                canvas.box(row.inflate(6, 6), Skin(None, 13, OFFERED_EDGE, 3))
                reveal = Button(
                    "Reveal", partial(table.choose, option), str(index + 1), "wine", id=f"reveal {index}"
                )
                reveal.draw(canvas, (row.right - 168, row.y + 11, 156, 50))

    cause = why_reveal(table.view, table.look.log, seat)
    advice = f"{cause}\nPick a clue for the table to read. Nobody is told if it is a truth or your bluff."
    canvas.paragraph(
        advice,
        draw_wine(canvas, table, seat, offer),
        Style("bold", TextSize.LEAD, WINE),
        "centre",
        middle=True,
    )


def _advice(options: Mapping[str, Any]) -> str:
    words = "To win, keep this name secret and guess every rival’s."
    given = " Your first clue is given for you." * bool(options.get("quick"))
    forfeit = ", unless a wrong doubt costs you one" * bool(options.get("doubts"))
    return f"{words}{given}\nYou choose which {'other ' * bool(given)}clues they get{forfeit}."


class WineScene(Scene):
    """Shows each of `seats` its card in turn, behind the curtain."""

    def __init__(self, table: SommelierBase, seats: Sequence[int], others: Sequence[int] = ()) -> None:
        """`others` are the teams that may step in for the first."""
        super().__init__()
        self._table, self._seats, self._others = table, list(seats), others
        self._lifted = self._any_shown = False

    def hide_secrets(self) -> None:
        self._lifted = False

    def pressed(self, key: str) -> bool:
        """A second H, meant to hide one wine, must not lift the next team's curtain."""
        return key == "h" and self._any_shown and not self._lifted and not self._table.viewer.no_curtains

    def _lift(self) -> None:
        self._lifted = self._any_shown = True
        self._table.app.stage.pointer.rest()

    def _pass_to(self, seats: Sequence[int]) -> None:
        self._seats, self._lifted = list(seats), False
        if seats:
            self._table.app.stage.pointer.rest()
        else:
            self._table.app.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        table, seat = self._table, self._seats[0]
        done, leave = partial(self._pass_to, self._seats[1:]), partial(self._pass_to, ())
        if self._lifted or (table.viewer.no_curtains and seat not in table.viewer.phones):
            foot = draw_wine(canvas, table, seat)
            style, room = Style("medium", TextSize.CONTROL, SOFT), (foot.x, foot.y - 6, foot.w, 66)
            canvas.paragraph(_advice(table.look.game_options), room, style, "centre", middle=True)
            hide = Button(
                "Hide wine", done, "h", "main", "lock", id="hide", also="return", size=TextSize.LEAD
            )
            hide.draw(canvas, around((foot.centerx, foot.bottom - 30), 380, 62))
            Button("Close", leave, "escape", id="close", size=TextSize.FINE).draw(canvas, (1758, 9, 146, 40))
            if not table.viewer.no_curtains:
                return
        else:
            why, clicked = "Your secret wine is about to be shown.", table.app.stage.pointer.rested_at
            way_out = "Back" if self._others else "Skip"
            draw_curtain(canvas, table.look.seats[seat], why, self._lift, leave, clicked, way_out)
        switches = [
            Button(
                f"Pass to {table.look.seats[other].name}",
                partial(self._pass_to, [other]),
                icon=table.emblems[other],
                id=spots.team(other),
            )
            for other in self._others
            if other != seat
        ]
        button_row(canvas, switches, (0, 1016, SCREEN.w, 48), "centre")
