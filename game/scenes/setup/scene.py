"""Set-up: who sits where on the left, and the rules on the right."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect

from game.core.errors import RuleError
from game.core.quiz import ANSWERING
from game.core.words import counted, listed
from game.match.seats import EMBLEMS
from game.scenes.dialogs import draw_close
from game.scenes.packs.chooser import QuestionChoice
from game.scenes.packs.games import NEEDS
from game.scenes.seating import CHILDS_HELP
from game.scenes.setup.lineup import MIXED_TEAMS, OPEN_HANDS, Lineup
from game.scenes.setup.roster import RosterScene
from game.scenes.setup.rule_list import RuleList
from game.scenes.shell import Shell
from game.scenes.title import Title
from game.storage.people import Choices, People, Person
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.hotspot import neighbour
from game.ui.input import ARROWS
from game.ui.keys import HELP_KEYS
from game.ui.theme import BRASS, SOFT, WINE, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import crest, sheet
from game.ui.widgets.picker import Picker

_SEATS, _DIVIDE = 830, 910
"""The width of the left column, and an x between the two."""
_SHEET = around(SCREEN.center, 1896, 1064)


def rehearse_set_up(titles: Iterable[Title], canvas: Canvas) -> None:
    """Its slowest pieces, whoever plays."""
    for title in titles:
        sheet(canvas, _SHEET, title.name, title.colour)
    for emblem in EMBLEMS:
        crest(canvas, emblem, SCREEN.center, 50)


class SetupScene(RosterScene):
    def __init__(
        self, app: Shell, title: Title, problem: str = "", table: Sequence[Person] = (), solo: bool = False
    ) -> None:
        people, options = app.household.people.reload(), title.options(app.content_for(title))
        self.title = title
        self.lineup = Lineup(title, options, table or people.table, people.choices.get(title.id, Choices()))
        super().__init__(app, self.lineup, people.known)
        self.questions = QuestionChoice(app, title) if title.id in NEEDS else None
        self.rules = RuleList(self.stage, self.lineup, self.questions)
        self.problem, self.editing = problem, None if table or people.table else 0
        if solo:
            self._play_solo()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.dirty:
            self.app.expect(self.title, self.lineup.seats, self.lineup.game_options)

    def scrolled(self, lines: int) -> None:
        self.rules.scroll.by(lines)

    def pressed(self, key: str) -> bool:
        if super().pressed(key):
            return True
        if key in HELP_KEYS:
            self.app.show_rules(self.title, "", cards=True)
            return True
        return self._step_in_column(key) or self.rules.scroll.pressed(key)

    def _step_in_column(self, key: str) -> bool:
        """Up and down keep to the seats or to the rules, though the other may lie nearer."""
        pointer = self.stage.pointer
        if key not in ("up", "down") or not (focus := pointer.focus):
            return False
        column = [each for each in pointer.hotspots if (each.rect.x > _DIVIDE) == (focus.rect.x > _DIVIDE)]
        pointer.focus_id = neighbour(column, focus, ARROWS[key]).id
        return True

    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, _SHEET, self.title.name, self.title.colour)
        page.inflate_ip(0, 16)
        body = FRect(page.topleft, (page.w, page.h - 74))
        self._draw_seats(canvas, FRect(body.topleft, (_SEATS, body.h)))
        canvas.rule((body.x + _SEATS + 21, body.y, 1.5, body.h), BRASS)
        self.rules.draw(canvas, FRect(body.x + _SEATS + 44, body.y, body.w - _SEATS - 44, body.h))
        foot = FRect(page.x, page.bottom - 62, page.w, 62)
        room = self.draw_foot(canvas, foot, self.side_buttons(), [self._start_button()])
        draw_close(canvas, self.close, key="escape" if self.editing is None else "")
        if self.problem or self._offer_aloud(canvas, room):
            return
        if (children := self.lineup.children_with_grown_ups) and not self.lineup.value(MIXED_TEAMS):
            who = listed(children) if len(children) < 3 else f"{len(children)} children"
            words = f"{who} will get no {CHILDS_HELP}, unless you pick “{dict(MIXED_TEAMS.values)[True]}”."
            style = canvas.grown(Style("medium", TextSize.BODY, WINE))
            canvas.paragraph(words, room, style, "centre", middle=True, leading=1.1)
        elif minutes := self.lineup.minutes():
            style = canvas.grown(Style("italic", TextSize.CONTROL, SOFT))
            canvas.text(f"About {minutes} minutes", room.midright, style, "right", room.w)

    def side_buttons(self) -> list[Button]:
        """At the foot, on the left."""
        phones = "Phones are on" if self.app.phones_are_on else "Use phones"
        key = "p" if self._typist is None else ""
        return [
            Button(phones, self.app.show_phones, key, "light", "phone", size=TextSize.CONTROL, id="Phones"),
        ]

    def _start_button(self) -> Button:
        """Enter belongs to whatever has the keyboard's ring. Meanwhile S starts, unless it would be typed."""
        key, also = "return" if self.editing is None else "", ""
        if self._typist is None and self.stage.pointer.focus_id not in (None, "Start"):
            key, also = "s", key
        return Button("Start", self._start, key, "wine", "play", size=TextSize.HEADING, id="Start", also=also)

    def _draw_seats(self, canvas: Canvas, area: FRect) -> None:
        lineup = self.lineup
        self._draw_heading(canvas, FRect(area.topleft, (area.w, 52)))
        pitch, y = min(72, (area.h - 76) / (len(self.entries) + 1)), area.y + 72
        emblems = {group[0]: seat.emblem for group, seat in zip(lineup.groups, lineup.seats, strict=True)}
        third = lineup.in_teams or lineup.solo is not None
        for group in lineup.listed:
            step = pitch - 5 * (len(group) > 1)
            if group[0] in emblems:
                badge = FRect(area.x, y, 56, step * (len(group) - 1) + pitch - 10)
                self.draw_badge(canvas, group[0], badge, emblems[group[0]])
            for place, index in enumerate(group):
                name = FRect(area.x + 66, y + place * step, 262 if third else 380, pitch - 10)
                role = FRect(name.right + 8, name.y, 268 if third else 322, name.h)
                if third and index in lineup.people:
                    role.w -= 72
                    self._draw_place(canvas, index, FRect(role.right + 8, name.y, 236, name.h))
                self.draw_entry(canvas, index, name, role, area.right)
            y += pitch * len(group)
        below = FRect(area.x + 66, y + 2, area.w - 66, min(area.bottom - y, 110))
        if lineup.solo is None:
            self.draw_newcomers(canvas, below)
        else:
            words = "One person plays against the game’s own rival, with no computer players."
            canvas.paragraph(words, below, Style("italic", TextSize.CONTROL, SOFT))
        if (height := min(area.bottom - y - 170, 330)) > 200:
            box = FRect(0, 0, height * 1.15, height).move_to(midbottom=(area.centerx, area.bottom - 24))
            canvas.place(canvas.sprite(("box", self.title.id), box.size, self.title.draw_box, 70), box.center)

    def _draw_heading(self, canvas: Canvas, row: FRect) -> None:
        lineup = self.lineup
        canvas.text("Who plays", row.midleft, Style("bold", TextSize.HEADING, WINE))
        if 1 in lineup.counts and lineup.people and len(self.entries) > 1:
            solo = (
                Button("Solo", self._play_solo, kind="light", icon="person", id="solo")
                if lineup.solo is None
                else Button("Play together", self._play_together, kind="light", icon="people", id="together")
            )
            row.w -= button_row(canvas, [solo], row).w + 12
        counts = sorted({*lineup.team_counts, lineup.team_count}, reverse=True)
        if lineup.solo is None and len(counts) > 1:
            people = len(lineup.people)
            ways = [
                (each, "Each on their own" if each == people else f"In {counted(each, 'team')}")
                for each in counts
            ]
            tip = (
                "Teams share out the experts and the children. A team’s result counts for each of its people."
            )
            picker = Picker(self.stage, "teams", ways, lineup.team_count, lineup.make_teams, tip)
            picker.draw(canvas, (row.right - 300, row.y, 300, row.h))

    def _draw_place(self, canvas: Canvas, index: int, field: FRect) -> None:
        """Somebody's team; or, in a solo game, whether they are the one."""
        lineup = self.lineup
        if lineup.solo == index:
            canvas.text("Plays solo", field.center, Style("bold", TextSize.BODY, WINE), "centre")
        elif lineup.solo is not None:
            instead = partial(setattr, lineup, "solo", index)
            Button("Play instead", instead, kind="light", id=f"instead {index}").draw(canvas, field)
        else:
            teams = [
                (next(each for each in group if each != index), seat.name, index in group)
                for group, seat in zip(lineup.groups, lineup.seats, strict=True)
                if seat.human and group != [index]
            ]
            values = [*((mate, name) for mate, name, _ in teams), (index, "On their own")]
            current = next((mate for mate, _, own in teams if own), index)
            Picker(self.stage, f"team {index}", values, current, partial(lineup.move, index)).draw(
                canvas, field
            )

    def _play_solo(self) -> None:
        self.lineup.solo = next(iter(self.lineup.people), None)

    def _play_together(self) -> None:
        self.lineup.solo = None

    def _offer_aloud(self, canvas: Canvas, room: FRect) -> bool:
        """A pack has questions with no wrong answers, and nobody would get them."""
        lineup = self.lineup
        if not (self.questions and self.questions.mix.aloud_only and lineup.people):
            return False
        if any(lineup.seat_value(ANSWERING, group) == "aloud" for group in lineup.groups):
            return False
        label = f"Answer aloud, to use {counted(self.questions.mix.aloud_only, 'more question')}"
        aloud = partial(lineup.choose, ANSWERING, "aloud")
        offer = Button(label, aloud, kind="main", icon="talk", id="answer aloud", size=TextSize.CONTROL)
        button_row(canvas, [offer], room, "centre")
        return True

    def _start(self) -> None:
        lineup = self.lineup
        self.problem = lineup.clash
        if self.problem:
            return
        table, choices = lineup.to_store(), lineup.choices

        def remember(people: People) -> None:
            people.remember(table)
            people.choices[self.title.id] = choices

        self.app.household.people.change(remember)
        open_hands = OPEN_HANDS in lineup.offered and bool(lineup.value(OPEN_HANDS))
        try:
            self.app.start(
                self.title, lineup.seats, lineup.game_options, open_hands=open_hands, introduction=True
            )
        except RuleError as error:
            self.problem = str(error)
