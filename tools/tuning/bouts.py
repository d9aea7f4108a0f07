"""One measured game, perhaps against the computer player of an earlier commit."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from game.core.decision import Event
from game.rules.viticulture import scoring, spots
from tools.tuning.selfplay import GAME

EARLIER = "earlier hard"
"""The seat that an earlier commit plays."""


class Bout(NamedTuple):
    """How a game went for one seat."""

    level: str
    won: float
    """A shared win is a part of one."""
    points: int
    from_orders: int
    years: int
    idle_visitors: list[str]
    seconds: float
    """The processor time of all its decisions."""
    slowest: float


class Engine:
    """Another checkout's engine, which follows a game move by move."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process

    def ask(self, **request: Any) -> dict[str, Any]:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(request), file=self._process.stdin, flush=True)
        reply: dict[str, Any] = json.loads(self._process.stdout.readline() or '{"error": "It has stopped."}')
        if not reply.get("ok"):
            raise RuntimeError(f"The earlier engine refused {request}: {reply['error']}")
        return reply


@contextmanager
def engine_in(checkout: Path) -> Iterator[Engine]:
    command, pipe = [sys.executable, "-E", "main.py", "engine"], subprocess.PIPE
    with subprocess.Popen(command, cwd=checkout, stdin=pipe, stdout=pipe, encoding="utf-8") as process:
        yield Engine(process)


def idle_visitors(events: Sequence[Event], seat: int) -> list[str]:
    """The visitors that a seat played, and that changed nothing."""
    idle, visitor, served = [], "", False
    for event in events:
        if visitor and (event.item, event.source) == (visitor, spots.STAGE):
            idle += [visitor] * (not served)
            visitor = ""
        elif visitor:
            served |= event.kind != "note"
        elif (event.seat, event.target) == (seat, spots.STAGE):
            card = GAME.content.cards.get(event.item)
            visitor, served = event.item if card and card.effect else "", False
    return idle


def play(
    levels: Sequence[str], options: dict[str, Any], seed: int, earlier: Engine | None = None
) -> list[Bout]:
    """A level and a bout for each seat."""
    rules, events, times = GAME.rules, list[Event](), [[0.0] for _ in levels]
    state = rules.setup(GAME.content, len(levels), options, seed)
    if earlier:
        earlier.ask(do="new", game=rules.id, players=len(levels), seed=seed, options=options)
    while decision := rules.decision(state):
        level, asked = levels[decision.seat], time.process_time()
        if earlier and level == EARLIER:
            action = earlier.ask(do="bot", level="hard")["action"]
        else:
            action = GAME.pick(state, decision, level).id
        times[decision.seat].append(time.process_time() - asked)
        events += rules.apply(state, action)
        if earlier:
            earlier.ask(do="act", action=action)
    result = rules.tally(state)
    orders = [line.points for line in result.lines if line.label == scoring.REASONS["orders"]]
    return [
        Bout(
            level=levels[seat],
            won=1 / len(result.winners) if seat in result.winners else 0,
            points=points,
            from_orders=sum(each[seat] for each in orders),
            years=result.rounds,
            idle_visitors=idle_visitors(events, seat),
            seconds=sum(times[seat]),
            slowest=max(times[seat]),
        )
        for seat, points in enumerate(result.scores)
    ]
