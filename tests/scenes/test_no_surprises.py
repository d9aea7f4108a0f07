"""Where a rule makes an exception the table says so, and a key does the same thing everywhere."""

import pytest

from game.match.recording import record
from game.match.requests import Regroup
from game.scenes.dialogs import Confirm
from game.scenes.finale.honours import honours
from game.scenes.finale.ranking import why_no_points
from game.scenes.finale.story import Measure
from game.scenes.sommelier.wine import WineScene
from tests.rules.vitivini.positions import fact
from tests.scenes.sommelier.play import enlarge_text
from tests.scenes.test_party_table import FAMILY, ROOM, SHORT, SMALL, play_out, slate, teams
from tests.scenes.vitivini.test_table import trading
from tools.driver import LONGEST_NAMES

NAMES = ["Ana", "Bo", "Cy"]


def said(driver):
    return " ".join(driver.texts)


def vitivini(driver, *players, names=NAMES):
    return driver.start("vitivini", ["human"] * len(players), position=trading(*players), names=names)


def test_a_wax_seal_that_cannot_stop_a_clue_is_named(drive):
    driver = drive(SMALL)
    table = teams(driver, {"space": SHORT.cellar - 1, "favors": ["wax-seal"]}, {"favors": []})
    assert "a rival, a Candle or a Favor" in table.view.favor_cards["wax-seal"].text
    table.play("roll")
    driver.wait()
    assert "at the Cellar’s door: no Wax Seal stops that." in said(driver) and driver.faults() == []


@pytest.mark.parametrize("large", [False, True])
def test_a_prize_move_is_said_not_to_use_its_space(drive, large):
    driver = drive(SMALL)
    first, second = [at for at, letter in enumerate(SHORT.track) if letter == "T"][:2]
    position = {"turn": 0, "players": [{"space": first - 1}, {}], "dice": [1, second - first, 1]}
    table = driver.start("sommelier", ["human"] * 2, 1, {"quick": True}, position, LONGEST_NAMES)
    while driver.scene is not table:
        driver.stage.pop()
    if large:
        enlarge_text(driver)
    while table.view.turn == 0:
        decision, quiz = driver.match.decision, driver.match.state.quiz
        right = [each for each in decision.legal if quiz and each.label == quiz.question.answer]
        table.play((right or decision.legal)[0].id)
    driver.wait()
    assert "A prize move does not use its space." in said(driver) and driver.faults() == []
    table.play("roll")
    driver.wait()
    assert "prize move" not in said(driver)


@pytest.mark.parametrize("wild", ["challenge", "confiscate"])
def test_a_challenge_that_picks_a_wild_says_why_no_question_came(drive, wild):
    driver = drive(SMALL)
    table = vitivini(driver, {"hand": [wild]}, {"hand": ["skip"]}, names=LONGEST_NAMES)
    for move in (f"play {wild}", "hand 1", "pick 1"):
        table.play(move)
    driver.wait()
    assert ("it is yours with no question" in said(driver)) == (wild == "challenge")
    assert any("no question" in each for each in slate(table)) == (wild == "challenge")
    assert driver.faults() == []


@pytest.mark.parametrize("looks", ["", "o", "oh"])
def test_e_ends_the_turn_whatever_the_button_shows(drive, looks):
    driver = drive(SMALL)
    table = vitivini(driver, {"coins": 9, "hand": [fact()]}, {})
    for key in [*looks, "e"]:
        driver.press(key)
    assert table.view.turn == 1


def test_a_hand_with_nothing_affordable_is_not_offered_again(drive):
    driver = drive(SMALL)
    vitivini(driver, {"coins": 9, "hand": ["skip"]}, {})
    driver.press("u")
    assert not driver.hotspots["buy unseen"].acts and "play a Wild, or end your turn." in said(driver)


