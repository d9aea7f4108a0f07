"""How a click on a table becomes a move, and a move becomes what is shown."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect
from pygame.typing import RectLike

from game.core.decision import Event, Note, Option
from game.core.errors import RuleError
from game.core.quiz import QuizView
from game.core.rules import TABLE
from game.match.requests import CallTime, HandOver, OpenHands, Regroup, SetTimer, Undo
from game.match.turns import Turn
from game.scenes.dialogs import Confirm
from game.scenes.handbook import HandbookScene
from game.scenes.table.client import View as View
from game.scenes.table.log import LogScene
from game.scenes.table.sharing import Sharing
from game.storage.save import SeatKind
from game.ui.canvas import SCREEN, Canvas, Point
from game.ui.hotspot import Action
from game.ui.palette import TAG_EDGE
from game.ui.theme import GLOW, PLAYER_COLOURS, Skin
from game.ui.widgets.log_panel import FRAMED_LOG, LogPanel


class Table(Sharing[View]):
    """All that the parts of a table may use. `TableScene` puts the frame round it."""

    curtain_reason = "The next choice needs your cards on the screen."
    open_hands_effect = "No more curtains: each player’s secrets are shown to the whole table on their turn."
    time_up_effect = "You finish this round, and then the scores are counted."
    """What calling time does, for the menu to say before it asks."""
    time_up_button = "Make this the last round"
    doubt_stakes = ""
    """What a doubt wins or loses, for the foot of the question card."""
    doubt_outcomes: tuple[str, str] | None = None
    """What a wrong and a right doubt come to, if it is always the same."""
    keep_clear: Sequence[FRect] = ()
    """What a hint’s note must not cover."""
    aside: FRect | None = None
    """Where a few lines of comment can lie over the table, and hide no piece."""
    secret_hints: tuple[str, ...] = ()
    """Kinds of decision that are made in public, but whose hint would give a secret away."""

    # What a game supplies.

    def stakes_for(self, doubters: Sequence[int]) -> str:
        """`doubt_stakes`, for a game in which they depend on who doubts."""
        return self.doubt_stakes

    def about_time_up(self) -> tuple[str, str]:
        """`time_up_effect` and `time_up_button`, for a game in which they depend on the moment."""
        return self.time_up_effect, self.time_up_button

    def question_deck(self) -> Point:
        """Where a question card comes from."""
        return SCREEN.center

    def question_back(self) -> str:
        """The picture on the back of a question card."""
        return "pieces/deck-question"

    def draw_stakes(self, canvas: Canvas, area: FRect, quiz: QuizView) -> None:
        """What a right answer wins, in the foot of the question card."""

    def newcomer_terms(self) -> str:
        """What a latecomer gets with a seat of their own."""
        return ""

    def spots_for(self, option: Option) -> Sequence[str]:
        """The hotspots that a person uses to choose an option, for a hint or a lesson to point at."""
        return [f"option {option.id}"]

    def phrase(self, turn: Turn, event: Event) -> tuple[int, str] | None:
        """How much an event of a turn matters, and a few words for it that can follow the turn's name.
        News of another seat is a sentence of its own, and ends in a full stop."""
        own = turn.without_name(event).removesuffix(".")
        return (2, own) if event.seat == turn.seat else None

    def named_card(self, card: str) -> tuple[str, Action] | None:
        """The title of a card that the log names, and what shows it large."""
        return None

    def whole_log(self) -> Sequence[Event]:
        """The lines for the Log sheet, to which a game may add its reasons."""
        return self.look.log

    def bring_forward(self, names: Sequence[str]) -> None:
        """A lesson is about to talk of these regions or hotspots, which may not be on show."""

    def changed(self) -> None:
        """A move was made or taken back: drop any half-made selection."""

    # What a game calls.

    def option_at(self, at: str) -> Option | None:
        return next((option for option in self.options if option.at == at), None)

    def offer(
        self,
        canvas: Canvas,
        option: Option,
        rect: RectLike,
        *,
        radius: float = 10,
        tip: str = "",
        key: str = "",
    ) -> None:
        """Make an area choose `option`, or say why it cannot."""
        action = partial(self.choose, option)
        canvas.hotspot(
            f"option {option.id}", rect, action, tip=tip, why_not=option.why_not, key=key, radius=radius
        )

    def target(
        self, canvas: Canvas, at: str, rect: RectLike, *, radius: float = 10, tip: str = ""
    ) -> Option | None:
        """If an option points at this thing, which is already drawn, offer it, and ring it if it is legal."""
        option = self.option_at(at)
        if option:
            if not option.why_not:
                canvas.box(FRect(rect).inflate(14, 14), Skin(GLOW + "26", radius + 7, GLOW, 7))
                canvas.box(FRect(rect).inflate(16, 16), Skin(None, radius + 8, TAG_EDGE, 1.5))
            self.offer(canvas, option, rect, radius=radius, tip=tip or option.label)
        return option

    def colour(self, seat: int) -> str:
        return PLAYER_COLOURS[self.look.seats[seat].emblem]

    def draw_log(self, canvas: Canvas, area: RectLike, panel: LogPanel = FRAMED_LOG) -> None:
        panel.draw(canvas, FRect(area), self.told, [seat.emblem for seat in self.look.seats], self._show_log)

    def _show_log(self, unread: int | None = None) -> None:
        self.app.stage.push(LogScene(self.app.stage, self.look.seats, self.whole_log(), unread))

    def open_handbook(self, page: str = "") -> None:
        self.app.stage.push(HandbookScene(self.app, page))

    def choose(self, option: Option) -> None:
        """A person picked an option."""
        assert self.look.decision
        move = partial(self.play, option.id, self.look.decision.id)
        if option.warning:
            stage = self.app.stage
            stage.push(
                Confirm(
                    stage, "Are you sure?", option.warning, option.label or "Yes", move, secret=option.private
                )
            )
        else:
            move()

    def play(self, action: str, decision_id: int | None = None) -> bool:
        """Make a move for whichever seat has it, and say whether it went through."""
        decision = self.look.decision
        try:
            self.session.act(decision.seat_for(action) if decision else TABLE, action, decision_id)
        except RuleError as refusal:
            self.refuse(str(refusal))
            return False
        except Exception as error:
            self.app.report(error, "That move was not made, and the game goes on.", self.match, action)
            return False
        self.catch_up()
        return True

    def undo(self) -> None:
        self.session.act(self.look.undo_seat, Undo())
        self.catch_up()

    def why_no_undo(self) -> str:
        if self.look.log and self.look.log[-1].kind == "give":
            return "A card that has changed hands cannot be taken back: it may have been seen."
        return "Nothing more can be taken back: Undo stops at another player’s move, or at anything new seen."

    def call_time(self) -> None:
        self.session.act(TABLE, CallTime())
        self.catch_up()

    def note(self, note: Note) -> None:
        self.session.act(note.seat, note)
        self.refresh()

    def hand_over(self, seat: int, kind: SeatKind) -> None:
        """Let the computer play a seat, or give it back to a person."""
        self.rearrange(HandOver(seat, kind))

    def set_open_hands(self, open_hands: bool) -> None:
        self.rearrange(OpenHands(open_hands))

    def rearrange(self, request: HandOver | OpenHands | Regroup | SetTimer) -> None:
        self.session.act(TABLE, request)
        self.timeline.skip()
        self._glance_after = None
        self.viewer.reset()
        self.refresh()
        self.app.stage.redraw()

    def deal(self) -> None:
        """Play out the set-up of a new game."""
        self.session.begin()
        self.catch_up()

    def catch_up(self) -> None:
        """Show whatever moves have been made, here or by any other client."""
        self._end_glance()
        if self._shown_version == self.session.version:
            return
        before = self.view
        self._follow_viewer()
        self.refresh()
        events, self._shown_version = self.look.events, self.look.version
        self.changed()
        self.app.stage.pointer.rest()
        self.timeline.skip()
        self._tell(events, before)

    def _tell(self, events: Sequence[Event], before: View) -> None:
        """Turn what has happened into animations."""
