"""What the table sees does not depend on a hidden hand, and a hand stays open no longer than it is of use."""

import pytest

from game.scenes.viticulture import places
from tests.scenes.viticulture.test_essential import play, start
from tests.scenes.viticulture.test_hands import SIZE, drawing, words


def table_of_three(drive, hand, season="summer", **own):
    driver = drive(SIZE)
    start(driver, season, {"hand": hand, "lira": 4, **own}, {}, {}, open_hands=False)
    return driver, driver.table


def waiting(driver):
    decision = driver.match.decision
    return decision.seat, decision.kind, driver.table.viewer.seat, driver.table.viewer.needs_curtain


@pytest.mark.parametrize(
    "moves, first, usable, useless, kind",
    [
        (["place summer-visitor 2", "play stallholder", "choose stallholder 2"], "stallholder", "hotelier",
         "engineer", "visitor"),
        (["place summer-visitor 2", "play pawnbroker", "choose pawnbroker 1", "discard merlot",
          "discard syrah"], "pawnbroker", "hotelier", "engineer", "visitor"),
        (["place plant 2", "plant sangiovese", "field 1"], "sangiovese", "malvasia", "cabernet-sauvignon",
         "plant"),
        (["place plant 1"], "sangiovese", "malvasia", "cabernet-sauvignon", "plant"),
    ],
)  # fmt: skip
def test_the_game_waits_alike_whether_or_not_another_card_can_be_played(
    drive, moves, first, usable, useless, kind
):
    seen = []
    for other in (usable, useless):
        driver, _ = table_of_three(drive, [first, other, "merlot", "syrah"], lira=0)
        play(driver, *moves)
        seen.append((waiting(driver), driver.match.moves, driver.match.log))
    assert seen[0] == seen[1] and seen[0][0][:2] == (0, kind)


def test_a_second_visitor_after_the_others_answers_needs_no_curtain_and_looks_the_same(drive):
    pictures = []
    for other in ("hotelier", "engineer"):
        driver, table = table_of_three(drive, ["treasurer", other], lira=0)
        play(driver, "place summer-visitor 2", "play treasurer", "decline treasurer", "decline treasurer")
        assert waiting(driver) == (0, "visitor", None, False) and "or press Done" in words(driver)
        pictures.append(driver.pixels())
        driver.press("return")
        assert table.decision.kind == "visitor"
        driver.press("d")
        assert table.decision.seat == 1
    assert pictures[0] == pictures[1]


def test_the_table_looks_the_same_while_a_phone_is_asked_for_a_second_visitor(drive):
    pictures = []
    for other in ("hotelier", "engineer"):
        driver, table = table_of_three(drive, ["stallholder", other], lira=0)
        table.set_phones([0])
        for move in ("place summer-visitor 2", "play stallholder", "choose stallholder 2"):
            table.session.act(0, move)
            driver.wait()
        assert waiting(driver) == (0, "visitor", None, False)
        pictures.append(driver.pixels())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("key", ["d", "return"])
def test_an_open_hand_is_told_that_only_done_is_left(drive, key):
    driver, table = table_of_three(drive, ["sangiovese", "cabernet-sauvignon"])
    play(driver, "place plant 2", "plant sangiovese", "field 1")
    assert "no other vine that you can plant" in words(driver) and "No card can be used" in driver.texts
    driver.press(key)
    assert table.decision.seat == 1


def test_with_nobody_to_hide_from_done_is_not_asked_for(drive):
    driver = drive(SIZE)
    start(driver, "summer", {"hand": ["sangiovese", "cabernet-sauvignon"]}, {}, {})
    play(driver, "place plant 2")
    driver.click("option field 1")
    assert driver.match.moves[-1] == "done"


@pytest.mark.parametrize(
    "moves, kind, stays_open",
    [
        (["place build 1"], "build", False),
        (["place plant 1", "plant sangiovese"], "field", False),
        (["place plant 2", "plant sangiovese"], "field", True),
        (["place plant 2", "plant sangiovese", "field 1", "plant malvasia"], "field", False),
        (["place summer-visitor 1", "play odd-jobber"], "choose", True),
        (["place summer-visitor 1", "play odd-jobber", "choose odd-jobber 3"], "plant", True),
        (["place summer-visitor 1", "play estate-manager", "choose estate-manager 1"], "build", False),
    ],
)
def test_the_hand_closes_once_the_rest_of_the_turn_is_public(drive, moves, kind, stays_open):
    hand = ["sangiovese", "malvasia", "odd-jobber", "estate-manager"]
    driver, _ = table_of_three(drive, hand, structures=["trellis"])
    driver.click("secrets")
    play(driver, *moves)
    assert waiting(driver) == (0, kind, 0 if stays_open else None, False)
    assert ("Everybody may look" in words(driver)) != stays_open


def test_an_estate_that_was_turned_to_does_not_stay_over_the_next_hand(drive):
    driver, table = table_of_three(drive, [])
    village = table.place
    for name in ("eye 1", "confirm"):
        driver.click(name)
    driver.press("e")
    assert table.place == places.estate(1)
    driver.press("h")
    assert table.place == village
    driver.press("e")
    for name in ("eye 2", "confirm"):
        driver.click(name)
    assert table.place == places.estate(2)


def test_a_reader_sees_their_estate_while_another_chooses_in_the_parlour(drive):
    driver, table = table_of_three(drive, ["odd-jobber"])
    play(driver, "place summer-visitor 1", "play odd-jobber")
    for name in ("eye 1", "confirm"):
        driver.click(name)
    assert table.place == places.estate(1)
    driver.press("h")
    assert table.place == places.PARLOUR


def continued(driver):
    driver.app.show_menu()
    driver.wait()
    driver.app.folder.settle()
    [saved] = driver.app.unfinished()
    driver.app.resume(saved)
    driver.settle()
    return driver.table


def test_a_card_is_still_new_when_the_game_is_continued_and_not_once_it_was_seen(drive):
    driver, _ = table_of_three(drive, ["merlot"])
    driver.click("action draw-vine")
    drawn = len(driver.match.view(0).players[0].hand) - 1
    table = continued(driver)
    assert drawn and [table.unseen(seat) for seat in range(3)] == [drawn, 0, 0]
    for name in ("eye 0", "confirm"):
        driver.click(name)
    assert table.new_cards == list(range(1, drawn + 1)) and any(
        each.startswith("New") for each in driver.texts
    )
    driver.press("h")
    assert continued(driver).unseen(0) == 0


@pytest.mark.parametrize("skips", [False, True])
def test_a_card_that_was_shown_for_its_whole_time_is_no_longer_new(drive, skips):
    driver, table, _ = drawing(drive)
    if skips:
        table.timeline.skip()
    driver.settle()
    assert table.viewer.seat is None and table.unseen(0) == skips
