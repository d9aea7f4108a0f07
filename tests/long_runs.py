"""The checks that are too long for every change, on every core: `python -m tests.long_runs [PATTERN]…`.

A pattern chooses the runs whose names contain it. It needs Linux or macOS.
"""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from game.match.games import GAMES
from game.paths import ROOT

RUNS = {
    **{f"monkey-{game}": f"tests.monkey {game} 200000" for game in GAMES},
    "contract-tuscany": "tests.rules.viticulture.soak_tuscany 5000",
    "contract-sommelier": "tests.rules.sommelier.test_contract 2000",
    "contract-vitivini": "tests.rules.vitivini.test_contract 5000",
    "contract-essential": "tests.rules.viticulture.probe 2000 essential",
    "contract-classic": "tests.rules.viticulture.probe 2000 classic",
    "kills": "tests.kills 20",
}


def passes(name):
    """Prints its last line and its processor time, or all its output if it fails."""
    command = [sys.executable, "-m", *RUNS[name].split()]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as run:
        lines = run.stdout.read().decode(errors="replace").splitlines()
        _, status, usage = os.wait4(run.pid, 0)
    verdict, told = ("FAILED", lines) if status else ("passed", lines[-1:])
    print(
        f"{name} {verdict} in {usage.ru_utime + usage.ru_stime:.0f} processor s",
        *told,
        sep="\n  ",
        flush=True,
    )
    return not status


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", default=[""], metavar="PATTERN", help=", ".join(RUNS))
    patterns = parser.parse_args().patterns
    if unknown := [each for each in patterns if not any(each in name for name in RUNS)]:
        parser.error(f"no run's name contains {unknown[0]!r}")
    with ThreadPoolExecutor(os.cpu_count()) as cores:
        passed = list(cores.map(passes, [name for name in RUNS if any(each in name for each in patterns)]))
    sys.exit(not all(passed))
