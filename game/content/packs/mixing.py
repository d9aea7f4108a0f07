"""Which cards a game is dealt from, once packs are switched on."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import structs

from game.content.packs.model import Card
from game.core.quiz import Question, Statement
from game.core.words import listed

FEW = 10
"""A pile with fewer cards than this will repeat within an evening."""


def aloud_note(count: int) -> str:
    return f"Only those who answer aloud get questions with no wrong answers ({count:,} here)."


@dataclass(frozen=True)
class Needs:
    """The piles that a quiz game deals from its content's `questions` and `statements`."""

    by_level: bool
    """A pile for each level, and not one for all."""
    statements: bool


@dataclass
class Mix:
    content: Any
    lacking: list[str] = field(default_factory=list)
    """The piles that built-in cards must fill, although they are switched off."""
    thin: list[str] = field(default_factory=list)
    """The piles that have only a few cards."""
    aloud_only: int = 0
    stand_ins: bool = False
    """Somewhere, built-in cards go to those who do not answer aloud."""
    unused_statements: bool = False

    @property
    def brief(self) -> list[str]:
        """The two most important of `notes`, in few words."""
        notes = [f"Built-in questions fill in for {listed(self.lacking)}."] if self.lacking else []
        if self.aloud_only:
            others = "built-in" if self.stand_ins else "the other"
            notes.append(f"Some of yours are for answering aloud; other players get {others} cards.")
        if self.thin:
            notes.append("There are few cards, so they will repeat.")
        return notes[:2] or self.notes

    @property
    def notes(self) -> list[str]:
        """What set-up tells the host."""
        notes = []
        if self.lacking:
            notes.append(f"Built-in questions fill in for {listed(self.lacking)}.")
        if self.aloud_only:
            others = "built-in" if self.stand_ins else "the other"
            notes.append(f"{aloud_note(self.aloud_only)} Others get {others} cards.")
        if self.thin:
            notes.append(f"There are few cards for {listed(self.thin)}, so they will repeat.")
        if self.unused_statements:
            notes.append("This game does not use true-or-false statements.")
        return notes


def mix(content: Any, needs: Needs, cards: Sequence[Card], built_in: bool) -> Mix:
    """`content` with the host's `cards`. No pile is left without a card for any kind of player."""
    if not cards:
        return Mix(content)
    # Where two packs hold the same question, the copy with wrong answers serves more players.
    by_choices = sorted(cards, key=lambda card: isinstance(card, Question) and bool(card.wrong))
    own = list({card.id: card for card in by_choices}.values())
    questions = [card for card in own if isinstance(card, Question)]
    statements = [card for card in own if isinstance(card, Statement)]
    result = Mix(content, aloud_only=sum(not each.wrong for each in questions))

    def pile(name: str, mine: Sequence[Card], theirs: Sequence[Card]) -> list[Card]:
        if built_in:
            return [*mine, *theirs]
        if not mine:
            result.lacking.append(name)
            return list(theirs)
        with_choices = sum(isinstance(card, Statement) or bool(card.wrong) for card in mine)
        if (with_choices or len(mine)) < FEW:
            result.thin.append(name)
        if with_choices:
            return list(mine)
        result.stand_ins = True
        return [*mine, *(structs.replace(card, stand_in=True) for card in theirs)]

    levels = {f"level {each}": {each} for each in (1, 2, 3)} if needs.by_level else {"questions": {1, 2, 3}}
    dealt: list[Card] = []
    for name, wanted in levels.items():
        mine, theirs = (
            [each for each in side if each.level in wanted] for side in (questions, content.questions)
        )
        dealt += pile(name, mine, theirs)
    changes = {"questions": tuple(dealt)}
    if needs.statements:
        changes["statements"] = tuple(pile("statements", statements, content.statements))
    else:
        result.unused_statements = bool(statements)
    result.content = structs.replace(content, **changes)
    return result
