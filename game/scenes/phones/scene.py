"""The sheet that switches phones on, shows the code, and lists who has joined."""

import sys
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.core.words import counted
from game.phones.guests import Guest
from game.scenes.dialogs import AskToShow, Overlay
from game.scenes.phones.code import draw_code
from game.scenes.phones.link import PhoneLink
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.palette import ROW_BOX, WINNING_ROW
from game.ui.stage import Stage
from game.ui.theme import GOLD, GREEN, INK, RED, SOFT, WINE, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import crest, sheet

if TYPE_CHECKING:
    from game.phones.hub import Hub

PATIENCE = 40
"""Seconds without any phone, after which the network is the likely cause."""
NOBODY_CAME = (
    "No phone has reached the laptop. Guest Wi-Fi often keeps devices apart: put the laptop and the phones "
    "on one phone’s hotspot, then switch phones off and on. A firewall or a VPN can block them too."
)
_STEPS = (
    ("people", "Put the phones on the same Wi-Fi as this laptop. They need no internet, account or app."),
    ("phone", "Each person scans a code and taps their name. That lasts all evening."),
    ("lock", "Their cards stay on their phone, with no curtain. Anybody else plays at the laptop."),
)
FIREWALLS = {
    "win32": "Windows will ask whether Corkboard may use the network. Choose Allow, for private networks: "
    "Cancel blocks phones until you undo it in Windows Security, under Firewall.",
    "darwin": "macOS may ask whether Corkboard may use the local network. Choose Allow.",
}
_ANY_FIREWALL = (
    "If this laptop has a firewall, it must let Corkboard accept connections from the home network."
)
_PLAIN = "The link is not encrypted, so use a network that you trust."
_ROWS, _ROW = 8, 78


