"""VitiVini behind the shared contract."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs, to_builtins

from game.core.decision import Note, Result
from game.core.errors import RuleError
from game.core.newcomer import SAT_DOWN, Newcomer, sit_down
from game.core.options import GameOption
from game.core.quiz import ANSWERING, KNOWLEDGE
from game.core.quiz_cards import as_listed
from game.core.rules import Rules, Start
from game.rules.vitivini import joining, scoring
from game.rules.vitivini.cards import Content, Fact
from game.rules.vitivini.setup import deal
from game.rules.vitivini.state import State
from game.rules.vitivini.view import View, view_of

OPTIONS = (
    ANSWERING,
    GameOption(
        "advanced",
        "Question level",
        "Choose the level each turn, or let the die choose it: a handicap for the wine expert.",
        ((False, "Own choice"), (True, "By the die")),
        per_seat=True,
    ),
    GameOption(
        "long",
        "Length",
        "In a long game every card costs 2 more. We suggest it for two or three players.",
        ((False, "Standard"), (True, "Long")),
    ),
    structs.replace(
        KNOWLEDGE,
        help="A child’s level 1 is a children’s card, and pays extra.",
    ),
    GameOption(
        "doubts",
        "Doubts",
        "Once an answer is locked in, each other player may stake a coin on another answer.",
    ),
    GameOption("quick", "Quick game", "A fifth card ends it, once the others have caught up on turns."),
    GameOption(
        "gentle", "Gentle game", "No Confiscate and no Return: what you have bought is yours to keep."
    ),
)


class VitiVini(Rules[Content, State, View]):
    id = "vitivini"
    title = "VitiVini"
    players = range(2, 9)
    state_type = State
    time_up_label = "Finish this round and score"

    def options(self, content: Content) -> Sequence[GameOption]:
        return OPTIONS

    def deal(self, content: Content, start: Start) -> State:
        return deal(content, start)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def scores(self, state: State) -> list[int]:
        return scoring.scores(state)

    def tally(self, state: State) -> Result:
        return scoring.tally(state)

    def progress(self, state: State) -> str:
        return "Last turns" if state.closing else f"Round {state.round}"

    def library(self, content: Content) -> dict[str, list[dict[str, Any]]]:
        questions = [as_listed(each) | {"game": self.id} for each in content.questions]
        return {"questions": questions, "facts": list(map(_listed, content.facts))}

    def why_not_join(self, state: State) -> str:
        if not state.stack:
            return "The game is over."
        if len(state.players) == self.players[-1]:
            return f"The table is full: {self.title} takes {self.players[-1]} players at most."
        return joining.why_not_join(state)

    def takes_newcomers(self, state: State) -> bool:
        return bool(state.stack) and len(state.players) < self.players[-1] and not state.last_round

    def welcome(
        self, content: Content, state: State, name: str, options: dict[str, Any], seen: Sequence[str]
    ) -> Newcomer:
        questions = joining.missing_questions(
            content, state, options["answering"], options["knowledge"], seen
        )
        return Newcomer(name, options, tuple(questions))

    def join(self, state: State, newcomer: Newcomer) -> None:
        if why_not := self.why_not_join(state):
            raise RuleError(why_not)
        joining.join(state, newcomer)

    def note(self, state: State, note: Note) -> None:
        if note.kind == SAT_DOWN:
            _, newcomer = sit_down(state, note)
            joining.add_questions(state, newcomer)
        else:
            super().note(state, note)

    def can_call_time(self, state: State) -> bool:
        if state.closing:
            return bool(state.stack) and state.step == "question" and state.quiz is None
        return bool(state.stack) and not state.last_round

    def call_time(self, state: State) -> None:
        if not self.can_call_time(state):
            raise RuleError("This is already the last round.")
        if state.closing:
            state.stack.clear()
            state.say("over", None, "The table went straight to the count.")
            return
        state.last_turn = state.round * len(state.players)
        state.say("time", None, "Time is called: this round is the last.")


def _listed(fact: Fact) -> dict[str, Any]:
    challenges = [
        {"id": each.id, "text": each.text, "answer": each.answer, "wrong": each.wrong}
        for each in fact.every_challenge
    ]
    return dict(to_builtins(structs.asdict(fact) | {"challenge": challenges[0], "challenges": challenges}))
