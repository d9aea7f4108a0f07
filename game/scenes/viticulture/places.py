"""What the stage can show, which of them a decision calls for, and where a spot is on each."""

from typing import Literal, NamedTuple

from game.core.decision import Decision
from game.rules.viticulture import spots
from game.rules.viticulture.view import View
from game.scenes.viticulture import layout
from game.ui.canvas import Point

PLACING = ("place", "book")
"""The decisions that send a worker."""
PARTING = ("discard", "give")
"""The decisions that take cards from a hand without playing them."""
CHOICES = ("choose", "offer", "forfeit", "pledge", "inherit", "poach")
"""The decisions whose options are rows in the parlour."""
IN_THE_PARLOUR = (*CHOICES, "keep", "draw", "salvage", "sort", "draft", "train")
AT_THE_MARKET = ("trade-give", "trade-take", "sell-wine")
ON_THE_MAP = ("star", "lift")
ON_THE_ESTATE = (
    *("build", "plant", "field", "uproot", "swap", "harvest", "yoke"),
    *("sell", "make", "fill", "deliver", "age", "spend", "grape", "site", "demolish"),
)
AWAY_FROM_THE_VILLAGE = (*IN_THE_PARLOUR, *AT_THE_MARKET, *ON_THE_MAP, *ON_THE_ESTATE)


class Place(NamedTuple):
    kind: Literal["village", "chart", "parlour", "estate", "all", "map", "market"]
    season: str = ""
    """Whose actions a village shows."""
    seat: int = 0
    """Whose estate it is."""


CHART, PARLOUR, ALL = Place("chart"), Place("parlour"), Place("all")
MAP, MARKET = Place("map"), Place("market")


def estate(seat: int) -> Place:
    return Place("estate", seat=seat)


def placing_seasons(view: View) -> list[str]:
    return list(dict.fromkeys(view.game_board.season_of.values()))


def village(view: View, phase: str) -> Place:
    """That season's actions, or those of the next season that has any."""
    seasons, placing = [*map(str, view.game_board.seasons)], placing_seasons(view)
    ahead = seasons[seasons.index(phase) :] if phase in seasons else []
    return Place("village", next((each for each in ahead if each in placing), placing[-1]))


def home(view: View, phase: str) -> Place:
    """What a phase opens on."""
    if phase in placing_seasons(view):
        return village(view, phase)
    return {"spring": CHART, "year-end": ALL}.get(phase, PARLOUR)


def for_decision(view: View, decision: Decision | None, watched: bool = False) -> Place:
    """One that is only `watched` does not turn the stage to a parlour with nobody in it."""
    if decision is None:
        return ALL
    if decision.kind in ON_THE_ESTATE:
        return estate(decision.seat)
    if decision.kind == "wake":
        return CHART
    if decision.kind in (*ON_THE_MAP, *AT_THE_MARKET):
        return MAP if decision.kind in ON_THE_MAP else MARKET
    if decision.kind == "recall":
        return village(view, view.season)
    if decision.kind in ("action", "book"):
        season_of = view.game_board.season_of
        named = (spots.parse(option.at).name for option in decision.options)
        return village(view, next((season_of[each] for each in named if each in season_of), view.season))
    if (decision.kind in IN_THE_PARLOUR and not watched) or view.stage:
        return PARLOUR
    return home(view, "year-end" if view.year_end else view.season)


def for_reader(place: Place, reader: int | None) -> Place:
    """Somebody who reads their hand out of turn sees their own cellar over it, not the decider's
    estate or a parlour whose choices are not theirs."""
    return estate(reader) if reader is not None and place.kind in ("estate", "parlour") else place


def locate(spot: str, view: View, place: Place) -> Point:
    """The middle of a spot. What is off the stage is at its owner's panel, or on the strip."""
    thing, players = spots.parse(spot), len(view.players)
    if thing.kind == "structure" and place.kind != "estate" and thing.name in view.game_board.actions:
        return layout.CART.x - 40, layout.CART.centery
    if thing.is_on_an_estate and place != estate(thing.seat):
        return (layout.estate_row if place == ALL else layout.panel)(thing.seat, players).center
    match thing.kind:
        case "space" | "action" if thing.name not in view.game_board.season_of:
            return layout.beside(view, thing.name)
        case "space" | "action" if place.season == view.game_board.season_of[thing.name]:
            numbered = layout.space(view, thing.name, thing.number).center
            return numbered if thing.number else layout.beside(view, thing.name)
        case "wake" if place == CHART:
            return layout.perch(view, thing.number)
        case "cell" | "next-wake" if place == CHART:
            return layout.rooster(thing.number, thing.name or "next")
        case "region" | "star" if place == MAP:
            return layout.area(f"plate {thing.name}").center
        case "space" | "action" | "wake" | "cell" | "next-wake":
            return layout.STRIP.center
        case "deck" | "discard":
            return layout.deck(view, thing.name).center
        case "structure":
            return layout.structure(view, thing.seat, thing.name).center
        case "field" | "plot":
            return layout.area(f"{thing.kind} {thing.number}").center
        case "grape" | "wine":
            return layout.slot(thing.kind, thing.name, thing.number).center
        case "vine":
            count = len(view.players[thing.seat].fields[thing.number - 1])
            return layout.vine(thing.number, thing.place, max(count, thing.place)).center
        case "player" | "stars":
            return layout.panel(thing.seat, players).center
        case "vp" | "lira" | "residual" | "hand" | "workers" | "tokens":
            return layout.figure(layout.panel(thing.seat, players), thing.kind)
        case spots.RIVAL:
            return layout.panel(1, 2).center
    return layout.STAGE.center
