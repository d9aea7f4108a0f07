"""The choice that opens a turn, passing the turn on, and the end of the game."""

from collections.abc import Iterator

from game.core.decision import Option
from game.core.steps import Choice, Step
from game.core.words import listed
from game.rules.sommelier import moves, spots
from game.rules.sommelier.cards import Token
from game.rules.sommelier.clues import can_ask, demand_clue, show_owed
from game.rules.sommelier.guessing import offer_guess
from game.rules.sommelier.movement import hop
from game.rules.sommelier.questions import try_wisdom
from game.rules.sommelier.state import State
from game.rules.sommelier.track import ROLL, roll


def begin_turn(state: State, seat: int) -> None:
    state.turn, state.asked = seat, 0
    if len(state.remaining) > 1:
        state.say("turn", seat)
        state.push(opening(state, seat), EndTurn(seat))
    elif state.zone(seat) == "tasting" or state.last_call:
        _win(state, seat)
    else:
        state.push(Walk(seat))


def opening(state: State, seat: int) -> "Opening":
    if state.last_call:
        return LastCallTurn(seat)
    return TastingTurn(seat) if state.zone(seat) == "tasting" else TrackTurn(seat)


class EndTurn(Step[State], frozen=True):
    def run(self, state: State) -> None:
        seat = self.seat
        while len(state.remaining) > 1:
            seat = state.left_of(seat)
            state.round += seat == state.first_player
            if not state.players[seat].out:
                break
        begin_turn(state, seat)


class Opening(Choice[State], frozen=True):
    """The one thing that a team does with its turn."""

    def choose(self, state: State, option: Option) -> None:
        if option.id == moves.ROLL:
            roll(state, self.seat)
        elif option.id == moves.DRAW_WISDOM:
            try_wisdom(state, self.seat)
        elif option.id == moves.GUESS:
            offer_guess(state, self.seat, option.value)
        else:
            state.spend(self.seat, option.value)
            demand_clue(state, self.seat)

    def _lacks(self, state: State, token: Token) -> str:
        return "" if state.players[self.seat].tokens[token] else f"You have no {token.title()} token."

    def _why_no_clue(self, state: State, token: Token) -> str:
        if lacks := self._lacks(state, token):
            return lacks
        return "" if can_ask(state, self.seat) else "No rival in your zone or behind it has a clue left."

    def _clue(self, state: State) -> Option:
        return Option(
            moves.CLUE, "Spend a Clue token", why_not=self._why_no_clue(state, "clue"), value="clue"
        )

    def _buy_clue(self, state: State) -> Option:
        allowed = state.showdown or state.last_call
        why_not = self._why_no_clue(state, "guess") if allowed else "Only in the final showdown."
        return Option(moves.BUY_CLUE, "Guess token for a clue", why_not=why_not, value="guess")


class TrackTurn(Opening, frozen=True):
    kind = "turn"

    def prompt(self, state: State) -> str:
        options = [self._clue(state), *self._guess(state)]
        tokens = [("Clue" if each.id == moves.CLUE else "Guess") for each in options if not each.why_not]
        other = f", or spend a {listed(tokens, 'or')} token instead" if tokens else ""
        held = state.players[self.seat].tokens["guess"]
        barred = "".join(f" {each.why_not}" for each in options[1:] if held and each.why_not)
        return f"{state.names[self.seat]}, roll the die{other}.{barred}"

    def options(self, state: State) -> Iterator[Option]:
        yield ROLL
        yield self._clue(state)
        yield from self._guess(state)

    def _guess(self, state: State) -> Iterator[Option]:
        if not state.quick:
            return
        if state.zone(self.seat) == "vineyard":
            why_not = "Guess tokens work from the Cellar on."
        elif all(state.why_not_guess(self.seat, rival) for rival in state.rivals(self.seat)):
            why_not = "No guess: every rival is safe in the Tasting Room."
        else:
            why_not = self._lacks(state, "guess")
        yield Option(moves.GUESS, "Guess a wine", why_not=why_not, value="token")


class TastingTurn(Opening, frozen=True):
    kind = "tasting"

    def prompt(self, state: State) -> str:
        if any(state.players[self.seat].tokens.values()):
            return f"{state.names[self.seat]}, spend a token, or try Wine Wisdom to earn one."
        return f"{state.names[self.seat]}, try Wine Wisdom to earn a token."

    def options(self, state: State) -> Iterator[Option]:
        yield Option(moves.GUESS, "Guess a wine", why_not=self._lacks(state, "guess"), value="token")
        yield self._clue(state)
        yield self._buy_clue(state)
        yield Option(moves.DRAW_WISDOM, "Try Wine Wisdom", spots.deck("wisdom"))


class LastCallTurn(Opening, frozen=True):
    kind = "last_call"

    def prompt(self, state: State) -> str:
        return f"Last call! {state.names[self.seat]}, take your free guess."

    def options(self, state: State) -> Iterator[Option]:
        yield Option(moves.GUESS, "Guess a wine", value="nothing")
        yield self._clue(state)
        yield self._buy_clue(state)


class Walk(Choice[State], frozen=True):
    """The last team left has not won until it is in the Tasting Room."""

    kind = "walk"

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, no rival is left. Walk to the Tasting Room to win."

    def options(self, state: State) -> Iterator[Option]:
        yield Option(moves.WALK, "Walk to the Tasting Room")

    def choose(self, state: State, option: Option) -> None:
        _win(state, self.seat)


def _win(state: State, seat: int) -> None:
    name, wine = state.names[seat], state.players[seat].varietal
    if state.zone(seat) != "tasting":
        state.cellar_bonus = False
        hop(state, seat, state.board.tasting_room, f"{name} walked to the Tasting Room.")
        state.say("arrive", seat)
    show_owed(state, seat)
    state.reveal()
    text = f"{name} won, and the secret was {state.grape_name(wine)}."
    state.say("win", seat, text, item=wine, cards=(wine,))
