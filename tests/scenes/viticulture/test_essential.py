"""The Essential edition and solo play, through the screen."""

import pytest

from game.scenes.results import ResultsScene
from tests.scenes.viticulture.clicks import make_move, play_on

ESSENTIAL = {"edition": "essential"}


def start(driver, season, *players, open_hands=True, **position):
    position = {"season": season, "turn": 0, "players": list(players), **position}
    kinds = ["human"] * len(players)
    return driver.start("viticulture", kinds, options=ESSENTIAL, position=position, open_hands=open_hands)


def play(driver, *moves):
    for move in moves:
        assert driver.faults() == []
        make_move(driver, driver.match.decision.find(move), driver.click)


@pytest.mark.parametrize("kinds", [["human"], ["human", "medium"]])
def test_a_whole_game_is_played_with_the_mouse(drive, kinds):
    driver = drive((640, 360))
    driver.start("viticulture", kinds, seed=4, options=ESSENTIAL)
    play_on(driver, driver.click)
    driver.wait()
    assert isinstance(driver.scene, ResultsScene)
    assert {"inherit", "plant", "harvest", "make"} <= {move.split()[0] for move in driver.match.moves}


def test_a_field_is_sold_and_bought_back(drive):
    driver = drive()
    start(driver, "summer", {}, {"passed": True})
    play(driver, "place sell 1", "sell field 3")
    driver.press("e")
    assert "Sold" in driver.texts
    driver.press("v")
    play(driver, "grande sell", "buy field 3")
    driver.press("e")
    assert "Room for 7" in driver.texts
    assert "Sold" not in driver.texts


def test_a_closed_hand_shows_its_kinds_and_nothing_more(drive):
    driver, screens = drive(), []
    for hand in (["sangiovese", "hotelier", "r5"], ["merlot", "connoisseur", "s9"]):
        start(driver, "summer", {"hand": hand}, {}, open_hands=False)
        screens.append(driver.pixels())
    assert screens[0] == screens[1]
    assert "1 vine, 1 summer visitor and 1 order" in " ".join(" ".join(driver.texts).split())


def test_the_last_year_is_announced_and_stays_marked(drive):
    driver = drive((640, 360), speed="normal")
    table = start(driver, "spring", {"vp": 19}, {})
    driver.settle()
    assert "Goal" in driver.texts
    driver.click("option wake 6")
    assert [clip.seconds for clip in table.timeline.clips if clip.sound == "fanfare"] == [3]
    driver.settle()
    assert "Final" in driver.texts and any(text.startswith("Final year!") for text in driver.texts)


def test_help_shows_this_games_edition(drive):
    driver = drive()
    for edition, here, gone in (
        ("classic", "A field holds 6", "Fields hold"),
        ("essential", "Fields hold", "A field holds 6"),
    ):
        driver.start("viticulture", ["human"] * 2, options={"edition": edition})
        driver.click("Help")
        assert ("page solo" in driver.hotspots) == (edition == "essential")
        driver.click("page planting")
        assert here in " ".join(driver.texts) and gone not in " ".join(driver.texts)


@pytest.mark.parametrize(
    "season, card, moves",
    [
        ("winter", "steward", ["act tour"]),
        ("winter", "magistrate", ["pick 2", "done"]),
        ("summer", "almanac-writer", ["grande draw-order 2 no-bonus"]),
        ("summer", "night-owl", ["wake 6"]),
    ],
)
def test_visitors_are_played_by_acting_on_things(drive, season, card, moves):
    driver = drive()
    table = start(driver, season, {"hand": [card]}, {"hand": []}, {"hand": []})
    play(driver, f"place {season}-visitor 1", f"play {card}", *moves)
    assert table.view.discards[season] == (card,)


def test_a_worker_is_clicked_to_take_it_back(drive):
    driver = drive()
    table = start(driver, "summer", {"hand": ["shift-boss"]}, {"passed": True})
    play(driver, "place tour 1", "grande cart", "place summer-visitor 1", "play shift-boss")
    play(driver, "recall grande cart", "recall worker tour 1")
    assert (table.view.players[0].workers, table.view.players[0].grande) == (1, True)


def test_revealed_cards_are_clicked_to_keep_them(drive):
    driver = drive()
    table = start(driver, "winter", {"hand": ["fortune-teller"]}, {})
    play(driver, "place winter-visitor 1", "play fortune-teller")
    kept = table.view.revealed[1:3]
    play(driver, *(f"keep {card}" for card in kept))
    assert table.match.view(0).players[0].hand == kept


def test_the_rival_blocks_and_a_token_buys_a_bonus(drive):
    driver = drive()
    table = start(driver, "spring", {"hand": []}, rival_deck=[1])
    play(driver, "wake 1")
    assert {"Year 1 of 7", "Reach 21 points in 7 years", "This summer it blocks"} <= set(driver.texts)
    assert "option place tour 1" not in driver.hotspots
    play(driver, "grande tour bonus")
    assert (table.view.players[0].lira, table.view.players[0].bonus_tokens) == (3, 0)
    assert "no token" in driver.hotspots["token build"].tip


@pytest.mark.parametrize(
    "points, headline", [(21, "Victory for Grandma Betty!"), (20, "Not this time: 1 point short")]
)
def test_solo_results_set_the_score_against_the_rival(drive, points, headline):
    driver = drive()
    start(driver, "winter", {"vp": points, "workers": 1, "grande": False}, year=7)
    play(driver, "place cart")
    driver.wait()
    assert {headline, "The rival"} <= set(driver.texts)
    assert driver.faults() + driver.faint_text() == []
