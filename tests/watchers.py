"""What the monkey holds the app to, and the disk that it breaks."""

import errno
import os
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import pygame

from game.core.words import possessive
from game.scenes.table import TableScene
from tests.contract import probe_for


class FlakyDisk:
    """While `fault` is set, the user's files cannot be written, renamed or read."""

    FAULTS = ("full", "rename", "read")

    def __init__(self):
        self.fault, self._patches = "", ExitStack()

    def __enter__(self):
        replace, read = Path.replace, Path.read_bytes

        def flush(descriptor):
            self._fail("full", errno.ENOSPC)

        def rename(path, target):
            self._fail("rename", errno.EBUSY)
            return replace(path, target)

        def read_bytes(path):
            if path.name in ("records.json", "seen.json", "settings.json"):
                self._fail("read", errno.EIO)
            return read(path)

        for owner, name, fake in (
            (os, "fsync", flush),
            (Path, "replace", rename),
            (Path, "read_bytes", read_bytes),
        ):
            self._patches.enter_context(patch.object(owner, name, fake))
        return self

    def __exit__(self, *error):
        self._patches.close()

    def _fail(self, fault, code):
        if self.fault == fault:
            raise OSError(code, os.strerror(code))


class SecretWatch:
    """A secret is on screen only after its owner asked.

    It keeps its own account of who has asked, from the words on the buttons that were used, and never takes
    the table's word for it.
    """

    def __init__(self, driver, game):
        self._driver, self._game, self._table = driver, game, None
        self._probe = probe_for(game)
        self._asked, self._people = None, set()

    @property
    def table(self):
        table = self._driver.stage.scenes[0]
        if not (isinstance(table, TableScene) and table.title.id == self._game and table.slot):
            return None
        if table is not self._table:
            self._table, self._asked, self._decider = table, None, None
            self._people, self._agreed = set(table.match.people), table.match.open_hands
        return table

    def using(self, spot, event):
        """Call as a hotspot is about to act."""
        table, stage = self.table, self._driver.stage
        if table is None:
            return
        words = " ".join(mark.text for mark in stage.canvas.texts if spot.rect.contains(mark.rect))
        moves_play_on = event and event.type == pygame.KEYDOWN and spot is not stage.pointer.focus
        moves_play_on = moves_play_on and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
        named = [
            index
            for index, seat in enumerate(table.match.seats)
            if words.startswith(
                (f"I am {seat.name}", f"We are {seat.name}", f"Show {possessive(seat.name)} ")
            )
        ]
        if named and not moves_play_on:
            self._asked = named[0]
        elif spot.id == "confirm" and words.startswith("Open secrets"):
            self._agreed = True
        elif words.startswith("Open secrets: On"):
            self._agreed, self._asked = False, None
        elif words.startswith((f"Hide {table.secrets or 'hand'}", "Hide wine")) or spot.id == "Menu":
            self.withdraw()

    def withdraw(self):
        self._asked = None

    def _drew(self, table):
        """Whoever asked has just moved, and the cards that it brought them are still being shown: while they
        move or, at Instant speed, until they are hidden. `check` sees that nobody else may move meanwhile."""
        asker_moved = self._asked is not None and table.look.mover == self._asked == table.viewer.seat
        instant = self._driver.app.household.settings.value.speed == "instant"
        return asker_moved and (instant or table.timeline.busy) and bool(table.new_cards)

    def _allowed(self, table):
        """The seats whose secrets may show."""
        match = table.match
        people = {index for index, seat in enumerate(match.seats) if seat.human}
        self._people |= people
        decider = match.decision.seat if match.decision else None
        if decider is None:
            return set(range(len(match.seats)))
        if self._drew(table):
            return {self._asked} if not self._agreed else people
        if decider != self._decider and decider in people and decider != self._asked:
            self.withdraw()
        self._decider = decider
        if self._agreed or len(self._people) < 2:
            return people
        return {self._asked} & people

    def check(self):
        if table := self.table:
            allowed = self._allowed(table)
            assert table.viewer.seat in (None, *allowed), "a seat's secrets are open, unasked"
            decision, looking = table.match.decision, table.viewer.seat
            if decision and len(allowed) == 1 < len(self._people) and looking not in (None, decision.seat):
                invited = {decision.chooser(option) for option in table.options} - {looking}
                assert not invited & {index for index, seat in enumerate(table.match.seats) if seat.human}, (
                    "another person is invited to move while a secret is open"
                )
            private = [scene for scene in self._driver.stage.scenes if scene.secret]
            assert allowed or not private, f"{private} is open, unasked"

    def check_pixels(self, random):
        """The screen must not change by a pixel when all that its viewer cannot know is rearranged."""
        table, stage = self.table, self._driver.stage
        if not table or not table.match.decision or table.timeline.busy:
            return False
        allowed = self._allowed(table)
        scene = next(scene for scene in reversed(stage.scenes) if not scene.overlay)
        if len(allowed) > 1 and scene is not table:
            return False  # With open hands, anybody may look at anything.
        seat = table.viewer.seat if len(allowed) > 1 else next(iter(allowed), None)

        def picture():
            table.refresh()
            canvas = stage.canvas.over(stage.canvas.surface.copy())
            scene.draw(canvas)
            return pygame.image.tobytes(canvas.surface, "RGB"), [spot.tip for spot in canvas.hotspots]

        match = table.match
        truth, seen = (match.state, match.decision), picture()
        match.state = match.state.copy()
        self._probe.scramble(match.state, seat, random)
        match.decision = match.game.rules.decision(match.state)
        assert picture() == seen, f"a secret shows at {match.decision.kind}, in {scene}"
        match.state, match.decision = truth
        table.refresh()
        return True
