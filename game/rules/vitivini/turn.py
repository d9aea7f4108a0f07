"""A turn: draw, question, Wild, buy, discard."""

from collections.abc import Iterator

from game.core.decision import Option
from game.core.quiz import BY_LEVEL, AfterQuestion, ask, draw_for, take_verdict
from game.core.steps import Choice, Step
from game.core.words import counted
from game.rules.vitivini import scoring, spots, wilds
from game.rules.vitivini.cards import DIE, GOAL_WORDS, HAND_LIMIT, REWARDS, WILDS, reward_for
from game.rules.vitivini.doubts import settle_doubts
from game.rules.vitivini.moves import END_TURN
from game.rules.vitivini.state import State

_LEVELS = tuple(
    Option(f"level {level}", f"Level {level}", spots.level(level), value=level) for level in REWARDS
)


class BeginTurn(Step[State], frozen=True):
    def run(self, state: State) -> None:
        open_turn(state, self.seat)
        state.collect(self.seat, 1, 1, "drew", number=0)
        state.push((RollLevel if state.players[self.seat].advanced else PickLevel)(self.seat))


def open_turn(state: State, seat: int) -> None:
    state.turn, state.step, state.wild_played = seat, "question", False
    state.count_turn(seat)
    state.reveal()
    state.say("turn", seat)


class PickLevel(Choice[State], frozen=True):
    kind = "level"

    def prompt(self, state: State) -> str:
        tip = "Level 1 is for you, and pays extra." if state.is_child(self.seat) else "Harder ones pay more."
        return f"{state.names[self.seat]}, pick a question. {tip}"

    def options(self, state: State) -> Iterator[Option]:
        return iter(_LEVELS)

    def choose(self, state: State, option: Option) -> None:
        _ask_level(state, self.seat, option.value)


class RollLevel(Choice[State], frozen=True):
    kind = "roll"

    def prompt(self, state: State) -> str:
        return f"{state.names[self.seat]}, roll the die for your question’s level."

    def options(self, state: State) -> Iterator[Option]:
        yield Option("roll", "Roll the die")

    def choose(self, state: State, option: Option) -> None:
        state.die = state.roll(DIE)
        text = f"{state.names[self.seat]} rolled a {state.die}."
        state.say("roll", self.seat, text, amount=state.die, number=state.die)
        _ask_level(state, self.seat, state.die)


def _ask_level(state: State, seat: int, level: int) -> None:
    pile = state.questions[level - 1]
    question = draw_for(state, seat, pile, lambda card: card)
    pile.put_under(question)
    state.bury(question.related)
    ask(state, question, f"Level {level}", state.reader, PayReward(seat, level))


class PayReward(AfterQuestion[State], frozen=True):
    asked = BY_LEVEL
    level: int

    def run(self, state: State) -> None:
        settle_doubts(state)
        if take_verdict(state):
            reward = reward_for(self.level, state.is_child(self.seat), len(state.players))
            state.collect(self.seat, reward.cards, reward.coins, "won")
        state.step = "wild"
        state.push(Trade(self.seat))


