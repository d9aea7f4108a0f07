"""The laptop as a client of a session: what may be on screen now."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from game.core.decision import Decision, Event, Option
from game.core.quiz import QuizView
from game.match.computer import Computer
from game.match.match import Match
from game.match.requests import Join
from game.match.turns import Turn, TurnKeeper, missed
from game.match.viewer import Viewer
from game.scenes.shell import Shell
from game.scenes.title import Title
from game.storage.saves import Slot
from game.ui.animator import LOG
from game.ui.scene import Scene

View = TypeVar("View")


class Client(Scene, Generic[View]):
    quiet_kinds: tuple[str, ...] = ()
    """Kinds of secret decision that can be passed with the secrets closed, and so get no curtain."""

    def __init__(self, app: Shell, title: Title, match: Match, slot: Slot | None) -> None:
        """A table without a slot, such as a lesson's, is neither saved nor recorded."""
        super().__init__()
        self.app, self.title, self.slot = app, title, slot
        self.session, self.viewer = app.open_session(match, slot), Viewer(match, self.quiet_kinds)
        self.look = self.session.look(self.viewer.seat)
        """What may be on screen now: the public table, or with `viewer.seat`'s secrets."""
        self.view: View = self.look.view
        self._shown_version = self.look.version
        self.latecomers: list[Join] = []
        """Who waits for the end of the turn, to be dealt in."""
        self._refusal = ""
        self._turns = TurnKeeper(title.id)

    @property
    def match(self) -> Match:
        """For tools and tests. A screen reads `look`, which cannot hold what it must not show."""
        return self.session.match

    @property
    def computer(self) -> Computer:
        return self.session.computer

    @computer.setter
    def computer(self, computer: Computer) -> None:
        self.session.computer = computer

    @property
    def computer_decides(self) -> bool:
        look = self.look
        return look.decision is not None and not any(look.seats[seat].human for seat in look.waiting)

    @property
    def decision(self) -> Decision | None:
        """What a person at the screen is being asked: nothing while things move, a computer thinks, or
        somebody looks at their secrets out of turn."""
        waits = self.timeline.busy or self.computer_decides or self.viewer.out_of_turn
        return None if waits else self.look.decision

    @property
    def options(self) -> Sequence[Option]:
        decision = self.decision
        return decision.options if decision else ()

    @property
    def quiz(self) -> QuizView | None:
        return self.look.quiz

    @property
    def question_open(self) -> bool:
        """A question is on the table and its answer is not."""
        quiz = self.quiz
        return quiz is not None and not quiz.answer

    @property
    def told(self) -> Sequence[Event]:
        """The log, as far as the animations have got."""
        return self.look.log[: self.timeline.shown(LOG, len(self.look.log))]

    @property
    def turns(self) -> list[Turn]:
        """`told`, as a line for each turn and without the bookkeeping."""
        return self._turns.turns(self.told, [seat.name for seat in self.look.seats], self.look.former_names)

    def missed(self, seat: int) -> list[Turn]:
        """What others did since that seat's last turn, the oldest first. It lasts all through its next."""
        return missed(self.turns, seat)

    def last_turn(self, seat: int) -> Turn | None:
        """For that seat's own panel, which can show its `brief`."""
        return next((turn for turn in reversed(self.turns) if turn.seat == seat), None)

    def refuse(self, why: str) -> None:
        """Say why a move cannot be made. That may name a card, so it goes with the hand or the turn."""
        self._withdraw_refusal()
        self._refusal = why
        self.app.stage.notices.add(why)

    def _withdraw_refusal(self) -> None:
        if self._refusal:
            self.app.stage.notices.withdraw(self._refusal)
            self._refusal = ""

    def refresh(self) -> None:
        """Take a new look, after the viewer or the game has changed."""
        self._withdraw_refusal()
        self.look = self.session.look(self.viewer.seat, self._shown_version)
        self.view, self.dirty = self.look.view, True

    def save(self) -> None:
        self.session.save()
