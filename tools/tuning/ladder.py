"""Measures the computer players: `python -m tools.tuning.ladder hard levels`.

It prints a Markdown table, with 95% intervals. Two levels play each deal twice, changing seats.
"""

import math
import subprocess
import tarfile
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from io import BytesIO
from multiprocessing import Pool
from pathlib import Path
from statistics import NormalDist, fmean, median, pstdev
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from game.rules.viticulture import terms
from tools.tuning.bouts import EARLIER, Bout, engine_in, play
from tools.tuning.selfplay import CLASSIC, ESSENTIAL, TUSCANY

RELEASE = "2241dca"
_Z = NormalDist().inv_cdf(0.975)
_GAMES: dict[str, dict[str, Any]] = {
    "Classic": CLASSIC,
    "Essential": ESSENTIAL,
    "Tuscany": TUSCANY,
    **{
        f"Solo, {each.label.lower()}": ESSENTIAL | {"solo_level": each.id}
        for each in terms.SOLO_LEVELS.values()
    },
}
_AT_A_TABLE = ("Classic", "Essential", "Tuscany")
_BATCH = 20
HEADINGS = (
    "Level", "Against", "Game", "Games", "Won", "Points", "From orders", "Cards for nothing", "Median years",
    "Longest", "Thinking a game", "Slowest decision",
)  # fmt: skip


class Pairing(NamedTuple):
    seats: tuple[str, ...]
    game: str


SUITES = {
    "hard": [
        Pairing(("hard",), "Solo, normal"),
        Pairing(("hard",), "Solo, very hard"),
        Pairing(("hard", EARLIER), "Classic"),
        Pairing(("hard", EARLIER), "Essential"),
        Pairing(("hard", "medium"), "Tuscany"),
    ],
    "levels": [
        *(Pairing(("medium", "easy"), game) for game in _AT_A_TABLE),
        *(Pairing((level,), "Solo, normal") for level in ("medium", "easy")),
        *(Pairing(("easy", "random"), game) for game in _AT_A_TABLE),
    ],
    "tables": [Pairing(("medium",) * count, game) for game in _AT_A_TABLE for count in (2, 4, 6)],
    "solo": [Pairing(("hard",), game) for game in _GAMES if game not in _AT_A_TABLE],
    "duels": [Pairing(("hard", "medium"), game) for game in _AT_A_TABLE],
}


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The interval of a share of wins."""
    centre = wins + _Z**2 / 2
    margin = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return (centre - margin) / (games + _Z**2), (centre + margin) / (games + _Z**2)


def median_interval(values: Sequence[int]) -> tuple[int, int]:
    """The interval of a median, from the ranks around it."""
    ordered, rank = sorted(values), max(0, math.floor((len(values) - _Z * math.sqrt(len(values))) / 2) - 1)
    return ordered[rank], ordered[-1 - rank]


def ratio(parts: Sequence[int], wholes: Sequence[int]) -> tuple[float, float]:
    """One sum over another, and the margin of its interval."""
    mean = fmean(wholes) or 1
    share = fmean(parts) / mean
    spread = pstdev([part - share * whole for part, whole in zip(parts, wholes, strict=True)])
    return share, _Z * spread / mean / math.sqrt(len(parts))


def row(pairing: Pairing, level: str, played: Sequence[list[Bout]]) -> str:
    """For the first seat of a level in each game."""
    bouts = [next(each for each in seats if each.level == level) for seats in played]
    games, wins = len(bouts), sum(each.won for each in bouts)
    points, years = [each.points for each in bouts], [each.years for each in bouts]
    others = [each for each in pairing.seats if each != level]
    is_alike = len(pairing.seats) > 1 and not others
    cells = (
        level,
        f"{len(pairing.seats) - 1} more" if is_alike else ", ".join(others) or "the rival",
        pairing.game,
        games,
        "" if is_alike else "{:.1%} ({:.1%}–{:.1%})".format(wins / games, *wilson(wins, games)),
        "{:.1f} ±{:.1f}".format(*ratio(points, [1] * games)),
        "{:.0%} ±{:.0%}".format(*ratio([each.from_orders for each in bouts], points)),
        sum(len(each.idle_visitors) for each in bouts),
        "{:g} ({}–{})".format(median(years), *median_interval(years)),
        max(years),
        f"{fmean(each.seconds for each in bouts):.2f} s",
        f"{max(each.slowest for each in bouts):.2f} s",
    )
    return f"| {' | '.join(map(str, cells))} |"


def play_batch(pairing: Pairing, first_seed: int, checkout: Path | None, numbers: range) -> list[list[Bout]]:
    seatings = list(dict.fromkeys([pairing.seats, pairing.seats[::-1]]))
    with ExitStack() as stack:
        earlier = stack.enter_context(engine_in(checkout)) if checkout and EARLIER in pairing.seats else None
        games = (divmod(number, len(seatings)) for number in numbers)
        return [play(seatings[at], _GAMES[pairing.game], first_seed + deal, earlier) for deal, at in games]


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    archive = subprocess.run(["git", "archive", commit], cwd=Path(__file__).parents[2], capture_output=True)
    if archive.returncode:
        raise SystemExit(f"git could not unpack {commit}: {archive.stderr.decode(errors='replace').strip()}")
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
        yield Path(folder)


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.tuning.ladder", description=__doc__)
    parser.add_argument("suites", nargs="+", choices=SUITES)
    parser.add_argument("--games", type=int, default=400, help="for each row")
    parser.add_argument("--seed", type=int, default=500_000, help="the first seed")
    parser.add_argument("--earlier", default=RELEASE, metavar="COMMIT", help=f"who plays “{EARLIER}”")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes play")
    arguments = parser.parse_args()
    if min(arguments.games, arguments.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    pairings = [pairing for suite in arguments.suites for pairing in SUITES[suite]]
    batches = [range(arguments.games)[start : start + _BATCH] for start in range(0, arguments.games, _BATCH)]
    with ExitStack() as stack:
        is_needed = any(EARLIER in pairing.seats for pairing in pairings)
        checkout = stack.enter_context(checked_out(arguments.earlier)) if is_needed else None
        pool = stack.enter_context(Pool(arguments.jobs))
        print(f"| {' | '.join(HEADINGS)} |\n{'|---' * len(HEADINGS)}|", flush=True)
        for pairing in pairings:
            played = pool.imap(partial(play_batch, pairing, arguments.seed, checkout), batches)
            games = [game for batch in played for game in batch]
            for level in dict.fromkeys(each for each in pairing.seats if each not in (EARLIER, "random")):
                print(row(pairing, level, games), flush=True)


if __name__ == "__main__":
    main()
