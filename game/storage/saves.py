"""The folder of saved games."""

import os
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from io import FileIO
from pathlib import Path

from msgspec import structs

from game.storage.errors import StorageError, UnplayableSave
from game.storage.folder import Folder, previous_of
from game.storage.save import Save, decode_save, encode_save
from game.storage.unfinished import Unfinished

KEPT_FINISHED = 20
_OVER, _BEGINNING = b',"over":true,"progress":', 4096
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
        self.folder.soon(
            partial(self._write, structs.replace(save, practice=True) if self.practice else save)
        )

    def flush(self) -> bool:
        self.folder.settle()
        return self._write(self.unsaved)

    def _write(self, save: Save | None) -> bool:
        with self.folder.alone():
            if save and self._store(save):
                save, self.stamp = None, _stamp(self.path)
        self.unsaved = save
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

    def browse(self, check: Callable[[Save], object]) -> Unfinished[SavedGame]:
        """`listed`, as quick for hundreds of games as for one. Of most files it reads only the beginning."""

        def read(name: str) -> SavedGame | None:
            game = self._read(self._directory / name, check)
            return None if game is None or game.save.over else game

        waiting, folder = self._waiting(), f"{self._directory}{os.sep}"
        held = {path.name for path in waiting}
        glances = {name: _glance(folder + name) for name in self._names() if name not in held}
        if len(over := [name for name in glances if glances[name][0]]) > KEPT_FINISHED:
            self._trim([game for name in over if (game := self._read(self._directory / name, check))])
        names = sorted((name for name in glances if not glances[name][0]), key=lambda name: -glances[name][1])
        unsaved = [game for game in waiting.values() if not game.save.over]
        return Unfinished(
            [*(partial(replace, game) for game in unsaved), *(partial(read, each) for each in names)]
        )

    def finished(self) -> list[SavedGame]:
        """The games that can be looked back on, newest first."""
        return [game for game in self._kept(lambda save: None) if game.save.over]

    def _kept(self, check: Callable[[Save], object]) -> list[SavedGame]:
        """Every game, once all but the last few finished ones have been removed."""
        waiting = self._waiting()
        paths = [path for name in self._names() if (path := self._directory / name) not in waiting]
        return self._trim([*waiting.values(), *(game for path in paths if (game := self._read(path, check)))])

    def _waiting(self) -> dict[Path, SavedGame]:
        self._folder.settle()
        slots = [each for each in self._folder.unsaved if isinstance(each, Slot)]
        return {slot.path: SavedGame(slot, slot.unsaved, time.time()) for slot in slots if slot.unsaved}

    def _trim(self, games: list[SavedGame]) -> list[SavedGame]:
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

    def _names(self) -> list[str]:
        """Not paths, which for hundreds of files take longer to make than the files do to open."""
        with suppress(OSError):
            names = {each.name.removesuffix(".previous") for each in os.scandir(self._directory)}
            return [name for name in sorted(names) if name.endswith(".json")]
        return []

    def remove(self, game: SavedGame) -> None:
        self._folder.keep(game.slot, unsaved=False)
        self._folder.remove(game.slot.path)


def _glance(path: str) -> tuple[bool, float]:
    """Whether a file plainly says that its game is over, and when it was written. One that has gone is as new
    as can be, so that the copy before it is read at once."""
    try:
        with FileIO(path) as file:
            return _OVER in file.read(_BEGINNING), os.fstat(file.fileno()).st_mtime
    except OSError:
        return False, time.time()


def _fresh_path(directory: Path, game: str) -> Path:
    return directory / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}.json"
