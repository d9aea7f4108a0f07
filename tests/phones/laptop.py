"""A session and the phones' server on loopback, with no window."""

import json

import msgspec

from game.match.games import GAMES
from game.match.match import Match
from game.match.seats import EMBLEMS
from game.match.session import Session
from game.phones.files import Files
from game.phones.hands import Hands
from game.phones.hub import Hub
from game.phones.limits import Limits
from game.phones.roster import Roster
from game.phones.server import Server
from game.storage.folder import Folder
from game.storage.save import Seat
from tools.phones.socket import Phone, wait_until

NAMES = ("Ana", "Ben", "Cleo", "Dev")
UNHURRIED = Limits(messages_a_second=10_000, greeting=60, heartbeat=60)


def fail(error):
    raise error


class Laptop:
    def __init__(self, home, limits=UNHURRIED):
        self.files, self.announced, self.phones = Files(lambda name: name.encode()), [], []
        self.server = Server("127.0.0.1", 0, "127.0.0.1", self.files, limits)
        self.roster = Roster(Folder(home, fail))
        self.hub = Hub(self.server, self.roster, self.files, lambda *news: self.announced.append(news), fail)
        self.base = f"http://{self.server.authority}/"

    def deal(self, game="vitivini", seats=3, options=None, seed=1, position=None):
        if isinstance(seats, int):
            seats = [
                Seat(name, "human", emblem) for name, emblem in zip(NAMES[:seats], EMBLEMS, strict=False)
            ]
        self.match = Match.new(GAMES[game], seats, options or {}, seed, position)
        self.session = Session(self.match)
        self.session.watchers.append(self.hub.game_changed)
        self.hub.play(Hands(GAMES[game], [self.session.client(seat) for seat in range(len(seats))], fail))
        return self

    def frame(self):
        self.hub.update(0)

    def until(self, holds):
        wait_until(holds, self.frame)

    def call(self, fragment=None, **settings):
        fragment = f"join={self.roster.evening.secret}" if fragment is None else fragment
        self.phones.append(Phone(f"{self.base}#{fragment}", self.frame, **settings))
        return self.phones[-1]

    def seat_all(self):
        phones = [self.call().sit(seat.name) for seat in self.match.seats]
        self.settle()
        return phones

    def settle(self):
        """Until every seated phone has the latest that was written for it."""
        self.until(lambda: not self.hub.busy)
        latest = {each.token: each.shown for each in self.hub._callers.values() if each.token}
        for phone in self.phones:
            if phone.token in latest and not phone.closed:
                wanted = json.loads(msgspec.json.encode(latest[phone.token]))
                phone.until(lambda phone=phone, wanted=wanted: phone.closed or phone.screen == wanted)

    def close(self):
        self.server.close()
        for phone in self.phones:
            phone.socket.close()
