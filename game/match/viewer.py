"""Who is looking at the one screen."""

from collections.abc import Collection

from game.core.decision import Decision
from game.core.quiz import QuizState
from game.core.steps import DONE
from game.match.match import Match


class Viewer:
    """The resting screen is the public table. A seat's secrets show only when it asks for them."""

    def __init__(self, match: Match, quiet_kinds: Collection[str] = ()) -> None:
        """A secret decision of one of `quiet_kinds`, or with a public Done, waits with no curtain."""
        self._match, self._quiet_kinds = match, quiet_kinds
        self._phones: frozenset[int] = frozenset()
        self.reset()

    def reset(self) -> None:
        """Forget who has asked for what, as when a seat changes hands."""
        self._decider: int | None = None
        self._holder: int | None = None
        """The person who has the laptop: the last to have asked for their secrets."""
        self._open: int | None = None
        self._aside = False
        """They were opened out of turn."""
        self._glancing = False
        self.just_hidden: int | None = None
        """Whose secrets have just been put away. They may still be pressing the key that does that."""
        self.follow()

    @property
    def phones(self) -> frozenset[int]:
        """Seats that hold their secrets elsewhere. They never get a curtain, and their secrets open here
        only if they ask here, even with open hands. Set it through `Table.set_phones`."""
        return self._phones

    @phones.setter
    def phones(self, seats: frozenset[int]) -> None:
        joined, self._phones = seats - self._phones, frozenset(seats)
        if self._open in joined:
            self._open, self._holder, self._glancing = None, None, False
        elif self._open is None and self.no_curtains:
            self._open = self._unasked

    @property
    def _people(self) -> list[int]:
        return [index for index, seat in enumerate(self._match.seats) if seat.human]

    @property
    def no_curtains(self) -> bool:
        """There is nobody to hide from. Whoever left a seat to the computer may still be watching."""
        alone = len({*self._match.people, *self._people}) < 2
        return alone or self._match.open_hands or self._match.decision is None

    @property
    def owner(self) -> int | None:
        """Whose secrets `open` shows if it is given no seat: the only person's, or the decider's."""
        people = self._people
        if len(people) == 1:
            return people[0]
        return self._decider if self._decider in people else None

    @property
    def _unasked(self) -> int | None:
        """Whose secrets show by themselves."""
        return self.owner if self.no_curtains and self.owner not in self._phones else None

    @property
    def seat(self) -> int | None:
        """Whose secrets are on screen; None for the public table."""
        return self._open

    @property
    def out_of_turn(self) -> bool:
        """Somebody is looking at their secrets while another seat decides, or while a question is on the
        table, and the others must look away."""
        if self._glancing:
            return True
        if self._match.decision is None:
            return False
        state = self._match.state
        in_turn = None if isinstance(state, QuizState) and state.quiz else self._decider
        return self._open not in (None, in_turn, self._unasked)

    @property
    def decision(self) -> Decision | None:
        """The decision as it may be shown now."""
        decision = self._match.decision
        return decision.shown_to(self.seat) if decision else None

    @property
    def needs_curtain(self) -> bool:
        """The laptop must change hands for a secret choice. It waits for anybody who looks out of turn."""
        decision = self._match.decision
        if decision is None or not decision.secret or self.no_curtains or self._open is not None:
            return False
        quiet = decision.kind in self._quiet_kinds or decision.public().find(DONE.id)
        spared = decision.seat in self._phones or quiet
        return decision.seat == self.owner != self._holder and not spared

    def follow(self) -> None:
        """Call after every change to the match. A look out of turn lasts until another person must decide."""
        decision, people = self._match.decision, self._people
        decider = decision.seat if decision else None
        read_together = decision is not None and decision.kind == "answer"
        if decider == self._decider and not read_together:
            return
        self._decider = decider
        if read_together or (decider in people and decider != self._holder):
            self._holder = None
        wanted = self._aside or people == [self._holder]
        if self._open is None or self._open != self._holder or not wanted:
            self._open = self._unasked
        self._aside = self._aside and self.out_of_turn

    def may_open(self, seat: int | None) -> bool:
        """Any person may ask at any time. A computer's secrets stay closed until the game is over."""
        return seat in self._people or (seat is not None and self._match.decision is None)

    def glance(self, seat: int) -> None:
        """Keep the last mover's secrets open until `close`, though the laptop is due to change hands."""
        self._open, self._glancing = seat, True

    def open(self, seat: int | None = None) -> None:
        seat = self.owner if seat is None else seat
        if self.may_open(seat):
            self._open = self._holder = seat
            self._glancing = False
            self._aside, self.just_hidden = self.out_of_turn, None

    def close(self) -> None:
        """Put the secrets away, but keep the laptop."""
        if self._open is not None and not self.no_curtains:
            self.just_hidden = self._open
        self._open, self._aside = self._unasked if self.out_of_turn else None, False
        self._glancing = False

    def look_away(self) -> None:
        """Somebody else may be at the screen now."""
        if self._glancing:
            self.close()
        if not self.no_curtains or self._open in self._phones:
            self._open, self._holder, self._aside = None, None, False
