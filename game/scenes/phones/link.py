"""Joins the phones to whatever the window shows, once a frame."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from game.content.questions import PICTURES
from game.core.quiz import OWN
from game.paths import ASSETS
from game.phones.files import Files
from game.phones.guests import guests_at
from game.phones.limits import Limits
from game.phones.listen import Listen
from game.phones.roster import Roster
from game.scenes.packs.games import packs_in
from game.scenes.setup import SetupScene
from game.scenes.shell import Shell

if TYPE_CHECKING:
    from ifaddr import Adapter

    from game.phones.addresses import Address
    from game.phones.hub import Hub
    from game.scenes.table.base import Table

LISTEN = "CORKBOARD_LISTEN"


class PhoneLink:
    """Nothing listens until `switch_on`, and the server is not even imported: it would slow every launch."""

    def __init__(self, app: Shell) -> None:
        self._app = app
        self.listen: Listen | None = None
        """Where the host has said to listen, if anywhere."""
        self.limits = Limits()
        self.adapters: Callable[[], Iterable[Adapter]] | None = None
        """Lists the network adapters, in place of the system."""
        self.addresses: list[Address] = []
        self.hub: Hub | None = None
        self.trouble = ""
        """Why they could not be switched on."""
        self.waited = 0.0
        """Seconds since they were."""
        self._table: Table[Any] | None = None
        self._drawn = -1
        app.stage.each_frame.append(self._update)

    def url(self, token: str = "") -> str:
        """The evening's code, or one phone's own. A fragment is never sent with a request."""
        assert self.hub
        fragment = f"seat={token}" if token else f"join={self.hub.roster.evening.secret}"
        return f"http://{self.hub.server.authority}/#{fragment}"

    def switch_on(self, host: str = "") -> None:
        """At one of `addresses`, or the best. If it cannot be done, `trouble` says why."""
        from ifaddr import get_adapters

        from game.phones.addresses import ranked
        from game.phones.door import CannotListen, open_door
        from game.phones.hub import Hub

        roster = self.hub.roster if self.hub else Roster(self._app.household.folder)
        self.switch_off()
        files = Files(self._picture)
        try:
            listen = self._where()
            self.addresses = ranked((self.adapters or get_adapters)()) if listen.is_open else []
            roster.evening.host = host or roster.evening.host
            server, roster.evening.host = open_door(
                listen, self.addresses, roster.evening, files, self.limits
            )
        except CannotListen as error:
            self.trouble = str(error)
            return
        roster.evening.port = server.port
        roster.store()
        self.hub = Hub(server, roster, files, self._announce, self._report)
        self.trouble, self.waited, self._drawn = "", 0.0, -1
        self._follow(self._shown_table())

    def _where(self) -> Listen:
        from game.phones.door import CannotListen

        try:
            return self.listen or (Listen.parse(text) if (text := os.environ.get(LISTEN)) else Listen())
        except ValueError as error:
            raise CannotListen(f"In {LISTEN}, {error}.") from None

    def switch_off(self) -> None:
        if self.hub:
            self._follow(None)
            self.hub.roster.store()
            self.hub.server.close()
            self.hub = None

    def _shown_table(self) -> "Table[Any] | None":
        """A lesson is for the laptop alone."""
        from game.scenes.table.base import Table

        scene = next(iter(self._app.stage.scenes), None)
        return scene if isinstance(scene, Table) and scene.slot else None

    def _follow(self, table: "Table[Any] | None") -> None:
        from game.phones.hands import Hands

        assert self.hub
        if self._table:
            self._table.session.watchers.remove(self.hub.game_changed)
            self._table.set_phones(())
        self._table, hands = table, None
        if table:
            table.session.watchers.append(self.hub.game_changed)
            clients = [table.session.client(seat) for seat in range(len(table.look.seats))]
            hands = Hands(table.title.game, clients, self._report)
        self.hub.play(hands)

    def _update(self, seconds: float) -> None:
        hub, stage = self.hub, self._app.stage
        if hub is None:
            return
        self.waited += seconds
        table = self._shown_table()
        if table is not self._table or (table and hub.hands and hub.hands.size != len(table.look.seats)):
            self._follow(table)
        if set_up := next((each for each in stage.scenes if isinstance(each, SetupScene)), None):
            hub.invite(guests_at(set_up.lineup.seats))
        hub.update(seconds)
        if table:
            self._keep_playing(hub, table, seconds)
        if hub.version != self._drawn:
            self._drawn = hub.version
            stage.top.dirty = True

    def _keep_playing(self, hub: "Hub", table: "Table[Any]", seconds: float) -> None:
        """Somebody who reads the rules on the laptop does not hold up those on phones."""
        from game.scenes.table.pause import PauseScene

        stage = self._app.stage
        paused = any(isinstance(scene, PauseScene) for scene in stage.scenes)
        # With no curtain to fall back on, a locked phone's hand would open by itself.
        table.set_phones(hub.seats_of(hub.roster.people) if table.viewer.no_curtains else hub.held)
        if stage.top is not table and hub.held:
            if not paused:
                table.session.update(seconds, stage.pace)
            if table.look.version != table.session.version:
                table.catch_up()
                table.timeline.skip()
                table.skipped()
                stage.redraw()
        hub.set_clock(paused, table.session.seconds_left)

    def _announce(self, text: str, good: bool) -> None:
        notices = self._app.stage.notices
        (notices.add_good_news if good else notices.add)(text)

    def _report(self, error: Exception) -> None:
        self._app.report(
            error, "It was on a phone, and the game goes on.", self._table.match if self._table else None
        )

    def _picture(self, name: str) -> bytes | None:
        if name.startswith(OWN):
            return packs_in(self._app.household.folder).picture(name)
        with suppress(OSError):
            return (ASSETS / "art" / PICTURES / f"{name}.webp").read_bytes()
        return None
