"""Nothing on offer has to be hunted for, and nothing that is out of reach looks as if it were not."""

import pytest

from game.content.rulebooks import load_rulebook
from game.rules.viticulture import spots
from game.rules.viticulture.rules import OPTIONS
from game.scenes.viticulture import layout, offers, solo_levels, village
from game.scenes.viticulture.animation import moments
from game.scenes.viticulture.palette import CLOSED_CHOICE
from tests.scenes.viticulture import test_tuscany
from tests.scenes.viticulture.test_choosing import CELLARS, places_of, shown_key, within
from tests.scenes.viticulture.test_clarity import words
from tests.scenes.viticulture.test_essential import start
from tests.scenes.viticulture.test_wording import play

SIZE = (1366, 768)
BOARD = {"edition": "essential", "board": "tuscany"}


def at_the_press(driver, red, white, hand=()):
    player = {"hand": list(hand), "grapes": {"red": red, "white": white}, "structures": CELLARS}
    table = start(driver, "winter", player, {}, {})
    play(driver, "place make-wine 2")
    return table


@pytest.mark.parametrize("key", "123456")
@pytest.mark.parametrize("red, white", [([5, 6], [1, 2, 4]), ([1, 3], [1, 2]), ([2, 3, 4], [3, 5])])
def test_the_best_wines_left_are_on_the_first_page(drive, red, white, key):
    driver = drive((640, 360))
    table = at_the_press(driver, red, white, ["r4-b4", "w6"])
    driver.press(key)
    for made in (1, 2):
        ranked = offers.on_offer(table._sight(driver.stage.canvas))
        shown = places_of(driver, "option make")
        assert set(shown) == {f"option {each.id}" for each in ranked[: 6 - made]}
        assert ("more wines" in driver.hotspots) == (len(ranked) > 6 - made)
        assert within(driver, layout.area("grounds")).count("Made ") == made and driver.faults() == []
        driver.click(next(name for name in shown if driver.hotspots[name].acts))
        if driver.match.decision.kind != "make" or driver.scene is not table:
            break


def test_a_wine_that_other_grapes_can_still_make_keeps_its_place(drive):
    driver = drive(SIZE)
    table = at_the_press(driver, [2, 3], [1, 2], ["r4-b4"])

    def blush():
        legal = (each for each in table.decision.legal if each.value and each.value.kind == "blush")
        spots = (driver.hotspots.get(f"option {each.id}") for each in legal if each.value.quality == 4)
        return next((spot.id, spot.rect) for spot in spots if spot)

    name, place = blush()
    red = next(each for each in table.decision.legal if f"option {each.id}" == name).value.grapes[0]
    wine = next(each for each in table.decision.legal if each.value.grapes == (red,))
    driver.click(f"option {wine.id}")
    assert blush()[0] != name and blush()[1] == place


def test_a_wine_that_is_taken_back_is_not_called_made(drive):
    driver = drive(SIZE)
    table = at_the_press(driver, [2, 3], [1, 5])
    driver.click(next(iter(places_of(driver, "option make"))))
    second = next(iter(places_of(driver, "option make")))
    driver.click(second)
    table.undo()
    driver.wait()
    assert second in driver.hotspots and "Made " not in within(driver, layout.area("grounds"))


@pytest.mark.parametrize("cards", [False, True])
def test_set_up_and_the_introduction_agree_with_the_table_on_the_rivals_score(drive, cards):
    options = BOARD | {"structure_cards": cards}
    rival = drive((640, 360)).start("viticulture", ["human"], 1, options).view.rival
    level = next(each for each in OPTIONS if each.key == "solo_level")
    score = rival.target - 1
    assert f"{score} points ({score - rival.vp} from the map)" in solo_levels.worded(level, options).help
    slides = [each.solo for each in load_rulebook("viticulture").extras if each.solo]
    assert slides and not any(letter.isdigit() for slide in slides for letter in slide.text)


