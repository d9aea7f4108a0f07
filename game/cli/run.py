"""Runs a command, and turns whatever goes wrong into one message."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from game.cli.alert import alert
from game.cli.lasting import lasting
from game.cli.streams import prepare_streams
from game.cli.usage import UsageError
from game.content.errors import ContentError
from game.core.errors import RuleError
from game.ui.errors import NoDisplay


def _command(module: str, function: str = "run") -> Callable[[Namespace], int]:
    """Its module loads only when it is run, so a command with no window loads no screen."""

    def run(options: Namespace) -> int:
        with lasting():
            command = getattr(import_module(f"game.cli.{module}"), function)
        return int(command(options))

    return run


COMMANDS: dict[str | None, Callable[[Namespace], int]] = {
    None: _command("play", "menu"),
    "play": _command("play", "table"),
    "simulate": _command("simulate"),
    "engine": _command("engine"),
    "replay": _command("replay"),
    "check": _command("check"),
    "library": _command("library"),
    "pack": _command("pack"),
}


def _parse(words: Sequence[str]) -> Namespace:
    """The parser knows every game, and the menu has pictures to start decoding before those load."""
    with lasting():
        from game.cli.arguments import parser

    return parser().parse_args(words)


def main(arguments: Sequence[str] | None = None) -> int:
    prepare_streams()
    words = sys.argv[1:] if arguments is None else arguments
    from_desktop = not words and not sys.stderr.isatty()
    try:
        options = _parse(words) if words else Namespace(command=None)
        status = COMMANDS[options.command](options)
        sys.stdout.flush()
        return status
    except (UsageError, RuleError) as error:
        return _fail(error, 2, from_desktop)
    except (ContentError, NoDisplay) as error:
        return _fail(error, 1, from_desktop)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python complains as it exits.
        return 141
    except Exception as error:
        return _fail(error, 1, from_desktop, expected=False)


def _fail(error: Exception, status: int, from_desktop: bool, *, expected: bool = True) -> int:
    """Someone who opened the app by its icon sees nothing that it prints, so gets a box and a report."""
    message = str(error) if expected else f"something went wrong: {error!r}."
    if (from_desktop or not expected) and (path := _report(error)):
        message += f" A report is in {path}."
    print(f"corkboard: {message}", file=sys.stderr)
    if from_desktop:
        alert(message)
    return status


def _report(error: Exception) -> Path | None:
    from game.storage.folder import Folder, user_folder
    from game.storage.reports import write_report

    return write_report(Folder(user_folder(), lambda text: None), error)
