"""Frame times, idle cost, launch and memory, in a real window with software rendering.

Run it on an otherwise quiet machine with a 3840x2160 screen. It exits 1 if a target is missed.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from typing import Any, TypeVar

from game.cli.frame_rate import LEAST_FRAMES
from game.paths import ROOT
from game.storage.save import encode_save
from tools.benchmarks import frames
from tools.benchmarks.frames import SETTINGS

T = TypeVar("T")
Row = tuple[str, str, str, bool | None]
"""What was measured, the figure, the target, and whether it was met; None where there is no target."""
SIZES = {"1080": (1920, 1080), "4k": (3840, 2160)}
_MOST_FLIPS = {"1080": 3, "4k": 2}
_MOST_MEGABYTES = {"1080": 350, "4k": 400}
_SAVES = 500
_FIRST_FRAME = """
import os
from game.cli import main
from game.ui.window import Window
Window.show_frame = lambda window, *_, show=Window.show_frame: (show(window), os._exit(0))
main([])
"""


def _afresh(measure: Callable[..., T], *arguments: Any) -> T:
    """In a new process, where nothing has been read or cached."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(measure, *arguments).result()


def moving(asked: argparse.Namespace) -> Iterator[Row]:
    starts = [(game, move) for game in asked.games for move in asked.first_move or SETTINGS[game].first_moves]
    for size, (game, move) in product(asked.sizes, starts):
        times, flip = _afresh(
            frames.moving, SETTINGS[game], SIZES[size], asked.frames, asked.processor_time, move
        )
        slow, late = statistics.quantiles(times, n=100)[98], sum(each > 1000 * frames.FRAME for each in times)
        figure = (
            f"{slow / flip:.1f} flips ({slow:.1f} / {flip:.1f} ms); median {statistics.median(times):.1f}, "
            f"worst {max(times):.0f}, {late} over 16.7"
        )
        most, label = _MOST_FLIPS[size], f"99% of moving frames, {size}, {game}, move {move}"
        yield label, figure, f"{most} flips", slow <= most * flip


def opening(asked: argparse.Namespace) -> Iterator[Row]:
    for size, game in product(asked.sizes, asked.games):
        measure = partial(_afresh, frames.opening, SETTINGS[game], SIZES[size])
        before, after = measure(True, asked.processor_time)
        figure = f"{after:.0f} ms; {before:.0f} in set-up"
        if asked.cold:
            figure += f"; {measure(False, asked.processor_time)[1]:.0f} with no set-up first"
        yield f"Longest opening frame, {size}, {game}", figure, "100 ms", after <= 100


def waiting(asked: argparse.Namespace) -> Iterator[Row]:
    for game in asked.games:
        first, share = _afresh(frames.waiting, SETTINGS[game], SIZES["1080"], asked.seconds)
        figure = f"{share:.2%} of a core, after {first:.1f} processor seconds in the first 3"
        yield f"Waiting for a person, {game}", figure, "under 1%", share < 0.01


def thinking(asked: argparse.Namespace) -> Iterator[Row]:
    for game in asked.games:
        rate = _afresh(frames.thinking, SETTINGS[game], SIZES["1080"], asked.seconds)
        yield (
            f"While hard thinks, {game}",
            f"{rate:.0f} frames a second",
            f"{LEAST_FRAMES} or more",
            rate >= LEAST_FRAMES,
        )


def memory(asked: argparse.Namespace) -> Iterator[Row]:
    """At the last of the sizes."""
    for size, kind in product(asked.sizes[-1:] if sys.platform == "linux" else (), ("medium", "human")):
        run = [SETTINGS[game] for game in asked.games] * asked.rounds
        peaks, most = _afresh(frames.memory, run, SIZES[size], asked.moves, kind), _MOST_MEGABYTES[size]
        figure = f"{peaks[-1]:.0f} MB; by game, " + " ".join(f"{peak:.0f}" for peak in peaks)
        yield f"Peak memory, {size}, {kind} players", figure, f"{most} MB", peaks[-1] <= most


