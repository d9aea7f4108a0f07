"""When a hand is open, what its cards say, and the presses that they save."""

import pytest
from pygame import FRect

from game.scenes.viticulture import cards
from tests.scenes.viticulture.test_essential import start

SIZE = (640, 360)


def words(driver):
    return " ".join(driver.texts)


def drawing(drive, open_hands=False):
    driver = drive(SIZE, speed="normal")
    table = start(driver, "summer", {}, {"hand": ["hotelier"]}, open_hands=open_hands)
    driver.settle()
    if not open_hands:
        driver.click("secrets")
    driver.click("action draw-vine")
    [drawn] = table.match.view(0).players[0].hand
    return driver, table, table.match.view(0).cards[drawn].name.split()[0]


@pytest.mark.parametrize("open_hands", [False, True])
def test_a_card_drawn_into_an_open_hand_is_shown_before_the_next_turn(drive, open_hands):
    driver, table, name = drawing(drive, open_hands)
    shown = 0
    while table.timeline.busy:
        assert table.viewer.seat == 0 and not table.options
        shown += 0.1 * (name in words(driver))
        driver.stage.frame(0.1)
    assert shown > 2 and table.viewer.seat == (1 if open_hands else None) and table.options
    assert ("Everybody may look" in words(driver)) != open_hands


@pytest.mark.parametrize("key", ["h", "escape"])
def test_a_card_that_was_hidden_on_its_way_stays_new(drive, key):
    driver, table, name = drawing(drive)
    while table.viewer.seat is not None:
        driver.press(key)
    assert table.unseen(0) == 1 and name not in words(driver)


def test_the_table_may_look_whenever_a_hand_has_closed_and_only_then(drive):
    driver = drive(SIZE)
    start(driver, "summer", {}, {}, open_hands=False)
    told = []
    for name in ("secrets", "secrets", "secrets", "action tour", "option place cart"):
        driver.click(name)
        told.append("Everybody may look" in words(driver))
    assert told == [False, True, False, True, False]


def test_a_hand_closes_between_the_discard_and_the_same_players_spring(drive):
    driver = drive(SIZE)
    full = {"passed": True, "hand": ["merlot", "syrah", "pinot", "malvasia"] * 2}
    table = start(driver, "winter", {"workers": 1, "grande": False}, full, open_hands=False)
    for name in ("option place cart", "lift", "option discard merlot"):
        driver.click(name)
    assert (table.decision.kind, table.decision.seat, table.viewer.seat) == ("wake", 1, None)


def test_every_hand_may_be_seen_once_the_game_is_over(drive):
    driver = drive(SIZE)
    players = [
        {"vp": 20, "workers": 1, "grande": False},
        *({"passed": True, "hand": [each]} for each in ("merlot", "syrah")),
    ]
    position = {"season": "winter", "turn": 0, "players": players}
    table = driver.start("viticulture", ["human", "human", "easy"], position=position)
    table.results_due = False
    assert "eye 2" not in driver.hotspots
    driver.click("option place cart")
    for seat, card in ((1, "Merlot"), (2, "Syrah")):
        driver.click(f"eye {seat}")
        assert card in driver.texts and "Results" in driver.hotspots and "look away" not in words(driver)


def test_a_visitor_says_when_it_can_be_played_and_what_stops_it(drive):
    driver = drive(SIZE)
    table = start(driver, "winter", {"hand": ["hotelier", "muleteer", "duchess"]}, {}, {})
    why_not = table.view.players[0].unplayable["muleteer"]
    assert {"In summer", "Not yet", "Play"} <= set(driver.texts) and why_not in words(driver)
    assert f"On the right: {table.view.players[2].name}." in words(driver)
    assert driver.faults() == []


@pytest.mark.parametrize(
    "season, card, moves",
    [
        ("summer", "hotelier", ["place summer-visitor 1", "play hotelier"]),
        ("summer", "sangiovese", ["place plant 1", "plant sangiovese"]),
        ("winter", "r2-w2", ["place fill-order 1", "fill r2-w2"]),
    ],
)
def test_a_ready_cards_tab_places_and_plays_at_once(drive, season, card, moves):
    driver = drive(SIZE)
    start(driver, season, {"hand": [card], "wines": {"red": [2], "white": [2]}}, {}, open_hands=False)
    assert "play card 0" not in driver.hotspots
    for name in ("secrets", "play card 0"):
        driver.click(name)
    assert driver.match.moves[:2] == moves


