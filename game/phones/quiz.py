"""The question card on a phone, in any quiz game: answering, doubting, reading and marking."""

from game.core.doubts import doubt_spot
from game.core.quiz import QuizView, answer_spot
from game.core.words import listed
from game.phones.screen import Button, Card, Section
from game.phones.writer import View, Writer

_SHORT_ANSWER, _SHORT_WORD = 24, 12
"""In letters. Answers within both fit two to a line."""


class QuizWriter(Writer[View]):
    def between_questions(self) -> list[Section]:
        """A game's `turn`."""
        return []

    def stakes(self, quiz: QuizView) -> str:
        """What a right answer wins."""
        return ""

    def doubt_stakes(self) -> str:
        return ""

    def turn_label(self) -> str:
        return "Question" if self.look.quiz else "Turn"

    def moment(self) -> str:
        quiz = self.look.quiz
        return f"question {quiz.text}" if quiz else super().moment()

    @property
    def _may_doubt(self) -> bool:
        quiz = self.look.quiz
        return bool(quiz and quiz.doubting and self.decision and quiz.seat != self.seat)

    def prompt(self) -> str:
        quiz, decision = self.look.quiz, self.look.decision
        if not (quiz and decision):
            return super().prompt()
        asked = self.look.seats[quiz.seat].name
        if self.setting.answer:
            return f"{asked} has answered." if quiz.doubting else f"Read this out to {asked}."
        if not quiz.doubting:
            told = self.decision or quiz.answer
            return self.addressed(decision.prompt) if told else f"{asked} is answering."
        if quiz.seat == self.seat:
            return "Give the others a moment to doubt you, then reveal."
        quoted = 0 < len(quiz.given) <= _SHORT_ANSWER
        said = f"{asked} says “{quiz.given.rstrip('.')}”." if quoted else f"{asked} has answered."
        if any(each.seat == self.seat for each in quiz.doubts):
            return "Your doubt is in. Wait for the reveal."
        return f"{said} Doubt it, or just wait." if self._may_doubt else said

    def call(self) -> str:
        if self._may_doubt:
            return "Your call"
        return super().call() or "You read" * bool(self.setting.answer)

    def turn(self) -> list[Section]:
        quiz = self.look.quiz
        if quiz is None:
            return self.between_questions()
        picture = self.setting.lend(quiz.picture) if quiz.picture else ""
        words = "" if picture else quiz.description
        large = (Section(layout="poster", cards=(Card(picture=picture, description=quiz.description),)),)
        card = Card(
            quiz.text, words, picture, quiz.description, "asked", quiz.title, sheet=large if picture else ()
        )
        sections = [Section(layout="poster", cards=(card,))]
        if quiz.choices:
            choices = tuple(self._choice(quiz, at) for at in range(len(quiz.choices)))
            sections.append(
                Section("", "pairs" if all(map(_is_short, quiz.choices)) else "rows", buttons=choices)
            )
        elif answer := quiz.answer or self.setting.answer:
            kind = "The answer" if quiz.answer else "The answer, for your eyes only"
            sections.append(Section(layout="notes", cards=(Card(answer, kind=kind, tone="truth"),)))
        return [*sections, *(Section(note=note) for note in self._notes(quiz) if note)]

    def _notes(self, quiz: QuizView) -> list[str]:
        doubters = listed(self.look.seats[each.seat].name for each in quiz.doubts)
        doubted = f"Doubted by {doubters}." if doubters and not (quiz.answer and quiz.choices) else ""
        if quiz.answer:
            return [quiz.why, doubted]
        if self._may_doubt:
            how = "Tap another answer to doubt. " * bool(quiz.choices)
            return [f"{how}Waiting means no doubt. {self.doubt_stakes()}".strip(), doubted]
        options = self.look.decision.of(self.seat).options if self.look.decision and quiz.doubting else ()
        barred = next((each.why_not for each in options), "")
        return [self.stakes(quiz) if quiz.seat == self.seat else barred, doubted]

    def _choice(self, quiz: QuizView, index: int) -> Button:
        choice = quiz.choices[index]
        backers = [each.seat for each in quiz.doubts if each.answer == choice]
        crests = tuple(map(self.crest, [quiz.seat] if choice == quiz.given else backers))
        if quiz.answer:
            if choice == quiz.answer:
                return Button(choice, tone="right", crests=crests)
            return Button(choice, tone="wrong" if choice == quiz.given else "quiet", crests=crests)
        spots = (answer_spot(index), doubt_spot(self.seat, index))
        if option := next((each for each in self.options if each.at in spots), None):
            return self.button(option, choice)
        return Button(choice, tone="chosen" if self.seat in backers else "quiet", crests=crests)


def _is_short(answer: str) -> bool:
    return len(answer) <= _SHORT_ANSWER and all(len(word) <= _SHORT_WORD for word in answer.split())
