"""One true thing to say of everybody, from the named fields of the log's events."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from game.core.decision import Event
from game.core.doubts import SETTLED
from game.core.words import counted, possessive
from game.match.look import Look
from game.match.recording import is_right_doubt
from game.scenes.finale.ranking import finishers
from game.scenes.finale.story import Compliment, Measure, good_company

_FEWEST = 4
"""At a smaller table, each seat may have several honours."""


@dataclass(frozen=True)
class Honour:
    seat: int
    title: str
    words: str


def honours(
    look: Look,
    measures: Sequence[Measure],
    compliment: Compliment = good_company,
    own_log: Sequence[Event] | None = None,
) -> list[Honour]:
    """In the order of finishing. People choose before computers, and a title is shared only if need be.

    Answers and doubts are counted in `own_log`. Any other feat of a seat that the computer played for a
    while is told of the seat, and not of its people.
    """
    own_log = look.log if own_log is None else own_log
    personal = _quiz_measures(replace(look, log=own_log))
    helped = Counter(line.seat for line in look.log) - Counter(line.seat for line in own_log)
    measures = [*measures, *personal, *_race_measures(look)]
    claims = sorted(
        (
            (seat not in look.people, -_merit(measure, seat), index, seat)
            for index, measure in enumerate(measures)
            for seat, figure in enumerate(measure.figures)
            if figure > 0
        ),
    )
    given: dict[int, list[Measure]] = {seat: [] for seat in range(len(look.seats))}
    passes = [(1, False), (1, True), *((each, False) for each in range(2, _FEWEST // len(given) + 1))]
    for quota, shared in passes:
        for _, _, index, seat in claims:
            if len(given[seat]) < quota and (
                shared or not any(measures[index] in own for own in given.values())
            ):
                given[seat].append(measures[index])
    found = []
    for each in finishers(look):
        assert each.seat is not None
        seat = each.seat
        for it in given[seat]:
            who = f"{possessive(each.name)} seat" if seat in helped and it not in personal else each.name
            found.append(Honour(seat, it.title, f"{who} {it.words(seat)}{_if_tied(it, seat)}"))
        if not given[seat]:
            title, words = compliment(seat)
            found.append(Honour(seat, title, f"{each.name} {words}"))
    return found


def _if_tied(measure: Measure, seat: int) -> str:
    figure = measure.figures[seat]
    return " (tied)" * (figure == max(measure.figures) and measure.figures.count(figure) > 1)


def _merit(measure: Measure, seat: int) -> float:
    """Any lead outweighs any second place."""
    share = measure.figures[seat] / max(measure.figures)
    return share * measure.weight + 10 * (share == 1)


def tally(look: Look, amount: Callable[[Event], int]) -> list[int]:
    """For each seat, the sum over its lines of the log."""
    totals = [0] * len(look.seats)
    for event in look.log:
        if event.seat is not None:
            totals[event.seat] += amount(event)
    return totals


def count_of(title: str, figures: Sequence[int], words: str, noun: str, weight: float = 1) -> Measure:
    """`words` has braces where the number and its noun go."""
    return Measure(title, figures, lambda seat: words.format(counted(figures[seat], noun)), weight)


def _quiz_measures(look: Look) -> list[Measure]:
    verdicts = [
        [event for event in look.log if event.kind == "verdict" and event.seat == seat]
        for seat in range(len(look.seats))
    ]
    right = [sum(bool(event.right) for event in own) for own in verdicts]
    runs = [
        max((len(list(run)) for good, run in groupby(own, lambda event: event.right) if good), default=0)
        for own in verdicts
    ]
    subjects = [_best_subject(own) for own in verdicts]
    return [
        count_of("Sharp ears", tally(look, is_right_doubt), "rightly doubted {}", "answer", 1.6),
        Measure(
            "Walking encyclopedia",
            [known * known / asked if 1 < known >= asked / 2 else 0 for _, known, asked in subjects],
            lambda seat: "knew {1} of {2} on {0}".format(*subjects[seat]),
            1.2,
        ),
        count_of("On a roll", [run * (run > 2) for run in runs], "got {} right in a row", "answer", 1.3),
        Measure("A good nose", right, lambda seat: _answered(right[seat], len(verdicts[seat])), 0.7),
        count_of("A mind of their own", tally(look, lambda it: it.kind == SETTLED), "dared {}", "doubt", 0.2),
        count_of("Game for anything", [len(own) for own in verdicts], "took on {}", "question", 0.1),
    ]


def _answered(right: int, asked: int) -> str:
    """The misses are told only if they are the fewer."""
    return f"answered {right} of {asked} rightly" if 2 * right > asked else f"knew {counted(right, 'answer')}"


def _best_subject(verdicts: Sequence[Event]) -> tuple[str, int, int]:
    """A category, with how many of its questions were known and how many asked."""
    asked = Counter(event.item for event in verdicts if event.item)
    known = Counter(event.item for event in verdicts if event.right)
    best = max(asked, key=lambda subject: (known[subject], -asked[subject]), default="")
    return (best, known[best], asked[best]) if best else ("", 0, 0)


def _race_measures(look: Look) -> list[Measure]:
    assert look.result
    race, seats = look.result.race, range(len(look.seats))
    if len(race) < 2:
        return []
    spurt = [race[-1].points[seat] - race[-2].points[seat] for seat in seats]
    return [count_of("A strong finish", spurt, "scored {} in the last stretch", "point", 0.9)]