@pytest.mark.parametrize(("leaves", "kept"), [("at once", False), ("once out", True)])
def test_a_leavers_half_is_counted_until_their_team_is_out(drive, leaves, kept):
    driver = drive(SMALL)
    table = teams(driver, {"space": ROOM, "guess_tokens": 1}, {}, {"varietal": "merlot"}, names=NAMES)
    if leaves == "at once":
        table.rearrange(Regroup(2, (), "Cy"))
    table.play("guess")
    table.play(next(each.id for each in driver.match.decision.legal if each.value == 2))
    table.play("guess merlot")
    if leaves == "once out":
        table.rearrange(Regroup(2, (), "Cy"))
    play_out(table)
    assert len(driver.match.moves) > 6
    record(driver.app.household, driver.match, ())
    assert ("Cy" in [each.name for each in driver.app.records.value.games[-1].people]) == kept
    assert bool(why_no_points(table.look, table.session.seat_spans())) != kept


def test_a_tie_at_one_is_still_a_tie(drive):
    table = teams(drive(SMALL), {}, {}, names=NAMES)
    play_out(table)
    feat = Measure("Feat", [1, 1], lambda seat: "did it", 99)
    assert any(each.words.endswith("did it (tied)") for each in honours(table.look, [feat]))


@pytest.mark.parametrize(("game", "players"), [("vitivini", 3), ("sommelier", 3), ("viticulture", 2)])
def test_the_top_bars_buttons_have_words(drive, game, players):
    driver = drive(SMALL)
    table = driver.start(game, ["human"] * players)
    while driver.scene is not table:
        driver.stage.pop()
    driver.wait()
    assert all(each.label and each.label in driver.texts for each in table.top_buttons())
    assert driver.faults() == []


def test_the_first_arrow_counts_from_the_button_marked_enter(drive):
    driver = drive(SMALL)
    driver.click("play vitivini")
    driver.press("escape")
    assert driver.hotspots["Start"].key == "return"
    driver.press("up")
    start, focus = driver.hotspots["Start"].rect, driver.stage.pointer.focus.rect
    assert start.inflate(200, 300).colliderect(focus) and focus.bottom <= start.y


def test_the_first_arrow_passes_over_close_but_not_over_go_back(drive):
    driver = drive(SMALL)
    driver.click("Settings")
    driver.press("down")
    assert driver.stage.pointer.focus.key != "escape"
    driver.stage.push(Confirm(driver.stage, "Sure?", "", "Yes", print))
    driver.wait()
    driver.press("down")
    assert driver.stage.pointer.focus_id == "Go back"


def test_o_shows_a_wine_and_h_hides_it_without_showing_the_next(drive):
    driver = drive(SMALL)
    table = driver.start("sommelier", ["human"] * 2, 1, FAMILY, names=NAMES)
    driver.press("o")
    assert driver.hotspots["hide"].key == "h"
    driver.press("h")
    driver.press("h")
    assert "Pass to Bo" in driver.texts and "lift" in driver.hotspots
    driver.press("escape")
    assert f"Show {NAMES[table.reader]}’s wine" in said(driver)
    driver.press("o")
    assert isinstance(driver.scene, WineScene) and "lift" in driver.hotspots


def test_ending_early_says_when_and_nobody_is_next_after_the_last_turn(drive):
    driver = drive(SMALL)
    table = vitivini(driver, {}, {})
    driver.press("escape")
    driver.press("e")
    assert "You finish this round" in said(driver) and "Make this the last round" in driver.texts
    driver.press("y")
    assert "Next" in driver.texts
    table.play("end")
    driver.wait()
    assert "Playing · last turn" in driver.texts and "Next" not in driver.texts


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize(
    ("children", "words"),
    [
        ([0], "You got a child’s head start: a Guess token and a Wax Seal."),
        ([1], "WWWWWWW got a child’s head start: a Guess token and a Wax Seal."),
        ([1, 2], "Each team with a child got a head start."),
    ],
)
def test_the_first_prompt_says_why_a_child_begins_with_more(drive, children, words, large):
    driver = drive(SMALL)
    options = FAMILY | {"knowledge": ["child" if seat in children else "any" for seat in range(3)]}
    table = driver.start("sommelier", ["human"] * 3, 1, options, {"turn": 0})
    while driver.scene is not table:
        driver.stage.pop()
    if large:
        enlarge_text(driver)
    driver.wait()
    assert words in said(driver) and driver.faults() == []


def test_a_long_name_is_not_cut_for_the_playing_tag(drive):
    driver = drive(SMALL)
    teams(driver, {"favors": ["wax-seal"]}, *[{}] * 5, names=LONGEST_NAMES)
    assert driver.faults() == []
