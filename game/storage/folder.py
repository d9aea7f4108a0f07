"""The user's data folder: what could not be read is left alone, and what could not be written is kept."""

import errno
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import current_thread, main_thread
from typing import Protocol, TypeVar

import platformdirs

from game.storage.disk import locked, patiently, remove_drafts
from game.storage.disk import previous_of as previous_of
from game.storage.disk import write_whole as write_whole
from game.storage.errors import DamagedFile, StorageError, UnplayableSave

T = TypeVar("T")
RETRY_SECONDS = 2.0


class Unsaved(Protocol):
    def flush(self) -> bool:
        """Try again to store it, and say whether that worked."""


def user_folder() -> Path:
    chosen = os.environ.get("CORKBOARD_HOME")
    return Path(chosen).absolute() if chosen else platformdirs.user_data_path("Corkboard", appauthor=False)


class Folder:
    """Reads and writes that never stop the game. Trouble is put to `warn`, once for as long as it lasts."""

    def __init__(self, root: Path, warn: Callable[[str], object]) -> None:
        self.root, self._warn = root, warn
        self.unread: dict[Path, str] = {}
        """Why each of these files could not be read. Nothing is written over them."""
        self.unsaved: list[Unsaved] = []
        self.trouble = ""
        """Why the last write that failed did so."""
        self._warned: set[str] = set()
        self._waited = 0.0
        self._held = self._crowded = False
        self._scribe: ThreadPoolExecutor | None = None
        self._writing: list[Future[object]] = []

    @contextmanager
    def in_background(self) -> Iterator[None]:
        """Meanwhile `soon` uses another thread. Every other use of the folder first waits for that."""
        with ThreadPoolExecutor(1, "saves") as self._scribe:
            try:
                yield
            finally:
                self._scribe = None
                self.settle()

    def soon(self, write: Callable[[], object]) -> None:
        """Writes are made in the order in which they were asked for."""
        if self._scribe:
            self._writing.append(self._scribe.submit(write))
        else:
            write()

    def settle(self) -> None:
        """Wait for the writes that are under way."""
        if self._writing and current_thread() is main_thread():
            writing, self._writing = self._writing, []
            wait(writing)
            for each in writing:
                each.result()

    def warn_once(self, text: str, topic: str = "") -> None:
        if (topic or text) not in self._warned:
            self._warned.add(topic or text)
            self._warn(text)

    @contextmanager
    def alone(self) -> Iterator[None]:
        """No other copy of the app writes here meanwhile."""
        self.settle()
        if self._held:
            yield
            return
        with suppress(OSError):
            self.root.mkdir(parents=True, exist_ok=True)
        with locked(self.root) as had:
            self._held, self._crowded = True, had is False
            try:
                yield
            finally:
                self._held = False

    def tidy(self) -> None:
        """Remove the half-written files that a kill left behind."""
        with locked(self.root) as had:
            remove_drafts(self.root, all_of_them=bool(had))

    def write(self, path: Path, data: bytes, *, keep_previous: bool = True) -> bool:
        self.settle()
        if path in self.unread:
            self.trouble = f"{path.name} cannot be read: {self.unread[path]}"
            return False
        try:
            with self.alone():
                if self._crowded:
                    raise OSError(errno.EBUSY, "another copy of Corkboard is writing")
                path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(path, data, keep_previous=keep_previous)
        except OSError as error:
            self.trouble = _reason(error)
            self.warn_once(
                f"Nothing can be saved in {self.root} just now ({self.trouble}). You can still play.", "write"
            )
            return False
        if not self.unsaved:
            self._warned.discard("write")
        return True

    def keep(self, thing: Unsaved, *, unsaved: bool) -> None:
        """Note whether something still has to be stored."""
        self.settle()
        others = [each for each in self.unsaved if each is not thing]
        if len(others) < len(self.unsaved) and not (others or unsaved):
            self._warned.discard("write")
        self.unsaved = [*others, thing] if unsaved else others

    def flush(self) -> bool:
        """Try again to store all that is unsaved, and say whether that worked."""
        self.settle()
        for thing in self.unsaved:
            thing.flush()
        return not self.unsaved

    def update(self, seconds: float) -> None:
        """Call it as time passes."""
        self._waited = self._waited + seconds if self.unsaved else 0
        if self._waited >= RETRY_SECONDS:
            self._waited = 0
            self.flush()

    def read(self, path: Path, decode: Callable[[bytes], T]) -> T | None:
        """The file's contents, or those of the copy before it if it is damaged; else None."""
        self.settle()
        self.unread.pop(path, None)
        damaged = False
        for candidate in (path, previous_of(path)):
            try:
                data = patiently(candidate.read_bytes)
                value = decode(data)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (StorageError, OSError) as error:
                undecodable = isinstance(error, DamagedFile) and not isinstance(error, UnplayableSave)
                if undecodable and _set_aside(candidate):
                    damaged = True
                    continue
                self.unread[path] = _reason(error)
                self.warn_once(f"{path.name} was left as it is: {self.unread[path]}.")
                return None
            if damaged:
                self.warn_once(
                    f"{path.name} was damaged and has been set aside. The copy before it is in use."
                )
            if candidate != path:
                self.write(path, data, keep_previous=False)
            return value
        if damaged:
            self.warn_once(f"{path.name} was damaged and has been set aside.")
        return None

    def remove(self, path: Path) -> None:
        self.settle()
        try:
            for each in (previous_of(path), path):
                with suppress(FileNotFoundError):
                    patiently(each.unlink)
            self.unread.pop(path, None)
        except OSError as error:
            self.warn_once(f"{path.name} cannot be removed ({error.strerror}).")


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def _set_aside(path: Path) -> bool:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in range(1, 10_000))
    try:
        patiently(lambda: path.rename(next(name for name in names if not name.exists())))
    except OSError:
        return False
    return True
