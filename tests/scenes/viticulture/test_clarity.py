"""Nothing covers what a player needs, and nothing happens without its reason."""

from itertools import accumulate, combinations, combinations_with_replacement

import pytest

from game.scenes.table.hint import Hint
from game.scenes.viticulture import layout, places, track
from game.scenes.viticulture.animation import moments
from game.scenes.viticulture.finale import story
from game.ui.canvas import around
from tests.scenes.learn.pupil import notes, open_chapter
from tests.scenes.viticulture.test_essential import start
from tests.scenes.viticulture.test_looks import FACES, crowded

SIZE = (640, 360)
NAMES = ["Ana", "Ben", "Cy"]
TUSCANY = {"edition": "essential", "board": "tuscany", "special_workers": True, "structure_cards": True}
LAST_WORKER = {"workers": 1, "grande": False}


def words(driver):
    return " ".join(driver.texts).replace("\u00a0", " ")


def tuscany(driver, season, *players, open_hands=True):
    seated = [{"wake": 2 + seat, **each} for seat, each in enumerate(players)]
    position = {"season": season, "turn": 0, "specials": ["guest-poacher", "gleaner"], "players": seated}
    kinds = ["human"] * len(players)
    return driver.start("viticulture", kinds, 1, TUSCANY, position, NAMES, open_hands)


def solo_end(driver, player, **options):
    position = {"season": "winter", "year": 7, "turn": 0, "players": [player | LAST_WORKER]}
    table = driver.start("viticulture", ["human"], 1, {"edition": "essential", **options}, position)
    driver.click("option place cart")
    return table


@pytest.mark.parametrize("count", [2, 6])
def test_boats_keep_their_order_and_never_overlap(count):
    river = layout.area("score track")
    for scores in combinations_with_replacement((25, 24, 13, 12, 11, 1, 0, -5), count):
        berths = track.berths(scores, 25)
        boats = [around(each, *track.BOAT).inflate(-0.1, -0.1) for each in berths]
        assert not any(one.colliderect(other) for one, other in combinations(boats, 2)), scores
        assert [y for _, y in berths] == sorted(y for _, y in berths), scores
        assert all(map(river.collidepoint, berths)), scores


@pytest.mark.parametrize("large, held", [(False, 9), (True, 6)])
def test_a_hint_and_the_cards_tabs_cover_no_card_and_no_panel(drive, large, held):
    driver = drive(SIZE)
    driver.app.change_settings(large_text=large)
    crowded(driver, held)
    shown = [mark.text for mark in driver.stage.canvas.texts if mark.rect.bottom > layout.HAND.top]
    driver.click("hint")
    hint = next(each for each in driver.table.companions if isinstance(each, Hint))
    while not hint.advice:
        driver.wait()
    driver.wait()
    assert hint.advice[1] in words(driver)
    assert set(shown) <= set(driver.texts) and driver.faults() == []
    cards = [spot.rect for name, spot in driver.hotspots.items() if name.startswith("card ")]
    assert len(cards) == held and layout.panel(5, 6).collidelist(cards) < 0


def test_the_last_year_is_announced_over_no_visitor(drive):
    driver = drive(SIZE, speed="normal")
    table = start(driver, "summer", {"hand": ["financier"], "vp": 19, "lira": 9}, {})
    for move in ("place summer-visitor 1", "play financier", "choose financier 1"):
        table.play(move)
    [banner] = [cue for cue in table._director.cues if cue.clip.sound == "fanfare"]
    assert banner.place == places.village(table.view, "summer")


@pytest.mark.parametrize("pause, passes", [(0, 1), (2, 2)])
def test_a_second_click_on_pass_does_not_pass_for_the_next_person(drive, pause, passes):
    driver = drive(SIZE)
    start(driver, "summer", {}, {}, {})
    driver.click("option pass")
    for _ in range(pause * 5):
        driver.wait(0.2)
    driver.click("option pass")
    assert driver.match.moves == ["pass"] * passes
    if passes == 1:
        driver.click("confirm")
        assert driver.match.moves == ["pass"] * 2


def test_an_order_and_the_slate_say_that_income_stops(drive):
    driver = drive(SIZE)
    start(driver, "winter", {"hand": ["r2-w2"], "wines": {"red": [2], "white": [2]}, "residual": 5}, {})
    assert "Income stops at 5" in words(driver)
    driver.click("play card 0")
    driver.wait()
    assert "stayed at the top income of 5" in words(driver)


