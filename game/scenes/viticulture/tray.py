"""The workers still at home. One can be dragged to its action, or clicked to be sent next."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.scenes.viticulture import clips, layout, look, sending
from game.scenes.viticulture.places import PLACING
from game.scenes.viticulture.sight import Sight, is_last_year
from game.ui import theme
from game.ui.hotspot import Drag, Drop
from game.ui.theme import BRASS, CREAM, INK, SAND, Skin

_WORKER_TIP = "Workers\nEach works once a year, so keep some for winter."
_GRANDE_TIP = "Grande\nYour big worker may also join an action that is full."
_GAP, _FIGURE = 6, 54


class _Cell(NamedTuple):
    kind: str
    figures: list[str]
    words: str
    tip: str


def _cells(sight: Sight, seat: int) -> list[_Cell]:
    """Special workers take the room of the others' words, and of a kind that is all at work."""
    at_home, trainees = sight.at_home(seat), sight.view.players[seat].trainees
    ordinary = [kind for kind in at_home if kind in ("worker", "temporary")]
    grande, count = ["grande"] * at_home.count("grande"), len(ordinary)
    tip = _WORKER_TIP + f" In training until next year: {trainees}." * bool(trainees)
    last = is_last_year(sight.view, sight.timeline)
    if sight.view.players[seat].year_ended or (last and sight.view.year_end):
        staff = [kind for kind in at_home if kind != "grande"]
        return [
            _Cell("worker", staff, "All work\nis done" if last else "Home till\nnext year", tip),
            _Cell(
                "grande",
                grande,
                "Grande:\nfinished" if last else "Grande: home\nuntil next year",
                _GRANDE_TIP,
            ),
        ]
    special = [
        _Cell(face.id, [face.id], face.name.replace(" ", "\n"), f"{face.name}\n{face.text}")
        for face in sight.view.special_faces
        if face.id in at_home
    ]
    if special:
        crowded = len(special) > 1 and ordinary
        plain = [
            _Cell("worker", ordinary[:1], str(count) if crowded else f"{count} to\nsend", tip),
            _Cell("grande", grande, "" if crowded else "Grande", _GRANDE_TIP),
        ]
        return [cell for cell in plain if cell.figures] + special
    words = f"{count or 'No'} {'worker' if count == 1 else 'workers'}\nto send"
    away = "Grande:\nat work" if last else "Grande: at work\nuntil next year"
    state = "Grande: can join\na full action" if grande else away
    return [
        _Cell("worker", ordinary, "Only the grande\nis left to send" if grande and not count else words, tip),
        _Cell("grande", grande, state, _GRANDE_TIP),
    ]


def _places(sight: Sight, cells: list[_Cell]) -> list[FRect]:
    tray, widths = layout.TRAY, [224.0, layout.TRAY.w - 224 - _GAP]
    if cells[-1].kind != "grande":
        least = [
            _FIGURE + max(sight.canvas.measure(line, look.LABEL) for line in cell.words.split("\n"))
            for cell in cells
        ]
        spare = (tray.w + _GAP - sum(least)) / len(cells) - _GAP
        widths = [each + min(spare, 60) for each in least]
    return [
        FRect(tray.x + sum(widths[:at]) + _GAP * at, tray.y, width, tray.h) for at, width in enumerate(widths)
    ]


def draw(sight: Sight, seat: int) -> None:
    """G picks the next kind."""
    cells, placing = _cells(sight, seat), sight.asks in PLACING and sight.decider == seat
    kinds = [cell.kind for cell in cells if cell.figures] if placing else []
    following = kinds[(kinds.index(sight.going) + 1) % len(kinds)] if len(kinds) > 1 else ""
    sight.canvas.region("workers", layout.TRAY)
    for cell, rect in zip(cells, _places(sight, cells), strict=True):
        _cell(sight, seat, cell, rect, cell.kind in kinds, "g" * (cell.kind == following))


def _cell(sight: Sight, seat: int, cell: _Cell, rect: FRect, can_go: bool, key: str) -> None:
    canvas, emblem, chosen = sight.canvas, sight.emblems[seat], can_go and cell.kind == sight.going
    canvas.box(rect, look.LIT.rounded(14) if chosen else Skin(theme.DARK_FILL, 14, BRASS, 1.5))
    style = look.LABEL.coloured(INK if chosen else CREAM if cell.figures else SAND)
    canvas.paragraph(cell.words, (rect.x + 9, rect.y, rect.w - 13, rect.h), style, middle=True, leading=1.05)
    step = min(28, 76 / max(len(cell.figures) - 1, 1))
    for index, figure in enumerate(cell.figures):
        look.worker(canvas, figure, emblem, (rect.right - 23 - index * step, rect.centery + 9), 0.68)
    action = sight.select(worker=cell.kind, ways=()) if can_go else None
    haggles = cell.kind in {kind for kind, role in sight.view.game_board.workers.items() if role.bonus_again}
    tip = cell.tip + " A bonus that is only lira is not offered again." * haggles
    tip += " Drag it to an action, or click to send this kind next." * can_go
    canvas.hotspot(f"send {cell.kind}", rect, action, tip=tip, key=key, radius=14)
    if can_go:
        let_drag(sight, seat, cell.kind, sending.drops(sight, cell.kind))


def let_drag(sight: Sight, seat: int, kind: str, drops: Sequence[Drop]) -> None:
    """A worker can be carried off from the latest hotspot."""
    canvas, picture = sight.canvas, clips.picture(f"workers/{kind}-{sight.emblems[seat]}", (70, 100))
    canvas.hotspots[-1] = replace(canvas.hotspots[-1], drag=Drag(partial(picture, canvas), drops))
