"""Every button of the prompt line has one place, and the prompt stays large among them."""

from collections import defaultdict
from itertools import product

import pytest

from game.ui.theme import PROMPT_BAR, WIDTH, TextSize

NAMES = ["Ann", "Grandpa", "Rook"]


def bars_of_a_game(driver, game, moves=45):
    """Yields at each decision of two people, with the hand closed and then open."""
    table = driver.start(game, ["human", "human"], seed=3, names=NAMES)
    for _ in range(moves):
        while driver.scene is not table:
            driver.stage.pop()
        driver.wait()
        if "lift" in driver.hotspots:
            driver.press("o")
        yield table
        if "secrets" in driver.hotspots and table.viewer.seat is None:
            driver.press("o")
            yield table
        match = table.match
        table.play(match.game.pick(match.state, match.decision, "medium").id)
        if match.decision is None:
            return


def test_hint_and_the_hand_keep_one_place_in_every_game_and_the_prompt_stays_large(drive):
    driver, places, sizes = drive(), defaultdict(set), set()
    driver.app.change_settings(large_text=True)
    for game in ("viticulture", "vitivini", "sommelier"):
        for table in bars_of_a_game(driver, game):
            spots = {name: spot.rect for name, spot in driver.hotspots.items() if spot.rect.y > PROMPT_BAR}
            for name, kind in (("hint", "hint"), ("secrets", "secret"), ("wine", "secret")):
                if name in spots:
                    places[kind].add((game, spots[name].topleft))
                    assert spots[name].right < WIDTH / 4
            marks = [mark for mark in driver.stage.canvas.texts if mark.rect.centery > PROMPT_BAR]
            words = [mark for mark in marks if mark.rect.collidelist([*spots.values()]) < 0]
            sizes |= {(mark.style.size, table._line()[1]) for mark in words}
            assert driver.faults() == []
    for found in places.values():
        assert len(found) == 3 and len({place for _, place in found}) == 1
    assert len(places) == 2 and min(sizes)[0] >= TextSize.HEADING, min(sizes)


def test_a_prompt_of_any_length_is_no_smaller_with_large_text_and_stays_in_the_bar(drive, monkeypatch):
    driver = drive((1366, 768))
    table = driver.start("vitivini", ["human", "human"], seed=3, names=NAMES)
    sizes = {}
    for large, count in product((False, True), range(4, 60, 5)):
        monkeypatch.setattr(table, "_line", lambda count=count: (0, " ".join(["jolly"] * count)))
        driver.app.change_settings(large_text=large)
        table.dirty = True
        driver.wait()
        marks = [mark for mark in driver.stage.canvas.texts if mark.text.startswith("jolly")]
        sizes[large, count] = marks[0].style.size, len(marks)
        assert min(mark.rect.y for mark in marks) >= PROMPT_BAR - 4 and driver.faults() == []
        last_row = {tuple(driver.stage.window.surface.get_at((x, 767))) for x in range(1366)}
        assert max(red for red, *_ in last_row) < 60, "a letter or the table reaches the screen's edge"
    assert all(size >= sizes[False, count][0] for (_, count), (size, _) in sizes.items())
    assert (TextSize.HEADING, 2) in sizes.values()


@pytest.mark.parametrize("game", ["viticulture", "vitivini"])
def test_a_second_click_on_hide_hand_does_not_show_the_next_hand(drive, game):
    driver = drive()
    table = next(each for each in bars_of_a_game(driver, game) if "secrets" in driver.hotspots)
    table.open_secrets(1 - table.viewer.owner)
    driver.wait()
    place = driver.point_on("secrets")
    for _ in range(2):
        driver.click_at(place)
        driver.wait()
    assert table.viewer.seat is None and "confirm" in driver.hotspots


def test_undo_never_takes_the_place_of_hide_hand_when_secrets_are_open(drive):
    driver = drive()
    table = driver.start("viticulture", ["human", "human"], seed=3, names=NAMES, open_hands=True)
    while "Undo" not in driver.hotspots:
        table.play(table.match.decision.legal[0].id)
        driver.wait()
    undo = driver.hotspots["Undo"].rect
    table.open_secrets(1 - table.viewer.owner)
    driver.wait()
    assert not driver.hotspots["secrets"].rect.colliderect(undo)
