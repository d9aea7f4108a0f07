"""The hints that must not do a team's thinking for it: they name no grape, and no clue as the bluff."""

from itertools import combinations

from game.core.decision import Option
from game.core.words import counted
from game.rules.sommelier.view import PlayerView

UNPOINTED = {"guess": Option("", "Narrow it down"), "reveal": Option("", "Give little away")}
"""By the kind of decision, what a hint holds in place of a move."""
ON_REVEALING = "Show a clue that fits many grapes, and keep your most telling one for last."


def on_guessing(rival: PlayerView) -> str:
    """Which clues clash, and how far the guide would narrow it down."""
    clues, suspects = [clue.clashes for clue in rival.revealed], rival.suspects
    if not clues:
        return "With no clue on the table, any grape is as good as another."
    once = twice = 0
    for clashes in clues:
        once, twice = once | clashes, twice | once & clashes
    left, clean = (suspects & ~twice).bit_count(), (suspects & ~once).bit_count()
    step = f"Two clashes rule a grape out, which leaves {counted(left, 'grape')}."
    for (first, one), (second, other) in combinations(enumerate(clues, 1), 2):
        if not suspects & ~(one | other):
            return f"Clues {first} and {second} clash: no grape fits both, so one is the bluff. {step}"
    if len(clues) == 1:
        return f"The one clue fits {counted(clean, 'grape')}, and it may be the bluff. More would help."
    return f"{step} Favour those that fit the most clues, and remember that a sharp clue may be the bluff."
