"""Drafting structure cards, on the board that has no way to draw them."""

from collections.abc import Iterator

from game.core.decision import Option
from game.core.steps import Choice, Step
from game.rules.viticulture import spots
from game.rules.viticulture.state import State, without
from game.rules.viticulture.tuscany.structure_cards import DRAFTED


class DealPackets(Step[State], frozen=True):
    def run(self, state: State) -> None:
        if len(state.players) == 1:
            state.draw(self.seat, ["structure"] * DRAFTED)
            return
        for player in state.players:
            player.packet = tuple(filter(None, (state.take_top("structure") for _ in range(DRAFTED))))
        state.say(
            "note", None, f"Everyone has {DRAFTED} structure cards to keep one of, and pass the rest on."
        )
        _ask_all(state, self.seat)


def _ask_all(state: State, first: int) -> None:
    seats = [(first + step) % len(state.players) for step in state.seats]
    state.turn = first
    state.push(*map(PickFromPacket, seats), PassPackets(first))


def _keep(state: State, seat: int, card: str) -> None:
    player = state.players[seat]
    player.packet, player.hand = without(player.packet, card), (*player.hand, card)
    text, source = f"{state.names[seat]} kept a structure card.", spots.deck("structure")
    state.say("draw", seat, text, source=source, target=spots.hand(seat), item="structure", amount=1)


class PickFromPacket(Choice[State], frozen=True):
    kind = "draft"
    secret = True

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, keep one structure card. The rest go to the player on your right."

    def options(self, state: State) -> Iterator[Option]:
        for card in state.players[self.seat].packet:
            yield Option(
                f"keep {card}", f"Keep {state.title(card)}", spots.offered(card), value=card, private=True
            )

    def choose(self, state: State, option: Option) -> None:
        _keep(state, self.seat, option.value)
        state.turn = (self.seat + 1) % len(state.players)


class PassPackets(Step[State], frozen=True):
    def run(self, state: State) -> None:
        first, *others = [player.packet for player in state.players]
        for player, packet in zip(state.players, [*others, first], strict=True):
            player.packet = packet
        state.reveal()
        if len(first) > 1:
            _ask_all(state, self.seat)
            return
        for player in state.players:
            _keep(state, player.seat, player.packet[0])
