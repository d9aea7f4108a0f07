"""The people of a team that is out join one that is still in."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.match.attendance import now_seated, present
from game.match.requests import Regroup
from game.scenes.dialogs import Overlay
from game.scenes.sommelier.base import SommelierBase
from game.storage.save import Member
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.theme import SMALLEST_TARGET, SOFT, Style, TextSize
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import crest, sheet

_NAME = 330


def unplaced(table: SommelierBase) -> list[tuple[int, Member]]:
    """Who could join another team, each with their seat."""
    if not table.look.decision or len(_still_in(table)) < 2:
        return []
    out = (seat for seat, team in enumerate(table.view.players) if team.out)
    return [(seat, member) for seat in out for member in present(table.look.seats[seat])]


def _still_in(table: SommelierBase) -> list[int]:
    return [seat for seat, team in enumerate(table.view.players) if not team.out]


def invitation(table: SommelierBase) -> str:
    """For the prompt line, as the turn after an unmasking opens."""
    just_out = {each.seat for turn in table.turns[-1:] for each in turn.events if each.kind == "unmasked"}
    seat = next((seat for seat, _ in unplaced(table) if seat in just_out), None)
    return "" if seat is None else f" {table.look.seats[seat].name}: press J to join a team."


def name_the_seated(canvas: Canvas, table: SommelierBase) -> None:
    """In the footer of a team whose people have changed, unless wrong guesses need it."""
    for seated, team, panel in zip(table.look.seats, table.view.players, table.panels, strict=True):
        if panel.roomy and not (team.out or team.wrong_guesses) and (names := now_seated(seated)):
            line, style = f"Now {names}", Style("bold", TextSize.FINE, SOFT)
            if canvas.measure(line, style) < panel.footer.w - 250:
                canvas.text(line, (panel.footer.x + 16, panel.footer.centery), style)


def offer_to_join(canvas: Canvas, table: SommelierBase) -> None:
    """On the panel of each team that is out: in its footer or, if it has none, in its header."""
    join = partial(table.app.stage.push, JoinTeamScene(table))
    for seat in () if table.timeline.busy else dict.fromkeys(seat for seat, _ in unplaced(table)):
        panel = table.panels[seat]
        button = Button("Join a team", join, "j", "main", "people", id=f"join {seat}")
        if panel.roomy:
            button.draw(canvas, (panel.area.right - 226, panel.area.bottom - 42, 220, 40))
        else:
            replace(button, icon="", size=TextSize.SMALLEST).draw(canvas, panel.join)
            target = around(panel.join.center, panel.join.w, SMALLEST_TARGET)
            canvas.hotspots[-1] = replace(canvas.hotspots[-1], rect=target)


class JoinTeamScene(Overlay):
    def __init__(self, table: SommelierBase) -> None:
        super().__init__(table.app.stage)
        self.table = table

    def draw(self, canvas: Canvas) -> None:
        table, waiting, hosts = self.table, unplaced(self.table), _still_in(self.table)
        pitch, width = min(76, 680 / max(len(waiting), 1)), max(1240, 450 + 284 * len(hosts))
        frame = around(SCREEN.center, width, 360 + pitch * len(waiting))
        page = sheet(canvas, frame, "Join a team", table.title.colour)
        words = "Out, but not done: share a team’s secret, answers and guesses. You keep your own result."
        style = canvas.grown(Style("italic", TextSize.CONTROL, SOFT))
        canvas.paragraph(words, (page.x, page.y - 10, page.w, 104), style, "centre", middle=True)
        for index, (seat, member) in enumerate(waiting):
            row = FRect(page.x, page.y + 104 + index * pitch, page.w, pitch - 10)
            crest(canvas, member.emblem, (row.x + 30, row.centery), row.h)
            name = Style("bold", TextSize.SUBHEADING)
            canvas.text(member.name, (row.x + 72, row.centery), name, width=_NAME - 84)
            step = (row.w - _NAME + 10) / len(hosts)
            for column, team in enumerate(hosts):
                host, join = table.look.seats[team], partial(self._join, seat, member, team)
                icon, tip = (host.emblem, "") if host.human else ("computer", "Take over from the computer.")
                button = Button(host.name, join, "", "light", icon, tip=tip, id=f"join {member.name} {team}")
                button.draw(canvas, (row.x + _NAME + column * step, row.y, step - 10, row.h))
        self.close_button(canvas, page)

    def _join(self, seat: int, member: Member, team: int) -> None:
        table = self.table
        own, host = table.look.seats[seat], table.look.seats[team]
        table.rearrange(Regroup(team, (*present(host), member), host.name))
        table.rearrange(Regroup(seat, tuple(each for each in present(own) if each != member), own.name))
        self.stage.notices.add_good_news(f"{member.name} now plays for {host.name}.")
        if not unplaced(table):
            self.close()
