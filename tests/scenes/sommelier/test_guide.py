"""The grape guide."""

import pygame
import pytest
from msgspec import structs

from game.rules.sommelier.entries import Entry, search
from game.rules.sommelier.guide import marks
from game.scenes.sommelier.guide import grid
from game.scenes.sommelier.guide.scene import GuideScene
from tests.scenes.sommelier.play import CONTENT, about_to_land, sit

ALONE, TWO = ["human", "easy"], ["human", "human"]
SYRAH = {"varietal": "syrah", "clues_shown": 5}


def open_guide(driver, kinds, rival, level="traits"):
    sit(driver, kinds, {}, rival, options={"guide": level})
    driver.click("guide")


def grapes(driver):
    return {name.removeprefix("grape ") for name in driver.hotspots if name.startswith("grape ")}


def test_every_grapes_page_fits(drive):
    driver = drive()
    open_guide(driver, ALONE, {**SYRAH, "deck": "full"}, "marks")
    seen = set()
    for deck in [name for name in driver.hotspots if name.startswith("deck ")]:
        driver.click(deck)
        for grape in sorted(grapes(driver)):
            driver.click_at(driver.point_on(f"grape {grape}"))
            seen.add(grape)
            assert "Born in" in driver.texts
            assert driver.faults() == [], grape
    assert len(seen) == len(CONTENT.grapes)


@pytest.mark.parametrize("deck", ["sipper", "taster"])
def test_every_trait_can_be_compared_across_a_deck(drive, deck):
    driver = drive()
    sit(driver, ALONE, {}, {"deck": deck, "clues_shown": 1})
    for clue in {clue.trait: clue for clue in CONTENT.clues}.values():
        team = driver.match.state.players[1]
        team.clues = (structs.replace(team.clues[0], id=clue.id, text=clue.text), *team.clues[1:])
        team.shown = [0]
        driver.press("g")
        driver.click("clue 0")
        assert any(text.startswith("Comparing") for text in driver.texts)
        assert len(grapes(driver)) == 26
        assert driver.faults() == [], clue.trait
        driver.press("escape")


def test_each_level_gives_its_own_help(drive):
    driver = drive()
    found = {}
    for level in ("names", "traits", "marks"):
        open_guide(driver, ALONE, SYRAH, level)
        driver.click("grape merlot")
        assert driver.faults() == []
        found[level] = (
            "Born in" in driver.texts,
            "clue 0" in driver.hotspots,
            "26 of 26 still possible" in driver.texts,
        )
    assert found == {
        "names": (False, False, True),
        "traits": (True, True, True),
        "marks": (True, True, False),
    }
    possible = [
        grape for grape, mark in marks(CONTENT, driver.match.view(None), 1).items() if not mark.ruled_out
    ]
    assert possible == ["syrah"]
    assert "1 of 26 still possible" in driver.texts


def test_search_knows_aliases_and_ignores_accents(drive):
    driver = drive()
    open_guide(driver, ALONE, {"deck": "full"})
    searches = {"SHIRAZ": {"syrah"}, "gewurzt": {"gewurztraminer"}, "nero d'a": {"nero-davola"}, "xyz": set()}
    for typed, expected in searches.items():
        driver.type(typed)
        assert grapes(driver) == expected
        driver.press("escape")
        assert len(grapes(driver)) == 26


def test_the_key_that_opens_the_guide_is_not_searched_for(drive):
    driver = drive()
    sit(driver, ALONE)
    driver.stage.frame(
        0, [pygame.Event(pygame.KEYDOWN, key=pygame.K_g, mod=0), pygame.Event(pygame.TEXTINPUT, text="g")]
    )
    assert len(grapes(driver)) == 26


def test_notes_are_saved_and_shown_only_to_a_team_that_asks_by_name(drive):
    driver = drive()
    open_guide(driver, TWO, SYRAH)
    for name in ("cross merlot", "lift", "notes", "cross merlot", "lift"):  # The second finds it crossed.
        driver.click(name)
    assert "25 of 26 still possible" in driver.texts
    driver.send(pygame.WINDOWFOCUSLOST)
    assert "26 of 26 still possible" in driver.texts
    driver.app.resume(driver.app.unfinished()[0])
    driver.wait()
    driver.click("guide")
    assert "26 of 26 still possible" in driver.texts
    driver.click("notes")
    assert "25 of 26 still possible" in driver.texts
    driver.click("reader")
    assert "Show WWWWWWW’s notes" in driver.texts
    assert "26 of 26 still possible" in driver.texts


