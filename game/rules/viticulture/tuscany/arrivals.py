"""What two of the special workers may do on being placed. Each must leave `rest`, its action, possible."""

from collections.abc import Iterator

from msgspec import structs

from game.core.decision import Option
from game.core.steps import DONE, Choice
from game.rules.viticulture import checks, crew, spots, terms
from game.rules.viticulture.effects import Effect, Poach, Relieve
from game.rules.viticulture.state import Player, State, Worker, without
from game.rules.viticulture.tuscany.cellarage import SPOILS_THE_REST
from game.rules.viticulture.values import Poaching, Terms


class _Arrival(Choice[State], frozen=True):
    rest: Effect | None

    @property
    def secret(self) -> bool:  # type: ignore[override]
        return self.rest is not None and checks.needs_hand(self.rest)

    def _spoils(self, state: State, player: Player) -> str:
        return SPOILS_THE_REST if self.rest and checks.why_not(state, player, self.rest) else ""

    def is_due(self, state: State) -> bool:
        return any(each.value and (self.secret or not each.why_not) for each in self.options(state))


class PickRelieved(_Arrival, frozen=True):
    kind = "recall"

    def _workers(self, state: State) -> list[Worker]:
        season_of = state.game_board.season_of
        return [
            worker
            for worker in state.board
            if worker.seat == self.seat
            and worker.kind in ("worker", "temporary")
            and worker.space
            and season_of[worker.action] == state.season
        ]

    def stated_terms(self) -> Terms:
        return Terms(Relieve())

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, your relief hand can send a worker home, to work again."

    def options(self, state: State) -> Iterator[Option]:
        for worker in self._workers(state):
            after = structs.replace(state, board=tuple([each for each in state.board if each != worker]))
            why_not = self._spoils(after, state.players[self.seat])
            yield structs.replace(crew.recall_option(state, worker), why_not=why_not, private=self.secret)
        yield DONE

    def choose(self, state: State, option: Option) -> None:
        if option.value:
            crew.recall(state, option.value)


class PickPoached(_Arrival, frozen=True):
    kind = "poach"
    how: Poach

    def stated_terms(self) -> Terms:
        return Terms(self.how)

    def prompt(self, state: State) -> str:
        deal = f"pay an opponent here {self.how.lira} lira for one of their visitors"
        return f"{state.names[self.seat]}, your guest poacher may {deal}."

    def options(self, state: State) -> Iterator[Option]:
        player, action = state.players[self.seat], state.board[-1].action
        if player.lira >= self.how.lira and action not in terms.PRIVATE_SPACES:
            why_not = self._spoils(state, structs.replace(player, lira=player.lira - self.how.lira))
            here = {worker.seat for worker in state.board if worker.action == action}
            for seat in filter(here.__contains__, state.opponents(self.seat)):
                for deck in (each for each in terms.VISITOR_DECKS if state.held(state.players[seat], each)):
                    yield Option(
                        f"poach {seat} {deck}",
                        f"Take one of {state.names[seat]}’s {deck} visitors",
                        spots.visitors(seat, deck),
                        why_not,
                        value=Poaching(seat, deck),
                        private=self.secret,
                    )
        yield DONE

    def choose(self, state: State, option: Option) -> None:
        if not option.value:
            return
        (other, deck), seat = option.value, self.seat
        state.hand_lira(seat, other, self.how.lira)
        victim = state.players[other]
        card = state.roll([card for card in victim.hand if state.card(card).deck == deck])
        victim.hand = without(victim.hand, card)
        state.players[seat].hand += (card,)
        text = f"{state.names[seat]} took a {deck} visitor from {state.names[other]}."
        source, target = spots.hand(other), spots.hand(seat)
        state.say("give", seat, text, source=source, target=target, item=deck, amount=1, other=other)
