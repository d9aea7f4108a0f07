"""The six Wilds."""

from collections.abc import Iterator

from msgspec import structs

from game.core.decision import Option
from game.core.quiz import AfterQuestion, ask, take_verdict
from game.core.steps import Choice
from game.core.words import counted, possessive
from game.rules.vitivini import spots
from game.rules.vitivini.cards import MONEY_WILD_COINS, TRUCE_WILDS, WILDS
from game.rules.vitivini.doubts import settle_doubts
from game.rules.vitivini.moves import Target
from game.rules.vitivini.state import Player, State

_NO_TARGET = {
    "challenge": "No rival holds a card.",
    "confiscate": "No rival has a card or a coin.",
    "return": "No rival has bought a card yet.",
}


def _is_prey(player: Player, wild: str) -> bool:
    """Whether `Aim` would have a legal option against that rival."""
    if wild == "confiscate":
        return bool(player.hand or player.coins or player.portfolio)
    return bool(player.hand if wild == "challenge" else player.portfolio)


def why_no_target(state: State, seat: int, wild: str) -> str:
    if state.closing and wild in TRUCE_WILDS:
        return "Somebody has reached five cards, so only Money and Challenge can still be played."
    if wild in _NO_TARGET and not any(_is_prey(state.players[rival], wild) for rival in state.rivals(seat)):
        return _NO_TARGET[wild]
    return ""


def play(state: State, seat: int, wild: str) -> None:
    """Carry out a Wild that has left the hand."""
    state.wild_played = True
    state.deck.put_under(wild)
    state.say("wild", seat, f"{state.names[seat]} played {WILDS[wild].title}.", item=wild, cards=(wild,))
    if wild in _NO_TARGET:
        state.push(Aim(seat, wild))
    elif wild == "money":
        state.collect(seat, 0, MONEY_WILD_COINS, "collected")
    elif wild == "skip" or len(state.players) == 2:
        state.skip_next = True
    else:
        state.direction = -state.direction
        way = "clockwise" if state.direction == 1 else "anticlockwise"
        state.say("reversed", seat, f"Play now runs {way}.")


class Aim(Choice[State], frozen=True):
    """Choose what a Challenge, Confiscate or Return is played on."""

    kind = "aim"
    wild: str

    def prompt(self, state: State) -> str:
        task = {
            "challenge": "pick the rival whose hand you challenge",
            "confiscate": "pick a rival’s coins, hand or bought card to take",
            "return": "pick a rival’s bought card to send back",
        }
        return f"{state.names[self.seat]}, {task[self.wild]}."

    def options(self, state: State) -> Iterator[Option]:
        for rival in state.rivals(self.seat):
            player, name = state.players[rival], state.names[rival]
            if self.wild != "return":
                why_not = "" if player.hand else f"{possessive(name)} hand is empty."
                label = f"Pick from {possessive(name)} hand"
                yield Option(f"hand {rival}", label, spots.hand(rival), why_not, value=Target("hand", rival))
            if self.wild == "confiscate":
                why_not = "" if player.coins else f"There are no coins to take from {name}."
                label = f"Take {possessive(name)} {counted(player.coins, 'coin')}"
                yield Option(
                    f"coins {rival}", label, spots.coins(rival), why_not, value=Target("coins", rival)
                )
            if self.wild != "challenge":
                for card in player.portfolio:
                    target = Target("take" if self.wild == "confiscate" else "return", rival, card)
                    label = f"{'Take' if target.what == 'take' else 'Return'} {state.title(card)}"
                    yield Option(f"{target.what} {card}", label, spots.fact(card), value=target)

    def choose(self, state: State, option: Option) -> None:
        what, rival, card = option.value
        seat, mine, theirs = self.seat, state.players[self.seat], state.players[rival]
        me, them = state.names[seat], state.names[rival]
        if what == "hand":
            state.push(PickBlind(seat, self.wild, rival))
        elif what == "coins":
            coins, theirs.coins = theirs.coins, 0
            mine.coins += coins
            text = f"{me} took {counted(coins, 'coin')} from {them}."
            source, target = spots.coins(rival), spots.coins(seat)
            state.say("coins", seat, text, source=source, target=target, amount=coins, other=rival)
        else:
            theirs.portfolio.remove(card)
            if what == "take":
                mine.portfolio.append(card)
                text, target = f"{me} took {state.title(card)} from {them}.", spots.portfolio(seat)
            else:
                state.deck.put_under(card)
                text, target = f"{them} lost {state.title(card)}.", spots.DECK
            source = spots.portfolio(rival)
            state.say("fact", seat, text, source=source, target=target, item=card, other=rival, cards=(card,))


class PickBlind(Choice[State], frozen=True):
    """Pick one of a rival's cards by its back."""

    kind = "pick"
    wild: str
    rival: int

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, pick one of {possessive(state.names[self.rival])} cards, unseen."

    def options(self, state: State) -> Iterator[Option]:
        for index in range(len(state.players[self.rival].hand)):
            yield Option(f"pick {index + 1}", "Pick this card", spots.back(index), value=index)

    def choose(self, state: State, option: Option) -> None:
        seat, hand = self.seat, state.players[self.rival].hand
        card = state.random.shuffled(hand)[option.value]
        state.reveal()
        if self.wild == "challenge" and card not in WILDS:
            # Its id is opaque and it has no category, because the challenger must not learn which fact it is.
            question = structs.replace(state.facts[card].challenge, level=2)
            if state.is_child(seat):  # Facts have no children's questions, so a child gets two choices.
                question = structs.replace(question, wrong=question.wrong[:1])
            ask(state, question, "Challenge", self.rival, SettleChallenge(seat, self.rival, card))
            return
        hand.remove(card)
        state.players[seat].hand.append(card)
        prize = "a Wild" if self.wild == "challenge" else "a card"
        text = f"{state.names[seat]} took {prize} from {possessive(state.names[self.rival])} hand."
        source, target = spots.hand(self.rival), spots.hand(seat)
        state.say("cards", seat, text, source=source, target=target, amount=1, other=self.rival)


class SettleChallenge(AfterQuestion[State], frozen=True):
    asked = "challenge"
    rival: int
    card: str

    def run(self, state: State) -> None:
        seat, rival = self.seat, self.rival
        settle_doubts(state)
        if not take_verdict(state, self.card, state.facts[self.card].text):
            state.say("kept", rival, f"{state.names[rival]} kept the card.", other=seat)
            return
        state.players[rival].hand.remove(self.card)
        state.players[seat].portfolio.append(self.card)
        text = f"{state.names[seat]} won {state.title(self.card)} from {state.names[rival]}."
        source, target, card = spots.hand(rival), spots.portfolio(seat), self.card
        state.say("fact", seat, text, source=source, target=target, item=card, other=rival, cards=(card,))