def test_a_bonus_that_no_worker_or_token_can_get_is_grey_and_its_tip_says_so(drive, monkeypatch):
    driver, fills, tag = drive(SIZE), {}, village.tag

    def noting(canvas, text, centre, *colours):
        fills[text] = colours[:1]
        return tag(canvas, text, centre, *colours)

    monkeypatch.setattr(village, "tag", noting)
    player = {"bonus_tokens": 2, "lira": 9, "hand": ["sangiovese"] * 3, "workers": 2}
    table = test_tuscany.start(driver, "summer", player, options=BOARD)
    assert fills["Plant 2"] != (CLOSED_CHOICE,)
    play(
        driver, "place plant 1 no-bonus" if table.decision.find("place plant 1 no-bonus") else "place plant 1"
    )
    while table.decision.kind != "place":
        play(driver, table.decision.legal[-1].id)
    joins = [each.value for each in table.decision.legal if each.at == spots.action("plant")]
    assert joins and not any(each.bonus for each in joins)
    assert fills["Plant 2"] == (CLOSED_CHOICE,) != fills["+1 trade"]
    assert "no bonus, even with a token" in driver.hotspots["action plant"].tip
    assert "Gold space bonus: on" in words(driver) and "spends no bonus token" in driver.hotspots["bonus"].tip
    assert driver.faults() + driver.faint_text() == []


def test_no_key_of_the_village_looks_like_the_hands(drive):
    driver = drive(SIZE)
    start(driver, "summer", {"hand": ["pinot"]}, {}, open_hands=False)
    assert driver.hotspots["secrets"].key == "o" and shown_key(driver, "option place cart") == "c"
    assert not any(spot.answers_to("0") for spot in driver.hotspots.values())


def test_a_fields_key_is_clear_of_its_vines_and_its_frame(drive):
    driver = drive(SIZE)
    start(driver, "winter", {"fields": [["sangiovese"], ["malvasia"], []]}, {})
    play(driver, "place harvest 1")
    for number in (1, 2):
        inside = layout.area(f"field {number}").inflate(-12, -12)
        inside.update(inside.x, inside.bottom - layout.FIELD_FOOTER, 40, layout.FIELD_FOOTER)
        assert within(driver, inside) == str(number)


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("season, action", [("summer", "plant"), ("summer", "field"), ("fall", "harvest")])
def test_a_fields_words_fit_beside_its_key_and_two_grapes(drive, season, action, large):
    driver = drive(SIZE)
    driver.app.change_settings(large_text=large)
    fields = [[], ["pinot"], ["pinot", "pinot"]]
    player = {"fields": fields, "hand": ["sangiovese"], "grapes": {"red": [2]}, "sold": [1], "lira": 9}
    table = test_tuscany.start(driver, season, player, {})
    play(driver, f"place {action} 1")
    if action == "plant":
        play(driver, table.decision.legal[0].id)
    assert any(spots.kind_of(each.at) == "field" for each in table.decision.legal) and driver.faults() == []


def test_a_sign_says_when_a_token_needs_the_grande_too(drive):
    driver = drive(SIZE)
    start(driver, "summer", {"lira": 3, "bonus_tokens": 1})
    play(driver, "place build 1", "build trellis")
    assert "Grande and a token" in driver.texts and driver.faults() == []


def test_an_opponent_is_picked_by_number(drive):
    driver = drive(SIZE)
    others = [{"hand": ["courier", "gardener"]}, {"hand": ["hotelier", "pawnbroker"]}]
    start(driver, "winter", {"hand": ["magistrate"]}, *others, {}, {}, {})
    play(driver, "place winter-visitor 1", "play magistrate")
    option = next(each for each in driver.match.decision.legal if each.value == 2)
    driver.press(shown_key(driver, "opponent 2"))
    assert option.id in driver.match.moves


def test_boats_on_one_score_share_one_number(drive):
    driver = drive(SIZE)
    start(driver, "summer", {"vp": 1}, {}, {}, {})
    assert within(driver, layout.area("score track").inflate(20, 0)).split().count("0") == 1


def test_a_panel_credits_no_visitor_with_anothers_points_and_names_a_rows_gift(drive):
    driver = drive(SIZE)
    table = start(driver, "summer", {"hand": ["hotelier", "financier"], "lira": 9}, {}, {})
    play(driver, "place summer-visitor 2")
    while table.decision.kind != "place":
        play(driver, table.decision.legal[0].id)
    wordings = table._retell().last_moves[0]
    assert "Played 2 visitors, +3 points…" in wordings
    assert all(("Hotelier" in each) == ("Financier" in each) for each in wordings)
    table = driver.start("viticulture", ["human"] * 4)
    seat = table.match.decision.seat
    play(driver, "wake 7")
    assert "Row 7: temporary worker" in within(driver, layout.panel(seat, 4))


