"""Writes a sample user's folder that every later release must open: `python -m tools.release_files NAME`.

Run it for each release that stores something new, and commit the result. It never writes over a sample.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import msgspec
import pygame

from game.catalogue import GAMES, TITLES
from game.content import boards
from game.content.packs import read_pack
from game.core.quiz import Question, Statement
from game.core.steps import step_types
from game.match.match import Match
from game.match.requests import Join, Regroup, SetTimer
from game.match.seats import default_seats
from game.match.session import Session
from game.paths import ROOT
from game.scenes.app import App
from game.scenes.packs.browser import LastFolder
from game.scenes.packs.games import packs_in
from game.storage.document import Document
from game.storage.packs import Pack, PackChoice
from game.storage.people import Choices, Person
from game.storage.phones import Evening
from game.storage.save import FORMAT, Member, Seat
from game.ui.fit import require_fit
from tools.driver import Driver

_JOSE, _ANA, _BO = Member("José 酒", "sun"), Member("Ana", "key"), Member("Bo", "fish")
_PARTY = {"doubts": True, "quick": True, "knowledge": "beginner"}
_EXTRAS = {"edition": "essential", "special_workers": True, "structure_cards": True}
TABLES: list[tuple[str, int, dict[str, Any], str]] = [
    ("vitivini", 3, _PARTY | {"gentle": True}, "doubt"),
    ("sommelier", 3, _PARTY | {"guide": "marks", "board": "ours.tmx"}, "verdict"),
    ("viticulture", 3, _EXTRAS | {"board": "tuscany"}, "offer"),
    ("viticulture", 1, _EXTRAS, "place"),
]
"""Each is saved at its first decision of that kind after the opening: in mid-card or mid-question."""
_OPENING = 40
_PACK = (
    "question,answer,wrong 1,wrong 2,wrong 3,picture,description\n"
    "Who planted our vine?,Gran,Ana,Bo,Cy,vine.png,A green square\n"
)


def step_fields(game: str) -> dict[str, list[str]]:
    return {
        step.__name__: list(step.__struct_fields__) for step in step_types("game.core.", f"game.rules.{game}")
    }


def _write_pack(app: App) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        picture = pygame.Surface((64, 64))
        picture.fill("darkgreen")
        pygame.image.save(picture, Path(scratch, "vine.png"))
        Path(scratch, "pack.csv").write_text(_PACK, encoding="utf-8")
        reading = read_pack(Path(scratch, "pack.csv"), require_fit)
    packs_in(app.folder).save(Pack.of("Our family", reading.cards, reading.pictures))
    packs_in(app.folder).choose("vitivini", PackChoice(("Our family",)))


def _write_board(app: App) -> None:
    short = (boards.FOLDER / "short.tmx").read_bytes()
    ours = short.replace(b'value="Short"', b'value="Our garden"')
    app.folder.write(app.folder.root / boards.USER_FOLDER / "ours.tmx", ours)


def _write_household(app: App) -> None:
    app.change_settings(speed="fast", music=0, answer_seconds=30, large_text=True, hints=False)
    jose = Person(_JOSE.emblem, name=_JOSE.name, options={"answering": "child"})
    app.people.value.remember([jose, Person(_ANA.emblem, name=_ANA.name), Person("moon", "hard")])
    app.people.value.choices["sommelier"] = Choices({"quick": True}, {_JOSE.name: 0, _ANA.name: 0})
    app.people.save()
    app.set_flag("vv-grapes-001", True)
    app.household.learning.change(lambda learning: learning.introduce("vitivini"))
    app.household.learning.change(lambda learning: learning.note_place("viticulture", "year", 2))
    for name, value in (
        ("phones.json", Evening(secret="sample", used=1.0, people={"sample": _ANA.name})),
        ("last-folder.json", LastFolder(path=b"Documents")),
    ):
        document = Document(app.folder, name, type(value))
        document.value = value
        document.save()


def _deal(app: App, game: str, players: int, options: dict[str, Any], *, practice: bool = False) -> Session:
    """With a twentieth of the built-in quiz cards, which keeps the files small."""
    content = app.content_for(TITLES[game])
    fewer = {
        field: cards[::20]
        for field, cards in msgspec.structs.asdict(content).items()
        if isinstance(cards, tuple) and isinstance(cards[0], Question | Statement)
    }
    content = msgspec.structs.replace(content, **fewer)
    match = Match.new(GAMES[game], default_seats(["human"] * players), options, seed=3, content=content)
    session = Session(match, app.saves.new_slot(game, practice=practice), app.household, scripted=True)
    session.act(None, Regroup(0, (_JOSE, _ANA), "The cousins"))
    return session


def _play(session: Session, moves: int, kind: str = "") -> None:
    """Until that many moves have been made and such a decision is open, or else to the end."""
    match = session.match
    while (decision := match.decision) and (match.state.moves < moves or kind not in ("", decision.kind)):
        session.act(decision.seat, match.game.pick(match.state, decision.of(decision.seat), "medium").id)


def _write_saves(app: App) -> None:
    finished = _deal(app, "vitivini", 2, _PARTY)
    _play(finished, 6, "level")
    finished.act(None, Join(Seat(_BO.name, "human", _BO.emblem)))
    _play(finished, sys.maxsize)
    for game, players, options, kind in TABLES:
        session = _deal(app, game, players, options, practice=players == 1)
        _play(session, _OPENING // 2)
        session.act(None, Regroup(0, (_JOSE,), _JOSE.name))
        session.act(None, SetTimer(0, 45))
        _play(session, _OPENING, kind)
        app.show_table(session.match, None)  # It starts the account of the cards seen.
        session.save()
        assert session.match.decision, f"{game} ended without a decision of the kind {kind!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", help="needed if this format has a sample already")
    name = "-".join(filter(None, [f"format-{FORMAT}", parser.parse_args().name]))
    folder: Path = ROOT / "tests" / "storage" / "released" / name
    if folder.exists():
        print(f"{folder} exists already, and a released sample never changes.", file=sys.stderr)
        return 1
    app = Driver(folder / "home").app
    for write in (_write_pack, _write_board, _write_household, _write_saves):
        write(app)
    for previous in folder.rglob("*.previous"):
        previous.unlink()
    steps = msgspec.json.encode({game: step_fields(game) for game in GAMES}, order="sorted")
    (folder / "steps.json").write_bytes(steps)
    return 0


if __name__ == "__main__":
    sys.exit(main())
