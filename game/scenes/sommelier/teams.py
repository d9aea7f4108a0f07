"""The column of team panels: tokens, kept Favors, revealed clues and wrong guesses."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.rules.sommelier import spots
from game.rules.sommelier.cards import CLUES_ON_A_CARD
from game.rules.sommelier.view import ClueView, PlayerView, View
from game.scenes.sommelier.cards import BLUFF, DECK_NAMES
from game.scenes.sommelier.dock import AREA as DOCK
from game.scenes.sommelier.palette import (
    CARD_EDGE,
    HIDDEN_CLUE,
    HIDDEN_CLUE_EDGE,
    LIT_PAPER,
    OUT_HEADER,
    OUT_PAPER,
    WRONG_GUESS,
)
from game.scenes.sommelier.wrapping import LEADING, Wrapped, wrapped
from game.ui import theme
from game.ui.canvas import Canvas, Point, around
from game.ui.motion import Timeline
from game.ui.theme import (
    BRASS,
    CREAM,
    GOLD,
    INK,
    PLAYER_COLOURS,
    RED,
    SOFT,
    WINE,
    Skin,
    Style,
    TextSize,
    with_alpha,
)
from game.ui.widgets.key_cap import LARGE_GOLD_CAP
from game.ui.widgets.panels import crest, tag

COLUMN = FRect(1268, 66, 642, 944)
TOKEN_TIPS = {
    "clue": "Spend one instead of your turn: a rival in your zone or behind it reveals a clue.",
    "guess": "Spend one to guess a wine: in the Tasting Room, or in a quick game’s Cellar. "
    "A team that is unmasked loses its tokens.",
}
_TALLEST = 330
HIDDEN = Skin(HIDDEN_CLUE, 7, HIDDEN_CLUE_EDGE, 1)


@dataclass(frozen=True)
class Panel:
    """Where the parts of one team's panel lie. With five or six teams it has no room for a footer."""

    area: FRect

    @property
    def roomy(self) -> bool:
        return self.area.h > 210

    @property
    def header(self) -> FRect:
        return FRect(self.area.topleft, (self.area.w, min(52, self.area.h * 0.21)))

    @property
    def footer(self) -> FRect:
        height = self.area.h * 0.15 if self.roomy else 0
        return FRect(self.area.x, self.area.bottom - height, self.area.w, height)

    def row(self, index: int) -> FRect:
        top = self.header.bottom + 1
        height = (self.footer.y - top - 3) / CLUES_ON_A_CARD
        return FRect(self.area.x + 36, top + index * height, self.area.w - 44, height)

    @property
    def tokens(self) -> FRect:
        return FRect(self.area.right - 270, self.header.centery - 20, 262, 40)

    @property
    def join(self) -> FRect:
        """For the button of a team that is out, if there is no footer."""
        return FRect(self.area.right - 184, self.area.y + 1, 180, self.header.h - 2)

    def token(self, kind: str) -> Point:
        return self.area.right - (236 if kind == "clue" else 122), self.header.centery

    def favor(self, index: int) -> Point:
        return self.area.right - 282 - 48 * index, self.header.centery


def panels(count: int) -> list[Panel]:
    gap = 6 if count > 4 else 10
    height = min(_TALLEST, (COLUMN.h + gap) / count - gap)
    return [
        Panel(FRect(COLUMN.x, COLUMN.y + seat * (height + gap), COLUMN.w, height)) for seat in range(count)
    ]


def token_key(kind: str, seat: int) -> str:
    """What the timeline and the hotspots call a team's tokens of one kind."""
    return f"{kind} tokens {seat}"


def grape_name(view: View, grape_id: str) -> str:
    return next(grape.name for grape in view.grapes if grape.id == grape_id)


def face_up(team: PlayerView) -> list[ClueView]:
    """A whole card, if it is in the view: the revealed clues keep their places, and the rest follow."""
    order = {clue.id: index for index, clue in enumerate(team.revealed)}
    return sorted(team.clues or (), key=lambda clue: order.get(clue.id, len(order)))


