"""A late arrival joins a team or takes one over, and is asked cards that suit them."""

from collections.abc import Sequence
from typing import Any

from game.core.deck import Deck
from game.core.newcomer import Newcomer
from game.core.quiz_cards import EVENING_CARDS, Question, question_pile
from game.rules.sommelier.cards import QuizCard
from game.rules.sommelier.library import Content
from game.rules.sommelier.state import State


def welcome(
    content: Content, state: State, name: str, options: dict[str, Any], seen: Sequence[str]
) -> Newcomer:
    """A game holds only the cards that its teams can be asked, so a first child brings their own."""
    answering, knowledge = options["answering"], options["knowledge"]

    def missing(pile: Deck[QuizCard], cards: Sequence[Question]) -> tuple[Question, ...]:
        held = {card.question.id: card.question for card in (*pile.cards, *pile.discards)}
        if any(each.suits(answering) and each.is_for(knowledge) for each in held.values()):
            return ()
        dealt = question_pile(cards, [answering], seen, state.copy().random, [knowledge], EVENING_CARDS)
        return tuple(each for each in dealt.cards if each.id not in held)

    statements = [each.as_question() for each in content.statements]
    return Newcomer(
        name, options, missing(state.trivia, content.questions), missing(state.wisdom, statements)
    )


def join_team(state: State, seat: int, newcomer: Newcomer) -> None:
    """New cards copy the tokens of those that were dealt, and so carry them in the same shares."""
    team = state.players[seat]
    team.guide = newcomer.options.get("guide", team.guide)
    for pile, questions in ((state.trivia, newcomer.questions), (state.wisdom, newcomer.statements)):
        tokens = [card.token for card in (*pile.cards, *pile.discards)]
        pile.cards += [QuizCard(each, tokens[at % len(tokens)]) for at, each in enumerate(questions)]
