"""A cost, a source or a missed season is said where it matters, and a thing has one name."""

import pytest

from game.rules.viticulture import effects as op
from game.rules.viticulture.terms import CARD_NOUNS
from game.scenes.viticulture import strip
from tests.scenes.viticulture import test_essential
from tests.scenes.viticulture.test_controls import middle
from tests.scenes.viticulture.test_essential import play
from tests.scenes.viticulture.test_hands import SIZE, words
from tests.scenes.viticulture.test_tuscany import ALL, start

TWO_SEASONS = {**ALL, "board": "base"}
EIGHT = ["merlot", "syrah", "pinot", "malvasia"] * 2


def slate(table, reader=None):
    return " ".join(entry.wordings[0] for entry in table._retell().news(reader) if entry.wordings)


def test_the_slate_names_a_field_that_was_bought_back(drive):
    driver = drive(SIZE)
    table = start(driver, "summer", {"sold": [3], "lira": 9}, {})
    play(driver, "place field 1", "buy field 3")
    assert "ought field 3 back for 7 lira" in slate(table, 1)


@pytest.mark.parametrize("options", [ALL, TWO_SEASONS])
def test_a_card_drawn_after_the_discard_is_foretold_and_its_source_is_named(drive, options):
    driver = drive(SIZE)
    own = {"hand": EIGHT, "built": ["cuttings-bed"]}
    table = start(driver, "winter", own, {"passed": options is TWO_SEASONS}, options=options)
    play(driver, "pass")
    assert "Your cuttings bed will draw after that." in words(driver)
    play(driver, "discard merlot")
    assert "drew a vine with the cuttings bed" in slate(table, 0) and driver.faults() == []


def test_an_enlarged_cards_button_names_the_toll(drive):
    driver = drive(SIZE)
    keeper = {"special": ["toll-keeper"], "hand": ["stallholder"]}
    table = start(driver, "summer", keeper, {"hand": ["hotelier"], "lira": 3}, {}, specials=["toll-keeper"])
    play(driver, "toll-keeper summer-visitor 1", "play stallholder", "choose stallholder 2")
    assert "(toll: 1 lira)" in driver.hotspots["play card 0"].tip and table.viewer.seat == 1
    driver.click("card 0")
    assert "Send a worker: Summer visitor (toll: 1 lira)" in driver.texts


@pytest.mark.parametrize("season", ["spring", "summer", "fall", "winter"])
def test_a_bonus_that_draws_names_its_deck(drive, season):
    driver = drive((1366, 768))
    table = start(driver, season, {}, {}, {})
    actions = table.view.game_board.seasons[season].actions
    draws = [bonus for each in actions for bonus in each.bonuses.values() if isinstance(bonus.does, op.Draw)]
    assert draws and all(f"+1 {CARD_NOUNS[each.does.decks[0]]}" in driver.texts for each in draws)
    assert driver.faults() == []


@pytest.mark.parametrize("open_hands", [False, True])
def test_a_second_order_that_cannot_be_filled_is_said_or_skipped(drive, open_hands):
    driver = drive(SIZE)
    own = {"special": ["double-shifter"], "hand": ["r2-w2", "b8"], "wines": {"red": [1, 2], "white": [2]}}
    position = {"season": "winter", "turn": 0, "specials": ["double-shifter"]}
    position["players"] = [{"wake": 2, **own}, {"wake": 3}]
    table = driver.start("viticulture", ["human"] * 2, 1, ALL, position, open_hands=open_hands)
    play(driver, "double-shifter fill-order 1")
    if open_hands:
        assert driver.match.moves[-1] == "decline double-shifter"
    else:
        play(driver, "fill r2-w2")
        assert table.decision.kind == "offer" and "you cannot" not in words(driver)
        driver.click("secrets")
        assert "you cannot fill an order" in words(driver) and driver.faults() == []


@pytest.mark.parametrize("points, tabs", [(0, {"In spring", "In summer"}), (30, {"Too late"})])
def test_in_the_last_winter_a_card_whose_season_is_over_says_so(drive, points, tabs):
    driver = drive(SIZE)
    start(driver, "winter", {"hand": ["tractor", "hotelier", "sangiovese"], "lira": 9}, {"vp": points})
    assert {"In spring", "In summer", "Too late"} & set(driver.texts) == tabs


def test_training_in_the_last_year_asks_first(drive):
    driver = drive(SIZE)
    test_essential.start(driver, "winter", {"lira": 9}, {"vp": 20})
    driver.click("action train")
    assert not driver.match.moves and "would only start next year" in words(driver)


def test_the_slate_says_who_had_no_winter_and_tells_no_idle_discard(drive):
    driver = drive(SIZE)
    idle = {"workers": 0, "grande": False, "hand": EIGHT}
    table = test_essential.start(driver, "fall", {"workers": 1, "grande": False, "vp": 20}, idle)
    table.results_due = False
    play(driver, "draw winter", "draw winter", "place cart")
    assert f"{table.view.players[1].name} had no worker left for winter" in slate(table)
    assert driver.match.decision is None and "shed" not in slate(table)


def test_a_panels_short_line_keeps_the_point(drive):
    driver = drive(SIZE)
    own = {"structures": ["tasting-room"], "wines": {"red": [1]}}
    table = test_essential.start(driver, "summer", own, {})
    play(driver, "place tour 1")
    assert "Gained 2 lira, +1 point" in table._retell().last_moves[0]


