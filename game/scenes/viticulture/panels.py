"""Every player as a small estate, always in sight."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.words import counted, listed, possessive
from game.rules.viticulture import spots
from game.rules.viticulture.terms import MOST_RESIDUAL
from game.scenes.viticulture import hand, holdings, layout, look, places, sending, tray
from game.scenes.viticulture.holdings import Holdings
from game.scenes.viticulture.palette import CLOSED_CHOICE, PICKED
from game.scenes.viticulture.sight import Sight
from game.scenes.viticulture.tuscany import year_track
from game.ui import theme
from game.ui.canvas import Canvas, around
from game.ui.hotspot import Action
from game.ui.theme import CREAM, GOLD, SAND, SOFT, Skin, Style, TextSize
from game.ui.widgets.panels import crest

_STATUS = Style("italic", TextSize.SMALLEST, SOFT)
_HAND, _SHALLOW, _MAP_POINTS, _WIDEST_CREW = 58, 120, 56, 100
_PLAN = {
    "Plant": ("plants/red", 1, 1),
    "Harvest": ("tokens/grape-red", 0.8, 0.8),
    "Make\nwine": ("bottles/red", 0.35, 1),
    "Fill\norder": ("tokens/points", 0.8, 0.8),
}


def draw(
    sight: Sight,
    last_moves: Sequence[Sequence[str]],
    eye: Callable[[int], Action | None],
    unseen: Callable[[int], int],
) -> None:
    """Each last move comes in several wordings, the fullest first. `eye` opens or closes a person's hand."""
    players = len(sight.view.players)
    sight.canvas.fill(theme.NIGHT, layout.PANELS)
    if sight.decider is not None:
        sight.canvas.glow(layout.panel(sight.decider, players).inflate(-4, -4))
    for seat in range(players):
        _panel(sight, seat, last_moves[seat], eye(seat), unseen(seat) > 0)
    if players == 2:
        _plan(sight.canvas, layout.panel(2, players))


def _rows(row: FRect) -> tuple[FRect, FRect, FRect]:
    """The holdings, the last move, and the structures with the free workers.

    A shallow panel has one band for the last move and the workers, and leaves the structures to a tip."""
    head, spare = layout.panel_head(row), row.h - layout.panel_head(row).h
    if row.h < _SHALLOW:
        band = FRect(row.x + 4, row.bottom - 43, row.w - 8 - _HAND, 42)
        return FRect(band.x, head.bottom + 2, row.w - 8, band.y - head.bottom - 2), band, band.copy()
    line, foot = min(max(spare * 0.24, 22), 30), min(max(spare * 0.26, 24), 40)
    held = FRect(row.x + 4, head.bottom + 2, row.w - 8, spare - line - foot - 2)
    told = FRect(row.x + 8, held.bottom, row.w - 12 - _HAND, line)
    return held, told, FRect(row.x + 4, told.bottom, told.w + 4, foot)


def _told(held: Holdings, row: FRect) -> FRect:
    """Where the last move is written."""
    _, told, foot = _rows(row)
    if row.h >= _SHALLOW:
        return told
    left = 4 + _MAP_POINTS * bool(held.map_vp)
    return FRect(told.x + left, told.y, told.w - left - _crew_width(held, foot), told.h)


def _parts(room: FRect) -> tuple[FRect, FRect, FRect]:
    """Fields, grapes and wines."""
    width = (room.w - 124) / 2
    fields = FRect(room.x, room.y, 122, room.h)
    grapes = FRect(fields.right, room.y, width, room.h)
    return fields, grapes, grapes.move(width + 2, 0)


