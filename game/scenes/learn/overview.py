"""The ways to learn one game: its introduction, its lesson, its rules and its cards."""

from functools import partial

from pygame import FRect

from game.content.lessons import Chapter, load_lesson
from game.scenes.dialogs import Overlay
from game.scenes.learn.cards import CardsScene
from game.scenes.learn.chapter import start_chapter
from game.scenes.learn.dialogs import play_button
from game.scenes.learn.figures import draw_picture
from game.scenes.learn.introduction import IntroductionScene
from game.scenes.learn.rules import RulesScene
from game.scenes.shell import Shell
from game.scenes.title import Title
from game.ui import theme
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.keys import HELP_KEYS
from game.ui.palette import DUE_EDGE, DUE_PAPER, FIELD_PAPER, TITLE_INK
from game.ui.theme import BRASS, CREAM, GREEN, SOFT, Skin, Style, TextSize
from game.ui.widgets.buttons import Button
from game.ui.widgets.panels import sheet

_ROW = Skin(FIELD_PAPER, 14, BRASS, 1.5)
_DUE = Skin(DUE_PAPER, 14, DUE_EDGE, 3)
_SIDE = 500


class LearnScene(Overlay):
    def __init__(self, app: Shell, title: Title) -> None:
        super().__init__(app.stage)
        self.app, self.title, self.lesson = app, title, load_lesson(title.id)
        learning = app.household.learning.reload()
        self._finished, self._places = learning.finished.get(title.id, []), learning.places.get(title.id, {})

    @property
    def due(self) -> Chapter | None:
        """The chapter that was left in the middle, or else the first that is not done."""
        chapters = self.lesson.chapters
        begun = [each for each in chapters if self._step_in(each)]
        return next(iter(begun + [each for each in chapters if each.id not in self._finished]), None)

    def _read_rules(self) -> None:
        self.stage.push(RulesScene(self.app, self.title))

    def pressed(self, key: str) -> bool:
        if key in HELP_KEYS:
            self._read_rules()
        return key in HELP_KEYS

    def _step_in(self, chapter: Chapter) -> int:
        return self._places.get(chapter.id, 0)

    def _start(self, chapter: Chapter) -> None:
        start_chapter(self.app, self.title, chapter, self._come_back, self._step_in(chapter))

    def _come_back(self) -> None:
        self.app.show_menu()
        self.stage.push(LearnScene(self.app, self.title))

    def draw(self, canvas: Canvas) -> None:
        title, chapters = self.title, self.lesson.chapters
        page = sheet(canvas, around(SCREEN.center, 1660, 1000), f"Learn {title.name}", title.colour)
        column = FRect(page.x + _SIDE + 44, page.y, page.w - _SIDE - 44, page.h)
        canvas.text(
            "Learn by playing", (column.x, column.y + 20), Style("title", TextSize.PROMPT, title.colour)
        )
        done = sum(chapter.id in self._finished for chapter in chapters)
        progress = f"{done} of {len(chapters)} chapters done"
        canvas.text(progress, (column.right, column.y + 22), Style("italic", TextSize.CONTROL, SOFT), "right")
        step = min((column.h - 50) / len(chapters), 200)
        for index, chapter in enumerate(chapters):
            self._draw_chapter(
                canvas, index, chapter, FRect(column.x, column.y + 60 + index * step, column.w, step - 10)
            )
        self._draw_side(canvas, FRect(page.x, page.y, _SIDE, page.h))
        self.close_button(canvas, page)

    def _draw_side(self, canvas: Canvas, side: FRect) -> None:
        app, title, push = self.app, self.title, self.stage.push
        canvas.image(f"menu/box-{title.id}", (side.x + 14, side.y - 10, 490, 420))
        lettering = Style("display", TextSize.BANNER, TITLE_INK)
        canvas.text(title.name, (side.x + 242, side.y + 72), lettering, "centre", 370)
        canvas.paragraph(
            title.pitch,
            (side.x, side.y + 404, side.w, 76),
            Style("italic", TextSize.LEAD, SOFT),
            "centre",
            middle=True,
        )
        entries = [
            ("The game in a minute", "introduction", "people", lambda: push(IntroductionScene(app, title))),
            ("Read the rules", "rules", "book", self._read_rules),
        ]
        if title.decks(title.game.content):
            entries.append(
                ("Browse the cards", "cards", "cards", lambda: push(CardsScene(self.stage, title)))
            )
        for index, (label, name, icon, action) in enumerate(entries):
            button = Button(label, action, name[0], "wine", icon, id=name, size=TextSize.LEAD)
            button.draw(canvas, (side.x, side.y + 498 + index * 84, side.w, 70))
        play_button(app, title, "p").draw(canvas, (side.x, side.bottom - 70, side.w, 70))

    def _draw_chapter(self, canvas: Canvas, index: int, chapter: Chapter, row: FRect) -> None:
        due, finished, start = (
            chapter is self.due,
            chapter.id in self._finished,
            partial(self._start, chapter),
        )
        canvas.box(row, _DUE if due else _ROW)
        badge = (row.x + 42, row.centery)
        canvas.disc(badge, 24, GREEN if finished else theme.WINE_FILL, BRASS)
        if finished:
            canvas.icon("tick", badge, 28, CREAM)
        else:
            canvas.text(str(index + 1), badge, Style("bold", TextSize.LEAD, CREAM), "centre")
        picture = around((0, row.centery), min(row.h - 18, 110)).move_to(x=row.x + 84)
        draw_picture(canvas, chapter.picture, picture)
        gap, sizes = (
            (20, (TextSize.SUBHEADING, TextSize.BODY))
            if row.h > 84
            else (14, (TextSize.CONTROL, TextSize.NOTE))
        )
        name = chapter.title + " (optional)" * chapter.optional
        left, width = picture.right + 20, row.right - picture.right - 250
        canvas.text(name, (left, row.centery - gap), Style("bold", sizes[0]), width=width)
        canvas.text(chapter.about, (left, row.centery + gap), Style("text", sizes[1], SOFT), width=width)
        label = "Continue" if self._step_in(chapter) else "Again" if finished else "Start"
        button = Button(
            label,
            start,
            "return" * due,
            "main" if due else "light",
            id=f"chapter {chapter.id}",
            size=TextSize.CONTROL,
        )
        button.draw(canvas, (row.right - 222, row.centery - 28, 206, 56))
