"""Filling an order: which one, and with which wines.

A step with a `rest` is one part of a visitor, and allows only what leaves the other part possible.
"""

from collections.abc import Iterator

from msgspec import structs

from game.core.decision import Option
from game.core.steps import Choice
from game.core.words import counted, listed
from game.rules.viticulture import cellar, checks, spots
from game.rules.viticulture.cards import Wine
from game.rules.viticulture.cellar import code
from game.rules.viticulture.effects import Effect
from game.rules.viticulture.state import State
from game.rules.viticulture.tokens import remove_token, token_name, token_spot
from game.rules.viticulture.values import Token
from game.rules.viticulture.wording import wine_list


class PickOrder(Choice[State], frozen=True):
    kind = "fill"
    secret = True
    rest: Effect | None = None

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, pick an order to fill."

    def options(self, state: State) -> Iterator[Option]:
        player = state.players[self.seat]
        for card in player.hand:
            if asked := state.card(card).wines:
                why_not = ""
                if lacking := cellar.missing(player.wines, asked):
                    why_not = f"You still need {listed(token_name('wine', wine) + '+' for wine in lacking)}."
                elif self.rest and not checks.fits_leading_to(state, player, card, self.rest):
                    why_not = checks.NO_SECOND_PART
                yield Option(f"fill {card}", "Fill", spots.card(card), why_not, value=card, private=True)

    def choose(self, state: State, option: Option) -> None:
        state.show(self.seat, option.value)
        Deliver(self.seat, self.rest).carry_on(state)


class Deliver(Choice[State], frozen=True):
    """Which wines go to the order on the stage: the cheapest fit that has all of `kept`."""

    kind = "deliver"
    rest: Effect | None = None
    kept: tuple[Wine, ...] = ()

    def _fits(self, state: State) -> list[tuple[Wine, ...]]:
        rest = None if self.rest is None or checks.needs_hand(self.rest) else self.rest
        fits = checks.fits_leading_to(state, state.players[self.seat], state.stage[-1], rest)
        return [fit for fit in fits if all(wine in fit for wine in self.kept)]

    def carry_on(self, state: State) -> None:
        fits = self._fits(state)
        if len(fits) == 1 and not self.kept:
            self._deliver(state, fits[0])
        else:
            state.push(self)

    def picked(self, state: State) -> tuple[str, ...]:
        return tuple(token_spot("wine", self.seat, wine) for wine in self._fits(state)[0])

    def prompt(self, state: State) -> str:
        fits = self._fits(state)
        change = ", or pick another wine to use" if len(fits) > 1 else ""
        return f"{state.names[self.seat]}, deliver {wine_list(fits[0])}{change}."

    def options(self, state: State) -> Iterator[Option]:
        fits = self._fits(state)
        yield Option("deliver", "Deliver")
        for wine in cellar.every(state.players[self.seat].wines):
            if wine not in fits[0]:
                why_not = (
                    "" if any(wine in fit for fit in fits) else "This wine cannot take a place in the order."
                )
                yield Option(
                    f"use {code(wine)}",
                    "Use this",
                    token_spot("wine", self.seat, wine),
                    why_not,
                    value=Token(*wine),
                )

    def choose(self, state: State, option: Option) -> None:
        if option.value:
            state.push(structs.replace(self, kept=(*self.kept, option.value)))
        else:
            self._deliver(state, self._fits(state)[0])

    def _deliver(self, state: State, fit: tuple[Wine, ...]) -> None:
        seat, order = self.seat, state.card(state.stage[-1])
        text = f"{state.names[seat]} filled {state.title(order.id)} with {counted(len(fit), 'wine')}"
        for wine in fit:
            line, named = (f"{text}: {wine_list(fit)}.", (order.id,)) if wine == fit[-1] else ("", ())
            remove_token(state, seat, "wine", wine, spots.STAGE, line, named)
        state.score(seat, order.vp, "orders")
        state.raise_residual(seat, order.residual)
        if state.modules:
            state.reward(seat, "fill")
        state.put_on_discards(seat, state.unstage(), spots.STAGE)
