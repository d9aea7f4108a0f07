"""Every kind of phone screen, with no window: `python -m tools.phones.gallery FOLDER [PATTERN]`.

It saves contact sheets at both sizes and with large text, of the screens whose names match.
It exits 1 if any has a fault.
"""

import io
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

import msgspec
from PIL import Image, ImageDraw
from playwright.sync_api import Browser, WebSocketRoute

from game.content.questions import PICTURES
from game.paths import ASSETS
from game.phones import lobby
from game.phones.files import File, Files
from game.phones.guests import guests_at
from game.phones.limits import Limits
from game.phones.messages import Clock, Goodbye, Pong, Refusal
from game.phones.screen import Screen
from game.phones.server import Server
from tools.phones.browser import NAME, SMALL, USUAL, Handset, chromium
from tools.phones.playing import NAMES
from tools.phones.samples import SEATS, screens

VIEWS = {"small": (SMALL, 16), "usual": (USUAL, 16), "large-text": (SMALL, 24)}
_ACROSS, _DOWN, _CAPTION = 6, 2, 16


class Stand:
    """The real page, with its socket answered from here."""

    def __init__(self, browser: Browser, url: str) -> None:
        self.phone, self._sockets = (
            Handset(browser, "about:blank", lambda: None, SMALL),
            list[WebSocketRoute](),
        )
        self.page, self._shown = self.phone.page, 0
        self.page.route_web_socket("**/socket", self._answer)
        self.page.emulate_media(reduced_motion="reduce")
        self.page.goto(url)
        self.phone.until(lambda: self.page.title() and self._sockets)

    def _answer(self, socket: WebSocketRoute) -> None:
        self._sockets.append(socket)
        socket.on_message(lambda message: self.send(Pong()))

    def send(self, message: msgspec.Struct) -> None:
        self._sockets[-1].send(msgspec.json.encode(message).decode())

    def settle(self) -> None:
        self.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")

    def look_as(self, view: str) -> None:
        (width, height), text = VIEWS[view]
        self.page.set_viewport_size({"width": width, "height": height})
        self.phone.set_text_size(text)

    def show(self, screen: Screen) -> None:
        self._shown += 1
        self.send(msgspec.structs.replace(screen, game=str(self._shown)))
        self.settle()

    def tour(self, found: Mapping[str, Screen]) -> Iterator[str]:
        """Shows each screen, and its fullest sheet."""
        for name, screen in found.items():
            self.show(screen)
            yield name
            tab = next((each for each in screen.tabs if each.id == screen.focus), screen.tabs[0])
            cards = [card for each in tab.sections for card in each.cards if card.sheet]
            if cards and "-tab-" not in name and ("picture" not in name or "open-asked" in name):
                title = max(cards, key=lambda card: len(str(card.sheet))).title
                self.phone.tap(self.page.get_by_role("button", name=title, exact=True))
                self.settle()
                yield f"{name}-sheet"

    def mishaps(self, screen: Screen) -> Iterator[str]:
        """Shows the clock and each banner over a screen."""
        self.show(screen)
        self.send(Clock(12))
        self.phone.see("12")
        self.settle()
        yield "banner-clock"
        self.send(Clock(None))
        self.send(Refusal("That came too late: the game has moved on."))
        self.phone.see("too late")
        self.settle()
        yield "banner-refused"
        self.phone.until(lambda: self.page.is_hidden("#refusal"))
        self._sockets[-1].close()
        self.phone.see("not answering")
        self.settle()
        yield "banner-reconnecting"
        self.page.wait_for_timeout(400)
        self.show(msgspec.structs.replace(screen, alerts=(lobby.knock(1),)))
        yield "banner-knock"
        self.show(lobby.resting(NAMES[0], guests_at(SEATS), ()))
        self.phone.press("Leave")
        yield "banner-are-you-sure"
        self.send(Goodbye("This hand is now open in another window.", "Use it here"))
        self.phone.see("another window")
        yield "banner-replaced"
        count = len(self._sockets)
        self.phone.press("Use it here")
        self.phone.until(lambda: self.page.title() and len(self._sockets) > count)


class _AllLent(Files):
    """Every question's picture stays at its address."""

    def __init__(self) -> None:
        super().__init__()
        self._pictures: dict[str, File] = {}

    def lend(self, picture: str) -> str:
        self._pictures[f"/{picture}"] = File(ASSETS / "art" / PICTURES / f"{picture}.webp")
        return f"/{picture}"

    def get(self, path: str) -> File | None:
        return self._pictures.get(path) or super().get(path)


@contextmanager
def stand(browser: Browser) -> Iterator[tuple[Stand, dict[str, Screen]]]:
    files = _AllLent()
    server = Server("127.0.0.1", 0, NAME, files, Limits())
    try:
        yield Stand(browser, f"http://{server.authority}/"), screens(files)
    finally:
        server.close()


def _save(shots: list[tuple[str, bytes]], size: tuple[int, int], stem: Path) -> None:
    width, height, each = size[0] + 6, size[1] + _CAPTION, _ACROSS * _DOWN
    for first in range(0, len(shots), each):
        sheet = Image.new("RGB", (width * _ACROSS, height * _DOWN), "white")
        for place, (name, shot) in enumerate(shots[first : first + each]):
            left, top = place % _ACROSS * width, place // _ACROSS * height
            sheet.paste(Image.open(io.BytesIO(shot)), (left, top + _CAPTION))
            ImageDraw.Draw(sheet).text((left, top), name, "black", font_size=13)
        sheet.save(f"{stem}-{first // each + 1}.png")


def main(folder: str, pattern: str = "") -> int:
    Path(folder).mkdir(parents=True, exist_ok=True)
    faults = 0
    with chromium() as browser, stand(browser) as (shown, found):
        for view, (size, _) in VIEWS.items():
            shown.look_as(view)
            shots = []
            wanted = {name: each for name, each in found.items() if re.search(pattern, f"{view} {name}")}
            banners = shown.mishaps(found["vitivini-choice-open-asked"])
            for name in chain(shown.tour(wanted), banners if re.search(pattern, f"{view} banner") else ()):
                shown.page.wait_for_timeout(40)
                shots.append((name, shown.page.screenshot()))
                for fault in shown.phone.faults():
                    faults += 1
                    print(f"{view} {name}: {fault}", flush=True)
            _save(shots, size, Path(folder) / view)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:3]))