@dataclass(frozen=True)
class Teams:
    """Draws the panels from the table's view, less whatever is still on its way there."""

    canvas: Canvas
    view: View
    emblems: Sequence[str]
    timeline: Timeline
    enlarge_favor: Callable[[str], object]
    joining: Container[int] = ()
    """The teams that are out, and whose people are offered another."""

    def draw(self, seat: int, panel: Panel) -> None:
        canvas, team = self.canvas, self.view.players[seat]
        out = team.out and not self.timeline.awaits(f"out {seat}")
        colour = OUT_HEADER if out else PLAYER_COLOURS[self.emblems[seat]]
        # The colour stops just behind the body's corners: painting all of the panel twice costs frame time.
        canvas.box((*panel.area.topleft, panel.area.w, panel.header.h + 24), Skin(colour, 12))
        body = FRect(panel.area.x, panel.header.bottom, panel.area.w, panel.area.bottom - panel.header.bottom)
        canvas.box(body, Skin(OUT_PAPER if out else theme.PARCHMENT_FILL, 10))
        playing = seat == self.timeline.shown("turn", self.view.turn) and not out
        canvas.box(panel.area, Skin(None, 12, LIT_PAPER if playing else BRASS, 3.5 if playing else 1.5))
        crest(canvas, self.emblems[seat], (panel.area.x + 24, panel.header.centery), panel.header.h - 3)
        if out:
            self._draw_unmasked(seat, panel)
        elif self._all_face_up:
            self._draw_header(seat, panel, playing)
            self._draw_card(seat, panel)
            if panel.roomy:
                self._draw_wrong_guesses(seat, panel)
        else:
            self._draw_header(seat, panel, playing)
            self._draw_clues(seat, panel)
            self._draw_wrong_guesses(seat, panel)

    @property
    def _all_face_up(self) -> bool:
        """The game is over, or is being looked back on. The last guess keeps its suspense."""
        teams = self.view.players
        coming = any(self.timeline.awaits(f"out {seat}") for seat in range(len(teams)))
        return all(team.clues for team in teams) and not coming

    def draw_eye(self, seat: int, panel: Panel, look: Callable[[], object]) -> None:
        """A team's way to its own card, at any time."""
        x, y = panel.area.x, panel.header.centery
        self.canvas.icon("eye", (x + 59, y), 22, CREAM)
        tip = f"{self.view.players[seat].name} only: look at your secret wine."
        self.canvas.hotspot(f"own wine {seat}", (x + 4, y - 20, 70, 40), look, tip=tip, radius=20)

    def beckon(self, panel: Panel, key: str) -> None:
        """Light up a team that can be picked, and show the key that picks it."""
        self.canvas.box(panel.area.inflate(10, 8), Skin(None, 16, theme.GLOW, 7))
        x, y = panel.area.x - 26, min(panel.area.centery, DOCK.top - 28)
        self.canvas.cover(around((x - 4, y), 52))
        self.canvas.polygon([(x + 14, y - 22), (x + 36, y), (x + 14, y + 22)], theme.GLOW)
        LARGE_GOLD_CAP.draw(self.canvas, key, (x - 4, y))

    def _name(self, seat: int, panel: Panel, right: float) -> FRect:
        left = panel.area.x + (
            52 if self.view.players[seat].out and not self.timeline.awaits(f"out {seat}") else 75
        )
        style = Style("bold", TextSize.NAME if panel.roomy else TextSize.NOTE, CREAM)
        return self.canvas.text(
            self.view.players[seat].name, (left, panel.header.centery), style, width=right - left
        )

    def _draw_header(self, seat: int, panel: Panel, playing: bool) -> None:
        canvas, team, size = self.canvas, self.view.players[seat], min(34, panel.header.h - 6)
        right = panel.favor(len(team.favors))[0] + 24
        least = panel.area.x + 75 + canvas.measure(team.name, Style("bold", TextSize.SMALLEST))
        name = self._name(seat, panel, right - 106 * (playing and least <= right - 106))
        if playing and name.right + 104 < right:
            tag(canvas, "Playing", (name.right + 58, panel.header.centery))
        tokens = [("clue", team.clue_tokens), ("guess", team.guess_tokens)]
        if self._all_face_up and not panel.roomy:  # It has no footer for the wine.
            self._draw_wine(seat, panel)
            tokens = []
        for kind, count in tokens:
            x, y = panel.token(kind)
            canvas.image(f"sommelier/token-{kind}", around((x, y), size))
            shown = self.timeline.shown(token_key(kind, seat), count)
            canvas.text(f"{kind.title()} {shown}", (x + size / 2 + 4, y), Style("bold", TextSize.FINE, CREAM))
            canvas.hotspot(
                token_key(kind, seat),
                (x - 20, y - 20, 110, 40),
                tip=f"{kind.title()} tokens\n{TOKEN_TIPS[kind]}",
            )
        for index, card in enumerate(
            team.favors[: self.timeline.shown(spots.favors(seat), len(team.favors))]
        ):
            favor, place = self.view.favor_cards[card], around(panel.favor(index), 44, size)
            canvas.image(f"sommelier/favors/{card}", place, radius=5)
            canvas.box(place, Skin(None, 5, CREAM, 1.5))
            canvas.hotspot(
                f"kept {seat} {index}",
                around(place.center, 44, 40),
                partial(self.enlarge_favor, card),
                tip=f"{favor.title}\n{favor.text}",
            )

    def _clue(self, panel: Panel, index: int, text: str, spare: float = 0, *, sealed: bool = False) -> None:
        row = panel.row(index)
        share = 0.95 if self.canvas.large_text else 0.8
        size = min(TextSize.ROW * self.canvas.text_scale, max(TextSize.SMALLEST, int(row.h * share)))
        if sealed:
            self._seal(row)
        else:
            number = Style("bold", min(size, TextSize.ROW), WINE)  # It must fit in a new clue's ring.
            self.canvas.text(str(index + 1), (row.x - 18, row.centery), number, "centre")
        self.canvas.text(text, (row.x + 5, row.centery), Style("medium", size), width=row.w - spare - 4)

    def _seal(self, row: FRect) -> None:
        self.canvas.image("sommelier/seal", around((row.x - 17, row.centery), min(28, row.h - 2)))

    def _wrapped(self, seat: int, panel: Panel) -> Wrapped | None:
        team = self.view.players[seat]
        if not self.canvas.large_text or team.out or self._all_face_up:
            return None
        room = panel.row(0).union(panel.row(CLUES_ON_A_CARD - 1))
        room.w -= 0 if panel.roomy or not team.wrong_guesses else 50
        shown = team.revealed[: self.timeline.shown(f"clues {seat}", len(team.revealed))]
        return wrapped(self.canvas, room, [clue.text for clue in shown])

    def row(self, seat: int, panel: Panel, index: int) -> FRect:
        """Where that clue lies now."""
        fitted = self._wrapped(seat, panel)
        return fitted.rows[min(index, len(fitted.rows) - 1)] if fitted else panel.row(index)

    def _draw_wrapped(self, texts: Sequence[str], fitted: Wrapped) -> None:
        canvas, style = self.canvas, Style("medium", fitted.size)
        number = Style("bold", min(fitted.size, TextSize.ROW), WINE)
        for index, (text, row) in enumerate(zip(texts, fitted.rows, strict=False), 1):
            canvas.text(str(index), (row.x - 18, row.centery), number, "centre")
            canvas.paragraph(text, (row.x + 5, row.y, row.w - 6, row.h), style, middle=True, leading=LEADING)
        together = len(fitted.rows) < CLUES_ON_A_CARD
        words = f"{CLUES_ON_A_CARD - len(texts)} hidden clues" if together else "hidden clue"
        for row in fitted.rows[len(texts) :]:
            self._seal(row)
            canvas.box(row.inflate(0, -3), HIDDEN)
            canvas.text(words, (row.x + 12, row.centery), Style("italic", TextSize.SMALLEST, SOFT))

    def _draw_clues(self, seat: int, panel: Panel) -> None:
        canvas, team = self.canvas, self.view.players[seat]
        shown = self.timeline.shown(f"clues {seat}", len(team.revealed))
        spare = 0 if panel.roomy or not team.wrong_guesses else 50
        if fitted := self._wrapped(seat, panel):
            self._draw_wrapped([clue.text for clue in team.revealed[:shown]], fitted)
            return
        for index in range(CLUES_ON_A_CARD):
            row = panel.row(index)
            if index < shown:
                self._clue(panel, index, team.revealed[index].text, spare)
                continue
            self._seal(row)
            canvas.box(FRect(row.x, row.y, row.w - spare, row.h).inflate(0, -row.h * 0.18), HIDDEN)
            if panel.roomy:
                canvas.text(
                    "hidden clue", (row.x + 12, row.centery), Style("italic", TextSize.SMALLEST, SOFT)
                )

    def _draw_wrong_guesses(self, seat: int, panel: Panel) -> None:
        canvas, team, footer = self.canvas, self.view.players[seat], panel.footer
        guessed = team.wrong_guesses[: self.timeline.shown(f"wrong {seat}", len(team.wrong_guesses))]
        names = ", ".join(grape_name(self.view, grape) for grape in guessed)
        place = FRect(panel.area.right - 52, panel.row(2).centery - 30, 46, 60)
        if panel.roomy:
            self._footer(panel)
            about, style = f"{DECK_NAMES[team.deck]} deck", Style("italic", TextSize.FINE, SOFT)
            if team.varietal and self._all_face_up:
                about, style = grape_name(self.view, team.varietal), Style("bold", TextSize.BODY, WINE)
            end = canvas.text(about, (footer.right - 14, footer.centery), style, "right", 216)
            place = FRect(footer.x + 8, footer.centery - 20, end.x - footer.x - 20, 40)
        if not guessed:
            return
        if panel.roomy:
            canvas.icon("cross", (place.x + 12, place.centery), 18, RED)
            line, style = f"Not {names}", Style("medium", TextSize.FINE, INK)
            if canvas.measure(line, style) > place.w - 30:
                line = f"Not {grape_name(self.view, guessed[-1])}, or {len(guessed) - 1} more"
            canvas.text(line, (place.x + 30, place.centery), style, width=place.w - 30)
        else:
            canvas.box(place, Skin(WRONG_GUESS, 8, RED, 1.5))
            canvas.icon("cross", (place.centerx, place.y + 17), 20, RED)
            canvas.text(
                str(len(guessed)), (place.centerx, place.y + 43), Style("bold", TextSize.NOTE, RED), "centre"
            )
        canvas.hotspot(f"wrong guesses {seat}", place, tip=f"Wrong guesses\n{names}")

    def _footer(self, panel: Panel) -> None:
        self.canvas.box(panel.footer.inflate(-8, -4).move(0, -2), Skin(with_alpha(CARD_EDGE, 36), 8))

    def _draw_wine(self, seat: int, panel: Panel) -> FRect:
        name, header = grape_name(self.view, self.view.players[seat].varietal or ""), panel.header
        style = Style("bold", TextSize.CONTROL if panel.roomy else TextSize.NOTE, GOLD)
        right = panel.join.x - 8 if seat in self.joining and not panel.roomy else header.right - 14
        return self.canvas.text(name, (right, header.centery), style, "right", 216)

    def _draw_card(self, seat: int, panel: Panel) -> None:
        """All five clues. While a team is in, those that it has not revealed keep their seals."""
        canvas, team = self.canvas, self.view.players[seat]
        for index, clue in enumerate(face_up(team)):
            row, sealed = panel.row(index), not (clue.shown or team.out)
            if clue.bluff:
                canvas.box(row.inflate(6, -row.h * 0.06), BLUFF)
                canvas.text(
                    "Bluff", (row.right - 5, row.centery), Style("bold", TextSize.SMALLEST, WINE), "right"
                )
            self._clue(panel, index, clue.text, 58 * clue.bluff, sealed=sealed)

    def _draw_unmasked(self, seat: int, panel: Panel) -> None:
        canvas, team, header = self.canvas, self.view.players[seat], panel.header
        left = self._draw_wine(seat, panel).x
        if panel.roomy or seat not in self.joining:
            left = canvas.text(
                "Out:", (left - 8, header.centery), Style("italic", TextSize.FINE, CREAM), "right"
            ).x
        self._name(seat, panel, left - 10)
        self._draw_card(seat, panel)
        if panel.roomy and team.unmasked_by is not None:
            self._footer(panel)
            line = f"Unmasked by {self.view.players[team.unmasked_by].name}"
            canvas.text(
                line,
                (panel.area.x + 16, panel.footer.centery),
                Style("italic", TextSize.FINE, INK),
                width=header.w - 32,
            )
