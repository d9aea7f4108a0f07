"""Hover, the keyboard's focus ring, and tips."""

from pygame import FRect

from game.ui.canvas import SCREEN, Canvas
from game.ui.hotspot import Hotspot
from game.ui.palette import FOCUS_RING, HOVER_EDGE, TIP_BACKING, WHITE, WHY_NOT_INK
from game.ui.theme import CREAM, GOLD, NIGHT, Skin, Style, TextSize, with_alpha

_TIP = Skin(TIP_BACKING, 10, GOLD, 2, shadow=8)
_HEADING = Style("bold", TextSize.BODY, GOLD)
_BODY = Style("text", TextSize.NOTE, CREAM)
_WIDEST, _PADDING, _LEADING = 420, 16, 1.3


def draw_hover(canvas: Canvas, spot: Hotspot) -> None:
    if spot.outline and spot.rect.w * spot.rect.h < SCREEN.w * SCREEN.h / 4:
        canvas.box(spot.outline, Skin(with_alpha(WHITE, 12), spot.radius, HOVER_EDGE, 4))


def draw_focus(canvas: Canvas, spot: Hotspot) -> None:
    """Light inside dark, so that it shows on any background."""
    if spot.outline:
        canvas.box(spot.outline.inflate(16, 16), Skin(None, spot.radius + 8, NIGHT, 8))
        canvas.box(spot.outline.inflate(12, 12), Skin(None, spot.radius + 6, FOCUS_RING, 4))


def tip_reach(canvas: Canvas, spot: Hotspot) -> FRect:
    """Where a tip of up to six lines may lie."""
    width = _WIDEST * canvas.text_scale + 2 * _PADDING
    height = 6 * canvas.grown(_BODY).size * _LEADING + 3 * _PADDING
    reach = FRect(0, 0, width, height).move_to(midbottom=spot.rect.midtop)
    if reach.top < 8 or spot.tip_below:
        reach.height += spot.rect.h + height
    return reach.move_to(left=min(max(reach.left, 0), SCREEN.w - width))


def draw_tip(canvas: Canvas, spot: Hotspot) -> None:
    heading, _, body = spot.tip.partition("\n") if "\n" in spot.tip else ("", "", spot.tip)
    parts = [(heading, _HEADING), (body, _BODY), (spot.why_not, Style("bold", TextSize.NOTE, WHY_NOT_INK))]
    parts = [(text, canvas.grown(style)) for text, style in parts if text]
    widest = _WIDEST * canvas.text_scale
    lines = [(line, style) for text, style in parts for line in canvas.wrap(text, style, widest)]
    if not lines:
        return
    width = max(canvas.measure(line, style) for line, style in lines) + 2 * _PADDING
    height = sum(style.size * _LEADING for _, style in lines) + _PADDING * 1.5
    box = FRect(0, 0, width, height).move_to(midbottom=(spot.rect.centerx, spot.rect.top - 12))
    if box.top < 8 or spot.tip_below:
        box.top = spot.rect.bottom + 12
    box.clamp_ip(SCREEN.inflate(-16, -16))
    canvas.box(box, _TIP)
    y = box.y + _PADDING * 0.75
    for line, style in lines:
        canvas.text(line, (box.x + _PADDING, y + style.size * _LEADING / 2), style)
        y += style.size * _LEADING
