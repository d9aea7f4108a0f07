"""The folder of saved games."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec import structs

from game.storage.errors import StorageError, UnplayableSave
from game.storage.folder import Folder, previous_of
from game.storage.save import Save, decode_save, encode_save

KEPT_FINISHED = 20
Stamp = tuple[int, int]


def _stamp(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


@dataclass
class Slot:
    """Where one game is kept."""

    folder: Folder
    path: Path
    stamp: Stamp | None = None
    unsaved: Save | None = None
    """What could not be written yet."""
    practice: bool = False
    """Its game counts for no record, and every save of it says so."""

    def write(self, save: Save) -> None:
        self.unsaved = structs.replace(save, practice=True) if self.practice else save
        self.flush()

    def flush(self) -> bool:
        with self.folder.alone():
            if self.unsaved and self._store(self.unsaved):
                self.unsaved, self.stamp = None, _stamp(self.path)
        self.folder.keep(self, unsaved=self.unsaved is not None)
        return self.unsaved is None

    def _store(self, save: Save) -> bool:
        unread = self.path in self.folder.unread
        if not unread and _stamp(self.path) in (self.stamp, None):
            return self.folder.write(self.path, encode_save(save))
        # That file does not open, or another copy of the app is playing on from it: each goes its own way.
        path = _fresh_path(self.path.parent, save.game)
        if not self.folder.write(path, encode_save(save)):
            return False
        if self.stamp is None:
            self.folder.remove(previous_of(self.path))  # This game went on from that copy.
        self.path = path
        return True


@dataclass(frozen=True)
class SavedGame:
    slot: Slot
    save: Save
    saved_at: float
    problem: str = ""
    """Why the file does not open. `save` is then the copy before it, if that can be played."""
    playable: bool = True


class Saves:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._directory = folder, folder.root / "saves"
        self._refused: list[tuple[Save, str]] = []

    def new_slot(self, game: str, *, practice: bool = False) -> Slot:
        return Slot(self._folder, _fresh_path(self._directory, game), practice=practice)

    def refuse(self, save: Save, problem: str) -> None:
        """It passed every check, and still failed to open: do not offer it again."""
        self._refused.append((save, problem))

    def unfinished(self, check: Callable[[Save], object]) -> list[SavedGame]:
        """The games that can be continued, newest first. `check` raises `DamagedFile` for one that cannot."""
        return [game for game in self.listed(check) if game.playable]

    def listed(self, check: Callable[[Save], object]) -> list[SavedGame]:
        """`unfinished`, and then the saves that can be read but not played."""
        return [game for game in self._kept(check) if not game.save.over]

    def finished(self) -> list[SavedGame]:
        """The games that can be looked back on, newest first."""
        return [game for game in self._kept(lambda save: None) if game.save.over]

    def _kept(self, check: Callable[[Save], object]) -> list[SavedGame]:
        """Every game, once all but the last few finished ones have been removed."""
        waiting = [each for each in self._folder.unsaved if isinstance(each, Slot)]
        games = [SavedGame(slot, slot.unsaved, time.time()) for slot in waiting if slot.unsaved]
        paths = [path for path in self._paths() if path not in {slot.path for slot in waiting}]
        games += [game for path in paths if (game := self._read(path, check))]
        games.sort(key=lambda game: (game.playable, game.saved_at), reverse=True)
        old = [game for game in games if game.save.over][KEPT_FINISHED:]
        for game in old:
            self.remove(game)
        return [game for game in games if all(game is not each for each in old)]

    def _read(self, path: Path, check: Callable[[Save], object]) -> SavedGame | None:
        decoded = []

        def decode(data: bytes) -> Save:
            decoded.append(save := decode_save(data))
            for refused, problem in self._refused:
                if refused == save:
                    raise UnplayableSave(problem)
            if not save.over:
                check(save)
            return save

        save, stamp = self._folder.read(path, decode), _stamp(path)
        saved_at = stamp[0] / 1e9 if stamp else 0
        if save:
            return SavedGame(Slot(self._folder, path, stamp, practice=save.practice), save, saved_at)
        if not (decoded and path in self._folder.unread):
            return None
        with suppress(OSError, StorageError):
            save = decode(previous_of(path).read_bytes())
        problem, slot = self._folder.unread[path], Slot(self._folder, path, practice=decoded[0].practice)
        return SavedGame(slot, save or decoded[0], saved_at, problem, save is not None)

    def _paths(self) -> list[Path]:
        with suppress(OSError):
            names = {path.name.removesuffix(".previous") for path in self._directory.iterdir()}
            return [self._directory / name for name in sorted(names) if name.endswith(".json")]
        return []

    def remove(self, game: SavedGame) -> None:
        self._folder.keep(game.slot, unsaved=False)
        self._folder.remove(game.slot.path)


def _fresh_path(directory: Path, game: str) -> Path:
    return directory / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}.json"
