"""Whole games from four pages, by taps alone: `python -m tools.phones.playing TABLE`."""

import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from game.match.session import Session
from tools.driver import Driver
from tools.phones.browser import LISTEN, SMALL, USUAL, Handset, chromium

NAMES = ("Kenji", "Marta", "Amélie", "Grandma Betty")
TABLES: dict[str, tuple[str, dict[str, Any]]] = {
    "viticulture": ("viticulture", {"edition": "essential"}),
    "tuscany": (
        "viticulture",
        {"edition": "essential", "board": "tuscany", "special_workers": True, "structure_cards": True},
    ),
    "vitivini": (
        "vitivini",
        {"doubts": True, "quick": True, "answering": ["choice", "aloud", "choice", "child"]},
    ),
    "sommelier": (
        "sommelier",
        {"doubts": True, "quick": True, "guide": ["marks", "traits", "names", "marks"]},
    ),
}


def frame_of(driver: Driver) -> Callable[[], object]:
    return lambda: driver.stage.frame(0.02)


def seat_everybody(browser: Browser, driver: Driver, names: Sequence[str] = NAMES) -> list[Handset]:
    driver.app.phones.listen = LISTEN
    driver.app.phones.switch_on()
    url, sizes = driver.app.phones.url(), (SMALL, USUAL)
    return [
        Handset(browser, url, frame_of(driver), sizes[seat % 2]).join(name) for seat, name in enumerate(names)
    ]


def play_out(session: Session, phones: Sequence[Handset]) -> tuple[Counter[str], list[str]]:
    """Each taps a medium computer's move, and somebody doubts every other answer, from the first.

    Returns the moves of each kind, and the faults of the screens that they were made on.
    """
    match, made, faults = session.match, Counter[str](), []
    while decision := session.look(None).decision:
        seat, kind = decision.seat, decision.kind
        doubters = [each for each in decision.seats[1:] if not session.answer_to_read(each)]
        if doubters and 2 * made["doubter"] <= made["doubt"]:
            seat, kind = doubters[-1], "doubter"
        own = session.look(seat).own
        assert own
        wanted = (
            own.legal[0] if own.kind in ("mark", "doubt") else match.game.pick(match.state, own, "medium")
        )
        faults += _tap(session, phones[seat], wanted.id)
        made[kind] += 1
    for phone in phones:
        phone.see("next game")
        faults += phone.faults()
    return made, faults


def _tap(session: Session, phone: Handset, move: str) -> list[str]:
    """Of spaces that are alike, a phone offers only one."""
    version, ticket = session.version, f"""[data-send*='-{session.version}"}}'][data-send*='"move"']"""
    phone.until(phone.page.locator(ticket).count)
    offered, faults = phone.moves(), phone.faults()
    alike = [each for each in offered if each.split()[:2] == move.split()[:2]]
    phone.move(move if move in offered else (alike or offered)[0])
    phone.until(lambda: session.version != version)
    return faults


def main(table: str) -> None:
    game, options = TABLES[table]
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        driver, start = Driver(Path(home), (640, 360)), time.monotonic()
        session = driver.start(game, ["human"] * len(NAMES), 3, options, names=NAMES).session
        made, faults = play_out(session, seat_everybody(browser, driver))
        driver.close()
    assert session.match.result
    seconds, scores = time.monotonic() - start, session.match.result.scores
    print(f"{table}: {made.total()} moves, {made['doubter']} doubts, in {seconds:.0f} s; scores {scores}")
    sys.exit("\n".join(dict.fromkeys(faults)) or None)


if __name__ == "__main__":
    main(sys.argv[1])
