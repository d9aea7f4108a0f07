"""What is said as a quiz game ends is whole, and true of those who played."""

import pytest

from game.catalogue import TITLES
from game.core.rules import TABLE
from game.match.match import Match
from game.match.own_play import own_log
from game.match.recording import is_right_doubt, record
from game.match.seats import EMBLEMS
from game.match.session import Session
from game.scenes.finale.honours import honours
from game.scenes.finale.story import Measure
from game.scenes.results import ResultsScene
from game.storage.save import Seat
from tests.scenes.test_look_back import from_the_records
from tests.scenes.vitivini.test_table import six_cards, trading
from tools.driver import LONGEST_NAMES

SIZE, FAMILY = (1366, 768), {"doubts": True, "quick": True}


def played(game, leaves, returns=None):
    """A finished game, and its log without the second seat's lines from while it was left."""
    game = TITLES[game].game
    seats = [Seat(name, "human", emblem) for name, emblem in zip(LONGEST_NAMES[:4], EMBLEMS, strict=False)]
    match = Match.new(game, seats, FAMILY, 2)
    own = list(match.log)
    while match.decision:
        if kind := {leaves: "medium", returns: "human"}.get(len(match.moves)):
            match.hand_over(1, kind)
        events = match.act(game.pick_at_table(match.state, match.decision, ["easy", "hard"] * 2).id)
        own += [each for each in events if each.text and (each.seat != 1 or match.seats[1].human)]
    return match, own


@pytest.mark.parametrize("game", ["vitivini", "sommelier"])
@pytest.mark.parametrize(("leaves", "returns"), [(30, None), (10, 60), (0, 40)])
def test_the_computers_lines_are_told_from_a_leavers_even_after_loading(game, leaves, returns):
    match, own = played(game, leaves, returns)
    assert own_log(Match.resume({game: match.game}, match.to_save())) == own != match.log


def test_a_game_that_does_not_replay_keeps_its_whole_log():
    match, _ = played("vitivini", 30)
    match.moves[5] = "nonsense"
    assert own_log(match) == match.log


def test_the_computers_doubts_are_not_in_a_leavers_record(drive):
    whole, _ = played("vitivini", None)
    match, _ = played("vitivini", 0, len(whole.moves) - 1)
    assert any(is_right_doubt(each) and each.seat == 1 for each in match.log)
    app = drive((640, 360)).app
    record(app.household, match, ())
    assert app.records.value.games[-1].people[1].doubts == 0


def test_a_leaver_is_not_honoured_for_the_computers_play(drive):
    match, own = played("vitivini", 0)
    look, feat = Session(match).look(TABLE), Measure("Feat", [0, 1, 0, 0], lambda seat: "did it", 0.01)
    assert [each.words for each in honours(look, [feat], own_log=own) if each.seat == 1] == [
        "WWWWWWW’s seat did it"
    ]
    driver = drive(SIZE)
    driver.app.show_table(match, driver.app.saves.new_slot("vitivini"))
    driver.wait()
    driver.table._show_results()
    driver.wait()
    assert isinstance(driver.scene, ResultsScene) and driver.faults() == []
    assert any(text.startswith("WWWWWWW’s seat") for text in driver.texts)


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("quick", [False, True])
def test_the_prompt_that_announces_the_end_is_whole(drive, large, quick):
    driver = drive(SIZE)
    driver.app.change_settings(large_text=large)
    bought = six_cards()[: 5 if quick else 6]
    last = next(each.id for each in TITLES["vitivini"].game.content.facts if each.id not in bought)
    own = {"portfolio": bought[: 4 if quick else 6], "coins": 9, "hand": [last, "skip"]}
    table = driver.start("vitivini", ["human"] * 3, options={"quick": quick}, position=trading(own, {}, {}))
    driver.click("secrets")
    driver.settle()
    driver.click(f"option buy {last}")
    driver.settle()
    assert table.in_public and driver.faults() == []
    assert ("Last turns follow." if quick else "ends the game.") in " ".join(driver.texts)


@pytest.mark.parametrize("players", [5, 8])
def test_the_last_turns_say_why_a_wild_is_barred_and_cover_no_card(drive, players):
    driver = drive(SIZE)
    position = trading({"portfolio": six_cards()[:5]}, {"hand": ["return", "skip"]}, *[{}] * (players - 2))
    table = driver.start("vitivini", ["human"] * players, options={"quick": True}, position=position)
    table.match.state.players[0].turns = 2
    table.play("end")
    while (decision := table.look.decision).kind != "trade":
        table.session.act(decision.seat_for(decision.legal[0].id), decision.legal[0].id)
        table.refresh()
    driver.settle()
    driver.click("secrets")
    driver.settle()
    assert "Not in last turns" in driver.texts and driver.faults() == []
    flag = next(mark.rect for mark in driver.stage.canvas.texts if mark.text == "First to 5: +3")
    assert not any(flag.colliderect(table.layout.mats[0].slot(index, 5)) for index in range(5))


def test_looking_back_at_a_bluff_shows_it_though_a_question_was_drawn_with_it(drive):
    game = TITLES["sommelier"].game
    board = game.content.boards["short"]
    start = board.clue_spaces[1] - 1
    position = {
        "turn": 0,
        "players": [{"space": start}, {}],
        "dice": [board.track.index("T", start + 1) - start],
    }
    match = Match.new(game, [Seat("Ana", "human", "sun"), Seat("Bo", "human", "key")], FAMILY, 2, position)
    match.act("roll")
    place, bluff = next((at, each) for at, each in enumerate(match.state.players[0].clues) if each.bluff)
    match.act(f"reveal {place}")
    asked = match.state.quiz.question
    while match.decision:
        match.act(game.pick_at_table(match.state, match.decision, ["hard"] * 2).id)
    driver = drive(SIZE)
    moments = from_the_records(driver, match.to_save()).findings.moments["bluffs"]
    driver.click(f"moment {[each.seat for each in moments].index(0)}")
    assert bluff.text in driver.texts and asked.text not in " ".join(driver.texts) and driver.faults() == []
    driver.press("right")
    driver.wait()
    assert asked.text in " ".join(driver.texts)
