"""The four-season wake-up chart: what each row gives on the way, who has got where, and next year's rows."""

from dataclasses import replace

from pygame import FRect

from game.rules.viticulture import spots, terms
from game.rules.viticulture.tuscany.outlook import RowView
from game.scenes.viticulture import icons, layout, look
from game.scenes.viticulture.palette import CLOSED_CHOICE, SEASON_PAPERS
from game.scenes.viticulture.sight import PHASES, Sight, own_phase
from game.ui import theme
from game.ui.theme import CREAM, GOLD, INK, NIGHT, SOFT, Skin, Style, TextSize, with_alpha

_HEADINGS = {
    "spring": "This year’s row",
    "summer": "Passing into summer",
    "fall": "Into autumn",
    "winter": "Into winter",
    "next": "Next year",
}
_GIFT = Style("bold", TextSize.NOTE)
_ASIDE = Style("italic", TextSize.NOTE, SOFT)


def draw(sight: Sight) -> None:
    canvas = sight.canvas
    canvas.box(layout.ROOM.inflate(16, 12), Skin(with_alpha(NIGHT, 215), 14))
    canvas.region("chart", layout.SPOTLIGHT)
    for column, words in _HEADINGS.items():
        canvas.text(words, layout.chart_cell(0, column).center, Style("title", TextSize.NOTE, GOLD), "centre")
    for row in sight.view.chart:
        _row(sight, row)


def _name(sight: Sight, seat: int, room: FRect) -> None:
    sight.canvas.box(room, Skin(theme.PLAYER_COLOURS[sight.emblems[seat]], 10))
    style = Style("bold", TextSize.NOTE, CREAM)
    sight.canvas.text(sight.view.players[seat].name, room.center, style, "centre", room.w - 10)


def _row(sight: Sight, row: RowView) -> None:
    canvas, view, number = sight.canvas, sight.view, row.row
    ahead = bool(sight.at(spots.next_wake(number)))
    option = sight.best(spots.next_wake(number) if ahead else spots.wake(number))
    lit, shut = bool(option and not option.why_not), bool(option and option.why_not)
    cells = {column: layout.chart_cell(number, column).inflate(-4, 0) for column in layout.CHART_COLUMNS}
    whole = cells["spring"].union(cells["next"])
    seat = None if sight.awaits(spots.wake(number)) else row.seat
    phase = "" if seat is None else own_phase(view, sight.timeline, seat)
    for column, cell in cells.items():
        canvas.box(cell, Skin(CLOSED_CHOICE if shut else SEASON_PAPERS.get(column, theme.PARCHMENT_FILL), 8))
    for season, gift in row.cells.items():
        cell = cells[season]
        had = bool(phase) and not ahead and PHASES.index(season) <= PHASES.index(phase)
        icons.gift(canvas, gift.effect, (cell.x + 32, cell.centery + 1), 0.54)
        style = _ASIDE if had else _GIFT.coloured(INK)
        canvas.text(
            gift.short, (cell.x + 62, cell.centery), style, width=cell.w - (116 if season == phase else 66)
        )
    first, last = cells["spring"], cells["next"]
    canvas.disc((first.x + 27, first.centery), 21, theme.WINE_FILL, GOLD)
    canvas.text(str(number), (first.x + 27, first.centery), Style("bold", TextSize.LEAD, CREAM), "centre")
    if seat is not None and phase in terms.SEASON_NAMES:
        _name(sight, seat, FRect(first.x + 56, first.y + 6, first.w - 114, first.h - 12))
        look.art(canvas, f"roosters/{sight.emblems[seat]}", layout.rooster(number, phase), 55, 50)
    elif (not lit or ahead) and seat == row.seat:  # Not while its rooster is on the way.
        canvas.text(_aside(sight, number), (first.x + 60, first.centery), _ASIDE)
    if row.next_seat is not None and not sight.awaits(spots.next_wake(number)):
        _name(sight, row.next_seat, last.inflate(-12, -12))
    elif number == 1 and view.grape is not None:
        look.art(canvas, "tokens/first-grape", (last.x + 24, last.centery), 38)
        _name(sight, view.grape, FRect(last.x + 46, last.y + 6, last.w - 52, last.h - 12))
    if lit:
        button = (
            last.inflate(-12, -10) if ahead else FRect(first.x + 56, first.y + 5, first.w - 62, first.h - 10)
        )
        canvas.box(whole.inflate(2, 2), look.OUTLINE)
        canvas.box(button, Skin(theme.GOLD_FILL, 20, theme.BRASS, 1.5))
        canvas.text(f"Take row {number}", button.center, _GIFT, "centre")
    gifts = "".join(
        f"Into {terms.SEASON_NAMES[season].lower()}: {gift.text.lower()}. "
        for season, gift in row.cells.items()
    )
    rule = (
        "Each row can be had once, and gives a token that buys an action’s bonus."
        if view.rival
        else "Row 1 plays first, and row 7 last."
    )
    if number == 1:
        rule = "It plays first and has no gifts. Whoever took the grape from row 7 must take it next year."
    elif number == len(view.chart) and not view.rival:
        rule += " Next year you must take row 1, which has no gifts."
    sight.offer(spots.wake(number), option, whole, f"Row {number}\n{gifts}{rule}")
    if lit:
        canvas.hotspots[-1] = replace(canvas.hotspots[-1], also=str(number))


def _aside(sight: Sight, number: int) -> str:
    if sight.view.rival and number in sight.view.players[0].used_rows:
        return "Had before"
    last = "" if sight.view.rival else "Plays last"
    return {1: "Only after row 7", len(sight.view.chart): last}.get(number, "")
