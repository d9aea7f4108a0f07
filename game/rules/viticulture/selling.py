"""The sell action: grapes, or in the Essential edition a field."""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct

from game.core.decision import Option
from game.core.steps import DONE, Choice
from game.rules.viticulture import cellar, estate, spots
from game.rules.viticulture.cards import Wine
from game.rules.viticulture.state import Player, State
from game.rules.viticulture.terms import grape_price
from game.rules.viticulture.tokens import remove_token, token_name, token_spot
from game.rules.viticulture.values import Token


class FieldDeal(Struct, frozen=True, gc=False):
    field: int
    lira: int
    """What the player gains: below 0 for buying the field back."""


class Sell(Choice[State], frozen=True):
    kind = "sell"
    begun: bool = False
    """A grape has been sold, so only more grapes may follow."""

    def is_due(self, state: State) -> bool:
        return not self.begun or any(state.players[self.seat].grapes.values())

    def prompt(self, state: State) -> str:
        task = "sell another grape if you like" if self.begun else "pick a grape to sell"
        if state.edition.field_sales and not self.begun:
            task = "pick a grape or an empty field to sell"
            task += ", or buy a field back" * bool(state.players[self.seat].sold)
        return f"{state.names[self.seat]}, {task}."

    def options(self, state: State) -> Iterable[Option]:
        player = state.players[self.seat]
        options = [_grape_option(self.seat, grape) for grape in cellar.every(player.grapes)]
        if self.begun:
            options.append(DONE)
        elif state.edition.field_sales:
            options += [_field_option(player, field) for field in estate.field_numbers(player)]
        return options

    def choose(self, state: State, option: Option) -> None:
        if isinstance(option.value, FieldDeal):
            _trade_field(state, self.seat, option.value, option.at)
        elif grape := option.value:
            price = grape_price(grape.quality)
            remove_token(state, self.seat, "grape", grape, spots.SUPPLY)
            text = f"{state.names[self.seat]} sold {token_name('grape', grape)} for {price} lira."
            state.gain_lira(self.seat, price, text, option.at)
            state.push(Sell(self.seat, begun=True))


@cache
def _grape_option(seat: int, grape: Wine) -> Option:
    label = f"Sell for {grape_price(grape[1])} lira"
    return Option(f"sell {cellar.code(grape)}", label, token_spot("grape", seat, grape), value=Token(*grape))


def _field_option(player: Player, field: int) -> Option:
    price, sold = player.capacities[field - 1], field in player.sold
    return Option(
        f"{'buy' if sold else 'sell'} field {field}",
        f"{'Buy back' if sold else 'Sell'} for {price} lira",
        spots.field(player.seat, field),
        estate.why_not_trade_field(player, field),
        value=FieldDeal(field, -price if sold else price),
    )


def _trade_field(state: State, seat: int, deal: FieldDeal, spot: str) -> None:
    player, name, field = state.players[seat], state.names[seat], deal.field
    player.sold = tuple(sorted(set(player.sold) ^ {field}))
    if deal.lira > 0:
        state.say("field", seat, source=spot, target=spots.SUPPLY, item="sold", amount=field, number=field)
        state.gain_lira(seat, deal.lira, f"{name} sold field {field} for {deal.lira} lira.", spot)
    else:
        state.pay_lira(seat, -deal.lira, f"{name} bought field {field} back for {-deal.lira} lira.", (spot,))
        state.say("field", seat, source=spots.SUPPLY, target=spot, item="bought", amount=field, number=field)


class PickLand(Sell, frozen=True):
    """Sell a field or buy one back, where grapes are not for sale."""

    def prompt(self, state: State) -> str:
        back = ", or buy a field back" * bool(state.players[self.seat].sold)
        return f"{state.names[self.seat]}, pick an empty field to sell{back}."

    def options(self, state: State) -> Iterable[Option]:
        player = state.players[self.seat]
        return [_field_option(player, field) for field in estate.field_numbers(player)]
