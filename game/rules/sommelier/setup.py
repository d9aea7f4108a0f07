"""Dealing a game of The Sommelier's Secret, from the box or from a position."""

from collections.abc import Sequence

from msgspec import Struct

from game.core.deck import Deck
from game.core.errors import RuleError
from game.core.position import Count, read_position, require
from game.core.quiz_cards import EVENING_CARDS, TRUE_FALSE, Question, question_pile
from game.core.random import Random
from game.core.rules import Start
from game.core.words import listed
from game.rules.sommelier.board import Board
from game.rules.sommelier.cards import (
    CLUES_ON_A_CARD,
    MOST_FAVORS_KEPT,
    TOKENS,
    CardClue,
    Face,
    GrapeName,
    Guide,
    Level,
    QuizCard,
    Token,
)
from game.rules.sommelier.clues import show_openings
from game.rules.sommelier.dealer import dealer_for
from game.rules.sommelier.library import Content, Grape
from game.rules.sommelier.state import State, Team
from game.rules.sommelier.turn import begin_turn
from game.rules.sommelier.view import PlayerView, View

AUTO_BOARDS = {2: "long", 3: "long", 4: "middle", 5: "short", 6: "short"}
QUICK_BOARD = "short"
QUICK_TOKENS: tuple[Token, ...] = ("guess",)
"""A quick game's clues come by themselves, and what holds it up is a lack of guesses."""
CROWDED = 5
"""From this many teams on, each starts a quick game with a Guess token."""


class CluePosition(Struct):
    id: str
    text: str = ""
    bluff: bool = False


class PlayerPosition(Struct):
    space: Count = 0
    out: bool = False
    unmasked_by: Count | None = None
    clues_shown: Count | None = None
    clue_tokens: Count = 0
    guess_tokens: Count = 0
    deck: Level | None = None
    varietal: str | None = None
    clues: list[CluePosition] | None = None
    revealed: list[CluePosition] | None = None
    favors: list[str] = []
    wrong_guesses: list[str] = []


class Position(Struct):
    turn: Count | None = None
    first_player: Count | None = None
    round: Count = 1
    track: str | None = None
    cellar: Count | None = None
    cellar_bonus: bool = True
    last_call: bool = False
    dice: list[Face] = []
    next_favors: list[str] = []
    players: list[PlayerPosition] = []


def deal(content: Content, start: Start) -> State:
    position = read_position(start.position or {}, Position, View, PlayerView)
    count, random = len(start.names), start.random
    require(len(position.players) <= count, f"it lists more than {count} players")
    given = position.players + [PlayerPosition()] * (count - len(position.players))
    for seat in (position.turn, position.first_player, *(each.unmasked_by for each in given)):
        require(seat is None or seat < count, f"there is no seat {seat}")
    playing = [seat for seat, each in enumerate(given) if not each.out]
    require(playing, "every team is out")
    turn = random.choice(playing) if position.turn is None else position.turn
    require(turn in playing, f"it is the turn of seat {turn}, which is out")
    require(position.round, "rounds count from 1")
    if not (content.questions and content.statements):
        raise RuleError("The Sommelier’s Secret needs at least one question and one statement.")

    quick, name = start.options.get("quick", False), start.options["board"]
    board = _board(content, QUICK_BOARD if quick and name == "auto" else name, count, position)
    answering, knowledge = tuple(start.options["answering"]), tuple(start.options.get("knowledge", ()))

    def pile(questions: Sequence[Question]) -> list[Question]:
        return question_pile(questions, answering, start.seen, random, knowledge, EVENING_CARDS).cards

    statements = pile([each.as_question() for each in content.statements])
    state = State(
        names=start.names,
        seed=start.seed,
        random=random,
        answering=answering,
        knowledge=knowledge,
        players=_teams(content, start, given),
        board=board,
        grapes=tuple(GrapeName(grape.id, grape.name, grape.deck) for grape in content.grapes),
        favor_cards={favor.id: favor for favor in content.favors},
        trivia=_with_tokens(pile(content.questions), QUICK_TOKENS if quick else ("guess", None), random),
        wisdom=_with_tokens(statements, QUICK_TOKENS if quick else TOKENS, random),
        favors=Deck(random.shuffled([favor.id for favor in content.favors for _ in range(favor.copies)])),
        first_player=turn if position.first_player is None else position.first_player,
        round=position.round,
        cellar_bonus=position.cellar_bonus and all(each.space < board.cellar for each in given),
        last_call=position.last_call,
        departed=[seat for seat in range(count) if seat not in playing],
        dice=list(position.dice),
        doubts=start.options.get("doubts", False),
        quick=quick,
    )
    for seat, each in enumerate(given):
        _place(state, seat, each)
    state.favors.cards += [state.favors.take(card) for card in reversed(position.next_favors)]
    state.say("start", turn, f"{state.names[turn]} goes first.")
    for seat in () if position.players else playing:
        _head_start(state, seat)
    unsaid = [seat for seat in playing if given[seat].clues_shown is None and given[seat].revealed is None]
    show_openings(state, unsaid)
    begin_turn(state, turn)
    return state


def _head_start(state: State, seat: int) -> None:
    """Children's cards even out only the questions: a child needs help with the guessing and the hiding."""
    team = state.players[seat]
    team.tokens["guess"] += state.quick and len(state.players) >= CROWDED
    if not state.is_child(seat):
        return
    team.tokens["guess"] += 1
    gifts = ["a Guess token"]
    seals = (card for card in state.favors.cards if state.favor_cards[card].effect == "cancel_reveal")
    if seal := next(seals, None):
        team.favors.append(state.favors.take(seal))
        gifts.append(f"a {state.favor_cards[seal].title}")
    state.say("head_start", seat, f"{state.names[seat]} got a child’s head start: {listed(gifts)}.")