def test_an_offer_is_declined_with_no_curtain(drive):
    driver = drive(SIZE)
    table = start(driver, "summer", {"hand": ["beekeeper"]}, {"hand": ["malvasia"]}, open_hands=False)
    for name in ("secrets", "play card 0", "option decline beekeeper"):
        driver.click(name)
    assert table.viewer.seat is None and driver.match.moves[-1] == "decline beekeeper"


@pytest.mark.parametrize("held, curtain", [(["hotelier", "merlot"], False), (["hotelier", "grafter"], True)])
def test_a_gift_needs_a_curtain_only_if_there_is_a_choice(drive, held, curtain):
    driver = drive((1366, 768))
    table = start(
        driver, "winter", {"hand": ["magistrate"]}, {"hand": held}, *[{"hand": []}] * 4, open_hands=False
    )
    for name in ("secrets", "play card 0"):
        driver.click(name)
    assert min(driver.hotspots["opponent 1"].rect.size) > 150 and driver.faults() == []
    for name in ("opponent 1", "option done"):
        driver.click(name)
    assert ("lift" in driver.hotspots) == curtain
    assert table.view.players[0].hand_size == (not curtain)


def test_a_harvest_that_took_no_click_says_so_and_stays_in_sight(drive):
    driver = drive(SIZE, speed="normal")
    table = start(driver, "winter", {"fields": [["pinot"], [], []]}, {})
    driver.settle()
    driver.click("action harvest")
    told = landed = 0
    while table.timeline.busy:
        told += 0.1 * ("only one choice" in words(driver) and "red grape of quality 1" in words(driver))
        landed += 0.1 * ("grape 0 white 1" in driver.hotspots)
        driver.stage.frame(0.1)
    assert told > 2 and landed > 1


@pytest.mark.parametrize("players, shown", [(2, False), (3, True)])
def test_the_bonus_switch_shows_only_where_a_bonus_can_be_declined(drive, players, shown):
    driver = drive(SIZE)
    start(driver, "summer", *[{}] * players)
    assert ("Gold space bonus: on" in driver.texts) == shown


@pytest.mark.parametrize("room", [(138, 26), (240, 60), (240, 130), (138, 130), (370, 260)])
def test_a_visitors_head_is_whole_in_any_frame(room):
    picture = FRect(0, 0, 640, 480)
    crop = cards.portrait_crop(picture, FRect((0, 0), room))
    assert picture.contains(crop) and crop.contains(FRect(130, 0, 265, 360))


@pytest.mark.parametrize("points, ending", [(19, "year"), (20, "game")])
def test_the_last_pass_says_what_is_ending(drive, points, ending):
    driver = drive(SIZE)
    start(driver, "winter", {}, {"vp": points})
    assert f"end your {ending}" in words(driver)
    driver.click("option pass")
    assert f"{ending} is ending" in words(driver)


@pytest.mark.parametrize("open_hands", [False, True])
def test_at_instant_speed_a_drawn_card_stays_until_the_hand_is_hidden(drive, open_hands):
    driver = drive(SIZE)
    driver.app.change_settings(speed="instant")
    table = start(driver, "summer", {"hand": []}, {}, open_hands=open_hands)
    for name in ["secrets"] * (not open_hands) + ["action draw-vine"]:
        driver.click(name)
    driver.wait(9)
    assert table.viewer.seat == 0 and table.new_cards == [0] and not table.options
    driver.click("secrets")
    assert table.viewer.seat == (1 if open_hands else None) and table.decision.seat == 1


@pytest.mark.parametrize("speed", ["normal", "fast"])
def test_the_time_to_read_a_drawn_card_does_not_shrink_with_the_speed(drive, speed):
    driver = drive(SIZE, speed=speed)
    table = start(driver, "summer", {}, {}, open_hands=False)
    driver.settle()
    for name in ("secrets", "action draw-vine"):
        driver.click(name)
    seconds = 0
    while table.viewer.seat == 0:
        driver.stage.frame(0.1)
        seconds += 0.1
    assert 6 <= seconds < 9


def test_large_text_gets_a_short_prompt_beside_an_open_hand(drive):
    driver = drive(SIZE)
    driver.app.change_settings(large_text=True)
    table = start(driver, "summer", {}, {}, open_hands=False)
    assert table.look.decision.prompt in words(driver)
    driver.click("secrets")
    assert f"{table.view.players[0].name}, place a worker or pass. Others, look away." in driver.texts


