"""What moves only in Tuscany: players through the seasons, stars, trades and demolitions."""

from game.core.decision import Event
from game.core.words import counted, possessive
from game.rules.viticulture import spots
from game.rules.viticulture.values import Site
from game.scenes.viticulture import clips, estate, layout, places
from game.scenes.viticulture.animation import moments
from game.scenes.viticulture.animation.cues import Cueing
from game.scenes.viticulture.tuscany import year_track
from game.ui.motion import Clip, Look, flight


class TuscanMotion(Cueing):
    def _tuscan(self, event: Event) -> None:
        seat = event.seat or 0
        match event.kind:
            case "advance":
                self._advance(event, seat)
            case "year-end":
                self._closing = seat
                title = f"{possessive(self.view.players[seat].name)} year is over"
                clip = moments.banner(title, "Workers come home, and the wine ages")
                self.add(clip, arrives={f"seasons {seat}": 1})
            case "next-wake":
                clip = flight(self._rooster(seat), *self._ends(event), zoom=(0.5, 0.7))
                self.add(clip, arrives={event.target: 1}, sound="step")
                self.add(Clip(0.5))
            case "star":
                star = clips.picture(f"stars/{self.emblems[seat]}", (80, 80))
                clip = flight(star, *self._ends(event), zoom=(1, 0.5), spin=140, seconds=0.7)
                self.carry(clip, event.source, event.target, sound="")
                self.add(moments.sparkle(self._place(event.target)), sound="tick")
            case "region":
                paid = event.seat is not None  # The rival's score has counted its regions all along.
                won = (
                    f"+{counted(event.amount, 'point')}"
                    if paid
                    else "The rival"
                    if event.target
                    else "Nobody"
                )
                self.add(moments.verdict(self._place(event.source), won, paid), sound="tick")
            case "trade":
                clip = moments.verdict(layout.ROOM.center, "A deal!", True)
                self.add(clip if self.place == places.MARKET else Clip(0.5), sound="coin")
            case "demolish" if self._at_the_estate:
                where = spots.parse(event.source)
                site = Site(event.item, **{where.kind: where.number})
                picture = clips.picture(f"structures/{event.item}", estate.STRUCTURE)
                self.add(moments.collapse(picture, layout.site(site)), sound="build")

    def _rooster(self, seat: int) -> Look:
        return clips.picture(f"roosters/{self.emblems[seat]}", (84, 76))

    def _advance(self, event: Event, seat: int) -> None:
        """Along the chart if that is on the stage, and otherwise from the player's panel to the top bar."""
        source, target = self._place(spots.player(seat)), year_track.near(event.item)
        if self.place == places.CHART:
            source, target = self._ends(event)
        clip = flight(self._rooster(seat), source, target, zoom=(0.7, 0.6), arc=10, seconds=0.6)
        self.add(clip, arrives={f"seasons {seat}": 1}, sound="step")