def test_a_guess_is_made_from_the_guide_which_can_be_closed_and_opened_again(drive):
    driver = drive()
    table = about_to_land(driver, "question", TWO, {**SYRAH, "wrong_guesses": ["merlot"]})
    driver.click("option roll")
    assert isinstance(driver.scene, GuideScene)
    driver.click("close")
    assert driver.scene is table
    for name in ("name the wine", "grape merlot", "guess"):
        driver.click(name)
    assert driver.stage.pointer.explained.why_not == "Already guessed, and wrong."
    driver.type("shiraz")
    driver.press("return")
    assert driver.stage.pointer.focus_id == "guess" and not table.view.players[1].out
    driver.press("return")
    assert table.view.players[1].out


def test_the_first_arrow_of_a_guess_goes_to_the_grapes(drive):
    driver = drive()
    about_to_land(driver, "question", ALONE, SYRAH)
    driver.press("return")
    driver.press("down")
    assert driver.stage.pointer.focus_id == "grape barbera"


def test_the_header_holds_five_rivals(drive):
    driver = drive()
    sit(driver, ["human"] * 6)
    driver.click("team 4")
    assert sum(name.startswith("rival ") for name in driver.hotspots) == 5
    assert "Bartholomew II" in driver.texts
    assert driver.faults() == []


@pytest.mark.parametrize(
    ("typed", "name"), [("Reisling", "Riesling"), ("shardonay", "Chardonnay"), ("albarino", "Albariño")]
)
def test_the_search_forgives_accents_and_slips(typed, name):
    everything = [Entry(grape, (), "", "", False) for grape in CONTENT.grapes]
    assert [entry.grape.name for entry in search(everything, typed)] == [name]
    assert search(everything, "xqzzy") == []


@pytest.mark.parametrize("large", [False, True])
def test_the_compared_grapes_keep_their_marks_and_all_of_it_follows_large_text(drive, monkeypatch, large):
    driver, drawn, seen = drive(), [], set()
    driver.app.change_settings(large_text=large)
    open_guide(driver, ALONE, SYRAH, "marks")
    clues = [clue.text for clue in driver.match.view(0).players[1].revealed]
    sizes = {mark.text: mark.style.size for mark in driver.stage.canvas.texts}
    assert all(sizes[clue] >= (33 if large else 20) for clue in clues) and driver.faults() == []
    monkeypatch.setattr(grid, "draw_verdict", lambda canvas, verdict, centre, size: drawn.append(verdict))
    driver.click("clue 1")
    verdicts = {each.grape.id: each.verdicts[1] for each in driver.scene._entries()}
    for _ in range(3 if large else 1):
        shown, room = grapes(driver), grid.room(driver.stage.canvas)
        assert sorted(drawn[-len(shown) :]) == sorted(verdicts[each] for each in shown)
        sizes = [mark.style.size for mark in driver.stage.canvas.texts if room.contains(mark.rect)]
        assert min(sizes) >= (26 if large else 20) and driver.faults() == []
        seen |= shown
        if large:
            driver.click("more grapes")
    assert len(seen) == 26


@pytest.mark.parametrize("large", [False, True])
def test_whose_guess_it_is_and_its_risk_are_in_large_print(drive, large):
    driver = drive()
    driver.app.change_settings(large_text=large)
    about_to_land(driver, "question", ALONE, SYRAH, options={"guide": "marks"})
    driver.press("return")
    words = " ".join(mark.text for mark in driver.stage.canvas.texts if mark.style.size >= 40)
    assert driver.match.decision.prompt in words and "costs" in words and driver.faults() == []


@pytest.mark.parametrize("large", [False, True])
def test_the_menu_opens_the_guide_to_search_and_compare_every_grape(drive, large):
    driver = drive()
    driver.app.change_settings(large_text=large)
    menu = driver.scene
    driver.click("reference sommelier")
    seen = set()
    for deck in ("taster", "sipper"):
        driver.click(f"deck {deck}")
        seen |= {name for name in driver.hotspots if name.startswith("grape ")}
        assert driver.faults() == []
    assert len(seen) == len(CONTENT.grapes)
    driver.click("trait origin")
    assert "Italy" in " ".join(driver.texts) and driver.faults() == []
    driver.type("shiraz")
    driver.wait()
    assert driver.texts.count("Syrah") == 2 and driver.faults() == []
    for key in ("escape", "escape"):
        driver.press(key)
    assert driver.scene is menu


@pytest.mark.parametrize("large", [False, True])
def test_a_stamp_breaks_no_word(drive, large):
    driver = drive()
    driver.app.change_settings(large_text=large)
    rival, out = {"varietal": "syrah", "wrong_guesses": ["malbec"]}, {"varietal": "gamay", "out": True}
    sit(driver, ["human"] * 3, {"varietal": "merlot"}, rival, out)
    driver.press("g")
    assert {"Unmasked", "Wrong", "guess"} <= set(" ".join(driver.texts).split()) and driver.faults() == []