def test_hint_stays_put_as_other_buttons_come_and_go(drive):
    driver = drive(SIZE)
    start(driver, "summer", {"hand": ["sangiovese"]}, {}, {}, open_hands=False)
    closed = driver.hotspots["hint"].rect
    driver.click("secrets")
    assert driver.hotspots["hint"].rect == closed
    assert closed.x < driver.hotspots["secrets"].rect.x < driver.hotspots["bonus"].rect.x


@pytest.mark.parametrize(
    "card, closes",
    [("roofer", True), ("odd-jobber", False), ("estate-manager", False), ("connoisseur", False)],
)
def test_the_hand_closes_for_a_visitor_that_has_no_use_for_it(drive, card, closes):
    driver = drive(SIZE)
    player = {"hand": [card], "lira": 9, "structures": ["cottage"]}
    table = start(driver, "summer", player, {}, open_hands=False)
    for name in ("secrets", "play card 0"):
        driver.click(name)
    assert (table.decision.kind, table.decision.seat) == ("choose", 0)
    assert (table.viewer.seat is None) == closes == ("Everybody may look" in words(driver))


@pytest.mark.parametrize("seen, curtain", [("hotelier", False), ("merlot", True)])
def test_an_only_gift_waits_for_its_owner_only_if_that_card_is_new(drive, seen, curtain):
    driver = drive(SIZE)
    giver = {"hand": ["hotelier", "merlot"]}
    table = start(driver, "winter", {"hand": ["magistrate"]}, giver, {}, open_hands=False)
    table._new[1].seen([seen])
    for name in ("secrets", "play card 0", "opponent 1", "option done"):
        driver.click(name)
    assert table.view.players[1].hand_size == 1 + curtain
    assert ("lift" in driver.hotspots) == curtain


def test_a_wine_that_would_leave_no_second_part_is_not_called_weak(drive):
    driver = drive((1366, 768))
    cellar = {"grapes": {"red": [4], "white": [2]}, "structures": ["medium-cellar"]}
    start(driver, "winter", {"hand": ["all-rounder", "r4-w2"], **cellar}, {})
    driver.click("play card 1")
    driver.press("2")
    assert "Blocks your next step" in driver.texts and "Must add up" not in " ".join(driver.texts)


@pytest.mark.parametrize(
    "action, wait, asks", [("draw-vine", 1, True), ("draw-vine", 90, True), ("tour", 1, False)]
)
def test_reaching_for_a_card_just_drawn_does_not_open_the_next_hand(drive, action, wait, asks):
    driver = drive(SIZE)
    table = start(driver, "summer", {}, {"hand": ["hotelier"]}, open_hands=False)
    driver.click(f"action {action}")
    driver.wait(wait)
    driver.click("secrets")
    assert (table.viewer.seat is None) == asks == ("click the eye" in words(driver))
    if asks:
        driver.click("confirm")
    assert table.viewer.seat == 1


@pytest.mark.parametrize("second, asks", [([], True), (["malvasia"], False)])
def test_a_token_that_would_buy_nothing_asks_first(drive, second, asks):
    driver = drive(SIZE)
    table = start(driver, "winter", {"fields": [["sangiovese"], second, []], "bonus_tokens": 1})
    ways = (each for each in table.decision.legal if each.value and each.value.token)
    table.choose(next(each for each in ways if each.value.action == "harvest"))
    driver.wait()
    assert ("too few unharvested" in words(driver)) == asks == (not driver.match.moves)


@pytest.mark.parametrize(
    "year, workers, tokens, click, asks",
    [
        (7, 0, 1, "action fill-order", True),
        (7, 1, 2, "action fill-order", True),
        (7, 1, 1, "action fill-order", False),
        (7, 0, 0, "action fill-order", False),
        (6, 0, 1, "action fill-order", False),
        (7, 0, 1, "action draw-order", False),
    ],
)
def test_leaving_a_spare_tokens_point_behind_asks_first(drive, year, workers, tokens, click, asks):
    driver = drive(SIZE)
    player = {"hand": ["r2-w2"], "wines": {"red": [2], "white": [2]}, "workers": workers}
    table = start(driver, "winter", {**player, "bonus_tokens": tokens}, year=year)
    driver.click(click)
    assert ("token to spare" in words(driver)) == asks == (not driver.match.moves)
    if asks:
        assert driver.faults() == []
        driver.click("Go back")
        ways = (each for each in table.decision.legal if each.value and each.value.token)
        driver.click(f"option {next(each.id for each in ways if each.value.action == 'fill-order')}")
        assert table.view.players[0].vp == table.match.game.content.cards["r2-w2"].vp + 1