@pytest.mark.parametrize(
    "season, card, other, lack",
    [
        ("summer", "card-sharp", {"lira": 1}, "too few lira"),
        ("summer", "beekeeper", {"hand": []}, "no vine to plant"),
        ("winter", "bandleader", {}, "no grapes"),
        ("winter", "guild-master", {"lira": 5, "staff": 6}, "all 6 workers"),
    ],
)
def test_an_opponent_who_is_not_asked_is_told_why(drive, season, card, other, lack):
    table = start(drive(SIZE), season, {"hand": [card]}, other)
    table.play(f"place {season}-visitor 1")
    table.play(f"play {card}")
    assert any(each.text.endswith(f"missed the offer, having {lack}.") for each in table.look.log)


def test_a_gift_says_that_it_is_final_before_and_after(drive):
    driver = drive(SIZE)
    table = start(driver, "winter", {"hand": ["magistrate"]}, {"hand": ["hotelier", "grafter"]})
    driver.click("play card 0")
    driver.wait()
    assert table.decision.kind == "give" and "cannot be taken back" in words(driver)
    driver.click("option give grafter")
    driver.press("z")
    assert "changed hands" in driver.stage.notices.current


@pytest.mark.parametrize(
    "card, player, made",
    [
        ("cooper", {"lira": 0, "wines": {"red": [1]}}, True),
        ("cooper", {"lira": 3, "wines": {"red": [1]}}, False),
        ("cooper", {"lira": 3}, False),
    ],
)
def test_a_visitors_only_part_is_taken_if_it_costs_nothing(drive, card, player, made):
    driver = drive(SIZE)
    start(driver, "winter", {"hand": [card], **player}, {})
    driver.click("play card 0")
    driver.wait()
    assert driver.match.moves[-1].startswith("choose") == made
    driver.click("Undo")
    assert driver.match.moves == []


def test_a_poaching_is_told_as_one_and_only_its_victim_learns_the_card(drive):
    driver = drive(SIZE)
    poacher = {"special": ["guest-poacher"], "lira": 1}
    table = tuscany(driver, "spring", {"hand": ["tinker"]}, poacher, {"passed": True}, open_hands=False)
    for move in ("place tour 1", "guest-poacher tour 2", "poach 0 summer"):
        table.play(move)
    driver.wait()
    assert "poached a summer visitor from Ana" in words(driver) and "Ana got 1 lira from Ben" in words(driver)
    assert driver.stage.notices.waiting == []
    for name in ("secrets", "confirm"):  # Ben may be reaching for the card that he took.
        driver.click(name)
    assert driver.stage.notices.current == "Ben poached your Tinker."
    driver.click("secrets")
    assert driver.stage.notices.waiting == []


def test_a_panel_and_all_estates_explain_built_cards_and_special_workers(drive):
    driver = drive(SIZE)
    table = tuscany(driver, "spring", {}, {"built": ["clock-tower"], "special": ["gleaner"]}, {})
    ability = next(each.text for each in table.view.special_faces if each.id == "gleaner")
    assert table.view.game_board.structures["clock-tower"].text in driver.hotspots["built 1"].tip
    assert ability in driver.hotspots["crew 1"].tip
    driver.press("a")
    assert [ability in driver.hotspots[f"visit {seat}"].tip for seat in range(3)] == [False, True, False]


def test_whoever_goes_twice_running_sees_the_latest_turns(drive):
    driver = drive(SIZE)
    table = start(driver, "summer", {"workers": 2}, {})
    for move in ("place cart", "pass", "place tour 1"):
        table.play(move)
    driver.wait()
    assert "Gained 2 lira." in driver.texts


def test_the_count_never_overshoots_and_the_estate_is_named(drive):
    driver = drive(SIZE)
    player = {"vp": 23, "hand": ["financier"], "structures": ["tasting-room"], "workers": 2, "grande": False}
    table = start(driver, "summer", player, {"passed": True, "workers": 0, "grande": False})
    table.play("place summer-visitor 1")
    table.play("play financier")
    table.play("choose financier 2")
    while asked := table.match.decision:
        table.play(asked.legal[-1].id)
    driver.wait()
    totals = list(accumulate(line.points[0] for line in story(table.look).count))
    assert len(totals) > 1 and max(totals) == totals[-1] == 21
    assert "Tasting room" in words(driver) and driver.faults() == []


