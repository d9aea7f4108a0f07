"""The Sommelier's Secret's events, as things that move."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Surface, Vector2

from game.core.decision import Event
from game.core.doubts import SETTLED
from game.core.words import counted, possessive
from game.rules.sommelier import spots
from game.rules.sommelier.cards import DIE
from game.rules.sommelier.view import View
from game.scenes.sommelier import cards, dock
from game.scenes.sommelier.base import SommelierBase
from game.scenes.sommelier.choices import favor_sprite
from game.scenes.sommelier.palette import RED_CONFETTI
from game.scenes.sommelier.teams import grape_name, token_key
from game.scenes.sommelier.track import AREA, PAWN
from game.ui.animator import Animator
from game.ui.canvas import Canvas, Point
from game.ui.motion import Clip, Look, between, ease, flight
from game.ui.palette import SHADOW
from game.ui.theme import CREAM, GLOW, Skin, with_alpha
from game.ui.widgets.cards import turn_over
from game.ui.widgets.dice import tumble

SPOILERS = {
    "roll": "The die is rolling…",
    "wrong_guess": "Is the guess right?",
    "unmasked": "Is the guess right?",
}
"""Events whose log line waits until they have been shown, and what is said meanwhile."""
_BIG_DIE, _HOP, _INSTANT = 210, 0.24, 0.01
_ACT_AT_ONCE = ("K", "C", "B")
"""Spaces that ask no question, so a piece that lands on one is told what happens next."""
_CONFETTI, _CONFETTI_COLOURS = 26, (CREAM, GLOW, RED_CONFETTI)


def _picture(name: str, size: Point) -> Look:
    return lambda canvas: canvas.picture(name, size)


def _reading_time(text: str) -> float:
    return 0.9 + len(text) / 40


def clear_of(pawn: Point, size: Point) -> Point:
    """The middle of a slip: the board's own, unless that would hide the pawn."""
    reach = (size[1] + PAWN[1]) / 2 + 20
    if pawn[1] < AREA.centery:
        return AREA.centerx, max(AREA.centery, pawn[1] + reach)
    return AREA.centerx, min(AREA.centery, pawn[1] - reach)


def _draw_confetti(canvas: Canvas, t: float) -> None:
    for index in range(_CONFETTI):
        reach = Vector2(t**0.3 * (400 + 37 * (index * 5 % 7)), 0).rotate(index * 360 / _CONFETTI)
        at = (AREA.centerx + reach.x, AREA.centery + reach.y * 0.62 + 70 * t * t)
        canvas.icon("grapes" if index % 2 else "sparkle", at, 44, _CONFETTI_COLOURS[index % 3])


