"""The score track: boats on the river, racing up to the gate."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.viticulture import spots
from game.scenes.viticulture import layout, look, rival
from game.scenes.viticulture.palette import RIVER_POST
from game.scenes.viticulture.sight import Sight, is_last_year
from game.ui import theme
from game.ui.canvas import Point, around
from game.ui.theme import CREAM, GOLD, WINE, Skin, Style, TextSize
from game.ui.widgets.panels import crest

_POSTS = 5
BOAT = (35, 43)
"""With its crest."""


def _level(points: int, end: int) -> float:
    """A score below 0 lies at the start."""
    river = layout.area("score track")
    return river.bottom - 24 - (river.h - 44) * max(points, 0) / end


def berths(scores: Sequence[int], end: int) -> list[Point]:
    """For falling scores. Boats take two lanes by turns, and make way for each other in order."""
    levels = [_level(score, end) for score in scores]
    for rank in range(1, len(levels)):
        levels[rank] = max(levels[rank], levels[rank - 1], levels[rank - 2] + BOAT[1] if rank > 1 else 0)
    levels += [_level(0, end)]
    for rank in reversed(range(len(scores))):
        behind = levels[rank + 2] - BOAT[1] if rank + 2 < len(scores) else levels[-1]
        levels[rank] = min(levels[rank], levels[rank + 1], behind)
    left = layout.area("score track").x + 44
    return [(left + BOAT[0] * (rank % 2), levels[rank]) for rank in range(len(scores))]


def draw(sight: Sight) -> None:
    canvas, view, river = sight.canvas, sight.view, layout.area("score track")
    goal, last = view.rival.target if view.rival else view.goal, is_last_year(view, sight.timeline)
    scores = [sight.shown(spots.vp(seat), player.vp) for seat, player in enumerate(view.players)]
    names = [player.name for player in view.players]
    if view.rival:  # Its score counts its regions, so the player's does too.
        scores, names = [scores[0] + sight.map_to_come(0), view.rival.target - 1], [*names, "The rival"]
    end = max(goal, *scores)
    plaque = FRect(river.x + 2, layout.STAGE.y + 34, river.w - 4, 60)
    canvas.box(plaque, Skin(theme.WINE_FILL if last else theme.PARCHMENT_FILL, 8, GOLD if last else WINE, 2))
    style = Style("bold", TextSize.BODY, CREAM if last else WINE)
    canvas.paragraph(
        "Last\nyear" if last else f"Goal\n{goal}", plaque, style, "centre", middle=True, leading=1.05
    )
    for points in range(0, end, _POSTS):
        post = around((river.x + 12, _level(points, end)), 30, 24)
        canvas.box(post, Skin(RIVER_POST, 8))
        canvas.text(str(points), post.center, look.LIGHT, "centre")
    ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    for seat, (x, y) in zip(ranked, berths([scores[seat] for seat in ranked], end), strict=True):
        look.art(canvas, "village/boat", (x, y + 12), BOAT[0], 20)
        if seat < len(view.players):
            crest(canvas, sight.emblems[seat], (x, y - 4), 32)
        else:
            rival.draw_figure(canvas, (x, y + 2), 0.5)
    tip = f"Score track\nThe game ends after the year in which somebody reaches {view.goal} points."
    if view.rival:
        tip = f"Score track\nThe game ends after year {view.rival.years}, and {view.rival.target} points win."
    counted = " Both scores count the map." if view.rival else " The map’s points are added at the end."
    tip += counted * bool(view.regions)
    tip += "".join(f"\n{names[seat]}: {look.signed(scores[seat])}" for seat in ranked)
    canvas.hotspot("score track", river.union(plaque), tip=tip)
