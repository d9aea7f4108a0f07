"""Asking a question, for both quiz games.

A game calls `ask` with an `AfterQuestion` step of its own, and that step calls `take_verdict`.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import Any, ClassVar, TypeVar

from msgspec import Struct, structs

from game.core.decision import Option
from game.core.deck import Deck
from game.core.doubts import DOUBTING, PLACED, REVEAL, Doubt, doubt_options
from game.core.options import GameOption
from game.core.quiz_cards import MOST_CARDS as MOST_CARDS
from game.core.quiz_cards import OWN as OWN
from game.core.quiz_cards import TRUE_FALSE as TRUE_FALSE
from game.core.quiz_cards import C as C
from game.core.quiz_cards import Question as Question
from game.core.quiz_cards import Statement as Statement
from game.core.quiz_cards import choices_for, pitched_at, preferring
from game.core.quiz_cards import question_pile as question_pile
from game.core.quiz_cards import unseen_first as unseen_first
from game.core.state import GameState, check_known
from game.core.steps import Choice, S, Step
from game.core.words import possessive

ANSWERING = GameOption(
    "answering",
    "Answers",
    "Pick from four answers, from two (good for children), or say it aloud and let the reader judge.",
    (("choice", "Four choices"), ("child", "Two choices"), ("aloud", "Aloud")),
    per_seat=True,
    people_only=True,
)
KNOWLEDGE = GameOption(
    "knowledge",
    "Knows wine",
    "Trivia asks all levels, children’s cards, level 1, or levels 2 and 3. "
    "A child gets children’s statements too.",
    (("any", "Any level"), ("child", "Child"), ("beginner", "Beginner"), ("expert", "Expert")),
    per_seat=True,
    people_only=True,
)
_LONGEST_LOGGED_ANSWER = 80
BY_LEVEL = "level"
"""The `kind` of a question that was picked by its level, which its card then shows."""
TIMER_SPOT, RIGHT_SPOT, WRONG_SPOT = "timer", "mark right", "mark wrong"
OUT_OF_TIME = Option("out of time", at=TIMER_SPOT, value="", host=True)


def answer_spot(index: int) -> str:
    return f"answer {index}"


class Quiz(Struct, frozen=True):
    """The question on the table."""

    question: Question
    title: str
    seat: int
    reader: int
    choices: tuple[str, ...]
    """Empty when it is answered aloud."""
    given: str = ""
    shown: bool = False
    right: bool | None = None
    doubting: bool = False
    """The answer is locked in, and not yet shown."""
    doubts: tuple[Doubt, ...] = ()
    """Clockwise from whoever was asked, however they came in."""
    late: bool = False

    @property
    def judged_doubts(self) -> tuple[Doubt, ...]:
        """The doubts, as the marking stands.

        A right one is against an answer that counts as wrong, and backs the card's answer. If the table
        has thrown out the card's own answer, there is none to back, and every doubt is right.
        """
        if self.right is None:
            return self.doubts
        key = self.question.answer
        return tuple(
            structs.replace(each, right=not self.right and (each.answer in ("", key) or self.given == key))
            for each in self.doubts
        )


class QuizView(Struct, frozen=True, omit_defaults=True):
    """The question as a viewer sees it. `given` comes once it is locked in, and the answer once shown."""

    id: str
    title: str
    level: int
    text: str
    seat: int
    reader: int
    choices: tuple[str, ...]
    given: str = ""
    answer: str = ""
    why: str = ""
    right: bool | None = None
    kind: str = ""
    """What sort of question it is, as `AfterQuestion.asked` says. `title` is only for reading."""
    picture: str = ""
    description: str = ""
    doubting: bool = False
    """The answer is locked in, and doubts are open."""
    doubts: tuple[Doubt, ...] = ()
    """Until the reveal, only the viewer's own says which answer it backs."""
    late: bool = False
    """Time ran out."""


class Missed(Struct, frozen=True, omit_defaults=True):
    """A question that was answered wrongly. It may name a hidden card, so no view holds it."""

    seat: int
    question: Question
    subject: str
    """The id of the card to look up in the handbook."""
    given: str = ""


