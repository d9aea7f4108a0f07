"""A secret opens only when its owner asks for it."""

import pytest

from tests.scenes.sommelier.play import sit

NAMES = ["Ana", "Ben", "Cy"]


def trading(driver, kinds=("human", "human")):
    position = {"turn": 0, "step": "buy", "players": [{"hand": ["merlot"]}, {"hand": ["chardonnay"]}]}
    return driver.start("vitivini", kinds, position=position, names=NAMES)


def discarding(driver):
    hand = ["merlot", "chardonnay", "skip", "skip", "money", "reverse"]
    position = {"turn": 0, "step": "buy", "players": [{"hand": hand}, {}]}
    table = driver.start("vitivini", ["human", "human"], position=position, names=NAMES)
    driver.click("option end")
    return table


def summer(driver, kinds=("human", "human")):
    position = {"season": "summer", "turn": 0}
    return driver.start("viticulture", kinds, position=position, names=NAMES)


def hand_over(driver, seat, kind):
    for name in ("Menu", "Who plays", f"seat {seat} {kind}", "Close", "Back to the game"):
        driver.click(name)


@pytest.mark.parametrize("begin", [trading, summer])
def test_handing_a_seat_to_the_computer_opens_nobodys_hand(drive, begin):
    driver = drive()
    table = begin(driver)
    hand_over(driver, 1, "easy")
    assert table.viewer.seat is None and not table.viewer.no_curtains
    driver.app.show_menu()
    driver.wait()
    driver.click("Continue")
    assert driver.table.viewer.seat is None and not driver.table.viewer.no_curtains


def test_a_wine_stays_behind_the_curtain_after_the_other_team_leaves(drive):
    driver = drive()
    sit(driver, ["human", "human"])
    hand_over(driver, 1, "easy")
    driver.click("wine")
    assert "lift" in driver.hotspots and "Your secret wine" not in driver.texts


def test_the_table_may_agree_to_open_hands_and_go_back(drive):
    driver = drive()
    table = summer(driver)
    for name in ("Menu", "open hands"):
        driver.click(name)
    assert table.viewer.seat is None
    for name in ("confirm", "Back to the game"):
        driver.click(name)
    assert table.viewer.seat == 0
    for name in ("Menu", "open hands", "Back to the game"):
        driver.click(name)
    assert table.viewer.seat is None


def test_enter_never_lifts_a_curtain(drive):
    driver = drive()
    table = discarding(driver)
    for key in ("return", "return", "space"):
        driver.press(key)
    assert "lift" in driver.hotspots and table.match.moves == ["end"]
    driver.press("h")
    assert table.viewer.seat == 0


def test_enter_twice_on_a_wine_does_not_show_the_next_teams(drive):
    driver = drive()
    driver.start("sommelier", ["human", "human"], names=NAMES)
    driver.click("lift")
    for _ in range(2):
        driver.press("return")
    assert "Pass to Ben" in driver.texts and "Your secret wine" not in driver.texts


def test_the_click_that_brings_a_curtain_down_cannot_lift_it(drive):
    driver = drive()
    table = discarding(driver)
    usual = driver.point_on("lift")
    driver.click("lift")
    driver.stage.hide_secrets()
    driver.wait()
    driver.click_at(usual)
    assert table.viewer.seat is None and "lift" in driver.hotspots


@pytest.mark.parametrize("name", ["hint", "action summer-visitor"])
def test_nothing_opens_a_hand_as_a_side_effect(drive, name):
    driver = drive()
    table = summer(driver)
    driver.click(name)
    assert table.viewer.seat is None and "I am Ana" in driver.texts and driver.faults() == []
    driver.press("return")
    assert table.viewer.seat is None
    driver.press("o")
    assert table.viewer.seat == 0


def test_the_button_that_shows_a_hand_names_its_owner(drive):
    driver = drive()
    summer(driver)
    assert "Show Ana’s hand" in driver.texts


def test_the_seed_shows_only_once_the_game_is_over(drive):
    driver = drive()
    table = driver.start("vitivini", ["human", "human"], seed=987654)
    driver.click("Menu")
    assert not [text for text in driver.texts if "987654" in text]
    while table.match.decision:
        table.match.act(table.match.game.pick(table.match.state, table.match.decision, "hard").id)
    table.refresh()
    driver.stage.redraw()
    driver.wait()
    assert [text for text in driver.texts if "987654" in text]


@pytest.mark.parametrize(("key", "shows"), [("?", "RulesScene"), ("i", "AskToShow")])
def test_help_and_hint_need_no_function_key(drive, key, shows):
    driver = drive()
    summer(driver)
    driver.strike(ord("/" if key == "?" else key), text=key)
    assert type(driver.scene).__name__ == shows


@pytest.mark.parametrize("begin", [trading, summer])
def test_anybody_may_look_out_of_turn_and_nobody_moves_meanwhile(drive, begin):
    driver = drive()
    table = begin(driver, ("human", "human", "easy"))
    assert table.secrets_button(2) is None and table.secrets_button(1).label == "Show Ben’s hand"
    table.secrets_button(1).action()
    driver.wait()
    assert table.viewer.seat == 1 and not table.options and table.view.players[0].hand is None
    assert "Ben’s hand is open. Everybody else, look away." in driver.texts
    driver.press("h")
    assert table.viewer.seat is None and table.match.moves == []


def test_a_seat_with_a_phone_gets_no_curtain_and_opens_only_by_asking(drive):
    driver = drive()
    table = discarding(driver)
    assert table.viewer.needs_curtain
    table.set_phones([0])
    assert not table.viewer.needs_curtain
    table.set_open_hands(True)
    driver.wait()
    assert table.viewer.seat is None
    driver.click("secrets")
    assert table.viewer.seat == 0


