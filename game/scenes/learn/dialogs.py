"""A lesson's pause menu, and the card that closes a chapter."""

from functools import partial

from pygame import FRect

from game.content.lessons import Chapter
from game.scenes.dialogs import MenuOverlay, Overlay
from game.scenes.learn.figures import draw_picture
from game.scenes.settings import SettingsScene
from game.scenes.shell import Shell
from game.scenes.title import Title
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.hotspot import Action
from game.ui.theme import BRASS, CREAM, GREEN, SOFT, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.panels import sheet


def play_button(app: Shell, title: Title, key: str = "", taught: Chapter | None = None) -> Button:
    """Set-up opens on the edition that has just been `taught`."""

    def play() -> None:
        app.show_menu()
        app.set_up(title, options=taught.options if taught and taught.optional else None)

    return Button("Play a game", play, key, "main", "play", id="play a game", size=TextSize.LEAD)


class LessonPause(MenuOverlay):
    def __init__(self, app: Shell, title: Title, again: Action, leave: Action) -> None:
        super().__init__(app.stage)
        self._colour = title.colour
        settings = partial(app.stage.push, SettingsScene(app))
        self._entries = [
            Button("Back to the lesson", self.close, "escape", "wine", "play", id="Back to the lesson"),
            Button("Settings", settings, "s", "light", "cog", id="Settings"),
            Button("Start the chapter again", again, "a", "light", "undo", id="again"),
            Button("Leave the lesson", leave, "l", "light", "door", id="leave"),
        ]

    def draw(self, canvas: Canvas) -> None:
        page = self.draw_menu(canvas, self._entries, self._colour)
        note = "Your place is kept, so you can resume later."
        canvas.text(
            note, (page.centerx, page.bottom - 16), Style("italic", TextSize.NOTE, SOFT), "centre", page.w
        )


class ChapterDone(Overlay):
    def __init__(
        self, app: Shell, title: Title, chapter: Chapter, leave: Action, onward: Button | None, ready: bool
    ) -> None:
        """`onward` starts any next chapter. The learner is `ready` once the rest is optional."""
        super().__init__(app.stage)
        self._colour, self._chapter, self._last = title.colour, chapter, ready
        self._buttons = [
            Button("All chapters", leave, "escape", "light", id="leave", size=TextSize.LEAD),
            *([onward] if onward else []),
            *[play_button(app, title, "return", chapter)] * ready,
        ]
        app.stage.play_sound("fanfare" if self._last else "cork")

    def draw(self, canvas: Canvas) -> None:
        heading = "You are ready to play" if self._last else "Well done"
        page = sheet(canvas, around(SCREEN.center, 1500, 520 * canvas.text_scale), heading, self._colour)
        body = FRect(page.x, page.y, page.w, page.h - 84)
        picture = around((body.x + 130, body.centery), 220)
        draw_picture(canvas, self._chapter.picture, picture)
        badge = (picture.right - 10, picture.bottom - 14)
        canvas.disc(badge, 36, GREEN, BRASS)
        canvas.icon("tick", badge, 42, CREAM)
        words = FRect(body.x + 300, body.y, body.w - 310, body.h)
        canvas.paragraph(
            self._chapter.learned, words, canvas.grown(Style("medium", TextSize.PROMPT)), middle=True
        )
        button_row(canvas, self._buttons, (page.x, page.bottom - 62, page.w, 62), "centre")