@pytest.mark.parametrize("edition, vp", [("classic", 24), ("classic", 19), ("essential", 24)])
def test_the_top_of_the_track_is_told_in_time_and_explains_the_count(drive, monkeypatch, edition, vp):
    driver, said, banner = drive(SIZE, speed="fast"), [], moments.banner

    def noting(title, line, *more, **named):
        said.append(f"{title} {line}")
        return banner(title, line, *more, **named)

    monkeypatch.setattr(moments, "banner", noting)
    player = {"vp": vp, "hand": ["w6"], "wines": {"white": [6]}, "structures": CELLARS}
    position = {"season": "winter", "turn": 0, "players": [player, {}]}
    table = driver.start("viticulture", ["human"] * 2, 1, {"edition": edition}, position, open_hands=True)
    assert ("Scores stop at 25" in driver.hotspots["score track"].tip) == (edition == "classic")
    table.play("place fill-order 1")
    while driver.match.decision:
        table.play((driver.match.decision.find("pass") or driver.match.decision.legal[0]).id)
    assert sum("Scores stop at 25" in each for each in said) == (edition == "classic")
    driver.app.change_settings(speed="instant")
    for _ in range(20):
        if "full count" not in driver.hotspots:
            driver.wait(3)
    topped = driver.match.state.players[0].vp == 25
    assert topped == ((edition, vp) == ("classic", 24))
    assert ("Scores stop at 25" in words(driver)) == topped and driver.faults() == []
    driver.click("full count")
    assert ("Scores stop at 25" in words(driver)) == topped and driver.faults() == []


@pytest.mark.parametrize("reds", [[2], range(1, 10)])
def test_a_wine_is_sold_by_number(drive, reds):
    driver = drive(SIZE)
    player = {"wines": {"red": list(reds), "white": [1]}, "structures": CELLARS}
    test_tuscany.start(driver, "winter", player, {})
    play(driver, "place sell-wine 1")
    assert driver.faults() == []
    driver.press(shown_key(driver, "option sell wine r2"))
    assert "sell wine r2" in driver.match.moves


def test_a_card_that_is_dropped_astray_says_where_it_goes(drive):
    driver = drive(SIZE)
    start(driver, "summer", {"hand": ["sangiovese"], "structures": ["trellis"]}, {})
    driver.drag(driver.point_on("card 0"), driver.point_on("action tour"))
    assert "drop it on “Plant”" in driver.stage.notices.current and driver.match.moves == []


@pytest.mark.parametrize(
    ("workers", "move", "speed", "tempo"),
    [
        (0, "place draw-order 2", 1, 2.5),
        (1, "place draw-order 2", 1, 1),
        (0, "place draw-order 2", 0.5, 1),
        (0, "place winter-visitor 2", 1, 1),
    ],
)
def test_computers_play_briskly_once_no_person_has_a_worker(drive, workers, move, speed, tempo):
    driver = drive((640, 360))
    table = start(
        driver,
        "winter",
        {"workers": workers, "grande": False},
        {"hand": ["late-picker", "old-timer"], "lira": 9},
        {},
        turn=1,
    )
    for seat in (1, 2):
        table.hand_over(seat, "easy")
    driver.stage.pace = speed
    table.computer.move = lambda *_: move if not table.match.moves else table.match.decision.legal[0].id
    for _ in range(1 + ("visitor" in move)):
        table.session.update(1)
        table.catch_up()
    assert table.match.moves[0] == move
    assert table.tempo == tempo and driver.stage._step(0.01) == pytest.approx(0.01 * speed * tempo)


def test_a_visitor_with_two_parts_says_which_cannot_be_done(drive):
    driver = drive((640, 360))
    table = start(driver, "winter", {"hand": ["cellar-master"], "lira": 0}, {})
    why_not = table.view.players[0].unplayable["cellar-master"]
    assert "You cannot do 2 of these. You have no wine" in why_not and "order" in why_not


def test_undo_says_that_it_stops_at_another_players_move(drive):
    driver = drive(SIZE)
    start(driver, "summer", {}, {}, {})
    play(driver, "pass", "pass")
    for _ in range(2):
        driver.press("z")
    assert len(driver.match.moves) == 1 and "another player’s move" in driver.stage.notices.current
    assert driver.faults() == []


@pytest.mark.parametrize("page", ["Help", "Log"])
def test_a_page_opened_during_a_look_at_a_drawn_card_closes_the_hand(drive, page):
    driver = drive((640, 360), speed="normal")
    table = start(driver, "summer", {}, {}, {}, open_hands=False)
    table.open_secrets(0)
    driver.wait()
    table.play(next(each.id for each in table.match.decision.legal if "vine" in each.id))
    driver.stage.frame(0.5)
    assert table.viewer.seat == 0 and table.viewer.out_of_turn
    driver.stage._use(driver.hotspots[page])
    assert driver.scene is not table and table.viewer.seat is None
