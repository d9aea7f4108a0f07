"""The table, used as a player uses it."""

import pygame
import pytest

from game.scenes.results import ResultsScene
from game.scenes.table.hint import Hint
from game.scenes.viticulture import layout
from game.scenes.viticulture.browser import CardBrowser
from tests.scenes.viticulture.clicks import play_on

TWO, THREE = ["human"] * 2, ["human"] * 3


def start(driver, season, player, kinds=TWO, open_hands=True, **position):
    position = {"season": season, "turn": 0, "players": [player], **position}
    return driver.start("viticulture", kinds, position=position, open_hands=open_hands)


def test_a_whole_game_is_played_with_the_mouse(drive):
    driver = drive((640, 360))
    driver.start("viticulture", ["human", "human"], seed=3)
    play_on(driver, driver.click)
    driver.wait()
    assert isinstance(driver.scene, ResultsScene)
    assert {"plant", "harvest", "make", "fill", "play"} <= {move.split()[0] for move in driver.match.moves}


def test_a_whole_game_is_played_with_the_keyboard(drive):
    driver = drive((640, 360))
    driver.start("viticulture", ["human", "medium"], seed=2)
    play_on(driver, driver.activate)
    driver.wait()
    assert isinstance(driver.scene, ResultsScene)


def test_a_click_on_a_building_takes_its_bonus_space(drive):
    driver = drive()
    start(driver, "summer", {}, THREE)
    driver.click("action tour")
    assert driver.match.moves == ["place tour 2"]


def test_the_bonus_can_be_declined_and_the_grande_sent_first(drive):
    driver = drive()
    start(driver, "summer", {}, THREE)
    for name in ("send grande", "bonus", "action tour"):
        driver.click(name)
    assert driver.match.moves == ["grande tour 2 no-bonus"]


def test_every_action_that_cannot_be_used_says_why(drive):
    driver = drive()
    table = start(driver, "summer", {"lira": 0, "hand": [], "grande": False}, turn=1)
    driver.click("action tour")
    reasons = {name: spot.why_not for name, spot in driver.hotspots.items() if name.startswith("action ")}
    assert "taken" in reasons["action tour"]
    assert "no vine" in reasons["action plant"]
    assert {name for name, reason in reasons.items() if not reason} == {"action draw-vine"}
    driver.click("action build")
    assert table.match.moves == ["place tour 1"]
    assert "afford" in driver.stage.pointer.explained.why_not
    driver.click("season winter")
    assert "only in winter" in driver.hotspots["action harvest"].why_not


def test_the_wines_on_offer_say_which_order_they_serve(drive):
    driver = drive()
    player = {"grapes": {"red": [5], "white": [3]}, "structures": ["medium-cellar"], "hand": ["b6", "r5-w3"]}
    table = start(driver, "winter", {}, players=[player, {"passed": True}])
    blush, pair = (table.view.cards[card].name for card in player["hand"])
    driver.click("action make-wine")
    assert {f"Completes {blush}", f"Goes towards {pair}"} <= set(driver.texts)
    driver.click("pick grape 0 white 3")
    assert "option make red r5" not in driver.hotspots
    driver.press("1")
    assert table.view.players[0].wines["blush"] == (6,)
    assert "Ready to fill" in driver.texts


def test_a_worker_is_dragged_to_a_space_and_nowhere_else(drive):
    driver = drive()
    start(driver, "summer", {}, THREE)
    driver.drag(driver.point_on("send grande"), driver.point_on("log"))
    assert driver.match.moves == []
    driver.drag(driver.point_on("send grande"), driver.point_on("option place tour 1"))
    assert driver.match.moves == ["grande tour 1"]


def test_a_card_is_dragged_to_its_action_and_a_vine_to_its_field(drive):
    driver = drive()
    start(driver, "summer", {}, players=[{"hand": ["malvasia", "sangiovese"]}, {"passed": True}])
    driver.drag(driver.point_on("card 1"), driver.point_on("action plant"))
    driver.wait()
    assert driver.match.moves == ["place plant 1", "plant sangiovese"]
    driver.click("Undo")
    assert driver.match.moves == [] and driver.table.prompt(driver.match.decision).startswith(
        "The move was taken"
    )
    driver.click("action plant")
    driver.drag(driver.point_on("option plant malvasia"), driver.point_on("field 0 3"))
    assert driver.match.moves[1:] == ["plant malvasia", "field 3"]


def test_a_move_with_no_alternative_is_made_unasked_and_undone_with_the_click_that_led_to_it(drive):
    driver = drive()
    start(driver, "summer", {"hand": ["sangiovese"]})
    driver.click("action plant")
    assert driver.match.moves == ["place plant 1", "plant sangiovese"]
    driver.click("Undo")
    driver.wait()
    assert driver.match.moves == []


