"""A kill loses one move at most."""

import pytest

from game.storage.save import read_save
from tests.kills import kill_often


def test_the_running_app_is_killed_and_its_game_opens(home):
    assert kill_often(home, 1, seed=2).total() == 1


def unsaved(table):
    return table.match.moves[len(read_save(table.slot.path).moves) :]


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_of_two_moves_in_one_frame_the_first_is_on_disk(drive, speed):
    """As when two phones move at once."""
    table = drive((640, 360), speed=speed).start("vitivini", ["human"] * 2, position={"turn": 0})
    for _ in range(2):
        assert table.play(table.match.decision.legal[0].id)
    assert len(unsaved(table)) <= 1


def test_the_doubts_that_a_quick_reveal_hurries_are_on_disk(drive):
    driver, kinds = drive((640, 360), speed="normal"), ["human", *["hard"] * 5]
    table = driver.start("vitivini", kinds, options={"doubts": True}, position={"turn": 0})
    table.play("level 1")
    table.play(f"answer {table.match.state.quiz.question.wrong[0]}")
    driver.stage.do_chores()
    table.play(table.match.decision.of(0).legal[0].id)
    assert len(table.match.moves) > 3 and len(unsaved(table)) <= 1
