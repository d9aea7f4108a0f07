"""What moves on an estate: fields, grapes and wines."""

from collections.abc import Mapping

from pygame import FRect, Surface

from game.core.decision import Event
from game.rules.viticulture import spots, terms
from game.scenes.viticulture import estate, estates, layout, look, places
from game.scenes.viticulture.animation import moments
from game.scenes.viticulture.animation.cues import SLOTS, Cueing
from game.ui.canvas import Canvas
from game.ui.motion import Clip, flight


class EstateMotion(Cueing):
    def _field(self, event: Event) -> None:
        def sign(canvas: Canvas) -> Surface:
            return canvas.sprite("sold sign", estate.SOLD_SIGN, estate.draw_sold_sign)

        field, market = spots.field(event.seat or 0, event.number or 0), layout.STRIP.center
        if event.item == "sold":
            clip = flight(sign, market, self._place(field))
            self.add(clip, arrives={f"sold {field}": 1}, sound="build")
        else:
            self.add(flight(sign, self._place(field), market), leaves={f"sold {field}": 1})

    def _harvest(self, event: Event) -> None:
        field = spots.parse(event.source)
        totals = self.view.players[field.seat].yields[field.number - 1]
        colours = [colour for colour, total in zip(terms.COLOURS, totals, strict=True) if total]
        clip = moments.harvest(layout.area(f"field {field.number}"), colours or terms.COLOURS)
        self.add(clip, arrives={f"picked {event.source}": 1})

    def _token(self, event: Event) -> None:
        def paint(canvas: Canvas, rect: FRect) -> None:
            if event.kind == "wine":
                look.bottle(canvas, event.item, event.number or "×", rect.center, rect.h)
            else:
                look.token(canvas, event.kind, event.item, event.number or "×", rect.center, rect.w)

        def token(canvas: Canvas) -> Surface:
            return canvas.sprite((event.kind, event.item, event.number), (48, 80), paint)

        arrives = {event.target: 1} if spots.kind_of(event.target) == event.kind else {}
        leaves = {event.source: 1} if spots.kind_of(event.source) in SLOTS else {}
        if self.phase == "year-end":
            self._age(arrives, leaves)
            return
        source, target = self._ends(event)
        if spots.kind_of(event.source) == "field" and self._at_the_estate:
            source = layout.area("crush pad").center
        if event.kind == "wine" and event.target == spots.STAGE:
            self._loaded.append((event.item, event.amount))  # type: ignore[arg-type]
        ageing = spots.kind_of(event.source) == spots.kind_of(event.target)
        clip = flight(token, source, target, arc=14 if ageing else 50, seconds=0.6)
        together = self._follows_alike(event) and self.cues[-1].event.seat == event.seat
        sound = _token_sound(event, ageing, together)
        self.add(clip, arrives=arrives, leaves=leaves, overlap=0.54 if together else 0, sound=sound)
        if spots.kind_of(event.source) == "field" and self._at_the_estate:
            field = spots.parse(event.source)
            totals = self.view.players[field.seat].yields[field.number - 1]
            due = min(totals[event.item != "red"], terms.BEST_QUALITY)
            if (event.number or 0) < due:
                x, y = layout.area("crush pad").midbottom
                self.add(moments.verdict((x, y + 40), f"{due} is taken", False))
        if event.text and event.target != spots.STAGE:
            self.add(Clip(0.35))

    def _age(self, arrives: Mapping[str, int], leaves: Mapping[str, int]) -> None:
        """At the year end, one shimmer goes over every estate, and then the numbers change."""
        if not self._aged and self.place == places.ALL:
            rooms = [
                room
                for seat, player in enumerate(self.view.players)
                for room, tokens, before in zip(
                    estates.columns(layout.estate_row(seat, len(self.view.players)))[-2:],
                    (player.grapes, player.wines),
                    (self.before.players[seat].grapes, self.before.players[seat].wines),
                    strict=True,
                )
                if any(tokens.values()) and tokens != before
            ]
            self.add(moments.ageing(rooms))
        self._aged = True
        self.add(Clip(0.001), arrives=arrives, leaves=leaves)


def _token_sound(event: Event, ageing: bool, together: bool) -> str:
    if event.kind == "wine" and not ageing:
        return "pour" if spots.kind_of(event.source) == "grape" else "cork"
    return "" if together else "tick"
