"""What a seat, or the whole table, may see of a game of VitiVini."""

from msgspec import Struct

from game.core.quiz import BY_LEVEL, QuizView, quiz_view
from game.core.words import possessive
from game.rules.vitivini import scoring
from game.rules.vitivini.cards import PORTFOLIO_GOAL, Reward, reward_for
from game.rules.vitivini.state import State, TurnStep


class FactView(Struct, frozen=True):
    """A Fact Card's face, without its Challenge Question."""

    category: str
    cost: int
    title: str
    line: str
    text: str


class PlayerView(Struct, frozen=True, omit_defaults=True):
    name: str
    coins: int
    portfolio: tuple[str, ...]
    hand_size: int
    score: int
    advanced: bool
    hand: tuple[str, ...] | None = None
    child: bool = False
    """Their level 1 is a children's card, which pays more."""
    turns_owed: int = 0
    """While the game is `closing`, the turns that they have yet to begin."""


class View(Struct, frozen=True):
    turn: int
    direction: int
    step: TurnStep
    round: int
    next_player: int
    reader: int
    wild_played: bool
    deck_size: int
    die: int
    last_round: bool
    players: tuple[PlayerView, ...]
    facts: dict[str, FactView]
    """The faces of the Fact Cards that are in sight."""
    question: QuizView | None
    goal: int = PORTFOLIO_GOAL
    """How many bought cards end the game."""
    closing: bool = False
    """Somebody has reached a quick game's goal, and taken its bonus."""
    challenged: int | None = None
    """Whose card the open question would win."""
    costs: tuple[int, int] = (1, 5)
    """Of this game's cheapest and dearest Fact Cards."""
    final_turn: bool = False
    """Time has been called, and the game ends with this turn."""

    @property
    def prize(self) -> str:
        """What a Challenge wins, in words."""
        owner = "the" if self.challenged is None else possessive(self.players[self.challenged].name)
        return f"{owner} card, for free"

    def reward(self, seat: int, level: int) -> Reward:
        return reward_for(level, self.players[seat].child, len(self.players))


def view_of(state: State, viewer: int | None) -> View:
    players = tuple(
        PlayerView(
            state.names[seat],
            player.coins,
            tuple(player.portfolio),
            len(player.hand),
            score,
            player.advanced,
            tuple(player.hand) if seat == viewer else None,
            state.is_child(seat),
            state.turns_owed(seat),
        )
        for seat, (player, score) in enumerate(zip(state.players, scoring.scores(state), strict=True))
    )
    in_sight = [card for player in players for card in (*player.portfolio, *(player.hand or ()))]
    facts = [state.facts[card] for card in in_sight if card in state.facts]
    question, costs = quiz_view(state, viewer), [fact.cost for fact in state.facts.values()]
    return View(
        state.turn,
        state.direction,
        state.step,
        state.round,
        state.next_player,
        state.reader,
        state.wild_played,
        len(state.deck),
        state.die,
        state.last_round,
        players,
        {fact.id: FactView(fact.category, fact.cost, fact.title, fact.line, fact.text) for fact in facts},
        question,
        state.goal,
        state.closing,
        question.reader if question and question.kind != BY_LEVEL else None,
        (min(costs, default=1), max(costs, default=1)),
        state.turns == state.last_turn,
    )
