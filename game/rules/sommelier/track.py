"""Rolling the die, and what happens on the space that a team lands on."""

from collections.abc import Iterator

from game.core.decision import Option
from game.core.quiz import AfterQuestion
from game.core.steps import Choice, Step
from game.rules.sommelier import moves, spots
from game.rules.sommelier.board import BROKEN_BOTTLE_SETBACK, LAST_TRIVIA_SPACES, LONGEST_MOVE
from game.rules.sommelier.cards import DIE
from game.rules.sommelier.clues import OweClue, demand_clue
from game.rules.sommelier.doubts import settle_doubts
from game.rules.sommelier.favors import carry_out
from game.rules.sommelier.guessing import offer_guess
from game.rules.sommelier.movement import advance, place_name, setback
from game.rules.sommelier.questions import collect_prize, put_question, try_wisdom
from game.rules.sommelier.state import State

ROLL = Option(moves.ROLL, "Roll", at=spots.DIE)


def roll(state: State, seat: int) -> None:
    state.die = face = state.roll(DIE)
    name = state.names[seat]
    if face == "SS":
        state.say("roll", seat, f"{name} rolled Somm’s Choice.", target=spots.DIE, item=face)
        state.push(ChooseMove(seat))
        return
    text = f"{name} rolled a {face}."
    state.say("roll", seat, text, target=spots.DIE, item=str(face), amount=face, number=face)
    if state.kept(seat, "choose_roll"):
        state.push(OfferNod(seat, face))
    else:
        _move(state, seat, face)


def _move(state: State, seat: int, spaces: int) -> None:
    state.push(Land(seat))
    advance(state, seat, spaces, landing=True)


def _move_label(state: State, seat: int, spaces: int) -> str:
    space = min(state.players[seat].space + spaces, state.board.tasting_room)
    return f"Move {spaces} to {place_name(state, space)}"


class RollAgain(Choice[State], frozen=True):
    kind = "roll"

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, roll again."

    def options(self, state: State) -> Iterator[Option]:
        yield ROLL

    def choose(self, state: State, option: Option) -> None:
        roll(state, self.seat)


class OfferNod(Choice[State], frozen=True):
    kind = "nod"
    rolled: int

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, move {self.rolled}, or turn the roll into Somm’s Choice?"

    def options(self, state: State) -> Iterator[Option]:
        favor = state.kept(self.seat, "choose_roll")
        assert favor is not None
        yield Option(f"move {self.rolled}", _move_label(state, self.seat, self.rolled), value=self.rolled)
        yield Option(moves.NOD, f"Use {favor.title}")

    def choose(self, state: State, option: Option) -> None:
        if option.id == moves.NOD:
            state.use_kept(self.seat, "choose_roll", "to turn the roll into Somm’s Choice")
            state.die = "SS"
            state.push(ChooseMove(self.seat))
        else:
            _move(state, self.seat, self.rolled)


class ChooseMove(Choice[State], frozen=True):
    kind = "move"

    def prompt(self, state: State) -> str:
        return f"Somm’s Choice! {state.names[self.seat]}, pick a space up to {LONGEST_MOVE} ahead."

    def options(self, state: State) -> Iterator[Option]:
        start = state.players[self.seat].space
        for spaces in range(1, min(LONGEST_MOVE, state.board.tasting_room - start) + 1):
            label = _move_label(state, self.seat, spaces)
            yield Option(f"move {spaces}", label, spots.space(start + spaces), value=spaces)

    def choose(self, state: State, option: Option) -> None:
        _move(state, self.seat, option.value)


class Land(Step[State], frozen=True):
    def run(self, state: State) -> None:
        if state.zone(self.seat) != "tasting":
            _resolve(state, self.seat, state.board.track[state.players[self.seat].space])


def _resolve(state: State, seat: int, letter: str) -> None:
    match letter:
        case "T":
            put_question(state, "trivia", TriviaAnswered(seat))
        case "W":
            try_wisdom(state, seat)
        case "F":
            _draw_favor(state, seat)
        case "G":
            state.push(ChooseCard(seat))
        case "K":
            demand_clue(state, seat)
        case "Q":
            offer_guess(state, seat, "spaces")
        case "C":
            state.push(OweClue(seat))
        case "B":
            setback(state, seat, BROKEN_BOTTLE_SETBACK)


class TriviaAnswered(AfterQuestion[State], frozen=True):
    asked = "trivia"

    def run(self, state: State) -> None:
        quiz = state.open_quiz
        right = collect_prize(state, self.seat)
        if right and state.plays_on:
            state.push(RollAgain(self.seat))
        elif right:
            advance(state, self.seat, LAST_TRIVIA_SPACES)
        elif state.plays_on and state.use_kept(self.seat, "retry_trivia", "to try a new card"):
            state.push(RetryTrivia(self.seat))
        settle_doubts(state, quiz)


class RetryTrivia(Step[State], frozen=True):
    def run(self, state: State) -> None:
        put_question(state, "trivia", TriviaAnswered(self.seat))


class ChooseCard(Choice[State], frozen=True):
    kind = "card"

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, draw the card of your choice."

    def options(self, state: State) -> Iterator[Option]:
        yield Option(moves.DRAW_TRIVIA, "Trivia", spots.deck("trivia"), value="T")
        yield Option(moves.DRAW_WISDOM, "Wine Wisdom", spots.deck("wisdom"), value="W")
        yield Option(moves.DRAW_FAVOR, "Somm’s Favor", spots.deck("favor"), value="F")

    def choose(self, state: State, option: Option) -> None:
        _resolve(state, self.seat, option.value)


def _draw_favor(state: State, seat: int) -> None:
    state.favor = card = state.favors.draw(state)
    if card is None:
        state.say("nothing", seat, "There is no Favor left to draw.")
        return
    favor = state.favor_cards[card]
    text = f"{state.names[seat]} drew {favor.title}. {favor.text}"
    state.say("favor", seat, text, source=spots.deck("favor"), target=spots.TABLE, item=card, cards=(card,))
    state.push(ReadFavor(seat, card))


class ReadFavor(Choice[State], frozen=True):
    """The card stays face up until the table has read it."""

    kind = "favor"
    card: str

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]} drew {state.favor_cards[self.card].title}."

    def options(self, state: State) -> Iterator[Option]:
        yield Option(moves.CONTINUE, "Continue")

    def choose(self, state: State, option: Option) -> None:
        favor, state.favor = state.favor_cards[self.card], None
        if favor.effect == "roll":
            state.push(RollAgain(self.seat))
        carry_out(state, self.seat, favor)
