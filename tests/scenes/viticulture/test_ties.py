"""What breaks a tie is said while it can still be acted on."""

import pytest

from game.scenes.finale.ranking import finishers
from game.scenes.viticulture import ties
from game.scenes.viticulture.animation import moments
from tests.scenes.viticulture import test_tuscany
from tests.scenes.viticulture.test_essential import play, start
from tests.scenes.viticulture.test_hands import SIZE, words


@pytest.mark.parametrize("season", ["summer", "winter"])
@pytest.mark.parametrize(
    "scores, said", [((23, 23, 5), True), ((5, 21, 21), True), ((23, 21, 21), False), ((15, 15, 5), False)]
)
def test_the_prompt_gives_the_tie_breaks_while_the_final_years_lead_is_shared(drive, season, scores, said):
    driver = drive(SIZE)
    start(driver, season, *({"vp": each} for each in scores))
    assert (ties.BRIEFLY in words(driver)) == said and driver.faults() == []


@pytest.mark.parametrize("large", [False, True])
def test_the_tie_break_fits_beside_every_long_name_and_undo(drive, large):
    driver = drive((1280, 720))
    driver.app.change_settings(large_text=large)
    table = start(driver, "winter", *[{"vp": 21}] * 6)
    for _ in range(6):
        table.play(next(each.id for each in driver.match.decision.legal if "cart" in each.id))
        driver.wait()
        assert ties.BRIEFLY in words(driver) and driver.faults() == []


def test_the_map_counts_towards_a_shared_lead(drive):
    driver = drive(SIZE)
    stars = {test_tuscany.start(driver, "winter", {}, {}, {}).view.regions[0].id: 1}
    worth = test_tuscany.start(driver, "winter", {"stars": stars}, {}, {}).view.players[0].map_vp
    for other, said in ((26, False), (26 + worth, True)):
        test_tuscany.start(driver, "winter", {"vp": 26, "stars": stars}, {"vp": other}, {})
        assert (ties.BRIEFLY in words(driver)) == said and driver.faults() == []


@pytest.mark.parametrize("players, rule", [(1, "A tie loses."), (3, ties.IN_FULL)])
def test_the_score_track_says_what_a_tie_does(drive, players, rule):
    driver = drive(SIZE)
    start(driver, "summer", *[{}] * players)
    assert rule in driver.hotspots["score track"].tip


def test_the_final_years_banner_names_the_first_tie_break(drive, monkeypatch):
    lines, real = [], moments.banner
    monkeypatch.setattr(moments, "banner", lambda *a, **k: lines.append(a[1]) or real(*a, **k))
    driver = drive(SIZE)
    start(driver, "summer", {"vp": 19, "structures": ["tasting-room"], "wines": {"red": [1]}}, {})
    play(driver, "place tour 1")
    assert any(line.endswith(ties.BRIEFLY) for line in lines)


@pytest.mark.parametrize(
    "winner, loser",
    [
        ({"lira": 0, "residual": 3}, {"lira": 1, "wines": {"red": [3]}}),
        ({"lira": 0, "wines": {"red": [2], "white": [2]}}, {"lira": 1, "wines": {"red": [3]}}),
        ({"lira": 0, "wines": {"red": [1]}}, {"lira": 1, "grapes": {"red": [9]}}),
        ({"lira": 0, "grapes": {"red": [2]}}, {"lira": 1, "grapes": {"red": [1]}}),
    ],
)
def test_the_count_follows_the_order_that_is_said(drive, winner, loser):
    driver = drive(SIZE)
    last = {"vp": 21, "workers": 1, "grande": False}
    start(driver, "winter", {**last, **winner}, {"vp": 21, "passed": True, **loser})
    play(driver, "place cart")
    assert driver.match.result.winners == (0,)


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("opening", [start, test_tuscany.start])
def test_the_tie_breaks_fit_beside_undo_and_an_open_hand(drive, opening, large):
    driver = drive((1366, 768))
    driver.app.change_settings(large_text=large)
    opening(driver, "winter", {}, {"vp": 25, "hand": ["merlot"]}, {"vp": 25}, open_hands=False)
    play(driver, next(each.id for each in driver.match.decision.legal if each.id.startswith("place cart")))
    if driver.match.decision.kind != "place":
        play(driver, driver.match.decision.legal[0].id)
    assert "Undo" in words(driver) and "A tie goes to the most lira" in words(driver)
    assert driver.faults() == []
    driver.click("secrets")
    assert "A tie goes to the most lira" in words(driver) and driver.faults() == []


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize(
    "other, said",
    [
        ({"lira": 4}, "points (21). WWWWWWW’s lira won, 4 to 1."),
        ({"wines": {"red": [1], "white": [2]}}, "and lira (1). WWWWWWW’s leftover wine won, 5 to 0 in total"),
        ({"grapes": {"red": [1]}}, "and leftover wine (0). WWWWWWW’s leftover grapes won, 2 to 0 in total"),
        ({}, "and leftover grapes (0), so the win is shared."),
        ({"vp": 22}, ""),
    ],
)
def test_the_finale_and_the_full_count_give_a_ties_figures(drive, other, said, large):
    driver = drive((1366, 768))
    driver.app.change_settings(large_text=large)
    last = {"vp": 21, "lira": 0, "workers": 1, "grande": False}
    start(driver, "winter", last, {"vp": 21, "lira": 1, "passed": True, **other}, {"lira": 9, "passed": True})
    play(driver, "place cart")
    for _ in range(2):
        driver.wait()
        shown = words(driver).replace("\u00a0", " ")
        assert said in shown and ("ied on points" in shown) == bool(said) and driver.faults() == []
        driver.press("c")


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize(
    "lira, places, said", [(9, [1, 3, 2], "lira won, 9 to 6."), (6, [1, 2, 2], "(0), and share a place.")]
)
def test_a_tie_for_a_lower_place_is_broken_alike_on_the_podium_and_in_the_records(
    drive, lira, places, said, large
):
    driver = drive((1366, 768))
    driver.app.change_settings(large_text=large)
    others = ({"vp": 14, "lira": each, "passed": True} for each in (6, lira))
    table = start(driver, "winter", {"vp": 21, "workers": 1, "grande": False}, *others)
    play(driver, "place cart")
    driver.wait()
    assert {each.seat: each.place for each in finishers(table.look)} == dict(enumerate(places))
    assert [each.place for each in driver.app.household.records.value.games[-1].people] == places
    for _ in ("podium", "full count"):
        assert said in words(driver).replace("\u00a0", " ") and driver.faults() == []
        driver.press("c")


@pytest.mark.parametrize("large", [False, True])
def test_a_tie_at_the_top_of_the_classic_track_fits_with_its_footnote(drive, large):
    driver = drive((1366, 768))
    driver.app.change_settings(large_text=large)
    last = {"vp": 25, "lira": 0, "workers": 1, "grande": False, "grapes": {"red": [1]}}
    position = {"season": "winter", "turn": 0, "players": [last, {"vp": 25, "lira": 1, "passed": True}]}
    driver.start("viticulture", ["human", "human"], position=position)
    play(driver, "place cart")
    driver.wait()
    assert "in total quality. Scores stop at 25: no more are counted." in words(driver)
    assert driver.faults() == []