class Trade(Choice[State], frozen=True):
    """One Wild, then any number of purchases. The first purchase closes the Wild step."""

    kind = "trade"
    secret = True

    def prompt(self, state: State) -> str:
        name, coins = state.names[self.seat], counted(state.players[self.seat].coins, "coin")
        if state.step == "wild":
            return f"{name}, play a Wild if you like, then buy cards with your {coins}."
        return f"{name}, buy cards with your {coins}, or end your turn."

    def options(self, state: State) -> Iterator[Option]:
        player = state.players[self.seat]
        for card in dict.fromkeys(player.hand):
            yield self._play(state, card) if card in WILDS else self._buy(state, card)
        yield Option(END_TURN, "End turn")

    def _play(self, state: State, card: str) -> Option:
        if state.wild_played:
            why_not = "Only one Wild can be played in a turn."
        elif state.step != "wild":
            why_not = "Wilds come before buying. Undo your purchases to play one."
        else:
            why_not = wilds.why_no_target(state, self.seat, card)
        return Option(f"play {card}", "Play", spots.card(card), why_not, value=card, private=True)

    def _buy(self, state: State, card: str) -> Option:
        cost, coins = state.facts[card].cost, state.players[self.seat].coins
        why_not = f"It costs {counted(cost, 'coin')} and you have {coins}." if cost > coins else ""
        warning = "" if why_not else self._ending_warning(state, card)
        return Option(
            f"buy {card}", f"Buy for {cost}", spots.card(card), why_not, warning, card, private=True
        )

    def _ending_warning(self, state: State, card: str) -> str:
        player = state.players[self.seat]
        if len(player.portfolio) != state.goal - 1 or state.closing:
            return ""
        coins = player.coins - state.facts[card].cost
        mine = sum(scoring.points(state, [*player.portfolio, card], coins, finisher=True))
        scores = scoring.scores(state)
        leader = max(state.rivals(self.seat), key=scores.__getitem__)
        if scores[leader] <= mine:
            return ""
        name, theirs = state.names[leader], scores[leader]
        card = f"A {GOAL_WORDS[state.goal][1]} card"
        if state.quick:
            return f"{card} starts the last turns, and {name} would lead you {theirs} to {mine}."
        return f"{card} ends the game, and {name} would beat you {theirs} to {mine}."

    def choose(self, state: State, option: Option) -> None:
        if option.id == END_TURN:
            self._end(state)
            return
        card, player = option.value, state.players[self.seat]
        player.hand.remove(card)
        state.step = "wild" if card in WILDS else "buy"
        if card in WILDS:
            state.push(CloseWildStep(self.seat), self)
            wilds.play(state, self.seat, card)
            return
        fact, seat = state.facts[card], self.seat
        player.coins -= fact.cost
        player.portfolio.append(card)
        state.say("coins", seat, source=spots.coins(seat), target=spots.BANK, amount=fact.cost)
        text = f"{state.names[seat]} bought {fact.title} for {counted(fact.cost, 'coin')}."
        state.say(
            "fact",
            seat,
            text,
            source=spots.hand(seat),
            target=spots.portfolio(seat),
            item=card,
            cards=(card,),
        )
        state.push(self)

    def _end(self, state: State) -> None:
        seat, cards = self.seat, f"{GOAL_WORDS[state.goal][0]} cards"
        if len(state.players[seat].portfolio) >= state.goal:
            if not state.quick:
                state.finisher = seat
                state.say("over", seat, f"{state.names[seat]} has {cards}, and the game is over.")
                return
            if state.finisher is None:
                state.finisher = seat
                state.say("goal", seat, f"{state.names[seat]} reached {cards}. The others catch up on turns.")
        state.step = "discard"
        state.push(Discard(seat), PassTurn(seat))


class CloseWildStep(Step[State], frozen=True):
    def run(self, state: State) -> None:
        state.step = "buy"


class Discard(Choice[State], frozen=True):
    kind = "discard"
    secret = True

    def is_due(self, state: State) -> bool:
        return len(state.players[self.seat].hand) > HAND_LIMIT and not state.closing

    def prompt(self, state: State) -> str:
        extra = counted(len(state.players[self.seat].hand) - HAND_LIMIT, "card")
        return f"{state.names[self.seat]}, you can keep only five. Discard {extra}."

    def options(self, state: State) -> Iterator[Option]:
        for card in dict.fromkeys(state.players[self.seat].hand):
            yield Option(f"discard {card}", "Discard", spots.card(card), value=card, private=True)

    def choose(self, state: State, option: Option) -> None:
        state.players[self.seat].hand.remove(option.value)
        state.deck.put_under(option.value)
        text = f"{state.names[self.seat]} discarded a card."
        state.say("cards", self.seat, text, source=spots.hand(self.seat), target=spots.DECK, amount=1)
        state.push(self)


class PassTurn(Step[State], frozen=True):
    def run(self, state: State) -> None:
        following = state.after(self.seat)
        if state.skip_next and not _is_over(state):
            state.count_turn(following)
            state.say("skipped", following, f"{state.names[following]} lost a turn.")
            following = state.after(following)
        state.skip_next = False
        if _is_over(state):
            state.say(
                "over", None, "Everybody’s last turn is over." if state.closing else "The last round is over."
            )
            return
        neighbour = (self.seat + state.direction) % len(state.players)
        state.reader = self.seat if following != self.seat else neighbour
        state.push(BeginTurn(following))


def _is_over(state: State) -> bool:
    return state.turns == state.last_turn or not any(map(state.has_a_turn_left, state.seats))
