"""Viticulture's events, as things that move."""

from functools import partial
from itertools import dropwhile, takewhile

from game.core.decision import Event
from game.rules.viticulture import spots, terms
from game.scenes.viticulture import clips, estate, layout, look, places, ties
from game.scenes.viticulture.animation import moments
from game.scenes.viticulture.animation.card_motion import CardMotion
from game.scenes.viticulture.animation.cues import SLOTS
from game.scenes.viticulture.animation.estate_motion import EstateMotion
from game.scenes.viticulture.places import Place
from game.scenes.viticulture.sight import PHASES
from game.scenes.viticulture.tuscany.motion import TuscanMotion
from game.ui import theme
from game.ui.motion import Clip, flight

_ON_AN_ESTATE = (*SLOTS, "build", "vine", "harvest", "field", "demolish")
_AFTER_A_DELIVERY = ("season", "pass", "worker", "wine")
_SEASON_LINES = {
    "spring": "Choose when to wake up",
    "summer": "Plant, build and give tours",
    "fall": "Visitors arrive",
    "winter": "Harvest, make wine and fill orders",
}
_FOUR_SEASON_LINES = {
    "spring": "Build, give tours and place stars",
    "summer": "Plant, trade and welcome visitors",
    "fall": "Harvest and make wine",
    "winter": "Fill orders, sell wine and train",
}


