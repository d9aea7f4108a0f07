"""What makes it a game night: remembered players, records, the recap, seats, the timer, flags and hints."""

import time

import pytest

from game.catalogue import TITLES
from game.scenes.records import POINTS_FOR_PLACES
from game.scenes.results import ResultsScene
from game.storage.records import EVENING_GAP, Finish, GameRecord, Records, standings
from tests.rules.vitivini.positions import fact


def finish(driver):
    """Make the moves directly, as the medium computer would."""
    table, match = driver.table, driver.match
    while match.decision:
        table.play(match.game.pick(match.state, match.decision, "medium").id)
    while not isinstance(driver.scene, ResultsScene):
        driver.stage.pop() if driver.scene is not table else driver.wait()
    driver.wait()
    return match.result


def at_a_question(driver, **settings):
    driver.app.change_settings(**settings)
    driver.start("vitivini", ["human", "human"], position={"turn": 0})
    driver.click("option level 1")
    return driver.match


def test_the_next_game_keeps_the_table_even_after_a_restart(drive):
    driver = drive()
    driver.click("play vitivini")
    driver.type("Ana")
    for step in (
        "answering",
        "answering by seat",
        "answering 0 child",
        "Close",
        "emblem 0",
        "emblem 0 moon",
        "name 1",
    ):
        driver.click(step)
    driver.type("Bo")
    driver.click("Start")
    driver.skip_introduction()
    seats = driver.match.seats

    driver = drive()
    driver.click("play sommelier")
    driver.click("remove 1")
    assert driver.faults() == []
    driver.click("add Bo")
    driver.click("Start")
    driver.skip_introduction()
    assert driver.match.seats == [seats[0], seats[2], seats[1]]
    assert driver.match.state.answering == ("child", "choice", "choice")


def test_two_different_games_show_in_tonights_records_after_a_restart(drive):
    driver, wins = drive(), [0, 0]
    for game in ("vitivini", "sommelier"):
        driver.start(game, ["human", "human"], names=["Ana", "Bo"])
        for seat in finish(driver).winners:
            wins[seat] += 1
        assert POINTS_FOR_PLACES in driver.texts

    driver = drive()
    driver.click("Records")
    rows = {row.name: row for row in standings(driver.app.records.value.tonight(time.time()))}
    assert [rows[name].total_wins for name in ("Ana", "Bo")] == wins
    places = [text[:3] for text in driver.texts if text.startswith(("1st", "2nd"))]
    assert len(places) == 4 and places.count("1st") == sum(wins)
    headline = next(text for text in driver.texts if text.startswith("Leading the evening"))
    assert [name in headline for name in ("Ana", "Bo")] == [each == max(wins) for each in wins]
    assert not any("best" in text for text in driver.texts) and driver.faults() == []
    driver.click("tab ever")
    assert sum(text.startswith("won ") for text in driver.texts) == 4
    driver.click("tab tonight")
    for tab in ("tab ever", "tab quiz"):
        assert driver.faults() == [] and "Ana" in driver.texts
        driver.click(tab)
    assert driver.faults() == [] and any(" of " in text for text in driver.texts)


def test_an_evening_ends_after_a_long_break_and_best_scores_are_kept():
    def game(at, score):
        return GameRecord("vitivini", at, True, (Finish("Ana", "sun", score, score > 20),))

    records = Records(games=[game(0, 30), game(EVENING_GAP + 10, 12), game(EVENING_GAP + 20, 21)])
    [tonight], [ever] = standings(records.tonight(EVENING_GAP + 99)), standings(records.games)
    assert (tonight.total_wins, tonight.total_played, tonight.best) == (1, 2, {"vitivini": 21})
    assert (ever.total_wins, ever.best) == (2, {"vitivini": 30})
    assert records.tonight(3 * EVENING_GAP) == []


def test_accuracy_counts_a_persons_answer_as_the_table_finally_ruled_it(drive):
    driver = drive()
    question = at_a_question(driver).state.quiz.question
    for step in (f"answer {question.wrong[0]}", "overrule", "continue"):
        driver.click(f"option {step}")
    accuracy = drive().app.records.value.answers["Grandma Betty"][question.category]
    assert (accuracy.right, accuracy.asked) == (1, 1)


def test_the_slate_tells_what_was_done_to_the_player_and_keeps_it(drive):
    driver = drive()
    position = {"turn": 0, "step": "wild", "players": [{}, {"hand": ["confiscate"]}]}
    table = driver.start("vitivini", ["human"] * 4, position=position, names=["Ana", "Bo", "Cy", "Di"])
    table.play("end")
    for seat in (1, 2, 3):
        table.play("level 1")
        for action in (f"answer {table.match.state.quiz.question.wrong[0]}", "continue"):
            table.play(action)
        for action in ("play confiscate", "coins 0", "end") if seat == 1 else ("end",):
            table.play(action)
    driver.wait()
    driver.wait(10)
    raid = "Bo missed a question, played Confiscate and took 2 coins from Ana"
    lines = {"Since Ana’s last turn", raid, "Di missed a question"}
    assert lines <= set(driver.texts) and driver.faults() == []
    driver.click("log")
    driver.click(next(name for name in driver.hotspots if name.endswith(" confiscate")))
    assert type(driver.scene).__name__ == "Enlarged" and "Confiscate" in driver.texts


