"""Who is in which season: crests along the top bar, and a sign on the panel of whoever has gone ahead."""

from pygame import FRect

from game.core.words import listed
from game.rules.viticulture import terms
from game.scenes.viticulture import look, places
from game.scenes.viticulture.sight import PHASES, Sight, own_phase
from game.ui import theme
from game.ui.canvas import Point
from game.ui.palette import STEP_AHEAD, STEP_DONE
from game.ui.theme import CREAM, INK, SAND, Skin, Style, TextSize
from game.ui.widgets.panels import crest

_NAMES = {**terms.SEASON_NAMES, "year-end": "Year over"}
_LABEL = Style("bold", TextSize.LABEL)
_CREST = 32


def whereabouts(sight: Sight, seat: int) -> str:
    """The phase of a player who is ahead of the table."""
    phase = own_phase(sight.view, sight.timeline, seat) if sight.view.chart else sight.phase
    return "" if phase == sight.phase else phase


def draw_sign(sight: Sight, seat: int, phase: str, line: FRect) -> None:
    canvas, row = sight.canvas, sight.view.players[seat].next_wake
    words = f"{'Now' if seat == sight.decider else 'Waiting'} in {_NAMES[phase].lower()}"
    if phase == "year-end":
        words = f"Year over; row {row} next" if row else "Year over"
    style = look.STRONG.coloured(CREAM)
    width = min(canvas.measure(words, style) + 20, line.w + 3)
    height = min(len(canvas.wrap(words, style, width - 8)) * style.size + 8, line.h - 1)
    sign = FRect(line.x - 3, line.centery + 0.5 - height / 2, width, height)
    canvas.box(sign, Skin(look.SEASON_INKS.get(phase, theme.NIGHT), 8))
    canvas.paragraph(words, sign.inflate(-8, 0), style, "centre", middle=True, leading=1)


def near(phase: str) -> Point:
    """About where a phase lies on the top bar."""
    return 600 + 200 * PHASES.index(phase), theme.TOP_BAR / 2


def draw(sight: Sight, area: FRect) -> None:
    """Each arrow grows with its crests, and turns the village to its season."""
    canvas, players = sight.canvas, sight.view.players
    there = {
        phase: [seat for seat in range(len(players)) if own_phase(sight.view, sight.timeline, seat) == phase]
        for phase in PHASES
    }
    least = {phase: canvas.measure(_NAMES[phase], _LABEL) + _CREST * len(there[phase]) for phase in PHASES}
    x, padding = area.x, min((area.w - 14 - sum(least.values())) / len(PHASES), 76)
    canvas.region("seasons", area)
    for index, phase in enumerate(PHASES):
        arrow = FRect(x, area.y, least[phase] + padding, area.h)
        now, done, tip = phase == sight.phase, index < PHASES.index(sight.phase), arrow.right - 7
        points = [
            *((x, area.top), (tip, area.top), (tip + 14, area.centery)),
            *((tip, area.bottom), (x, area.bottom), (x + 14, area.centery)),
        ]
        canvas.polygon(points, theme.GOLD_FILL if now else STEP_DONE if done else STEP_AHEAD)
        style = _LABEL.coloured(INK if now else CREAM if done else SAND)
        end = canvas.text(_NAMES[phase], (x + padding / 2 + 1, area.centery), style).right
        for at, seat in enumerate(there[phase]):
            crest(canvas, sight.emblems[seat], (end + 6 + (at + 0.5) * _CREST, area.centery), _CREST + 2)
        who = listed(players[seat].name for seat in there[phase]) or "nobody"
        place = places.CHART if phase == "year-end" else places.village(sight.view, phase)
        told = f"{_NAMES[phase]}\nHere now: {who}. Passing moves you on at once, and the others catch up."
        canvas.hotspot(f"step {phase}", arrow, sight.select(place=place), tip=told)
        x = arrow.right
