"""Somebody has come late: who they are, and where they sit."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.core.errors import RuleError
from game.core.quiz import KNOWLEDGE
from game.match.attendance import at_home, members, present
from game.match.look import Look
from game.match.requests import Join, Regroup, SetTimer
from game.match.seats import EMBLEMS
from game.scenes.dialogs import Overlay
from game.scenes.names import extend_name
from game.scenes.seating import (
    CHILDS_HELP,
    LEVELS,
    level_of,
    own_options,
    own_timer,
    person_at,
    seat_name,
    value_at,
    with_level,
)
from game.scenes.table.base import Table
from game.scenes.table.latecomers import deal_in
from game.storage.people import People, Person
from game.storage.save import Member, Seat
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.theme import RED, SOFT, Style, TextSize
from game.ui.widgets.buttons import Button
from game.ui.widgets.forms import segments
from game.ui.widgets.panels import sheet
from game.ui.widgets.text_input import LINE, TextInput

_HEADING = Style("bold", TextSize.CONTROL, SOFT)
_ROW = 72


def _asked_as_a_child(look: Look, index: int, household: People) -> bool:
    """The host chose children's questions for this team, though it has somebody older."""
    hosts = present(at_home(look.seats)[index])
    levels = {level_of(person_at(look, index, each, household)) for each in hosts}
    return value_at(look.game_options, KNOWLEDGE, index) == "child" and bool(levels - {"child"})


def regroup(table: Table[Any], index: int, people: Sequence[Member]) -> None:
    """These are now the people at that seat, and its questions are for them.

    It takes a new name only if somebody new has sat down. Guests from a team that is out change neither.
    """
    look, game, household = table.look, table.title.game, table.app.household.people.value
    seat, name = look.seats[index], look.seats[index].name
    guests = {each.name for each in seat.members} - {each.name for each in at_home(look.seats)[index].members}
    hosts = [each for each in people if each.name not in guests]
    names = [each.name for each in hosts]
    if {*names} - {each.name for each in members(seat)} or (hosts and not seat.human):
        name = seat_name(names, seat.emblem, [other.name for other in look.seats if other is not seat])
    persons = [person_at(look, index, each, household) for each in hosts]
    options = own_options(game.rules.options(game.content), look, persons, index) if persons else {}
    if _asked_as_a_child(look, index, household) and any(level_of(each) == "child" for each in persons):
        options[KNOWLEDGE.key] = "child"
    table.rearrange(Regroup(index, tuple(people), name, options))


