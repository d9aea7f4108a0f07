"""The Sommelier's Secret behind the shared contract."""

from collections.abc import Sequence
from typing import Any
from zlib import crc32

from msgspec import to_builtins

from game.core.decision import Note, Result
from game.core.errors import RuleError
from game.core.newcomer import SAT_DOWN, Newcomer, sit_down
from game.core.options import GameOption
from game.core.quiz import ANSWERING, KNOWLEDGE
from game.core.quiz_cards import as_listed
from game.core.rules import Rules, Start
from game.rules.sommelier import joining
from game.rules.sommelier.library import Content
from game.rules.sommelier.setup import deal
from game.rules.sommelier.state import State
from game.rules.sommelier.turn import Opening, opening
from game.rules.sommelier.view import View, view_of

DECK = GameOption(
    "deck",
    "Wine level",
    "This team’s wine is one of 26 familiar grapes (Sipper), 26 rarer ones (Taster), or all 52.",
    (("sipper", "Sipper"), ("taster", "Taster"), ("full", "Full Cellar")),
    per_seat=True,
)
GUIDE = GameOption(
    "guide",
    "Grape guide",
    "Look up each grape’s traits, or see only the names. Marks also flags grapes that clash with a clue.",
    (("traits", "Traits"), ("names", "Names only"), ("marks", "Marks")),
    per_seat=True,
    people_only=True,
)
DOUBTS = GameOption(
    "doubts",
    "Doubts",
    "Each other team may back another answer: forward 2 if right; if wrong, back 2 or reveal a clue.",
)
QUICK = GameOption(
    "quick",
    "Quick game",
    "A short board, and clues come sooner. Right answers win Guess tokens, to spend from the Cellar on.",
)


class Sommelier(Rules[Content, State, View]):
    id = "sommelier"
    title = "The Sommelier’s Secret"
    players = range(2, 7)
    state_type = State
    time_up_label = "Last call"

    def options(self, content: Content) -> Sequence[GameOption]:
        boards = (
            ("auto", "To suit the teams"),
            *((name, each.title) for name, each in content.boards.items()),
        )
        board = GameOption(
            "board", "Board", "The more teams there are, the shorter the board should be.", boards
        )
        return DECK, ANSWERING, GUIDE, board, KNOWLEDGE, DOUBTS, QUICK

    def deal(self, content: Content, start: Start) -> State:
        return deal(content, start)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def scores(self, state: State) -> list[int]:
        """How many rivals each team has outlasted."""
        gone = state.departed
        return [gone.index(seat) if seat in gone else len(gone) for seat in state.seats]

    def tally(self, state: State) -> Result:
        winner = state.remaining[0]
        when = " after Last call" if state.last_call else ""
        return Result(
            (winner,),
            tuple(self.scores(state)),
            state.round,
            remarks=tuple(_remark(state, seat) for seat in state.seats),
            note=f"{state.names[winner]} kept the last secret{when}. "
            "A team scores a point for each rival that it outlasted.",
        )

    def progress(self, state: State) -> str:
        return f"Round {state.round}"

    def library(self, content: Content) -> dict[str, list[dict[str, Any]]]:
        return {
            "questions": [as_listed(each) | {"game": self.id} for each in content.questions],
            "statements": list(map(as_listed, content.statements)),
            "varietals": list(to_builtins(content.grapes)),
            "clues": [to_builtins(clue) | {"text": clue.text} for clue in content.clues],
        }

    def welcome(
        self, content: Content, state: State, name: str, options: dict[str, Any], seen: Sequence[str]
    ) -> Newcomer:
        return joining.welcome(content, state, name, options, seen)

    def can_call_time(self, state: State) -> bool:
        return len(state.remaining) > 1 and not state.last_call

    def call_time(self, state: State) -> None:
        """A turn that is under way is played out; one that has not begun becomes the first free guess."""
        if not self.can_call_time(state):
            raise RuleError("It is too late for Last call.")
        state.last_call = True
        state.decision_id = crc32(b"last call", state.decision_id)
        state.say("time", None, "Last call! Each team now has one free guess a turn, in any zone.")
        if isinstance(state.stack[-1], Opening):
            state.stack[-1] = opening(state, state.turn)

    def note(self, state: State, note: Note) -> None:
        if note.kind == "cross out" and note.seat is not None and note.about is not None:
            self.cross_out(state, note.seat, note.about, note.item)
        elif note.kind == SAT_DOWN:
            joining.join_team(state, *sit_down(state, note))
        else:
            super().note(state, note)

    def cross_out(self, state: State, seat: int, rival: int, grape: str) -> None:
        """Cross a grape out of the notes that `seat` keeps on `rival`, or bring it back. It is not a move."""
        if seat not in state.seats or rival not in state.others(seat):
            raise RuleError("A team can keep notes only on its rivals.")
        if not any(each.id == grape for each in state.grapes):
            raise RuleError(f"There is no grape {grape!r}.")
        notes = state.players[seat].crossed_out
        notes[rival] = tuple(sorted(set(notes[rival]) ^ {grape}))


def _remark(state: State, seat: int) -> str:
    team = state.players[seat]
    wine = state.grape_name(team.varietal)
    if not team.out:
        return f"{wine}, never guessed"
    return f"{wine}, unmasked" + ("" if team.unmasked_by is None else f" by {state.names[team.unmasked_by]}")