@pytest.mark.parametrize("points, asked", [(19, True), (20, False)])
def test_nobody_is_asked_to_discard_as_the_game_ends(drive, points, asked):
    driver = drive()
    players = [
        {"vp": points, "workers": 1, "grande": False},
        {"passed": True, "hand": ["merlot", "syrah", "pinot"] * 3},
    ]
    start(driver, "winter", {}, open_hands=False, players=players)
    driver.click("option place cart")
    assert ("lift" in driver.hotspots) == asked
    assert [move.split()[0] for move in driver.match.moves[1:]] == ([] if asked else ["discard"] * 2)


def test_anybody_looks_at_their_own_hand_from_their_panel(drive):
    driver = drive()
    start(driver, "summer", {}, open_hands=False, players=[{"hand": ["syrah"]}, {"hand": ["merlot"]}])
    driver.click("eye 1")
    assert "Merlot" not in driver.texts
    driver.click("confirm")
    assert "Merlot" in driver.texts and "Syrah" not in driver.texts


def test_what_the_others_did_stays_and_its_cards_open(drive):
    driver = drive()
    start(driver, "summer", {}, players=[{"hand": ["sangiovese"]}, {}])
    for name in ("action plant", "option field 1"):
        driver.click(name)
    driver.wait(60)
    assert "Grandma Betty: Plant" in driver.texts
    driver.click("enlarge turn 0")
    assert "Sangiovese" in driver.texts


def test_a_wine_that_would_be_lost_is_confirmed_first(drive):
    driver = drive()
    table = start(driver, "winter", {"grapes": {"red": [1]}, "wines": {"red": [1]}})
    for name in ("action make-wine", "option make red r1"):
        driver.click(name)
    assert table.view.players[0].grapes["red"] == (1,)
    driver.click("confirm")
    assert table.view.players[0].grapes["red"] == ()


def test_enter_does_not_pass(drive):
    driver = drive()
    start(driver, "summer", {})
    driver.press("return")
    assert driver.match.moves == []


def test_a_click_shows_another_estate_and_a_button_leads_back(drive):
    driver = drive()
    table = start(driver, "summer", {})
    driver.click("estate 1")
    assert "WWWWWWW’s estate" in driver.texts
    driver.click("back")
    assert table.place.kind == "village"


def test_the_board_turns_over_with_the_setting(drive):
    driver = drive()
    start(driver, "summer", {})
    assert "Earn 2 lira" in driver.texts
    driver.app.change_settings(hints=False)
    driver.wait()
    assert "Give a tour" in driver.texts
    assert "Earn 2 lira" not in driver.texts


def test_plots_show_the_discounted_price(drive):
    driver = drive()
    start(driver, "summer", {"lira": 9}, THREE)
    plot = layout.area("structure windmill")

    def prices():
        return [
            mark.text
            for mark in driver.stage.canvas.texts
            if plot.contains(mark.rect) and mark.text.isdigit()
        ]

    driver.press("e")
    assert prices() == ["5"]
    driver.press("v")
    driver.click("option place build 2")
    assert "Build for 4 lira, not 5" in driver.texts


def test_a_seat_handed_to_the_computer_shows_nothing_and_plays_on(drive):
    driver = drive()
    players = [{"hand": ["sangiovese", "s9"]}, {"hand": ["merlot"]}, {"hand": []}]
    table = start(driver, "summer", {}, THREE, open_hands=False, players=players)
    for name in ("secrets", "action plant"):
        driver.click(name)
    secret = table.title.game.content.cards["s9"].name
    assert secret in driver.texts
    table.hand_over(0, "medium")
    while table.computer_decides:
        driver.wait()
        assert secret not in driver.texts and "Merlot" not in driver.texts
    assert any(table.view.players[0].fields)
    table.hand_over(2, "easy")
    driver.wait()
    assert "Merlot" not in driver.texts
    driver.click("secrets")
    assert "Merlot" in driver.texts and secret not in driver.texts


def test_the_log_keeps_step_with_the_animations(drive):
    driver = drive((640, 360), speed="normal")
    table = start(driver, "summer", {})
    driver.settle()
    known = len(table.told)
    driver.click("action tour")
    assert len(table.told) == known + 1 < len(table.match.log)
    driver.settle()
    assert list(table.told) == list(table.match.log)


def test_with_reduced_motion_a_moving_worker_and_a_banner_still_show(drive):
    driver = drive((640, 360), speed="normal")
    driver.app.change_settings(reduced_motion=True)
    start(driver, "summer", {}, players=[{"workers": 1, "grande": False}, {"passed": True}])
    driver.settle()
    driver.click("action tour")
    overlaid, still = [], driver.stage.canvas.surface
    while driver.table.timeline.busy:
        if driver.pixels() != pygame.image.tobytes(still, "RGB"):
            overlaid.append(driver.table._cue.event.kind)
        driver.stage.pointer.mouse = None
        driver.stage.frame(0.1)
    assert {"worker", "lira", "season"} <= set(overlaid[1:])