@pytest.mark.parametrize("rivals", [0, 1])
def test_whoever_discards_among_others_is_told_that_they_will_see_it(drive, rivals):
    driver = drive(SIZE)
    table = start(driver, "winter", {"hand_size": 9}, *[{}] * rivals, open_hands=False)
    while table.match.decision.kind != "discard":
        table.play("pass")
    driver.wait()
    if rivals:
        driver.press("o")
    assert "can keep only 7" in words(driver) and driver.faults() == []
    assert ("Discards lie face up" in words(driver)) == bool(rivals)


def test_a_wine_tells_of_every_order_that_it_could_serve(drive):
    driver = drive((1366, 768))
    cellar = {"grapes": {"white": [6], "red": [1]}, "structures": ["medium-cellar"]}
    start(driver, "winter", {"hand": ["r2-w2", "r6-w6"], **cellar}, {})
    driver.click("action make-wine")
    assert {"Goes towards 2 orders", "Ages to 2, for an order"} <= set(driver.texts)


def test_a_wine_that_no_one_order_lacks_is_a_spare(drive):
    driver = drive((1366, 768))
    cellar = {"grapes": {"white": [3], "red": [1]}, "wines": {"white": [6]}, "structures": ["medium-cellar"]}
    start(driver, "winter", {"hand": ["r2-w2", "r6-w6"], **cellar}, {})
    driver.click("action make-wine")
    assert "Spare, for a second order" in driver.texts and driver.faults() == []


def test_the_slate_says_who_paid_while_the_turn_goes_on(drive):
    driver = drive(SIZE)
    players = {"lira": 5}, {"lira": 5}, {"hand": ["card-sharp", "hotelier"]}
    table = start(driver, "summer", *players)
    for move in ("place tour 1", "place tour 2", "place summer-visitor 2", "play card-sharp"):
        table.play(move)
    while table.look.decision.kind == "offer":
        table.play(table.look.decision.legal[0].id)
    driver.wait()
    assert table.look.decision.seat == 2
    assert "lira from" in table._retell().news(2)[-1].wordings[0]


@pytest.mark.parametrize("large", [False, True])
def test_the_box_after_a_draw_asks_the_owner_first_and_tells_the_drawer_below(drive, large):
    driver = drive((1366, 768))
    driver.app.change_settings(large_text=large)
    table = start(driver, "summer", {}, {"hand": ["hotelier"]}, open_hands=False)
    driver.click("action draw-vine")
    driver.press("o")
    marks = driver.stage.canvas.texts
    question = next(each.rect for each in marks if each.text == "WWWWWWW, is that you?")
    aside = next(each.rect for each in marks if each.text.startswith("Grandma Betty: to see what you drew"))
    assert aside.top > question.bottom and aside.h < question.h and driver.faults() == []
    assert table.viewer.seat is None
    driver.click("confirm")
    assert table.viewer.seat == 1


@pytest.mark.parametrize("stays", [True, False])
def test_a_click_meant_for_hide_does_not_open_the_next_hand_once_the_glance_is_over(drive, stays):
    driver = drive(SIZE, speed="normal")
    table = start(driver, "summer", {"hand": ["pinot"]}, {"hand": ["syrah"]}, open_hands=False)
    driver.settle()
    for name in ("secrets", "action draw-vine"):
        driver.click(name)
    driver.wait(2.5)
    driver.hover("secrets" if stays else "card 0")
    assert table.viewer.seat == 0
    driver.settle()
    driver.hover("secrets")
    driver.click("secrets")
    assert (table.viewer.seat, "confirm" in driver.hotspots) == ((None, True) if stays else (1, False))


def test_an_unseen_card_does_not_keep_its_owner_waiting_for_their_own_next_choice(drive):
    driver = drive(SIZE, speed="normal")
    table = start(driver, "summer", {"hand": ["sangiovese", "hotelier"]}, {}, open_hands=False)
    table._new[0].seen(["sangiovese"])
    driver.settle()
    for name in ("action plant", "confirm"):
        driver.click(name)
    for _ in range(12):  # The animations take 3 s, and a glance would add 6.
        driver.wait()
    assert (table.decision and table.decision.kind, table.viewer.seat) == ("field", 0)
    assert table.new_cards
