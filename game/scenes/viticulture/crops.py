"""Why a harvest gives less than its field shows."""

from collections.abc import Iterable

from game.core.decision import Decision, Event
from game.core.words import listed
from game.rules.viticulture import spots, terms
from game.rules.viticulture.view import PlayerView, View
from game.rules.viticulture.vineyard import Crop


def _taken(player: PlayerView, field: int, landed: Iterable[str]) -> list[tuple[str, int]]:
    """The grapes that a field grows, but which are not among the spots that its harvest lands on."""
    got = {(each.name, each.number) for each in map(spots.parse, landed)}
    grown = zip(terms.COLOURS, player.yields[field - 1], strict=True)
    return [(colour, total) for colour, total in grown if total and (colour, total) not in got]


def any_lowered(view: View, decision: Decision) -> bool:
    crops = (each.value for each in decision.legal if isinstance(each.value, Crop))
    return any(_taken(view.players[decision.seat], crop.field, crop.spots) for crop in crops)


def why_lowered(view: View, event: Event) -> str:
    """What to add to an event's line."""
    if event.kind != "harvest":
        return ""
    full = _taken(view.players[event.seat or 0], event.number or 0, event.spots)
    names = listed(f"{colour} {quality}" for colour, quality in full)
    return f" The crush pad already had {names}." if full else ""
