"""A choice can be read without pointing, stays where it was, and can be made by keys."""

import re
from itertools import combinations_with_replacement

import pytest

from game.rules.viticulture import terms
from game.scenes.viticulture import layout, track
from game.scenes.viticulture.finale import story
from tests.scenes.viticulture.test_clarity import SIZE, TUSCANY, tuscany, words
from tests.scenes.viticulture.test_essential import play, start
from tests.scenes.viticulture.test_looks import crowded

CELLARS = ["medium-cellar", "large-cellar"]


def within(driver, rect):
    marks = (mark for mark in driver.stage.canvas.texts if rect.collidepoint(mark.rect.center))
    return " ".join(mark.text for mark in marks).replace("\u00a0", " ")


def on(driver, name):
    return within(driver, driver.hotspots[name].rect)


def places_of(driver, prefix):
    return {name: tuple(spot.rect) for name, spot in driver.hotspots.items() if name.startswith(prefix)}


def shown_key(driver, name):
    spot = driver.hotspots[name]
    assert spot.also and spot.also.upper() in within(driver, spot.rect.inflate(20, 20)).split(), name
    assert sum(each.answers_to(spot.also) for each in driver.hotspots.values()) == 1
    return spot.also


@pytest.mark.parametrize("large", [False, True])
def test_every_structure_says_what_it_does_and_has_one_price(drive, large):
    driver = drive((1366, 768))
    driver.app.change_settings(large_text=large)
    table = start(driver, "summer", {"lira": 4, "structures": ["yoke"]}, {}, {})
    driver.click("action build")
    for index, name in enumerate(terms.STRUCTURES):
        assert table.view.game_board.structures[name].text in within(driver, layout.tile(index, 8))
    assert "3 Build for 3 lira, not 4" in on(driver, "option build cottage")
    assert "5 It costs 5 lira" in on(driver, "option build tasting-room")
    assert "6" not in driver.hotspots["option build large-cellar"].tip + on(
        driver, "option build large-cellar"
    )
    assert driver.faults() + driver.faint_text() == []
    driver.press(shown_key(driver, "option build cottage"))
    assert driver.match.moves[-1] == "build cottage"


def test_the_wines_keep_their_places_from_one_to_the_next(drive):
    driver = drive(SIZE)
    grapes = {"red": [2, 3], "white": [6, 7]}
    start(driver, "winter", {"hand": ["w6", "w8"], "grapes": grapes, "structures": CELLARS}, {})
    driver.click("action make-wine")
    before = places_of(driver, "option make")
    driver.press("1")
    after, made = places_of(driver, "option make"), len(driver.match.moves)
    stayed = after.keys() & before.keys()
    assert stayed and all(after[name] == before[name] for name in stayed)
    driver.press("1")
    assert len(driver.match.moves) == made and driver.faults() == []


def test_the_places_of_wines_tell_nothing_once_the_hand_is_closed(drive):
    lists = []
    for order in ("w6", "b8"):
        driver = drive(SIZE)
        player = {"hand": [order], "grapes": {"red": [1, 2, 3], "white": [5, 6]}, "structures": CELLARS}
        start(driver, "winter", player, {}, open_hands=False)
        driver.click("action make-wine")
        driver.table.ask_to_show("", seat=0)
        driver.wait()
        if "confirm" in driver.hotspots:
            driver.click("confirm")
        assert driver.table.viewer.seat == 0
        play(
            driver,
            next(each.id for each in driver.match.decision.legal if each.value.grapes == (("red", 1),)),
        )
        driver.press("h")
        assert driver.table.viewer.seat is None
        lists.append(places_of(driver, "option make"))
    assert lists[0] and lists[0] == lists[1]


@pytest.mark.parametrize("reds, shared", [([4], True), ([3, 4], False), ([2, 4], True), ([3], False)])
def test_two_orders_say_that_they_count_on_one_bottle(drive, reds, shared):
    driver = drive(SIZE)
    player = {"hand": ["r3-w5", "r4-b4"], "wines": {"red": reds, "blush": [9]}, "structures": CELLARS}
    start(driver, "winter", player, {})
    assert ("Theatre wants your red 4 too" in on(driver, "card 0")) == shared
    assert ("Seaside Hotel wants your red 4 too" in on(driver, "card 1")) == shared
    assert driver.faults() == []


