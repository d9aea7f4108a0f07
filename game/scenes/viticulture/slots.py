"""Why a harvest gives less than its field shows, or a wine ages less than a visitor says."""

from collections.abc import Sequence

from msgspec import structs

from game.core.decision import Decision, Event
from game.core.words import listed
from game.rules.viticulture import spots
from game.rules.viticulture.view import View
from game.rules.viticulture.vineyard import Crop


def any_lowered(view: View, decision: Decision) -> bool:
    yields = view.players[decision.seat].yields
    crops = (each.value for each in decision.legal if isinstance(each.value, Crop))
    return any(sum(quality for _, quality in crop.grapes) < sum(yields[crop.field - 1]) for crop in crops)


def _named(slots: Sequence[str]) -> str:
    return listed(f"{each.name}\u00a0{each.number}" for each in map(spots.parse, slots))


def why_less(events: Sequence[Event]) -> str:
    """A clause, or nothing if all went as far as it should."""
    if taken := list(dict.fromkeys(slot for each in events for slot in each.missed)):
        return f"{_named(taken)} {'was' if len(taken) == 1 else 'were'} already taken"
    stopped = [slot for each in events if each.kind == "note" for slot in each.spots]
    return f"{_named(stopped)} could go no higher" * bool(stopped)


def explained(event: Event) -> Event:
    why = why_less([event])
    return structs.replace(event, text=f"{event.text} {why.capitalize()}.") if why else event
