"""Writes the README's pictures: `python -m tools.screenshots`."""

import io
import os
import tempfile
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
from playwright.sync_api import Browser

from game.paths import ROOT
from game.ui.theme import NIGHT
from tools.driver import Driver
from tools.phones.browser import LISTEN, USUAL, Handset, chromium
from tools.phones.playing import TABLES, frame_of

FOLDER = ROOT / "docs" / "images"
NAMES = ["Sofia", "Bruno", "Amélie", "Kenji", "Nadia", "Marco"]
MOMENTS = {
    "vitivini": (6, 60, "trade"),
    "viticulture": (4, 150, "place"),
    "tuscany": (4, 260, "star"),
    "sommelier": (4, 50, "turn"),
}
"""For each table: its players, and the kind of decision to stop at after that many moves."""
SIZE = (1600, 900)
_LOADED = """[...document.images].every(
  (each) => each.complete || !each.checkVisibility() || each.getBoundingClientRect().top > innerHeight)"""


def _save(picture: pygame.Surface, name: str) -> None:
    pygame.image.save(pygame.transform.smoothscale(picture, SIZE), FOLDER / f"{name}.jpg")


def _play_to(driver: Driver, name: str) -> str:
    """Returns whose turn it is."""
    (game, options), (players, moves, kind) = TABLES[name], MOMENTS[name]
    shared = {key: value for key, value in options.items() if not isinstance(value, list)}
    table = driver.start(game, ["human"] * players, 2, shared, names=NAMES, open_hands=True)
    driver.stage.show(table)
    match = table.match
    while (decision := match.decision) and (match.state.moves < moves or decision.kind != kind):
        table.play(match.game.pick(match.state, decision, "medium").id)
    driver.wait()
    assert decision, f"{name} ended before its moment"
    return NAMES[decision.seat]


def _phone(browser: Browser, driver: Driver, person: str) -> pygame.Surface:
    driver.app.phones.listen = LISTEN
    driver.app.phones.switch_on()
    phone = Handset(browser, driver.app.phones.url(), frame_of(driver)).join(person)
    phone.until(lambda: phone.page.evaluate(_LOADED))
    return pygame.image.load(io.BytesIO(phone.page.screenshot()))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    phones = pygame.Surface(SIZE)
    phones.fill(NIGHT)
    with chromium() as browser:
        for index, name in enumerate(MOMENTS):
            with tempfile.TemporaryDirectory() as home:
                driver = Driver(Path(home), (1920, 1080))
                person = _play_to(driver, name)
                _save(driver.stage.window.surface, name)
                place = (8 + index * (USUAL[0] + 8), (SIZE[1] - USUAL[1]) // 2)
                phones.blit(_phone(browser, driver, person), place)
                driver.close()
    _save(phones, "phones")


if __name__ == "__main__":
    main()