def test_an_order_counts_only_the_orders_that_want_the_bottle_that_it_names(drive):
    driver = drive(SIZE)
    held, wines = ["r2-w2", "r4-r3-r2", "w4-w3-w2", "r4-b4"], {"red": [5], "white": [4]}
    start(driver, "winter", {"hand": held, "wines": wines, "structures": CELLARS}, {})
    assert "3 orders want your red 5" in on(driver, "card 0")


def test_an_order_that_shares_two_bottles_is_counted_for_both(drive):
    driver = drive(SIZE)
    held, wines = ["r2-w2", "r4-r3-r2", "r3-w1", "r1-w3"], {"red": [3], "white": [3]}
    start(driver, "winter", {"hand": held, "wines": wines}, {})
    counts = re.findall(r"(\d)\sorders want your (\w+)", words(driver))
    assert len(counts) == 4 and set(counts) <= {("4", "red"), ("3", "white")}


def test_ten_orders_that_share_bottles_are_whole_on_one_page(drive):
    driver = drive((1366, 768))
    held = ["r2-w2-b5", "r4-r3-r2", "w4-w3-w2", "w4-s7", "w3-s7", "w3-s8", "w2-s8", "r3-w5", "r4-b4", "w4-b4"]
    for wines in ({"white": [4]}, {"sparkling": [9]}, {"red": [4], "sparkling": [9], "white": [5]}):
        start(driver, "winter", {"hand": held, "wines": wines, "structures": CELLARS}, {})
        assert (
            "orders want your" in words(driver)
            and "more cards" not in driver.hotspots
            and driver.faults() == []
        )


def test_every_boat_has_its_score_beside_it_and_the_bank_reads_in_order():
    for scores in combinations_with_replacement((25, 24, 13, 12, 11, 10, 1, 0, -5), 6):
        marks = sorted(track.marks(scores, 25), key=lambda mark: mark[1])
        for score, (_, y) in zip(scores, track.berths(scores, 25), strict=True):
            assert (score, y, True) in marks
        assert [mark[0] for mark in marks] == sorted((mark[0] for mark in marks), reverse=True), scores


def test_a_panel_among_six_has_three_bands_and_its_structures_in_a_tip(drive):
    driver = drive((1366, 768))
    crowded(driver, 0, "summer")
    driver.click("action tour")
    panel = layout.panel(0, 6)
    [told] = [m.rect for m in driver.stage.canvas.texts if panel.contains(m.rect) and "Gained" in m.text]
    assert abs(told.centery - driver.hotspots["estate 0"].rect.bottom + 22) < 12
    assert "windmill" in driver.hotspots["built 0"].tip and driver.faults() + driver.faint_text() == []


def test_a_vine_is_planted_with_the_arrows_and_enter(drive):
    driver = drive(SIZE)
    full = {"hand": ["sangiovese", "malvasia"], "fields": [[], ["chardonnay", "syrah"], []]}
    start(driver, "summer", full, {})
    pointer = driver.stage.pointer
    driver.activate("action plant")
    driver.wait()
    assert pointer.focus_id.startswith("option plant")
    driver.press("return")
    driver.wait()
    fields = [f"option {each.id}" for each in driver.match.decision.legal]
    assert len(fields) == 2 and pointer.focus_id == fields[0]
    driver.press("right")
    assert pointer.focus_id == fields[1] and shown_key(driver, fields[1]) == "3"
    driver.press("return")
    driver.wait()
    assert driver.table.view.players[0].fields[2] and pointer.focus_id is None


def test_cards_have_keys_and_stay_put_while_two_are_planted(drive):
    driver = drive(SIZE)
    held = ["sangiovese", "malvasia", "pinot", "r5", "w5", "b4"]
    start(driver, "summer", {"hand": held, "structures": ["trellis"]}, {}, {})
    driver.click("action plant")
    before, key = places_of(driver, "option plant"), shown_key(driver, "option plant sangiovese")
    driver.press(shown_key(driver, "option plant malvasia"))
    driver.press("1")
    after = places_of(driver, "option plant")
    assert len(after) == 2 and after.items() < before.items()
    assert shown_key(driver, "option plant sangiovese") == key and driver.faults() == []


def test_of_two_equal_cards_the_one_that_is_clicked_goes(drive):
    driver = drive(SIZE)
    start(driver, "summer", {"hand": ["malvasia", "malvasia", "sangiovese"]}, {}, {})
    driver.click("action plant")
    right = driver.hotspots["card 1"].rect
    driver.click("option plant malvasia")
    driver.press("1")
    assert driver.hotspots["option plant malvasia"].rect == right


