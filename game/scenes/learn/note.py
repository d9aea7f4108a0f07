"""The coach's note: how it looks, and where it hides least."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.scenes.table.bars import main_place
from game.ui import theme
from game.ui.canvas import SCREEN, Canvas
from game.ui.hotspot import Action
from game.ui.palette import COACH_NOTE, COACH_NOTE_FOOT
from game.ui.theme import CREAM, GOLD, NIGHT, PROMPT_BAR, TOP_BAR, Skin, Style, TextSize
from game.ui.widgets.arrow import GREEN
from game.ui.widgets.buttons import Button

_WORDS = Style("medium", TextSize.LEAD, CREAM)
_SKIN = Skin((COACH_NOTE, COACH_NOTE_FOOT), 18, GREEN, 3, shadow=12)
_WIDTHS = (480, 590, 740, 960, 1300, 1890)
_PADDING, _HEAD, _LEADING = 22, 46, 1.22
_FOOT, _WIDE = 42, 900
"""A note that is not so wide has a foot, which says how to go on. A wider one says it beside the heading."""
_CUE = Style("italic", TextSize.NOTE, GOLD)
_NEXT = main_place()
"""Next lies where the main button of a game does, at every step."""
_ROOM = SCREEN.inflate(-16, -8)
_BARS = (FRect(0, 0, SCREEN.w, TOP_BAR), FRect(0, PROMPT_BAR, SCREEN.w, SCREEN.h - PROMPT_BAR))
_ACROSS, _DOWN, _SHORTLIST = 10, 24, 160


@dataclass(frozen=True)
class Note:
    heading: str
    words: str
    next: Action | None
    """Set when there is nothing to do but read."""

    def _places(self, canvas: Canvas) -> Iterator[FRect]:
        style = canvas.grown(_WORDS)
        for width in _WIDTHS:
            lines = len(canvas.wrap(self.words, style, width - 2 * _PADDING))
            height = _HEAD + lines * style.size * _LEADING + (16 if width >= _WIDE else _FOOT)
            for down in range(_DOWN + 1):
                for across in range(_ACROSS + 1):
                    x = _ROOM.x + (_ROOM.w - width) * across / _ACROSS
                    yield FRect(x, _ROOM.y + (_ROOM.h - height) * down / _DOWN, width, height)

    def place(self, canvas: Canvas, subjects: Sequence[FRect], keep_clear: Sequence[FRect]) -> FRect:
        """Off the subjects and `keep_clear`, then off the bars and other text, and near the first subject."""
        barred = [*subjects, *keep_clear, *[_NEXT.inflate(24, 24)] * bool(self.next)]
        weighted = [(rect, 5000.0) for rect in barred]
        weighted += [(bar, 3.0) for bar in _BARS]
        weighted += [(spot.rect, 12.0) for spot in canvas.hotspots if spot.key]
        weighted += [(mark.rect, 40.0 if mark.style.size > _WORDS.size else 1.0) for mark in canvas.texts]
        rects = [rect for rect, _ in weighted]
        (x, y), best_width = (subjects[0] if subjects else SCREEN).center, 700 * canvas.text_scale

        def awkwardness(place: FRect) -> float:
            return 45 * (abs(place.centerx - x) + abs(place.centery - y)) + 50 * abs(place.w - best_width)

        def cost(place: FRect) -> float:
            parts = ((place.clip(rects[index]), weighted[index][1]) for index in place.collidelistall(rects))
            return awkwardness(place) + sum(part.w * part.h * weight for part, weight in parts)

        places = list(self._places(canvas))
        clear = [place for place in places if place.collidelist(barred) < 0]
        return min(sorted(clear, key=awkwardness)[:_SHORTLIST] or places, key=cost)

    def draw(self, canvas: Canvas, area: FRect, nudge: str = "") -> None:
        """`nudge` takes the heading's place after a wrong click."""
        canvas.hide_text(area)
        canvas.box(area, _SKIN)
        canvas.hotspot("note", area, radius=18)
        left, y = area.x + _PADDING, area.y + 27
        if nudge:
            canvas.box((area.x + 8, area.y + 8, area.w - 16, _HEAD - 10), Skin(theme.GOLD_FILL, 11))
        style = Style("bold", TextSize.BODY, NIGHT) if nudge else Style("bold", TextSize.NOTE, GOLD)
        canvas.icon("bulb", (left + 12, y), 26, style.colour)
        canvas.text(nudge or self.heading, (left + 34, y), style, width=area.w - 2 * _PADDING - 34)
        words = (left, area.y + _HEAD, area.w - 2 * _PADDING, area.h - _HEAD)
        canvas.paragraph(self.words, words, canvas.grown(_WORDS), leading=_LEADING)
        cue = "Press Enter, or Next at the bottom right." if self.next else "Click it, or press Enter."
        if area.w < _WIDE or not nudge:
            at = (area.right - _PADDING, area.bottom - 24 if area.w < _WIDE else y)
            canvas.text(cue, at, _CUE, "right", area.w - 2 * _PADDING)
        if self.next:
            under = [spot.rect for spot in canvas.hotspots if spot.rect.colliderect(_NEXT)]
            place = _NEXT.unionall([rect for rect in under if rect.y >= PROMPT_BAR - 4])
            canvas.cover(place)
            canvas.glow(place, place.h / 2, GREEN)
            Button("Next", self.next, "return", "main", id="next", size=TextSize.CONTROL).draw(canvas, place)
