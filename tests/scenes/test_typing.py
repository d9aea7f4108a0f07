"""Every box that takes typing behaves alike."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT

from game.scenes.handbook import HandbookScene
from game.scenes.packs.form import CardForm
from game.ui.widgets.text_edit import TextEdit
from tests.scenes.sommelier.test_guide import ALONE, SYRAH, open_guide

OPENERS = {
    "name": lambda driver: driver.click("play vitivini"),
    "card": lambda driver: driver.stage.push(CardForm(driver.stage, None, False, print)),
    "handbook": lambda driver: driver.stage.push(HandbookScene(driver.app)),
    "guide": lambda driver: open_guide(driver, ALONE, SYRAH),
}


def opened(drive, box):
    driver = drive((960, 540))
    OPENERS[box](driver)
    driver.wait()
    return driver


@pytest.fixture(params=OPENERS)
def driver(request, drive):
    return opened(drive, request.param)


def along(driver, text, share):
    """The window position that far along some drawn text."""
    rect = next(mark.rect for mark in driver.stage.canvas.texts if mark.text == text)
    return (rect.x + rect.w * share) / 2, rect.centery / 2


@pytest.mark.parametrize(("command", "word"), [(KMOD_LCTRL, KMOD_LCTRL), (KMOD_LGUI, KMOD_LALT)])
def test_words_are_selected_cut_and_pasted(driver, command, word):
    driver.type("zin fan")
    plain = driver.pixels()
    driver.press("left", word | KMOD_LSHIFT)
    assert driver.pixels() != plain
    driver.press("x", command)
    assert pygame.scrap.get_text() == "fan" and "zin " in driver.texts
    driver.press("home")
    driver.press("v", command)
    driver.press("a", command)
    driver.press("c", command)
    assert pygame.scrap.get_text() == "fanzin "
    driver.type("qq")
    assert "qq" in driver.texts and driver.faults() == []


def test_a_quick_paste_is_not_lost_on_any_layout(driver):
    pygame.scrap.put_text("zin\r\n")
    driver.strike(pygame.K_v, pygame.KSCAN_V, KMOD_LCTRL)
    driver.strike(ord("м"), pygame.KSCAN_V, KMOD_LCTRL, "м")
    assert "zinzin" in driver.texts


def test_the_mouse_places_the_caret_and_selects(driver):
    driver.type("zin fan")
    driver.drag(along(driver, "zin fan", 0), along(driver, "zin fan", 0.45))
    driver.type("q")
    driver.click_at(along(driver, "q fan", 0.8), clicks=2)
    driver.type("zz")
    driver.click_at(along(driver, "q zz", 0))
    driver.send(pygame.MOUSEMOTION, pos=along(driver, "q zz", 1))
    driver.type("x")
    driver.click_at(along(driver, "xq zz", 0.5), clicks=3)
    driver.press("c", KMOD_LCTRL)
    assert pygame.scrap.get_text() == "xq zz"


def test_a_composition_shows_and_its_keys_do_nothing_else(driver):
    scene = driver.scene
    driver.type("z")
    driver.compose("さけ")
    assert "zさけ" in driver.texts
    for key in ("backspace", "tab", "escape", "return"):
        driver.press(key)
    driver.type("酒")
    driver.press("left")
    driver.type("q")
    assert "zq酒" in driver.texts and driver.scene is scene


def test_letters_of_any_layout_stay_in_their_box(driver):
    for letter in "grüñяi?":
        driver.strike(ord(letter), text=letter)
    driver.strike(pygame.K_h, modifiers=KMOD_LALT, text="h")
    driver.strike(pygame.K_q, modifiers=pygame.KMOD_RALT, text="@")
    assert "grüñяi?@" in driver.texts


def test_a_composition_with_no_box_does_not_swallow_keys(drive):
    driver = drive()
    driver.compose("ni")
    driver.press("tab")
    assert driver.stage.pointer.focus


def test_a_name_keeps_to_its_limit_wherever_the_caret_is(drive):
    driver = opened(drive, "name")
    driver.type("i" * 15)
    driver.press("home")
    driver.type("jl")
    assert "j" + "i" * 15 in driver.texts and "That is as long as a name can be." in driver.texts


@pytest.mark.parametrize(("box", "length"), [("card", 900), ("handbook", 40), ("guide", 20)])
def test_long_text_scrolls_to_keep_the_caret_in_its_box(drive, box, length):
    driver = opened(drive, box)
    driver.type("<" + "W" * (length - 2) + ">")
    area = driver.hotspots["Question" if box == "card" else "search"].rect
    for key, end in (("home", "<"), ("end", ">")):
        driver.press(key)
        marks = [mark for mark in driver.stage.canvas.texts if area.contains(mark.rect)]
        caps = [mark.rect for mark in marks if mark.text == "Esc"]
        typed = [mark for mark in marks if mark.text != "Esc"]
        assert set("".join(mark.text for mark in typed)) == {"W", end}
        assert area.contains(driver.stage.canvas.caret)
        assert not any(mark.rect.collideobjects(caps) for mark in typed)


KEYS = [
    modifier + key
    for modifier in ("", "shift+", "ctrl+", "ctrl+shift+", "cmd+")
    for key in ("left", "right", "home", "end", "backspace")
]


@given(st.lists(st.tuples(st.sampled_from(KEYS), st.text(max_size=6)), max_size=20))
def test_the_caret_and_the_length_stay_in_bounds(steps):
    edit = TextEdit("box", longest=12)
    for key, typed in steps:
        edit.pressed(key)
        edit.insert(typed)
        assert 0 <= min(edit.caret, edit.anchor) <= max(edit.caret, edit.anchor) <= len(edit.text) <= 12
