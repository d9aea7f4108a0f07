"""What the parts of the table, and the screens that open from it, know of it."""

from functools import cached_property, partial

from game.content.boards import USER_FOLDER, find_map
from game.rules.sommelier.board import Board
from game.rules.sommelier.guide import as_dealt
from game.rules.sommelier.library import Content
from game.rules.sommelier.view import View
from game.scenes.dialogs import Enlarged
from game.scenes.sommelier import cards, teams
from game.scenes.sommelier.hint import TeamHint
from game.scenes.sommelier.track import Track
from game.scenes.table import TableScene
from game.ui.canvas import SCREEN, around


class SommelierBase(TableScene[View]):
    hint: TeamHint
    held_clue: tuple[int, int] | None = None
    """The team and the row of a clue that is being picked behind the curtain, and will wait to be read."""
    _library: tuple[View, Content] | None = None

    @property
    def content(self) -> Content:
        """The library as this game knows it. A save may be older than today's."""
        if self._library is None or self._library[0] is not self.view:
            self._library = self.view, as_dealt(self.title.game.content, self.view)
        return self._library[1]

    @cached_property
    def track(self) -> Track:
        view = self.view
        board = Board(view.board, view.board, view.track, view.cellar)
        return Track(
            view.track,
            view.cellar,
            len(view.players),
            find_map(board, self.app.household.folder.root / USER_FOLDER),
        )

    @cached_property
    def panels(self) -> list[teams.Panel]:
        return teams.panels(len(self.view.players))

    @cached_property
    def studied(self) -> dict[int | None, int]:
        """The rival at whom each team last left the guide open."""
        return {}

    @cached_property
    def emblems(self) -> list[str]:
        return [seat.emblem for seat in self.look.seats]

    @property
    def people(self) -> list[int]:
        """The teams of people that are still in."""
        return [
            seat
            for seat, team in enumerate(self.view.players)
            if self.look.seats[seat].human and not team.out
        ]

    @property
    def reader(self) -> int | None:
        """The team of people that is deciding, or else the next to play."""
        decision, count = self.look.decision, len(self.emblems)
        first = decision.seat if decision else 0
        return min(self.people, key=lambda seat: (seat - first) % count, default=None)

    def is_out(self, seat: int) -> bool:
        return self.view.players[seat].out

    def enlarge_favor(self, card: str) -> None:
        area = around((SCREEN.centerx, 510), *cards.LARGE_FAVOR)
        paint = partial(cards.draw_favor, area=area, card=card, favor=self.view.favor_cards[card])
        self.app.stage.push(Enlarged(self.app.stage, paint))
