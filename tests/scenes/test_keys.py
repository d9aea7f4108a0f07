"""A key does what it is bound to and nothing else, on any layout."""

import pygame
import pytest
from pygame import KMOD_ALT, KMOD_CTRL, KMOD_GUI, KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT

from game.scenes.handbook import HandbookScene
from game.scenes.learn.cards import CardsScene, LargeCardScene
from game.scenes.learn.rules import RulesScene
from game.scenes.viticulture.browser import CardBrowser
from game.ui.scene import Scene
from game.ui.widgets.buttons import Button
from tests.scenes.sommelier.play import sit
from tests.scenes.viticulture.test_looks import FACES

VOLUME_UP = (1 << 30) | 128


class Panel(Scene):
    """Buttons that note their use: one for each key, one that is dead, and one with no key."""

    def __init__(self, driver, *keys):
        super().__init__()
        self.used = []
        self.buttons = [Button(key or "bare", self._note(key), key) for key in (*keys, "")]
        self.buttons.append(Button("dead", self._note("dead"), "9", why_not="Not now."))
        driver.stage.show(self)
        driver.wait()

    def _note(self, key):
        return lambda: self.used.append(key)

    def draw(self, canvas):
        for index, button in enumerate(self.buttons):
            button.draw(canvas, (100, 100 + 70 * index, 300, 60))


@pytest.mark.parametrize("code", [0, 0xFC, 0xF1, 0xB4, 0x44F, VOLUME_UP])
def test_a_key_with_no_name_does_not_quit_from_the_menu(drive, code):
    driver = drive()
    menu = driver.scene
    driver.strike(code)
    assert driver.stage.running and driver.scene is menu


def test_of_all_keycodes_only_the_bound_one_acts(drive):
    driver = drive((640, 360))
    panel = Panel(driver, "h")
    codes = [*range(0x600), *((1 << 30) | each for each in range(512)), 0xD800, 0x10FFFF, 0x110000]
    for code in codes:
        driver.stage.pointer.focus_id = None
        driver.strike(code)
    assert panel.used == ["h"]


@pytest.mark.parametrize("modifiers", [KMOD_CTRL, KMOD_ALT, KMOD_GUI, pygame.KMOD_MODE])
def test_a_chord_is_not_its_plain_key(drive, modifiers):
    driver = drive()
    panel = Panel(driver, "h", "return", "1", "escape")
    for key in ("tab", "h", "return", "1", "escape", "space"):
        driver.press(key, modifiers)
    assert (panel.used, driver.stage.pointer.focus) == ([], None)


@pytest.mark.parametrize("modifiers", [pygame.KMOD_CAPS, pygame.KMOD_NUM, KMOD_LSHIFT])
def test_shift_and_the_locks_make_no_chord(drive, modifiers):
    driver = drive()
    panel = Panel(driver, "h")
    driver.press("h", modifiers)
    assert panel.used == ["h"]


@pytest.mark.parametrize(
    ("key", "modifiers"), [("return", KMOD_LALT), ("enter", KMOD_LALT), ("f", KMOD_LCTRL | KMOD_LGUI)]
)
def test_the_usual_chords_switch_full_screen(drive, key, modifiers):
    driver = drive()
    panel = Panel(driver, "return", "f")
    driver.press(key, modifiers)
    assert driver.stage.window.fullscreen and panel.used == []


@pytest.mark.parametrize(
    ("letter", "position", "used"),
    [
        ("я", pygame.KSCAN_Z, ["z"]),
        ("η", pygame.KSCAN_H, ["h"]),
        ("้", pygame.KSCAN_H, ["h"]),
        ("z", pygame.KSCAN_Y, ["z"]),
        ("y", pygame.KSCAN_Z, []),
        ("ü", pygame.KSCAN_H, []),
        ("&", pygame.KSCAN_1, ["1"]),
        ("ě", pygame.KSCAN_2, ["2"]),
    ],
)
def test_a_layout_without_the_letter_or_digit_goes_by_position(drive, letter, position, used):
    driver = drive()
    panel = Panel(driver, "z", "h", "1", "2")
    driver.strike(ord(letter), position, text=letter)
    assert panel.used == used


def test_a_key_is_released_although_the_layout_changed_meanwhile(drive):
    driver = drive()
    panel = Panel(driver, "z")
    driver.send(pygame.KEYDOWN, key=pygame.K_z, scancode=pygame.KSCAN_Z, mod=0)
    driver.send(pygame.KEYUP, key=ord("я"), scancode=pygame.KSCAN_Z, mod=0)
    driver.strike(pygame.K_z, pygame.KSCAN_Z)
    assert panel.used == ["z", "z"]


@pytest.mark.parametrize(
    ("letter", "position"), [("/", pygame.KSCAN_SLASH), ("ß", pygame.KSCAN_MINUS), ("7", pygame.KSCAN_7)]
)
def test_the_question_mark_is_wherever_the_layout_puts_it(drive, letter, position):
    driver = drive()
    panel = Panel(driver, "?", "7")
    driver.strike(ord(letter), position, KMOD_LSHIFT, "?")
    assert panel.used == ["?"]


def test_a_button_answers_to_its_second_key(drive):
    driver = drive()
    panel = Panel(driver, "i")
    panel.buttons[0], panel.dirty = Button("Hint", panel._note("hint"), "i", also="f2"), True
    driver.press("i")
    driver.press("f2")
    assert panel.used == ["hint", "hint"]


def test_a_printed_key_works_after_a_dead_button_was_tried(drive):
    driver = drive()
    panel = Panel(driver, "return")
    driver.press("9")
    assert driver.stage.pointer.explained.id == "dead"
    driver.press("return")
    assert panel.used == ["return"]


def test_a_printed_space_works_wherever_the_focus_is(drive):
    driver = drive()
    panel = Panel(driver, "h", "space")
    for key in ("tab", "space", "return"):
        driver.press(key)
    assert panel.used == ["space", "h"]


def test_enter_rolls_after_a_clue_could_not_be_asked_for(drive):
    driver = drive()
    sit(driver, ["human", "human"], {"clue_tokens": 0})
    assert not next(spot for spot in driver.hotspots.values() if spot.key == "e").acts
    driver.press("e")
    driver.press("return")
    assert driver.match.moves == ["roll"]


@pytest.mark.parametrize(
    ("make", "place"),
    [
        (lambda app: RulesScene(app, app.titles["viticulture"]), "index"),
        (
            lambda app: LargeCardScene(
                app.stage, CardsScene(app.stage, app.titles["vitivini"]).deck.faces, 0
            ),
            "index",
        ),
        (lambda app: CardBrowser(app.stage, FACES[:30], "Cards", secret=False), "page"),
        (HandbookScene, "place"),
    ],
)
def test_one_swipe_turns_one_page(drive, make, place):
    driver = drive((640, 360))
    driver.stage.push(make(driver.app))
    places = []
    for lines in (3, -1, 1):
        driver.swipe(lines)
        places.append(getattr(driver.scene, place))
    assert places == [1, 0, 1]


def test_a_list_follows_the_whole_swipe(drive):
    driver = drive((640, 360))
    lines = []
    Panel(driver).scrolled = lines.append
    driver.swipe(2)
    assert sum(lines) == 24


@pytest.mark.parametrize("key", ["?", "f1"])
@pytest.mark.parametrize("screen", ["play", "learn"])
def test_help_opens_the_rules_before_a_game(drive, screen, key):
    driver = drive((640, 360))
    driver.click(f"{screen} vitivini")
    if screen == "play":
        driver.press("return")
        driver.press("return")
    driver.press(key)
    assert isinstance(driver.scene, RulesScene)
