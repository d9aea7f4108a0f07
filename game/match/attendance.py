"""Who has played at a seat, and for how much of the game."""

from collections.abc import Sequence

from msgspec import structs

from game.core.words import listed
from game.storage.save import Member, Seat, SeatKind

STAND_IN: SeatKind = "medium"


def members(seat: Seat) -> tuple[Member, ...]:
    """Everybody who has played there."""
    return seat.members or ((Member(seat.name, seat.emblem),) if seat.human else ())


def stands_in(seat: Seat) -> bool:
    """The computer plays it for people who have left."""
    return bool(seat.members) and not seat.human


def present(seat: Seat) -> tuple[Member, ...]:
    return tuple(member for member in members(seat) if member.since is not None)


def now_seated(seat: Seat) -> str:
    """Who is there, if somebody has left or joined and the seat's name no longer says. Otherwise empty."""
    if all(member.since == 0 for member in seat.members):
        return ""
    names = listed([member.name for member in present(seat)], "&")
    return "" if names == seat.name else names


def attended(seat: Seat, people: Sequence[Member], moves: int) -> tuple[Member, ...]:
    """The seat's members, once `people` are those who sit there after that many moves."""
    here, known = {each.name for each in people}, members(seat)

    def updated(member: Member) -> Member:
        if member.name in here:
            return member if member.since is not None else structs.replace(member, since=moves)
        if member.since is None:
            return member
        return structs.replace(
            member, since=None, before=member.before + max(moves - member.since, 0), left=moves
        )

    newcomers = (each for each in people if each.name not in {member.name for member in known})
    return (*map(updated, known), *(Member(each.name, each.emblem, moves) for each in newcomers))


def as_it_was(seat: Seat, moves: int) -> Seat:
    """Played by people or by the computer, as after that many moves. Earlier stays count as one."""
    if not seat.members:
        return seat
    there = any(
        each.left - each.before <= moves < each.left or (each.since is not None and each.since <= moves)
        for each in seat.members
    )
    return structs.replace(seat, kind="human" if there else STAND_IN if seat.human else seat.kind)


def arrived(seat: Seat, moves: int) -> Seat:
    """A seat that was added after that many moves."""
    return structs.replace(
        seat, members=tuple(Member(each.name, each.emblem, moves) for each in members(seat))
    )


def last_to_leave(seat: Seat) -> tuple[Member, ...]:
    """Who sits down again when a seat is given back. For a computer's own seat, somebody under its name."""
    last = max((member.left for member in seat.members), default=0)
    return tuple(each for each in seat.members if each.left == last) or (Member(seat.name, seat.emblem),)


def credited(seat: Seat, moves: int) -> tuple[Member, ...]:
    """Whose records a game of that many moves goes into: those who saw it out, or played half of it."""
    return tuple(each for each in members(seat) if each.since is not None or 2 * each.before >= moves)


def _stays(seats: Sequence[Seat], name: str) -> list[tuple[int, Member]]:
    """The seats at which somebody has sat, in the order in which they did."""
    stays = [(index, each) for index, seat in enumerate(seats) for each in members(seat) if each.name == name]
    return sorted(stays, key=lambda stay: (stay[1].since is not None, stay[1].left, -stay[1].before))


def latest_seat(seats: Sequence[Seat], name: str) -> int:
    return _stays(seats, name)[-1][0]


def at_home(seats: Sequence[Seat]) -> list[Seat]:
    """The seats as if nobody had moved. Who joins another team keeps the result of their own."""

    def own(index: int, member: Member) -> Member | None:
        stays = _stays(seats, member.name)
        (home, first), (_, last) = stays[0], stays[-1]
        if first.since is not None:
            return member
        before = sum(each.before for _, each in stays)
        return structs.replace(last, before=before) if index == home else None

    def gathered(index: int, seat: Seat) -> Seat:
        kept = tuple(filter(None, (own(index, each) for each in seat.members)))
        only_guests = seat.human and seat.members and not kept  # They took it over from a computer.
        return structs.replace(seat, members=kept, kind=STAND_IN if only_guests else seat.kind)

    return [gathered(index, seat) for index, seat in enumerate(seats)]