def _board(content: Content, name: str, teams: int, position: Position) -> Board:
    name = AUTO_BOARDS[teams] if name == "auto" else name
    if name not in content.boards:
        raise RuleError(f"There is no board named {name!r}.")
    boards = [content.boards[name], *content.boards.values()]
    track = boards[0].track if position.track is None else position.track
    for board in boards:
        if board.track == track and position.cellar in (None, board.cellar):
            return board
    fits = position.cellar is not None or boards[0].cellar < len(track)
    require(fits, "a track of its own needs a cellar, the index of the Cellar's first space")
    cellar = boards[0].cellar if position.cellar is None else position.cellar
    return Board("position", "The position’s own track", track, cellar)


def _with_tokens(
    questions: Sequence[Question], kinds: Sequence[Token | None], random: Random
) -> Deck[QuizCard]:
    """Print the kinds of token in equal numbers, on true statements as on false ones."""
    order = sorted(
        random.shuffled(range(len(questions))), key=lambda index: questions[index].answer == TRUE_FALSE[0]
    )
    first = random.below(len(kinds))
    tokens = {index: kinds[rank % len(kinds)] for rank, index in enumerate(order, first)}
    return Deck([QuizCard(question, tokens[index]) for index, question in enumerate(questions)])


def _teams(content: Content, start: Start, given: Sequence[PlayerPosition]) -> list[Team]:
    known = {grape.id: grape for grape in content.grapes}
    taken = [each.varietal for each in given if each.varietal is not None]
    for grape_id in (*taken, *(guess for each in given for guess in each.wrong_guesses)):
        require(grape_id in known, f"there is no grape {grape_id!r}")
    require(len(set(taken)) == len(taken), "two teams share a grape")
    teams = []
    for seat, each in enumerate(given):
        level: Level = each.deck or start.options["deck"][seat]
        if each.varietal is None:
            barred = (*taken, *each.wrong_guesses)
            free = [
                grape for grape in content.grapes if level in (grape.deck, "full") and grape.id not in barred
            ]
            require(free, f"no grape is left for seat {seat}")
            require(each.clues is None, "a team's clues need its varietal")
            grape = start.random.choice(free)
            taken.append(grape.id)
        else:
            grape = known[each.varietal]
            require(grape.id not in each.wrong_guesses, f"{grape.id!r} would have been a right guess")
            # A team's deck is public, so it follows a wine that the position takes from the other one.
            level = level if level == "full" else grape.deck
        clues = _card(content, grape, each.clues, start.random)
        guide: Guide = start.options["guide"][seat]
        tokens: dict[Token, int] = {"clue": each.clue_tokens, "guess": each.guess_tokens}
        teams.append(Team(level, guide, grape.id, clues, tokens, [()] * len(given), _shown(clues, each)))
    return teams


def _card(
    content: Content, grape: Grape, given: list[CluePosition] | None, random: Random
) -> tuple[CardClue, ...]:
    dealer = dealer_for(content.grapes, content.clues)
    if given is None:
        return dealer.deal(grape, random)
    require(
        len(given) == len({clue.id for clue in given}) == CLUES_ON_A_CARD, "a card has five different clues"
    )
    require(sum(clue.bluff for clue in given) == 1, "a card has exactly one bluff")
    texts = {clue.id: clue.text for clue in content.clues}
    for clue in given:
        require(clue.id in texts, f"there is no clue {clue.id!r}")
        facts, word = (grape.false, "false") if clue.bluff else (grape.true, "true")
        require(clue.id in facts, f"the clue {clue.id!r} is not plainly {word} of {grape.name}")
    return tuple(
        CardClue(clue.id, clue.text or texts[clue.id], clue.bluff, dealer.clashes[clue.id]) for clue in given
    )


def _shown(clues: Sequence[CardClue], given: PlayerPosition) -> list[int]:
    """The clues that `revealed` names on a card that the position gives; otherwise the first few."""
    count = len(given.revealed or ()) if given.clues_shown is None else given.clues_shown
    require(count <= CLUES_ON_A_CARD, f"a card has only {CLUES_ON_A_CARD} clues to show")
    places = {clue.id: place for place, clue in enumerate(clues)}
    named = [clue.id for clue in given.revealed or ()] if given.clues else []
    require(all(clue in places for clue in named), "a revealed clue is not on the team's card")
    return [places[clue] for clue in dict.fromkeys([*named, *places])][:count]


def _place(state: State, seat: int, given: PlayerPosition) -> None:
    team = state.players[seat]
    require(given.space <= state.board.tasting_room, f"the track has no space {given.space}")
    require(len(given.favors) <= MOST_FAVORS_KEPT, f"a team keeps at most {MOST_FAVORS_KEPT} Favors")
    team.space, team.out, team.wrong_guesses = (
        given.space,
        given.out,
        list(dict.fromkeys(given.wrong_guesses)),
    )
    team.favors = [state.favors.take(card) for card in given.favors]
    for card in team.favors:
        require(state.favor_cards[card].keep, f"the Favor {card!r} cannot be kept")
    if team.out:
        team.unmasked_by, team.tokens = given.unmasked_by, dict.fromkeys(TOKENS, 0)
        state.favors.discards += team.favors
        team.favors = []
