"""A turn can be followed without waiting, and a drag or a card's tab never leaves its player guessing."""

from dataclasses import replace

import pytest

from game.scenes.viticulture import layout, needs, places
from game.scenes.viticulture.slate import chronicle
from game.scenes.viticulture.slate.retelling import Entry, Interest
from game.ui.theme import SOFT
from tests.scenes.viticulture.test_at_a_glance import SIZE
from tests.scenes.viticulture.test_choosing import within
from tests.scenes.viticulture.test_clarity import words
from tests.scenes.viticulture.test_essential import ESSENTIAL, start
from tests.scenes.viticulture.test_slate import winter
from tests.scenes.viticulture.test_wording import play


def late_picker(drive):
    """A computer that will play a visitor, harvest for it, and then have a choice left."""
    driver = drive((640, 360), speed="normal")
    other = {"hand": ["late-picker"], "fields": [["sangiovese"], [], []]}
    position = {"season": "winter", "turn": 1, "players": [{}, other]}
    table = driver.start("viticulture", ["human", "easy"], options=ESSENTIAL, position=position)
    table.computer.move = lambda *_: None
    return driver, table


def test_a_computer_s_steps_follow_at_once_and_the_stage_stays_between_them(drive):
    driver, table = late_picker(drive)
    hurried = []
    table.computer.hurry = lambda: hurried.append(table.look.decision.kind)
    for move in ("place winter-visitor 1", "play late-picker", "harvest 1"):
        assert bool(hurried) == bool(table.match.moves)
        hurried.clear()
        table.play(move)
        driver.settle()
        assert "Waiting for" not in words(driver)
    assert table.look.decision.kind == "choose" and table.place == places.estate(1)
    table.hand_over(1, "human")
    assert table.place == places.PARLOUR


@pytest.mark.parametrize("kinds, kept", [(["human", "human"], True), (["human", "easy"], False)])
def test_a_year_s_last_turn_stays_on_a_shared_slate_while_its_player_wakes(drive, kinds, kept):
    driver = drive(SIZE)
    table = winter(driver, {"workers": 1}, {"workers": 1, "grande": False}, kinds=kinds)
    table.match.state.first_player = 1
    for move in ("place cart", "place cart", "grande draw-order 1"):
        table.play(move)
    driver.wait()
    assert (table.look.decision.kind, table.look.decision.seat) == ("wake", 0)
    assert ("Ana: Draw an order" in within(driver, layout.CHRONICLE.union(layout.HAND))) == kept


def full_tour(drive):
    driver = drive(SIZE)
    start(driver, "summer", {"hand": []}, {"hand": []}, turn=1)
    play(driver, "place tour 1")
    return driver


@pytest.mark.parametrize("action, move", [("draw-vine", "place draw-vine 1"), ("tour", "grande tour")])
def test_a_worker_can_be_dragged_from_its_panel(drive, action, move):
    driver = full_tour(drive)
    assert "crew 1" not in driver.hotspots
    driver.drag(driver.point_on("crew 0"), driver.point_on(f"action {action}"))
    assert driver.match.moves[1:] == [move]


def test_a_click_on_a_panel_s_workers_still_visits(drive):
    driver = full_tour(drive)
    driver.click("crew 0")
    assert driver.table.place == places.estate(0)


@pytest.mark.parametrize("action, why", [("tour", "Only the grande can go"), ("build", "cannot afford")])
def test_a_worker_who_is_dropped_in_vain_says_why(drive, action, why):
    driver = full_tour(drive)
    driver.drag(driver.point_on("send worker"), driver.point_on(f"action {action}"))
    assert why in driver.stage.notices.current and len(driver.match.moves) == 1


