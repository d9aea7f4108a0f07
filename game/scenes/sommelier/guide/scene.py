"""The guide's screen: whose wine, which clues, the search, a team's notes, and the guess."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.decision import Note, Option
from game.core.rules import TABLE
from game.core.words import possessive
from game.rules.sommelier import moves, spots
from game.rules.sommelier.cards import GrapeDeck, Guide
from game.rules.sommelier.entries import Entry, entries, search
from game.rules.sommelier.view import View
from game.scenes.sommelier.base import SommelierBase
from game.scenes.sommelier.cards import DECK_NAMES
from game.scenes.sommelier.guide import clue_rows, frame, grid, page
from game.scenes.sommelier.palette import DEEP_WINE
from game.scenes.table.curtain import draw_curtain
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.input import ARROWS
from game.ui.scene import Scene
from game.ui.theme import BRASS, CREAM, INK, SOFT, Skin, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.forms import segments
from game.ui.widgets.panels import crest

_GUESS = FRect(page.AREA.x, 1006, page.AREA.w, 60)
_ONE_BLUFF = "One clue in five is a bluff, so it takes two clashes to rule a grape out."
_STEPS: dict[Guide, tuple[str, ...]] = {
    "names": ("Talk the clues over, and click a grape that they could describe.",),
    "traits": (
        "Click a clue to see how every grape compares on that point.",
        "Click a grape for its picture, its homeland and all its traits.",
    ),
    "marks": (
        "The marks beside each grape show which clues it fits. Faded grapes are ruled out.",
        "Click a grape for its picture, its homeland and all its traits.",
    ),
}
_LAST_STEPS = (
    "Click a pencil to cross a grape out. Your notes are kept, and only your team sees them.",
    _ONE_BLUFF,
)


class GuideScene(Scene):
    def __init__(self, table: SommelierBase, reader: int | None, rival: int | None = None) -> None:
        """`reader` is the team whose level of help and notes are used."""
        super().__init__()
        self._table, self._stage = table, table.app.stage
        self._view: View = table.session.look(TABLE).view
        self._reader, self._notes_open, self._curtain = reader, table.viewer.no_curtains, False
        self._pencilled = ""
        self._traits = {clue.id: clue.trait for clue in table.content.clues}
        self._box = frame.search_box()
        if rival is None and self._view.target is None:
            rival = table.studied.get(reader)
        self._study(self._likeliest() if rival is None or rival not in self._rivals else rival)

    @property
    def _query(self) -> str:
        return self._box.text

    @property
    def _rivals(self) -> list[int]:
        others = [seat for seat in range(len(self._view.players)) if seat != self._reader]
        return [seat for seat in others if not self._view.players[seat].out] or others

    @property
    def _level(self) -> Guide:
        return "traits" if self._reader is None else self._view.players[self._reader].guide

    @property
    def _guess_prompt(self) -> str:
        decision = self._table.decision
        return decision.prompt if decision and decision.kind == "guess" else ""

    def _likeliest(self) -> int:
        """The team being guessed, or else the one with most clues out."""
        return max(
            self._rivals, key=lambda seat: (seat == self._view.target, self._view.players[seat].clues_shown)
        )

    def _study(self, rival: int) -> None:
        self._rival, self._chosen = rival, ""
        self._box.set("")
        self._compared: int | None = None
        self._leaf = self._rows_leaf = 0
        self._deck: GrapeDeck = "taster" if self._view.players[rival].deck == "taster" else "sipper"

    def _turn_to_rival(self, rival: int) -> None:
        self._table.studied[self._reader] = rival
        self._study(rival)

    def _ask_hint(self) -> None:
        """It speaks of the clues of the team being guessed, so turn to them."""
        self._table.hint.toggle()
        if self._view.target not in (None, self._rival):
            self._study(self._likeliest())

    def _entries(self) -> list[Entry]:
        crossed = ()
        if self._notes_open and self._reader is not None:
            crossed = (
                self._table.session.look(self._reader).view.players[self._reader].crossed_out[self._rival]
            )
        return entries(self._table.content, self._view, self._rival, self._level, crossed)

    def _choose(self, grape: str) -> None:
        self._chosen, self._leaf, pointer = grape, 0, self._stage.pointer
        self._table.hint.dismiss()
        if pointer.focus_id and self._guess_option():
            pointer.focus_id = "guess"

    def _turn_leaf(self) -> None:
        self._leaf += 1

    def _turn_rows(self) -> None:
        self._rows_leaf += 1

    def _compare(self, clue: int | None) -> None:
        self._compared = None if clue == self._compared else clue

    def _turn_to(self, deck: GrapeDeck) -> None:
        self._deck = deck
        self._box.set("")

    def _cross(self, grape: str) -> None:
        if not self._notes_open:
            self._set_curtain(True)
            self._pencilled = grape
        elif self._reader is not None:
            self._table.note(Note("cross out", grape, self._reader, self._rival))

    def _lift(self) -> None:
        """Finish the click that brought the curtain. Made without sight of the notes, it rubs nothing out."""
        self._set_curtain(False, notes=True)
        if not any(each.crossed for each in self._entries() if each.grape.id == self._pencilled):
            self._cross(self._pencilled)

    def _set_curtain(self, down: bool, *, notes: bool = False) -> None:
        self._curtain, self._notes_open = down, notes or self._table.viewer.no_curtains
        self._stage.pointer.rest()

    def _next_reader(self) -> None:
        people = self._table.people
        self._reader = next((seat for seat in people if seat > (self._reader or 0)), people[0])
        self._set_curtain(False)
        self._study(self._likeliest())

    def _guess_option(self) -> Option | None:
        """The move that names the chosen grape, if the reader is guessing this rival's wine."""
        return self._table.option_at(spots.grape(self._chosen)) if self._rival == self._view.target else None

    def _answer(self, option: Option) -> None:
        self._stage.pop()
        self._table.choose(option)

    def hide_secrets(self) -> None:
        self._curtain, self._notes_open = False, self._table.viewer.no_curtains

    def typed(self, text: str) -> None:
        # The key that opened the guide arrives as a letter too, while input is still resting.
        if not (self._curtain or self._stage.pointer.guard) and (self._query or text.strip()):
            self._box.insert(text)
            self._search()

    def _search(self) -> None:
        self._table.hint.dismiss()
        found = [entry.grape for entry in search(self._entries(), self._query)]
        if self._query:
            self._chosen, self._stage.pointer.focus_id = found[0].id if len(found) == 1 else "", None

    def _take_focus(self, key: str) -> bool:
        """In a guess, Enter after a search only rings the button, and the first arrow goes to the grapes."""
        pointer = self._stage.pointer
        if pointer.focus or self._rival != self._view.target:
            return False
        if key == "return" and self._query and self._guess_option():
            pointer.focus_id = "guess"
        elif key in ARROWS and not (self._query or self._chosen):
            grapes = {spots.grape(each.grape.id) for each in self._entries()}
            pointer.focus_id = next((spot.id for spot in pointer.hotspots if spot.id in grapes), None)
        return pointer.focus is not None

    def pressed(self, key: str) -> bool:
        if self._curtain:
            return False
        if self._take_focus(key):
            return True
        query, box = self._query, self._box
        if key == "delete" and self._chosen and box.selection[0] == len(query):
            self._cross(self._chosen)
        elif key == "escape" and query:
            box.set("")
        elif not box.pressed_in_search(key, roaming=self._stage.pointer.focus is not None):
            return False
        if self._query != query:
            self._search()
        return True

    def draw(self, canvas: Canvas) -> None:
        if self._curtain and self._reader is not None:
            lift, back = self._lift, partial(self._set_curtain, False)
            seat, why = self._table.look.seats[self._reader], "Your team’s notes are about to be shown."
            draw_curtain(canvas, seat, why, lift, back, self._stage.pointer.rested_at, "Back")
            return
        canvas.region("clues", clue_rows.area(canvas))
        canvas.region("grapes", grid.room(canvas))
        canvas.region("verdict", page.AREA)
        everything = self._entries()
        self._draw_header(canvas)
        revealed, comparable = (
            self._view.players[self._rival].revealed,
            () if self._level == "names" else self._traits,
        )
        clue_rows.draw(canvas, revealed, self._caption(), self._compared, comparable, self._compare)
        self._draw_grapes(canvas, everything)
        self._draw_foot(canvas, everything)
        chosen = next((entry for entry in everything if entry.grape.id == self._chosen), None)
        if self._rival == self._view.target and (advice := self._table.hint.advice):
            page.draw_hint(canvas, self._guess_prompt, advice[0].label or "Hint", advice[1])
        elif chosen is None:
            page.draw_welcome(canvas, (*_STEPS[self._level], *_LAST_STEPS), self._guess_prompt)
        elif self._level == "names":
            page.draw_name(canvas, chosen)
        else:
            about: dict[str, list[int]] = {}
            for index, clue in enumerate(self._view.players[self._rival].revealed):
                about.setdefault(self._traits.get(clue.id, ""), []).append(index)
            page.draw_grape(canvas, chosen, about, self._leaf, self._turn_leaf)
        self._draw_guess(canvas, chosen)

    def _draw_header(self, canvas: Canvas) -> None:
        x = frame.draw_title(canvas)
        x = canvas.text("The wine of", (x, 38), Style("italic", TextSize.LABEL, CREAM)).right + 14
        style, rivals = Style("bold", TextSize.LABEL), self._rivals
        for rival in rivals:
            name, current = self._view.players[rival].name, rival == self._rival
            named = current or len(rivals) < 4
            tab = FRect(x, 13, 60 + named * (min(canvas.measure(name, style), 176) + 8), 48)
            canvas.box(tab, Skin(theme.PARCHMENT_FILL if current else DEEP_WINE, 24, BRASS, 2))
            crest(canvas, self._table.emblems[rival], (tab.x + 30, tab.centery), 38)
            if named:
                canvas.text(
                    name, (tab.x + 52, tab.centery), style.coloured(INK if current else CREAM), width=176
                )
            canvas.hotspot(
                f"rival {rival}",
                tab,
                partial(self._turn_to_rival, rival),
                tip="" if named else name,
                radius=24,
            )
            x = tab.right + 8
        frame.draw_search(canvas, self._box, self._stage.pop)

    def _caption(self) -> str:
        revealed = self._view.players[self._rival].revealed
        if not revealed:
            return "This team has not revealed a clue yet."
        if self._level == "names":
            return "One of the five clues is a bluff."
        if self._compared is None:
            return "Click a clue to compare every grape on it."
        about = self._traits[revealed[self._compared].id]
        traits = (trait for grape in self._table.content.grapes for trait in grape.traits)
        label = next((trait.label for trait in traits if trait.id == about), about)
        return f"Comparing “{label}”. A “maybe” is no clash."

    def _draw_grapes(self, canvas: Canvas, everything: list[Entry]) -> None:
        if self._query:
            shown = search(everything, self._query)
        else:
            shown = [entry for entry in everything if entry.grape.deck == self._deck]
        tiles = grid.Grid(canvas, self._chosen, self._choose, None if self._reader is None else self._cross)
        if not shown:
            grid.draw_nothing(canvas, "No grape in this team’s deck goes by that name.")
        if self._compared is not None:
            clue = self._view.players[self._rival].revealed[self._compared]
            trait = self._traits[clue.id]
            tiles.rows(shown[: grid.MOST], trait, self._compared, self._rows_leaf, self._turn_rows)
            return
        tiles.tiles(shown[: grid.MOST], pictures=self._level != "names")
        left = sum(not entry.faded for entry in everything)
        heading = grid.too_many(len(shown)) or f"{left} of {len(everything)} still possible"
        guess = self._guess_prompt
        grid.draw_key(canvas, heading, guess or _ONE_BLUFF, self._level == "marks", urgent=bool(guess))

    def _draw_foot(self, canvas: Canvas, everything: list[Entry]) -> None:
        table, left = self._table, frame.FOOT.x
        possible = [entry.grape.deck for entry in everything if not entry.faded]
        decks = [(deck, f"{DECK_NAMES[deck]}: {possible.count(deck)}") for deck in frame.DECKS]
        if self._view.players[self._rival].deck == "full":
            tip = "This wine could be from either deck."
            segments(
                canvas, "deck", (left, frame.FOOT.y, 340, frame.FOOT.h), decks, self._deck, self._turn_to, tip
            )
            left += 352
        if self._compared is not None:
            back = Button(
                "Pictures",
                partial(self._compare, None),
                kind="light",
                icon="left",
                id="pictures",
                size=TextSize.NOTE,
            )
            back.draw(canvas, (left, frame.FOOT.y, 170, frame.FOOT.h))
        buttons = []
        if self._view.target is not None:
            hints = table.hint.buttons()  # Letters go to the search here, so only F2 asks.
            buttons += [
                replace(each, action=self._ask_hint, key="f2", also="", size=TextSize.NOTE) for each in hints
            ]
        elif self._reader is not None and len(table.people) > 1:
            name = self._view.players[self._reader].name
            tip = "Each team has its own notes and level of help. Click to change team."
            emblem = table.emblems[self._reader]
            buttons.append(
                Button(name, self._next_reader, icon=emblem, tip=tip, id="reader", size=TextSize.NOTE)
            )
        if self._reader is not None and not table.viewer.no_curtains:
            whose = possessive(table.look.seats[self._reader].name)
            label, icon = ("Hide our notes", "lock") if self._notes_open else (f"Show {whose} notes", "eye")
            tip = "" if self._notes_open else "Everybody else, look away."
            toggle = partial(self._set_curtain, False, notes=not self._notes_open)
            buttons.append(
                Button(label, toggle, kind="wine", icon=icon, tip=tip, id="notes", size=TextSize.NOTE)
            )
        button_row(canvas, buttons, frame.FOOT)

    def _draw_guess(self, canvas: Canvas, chosen: Entry | None) -> None:
        decision, area = self._table.decision, FRect(_GUESS)
        if decision is None or decision.kind != "guess" or self._view.target is None:
            where = "from the Cellar on" if self._view.clue_spaces else "in the Tasting Room"
            advice = f"You can guess on a Question Mark, or with a Guess token {where}."
            canvas.paragraph(
                advice, area.inflate(-100, 0), Style("italic", TextSize.NOTE, SOFT), "centre", middle=True
            )
            return
        if decline := decision.find(moves.PASS):
            area.w -= 200
            button = Button(
                decline.label, partial(self._answer, decline), kind="light", id=f"option {decline.id}"
            )
            button.draw(canvas, (area.right + 10, area.y, 190, area.h))
        option = self._guess_option()
        if option and chosen:
            guess = partial(self._answer, option)
            button = Button(
                f"Guess {option.label}",
                guess,
                "return",
                "main",
                why_not=option.why_not,
                id="guess",
                size=TextSize.NAME,
            )
        elif self._rival != self._view.target:
            back = partial(self._study, self._view.target)
            button = Button(
                f"Back to {self._view.players[self._view.target].name}",
                back,
                kind="wine",
                id="back to target",
                size=TextSize.NAME,
            )
        else:
            button = Button(
                "Pick a grape to guess",
                lambda: None,
                why_not="Click a grape, or type its name.",
                id="guess",
                size=TextSize.NAME,
            )
        button.draw(canvas, area)
