"""The table: the board, a panel for each team, and the dock."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.decision import Decision, Event, Option
from game.core.quiz import QuizView
from game.core.words import possessive
from game.match.match import Match
from game.match.turns import Turn
from game.rules.sommelier import moves, spots
from game.rules.sommelier.board import DOUBT_SPACES, LAST_TRIVIA_SPACES, ZONES
from game.rules.sommelier.cards import Pile
from game.rules.sommelier.entries import Entry
from game.rules.sommelier.view import View
from game.scenes.dialogs import OPEN_KEY, Enlarged
from game.scenes.shell import Shell
from game.scenes.sommelier import choices, dock, guests, motion, phrases, teams, wine
from game.scenes.sommelier.base import SommelierBase
from game.scenes.sommelier.clues import ClueSheet
from game.scenes.sommelier.guide.page import draw_grape
from game.scenes.sommelier.guide.scene import GuideScene
from game.scenes.sommelier.hint import TeamHint
from game.scenes.sommelier.icons import IconGuide, draw_legend
from game.scenes.sommelier.new_clue import NewClue
from game.scenes.sommelier.palette import TABLE_WOOD
from game.scenes.sommelier.track import PAWN
from game.scenes.table.bars import draw_steps
from game.scenes.table.hint import Hint
from game.scenes.title import Title
from game.storage.saves import Slot
from game.ui.canvas import Canvas, Point, around
from game.ui.hotspot import Action
from game.ui.theme import CREAM, RED, Skin, Style, TextSize
from game.ui.widgets.buttons import Button

_ON_THE_TABLE = ("move", "card", "discard", "take", "reveal", "ask", "suspect", "guess")
"""Decisions whose options are picked on the table, not from the prompt line."""
_OPENINGS = ("turn", "roll", "tasting", "last_call")
_TOKEN_KEYS = {moves.BUY_CLUE: "p", moves.GUESS: "q", moves.CLUE: "e"}
"""From left to right, so that each keeps its place, counted from the main button, and its key.
A number there would read as a count of tokens."""
_NAME_THE_WINE = "name the wine"
"""The id of the button that opens the guide for a guess."""
_IN_BRIEF = {
    moves.GUESS: "Guess",
    moves.CLUE: "Get clue",
    moves.BUY_CLUE: "Buy clue",
    moves.DRAW_WISDOM: "Wisdom",
}
"""Labels short enough for the prompt line: a tray of buttons would hide the clues."""


class SommelierTable(SommelierBase):
    secrets = ""
    open_hands_effect = (
        "No more curtains: all see a team’s wine when it picks a clue. Use it only for teaching."
    )
    time_up_effect = "Each team gets a free guess every turn, in any zone, until one team is left."
    time_up_button = "Begin Last call"
    doubt_stakes = (
        f"A right doubt: forward {DOUBT_SPACES}. A wrong one: back {DOUBT_SPACES}, or a clue if you cannot."
    )
    _guided: int | None = None
    """The last guess for which the guide opened by itself."""

    def __init__(self, app: Shell, title: Title, match: Match, slot: Slot | None) -> None:
        super().__init__(app, title, match, slot)
        self.hint, self.doubt_outcomes = TeamHint(self), phrases.doubt_outcomes(self.view)
        self.companions = [self.hint if isinstance(each, Hint) else each for each in self.companions]

    def _open_clues(self, seat: int | None = None) -> None:
        """Without a seat, those of the team that last revealed one."""
        if seat is None:
            seat = next((line.seat for line in reversed(self.told) if line.kind == "clue"), None)
        self.app.stage.push(ClueSheet(self, seat or 0))

    def _open_guide(self, rival: int | None = None) -> None:
        self.app.stage.push(GuideScene(self, self.reader, rival))

    def _open_wine(self, seat: int | None = None) -> None:
        seat = self.reader if seat is None else seat
        if seat is not None:
            self.hide_secrets()  # Or Hide wine would return to the same card, open for a pick.
            self.app.stage.push(wine.WineScene(self, [seat], self.people))

    def phrase(self, turn: Turn, event: Event) -> tuple[int, str] | None:
        return phrases.phrase(self.view, turn, event)

    def named_card(self, card: str) -> tuple[str, Action] | None:
        if card in self.view.favor_cards:
            return self.view.favor_cards[card].title, partial(self.enlarge_favor, card)
        grape = next((grape for grape in self.content.grapes if grape.id == card), None)
        if grape is None:
            return None
        paint = partial(draw_grape, entry=Entry(grape, (), "", "", False), clues={})
        return grape.name, partial(self.app.stage.push, Enlarged(self.app.stage, paint))

    def _open_icons(self) -> None:
        self.app.stage.push(IconGuide(self.app.stage))

    def deal(self) -> None:
        super().deal()
        if here := [seat for seat in self.people if seat not in self.viewer.phones]:
            self.app.stage.push(wine.WineScene(self, here))

    def changed(self) -> None:
        """The room is watching again after every move, even if the same team decides next."""
        self.hide_secrets()
        self._guided = None

    def play(self, action: str, decision_id: int | None = None) -> bool:
        asked, viewer = self.look.decision, self.viewer
        if not (asked and asked.kind == "reveal" and viewer.seat == asked.seat) or viewer.no_curtains:
            return super().play(action, decision_id)
        self.held_clue = asked.seat, self.view.players[asked.seat].clues_shown
        if made := super().play(action, decision_id):
            self.app.stage.push(NewClue(self, *self.held_clue))
        self.held_clue = None
        return made

    def refresh(self) -> None:
        """A hint goes with the view that it came from."""
        super().refresh()
        self.hint.dismiss()
        self.doubt_outcomes = phrases.doubt_outcomes(self.view)

    def spots_for(self, option: Option) -> Sequence[str]:
        if option.at and spots.parse(option.at).kind == "grape":
            return [option.at, _NAME_THE_WINE]
        return [f"option {option.id}", f"{option.id} button"]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        decision = self.decision
        if decision and decision.kind == "guess" and decision.id != self._guided:
            self._guided = decision.id
            self._open_guide()

    def animate(self, event: Event, before: View) -> None:
        motion.SommelierAnimator(self, before).show(event)

    def news(self) -> Event | None:
        told = self.told
        coming = self.look.log[len(told) : len(told) + 1]
        if coming and coming[0].kind in motion.SPOILERS:
            return Event("news", self.timeline.shown("turn", self.view.turn), motion.SPOILERS[coming[0].kind])
        return told[-1] if told else None

    @property
    def _pile(self) -> Pile:
        """Where the open question came from."""
        return "wisdom" if self.view.question and self.view.question.kind == "wisdom" else "trivia"

    def question_deck(self) -> Point:
        return dock.DECKS[self._pile].center

    def question_back(self) -> str:
        return f"sommelier/question-{self._pile}"

    def draw_stakes(self, canvas: Canvas, area: FRect, quiz: QuizView) -> None:
        prize, x = self.view.prize, area.x
        wins = [(f"sommelier/token-{prize}", 64, f"a {prize.title()} token")] if prize else []
        if quiz.kind == "trivia" and self.view.plays_on:
            wins.append((dock.die_picture(5), 84, "another roll"))
        elif quiz.kind == "trivia":
            wins.append(
                (dock.die_picture(LAST_TRIVIA_SPACES), 84, f"{LAST_TRIVIA_SPACES} spaces (last question)")
            )
        for picture, size, words in wins:
            canvas.image(picture, around((x + 32, area.centery), size))
            x = (
                canvas.text(
                    words, (x + 76, area.centery), Style("bold", TextSize.PROMPT), width=area.right - x - 76
                ).right
                + 36
            )

    def draw_progress(self, canvas: Canvas, area: FRect) -> None:
        view = self.view
        step = ZONES.index(view.players[self.timeline.shown("turn", view.turn)].zone)
        labels = ("Vineyard", "Cellar", "Tasting", "Last call" if view.last_call else "Final")
        draw_steps(canvas, area, labels, len(ZONES) if view.showdown or view.last_call else step)

    def why_curtain(self) -> str:
        decision = self.look.decision
        cause = phrases.why_reveal(self.view, self.look.log, decision.seat) if decision else ""
        return f"{cause} Pick one." if cause else "Pick a clue from your secret card."

    def prompt(self, decision: Decision) -> str:
        if decision.kind in _OPENINGS:
            view, log = self.view, self.look.log
            if why := phrases.head_start(view, log, decision.seat) or phrases.idle_space(view, log):
                return super().prompt(decision) + (guests.invitation(self) or why)
        if self.computer_decides:
            return decision.prompt if decision.kind == "favor" else super().prompt(decision)
        if warning := phrases.warning(self.view, self.content, decision):
            return warning + guests.invitation(self) * (decision.kind in _OPENINGS)
        if decision.kind in _OPENINGS:
            return super().prompt(decision) + guests.invitation(self)
        if decision.kind == "ask" and (why := phrases.why_ask(self.look.log, decision.seat)):
            return f"{self.view.players[decision.seat].name}, you get a clue {why}. Pick a glowing team."
        return super().prompt(decision) + " Pick a glowing team." * (decision.kind in ("ask", "suspect"))

    def buttons(self) -> list[Button]:
        if self.reader is None or self.viewer.out_of_turn:
            return self._turn_buttons()
        label, tip = (
            f"Show {possessive(self.look.seats[self.reader].name)} wine",
            "The others look away first.",
        )
        own = Button(label, self._open_wine, OPEN_KEY, "wine", tip=tip, id="wine", also="w")
        return [own, *self._turn_buttons()]

    def _turn_buttons(self) -> list[Button]:
        decision, shared = self.decision, super().buttons()
        if decision is None or decision.kind not in (*_ON_THE_TABLE, *_OPENINGS):
            return shared
        offered = {f"option {option.id}" for option in decision.options}
        buttons = [button for button in shared if button.id not in offered]
        if decision.kind in _OPENINGS:
            return buttons + self._opening_buttons(decision)
        if decline := decision.find(moves.PASS):
            buttons.append(self._button(decline, "n"))
        if decision.kind == "guess":
            buttons.append(Button("Name the wine", self._open_guide, "return", "main", id=_NAME_THE_WINE))
        return buttons

    def _button(self, option: Option, key: str) -> Button:
        name = f"{option.id} button" if option.at else f"option {option.id}"
        label = _IN_BRIEF[moves.CLUE] if option.id == moves.CLUE else option.label
        return Button(label, partial(self.choose, option), key, "wine", why_not=option.why_not, id=name)

    def _opening_buttons(self, decision: Decision) -> list[Button]:
        """Enter takes the move that costs nothing. Buying a clue is listed only when it can be done."""
        options = [each for each in decision.options if each.id != moves.BUY_CLUE or not each.why_not]
        main = next((each for each in options if each.at), options[0])
        others = [each for move in _TOKEN_KEYS for each in options if each.id == move and each is not main]
        buttons = [self._button(each, _TOKEN_KEYS[each.id]) for each in others]
        buttons.append(replace(self._button(main, "return"), kind="main"))
        if (
            decision.kind == "roll"
            and self.view.clue_spaces
            and self.view.players[decision.seat].guess_tokens
        ):
            why_not = "Next turn: a token is spent before the first roll, in place of it."
            return [
                Button(
                    _IN_BRIEF[move],
                    lambda: None,
                    _TOKEN_KEYS[move],
                    why_not=why_not,
                    id=f"later {move}",
                    size=TextSize.SMALLEST,
                )
                for move in (moves.GUESS, moves.CLUE)
            ] + buttons
        if len(buttons) < 3:
            return buttons
        brief = [
            replace(
                button,
                label=_IN_BRIEF.get(option.id, option.label),
                tip=option.label,
                size=TextSize.BODY if option.id == moves.GUESS else TextSize.SMALLEST,
            )
            for button, option in zip(buttons, [*others, main], strict=True)
        ]
        return [*brief[:-1], replace(brief[-1], size=TextSize.BODY)]

    def draw_table(self, canvas: Canvas) -> None:
        decision = self.decision
        kind = decision.kind if decision else ""
        if decision and kind == "reveal" and self.viewer.seat == decision.seat:
            wine.offer_clues(canvas, self, decision.seat)
            return
        canvas.fill(TABLE_WOOD)
        self._draw_board(canvas)
        self._draw_teams(canvas)
        tip = "Read any team’s clues large."
        guides = [
            [
                Button("Grape guide", self._open_guide, "g", "wine", id="guide", size=TextSize.NOTE),
            ],
            [
                Button("Clues", self._open_clues, "c", "wine", tip=tip, id="clue sheet", size=TextSize.NOTE),
                Button("Icons", self._open_icons, "k", "wine", id="icons", size=TextSize.NOTE),
            ],
        ]
        dock.draw_dock(canvas, self, guides)
        if kind == "move":
            choices.offer_spaces(canvas, self)
        elif kind == "card":
            choices.offer_decks(canvas, self)
        elif kind == "discard":
            choices.offer_discards(canvas, self)
        elif kind == "take":
            choices.offer_tokens(canvas, self)
        elif self.view.favor and not self.timeline.busy:
            choices.show_favor(canvas, self, self.view.favor)

    @property
    def _clue_marks(self) -> dict[int, int]:
        """In a quick game: how many clues a team must show from each marked space on."""
        return {space: count for count, space in enumerate(self.view.clue_spaces, 1) if space}

    def _draw_board(self, canvas: Canvas) -> None:
        track, timeline = self.track, self.timeline
        crowds: dict[int, list[int]] = {}
        for seat, team in enumerate(self.view.players):
            if (not team.out or timeline.awaits(f"out {seat}")) and timeline.shown(f"standing {seat}", 1):
                crowds.setdefault(timeline.shown(f"pawn {seat}", team.space), []).append(seat)
        track.draw(canvas, list(crowds))
        building = track.room.union(track.room.move(0, -2 * track.room.h))
        canvas.region("tasting-room", building.inflate(48, 20))
        choices.light_spaces(canvas, self)
        for space, count in self._clue_marks.items():
            track.draw_clue_mark(canvas, space, count)
        for space in range(len(track.spaces) + 1):
            title, text = track.about(space)
            if space in self._clue_marks:
                text += f" A team must have revealed {self._clue_marks[space]} clues once it is this far."
            here = "".join(f"\n{self.view.players[seat].name} is here." for seat in crowds.get(space, ()))
            if not self.option_at(spots.space(space)):
                canvas.hotspot(spots.space(space), track.rect(space), tip=f"{title}\n{text}{here}", radius=32)
        turn = timeline.shown("turn", self.view.turn)
        for space, seats in sorted(crowds.items(), key=lambda crowd: track.rect(crowd[0]).y):
            for seat in seats:
                (x, y), zoom = track.stand(space, seat, seats)
                if seat == turn:
                    canvas.image("sommelier/halo", around((x, y - 14 * zoom), 88 * zoom))
                canvas.image(
                    f"sommelier/pawns/{self.emblems[seat]}", around((x, y), PAWN[0] * zoom, PAWN[1] * zoom)
                )

    def _draw_teams(self, canvas: Canvas) -> None:
        canvas.region("tokens", self.panels[0].tokens)
        joining = {seat for seat, _ in guests.unplaced(self)}
        column = teams.Teams(canvas, self.view, self.emblems, self.timeline, self.enlarge_favor, joining)
        for seat, panel in enumerate(self.panels):
            if not self.option_at(spots.team(seat)):
                canvas.hotspot(spots.team(seat), panel.area, partial(self._study, seat), radius=12)
            column.draw(seat, panel)
            if self.view.players[seat].out and not self.timeline.awaits(f"out {seat}"):
                continue
            if self.look.seats[seat].human:
                column.draw_eye(seat, panel, partial(self._open_wine, seat))
            else:
                canvas.icon("computer", (panel.area.x + 59, panel.header.centery), 22, CREAM)
        for seat, panel in enumerate(self.panels):
            option = self.option_at(spots.team(seat))
            if option and not option.why_not:
                column.beckon(panel, str(seat + 1))
            if option:
                self.offer(canvas, option, panel.area, radius=12, key=str(seat + 1))
        self._ring_new_clues(canvas, column)
        guests.offer_to_join(canvas, self)
        guests.name_the_seated(canvas, self)
        spare = FRect(teams.COLUMN.x, self.panels[-1].area.bottom + 10, teams.COLUMN.w, 0)
        spare.h = teams.COLUMN.bottom - spare.y
        if spare.h > 200:
            draw_legend(canvas, spare, self._open_icons)

    def stakes_for(self, doubters: Sequence[int]) -> str:
        stakes = {phrases.doubt_stakes(self.view, seat) for seat in doubters}
        return stakes.pop() if len(stakes) == 1 else self.doubt_stakes

    def _ring_new_clues(self, canvas: Canvas, column: teams.Teams) -> None:
        """Those of the last time round the table, which at Instant speed nobody saw arrive."""
        turns, teams_in = self.turns, sum(not team.out for team in self.view.players)
        for event in self.told[turns[-teams_in].at if len(turns) > teams_in else 0 :]:
            if event.kind == "clue" and event.seat is not None and not self.view.players[event.seat].out:
                row = column.row(event.seat, self.panels[event.seat], event.amount)
                size = min(row.h + 2, 27)
                canvas.box(around((row.x - 18, row.centery), size), Skin(None, size / 2, RED, 2.5))
                canvas.region(f"new clue {event.seat} {event.amount}", row)

    def _study(self, rival: int) -> None:
        """Open the guide at a team's clues, for a reader who is not that team, if there is a wine to find."""
        if self.view.players[rival].out:
            self._open_clues(rival)
            return
        if self.people == [rival]:
            self._open_wine()
            return
        others = [seat for seat in self.people if seat != rival]
        reader = (
            self.reader if self.reader != rival or self.view.target is not None else next(iter(others), None)
        )
        self.app.stage.push(GuideScene(self, reader, rival))
