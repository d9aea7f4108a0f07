"""The Viticulture table: a stage that turns to the choice at hand, every player's panel, and a hand."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Self

from msgspec import structs
from pygame import FRect

from game.core.decision import Decision, Event, Option
from game.match.match import Match
from game.rules.viticulture import spots, terms
from game.rules.viticulture.cards import Card
from game.scenes.shell import Shell
from game.scenes.table.bars import draw_steps
from game.scenes.title import Title
from game.scenes.viticulture import (
    cards,
    hand,
    keyboard,
    layout,
    panels,
    places,
    pointing,
    prompt_buttons,
    prompts,
    rival,
    slots,
    stage,
    year_end,
)
from game.scenes.viticulture.browser import CardBrowser, enlarged
from game.scenes.viticulture.moving import Moving
from game.scenes.viticulture.places import Place
from game.scenes.viticulture.second_pass import SecondPass
from game.scenes.viticulture.sight import PHASES, Sight, is_last_year, moment
from game.scenes.viticulture.slate import chronicle
from game.scenes.viticulture.slate.retelling import Retelling, goal_reached
from game.scenes.viticulture.tuscany import year_track
from game.scenes.viticulture.tuscany.poached import Poached
from game.storage.saves import Slot
from game.ui.canvas import Canvas
from game.ui.widgets.buttons import Button

_STEPS = [*terms.SEASON_NAMES.values(), "Year end"]
_DISCARD_STEP = 3
_TAKEN_BACK = "The move was taken back. "


class ViticultureTable(Moving):
    paged = True
    aside, keep_clear = layout.ASIDE, (layout.PANELS, layout.HAND)

    def __init__(self, app: Shell, title: Title, match: Match, slot: Slot | None) -> None:
        super().__init__(app, title, match, slot)
        self.companions += [SecondPass(self), Poached(self), keyboard.KeptFocus(self)]
        self._faces = cards.faces(title.game.content, self.view)
        self._spread: hand.Spread | None = None
        self._retold: tuple[object, Retelling] | None = None

    @property
    def hints(self) -> bool:
        return self.app.household.settings.value.hints

    @property
    def edition(self) -> str:
        return prompts.editions(self.view)

    @property
    def year_end_step(self) -> int | None:
        """Which of `strip.YEAR_END` is being played out, if any."""
        if self._cue:
            return self._cue.year_end_step
        return _DISCARD_STEP if self.view.year_end and self.look.decision else None

    @property
    def place(self) -> Place:
        """What the stage shows: where something is happening, what was turned to, or where the choice is."""
        resting = places.for_reader(self._resting, self.viewer.seat if self.viewer.out_of_turn else None)
        return self._cue.place if self._cue else self.selection.place or resting

    @property
    def _reader(self) -> int:
        """Whose point of view the table takes."""
        return next(
            each for each in (self.viewer.seat, self.viewer.owner, self.view.turn) if each is not None
        )

    @property
    def _watched(self) -> int:
        """Whose hand, estate tab and workers show. With no hand open, the mover's, until the move ends."""
        mover, closed = self.look.mover, self.viewer.seat is None and not self.viewer.no_curtains
        return mover if mover is not None and closed and self.timeline.busy else self._reader

    def _enlarge(self, card: Card) -> None:
        on, secret = self.app.stage, self.viewer.seat is not None and not self.viewer.no_curtains
        on.push(enlarged(on, self._sight(on.canvas), card, card.id in self._held, secret))

    def _browse(self, faces: Sequence[Card], title: str) -> None:
        self.app.stage.push(CardBrowser(self.app.stage, faces, title, secret=False))

    def whole_log(self) -> Sequence[Event]:
        return [slots.explained(each) for each in year_end.explaining_discards(self.look.log, self.view)]

    def scrolled(self, lines: int) -> None:
        self.selection.page = (self.selection.page or 0) + lines

    # Pointing things out.

    def spots_for(self, option: Option) -> Sequence[str]:
        sight = self._sight(self.app.stage.canvas)
        return pointing.clicks_for(sight, self.look.decision, option, self._resting, self._held)

    def bring_forward(self, names: Sequence[str]) -> None:
        self.selection.place = stage.place_of(names, self.view, self._reader)

    # Drawing.

    def news(self) -> Event | None:
        news = (self._director and self._director.news) or super().news() or self._card_shown()
        if news is None:
            return None
        forced = self._forced and news is self._news and news.seat == self.look.mover
        text = "There was only one choice. " * forced + slots.explained(news).text
        return structs.replace(news, text=text)

    def _card_shown(self) -> Event | None:
        """Picking a card to plant, fill or build has no line in the log."""
        event = self._cue and self._cue.event
        if not event or event.seat is None or event.target != spots.STAGE or event.item not in self._faces:
            return None
        name = self.view.players[event.seat].name
        return structs.replace(event, text=f"{name} picked {self._faces[event.item].name}.")

    def prompt(self, decision: Decision) -> str:
        worker, averted = self.selection.worker, self.viewer.seat is not None and not self.viewer.no_curtains
        brief = averted and self.app.household.settings.value.large_text
        words = "" if self.computer_decides else prompts.for_a_person(self.view, decision, worker, brief)
        lead = "Final year! " * is_last_year(self.view) + _TAKEN_BACK * self._undone
        closed = decision.secret and self.viewer.seat is None and decision.seat not in self.viewer.phones
        unseen = prompts.with_the_hand_closed(decision) * (closed and not self.computer_decides)
        return lead + (words or super().prompt(decision)) + unseen

    def progress(self) -> str:
        year = f"Year {moment(self.view, self.timeline)[0]}"
        return f"{year} of {self.view.rival.years}" if self.view.rival else year

    def why_curtain(self) -> str:
        why = self.look.decision and prompts.why_curtain(self.view, self.look.decision)
        return _TAKEN_BACK * self._undone + (why or self.curtain_reason)

    def _sight(self, canvas: Canvas) -> Sight:
        decision, view, cue = self.look.decision, self.view, self._cue
        lying = (*view.stage, *view.revealed)
        lineup, faces = (
            (self._director.lineup, self._director.faces) if self._director and cue else (lying, view.cards)
        )
        mover = self.look.mover if cue else None
        host = view.turn if mover is None or lying else mover
        if self._director and cue and cue.place == places.PARLOUR and self._director.before.stage:
            host = self._director.before.turn  # The visitor's last answer may be somebody else's move.
        if self._director and year_end.is_still_to_show(view, self.timeline):
            view = year_end.as_in_winter(view, self._director.before, self._director.events)
        return Sight(
            canvas,
            view,
            self.timeline,
            self.emblems,
            self.hints,
            self.place,
            viewer=self.viewer.seat,
            decider=mover if cue else decision.seat if decision else None,
            host=host,
            kind=decision.kind if decision else "",
            options=self.options,
            selection=self.selection,
            in_play=[
                faces[each]
                for each in dict.fromkeys(lineup)
                if self.timeline.shown(f"stage {each}", lying.count(each)) > 0
            ],
            choose=self.choose,
            pursue=self._pursue,
            enlarge=self._enlarge,
            browse=self._browse,
            open_hand=partial(self._open_for, decision)
            if decision and decision.secret and self.viewer.seat != decision.seat
            else None,
            asked=decision,
            reader=self._reader,
            refuse=self.refuse,
        )

    def _retell(self) -> Retelling:
        """Worked out once for each line of the log."""
        key = self.look.version, len(self.told)
        if self._retold is None or key != self._retold[0]:
            names = [seat.name for seat in self.look.seats]
            view, scores = self.view, [player.vp for player in self.view.players]
            goal = None if view.rival else goal_reached(self.look.log, scores, view.goal)
            earlier = self._retold[1] if self._retold else None
            last = view.year if view.last_year else None
            former = self.look.former_names
            retold = Retelling(
                self.told, self.turns, names, view.game_board, self._faces, goal, earlier, last, former
            )
            self._retold = key, retold
        return self._retold[1]

    def draw_table(self, canvas: Canvas) -> None:
        sight, retold = self._sight(canvas), self._retell()
        indoors = self._resting.kind in ("estate", "all", "map")
        outdoors = places.village(self.view, sight.phase) if indoors else self._resting
        watched = self._watched
        host = self.place.seat if self.place.kind == "estate" else watched
        stage.draw(sight, host, outdoors, self.year_end_step)
        panels.draw(sight, retold.last_moves, self._eye, self.unseen)
        if self.view.rival:
            rival.draw(sight, self.view.rival)
        caught_up = sight.asks == "place" and retold.goes_again(self._reader)
        reader = self._reader if self.look.seats[self._reader].human and not caught_up else None
        seat, self._held = self.viewer.seat, {}
        self._spread = None if seat is None else hand.lay_out(sight, seat, self.new_cards, self._spread)
        hand.draw_ground(canvas)
        spare = self._spread.spare if self._spread else hand.BESIDE_THE_BACKS
        chronicle.draw(
            sight, retold.news(reader, len(self.look.people) > 1), self._faces, self._show_log, spare
        )
        if self._spread:
            self._held = hand.draw_open(sight, self._spread)
        else:
            hand.draw_closed(sight, watched, self.unseen(watched))
        keyboard.pass_by_the_idle(sight)

    def at_rest(self) -> Self:
        still = super().at_rest()
        still._director, still.selection = None, replace(self.selection)
        return still

    def rehearsals(self) -> list[Callable[[Canvas], object]]:
        sight = self.at_rest()._sight(self.app.stage.canvas)
        return [*super().rehearsals(), *stage.rehearsals(sight, self._reader)]

    def rehearsal_of_next(self, seconds: float) -> Callable[[Canvas], object]:
        timeline, clips = self.timeline, super().rehearsal_of_next(seconds)
        waits = (
            [(cue.place, cue.clip.start - timeline.now) for cue in self._director.cues]
            if self._director
            else []
        )
        cues = [(place, timeline.after(wait + 0.001)) for place, wait in waits if 0 <= wait < seconds]
        if not (end := timeline.after(seconds)).busy:
            cues.append((self._resting, end))
        sight = self._sight(self.app.stage.canvas)

        def rehearse(canvas: Canvas) -> None:
            clips(canvas)
            stage.rehearse_cues(sight, cues, canvas)

        return rehearse

    def draw_progress(self, canvas: Canvas, area: FRect) -> None:
        if self.view.chart:
            year_track.draw(self._sight(canvas), area)
        else:
            draw_steps(canvas, area, _STEPS, PHASES.index(moment(self.view, self.timeline)[1]))

    def hand_button(self) -> Button | None:
        """With nobody to hide from, an open hand stays open."""
        if self.viewer.seat is None:
            return super().hand_button() if self.look.decision else self.secrets_button(self._reader)
        return None if self.viewer.no_curtains else super().hand_button()

    def buttons(self) -> list[Button]:
        buttons = super().buttons()
        if (decision := self.decision) is None:
            return buttons
        name = self._among_people(decision.seat)
        buttons = prompt_buttons.arranged(
            buttons, decision, self.selection, name, self.viewer.seat is not None
        )
        if self.place != self._resting:
            buttons.insert(
                0, Button("Back", partial(setattr, self.selection, "place", None), "b", "green", id="back")
            )
        return buttons
