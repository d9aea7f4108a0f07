"""Dealing a game of VitiVini, from the box or from a position."""

from typing import Literal

from msgspec import Struct, structs

from game.core.deck import Deck
from game.core.errors import RuleError
from game.core.position import Count, read_position, require
from game.core.quiz_cards import EVENING_CARDS, question_pile
from game.core.rules import Start
from game.rules.vitivini import cards, spots
from game.rules.vitivini.cards import WILDS, Content
from game.rules.vitivini.freshness import freshest_on_top, with_one_challenge
from game.rules.vitivini.state import Player, State, TurnStep
from game.rules.vitivini.turn import BeginTurn, Discard, PassTurn, Trade, open_turn
from game.rules.vitivini.view import PlayerView, View


class PlayerPosition(Struct):
    coins: Count = cards.STARTING_COINS
    portfolio: list[str] = []
    hand: list[str] | None = None
    hand_size: Count | None = None


class Position(Struct):
    turn: Count | None = None
    direction: Literal[1, -1] = 1
    step: TurnStep = "question"
    dice: list[Literal[1, 2, 3]] = []
    players: list[PlayerPosition] = []


def deal(content: Content, start: Start) -> State:
    position = read_position(start.position or {}, Position, View, PlayerView)
    count, random = len(start.names), start.random
    require(len(position.players) <= count, f"it lists more than {count} players")
    first = random.below(count)
    if position.turn is not None:
        require(position.turn < count, f"there is no seat {position.turn}")
        first = position.turn

    quick, large = start.options.get("quick", False), count >= cards.LARGE_TABLE
    surcharge = max(
        cards.LONG_GAME_SURCHARGE * start.options["long"], cards.QUICK_SURCHARGE * (quick and not large)
    )
    boxed = cards.HARSH_WILDS if start.options.get("gentle") else ()
    wilds = [wild for wild, card in WILDS.items() if wild not in boxed for _ in range(card.copies)]
    answering, knowledge = tuple(start.options["answering"]), tuple(start.options.get("knowledge", ()))
    facts = with_one_challenge(content.facts, start.seen, start.seed)
    state = State(
        names=start.names,
        seed=start.seed,
        random=random,
        answering=answering,
        knowledge=knowledge,
        players=[Player(cards.STARTING_COINS, advanced) for advanced in start.options["advanced"]],
        facts={fact.id: structs.replace(fact, cost=fact.cost + surcharge) for fact in facts},
        deck=Deck(freshest_on_top(random.shuffled([fact.id for fact in facts] + wilds), facts, start.seen)),
        questions=[
            question_pile(
                [each for each in content.questions if each.level == level],
                answering,
                start.seen,
                random,
                knowledge,
                EVENING_CARDS,
            )
            for level in cards.REWARDS
        ],
        reader=(first - position.direction) % count,
        direction=position.direction,
        dice=list(position.dice),
        doubts=start.options.get("doubts", False),
        goal=cards.QUICK_GOAL if quick else cards.PORTFOLIO_GOAL,
    )
    if not all(state.questions):
        raise RuleError("VitiVini needs at least one question of each level.")
    _deal_hands(state, position.players + [PlayerPosition()] * (count - len(position.players)))
    if quick and not position.players:
        _even_out(state, first)
    state.meet(*(card for seat in state.seats for card in state.read_by(seat)))
    state.say("start", first, f"{state.names[first]} goes first.")
    _begin(state, first, position.step)
    return state


def _deal_hands(state: State, positions: list[PlayerPosition]) -> None:
    seats = list(zip(state.players, positions, strict=True))
    for player, given in seats:
        require(not any(card in WILDS for card in given.portfolio), "a Wild cannot be in a portfolio")
        player.coins = given.coins
        player.portfolio = [state.deck.take(card) for card in given.portfolio]
        player.hand = [state.deck.take(card) for card in given.hand or ()]
    for seat, (player, given) in enumerate(seats):
        if given.hand is not None:
            require(given.hand_size in (None, len(given.hand)), "a hand and its hand_size disagree")
            continue
        size = cards.STARTING_CARDS if given.hand_size is None else given.hand_size
        require(
            size <= len(state.deck) or given.hand_size is None, "the deck has too few cards for the hands"
        )
        player.hand = [card for _ in range(size) if (card := state.deck.draw(state))]
        state.say("cards", seat, source=spots.DECK, target=spots.hand(seat), amount=len(player.hand))


def _even_out(state: State, first: int) -> None:
    """Of two, the first has the better chance of the ending bonus. Of many, they are raided most."""
    if len(state.players) == 2:
        state.collect(state.after(first), 0, 1, "went second, and so got")
    elif len(state.players) >= cards.LARGE_TABLE:
        state.collect(first, 1, 1, "went first at a large table, and so got")


def _begin(state: State, seat: int, step: TurnStep) -> None:
    if step == "question":
        state.push(BeginTurn(seat))
        return
    open_turn(state, seat)
    state.step = step
    if step == "discard":
        state.push(Discard(seat), PassTurn(seat))
    else:
        state.push(Trade(seat))
