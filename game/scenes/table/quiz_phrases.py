"""A turn's questions and doubts in a few words, which can follow the name of a person or of a team."""

from game.core.decision import Event
from game.core.doubts import SETTLED
from game.core.words import listed
from game.match.turns import Turn


def answers(turn: Turn, event: Event) -> str:
    """All of a turn's verdicts, told at the first; empty at the others."""
    verdicts = [each for each in turn.events if (each.kind, each.seat) == ("verdict", turn.seat)]
    if not verdicts or event is not verdicts[0]:
        return ""
    asked, right = len(verdicts), sum(bool(each.right) for each in verdicts)
    if asked == 1:
        return "answered rightly" if right else "missed a question"
    if right in (0, asked):
        return f"got {asked} answers right" if right else f"missed {asked} questions"
    return f"got {right} of {asked} answers right"


def doubts(turn: Turn, event: Event, wrong: str = "doubted wrongly", right: str = "doubted rightly") -> str:
    """All of a turn's right doubts, told at the first, and its wrong ones likewise."""
    alike = [each for each in turn.events if (each.kind, each.right) == (SETTLED, event.right)]
    if event is not alike[0]:
        return ""
    doubters = list(dict.fromkeys(turn.names[each.seat] for each in alike if each.seat is not None))
    who = listed(doubters) if len(doubters) < 3 else f"{len(doubters)} others"
    return f"{who} {right if event.right else wrong}."
