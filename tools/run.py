"""Plays, tests or packages Corkboard in an environment of its own, which it makes in .venv.

    python tools/run.py [ARGUMENTS]            play; the arguments are Corkboard's own
    python tools/run.py test [ARGUMENTS]       run the tests; the arguments are pytest's
    python tools/run.py package [ARGUMENTS]    build this system's downloads in dist/release
    python tools/run.py setup                  only install the development tools

It uses the standard library alone, and quotes the annotations that Python 3.6 cannot evaluate, so that
an old Python gets a message and not a traceback.
"""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
REQUIREMENTS = {"play": ["requirements.txt"], "develop": ["requirements.txt", "tools/requirements.txt"]}
TOOLS = {"test": ["-m", "pytest", "-n", "auto", "--dist", "worksteal"], "package": ["-m", "tools.package"]}
_LONGEST_WAIT = 600


class SetupError(Exception):
    """The environment cannot be made. The message says why, and what to do."""


class Environment:
    """A virtual environment that remembers which requirements it has installed."""

    def __init__(self, root: Path) -> None:
        self.root, self.folder = root, root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self._unfinished = self.folder / "unfinished"

    def prepare(self, group: str) -> None:
        """Make sure that a group of `REQUIREMENTS` is installed. It needs no network if it already is."""
        if self._has(group):
            return
        try:
            with _locked(self.root / ".venv.lock"):
                if self._has(group):
                    return
                if self._unfinished.exists() or not self._works():
                    self._create()
                self._install(group)
        except OSError as error:
            raise SetupError(f"{self.folder} cannot be written: {error.strerror}.") from None

    def _stamp(self, name: str) -> Path:
        """A file that exists once that requirements file, as it now reads, has been installed."""
        return self.folder / f"installed-{hashlib.sha256((self.root / name).read_bytes()).hexdigest()[:16]}"

    def _has(self, group: str) -> bool:
        stamped = all(self._stamp(name).exists() for name in REQUIREMENTS[group])
        return stamped and not self._unfinished.exists() and self._works()

    def _works(self) -> bool:
        """False too if the Python behind it has been removed, or replaced by another version."""
        probe = f"import pip, sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"
        command = [str(self.python), "-I", "-c", probe]
        try:
            return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0
        except OSError:
            return False

    def _create(self) -> None:
        for module in ("venv", "ensurepip"):
            if importlib.util.find_spec(module) is None:
                raise SetupError(
                    f"this Python has no {module} module. On Debian and Ubuntu, "
                    "run `sudo apt install python3-venv`; elsewhere, install Python from python.org."
                )
        _say(f"making an environment in {self.folder}")
        if self.folder.exists():
            shutil.rmtree(self.folder)
        self.folder.mkdir()
        self._unfinished.touch()
        if _call([sys.executable, "-m", "venv", str(self.folder)]):
            raise SetupError(f"Python could not make {self.folder}; its own message is above.")

    def _install(self, group: str) -> None:
        names = REQUIREMENTS[group]
        _say(f"installing what {names[-1]} lists; this happens once")
        current = {self._stamp(name) for name in REQUIREMENTS["develop"]}
        for outdated in set(self.folder.glob("installed-*")) - current:
            outdated.unlink()
        self._unfinished.touch()
        pip = [str(self.python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        status = _call([*pip, "--no-input", "--prefer-binary", "-r", str(self.root / names[-1])])
        if status >= 0:  # A pip that was not killed leaves whole packages, which may be all that play needs.
            self._unfinished.unlink()
        if status:
            raise SetupError("pip could not install the requirements. The first run needs the internet.")
        for name in names:
            self._stamp(name).touch()


@contextmanager
def _locked(path: Path) -> "Iterator[None]":
    """Makes a second copy of this script wait. The system frees the lock of a process that dies."""
    with path.open("ab") as file:
        if sys.platform == "win32":
            import msvcrt

            for _ in range(_LONGEST_WAIT):
                with suppress(OSError):
                    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
                    break
                time.sleep(1)
            else:
                raise SetupError(f"another copy of this script holds {path}. Close it, and try again.")
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def _call(command: "Sequence[str]") -> int:
    """Standard input and output belong to the game, which may be speaking JSON on them."""
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=2)


def _say(message: str) -> None:
    print(f"corkboard: {message}", file=sys.stderr, flush=True)


def _become(command: "list[str]") -> int:
    if sys.platform == "win32":  # Its exec returns to the prompt at once, and loses the exit status.
        return subprocess.call(command)
    else:
        os.execv(command[0], command)


def main(arguments: "Sequence[str]") -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        found, needed = (".".join(map(str, each[:2])) for each in (sys.version_info, OLDEST_PYTHON))
        _say(f"Python {needed} or later is needed, and this is {found}. Get one from python.org.")
        return 1
    environment, word = Environment(ROOT), arguments[0] if arguments else ""
    try:
        environment.prepare("develop" if word in (*TOOLS, "setup") else "play")
        if word == "setup":
            return 0
        if word in TOOLS:
            os.chdir(ROOT)
            return _become([str(environment.python), *TOOLS[word], *arguments[1:]])
        return _become([str(environment.python), str(ROOT / "main.py"), *arguments])
    except SetupError as error:
        _say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
