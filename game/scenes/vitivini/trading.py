"""Wilds and buying on a shared screen: the hand is open only briefly, and nobody misses a card."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from game.core.decision import Decision, Event
from game.core.words import listed
from game.rules.vitivini import outlook
from game.rules.vitivini.cards import HAND_LIMIT, QUICK_GOAL, WILDS
from game.rules.vitivini.moves import END_TURN
from game.rules.vitivini.scoring import ENDING_BONUS
from game.rules.vitivini.view import View
from game.scenes.vitivini.base import VitiViniBase
from game.scenes.vitivini.motion import LAID_DOWN, VitiViniAnimator, laid_down
from game.ui.theme import TextSize
from game.ui.widgets.buttons import Button

_ATTACKS = ("challenge", "confiscate", "return")


def is_unasked_win(lines: Sequence[Event], event: Event) -> bool:
    """Whether that one of `lines` is a Challenge that picked a Wild, about which there is no question."""
    if event.kind != "cards" or event.other is None:
        return False
    return next((each.item for each in reversed(lines) if each.kind == "wild"), "") == "challenge"


class Trading(VitiViniBase):
    _traded: tuple[int, int, bool] | None = None
    """The last `_moment` at which the player saw their hand after the question."""
    _missed: tuple[Event, ...] = ()
    """The cards that were laid down while the others looked away."""
    _catching_up: Event | None = None
    """What the prompt line says while they are shown to the table."""
    _cannot_pay: int | None = None
    """The decision at which a closed hand turned out to hold nothing that its owner can buy."""

    def refresh(self) -> None:
        super().refresh()
        decision = self.look.decision
        if decision and decision.kind == "trade" and self.viewer.seat == decision.seat:
            self._traded = self._moment

    @property
    def _moment(self) -> tuple[int, int, bool]:
        """A Wild may close the hand, so the buying after it needs a look of its own."""
        view = self.view
        return view.round, view.turn, view.wild_played

    @property
    def _unlooked(self) -> bool:
        """A person could end their turn without having seen what they might buy."""
        decision = self.decision
        if decision is None or decision.kind != "trade" or decision.seat in self.viewer.phones:
            return False
        unseen = self._traded != self._moment
        return unseen and self.viewer.seat is None and not outlook.is_spent(self.view)

    def buttons(self) -> list[Button]:
        """Enter has just closed the question, so a second press must not throw the turn away."""
        buttons = super().buttons()
        if self._unlooked:
            buttons[-1] = replace(
                buttons[-1], key="e", kind="wine", tip="End it without a look at your hand."
            )
        return [replace(each, also="e") if each.id == f"option {END_TURN}" else each for each in buttons]

    def unseen_purchase(self) -> Button:
        """It looks the same whatever the hand holds."""
        player = self.view.players[self.view.turn]
        poor = not outlook.can_buy(self.view, player.coins, player.hand_size)
        why_not = f"The cheapest card in this game costs {self.view.costs[0]}." * poor
        if self.decision and self.decision.id == self._cannot_pay:
            why_not = self._nothing_to_buy()
        return Button(
            "Buy my cheapest card",
            self._buy_cheapest,
            "u",
            "light",
            why_not=why_not,
            tip=""
            if why_not
            else "Your hand stays closed. Wilds come before buying, and Undo takes it back.",
            id="buy unseen",
            size=TextSize.SECTION,
        )

    def _buy_cheapest(self) -> None:
        own = self.session.look(self.view.turn)
        buys = [each for each in (own.decision.legal if own.decision else ()) if each.value in own.view.facts]
        if buys:
            cheapest = min(buys, key=lambda each: own.view.facts[each.value].cost)
            self.choose(structs.replace(cheapest, private=False, label="Buy it"))
        else:
            self._cannot_pay = self.decision.id if self.decision else None
            self.refuse(self._nothing_to_buy())

    def _nothing_to_buy(self) -> str:
        return f"{self.view.players[self.view.turn].name} cannot pay for any card in that hand."

    def is_public_moment(self, event: Event) -> bool:
        """An attack, the card that ends the game, or a purchase that plainly leaves nothing to buy with."""
        if event.kind != "fact" or event.seat is None:
            return event.kind == "wild" and event.item in _ATTACKS
        view, player = self.view, self.view.players[event.seat]
        if len(player.portfolio) + 1 >= view.goal:
            return True
        if event.other is not None or event.item not in view.facts:
            return False
        coins, cards = player.coins - view.facts[event.item].cost, player.hand_size - 1
        return not outlook.can_buy(view, coins, cards) and (cards <= HAND_LIMIT or view.closing)

    def changed(self) -> None:
        self._missed = tuple(each for each in self._missed if each in self.look.log)

    def animate(self, event: Event, before: View) -> None:
        self._show_missed()
        averted = self.viewer.seat == event.seat is not None and not self.viewer.no_curtains
        if averted and event.kind in ("fact", "wild") and event.other is None:
            self._missed += (event,)
        VitiViniAnimator(self, before).show(event)

    def close_secrets(self) -> None:
        super().close_secrets()
        self._show_missed()

    def hide_secrets(self) -> None:
        """After a pause the player is asked again to look, so that Enter does not end the turn."""
        if self.viewer.seat is not None:
            self._traded = None
        super().hide_secrets()

    def _show_missed(self) -> None:
        if self.viewer.seat is not None or not self._missed:
            return
        missed, seat = self._missed, self._missed[0].seat
        self._missed = ()
        cards = [self.card(each.item) for each in missed if each.item in (*WILDS, *self.view.facts)]
        if cards and seat is not None:
            words = f"{self.view.players[seat].name} laid down {listed([card.title for card in cards])}."
            self._catching_up = Event("news", seat, words)
            self.timeline.add(laid_down(cards))

    def news(self) -> Event | None:
        if self.timeline.awaits(LAID_DOWN):
            return self._catching_up
        return None if self.timeline.awaits("die") else super().news()

    def prompt(self, decision: Decision) -> str:
        """The public prompt cannot know whether there is a Wild or anything to buy; an open hand can."""
        player = self.view.players[decision.seat]
        name = player.name
        if decision.kind == "trade" and len(player.portfolio) >= self.view.goal:
            if self.view.goal != QUICK_GOAL:
                return f"{name}, ending your turn ends the game."
            if not (self.view.last_round or self.view.closing):
                return f"{name}, end your turn for +{ENDING_BONUS}. Last turns follow."
        if self._unlooked and decision.id == self._cannot_pay:
            first = "look at your hand to play a Wild, or " * (self.view.step == "wild")
            return f"{name}, {first}end your turn."
        log = self.look.log
        if self.decision and decision.kind == "trade" and log and is_unasked_win(log, log[-1]):
            return f"{name}, that was a Wild: it is yours with no question. Buy, or end your turn."
        if self._unlooked:
            wilds = " or play a Wild" * (self.view.step == "wild")
            return f"{name}, look at your hand to buy cards{wilds}."
        if decision.kind == "trade" and outlook.is_spent(self.view) and not self.computer_decides:
            return f"{name}, there is nothing more that you can do. End your turn."
        cards = [option.value for option in decision.legal]
        if decision.kind != "trade" or self.viewer.seat != decision.seat:
            return super().prompt(decision)
        can_buy, caution = any(card in self.view.facts for card in cards), self._caution(decision)
        wild = any(card in WILDS for card in cards)
        if self.app.household.settings.value.large_text and not caution:  # More words would have to shrink.
            moves = ["play a Wild"] * wild + ["buy"] * can_buy + ["end your turn"]
            return f"{name}, {listed(moves, 'or')}."
        if caution:
            moves = ["play a Wild"] * wild + ["buy cards"] * can_buy + ["end your turn"]
            return f"{name}, {listed(moves, 'or')}. {caution}"
        if wild:
            return super().prompt(decision) if can_buy else f"{name}, play a Wild, or end your turn."
        if can_buy:
            return f"{name}, buy any glowing cards, then end your turn. Each scores what it costs."
        return f"{name}, there is nothing more that you can do. End your turn."

    def _caution(self, decision: Decision) -> str:
        """What the end of this turn could cost, for somebody whose hand is open."""
        view = self.view
        if len(self.open_hand) > HAND_LIMIT and not view.closing:
            return f"You can keep only {HAND_LIMIT} in hand."
        costs = [view.facts[each.value].cost for each in decision.legal if each.value in view.facts]
        if self.look.game_options.get("doubts") and view.players[decision.seat].coins in costs:
            return "Keep a coin if you want to doubt."
        return ""
