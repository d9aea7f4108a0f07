"""The cards of both quiz games, and the order in which a household meets them."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any, Literal, Protocol, TypeVar

from msgspec import UNSET, Struct, UnsetType, structs, to_builtins

from game.core.deck import Deck
from game.core.errors import RuleError
from game.core.random import Random

MOST_CARDS = 300
"""A pile holds at most this many cards for one kind of player, so that a huge pack does not bloat a save."""
EVENING_CARDS = 150
"""What the games deal into a pile for each kind of player. It is more than a long game asks."""
LATELY = 250
"""The cards that a household met last count as this evening's: two or three games' worth."""
TRUE_FALSE = ("True", "False")
OWN = "own-"
"""How the id of a card, or the name of a picture, from the host's own packs begins."""
_LEVELS = {"beginner": (1,), "any": (1, 2, 3), "expert": (2, 3)}


class Question(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str = ""
    level: Literal[1, 2, 3] = 1
    category: str = ""
    text: str
    answer: str
    wrong: tuple[str, ...] = ()
    why: str = ""
    stand_in: bool | UnsetType = UNSET
    """It is dealt only for players who cannot have a pack's questions, as they have no wrong answers."""
    child: bool = False
    picture: str = ""
    """The name of a file in `assets/art/questions`, or of a picture in one of the host's packs."""
    description: str = ""
    """The picture in words."""
    related: tuple[str, ...] = ()
    """The ids of the cards that ask or reveal the same thing."""

    def is_for(self, knowledge: str) -> bool:
        """A pack marks no card as a child's, so its level 1 serves."""
        if knowledge == "child":
            return self.child or (self.level == 1 and self.id.startswith(OWN))
        return not self.child and self.level in _LEVELS[knowledge]

    def suits(self, answering: str) -> bool:
        """Whether it may be put to a player who answers that way."""
        return not self.stand_in if answering == "aloud" else bool(self.wrong)


class Statement(Struct, frozen=True, kw_only=True):
    """Something that is true or false."""

    id: str
    category: str = ""
    text: str
    true: bool
    why: str = ""
    child: bool = False
    related: tuple[str, ...] = ()

    def as_question(self) -> Question:
        answer, wrong = TRUE_FALSE if self.true else reversed(TRUE_FALSE)
        return Question(
            id=self.id,
            category=self.category,
            text=self.text,
            answer=answer,
            wrong=(wrong,),
            why=self.why,
            child=self.child,
            related=self.related,
        )


def choices_for(question: Question, answering: str, random: Random) -> tuple[str, ...]:
    if {question.answer, *question.wrong} == set(TRUE_FALSE):
        return TRUE_FALSE
    if answering == "aloud" or not question.wrong:
        return ()
    wrong = [random.choice(question.wrong)] if answering == "child" else question.wrong
    return tuple(random.shuffled([question.answer, *wrong]))


def as_listed(card: Question | Statement) -> dict[str, Any]:
    """A card as the `library` command prints it, with every field."""
    return {name: to_builtins(value) for name, value in structs.asdict(card).items() if value is not UNSET}


class _Card(Protocol):
    @property
    def id(self) -> str: ...


C = TypeVar("C", bound=_Card)
T = TypeVar("T")


def unseen_first(cards: Sequence[C], seen: Sequence[str], random: Random) -> Deck[C]:
    """A pile that deals the cards never met in random order, then those met longest ago."""
    return Deck(_dealing_order(cards, seen, random)[:MOST_CARDS][::-1])


def _dealing_order(cards: Sequence[C], seen: Sequence[str], random: Random) -> list[C]:
    """The host's new cards take turns with the built-in ones, or a small pack would hardly be met."""
    age = {card: index for index, card in enumerate(seen)}
    shuffled = random.shuffled(cards)
    own = [card for card in shuffled if card.id not in age and card.id.startswith(OWN)]
    built_in = [card for card in shuffled if card.id not in age and not card.id.startswith(OWN)]
    new = [card for pair in zip_longest(own, built_in) for card in pair if card is not None]
    return new + sorted((card for card in shuffled if card.id in age), key=lambda card: age[card.id])


def preferring(cards: Sequence[T], wanted: Callable[[T], object]) -> Sequence[T]:
    """The wanted cards, or all of them if none is."""
    return list(filter(wanted, cards)) or cards


def pitched_at(questions: Sequence[Question], knowledge: str) -> Sequence[Question]:
    """Those for a player who knows that much. Failing any, those for grown-ups, and failing those, all."""
    return [each for each in questions if each.is_for(knowledge)] or preferring(
        questions, lambda each: not each.child
    )


def question_pile(
    questions: Sequence[Question],
    answering: Sequence[str],
    seen: Sequence[str],
    random: Random,
    knowledge: Sequence[str] = (),
    most: int = MOST_CARDS,
) -> Deck[Question]:
    """`unseen_first`, with enough cards for each kind of player at the table, and no useless one.

    Last of all come the cards that are related to one that was met lately.
    """
    shares = [
        {id(each) for each in pitched_at([each for each in questions if each.suits(way)], knows)}
        for way, knows in set(zip(answering, knowledge or ["any"] * len(answering), strict=True))
    ]
    if questions and not all(shares):
        raise RuleError("Some players have no question that they can answer. Switch on more cards.")
    useful, lately = set[int]().union(*shares), set(seen[-LATELY:])
    order = _dealing_order([each for each in questions if id(each) in useful], seen, random)
    order.sort(key=lambda each: not lately.isdisjoint(each.related))
    dealt: set[int] = set()
    for share in shares:
        dealt.update([index for index, each in enumerate(order) if id(each) in share][:most])
    return Deck([order[index] for index in sorted(dealt, reverse=True)])
