"""Who plays: people who leave, people who come late, and the computer that stands in."""

from functools import partial
from typing import Any

from pygame import FRect

from game.core.words import listed
from game.match.attendance import latest_seat, members, present
from game.match.requests import SetTimer
from game.scenes.dialogs import Overlay
from game.scenes.seating import TIMER, timer_seconds
from game.scenes.table.arrival import ArrivalScene, regroup
from game.scenes.table.base import Table
from game.storage.people import People
from game.storage.save import Member, SeatKind
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.theme import SMALLEST_TARGET, SOFT, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.forms import segments
from game.ui.widgets.panels import crest, sheet
from game.ui.widgets.picker import Picker

_KINDS: list[tuple[SeatKind, str]] = [
    ("human", "People"),
    ("easy", "Easy"),
    ("medium", "Medium"),
    ("hard", "Hard"),
]
_ROW, _CONTROL, _TIMER, _DOOR, _IN_A_LINE = 72, 560, 220, 300, 2


class PlayersScene(Overlay):
    def __init__(self, table: Table[Any]) -> None:
        super().__init__(table.app.stage)
        self.table = table

    def draw(self, canvas: Canvas) -> None:
        look, seats = self.table.look, self.table.look.seats
        lines = [max(-(-len(members(seat)) // _IN_A_LINE), 1) for seat in seats]
        pitch = min(_ROW, 690 / sum(lines))
        frame = around(SCREEN.center, 1860, 370 + pitch * sum(lines))
        page = sheet(canvas, frame, "Who plays", self.table.title.colour)
        words = (
            "A seat stays to the end of the game. When its last person leaves, the computer plays it until "
            "somebody is back, and Space hurries its turns. "
            "You keep your result if you are here at the end, or were here for half of your seat’s game."
        )
        style = canvas.grown(Style("italic", TextSize.CONTROL, SOFT))
        canvas.paragraph(words, (page.x, page.y - 12, page.w, 90), style, "centre", middle=True, leading=1.1)
        heading = Style("bold", TextSize.NOTE, SOFT)
        canvas.text(
            "Played by people, or by the computer",
            (page.right - _CONTROL / 2, page.y + 98),
            heading,
            "centre",
        )
        if look.has_questions:
            canvas.text(
                TIMER.label, (page.right - _CONTROL - 12 - _TIMER / 2, page.y + 98), heading, "centre"
            )
        for index, seat in enumerate(seats):
            row = FRect(
                page.x, page.y + 122 + sum(lines[:index]) * pitch, page.w, max(pitch - 12, SMALLEST_TARGET)
            )
            crest(canvas, seat.emblem, (row.x + 30, row.centery), row.h)
            canvas.text(seat.name, (row.x + 72, row.centery), Style("bold", TextSize.SUBHEADING), width=240)
            for place, member in enumerate(members(seat)):
                line, column = divmod(place, _IN_A_LINE)
                area = (row.x + 324 + column * (_DOOR + 8), row.y + line * pitch, _DOOR, row.h)
                self._door(index, member).draw(canvas, area)
            area = (row.right - _CONTROL, row.y, _CONTROL, row.h)
            segments(canvas, f"seat {index}", area, _KINDS, seat.kind, partial(self._hand_over, index))
            if look.has_questions and seat.human:
                self._timer(index).draw(canvas, (row.right - _CONTROL - _TIMER - 12, row.y, _TIMER, row.h))
        arrive = Button(
            "Add a person", self._welcome, kind="light", icon="plus", size=TextSize.CONTROL, id="arrive"
        )
        button_row(canvas, [arrive], (page.x, page.bottom - 56, page.w, 56), "left")
        self.close_button(canvas, page)

    def _welcome(self) -> None:
        self.stage.push(ArrivalScene(self.table))

    def _timer(self, seat: int) -> Picker[int | None]:
        current = self.table.look.seats[seat].answer_seconds
        limits = {current: f"{current} seconds"} | {
            timer_seconds(value): label for value, label in TIMER.values
        }
        values = sorted(limits.items(), key=lambda limit: -1 if limit[0] is None else limit[0])
        return Picker(
            self.stage, f"timer {seat}", values, current, lambda it: self.table.rearrange(SetTimer(seat, it))
        )

    def _door(self, seat: int, member: Member) -> Button:
        seats = self.table.look.seats
        if member.since is None and (now := latest_seat(seats, member.name)) != seat:
            why_not = f"{member.name} joined {seats[now].name}, and keeps this team’s result."
            return Button(
                f"{member.name} moved", lambda: None, why_not=why_not, id=f"moved {seat} {member.name}"
            )
        if member.since is None:
            back = partial(self._bring_back, seat, member)
            return Button(f"Bring {member.name} back", back, kind="green", id=f"back {member.name}")
        leave = partial(self._see_off, seat, member)
        return Button(f"{member.name} leaves", leave, kind="light", id=f"leave {member.name}")

    def _see_off(self, seat: int, member: Member) -> None:
        regroup(self.table, seat, [each for each in present(self.table.look.seats[seat]) if each != member])
        self.table.app.household.people.change(partial(People.see_off, name=member.name))

    def _bring_back(self, seat: int, member: Member) -> None:
        regroup(self.table, seat, [*present(self.table.look.seats[seat]), member])
        self._count_in(seat)

    def _hand_over(self, seat: int, kind: SeatKind) -> None:
        seats = self.table.look.seats
        moved = [each.name for each in members(seats[seat]) if latest_seat(seats, each.name) != seat]
        if kind == "human" and moved and not seats[seat].human:
            self.stage.notices.add_good_news(f"{listed(moved)} joined another team.")
            return
        self.table.hand_over(seat, kind)
        self._count_in(seat)

    def _count_in(self, seat: int) -> None:
        """Whoever is back is here for the next game too."""
        people = self.table.app.household.people
        for member in present(self.table.look.seats[seat]):
            if (person := people.value.find(member.name)) and person not in people.value.table:
                people.change(partial(People.welcome, person=person))
