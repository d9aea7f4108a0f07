"""The quiz games in hindsight: their bluffs, their doubts and the questions missed."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.core.quiz import Quiz, QuizState
from game.core.words import counted, listed, possessive
from game.match.lookback.hindsight import Hindsight, Moment, Secret, Topic
from game.rules.sommelier.state import State as SommelierState
from game.rules.sommelier.view import View as SommelierView
from game.rules.vitivini.cards import WILDS
from game.rules.vitivini.view import View as VitiViniView


def _verdicts(states: Sequence[QuizState]) -> Iterator[tuple[int, Quiz, QuizState]]:
    """Each question as it finally stood, with its frame and the state that followed."""
    for frame, (before, after) in enumerate(pairwise(states)):
        if before.quiz and any(event.kind == "verdict" for event in after.events):
            yield frame, before.quiz, after


def _missed(states: Sequence[QuizState]) -> Iterator[Moment]:
    for frame, quiz, after in _verdicts(states):
        if not quiz.right:
            question, name = after.missed[-1].question, after.names[quiz.seat]
            said = f"{name} said “{quiz.given}”. " if quiz.given else f"{name} ran out of time. " * quiz.late
            detail = f"{said}The answer is “{question.answer}”. {question.why}"
            yield Moment(frame, quiz.seat, question.text, detail.strip(), good=False)


def _doubts(states: Sequence[QuizState]) -> Iterator[Moment]:
    for frame, quiz, after in _verdicts(states):
        name = after.names[quiz.seat]
        asked = f"{possessive(name)} “{quiz.given}”" if quiz.given else name
        detail = f"{quiz.question.text} The answer is “{quiz.question.answer}”."
        for doubt in quiz.judged_doubts:
            how = "rightly" if doubt.right else "wrongly"
            backed = f", and backed “{doubt.answer}”" if doubt.answer else ""
            headline = f"{after.names[doubt.seat]} {how} doubted {asked}{backed}."
            yield Moment(frame, doubt.seat, headline, detail, doubt.right)


def _bluffs(states: Sequence[SommelierState]) -> Iterator[Moment]:
    last = states[-1]
    for seat, team in enumerate(last.players):
        for place in (place for place in team.shown if team.clues[place].bluff):
            frame, then = next(
                (frame, state.players[seat])
                for frame, state in enumerate(states)
                if seat in state.seats and place in state.players[seat].shown
            )
            fooled = [last.grape_name(each) for each in team.wrong_guesses[len(then.wrong_guesses) :]]
            wrong = counted(len(fooled), "wrong guess", "wrong guesses")
            after = f"{wrong} followed: {listed(fooled)}." if fooled else "No wrong guess followed."
            end = "" if team.unmasked_by is None else f" {last.names[team.unmasked_by]} unmasked it."
            name = last.names[seat]
            did = f"{name} bluffed" if frame else f"{possessive(name)} bluff was face up from the start"
            yield Moment(
                frame,
                seat,
                f"{did}: “{team.clues[place].text}”",
                f"The wine was {last.grape_name(team.varietal)}. {after}{end}",
                done=frame > 0,
            )


def _exits(states: Sequence[SommelierState]) -> Iterator[Moment]:
    last = states[-1]
    for seat in last.departed:
        frame = next(frame for frame, state in enumerate(states) if seat in state.departed)
        yield Moment(frame, seat, f"{last.names[seat]}: unmasked", "unmasked", good=False)
    if not last.stack and len(states) > 1:
        winner = last.remaining[0]
        walked = last.players[winner].space > states[-2].players[winner].space
        words = f"{last.names[winner]} won with the last secret" + ", and walked to the Tasting Room" * walked
        yield Moment(len(states) - 1, winner, words, "won", good=True)


def _vitivini_hand(view: VitiViniView, seat: int) -> Iterator[Secret]:
    for card in view.players[seat].hand or ():
        if fact := view.facts.get(card):
            yield Secret(fact.title, fact.line, f"{fact.category}, {counted(fact.cost, 'coin')}", card)
        else:
            yield Secret(WILDS[card].title, WILDS[card].line, "Wild", card, marked=True)


def _sommelier_card(view: SommelierView, seat: int) -> Iterator[Secret]:
    team = view.players[seat]
    yield Secret(next(grape.name for grape in view.grapes if grape.id == team.varietal), "", "The wine")
    for clue in team.clues or ():
        where = "On the table" if clue.shown else "Hidden"
        yield Secret("Bluff" if clue.bluff else "Truth", clue.text, where, marked=clue.bluff)


_QUESTIONS = (
    Topic("doubts", "Doubts", "Nobody doubted an answer in this game.", _doubts),
    Topic(
        "missed", "Questions we missed", "Nobody here missed one, computers aside.", _missed, people_only=True
    ),
)
VITIVINI = Hindsight(held=lambda view, seat: list(_vitivini_hand(view, seat)), topics=_QUESTIONS)
SOMMELIER = Hindsight(
    measure="Spaces along the track",
    standings=lambda state: [team.space for team in state.players],
    exits=_exits,
    secrets="wine",
    held=lambda view, seat: list(_sommelier_card(view, seat)),
    in_hand=False,
    topics=(Topic("bluffs", "Bluffs", "No team put its bluff on the table.", _bluffs), *_QUESTIONS),
)