def test_a_quiet_turn_has_no_curtain_and_enter_neither_opens_the_hand_nor_wastes_the_turn(drive):
    driver = drive()
    table = trading(driver)
    driver.press("return")
    assert "lift" not in driver.hotspots and table.viewer.seat is None and table.match.moves == []
    driver.press("e")
    assert table.match.moves == ["end"] and table.viewer.seat is None


def test_a_mat_or_the_eye_opens_its_own_players_hand_only_by_name(drive):
    driver = drive()
    table = trading(driver)
    driver.click("mat 1")
    assert table.viewer.seat is None and "I am Ben" in driver.texts
    for name in ("Go back", "whose", "secrets 1"):
        driver.click(name)
    assert table.viewer.seat == 1 and "Chardonnay" in driver.texts and "Merlot" not in driver.texts


def test_a_drawn_card_is_new_until_it_has_been_seen(drive):
    driver = drive()
    table = trading(driver)
    driver.click("option end")
    assert "1 new" in driver.texts
    driver.press("h")
    assert table.new_cards == [1] and "New" in driver.texts
    driver.press("h")
    driver.press("h")
    assert table.new_cards == []


def test_a_challenge_is_played_in_public_on_a_whole_mat(drive):
    driver = drive()
    position = {"turn": 0, "step": "wild", "players": [{"hand": ["challenge"]}, {"hand": ["merlot"]}]}
    table = driver.start("vitivini", ["human", "human"], position=position, names=NAMES)
    driver.press("h")
    driver.click("option play challenge")
    assert table.viewer.seat is None and any(text.startswith("Everybody may look") for text in driver.texts)
    assert driver.hotspots["option hand 1"].rect == table.layout.mats[1].area


@pytest.mark.parametrize("large", [False, True])
def test_the_main_button_keeps_its_place(drive, large):
    driver = drive()
    driver.app.change_settings(large_text=large)
    table = driver.start("vitivini", ["human", "human"], position={"turn": 0})
    table.play("level 1")
    table.play(table.match.decision.legal[0].id)
    driver.wait()
    place = driver.hotspots["option continue"].rect
    driver.click("option continue")
    assert driver.hotspots["option end"].rect == place


def test_a_look_during_ones_own_question_must_end_before_the_answer(drive):
    driver = drive((640, 360))
    position = {"turn": 0, "players": [{"hand": ["merlot"]}, {}]}
    table = driver.start("vitivini", ["human", "human"], position=position, names=NAMES)
    for name in ("option level 1", "whose", "secrets 0"):
        driver.click(name)
    assert "Merlot" in driver.texts and not table.options
    driver.press("h")
    assert table.viewer.seat is None and table.decision.kind == "answer"


def test_a_challenge_question_can_be_flagged(drive):
    driver = drive((640, 360))
    position = {"turn": 0, "step": "wild", "players": [{"hand": ["challenge"]}, {"hand": ["merlot"]}]}
    table = driver.start("vitivini", ["human", "easy"], position=position, names=NAMES)
    for move in ("play challenge", "hand 1", "pick 1"):
        table.play(move)
    table.play(table.match.decision.legal[0].id)
    driver.wait()
    for name in ("Flag", "confirm"):
        driver.click(name)
    assert driver.app.household.seen.value.flagged == [table.quiz.id]


def test_large_text_reaches_the_handbook_and_a_hand(drive):
    sizes = []
    for large in (False, True):
        driver = drive((640, 360))
        driver.app.change_settings(large_text=large)
        trading(driver)
        driver.press("h")
        card = next(mark.style.size for mark in driver.stage.canvas.texts if mark.text == "Merlot")
        driver.press("b")
        page = driver.scene.book.pages[3]
        driver.scene.go(page.id)
        driver.wait()
        prose = [mark for mark in driver.stage.canvas.texts if page.paragraphs[0].startswith(mark.text)]
        sizes.append((card, prose[-1].style.size))
        assert driver.faults() == []
    assert all(grown >= 1.25 * usual for usual, grown in zip(*sizes, strict=True))


@pytest.mark.parametrize("begin", [summer, trading])
def test_an_h_meant_to_hide_a_hand_that_has_closed_never_shows_the_next(drive, begin):
    driver = drive((640, 360))
    table = begin(driver)
    driver.press("h")
    assert table.viewer.seat == 0
    while table.match.decision.seat == 0:
        table.play(table.match.decision.legal[-1].id)
    driver.wait()
    for _ in range(3):
        driver.press("h")
        assert table.viewer.seat is None and driver.scene is table
    assert driver.stage.notices.current == "Ana’s hand is hidden. Ben, press O to open yours."
    driver.press("o")
    assert table.viewer.seat == 1 and "Others, look away." in " ".join(driver.texts)
    while table.match.decision.seat == 1:
        table.play(table.match.decision.legal[-1].id)
    driver.wait(0.1)
    assert "press O" not in driver.stage.notices.current


@pytest.mark.parametrize("begin", [summer, trading])
@pytest.mark.parametrize("key", ["h", "return"])
def test_the_key_that_ends_a_look_out_of_turn_never_opens_the_deciders_hand(drive, begin, key):
    driver = drive((640, 360))
    table = begin(driver)
    table.open_secrets(1)
    driver.wait()
    for _ in range(3):
        driver.press(key)
        assert table.viewer.seat is None


def test_an_h_meant_to_hide_a_hand_does_not_lift_the_next_curtain(drive):
    driver = drive((640, 360))
    table = discarding(driver)
    table.viewer.just_hidden = 1
    driver.press("h")
    assert table.viewer.seat is None and "Pass to Ana" in driver.texts
    driver.press("o")
    assert table.viewer.seat == 0