class SommelierAnimator(Animator):
    rest = 1

    def __init__(self, table: SommelierBase, before: View) -> None:
        super().__init__(table.timeline)
        self.table, self.before, self.view = table, before, table.view
        self._spaces = {seat: team.space for seat, team in enumerate(before.players)}
        """Where each pawn stands, as far as the events have been played."""

    def play(self, event: Event) -> None:
        self.seat = self.view.turn if event.seat is None else event.seat
        self.name, self.panel = self.view.players[self.seat].name, self.table.panels[self.seat]
        if show := _SHOWS.get(event.kind):
            show(self)

    @property
    def other(self) -> int:
        assert self.event.other is not None
        return self.event.other

    @property
    def number(self) -> int:
        assert self.event.number is not None
        return self.event.number

    def slip(self, seat: int | None, heading: str, text: str) -> Look:
        emblem = "" if seat is None else self.table.emblems[seat]
        paint = partial(cards.draw_slip, emblem=emblem, heading=heading, text=text)
        return lambda canvas: canvas.sprite(
            ("slip", emblem, heading, text), cards.LARGE_SLIP if canvas.large_text else cards.SLIP, paint, 26
        )

    def announce(
        self, seat: int | None, heading: str, text: str, sound: str = "", seconds: float = 0
    ) -> None:
        look, seconds = self.slip(seat, heading, text), seconds or _reading_time(text)
        pawn = self.table.track.stand(self._spaces.get(self.seat, 0), self.seat)[0]

        def draw(canvas: Canvas, t: float) -> None:
            centre = clear_of(pawn, cards.LARGE_SLIP if canvas.large_text else cards.SLIP)
            canvas.place(look(canvas), centre, zoom=0.6 + 0.4 * ease(between(t, 0, 0.18 / seconds)))

        self.add(Clip(seconds, draw), sound=sound)

    def notice(self) -> None:
        event = self.event
        headings = {"showdown": "The final showdown", "time": "Last call", "cellar": "Cellar bonus"}
        if event.text:
            sound = {"arrive": "pour", "time": "tick"}.get(event.kind, "")
            self.announce(event.seat, headings.get(event.kind, self.name), event.text, sound)

    def doubt(self) -> None:
        heading = "Well doubted!" if self.event.right else "A wrong doubt"
        self.announce(self.seat, heading, self.event.text, seconds=1.1)

    def turn(self) -> None:
        """If several turns arrive at once, the first carries the whole change."""
        self.add(
            Clip(_INSTANT), arrives={"turn": self.timeline.shown("turn", self.view.turn) - self.before.turn}
        )

    def roll(self) -> None:
        result = dock.die_picture(self.event.item)
        self.add(tumble([dock.die_picture(face) for face in DIE], result, AREA.center, _BIG_DIE))
        self.tell()
        home = flight(
            _picture(result, (_BIG_DIE, _BIG_DIE)), AREA.center, dock.DIE.center, zoom=(1, 0.5), seconds=0.3
        )
        self.add(home, arrives={"die": 1})

    def move(self) -> None:
        start, distance = self.number - self.event.amount, self.event.amount
        way, look = (
            (1 if distance > 0 else -1),
            _picture(f"sommelier/pawns/{self.table.emblems[self.seat]}", PAWN),
        )
        stops = [
            self.table.track.stand(space, self.seat) for space in range(start, start + distance + way, way)
        ]
        hops, self._spaces[self.seat] = len(stops) - 1, self.number

        def draw(canvas: Canvas, t: float) -> None:
            hop = min(int(t * hops), hops - 1)
            share = t * hops - hop
            x, y = Vector2(stops[hop][0]).lerp(stops[hop + 1][0], ease(min(share, 1)))
            canvas.place(look(canvas), (x, y - 34 * math.sin(math.pi * share)))

        standing = {f"standing {self.seat}": 1}
        clip = Clip(
            min(_HOP * hops, 2.2), draw, {f"pawn {self.seat}": distance, **standing}, standing, "step"
        )
        self.add(clip)
        self.add(Clip(0.35))
        if self.event.item in _ACT_AT_ONCE:
            self.announce(self.seat, *self.table.track.about(self.number), seconds=1.6)

    def favor(self) -> None:
        card = self.event.item
        if card not in self.view.favor_cards:  # Phones have played on, and it is already discarded.
            return
        face = partial(favor_sprite, card=card, favor=self.view.favor_cards[card])
        hold = (
            0 if self.table.look.seats[self.seat].human else _reading_time(self.view.favor_cards[card].text)
        )

        def back(canvas: Canvas) -> Surface:
            return canvas.picture("sommelier/back-favor", cards.favor_size(canvas))

        self.add(turn_over(back, face, dock.DECKS["favor"].center, AREA.center, zoom=(0.12, 1), hold=hold))

    def favor_kept(self) -> None:
        card = self.event.item
        if card not in self.view.favor_cards:
            return
        face = partial(favor_sprite, card=card, favor=self.view.favor_cards[card])
        place = self.panel.favor(len(self.view.players[self.seat].favors) - 1)
        self.carry(flight(face, AREA.center, place, zoom=(1, 0.08)), "", self.event.target, rest=0)

    def favor_spent(self) -> None:
        look = _picture(f"sommelier/favors/{self.event.item}", (104, 68))
        self.add(
            flight(look, self.panel.favor(0), dock.DECKS["favor"].center, zoom=(0.6, 1)), sound="card", rest=0
        )
        if self.event.kind == "favor_used":
            self.notice()

    def token(self) -> None:
        kind = self.event.item
        giver, taker = (spots.parse(end).seat for end in (self.event.source, self.event.target))
        start, end = (
            AREA.center if seat is None else self.table.panels[seat].token(kind) for seat in (giver, taker)
        )
        source, target = ("" if seat is None else token_key(kind, seat) for seat in (giver, taker))
        look = _picture(f"sommelier/token-{kind}", (120, 120))
        if kind == "guess" and taker is None and self.timeline.awaits(f"out {giver}"):
            unspent = counted(self.event.amount, "Guess token")
            self.announce(giver, self.name, f"Out with {unspent} unspent: only a team that is in may guess.")
        clip = flight(look, start, end, zoom=(0.3 if source else 1, 0.3 if target else 1), seconds=0.6)
        self.carry(clip, source, target, self.event.amount, sound="coin", rest=1 if target else 0)

    def ask(self) -> None:
        rival = self.table.panels[self.other]
        key = _picture("sommelier/spaces/key", (80, 80))
        self.add(flight(key, self.panel.header.center, rival.area.center, spin=40, seconds=0.6))

    def clue(self) -> None:
        index = self.number
        heading, row = f"Clue {index + 1} from {self.name}", self.panel.row(index).center
        text = self.view.players[self.seat].revealed[index].text
        face = self.slip(self.seat, heading, text)
        if self.table.held_clue != (self.seat, index):
            hold = _reading_time(text)
            self.add(turn_over(self.slip(self.seat, heading, ""), face, row, AREA.center, hold=hold))
        self.add(
            flight(face, AREA.center, row, zoom=(1, 0.4), arc=0), arrives={f"clues {self.seat}": 1}, rest=0
        )

    def _guess(self, guesser: int, rival: int) -> str:
        """Put the guess to the rival, and return the grape's name."""
        names, grape = [team.name for team in self.view.players], grape_name(self.view, self.event.item)
        self.announce(
            guesser, f"A guess from {names[guesser]}", f"{names[rival]}, are you {grape}?", seconds=1.9
        )
        self.tell()
        return grape

    def wrong_guess(self) -> None:
        rival = self.other
        grape = self._guess(self.seat, rival)
        self.add(Clip(_INSTANT), arrives={f"wrong {rival}": 1})
        self.announce(rival, self.view.players[rival].name, f"No, we are not {grape}!", "wrong")

    def unmasked(self) -> None:
        self._guess(self.other, self.seat)
        face = self._turn_up("Unmasked!", f"{possessive(self.name)} secret was", "cork")
        home = flight(face, AREA.center, self.panel.area.center, zoom=(1, 0.2), arc=0)
        self.add(home, arrives={f"out {self.seat}": 1}, rest=0)

    def win(self) -> None:
        self._turn_up("Victory!", f"{self.name} kept the secret of", "fanfare")

    def _turn_up(self, title: str, owner: str, sound: str) -> Look:
        """Turn the team's wine face up in a burst of light."""
        grape, emblem = self.table.content.grape(self.event.item), self.table.emblems[self.seat]
        paint = partial(cards.draw_unmasked, emblem=emblem, title=title, owner=owner, grape=grape)

        def face(canvas: Canvas) -> Surface:
            return canvas.sprite(("unmasked", emblem, owner, grape.id), cards.PORTRAIT, paint, 26)

        back = _picture("sommelier/back-wine", cards.PORTRAIT)
        card = turn_over(back, face, self.panel.area.center, AREA.center, zoom=(0.2, 1), hold=3.2)

        def draw(canvas: Canvas, t: float) -> None:
            if light := ease(between(t, 0.1, 0.22)):
                canvas.box(AREA, Skin(with_alpha(SHADOW, 176), 4))
                canvas.place(canvas.picture("sommelier/burst", (1240, 830)), AREA.center, zoom=light)
                _draw_confetti(canvas, between(t, 0.1, 1))
            card.draw(canvas, t)

        self.add(Clip(card.seconds, draw), sound=sound)
        return face


_SHOWS: dict[str, Callable[[SommelierAnimator], None]] = {
    **dict.fromkeys(
        ("nothing", "clue_due", "cellar", "arrive", "showdown", "time"), SommelierAnimator.notice
    ),
    SETTLED: SommelierAnimator.doubt,
    "turn": SommelierAnimator.turn,
    "roll": SommelierAnimator.roll,
    "move": SommelierAnimator.move,
    "favor": SommelierAnimator.favor,
    "favor_kept": SommelierAnimator.favor_kept,
    "favor_used": SommelierAnimator.favor_spent,
    "favor_discarded": SommelierAnimator.favor_spent,
    "token": SommelierAnimator.token,
    "ask": SommelierAnimator.ask,
    "clue": SommelierAnimator.clue,
    "wrong_guess": SommelierAnimator.wrong_guess,
    "unmasked": SommelierAnimator.unmasked,
    "win": SommelierAnimator.win,
}