@pytest.mark.parametrize(
    "level, points, following", [("easy", 24, "normal"), ("hard", 3, None), ("very-hard", 24, None)]
)
def test_a_solo_win_leads_to_the_next_level(drive, level, points, following):
    driver = drive(SIZE)
    solo_end(driver, {"vp": points}, solo_level=level)
    driver.wait()
    assert "Play again" in driver.hotspots and ("next game" in driver.hotspots) == bool(following)
    if following:
        assert driver.faults() == []
        driver.click("next game")
        assert driver.table.view.rival.level == following


def test_a_tuscan_chapter_leads_to_a_tuscan_game(drive):
    driver = drive(SIZE)
    open_chapter(driver, "viticulture", "tuscany-extras")
    for name in notes(driver):
        if driver.hotspots[name].key != "return":
            driver.press("return")  # It lands on the thing to click.
        driver.press("return")
    driver.click("play a game")
    assert TUSCANY.items() <= driver.scene.lineup.game_options.items()


def test_the_keyboard_stops_once_at_each_action_and_a_number_takes_it(drive):
    driver = drive(SIZE)
    start(driver, "summer", {"hand": []}, {}, {})
    stops = []
    for key in ("tab", "right", "left", "down"):
        driver.press(key)
        stops.append(driver.stage.pointer.focus_id)
    assert stops == ["action draw-vine", "action tour", "action draw-vine", "action sell"]
    driver.press("3")
    assert driver.match.moves == ["place tour 2"]


def test_enter_gives_up_no_second_wine(drive):
    driver = drive(SIZE)
    start(driver, "winter", {"grapes": {"red": [1], "white": [1]}}, {})
    driver.click("action make-wine")
    for key in ("1", "return"):
        driver.press(key)
    assert driver.match.decision.kind == "make"
    driver.press("d")
    assert driver.match.moves[-1] == "done"


def test_a_paged_hand_shows_every_playable_card_on_its_first_page(drive):
    driver = drive(SIZE)
    driver.app.change_settings(large_text=True)
    held = ["merlot", "syrah", "pinot", "r5", "b6", "r2-w2", "hotelier", "hedge-layer", "cooper", "tutor"]
    table = start(driver, "winter", {"hand": held, "lira": 9}, {})
    assert "more cards" in driver.hotspots and {"cooper", "tutor"} <= table._held.keys()
    driver.click("action winter-visitor")
    assert {"option play cooper", "option play tutor"} <= driver.hotspots.keys()


def test_large_text_leaves_the_year_and_the_buttons_in_their_places(drive):
    driver = drive(SIZE)
    driver.app.change_settings(large_text=True)
    start(driver, "summer", {}, {}, {})
    assert "Year 1" in driver.texts and driver.hotspots["hint"].rect.top > layout.HAND.bottom


def test_a_card_whose_action_is_full_says_that_it_is_blocked(drive):
    driver = drive(SIZE)
    table = start(driver, "summer", {"hand": ["hotelier"]}, {"hand": ["financier"], "grande": False})
    for move in ("place summer-visitor 1", "play hotelier", "choose hotelier 1"):
        table.play(move)
    driver.wait()
    assert "Action full" in driver.texts and "Ready" not in driver.texts


def test_a_solo_slate_keeps_up_and_another_season_is_named(drive):
    driver = drive(SIZE)
    table = driver.start("viticulture", ["human"], 1, TUSCANY | {"special_workers": False})
    while table.view.year < 3 or table.match.decision.kind != "place":
        asked = table.match.decision
        table.play(next((each for each in asked.legal if each.id == "place cart"), asked.legal[-1]).id)
    driver.wait()
    assert "Year 1 ended" not in [each.name for each in table._retell().news(0)]
    driver.click("season fall")
    tab = driver.hotspots["show village"].rect
    assert "Autumn" in [mark.text for mark in driver.stage.canvas.texts if tab.contains(mark.rect)]


