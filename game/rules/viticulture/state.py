"""A game of Viticulture as plain data, and the small changes that its steps share.

The commonest events are appended directly: going through `say` is slower.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Self

from msgspec import structs

from game.core.decision import Event
from game.core.deck import Deck
from game.core.random import Random
from game.core.state import GameState, check_known
from game.core.words import counted
from game.rules.viticulture import spots, terms
from game.rules.viticulture.board import Board, Deed
from game.rules.viticulture.boards import BOARDS
from game.rules.viticulture.cards import Card, Content
from game.rules.viticulture.effects import Effect, Gain, Pay, Sort
from game.rules.viticulture.kinds import WorkerKind as WorkerKind
from game.rules.viticulture.pieces import Booking as Booking
from game.rules.viticulture.pieces import Player as Player
from game.rules.viticulture.pieces import Rival as Rival
from game.rules.viticulture.pieces import Tokens as Tokens
from game.rules.viticulture.pieces import Worker as Worker
from game.rules.viticulture.pieces import without as without
from game.rules.viticulture.terms import Edition, Season
from game.rules.viticulture.tuscany.layouts import layout
from game.rules.viticulture.values import Cause, Modules, Owed
from game.rules.viticulture.wording import cards_from


def structure_cause(seat: int, structure: str, cards: tuple[str, ...] = ()) -> Cause:
    title = f"the {terms.BUILDINGS[structure].name.lower()}"
    return Cause(structure, spots.structure(seat, structure), structure, title, cards)


@cache
def _with_space(row: tuple[bool, ...], space: int, free: bool) -> tuple[bool, ...]:
    """A latecomer can stand on a closed space, which is not in the row."""
    return tuple(free if at == space else was for at, was in enumerate(row, 1))


@lru_cache(maxsize=1024)
def _draw_events(seat: int, name: str, card: str, *decks: str) -> list[Event]:
    events = [Event("draw", seat, "", spots.deck(deck), spots.hand(seat), deck, 1) for deck in decks]
    if events:
        how = f" with the {terms.BUILDINGS[card].name.lower()}" if card else ""
        text = f"{name} drew {cards_from(decks)}{how}."
        events[-1] = structs.replace(events[-1], text=text, cards=(card,) * bool(card))
    return events


class State(GameState, kw_only=True):
    box: Content
    edition: Edition
    friendly: bool
    players: list[Player]
    decks: dict[str, Deck[str]]
    free: dict[str, tuple[bool, ...]]
    """For each action, which of its open spaces are empty."""
    first_player: int
    year: int = 1
    season: Season = "spring"
    year_end: bool = False
    order: tuple[int, ...] = ()
    """The seats in wake-up order, once every row is picked."""
    board: tuple[Worker, ...] = ()
    stage: tuple[str, ...] = ()
    """Cards face up in mid-play: a visitor, perhaps one that it played, then perhaps a vine or an order."""
    race: tuple[tuple[int, tuple[int, ...]], ...] = ()
    """Each finished year, with the points at its end."""
    temporary_worker: int | None = None
    """The seat that has it this year."""
    booked: tuple[Booking, ...] = ()
    revealed: tuple[str, ...] = ()
    """Cards turned up from the decks for a player to pick among."""
    rival: Rival | None = None
    modules: Modules | None = None
    """None without Tuscany. The fields below are only for games with it."""
    specials: tuple[WorkerKind, ...] = ()
    grape: int | None = None
    """The seat that holds the first-player grape."""
    finished: tuple[int, ...] = ()
    """The seats whose own year has ended, the earliest first."""
    acting: Worker | None = None
    """The worker whose action is under way."""
    sorting: bool = False
    """It may still sort a draw."""
    owed: tuple[Owed, ...] = ()

    def check(self) -> None:
        super().check()
        self.check_seats(self.first_player, self.temporary_worker, *self.order)
        self.check_seats(*(worker.seat for worker in self.board), *(player.seat for player in self.players))
        self.check_seats(self.grape, *self.finished, *(each.seat for each in self.owed))
        board = self.game_board
        piles = (pile for deck in self.decks.values() for pile in (deck.cards, deck.discards))
        check_known("card", self.box.cards, self.stage, self.revealed, *piles)
        for player in self.players:
            check_known("card", self.box.cards, player.hand, player.packet, *player.fields)
            check_known("structure", board.structures, player.structures)
            check_known("region", board.regions, player.stars)
            check_known("worker", board.workers, self.specials, player.special, player.special_staff)

    def copy(self) -> Self:
        """What `GameState.copy` works out from the fields' types, written out, since a search copies much."""
        twin = structs.replace(self)
        twin.random, twin.free = Random(self.random.word), self.free.copy()
        twin.stack, twin.events, twin.dice = self.stack[:], self.events[:], self.dice[:]
        twin.decks = {name: Deck(deck.cards[:], deck.discards[:]) for name, deck in self.decks.items()}
        twin.players = players = []
        for each in self.players:
            player = structs.replace(each)
            player.grapes, player.wines, player.points = (
                each.grapes.copy(),
                each.wines.copy(),
                each.points.copy(),
            )
            players.append(player)
        if rival := self.rival:
            twin.rival = structs.replace(rival, deck=Deck(rival.deck.cards[:], rival.deck.discards[:]))
        return twin

    @property
    def game_board(self) -> Board:
        return BOARDS[self.edition.id] if self.modules is None else layout(self.modules)

    @property
    def staffs(self) -> list[int]:
        return [player.staff for player in self.players]

    def card(self, card: str) -> Card:
        return self.box.cards[card]

    def held(self, player: Player, *decks: str) -> int:
        """How many cards of these decks are in a hand."""
        cards = self.box.cards
        return sum([cards[card].deck in decks for card in player.hand])

    def may_hold(self, player: Player, deck: str) -> bool:
        """Whether a hand could have a card of this deck, for all that the table can see."""
        return bool(self.held(player, deck) if self.edition.open_kinds else player.hand)

    def opponents(self, seat: int) -> tuple[int, ...]:
        """The other seats, in wake-up order."""
        return tuple([other for other in self.order if other != seat])

    def sort_by_wake(self) -> None:
        self.order = tuple(sorted(self.seats, key=[player.wake or 0 for player in self.players].__getitem__))

    def set_free(self, action: str, space: int, free: bool) -> None:
        self.free[action] = _with_space(self.free[action], space, free)

    def hand_lira(self, seat: int, to: int, amount: int) -> None:
        self.players[seat].lira -= amount
        self.players[to].lira += amount
        text = f"{self.names[seat]} paid {self.names[to]} {amount} lira."
        self.events.append(
            Event("lira", to, text, source=spots.lira(seat), target=spots.lira(to), amount=amount, other=seat)
        )

    def gain_lira(self, seat: int, amount: int, text: str = "", source: str = spots.BANK) -> None:
        self.players[seat].lira += amount
        text = text or f"{self.names[seat]} gained {amount} lira."
        self.events.append(Event("lira", seat, text, source, spots.lira(seat), "", amount))

    def pay_lira(self, seat: int, amount: int, text: str = "", bought: tuple[str, ...] = ()) -> None:
        """`bought` are the spots of what the text names."""
        self.players[seat].lira -= amount
        if amount:
            self.events.append(
                Event("lira", seat, text, spots.lira(seat), spots.BANK, "", amount, spots=bought)
            )

    def score(self, seat: int, amount: int, reason: str, source: str = spots.STAGE) -> None:
        """Gain or lose points. `reason` is a key of `scoring.REASONS`, or a structure card."""
        player, name = self.players[seat], self.names[seat]
        change = terms.on_the_track(player.vp + amount, self.edition.most_vp) - player.vp
        player.vp += change
        text = f"{name} {'gained' if amount > 0 else 'lost'} {counted(abs(change), 'point')}"
        if reason in terms.BUILDINGS:
            text += f" from the {terms.BUILDINGS[reason].name.lower()}"
            reason = reason if reason in terms.STRUCTURES else "structures"
        player.points[reason] = player.points.get(reason, 0) + change
        if change < amount:
            text += f": the track stops at {player.vp}"
        self.events.append(Event("vp", seat, f"{text}.", source, spots.vp(seat), reason, change))

    def score_once_a_year(self, seat: int, structure: str) -> None:
        player = self.players[seat]
        if structure in player.structures and structure not in player.used:
            player.used += (structure,)
            self.score(seat, 1, structure, spots.structure(seat, structure))

    def gain(self, seat: int, gain: Gain, times: int, reason: str, source: str) -> None:
        if gain.lira:
            self.gain_lira(seat, gain.lira * times)
        if gain.vp:
            self.score(seat, gain.vp * times, reason, source)
        if gain.residual:
            self.raise_residual(seat, gain.residual * times)

    def pay(self, seat: int, cost: Pay) -> None:
        self.pay_lira(seat, cost.lira, f"{self.names[seat]} paid {cost.lira} lira.")
        if cost.vp:
            self.score(seat, -cost.vp, "spent")
        if cost.residual:
            self.raise_residual(seat, -cost.residual)

    def reward(self, seat: int, deed: Deed, cards: tuple[str, ...] = ()) -> None:
        """Pay what a player's structures give for a deed."""
        player = self.players[seat]
        for structure, reward in self.game_board.rewards(deed, player.structures, player.used):
            player.used += (structure,) * reward.yearly
            if isinstance(reward.does, Gain):
                self.gain(seat, reward.does, 1, structure, spots.structure(seat, structure))
            else:
                self.owe(seat, reward.does, structure_cause(seat, structure, cards))

    def owe(self, seat: int, effect: Effect, cause: Cause) -> None:
        """Have an effect done as soon as the step that is under way is over."""
        self.owed += (Owed(seat, effect, cause),)

    def raise_residual(self, seat: int, amount: int) -> None:
        player = self.players[seat]
        change = min(amount, terms.MOST_RESIDUAL - player.residual)
        player.residual += change
        verb = "now earns" if change else "already earns the most,"
        text = f"{self.names[seat]} {verb} {player.residual} lira every year."
        self.say("residual", seat, text, source=spots.STAGE, target=spots.residual(seat), amount=change)

    def take_top(self, deck: str) -> str | None:
        """The top card of a deck, after shuffling its discards if need be."""
        pile = self.decks[deck]
        if pile.cards:
            self.reveals += 1
            return pile.cards.pop()
        if pile.discards:
            text = f"The {terms.CARD_NOUNS[deck]} discards were shuffled into a new deck."
            self.say("shuffle", None, text, source=spots.discard(deck), target=spots.deck(deck), item=deck)
        return pile.draw(self)

    def draw(self, seat: int, decks: Sequence[str], card: str = "") -> None:
        """Draw from each of `decks` that is not used up. `card` is the built card that draws, if any."""
        drawn, player = [], self.players[seat]
        for deck in decks:
            if top := self.take_top(deck):
                player.hand += (top,)
                drawn.append(deck)
            else:
                self.say(
                    "note", seat, f"No {terms.CARD_NOUNS[deck]} was left for {self.names[seat]} to draw."
                )
        self.events += _draw_events(seat, self.names[seat], card, *drawn)
        if self.modules and drawn:
            self._after_drawing(seat, player.hand[-len(drawn) :])

    def _after_drawing(self, seat: int, cards: tuple[str, ...]) -> None:
        if self.sorting and self.acting and self.acting.seat == seat:
            self.owe(seat, Sort(), Cause("bonus", self.acting.spot, self.acting.kind, cards=cards))
        if orders := tuple([card for card in cards if self.card(card).deck == "order"]):
            self.reward(seat, "draw-order", orders)

    def show(self, seat: int, card: str, text: str = "") -> None:
        """Lay a card from the hand face up."""
        player = self.players[seat]
        player.hand = without(player.hand, card)
        self.stage += (card,)
        self.events.append(Event("card", seat, text, spots.hand(seat), spots.STAGE, card, cards=(card,)))

    def unstage(self) -> str:
        card, self.stage = self.stage[-1], self.stage[:-1]
        return card

    def put_on_discards(self, seat: int, card: str, source: str, text: str = "") -> None:
        deck = self.box.cards[card].deck
        self.decks[deck].discards.append(card)
        self.events.append(Event("card", seat, text, source, spots.discard(deck), card, cards=(card,)))

    def discard(self, seat: int, card: str) -> None:
        player = self.players[seat]
        player.hand = without(player.hand, card)
        self.put_on_discards(
            seat, card, spots.hand(seat), f"{self.names[seat]} discarded {self.title(card)}."
        )

    def title(self, card: str) -> str:
        """A card as a log line names it."""
        face = self.box.cards[card]
        if face.deck == "order":
            return f"the {face.name} order"
        return face.name if face.deck == "vine" else f"the {face.name}"
