from dataclasses import replace

import pytest

from game.catalogue import TITLES
from game.content.errors import ContentError
from game.content.rulebooks import load_rulebook
from game.core.quiz import ANSWERING
from game.core.steps import Choice, step_types
from game.scenes.learn import RulesScene, check_learning
from game.scenes.learn.cards import LargeCardScene
from tests.contract import probe_for


def decision_kinds(game):
    """The kind of every `Choice` that the game's rules define, and the quiz's if it asks questions."""
    rules = TITLES[game].game.rules
    asks = ANSWERING in rules.options(TITLES[game].game.content)
    steps = step_types(f"game.rules.{game}", *["game.core.quiz"] * asks)
    choices = [step for step in steps if issubclass(step, Choice)]
    return {choice.kind for choice in choices if hasattr(choice, "kind")}


@pytest.mark.parametrize("game", TITLES)
def test_every_kind_of_decision_has_its_page(game):
    assert {kind for page in load_rulebook(game).pages for kind in page.decisions} == decision_kinds(game)


def test_help_opens_at_what_is_being_decided(drive):
    driver = drive()
    driver.start("viticulture", ["human", "easy"], position={"season": "summer", "turn": 0})
    driver.click("action build")
    driver.press("f1")
    assert driver.scene.pages[driver.scene.index].id == "building"


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("game", TITLES)
def test_every_slide_and_page_is_readable_by_keyboard(drive, game, large_text):
    driver, book = drive(), load_rulebook(game)
    driver.app.change_settings(large_text=large_text)
    driver.activate(f"learn {game}")
    assert driver.faults() == []
    driver.activate("introduction")
    for slide in book.slides:
        assert slide.title in driver.texts
        assert driver.faults() == []
        driver.press("return")
    driver.activate("rules")
    for page in book.of_edition("").pages:
        shown = " ".join(driver.texts)
        assert all(point.text in shown for point in (*page.points, *page.rulings)), page.id
        assert driver.faults() == [], page.id
        driver.press("right")


@pytest.mark.parametrize("game", TITLES)
def test_every_card_can_be_browsed_and_enlarged(drive, game):
    driver, content, met = drive(), TITLES[game].game.content, set()
    driver.click(f"learn {game}")
    expected = probe_for(game).browsed(content)
    assert ("cards" in driver.hotspots) == bool(expected), (
        "the probe's `browsed` and the title's `decks` differ"
    )
    driver.press("c")
    browser = driver.scene
    for number, _ in enumerate(TITLES[game].decks(content), 1):
        driver.press(str(number))
        for _ in range(browser.pages):
            assert driver.faults() == []
            cards = [name for name in driver.hotspots if name.startswith("card ")]
            met.update(name.removeprefix("card ") for name in cards)
            driver.press("page down")
        driver.activate(cards[-1])
        assert isinstance(driver.scene, LargeCardScene)
        for large_text in (True, False):
            driver.app.change_settings(large_text=large_text)
            driver.press("right")
            assert driver.faults() == []
        driver.press("escape")
    assert met == expected


def test_no_fact_can_be_reached_while_a_question_is_open(drive):
    driver = drive()
    driver.start("vitivini", ["human", "easy"], position={"turn": 0})
    driver.click("option level 1")
    driver.click("Help")
    driver.click("cards")
    driver.press("c")
    assert isinstance(driver.scene, RulesScene)
    driver.click("page buying")
    assert " ".join(driver.texts).count("Hidden until you answer") == 5


@pytest.mark.parametrize("game", ["vitivini", "sommelier"])
def test_pages_mark_every_figure_that_tells_of_wine(game):
    content = TITLES[game].game.content
    facts = {card.id for card in (*getattr(content, "facts", ()), *getattr(content, "grapes", ()))}
    telling = ("/wine", "/team", "/guide", "vitivini/question")
    figures = [figure for page in load_rulebook(game).pages for figure in page.figures]
    spoilers = [figure for figure in figures if figure.card in facts or figure.picture.endswith(telling)]
    assert spoilers
    assert all(figure.spoils for figure in spoilers)


def test_the_check_loads_everything_and_names_a_missing_card():
    assert check_learning(TITLES).endswith("lesson chapters load.")
    with pytest.raises(ContentError, match="'pizza', which is in no deck"):
        check_learning({"vitivini": replace(TITLES["vitivini"], decks=lambda content: ())})


def test_a_broken_rulebook_is_named(tmp_path):
    (tmp_path / "broken.toml").write_text(
        '[[slides]]\ntitle = "A"\ntext = "B"\nfigures = [{}]', encoding="utf-8"
    )
    with pytest.raises(ContentError, match=r"broken\.toml is not valid: a figure needs either"):
        load_rulebook("broken", tmp_path)


def test_a_long_contents_list_reaches_every_page_and_stays_put(drive):
    driver = drive((640, 360))
    driver.click("learn viticulture")
    driver.click("rules")
    first = set(driver.hotspots)
    driver.click("more pages")
    later = set(driver.hotspots)
    assert {f"page {page.id}" for page in driver.scene.pages} <= first | later
    driver.click("page tuscany-year")
    assert set(driver.hotspots) == later