def test_cards_say_what_holds_now(drive):
    driver = drive(SIZE)
    full = [["sangiovese"] * 3, ["pinot"] * 3, ["merlot", "merlot", "malvasia"]]
    view = start(driver, "winter", {"hand": ["almanac-writer"], "workers": 0}, {}).view
    assert needs.note(view, 0, view.cards["almanac-writer"]) == needs.Note(tab="In summer")
    estate = {"hand": ["chardonnay"], "fields": full, "structures": ["trellis", "irrigation"]}
    view = start(driver, "summer", estate, {}).view
    assert needs.why_not_now(view, 0, view.cards["chardonnay"]) == "No field has room for Chardonnay."
    view = start(driver, "winter", {"hand": ["schoolmaster"], "lira": 3}).view
    assert "The rival does not count." in needs.note(view, 0, view.cards["schoolmaster"]).text


def test_a_card_is_ready_while_a_visitor_offers_its_action_and_the_hand_stays_for_a_second(drive):
    driver = drive(SIZE)
    hand = ["steward", "malvasia", "late-picker"]
    table = start(driver, "winter", {"hand": hand}, {}, {}, open_hands=False)
    table.open_secrets(0)
    play(driver, "place winter-visitor 2", "play steward")
    assert "Ready" in driver.texts and "In summer" not in driver.texts
    play(driver, "act plant")
    assert table.look.decision.kind == "field" and table.viewer.seat == 0


@pytest.mark.parametrize("sold, line", [([], "Sell a field"), ([3], "Buy back a field")])
def test_sell_says_what_is_left_to_do_without_a_grape(drive, sold, line):
    driver = drive(SIZE)
    start(driver, "summer", {"fields": [["malvasia"], ["malvasia"], []], "sold": sold, "lira": 9}, {})
    assert line in driver.texts


@pytest.mark.parametrize("dull, side", [(0, "left"), (-1, "right")])
def test_the_count_of_turns_left_out_stands_on_their_side(drive, dull, side):
    driver = drive(SIZE)
    sight = start(driver, "summer", {}, {})._sight(driver.stage.canvas)
    told = ["Planted a vine in the second field, built the trellis and gained a point."]
    entries = [Entry(at, 1, "Ben", told, "", Interest.HIGH) for at in range(4)]
    entries[dull] = replace(entries[dull], interest=Interest.PASS, wordings=[told[0] * 2])
    chronicle.draw(sight, entries, {}, print, None)
    (more,) = (each.rect for each in sight.canvas.hotspots if each.id == "log more")
    assert getattr(more, side) == getattr(layout.CHRONICLE, side)


@pytest.mark.parametrize("vine, next_asked", [("malvasia", "plant"), ("chardonnay", "offer")])
def test_a_yes_carries_through_the_opening_of_a_hand(drive, vine, next_asked):
    driver = drive(SIZE)
    table = start(driver, "summer", {"hand": ["beekeeper"]}, {"hand": [vine, "merlot"]}, open_hands=False)
    play(driver, "place summer-visitor 1", "play beekeeper")
    while table.look.decision.seat == 0:
        play(driver, table.look.decision.legal[-1].id)
    for name in ("open hand", "confirm"):
        driver.click(name)
    assert (table.viewer.seat, table.look.decision.seat, table.look.decision.kind) == (1, 1, next_asked)
    assert driver.faults() == []


def test_a_wine_that_scores_says_so_and_a_card_that_is_too_late_is_not_green(drive):
    driver = drive(SIZE)
    grapes, cellars = {"red": [3, 4], "white": [2]}, ["medium-cellar", "large-cellar"]
    estate = {"hand": ["riddler", "malvasia"], "grapes": grapes, "structures": cellars, "vp": 20}
    start(driver, "winter", estate, {})
    play(driver, "place winter-visitor 1", "play riddler")
    assert driver.texts.count("Scores 1 point") == 1
    late = [each for each in driver.stage.canvas.texts if "Its season" in each.text]
    assert [each.style.colour for each in late] == [SOFT]


def test_the_slate_s_frame_passes_above_the_cards_tabs(drive):
    driver = drive(SIZE)
    start(driver, "winter", {"hand": ["malvasia"]}, {})
    (tab,) = (each.rect for each in driver.stage.canvas.texts if each.text == "In summer")
    assert driver.hotspots["log"].outline.bottom <= tab.top
