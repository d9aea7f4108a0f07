"""A game of The Sommelier's Secret as plain data, and the questions that its steps ask of it."""

from msgspec import Struct

from game.core.deck import Deck
from game.core.quiz import QuizState
from game.core.state import check_known
from game.core.words import possessive
from game.rules.sommelier import spots
from game.rules.sommelier.board import QUICK_QUESTIONS, ZONES, Board, Zone
from game.rules.sommelier.cards import CardClue, Effect, Face, Favor, GrapeName, Guide, Level, QuizCard, Token


class Team(Struct):
    deck: Level
    guide: Guide
    varietal: str
    clues: tuple[CardClue, ...]
    """In shuffled order, so that a place on the card says nothing."""
    tokens: dict[Token, int]
    crossed_out: list[tuple[str, ...]]
    """This team's private notes: for each seat, the grapes that it has crossed out."""
    shown: list[int] = []
    """Places on the card, in the order revealed."""
    space: int = 0
    out: bool = False
    unmasked_by: int | None = None
    favors: list[str] = []
    wrong_guesses: list[str] = []
    """Grapes that others have wrongly named as this team's wine."""

    @property
    def hidden(self) -> list[int]:
        return [place for place in range(len(self.clues)) if place not in self.shown]


class State(QuizState, kw_only=True):
    players: list[Team]
    board: Board
    grapes: tuple[GrapeName, ...]
    favor_cards: dict[str, Favor]
    trivia: Deck[QuizCard]
    wisdom: Deck[QuizCard]
    favors: Deck[str]
    first_player: int
    round: int = 1
    cellar_bonus: bool = True
    """Nobody has reached the Cellar yet."""
    last_call: bool = False
    die: Face | None = None
    prize: Token | None = None
    """The token on the quiz card that is being asked."""
    favor: str | None = None
    """The Favor that is face up on the table."""
    target: int | None = None
    """The team whose wine is being guessed."""
    departed: list[int] = []
    """The teams that are out, in the order that they went."""
    quick: bool = False
    asked: int = 0
    """In a quick game, the questions that this turn has had."""

    def check(self) -> None:
        super().check()
        self.check_seats(self.first_player, self.target, *self.departed)
        grapes = {grape.id for grape in self.grapes}
        check_known("Favor", self.favor_cards, self.favors.cards, self.favors.discards)
        for team in self.players:
            self.check_seats(team.unmasked_by)
            check_known("grape", grapes, [team.varietal], team.wrong_guesses)
            if not 0 <= team.space <= self.board.tasting_room:
                raise ValueError(f"its track has no space {team.space}")

    @property
    def remaining(self) -> list[int]:
        return [seat for seat, team in enumerate(self.players) if not team.out]

    @property
    def showdown(self) -> bool:
        return all(self.zone(seat) == "tasting" for seat in self.remaining)

    @property
    def plays_on(self) -> bool:
        """Whether this turn may have another roll, or another question."""
        return self.asked < QUICK_QUESTIONS

    def is_out(self, seat: int) -> bool:
        return self.players[seat].out

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.players)

    def others(self, seat: int) -> list[int]:
        return [other for other in self.seats if other != seat]

    def rivals(self, seat: int) -> list[int]:
        return [other for other, team in enumerate(self.players) if other != seat and not team.out]

    def zone(self, seat: int) -> Zone:
        return self.board.zone(self.players[seat].space)

    def clues_owed(self, seat: int) -> int:
        """How many more clues a quick game wants of a team that has come so far."""
        team = self.players[seat]
        due = sum(team.space >= space for space in self.board.clue_spaces) if self.quick else 0
        return max(due - len(team.shown), 0)

    def grape_name(self, grape_id: str) -> str:
        return next(grape.name for grape in self.grapes if grape.id == grape_id)

    def why_not_reach(self, seat: int, rival: int) -> str:
        if self.players[rival].out:
            return f"{self.names[rival]} went out earlier."
        if not self.last_call and ZONES.index(self.zone(rival)) > ZONES.index(self.zone(seat)):
            return f"{possessive(self.names[rival])} wine is safe in a zone ahead."
        return ""

    def why_not_clue(self, seat: int, rival: int) -> str:
        """Why `seat` cannot make `rival` reveal a clue."""
        team = self.players[rival]
        spent = (
            ""
            if len(team.shown) < len(team.clues)
            else f"There is no clue left to ask of {self.names[rival]}."
        )
        return self.why_not_reach(seat, rival) or spent

    def why_not_guess(self, seat: int, rival: int) -> str:
        """Why `seat` cannot guess the wine of `rival`."""
        if why_not := self.why_not_reach(seat, rival):
            return why_not
        if self.zone(rival) == "tasting" and not (self.showdown or self.last_call):
            return f"{possessive(self.names[rival])} wine is safe until every team is in the Tasting Room."
        return ""

    def kept(self, seat: int, effect: Effect) -> Favor | None:
        """A Favor with this effect that `seat` is keeping."""
        for card in self.players[seat].favors:
            if self.favor_cards[card].effect == effect:
                return self.favor_cards[card]
        return None

    def use_kept(self, seat: int, effect: Effect, outcome: str) -> bool:
        """Spend a kept Favor with this effect, if `seat` has one. `outcome` ends the log line."""
        favor = self.kept(seat, effect)
        if favor is not None:
            self.give_up(seat, favor.id, "favor_used", f"{self.names[seat]} used {favor.title} {outcome}.")
        return favor is not None

    def give_up(self, seat: int, card: str, kind: str, text: str = "") -> None:
        """Move a kept Favor to the discards."""
        self.players[seat].favors.remove(card)
        self.favors.discards.append(card)
        source, target = spots.favors(seat), spots.deck("favor")
        self.say(kind, seat, text, source=source, target=target, item=card, cards=(card,))

    def gain(self, seat: int, token: Token, source: str, text: str = "", other: int | None = None) -> None:
        self.players[seat].tokens[token] += 1
        text = text or f"{self.names[seat]} gained a {token.title()} token."
        target = spots.tokens(seat)
        self.say("token", seat, text, source=source, target=target, item=token, amount=1, other=other)

    def spend(self, seat: int, token: Token) -> None:
        self.players[seat].tokens[token] -= 1
        text = f"{self.names[seat]} spent a {token.title()} token."
        self.say("token", seat, text, source=spots.tokens(seat), target=spots.BANK, item=token, amount=1)
