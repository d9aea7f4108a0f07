"""What a screen is given: somewhere to draw, the user's documents, and the ways to other screens."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from game.core.decision import Result
from game.match.match import Match
from game.match.session import Session
from game.scenes.title import Title
from game.storage.household import Household
from game.storage.people import Person
from game.storage.save import Save, Seat
from game.storage.saves import SavedGame, Slot
from game.storage.unfinished import Unfinished
from game.ui.hotspot import Action
from game.ui.scene import Scene
from game.ui.stage import Stage


class Shell(Protocol):
    """`app.App` is the one that runs, and no screen imports it."""

    stage: Stage
    household: Household
    titles: Mapping[str, Title]

    def change_settings(self, **changes: Any) -> None: ...

    def content_for(self, title: Title) -> Any:
        """The built-in cards, with the user's own and without those that were flagged."""

    def saved_games(self) -> Unfinished[SavedGame]: ...

    def open_session(self, match: Match, slot: Slot | None) -> Session: ...

    def report(self, error: Exception, outcome: str, match: Match | None = None, move: str = "") -> None:
        """Write an unexpected error down, and tell the players in plain words."""

    def show_menu(self) -> None: ...

    def show_rules(self, title: Title, decision_kind: str, *, cards: bool, edition: str = "") -> None: ...

    @property
    def phones_are_on(self) -> bool: ...

    def show_phones(self) -> None: ...

    def set_up(
        self,
        title: Title,
        problem: str = "",
        *,
        table: Sequence[Person] = (),
        solo: bool = False,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        """Open set-up for those people, or else for whoever is here. `options` replace those remembered."""

    def start(
        self,
        title: Title,
        seats: Sequence[Seat],
        options: Mapping[str, Any],
        *,
        seed: int | None = None,
        open_hands: bool = False,
        introduction: bool = False,
    ) -> None:
        """Deal a new game and show its table, perhaps after the introduction for newcomers."""

    def expect(self, title: Title, seats: Sequence[Seat], options: Mapping[str, Any]) -> None:
        """Such a game may soon start, so have its table's pictures made."""

    def resume(self, saved: SavedGame) -> None: ...

    def look_back(self, save: Save | None = None) -> None:
        """Replay that finished game, or else the one on the table."""

    def show_table(self, match: Match, slot: Slot | None) -> Scene: ...

    def game_over(self, result: Result) -> None: ...

    def leave(self, go: Action, label: str) -> None:
        """Do that, but ask first if something cannot be saved."""

    def quit(self) -> None: ...
