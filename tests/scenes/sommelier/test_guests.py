"""What the table says when a team goes out, and when its people sit down elsewhere."""

import pytest

from game.match.attendance import now_seated
from game.match.requests import Regroup
from game.scenes.finale.ranking import finishers, why_no_points
from game.scenes.records import RecordsScene
from game.scenes.results import ResultsScene
from game.storage.save import Member, Seat
from tests.scenes.test_party_table import ROOM, SHORT, SMALL, play_out, slate, teams


def unmask_cy(driver):
    table = teams(driver, {"space": ROOM, "guess_tokens": 1}, {}, {"varietal": "merlot"})
    table.play("guess")
    table.play(next(each.id for each in driver.match.decision.legal if each.value == 2))
    table.play("guess merlot")
    driver.wait()
    return table


def test_whoever_goes_out_is_invited_and_then_named_at_their_new_team(drive):
    driver = drive(SMALL)
    table = unmask_cy(driver)
    assert "Cy: press J to join a team." in " ".join(driver.texts) and driver.faults() == []
    driver.press("j")
    driver.click("join Cy 1")
    assert "press J" not in " ".join(driver.texts) and "Now Bo & Cy" in driver.texts
    assert driver.scene is table and driver.faults() == []
    driver.click("own wine 1")
    assert "That is now Bo & Cy. Everybody else, look away." in driver.texts


def test_a_seat_is_said_to_have_changed_only_if_its_name_misleads():
    ana, bo, gone = Member("Ana", "sun"), Member("Bo", "moon"), Member("Bo", "moon", None)
    assert now_seated(Seat("Ana & Co", "human", "sun", members=(ana, bo))) == ""
    assert now_seated(Seat("Ana & Bo", "human", "sun", members=(ana, gone))) == "Ana"
    assert now_seated(Seat("Ana & Bo", "human", "sun", members=(ana, Member("Bo", "moon", 9)))) == ""
    assert now_seated(Seat("Bo", "medium", "sun", members=(gone,))) == ""


def test_the_slate_gives_the_rule_that_stopped_a_guess(drive):
    driver = drive(SMALL)
    players = [{"space": SHORT.track.index("Q") - 1}, {"space": SHORT.cellar}]
    position = {"turn": 0, "players": players, "dice": [1]}
    table = driver.start("sommelier", ["human"] * 2, 1, {"quick": True}, position)
    table.play("roll")
    while driver.scene is not table:
        driver.stage.pop()
    driver.wait()
    assert "had no guess: a rival in a zone ahead is safe" in slate(table)


def test_whoever_joined_another_team_had_no_stand_in(drive):
    driver = drive(SMALL)
    table = unmask_cy(driver)
    driver.press("j")
    driver.click("join Cy 1")
    play_out(table)
    assert not any(each.stand_in for each in finishers(table.look)) and not why_no_points(table.look)


def test_the_finale_says_who_left_too_soon_for_points(drive):
    driver = drive(SMALL)
    table = teams(driver, {}, {}, names=["Ana", "Marie-Christine"])
    table.rearrange(Regroup(1, (), "Marie-Christine"))
    play_out(table)
    driver.stage.push(ResultsScene(driver.app, table.title, table.look))
    driver.wait()
    assert [each.name for each in finishers(table.look) if each.stand_in] == ["Marie-Christine"]
    assert "Marie-Christine played under half: no points this game." in driver.texts
    assert driver.faults() == []


@pytest.mark.parametrize("large", [False, True])
def test_the_finale_leads_to_the_records_by_their_name_and_they_say_why_a_leaver_has_no_row(drive, large):
    driver = drive(SMALL)
    driver.app.change_settings(large_text=large)
    table = teams(driver, {}, {}, names=["Ana", "Ben"])
    table.rearrange(Regroup(1, (), "Ben"))
    play_out(table)
    driver.stage.push(ResultsScene(driver.app, table.title, table.look))
    driver.wait()
    assert "Records" in driver.texts and "Standings" not in driver.texts
    driver.click("Records")
    assert isinstance(driver.scene, RecordsScene) and {"Records", "Ana"} <= {*driver.texts}
    assert "Ben" not in driver.texts and any("left before playing half" in each for each in driver.texts)
    assert driver.faults() == []