def test_the_cart_and_the_regions_show_their_keys(drive):
    driver = drive(SIZE)
    start(driver, "summer", {}, {})
    driver.press(shown_key(driver, "option place cart"))
    assert driver.match.moves == ["place cart"]
    tuscany(driver, "spring", {}, {})
    driver.click("action influence")
    regions = [f"option {each.id}" for each in driver.match.decision.legal]
    assert len({shown_key(driver, name) for name in regions}) == 7 and driver.faults() == []


def test_the_workers_to_take_back_are_all_in_one_view(drive):
    driver = drive((1366, 768))
    position = {
        "season": "spring",
        "turn": 0,
        "players": [{"hand": ["shift-boss"], "lira": 5, "workers": 4, "wake": 2}, {"wake": 3}],
    }
    driver.start("viticulture", ["human"] * 2, 1, TUSCANY, position, open_hands=True)
    play(driver, "place tour 1", "pass", "pass", "place trade 1", "trade give lira", "trade take vp")
    play(driver, "pass", "place summer-visitor 1")
    if driver.match.decision.kind == "visitor":
        play(driver, "play shift-boss")
    spring, summer = (f"option {each.id}" for each in driver.match.decision.legal)
    assert "Give a tour Spring" in on(driver, spring) and "Trade Summer" in on(driver, summer)
    assert driver.faults() + driver.faint_text() == []
    driver.click("season spring")
    assert "These are spring’s actions" in driver.texts and spring in driver.hotspots
    driver.click("back")
    driver.press(shown_key(driver, summer))
    assert f"option {driver.match.moves[-1]}" == summer


def test_large_text_keeps_the_action_on_the_slate(drive):
    driver = drive((1366, 768))
    driver.app.change_settings(large_text=True)
    start(driver, "summer", {}, {})
    driver.click("action tour")
    assert "Grandma Betty: Give a tour. Gained 2 lira" in within(driver, layout.CHRONICLE)
    assert driver.faults() == []


def test_harvest_says_in_short_why_not(drive):
    driver = drive(SIZE)
    start(driver, "winter", {"fields": [["pinot"], [], []], "harvested": [1]}, {}, {})
    assert "All harvested" in on(driver, "action harvest")


def test_no_worker_waits_for_a_year_that_will_not_come(drive):
    driver = drive(SIZE)
    start(driver, "winter", {"vp": 20, "grande": False}, {})
    assert "Grande: at work" in within(driver, layout.TRAY) and "next year" not in within(driver, layout.TRAY)


def test_enter_still_delivers_after_an_order_is_picked_by_keys(drive):
    driver = drive(SIZE)
    start(driver, "winter", {"hand": ["r5"], "wines": {"red": [5, 6]}, "structures": CELLARS}, {})
    driver.activate("action fill-order")
    driver.wait()
    assert driver.match.decision.kind == "deliver"
    driver.press("return")
    assert list(driver.table.view.players[0].wines["red"]) == [6]


def test_a_full_staff_leaves_room_for_a_season_on_a_panel_among_six(drive):
    driver = drive((1366, 768))
    players = [{"wake": 2 + seat, "stars": {"pisa": seat}, "staff": 6, "workers": 5} for seat in range(6)]
    position = {"season": "spring", "turn": 0, "players": players}
    driver.start("viticulture", ["human"] * 6, 1, TUSCANY, position, open_hands=True)
    play(driver, "place tour 1")
    while (decision := driver.match.decision).seat != 0:
        play(driver, (decision.find("pass") or decision.legal[0]).id)
    assert "Waiting in summer" in within(driver, layout.panel(5, 6)) and driver.faults() == []


def test_the_autumn_decks_have_keys(drive):
    driver = drive(SIZE)
    start(driver, "fall", {}, {})
    winter = driver.match.decision.legal[1].id
    driver.press(shown_key(driver, f"option {winter}"))
    assert driver.match.moves == [winter]


def test_the_winner_shows_the_orders_that_were_filled(drive):
    driver = drive(SIZE)
    table = start(driver, "winter", {"hand": ["r5"], "wines": {"red": [5]}, "structures": CELLARS}, {})
    driver.click("play card 0")
    driver.wait()
    shown = story(table.look).showcase(0)
    assert shown.exhibits[0].name == "Village Inn"
