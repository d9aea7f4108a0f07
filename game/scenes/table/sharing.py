"""One screen for several people: whose secrets are open, and which cards they have yet to see."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.core.decision import Event
from game.core.rules import TABLE
from game.core.words import possessive
from game.match.look import Look
from game.match.match import Match
from game.match.new_cards import NewCards
from game.scenes.dialogs import OPEN_KEY, AskToShow
from game.scenes.shell import Shell
from game.scenes.table.client import Client, View
from game.scenes.title import Title
from game.storage.saves import Slot
from game.ui.hotspot import Action
from game.ui.widgets.buttons import Button

GLANCE = "glance"
"""The timeline awaits this while a hand stays open for its owner to see what they drew."""


class Sharing(Client[View]):
    secrets = "hand"
    """What the buttons call a seat's secrets; empty for a table that opens them in its own way."""

    def __init__(self, app: Shell, title: Title, match: Match, slot: Slot | None) -> None:
        super().__init__(app, title, match, slot)
        self._new = match.new_cards
        self._new += [NewCards(self._hand(seat)) for seat in range(len(self._new), len(self.look.seats))]
        for seat, new in enumerate(self._new):  # A save can be a move ahead of its marks.
            new.follow(self._hand(seat))
        self.in_public = False
        """Secrets have been put away since the last move began, and the table is told that it may look."""
        self.unasked = False
        """The window is making a move for somebody, who may not have read their hand yet."""
        self._rested: tuple[int | None, int] | None = None
        """Whose secrets were last drawn with nothing moving, and at which version of the game."""
        self._glance_after: int | None = None
        """The event of the last move after which the mover's hand, kept open for a new card, closes."""
        self._drawer: int | None = None
        """The last person to move, if they drew into a closed hand. A click on Show may still be theirs."""

    # What a game supplies.

    def cards_in(self, view: View, seat: int) -> Sequence[str]:
        """A seat's hand in its own view, for `new_cards`."""
        players = getattr(view, "players", None)
        return (getattr(players[seat], "hand", None) or ()) if players else ()

    def is_public_moment(self, event: Event) -> bool:
        """Whether the mover's hand closes so that everybody can watch this, as for a theft or a delivery."""
        return False

    def has_done_with_secrets(self, now: Look) -> bool:
        """Whether the mover's hand closes because the rest of their turn is for everybody to watch."""
        return False

    def is_out(self, seat: int) -> bool:
        """Whether that seat takes no more turns, so that nobody can sit down at it."""
        return False

    def brings_card(self, event: Event, seat: int) -> bool:
        """Whether this is a card reaching that seat's hand. If none is, a glance ends the move."""
        return False

    # What a game calls.

    @property
    def new_cards(self) -> list[int]:
        """The places, in the open hand, of the cards that came since its owner last closed it or moved."""
        seat = self.viewer.seat
        return [] if seat is None else self._new[seat].among(self.cards_in(self.view, seat))

    def unseen(self, seat: int) -> int:
        """How many cards a person has gained since they last looked. The whole table may know it."""
        return self._new[seat].count if self.look.seats[seat].human and seat != self.viewer.seat else 0

    def has_seen(self, seat: int, card: str) -> bool:
        """Whether a person has looked at that card of their hand."""
        return not self._new[seat].among([card])

    def secrets_button(self, seat: int) -> Button | None:
        """ "Show Ana’s hand", or "Hide hand" while it is open; None if it may not open."""
        seated, noun = self.look.seats[seat], self.secrets or "hand"
        if not self.viewer.may_open(seat):
            return None
        if self.viewer.seat == seat:
            return Button(f"Hide {noun}", self.close_secrets, "h", id=f"secrets {seat}")
        label = f"Show {possessive(seated.name)} {noun}"
        return Button(label, partial(self._show, seat), OPEN_KEY, id=f"secrets {seat}", also="h")

    def _show(self, seat: int) -> None:
        """The button may have changed its owner under somebody who wants to see what they drew."""
        drawer = seat if self._drawer is None else self._drawer
        if drawer == seat or not self.unseen(drawer) or self.viewer.no_curtains:
            self.open_secrets(seat)
        else:
            owner, name = self.look.seats[seat].name, self.look.seats[drawer].name
            aside = f"{name}: to see what you drew, go back and click the eye on your panel."
            self.ask_to_show(f"{owner}, is that you?", seat=seat, aside=aside)

    def set_phones(self, seats: Iterable[int]) -> None:
        """These seats hold their secrets on a phone: see `Viewer.phones`."""
        if (phones := frozenset(seats)) != self.viewer.phones:
            if self.viewer.seat in phones:
                self.timeline.skip()
            self.viewer.phones = phones
            self.refresh()

    def open_secrets(self, seat: int | None = None) -> None:
        """Only for a button whose words name that seat. Anything else goes through `ask_to_show`."""
        self._put_away()
        self.viewer.open(seat)
        self.in_public, self._drawer = False, None
        self.refresh()
        self.app.stage.pointer.rest()

    def close_secrets(self) -> None:
        self._put_away()
        self.viewer.close()
        self.refresh()
        self.app.stage.pointer.rest()

    def toggle_secrets(self) -> None:
        """Close whatever is open, or open `viewer.owner`'s."""
        if self.viewer.seat is None:
            self.open_secrets()
        else:
            self.close_secrets()

    def ask_to_show(
        self, why: str, then: Action = lambda: None, seat: int | None = None, aside: str = ""
    ) -> None:
        """Something else, such as an eye on a panel, needs a seat's secrets on screen: `viewer.owner`'s
        unless one is given. Only they can agree to that."""
        seat = self.viewer.owner if seat is None else seat

        def show() -> None:
            self.open_secrets(seat)
            then()

        if self.look.decision is None or (self.viewer.no_curtains and seat not in self.viewer.phones):
            show()
        elif seat is not None:
            if self.viewer.seat not in (None, seat):
                self.close_secrets()
            seated = self.look.seats[seat]
            self.app.stage.push(AskToShow(self.app.stage, seated.name, why, show, seated.is_team, aside))

    def hide_secrets(self) -> None:
        self._put_away()
        self.viewer.look_away()
        self.refresh()

    def skipped(self) -> None:
        """At once, since the same press may open a page over the table, which then has no updates."""
        self._end_glance()

    def _hand(self, seat: int) -> Sequence[str]:
        return self.cards_in(self.session.look(seat).view, seat) if self.session.seats[seat].human else ()

    def _put_away(self) -> None:
        """The open hand is about to close, and no card of it may stay in the air."""
        self._glance_after = None
        if (seat := self.viewer.seat) is not None:
            had_new = self._new[seat].count
            self._mark_seen(seat)
            if had_new:
                self.save()
            self.timeline.skip()
            self.in_public = not self.viewer.no_curtains

    def _mark_seen(self, seat: int) -> None:
        """Only cards that have come to rest on the screen count as seen."""
        if self._rested == (seat, self.look.version) and not self.unasked:
            self._new[seat].seen(self.cards_in(self.view, seat))

    def _end_glance(self) -> None:
        if self._glance_after is not None and not self.timeline.awaits(GLANCE):
            self._glance_after = None
            self.viewer.close()
            self.in_public = not self.viewer.no_curtains
            self.refresh()
            pointer = self.app.stage.pointer
            pointer.rested_at = pointer.mouse  # It may be on Hide, which now becomes somebody else's Show.

    def _follow_viewer(self) -> None:
        """Whoever draws with an open hand sees the card: until a person must decide, or else for a glance."""
        if self._glance_after is not None:  # A phone has moved meanwhile.
            self._glance_after = None
            self.viewer.close()
        viewer, looked, now = self.viewer, self.viewer.seat, self.session.look(TABLE, self._shown_version)
        moved = looked is not None and looked == now.mover
        undone = len(now.log) < len(self.look.log)
        viewer.follow()
        if looked is not None and (moved or viewer.seat != looked):
            self._mark_seen(looked)
        self._new += [NewCards(()) for _ in now.seats[len(self._new) :]]  # Somebody has come late.
        for seat, new in enumerate(self._new):
            if undone and seat == now.mover:
                new.seen(self._hand(seat))
            else:
                gained = sum(self.brings_card(event, seat) for event in now.events)
                new.follow(self._hand(seat), gained)
                if seat == now.mover and now.seats[seat].human:
                    blind = gained and not moved and seat not in viewer.phones
                    self._drawer = seat if blind else None
        guarded = moved and not viewer.no_curtains
        done = guarded and not undone and self.has_done_with_secrets(now)
        if done or (guarded and any(map(self.is_public_moment, now.events))):
            viewer.close()
        if looked is not None and moved and viewer.seat != looked:
            self._show_new_cards(looked, now)
        self.in_public = looked is not None and viewer.seat is None and not viewer.no_curtains
        if self.in_public:
            viewer.just_hidden = looked
        elif (
            (asked := self.look.decision)
            and now.seats[asked.seat].human
            and (asked.secret or asked.legal[1:])
        ):
            viewer.just_hidden = None  # Somebody has chosen since, so the laptop has changed hands.

    def _show_new_cards(self, seat: int, now: Look) -> None:
        if not (now.decision and self._new[seat].among(self._hand(seat))) or now.quiz:
            return
        gains = [at for at, event in enumerate(now.events) if self.brings_card(event, seat)]
        last = max(gains, default=len(now.events) - 1)
        public = [at for at, event in enumerate(now.events) if self.is_public_moment(event)]
        public *= not self.viewer.no_curtains
        if min(public, default=last + 1) <= last:
            return
        untimed = self.app.household.settings.value.speed == "instant"  # A glance would take no time.
        keeps_the_laptop = now.decision.seat == seat or not now.seats[now.decision.seat].human
        if not public and (untimed or keeps_the_laptop):
            self.viewer.open(seat)
        elif now.events and self.app.stage.pace != float("inf"):
            self.viewer.glance(seat)
            self._glance_after = last
