"""The cards that a game holds: clues as printed, quiz cards with their tokens, and Favors."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.quiz import Question

GrapeDeck = Literal["sipper", "taster"]
Level = Literal["sipper", "taster", "full"]
Token = Literal["clue", "guess"]
Guide = Literal["traits", "names", "marks"]
Pile = Literal["trivia", "wisdom", "favor"]
Face = Literal[1, 2, 3, 4, 5, "SS"]

DIE: tuple[Face, ...] = (1, 2, 3, 4, 5, "SS")
TOKENS: tuple[Token, ...] = ("clue", "guess")
PILES: tuple[Pile, ...] = ("trivia", "wisdom", "favor")
CLUES_ON_A_CARD = 5
MOST_FAVORS_KEPT = 2


class GrapeName(Struct, frozen=True):
    """As much of a grape as a game in progress needs."""

    id: str
    name: str
    deck: GrapeDeck

    def is_in(self, level: Level) -> bool:
        return level in (self.deck, "full")


class CardClue(Struct, frozen=True):
    """One line of a team's card."""

    id: str
    text: str
    bluff: bool
    clashes: int = 0
    """The grapes that it is plainly false of: a bit for each, in the order of the state's `grapes`."""


class QuizCard(Struct, frozen=True):
    question: Question
    token: Token | None


Effect = Literal[
    "forward",
    "back",
    "roll",
    "catch_up",
    "gain_guess",
    "gain_clue",
    "leader_reveals",
    "all_reveal",
    "reveal_own",
    "wisdom",
    "take_token",
    "cancel_reveal",
    "retry_trivia",
    "cancel_setback",
    "choose_roll",
]
KEPT: tuple[Effect, ...] = ("cancel_reveal", "retry_trivia", "cancel_setback", "choose_roll")
_WORDING: dict[Effect, str] = {
    "forward": "Go forward {amount} spaces.",
    "back": "Go back {amount} spaces.",
    "roll": "Roll again.",
    "catch_up": "Catch up with the nearest team ahead, by {amount} spaces at most. If none is ahead, go 1.",
    "gain_guess": "Gain a Guess token.",
    "gain_clue": "Gain a Clue token.",
    "leader_reveals": "The leading rival with a hidden clue reveals one, in any zone.",
    "all_reveal": "Every team showing fewer than {amount} clues reveals one.",
    "reveal_own": "Reveal one of your own clues.",
    "wisdom": "Try a Wine Wisdom card.",
    "take_token": "Take a token of your choice from the rival with the most.",
    "cancel_reveal": "Keep this: it cancels the next clue that a rival, a Candle or a Favor asks of you.",
    "retry_trivia": "Keep this: after a wrong Trivia answer, try a new card.",
    "cancel_setback": "Keep this: it cancels one setback from a Broken Bottle or a wrong guess.",
    "choose_roll": "Keep this: turn one roll into Somm’s Choice.",
}


class Favor(Struct, frozen=True, forbid_unknown_fields=True):
    """A Somm's Favor card. Its text comes from its effect, so the two cannot disagree."""

    id: str
    title: str
    copies: Annotated[int, Meta(ge=1)]
    effect: Effect
    flavour: str
    amount: Annotated[int, Meta(ge=0)] = 0

    @property
    def keep(self) -> bool:
        return self.effect in KEPT

    @property
    def text(self) -> str:
        return _WORDING[self.effect].format(amount=self.amount)
