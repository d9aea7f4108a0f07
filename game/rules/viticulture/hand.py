"""Choices about cards: drawing, discarding, giving, salvaging and keeping."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache

from msgspec import structs

from game.core.decision import Option
from game.core.steps import DONE, Choice
from game.core.words import counted, listed
from game.rules.viticulture import checks, needs, spots
from game.rules.viticulture.kinds import ALL_DECKS, DECKS
from game.rules.viticulture.state import State, without
from game.rules.viticulture.terms import CARD_NOUNS, HAND_LIMIT
from game.rules.viticulture.values import Terms
from game.rules.viticulture.wording import cards_from, some

_DRAWS: dict[str, Option] = {
    deck: Option(f"draw {deck}", f"Draw {cards_from([deck])}", spots.deck(deck), value=deck)
    for deck in ALL_DECKS
}


def offer_draw(state: State, seat: int, decks: tuple[str, ...], count: int = 1) -> None:
    """Let a player draw `count` cards from their pick of `decks`, or as many as are left."""
    if len(state.decks[decks[0]].cards) < count:
        count = min(count, sum([len(state.decks[deck]) for deck in decks]))
    if count:
        state.stack.append(PickDeck(seat, decks, count))
    else:
        state.say("note", seat, f"No card was left for {state.names[seat]} to draw.")


@cache
def _either(decks: tuple[str, ...]) -> str:
    if len(decks) >= len(DECKS):
        return "a card from any deck"
    return listed((cards_from([deck]) for deck in decks), "or")


class PickDeck(Choice[State], frozen=True):
    """Name a deck for each of `count` cards, and only then see them."""

    kind = "draw"
    decks: tuple[str, ...]
    count: int
    named: tuple[str, ...] = ()

    def picked(self, state: State) -> tuple[str, ...]:
        return tuple(spots.deck(deck) for deck in self.named)

    def stated_terms(self) -> Terms:
        return Terms(None, self.count - len(self.named), self.named)

    def prompt(self, state: State) -> str:
        which = f" (card {len(self.named) + 1} of {self.count})" if self.count > 1 else ""
        return f"{state.names[self.seat]}, draw {_either(self.decks)}{which}."

    def options(self, state: State) -> Iterator[Option]:
        for deck in self.decks:
            pile = state.decks[deck]
            left = len(pile.cards) + len(pile.discards) > self.named.count(deck)
            yield _DRAWS[deck] if left else structs.replace(_DRAWS[deck], why_not="This deck is empty.")

    def choose(self, state: State, option: Option) -> None:
        named = (*self.named, option.value)
        if len(named) < self.count:
            state.push(structs.replace(self, named=named))
        else:
            state.draw(self.seat, named)


def _hand_options(state: State, seat: int, verb: str, what: str) -> list[Option]:
    cards, hand = state.box.cards, dict.fromkeys(state.players[seat].hand)
    if what == "card":
        return [*map(_any_card(verb), hand)]
    return [_card_option(verb, card, cards[card].deck, what) for card in hand]


@cache
def _any_card(verb: str) -> Callable[[str], Option]:
    return cache(lambda card: _card_option(verb, card, "", "card"))


@cache
def _card_option(verb: str, card: str, deck: str, what: str) -> Option:
    why_not = "" if needs.pays_for(deck, what) else f"It must be {some(1, CARD_NOUNS.get(what, what))}."
    return Option(f"{verb} {card}", verb.title(), spots.card(card), why_not, value=card, private=True)


@lru_cache(maxsize=4096)
def _play_option(card: str, why_not: str) -> Option:
    return Option(f"play {card}", "Play", spots.card(card), why_not, value=card, private=True)


def visitor_options(state: State, seat: int, deck: str, second: bool, bound: bool) -> Iterator[Option]:
    player, cards, playable = state.players[seat], state.box.cards, False
    for card in player.hand:
        if cards[card].deck == deck:
            why_not = checks.why_not_visitor(state, player, card)
            playable |= not why_not
            yield _play_option(card, why_not)
    if bound:
        why_not = "You took the bonus space, so you must play a second visitor." if playable else ""
        yield structs.replace(DONE, why_not=why_not, private=True)
    elif second:
        yield DONE


def discard_all(state: State, seat: int) -> None:
    for card in state.players[seat].hand:
        state.discard(seat, card)


class PickDiscard(Choice[State], frozen=True):
    """Discard `count` cards of a kind, to pay a visitor."""

    kind = "discard"
    secret = True
    what: str
    count: int

    def is_due(self, state: State) -> bool:
        return self.count > 0

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, pick {some(self.count, self.what)} to discard."

    def stated_terms(self) -> Terms:
        return Terms(left=self.count)

    def options(self, state: State) -> Iterable[Option]:
        return _hand_options(state, self.seat, "discard", self.what)

    def choose(self, state: State, option: Option) -> None:
        state.discard(self.seat, option.value)
        if self.count > 1:
            state.push(structs.replace(self, count=self.count - 1))


class TrimHand(PickDiscard, frozen=True):
    """Discard down to the hand limit."""

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, you can keep only {HAND_LIMIT} cards. Discard {self.count}."


class GiveCards(Choice[State], frozen=True):
    kind = "give"
    secret = True
    to: int
    count: int
    what: str = "card"
    """`card`, `visitor` or a deck."""

    def prompt(self, state: State) -> str:
        cards = counted(self.count, CARD_NOUNS.get(self.what, self.what))
        return f"{state.names[self.seat]}, pick {cards} to give to {state.names[self.to]}."

    def stated_terms(self) -> Terms:
        return Terms(left=self.count)

    def options(self, state: State) -> Iterable[Option]:
        return _hand_options(state, self.seat, "give", self.what)

    def choose(self, state: State, option: Option) -> None:
        giver = state.players[self.seat]
        giver.hand = without(giver.hand, option.value)
        state.players[self.to].hand += (option.value,)
        state.reveal()
        deck = state.card(option.value).deck if state.edition.open_kinds else ""
        text = (
            f"{state.names[self.seat]} gave {state.names[self.to]} {some(1, CARD_NOUNS.get(deck, 'card'))}."
        )
        source, target = spots.hand(self.seat), spots.hand(self.to)
        state.say("give", self.seat, text, source=source, target=target, item=deck, amount=1, other=self.to)
        if self.count > 1:
            state.push(structs.replace(self, count=self.count - 1))


class PickPile(Choice[State], frozen=True):
    """Take the top card of `count` different discard piles."""

    kind = "salvage"
    count: int
    taken: tuple[str, ...] = ()

    def is_due(self, state: State) -> bool:
        return len(self.taken) < self.count

    def prompt(self, state: State) -> str:
        return (
            f"{state.names[self.seat]}, take the top card of {'another' if self.taken else 'a'} discard pile."
        )

    def options(self, state: State) -> Iterator[Option]:
        for deck, pile in state.decks.items():
            why_not = "" if pile.discards else "This pile is empty."
            if deck in self.taken:
                why_not = "You have already taken from this pile."
            yield Option(
                f"take {deck}", f"Take the {CARD_NOUNS[deck]}", spots.discard(deck), why_not, value=deck
            )

    def choose(self, state: State, option: Option) -> None:
        card = state.decks[option.value].discards.pop()
        state.players[self.seat].hand += (card,)
        text = f"{state.names[self.seat]} took {state.title(card)} from the discards."
        state.say(
            "card", self.seat, text, source=option.at, target=spots.hand(self.seat), item=card, cards=(card,)
        )
        state.push(structs.replace(self, taken=(*self.taken, option.value)))


def reveal_tops(state: State, seat: int, keep: int) -> None:
    for deck in state.game_board.decks:
        if card := state.take_top(deck):
            state.revealed += (card,)
            text = f"{state.names[seat]} turned up {state.title(card)}."
            state.say(
                "card", seat, text, source=spots.deck(deck), target=spots.STAGE, item=card, cards=(card,)
            )
    state.push(KeepRevealed(seat, keep))


class KeepRevealed(Choice[State], frozen=True):
    """Keep `count` of the revealed cards; the rest are discarded."""

    kind = "keep"
    count: int

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, pick {counted(self.count, 'card')} to keep."

    def options(self, state: State) -> Iterator[Option]:
        for card in state.revealed:
            yield Option(f"keep {card}", f"Keep {state.title(card)}", value=card)

    def choose(self, state: State, option: Option) -> None:
        seat, card = self.seat, option.value
        state.revealed = without(state.revealed, card)
        state.players[seat].hand += (card,)
        text = f"{state.names[seat]} kept {state.title(card)}."
        state.say("card", seat, text, source=spots.STAGE, target=spots.hand(seat), item=card, cards=(card,))
        if self.count > 1:
            state.push(KeepRevealed(seat, self.count - 1))
            return
        for card in state.revealed:
            state.put_on_discards(seat, card, spots.STAGE)
        state.revealed = ()


class SortDraw(Choice[State], frozen=True):
    """The card sorter's extra card, after `drawn`."""

    kind = "sort"
    drawn: tuple[str, ...]

    def _decks(self, state: State) -> list[str]:
        decks = dict.fromkeys(state.card(card).deck for card in self.drawn)
        return [deck for deck in decks if state.decks[deck]]

    def is_due(self, state: State) -> bool:
        return state.sorting and bool(self._decks(state))

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, your card sorter may draw one more card, and then discard one."

    def options(self, state: State) -> Iterable[Option]:
        return [*(_DRAWS[deck] for deck in self._decks(state)), DONE]

    def choose(self, state: State, option: Option) -> None:
        if deck := option.value:
            state.sorting = False
            state.draw(self.seat, [deck])
            alike = [card for card in self.drawn if state.card(card).deck == deck]
            state.push(DiscardDrawn(self.seat, deck, 1, (*alike, state.players[self.seat].hand[-1])))


class DiscardDrawn(PickDiscard, frozen=True):
    drawn: tuple[str, ...]

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, discard one of the {CARD_NOUNS[self.what]}s that you just drew."

    def options(self, state: State) -> Iterable[Option]:
        return [each for each in super().options(state) if each.value in self.drawn]
