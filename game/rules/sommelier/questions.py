"""Trivia and Wine Wisdom cards."""

from typing import Literal

from game.core.quiz import AfterQuestion, ask, draw_for, take_verdict
from game.core.steps import Step
from game.rules.sommelier import spots
from game.rules.sommelier.doubts import settle_doubts
from game.rules.sommelier.state import State

TITLES = {"trivia": "Trivia", "wisdom": "Wine Wisdom"}


def put_question(state: State, pile: Literal["trivia", "wisdom"], then: Step[State]) -> None:
    """The team on the left reads a card. A won card shows as a token, so its text is discarded at once."""
    deck = state.trivia if pile == "trivia" else state.wisdom
    card = draw_for(state, then.seat, deck, lambda each: each.question)
    deck.discards.append(card)
    state.prize = card.token
    state.asked += state.quick
    state.say("card", then.seat, source=spots.deck(pile), target=spots.TABLE, item=pile)
    ask(state, card.question, TITLES[pile], state.left_of(then.seat), then)


def collect_prize(state: State, seat: int) -> bool:
    """Clear the card away, hand over its token if it was won, and say whether it was."""
    right, prize, state.prize = take_verdict(state), state.prize, None
    if right and prize:
        state.gain(seat, prize, spots.TABLE)
    return right


def try_wisdom(state: State, seat: int) -> None:
    put_question(state, "wisdom", WisdomAnswered(seat))


class WisdomAnswered(AfterQuestion[State], frozen=True):
    asked = "wisdom"

    def run(self, state: State) -> None:
        quiz = state.open_quiz
        collect_prize(state, self.seat)
        settle_doubts(state, quiz)
