"""A VitiVini player. It scores each option by the points that it gains on the best rival."""

from collections.abc import Sequence
from itertools import combinations

from game.bots.player import QUIZ_SKILL
from game.core.decision import Decision, Option
from game.core.random import Random
from game.rules.vitivini.cards import GOAL_WORDS, MONEY_WILD_COINS, QUICK_GOAL, WILDS
from game.rules.vitivini.moves import END_TURN, Target
from game.rules.vitivini.scoring import ENDING_BONUS, set_bonuses
from game.rules.vitivini.view import View

CARD_WORTH = 1.0
"""Roughly what a card in hand is worth, in coins."""
TYPICAL_COST = 3.0
NOISE = {"easy": 4.0, "medium": 1.0, "hard": 0.0}
"""How many points each level may misjudge an option by."""
PATIENCE = 16
"""After this round even a trailing player ends the game, so that no table waits for ever."""


def choose(view: View, decision: Decision, level: str, random: Random) -> Option:
    judge = _Judge(view, decision.seat, level)
    if decision.kind == "trade":
        return judge.trade(decision.legal)
    worth = {"level": judge.level, "aim": judge.aim, "discard": judge.discard}.get(decision.kind)
    if worth is None:
        return random.choice(decision.legal)
    return max(decision.legal, key=lambda option: worth(option) + NOISE[level] * random.fraction())


class _Judge:
    def __init__(self, view: View, seat: int, level: str) -> None:
        self.view, self.seat, self.skill = view, seat, level
        self.me = view.players[seat]
        self.rivals = [other for other in range(len(view.players)) if other != seat]
        self.best_rival = max(view.players[rival].score for rival in self.rivals)

    def level(self, option: Option) -> float:
        reward = self.view.reward(self.seat, option.value)
        return 4 * QUIZ_SKILL[self.skill][option.value - 1] * (reward.coins + reward.cards * CARD_WORTH)

    def _bonus(self, cards: Sequence[str]) -> int:
        return sum(set_bonuses(self.view.facts[card].category for card in cards))

    def _adds(self, card: str, portfolio: Sequence[str]) -> int:
        """The points that `card` brings to a portfolio."""
        others = [each for each in portfolio if each != card]
        return self.view.facts[card].cost + self._bonus([*others, card]) - self._bonus(others)

    def _threat(self, rival: int) -> float:
        """How much of a rival's loss counts as a gain."""
        return 1.0 if self.view.players[rival].score == self.best_rival else 0.4

    def _target(self, target: Target) -> float:
        what, rival, card = target
        theirs = self.view.players[rival]
        if what == "coins":
            return theirs.coins * (1 + self._threat(rival))
        if what == "hand":
            return CARD_WORTH * (1 + self._threat(rival)) if theirs.hand_size else 0
        loss = self._adds(card, theirs.portfolio) * self._threat(rival)
        return loss + (self._adds(card, self.me.portfolio) if what == "take" else 0)

    def aim(self, option: Option) -> float:
        return self._target(option.value)

    def _wild(self, wild: str) -> float:
        players = self.view.players
        if wild == "money":
            return MONEY_WILD_COINS
        if wild == "challenge":
            return TYPICAL_COST * QUIZ_SKILL[self.skill][1]
        if wild == "reverse" and len(players) > 2:
            behind = players[(self.seat - self.view.direction) % len(players)]
            return 1.0 if players[self.view.next_player].score > behind.score else 0.0
        if wild in ("skip", "reverse"):
            return 2.5 * self._threat(self.view.next_player)
        worths = [
            self._target(Target("take" if wild == "confiscate" else "return", rival, card))
            for rival in self.rivals
            for card in players[rival].portfolio
        ]
        if wild == "confiscate":
            worths += [self._target(Target("coins", rival)) for rival in self.rivals]
        best = max(worths, default=0.0)
        ending_soon = any(len(player.portfolio) >= self.view.goal - 2 for player in players)
        saves_it = self.skill == "hard" and best < 5 and not ending_soon and self.me.hand_size <= 5
        return 0.0 if saves_it else best

    def trade(self, legal: list[Option]) -> Option:
        wilds = [option for option in legal if option.value in WILDS and self._wild(option.value) > 0]
        if wilds:
            return (
                wilds[0] if self.skill == "easy" else max(wilds, key=lambda option: self._wild(option.value))
            )
        offers = {option.value: option for option in legal if option.value in self.view.facts}
        basket = self._basket(list(offers))
        return offers[basket[0]] if basket else next(option for option in legal if option.id == END_TURN)

    def _basket(self, cards: list[str]) -> tuple[str, ...]:
        """The best affordable set of cards."""
        if self.skill == "easy":
            return tuple(cards[:1])
        facts, cards = self.view.facts, cards[:10]
        baskets = (basket for size in range(len(cards) + 1) for basket in combinations(cards, size))
        affordable = (each for each in baskets if sum(facts[card].cost for card in each) <= self.me.coins)
        return max(affordable, key=self._basket_worth)

    def _basket_worth(self, basket: tuple[str, ...]) -> float:
        portfolio = (*self.me.portfolio, *basket)
        gain = self._bonus(portfolio) - self._bonus(self.me.portfolio)
        if len(portfolio) >= self.view.goal:
            closing = self.view.last_round and self.view.goal == QUICK_GOAL
            if closing or self.me.score + gain + ENDING_BONUS >= self.best_rival:
                return 100 + gain + len(basket) / 10
            if len(self.me.portfolio) < self.view.goal and self.view.round <= PATIENCE:
                return -100
        sheltered = sum(self.view.facts[card].cost for card in basket)
        kinds = len({self.view.facts[card].category for card in portfolio})
        return gain + 0.8 * len(basket) + 0.1 * sheltered + 0.3 * kinds

    def discard(self, option: Option) -> float:
        card = option.value
        if card in WILDS:
            return -max(self._wild(card), 4.0 if card == "confiscate" else 0.5)
        fact = self.view.facts[card]
        return -(2 + self._adds(card, self.me.portfolio) - fact.cost * 1.2)


