"""Renders every screen, with the most players and the longest names, and lists what is wrong with each.

python -m tools.gallery FOLDER [--size WxH]… [--only PART]… [--large-text] [--vision KIND]
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from PIL import Image

from game.catalogue import TITLES
from game.match.seats import EMBLEMS
from game.scenes.table import TableScene
from game.storage.people import Person
from tools.driver import LONGEST_NAMES, Driver
from tools.gallery_look_back import look_back
from tools.seating import nearest_count

SIZES = ("1280x720", "1366x768", "1920x1080", "3840x2160")
VISIONS = {
    "protanopia": (0.1523, 1.0526, -0.2049, 0, 0.1145, 0.7863, 0.0992, 0, -0.0039, -0.0481, 1.052, 0),
    "deuteranopia": (0.3673, 0.8606, -0.228, 0, 0.2801, 0.6725, 0.0474, 0, -0.0118, 0.0429, 0.9689, 0),
    "tritanopia": (1.2555, -0.0767, -0.1788, 0, -0.0784, 0.9308, 0.1476, 0, 0.0047, 0.6914, 0.3039, 0),
}
"""Machado, Oliveira and Fernandes's matrices for linear RGB, at full severity."""

Walk = Callable[[Driver], Iterator[str]]
"""Leads the app from screen to screen, and names each."""
_LAST = ("edition", "doubts", "quick")
"""Options that the fullest table plays at their last value."""
_EXTRAS = {"edition": "essential", "special_workers": True, "structure_cards": True}
_QUESTIONS = "question,answer,wrong 1,wrong 2,wrong 3\nWho planted our vine?,Gran,Ana,Bo,Cy\nNo answer?\n"
_IN_DOUBT = "question,A,B,C,answer\nWho planted our vine?,Ana,Gran,Bo,1\nWho prunes it?,Gran,Ana,Cy,2\n"


def _back_to(driver: Driver, depth: int) -> None:
    while len(driver.stage.scenes) > depth:
        driver.stage.pop()
    driver.wait()


def _visit(driver: Driver, prefix: str, depth: int) -> Iterator[str]:
    """Whatever each button or card of the current scene opens, once for each kind of scene and of hotspot."""
    here, level = driver.scene, len(driver.stage.scenes)
    kinds = {name.split()[0]: name for name, spot in reversed(driver.hotspots.items()) if spot.acts}
    for name in reversed(kinds.values()):
        spot = driver.hotspots.get(name)
        leaves = spot is None or spot.key in ("escape", "return", "z", "y")
        if leaves or name.lower().startswith(
            ("option", "action ", "quit", "main menu", "play", "chapter", "resume", "continue")
        ):
            continue
        assert spot and spot.action
        spot.action()
        driver.wait()
        if len(driver.stage.scenes) > level:
            yield f"{prefix} {name}"
            if depth > 1:
                yield from _visit(driver, f"{prefix} {name}", depth - 1)
        _back_to(driver, level)
        if driver.scene is not here:
            return


def _menu(driver: Driver) -> Iterator[str]:
    app = driver.app
    app.people.value.remember(
        [Person(emblem, name=name) for emblem, name in zip(EMBLEMS, LONGEST_NAMES, strict=True)]
    )
    app.people.save()
    for game, title in TITLES.items():
        driver.start(game, ["human"] * title.game.rules.players[-1])
    app.show_menu()
    driver.wait()
    yield "menu"
    for name in ("people", "saved games", "Wine handbook", "Records", "Settings", "Credits"):
        driver.click(name)
        yield name
        _back_to(driver, 1)
    pack = app.folder.root / "Our family.csv"
    pack.write_text(_QUESTIONS, encoding="utf-8")
    driver.stage.file_dropped(pack)
    driver.wait()
    yield "pack preview"
    driver.press("return")
    _back_to(driver, 1)
    pack.write_text(_IN_DOUBT, encoding="utf-8")
    driver.stage.file_dropped(pack)
    driver.wait()
    driver.click("numbers 0")
    yield "pack columns"
    _back_to(driver, 1)
    driver.click("Question packs")
    yield "packs"
    _back_to(driver, 1)
    driver.click(f"play {next(iter(TITLES))}")
    for name in ("Phones", "phones on"):
        driver.click(name)
        yield name
    driver.click("phones off")
    _back_to(driver, 1)
    for game in TITLES:
        driver.click(f"play {game}")
        yield f"{game} set-up"
        driver.click("kind 0")
        yield f"{game} set-up list"
        _back_to(driver, 1)
        driver.click(f"learn {game}")
        yield f"{game} learn"
        yield from _visit(driver, f"{game} learn", 1)
        app.show_menu()
        driver.wait()