class Director(CardMotion, EstateMotion, TuscanMotion):
    """Turns the events of one move into clips, and turns the stage to where each happens."""

    _announcement: Clip | None = None

    @property
    def announcing(self) -> bool:
        """A banner that everybody must read, such as the final year's, is up or still to come."""
        return any(clip is self._announcement for clip in self.timeline.clips)

    def show(self, event: Event) -> None:
        is_card = event.kind in ("card", "vine")
        if is_card and event.item not in self.faces:
            return  # Several moves came at once, and this card has since gone out of sight.
        if not self.outset.pinned:
            self.place = self._place_for(event)
        if is_card and event.target == spots.STAGE:
            self._lying.append(event.item)
            self.lineup.append(event.item)
        super().show(event)
        if (is_card or event.kind == "build") and event.source == spots.STAGE and event.item in self._lying:
            self._lying.remove(event.item)

    def _place_for(self, event: Event) -> Place:
        if event.kind == "season":
            passing = event.item == "year-end" and self.view.chart
            return self.place if passing else places.home(self.view, event.item)
        if event.kind in ("star", "region"):
            return places.MAP
        if event.kind == "year-end":
            return places.estate(event.seat or 0)
        if self.phase == "year-end" or event.seat is None:
            return self.place
        if event.kind == "card" and event.target == spots.STAGE:
            shown = self.faces[event.item].effect or spots.kind_of(event.source) == "deck"
            return places.PARLOUR if shown else places.estate(event.seat)
        if event.kind == "worker" and spots.kind_of(event.source) == "workers":
            action = spots.parse(event.target).name
            return places.village(self.view, self.view.game_board.season_of.get(action, self.phase))
        if event.kind in _ON_AN_ESTATE:
            return places.estate(event.seat)
        return places.CHART if event.kind in ("wake", "next-wake") else self.place

    def play(self, event: Event) -> None:
        match event.kind:
            case "season":
                self._season(event)
            case "worker" | "train":
                self._worker(event)
            case "vp":
                self._points(event)
            case "lira" | "residual":
                self._count(event)
            case "draw" | "give" | "shuffle":
                self._hidden_card(event)
            case "card":
                self._card(event)
            case "vine":
                self._vine(event)
            case "grape" | "wine":
                self._token(event)
            case "wake" if event.seat is not None:
                rooster = clips.picture(f"roosters/{self.emblems[event.seat]}", (84, 76))
                self.add(
                    flight(rooster, *self._ends(event), zoom=(0.5, 1)),
                    arrives={event.target: 1},
                    sound="step",
                )
            case "build" if self._at_the_estate:
                width, height = estate.STRUCTURE
                picture = clips.picture(f"structures/{event.item}", (width * 2, height * 2))
                clip = moments.building(
                    picture, layout.structure(self.view, event.seat or 0, event.item), height
                )
                self.add(clip, arrives={event.target: 1}, leaves={f"stage {card}": 1 for card in event.cards})
            case "advance" | "year-end" | "next-wake" | "star" | "region" | "trade" | "demolish":
                self._tuscan(event)
            case "harvest" if self._at_the_estate:
                self._harvest(event)
            case "family":
                self._family(event)
            case "field":
                self._field(event)
            case "rival":
                self._rival(event)
            case "blocker":
                self._blocker(event)
            case "token":
                clip, purse = (
                    flight(clips.picture("tokens/bonus", (48, 48)), *self._ends(event)),
                    spots.tokens(event.seat or 0),
                )
                self.add(
                    clip,
                    arrives={purse: 1} if event.amount > 0 else None,
                    leaves={purse: 1} if event.amount < 0 else None,
                    sound="coin",
                )
            case "first-player" if self.view.chart:
                self.add(flight(clips.picture("tokens/first-grape", (56, 56)), *self._ends(event)))
            case "first-player" if self.view.last_year and self.phase == "year-end":
                pass  # No year follows.
            case "first-player":
                self.add(
                    flight(
                        lambda canvas: canvas.picture("icons/flag", (40, 40), tint=theme.GLOW),
                        *self._ends(event),
                        seconds=0.8,
                    ),
                )
            case "note" if self.phase == "year-end" and event.seat is not None:
                self.add(Clip(0.01))
            case "pass" if self.view.chart:
                self.add(Clip(0.01))  # Moving on is what is shown.
            case "pass" | "note":
                self.add(Clip(0.45))

    def _blocker(self, event: Event) -> None:
        clip, blocker = (
            clips.walk(clips.picture("workers/rival", look.WORKER_SIZE), *self._ends(event), 0.7),
            {look.blocker_key(event.item): 1},
        )
        overlap = 0.6 if self._follows_alike(event) else 0
        if event.target == spots.RIVAL:
            self.add(clip, leaves=blocker, overlap=overlap)
        else:
            self.add(clip, arrives=blocker, overlap=overlap, sound="step")

    def _season(self, event: Event) -> None:
        if event.item == "year-end" and self.view.chart:
            self.add(Clip(0.01))  # Each player has had their own.
            return
        steps = (PHASES.index(event.item) - PHASES.index(self.phase)) % len(PHASES)
        leaves = {"phase": -steps} if steps else {}
        self.phase, self._closing = event.item, None
        if event.item == "year-end":
            title = "The game is over" if self.view.last_year else f"Year {event.number} ends"
            line = "One last ageing, then the count" if self.view.last_year else "Everything is a year older"
            self.add(self._banner(title, line), leaves=leaves)
        elif event.item == "spring" and self.view.rival and event.number == self.view.rival.years:
            clip = self._banner(
                "The final year!", f"Reach {self.view.rival.target} points by winter’s end", 3
            )
            self._announcement = self.add(clip, leaves=leaves, sound="fanfare")
        else:
            title = terms.SEASON_NAMES[event.item] + f" of year {event.number}" * (event.item == "spring")
            lines = _FOUR_SEASON_LINES if self.view.chart else _SEASON_LINES
            self.add(self._banner(title, lines[event.item]), leaves=leaves)

    def _banner(self, title: str, line: str, seconds: float = 1.2) -> Clip:
        """All the estates are there to be read, so it covers none of their rows."""
        return moments.banner(title, line, seconds, slim=self.place == places.ALL)

    def _bonus_after(self, order: Event) -> int:
        """The points that a space, a visitor or a structure adds to an order's own."""
        later = dropwhile(lambda each: each is not order, self.events)
        turn = takewhile(lambda each: each.kind not in _AFTER_A_DELIVERY, later)
        own = (each for each in turn if (each.kind, each.seat) == ("vp", order.seat) and each is not order)
        return sum(max(each.amount, 0) for each in own)

    def _points(self, event: Event) -> None:
        if self._loaded and self._at_the_estate:
            clip = moments.delivery(tuple(self._loaded), event.amount, self._bonus_after(event))
            self.add(clip, leaves={"cart": 1})
        self._loaded.clear()
        self._count(event)
        seat, goal, best = event.seat or 0, self.view.goal, max(self._scores)
        self._scores[seat] += event.amount
        top = self.view.most_vp
        if (
            best < goal <= self._scores[seat]
            and self.view.last_year
            and not self.view.rival
            and event.item != "map"
        ):
            line = f"{self.view.players[seat].name} has reached {goal} points. The game ends after winter."
            line += f" Scores stop at {top}." if top else f" {ties.BRIEFLY}"
            self._announce("The final year!", line)
        elif event.amount > 0 and self._scores[seat] == top:
            name = self.view.players[seat].name
            self._announce(f"Scores stop at {top}", f"{name} can go no higher. {ties.BRIEFLY}")
        elif (rival := self.view.rival) and event.item != "map":
            goal = rival.target - (self.view.players[seat].map_vp or 0)
            if best < goal <= self._scores[seat]:
                line = f"Stay ahead of the rival until year {rival.years} ends, and you win."
                self._announce("Goal reached!", line)

    def _announce(self, title: str, line: str) -> None:
        """Over the village, where it hides no card."""
        place = self.place
        if self._lying and not self.outset.pinned:
            self.place = places.village(self.view, self.phase)
        self._announcement = self.add(self._banner(title, line, 3), sound="fanfare")
        self.place = place

    def _worker(self, event: Event) -> None:
        seat = event.seat
        assert seat is not None
        figure = clips.picture(f"workers/{event.item}-{self.emblems[seat]}", look.WORKER_SIZE)

        def tally(spot: str) -> dict[str, int]:
            if (event.kind == "train" and not event.number) or spots.kind_of(spot) in (
                spots.SUPPLY,
                "recruit",
            ):
                return {}
            if spots.kind_of(spot) == "workers":
                return {spot if event.item in ("worker", "temporary") else f"{event.item} {seat}": 1}
            return {spots.figure(seat, event.item, spot): 1}

        source, target = self._ends(event)
        homing = self.phase == "year-end" or self._closing == seat
        if spots.kind_of(event.source) == "workers" and event.seat == self.outset.mover and not homing:
            source = layout.TRAY.center
        clip = clips.walk(
            figure, source, target, 1.0 if homing else 0.5 if seat == self.outset.mover else 0.8
        )
        overlap = 0.96 if homing and self._follows_alike(event) else 0
        self.add(
            clip,
            arrives=tally(event.target),
            leaves=tally(event.source),
            overlap=overlap,
            sound="" if overlap else "step",
        )
        if event.kind == "worker" and seat != self.outset.mover and not homing:
            self.add(Clip(0.5))  # Time to see where it went, before the stage turns.

    def _count(self, event: Event) -> None:
        """Coins, points or income fly to the figure that they change; a loss flies away from it."""
        name = {"vp": "points"}.get(event.kind, event.kind)
        source, target = self._ends(event)
        if event.amount < 0:
            source, target = target, source
        elif spots.kind_of(event.source) == "residual":
            source = self._place(spots.BANK)
        token = clips.picture(f"tokens/{name}", (52, 52))
        coin, origin = (
            partial(flight, token, source, target, zoom=(1, 0.55), arc=60),
            spots.kind_of(event.source),
        )
        self.pay(coin, event.source if origin == "lira" else "", event.target, event.amount)
