"""Tune `hard` by self-play: `python -m tools.tuning FOLDER 600 1200` plays two rounds of that many games.

The games are kept in the folder. After each round it fits the appraisal to all that are there, and writes the
data files, so that the next round plays with them. With no round, it only fits.
"""

import pickle
from argparse import ArgumentParser
from pathlib import Path

from game.bots.viticulture.knowledge import knowledge
from tools.tuning.fitting import Fitter
from tools.tuning.samples import Samples, joined, tabulate
from tools.tuning.selfplay import record
from tools.tuning.store import save

FIRST_SEED = 100_000
BATCH = 40
"""The games in one file, which is named after its first seed."""


def play(folder: Path, games: int) -> None:
    first = max((int(file.stem) + BATCH for file in folder.glob("*.pickle")), default=FIRST_SEED)
    for start in range(first, first + games, BATCH):
        records = [each for seed in range(start, start + BATCH) for each in record(seed)]
        (folder / f"{start}.pickle").write_bytes(pickle.dumps(records))


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.tuning", description=__doc__)
    parser.add_argument("folder", type=Path, help="where this tool keeps its games")
    parser.add_argument("rounds", type=int, nargs="*", help=f"the games in each round, in steps of {BATCH}")
    arguments = parser.parse_args()
    folder, taught = arguments.folder, knowledge().weights["taught"]
    if min(arguments.rounds, default=1) < 1:
        parser.error("a round needs at least one game")
    if not (arguments.rounds or any(folder.glob("*.pickle"))):
        parser.error(f"{folder} holds no games: give a round to play")
    folder.mkdir(parents=True, exist_ok=True)
    columns, batches = {name: column for column, name in enumerate(taught)}, list[Samples]()
    for games in arguments.rounds or [0]:
        play(folder, games)
        for file in sorted(folder.glob("*.pickle"))[len(batches) :]:
            batches.append(tabulate(pickle.loads(file.read_bytes()), columns))
        samples = joined(batches, columns)
        tuned, learned, error = Fitter(samples, columns, taught).fit()
        save({"taught": taught, "tuned": tuned}, learned)
        print(f"Fitted to {len(samples.ends.known)} years. The next year surprises it by {error:.2f} points.")


if __name__ == "__main__":
    main()
