"""The year end that comes with a year's last move: it must not show early, or go unexplained."""

from collections.abc import Sequence

from msgspec import structs

from game.core.decision import Event
from game.rules.viticulture import spots
from game.rules.viticulture.view import PlayerView, View
from game.scenes.viticulture.sight import moment
from game.ui.motion import Timeline

UNASKED = "Nobody was asked, since it could change nothing."


def is_still_to_show(view: View, timeline: Timeline) -> bool:
    """The rules have ended a year whose winter the animations have not left."""
    year, phase = moment(view, timeline)
    return phase == "winter" and not view.chart and (view.year_end or year < view.year)


def as_in_winter(view: View, before: View, events: Sequence[Event]) -> View:
    """Puts back what a year end changes with no animation."""
    players = (
        _in_winter(view, now, then, [each for each in events if each.seat == seat])
        for seat, (now, then) in enumerate(zip(view.players, before.players, strict=True))
    )
    rival = view.rival and before.rival and structs.replace(view.rival, cards=before.rival.cards)
    return structs.replace(view, players=tuple(players), rival=rival)


def _in_winter(view: View, now: PlayerView, then: PlayerView, events: Sequence[Event]) -> PlayerView:
    """The wake-up row, the picked fields and the trainees. A card's note is left off if the year end may have
    changed it."""
    trainees = then.trainees + sum(each.kind == "train" and not each.number for each in events)
    lacking = {card: lack for card, lack in (now.shortfalls or {}).items() if not view.cards[card].wines}
    return structs.replace(
        now,
        wake=then.wake,
        harvested=(*then.harvested, *(each.number or 0 for each in events if each.kind == "harvest")),
        trainees=trainees,
        workers=now.workers - (trainees - now.trainees),
        shortfalls=lacking,
        unplayable=dict((now.unplayable or {}).items() & (then.unplayable or {}).items()),
    )


def explaining_discards(log: Sequence[Event], view: View) -> Sequence[Event]:
    """The log, saying that the hand limit's discards at the game's end were nobody's choice."""
    if view.chart or not (view.year_end and view.last_year):
        return log
    last = max((at for at, each in enumerate(log) if each.kind == "season"), default=-1)
    return [
        structs.replace(each, text=f"{each.text} {UNASKED}")
        if at > last and spots.kind_of(each.target) == "discard"
        else each
        for at, each in enumerate(log)
    ]
