"""The next game for the same people: another, or this one again."""

from collections.abc import Sequence
from functools import partial

from game.core.errors import RuleError
from game.core.words import listed
from game.match.attendance import members
from game.match.look import Look
from game.scenes.dialogs import CORNER, Overlay, draw_close
from game.scenes.finale.podium import draw_dusk
from game.scenes.seating import leavers, own_options, person_at, rematch_seats, same_people
from game.scenes.shelf import draw_shelf, offers
from game.scenes.shell import Shell
from game.scenes.title import Title
from game.storage.people import MOST_HERE, People, Person
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.theme import CREAM, GOLD, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import sheet

_MOST_RETURNS = 4


class AnotherGameScene(Overlay):
    overlay = False

    def __init__(self, app: Shell, table: Sequence[Person], away: Sequence[Person] = ()) -> None:
        super().__init__(app.stage)
        self.app, self.table, self.away, self.offers = app, table, away, offers(app, table)

    def draw(self, canvas: Canvas) -> None:
        draw_dusk(canvas)
        canvas.text("Another game", (SCREEN.centerx, 100), Style("display", TextSize.LOGO, GOLD), "centre")
        names = [person.name for person in self.table if person.kind == "human" and person.name]
        style = canvas.grown(Style("italic", TextSize.SECTION, CREAM))
        words = f"For {listed(names)}" if names else ""
        canvas.paragraph(words, around((SCREEN.centerx, 215), 1700, 110), style, "centre", middle=True)
        draw_shelf(canvas, self.offers, lambda title: partial(self._set_up, title))
        draw_close(canvas, self.close, CORNER)
        room = MOST_HERE - len(self.table)
        returns = [
            Button(
                f"Bring {each.name} back",
                partial(self._take_back, each),
                kind="light",
                id=f"back {each.name}",
            )
            for each in self.away[: min(room, _MOST_RETURNS)]
        ]
        button_row(canvas, returns, (0, 1006, SCREEN.w, 56), "centre")

    def _take_back(self, person: Person) -> None:
        self.table, self.away = [*self.table, person], [each for each in self.away if each is not person]
        self.offers = offers(self.app, self.table)

    def _set_up(self, title: Title) -> None:
        self.app.set_up(title, table=self.table)


def play_again(app: Shell, title: Title, look: Look) -> None:
    """At once, unless somebody left: only the table knows whether they are back."""
    if away := leavers(look, app.household.people.reload()):
        app.stage.push(RematchScene(app, title, look, away))
    else:
        _start_again(app, title, look)


def _start_again(app: Shell, title: Title, look: Look) -> None:
    seats, options, people = rematch_seats(look), dict(look.game_options), app.household.people.value
    offered = title.game.rules.options(title.game.content)
    for index, seat in enumerate(seats):
        if len(team := members(seat)) > 1 and any(each.since is None for each in look.seats[index].members):
            whole = [person_at(look, index, each, people) for each in team]
            for key, value in own_options(offered, look, whole, index).items():
                if isinstance(values := options.get(key), list):
                    options[key] = [*values[:index], value, *values[index + 1 :]]
    try:
        app.start(title, seats, options, open_hands=look.open_hands)
    except RuleError as error:
        app.set_up(title, f"That game cannot be set up again. {error}")


class RematchScene(Overlay):
    def __init__(self, app: Shell, title: Title, look: Look, away: Sequence[Person]) -> None:
        super().__init__(app.stage)
        self.app, self.title, self.look, self.away = app, title, look, away

    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, around(SCREEN.center, 1300, 480), "Play again", self.title.colour)
        words = f"{listed(each.name for each in self.away)} left before the end. Who plays this time?"
        style = canvas.grown(Style("medium", TextSize.SECTION))
        canvas.paragraph(words, (page.x, page.y, page.w, page.h - 80), style, "centre", middle=True)
        buttons = [
            Button("Go back", self.close, "escape", "light", size=TextSize.LEAD, id="Go back"),
            Button("Those who stayed", self._without, "s", "wine", size=TextSize.LEAD, id="those who stayed"),
            Button("Everybody is back", self._with, "e", "wine", size=TextSize.LEAD, id="everybody"),
        ]
        button_row(canvas, buttons, (page.x, page.bottom - 62, page.w, 62), "centre")

    def _without(self) -> None:
        self.close()
        self.app.set_up(self.title, table=same_people(self.look, self.app.household.people.value))

    def _with(self) -> None:
        people = self.app.household.people
        for person in (each for each in self.away if people.value.find(each.name)):
            people.change(partial(People.welcome, person=person))
        self.close()
        _start_again(self.app, self.title, self.look)
