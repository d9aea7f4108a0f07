"""What it costs a solo player to use up a wake-up row, since each can be had only once."""

from functools import cache

_USUAL_GIFT = {
    1: (0.0, 0.0, 0.0, 0.0, 0.0, 0.0),
    2: (0.05, 0.1, 0.2, 0.35, 0.55, 0.75),
    3: (0.65, 0.7, 0.65, 0.6, 0.5, 0.4),
    4: (0.05, 0.1, 0.15, 0.2, 0.27, 0.33),
    5: (0.6, 0.55, 0.55, 0.55, 0.6, 0.6),
    6: (1.0, 1.0, 1.0, 1.0, 1.0, 1.0),
    7: (0.75, 0.9, 1.0, 1.1, 1.25, 1.4),
}
"""What each row of the two-season board is usually worth in the last year, the one before and so on."""


@cache
def _best_use(rows: frozenset[int]) -> float:
    """Of some rows, in as many last years."""
    return max((_USUAL_GIFT[row][len(rows) - 1] + _best_use(rows - {row}) for row in rows), default=0.0)


def worth_of_the_rest(used: tuple[int, ...], row: int) -> float:
    """What the rows that would be left after this one are worth."""
    return _best_use(frozenset(_USUAL_GIFT.keys() - {*used, row}))