class QuizState(GameState, kw_only=True):
    answering: tuple[str, ...]
    """Each seat's value of `ANSWERING`."""
    quiz: Quiz | None = None
    flagged: tuple[str, ...] = ()
    """Cards that were flagged after the deal. They come again only if a pile has no other."""
    knowledge: tuple[str, ...] = ()
    """Each seat's value of `KNOWLEDGE`; empty if it is `any` for all."""
    met: tuple[str, ...] = ()
    """The cards that have been asked or drawn, whose related cards are passed over."""
    missed: tuple[Missed, ...] = ()
    doubts: bool = False
    """Whether answers may be doubted."""

    def check(self) -> None:
        super().check()
        if len(self.answering) != len(self.names):
            raise ValueError("not every player has a way of answering")
        if self.knowledge and len(self.knowledge) != len(self.names):
            raise ValueError("not every player has a level of knowledge")
        check_known("level of knowledge", [str(value) for value, _ in KNOWLEDGE.values], self.knowledge)
        self.check_seats(*(each.seat for each in self.missed))
        if self.quiz:
            self.check_seats(self.quiz.seat, self.quiz.reader, *(each.seat for each in self.quiz.doubts))

    def why_not_doubt(self, seat: int) -> str:
        """Only public facts may decide it."""
        return ""

    def is_child(self, seat: int) -> bool:
        return self.knowledge[seat : seat + 1] == ("child",)

    def is_out(self, seat: int) -> bool:
        return False

    def meet(self, *cards: str) -> None:
        self.met += tuple(card for card in cards if card and card not in self.met)

    def read_by(self, seat: int) -> Sequence[str]:
        """The cards, other than questions, that `seat` can learn from just now."""
        return ()

    def set_flag(self, card: str, flagged: bool) -> None:
        self.flagged = (*(each for each in self.flagged if each != card), *[card] * flagged)

    @property
    def open_quiz(self) -> Quiz:
        assert self.quiz is not None
        return self.quiz


T = TypeVar("T")


def draw_for(state: QuizState, seat: int, pile: Deck[T], question_on: Callable[[T], Question]) -> T:
    """The topmost card for `seat` that this game has not given away.

    The discards that suit the seat are reshuffled when no such card is left.
    """
    questions = map(question_on, chain(pile.cards, pile.discards))
    possible = [each for each in questions if each.suits(state.answering[seat])]
    unflagged = preferring(possible, lambda each: each.id not in state.flagged)
    wanted = set(map(id, pitched_at(unflagged, state.knowledge[seat] if state.knowledge else "any")))

    def suits(card: T) -> bool:
        return id(question_on(card)) in wanted

    if not any(map(suits, reversed(pile.cards))):
        pile.cards[:0] = state.random.shuffled(list(filter(suits, pile.discards)))
        pile.discards = [card for card in pile.discards if not suits(card)]
    met = set(state.met)
    places = [at for at, card in enumerate(pile.cards) if suits(card)]
    state.reveal()
    return pile.cards.pop(
        preferring(places, lambda at: met.isdisjoint(question_on(pile.cards[at]).related))[-1]
    )


class AfterQuestion(Step[S], frozen=True):
    """What a game does once the verdict stands. It waits on the stack while the question is open."""

    asked: ClassVar[str] = ""
    """The game's id for this sort of question."""


def ask(state: QuizState, question: Question, title: str, reader: int, then: Step[Any]) -> None:
    """Put `question` to `then.seat`, and run `then` once the verdict stands."""
    seat = then.seat
    choices = choices_for(question, state.answering[seat], state.random)
    state.quiz = Quiz(question, title, seat, reader, choices)
    state.reveal()
    state.meet(question.id)
    state.say("question", seat, item=question.id)
    state.push(Answer(seat), then)


def take_verdict(state: QuizState, subject: str = "", why: str = "") -> bool:
    """Clear the question away, and say whether it was answered rightly.

    A miss is kept for the review. If the question came from another card, that is its `subject` and `why`.
    """
    quiz, state.quiz = state.open_quiz, None
    if not quiz.right:
        question = structs.replace(quiz.question, why=quiz.question.why or why, related=())
        state.missed += (Missed(quiz.seat, question, subject or question.id, quiz.given),)
    return bool(quiz.right)


def quiz_view(state: QuizState, viewer: int | None = None) -> QuizView | None:
    quiz = state.quiz
    if quiz is None:
        return None
    question = quiz.question
    kind = next((step.asked for step in reversed(state.stack) if isinstance(step, AfterQuestion)), "")
    view = QuizView(
        question.id,
        quiz.title,
        question.level,
        question.text,
        quiz.seat,
        quiz.reader,
        quiz.choices,
        kind=kind,
        picture=question.picture,
        description=question.description,
        given=quiz.given,
        doubting=quiz.doubting,
        late=quiz.late,
    )
    if not quiz.shown:
        doubts = tuple(each if each.seat == viewer else Doubt(each.seat) for each in quiz.doubts)
        return structs.replace(view, doubts=doubts)
    return structs.replace(
        view, answer=question.answer, why=question.why, right=quiz.right, doubts=quiz.judged_doubts
    )