def _game(game: str, options: dict[str, Any], players: int, driver: Driver) -> Iterator[str]:
    """A whole game of people who play like the medium computer: the first decision of each kind, the
    fullest table, what can be opened from it, and the results."""
    table: TableScene[Any] = driver.start(game, ["human"] * players, seed=3, options=options)
    match, shown = table.match, set[str]()
    table.slot = table.session.slot = None
    if driver.scene is not table:
        yield "dealt"
        _back_to(driver, driver.stage.scenes.index(table) + 1)
    while decision := match.decision:
        moment = decision.kind
        if moment == "place" and options.get("board") == "tuscany":
            moment += f" {table.view.season}"
        closed = f"{moment} closed" if decision.secret and moment in table.quiet_kinds else moment
        if first := {moment, closed, *["curtain"] * table.viewer.needs_curtain} - shown:
            shown |= first
            driver.wait()
            if "lift" in driver.hotspots:
                yield from ["curtain"] * ("curtain" in first)
                driver.click("lift")
            elif decision.secret and "secrets" in driver.hotspots and table.viewer.seat is None:
                yield f"{moment} closed"
                driver.click("secrets")
            yield from [moment] * (moment in first)
        while driver.scene is not table:
            driver.stage.pop()
        action = match.game.pick(match.state, decision, "medium")
        trial = match.state.copy()
        match.game.rules.advance(trial, action)
        while (following := match.game.rules.decision(trial)) and following.kind == "discard":
            match.game.rules.advance(trial, following.legal[0])  # As a game ends, the window makes these.
        if not trial.stack:
            driver.wait()
            if "lift" in driver.hotspots:
                driver.click("lift")
            _back_to(driver, 1)
            yield "last move"
            yield from _visit(driver, "table", 1)
            for name in ("Menu", "Who plays", "arrive"):
                driver.click(name)
                yield name
            _back_to(driver, 1)
        table.play(action.id)
        table.timeline.skip()
    driver.wait()
    driver.wait()
    yield "results"
    yield from look_back(driver)
    for name in ("full count", "Another game"):
        driver.click(name)
        yield name
        driver.press("escape")
    driver.click("Tonight")
    yield "tonight"


def walks() -> dict[str, Walk]:
    parts: dict[str, Walk] = {"menu": _menu}
    for game, title in TITLES.items():
        counts = title.game.rules.players
        options = title.options(title.game.content)
        last_values = {option.key: option.values[-1][0] for option in options if option.key in _LAST}
        parts[f"{game}-most"] = partial(_game, game, last_values, counts[-1])
        parts[f"{game}-two"] = partial(_game, game, {}, nearest_count(title.game, 2))
    for name, players in (("most", 6), ("two", 2), ("solo", 1)):
        parts[f"tuscany-{name}"] = partial(_game, "viticulture", _EXTRAS | {"board": "tuscany"}, players)
    parts["tuscany-two-seasons"] = partial(_game, "viticulture", _EXTRAS, 3)
    return parts


def simulate_vision(path: Path, vision: str) -> None:
    with Image.open(path) as picture:
        linear = picture.convert("RGB").point(lambda value: round(255 * (value / 255) ** 2.2))
    seen = linear.convert("RGB", VISIONS[vision])
    seen.point(lambda value: round(255 * (value / 255) ** (1 / 2.2))).save(path)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", action="append", choices=SIZES)
    parser.add_argument("--only", action="append", choices=list(walks()))
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--vision", choices=list(VISIONS), help="simulate a kind of colour blindness")
    arguments = parser.parse_args()
    screens = faults = 0
    for size in arguments.size or SIZES:
        (arguments.folder / size).mkdir(parents=True, exist_ok=True)
        for part in arguments.only or walks():
            with tempfile.TemporaryDirectory() as home:
                width, height = map(int, size.split("x"))
                driver = Driver(Path(home), (width, height))
                driver.app.change_settings(large_text=arguments.large_text)
                for number, name in enumerate(walks()[part](driver)):
                    path = (
                        arguments.folder / size / f"{part}-{number:02}-{name.lower().replace(' ', '-')}.png"
                    )
                    driver.screenshot(path)
                    if arguments.vision:
                        simulate_vision(path, arguments.vision)
                    screens += 1
                    for fault in driver.faults() + driver.faint_text():
                        faults += 1
                        print(f"{size} {path.name}: {fault}")
                driver.close()
    print(f"{screens} screens in {arguments.folder}, with {faults} faults.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