class ArrivalScene(Overlay):
    def __init__(self, table: Table[Any]) -> None:
        super().__init__(table.app.stage)
        self.table, self.problem = table, ""
        self.box = TextInput("newcomer", placeholder="Their name", fit=extend_name, look=LINE)
        self.level = level_of(Person("sun"))
        self.people = table.app.household.people.reload()
        self._seats = [*table.look.seats, *(each.seat for each in table.latecomers)]
        self._taken = {seat.name.casefold() for seat in self._seats}
        self._taken |= {each.name.casefold() for seat in self._seats for each in members(seat)}

    def typed(self, text: str) -> None:
        self.box.insert(text)
        self.problem = self.box.problem

    def pressed(self, key: str) -> bool:
        return self.box.pressed_in_search(key, roaming=self.stage.pointer.focus_id not in (None, "newcomer"))

    def draw(self, canvas: Canvas) -> None:
        look = self.table.look
        lines = -(-len(look.seats) // 3)
        frame = around(SCREEN.center, 1500, 680 + lines * _ROW)
        page = sheet(canvas, frame, "Add a person", self.table.title.colour)
        canvas.text("Who is it?", (page.x, page.y + 14), canvas.grown(_HEADING))
        name = FRect(page.x, page.y + 46, 440, 60)
        self.box.draw(canvas, name, True)
        self.box.hotspot(canvas, name, None)
        choose = partial(setattr, self, "level")
        segments(
            canvas, "level", (page.x + 460, name.y, page.w - 460, 60), [*LEVELS.items()], self.level, choose
        )
        self._draw_known(canvas, FRect(page.x, name.bottom + 14, page.w, 48))
        canvas.text("Where do they sit?", (page.x, page.y + 214), canvas.grown(_HEADING))
        width = (page.w + 12) / 3
        why_not_own = "" if look.takes_newcomers else look.why_not_join
        own = Button(
            "A seat of their own",
            self._join,
            kind="light",
            icon="plus",
            why_not=why_not_own,
            id="own seat",
        )
        own.draw(canvas, (page.x, page.y + 248, width - 12, 60))
        note = canvas.grown(Style("italic", TextSize.BODY, SOFT))
        wait = " They will be dealt in when this turn ends." * bool(look.why_not_join)
        canvas.paragraph(
            why_not_own or self.table.newcomer_terms() + wait,
            (page.x + width, page.y + 226, 2 * width - 12, 104),
            note,
            middle=True,
            leading=1.1,
        )
        for index, seat in enumerate(look.seats):
            line, column = divmod(index, 3)
            label = f"Join {seat.name}" if seat.human else f"Take over from {seat.name}"
            why_not = "That team is out." if self.table.is_out(index) else ""
            sit = partial(self._sit, index)
            button = Button(label, sit, kind="light", icon=seat.emblem, why_not=why_not, id=f"sit {index}")
            button.draw(canvas, (page.x + column * width, page.y + 268 + (line + 1) * _ROW, width - 12, 60))
        problem = Style("bold", TextSize.CONTROL, RED)
        canvas.text(self.problem, (page.centerx, page.bottom - 100), problem, "centre", page.w)
        if look.has_questions and not self.problem and (words := self._lost_help()):
            canvas.text(words, (page.centerx, page.bottom - 100), note, "centre", page.w)
        self.close_button(canvas, page)

    def _lost_help(self) -> str:
        """A seat's questions are for whoever knows most there."""
        if self.level == "child":
            return f"A child who joins a grown-up will get no {CHILDS_HELP}."
        look = self.table.look
        children = [
            seat.name
            for index, seat in enumerate(look.seats)
            if seat.human
            and value_at(look.game_options, KNOWLEDGE, index) == "child"
            and not _asked_as_a_child(look, index, self.people)
        ]
        who = children[0] if len(children) == 1 else "a child"
        return f"If they join {who}, that seat will get no {CHILDS_HELP}." if children else ""

    def _draw_known(self, canvas: Canvas, row: FRect) -> None:
        for person in (each for each in self.people.known if each.name.casefold() not in self._taken):
            pick = partial(self._pick, person)
            button = Button(person.name, pick, kind="light", icon=person.emblem, id=f"add {person.name}")
            if (width := button.width(canvas)) > row.w:
                return
            button.draw(canvas, (row.x, row.y, width, row.h))
            row = FRect(row.x + width + 12, row.y, row.w - width - 12, row.h)

    def _pick(self, person: Person) -> None:
        self.box.set(person.name)
        self.level, self.problem = level_of(person), ""

    def _person(self) -> Person | None:
        """Whoever has been named, with an emblem that no seat has, if there is one."""
        name = self.box.text.strip()
        if not name or name.casefold() in self._taken:
            self.problem = f"{name} already has a place at this table." if name else "Type their name first."
            return None
        person = with_level(self.people.find(name) or Person("sun"), self.level)
        seats = self._seats
        used = [*(seat.emblem for seat in seats), *(each.emblem for seat in seats for each in present(seat))]
        person.name, person.emblem = name, min((person.emblem, *EMBLEMS), key=used.count)
        return person

    def _welcome(self, person: Person) -> None:
        self.table.app.household.people.change(partial(People.welcome, person=person))

    def _sit(self, index: int) -> None:
        if person := self._person():
            here = present(self.table.look.seats[index])
            self._welcome(person)
            regroup(self.table, index, [*here, Member(person.name, person.emblem)])
            if not here:
                self.table.rearrange(SetTimer(index, own_timer([person])))
            self._back_to_the_table(f"{person.name} now plays as {self.table.look.seats[index].name}.")

    def _back_to_the_table(self, news: str) -> None:
        while self.stage.top is not self.table:
            self.stage.pop()
        self.stage.notices.add_good_news(news)

    def _join(self) -> None:
        table, person = self.table, self._person()
        if person is None:
            return
        offered = table.title.game.rules.options(table.title.game.content)
        options = own_options(offered, table.look, [person]) | {
            option.key: person.options[option.key]
            for option in offered
            if option.per_seat and person.options.get(option.key) in dict(option.values)
        }
        used = [seat.emblem for seat in self._seats]
        seat = Seat(person.name, "human", min((person.emblem, *EMBLEMS), key=used.count), own_timer([person]))
        if table.look.why_not_join:
            table.latecomers.append(Join(seat, options))
            self._back_to_the_table(f"{person.name} will be dealt in when this turn ends.")
        else:
            try:
                deal_in(table, Join(seat, options))
            except RuleError as refusal:
                self.problem = str(refusal)
                return
        self._welcome(person)
