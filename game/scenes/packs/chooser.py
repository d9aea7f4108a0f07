"""Which cards a quiz game is played with: set-up's "Questions", and the list behind it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.words import counted
from game.packs.summary import contents, describe
from game.scenes.packs import parts
from game.scenes.packs.games import mix_for, packs_in
from game.scenes.packs.parts import ListScene, abridged, excerpt
from game.scenes.shell import Shell
from game.scenes.title import Title
from game.storage.packs import Pack, PackChoice
from game.ui import theme
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.palette import CARD_PAPER, CHOICE_EDGE, FIELD_BOX, WHITE
from game.ui.theme import BRASS, GOLD, INK, SOFT, WINE, Skin, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import sheet

_NO_PACKS = "Add a pack to play with questions of your own."


class QuestionChoice:
    """One game's packs. The choice is stored as it is made."""

    def __init__(self, app: Shell, title: Title) -> None:
        self.app, self.title, self.packs = app, title, packs_in(app.household.folder)
        self._mixed_from: object = None
        self.refresh()

    def refresh(self) -> None:
        """Take up any change to the choice or to the packs in it."""
        self.choice = self.packs.choice(self.title.id)
        source = (self.choice, [self.packs.find(name) for name in self.choice.packs])
        if source != self._mixed_from:
            self._mixed_from, self.mix = source, mix_for(self.app, self.title, self.title.game.content)

    def toggle(self, pack: Pack) -> None:
        chosen = self.choice.packs
        names = (
            tuple(name for name in chosen if name != pack.name)
            if pack.name in chosen
            else (*chosen, pack.name)
        )
        self.packs.choose(self.title.id, PackChoice(names, self.choice.built_in or not names))

    def toggle_built_in(self) -> None:
        self.packs.choose(self.title.id, PackChoice(self.choice.packs, not self.choice.built_in))

    def draw(self, canvas: Canvas, field: FRect, beneath: FRect) -> None:
        """Set-up's control, with what the host needs to know under it."""
        self.refresh()
        names, style = self.choice.packs, Style("medium", TextSize.LABEL)
        own = names[0] if len(names) == 1 else counted(len(names), "pack")
        ending = " and built-in ones" if self.choice.built_in else " only"
        own = abridged(canvas, own, style, field.w - 100 - canvas.measure(ending, style))
        canvas.box(field, FIELD_BOX)
        canvas.icon("cards", (field.x + 28, field.centery), 28, WINE)
        canvas.text(own + ending if names else "Built-in questions", (field.x + 54, field.centery), style)
        canvas.icon("pencil", (field.right - 24, field.centery), 20, WINE)
        notes = self.mix.notes
        canvas.hotspot(
            "questions", field, lambda: self.app.stage.push(ChooserScene(self)), tip=" ".join(notes)
        )
        quiet = (
            "Your cards take turns with the built-in ones."
            if names
            else "Choose packs of your own questions."
        )
        words = " ".join(self.mix.brief) or (quiet if self.choice.built_in else "Every card is one of yours.")
        canvas.paragraph(
            words,
            beneath,
            canvas.grown(Style("medium" if notes else "text", TextSize.SMALLEST, WINE if notes else SOFT)),
            leading=1.2,
        )


class ChooserScene(ListScene):
    def __init__(self, questions: QuestionChoice) -> None:
        super().__init__(questions.app.stage, 5 if questions.app.stage.large_text else 6)
        self.questions = questions

    def draw(self, canvas: Canvas) -> None:
        questions, title = self.questions, self.questions.title
        questions.refresh()
        page = sheet(canvas, around(SCREEN.center, 1500, 960), f"Questions for {title.name}", title.colour)
        packs, choice, content = questions.packs.all(), questions.choice, title.game.content
        for index, row in self.rows(canvas, FRect(page.x, page.y, page.w, 560), len(packs) + 1):
            if index:
                pack = packs[index - 1]
                on, toggle = pack.name in choice.packs, partial(questions.toggle, pack)
                why_not = "" if on or pack.cards else "This pack has no cards yet."
                _draw_switch(
                    canvas, row, f"pack {pack.name}", (pack.name, describe(pack.cards)), on, toggle, why_not
                )
            else:
                words = (
                    "Built-in questions",
                    contents([*content.questions, *getattr(content, "statements", ())]),
                )
                why_not = "" if choice.packs else "Switch a pack on first: a game needs some cards."
                _draw_switch(
                    canvas, row, "built-in", words, choice.built_in, questions.toggle_built_in, why_not
                )
        if not packs:
            parts.draw_blank(canvas, FRect(page.x, page.y + 100, page.w, 560), "cards", _NO_PACKS)
        if notes := questions.mix.notes:
            area = FRect(page.x, page.y + 578, page.w, 140)
            canvas.box(area, theme.INSET)
            canvas.icon("bulb", (area.x + 44, area.centery), 44, WINE)
            room = (area.x + 88, area.y + 6, area.w - 108, area.h - 12)
            canvas.paragraph(
                "\n".join(notes), room, canvas.grown(Style("medium", TextSize.BODY)), middle=True
            )
        foot = parts.foot_of(page)
        manage = Button(
            "Add or edit packs",
            self._manage,
            kind="light",
            icon="pencil",
            size=TextSize.CONTROL,
            id="Add or edit packs",
        )
        button_row(canvas, [manage], foot, "left")
        self.close_button(canvas, foot)

    def _manage(self) -> None:
        from game.scenes.packs.shelf import PacksScene

        self.stage.push(PacksScene(self.questions.app))


def _draw_switch(
    canvas: Canvas,
    row: FRect,
    name: str,
    words: tuple[str, str],
    on: bool,
    toggle: Callable[[], object],
    why_not: str,
) -> None:
    canvas.box(row, Skin(CARD_PAPER, 12, WINE, 2.5) if on else parts.ROW)
    tick_box = around((row.x + 44, row.centery), 44)
    canvas.box(tick_box, Skin(theme.WINE_FILL, 10, BRASS, 1.5) if on else Skin(WHITE, 10, CHOICE_EDGE, 2))
    if on:
        canvas.icon("tick", tick_box.center, 30, GOLD)
    excerpt(
        canvas,
        words[0],
        (row.x + 88, row.centery - 15 * canvas.text_scale),
        canvas.grown(Style("bold", TextSize.NAME, INK if on else SOFT)),
        row.w - 110,
    )
    canvas.text(
        words[1],
        (row.x + 88, row.centery + 17 * canvas.text_scale),
        canvas.grown(parts.HINT),
        width=row.w - 110,
    )
    canvas.hotspot(name, row, toggle, why_not=why_not, radius=12)
