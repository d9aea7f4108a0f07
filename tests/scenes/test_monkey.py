import pytest

from game.catalogue import TITLES
from game.match.match import Match
from game.match.viewer import Viewer
from game.scenes.vitivini.table import VitiViniTable
from tests.monkey import Monkey
from tests.quiz_options import option_sets


@pytest.mark.parametrize("game", TITLES)
def test_a_monkey_finds_no_crash_no_stuck_screen_and_no_secret(drive, game):
    counts = Monkey(drive((640, 360)), game, seed=1).run(1200)
    assert counts["moves"] > 20 and counts["secrecy checks"] > 3


@pytest.mark.parametrize(("game", "options"), list(option_sets()))
def test_a_monkey_plays_with_each_option_alone_and_with_all(drive, game, options):
    monkey = Monkey(drive((640, 360)), game, len(str(options)), options)
    monkey._new_game()
    assert monkey.driver.match.options == options
    assert monkey.run(150)["moves"] > 2


def test_the_monkey_notices_a_secret_on_screen(drive, monkeypatch):
    monkeypatch.setattr(Match, "view", lambda match, seat: match.game.rules.view(match.state, 1))
    monkeypatch.setattr(VitiViniTable, "prompt", lambda table, decision: str(table.view.players[1].hand))
    with pytest.raises(AssertionError, match="a secret shows"):
        Monkey(drive((640, 360)), "vitivini", seed=1).run(3000)


def test_the_monkey_notices_a_hand_that_opens_unasked(drive, monkeypatch):
    monkeypatch.setattr(Viewer, "no_curtains", property(lambda viewer: len(viewer._people) < 3))
    with pytest.raises(AssertionError, match="unasked"):
        monkey = Monkey(drive((640, 360)), "vitivini", seed=1)
        monkey.driver.start("vitivini", ["human", "human"])
        monkey.secrets.check()
