"""Who came where."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.words import counted, listed, possessive
from game.match.attendance import at_home, credited, latest_seat, present, stands_in
from game.match.look import Look
from game.scenes.finale.story import Rival


@dataclass(frozen=True)
class Finisher:
    seat: int | None
    """None for a solo game's rival."""
    name: str
    picture: str
    score: int
    place: int
    """From 1. Those who tie share a place."""
    unsung: tuple[str, ...] = ()
    """A team's people, if its name does not list them all."""
    remark: str = ""
    """What stands in the full count in place of a rival's figures."""
    stand_in: bool = False
    """Its people left, and the computer finished the game."""


def finishers(look: Look, rival: Rival | None = None) -> list[Finisher]:
    """The best first. A winner is ahead of anybody who lost on a tie-break."""
    result = look.result
    assert result
    ranks = result.ranks
    ranks += [(not result.winners, rival.score)] if rival else []
    places = [1 + sum(other > rank for other in ranks) for rank in ranks]
    found = []
    for index, seat in enumerate(look.seats):
        people = tuple(member.name for member in present(seat))
        team = people if len(people) > 1 and seat.name != listed(people, "&") else ()
        picture, score = f"crests/{seat.emblem}", result.scores[index]
        moved = any(latest_seat(look.seats, member.name) != index for member in seat.members)
        stand_in = stands_in(seat) and not moved  # Those who joined another team had played to their end.
        found.append(Finisher(index, seat.name, picture, score, places[index], team, stand_in=stand_in))
    if rival:
        found.append(Finisher(None, rival.name, rival.picture, rival.score, places[-1], remark=rival.remark))
    return sorted(found, key=lambda each: each.place)


def why_no_points(look: Look, spans: Sequence[int] = ()) -> str:
    """For tonight's records, if somebody left too soon or lost to the solo rival. Otherwise empty."""
    if look.result and not look.result.winners:
        return "A solo game scores 3 points for a win, and 0 for a loss."
    seats = zip(at_home(look.seats), spans or [look.moves] * len(look.seats), strict=True)
    names = [each.name for seat, span in seats for each in seat.members if each not in credited(seat, span)]
    if len(names) > 1:
        return "Those who played under half get no points this game."
    return f"{names[0]} played under half: no points this game." if names else ""


def headline(look: Look, rival: Rival | None = None) -> str:
    """No verb follows a name, which may be one person's or a team's."""
    result = look.result
    assert result
    winners = (look.seats[seat] for seat in result.winners)
    names = [f"{possessive(each.name)} stand-in" if stands_in(each) else each.name for each in winners]
    if not names:
        short = f": {counted(rival.score + 1 - result.scores[0], 'point')} short" if rival else ""
        return f"Not this time{short}"
    if len(names) == 1:
        return f"Victory for {names[0]}!"
    if len(names) == len(look.seats) > 2:
        return "Everybody shares the win!"
    return f"{listed(names) if len(names) < 4 else f'{len(names)} rivals'} share the win!"


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


def signed(points: int) -> str:
    return str(points).replace("-", "−")