def test_a_solo_players_last_row_is_taken_unasked(drive):
    driver = drive(SIZE)
    test_essential.start(driver, "spring", {"used_rows": [1, 2, 3, 5, 6, 7]}, year=7)
    driver.wait()
    assert driver.match.moves == ["wake 4"]


@pytest.mark.parametrize("season", ["spring", "summer"])
def test_the_temporary_worker_has_its_whole_name_on_tuscanys_chart(drive, season):
    driver = drive((1366, 768))
    table = start(driver, season, {"wake": 7}, {})
    table.bring_forward(["chart"])
    driver.stage.redraw()
    driver.wait()
    assert "Temporary worker" in driver.texts and driver.faults() == []


@pytest.mark.parametrize("workers, who", [(1, "a worker"), (0, "the grande")])
def test_a_cards_buttons_name_the_worker_who_would_go(drive, workers, who):
    driver = drive(SIZE)
    table = test_essential.start(driver, "summer", {"hand": ["hotelier"], "workers": workers}, {})
    assert driver.hotspots["play card 0"].tip.startswith(f"Send {who} to")
    driver.click("card 0")
    assert f"Send {who}: Summer visitor" in driver.texts
    driver.click("use")
    assert table.match.view(0).players[0].grande == bool(workers)


@pytest.mark.parametrize("tokens", [0, 1])
def test_an_enlarged_card_can_be_played_with_a_token(drive, tokens):
    driver = drive(SIZE)
    player = {"hand": ["r2-w2"], "wines": {"red": [2], "white": [2]}, "bonus_tokens": tokens}
    table = test_essential.start(driver, "winter", player)
    driver.click("card 0")
    assert ("use with token" in driver.hotspots) == bool(tokens) and driver.faults() == []
    driver.click("use with token" if tokens else "use")
    assert (table.view.players[0].vp, table.view.players[0].bonus_tokens) == (2 + tokens, 0)


def test_no_worker_is_sent_with_a_visitor_who_cannot_be_played(drive):
    driver = drive(SIZE)
    table = test_essential.start(driver, "summer", {"hand": ["hotelier", "shift-boss"], "lira": 0}, {})
    card = middle(table._held["shift-boss"])
    driver.click_at(card)
    driver.wait()
    assert driver.scene.note.refuses and "use" not in driver.hotspots
    driver.click("close")
    driver.drag(card, driver.point_on("action summer-visitor"))
    driver.wait()
    assert not driver.match.moves


def test_a_card_names_the_grande_for_a_full_action(drive):
    driver = drive(SIZE)
    test_essential.start(driver, "summer", {"hand": ["stallholder"]}, {"hand": ["hotelier"]})
    play(driver, "place summer-visitor 1", "play stallholder", "choose stallholder 2")
    driver.click("card 0")
    assert "Send the grande: Summer visitor" in driver.texts


@pytest.mark.parametrize("players", [1, 6])
def test_the_yoke_says_what_it_does_beside_the_other_seasons_actions(drive, players):
    driver = drive(SIZE)
    test_essential.start(driver, "winter", {"structures": ["yoke"]}, *[{}] * (players - 1))
    assert {"Yoke: harvest", "Tour"} <= set(driver.texts) and driver.faults() == []


@pytest.mark.parametrize("players", [1, 2])
def test_the_solo_wake_up_says_what_a_token_is_for(drive, players):
    driver = drive(SIZE)
    test_essential.start(driver, "spring", *[{}] * players)
    assert ("token buys an action’s bonus" in words(driver)) == (players == 1) and driver.faults() == []


def test_a_card_with_no_room_for_its_reason_points_to_it(drive):
    driver = drive((1366, 768))
    table = test_essential.start(driver, "winter", {"hand": ["cellar-master"], "lira": 0}, {})
    reason = table.view.players[0].unplayable["cellar-master"].split(". ")[0]
    assert reason not in words(driver) and "Not yet: see why" in driver.texts
    driver.click("card 0")
    assert reason in words(driver)


def test_the_winners_shelf_counts_what_it_leaves_out(drive):
    driver = drive(SIZE)
    built = ["trellis", "irrigation", "yoke", "windmill", "cottage", "tasting-room", "medium-cellar"]
    fields = [["sangiovese"], ["malvasia"], ["merlot"]]
    winner = {"vp": 21, "workers": 1, "grande": False, "structures": built, "fields": fields}
    test_essential.start(driver, "winter", winner, year=7)
    play(driver, "place cart")
    driver.wait()
    assert "estate: 8 of 10 shown" in words(driver) and driver.faults() == []


@pytest.mark.parametrize("season", ["summer", "winter"])
def test_every_closed_action_has_room_for_a_worker_beside_the_yoke(drive, monkeypatch, season):
    rooms = []
    monkeypatch.setattr(strip, "_little_crowd", lambda sight, actions, room: rooms.append(room.w))
    test_essential.start(drive((1366, 768)), season, {"structures": ["yoke"]}, *[{}] * 5)
    assert len(rooms) >= 6 and min(rooms) >= 20


def test_a_solo_row_that_is_picked_in_mid_year_keeps_its_own_prompt(drive):
    driver = drive(SIZE)
    test_essential.start(driver, "summer", {"hand": ["night-owl"], "wake": 2})
    play(driver, "place summer-visitor 1")
    if driver.match.decision.kind == "visitor":
        play(driver, "play night-owl")
    assert "pick an empty wake-up row to move to" in words(driver)
    start(driver, "winter", {})
    play(driver, "pass")
    assert "Pick your wake-up row for next year" in words(driver)
