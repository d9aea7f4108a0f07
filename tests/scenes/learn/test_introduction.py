import pytest

from game.catalogue import TITLES
from game.content.rulebooks import load_rulebook
from game.match.seats import EMBLEMS
from game.scenes.learn.introduction import IntroductionScene
from game.scenes.table import TableScene
from game.storage.save import Seat


def start(driver, game):
    driver.app.new_seed = lambda: 1
    driver.click(f"play {game}")
    driver.click("Start")


@pytest.mark.parametrize("game", TITLES)
def test_five_clicks_lead_from_launch_to_a_first_move(drive, game):
    driver = drive()
    start(driver, game)
    driver.click("skip introduction")
    clicks = 3
    if not isinstance(driver.scene, TableScene):
        driver.click(next(name for name in ("Menu", "Close") if name in driver.hotspots))
        clicks += 1
    assert isinstance(driver.scene, TableScene)
    while driver.table.computer_decides:
        driver.wait()
    driver.wait()
    if "lift" in driver.hotspots:
        driver.click("lift")
        clicks += 1
    before = len(driver.match.moves)
    driver.click(
        next(name for name, spot in driver.hotspots.items() if name.startswith("option ") and spot.acts)
    )
    assert len(driver.match.moves) > before
    assert clicks + 1 <= 5


def test_one_click_skips_every_teams_look_at_its_wine(drive):
    driver = drive()
    table = driver.start("sommelier", ["human"] * 4)
    assert "Skip" in driver.texts
    driver.click("Menu")
    assert driver.scene is table


def test_it_appears_once_for_each_game_even_after_a_restart(drive):
    driver = drive()
    start(driver, "vitivini")
    for _ in load_rulebook("vitivini").slides:
        assert isinstance(driver.scene, IntroductionScene)
        driver.click("next")
    assert isinstance(driver.scene, TableScene)

    driver = drive()
    start(driver, "vitivini")
    assert isinstance(driver.scene, TableScene)
    driver.app.show_menu()
    driver.wait()
    start(driver, "viticulture")
    assert driver.hotspots["skip introduction"].key == "escape"


@pytest.mark.parametrize("game", TITLES)
def test_it_can_be_read_aloud_in_a_minute(game):
    slides = load_rulebook(game).slides
    assert 4 <= len(slides) <= 5
    assert sum(len(f"{slide.title} {slide.text}".split()) for slide in slides) <= 120


def slides_before(driver, players, **options):
    seats = [
        Seat(name, "human", emblem) for name, emblem in zip(["Ana", "Ben"][:players], EMBLEMS, strict=False)
    ]
    driver.app.start(
        TITLES["viticulture"], seats, {"edition": "essential", **options}, seed=1, introduction=True
    )
    driver.wait()
    titles = []
    while isinstance(driver.scene, IntroductionScene):
        assert driver.faults() == []
        titles.append(driver.scene.slides[driver.scene.index].title)
        driver.click("next")
    return titles


def test_solo_has_its_own_goal_and_only_what_differs_is_shown_again(drive):
    driver = drive((640, 360))
    first, *rest = (slide.title for slide in load_rulebook("viticulture").slides)
    assert slides_before(driver, 1) == ["Beat the rival", *rest]
    assert [slides_before(driver, players) for players in (1, 2, 2)] == [[], [first], []]


def test_each_of_tuscanys_modules_is_introduced_once_without_the_advice_for_two_seasons(drive):
    driver = drive((640, 360))
    first = slides_before(driver, 2, board="tuscany")
    assert first[-2:] == ["Tuscany: four seasons of work", "Stars on the map"]
    assert "From vine to points" in first and "Save workers for winter" not in first
    everything = {"board": "tuscany", "special_workers": True, "structure_cards": True}
    assert slides_before(driver, 2, **everything) == ["Special workers", "Structure cards"]
    assert slides_before(driver, 2, **everything) == []


def test_the_lesson_stands_for_the_introduction(drive):
    driver = drive((640, 360))
    driver.app.household.learning.change(lambda stored: stored.finish("viticulture", "planting"))
    assert [slides_before(driver, players) for players in (2, 1)] == [[], ["Beat the rival"]]


@pytest.mark.parametrize(("quick", "picture"), [(False, "full-mat"), (True, "full-quick-mat")])
def test_the_slides_show_the_mat_that_will_be_played_on(drive, quick, picture):
    driver = drive()
    seats = [Seat(f"P{seat}", "human", EMBLEMS[seat]) for seat in range(2)]
    driver.app.start(TITLES["vitivini"], seats, {"quick": quick}, introduction=True)
    assert driver.scene.slides[-1].figures[0].picture == f"rules/vitivini/{picture}"