def test_a_discard_pile_can_be_looked_through(drive):
    driver = drive()
    start(driver, "summer", {}, discards={"winter": ["cooper", "tutor", "carter", "duchess", "godmother"]})
    driver.click("deck winter")
    assert "Godmother" in driver.texts and "Cooper" not in driver.texts
    driver.click("earlier")
    assert "Cooper" in driver.texts


def test_an_enlarged_card_can_be_played_from_there(drive):
    driver = drive()
    start(driver, "summer", {"hand": ["hotelier"]})
    for name in ("card 0", "use"):
        driver.click(name)
    assert driver.match.moves[:2] == ["place summer-visitor 1", "play hotelier"]


def test_a_click_enlarges_a_card_that_is_not_being_picked(drive):
    driver = drive()
    start(driver, "summer", {"hand": ["hotelier"]})
    driver.click("card 0")
    assert isinstance(driver.scene, CardBrowser)


def test_no_hidden_hand_changes_a_pixel(drive):
    driver = drive()
    for season in ("summer", "winter"):
        screens = []
        for hand in (
            ["sangiovese", "hotelier", "r5", "tutor"],
            ["merlot", "connoisseur", "s9", "cooper"],
            ["syrah"] * 4,
        ):
            table = start(driver, season, {"hand": hand, "wines": {"red": [3]}}, open_hands=False)
            # The sizes of the decks are public, and a hand of other kinds changes them.
            table.view.deck_sizes.update(dict.fromkeys(table.view.deck_sizes, 9))
            driver.stage.redraw()
            driver.hover("action plant" if season == "summer" else "action winter-visitor")
            screens.append(
                (driver.pixels(), [(spot.id, spot.tip, spot.why_not) for spot in driver.hotspots.values()])
            )
        assert screens[0] == screens[1] == screens[2]


def test_a_click_on_a_space_that_needs_cards_offers_to_open_the_hand(drive):
    driver = drive()
    table = start(driver, "summer", {"hand": ["sangiovese", "merlot"]}, open_hands=False)
    assert "Sangiovese" not in driver.texts
    for name in ("action plant", "confirm"):
        driver.click(name)
    assert table.viewer.seat == 0
    assert table.match.moves == ["place plant 1"]
    driver.click("option plant sangiovese")
    assert table.viewer.seat is None


@pytest.mark.parametrize("skip", [False, True])
def test_the_year_end_plays_step_by_step_and_ends_on_the_new_view(drive, skip):
    driver = drive((640, 360), speed="normal")
    player = {"grapes": {"red": [2]}, "residual": 2, "workers": 1, "grande": False}
    table = start(driver, "winter", player, players=[player, {"workers": 0, "grande": False}])
    driver.settle()
    driver.click("option place cart")
    steps = []
    while table.timeline.busy and not skip:
        steps.append(table.year_end_step)
        driver.stage.frame(0.1)
    driver.click_at((5, 300))
    driver.wait()
    assert skip or list(dict.fromkeys(steps)) == [None, 0, 1, 2, 4]
    driver.click("estate 0")
    assert "grape 0 red 3" in driver.hotspots and "grape 0 red 2" not in driver.hotspots


def test_a_question_to_an_opponent_is_answered_at_the_shared_screen(drive):
    driver = drive()
    players = [{"hand": ["duchess"]}, {"hand": ["merlot", "syrah"]}]
    table = start(driver, "winter", {}, open_hands=False, players=players)
    for name in ("secrets", "action winter-visitor", "option play duchess", "option forfeit cards"):
        assert "Merlot" not in driver.texts
        driver.click(name)
    assert "Merlot" not in driver.texts
    for name in ("lift", "option give merlot", "option give syrah"):
        driver.click(name)
    assert [player.hand_size for player in table.view.players] == [2, 0]


def test_a_hint_can_point_at_the_grande_and_its_space(drive):
    driver = drive()
    table = start(driver, "summer", {})
    spots = table.spots_for(table.match.decision.find("grande tour 1"))
    assert set(spots) & set(driver.hotspots) == {"send grande", "option place tour 1"}


def test_the_hint_opens_the_hand_and_gives_a_reason(drive):
    driver = drive()
    table = start(driver, "summer", {}, open_hands=False)
    driver.press("f2")
    driver.click("confirm")
    hint = next(each for each in table.companions if isinstance(each, Hint))
    while not hint.advice:
        driver.wait()
    option, why = hint.advice
    assert table.viewer.seat == 0
    assert why and why in " ".join(driver.texts)
    assert set(table.spots_for(option)) & set(driver.hotspots)
