"""The stage: a map in the season's light, and whichever place is on it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.rules.viticulture import spots
from game.rules.viticulture.view import View
from game.scenes.viticulture import (
    building,
    cards,
    chart,
    estate,
    estates,
    layout,
    offers,
    parlour,
    places,
    recall,
    strip,
    toolbar,
    track,
    village,
    winery,
)
from game.scenes.viticulture.places import Place
from game.scenes.viticulture.sight import Selection, Sight
from game.scenes.viticulture.tuscany import crew, market, piazza, regions, year_chart
from game.ui.canvas import Canvas
from game.ui.motion import Timeline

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
    if recall.is_due(sight, sight.asks):
        recall.draw(sight)
        return
    village.draw(sight)
    if sight.view.chart:
        piazza.draw(sight)
    if sight.selection.ways and sight.options:
        crew.draw_ways(sight)


def _estate(sight: Sight) -> None:
    """The grounds give way to the choice at hand, if that is about wine or what to build."""
    seat, canvas = sight.place.seat, sight.canvas
    order = next((card for card in sight.in_play if card.wines), None) if seat == sight.host else None
    making = sight.asks == "make" and seat == sight.decider and any(each.value for each in sight.options)
    if building.is_due(sight):
        building.draw(sight)
    else:
        estate.draw(sight, seat, labelled=not (order or making))
        winery.draw(sight, seat)
    if order:
        offers.draw_order(sight, order)
    elif making:
        offers.draw_wines(sight)
    for name, area in _ESTATE_REGIONS.items():
        canvas.region(name, layout.area(area))
    canvas.region("estate", layout.SPOTLIGHT)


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


def rehearse_cues(sight: Sight, cues: Sequence[tuple[Place, Timeline]], canvas: Canvas) -> None:
    """Draw each place once in each light, with the timeline as it will be when the stage turns there."""
    drawn = {(sight.place, sight.season)}
    for place, timeline in cues:
        then = replace(sight, canvas=canvas, timeline=timeline, place=place, selection=Selection())
        if (place, then.season) not in drawn:
            drawn.add((place, then.season))
            draw(then, sight.reader, place, None)


def rehearsals(sight: Sight, seat: int) -> list[Callable[[Canvas], object]]:
    """Drawings of the places that may come once the table is at rest, its cards, and the next season."""
    view, seasons = sight.view, list(sight.view.game_board.seasons)
    following = seasons[(seasons.index(view.season) + 1) % len(seasons)]

    likely = [places.village(view, view.season), places.estate(view.turn)]
    possible = [places.PARLOUR, places.CHART, *([places.MAP, places.MARKET] if view.chart else [])]

    def show(place: Place, canvas: Canvas) -> None:
        draw(replace(sight, canvas=canvas, place=place, selection=Selection()), seat, place, None)

    def paint(name: str, season: str, canvas: Canvas) -> None:
        canvas.board(layout.stage_map(layout.map_name(view, name), season))

    def cards_and_buildings(canvas: Canvas) -> None:
        for card in view.cards.values():
            canvas.paste(cards.thumbnail(canvas, card), (0, 0))
        for action, season in view.game_board.season_of.items():
            if season in (view.season, following):
                canvas.paste(village.building(canvas, view, action), (0, 0))

    drawings: list[Callable[[Canvas], object]] = [
        *(partial(show, place) for place in dict.fromkeys(likely) if place != sight.place),
        cards_and_buildings,
    ]
    if sight.canvas.roomy:
        drawings.append(partial(paint, "village", following))
        drawings += [partial(show, place) for place in (*possible, places.village(view, following))]
        drawings.append(partial(paint, "estate", following))
    return drawings
