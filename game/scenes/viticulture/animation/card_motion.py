"""Cards that are dealt, shown, played and planted."""

from collections.abc import Mapping
from functools import partial

from pygame import Surface

from game.core.decision import Event
from game.rules.viticulture import spots
from game.scenes.viticulture import clips, estate, family, layout, places, rival
from game.scenes.viticulture.animation.cues import Cueing
from game.scenes.viticulture.sight import is_last_year
from game.ui.canvas import Canvas, Point
from game.ui.motion import Clip, Look, flight
from game.ui.widgets.cards import turn_over

_TINY = 0.18
_LETTERS_A_SECOND = 28


class CardMotion(Cueing):
    def _show_card(
        self,
        face: Look,
        source: Point,
        seconds: float,
        arrives: Mapping[str, int] | None = None,
    ) -> None:
        """A card comes to the middle of the stage, and stays long enough to be read."""
        centre = layout.ROOM.center
        self.add(flight(face, source, centre, zoom=(_TINY, 1), arc=0), sound="card")
        still = Clip(seconds, lambda canvas, t: canvas.place(face(canvas), centre))
        self.add(still, arrives=arrives)

    def _family(self, event: Event) -> None:
        card = next(each for player in self.view.players for each in player.family if each.id == event.item)

        def face(canvas: Canvas) -> Surface:
            return canvas.sprite(card, (300, 400), lambda on, rect: family.draw(on, card, rect))

        self._show_card(face, self._place(spots.SUPPLY), 0.6)

    def _rival(self, event: Event) -> None:
        drawn = (card for each in (self.view.rival, self.before.rival) if each for card in each.discards)
        card = next((each for each in drawn if each.number == event.number), None)
        if card is None:
            return

        def face(canvas: Canvas) -> Surface:
            return canvas.sprite(
                (card, event.item),
                rival.CARD_SIZE,
                partial(rival.paint_card, self.view.game_board, card, event.item),
            )

        self._show_card(face, self._place(spots.RIVAL), 1.5, {"rival card": 1})

    def _hidden_card(self, event: Event) -> None:
        source, target = self._ends(event)
        clip = flight(clips.back(event.item), source, target, zoom=(0.3, 0.3), spin=14)
        if event.target == self._open_hand:
            clip = flight(clips.back(event.item), source, target, zoom=(0.3, 1), spin=14)
        overlap = 0.3 if self._follows_alike(event) else 0
        self.carry(clip, event.source, event.target, overlap=overlap)

    def _card(self, event: Event) -> None:
        card = self.faces[event.item]
        source, target = self._ends(event)
        if self.phase == "year-end" and is_last_year(self.view):
            self.add(Clip(0.01), leaves={event.source: 1})  # The hand limit no longer matters.
            return
        own = event.source == self._open_hand
        if (
            event.source == spots.hand(event.seat or 0)
            and event.seat == self.outset.mover
            and card.id in self.outset.held
        ):
            source, own = self.outset.held[card.id].center, True
        large = 1.4 if self.place == places.PARLOUR or card.wines else 0.5
        zoom = (
            1 if own or event.source == spots.STAGE else _TINY,
            large if event.target == spots.STAGE else _TINY,
        )
        if spots.kind_of(event.source) == "hand" and not own:
            clip = turn_over(
                clips.back(card.deck), clips.face(card), source, target, zoom=(0.4, max(zoom[1], 0.4))
            )
        else:
            clip = flight(clips.face(card), source, target, zoom=zoom, arc=0)
        clip.rest = 0 if event.source == spots.STAGE else 1
        leaves, arrives = (
            f"stage {card.id}" if end == spots.STAGE else end for end in (event.source, event.target)
        )
        self.carry(clip, leaves, arrives)
        if event.target == spots.STAGE and event.seat != self.outset.mover:
            self.add(Clip(1.2 + len(card.text) / _LETTERS_A_SECOND if card.effect else 0.8))

    def _vine(self, event: Event) -> None:
        vine = self.faces[event.item]
        plant = clips.picture(estate.plant_picture(vine), (100, 100))
        source, target = self._ends(event)
        if event.source == spots.STAGE:
            clip = flight(clips.face(vine), source, target, zoom=(0.5, _TINY), arc=0)
            clip.rest = 0
            self.add(clip, leaves={f"stage {vine.id}": 1}, sound="card")
            clip = clips.rise(plant, (target[0], target[1] + 22), 50)
        else:
            clip = flight(plant, source, target, zoom=(0.5, 0.5))
        self.add(clip, arrives={event.target: 1}, sound="step")