class PhonesScene(Overlay):
    def __init__(self, stage: Stage, link: PhoneLink, *, until_seated: bool = False) -> None:
        """With `until_seated`, it closes by itself once everybody has a phone, or one of them moves."""
        super().__init__(stage)
        self._link, self._until_seated = link, until_seated
        self._first, self._late = 0, False

    def update(self, seconds: float) -> None:
        hub = self._link.hub
        if hub is None:
            return
        late = self._link.waited > PATIENCE and not (hub.server.visited or hub.present)
        self.dirty |= late != self._late
        self._late = late
        if self._until_seated and (hub.moves or hub.held == {guest.seat for guest in hub.guests}):
            self.close()

    def draw(self, canvas: Canvas) -> None:
        if self._link.hub:
            self._draw_on(canvas, self._link.hub)
        else:
            self._draw_off(canvas)

    def _draw_off(self, canvas: Canvas) -> None:
        page, trouble = sheet(canvas, around(SCREEN.center, 1400, 800), "Phones"), self._link.trouble
        for index, (icon, text) in enumerate(_STEPS):
            y = page.y + 8 + index * 116
            canvas.disc((page.x + 56, y + 48), 44, WINE, GOLD)
            canvas.icon(icon, (page.x + 56, y + 48), 50, GOLD)
            area = (page.x + 128, y, page.w - 140, 96)
            canvas.paragraph(text, area, Style("medium", TextSize.SECTION), middle=True)
        box = FRect(page.x, page.y + 372, page.w, 166)
        canvas.box(box, ROW_BOX)
        if trouble:
            text, style = (
                f"{trouble} You can still play at the laptop.",
                Style("bold", TextSize.SUBHEADING, RED),
            )
        else:
            text = f"{FIREWALLS.get(sys.platform, _ANY_FIREWALL)} {_PLAIN}"
            style = Style("medium", TextSize.LEAD, SOFT)
        canvas.paragraph(text, box.inflate(-56, -20), style, "centre", middle=True)
        label = "Try again" if trouble else "Switch phones on"
        buttons = [
            Button(label, self._link.switch_on, "o", "wine", "phone", id="phones on", size=TextSize.LEAD),
        ]
        button_row(canvas, buttons, (page.x, page.bottom - 64, page.w, 64), "centre")
        self.close_button(canvas, page)

    def _draw_on(self, canvas: Canvas, hub: "Hub") -> None:
        page, link = sheet(canvas, around(SCREEN.center, 1780, 1010), "Phones"), self._link
        code = FRect(page.x, page.y + 56, 640, 640)
        heading = Style("bold", TextSize.SECTION, WINE)
        canvas.text("Scan, then tap your name", (code.centerx, page.y + 20), heading, "centre")
        draw_code(canvas, link.url(), code)
        host = hub.roster.evening.host
        adapter = next((f" on {each.adapter}" for each in link.addresses if each.host == host), "")
        where = (code.x, code.bottom + 8, code.w, 64)
        canvas.paragraph(
            f"{hub.server.authority}{adapter}", where, Style("medium", TextSize.CONTROL), "centre"
        )
        side = FRect(code.right + 48, page.y, page.right - code.right - 48, page.h - 84)
        canvas.text("Players and their phones", (side.x, page.y + 20), heading)
        self._draw_guests(canvas, hub, FRect(side.x, side.y + 56, side.w, _ROWS * _ROW))
        if self._late:
            foot = (side.x, side.y + 56 + _ROWS * _ROW, side.w, 96)
            canvas.paragraph(NOBODY_CAME, foot, Style("bold", TextSize.BODY, RED))
        tip = "The old code stops working. Phones that have joined stay."
        buttons = [
            Button("Switch off", link.switch_off, kind="light", id="phones off"),
            Button("New code", hub.change_secret, kind="light", tip=tip, id="new code"),
        ]
        hosts = [each.host for each in link.addresses]
        if len(hosts) > 1:
            other = link.addresses[(hosts.index(host) + 1) % len(hosts)]
            tip = f"If phones cannot connect, try this laptop’s address on {other.adapter}."
            use = partial(link.switch_on, other.host)
            buttons.append(Button(f"Use {other.host}", use, kind="light", tip=tip, id="other address"))
        button_row(canvas, buttons, (page.x, page.bottom - 56, page.w, 56), "left")
        self.close_button(canvas, page)

    def _draw_guests(self, canvas: Canvas, hub: "Hub", area: FRect) -> None:
        guests = list(hub.guests)
        seated = {guest.name for guest in guests}
        guests += [
            Guest(name, "", -1) for name in dict.fromkeys(hub.roster.people.values()) if name not in seated
        ]
        if not guests:
            text = "Nobody is seated yet. Names appear here once a game is being set up."
            canvas.paragraph(text, area, Style("italic", TextSize.LEAD, SOFT))
        self._first = self._first if self._first < len(guests) else 0
        if len(guests) > _ROWS:
            more = Button("More", self._turn, kind="light", icon="right", id="more guests")
            more.draw(canvas, (area.right - 170, area.y - 58, 170, 46))
        for index, guest in enumerate(guests[self._first : self._first + _ROWS]):
            row = FRect(area.x, area.y + index * _ROW, area.w, _ROW - 10)
            self._draw_guest(canvas, hub, guest, row, self._first + index)

    def _turn(self) -> None:
        self._first += _ROWS

    def _draw_guest(self, canvas: Canvas, hub: "Hub", guest: Guest, row: FRect, index: int) -> None:
        tokens = hub.roster.tokens_of(guest.name)
        here = len(hub.present.intersection(tokens))
        asking = next((each for each in hub.knocking if each.wants == guest.name), None)
        canvas.box(row, WINNING_ROW if here else ROW_BOX)
        if guest.emblem:
            crest(canvas, guest.emblem, (row.x + 40, row.centery), 56)
        canvas.text(guest.name, (row.x + 80, row.centery), Style("bold", TextSize.SUBHEADING), width=290)
        buttons = []
        if asking:
            status, colour = "Another phone asks", INK
            buttons = [
                Button("Let in", partial(hub.admit, asking, True), kind="green", id=f"admit {index}"),
                Button("Refuse", partial(hub.admit, asking, False), kind="light", id=f"refuse {index}"),
            ]
        elif tokens:
            status, colour = (
                (counted(here, "phone") if here > 1 else "On a phone", GREEN) if here else ("Phone away", RED)
            )
            token = min(tokens, key=lambda each: each in hub.present)
            show = partial(self._ask_for_code, guest.name, token)
            buttons = [
                Button("Code", show, kind="light", tip="Scan it to get this hand back", id=f"code {index}"),
                Button("Remove", partial(hub.remove, token), kind="light", id=f"remove {index}"),
            ]
        else:
            status, colour = "At the laptop", SOFT
        taken = button_row(canvas, buttons, (row.x, row.y + 10, row.w - 10, row.h - 20))
        style = Style("bold" if tokens else "italic", TextSize.CONTROL, colour)
        canvas.text(status, (row.x + 390, row.centery), style, width=taken.x - row.x - 400)

    def _ask_for_code(self, name: str, token: str) -> None:
        def show() -> None:
            self.stage.push(SeatCode(self.stage, name, self._link.url(token)))

        self.stage.push(AskToShow(self.stage, name, f"This code opens {name}’s hand on any phone.", show))


class SeatCode(Overlay):
    """One person's own code, for a phone that has lost its place."""

    secret = True

    def __init__(self, stage: Stage, name: str, url: str) -> None:
        super().__init__(stage)
        self._name, self._url = name, url

    def draw(self, canvas: Canvas) -> None:
        page = sheet(canvas, around(SCREEN.center, 860, 940), f"{self._name}’s code")
        draw_code(canvas, self._url, around((page.centerx, page.y + 340), 660))
        self.close_button(canvas, page)