def _paint(
    held: Holdings, words: str, skin: Skin, eye: bool, fresh: bool, canvas: Canvas, row: FRect
) -> None:
    head, told, (room, _, foot) = layout.panel_head(row), _told(held, row), _rows(row)
    canvas.box(row, skin)
    canvas.box(head, Skin(theme.PLAYER_COLOURS[held.emblem], 9))
    crest(canvas, held.emblem, (head.x + 17, head.centery), head.h - 4 if head.h < 34 else 32)
    style = Style("bold", TextSize.BODY if head.h > 34 else TextSize.NOTE, CREAM)
    canvas.text(held.name, (head.x + 33, head.centery), style, width=head.w - 197)
    for name, token, figure in (
        ("lira", "lira", held.lira),
        ("residual", "residual", held.residual),
        ("vp", "points", held.vp),
    ):
        x, y = layout.figure(row, name)
        look.art(canvas, f"tokens/{token}", (x, y), 23)
        canvas.text(look.signed(figure), (x + 13, y), style, width=42 if name == "lira" else 36)
    fields, grapes, wines = _parts(room)
    holdings.paint_fields(canvas, held, fields)
    holdings.paint_tokens(canvas, "grape", held.grapes, grapes, 31)
    holdings.paint_tokens(canvas, "wine", held.wines, wines, 31)
    canvas.paragraph(words, told, _STATUS, middle=True, leading=1)
    holdings.paint_workers(canvas, held, foot.right - 8, foot.centery + 1, _zoom(held, foot))
    if held.map_vp:
        look.art(canvas, f"stars/{held.emblem}", (foot.x + 12, foot.centery), min(foot.h, 26))
        left = canvas.text(f"+{held.map_vp}", (foot.x + 24, foot.centery), look.STRONG).right + 2
        foot.update(left, foot.y, foot.right - left, foot.h)
    if row.h >= _SHALLOW:
        foot.w -= _crew_width(held, foot)
        holdings.paint_structures(canvas, held, foot)
    button = _hand_button(row).inflate(-4, -4)
    canvas.box(button, Skin(theme.GREEN_FILL if fresh else theme.WINE_FILL if eye else CLOSED_CHOICE, 9))
    if fresh:
        canvas.disc((button.right - 4, button.y + 3), 9, theme.GOLD_FILL, theme.NIGHT)
        canvas.icon("sparkle", (button.right - 4, button.y + 3), 14, theme.NIGHT)
    ink = CREAM if eye else SOFT
    canvas.icon("eye" if eye else "cards", (button.x + 14, button.centery), 20, ink)
    canvas.text(str(held.cards), (button.right - 15, button.centery), look.STRONG.coloured(ink), "centre")


def _zoom(held: Holdings, foot: FRect) -> float:
    return min(foot.h / 66, 0.5, _WIDEST_CREW / 36 / max(len(held.workers) + held.trainees, 1))


def _crew_width(held: Holdings, foot: FRect) -> float:
    return (len(held.workers) + held.trainees) * 36 * _zoom(held, foot) + 16


def _hand_button(row: FRect) -> FRect:
    return FRect(row.right - _HAND - 2, row.bottom - 44, _HAND, 42)


