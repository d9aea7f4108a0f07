"""VitiVini's events, as things that move."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Surface, Vector2

from game.core.decision import Event
from game.rules.vitivini import spots
from game.rules.vitivini.view import View
from game.scenes.vitivini import cards
from game.scenes.vitivini.base import VitiViniBase
from game.scenes.vitivini.cards import Card
from game.scenes.vitivini.layout import layout_for
from game.scenes.vitivini.mat import Mat
from game.ui.animator import Animator
from game.ui.canvas import SCREEN, Canvas, Point
from game.ui.motion import Clip, between, ease, flight
from game.ui.widgets.cards import turn_over
from game.ui.widgets.dice import tumble
from game.ui.widgets.panels import tag

DIE_FACES = [f"pieces/die-{number}" for number in (1, 2, 3)]
_STAGE = (SCREEN.centerx, 380)
_SMALL = 0.2
_TURNING_ROUND = 2.4
"""Seconds for those who looked away to look back."""
LAID_DOWN = "laid down"
"""The timeline awaits this while the table is shown the cards that it missed."""


def _coin(canvas: Canvas) -> Surface:
    return canvas.picture("pieces/coin", (52, 52))


def _counts(event: Event) -> tuple[str, str]:
    """The bank and the deck do not count along, so what passes through them needs no redraw."""
    source, target = ("" if end in (spots.BANK, spots.DECK) else end for end in (event.source, event.target))
    return source, target


def laid_down(faces: Sequence[Card]) -> Clip:
    """Side by side, for long enough to turn round and read them."""
    seconds, zoom = _TURNING_ROUND + 1.2 * len(faces), min(1.45, 1800 / (len(faces) * (cards.SIZE[0] + 16)))

    def draw(canvas: Canvas, t: float) -> None:
        for index, face in enumerate(faces):
            x = _STAGE[0] + (index - (len(faces) - 1) / 2) * (cards.SIZE[0] + 16) * zoom
            grown = 0.6 + 0.4 * ease(between(t, 0, 0.2 / seconds))
            canvas.place(face.sprite(canvas), (x, _STAGE[1]), zoom=zoom * grown)

    return Clip(seconds, draw, {LAID_DOWN: 1}, sound="card", rest=1)


def moving(seat: int) -> str:
    """The timeline's key for a mat that is sliding to its new place."""
    return f"mat {seat}"


def make_room(table: VitiViniBase) -> None:
    """The mats that must move for a latecomer slide there."""
    view, mats = table.view, table.layout.mats
    before = layout_for(len(mats) - 1, view.goal, table.first_seats).mats
    movers = [seat for seat, mat in enumerate(before) if mat.area.center != mats[seat].area.center]

    def paint(seat: int, canvas: Canvas, area: FRect) -> None:
        player, mat = view.players[seat], Mat(area, view.goal)
        bought = [table.card(card) for card in player.portfolio]
        mat.stamp(canvas, table.look.seats[seat], player.score, player.hand_size, player.coins, bought, False)

    def draw(canvas: Canvas, t: float) -> None:
        for seat in movers:
            key = ("moving mat", table.look.seats[seat], view.players[seat])
            face = canvas.sprite(key, mats[seat].area.size, partial(paint, seat), 18)
            x, y = Vector2(before[seat].area.center).lerp(mats[seat].area.center, ease(between(t, 0.3, 1)))
            canvas.place(face, (x, y))

    if movers:
        table.timeline.add(Clip(1.8, draw, dict.fromkeys(map(moving, [*movers, len(before)]), 1), rest=1))


