"""VitiVini's cards and numbers."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.core.quiz import Question

Category = Literal["Grapes", "Regions", "Wine Making", "History", "Food Pairing"]
CATEGORIES: tuple[Category, ...] = get_args(Category)

HAND_LIMIT = 5
PORTFOLIO_GOAL = 7
QUICK_GOAL = 5
GOAL_WORDS = {PORTFOLIO_GOAL: ("seven", "seventh"), QUICK_GOAL: ("five", "fifth")}
DOUBT_STAKE = 1
HARSH_WILDS = ("confiscate", "return")
"""A gentle game leaves them in the box."""
TRUCE_WILDS = (*HARSH_WILDS, "skip", "reverse")
"""They cannot be played once a quick game is closing, or whoever plays last would decide it."""
STARTING_CARDS = 2
STARTING_COINS = 2
MONEY_WILD_COINS = 3
LONG_GAME_SURCHARGE = 2
QUICK_SURCHARGE, LARGE_TABLE = 1, 7
"""Without it a quick game is over in three rounds, which is enough only at a large table."""
DIE = (1, 1, 2, 2, 3, 3)


class Reward(Struct, frozen=True):
    cards: int
    coins: int


REWARDS = {1: Reward(1, 1), 2: Reward(1, 2), 3: Reward(2, 2)}


def reward_for(level: int, child: bool, players: int) -> Reward:
    """A child's level 1 is a children's card. It pays more, and more again among many grown-ups."""
    return Reward(1, 2 if players < 6 else 3) if child and level == 1 else REWARDS[level]


class Fact(Struct, frozen=True, omit_defaults=True):
    id: str
    category: Category
    cost: Annotated[int, Meta(ge=1)]
    title: str
    line: str
    """What the card's face says."""
    text: str
    """What it says when enlarged."""
    challenge: Question
    """In the library, the first of `challenges`. In a game, the one that was dealt."""
    challenges: tuple[Question, ...] = ()
    """Their ids say nothing of the fact. A game's own facts have none."""
    related: tuple[str, ...] = ()
    """The ids of the cards that its text or its challenges give away."""

    @property
    def every_challenge(self) -> tuple[Question, ...]:
        return self.challenges if self.challenge in self.challenges else (self.challenge,)


class Wild(Struct, frozen=True):
    title: str
    copies: int
    line: str
    text: str


WILDS = {
    "challenge": Wild(
        "Challenge",
        8,
        "Pick a rival’s hidden card and answer to win it for free.",
        "Pick one card from a rival’s hand without looking. If it is a Fact Card, answer its question and it "
        "joins your portfolio for free. If it is a Wild, it is simply yours.",
    ),
    "confiscate": Wild(
        "Confiscate",
        4,
        "Take one card, or all the coins, from any rival.",
        "Take all of a rival’s coins, or one of their cards. A card from their portfolio goes into yours. "
        "A card from their hand goes into your hand, and must still be bought.",
    ),
    "return": Wild(
        "Return",
        4,
        "Send a card that a rival bought back under the deck.",
        "Choose a card in a rival’s portfolio. It goes under the deck, and they get nothing for it.",
    ),
    "money": Wild(
        "Money",
        6,
        "Collect three coins from the bank right now.",
        "Take three coins from the bank. You can spend them this turn.",
    ),
    "skip": Wild(
        "Skip",
        4,
        "The next player loses their whole turn.",
        "The next player gets no card, no coin and no question this time round.",
    ),
    "reverse": Wild(
        "Reverse",
        4,
        "Play turns around and runs the other way from now on.",
        "The order of play turns around. You still finish your turn. With two players it works as a Skip.",
    ),
}


class Content(Struct, frozen=True):
    facts: tuple[Fact, ...]
    questions: tuple[Question, ...]
