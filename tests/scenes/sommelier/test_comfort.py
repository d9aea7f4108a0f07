"""Large text, reduced motion and sound."""

import pytest
from msgspec import structs

from game.scenes.sommelier import cards, dock
from game.scenes.sommelier.motion import clear_of
from game.scenes.sommelier.track import AREA, PAWN
from game.ui.canvas import around
from tests.scenes.sommelier.play import CONTENT, about_to_land, enlarge_text, sit

TWO = ["human"] * 2


def size_of(driver, words, area=None):
    marks = [mark for mark in driver.stage.canvas.texts if area is None or area.contains(mark.rect)]
    return next(mark.style.size for mark in marks if words in mark.text)


def test_large_text_grows_the_log_a_favor_and_the_clue_sheet(drive):
    driver, sizes = drive(), []
    for _ in range(2):
        table = sit(driver, TWO, {"space": 4, "clues_shown": 1}, dice=[1], next_favors=["hunch"])
        log = size_of(driver, "went first", dock.AREA)
        driver.press("c")
        clue = size_of(driver, "hidden clue")
        driver.press("escape")
        driver.press("return")
        sizes.append([log, clue, size_of(driver, table.view.favor_cards["hunch"].flavour[:12])])
        enlarge_text(driver)
    assert sizes[1] == [1.5 * size for size in sizes[0]]


def test_a_kept_favor_can_be_enlarged(drive):
    driver = drive()
    sit(driver, TWO, {}, {"favors": ["wax-seal"]})
    driver.activate("kept 1 0")
    assert size_of(driver, "Keep this") == 45
    assert driver.faults() == []


def test_the_clue_sheet_holds_the_longest_clues_and_every_wrong_guess(drive):
    driver = drive()
    wrong = [grape.id for grape in CONTENT.grapes[:26] if grape.id != "syrah"]
    guessed = {"varietal": "syrah", "clues_shown": 5, "wrong_guesses": wrong}
    out = {"varietal": "melon-de-bourgogne", "out": True, "unmasked_by": 0}
    sit(driver, ["human"] * 6, guessed, out)
    longest = max((text for clue in CONTENT.clues for text in clue.texts), key=len)
    for team in driver.match.state.players:
        team.clues = tuple(structs.replace(clue, text=longest) for clue in team.clues)
    driver.click("team 1")
    for _ in range(2):
        for key, bluffs in (("1", 0), ("2", 1)):
            driver.press(key)
            assert (driver.texts.count(longest), driver.texts.count("Bluff")) == (5, bluffs)
            assert driver.faults() == []
        enlarge_text(driver)


def test_delete_crosses_out_the_grape_that_a_search_found(drive):
    driver = drive()
    sit(driver, ["human", "easy"])
    driver.press("g")
    driver.type("shiraz")
    driver.press("delete")
    assert driver.match.view(0).players[0].crossed_out[1] == ("syrah",)


@pytest.mark.parametrize(("guess", "sound"), [("merlot", "cork"), ("gamay", "wrong")])
def test_a_guess_is_heard_and_with_reduced_motion_all_of_it_is_seen(drive, guess, sound):
    driver = drive(speed="normal")
    rival = {"varietal": "merlot", "guess_tokens": 1, "favors": ["wax-seal"]}
    table = about_to_land(driver, "question", ["human", "easy"], rival)
    clips = []
    for action in ("roll", f"guess {guess}"):
        table.play(action)
        clips += table.timeline.clips
    assert {"dice", "step", sound} <= {clip.sound for clip in clips}
    assert ("cork" in {clip.sound for clip in clips}) == (guess == "merlot")
    assert all(clip.rest is not None for clip in clips)
    for clip in clips:
        clip.draw(driver.stage.canvas, clip.rest)


@pytest.mark.parametrize("size", [cards.SLIP, cards.LARGE_SLIP])
def test_a_slip_stays_on_the_board_and_clear_of_the_pawn(drive, size):
    table = sit(drive(), TWO)
    for space in range(25):
        pawn = table.track.stand(space, 0)[0]
        slip = around(clear_of(pawn, size), *size)
        assert AREA.contains(slip) and not slip.colliderect(around(pawn, *PAWN))
