"""What the table says while a card or a field is being picked."""

from game.scenes.viticulture import layout
from game.scenes.viticulture.finale import story

NAMES = ["Ana", "Ben", "Cy"]
ESSENTIAL = {"edition": "essential"}
TUSCANY = {**ESSENTIAL, "board": "tuscany", "structure_cards": True}


def start(drive, season, *players, options=ESSENTIAL, **more):
    driver = drive((640, 360))
    players = [{"wake": row, **player} for row, player in enumerate(players, 2)]
    position = {"season": season, "turn": 0, "players": players}
    driver.start("viticulture", ["human"] * len(players), 1, options, position, NAMES, **more)
    return driver


def play(driver, *moves):
    for move in moves:
        assert driver.table.play(move)
    driver.wait()


def test_discards_are_counted_down_and_the_other_cards_keep_their_places(drive):
    hand = ["pawnbroker", "pinot", "syrah", "merlot", "malvasia", "courier"]
    driver = start(drive, "summer", {"hand": hand}, {}, open_hands=True)
    play(driver, "place summer-visitor 1", "play pawnbroker", "choose pawnbroker 2")
    places = {name: spot.rect for name, spot in driver.hotspots.items() if name.startswith("option discard")}
    assert driver.texts.count("Discard") == 5 and "Ready" not in driver.texts
    for left, name in ((3, "merlot"), (2, "malvasia")):
        driver.click(f"option discard {name}")
        del places[f"option discard {name}"]
        assert " ".join(driver.texts).count(f"Ana, pick {left} cards to discard.") == 2
        assert places == {each: driver.hotspots[each].rect for each in places}


def test_a_curtain_says_who_takes_a_card_and_why(drive):
    driver = start(drive, "winter", {"hand": ["magistrate"]}, {"hand": ["courier", "gardener"]})
    play(driver, "place winter-visitor 1", "play magistrate")
    while driver.match.decision.kind != "give":
        play(driver, driver.match.decision.legal[0].id)
    assert "Ana played the Magistrate. Ben, pick 1 summer visitor to give to Ana." in " ".join(driver.texts)


def test_a_card_dragged_out_of_season_says_when_and_does_not_open(drive):
    driver = start(drive, "summer", {"hand": ["r4-b4"]}, {}, open_hands=True)
    driver.drag(driver.point_on("card 0"), driver.point_on("action tour"))
    driver.wait()
    assert driver.scene is driver.table and driver.match.moves == []
    assert driver.stage.notices.current == "You can fill this card in winter."


def test_a_field_shows_the_grape_that_it_would_really_give(drive):
    grown = {"fields": [["syrah", "sangiovese"], ["pinot"], []], "grapes": {"red": [1, 3]}}
    driver = start(drive, "winter", grown, {})
    play(driver, "place harvest 1")
    footer = [m.text for m in driver.stage.canvas.texts if layout.area("field 1").contains(m.rect)]
    assert footer[:2] == ["Gives only", "2"]
    driver.click("option harvest 2")
    assert driver.scene.text.startswith("The red harvest would be lost. Each number holds one grape")


def test_a_structure_card_shows_its_discounted_price(drive):
    driver = start(
        drive, "spring", {"hand": ["juice-stall"], "lira": 2}, {}, {}, options=TUSCANY, open_hands=True
    )
    assert "play card 0" in driver.hotspots
    driver.click("action build")
    assert "Build for 2" in driver.texts and "1 lira short" not in driver.texts


def test_asking_for_another_hand_closes_the_open_one_and_its_hide_button_covers_no_move(drive):
    driver = start(drive, "summer", {"hand": ["pinot"]}, {"hand": ["syrah"]})
    driver.press("o")
    driver.click("eye 1")
    assert driver.table.viewer.seat is None
    driver.press("o")
    hide = driver.hotspots["secrets"].rect
    driver.click("secrets")
    assert [name for name, spot in driver.hotspots.items() if spot.rect.colliderect(hide)] == ["secrets"]
    driver.click("secrets")
    assert driver.table.viewer.seat is None and not driver.match.moves


def test_cards_drawn_as_a_visitor_is_played_all_count_as_new(drive):
    driver = start(drive, "winter", {"hand": ["almoner"]}, {})
    play(driver, "place winter-visitor 1", "play almoner")
    assert driver.table.unseen(0) == driver.table.view.players[0].hand_size == 3


def test_a_wine_is_never_given_up_unasked(drive):
    stand = {"built": ["wine-stand"], "wines": {"red": [2]}}
    driver = start(drive, "spring", stand, {}, options=TUSCANY, open_hands=True)
    driver.click("option place wine-stand")
    assert driver.match.decision.kind == "spend" and driver.table.view.players[0].wines["red"]


def test_a_solo_player_is_told_that_the_goal_is_reached(drive):
    for points, told in ((20, False), (21, True)):
        driver = start(drive, "summer", {"vp": points})
        assert ("Goal reached: stay ahead" in driver.texts) == told


def test_a_tied_region_says_so_and_all_estates_show_the_maps_points(drive):
    stars = [{"stars": {"pisa": 1, "siena": 1}}, {"stars": {"pisa": 1}}]
    driver = start(drive, "spring", *stars, options=TUSCANY)
    assert "5 stars left. Map: 0 points" not in driver.texts and "4 stars left. Map: 2 points" in driver.texts
    driver.press("t")
    assert driver.texts.count("Tied: nobody scores") == 1
    driver.press("a")
    assert {"+2", "+0"} <= {*driver.texts} and driver.faults() == []


def test_the_top_bars_seasons_can_be_clicked_with_large_text(drive):
    driver = start(drive, "spring", {}, options=TUSCANY)
    driver.app.change_settings(large_text=True)
    driver.wait()
    driver.click("step winter")
    assert driver.table.place.season == "winter"


def test_a_picked_special_worker_says_its_ability_on_the_two_season_board(drive):
    options = {**ESSENTIAL, "special_workers": True}
    driver = drive((640, 360))
    position = {"season": "summer", "turn": 0, "specials": ["gleaner", "haggler"]}
    position["players"] = [{"special": ["haggler"]}, {}]
    table = driver.start("viticulture", ["human", "easy"], 1, options, position, NAMES)
    driver.click("send haggler")
    assert table.view.special_faces[1].text in " ".join(driver.texts)


def test_a_solo_players_score_counts_the_map_as_the_rivals_does(drive):
    driver = start(drive, "spring", {"vp": 30, "stars": {"siena": 3}}, options=TUSCANY)
    assert "You: 30 + 2 map. Goal: 35" in driver.texts and driver.faults() == []
    assert "Ana: 32" in driver.hotspots["score track"].tip


def test_the_full_count_says_what_the_rivals_regions_gave_it(drive):
    driver = start(drive, "spring", {"stars": {"siena": 3}}, options=TUSCANY)
    assert story(driver.table.look).rival.remark == "25 points, and 9 for its regions. It wins a tie."


def test_a_wine_below_its_grapes_sum_says_so(drive):
    cellars = {"structures": ["medium-cellar", "large-cellar"], "grapes": {"red": [4, 9], "white": [3]}}
    driver = start(drive, "winter", cellars, {})
    play(driver, "place make-wine 1")
    assert "(16 won’t fit)" in driver.texts and driver.faults() == []
