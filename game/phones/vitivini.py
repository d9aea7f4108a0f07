"""VitiVini on a phone."""

from collections import Counter

from msgspec import structs

from game.core.decision import Option
from game.core.quiz import BY_LEVEL, QuizView
from game.core.words import counted
from game.phones.files import art
from game.phones.quiz import QuizWriter
from game.phones.screen import Card, Figure, Section, Tab
from game.rules.vitivini import spots
from game.rules.vitivini.cards import DOUBT_STAKE, WILDS
from game.rules.vitivini.moves import Target
from game.rules.vitivini.view import View

HAND = "hand"


def _coins(count: int) -> Figure:
    return Figure(counted(count, "coin"), art("pieces/coin-blank"), str(count), "dark")


class VitiViniWriter(QuizWriter[View]):
    def summary(self) -> str:
        return counted(self.view.players[self.seat].coins, "coin")

    def next_up(self) -> int | None:
        return self.view.next_player

    def _reward(self, level: int) -> str:
        reward = self.view.reward(self.seat, level)
        return f"{counted(reward.cards, 'card')} and {counted(reward.coins, 'coin')}"

    def stakes(self, quiz: QuizView) -> str:
        return f"Right wins {self._reward(quiz.level) if quiz.kind == BY_LEVEL else self.view.prize}."

    def doubt_stakes(self) -> str:
        return f"Right wins {counted(DOUBT_STAKE, 'coin')}. Wrong loses {DOUBT_STAKE}."

    def tabs(self) -> list[Tab]:
        return [self._hand(), self._table()]

    def _face(self, card: str) -> Card:
        if fact := self.view.facts.get(card):
            tone, picture = fact.category.lower().replace(" ", "-"), art(f"facts/{card}")
            return Card(
                fact.title,
                fact.line,
                picture,
                tone=tone,
                kind=fact.category,
                tokens=(_coins(fact.cost),),
                details=(("", fact.text),),
            )
        return Card(WILDS[card].title, WILDS[card].text, art(f"wilds/{card}"), tone="wild", kind="Wild")

    def _hand(self) -> Tab:
        cards = []
        copies: Counter[str] = Counter()
        for name in self.view.players[self.seat].hand or ():
            copies[name] += 1
            buttons = self.buttons_at(spots.card(name))
            self.focus = HAND if buttons else self.focus
            lit = any(each.send for each in buttons)
            cards.append(
                structs.replace(self._face(name), id=f"{name} {copies[name]}", buttons=buttons, lit=lit)
            )
        cards.sort(key=lambda card: not card.lit)
        if self.decision and self.decision.secret:
            self.focus = HAND
        return Tab(HAND, "Hand", (Section(cards=tuple(cards), note="" if cards else "You hold no cards."),))

    def _table(self) -> Tab:
        players = self.view.players
        standings = tuple(
            Card(
                player.name,
                f"{len(player.portfolio)} bought, {player.hand_size} in hand",
                self.crest(seat).picture,
                figures=(_coins(player.coins),),
                kind=counted(player.score, "point"),
            )
            for seat, player in enumerate(players)
        )
        sections = [Section(self.look.progress, "people", standings)]
        for seat in sorted(range(len(players)), key=lambda each: each != self.seat):
            if bought := tuple(
                structs.replace(self._face(each), text="", details=()) for each in players[seat].portfolio
            ):
                whose = "Your" if seat == self.seat else f"{players[seat].name}’s"
                sections.append(Section(f"{whose} mat", "tiles", bought, folded=seat != self.seat))
        return Tab("table", "Table", tuple(sections))

    def between_questions(self) -> list[Section]:
        kind, options = self.decision.kind if self.decision else "", self.unplaced
        if kind == "level":
            levels = (self.button(each, detail=f"Wins {self._reward(each.value)}") for each in options)
            return [Section(buttons=tuple(levels))]
        if kind == "pick":
            back = art("pieces/back-fact")
            backs = (
                Card(f"Card {place}", picture=back, tone="wild", buttons=(self.button(each, tone="main"),))
                for place, each in enumerate(options, 1)
            )
            return [Section("", "tiles", tuple(backs))]
        aims = [each for each in options if isinstance(each.value, Target)]
        rivals = dict.fromkeys(each.value.rival for each in aims)
        return [self._aims(rival, [each for each in aims if each.value.rival == rival]) for rival in rivals]

    def _aims(self, rival: int, options: list[Option]) -> Section:
        cards = tuple(
            structs.replace(
                self._face(each.value.card), text="", details=(), buttons=(self.button(each, tone="main"),)
            )
            for each in options
            if each.value.card
        )
        buttons = tuple(self.button(each) for each in options if not each.value.card)
        return Section(self.view.players[rival].name, "tiles", cards, buttons=buttons)
