"""Guessing a rival's wine."""

from collections.abc import Iterator
from typing import Literal

from game.core.decision import Option
from game.core.steps import Choice
from game.core.words import possessive
from game.rules.sommelier import moves, spots
from game.rules.sommelier.board import WRONG_GUESS_SETBACK
from game.rules.sommelier.cards import TOKENS
from game.rules.sommelier.movement import announce_showdown, setback
from game.rules.sommelier.state import State

Stake = Literal["spaces", "token", "nothing"]
"""What a guess puts at risk: on a Question Mark, with a token, and after Last call."""
PASS = Option(moves.PASS, "Don’t guess")


def offer_guess(state: State, seat: int, stake: Stake) -> None:
    eligible = [rival for rival in state.rivals(seat) if not state.why_not_guess(seat, rival)]
    if not eligible:
        text = f"No rival is within reach for {state.names[seat]} to guess: all are safe in a zone ahead."
        state.say("nothing", seat, text, item=moves.GUESS)
    elif len(eligible) == 1:
        _aim(state, seat, eligible[0], stake)
    else:
        state.push(Suspect(seat, stake))


def _aim(state: State, seat: int, rival: int, stake: Stake) -> None:
    state.target = rival
    state.push(Guess(seat, stake, rival))


def _decline(state: State, seat: int) -> None:
    state.say("nothing", seat, f"{state.names[seat]} chose not to guess.")


def _risk(state: State, seat: int, stake: Stake) -> str:
    if stake != "spaces" or state.kept(seat, "cancel_setback"):
        return ""
    return f" A miss costs {WRONG_GUESS_SETBACK} spaces."


class Suspect(Choice[State], frozen=True):
    kind = "suspect"
    stake: Stake

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, whose wine will you guess?{_risk(state, self.seat, self.stake)}"

    def options(self, state: State) -> Iterator[Option]:
        for rival in state.others(self.seat):
            why_not = state.why_not_guess(self.seat, rival)
            yield Option(f"suspect {rival}", state.names[rival], spots.team(rival), why_not, value=rival)
        if self.stake == "spaces":
            yield PASS

    def choose(self, state: State, option: Option) -> None:
        if option.id == moves.PASS:
            _decline(state, self.seat)
        else:
            _aim(state, self.seat, option.value, self.stake)


class Guess(Choice[State], frozen=True):
    """The guesser's own wine stays on offer: leaving it out would tell the room."""

    kind = "guess"
    stake: Stake
    rival: int

    def prompt(self, state: State) -> str:
        risk = _risk(state, self.seat, self.stake)
        return f"{state.names[self.seat]}, name {possessive(state.names[self.rival])} wine.{risk}"

    def options(self, state: State) -> Iterator[Option]:
        team = state.players[self.rival]
        cleared = dict.fromkeys(team.wrong_guesses, "Already guessed, and wrong.")
        for seat in state.departed:
            cleared[state.players[seat].varietal] = f"That was the wine of {state.names[seat]}."
        for index, grape in enumerate(state.grapes):
            if grape.is_in(team.deck):
                why_not = cleared.get(grape.id, "")
                yield Option(f"guess {grape.id}", grape.name, spots.grape(grape.id), why_not, value=index)
        if self.stake == "spaces":
            yield PASS

    def choose(self, state: State, option: Option) -> None:
        state.target = None
        if option.id == moves.PASS:
            _decline(state, self.seat)
            return
        state.reveal()
        if self.stake == "token":
            state.spend(self.seat, "guess")
        grape = state.grapes[option.value].id
        if grape == state.players[self.rival].varietal:
            self._unmask(state, grape)
        else:
            self._miss(state, grape)

    def _report(self, state: State, kind: str, seat: int, text: str, grape: str, other: int) -> None:
        right = kind == "unmasked"
        state.say(
            kind,
            seat,
            text,
            source=spots.team(self.seat),
            target=spots.team(self.rival),
            item=grape,
            amount=other,
            other=other,
            right=right,
            cards=(grape,) if right else (),
        )

    def _miss(self, state: State, grape: str) -> None:
        state.players[self.rival].wrong_guesses.append(grape)
        name, rival = state.names[self.seat], state.names[self.rival]
        text = f"{name} guessed {state.grape_name(grape)} for {rival}: wrong."
        self._report(state, "wrong_guess", self.seat, text, grape, self.rival)
        if self.stake == "spaces":
            setback(state, self.seat, WRONG_GUESS_SETBACK)

    def _unmask(self, state: State, grape: str) -> None:
        team, was_showdown = state.players[self.rival], state.showdown
        team.out, team.unmasked_by = True, self.seat
        state.departed.append(self.rival)
        text = (
            f"{state.names[self.seat]} unmasked {state.names[self.rival]}: it was {state.grape_name(grape)}!"
        )
        self._report(state, "unmasked", self.rival, text, grape, self.seat)
        for token in TOKENS:
            if lost := team.tokens[token]:
                team.tokens[token] = 0
                state.say(
                    "token",
                    self.rival,
                    source=spots.tokens(self.rival),
                    target=spots.BANK,
                    item=token,
                    amount=lost,
                )
        for card in list(team.favors):
            state.give_up(self.rival, card, "favor_discarded")
        if not was_showdown:
            announce_showdown(state)
