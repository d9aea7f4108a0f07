import pygame
import pytest
from pygame import FRect

from game.content.handbook import MAP_WIDTH
from game.scenes.handbook import HandbookScene, page_for
from game.scenes.handbook.paper import LEFT, RIGHT
from game.scenes.handbook.plates import MAP_CORNER
from game.ui.canvas import around


@pytest.fixture
def read(drive):
    def open_book(page="", **settings):
        driver = drive(**settings)
        driver.stage.push(HandbookScene(driver.app, page))
        driver.wait()
        return driver

    return open_book


def at(driver):
    return driver.scene.opening.id


def check_page(driver, page):
    marks = driver.stage.canvas.texts
    body = [mark for mark in marks if mark.style.face == "text" and RIGHT.colliderect(mark.rect)]
    assert " ".join(mark.text for mark in body) == " ".join(page.paragraphs)
    assert all(mark.style.size >= 26 and RIGHT.inflate(2, 0).contains(mark.rect) for mark in body), page.id
    if chart := driver.scene.book.maps.get(page.plates[0].map):
        frame = FRect(MAP_CORNER, (MAP_WIDTH, chart.height))
        places = [*chart.vineyards, *chart.towns]
        dots = [around(chart.project(place.east, place.north), 10).move(MAP_CORNER) for place in places]
        names = [mark for mark in marks if frame.colliderect(mark.rect)]
        assert {place.name for place in (*places, *chart.rivers)} <= {mark.text for mark in names}
        astray = [
            mark.text for mark in names if not frame.contains(mark.rect) or mark.rect.collidelistall(dots)
        ]
        assert astray == []
    if diagram := driver.scene.book.diagrams.get(page.plates[0].diagram):
        check_diagram(marks, diagram)


def check_diagram(marks, diagram):
    frame = FRect(MAP_CORNER, (MAP_WIDTH, diagram.height))
    written = [mark for mark in marks if frame.colliderect(mark.rect)]
    drawn = " ".join(mark.text for mark in written)
    assert all(each.text in drawn for each in (*diagram.panels, *diagram.notes, *diagram.callouts))
    dots = [around((each.to_x, each.to_y), 10).move(MAP_CORNER) for each in diagram.callouts]
    assert [
        mark.text for mark in written if not frame.contains(mark.rect) or mark.rect.collidelistall(dots)
    ] == []


def test_every_opening_fits_from_cover_to_cover(read):
    driver = read()
    pages = {page.id: page for page in driver.scene.book.pages}
    for opening in driver.scene.openings:
        assert at(driver) == opening.id
        assert driver.faults() == [], opening.id
        if opening.id in pages:
            check_page(driver, pages.pop(opening.id))
        driver.press("right")
    assert pages == {}
    assert at(driver) == opening.id
    assert "Next" not in driver.hotspots


def test_it_opens_at_a_cards_page_or_else_at_the_contents(read):
    driver = read(page_for("merlot"))
    assert "A family from Bordeaux" in driver.texts
    assert HandbookScene(driver.app, "no such page").opening.id == "contents"
    driver.press("escape")
    assert not isinstance(driver.scene, HandbookScene)


def test_the_mouse_reaches_everything(read):
    driver = read()
    route = [
        ("open chapter-4", "chapter-4"),
        ("open italy", "italy"),
        ("Next", "spain"),
        ("Back", "italy"),
        ("tab chapter-2", "chapter-2"),
        ("Glossary", "glossary"),
        ("word Cooper", "barrels"),
        ("Contents", "contents"),
    ]
    for target, page in route:
        driver.click(target)
        assert at(driver) == page
    driver.send(pygame.MOUSEWHEEL, y=-1)
    assert at(driver) == "chapter-1"


def test_the_keyboard_reaches_everything(read):
    driver = read()
    driver.activate("open chapter-3")
    driver.activate("open bubbles")
    for key, page in [
        ("page down", "making-sparkling"),
        ("left", "bubbles"),
        ("end", "glossary"),
        ("home", "contents"),
    ]:
        driver.press(key)
        assert at(driver) == page


def test_a_marked_word_explains_itself(read):
    driver = read("place")
    driver.hover("term Terroir")
    assert "soil, slope and climate" in driver.stage.pointer.explained.tip


def test_typing_searches_at_once_and_enter_opens_the_best_page(read):
    driver = read("italy")
    for letter in "GEWURZx":
        driver.type(letter)
    assert "No page has that" in driver.texts
    driver.press("backspace")
    assert "open perfumed" in driver.hotspots
    driver.press("return")
    assert at(driver) == "perfumed"
    marked = driver.pixels()
    driver.click("Clear search")
    assert driver.pixels() != marked


def test_escape_leaves_the_search_before_it_closes_the_book(read):
    driver = read("italy")
    driver.type("cork")
    driver.press("escape")
    assert "Italy, top to toe" in driver.texts
    driver.press("escape")
    assert not isinstance(driver.scene, HandbookScene)


def test_long_results_turn_like_pages(read):
    driver = read()
    driver.type("wine")
    listed = []
    for _ in range(8):
        assert driver.faults() == []
        listed += [name for name in driver.hotspots if name.startswith("open ") and name not in listed]
        driver.press("right")
    assert listed == [f"open {hit.page.id}" for hit in driver.scene.book.search("wine")]
    assert len(listed) > 30


@pytest.mark.parametrize("text", ["W" * 200, "\u200b", "🍇酒", "(*", " "])
def test_odd_typing_does_no_harm(read, text):
    driver = read()
    driver.click("search")
    driver.type(text)
    assert driver.faults() == []
    assert not any(LEFT.colliderect(spot.rect) for spot in driver.hotspots.values())


def test_the_key_that_opens_the_book_is_not_typed_into_it(drive):
    driver = drive()
    driver.wait()
    driver.stage.push(HandbookScene(driver.app))
    driver.type("h")
    assert "The Wine Handbook" in driver.texts


def test_a_turning_leaf_survives_quick_clicks_and_a_resize(read):
    driver = read("climber", speed="normal")
    for _ in range(2):
        driver.click_at(driver.point_on("Next"))
        driver.stage.frame(0.1)
    assert at(driver) == "inside"
    assert driver.scene.timeline.busy
    driver.stage.window.resize((960, 600))
    driver.settle()
    assert "Inside a grape" in driver.texts


def test_large_text_grows_the_lists_and_says_each_caption_and_folio_once(drive):
    driver, folios = drive(), []
    driver.app.change_settings(large_text=True)
    driver.wait()
    driver.stage.push(HandbookScene(driver.app))
    driver.wait()
    scene, canvas = driver.scene, driver.stage.canvas

    def smallest():
        return min(mark.style.size for mark in canvas.texts if 130 < mark.rect.y < 960)

    assert smallest() >= 33 and driver.faults() == []
    for opening in scene.openings:
        page = next((each for each in scene.book.pages if opening.id == f"{each.id} pictures"), None)
        folios += filter(None, [opening.folio])
        if page or (opening.chapter and not opening.folio):
            scene.go(opening.id)
            scene.timeline.skip()
            driver.stage.redraw()
            driver.wait()
            assert driver.faults() == [], opening.id
            if page:
                drawn = " ".join(driver.texts)
                assert [each.caption for each in page.plates if drawn.count(each.caption) != 1] == []
            else:
                assert smallest() >= 28
    assert len(set(folios)) == len(folios) == 2 * len(scene.book.pages)
    driver.type("red")
    assert smallest() >= 30 and driver.faults() == []
    driver.press("page down")
    driver.press("return")
    assert at(driver) == scene.hits[6].page.id
