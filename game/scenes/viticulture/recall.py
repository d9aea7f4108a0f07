"""While a worker is being taken back: every one that can be, whatever its season."""

from game.core.decision import Option
from game.scenes.viticulture import layout, look, places, sending, village
from game.scenes.viticulture.sight import Sight
from game.ui.theme import SOFT, Style, TextSize


def is_due(sight: Sight, kind: str) -> bool:
    """For a decision of that `kind`. Another season, if turned to, shows its village instead."""
    return kind == "recall" and sight.place == places.village(sight.view, sight.view.season)


def draw(sight: Sight) -> None:
    actions = list(sight.view.game_board.actions)
    options = sorted(
        (each for each in sight.options if each.value), key=lambda o: actions.index(o.value.action)
    )
    sight.canvas.box(layout.ROOM.inflate(16, 8), look.BACKING)
    for index, option in enumerate(options):
        _worker(sight, option, index, len(options))


def _worker(sight: Sight, option: Option, index: int, count: int) -> None:
    canvas, board, worker, tile = sight.canvas, sight.view.game_board, option.value, layout.tile(index, count)
    action, season = board.actions[worker.action], board.season_of.get(worker.action)
    canvas.box(tile, look.CLOSED if option.why_not else look.LIT.rounded(14))
    middle, name = (tile.centerx - 30, tile.y + 78), action.name
    if season:
        canvas.place(village.building(canvas, sight.view, action.id), middle, zoom=0.75)
    elif action in board.anytime:
        look.art(canvas, "village/cart", middle, 208, 96)
    else:
        name = sending.own_space_name(sight, action.id)
        picture = (
            (f"structures/{action.id}", 196) if action.id in board.structures else ("tokens/demolish", 98)
        )
        look.art(canvas, picture[0], middle, picture[1], 98)
    look.worker(canvas, worker.kind, sight.emblems[worker.seat], (tile.right - 46, tile.y + 110), 1.3)
    who = next(
        (each.name for each in sight.view.special_faces if each.id == worker.kind), worker.kind.title()
    )
    booked = ", booked" * any(each.worker == worker for each in sight.view.booked)
    when = board.seasons[season].name if season else "Any season"
    for words, y, style in (
        (name, tile.bottom - 60, Style("bold", TextSize.CONTROL)),
        (f"{when} · {who}{booked}", tile.bottom - 26, Style("medium", TextSize.BODY, SOFT)),
    ):
        canvas.text(words, (tile.centerx, y), style, "centre", tile.w - 12)
    sight.offer("", option, tile, "", 14)
    if not option.why_not:
        look.give_key(canvas, str(index + 1), (tile.x + 24, tile.y + 22))
