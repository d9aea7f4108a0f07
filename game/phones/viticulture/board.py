"""What everybody shares: the actions with who is on them, the wake-up chart and Tuscany's map."""

from typing import NamedTuple

from game.core.words import counted
from game.phones.screen import Card, Figure
from game.phones.viticulture.faces import picture, worker_picture
from game.phones.writer import Writer
from game.rules.viticulture.board import Action
from game.rules.viticulture.tuscany.outlook import RegionView
from game.rules.viticulture.view import View


class Worker(NamedTuple):
    """One that stands at an action."""

    seat: int
    kind: str
    space: int


def whose(writer: Writer[View], worker: Worker) -> str:
    owner = "Your" if worker.seat == writer.seat else f"{writer.view.players[worker.seat].name}’s"
    return f"{owner} {worker.kind.replace('-', ' ').replace('temporary', 'worker')}"


def workers_at(writer: Writer[View], action: Action) -> list[Worker]:
    """On a private space, only this seat's."""
    private = action in writer.view.game_board.private
    there = (each for each in writer.view.board if each.action == action.id)
    return [
        Worker(each.seat, each.kind, each.space) for each in there if each.seat == writer.seat or not private
    ]


def is_blocked(view: View, action: Action) -> bool:
    """The solo rival stands on its first space."""
    return bool(view.rival and action.id in view.rival.blocked)


def action_row(writer: Writer[View], action: Action) -> Card:
    """Its spaces, each with a worker or free, and the bonuses that are still to be had."""
    view, there = writer.view, workers_at(writer, action)
    season = view.game_board.season_of.get(action.id)
    spaces = range(1, view.spaces + 1 if season else 1)

    def standing(worker: Worker) -> Figure:
        return Figure(
            whose(writer, worker), worker_picture(worker.kind, writer.look.seats[worker.seat].emblem)
        )

    marks, bonuses = [], []
    for space in spaces:
        if worker := next((each for each in there if each.space == space), None):
            marks.append(standing(worker))
        elif space == 1 and is_blocked(view, action):
            marks.append(Figure("The rival", picture("workers/rival")))
        elif bonus := action.bonuses.get(space):
            marks.append(Figure("A free space with a bonus", tone="prize"))
            bonuses.append(Figure(f"Bonus: {bonus.text}", text=bonus.short, tone="bonus"))
        else:
            marks.append(Figure("A free space", tone="free"))
    marks += [standing(each) for each in there if each.space not in spaces]
    return Card(
        action.name,
        "" if action in view.game_board.anytime else action.short or action.text,
        picture(f"village/{action.id}-{season}", f"village/{action.id}", f"structures/{action.id}"),
        figures=tuple(bonuses),
        marks=tuple(marks),
    )


def wake_row(writer: Writer[View], number: int, next_year: bool = False) -> Card:
    view = writer.view
    row = view.game_board.rows[number]
    gifts = [f"{view.game_board.seasons[season].name}: {gift}" for season, gift in row.captions.items()]
    if view.chart:
        line = next(each for each in view.chart if each.row == number)
        seats = [line.next_seat if next_year else line.seat]
    else:
        seats = [seat for seat, player in enumerate(view.players) if player.wake == number]
    marks = tuple(writer.crest(seat) for seat in seats if seat is not None)
    return Card(f"Row {number}", "\n".join(gifts) or row.text, marks=marks)


def region_row(writer: Writer[View], region: RegionView, pays: bool = True) -> Card:
    """`pays` is false for a star that is only moved, and so earns nothing there."""
    view, seats = writer.view, writer.look.seats
    stars = [
        Figure(
            f"{view.players[seat].name}: {counted(count, 'star')}",
            picture(f"stars/{seats[seat].emblem}"),
            str(count),
        )
        for seat, count in enumerate(region.stars)
        if count
    ]
    if count := region.rival_stars:
        stars.append(Figure(f"The rival: {counted(count, 'star')}", picture("stars/rival"), str(count)))
    if region.leader is None:
        standing = "The rival leads" if region.rival_leads else "Tied" * bool(stars)
    else:
        standing = "You lead" if region.leader == writer.seat else f"{view.players[region.leader].name} leads"
    return Card(
        f"{region.name} · {counted(region.vp, 'point')}",
        region.text * pays,
        picture(f"regions/{region.id}"),
        status=standing,
        ready=region.leader == writer.seat,
        marks=tuple(stars),
    )