def _launches(asked: argparse.Namespace, starts: Sequence[tuple[Path, Path]]) -> list[float]:
    """For each tree and user's folder, the median time from starting Python to the menu's first picture.

    They take turns, and a first round that is not counted caches the bytecode.
    """
    times: list[list[float]] = [[] for _ in starts]
    clock: Callable[[], float] = (lambda: sum(os.times()[2:4])) if asked.processor_time else time.perf_counter
    with tempfile.TemporaryDirectory() as bytecode:
        for _, (index, (tree, home)) in product(range(1 + asked.launches), enumerate(starts)):
            own = {"CORKBOARD_HOME": str(home), "PYTHONPATH": str(tree), "PYTHONPYCACHEPREFIX": bytecode}
            environment, started = os.environ | own | {"PYTHONDONTWRITEBYTECODE": ""}, clock()
            subprocess.run([sys.executable, "-c", _FIRST_FRAME], cwd=tree, env=environment, check=True)
            times[index].append(clock() - started)
    return [statistics.median(each[1:]) for each in times]


def launch(asked: argparse.Namespace) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        empty, one, full = (Path(folder, name) for name in ("empty", "one", "full"))
        saves = []
        for game in asked.games:
            match = SETTINGS[game].match("random")
            while match.decision and len(match.moves) < 20:
                match.act(match.game.pick(match.state, match.decision, "random").id)
            saves.append(encode_save(match.to_save()))
        for home, count in ((one, 1), (full, _SAVES)):
            (home / "saves").mkdir(parents=True)
            for number in reversed(range(count)):
                (home / "saves" / f"{number}.json").write_bytes(saves[number % len(saves)])
        other = [(asked.release.resolve(), Path(folder, "other"))] if asked.release else []
        ours, single, crowded, *theirs = _launches(asked, [(ROOT, empty), (ROOT, one), (ROOT, full), *other])
    if theirs:
        yield (
            "Launch to the menu",
            f"{ours:.2f} s; the release {theirs[0]:.2f}",
            "no slower",
            ours <= theirs[0],
        )
    else:
        yield "Launch to the menu", f"{ours:.2f} s; compare it with --release", "", None
    figure = f"{crowded:.2f} s, {crowded / ours:.2f} times as long as with none; {single:.2f} s with one"
    yield f"The same with {_SAVES} saved games", figure, "1.1 times", crowded <= 1.1 * ours


PARTS = {part.__name__: part for part in (moving, memory, waiting, opening, launch, thinking)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, choices in (("parts", PARTS), ("games", SETTINGS), ("sizes", SIZES)):
        parser.add_argument(f"--{name}", nargs="+", choices=list(choices), default=list(choices))
    parser.add_argument("--frames", type=int, default=1200, help="moving frames to time in each game")
    parser.add_argument("--first-move", type=int, nargs="+", help="time them from each of these moves")
    parser.add_argument("--cold", action="store_true", help="also time opening with no set-up before it")
    parser.add_argument("--seconds", type=float, default=4, help="of waiting, and of thinking")
    parser.add_argument("--moves", type=int, default=200, help="the most in each game, for memory")
    parser.add_argument("--rounds", type=int, default=1, help="of all the games in a row, for memory")
    parser.add_argument("--launches", type=int, default=15)
    parser.add_argument("--release", type=Path, metavar="FOLDER", help="a checkout to compare launch with")
    parser.add_argument(
        "--processor-time",
        action="store_true",
        help="for a busy machine: leave out all waiting, for the screen and the disk too, and judge nothing",
    )
    asked, missed = parser.parse_args(), False
    for part in asked.parts:
        for label, figure, target, met in PARTS[part](asked):
            verdict = "" if met is None or asked.processor_time else "ok" if met else "MISSED"
            print(f"{label:<52}{figure:<68}{target:<12}{verdict}", flush=True)
            missed |= verdict == "MISSED"
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
