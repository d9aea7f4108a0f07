"""The move that ends a year."""

from game.scenes.viticulture import year_end
from game.scenes.viticulture.sight import moment
from tests.scenes.viticulture.test_clarity import words
from tests.scenes.viticulture.test_essential import start

SIZE = (640, 360)


def test_winter_looks_like_winter_until_its_last_move_has_been_shown(drive):
    driver = drive(SIZE, speed="normal")
    last = {"workers": 1, "grande": False, "fields": [["pinot"], ["malvasia"], []], "harvested": [2]}
    table = start(driver, "winter", last, {"passed": True})
    driver.settle()
    rows = [each.wake for each in table.view.players]
    table.play("place harvest 1")
    table.play(table.match.decision.legal[0].id)
    assert table.view.year == 2
    seen = set()
    while table.timeline.busy:
        driver.stage.frame(0.05)
        players = table._sight(driver.stage.canvas).view.players
        winter = moment(table.view, table.timeline) == (1, "winter")
        seen.add(winter)
        assert ([each.wake for each in players] == rows) == winter
        assert sorted(players[0].harvested) == ([1, 2] if winter else [])
        assert not (winter and "send worker" in driver.hotspots)
    assert seen == {True, False}


def test_a_years_last_move_is_shown_without_next_years_workers_and_notes(drive):
    driver = drive(SIZE, speed="normal")
    last = {"workers": 1, "grande": False, "lira": 4, "hand": ["r2-w2"], "wines": {"red": [1], "white": [1]}}
    table = start(driver, "winter", last, {"passed": True}, first_player=1)
    driver.settle()
    table.play("place train 1")
    assert table.view.year == 2 and table.view.players[0].shortfalls["r2-w2"].is_nothing
    driver.stage.frame(0.05)
    player = table._sight(driver.stage.canvas).view.players[0]
    assert (player.trainees, player.workers) == (1, table.view.players[0].workers - 1)
    assert "Ready to fill" not in words(driver) and "Needs" not in words(driver)
    driver.settle()
    assert "Ready to fill" in words(driver)


def test_the_rivals_winter_card_stays_through_a_years_last_move(drive):
    driver = drive(SIZE, speed="normal")
    table = start(driver, "fall", {"workers": 1, "grande": False})
    table.play("draw winter")
    driver.settle()
    assert "This winter it blocks" in driver.texts
    table.play("place cart")
    driver.stage.frame(0.05)
    assert table.view.year == 2 and "This winter it blocks" in driver.texts


def test_the_log_says_that_the_games_last_discard_was_not_asked_for(drive):
    driver = drive(SIZE)
    table = start(driver, "winter", {"hand_size": 8, "vp": 20}, {"passed": True})
    table.play("pass")
    table._show_log()
    driver.wait()
    assert table.match.decision is None
    assert " ".join(driver.texts).count(year_end.UNASKED) == 1
