"""A list of saved games that reads no further than somebody looks."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Generic, Protocol, TypeVar


class _Listed(Protocol):
    @property
    def playable(self) -> bool: ...


Game = TypeVar("Game", bound=_Listed)


class Unfinished(Generic[Game]):
    """Newest first, and those that cannot be played last. A file counts until it is read and refused."""

    def __init__(self, readers: Iterable[Callable[[], Game | None]]) -> None:
        self._unread = deque(readers)
        self._playable: list[Game] = []
        self._others: list[Game] = []

    def __len__(self) -> int:
        return len(self._playable) + len(self._unread) + len(self._others)

    def __getitem__(self, index: int) -> Game:
        return self.first(index + 1)[index]

    def first(self, count: int) -> list[Game]:
        while self._unread and len(self._playable) < count:
            if game := self._unread.popleft()():
                (self._playable if game.playable else self._others).append(game)
        return [*self._playable, *self._others][:count]

    def remove(self, game: Game) -> None:
        (self._playable if game.playable else self._others).remove(game)
