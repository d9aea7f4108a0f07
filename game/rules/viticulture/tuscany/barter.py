"""The trade action. Nothing is paid until both sides are named."""

from collections.abc import Iterator
from functools import lru_cache

from game.core.decision import Option
from game.core.steps import DONE, Choice
from game.core.words import counted
from game.rules.viticulture import cellar, checks, needs, spots, tokens
from game.rules.viticulture import effects as op
from game.rules.viticulture.state import State
from game.rules.viticulture.terms import COLOURS
from game.rules.viticulture.tuscany.four_seasons import TRADE_CARDS, TRADE_LIRA, TRADE_POINTS
from game.rules.viticulture.values import Cause, Goods, Terms, Token

PLAIN_GOODS = (Goods("lira"), Goods("vp"), Goods("cards"))
COSTS: dict[str, op.Effect] = {
    "lira": op.Pay(lira=TRADE_LIRA),
    "vp": op.Pay(vp=TRADE_POINTS),
    "cards": op.Discard("card", TRADE_CARDS),
}
GAINS = {"lira": op.Gain(lira=TRADE_LIRA), "vp": op.Gain(vp=TRADE_POINTS)}
_NAMES = {"lira": f"{TRADE_LIRA} lira", "vp": counted(TRADE_POINTS, "point"), "cards": f"{TRADE_CARDS} cards"}


def name_of(goods: Goods) -> str:
    return tokens.token_name("grape", goods.grape) if goods.grape else _NAMES[goods.what]


def _spot(seat: int, goods: Goods, giving: bool) -> str:
    if goods.grape:
        return tokens.token_spot("grape", seat, goods.grape)
    return spots.give(goods.what) if giving else spots.take(goods.what)


@lru_cache(maxsize=1024)
def _option(seat: int, goods: Goods, giving: bool, why_not: str) -> Option:
    verb, what = "give" if giving else "take", cellar.code(goods.grape) if goods.grape else goods.what
    label = f"{verb.title()} {name_of(goods)}"
    return Option(f"trade {verb} {what}", label, _spot(seat, goods, giving), why_not, value=goods)


class PickPayment(Choice[State], frozen=True):
    kind = "trade-give"
    optional: bool = False
    more: int = 0
    """How many trades may follow this one."""

    def is_due(self, state: State) -> bool:
        return not checks.why_not(state, state.players[self.seat], op.Barter())

    def stated_terms(self) -> Terms:
        return Terms(op.Barter(), 1 + self.more)

    def prompt(self, state: State) -> str:
        task = "trade again if you like: pick" if self.optional else "pick"
        return f"{state.names[self.seat]}, {task} what to give."

    def options(self, state: State) -> Iterator[Option]:
        player = state.players[self.seat]
        for goods in (*PLAIN_GOODS, *(Goods("grape", Token(*each)) for each in cellar.every(player.grapes))):
            yield _option(self.seat, goods, True, needs.why_not_give(player, goods.what))
        if self.optional:
            yield DONE

    def choose(self, state: State, option: Option) -> None:
        if option.value:
            state.push(PickReturn(self.seat, option.value, self.more))


class PickReturn(Choice[State], frozen=True):
    kind = "trade-take"
    given: Goods
    more: int = 0

    def picked(self, state: State) -> tuple[str, ...]:
        return (_spot(self.seat, self.given, True),)

    def stated_terms(self) -> Terms:
        return Terms(op.Barter(), 1 + self.more, given=self.given)

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, pick what to take for {name_of(self.given)}."

    def options(self, state: State) -> Iterator[Option]:
        no_cards = "" if self.given.what == "cards" else needs.why_not_draw(state, state.game_board.decks)
        for goods in PLAIN_GOODS:
            yield _option(self.seat, goods, False, no_cards * (goods.what == "cards"))
        for colour in COLOURS:
            grape = Token(colour, 1)
            full = 1 in state.players[self.seat].grapes[colour] and grape != self.given.grape
            yield _option(self.seat, Goods("grape", grape), False, "That slot is full." * full)

    def choose(self, state: State, option: Option) -> None:
        seat, given, taken = self.seat, self.given, option.value
        text, source = (
            f"{state.names[seat]} traded {name_of(given)} for {name_of(taken)}.",
            self.picked(state)[0],
        )
        state.say("trade", seat, text, source=source, target=option.at, item=taken.what)
        cause = Cause("trade", option.at, "trade")
        if given.grape:
            tokens.remove_token(state, seat, "grape", given.grape, spots.SUPPLY)
        else:
            state.owe(seat, COSTS[given.what], cause)
        if taken.grape:
            tokens.take_grape(state, seat, taken.grape.kind)
        elif taken.what in GAINS:
            state.owe(seat, GAINS[taken.what], cause)
        else:
            for _ in range(TRADE_CARDS):
                state.owe(seat, op.Draw(state.game_board.decks, either=True), cause)