def _panel(sight: Sight, seat: int, last_move: Sequence[str], eye: Action | None, fresh: bool) -> None:
    canvas, player, held = sight.canvas, sight.view.players[seat], holdings.of(sight, seat)
    row = layout.panel(seat, len(sight.view.players))
    ahead = ""
    option = next((each for each in sight.options if sight.kind == "opponent" and each.value == seat), None)
    if option or spots.player(seat) in sight.view.picked:
        last_move = ["Click to pick" if option else "Picked"]
    elif not sight.view.rival and (ahead := year_track.whereabouts(sight, seat)):
        last_move = []
    elif player.passed and not sight.view.chart:
        last_move = ["Passed" if held.workers else "No workers left"]
    elif sight.view.rival:
        last_move = [counted(sight.shown(spots.tokens(seat), player.bonus_tokens), "bonus token")]
    room, told = _rows(row)[0], _told(held, row)
    fitting = (
        each
        for lines in range(1, int(told.h // _STATUS.size) + 1)  # One line, if any wording fits it.
        for each in last_move
        if len(canvas.wrap(each, _STATUS, told.w - 4)) <= lines
    )
    words = next(fitting, "")
    skin = look.LIT if seat == sight.decider else Skin(theme.PARCHMENT_FILL, 9)
    looks = (held, words, skin, eye is not None, fresh)
    canvas.stamp(looks, row, partial(_paint, *looks))
    if sight.view.rival:
        look.art(canvas, "tokens/bonus", (told.x + canvas.measure(words, _STATUS) + 20, told.centery), 30)
    if ahead:
        year_track.draw_sign(sight, seat, ahead, told)
    if seat == sight.view.turn and sight.place.kind != "estate":
        canvas.region("grapes", _parts(room)[1])
        canvas.region("wines", _parts(room)[2])
    if seat == 0:
        canvas.region("lira", around(layout.figure(row, "lira"), 28, 30).move(8, 0).inflate(16, 0))
        canvas.region(
            "purse",
            around(layout.figure(row, "lira"), 28, 30).union(around(layout.figure(row, "residual"), 50, 30)),
        )
    training = f", and {held.trainees} in training" * bool(held.trainees)
    tip = (
        f"{player.name}\n{counted(player.vp, 'point')}, {player.lira} lira and an income of "
        f"{player.residual}, which stops at {MOST_RESIDUAL}. "
        f"Free workers: {len(held.workers)} of {player.staff}{training}. Holds {hand.contents(player)}."
    )
    if sight.view.regions:
        tip += f" Has {counted(player.stars_left or 0, 'star')} left, and the map would pay {player.map_vp}."
    if option:
        canvas.box(row, PICKED)
        sight.offer("", option, row, f"{tip} Click to pick this player.")
        return
    visit = sight.select(place=places.estate(seat))
    canvas.hotspot(f"estate {seat}", row, visit, tip=f"{tip} Click to visit.")
    width = max(_crew_width(held, _rows(row)[2]), 44)
    crew = FRect(row.right - _HAND - width - 4, row.bottom - 40, width + 2, 40)
    if held.standing:
        shelf = FRect(row.x, crew.y, crew.x - row.x, crew.h)
        canvas.hotspot(f"built {seat}", shelf, visit, tip=_structures_tip(sight, held))
    placing = sight.asks in places.PLACING and seat == sight.decider and held.workers
    if held.specials or placing:
        tip = _specials_tip(sight, seat) if held.specials else "Your free workers. Drag one to an action."
        canvas.hotspot(f"crew {seat}", crew, visit, tip=tip)
    if placing:
        _let_drag(sight, seat)
    if eye:
        tip = (
            "Hide this hand."
            if seat == sight.viewer
            else f"Look at {possessive(player.name)} cards, at any time.{' Some are new.' * fresh}"
        )
        canvas.hotspot(f"eye {seat}", _hand_button(row), eye, tip=tip)


def _let_drag(sight: Sight, seat: int) -> None:
    """The figures are too small to pick among, so the grande goes where the next worker cannot."""
    own = sending.drops(sight, sight.going)
    grande = sending.drops(sight, "grande") if "grande" in sight.at_home(seat) else []
    tray.let_drag(sight, seat, sight.going, sorted([*grande, *own], key=lambda drop: drop.lit))
    sight.canvas.hotspots[-1] = replace(sight.canvas.hotspots[-1], minor=True)


def _structures_tip(sight: Sight, held: Holdings) -> str:
    """Everybody knows the eight structures. A card needs its text."""
    known = sight.view.game_board.structures
    plain = [listed(known[name].name.lower() for name in held.built).capitalize() + "."] * bool(held.built)
    built_cards = (f"{known[site.card].name}: {known[site.card].text}" for site in held.sites)
    return "\n".join([f"{possessive(held.name)} structures", *plain, *built_cards])


def _specials_tip(sight: Sight, seat: int) -> str:
    view, player = sight.view, sight.view.players[seat]
    tip = f"{possessive(player.name)} special workers"
    for face in (each for each in view.special_faces if each.id in (player.special_staff or ())):
        learning = ", in training" * (face.id in (player.special_trainees or ()))
        tip += f"\n{face.name}{learning}: {face.text}"
    return tip


def _plan(canvas: Canvas, room: FRect) -> None:
    """Where there is room: how points are made."""
    canvas.text(
        "From vine to points", (room.centerx, room.y + 44), Style("title", TextSize.BODY, GOLD), "centre"
    )
    size, step, y = 64, room.w / len(_PLAN), room.centery
    for index, (words, (picture, width, height)) in enumerate(_PLAN.items()):
        x = room.x + step * (index + 0.5)
        canvas.disc((x, y), size / 2 + 1, theme.PARCHMENT_FILL, theme.BRASS)
        look.art(canvas, picture, (x, y), size * width * 0.9, size * height * 0.9)
        label = FRect(x - step / 2, y + size / 2 + 8, step, 52)
        canvas.paragraph(words, label, look.LIGHT.coloured(SAND), "centre", leading=1.05)
        if index:
            edge = x - step / 2
            canvas.polygon([(edge - 5, y - 8), (edge + 6, y), (edge - 5, y + 8)], GOLD)
