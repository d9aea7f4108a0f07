"""An estate in small: what a panel and the comparison of estates both draw."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.viticulture import cellar, spots
from game.rules.viticulture.cards import Wine
from game.rules.viticulture.values import Site
from game.scenes.viticulture import look
from game.scenes.viticulture.palette import CELLAR, CELLAR_INK, CRUSH_PAD, CRUSH_PAD_INK, SOIL
from game.scenes.viticulture.sight import Sight
from game.ui.canvas import Canvas
from game.ui.theme import CREAM, INK, Skin, Style, TextSize

_LEAST_STEP = 29
_BROAD = {"large-cellar": 0.5, "tasting-room": 0.62, "medium-cellar": 0.66}
"""How tall these may be for the width of their place, since they fill more of their pictures."""


class Holdings(NamedTuple):
    """As far as the animations have come."""

    name: str
    emblem: str
    vp: int
    lira: int
    residual: int
    cards: int
    workers: tuple[str, ...]
    yields: tuple[tuple[int, int], ...]
    sold: tuple[int, ...]
    harvested: tuple[int, ...]
    built: tuple[str, ...]
    grapes: tuple[Wine, ...]
    wines: tuple[Wine, ...]
    sites: tuple[Site, ...]
    trainees: int
    map_vp: int | None
    """What the map would pay now, if there is one and it has not paid yet."""
    staff: int
    specials: tuple[str, ...]
    """Those of the staff who are special workers."""

    @property
    def standing(self) -> tuple[str, ...]:
        """The structures, and then the structure cards."""
        return (*self.built, *(site.card for site in self.sites))


def of(sight: Sight, seat: int) -> Holdings:
    player = sight.view.players[seat]
    ageing = player.year_ended  # Tokens that hop to their next slot have not left.
    return Holdings(
        player.name,
        sight.emblems[seat],
        sight.shown(spots.vp(seat), player.vp),
        sight.shown(spots.lira(seat), player.lira),
        sight.shown(spots.residual(seat), player.residual),
        max(sight.shown(spots.hand(seat), player.hand_size), 0),
        sight.at_home(seat),
        player.yields,
        player.sold,
        player.harvested,
        sight.built(seat),
        tuple(cellar.every(player.grapes)) if ageing else sight.tokens(seat, "grape"),
        tuple(cellar.every(player.wines)) if ageing else sight.tokens(seat, "wine"),
        sight.sites(seat),
        player.trainees,
        player.map_vp if sight.view.regions and sight.asked else sight.map_to_come(seat) or None,
        player.staff,
        player.special_staff or (),
    )


def paint_fields(canvas: Canvas, held: Holdings, room: FRect) -> None:
    """Each field's red and white totals where there is room for both, and otherwise their sum."""
    built_on = {site.field: site.card for site in held.sites if site.field}
    if not (held.sold or built_on or any(map(any, held.yields))):
        canvas.box((room.x, room.y, room.w - 2, room.h), Skin(SOIL, 6))
        canvas.text("no vines", room.center, Style("italic", TextSize.SMALLEST, INK), "centre")
        return
    width = room.w / len(held.yields)
    for index, (red, white) in enumerate(held.yields):
        plot = FRect(room.x + index * width, room.y, width - 2, room.h)
        canvas.box(plot, Skin(SOIL, 6))
        if index + 1 in held.sold:
            canvas.icon("cross", plot.center, 18, INK)
        if card := built_on.get(index + 1):
            size = min(plot.h, plot.w * 0.62)
            look.art(canvas, f"structures/{card}", plot.center, size * 2, size)
        if not red + white:
            continue
        plant = (
            "picked"
            if index + 1 in held.harvested
            else "both"
            if red and white
            else "red"
            if red
            else "white"
        )
        if plot.w > 70:
            look.art(canvas, f"plants/{plant}", (plot.centerx, plot.centery - 12), min(plot.h * 0.75, plot.w))
            grapes = [(colour, total) for colour, total in (("red", red), ("white", white)) if total]
            for at, (colour, total) in enumerate(grapes):
                centre = plot.centerx + (at - (len(grapes) - 1) / 2) * 36, plot.bottom - 18
                look.token(canvas, "grape", colour, total, centre, 34)
        elif plot.h > 44:
            look.art(canvas, f"plants/{plant}", (plot.centerx, plot.centery - 10), 36)
            canvas.text(str(red + white), (plot.centerx, plot.centery + 15), look.STRONG, "centre")
        else:
            look.art(canvas, f"plants/{plant}", (plot.x + 11, plot.centery), 24)
            canvas.text(str(red + white), (plot.right - 2, plot.centery + 1), look.STRONG, "right")


def paint_tokens(canvas: Canvas, what: str, tokens: Sequence[Wine], room: FRect, size: float) -> None:
    """The best that fit, and how many more there are."""
    canvas.box(room, Skin(CRUSH_PAD if what == "grape" else CELLAR, 6, SOIL, 1))
    if not tokens:
        faint = Style("italic", TextSize.SMALLEST, CRUSH_PAD_INK if what == "grape" else CELLAR_INK)
        canvas.text(f"no {what}s", room.center, faint, "centre")
    step = size - 3
    columns, rows = int((room.w - 2) // step), max(int(room.h // step), 1)
    shown = list(tokens)
    if len(shown) > columns * rows:
        best = sorted(shown, key=lambda token: -token[1])[: columns * rows - 1]
        shown = [token for token in shown if token in best]
    rows = max(-(-(len(shown) + (len(shown) < len(tokens))) // columns), 1)
    for index in range(len(shown) + (len(shown) < len(tokens))):
        row, column = divmod(index, columns)
        centre = room.x + 2 + (column + 0.5) * step, room.centery + (row - (rows - 1) / 2) * step
        if index < len(shown):
            look.token(canvas, what, *shown[index], centre, size)
        else:
            style = look.STRONG.coloured(INK if what == "grape" else CREAM)
            canvas.text(f"+{len(tokens) - len(shown)}", centre, style, "centre")


def paint_structures(canvas: Canvas, held: Holdings, room: FRect) -> None:
    """The latest that fit at a size that tells them apart, and how many more there are."""
    shown, places = held.standing, max(int(room.w // _LEAST_STEP), 2)
    if len(shown) > places:
        shown = shown[1 - places :]
    more = len(held.standing) - len(shown)
    step = min(room.h * 1.4, room.w / max(len(shown) + bool(more), 1))
    size = min(room.h - 2, step * 0.72)
    for index, name in enumerate(shown):
        centre = room.x + 3 + (index + 0.5) * step, room.centery - 1
        height = min(size, step * _BROAD.get(name, 1))
        look.art(canvas, f"structures/{name}", centre, height * 2, height)
    if more:
        canvas.text(f"+{more}", (room.x + 7 + len(shown) * step, room.centery), look.STRONG)


def paint_workers(canvas: Canvas, held: Holdings, right: float, y: float, zoom: float) -> None:
    for index, kind in enumerate(reversed(held.workers)):
        look.worker(canvas, kind, held.emblem, (right - (index + 0.5) * 36 * zoom, y + 14 * zoom), zoom)
    for index in range(
        len(held.workers), len(held.workers) + held.trainees
    ):  # They are faint until they start.
        look.worker(
            canvas, "worker", held.emblem, (right - (index + 0.5) * 36 * zoom, y + 14 * zoom), zoom, 0.35
        )
