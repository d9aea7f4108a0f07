"""The real page in Chromium, on a name mapped to loopback. So, as at home, it is no secure context."""

import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Locator, sync_playwright

from game.phones.listen import Listen
from tools.phones.socket import wait_until

NAME = "table.test"
LISTEN = Listen("127.0.0.1", 0, NAME)
SMALL, USUAL = (320, 568), (390, 844)
_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--no-proxy-server"),
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_FAULTS = """() => {
  const found = [], shown = (each) => each.checkVisibility();
  for (const each of [...document.querySelectorAll("button, summary, input")].filter(shown)) {
    const box = each.getBoundingClientRect(), name = each.ariaLabel || each.textContent;
    if (Math.min(box.width, box.height) < 43.5) found.push(`small target: ${name}`);
    if (!name.trim()) found.push("a control with no name");
  }
  for (const each of [...document.querySelectorAll("h1, h2, h3, p, dd, .button, main")].filter(shown)) {
    const box = each.getBoundingClientRect();
    if (box.left < -1 || box.right > innerWidth + 1 || each.scrollWidth > each.clientWidth + 6)
      found.push(`too wide: ${each.textContent.slice(0, 40)}`);
  }
  if (document.querySelector("main").clientHeight < 150 && document.querySelector(".section"))
    found.push("no room for the cards");
  const sheet = document.querySelector(".sheet[open]"), area = sheet ?? document.querySelector("main");
  const foot = sheet?.querySelector(".foot") ?? document.querySelector("footer");
  const low = (each) => each.getBoundingClientRect().bottom > foot.getBoundingClientRect().top + 8;
  const within = (selector) => [...area.querySelectorAll(selector)].filter(shown);
  if (within("button:not(.cue, .back), .card, .note").some(low) && !shown(foot.querySelector(".cue")))
    found.push("no sign of what is below the edge");
  const choices = within("[data-send*=ticket], [data-leads]");
  if (choices.length && choices.every(low) && !within(".asked, .clues").length)
    found.push("no choice in sight");
  if (foot.getBoundingClientRect().bottom > innerHeight + 1) found.push("the foot is off the screen");
  return found;
}"""


def find_chromium() -> str | None:
    names = (os.environ.get("CORKBOARD_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


class Handset:
    """One phone: a browser's worth of storage, and a touch screen."""

    def __init__(
        self, browser: Browser, url: str, frame: Callable[[], object], size: tuple[int, int] = USUAL
    ) -> None:
        self._frame = frame
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, is_mobile=True, has_touch=True
        )
        self.page = self.context.new_page()
        self._settings = self.context.new_cdp_session(self.page)
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.goto(url)

    def until(self, holds: Callable[[], object]) -> None:
        wait_until(holds, self._frame)

    def see(self, text: str) -> None:
        self.until(lambda: text in self.page.inner_text("body"))

    def tap(self, target: Locator) -> None:
        self.until(lambda: target.count() and not self.page.locator("body.busy").count())
        target.first.tap()

    def press(self, label: str) -> None:
        self.tap(self.page.get_by_role("button", name=label))

    def join(self, person: str) -> "Handset":
        self.press(person)
        self.until(lambda: self.page.is_visible("#crest"))
        return self

    def moves(self) -> list[str]:
        """Those that the open tab offers."""
        held = self.page.eval_on_selector_all("[data-send]", "all => all.map((each) => each.dataset.send)")
        return [message["move"] for message in map(json.loads, held) if message["type"] == "move"]

    def move(self, move: str) -> None:
        """Open its sheet if it is on one, tap its button, and say yes to any warning."""
        needle = json.dumps(f'"move":{json.dumps(move, ensure_ascii=False)},', ensure_ascii=False)
        button = self.page.locator(f"[data-send*={needle}]").first
        if sheet := button.evaluate("(each) => each.closest('dialog:not([open])')?.dataset.key"):
            self.tap(self.page.get_by_role("button", name=sheet, exact=True))
        if not button.is_visible():
            self.tap(self.page.locator("details", has=button).locator("summary"))
        self.tap(button)
        if self.page.is_visible("#yes"):
            self.page.tap("#yes")

    def set_text_size(self, pixels: int) -> None:
        """As in the phone's own settings, where 16 is usual."""
        self._settings.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})

    def faults(self) -> list[str]:
        return [*self.errors, *self.page.evaluate(_FAULTS)]
