"""The curtain that hides the table while the laptop changes hands."""

from game.match.attendance import now_seated
from game.scenes.dialogs import OPEN_KEY
from game.storage.save import Seat
from game.ui.canvas import SCREEN, Canvas, Point, around
from game.ui.hotspot import Action
from game.ui.palette import TITLE_INK
from game.ui.theme import CREAM, GOLD, PLAYER_COLOURS, Style, TextSize
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import crest

_BADGE = (960, 280), 104


def prepare_curtain(canvas: Canvas) -> None:
    """Any move may bring it down, and at 3840x2160 its picture takes 0.15 s to decode."""
    canvas.cache.pin(canvas.picture("menu/curtain", SCREEN.size))
    canvas.disc(*_BADGE, GOLD, GOLD)


def draw_curtain(
    canvas: Canvas,
    seat: Seat,
    why: str,
    lift: Action,
    leave: Action,
    clicked: Point | None,
    leave_label: str = "Menu",
) -> None:
    """Neither the key nor the click that brought it down can lift it: `clicked` is where that was."""
    canvas.cover()
    canvas.image("menu/curtain", SCREEN)
    canvas.disc(*_BADGE, PLAYER_COLOURS[seat.emblem], GOLD)
    crest(canvas, seat.emblem, (960, 284), 150)
    canvas.text(
        f"Pass to {seat.name}", (960, 448), Style("bold", TextSize.CURTAIN, TITLE_INK), "centre", 1100
    )
    reason = Style("medium", TextSize.SECTION, CREAM)
    canvas.paragraph(why, around((960, 532), 1380, 78), reason, "centre", middle=True, leading=1.1)
    avert = (f"That is now {names}. " if (names := now_seated(seat)) else "") + "Everybody else, look away."
    canvas.text(avert, (960, 590), Style("italic", TextSize.SECTION, CREAM), "centre", 1860)
    place = around((960, 670), 560, 78)
    if clicked and place.inflate(40, 40).collidepoint(clicked):
        place.y += 140
    Button(
        f"{'We are' if seat.is_team else 'I am'} {seat.name}",
        lift,
        OPEN_KEY,
        "main",
        "eye",
        id="lift",
        size=TextSize.HEADING,
        also="h",
    ).draw(canvas, place)
    Button(leave_label, leave, "escape", size=TextSize.FINE, id="Menu").draw(canvas, (1758, 9, 146, 40))
