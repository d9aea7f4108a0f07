"""A seeded monkey: random clicks, keys and resizes on the real scenes.

    python -m tests.monkey GAME EVENTS [SEED] [--option KEY=VALUE]…

Without `--option`, each game has random options. With it, the others keep their defaults.

It presses every key and chord of several layouts, hands seats over, and breaks the disk. It fails on a crash,
on a key that does what it is not bound to, on a screen that Escape cannot leave, on a game that stops moving,
on a move that is lost once the disk works again, and on a secret that its owner did not ask for.
"""

import argparse
import os
import tempfile
from collections import Counter
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game.catalogue import TITLES
from game.core.random import Random
from game.scenes.learn.dialogs import LessonPause
from game.scenes.menu import MenuScene
from game.scenes.table import TableScene
from game.storage.folder import RETRY_SECONDS
from game.storage.save import read_save
from tests.repeated_work import collect_less, share_pictures
from tests.watchers import FlakyDisk, SecretWatch
from tools.driver import Driver

KEYS = [
    *("return", "space", "tab", "left", "right", "up", "down") * 4,
    *"123456789abcdefghhhiklmnprtwyz",
    *("escape", "backspace", "delete", "page up", "page down", "f1", "f2"),
]
NAMELESS = [0, *b"\xfc\xf1\xe9\xdf\xb4", *((1 << 30) | code for code in (127, 128, 129, 258, 261))]
"""ü, ñ, é, ß, a dead key, Volume Up and other media keys: nothing is bound to them."""
ANY_KEY = [
    *range(256),
    *range(0x3B1, 0x3CA),
    *range(0x430, 0x450),
    *range(0x5D0, 0x5EB),
    *((1 << 30) | position for position in range(57, 291)),
]
CHORDS = [pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI, pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT]
HARMLESS = [0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_CAPS, pygame.KMOD_NUM]
SIZES = [(640, 360), (700, 500), (800, 400), (641, 361)]
PATIENCE = 4000
"""Events at a table without a move before it counts as stuck."""


