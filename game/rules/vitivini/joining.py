"""A late arrival takes a new seat, after the last."""

from collections.abc import Iterator, Sequence

from game.core.newcomer import Newcomer
from game.core.quiz_cards import EVENING_CARDS, Question, question_pile
from game.core.words import counted
from game.rules.vitivini import spots
from game.rules.vitivini.cards import DOUBT_STAKE, REWARDS, STARTING_CARDS, Content
from game.rules.vitivini.state import Player, State
from game.rules.vitivini.turn import PickLevel, RollLevel


def why_not_join(state: State) -> str:
    if state.last_round:
        return "This is the last round, so it is too late to join."
    if not isinstance(state.stack[-1], PickLevel | RollLevel):
        return "A player can join between turns, before the next question is picked."
    return ""


def missing_questions(
    content: Content, state: State, answering: str, knowledge: str, seen: Sequence[str]
) -> Iterator[Question]:
    """A game holds only the cards that its players can be asked, so a first child brings their own."""
    # Outside level 1 a child, like anybody else, gets the cards of the level that is picked.
    pitch = "child" if knowledge == "child" else "any"
    for level, pile in zip(REWARDS, state.questions, strict=True):
        if not any(
            each.suits(answering) and each.is_for(pitch if level == 1 else "any") for each in pile.cards
        ):
            held = {each.id for each in pile.cards}
            cards = [each for each in content.questions if each.level == level]
            dealt = question_pile(cards, [answering], seen, state.copy().random, [pitch], EVENING_CARDS)
            yield from (each for each in dealt.cards if each.id not in held)


def join(state: State, newcomer: Newcomer) -> None:
    seat, options = len(state.players), newcomer.options
    coins = max(min(player.coins for player in state.players), DOUBT_STAKE * state.doubts)
    missed = (state.players[state.turn].turns - (not _gone_by(state))) * state.quick
    state.turns = _turns_with_one_more(state)
    state.names += (newcomer.name,)
    state.answering += (options["answering"],)
    state.knowledge = (*(state.knowledge or ["any"] * seat), options["knowledge"])
    add_questions(state, newcomer)
    hand = [card for _ in range(STARTING_CARDS) if (card := state.deck.draw(state))]
    state.players.append(Player(coins, options["advanced"], hand, turns=missed))
    state.meet(*(card for card in hand if card in state.facts))
    state.reveal()
    text = f"{newcomer.name} joined, with {counted(len(hand), 'card')} and {counted(coins, 'coin')}."
    state.say("joined", seat, text, amount=coins)
    state.say("cards", seat, source=spots.DECK, target=spots.hand(seat), amount=len(hand))


def add_questions(state: State, newcomer: Newcomer) -> None:
    for question in newcomer.questions:
        state.questions[question.level - 1].cards.append(question)


def _turns_with_one_more(state: State) -> int:
    """As if the new seat had been skipped so far, so that the round keeps its number and its last player."""
    count = len(state.players)
    earlier = (state.turns - 1) % count
    return (state.round - 1) * (count + 1) + earlier + _gone_by(state) + 1


def _gone_by(state: State) -> bool:
    """Whether this round has passed the place where a new seat goes."""
    earlier = (state.turns - 1) % len(state.players)
    return state.turn - earlier * state.direction not in state.seats