def test_a_delivery_leaves_the_hand_open_for_a_second_visitor(drive):
    driver = drive(SIZE)
    player = {"hand": ["carter", "cooper", "r2-w2"], "wines": {"red": [2], "white": [2]}, "lira": 9}
    table = start(driver, "winter", player, {}, {}, open_hands=False)
    driver.click("secrets")
    for move in ("place winter-visitor 2", "play carter", "choose carter 2", "fill r2-w2"):
        table.play(move)
    assert (table.match.decision.kind, table.viewer.seat) == ("visitor", 0)


@pytest.mark.parametrize("space, stays", [(2, True), (1, False)])
def test_a_public_visitor_closes_the_hand_unless_a_second_may_follow(drive, space, stays):
    driver = drive(SIZE)
    player = {"hand": ["annuity-clerk", "cooper"], "lira": 9, "residual": 2}
    table = start(driver, "winter", player, {}, {}, open_hands=False)
    driver.click("secrets")
    for move in (f"place winter-visitor {space}", "play annuity-clerk"):
        table.play(move)
    assert (table.viewer.seat == 0) == stays


def test_a_turned_up_card_keeps_its_key_after_the_first_is_kept(drive):
    driver = drive(SIZE)
    table = start(driver, "winter", {"hand": ["fortune-teller"]}, {})
    for move in ("place winter-visitor 1", "play fortune-teller"):
        table.play(move)
    driver.wait()
    turned_up = table.view.revealed
    driver.press("1")
    driver.press("2")
    assert sorted(table.match.view(0).players[0].hand) == sorted(turned_up[:2])


def test_the_hand_closes_for_the_last_years_banner(drive):
    driver = drive(SIZE, speed="normal")
    player = {"hand": ["financier"], "vp": 19, "lira": 9}
    table = start(driver, "summer", player, {"passed": True}, open_hands=False)
    driver.settle()
    driver.click("secrets")
    for move in ("place summer-visitor 1", "play financier"):
        table.play(move)
    table.open_secrets()
    driver.wait(0.01)
    assert table.viewer.seat == 0 and "Others, look away." in words(driver)
    table.play("choose financier 1")
    driver.wait(0.01)
    assert table.viewer.seat is None and "Everybody may look." in words(driver)


def test_the_first_wine_on_offer_leaves_the_grapes_for_the_rest_of_its_order(drive):
    driver = drive(SIZE)
    order = next(card for card in FACES if sorted(kind for kind, _ in card.wines) == ["sparkling", "white"])
    white = dict(order.wines)["white"]
    cellars = {"structures": ["medium-cellar", "large-cellar"], "hand": [order.id]}
    start(driver, "winter", cellars | {"grapes": {"red": [3, 4], "white": [1, white]}}, {})
    driver.click("action make-wine")
    told = [each for each in driver.texts if order.name in each and each != order.name]
    assert told == [f"Goes towards {order.name}"] * 2 + [f"Leaves {order.name} short"]
    assert driver.faults() == []


def test_the_rag_picker_says_where_the_discards_are(drive):
    driver = drive(SIZE)
    start(driver, "winter", {"hand": ["rag-picker"]}, {}, discards={"vine": ["merlot"], "order": ["r5"]})
    assert "Click a deck to see its pile." in words(driver) and "Merlot" in driver.hotspots["deck vine"].tip


@pytest.mark.parametrize("held, told", [([], []), ([2], ["2 is taken"])])
def test_a_grape_that_lands_lower_says_why(drive, monkeypatch, held, told):
    said, verdict = [], moments.verdict
    monkeypatch.setattr(moments, "verdict", lambda *given: said.append(given[1]) or verdict(*given))
    player = {"fields": [["sangiovese"] * 2, [], []], "grapes": {"red": held}}
    table = start(drive(SIZE, speed="normal"), "winter", player, {})
    for move in ("place harvest 1", "harvest 1"):
        table.play(move)
    assert said == told


def test_a_computer_does_not_wait_for_another_computers_undo(drive):
    position = {"season": "spring", "turn": 0}
    table = drive(SIZE).start("viticulture", ["human", "easy", "easy"], position=position)
    table.play("wake 1")
    after_a_person = table.computer._pause(table.match.decision)
    table.play("wake 4")
    assert table.computer._pause(table.match.decision) < 0.5 < 1.5 < after_a_person
