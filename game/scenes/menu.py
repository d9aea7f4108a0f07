"""The main menu."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.words import counted, listed
from game.lazy import deferred
from game.scenes import packs
from game.scenes.credits import CreditsScene
from game.scenes.records import RecordsScene
from game.scenes.saved_games import SavedGamesScene, continue_button, draw_saved_game
from game.scenes.settings import SettingsScene
from game.scenes.setup import PeopleScene
from game.scenes.shelf import draw_shelf, offers
from game.scenes.shell import Shell
from game.scenes.title import Reference, Title
from game.storage.saves import SavedGame
from game.storage.unfinished import Unfinished
from game.ui import theme
from game.ui.canvas import SCREEN, Canvas, around
from game.ui.palette import BAR_EDGE, LOGO_INK
from game.ui.scene import Scene
from game.ui.theme import BRASS, CREAM, GOLD, Skin, Style, TextSize
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.key_cap import DARK_CAP
from game.ui.widgets.panels import crest

_handbook = deferred("game.scenes.handbook", "HandbookScene")
_IN_WORDS = {3: "Three", 4: "Four", 5: "Five"}


class MenuScene(Scene):
    def __init__(self, app: Shell, unfinished: Unfinished[SavedGame] | None = None) -> None:
        super().__init__()
        self.app = app
        self.unfinished = app.saved_games() if unfinished is None else unfinished
        app.household.people.reload()

    def draw(self, canvas: Canvas) -> None:
        canvas.image("menu/backdrop", SCREEN)
        canvas.image("menu/sign", (530, -8, 860, 220))
        canvas.text("Corkboard", (960, 86), Style("display", TextSize.LOGO, LOGO_INK), "centre")
        count = len(self.app.titles)
        canvas.text(
            f"{_IN_WORDS.get(count, count)} wine games, one table",
            (960, 148),
            Style("bold", TextSize.CONTROL),
            "centre",
        )
        if self.unfinished.first(1):
            self._draw_continue(canvas)
        self._draw_company(canvas, 280 if self.unfinished else 250)
        shelf = offers(self.app, self.app.household.people.value.table)
        draw_shelf(canvas, shelf, lambda title: partial(self.app.set_up, title), self._beside_play)
        canvas.box((0, 996, theme.WIDTH, 84), theme.BAR)
        canvas.rule((0, 996, theme.WIDTH, 2), BAR_EDGE)
        button_row(canvas, self._entries(), (0, 1015, theme.WIDTH, 48), "centre")

    def _entries(self) -> list[Button]:
        app = self.app
        return [
            Button("Wine handbook", lambda: app.stage.push(_handbook(app)), icon="book", id="Wine handbook"),
            *(
                Button(
                    book.name, partial(self._look_up, title, book), icon=book.icon, id=f"reference {title.id}"
                )
                for title in app.titles.values()
                if (book := title.reference)
            ),
            Button(
                "Question packs",
                lambda: app.stage.push(packs.PacksScene(app)),
                icon="cards",
                id="Question packs",
            ),
            Button("Records", lambda: app.stage.push(RecordsScene(app)), icon="cup", id="Records"),
            Button("Settings", lambda: app.stage.push(SettingsScene(app)), icon="cog", id="Settings"),
            Button("Credits", lambda: app.stage.push(CreditsScene(app)), icon="people", id="Credits"),
            Button("Quit", app.quit, icon="door", id="Quit"),
        ]

    def _look_up(self, title: Title, book: Reference) -> None:
        self.app.stage.push(book.scene(self.app.stage, title.game.content))

    def _draw_continue(self, canvas: Canvas) -> None:
        app, latest = self.app, self.unfinished[0]
        strip = FRect(290, 186, 1340, 66)
        canvas.box(strip, theme.DARK)
        more = f"All {len(self.unfinished)} games" if len(self.unfinished) > 1 else "Saved games"
        resume = continue_button(app, latest)
        keys = ("return", "c") if canvas.focus in (None, resume.id) else ("c", "return")
        buttons = [
            replace(resume, key=keys[0], also=keys[1], size=TextSize.CONTROL),
            Button(more, lambda: app.stage.push(SavedGamesScene(app, self.unfinished)), id="saved games"),
        ]
        used = button_row(canvas, buttons, strip.inflate(-28, -16))
        draw_saved_game(canvas, app, latest, FRect(strip.x, strip.y, used.x - strip.x, strip.h))

    def _draw_company(self, canvas: Canvas, y: float) -> None:
        """Who is here, on a button that opens the list."""
        people = [each for each in self.app.household.people.value.table if each.kind == "human"]
        names = [each.name for each in people if each.name]
        everybody = (
            listed(names)
            if len(names) == len(people) and len(names) <= 6
            else counted(len(people), "person", "people")
        )
        words = f"Here tonight: {everybody}" if people else "Who is here tonight?"
        style = Style("bold", TextSize.CONTROL, CREAM)
        crests = 36 * len(people)
        width = min(canvas.measure(words, style) + crests + 144, 1700)
        strip = around((SCREEN.centerx, y), width, 48)
        canvas.box(strip, Skin(theme.WINE_FILL, 24, BRASS, 2, shadow=4))
        for index, person in enumerate(people):
            crest(canvas, person.emblem, (strip.x + 36 + 36 * index, strip.centery), 40)
        canvas.text(words, (strip.x + 30 + crests, strip.centery), style, width=strip.w - crests - 134)
        canvas.icon("pencil", (strip.right - 80, strip.centery), 26, GOLD)
        DARK_CAP.draw(canvas, "w", (strip.right - 38, strip.centery))
        canvas.hotspot(
            "people", strip, lambda: self.app.stage.push(PeopleScene(self.app)), key="w", radius=24
        )

    def _beside_play(self, title: Title) -> list[Button]:
        learn = partial(self._learn, title)
        buttons = [Button("Learn", learn, kind="light", id=f"learn {title.id}", size=TextSize.LEAD)]
        if 1 in title.game.rules.players:
            solo = partial(self.app.set_up, title, solo=True)
            buttons.insert(0, Button("Solo", solo, kind="light", id=f"solo {title.id}", size=TextSize.LEAD))
        return buttons

    def _learn(self, title: Title) -> None:
        from game.scenes.learn import LearnScene

        self.app.stage.push(LearnScene(self.app, title))