class VitiViniAnimator(Animator):
    def __init__(self, table: VitiViniBase, before: View) -> None:
        super().__init__(table.timeline)
        self.table, self.layout, self.before, self.view = table, table.layout, before, table.view

    def play(self, event: Event) -> None:
        match event.kind:
            case "coins":
                coin = partial(flight, _coin, *self._ends(event), zoom=(1, 0.75), arc=70)
                self.pay(coin, *_counts(event), event.amount, overlap=0.25)
            case "cards":
                self._hidden_cards(event)
            case "fact":
                self._fact(event)
            case "wild" if event.seat is not None:
                self._wild(event.item, spots.hand(event.seat))
            case "roll" if event.number:
                die = self.layout.die
                self.add(tumble(DIE_FACES, DIE_FACES[event.number - 1], die.center, die.w))
                self.tell()
            case "reversed":
                self.add(Clip(0.8, self._draw_spin), arrives={"direction": 1}, rest=1)
            case "skipped" if event.seat is not None:
                self._exclaim(event.seat, "Skipped!")
            case "doubt" if event.seat is not None:
                self._exclaim(event.seat, "Well doubted!" if event.right else "Wrong doubt", 0.7)
            case "kept" if event.seat is not None:
                self._exclaim(event.seat, "Kept!")

    def _is_open_hand(self, spot: str) -> bool:
        seat = self.table.viewer.seat
        return seat is not None and spot == spots.hand(seat)

    def _place(self, spot: str) -> Point:
        return self.layout.hand.center if self._is_open_hand(spot) else self.layout.place(spots.parse(spot))

    def _ends(self, event: Event) -> tuple[Point, Point]:
        return self._place(event.source), self._place(event.target)

    def _card_place(self, view: View, spot: str, card: str) -> Point:
        """The card's own place in a portfolio or an open hand, if `view` shows it there."""
        match spots.parse(spot):
            case spots.Spot("portfolio", int(seat)) if card in (bought := view.players[seat].portfolio):
                return self.layout.mats[seat].slot(bought.index(card), len(bought)).center
            case spots.Spot("hand", int(seat)) if card in (hand := view.players[seat].hand or ()):
                return self.table.hand_places(len(hand))[hand.index(card)].center
        return self._place(spot)

    def _hidden_cards(self, event: Event) -> None:
        """They travel face down, except on the last stretch into a hand that is open."""
        table, (source, target) = self.table, self._ends(event)
        hand = table.open_hand if self._is_open_hand(event.target) else ()
        for place in range(len(hand) - event.amount, len(hand)):
            if place >= 0:
                clip = turn_over(
                    cards.back, table.card(hand[place]).sprite, source, table.hand_places()[place].center
                )
            else:
                clip = flight(cards.back, source, target, zoom=(0.45, _SMALL), spin=14)
            self.carry(clip, *_counts(event), overlap=0.3)

    def _fact(self, event: Event) -> None:
        """A card whose face everybody sees. It pauses to be read, unless it left a hand that is open."""
        card = event.item
        if card not in (facts := self.before.facts | self.view.facts):
            return  # Phones have played on, and it was bought and sent back unseen.
        face = Card.of(card, facts[card]).sprite
        source = self._card_place(self.before, event.source, card)
        target = self._card_place(self.view, event.target, card)
        if self._is_open_hand(event.source):
            self.carry(flight(face, source, target, zoom=(1, 0.26)), "", spots.fact(card), overlap=0.3)
            return
        start = cards.back if spots.parse(event.source).kind == "hand" else face
        hold = 0.7 + _TURNING_ROUND * self.table.in_public
        self.add(turn_over(start, face, source, _STAGE, zoom=(_SMALL, 1.3), hold=hold), overlap=0.2)
        self.carry(flight(face, _STAGE, target, zoom=(1.3, 0.26), arc=0), "", spots.fact(card))

    def _wild(self, wild: str, hand: str) -> None:
        face = Card.of(wild, None).sprite
        self.carry(
            turn_over(cards.back, face, self._place(hand), _STAGE, zoom=(_SMALL, 1.45), hold=0.9), hand, ""
        )
        self.add(flight(face, _STAGE, self.layout.facts.center, zoom=(1.45, 0.3), arc=0, seconds=0.3))

    def _exclaim(self, seat: int, words: str, seconds: float = 1.0) -> None:
        x, y = self.layout.mats[seat].area.center
        self.add(Clip(seconds, lambda canvas, t: tag(canvas, words, (x, y - 36 * ease(t)))), rest=0)

    def _draw_spin(self, canvas: Canvas, t: float) -> None:
        area, direction = self.layout.direction, self.view.direction
        token = canvas.picture("pieces/direction", area.size, flip=direction < 0)
        canvas.place(token, area.center, angle=-direction * 360 * ease(t), zoom=1 + 1.6 * t * (1 - t))