_WILD_REASONS = {
    "money": "It is three points for nothing.",
    "challenge": "A right answer wins a card without paying for it.",
    "confiscate": "What you take counts twice: once for you, and once against a rival.",
    "return": "It costs a rival a card that they paid for.",
    "skip": "The next player loses a turn’s cards and coins.",
    "reverse": "It makes the stronger of your neighbours wait.",
}
_REASONS = {
    "level": "It pays best for the chance of getting it right.",
    "roll": "The die picks your level.",
    "aim": "Of all that you could pick, this gains you most on the leader.",
    "pick": "The cards are shuffled, so one is as good as another.",
    "doubt": "Doubt only if you think that you know better: a wrong one costs a coin.",
    "discard": "It is the card that you are least likely to use.",
}


def explain(view: View, decision: Decision, option: Option) -> str:
    if decision.kind != "trade":
        return _REASONS[decision.kind]
    card, portfolio = option.value, view.players[decision.seat].portfolio
    if card in WILDS:
        return _WILD_REASONS[card]
    ending = "start the last turns" if view.goal == QUICK_GOAL else "end the game"
    if option.id == END_TURN:
        could_buy = any(each.value in view.facts for each in decision.legal)
        if len(portfolio) >= view.goal:
            return f"You have {GOAL_WORDS[view.goal][0]} cards, so this will {ending}."
        return (
            f"Buying now would {ending} with you behind." if could_buy else "Nothing more is worth doing now."
        )
    kinds, fact = [view.facts[each].category for each in portfolio], view.facts[card]
    if sum(set_bonuses([*kinds, fact.category])) > sum(set_bonuses(kinds)):
        return f"{fact.title} completes a set, for two more points."
    if len(portfolio) >= view.goal - 1:
        return f"With {fact.title} you can {ending} while you are ahead."
    goal = GOAL_WORDS[view.goal][0]
    return f"{fact.title} keeps your coins’ value, and takes you a step nearer to {goal} cards."
