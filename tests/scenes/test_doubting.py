"""A question as a moment, and doubting at the laptop."""

import pytest

from game.core.quiz import OUT_OF_TIME
from tools.driver import LONGEST_NAMES

NAMES = ["Ana", "Ben", "Cy", "Dee"]


def locked(driver, kinds=("human",) * 3, names=NAMES, right=False, **options):
    """Ana has locked in an answer. Returns the table and the card's own answer."""
    position = {"turn": 0, "players": [{"coins": 2}] * len(kinds)}
    table = driver.start(
        "vitivini", kinds, options={"doubts": True, **options}, position=position, names=names
    )
    table.play("level 1")
    question = table.match.state.quiz.question
    spoken = options.get("answering") == "aloud"
    table.play("lock" if spoken else f"answer {question.answer if right else question.wrong[0]}")
    driver.settle()
    return table, question.answer


def doubts(table):
    return [(doubt.seat, doubt.answer) for doubt in table.match.state.quiz.doubts]


def test_one_click_doubts_and_one_reveals(drive):
    driver = drive((640, 360))
    table, answer = locked(driver)
    driver.click(f"option doubt 2 {answer}")
    assert doubts(table) == [(2, answer)] and "Cy doubted" in driver.texts
    driver.click("locked answer")
    assert table.quiz.doubting
    driver.click("option reveal")
    assert {"Not this time, Ana.", "Cy doubted rightly: +1 coin."} <= set(driver.texts)


def test_a_letter_and_a_number_doubt_and_a_number_alone_does_not_guess_who(drive):
    driver = drive((640, 360))
    table, answer = locked(driver)
    number = str(table.quiz.choices.index(answer) + 1)
    driver.press(number)
    assert doubts(table) == []
    driver.press(driver.hotspots["doubter 1"].key)
    driver.press(number)
    assert doubts(table) == [(1, answer)]
    driver.press("z")
    assert doubts(table) == []


def test_a_spoken_answer_is_doubted_by_name(drive):
    driver = drive((640, 360))
    table, _ = locked(driver, answering="aloud")
    driver.click("option doubt 1")
    assert doubts(table) == [(1, "")]


def test_nobody_has_to_reveal_when_no_other_person_could_doubt(drive):
    driver = drive((640, 360))
    table, _ = locked(driver, ("human", "easy"), right=True)
    driver.wait()
    assert table.look.decision.kind == "verdict"


def test_a_phones_doubt_stays_sealed_until_the_reveal(drive):
    pictures = set()
    for pick in (0, 1):
        driver = drive((640, 360))
        driver.app.household.seen.change(lambda seen: seen.cards.clear())
        table, _ = locked(driver)
        table.session.act(1, table.match.decision.of(1).legal[pick].id)
        driver.wait()
        assert "Ben doubted" in driver.texts
        pictures.add(driver.pixels())
    assert len(pictures) == 1


def test_the_verdict_and_its_reason_wait_for_a_held_breath(drive):
    driver = drive((640, 360), speed="normal")
    table, _ = locked(driver, right=True)
    driver.press("return")
    assert table.timeline.busy and "Is it right?" in driver.texts and "Right, Ana!" not in driver.texts
    assert table.quiz.text.split()[0] in " ".join(driver.texts)
    driver.settle()
    assert "Right, Ana!" in driver.texts


def test_a_late_answer_ends_on_times_up(drive):
    driver = drive((640, 360))
    table = driver.start("vitivini", ["human"] * 2, position={"turn": 0}, names=NAMES)
    for move in ("level 1", OUT_OF_TIME.id):
        table.play(move)
    driver.wait()
    assert "Time’s up, Ana!" in driver.texts


@pytest.mark.parametrize("large", [False, True])
def test_seven_people_can_doubt_with_nothing_clipped(drive, large):
    driver = drive()
    driver.app.change_settings(large_text=large)
    table, answer = locked(driver, ("human",) * 8, LONGEST_NAMES, quick=True)
    for seat in range(1, 8):
        assert driver.faults() == []
        driver.click(f"option doubt {seat} {answer}")
    driver.wait()
    assert table.quiz.answer == answer and driver.faults() == []


def test_the_card_says_why_somebody_cannot_doubt(drive):
    driver, reason = drive(), "needs a coin to stake"
    position = {"turn": 0, "players": [{"coins": 2}, {"coins": 0}, {"coins": 2}]}
    table = driver.start("vitivini", ["human"] * 3, options={"doubts": True}, position=position)
    table.play("level 1")
    table.play(f"answer {table.match.state.quiz.question.answer}")
    driver.settle()
    assert reason in " ".join(driver.texts) and driver.faults() == []
    locked(driver)
    assert reason not in " ".join(driver.texts)
