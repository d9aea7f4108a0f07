"""The commands and their arguments."""

import argparse
import re
from pathlib import Path
from typing import NoReturn, get_args

from game import __version__
from game.cli.usage import UsageError as UsageError
from game.content.packs.model import Numbers, Role
from game.core.words import listed
from game.match.games import GAMES
from game.match.seats import SEAT_KINDS
from game.phones.listen import Listen
from game.storage.settings import Speed


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def _seats(text: str) -> list[str]:
    seats = [seat.strip() for seat in text.split(",")]
    for seat in seats:
        if seat not in SEAT_KINDS:
            raise argparse.ArgumentTypeError(f"a seat is {listed(SEAT_KINDS, 'or')}, not {seat!r}")
    return seats


def _option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write an option as KEY=VALUE, not {text!r}")
    return key, value


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{3,4})x([0-9]{3,4})", text.lower())
    if not found or not (640 <= int(found[1]) <= 7680 and 360 <= int(found[2]) <= 4320):
        raise argparse.ArgumentTypeError(f"a size is from 640x360 to 7680x4320, not {text!r}")
    return int(found[1]), int(found[2])


def _listen(text: str) -> Listen:
    try:
        return Listen.parse(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _positive(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or int(text) < 1:
        raise argparse.ArgumentTypeError(f"a whole number above zero is needed, not {text!r}")
    return int(text)


def _add_table(command: argparse.ArgumentParser) -> None:
    command.add_argument("game", choices=list(GAMES))
    command.add_argument(
        "--seats", type=_seats, required=True, metavar="S,S,…", help=listed(SEAT_KINDS, "or")
    )
    command.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deal")
    command.add_argument(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="an option of the game",
    )


def _roles(text: str) -> tuple[str, ...]:
    roles = tuple(each.strip().lower() or "skip" for each in text.split(","))
    if unknown := [each for each in roles if each not in get_args(Role)]:
        raise argparse.ArgumentTypeError(f"{unknown[0]!r} is not {listed(get_args(Role), 'or')}")
    return roles


def _add_layout_flags(reader: argparse.ArgumentParser) -> None:
    flags = reader.add_argument_group("where the file leaves its layout in doubt")
    roles = f"what each column holds, in order, with commas between: {listed(get_args(Role), 'or')}"
    flags.add_argument("--columns", type=_roles, default=(), metavar="ROLES", help=roles)
    flags.add_argument("--header", action=argparse.BooleanOptionalAction, help="the first row is headings")
    numbers = "answer numbers count the options from 0 or from 1, or are the answers' own text"
    flags.add_argument("--numbers", choices=get_args(Numbers), help=numbers)
    flags.add_argument(
        "--separator", default="", metavar="TEXT", help="what parts the cells, or the word tab"
    )


def _add_pack_actions(command: argparse.ArgumentParser) -> None:
    actions = command.add_subparsers(dest="action", metavar="ACTION", required=True)
    check = actions.add_parser("check", help="show what a file holds, and store nothing")
    add = actions.add_parser("add", help="store a file's questions as a pack named after it")
    for reader in (check, add):
        reader.add_argument(
            "file", type=Path, metavar="FILE", help="CSV, TSV, .xlsx, flashcards, text or JSON"
        )
        reader.add_argument("--encoding", default="", help="such as cp1250, if the detected one is wrong")
        _add_layout_flags(reader)
    check.add_argument("--json", action="store_true", help="print every card and skipped line as JSON")
    add.add_argument("--name", default="", help="another name for the pack")
    add.add_argument("--replace", action="store_true", help="replace a pack of the same name")
    actions.add_parser("list", help="list the stored packs")
    actions.add_parser("remove", help="remove a pack").add_argument("name", metavar="NAME")
    export = actions.add_parser("export", help="write a pack to a file")
    export.add_argument("name", metavar="NAME")
    export.add_argument("file", type=Path, metavar="FILE", help=".xlsx, .csv, .tsv, .txt or .json")


def parser() -> argparse.ArgumentParser:
    top = _Parser(prog="corkboard", description="Three wine board games. With no command, it opens the menu.")
    top.add_argument("--version", action="version", version=f"Corkboard {__version__}")
    commands = top.add_subparsers(dest="command", metavar="COMMAND")

    play = commands.add_parser("play", help="open a game's table at once")
    _add_table(play)
    play.add_argument("--size", type=_size, metavar="WxH", help="the window's size")
    play.add_argument("--speed", choices=get_args(Speed), help="of animations and computer players")
    play.add_argument(
        "--exit-when-over", action="store_true", help="print the winners and scores as JSON, and exit"
    )

    play.add_argument("--phones", action="store_true", help="serve the phones' page, and print its address")
    play.add_argument(
        "--listen", type=_listen, metavar="HOST:PORT", help="where to serve it; port 0 picks a free one"
    )

    simulate = commands.add_parser("simulate", help="play computer seats against each other, with no window")
    _add_table(simulate)
    simulate.add_argument("--games", type=_positive, required=True, metavar="N")
    simulate.add_argument(
        "--jobs", type=_positive, default=1, metavar="N", help="processes to use (default 1)"
    )
    simulate.add_argument("--json", action="store_true", help="print every result as JSON")

    commands.add_parser("engine", help="play through JSON lines on standard input and output")
    replay = commands.add_parser("replay", help="play a save's moves again, and compare the outcome")
    replay.add_argument("file", type=Path, metavar="FILE", help="a saved game")
    replay.add_argument("--json", action="store_true", help="print the outcome as JSON")
    check = commands.add_parser("check", help="load every bundled file and draw each game; needs no screen")
    check.add_argument(
        "--frame-rate",
        action="store_true",
        help="instead, open a window and count its frames while hard thinks",
    )
    library = commands.add_parser("library", help="the built-in wine content")
    library.add_argument("--json", action="store_true", help="print all of it, instead of a count")
    _add_pack_actions(commands.add_parser("pack", help="your own questions"))
    return top
