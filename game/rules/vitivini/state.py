"""A game of VitiVini as plain data, and the small changes that its steps share."""

from typing import Literal

from msgspec import Struct

from game.core.deck import Deck
from game.core.quiz import Question, QuizState
from game.core.state import check_known
from game.core.words import counted, listed
from game.rules.vitivini import spots
from game.rules.vitivini.cards import DOUBT_STAKE, GOAL_WORDS, PORTFOLIO_GOAL, QUICK_GOAL, WILDS, Fact

TurnStep = Literal["question", "wild", "buy", "discard"]


class Player(Struct):
    coins: int
    advanced: bool
    hand: list[str] = []
    portfolio: list[str] = []
    turns: int = 0
    """In a quick game, the turns that they have begun or lost."""


class State(QuizState, kw_only=True):
    players: list[Player]
    facts: dict[str, Fact]
    """Every Fact Card, at the cost that this game prints on it."""
    deck: Deck[str]
    questions: list[Deck[Question]]
    """A pile for each level."""
    reader: int
    direction: int = 1
    step: TurnStep = "question"
    turns: int = 0
    """Turns begun or skipped so far."""
    wild_played: bool = False
    skip_next: bool = False
    die: int = 0
    """The last roll, or 0 before the first."""
    last_turn: int | None = None
    """Once time is called, the value of `turns` at which play stops."""
    finisher: int | None = None
    goal: int = PORTFOLIO_GOAL
    """How many bought cards end the game."""

    def check(self) -> None:
        super().check()
        self.check_seats(self.reader, self.finisher)
        if self.goal not in GOAL_WORDS:
            raise ValueError(f"no game ends at {self.goal} cards")
        hands = (player.hand for player in self.players)
        check_known("card", {*self.facts, *WILDS}, self.deck.cards, self.deck.discards, *hands)
        check_known("Fact Card", self.facts, *(player.portfolio for player in self.players))

    @property
    def round(self) -> int:
        return max(self.turns - 1, 0) // len(self.players) + 1

    @property
    def quick(self) -> bool:
        return self.goal == QUICK_GOAL

    @property
    def closing(self) -> bool:
        """Somebody has reached a quick game's goal, and the others are having their last turns."""
        return self.quick and self.finisher is not None

    @property
    def last_round(self) -> bool:
        return self.last_turn is not None or self.closing

    def turns_owed(self, seat: int) -> int:
        """A quick game goes on until everybody has had as many turns as whoever first reached the goal."""
        if not self.quick or self.finisher is None:
            return 0
        return max(self.players[self.finisher].turns - self.players[seat].turns, 0)

    def has_a_turn_left(self, seat: int) -> bool:
        return not self.closing or self.turns_owed(seat) > 0

    def count_turn(self, seat: int) -> None:
        self.turns += 1
        self.players[seat].turns += self.quick

    def why_not_doubt(self, seat: int) -> str:
        return "" if self.players[seat].coins >= DOUBT_STAKE else "A doubt needs a coin to stake."

    def after(self, seat: int) -> int:
        """The next round the table who has a turn left; failing any, `seat`."""
        others = ((seat + step * self.direction) % len(self.players) for step in self.seats[1:])
        return next(filter(self.has_a_turn_left, others), seat)

    @property
    def next_player(self) -> int:
        following = self.after(self.turn)
        return self.after(following) if self.skip_next else following

    def rivals(self, seat: int) -> list[int]:
        return [other for other in self.seats if other != seat]

    def title(self, card: str) -> str:
        return WILDS[card].title if card in WILDS else self.facts[card].title

    def read_by(self, seat: int) -> list[str]:
        bought = (card for player in self.players for card in player.portfolio)
        asked = self.quiz.question.id if self.quiz else ""
        challenged = (fact.id for fact in self.facts.values() if asked and fact.challenge.id == asked)
        return [card for card in (*self.players[seat].hand, *bought, *challenged) if card in self.facts]

    def bury(self, cards: tuple[str, ...]) -> None:
        """Move any of these that are still in the deck to the bottom of it."""
        if cards:
            self.deck.cards.sort(key=lambda card: card not in cards)

    def collect(self, seat: int, cards: int, coins: int, verb: str, *, number: int | None = None) -> None:
        """Give `seat` cards from the deck, as many as there are, and coins from the bank.

        `number` is 0 for the income that opens a turn.
        """
        player = self.players[seat]
        drawn = [card for _ in range(cards) if (card := self.deck.draw(self)) is not None]
        player.hand += drawn
        self.meet(*(card for card in drawn if card in self.facts))
        player.coins += coins
        gains = [counted(number, noun) for number, noun in ((len(drawn), "card"), (coins, "coin")) if number]
        text = f"{self.names[seat]} {verb} {listed(gains)}."
        if len(drawn) < cards:
            text += " The deck is empty."
        if drawn:
            self.say("cards", seat, source=spots.DECK, target=spots.hand(seat), amount=len(drawn))
        self.say(
            "coins", seat, text, source=spots.BANK, target=spots.coins(seat), amount=coins, number=number
        )