def test_a_seat_goes_to_the_computer_and_comes_back(drive):
    driver = drive()
    driver.start("vitivini", ["human", "human"], position={"turn": 0})
    for step in ("Menu", "Who plays", "seat 0 hard", "Close", "Back to the game"):
        assert driver.faults() == []
        driver.click(step)
    while driver.match.decision.seat == 0:
        driver.wait()

    driver = drive()
    driver.click("Continue")
    assert driver.match.seats[0].kind == "hard"
    for step in ("Menu", "Who plays", "seat 0 human"):
        driver.click(step)
    assert all(seat.human for seat in driver.match.seats) and driver.table.viewer.seat is None


def test_the_timer_is_off_by_default(drive):
    driver = drive()
    match = at_a_question(driver)
    driver.wait(1000)
    assert match.decision.kind == "answer"


def test_the_timer_counts_down_stops_for_the_menu_and_marks_a_late_answer_wrong(drive):
    driver = drive()
    match = at_a_question(driver, answer_seconds=15)
    driver.wait(10)
    assert "5" in driver.texts and driver.faults() == []
    driver.press("escape")
    driver.wait(100)
    driver.press("escape")
    assert match.decision.kind == "answer"
    driver.wait(5)
    assert (match.decision.kind, match.state.quiz.right) == ("verdict", False)


def test_a_flagged_card_is_not_dealt_again_until_it_is_brought_back(drive):
    def dealt(app):
        return {card.id for card in app.content_for(TITLES["vitivini"]).questions}

    driver = drive()
    question = at_a_question(driver).state.quiz.question
    for step in (f"option answer {question.answer}", "Flag", "confirm"):
        driver.click(step)
    driver = drive()
    assert question.id not in dealt(driver.app)
    driver.click("Settings")
    assert driver.faults() == []
    driver.click("unflag")
    assert question.id in dealt(driver.app)


def test_no_question_repeats_until_its_level_is_used_up_across_games_and_restarts(drive):
    title, asked = TITLES["vitivini"], []
    cards = [card for card in title.game.content.questions if card.level == 1 and not card.child]
    level = [card.id for card in sorted(cards, key=lambda card: (bool(card.related), card.id))]
    app = drive().app
    app.seen.value.cards = level[6:]
    app.seen.save()
    seats = drive().start("vitivini", ["human", "human"]).match.seats
    for _ in range(7):
        driver = drive((640, 360))
        driver.app.start(title, seats, {})
        driver.table.play("level 1")
        asked.append(driver.match.state.quiz.question.id)
    assert (sorted(asked[:6]), asked[6]) == (level[:6], level[6])


def test_a_hint_points_at_hards_move_and_goes_when_the_hand_closes(drive):
    driver, card = drive(), fact("Grapes", 3)
    mine = {"coins": 3, "portfolio": [fact(), fact(copy=1)], "hand": [fact("History", 3), card]}
    driver.start("vitivini", ["human", "human"], position={"turn": 0, "step": "wild", "players": [mine]})
    driver.press("f2")
    driver.click("confirm")
    words = f"{driver.match.state.title(card)} completes a set"
    assert driver.table.viewer.seat == 0 and words in " ".join(driver.texts)
    driver.press("h")
    assert words not in " ".join(driver.texts)


@pytest.mark.parametrize("large", [False, True])
def test_there_is_no_hint_for_a_question(drive, large):
    driver = drive()
    at_a_question(driver, large_text=large)
    assert "hint" not in driver.hotspots and driver.faults() == []


def test_set_up_offers_the_solo_level_only_to_one_player(drive):
    driver = drive()
    driver.click("play viticulture")
    assert "edition essential" in driver.hotspots and "solo_level" not in driver.hotspots
    for step in ("remove 2", "remove 1", "solo_level", "solo_level hard"):
        driver.click(step)
    assert "edition essential" not in driver.hotspots and driver.faults() == []
    driver.click("Start")
    driver.skip_introduction()
    assert len(driver.match.seats) == 1 and driver.match.options["solo_level"] != "normal"


def test_the_handbook_is_closed_while_a_question_is_open(drive):
    driver = drive()
    question = at_a_question(driver).state.quiz.question
    driver.press("b")
    assert driver.scene is driver.table and "closed" in driver.stage.pointer.explained.why_not
    driver.click(f"option answer {question.answer}")
    driver.press("b")
    assert driver.scene is not driver.table
