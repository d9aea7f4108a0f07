"""A hand, an estate, and the choice of the moment."""

from collections import Counter
from typing import Any

from msgspec import structs

from game.core.decision import Option
from game.core.words import counted
from game.phones.screen import Button, Card, Section, Tab
from game.phones.viticulture import choices, estate, faces, placing
from game.phones.writer import Writer
from game.rules.viticulture import spots
from game.rules.viticulture.values import Terms
from game.rules.viticulture.view import PlayerView, View

HAND = "hand"


class ViticultureWriter(Writer[View]):
    @property
    def me(self) -> PlayerView:
        return self.view.players[self.seat]

    def summary(self) -> str:
        return f"{counted(self.me.vp, 'point')} · {self.me.lira} lira"

    def prompt(self) -> str:
        if self.decision and self.decision.kind == "place":
            return "Place a worker." if self.decision.legal[1:] else "No worker can go anywhere."
        return super().prompt()

    def button(self, option: Option, label: str = "", **changes: Any) -> Button:
        if option.id == "pass" and option.warning and self.view.last_year:
            changes["warning"] = "The game is ending. This pass is your last, with workers still at home."
        return super().button(option, label, **changes)

    def next_up(self) -> int | None:
        view = self.view
        if not (self.look.decision and self.look.decision.kind == "place" and view.turn in view.order):
            return None
        at = view.order.index(view.turn) + 1
        return next(
            (seat for seat in view.order[at:] + view.order[:at] if not view.players[seat].passed), None
        )

    def tabs(self) -> list[Tab]:
        return [self._hand(), estate.own(self), estate.table(self)]

    def turn(self) -> list[Section]:
        if not self.decision:
            return []
        sections = [*placing.sections(self), *choices.sections(self)]
        if self.focus and not sections:
            return []
        self.focus = ""
        return [*self._in_play(), *sections]

    def _in_play(self) -> list[Section]:
        """The visitor, structure or vine that the choice is part of, or the relative whose gift it is."""
        staged = [self.view.cards[card] for card in self.view.stage[-1:]]
        cards = [structs.replace(faces.face(card), text="" if card.wines else card.text) for card in staged]
        terms = self.decision.terms if self.decision else None
        if isinstance(terms, Terms) and (source := faces.thing(self.view, spots.parse(terms.source))):
            return [Section("", "list", (source,))]
        if isinstance(terms, Terms) and terms.vine:
            first = faces.thing(self.view, spots.parse(spots.vine(self.seat, *terms.vine)))
            return [Section("Swap this", "list", (first,) if first else ()), Section("For")]
        if self.decision and self.decision.kind == "inherit":
            cards = [
                Card(each.name, each.text, faces.picture(f"family/{each.id}"), tone="family")
                for each in self.me.family
            ]
        return [Section(cards=tuple(cards))] if cards else []

    def _hand(self) -> Tab:
        tiles: list[Card] = []
        rows: list[Card] = []
        copies: Counter[str] = Counter()
        order = list(self.view.deck_sizes)
        all_here = all(spots.kind_of(each.at) in ("", "card") for each in self.options)
        for name in sorted(self.me.hand or (), key=lambda each: order.index(self.view.cards[each].deck)):
            card, shortfall = self.view.cards[name], (self.me.shortfalls or {}).get(name)
            copies[name] += 1
            buttons = self.buttons_at(spots.card(name)) if all_here else ()
            self.focus = HAND if buttons else self.focus
            ready = bool(shortfall and shortfall.is_nothing)
            unplayable = ((self.me.left_out or {}) | (self.me.unplayable or {})).get(name, "")
            status = faces.needs(self.view, card, shortfall) if shortfall else unplayable
            shown = structs.replace(
                faces.face(card),
                id=f"{name} {copies[name]}",
                status=status,
                lit=any(each.send for each in buttons),
                ready=ready,
                buttons=tuple(each for each in buttons if each.send or ready or not status),
            )
            (tiles if faces.is_tile(card) else rows).append(shown)
        groups = [Section("", "tiles", _lit_first(tiles)), Section(cards=_lit_first(rows))]
        sections = sorted((each for each in groups if each.cards), key=lambda each: not each.cards[0].lit)
        if self.me.packet and not self.decision:
            packet = tuple(faces.face(self.view.cards[card]) for card in self.me.packet)
            sections.append(Section("With you in the draft", cards=packet))
        return Tab(HAND, "Hand", tuple(sections) or (Section(note="You hold no cards."),))


def _lit_first(cards: list[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: not card.lit))
