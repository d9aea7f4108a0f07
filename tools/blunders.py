"""Plants one blunder in each of some games of Viticulture, and counts those that Look back finds.

python -m tools.blunders [--games 20] [--first-seed 7000] [--level medium] [--least-cost 2]

The first seat stands for a person, and plays like a computer of that level. The games take turns at four
tables and at the kinds of `tools/blunder_kinds.py`. Neither those nor the audit ask the analysis anything.

The audit plays two moves to the end of the game on invented deals, with computers of that level, and compares
the final leads. A planted move that it prices below --least-cost is no blunder, and its game is set aside.
It also prices every turning point that is claimed in the same games without their blunders.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from game.bots.viticulture.invention import invent
from game.core.random import Random
from game.match.games import GAMES
from game.match.lookback.past import PastGame
from game.match.lookback.turning_points import Analysis, TurningPoint
from game.match.match import Match
from game.match.seats import default_seats
from game.storage.save import SeatKind
from tools.blunder_kinds import KINDS

GAME = GAMES["viticulture"]
TABLES: dict[str, tuple[int, dict[str, Any]]] = {
    "solo": (1, {"edition": "essential"}),
    "Essential, 2": (2, {"edition": "essential"}),
    "classic, 3": (3, {}),
    "Tuscany, 2": (2, {"edition": "essential", "board": "tuscany"}),
}
_BLUNDER_DEALS, _CLAIM_DEALS = 6, 3


class Planted(NamedTuple):
    seed: int
    table: str
    kind: str
    clean: PastGame
    """The game without the blunder."""
    frame: int
    move: str


def finish(match: Match, level: str) -> PastGame:
    while match.decision:
        match.act(GAME.pick(match.state, match.decision, level).id)
    return PastGame(GAMES, match.to_save())


def plantings(first_seed: int, level: SeatKind) -> Iterator[Planted]:
    """Each game gets the kind that has been planted least, of those that it has a place for."""
    used = Counter[str]()
    for seed in count(first_seed):
        table = list(TABLES)[seed % len(TABLES)]
        players, options = TABLES[table]
        seats = default_seats(["human", *[level] * (players - 1)])
        clean = finish(Match.new(GAME, seats, options, seed), level)
        for kind in sorted(KINDS, key=used.__getitem__):
            if blunder := KINDS[kind](clean):
                used[kind] += 1
                yield Planted(seed, table, kind, clean, *blunder)
                break


def spoil(clean: PastGame, frame: int, move: str, level: str) -> PastGame:
    match = clean.match(frame)
    match.act(move)
    return finish(match, level)


def turning_points(past: PastGame) -> list[TurningPoint]:
    assert past.hindsight.judge
    analysis = Analysis(past, past.hindsight.judge)
    for _ in analysis.work():
        pass
    return analysis.found[0]


def audit(past: PastGame, frame: int, worse: str, better: str, level: str, deals: int) -> float:
    """How much more the first seat finally leads by, or solo scores, after `better`."""
    known, rules, gain = past.known(frame), GAME.rules, 0
    for deal in range(deals):
        for sign, move in ((-1, worse), (1, better)):
            state = invent(known.view, known.decision, Random.seeded(99, frame, deal), known.pending)
            rules.apply(state, move)
            while decision := rules.decision(state):
                rules.advance(state, GAME.pick(state, decision, level))
            mine, *others = rules.tally(state).scores
            gain += sign * (mine - max(others, default=0))
    return gain / deals


def _mean(figures: Sequence[float]) -> str:
    if len(figures) < 2:
        return "too few to say"
    return f"{fmean(figures):.1f} ± {1.96 * stdev(figures) / sqrt(len(figures)):.1f} points"


def find_blunders(
    games: Iterator[Planted], wanted: int, level: str, least_cost: float
) -> dict[Planted, bool]:
    """Whether each was found."""
    found, aside = dict[Planted, bool](), Counter[str]()
    while len(found) < wanted:
        seed, table, kind, clean, frame, move = game = next(games)
        cost = audit(clean, frame, move, clean.save.moves[frame], level, _BLUNDER_DEALS)
        if cost < least_cost:
            aside[kind] += 1
            verdict = "set aside"
        else:
            points = turning_points(spoil(clean, frame, move, level))
            hit = next((each for each in points if each.frame == frame), None)
            found[game] = hit is not None
            others = ", ".join(f"{each.points:.1f}" for each in points) or "nothing"
            verdict = f"found, at {hit.points:.1f}" if hit else f"MISSED; it gave {others}"
        print(
            f"{seed} {table:13} {kind:8} {clean.progress(frame):16} cost {cost:4.1f}  {verdict}", flush=True
        )
    for kind in KINDS:
        hits = [hit for game, hit in found.items() if game.kind == kind]
        print(f"{kind:8} found {sum(hits)} of {len(hits)}; {aside[kind]} set aside")
    print(
        f"Found {sum(found.values())} of {wanted} blunders; {aside.total()} more were set aside.", flush=True
    )
    return found


def audit_claims(games: Sequence[Planted], level: str) -> None:
    claimed, audited, seconds = [], [], []
    for game in games:
        began = time.process_time()
        claims = turning_points(game.clean)
        seconds.append(time.process_time() - began)
        print(f"{game.seed} without it: {len(claims)} claimed, in {seconds[-1]:.1f} s", flush=True)
        for each in claims:
            claimed.append(each.points)
            audited.append(audit(game.clean, each.frame, each.played.id, each.better.id, level, _CLAIM_DEALS))
            figures = f"{each.points:.1f}, audited {audited[-1]:.1f}"
            print(f"    {figures}: {each.played_words} -> {each.better_words}. {each.why}")
    choices = sum(len(game.clean.choices(0)) for game in games)
    print(f"Without them it claims {len(claimed)} turning points in {choices} choices.")
    print(f"It puts those at {_mean(claimed)}, and the audit at {_mean(audited)}.")
    print(f"A person's analysis takes {fmean(seconds):.1f} processor-seconds, {max(seconds):.1f} at most.")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=7000)
    parser.add_argument("--level", choices=("easy", "medium", "hard"), default="medium")
    parser.add_argument("--least-cost", type=float, default=2, help="in points; -99 sets no game aside")
    arguments = parser.parse_args(argv)
    games = plantings(arguments.first_seed, arguments.level)
    found = find_blunders(games, arguments.games, arguments.level, arguments.least_cost)
    audit_claims(list(found), arguments.level)
    print(f"All this took {time.process_time():.0f} s.")
    return 0 if 5 * sum(found.values()) >= 4 * arguments.games else 1


if __name__ == "__main__":
    sys.exit(main())
