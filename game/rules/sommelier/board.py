"""The track that the teams race along."""

from typing import Literal

from msgspec import Struct

from game.core.errors import RuleError
from game.core.words import listed

Zone = Literal["vineyard", "cellar", "tasting"]
ZONES: tuple[Zone, ...] = ("vineyard", "cellar", "tasting")
LONGEST_MOVE = 6
BROKEN_BOTTLE_SETBACK = 12
WRONG_GUESS_SETBACK = 6
DOUBT_SPACES = 2
QUICK_QUESTIONS = 2
"""The most questions in one turn of a quick game."""
LAST_TRIVIA_SPACES = 3
"""What the last of them wins, in place of another roll."""


class Space(Struct, frozen=True):
    """A kind of space, as the icon guide explains it."""

    title: str
    text: str


SPACES = {
    "S": Space("Start", "Every team sets out from here."),
    "T": Space("Trivia", "Answer rightly to roll again, and to win any Guess token on the card."),
    "W": Space("Wine Wisdom", "True or false? Call it rightly to win a Clue or a Guess token."),
    "F": Space("Somm’s Favor", "Draw a Favor and do what it says."),
    "G": Space("Grape Cluster", "Draw the card of your choice: Trivia, Wine Wisdom or a Favor."),
    "K": Space("Key", "A rival in your zone or behind it reveals a clue."),
    "Q": Space(
        "Question Mark",
        f"You may guess the wine of a rival in your zone or behind it. A miss costs {WRONG_GUESS_SETBACK} "
        "spaces.",
    ),
    "C": Space("Candle", "Reveal one of your own clues."),
    "B": Space("Broken Bottle", f"Go back {BROKEN_BOTTLE_SETBACK} spaces."),
}


class Board(Struct, frozen=True):
    """Raises `RuleError` for a track that cannot be played."""

    name: str
    title: str
    track: str
    """A letter of `SPACES` for each space. The Tasting Room follows the last."""
    cellar: int
    """The index of the Cellar's first space."""

    def __post_init__(self) -> None:
        if not self.name or self.name == "auto":
            raise RuleError("A board needs a name, and it cannot be 'auto'.")
        if not self.track.startswith("S"):
            raise RuleError("The track must begin with the Start space, S.")
        kinds = [letter for letter in SPACES if letter != "S"]
        for index, letter in enumerate(self.track[1:], 1):
            if letter not in kinds:
                raise RuleError(f"Space {index} of the track is {letter!r}, not {listed(kinds, 'or')}.")
        if not 0 < self.cellar < len(self.track):
            raise RuleError("The Cellar must begin after Start and before the Tasting Room.")
        if "B" * LONGEST_MOVE in self.track:
            raise RuleError(f"No roll gets past {LONGEST_MOVE} Broken Bottles in a row.")

    @property
    def tasting_room(self) -> int:
        return len(self.track)

    @property
    def clue_spaces(self) -> tuple[int, ...]:
        """In a quick game, where a team's first, second and third clue fall due."""
        return 0, (self.cellar + 1) // 2, self.cellar

    def zone(self, space: int) -> Zone:
        return ZONES[(space >= self.cellar) + (space >= self.tasting_room)]
