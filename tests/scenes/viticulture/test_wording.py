"""Prompts, labels and tips say what is true of the position."""

import pytest

from game.rules.viticulture import spots
from game.rules.viticulture.rules import OPTIONS
from game.scenes.viticulture import places, solo_levels
from tests.scenes.viticulture import test_essential
from tests.scenes.viticulture.test_clarity import words
from tests.scenes.viticulture.test_tuscany import ALL, SIZE, start


def play(driver, *moves):
    for move in moves:
        assert driver.match.decision.find(move), (move, driver.match.moves)
        driver.table.play(move)
        driver.wait()


def test_a_first_wine_is_not_called_another_and_names_the_card_that_offers_it(drive):
    driver = drive(SIZE)
    estate = {"built": ["field-vat"], "fields": [["sangiovese"], [], []], "grapes": {"white": [2]}}
    start(driver, "fall", estate, {})
    driver.click("action harvest")
    play(driver, driver.match.decision.legal[0].id)
    assert driver.match.decision.kind == "make"
    assert "Field vat: " in words(driver) and "pick a wine to make, or press Done." in words(driver)
    assert driver.faults() == []


def test_a_second_wine_is_called_another(drive):
    driver = drive(SIZE)
    start(driver, "fall", {"grapes": {"white": [1, 2, 3]}}, {})
    play(
        driver,
        next(each.id for each in driver.match.decision.legal if each.at == spots.space("make-wine", 1)),
    )
    play(driver, driver.match.decision.legal[0].id)
    assert "pick another wine, or press Done. Up to 2 more." in words(driver)


def test_the_arrow_over_a_full_action_and_its_token_name_the_grande(drive):
    driver = drive(SIZE)
    table = start(driver, "spring", {"bonus_tokens": 2, "lira": 5})
    play(driver, "place tour 1")
    joins = [each for each in table.decision.legal if each.at == spots.action("tour")]
    token = next(each for each in joins if each.value.token)
    assert "It sends your grande." in driver.hotspots[f"option {token.id}"].tip
    assert driver.texts.count("Grande") == driver.texts.count("Full: grande only") == 1
    assert driver.faults() == []


def test_a_solo_card_that_asks_everyone_leaves_out_the_rival(drive):
    driver = drive(SIZE)
    start(driver, "spring", {"hand": ["bell-ringer"]})
    told = words(driver) + " ".join(each.tip for each in driver.hotspots.values())
    assert "The rival never does." in told and driver.faults() == []


def test_the_hagglers_tip_says_which_bonus_is_not_repeated(drive):
    driver = drive(SIZE)
    start(driver, "spring", {"special": ["haggler", "gleaner"]}, {}, specials=["gleaner", "haggler"])
    assert "only lira" in driver.hotspots["send haggler"].tip
    assert "only lira" not in driver.hotspots["send gleaner"].tip


def test_the_solo_set_up_gives_the_score_that_the_table_opens_with(drive):
    driver = drive(SIZE)
    table = start(driver, "spring", {})
    option = next(each for each in OPTIONS if each.key == "solo_level")
    assert f"rival’s {table.view.rival.target - 1} points" in solo_levels.worded(option, ALL).help


@pytest.mark.parametrize(("reds", "shared"), [([6], True), ([2, 6], False)])
def test_a_wine_tells_when_its_order_shares_a_bottle(drive, reds, shared):
    driver = drive(SIZE)
    cellar = {
        "grapes": {"white": [1, 6]},
        "wines": {"red": reds, "white": [2]},
        "structures": ["medium-cellar"],
    }
    test_essential.start(driver, "winter", {"hand": ["r2-w2", "r6-w6"], **cellar}, {})
    driver.click("action make-wine")
    name = "option make white w6"
    driver.hover(name)
    driver.wait(1)
    assert ("Town Hall shares a bottle with Corner Shop." in driver.hotspots[name].tip) == shared


def test_fields_say_why_they_would_give_nothing(drive):
    driver = drive(SIZE)
    estate = {"fields": [[], ["sangiovese"], ["malvasia"]], "sold": [1], "grapes": {"red": [1]}}
    start(driver, "fall", estate, {})
    driver.click("action harvest")
    assert {"No room: lost", "Cannot harvest"} <= set(driver.texts) and driver.faults() == []


@pytest.mark.parametrize("tokens", [0, 1])
def test_a_sign_says_when_a_token_would_pay_the_difference(drive, tokens):
    driver = drive(SIZE)
    test_essential.start(driver, "winter", {"lira": 3, "bonus_tokens": tokens})
    assert ("Only with a token" in driver.texts) == bool(tokens) and driver.faults() == []


@pytest.mark.parametrize("year", [6, 7])
def test_the_last_autumn_says_that_no_summer_is_left(drive, year):
    driver = drive(SIZE)
    test_essential.start(driver, "summer", {}, year=year)
    play(driver, "pass")
    assert ("Too late to play" if year == 7 else "Played in summer") in driver.texts


def test_a_hand_read_out_of_turn_lies_under_its_own_estate(drive):
    driver = drive(SIZE)
    table = test_essential.start(driver, "summer", {"lira": 8}, {"hand": ["r2-w2"]}, open_hands=False)
    driver.click("action build")
    driver.click("eye 1")
    driver.click("confirm")
    assert table.place == places.estate(1) and "back" not in driver.hotspots and driver.faults() == []
    driver.click("eye 1")
    assert table.place == places.estate(0)
