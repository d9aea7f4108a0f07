"""What a Viticulture table does about hands: when one closes, and what the stage shows over it."""

from functools import partial

from game.core.decision import Decision, Event, Option
from game.match.look import Look
from game.rules.viticulture import spots
from game.rules.viticulture.view import View
from game.scenes.table import TableScene
from game.scenes.table.sharing import GLANCE
from game.scenes.viticulture import places, shortcuts
from game.scenes.viticulture.public_moments import goes_on_in_public, is_for_everybody
from game.scenes.viticulture.sight import Selection
from game.ui.hotspot import Action

_READING_SECONDS = 2.5


class HandKeeping(TableScene[View]):
    quiet_kinds = ("offer",)
    # A good move nearly always says something about the hand.
    secret_hints = ("wake", "action", "recall", "opponent", *places.PLACING, *places.AWAY_FROM_THE_VILLAGE)
    selection: Selection
    _glanced = 0.0
    """For how many seconds the hand has stayed open to show what is new."""

    def update(self, seconds: float) -> None:
        self._glanced = self._glanced + seconds if self._glance_after is not None else 0
        super().update(seconds)

    def _end_glance(self) -> None:
        """Cards that stayed for long enough to be read are no longer new."""
        seat, over = self.viewer.seat, self._glance_after is not None and not self.timeline.awaits(GLANCE)
        if over and seat is not None and self._glanced > _READING_SECONDS * (len(self.new_cards) + 1):
            self._new[seat].seen(self.cards_in(self.view, seat))
            self.save()
        super()._end_glance()

    def is_public_moment(self, event: Event) -> bool:
        return is_for_everybody(event, self.look.decision, self.view, self.session)

    def has_done_with_secrets(self, now: Look) -> bool:
        return goes_on_in_public(self.look.decision, now)

    def brings_card(self, event: Event, seat: int) -> bool:
        return event.target == spots.hand(seat)

    def open_secrets(self, seat: int | None = None) -> None:
        """An estate that was turned to gives way to the reader's own."""
        super().open_secrets(seat)
        if (turned := self.selection.place) and turned.kind == "estate":
            self.selection.place = places.for_reader(turned, self.viewer.seat)

    def _put_away(self) -> None:
        """Wherever somebody turned while they looked out of turn, the stage goes back to the game."""
        if self.viewer.out_of_turn:
            self.selection.place = None
        super()._put_away()

    def _eye(self, seat: int) -> Action | None:
        if not self.viewer.may_open(seat):
            return None
        if seat == self.viewer.seat:
            return self.close_secrets
        return partial(self.ask_to_show, "This opens your hand.", seat=seat)

    def _open_for(self, decision: Decision) -> None:
        """Whoever opens their hand to say yes has said it. Show hand is for a look that promises nothing."""

        def say_yes() -> None:
            asked = self.decision
            if asked and asked.id == decision.id and (yes := next((e for e in asked.legal if e.value), None)):
                self.choose(yes)

        if decision.kind == "offer":
            self.ask_to_show("This says yes, if you can, and opens your hand.", say_yes, decision.seat)
        else:
            self.ask_to_show("This choice needs your hand.", seat=decision.seat)

    def _only_move(self, decision: Decision) -> Option | None:
        if decision.kind == "give" and self.viewer.seat is None:
            own = self.session.look(decision.seat)
            gift = shortcuts.forced_gift(own.view, own.own) if own.own else None
            return gift if gift and self.has_seen(decision.seat, gift.value) else None
        if not self.viewer.no_curtains and shortcuts.would_tell(self.view, decision):
            return None
        return shortcuts.only_move(decision, self.viewer.seat == decision.seat)
