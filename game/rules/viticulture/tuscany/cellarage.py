"""Tuscany's work in the cellar: selling a wine, ageing a few, and filling an order as it is drawn."""

from collections.abc import Iterator

from msgspec import structs

from game.core.decision import Option
from game.core.steps import DONE, Choice
from game.core.words import counted
from game.rules.viticulture import cellar, checks, orders, spots, tokens
from game.rules.viticulture.cards import Wine
from game.rules.viticulture.effects import FillDrawn, Mature
from game.rules.viticulture.state import State, without
from game.rules.viticulture.terms import BEST_QUALITY
from game.rules.viticulture.tuscany.four_seasons import WINE_POINTS
from game.rules.viticulture.values import Terms, Token

SPOILS_THE_REST = "You could not finish your action after that."


def ripen(state: State, seat: int) -> None:
    if count := tokens.age_all(state, seat, "grape", BEST_QUALITY):
        state.say("note", seat, f"{state.names[seat]} aged {counted(count, 'grape')} by a year.")


class PickSale(Choice[State], frozen=True):
    kind = "sell-wine"

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, pick a wine to sell for points."

    def options(self, state: State) -> Iterator[Option]:
        for wine in cellar.every(state.players[self.seat].wines):
            label = f"Sell for {counted(WINE_POINTS[wine[0]], 'point')}"
            spot = tokens.token_spot("wine", self.seat, wine)
            yield Option(f"sell wine {cellar.code(wine)}", label, spot, value=Token(*wine))

    def choose(self, state: State, option: Option) -> None:
        text = f"{state.names[self.seat]} sold {tokens.token_name('wine', option.value)}."
        tokens.remove_token(state, self.seat, "wine", option.value, spots.SUPPLY, text)
        state.score(self.seat, WINE_POINTS[option.value.kind], "wine", option.at)


class PickToMature(Choice[State], frozen=True):
    kind = "age"
    how: Mature
    aged: tuple[Wine, ...] = ()
    """Where those already picked now are."""

    def _why_not(self, state: State, wine: Wine) -> str:
        player = state.players[self.seat]
        if wine in self.aged:
            return "This wine has just aged."
        can_age = cellar.can_age(player.wines, wine, player.cellar_limit)
        return "" if can_age else "There is no free slot above this wine."

    def is_due(self, state: State) -> bool:
        wines = cellar.every(state.players[self.seat].wines)
        return len(self.aged) < self.how.most and any(not self._why_not(state, wine) for wine in wines)

    def stated_terms(self) -> Terms:
        return Terms(self.how, self.how.most - len(self.aged))

    def prompt(self, state: State) -> str:
        task = "age another wine if you like" if self.aged else "pick a wine to age"
        return f"{state.names[self.seat]}, {task}, by {counted(self.how.years, 'year')}."

    def options(self, state: State) -> Iterator[Option]:
        for wine in cellar.every(state.players[self.seat].wines):
            spot, why_not = tokens.token_spot("wine", self.seat, wine), self._why_not(state, wine)
            yield Option(f"age {cellar.code(wine)}", "Age", spot, why_not, value=Token(*wine))
        if self.aged:
            yield DONE

    def choose(self, state: State, option: Option) -> None:
        if not option.value:
            return
        (kind, quality), player = option.value, state.players[self.seat]
        for _ in range(self.how.years):
            if cellar.can_age(player.wines, (kind, quality), player.cellar_limit):
                tokens.raise_tokens(state, self.seat, "wine", kind, [quality])
                quality += 1
        state.say("note", self.seat, f"{state.names[self.seat]} aged a {kind} wine to quality {quality}.")
        state.push(structs.replace(self, aged=(*self.aged, (kind, quality))))


class PickDrawnOrder(orders.PickOrder, frozen=True):
    """Any of the orders just `drawn` may be filled."""

    drawn: tuple[str, ...] = ()

    def is_due(self, state: State) -> bool:
        player = state.players[self.seat]
        return any(player.wines.values()) and any(card in player.hand for card in self.drawn)

    def stated_terms(self) -> Terms:
        return Terms(FillDrawn())

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, you may fill an order that you have just drawn."

    def options(self, state: State) -> Iterator[Option]:
        player = state.players[self.seat]
        for option in orders.PickOrder(self.seat).options(state):
            if option.value in self.drawn:
                after = structs.replace(player, hand=without(player.hand, option.value))
                spoils = not checks.fits_leading_to(state, after, option.value, self.rest)
                yield structs.replace(option, why_not=option.why_not or SPOILS_THE_REST * spoils)
        yield DONE

    def choose(self, state: State, option: Option) -> None:
        if option.value:
            state.push(self)
            super().choose(state, option)
