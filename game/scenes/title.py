"""All that the app needs to know about one game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pygame import FRect

from game.core.options import GameOption
from game.match.game import Game
from game.match.look import Look
from game.scenes.decks import CardDeck
from game.scenes.finale.story import Story
from game.storage.folder import Folder
from game.ui.canvas import Canvas
from game.ui.palette import TITLE_INK
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.theme import Style, TextSize


@dataclass(frozen=True)
class Reference:
    """Something of a game's to look things up in, which the menu offers beside the handbook."""

    name: str
    icon: str
    scene: Callable[[Stage, Any], Scene]
    """Is given the game's content."""


@dataclass(frozen=True)
class Title:
    game: Game
    table: Callable[..., Scene]
    """Makes its `TableScene`."""
    pitch: str
    """One line under its box on the menu."""
    colour: str
    icon: str
    seat_noun: str = "player"
    suggested: Callable[[int], dict[str, Any]] = lambda players: {}
    """Options that set-up proposes for a number of players."""
    user_content: Callable[[Any, Folder], Any] = lambda content, folder: content
    """The built-in content with whatever the user's folder adds. It warns of what it cannot use."""
    pictures: Callable[[Any], Iterable[str]] = lambda content: ()
    """The pictures that the content's cards need, so that `check` misses none."""
    decks: Callable[[Any], Sequence[CardDeck]] = lambda content: ()
    """The content's cards, for the card browser and the rules pages."""
    finale: Callable[[Look], Story] = lambda look: Story()
    """What its winner built, and what its players may be honoured for, from the look of a finished game."""
    best_for: range | None = None
    """The numbers of people to whom the menu suggests it; by default, those that it seats."""
    for_children: bool = True
    teams_from: int | None = None
    """With this many people, set-up proposes teams even though there are seats for all."""
    plain_options: Sequence[GameOption] | None = None
    """The options that bear on a game's length, if the menu can have them without reading the content."""

    worded: Callable[[GameOption, Mapping[str, Any]], GameOption] = lambda option, chosen: option
    """An option as set-up shows it, given all that has been chosen."""
    reference: Reference | None = None
    put_away: Callable[[], object] = lambda: None
    """Frees the pictures that it keeps outside the canvas's cache, when another game's table is set."""

    def options(self, content: Any) -> list[GameOption]:
        return list(self.game.rules.options(content))

    @property
    def id(self) -> str:
        return self.game.rules.id

    @property
    def name(self) -> str:
        return self.game.rules.title

    def draw_box(self, canvas: Canvas, front: FRect) -> None:
        """The game's box, whose front is 460 by 400 at full size."""
        zoom = front.w / 460
        canvas.image(
            f"menu/box-{self.id}", (front.x - 30 * zoom, front.y - 40 * zoom, 560 * zoom, 480 * zoom)
        )
        first, _, last = self.name.rpartition(" ")
        small, large = (
            Style("title", TextSize.HEADING * zoom, TITLE_INK),
            Style("display", (TextSize.BANNER if first else TextSize.LARGE_SIGN) * zoom, TITLE_INK),
        )
        for words, style, y in ((first, small, 32), (last, large, 74 if first else 54)):
            canvas.text(words, (front.centerx, front.y + y * zoom), style, "centre", 410 * zoom)
