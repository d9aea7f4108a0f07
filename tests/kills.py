"""Kills the running app at random moments: `python -m tests.kills KILLS [SEED]`.

The app plays in a process of its own, with its writer thread, and tells of every move before the window shows
it. Each run continues a game that an earlier one was killed in. It fails if a kill loses more than one move
that was shown, or leaves a file that does not open.
"""

import argparse
import os
import tempfile
import time
from collections import Counter
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from game.catalogue import GAMES, TITLES
from game.core.random import Random
from game.match.match import Match
from game.match.seats import default_seats
from game.scenes.app import App
from game.storage.folder import Folder
from game.storage.household import Household
from game.ui.window import Window

_PARTY = {"doubts": True}
TABLES = [
    ("viticulture", {"edition": "essential", "board": "tuscany", "structure_cards": True}),
    ("vitivini", _PARTY),
    ("sommelier", _PARTY),
]
SEATS = ["human", "easy", "human", "medium"]
MOST_MOVES, LONGEST_WAIT = 20, 0.3
"""A kill comes after up to this many moves have been shown, and then up to this many seconds."""
SLOW_DISK, PATIENCE = 0.1, 120
"""The seconds that every other run's disk takes to flush, and that a move may take."""


def play(home, game, options, speed, disk_seconds, seed, pipe):
    """The app's own loop, with people who move and hurry the computers at random frames."""
    app, random = App(TITLES, Window((640, 360)), home), Random.seeded(seed)
    app.speed_override = speed
    app.apply_settings()
    if saved := [each for each in app.unfinished() if each.save.game == game]:
        app.resume(saved[0])
    else:
        app.start(TITLES[game], default_seats(SEATS), options, seed=seed)
    table, window = app.stage.scenes[0], app.stage.window
    match, show_frame, flush, told = table.match, window.show_frame, os.fsync, len(table.match.moves)

    def act(seconds):
        if (decision := table.look.decision) and random.below(3) == 0:
            while app.stage.top is not table:
                app.stage.pop()
            table.timeline.skip()
            table.computer.hurry()
            if match.computer_to_move is None or match.seats[decision.seat].human:
                table.play(match.game.pick(match.state, match.decision.of(decision.seat), "easy").id)

    def tell_and_show(changed):
        nonlocal told
        if told != (told := len(match.moves)):
            pipe.send((table.slot.path, match.moves, match.decision is None))
        show_frame(changed)

    def flush_slowly(descriptor):
        time.sleep(disk_seconds)
        flush(descriptor)

    app.stage.each_frame.append(act)
    window.show_frame, os.fsync = tell_and_show, flush_slowly
    app.run()


def kill_once(home, number, random):
    """The moves that had been shown, and those that the next start finds."""
    game, options = TABLES[number % len(TABLES)]
    speed, disk_seconds = ("normal", "instant")[number // 2 % 2], SLOW_DISK * (number % 2)
    context = get_context("spawn")
    told, pipe = context.Pipe(duplex=False)
    app = context.Process(
        target=play, args=(home, game, options, speed, disk_seconds, random.below(10**9), pipe)
    )
    app.start()
    pipe.close()
    try:
        for _ in range(1 + random.below(MOST_MOVES)):
            assert told.poll(PATIENCE), f"{game} is stuck"
            path, shown, over = told.recv()
            if over:
                break
        time.sleep(LONGEST_WAIT * random.below(1000) / 1000)
        assert app.is_alive(), f"{game} ended by itself"
    finally:
        app.kill()
        app.join()
    with suppress(EOFError, OSError):  # The second is a message that the kill cut short, so it was not shown.
        while True:
            path, shown, _ = told.recv()
    return shown, saved_moves(home, path)


def saved_moves(home, path):
    troubles = []
    saves = Household(Folder(home, troubles.append)).saves
    games = saves.listed(lambda save: Match.resume(GAMES, save)) + saves.finished()
    troubles += [each.problem for each in games if each.problem] + list(home.rglob("*.draft"))
    assert not troubles, f"the next start met with {troubles}"
    assert not list(home.glob("reports/*")), "the app met with an error"
    return next((each.save.moves for each in games if each.slot.path == path), [])


def kill_often(home, kills, seed):
    """How many kills lost no move, and how many one."""
    random, losses = Random.seeded(seed), Counter()
    for number in range(kills):
        shown, saved = kill_once(home, number, random)
        assert shown[: len(saved)] == saved[: len(shown)], "the save holds other moves than were shown"
        lost = shown[len(saved) :]
        print(f"Kill {number + 1}: {len(shown)} moves shown, {len(saved)} saved", flush=True)
        assert len(lost) <= 1, f"a kill lost {lost}"
        losses[len(lost)] += 1
    return losses


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        counts = kill_often(Path(scratch), given.kills, given.seed)
    print(f"Of {given.kills} kills, {counts[0]} lost nothing and {counts[1]} lost one move.")
