"""The stage: a map in the season's light, and whichever place is on it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules.viticulture import spots
from game.rules.viticulture.view import View
from game.scenes.viticulture import (
    chart,
    estate,
    estates,
    layout,
    offers,
    parlour,
    places,
    strip,
    toolbar,
    track,
    village,
    winery,
)
from game.scenes.viticulture.places import Place
from game.scenes.viticulture.sight import Sight
from game.scenes.viticulture.tuscany import crew, market, piazza, regions, year_chart
from game.ui.canvas import Canvas

_ESTATE_REGIONS = {"grapes": "crush pad", "wines": "cellar"}


def draw(sight: Sight, seat: int, outdoors: Place, year_end_step: int | None) -> None:
    kind = sight.place.kind
    sight.canvas.board(
        layout.stage_map(layout.map_name(sight.view, kind), sight.season), layout.STAGE.topleft
    )
    {
        "village": _village,
        "chart": year_chart.draw if sight.view.chart else chart.draw,
        "map": regions.draw,
        "market": market.draw,
        "parlour": parlour.draw,
        "all": estates.draw,
        "estate": _estate,
    }[kind](sight)
    track.draw(sight)
    toolbar.draw(sight, seat, outdoors)
    strip.draw(sight, year_end_step)


def _village(sight: Sight) -> None:
    village.draw(sight)
    if sight.view.chart:
        piazza.draw(sight)
    if sight.selection.ways and sight.options:
        crew.draw_ways(sight)


def _estate(sight: Sight) -> None:
    """The grounds give way to the choice at hand, if that is about wine."""
    seat, canvas = sight.place.seat, sight.canvas
    order = next((card for card in sight.in_play if card.wines), None) if seat == sight.host else None
    making = sight.asks == "make" and seat == sight.decider
    estate.draw(sight, seat, labelled=not (order or making))
    winery.draw(sight, seat)
    if order:
        offers.draw_order(sight, order)
    elif making:
        offers.draw_wines(sight)
    for name, area in _ESTATE_REGIONS.items():
        canvas.region(name, layout.area(area))
    canvas.region("estate", layout.ROOM)


def place_of(names: Sequence[str], view: View, seat: int) -> Place | None:
    """Where the first of these regions or spots is drawn, if it is on the stage at all."""
    for name in names:
        if name in (*_ESTATE_REGIONS, "estate") or spots.kind_of(name) == "field":
            return places.estate(seat)
        if name in places.placing_seasons(view):
            return places.village(view, name)
        if name in ("chart", "map") and view.chart:
            return places.CHART if name == "chart" else places.MAP
    return None


def preparations(view: View) -> list[Callable[[Canvas], object]]:
    """Ready the maps of this season and the next two, and the buildings, ahead of any animation."""
    seasons = list(view.game_board.seasons)
    ahead = [seasons[(seasons.index(view.season) + step) % len(seasons)] for step in (2, 1, 0)]
    busy = places.placing_seasons(view)
    chores: list[Callable[[Canvas], object]] = [
        partial(village.building, view=view, action=each) for each in view.game_board.season_of
    ]
    return chores + [
        partial(_prepare, layout.map_name(view, name), season)
        for season in ahead
        for name in ("estate", "village")[season not in busy :]
    ]


def _prepare(name: str, season: str, canvas: Canvas) -> None:
    canvas.painted(layout.stage_map(name, season))
