"""Tries a built or installed app with no screen: `python -m tools.package.trial PROGRAM`."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from game.catalogue import TITLES
from tools.package.product import NAME, VERSION, PackageError
from tools.phones.socket import Phone, sends
from tools.seating import one_against

_PATIENCE = 600
_QUESTION = "Какой сорт винограда даёт белое вино?"
_PACK = f"question,answer,wrong1,wrong2,wrong3\n{_QUESTION},Рислинг,Мерло,Сира,Мальбек\n"


def try_out(program: Path, launcher: Sequence[str] = ()) -> None:
    """Run `check`, play every game out, simulate in several processes, and try a pack and a phone."""
    with tempfile.TemporaryDirectory() as home:
        ask = partial(_ask, program, launcher, home)
        version = ask(["--version"])
        if version != f"{NAME} {VERSION}":
            raise PackageError(f"{program} is {version}, not {NAME} {VERSION}.")
        ask(["check"])
        for game, title in TITLES.items():
            seats = one_against(title.game, "easy", "medium")
            table = [game, "--seats", ",".join(seats), "--seed", "1"]
            window = ["--size", "640x360", "--speed", "instant", "--exit-when-over"]
            result = ask(["play", *table, *window])
            if not result.startswith("{") or len(json.loads(result)["scores"]) != len(seats):
                raise PackageError(f"{game} ended without a score for each seat: {result!r}")
            ask(["simulate", *table, "--games", "2", "--jobs", "2"])
        _try_packs(ask, Path(home))
        try_phones(program, launcher, home)


def _try_packs(ask: Callable[[Sequence[str]], str], home: Path) -> None:
    """The libraries for encodings and workbooks load late, so only using them shows that they are there."""
    (home / "quiz.csv").write_bytes(_PACK.encode("cp1251"))
    ask(["pack", "add", "quiz.csv"])
    ask(["pack", "export", "quiz", "quiz.xlsx"])
    questions = json.loads(ask(["pack", "check", "quiz.xlsx", "--json"]))["questions"]
    if [question["text"] for question in questions] != [_QUESTION]:
        raise PackageError(f"a question pack came back changed: {questions}")


def try_phones(program: Path, launcher: Sequence[str], home: str) -> None:
    """Fetch the page and a font on loopback, take a seat, and make a move."""
    play = "play vitivini --seats human,easy --size 640x360 --speed instant --phones --listen 127.0.0.1:0"
    command = [*launcher, str(program), *play.split()]
    pipe = subprocess.PIPE  # For all three, because Python under Wine dies if one of them is a file.
    with subprocess.Popen(
        command, cwd=home, env=_variables(home), stdin=pipe, stdout=pipe, stderr=pipe
    ) as app:
        try:
            url = json.loads(app.stdout.readline() if app.stdout else "")["join"]
            for path in ("/", "/phones/main.js", "/fonts/Lora_700Bold.ttf", "/art/crests/sun.webp"):
                build_opener(ProxyHandler({})).open(urljoin(url, path), timeout=30).close()
            phone = Phone(url).sit("Player 1")
            phone.until(lambda: sends(phone.screen))
            if (reply := phone.ask(sends(phone.screen)[0]))["type"] != "screen":
                raise PackageError(f"a phone's move was refused: {reply}")
        except (OSError, ValueError) as error:
            app.terminate()
            said = app.communicate()[1].decode(errors="replace")
            raise PackageError(f"phones do not work: {error!r}\n{said}") from None
        finally:
            app.terminate()
    print(f"{program.name} play --phones: passed", flush=True)


def _variables(home: str) -> dict[str, str]:
    variables = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    return variables | {"CORKBOARD_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


def _ask(program: Path, launcher: Sequence[str], home: str, arguments: Sequence[str]) -> str:
    """The last line that the program prints, run away from the checkout and from any Python settings."""
    what, start = f"{program.name} {' '.join(arguments[:2])}", time.monotonic()
    try:
        done = subprocess.run(
            [*launcher, program, *arguments],
            cwd=home,
            env=_variables(home),
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE,
        )
    except subprocess.TimeoutExpired:
        raise PackageError(f"{what} did not end within {_PATIENCE} s.") from None
    except OSError as error:
        raise PackageError(f"{program} cannot be run: {error.strerror}.") from None
    if done.returncode:
        raise PackageError(f"{what} failed with status {done.returncode}:\n{done.stdout}{done.stderr}")
    print(f"{what}: passed in {time.monotonic() - start:.1f} s", flush=True)
    return done.stdout.strip().rpartition("\n")[2]


def main(arguments: Sequence[str]) -> None:
    if len(arguments) != 1:
        sys.exit("usage: python -m tools.package.trial PROGRAM")
    program = Path(arguments[0]).absolute()
    try:
        try_out(program, ["wine"] if program.suffix == ".exe" and sys.platform != "win32" else [])
    except PackageError as error:
        sys.exit(f"trial: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
