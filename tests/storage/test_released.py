"""What users stored with any release opens, whole, in this one."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from game.catalogue import GAMES
from game.content.boards import user_boards
from game.content.codec import Decoded
from game.core.steps import step_types
from game.match.lookback.past import PastGame
from game.match.match import Match
from game.scenes.lookback.overview import OverviewScene
from game.scenes.packs.browser import LastFolder
from game.storage.document import Document
from game.storage.folder import Folder
from game.storage.learning import Learning, open_learning
from game.storage.packs import PackChoices, Packs
from game.storage.people import People
from game.storage.phones import Evening
from game.storage.records import Records
from game.storage.save import FORMAT, read_save
from game.storage.settings import Seen, Settings

RELEASED = sorted((Path(__file__).parent / "released").iterdir())
TODAYS_FORMAT = [path for path in RELEASED if path.name.split("-")[1] == str(FORMAT)]
SINCE_THE_FIRST = pytest.mark.parametrize("release", RELEASED[1:], ids=lambda path: path.name, indirect=True)
DOCUMENTS = {
    "last-folder.json": LastFolder,
    "learning.json": Learning,
    "pack-choices.json": PackChoices,
    "people.json": People,
    "phones.json": Evening,
    "records.json": Records,
    "seen.json": Seen,
    "settings.json": Settings,
}


@pytest.fixture(params=RELEASED, ids=lambda path: path.name)
def release(request, home):
    shutil.copytree(request.param / "home", home)
    return request.param


def test_todays_format_has_its_sample():
    assert {path.name for path in TODAYS_FORMAT[-1].glob("home/*.json")} == DOCUMENTS.keys()


def spelled_out(value):
    """As JSON would have it, if no default were left out."""
    if isinstance(value, msgspec.Struct) and not value.__struct_config__.array_like:
        kind = value.__struct_config__
        fields = zip(value.__struct_encode_fields__, msgspec.structs.astuple(value), strict=True)
        return spelled_out(dict(fields)) | ({kind.tag_field: kind.tag} if kind.tag else {})
    if isinstance(value, dict):
        return {str(key): spelled_out(each) for key, each in value.items() if each is not msgspec.UNSET}
    if isinstance(value, list | tuple):
        return [*map(spelled_out, value)]
    return json.loads(msgspec.json.encode(value))


def dropped(stored, kept, place):
    """Where in `stored` there is something that `kept` lacks."""
    if isinstance(stored, dict) and isinstance(kept, dict):
        return [each for key in stored for each in dropped(stored[key], kept.get(key, ...), f"{place}.{key}")]
    if isinstance(stored, list) and isinstance(kept, list) and len(stored) == len(kept):
        return [each for pair in zip(stored, kept, strict=True) for each in dropped(*pair, f"{place}[]")]
    return [] if stored == kept else [place]


@pytest.mark.parametrize("release", TODAYS_FORMAT, ids=lambda path: path.name, indirect=True)
def test_all_that_a_file_holds_is_there_once_it_is_open(release, home):
    folder = Folder(home, pytest.fail)
    opened = {path: Document(folder, path.name, DOCUMENTS[path.name]).value for path in home.glob("*.json")}
    opened |= zip(home.glob("packs/*.json"), Packs(folder).all(), strict=True)
    for path in home.glob("saves/*.json"):
        save = read_save(path)
        opened[path] = msgspec.structs.replace(save, state=Match.resume(GAMES, save).state)
    for path, value in opened.items():
        assert dropped(json.loads(path.read_bytes()), spelled_out(value), path.name) == []


def test_every_save_is_shown_and_plays_to_its_end(release, drive):
    driver = drive()
    games = driver.app.unfinished()
    assert games and len(games + driver.app.saves.finished()) == len(list(release.glob("home/saves/*.json")))
    for saved in games:
        driver.app.resume(saved)
        driver.wait()
        match = driver.match
        assert match.moves == saved.save.moves and match.log
        while match.decision:
            match.act(match.game.pick(match.state, match.decision, "medium").id)
    assert driver.stage.notices.waiting == []


def test_the_households_files_are_whole(release, drive):
    app = drive().app
    assert (app.settings.value.speed, app.settings.value.music) == ("fast", 0)
    assert app.people.value.known[0].options == {"answering": "child"}
    assert app.seen.value.cards and app.seen.value.flagged == ["vv-grapes-001"]
    assert app.records.value.games[0].people[0].name == "José 酒" and app.records.value.answers["José 酒"]
    assert Packs(app.folder).find("Our family").questions[0].answer == "Gran"
    assert open_learning(app.folder).value.introduced == ["vitivini"]
    assert app.stage.notices.waiting == []


@SINCE_THE_FIRST
def test_a_finished_game_is_looked_back_on_with_its_team_and_its_latecomer(release, drive):
    driver = drive()
    (finished,) = driver.app.saves.finished()
    assert [[each.name for each in seat.members] for seat in finished.save.seats[::2]] == [
        ["Player 1", "José 酒", "Ana"],
        ["Bo"],
    ]
    past = PastGame(GAMES, finished.save)
    assert past.last == len(finished.save.moves) and not past.caveat
    driver.app.look_back(finished.save)
    driver.wait()
    assert isinstance(driver.scene, OverviewScene)


@SINCE_THE_FIRST
def test_a_packs_picture_and_a_board_are_whole(release, home):
    packs, found = Packs(Folder(home, pytest.fail)), user_boards(home / "boards")
    assert packs.choice("vitivini").packs == ("Our family",)
    assert Decoded(packs.picture(packs.find("Our family").questions[0].picture)).size == (64, 64)
    (save,) = map(read_save, home.glob("saves/sommelier-*.json"))
    assert found.boards["ours.tmx"] == Match.resume(GAMES, save).state.board and not found.problems


@pytest.mark.parametrize("sample", TODAYS_FORMAT, ids=lambda path: path.name)
@pytest.mark.parametrize("game", GAMES)
def test_any_step_that_a_save_of_todays_format_may_hold_still_loads(game, sample):
    """A save can stop at any step, so none may be renamed, lose a field, or gain one without a default."""
    released = json.loads((sample / "steps.json").read_bytes()).get(game, {})
    today = {
        step.__name__: msgspec.structs.fields(step) for step in step_types("game.core.", f"game.rules.{game}")
    }
    for name, fields in released.items():
        assert {each.name for each in today[name] if each.required} <= set(fields), name
        assert set(fields) <= {each.name for each in today[name]}, name