class Monkey:
    def __init__(self, driver, game, seed, options=None):
        self.options = options
        self.driver, self.game, self.random = driver, game, Random.seeded(seed)
        self.counts = Counter()
        self._held, self._since_move, self._away, self._last = [], 0, 0, None
        self._used = []
        self.secrets, self.disk = SecretWatch(driver, game), FlakyDisk()
        driver.app.new_seed = lambda: self.random.below(10**9)
        use = driver.stage._use

        def watched_use(spot):
            if spot and spot.acts and not driver.stage.pointer.guard:
                self._used.append(spot)
                self.secrets.using(spot, self._current)
            use(spot)

        driver.stage._use, self._current = watched_use, None

    def run(self, events):
        with self.disk:
            self._new_game()
            for _ in range(events):
                self._act()
                self._watch()
        return self.counts

    def _new_game(self):
        random, driver, title = self.random, self.driver, TITLES[self.game]
        rules = title.game.rules
        players = random.choice(rules.players)
        kinds = ["human", *(random.choice(["human", "human", "easy"]) for _ in range(players - 1))]
        options = {each.key: random.choice(each.values)[0] for each in title.options(title.game.content)}
        for each in title.options(title.game.content):
            if each.only_with and options[each.only_with[0]] != each.only_with[1]:
                options[each.key] = each.default
        options = options if self.options is None else dict(self.options)
        options |= title.suggested(players) if players == 1 else {}
        for saved in driver.app.unfinished()[2:]:
            driver.app.saves.remove(saved)
        driver.app.change_settings(speed=random.choice(["instant", "instant", "fast"]), fullscreen=False)
        driver.start(self.game, kinds, random.below(10**9), options, open_hands=random.below(8) == 0)
        self.counts["games"] += 1

    def _event(self):
        random, driver = self.random, self.driver
        window, roll = driver.stage.window, random.below(1000)
        anywhere = tuple(random.below(side) for side in window.surface.size)
        spots = [
            spot for spot in driver.stage.pointer.hotspots if spot.acts and spot.id not in ("Menu", "Help")
        ]
        moves = [spot for spot in spots if spot.id.startswith(("option", "lift", "confirm", "secrets"))]
        if roll < 280 and spots:
            spot, viewport = random.choice(moves if roll < 220 and moves else spots), window.viewport
            scale = viewport.w / 1920
            at = (viewport.x + spot.rect.centerx * scale, viewport.y + spot.rect.centery * scale)
            return pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
        if roll < 400:
            return pygame.Event(
                pygame.MOUSEBUTTONDOWN, pos=anywhere, button=random.choice([1, 1, 2, 3, 4, 5])
            )
        if roll < 620:
            self._held.append(self._key())
            return pygame.Event(pygame.KEYDOWN, self._held[-1])
        if roll < 880 and self._held:
            return pygame.Event(pygame.KEYUP, self._held.pop(0))
        if roll < 890:
            return pygame.Event(pygame.TEXTEDITING, text=random.choice(["", "", "ni"]), start=0, length=0)
        if roll < 900:
            return pygame.Event(pygame.MOUSEBUTTONUP, pos=anywhere, button=1)
        if roll < 975:
            return pygame.Event(pygame.MOUSEMOTION, pos=anywhere)
        if roll < 985:
            return pygame.Event(pygame.MOUSEWHEEL, y=random.choice([-3, -1, 1, 3]))
        if roll < 995:
            return pygame.Event(
                pygame.TEXTINPUT, text=random.choice(["a", " ", "é", "酒", "\u200b", "🍇", "(", "\\"])
            )
        if roll < 999 or random.below(4):
            return pygame.Event(pygame.WINDOWFOCUSLOST)
        window.resize(random.choice(SIZES))
        self.counts["resizes"] += 1
        return pygame.Event(pygame.WINDOWSIZECHANGED)

    def _key(self):
        random, kind = self.random, self.random.below(10)
        if kind == 0:
            return {"key": random.choice(NAMELESS), "scancode": 0, "mod": random.choice(HARMLESS)}
        if kind < 3:
            modifiers = random.choice([0, 0, random.below(1 << 15)])
            return {"key": random.choice(ANY_KEY), "scancode": random.below(291), "mod": modifiers}
        modifiers = random.choice(CHORDS if kind == 3 else HARMLESS)
        return {"key": pygame.key.key_code(random.choice(KEYS)), "scancode": 0, "mod": modifiers}

    def _act(self):
        stage, event = self.driver.stage, self._event()
        self._used, self._current = [], event
        stage.frame(self.random.choice([0.016, 0.35, 0.35, 1.5]), [event])
        self._current = None
        if event.type == pygame.WINDOWFOCUSLOST:
            self.secrets.withdraw()
        if event.type == pygame.KEYDOWN and (
            event.mod in CHORDS or (event.key in NAMELESS and not event.scancode)
        ):
            assert not self._used, f"{event} used {self._used[0].id}"
        assert stage.running or self._used[-1].id in ("Quit", "confirm"), f"{event} quit the app"
        stage.running = True
        if stage.window.fullscreen:
            self.driver.app.change_settings(fullscreen=False)
        stage.canvas.cache.most_bytes = 300_000_000  # Decoding pictures again would be most of the run.
        self.counts["events"] += 1
        self.counts[type(stage.top).__name__] += 1
        if type(stage.top).__module__.endswith("packs.browser"):
            stage.pop()  # It would let the monkey read and write outside its own folder.

    def _watch(self):
        driver, scene = self.driver, self.driver.scene
        self.secrets.check()
        if self.random.below(40) == 0:
            self.counts["secrecy checks"] += self.secrets.check_pixels(self.random)
        if not isinstance(scene, TableScene):
            self._away += 1
            if self._away > 25:
                self._escape()
            return
        self._away = 0
        if scene.title.id != self.game or scene.match.decision is None:
            self.counts["finished"] += scene.match.decision is None
            self._new_game()
            return
        moved = scene.match.state.moves, id(scene)
        self.counts["moves"] += moved != self._last
        self._since_move, self._last = (self._since_move + 1 if moved == self._last else 0), moved
        assert self._since_move < PATIENCE, f"stuck at {scene.match.decision.kind}: {list(driver.hotspots)}"
        if self.random.below(250) == 0:
            self._change_a_seat(scene)
        elif self.random.below(60 if self.disk.fault else 400) == 0:
            self._switch_the_disk(scene)

    def _change_a_seat(self, table):
        """Through the pause menu, as a person would. Somebody stays, or the game would play itself."""
        driver, seats = self.driver, table.match.seats
        seat = self.random.below(len(seats))
        kind = "easy" if seats[seat].human and sum(each.human for each in seats) > 1 else "human"
        self._let_go()
        for name in ("Menu", "Who plays", f"seat {seat} {kind}", "Close", "Back to the game"):
            if name not in driver.hotspots:
                return
            driver.click(name)
            self.secrets.check()
        self.counts["seat changes"] += 1

    def _switch_the_disk(self, table):
        if not self.disk.fault:
            self.disk.fault = self.random.choice(FlakyDisk.FAULTS)
            return
        self.disk.fault = ""
        self.driver.wait(RETRY_SECONDS)
        self.driver.stage.do_chores()
        assert not self.driver.app.folder.unsaved, "the disk works, and something is still unsaved"
        if table.slot and table.match.moves:
            assert read_save(table.slot.path).moves == table.match.moves, "a move was lost"
        self.counts["disk faults"] += 1

    def _let_go(self):
        while self._held:
            self.driver.send(pygame.KEYUP, **self._held.pop())
        self.driver.compose("")
        self.driver.wait()

    def _escape(self):
        driver, self._away = self.driver, 0
        self._let_go()
        for _ in range(24):
            if isinstance(driver.scene, TableScene):
                return
            if isinstance(driver.scene, MenuScene):
                saved = [each for each in driver.app.unfinished() if each.save.game == self.game]
                driver.app.resume(saved[0]) if saved else self._new_game()
                return
            driver.wait()
            if isinstance(driver.scene, LessonPause):
                driver.click("leave")  # In a lesson Escape pauses, wherever it is pressed.
            else:
                driver.press("escape")
        raise AssertionError(f"Escape does not leave {driver.stage.scenes}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=TITLES)
    parser.add_argument("events", type=int)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    parser.add_argument("--option", action="append", metavar="KEY=VALUE")
    given = parser.parse_args()
    chosen = given.option and dict(each.partition("=")[::2] for each in given.option)
    share_pictures()
    with tempfile.TemporaryDirectory() as home:
        monkey = Monkey(Driver(Path(home), SIZES[0]), given.game, given.seed, chosen)
        collect_less()
        try:
            monkey.run(given.events)
        finally:
            print(given.game, dict(monkey.counts))
