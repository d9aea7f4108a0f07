"""A game in one minute, for the whole table."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.content.rulebooks import Slide, load_rulebook
from game.scenes.dialogs import Overlay, draw_close
from game.scenes.learn.figures import draw_figures
from game.scenes.shell import Shell
from game.scenes.title import Title
from game.storage.learning import Learning
from game.ui.canvas import Canvas
from game.ui.hotspot import Action
from game.ui.theme import BRASS, SOFT, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import sheet

_SHEET = FRect(60, 30, 1800, 1020)


def introduce(
    app: Shell, title: Title, then: Action, solo: bool = False, options: Mapping[str, Any] | None = None
) -> None:
    """Show what this household has not yet met, in the introduction or the lesson, and then go on."""
    learning, book, chosen = app.household.learning.reload(), load_rulebook(title.id), options or {}
    known = title.options(title.game.content)
    changed = [each.key for each in known if chosen.get(each.key, each.default) != each.default]
    slides = tuple(each.with_options(changed) for each in book.slides if each.unless not in changed)
    met = {each for each in (False, True) if _name(title, each) in learning.introduced}
    met |= {False} if learning.finished.get(title.id) else set()
    # Somebody who knows the game the other way is shown only what differs.
    slides = () if solo in met else tuple(each for each in slides if each.solo or not met)
    new = [key for key in changed if f"{title.id} {key}" not in learning.introduced]
    slides += tuple(each for each in book.extras if each.option in new)
    slides = tuple(each.solo if solo and each.solo else each for each in slides)
    if slides:
        app.stage.push(IntroductionScene(app, title, then, slides, solo))
    else:
        then()


def _name(title: Title, solo: bool) -> str:
    return f"{title.id} solo" if solo else title.id


class IntroductionScene(Overlay):
    def __init__(
        self,
        app: Shell,
        title: Title,
        then: Action | None = None,
        slides: Sequence[Slide] = (),
        solo: bool = False,
    ) -> None:
        super().__init__(app.stage)
        self.app, self.title, self._then = app, title, then
        self.slides, self.index = slides or load_rulebook(title.id).slides, 0
        self._name = _name(title, solo)
        self._decks = title.decks(title.game.content)

    def close(self) -> None:
        extras = (f"{self.title.id} {slide.option}" for slide in self.slides if slide.option)
        for name in dict.fromkeys([self._name, *extras]):
            self.app.household.learning.change(partial(Learning.introduce, game=name))
        super().close()
        if self._then:
            self._then()

    def _turn(self, by: int) -> None:
        self.index = min(max(self.index + by, 0), len(self.slides) - 1)
        self.stage.pointer.rest()

    def pressed(self, key: str) -> bool:
        if key in ("left", "right"):
            self._turn(1 if key == "right" else -1)
        return key in ("left", "right")

    def draw(self, canvas: Canvas) -> None:
        slide, colour = self.slides[self.index], self.title.colour
        page = sheet(canvas, _SHEET, f"{self.title.name} in a minute", colour)
        canvas.text(
            slide.title,
            (page.centerx, page.y + 36),
            Style("bold", TextSize.LARGE_HERO, colour),
            "centre",
            page.w,
        )
        words = FRect(page.x + 40, 0, page.w - 80, 136 * canvas.text_scale).move_to(bottom=page.bottom - 76)
        pictures = FRect(page.x + 10, page.y + 100, page.w - 20, words.y - page.y - 116)
        draw_figures(
            canvas,
            slide.figures,
            self._decks,
            pictures,
            Style("bold", TextSize.SECTION, SOFT),
            sequence=slide.sequence,
        )
        canvas.paragraph(
            slide.text, words, canvas.grown(Style("medium", TextSize.HEADLINE)), "centre", middle=True
        )
        self._draw_foot(canvas, FRect(page.x, page.bottom - 62, page.w, 62))

    def _draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        count = len(self.slides)
        for index in range(count):
            centre = (foot.centerx + (index - (count - 1) / 2) * 40, foot.centery)
            canvas.disc(centre, 12, self.title.colour if index == self.index else None, BRASS)
        if self.index < count - 1:
            forward = Button(
                "Next", partial(self._turn, 1), "return", "wine", id="next", size=TextSize.HEADING
            )
        else:
            forward = Button(
                "Let’s play" if self._then else "Done",
                self.close,
                "return",
                "main",
                id="next",
                size=TextSize.HEADING,
            )
        back = [
            Button(
                "Previous",
                partial(self._turn, -1),
                kind="light",
                icon="left",
                size=TextSize.CONTROL,
                id="Back",
            )
        ] * bool(self.index)
        button_row(canvas, [*back, forward], foot)
        label = "Skip" if self._then else "Close"
        draw_close(canvas, self.close, name="skip introduction", label=label)
