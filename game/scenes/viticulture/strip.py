"""Under the stage: the order of play, the closed seasons, and the actions that are open all year."""

from pygame import FRect

from game.core.words import listed
from game.rules.viticulture import spots, terms
from game.scenes.viticulture import layout, look, places, sending, workplaces
from game.scenes.viticulture.sight import Sight
from game.ui import theme
from game.ui.palette import BAR_EDGE
from game.ui.theme import GOLD, INK, SAND, Style, TextSize

YEAR_END = (
    "Grapes and wines age",
    "Workers come home",
    f"Income is paid, up to {terms.MOST_RESIDUAL}",
    f"Hands go down to {terms.HAND_LIMIT}",
    "The first pick passes on",
)
_CHIP = workplaces.CHIP
_KEYS = "c987"
"""From the right: the cart, and then as on the keyboard. A 0 would look like the hand’s O."""
_IN_FULL = 700
_SHORT_NAMES = {
    "summer-visitor": "Visitor",
    "winter-visitor": "Visitor",
    "draw-vine": "Vine",
    "draw-order": "Order",
    "tour": "Tour",
    "sell": "Sell",
    "make-wine": "Wine",
    "train": "Train",
    "fill-order": "Fill",
}


def draw(sight: Sight, year_end_step: int | None) -> None:
    canvas, strip = sight.canvas, layout.STRIP
    canvas.fill(theme.NIGHT, strip)
    canvas.rule((strip.x, strip.y, strip.w, 2), BAR_EDGE)
    if year_end_step is not None:
        _year_end(sight, year_end_step)
        return
    spaces = sending.strip_spaces(sight)
    left = _order(sight).right + 10
    room = FRect(left, layout.CART.y, min(each.x for _, each in spaces) - 8 - left, layout.CART.h)
    seasons, shown = places.placing_seasons(sight.view), sight.place.season
    if sight.phase in seasons:  # A season that is turned to swaps with the open one, and the rest stay put.
        closed = [sight.phase if each == shown else each for each in seasons if each != sight.phase]
    else:
        closed = [each for each in seasons if each != shown]
    for index, season in enumerate(closed):
        width = room.w / len(closed)
        in_full = len(closed) == 1 and room.w > _IN_FULL
        _season(sight, season, FRect(room.x + index * width, room.y, width - 6, room.h), in_full)
    for index, (spot, rect) in enumerate(spaces):
        workplaces.draw_chip(sight, spot, rect, _KEYS[index : index + 1])


def _order(sight: Sight) -> FRect:
    """The roosters, earliest first."""
    canvas, players = sight.canvas, sight.view.players
    rect = FRect(6, layout.CART.y, 80 + 24 * len(players), layout.CART.h)
    canvas.box(rect.inflate(0, -4), look.PAGE.rounded(19))
    canvas.text("Wake", (rect.x + 10, rect.centery), look.LABEL)
    woken = sorted((each.wake, seat) for seat, each in enumerate(players) if each.wake)
    for index, (_, seat) in enumerate(woken):
        look.art(canvas, f"roosters/{sight.emblems[seat]}", (rect.x + 84 + index * 24, rect.centery), 33, 30)
    order = f"This year’s order: {listed(players[seat].name for _, seat in woken)}. " if woken else ""
    canvas.hotspot(
        "wake-up", rect, sight.select(place=places.CHART), tip=f"{order}Click to see the wake-up chart."
    )
    return rect


def _season(sight: Sight, season: str, room: FRect, in_full: bool) -> None:
    canvas, board = sight.canvas, sight.view.game_board
    actions = [name for name, each in board.season_of.items() if each == season]
    name = board.seasons[board.season_of[actions[0]]].name
    lit = sending.reaches(sight, season)
    if lit or not in_full:
        canvas.box(room.inflate(0, -4), look.LIT.rounded(19) if lit else _CHIP)
    left = (
        canvas.text(name, (room.x + 12, room.centery), look.STRONG.coloured(INK if lit else GOLD)).right + 12
    )
    labels = {each: _SHORT_NAMES.get(each, board.actions[each].name) for each in actions if in_full}
    widths = [canvas.measure(words, look.LIGHT) for words in labels.values()]
    x, spare = left, (room.right - left - sum(widths)) / len(actions)  # Each has the same room for workers.
    for (action, words), width in zip(labels.items(), widths, strict=True):
        chip = FRect(x, room.y + 2, width + spare - 4, room.h - 4)
        x += width + spare
        canvas.box(chip, _CHIP)
        end = canvas.text(
            words, (chip.x + 10, chip.centery), look.LIGHT.coloured(SAND), width=chip.w - 14
        ).right
        _little_crowd(sight, [action], FRect(end + 2, chip.y, chip.right - end - 6, chip.h))
    if not in_full:
        if room.right - left > 150 and not any(spots.parse(spot).name in actions for spot in sight.crowds):
            style = Style("italic", TextSize.SMALLEST, INK if lit else SAND)
            canvas.text("See its actions", (left, room.centery), style)
        _little_crowd(sight, actions, FRect(left, room.y, room.right - left - 10, room.h))
    canvas.region(season, room)
    turn = sight.select(place=places.village(sight.view, season))
    canvas.hotspot(f"season {season}", room, turn, tip=f"Look at the actions of {name.lower()}.")


def _little_crowd(sight: Sight, actions: list[str], room: FRect) -> None:
    crowd = [
        each
        for spot, workers in sight.crowds.items()
        if spots.parse(spot).name in actions
        for each in workers
    ]
    step = min(20, (room.w - 20) / max(len(crowd) - 1, 1))
    for index, (seat, kind) in enumerate(crowd if room.w >= 20 else ()):
        look.worker(
            sight.canvas, kind, sight.emblems[seat], (room.right - 11 - index * step, room.centery + 7), 0.46
        )


def _year_end(sight: Sight, step: int) -> None:
    steps = YEAR_END[: -2 if sight.view.last_year else -1 if sight.view.rival else None]
    width = (layout.STRIP.w - 8) / len(steps)
    for index, words in enumerate(steps):
        chip = FRect(8 + index * width, layout.CART.y + 2, width - 8, layout.CART.h - 4)
        sight.canvas.box(chip, look.LIT.rounded(19) if index == step else _CHIP)
        style = look.STRONG.coloured(INK if index == step else SAND)
        end = sight.canvas.text(words, (chip.centerx + 10, chip.centery), style, "centre").x
        if index < step:
            sight.canvas.icon("tick", (end - 16, chip.centery), 20, GOLD)
