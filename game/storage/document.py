"""A single stored file, such as the settings."""

from collections.abc import Callable
from typing import Generic, TypeVar

import msgspec

from game.storage.folder import Folder
from game.storage.versions import Migrations, decode_versioned


class Stored(msgspec.Struct, kw_only=True):
    """Every field needs a default, so that an older file that lacks it still opens."""

    format: int = 1


T = TypeVar("T", bound=Stored)


class Document(Generic[T]):
    def __init__(
        self, folder: Folder, name: str, shape: type[T], migrations: Migrations | None = None
    ) -> None:
        self._folder, self._path = folder, folder.root / name
        self._shape, self._migrations = shape, migrations
        self._changes: list[Callable[[T], object]] = []
        """Those that are not on disk yet."""
        self.value = shape()
        self.reload()

    def reload(self) -> T:
        """Take up what is on disk now: another copy of the app may have changed it."""
        current = self._shape().format
        stored = self._folder.read(
            self._path, lambda data: decode_versioned(data, self._shape, current, self._migrations)
        )
        if stored:
            for change in self._changes:
                change(stored)
            self.value = stored
        return self.value

    def change(self, change: Callable[[T], object]) -> None:
        """Make a change to whatever is on disk by then. It is kept, and made again, until it is stored."""
        with self._folder.alone():
            self.reload()
            self.change_unsaved(change)
            self.save()

    def change_unsaved(self, change: Callable[[T], object]) -> None:
        """Like `change`, but the disk is left for `flush_soon`."""
        self._folder.settle()
        change(self.value)
        self._changes.append(change)

    def flush_soon(self) -> None:
        if self._changes:
            self._folder.soon(self.flush)

    def flush(self) -> bool:
        with self._folder.alone():
            self.reload()
            self.save()
        return not self._changes

    def save(self) -> None:
        """Store `value` as it stands. Unlike `change`, it may undo what another copy of the app did."""
        if self._folder.write(self._path, msgspec.json.encode(self.value)):
            self._changes.clear()
        self._folder.keep(self, unsaved=bool(self._changes))
