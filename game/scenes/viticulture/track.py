"""The score track: boats on the river, racing up to the gate."""

from collections.abc import Sequence
from statistics import fmean

from pygame import FRect

from game.rules.viticulture import spots
from game.scenes.viticulture import layout, look, rival, ties
from game.scenes.viticulture.palette import RIVER_POST
from game.scenes.viticulture.sight import Sight, is_last_year
from game.ui import theme
from game.ui.canvas import Point, around
from game.ui.theme import CREAM, GOLD, WINE, Skin, Style, TextSize
from game.ui.widgets.panels import crest

_POSTS, _POST = 5, (30, 24)
BOAT = (35, 43)
"""With its crest."""


def _level(points: int, end: int) -> float:
    """A score below 0 lies at the start."""
    river = layout.area("score track")
    return river.bottom - 24 - (river.h - 44) * max(points, 0) / end


def berths(scores: Sequence[int], end: int) -> list[Point]:
    """For falling scores. Each score has its own row, or one for every two boats. Rows that are too close
    spread out evenly about their marks."""
    rows: list[list[int]] = []
    for score in scores:
        if rows and rows[-1] == [score]:
            rows[-1].append(score)
        else:
            rows.append([score])
    runs: list[list[float]] = []  # Of rows that touch: where each would have the first row lie.
    for index, row in enumerate(rows):
        runs.append([_level(row[0], end) - index * BOAT[1]])
        while len(runs) > 1 and fmean(runs[-2]) > fmean(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    highest, lowest = _level(end, end), _level(0, end) - (len(rows) - 1) * BOAT[1]
    starts = (min(max(fmean(run), highest), lowest) for run in runs for _ in run)
    left = layout.area("score track").x + 46
    return [
        (left + BOAT[0] * lane, start + index * BOAT[1])
        for index, (row, start) in enumerate(zip(rows, starts, strict=True))
        for lane in range(len(row))
    ]


def marks(scores: Sequence[int], end: int) -> list[tuple[int, float, bool]]:
    """The numbers on the bank, with their levels and whether they are a score. Every row of boats has its
    score beside it, and every fifth point has a post unless the boats have pushed past it."""
    moored = dict.fromkeys((score, y) for score, (_, y) in zip(scores, berths(scores, end), strict=True))
    posts = [(points, _level(points, end)) for points in range(0, end, _POSTS)]
    return [(score, y, True) for score, y in moored] + [
        (points, y, False)
        for points, y in posts
        if all(
            score != points and (level - y if points > score else y - level) > _POST[1]
            for score, level in moored
        )
    ]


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
        "Final\nyear" if last else f"Goal\n{goal}", plaque, style, "centre", middle=True, leading=1.05
    )
    ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    posts: dict[tuple[int, bool], FRect] = {}  # Rows of boats on one score share a tall post.
    for points, y, reached in marks([scores[seat] for seat in ranked], end):
        post = around((river.x + 12, y), *_POST)
        posts[points, reached] = post.union(posts.get((points, reached), post))
    for (points, reached), post in posts.items():
        canvas.box(post, Skin(theme.GOLD_FILL if reached else RIVER_POST, 8))
        canvas.text(look.signed(points), post.center, look.STRONG if reached else look.LIGHT, "centre")
    for seat, (x, y) in zip(ranked, berths([scores[seat] for seat in ranked], end), strict=True):
        look.art(canvas, "village/boat", (x, y + 12), BOAT[0], 20)
        if seat < len(view.players):
            crest(canvas, sight.emblems[seat], (x, y - 4), 32)
        else:
            rival.draw_figure(canvas, (x, y + 2), 0.5)
    tip = f"Score track\nThe game ends after the year in which somebody reaches {view.goal} points."
    if view.rival:
        tip = f"Score track\nThe game ends after year {view.rival.years}, and {view.rival.target} points win."
    tip += f" Scores stop at {view.most_vp}." * bool(view.most_vp)
    counted = " Both scores count the map." if view.rival else " The map’s points are added at the end."
    tip += counted * bool(view.regions)
    tip += " A tie loses." if view.rival else f" {ties.IN_FULL}"
    tip += "".join(f"\n{names[seat]}: {look.signed(scores[seat])}" for seat in ranked)
    canvas.hotspot("score track", river.union(plaque), tip=tip)