class Answer(Choice[QuizState], frozen=True):
    kind = "answer"

    def prompt(self, state: QuizState) -> str:
        name = state.names[self.seat]
        if state.open_quiz.choices:
            return f"{name}, pick your answer."
        then = "lock it in" if _can_be_doubted(state) else "reveal the right one"
        return f"{name}, say your answer aloud, then {then}."

    def options(self, state: QuizState) -> Iterator[Option]:
        choices = state.open_quiz.choices
        for index, text in enumerate(choices):
            yield Option(f"answer {text}", text, at=answer_spot(index), value=text)
        if not choices:
            yield Option("lock", "Lock it in") if _can_be_doubted(state) else Option("reveal", "Reveal")
        yield OUT_OF_TIME

    def choose(self, state: QuizState, option: Option) -> None:
        doubting = not option.host and _can_be_doubted(state)
        state.quiz = structs.replace(
            state.open_quiz, given=option.value or "", doubting=doubting, late=option.host
        )
        state.reveal()
        if option.host:
            state.say("late", self.seat, f"Time’s up for {state.names[self.seat]}.")
        if doubting:
            state.say("locked", self.seat, item=state.quiz.given)
            state.push(Doubting(self.seat))
        else:
            _show_answer(state)


def _can_be_doubted(state: QuizState) -> bool:
    others = (seat for seat in state.seats if seat != state.open_quiz.seat)
    return state.doubts and not all(map(state.why_not_doubt, others))


def _show_answer(state: QuizState) -> None:
    state.quiz = quiz = structs.replace(state.open_quiz, shown=True, doubting=False)
    if quiz.choices or quiz.late:
        _mark(state, quiz.given == quiz.question.answer)
    else:
        state.push(Mark(quiz.seat))


def _mark(state: QuizState, right: bool) -> None:
    state.quiz = quiz = structs.replace(state.open_quiz, right=right)
    state.say("answered", quiz.seat, amount=right, right=right)
    state.push(Verdict(quiz.seat))


class Doubting(Choice[QuizState], frozen=True):
    """Every other seat may doubt once, in any order, until the answer is revealed."""

    kind = DOUBTING

    def prompt(self, state: QuizState) -> str:
        how = "Put your crest on another answer" if state.open_quiz.choices else "Say so now"
        return f"Does anybody doubt {state.names[self.seat]}? {how}, then reveal."

    def options(self, state: QuizState) -> Iterator[Option]:
        quiz = state.open_quiz
        done = {self.seat, *(each.seat for each in quiz.doubts)}
        yield REVEAL
        for seat in state.seats:
            if seat not in done:
                yield from doubt_options(seat, quiz.choices, quiz.given, state.why_not_doubt(seat))

    def choose(self, state: QuizState, option: Option) -> None:
        if option.seat is None:
            state.reveal()
            _show_answer(state)
            return
        doubts = [*state.open_quiz.doubts, Doubt(option.seat, option.value)]
        doubts.sort(key=lambda each: (each.seat - self.seat) % len(state.names))
        state.quiz = structs.replace(state.open_quiz, doubts=tuple(doubts))
        state.say(PLACED, option.seat, other=self.seat)
        state.push(self)


class Mark(Choice[QuizState], frozen=True):
    """The reader judges an answer that was given aloud."""

    kind = "mark"

    def prompt(self, state: QuizState) -> str:
        return f"Did {state.names[self.seat]} get it right? The reader decides."

    def options(self, state: QuizState) -> Iterator[Option]:
        yield Option("mark right", "Right", at=RIGHT_SPOT, value=True, by_table=True)
        yield Option("mark wrong", "Not quite", at=WRONG_SPOT, value=False, by_table=True)

    def choose(self, state: QuizState, option: Option) -> None:
        _mark(state, option.value)


class Verdict(Choice[QuizState], frozen=True):
    """The table reads the answer, and may overrule before any reward is dealt."""

    kind = "verdict"

    def prompt(self, state: QuizState) -> str:
        quiz, name = state.open_quiz, state.names[self.seat]
        if quiz.right:
            return f"Well answered, {name}."
        return f"Time’s up, {name}." if quiz.late else f"Not this time, {name}."

    def options(self, state: QuizState) -> Iterator[Option]:
        yield Option("overrule", "Count as wrong" if state.open_quiz.right else "Count as right", host=True)
        yield Option("continue", "Continue")

    def choose(self, state: QuizState, option: Option) -> None:
        quiz, name = state.open_quiz, state.names[self.seat]
        state.reveal()
        if option.host:
            state.quiz = structs.replace(quiz, right=not quiz.right)
            state.say(
                "overruled", self.seat, f"The table overruled the marking of {possessive(name)} answer."
            )
            state.push(self)
            return
        # Programs may hold the released game to its wording, which suits only a singular name.
        outcome = ("answered rightly" if state.doubts else "was right") if quiz.right else "missed"
        answer = quiz.question.answer
        ending = f": the answer is {answer}." if len(answer) <= _LONGEST_LOGGED_ANSWER else "."
        text = f"{name} {outcome} ({quiz.title}){ending}"
        state.say(
            "verdict",
            self.seat,
            text,
            item=quiz.question.category,
            amount=bool(quiz.right),
            right=bool(quiz.right),
        )
