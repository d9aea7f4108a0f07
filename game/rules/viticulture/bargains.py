"""Effects that single out opponents."""

from collections.abc import Iterator

from msgspec import structs

from game.core.decision import Option
from game.core.steps import DONE, Choice, Step
from game.core.words import counted
from game.rules.viticulture import effects as op
from game.rules.viticulture import estate, hand, needs, spots
from game.rules.viticulture.state import State
from game.rules.viticulture.terms import VISITOR_DECKS
from game.rules.viticulture.values import VISITOR, Cause, Terms
from game.rules.viticulture.wording import describe, some


class PickOpponents(Choice[State], frozen=True):
    """Name the opponents one by one. They are then dealt with in wake-up order."""

    kind = "opponent"
    effect: op.Treat | op.Summon
    named: tuple[int, ...] = ()

    def picked(self, state: State) -> tuple[str, ...]:
        return tuple(spots.player(seat) for seat in self.named)

    def stated_terms(self) -> Terms:
        return Terms(self.effect, self.effect.most - len(self.named))

    def prompt(self, state: State) -> str:
        effect = self.effect
        aim = f"to pay {effect.lira} lira" if isinstance(effect, op.Treat) else "to ask for a summer visitor"
        task = f"pick another opponent {aim} if you like" if self.named else f"pick an opponent {aim}"
        return f"{state.names[self.seat]}, {task}."

    def options(self, state: State) -> Iterator[Option]:
        for seat in state.opponents(self.seat):
            if seat not in self.named:
                yield Option(f"pick {seat}", state.names[seat], value=seat)
        if self.named:
            yield DONE

    def choose(self, state: State, option: Option) -> None:
        named, effect = self.named, self.effect
        if option.value is not None:
            named += (option.value,)
            price = effect.lira * (len(named) + 1) if isinstance(effect, op.Treat) else 0
            more = len(named) < min(effect.most, len(state.players) - 1)
            if more and not estate.why_not_pay(state.players[self.seat], price):
                state.push(structs.replace(self, named=named))
                return
        state.push(*(CallOn(self.seat, other, effect) for other in state.order if other in named))


class CallOn(Step[State], frozen=True):
    opponent: int
    effect: op.Treat | op.Summon

    def run(self, state: State) -> None:
        if isinstance(self.effect, op.Treat):
            state.hand_lira(self.seat, self.opponent, self.effect.lira)
        elif state.held(state.players[self.opponent], "summer"):
            state.push(hand.GiveCards(self.opponent, self.seat, 1, "summer"))
            return
        else:
            state.say("note", self.opponent, f"{state.names[self.opponent]} had no summer visitor to give.")
        state.score(self.seat, self.effect.vp, "visitors")


def visitors_held(state: State, seat: int) -> int:
    return state.held(state.players[seat], *VISITOR_DECKS)


def pledge_prompt(state: State, seat: int, toll: op.Toll, pledges: tuple[int, ...]) -> str:
    threat = f"{state.names[state.turn]} will {describe(toll.otherwise)}"
    visitors = counted(toll.visitors - sum(pledges), "more visitor" if any(pledges) else "visitor")
    return f"{state.names[seat]}, unless given {visitors}, {threat}. Will you offer any?"


def pledge_options(state: State, seat: int, wanted: int) -> Iterator[Option]:
    for count in range(1, min(wanted, visitors_held(state, seat)) + 1):
        yield Option(f"pledge {count}", f"Offer {some(count, 'visitor')}", value=count)
    yield Option("pledge 0", "Offer none", value=0)


class Forfeit(Choice[State], frozen=True):
    kind = "forfeit"
    demand: op.Demand
    cause: Cause = VISITOR

    def stated_terms(self) -> Terms:
        return Terms(self.demand)

    def prompt(self, state: State) -> str:
        deed = "makes a demand" if self.cause.name else f"played {state.title(state.stage[-1])}"
        return f"{state.names[self.seat]}, {state.names[state.turn]} {deed}. Choose what to give up."

    def options(self, state: State) -> Iterator[Option]:
        labels = {
            "vp": f"Lose {counted(self.demand.vp, 'point')}",
            "cards": f"Give {counted(self.demand.cards, 'card')}",
            "lira": f"Pay {self.demand.lira} lira",
        }
        for way, why_not in needs.forfeits(state.players[self.seat], self.demand).items():
            yield Option(f"forfeit {way}", labels[way], why_not=why_not, value=way)

    def choose(self, state: State, option: Option) -> None:
        seat, lira = self.seat, self.demand.lira
        if option.value == "vp":
            state.score(seat, -self.demand.vp, "spent")
        elif option.value == "cards":
            state.push(hand.GiveCards(seat, state.turn, self.demand.cards))
        else:
            state.hand_lira(seat, state.turn, lira)
