import errno
import os
from pathlib import Path
from threading import Event, current_thread, main_thread

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalogue import GAMES
from game.match.match import Match
from game.storage.document import Document
from game.storage.errors import DamagedFile
from game.storage.folder import Folder, previous_of
from game.storage.save import decode_save, encode_save
from game.storage.saves import KEPT_FINISHED, Saves
from game.storage.settings import Settings
from game.storage.versions import decode_versioned
from tests.rules.vitivini.positions import play, start

DAMAGE = [
    lambda data: b"",
    lambda data: data[: len(data) // 2],
    lambda data: b"[]",
    lambda data: b"\xff\xfe\0",
]


class Home:
    def __init__(self, root):
        self.warnings = []
        self.folder = Folder(root, self.warnings.append)
        self.saves = Saves(self.folder)

    def games(self):
        return self.saves.unfinished(lambda save: Match.resume(GAMES, save))

    def two_moves(self):
        match, slot = start({"hand": ["money"]}), self.saves.new_slot("vitivini")
        for action in ("play money", "end"):
            play(match, action)
            slot.write(match.to_save())
        return match, slot


@pytest.fixture
def user(tmp_path):
    return Home(tmp_path / "José 酒")


def test_several_games_wait_side_by_side_newest_first(user):
    slots = [user.two_moves()[1] for _ in range(3)]
    for age, slot in enumerate(slots):
        os.utime(slot.path, (1000 + age, 1000 + age))
    assert [game.slot.path for game in user.games()] == [slot.path for slot in reversed(slots)]
    assert user.warnings == []


@pytest.mark.parametrize("damage", [*DAMAGE, lambda data: data.replace(b'"turn":1', b'"turn":"x"')])
def test_a_damaged_save_falls_back_to_the_one_before_and_is_set_aside(user, damage):
    _, slot = user.two_moves()
    bad = damage(slot.path.read_bytes())
    slot.path.write_bytes(bad)
    assert [game.save.moves for game in user.games()] == [["play money"]]
    assert [path.read_bytes() for path in slot.path.parent.glob("*.damaged-*")] == [bad]
    assert len(user.warnings) == 1 and slot.path.name in user.warnings[0]


def test_a_kill_at_any_point_of_a_save_leaves_a_whole_game(user, monkeypatch):
    def killed(*arguments):
        raise KeyboardInterrupt

    for owner, name in ((os, "fsync"), (os, "link"), (Path, "replace")):
        match, slot = user.two_moves()
        play(match, "level 1")
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(owner, name, killed)
            slot.write(match.to_save())
        assert decode_save(slot.path.read_bytes()).moves == ["play money", "end"]


def test_a_save_is_found_when_only_the_previous_file_is_left(user):
    _, slot = user.two_moves()
    slot.path.unlink()
    assert [game.save.moves for game in user.games()] == [["play money"]]


def test_a_save_that_an_editor_gave_a_byte_order_mark_still_opens(user):
    _, slot = user.two_moves()
    slot.path.write_bytes(b"\xef\xbb\xbf" + slot.path.read_bytes())
    assert ([game.save.moves for game in user.games()], user.warnings) == ([["play money", "end"]], [])


def test_a_newer_save_is_refused_politely_and_left_as_it_is(user):
    _, slot = user.two_moves()
    newer = slot.path.read_bytes().replace(b'"format":1', b'"format":99')
    slot.path.write_bytes(newer)
    assert user.games() == []
    assert slot.path.read_bytes() == newer and "newer Corkboard" in user.warnings[0]


def test_two_copies_of_the_app_never_overwrite_each_other(user):
    user.two_moves()
    other = Home(user.folder.root)
    opened = [user.games()[0], other.games()[0]]
    for level, saved in enumerate(opened, 1):
        match = Match.resume(GAMES, saved.save)
        play(match, f"level {level}")
        saved.slot.write(match.to_save())
    assert sorted(game.save.moves[-1] for game in user.games()) == ["level 1", "level 2"]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_warns_once_and_keeps_the_last_save(user, monkeypatch, code):
    match, slot = user.two_moves()
    kept = slot.path.read_bytes()

    def refuse(descriptor):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", refuse)
    for _ in range(3):
        slot.write(match.to_save())
    assert len(user.warnings) == 1 and os.strerror(code) in user.warnings[0]
    assert slot.path.read_bytes() == kept
    assert set(slot.path.parent.iterdir()) == {slot.path, previous_of(slot.path)}


def test_only_the_last_few_finished_games_are_kept(user):
    save = msgspec.structs.replace(start().to_save(), over=True)
    for _ in range(KEPT_FINISHED + 2):
        user.saves.new_slot("vitivini").write(save)
    assert user.games() == []
    assert len(list(user.folder.root.glob("saves/*.json"))) == KEPT_FINISHED


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_settings_fall_back_to_the_previous_file(user, damage):
    settings = Document(user.folder, "settings.json", Settings)
    for speed in ("fast", "instant"):
        settings.value.speed = speed
        settings.save()
    path = user.folder.root / "settings.json"
    path.write_bytes(damage(path.read_bytes()))
    assert Document(user.folder, "settings.json", Settings).value.speed == "fast"
    assert "damaged" in user.warnings[0]


def test_newer_settings_are_never_written_over(user):
    path = user.folder.root / "settings.json"
    user.folder.write(path, b'{"format": 2, "speed": {"cards": 3}}')
    Document(user.folder, "settings.json", Settings).save()
    assert path.read_bytes() == b'{"format": 2, "speed": {"cards": 3}}'


def test_an_older_format_goes_through_each_migration_in_turn():
    migrations = {1: lambda old: old.update(pace="fast"), 2: lambda old: old.update(speed=old.pop("pace"))}
    assert decode_versioned(b'{"format": 1}', Settings, 3, migrations) == Settings(format=3, speed="fast")


WHOLE = encode_save(start().to_save())


@given(st.integers(0, 2000), st.binary(min_size=1, max_size=3))
def test_no_damage_gets_past_the_loader_as_another_error(at, junk):
    data = WHOLE[:at] + junk + WHOLE[at + len(junk) :]
    try:
        match = Match.resume(GAMES, decode_save(data))
    except DamagedFile as error:
        assert "damaged" in str(error) or "unknown game" in str(error)
    else:
        assert match.decision.legal


def test_of_many_games_only_those_in_sight_are_opened(user):
    slots, opened = [user.two_moves()[1] for _ in range(12)], []
    for age, slot in enumerate(slots):
        os.utime(slot.path, (1000 + age, 1000 + age))
    slots[-1].path.write_bytes(slots[-1].path.read_bytes().replace(b'"over":false', b'"over":true'))
    games = user.saves.browse(opened.append)
    assert (len(games), opened) == (11, [])
    assert [game.slot.path for game in games.first(2)] == [slots[-2].path, slots[-3].path]
    assert len(opened) == 2
    assert games.first(99) == user.saves.listed(opened.append)


def test_browsing_puts_last_what_cannot_be_played_and_removes_old_finished_games(user):
    slots = [user.two_moves()[1] for _ in range(KEPT_FINISHED + 4)]
    for age, slot in enumerate(slots):
        if age < KEPT_FINISHED + 2:
            slot.path.write_bytes(slot.path.read_bytes().replace(b'"over":false', b'"over":true'))
        os.utime(slot.path, (1000 + age, 1000 + age))
    previous_of(slots[-1].path).unlink()
    slots[-1].path.write_bytes(slots[-1].path.read_bytes().replace(b'"vitivini"', b'"chess"', 1))
    games = user.saves.browse(lambda save: Match.resume(GAMES, save))
    assert [(game.slot.path, game.playable) for game in games.first(9)] == [
        (slots[-2].path, True),
        (slots[-1].path, False),
    ]
    assert [slot.path.exists() for slot in slots[:3]] == [False, False, True]


def test_in_the_background_a_save_holds_nobody_up_and_is_there_for_whoever_asks(user, monkeypatch):
    go, threads = Event(), []
    monkeypatch.setattr(os, "fsync", lambda file: (threads.append(current_thread()), go.wait(60)))
    match, slot = start({"hand": ["money"]}), user.saves.new_slot("vitivini")
    with user.folder.in_background():
        slot.write(match.to_save())
        assert not (slot.path.exists() or slot.unsaved)
        go.set()
        play(match, "play money")
        slot.write(match.to_save())
        assert [game.save.moves for game in user.games()] == [["play money"]]
    assert len(threads) == 2 and main_thread() not in threads


def test_a_save_that_fails_in_the_background_is_reported_and_kept(user, monkeypatch):
    def full(file):
        raise OSError(errno.ENOSPC, "No space left on device")

    with user.folder.in_background():
        with monkeypatch.context() as disk:
            disk.setattr(os, "fsync", full)
            match, slot = user.two_moves()
            assert not user.folder.flush()
        assert slot.unsaved.moves == match.moves
        assert len(user.warnings) == 1 and "No space" in user.warnings[0]
        assert user.folder.flush()
    assert decode_save(slot.path.read_bytes()).moves == match.moves
