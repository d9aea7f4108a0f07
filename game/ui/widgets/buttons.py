"""Buttons, each showing the key that presses it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pygame import FRect
from pygame.typing import RectLike

from game.ui import theme
from game.ui.canvas import Align, Canvas
from game.ui.hotspot import Action, Hotspot
from game.ui.palette import DARK_BUTTON, MAIN_BUTTON_EDGE, OFF_BUTTON, OFF_BUTTON_EDGE, OFF_BUTTON_INK, PAPER
from game.ui.theme import BRASS, CREAM, GOLD, INK, WINE, Skin, Style, TextSize
from game.ui.widgets.key_cap import DARK_CAP, LIGHT_CAP
from game.ui.widgets.key_cap import key_label as key_label

Kind = Literal["main", "wine", "dark", "light", "green"]
_LOOKS: dict[str, tuple[Skin, str]] = {
    "main": (Skin(theme.GOLD_FILL, 14, MAIN_BUTTON_EDGE, 1.5, shadow=3), INK),
    "wine": (Skin(theme.WINE_FILL, 14, BRASS, 1.5, shadow=3), CREAM),
    "green": (Skin(theme.GREEN_FILL, 14, GOLD, 1.5, shadow=3), CREAM),
    "dark": (Skin(DARK_BUTTON, 14, BRASS, 1.5, shadow=3), CREAM),
    "light": (Skin(PAPER, 14, WINE, 2), WINE),
    "off": (Skin(OFF_BUTTON, 14, OFF_BUTTON_EDGE, 1.5), OFF_BUTTON_INK),
}


@dataclass(frozen=True)
class Button:
    label: str
    action: Action
    key: str = ""
    kind: Kind = "dark"
    icon: str = ""
    why_not: str = ""
    tip: str = ""
    id: str = ""
    """Its hotspot's name. Always give one: the label stands in, but would change with the language."""
    size: float = TextSize.BODY
    also: str = ""
    """A second key, which is not printed."""

    def _extras(self, canvas: Canvas) -> tuple[float, float]:
        """The room for the icon before the label, and for the key after it."""
        icon = (self.size + (14 if self.label else 4)) if self.icon else 0
        return icon, DARK_CAP.width(canvas, self.key) + 12 if self.key else 0

    def width(self, canvas: Canvas) -> float:
        return canvas.again(
            ("button width", self.label, self.key, self.icon, self.size),
            lambda: canvas.measure(self.label, Style("bold", self.size)) + sum(self._extras(canvas)) + 44,
        )

    def narrowest(self, canvas: Canvas) -> float:
        """Its width with the label on two lines of the smallest type."""
        words, style = self.label.split(), Style("bold", TextSize.SMALLEST)
        halves = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words) + 1))
        longer = min(max(canvas.measure(half, style) for half in pair) for pair in halves)
        return longer + sum(self._extras(canvas)) + 30

    def grown(self, canvas: Canvas) -> "Button":
        """For a sheet that has the room to follow the Large text setting."""
        return replace(self, size=max(self.size, TextSize.HEADING)) if canvas.large_text else self

    def draw(self, canvas: Canvas, rect: RectLike) -> None:
        area = FRect(rect)
        skin, colour = _LOOKS["off" if self.why_not else self.kind]
        skin = skin.rounded(area.h / 2) if area.h < 50 else skin
        name = self.id or self.label
        capped = self.key != "return" or canvas.focus in (None, name)
        look = (self.label, self.key, self.icon, self.size, self.kind, bool(self.why_not), capped)
        canvas.again((look, *area), lambda: self._draw_face(canvas, area, skin, colour, capped))
        canvas.hotspots.append(
            Hotspot(name, area, self.action, self.tip, self.why_not, self.key, skin.radius, also=self.also)
        )

    def _draw_face(self, canvas: Canvas, area: FRect, skin: Skin, colour: str, capped: bool) -> None:
        """Enter uses whatever has the keyboard's ring, so its cap goes while another control has that."""
        canvas.box(area, skin)
        style, (icon, key) = Style("bold", self.size, colour), self._extras(canvas)
        room = max(area.w - icon - key - 20, 0)
        wraps = canvas.measure(self.label, style.sized(TextSize.SMALLEST)) > room
        style = style.sized(TextSize.SMALLEST) if wraps else style
        lines = canvas.wrap(self.label, style, room) if wraps and self.label else (self.label,)
        words = min(max(canvas.measure(line, style) for line in lines), room)
        x = area.centerx - (words + icon + key * capped) / 2
        if self.icon:
            tint = GOLD if colour == CREAM else colour
            canvas.icon(self.icon, (x + self.size / 2 + 2, area.centery), self.size + 4, tint)
        if len(lines) == 2:
            for line, rise in zip(lines, (10, -10), strict=True):
                canvas.text(line, (x + icon, area.centery - rise - 1), style)
            end = x + icon + words
        else:
            end = canvas.text(self.label, (x + icon, area.centery), style, width=room).right
        if self.key and capped:
            cap = LIGHT_CAP if colour in (INK, WINE) else DARK_CAP
            cap.draw(canvas, self.key, (end + 12 + cap.width(canvas, self.key) / 2, area.centery))


def button_row(canvas: Canvas, buttons: Sequence[Button], rect: RectLike, align: Align = "right") -> FRect:
    """Buttons side by side, each as wide as it needs. Returns the room that they took."""
    area, gap = FRect(rect), 12
    widths = [button.width(canvas) for button in buttons]
    total = max(sum(widths) + gap * (len(buttons) - 1), 0)
    left = x = {"left": area.x, "centre": area.centerx - total / 2, "right": area.right - total}[align]
    for button, width in zip(buttons, widths, strict=True):
        button.draw(canvas, (x, area.y, width, area.h))
        x += width + gap
    return FRect(left, area.y, total, area.h)
