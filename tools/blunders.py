"""Plants one blunder in each of some games of Viticulture, and counts those that Look back finds.

python -m tools.blunders [--games 20] [--first-seed 7000] [--level medium]

The first seat stands for a person, and plays like a computer of that level. The games take turns at four
tables and at two blunders, neither of which asks the analysis anything:

  idle    It passes a whole winter, the first from year 4 on in which it has three workers and meant to work.
  order   It gives up the game's last order that it sent a worker to fill: it passes instead.

Every claim is then audited without the analysis: both moves are played to the end of the game on invented
deals, by computers of that level, and the final leads are compared.
"""

import argparse
import sys
import time
from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from game.bots.viticulture.invention import invent
from game.core.random import Random
from game.match.games import GAMES
from game.match.lookback.past import PastGame
from game.match.lookback.turning_points import Analysis, TurningPoint
from game.match.match import Match
from game.match.seats import default_seats

GAME = GAMES["viticulture"]
TABLES: dict[str, tuple[int, dict[str, Any]]] = {
    "solo": (1, {"edition": "essential"}),
    "Essential, 2": (2, {"edition": "essential"}),
    "classic, 3": (3, {}),
    "Tuscany, 2": (2, {"edition": "essential", "board": "tuscany"}),
}
_PASS, _AUDITS = "pass", 3


def finish(match: Match, level: str) -> PastGame:
    while match.decision:
        match.act(GAME.pick(match.state, match.decision, level).id)
    return PastGame(GAMES, match.to_save())


def place_for(past: PastGame, blunder: str) -> int | None:
    """The frame at which the first seat is to pass."""
    idle, orders = [], []
    for frame, played in past.choices(0):
        known = past.known(frame)
        if known.decision.kind != "place" or played.id == _PASS or known.view.season != "winter":
            continue
        me = known.view.players[0]
        if known.view.year >= 4 and me.workers + me.grande + me.temporary >= 3:
            idle.append(frame)
        if played.value.action == "fill-order":
            orders.append(frame)
    return next(iter(idle if blunder == "idle" else reversed(orders)), None)


def turning_points(past: PastGame) -> list[TurningPoint]:
    assert past.hindsight.judge
    analysis = Analysis(past, past.hindsight.judge)
    for _ in analysis.work():
        pass
    return analysis.found[0]


def audit(past: PastGame, frame: int, worse: str, better: str, level: str) -> float:
    """How much more the first seat finally leads by, or solo scores, after `better`."""
    known, rules, gain = past.known(frame), GAME.rules, 0
    for deal in range(_AUDITS):
        for sign, move in ((-1, worse), (1, better)):
            state = invent(known.view, known.decision, Random.seeded(99, frame, deal), known.pending)
            rules.apply(state, move)
            while decision := rules.decision(state):
                rules.advance(state, GAME.pick(state, decision, level))
            mine, *others = rules.tally(state).scores
            gain += sign * (mine - max(others, default=0))
    return gain / _AUDITS


def _mean(figures: Sequence[float]) -> str:
    if len(figures) < 2:
        return "too few to say"
    return f"{fmean(figures):.1f} ± {1.96 * stdev(figures) / sqrt(len(figures)):.1f} points"


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=7000)
    parser.add_argument("--level", choices=("easy", "medium", "hard"), default="medium")
    arguments = parser.parse_args(argv)
    level, seed, found, choices = arguments.level, arguments.first_seed, 0, 0
    costs, claimed, audited, seconds = [], [], [], []
    for number in range(arguments.games):
        table, blunder = list(TABLES)[number % len(TABLES)], ("idle", "order")[number // len(TABLES) % 2]
        (players, options), frame = TABLES[table], None
        while frame is None:  # A game with no place for the blunder gives way to the next seed.
            seats = default_seats(["human", *[level] * (players - 1)])
            clean, seed = finish(Match.new(GAME, seats, options, seed), level), seed + 1
            frame = place_for(clean, blunder)
        spoiled = clean.match(frame)
        spoiled.act(_PASS)
        hit = next((each for each in turning_points(finish(spoiled, level)) if each.frame == frame), None)
        began = time.process_time()
        claims = turning_points(clean)
        seconds.append(time.process_time() - began)
        found, choices = found + (hit is not None), choices + len(clean.choices(0))
        costs.append(audit(clean, frame, _PASS, clean.save.moves[frame], level))
        claimed += [each.points for each in claims]
        audited += [audit(clean, each.frame, each.played.id, each.better.id, level) for each in claims]
        verdict = f"found, at {hit.points:.1f}" if hit else "MISSED"
        print(
            f"{seed - 1} {table:13} {blunder:5} {clean.progress(frame):16} cost {costs[-1]:4.1f}  {verdict}"
        )
        for each in claims:
            print(
                f"    without it, {each.points:.1f}: {each.played_words} -> {each.better_words}. {each.why}"
            )
    print(f"Found {found} of {arguments.games} blunders, whose audited cost is {_mean(costs)}.")
    print(f"Without them it claims {len(claimed)} turning points in {choices} choices.")
    print(f"It puts those at {_mean(claimed)}, and the audit at {_mean(audited)}.")
    print(f"A person's analysis takes {fmean(seconds):.1f} processor-seconds, {max(seconds):.1f} at most.")
    print(f"All this took {time.process_time():.0f} s.")
    return 0 if 5 * found >= 4 * arguments.games else 1


if __name__ == "__main__":
    sys.exit(main())
