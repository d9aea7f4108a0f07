"""Nobody misses a clue, and nothing is lost without a word."""

import re

import pytest

from game.catalogue import GAMES
from game.match.match import Match
from game.paths import ASSETS
from game.scenes.sommelier import motion
from game.scenes.sommelier.new_clue import NewClue
from game.storage.save import Seat
from tests.scenes.sommelier.play import CONTENT, about_to_land, enlarge_text, sit

SHORT = CONTENT.boards["short"]
FAMILY, TWO = {"quick": True, "doubts": True, "board": "short"}, ["human"] * 2


def said(driver):
    assert driver.faults() == []
    return " ".join(driver.texts)


@pytest.mark.parametrize("large", [False, True])
def test_each_of_two_picks_puts_the_card_away_and_waits_to_be_read(drive, large):
    driver, key = drive(), SHORT.track.index("K", SHORT.cellar)
    driver.app.change_settings(large_text=large)
    own, rival = {"space": SHORT.cellar - 1, "clues_shown": 3}, {"varietal": "merlot"}
    table = sit(driver, TWO, own, rival, options=FAMILY, dice=[key - SHORT.cellar + 1])
    driver.click("option roll")
    for shown in (2, 3):
        assert "Merlot" not in driver.texts
        driver.click("lift")
        driver.click(f"option {driver.match.decision.legal[0].id}")
        driver.wait(60)
        clues = table.view.players[1].revealed
        assert isinstance(driver.scene, NewClue) and len(clues) == shown and table.viewer.seat is None
        assert clues[-1].text in said(driver) and "Everybody may look" in driver.texts
        driver.press("return")
    assert driver.scene is table


def test_a_clue_does_not_wait_when_nobody_looked_away(drive):
    driver = drive()
    table = about_to_land(driver, "candle", ["human", "easy"], {})
    for name in ("option roll", "option reveal 0"):
        driver.click(name)
    assert driver.scene is table and table.view.players[0].clues_shown == 1


@pytest.mark.parametrize(
    ("space", "knows", "words"),
    [
        (0, True, "wrongly: a clue revealed."),
        (4, True, "wrongly: back 2."),
        (4, False, "rightly: forward 2."),
    ],
)
def test_the_verdict_says_what_a_doubt_came_to(drive, space, knows, words):
    driver = drive()
    table = sit(driver, TWO, {}, {"space": space}, options=FAMILY, dice=[SHORT.track.index("T")])
    table.play("roll")
    question = driver.match.state.quiz.question
    wrong = next(each for each in table.quiz.choices if each != question.answer)
    given, backed = (question.answer, wrong) if knows else (wrong, question.answer)
    for move in (f"answer {given}", f"doubt 1 {backed}", "reveal"):
        table.play(move)
    driver.wait()
    assert said(driver).count(words) == 1


def test_a_team_is_warned_that_its_token_can_be_lost_and_told_when_it_is(drive, monkeypatch):
    driver, slips = drive(), []
    team = {"space": SHORT.cellar, "guess_tokens": 1}
    table = sit(driver, TWO, team, team | {"varietal": "merlot"}, options=FAMILY)
    assert "Spend tokens before a rival unmasks you." in said(driver)
    monkeypatch.setattr(motion.SommelierAnimator, "announce", lambda *words, **_: slips.append(words[1:4]))
    for move in ("guess", "guess merlot"):
        table.play(move)
    assert [seat for seat, _, text in slips if "1 Guess token unspent" in text] == [1]


@pytest.mark.parametrize("teams", [2, 4, 6])
def test_no_two_teams_open_with_the_same_clue(teams):
    seats = [Seat(name, "easy", "sun") for name in "ABCDEF"[:teams]]
    for seed in range(40):
        players = Match.new(GAMES["sommelier"], seats, FAMILY, seed).view(None).players
        assert len({team.revealed[0].id for team in players}) == teams


@pytest.mark.parametrize("quick", [False, True])
def test_the_first_sight_of_a_wine_says_whether_a_clue_was_given(drive, quick):
    driver = drive()
    driver.start("sommelier", ["human", "easy"], options={"quick": quick, "doubts": True})
    assert ("Your first clue is given for you." in said(driver)) == quick


@pytest.mark.parametrize(("teams", "shown"), [(2, 3), (3, 1), (3, 2), (6, 1)])
def test_large_clues_wrap_and_share_one_size(drive, teams, shown):
    driver = drive()
    table = sit(driver, ["human"] * teams, *[{"clues_shown": shown}] * teams)
    enlarge_text(driver)
    text = said(driver)
    for team, panel in zip(table.view.players, table.panels, strict=True):
        assert all(clue.text in text for clue in team.revealed)
        marks = [mark for mark in driver.stage.canvas.texts if panel.area.contains(mark.rect)]
        parts = [mark for mark in marks if any(mark.text in clue.text for clue in team.revealed)]
        sizes = {mark.style.size for mark in parts if len(mark.text) > 1}
        assert len(sizes) == 1 and min(sizes) >= 28


@pytest.mark.parametrize("tokens", [0, 1])
def test_corkage_says_beforehand_that_there_is_no_token_to_take(drive, tokens):
    driver, card = drive(), next(each.id for each in CONTENT.favors if each.effect == "take_token")
    own, rival = {"space": SHORT.track.index("F") - 1}, {"clue_tokens": tokens}
    sit(driver, TWO, own, rival, options={"board": "short"}, dice=[1], next_favors=[card])
    driver.click("option roll")
    assert ("no rival has a token to take" in said(driver)) == (not tokens)


@pytest.mark.parametrize("quick", [False, True])
def test_the_clue_button_has_one_name(drive, quick):
    driver = drive()
    sit(driver, TWO, {"clue_tokens": 1}, {}, options={"quick": quick})
    assert "Get clue" in driver.texts


@pytest.mark.parametrize("folder", ["lessons", "rules"])
def test_the_lesson_and_the_rules_call_the_secret_a_wine_and_the_way_a_board(folder):
    text = (ASSETS / folder / "sommelier.toml").read_text(encoding="utf-8")
    assert not re.findall(r"the (?:track|path)\b|hides? a grape|[Yy]our grape", text)
    assert re.search("Family night[^.]*Cellar", text)


def test_hiding_a_wine_that_was_opened_during_a_pick_leaves_no_card_up(drive):
    driver = drive()
    about_to_land(driver, "candle", TWO, {}, own={"varietal": "merlot"})
    for name in ("option roll", "lift", "wine", "lift", "hide"):
        driver.click(name)
    assert "Merlot" not in driver.texts and "lift" in driver.hotspots
