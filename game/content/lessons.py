"""Each game's lesson, from `assets/lessons/<game>.toml`."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.content.files import read_toml
from game.content.questions import require_unique
from game.paths import ASSETS

FOLDER = ASSETS / "lessons"


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    """A note to read, a click to make, a move to play, or a rival's move."""

    say: str = ""
    play: str = ""
    """The learner's move."""
    click: tuple[str, ...] = ()
    """Hotspots that do what is asked. The arrow points at the first."""
    show: tuple[str, ...] = ()
    """Hotspots or regions that the note talks about. They are ringed, and never covered."""
    rival: str = ""

    def __post_init__(self) -> None:
        if bool(self.say) == bool(self.rival) or (self.rival and (self.play or self.click or self.show)):
            raise ValueError("a step has either something to say, or a rival's move and nothing else")

    @property
    def move(self) -> str:
        return self.play or self.rival

    @property
    def targets(self) -> tuple[str, ...]:
        return (*self.click, f"option {self.play}") if self.play else self.click


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    about: str
    picture: str
    position: dict[str, Any]
    """Empty for a game from its start."""
    steps: Annotated[tuple[Step, ...], Meta(min_length=1)]
    learned: str
    """The closing words."""
    players: int = 2
    seed: int = 1
    content: dict[str, Any] = {}
    """Like the lesson's `content`, for this chapter alone."""
    options: dict[str, Any] = {}
    """Like the lesson's `options`."""
    continues: bool = False
    """It goes on with the game of the chapter before, and has no position, seed or options of its own."""
    optional: bool = False
    """It teaches an edition or an expansion that a first game can do without."""

    def resume_at(self, step: int) -> int:
        """Where to go on from: just after the last move, since a half-made selection is not kept."""
        step = min(step, len(self.steps) - 1)
        start = max((index + 1 for index in range(step) if self.steps[index].move), default=0)
        return next((index for index in range(start, step) if self.steps[index].click), step)


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    names: tuple[str, ...]
    """The learner, then the rivals."""
    chapters: Annotated[tuple[Chapter, ...], Meta(min_length=1)]
    options: dict[str, Any] = {}
    content: dict[str, Any] = {}
    """Replaces fields of the game's content, so that edits to the library cannot change a lesson."""
    areas: dict[str, tuple[int, int, int, int]] = {}
    """Fixed rectangles that `show` may name. They stay put when a table changes, so prefer its regions."""

    def after(self, chapter: Chapter) -> Chapter | None:
        return next(iter(self.chapters[self.chapters.index(chapter) + 1 :]), None)


@cache
def load_lesson(game: str, folder: Path = FOLDER) -> Lesson:
    lesson = read_toml(folder / f"{game}.toml", Lesson)
    require_unique(chapter.id for chapter in lesson.chapters)
    return lesson
