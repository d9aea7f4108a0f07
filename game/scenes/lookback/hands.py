"""Every seat's secrets at one moment, side by side."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.match.lookback.hindsight import Secret
from game.match.lookback.past import PastGame
from game.scenes.dialogs import Enlarged, Overlay
from game.scenes.title import Title
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.palette import DUE_EDGE, DUE_PAPER, ROW_BOX
from game.ui.stage import Stage
from game.ui.theme import CREAM, PLAYER_COLOURS, SOFT, WINE, Skin, Style, TextSize
from game.ui.widgets.panels import crest, draw_label, sheet
from game.ui.widgets.scroll import Scroll

_MARKED = Skin(DUE_PAPER, 12, DUE_EDGE, 2)
_NAME, _GAP, _ROOM = 186, 8, 776


class HandsScene(Overlay):
    def __init__(self, stage: Stage, title: Title, past: PastGame, frame: int) -> None:
        super().__init__(stage)
        self._colour, self._seats, large = title.colour, past.seats(frame), stage.large_text
        whose = "Every" if len(self._seats) > 1 else "Your"
        self._heading = f"{whose} {past.hindsight.secrets} · {past.progress(frame)}"
        hands = [past.hindsight.held(past.view(frame, seat), seat) for seat in range(len(self._seats))]
        self._across = 3 if large else 6 if max(map(len, hands)) == 6 else 5
        self._rows = [
            (seat, hand[start : start + self._across])
            for seat, hand in enumerate(hands)
            for start in range(0, len(hand) or 1, self._across)
        ]
        self._scroll = Scroll(3 if large else 4)
        self._faces = {face.id: face for deck in title.decks(title.game.content) for face in deck.faces}

    def scrolled(self, lines: int) -> None:
        self._scroll.by(lines)

    def pressed(self, key: str) -> bool:
        self._scroll.by({"up": -1, "down": 1}.get(key, 0))
        return key in ("up", "down") or self._scroll.pressed(key)

    def draw(self, canvas: Canvas) -> None:
        pitch, rows = _ROOM / self._scroll.visible, self._scroll.rows(len(self._rows))
        frame = around(SCREEN.center, 1900, 236 + pitch * len(rows))
        page = sheet(canvas, frame, self._heading, self._colour)
        width = page.w - 56 * (len(rows) < len(self._rows))
        for place, index in enumerate(rows):
            self._draw_row(
                canvas, FRect(page.x, page.y + place * pitch, width, pitch - _GAP), *self._rows[index]
            )
        self._scroll.draw(canvas, (page.right - 44, page.y, 44, _ROOM - _GAP), len(self._rows))
        self.close_button(canvas, page)

    def _draw_row(self, canvas: Canvas, row: FRect, seat: int, secrets: Sequence[Secret]) -> None:
        seated, owner = self._seats[seat], FRect(row.x, row.y, _NAME, row.h)
        canvas.box(owner, Skin(PLAYER_COLOURS[seated.emblem], 12))
        crest(canvas, seated.emblem, (owner.centerx, owner.centery - 32), 72)
        name = FRect(owner.x + 6, owner.centery + 8, owner.w - 12, 76)
        draw_label(canvas, seated.name, name, Style("bold", TextSize.BODY, CREAM))
        if not secrets:
            style = canvas.grown(Style("italic", TextSize.CONTROL, SOFT))
            canvas.text("No cards.", (owner.right + 30, row.centery), style)
        width = (row.w - _NAME) / self._across
        for index, secret in enumerate(secrets):
            card = FRect(owner.right + _GAP + index * width, row.y, width - _GAP, row.h)
            _draw_secret(canvas, card, secret)
            if face := self._faces.get(secret.card):
                canvas.icon("search", (card.right - 22, card.bottom - 20), 20, SOFT)
                enlarge = partial(self.stage.push, Enlarged(self.stage, face.enlarge))
                canvas.hotspot(f"card {seat} {round(row.y)} {index}", card, enlarge, radius=12)


def _draw_secret(canvas: Canvas, card: FRect, secret: Secret) -> None:
    canvas.box(card, _MARKED if secret.marked else ROW_BOX)
    room, step = card.inflate(-20, -12), 27 * canvas.text_scale
    sort = canvas.grown(Style("italic", TextSize.SMALLEST, SOFT))
    canvas.text(secret.sort, (room.x, room.bottom - step / 2), sort, width=room.w - 26)
    name = canvas.grown(Style("bold", TextSize.BODY if secret.text else TextSize.SECTION, WINE))
    if not secret.text:
        canvas.paragraph(secret.name, (*room.topleft, room.w, room.h - step), name, "centre", middle=True)
        return
    canvas.text(secret.name, (room.x, room.y + step / 2), name, width=room.w)
    words = FRect(room.x, room.y + step + 2, room.w, room.h - 2 * step - 2)
    canvas.paragraph(secret.text, words, canvas.grown(Style("medium", TextSize.BODY)), leading=1.1)
