"""Every button of the prompt line has one place, and the prompt stays large among them."""

from collections import defaultdict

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
            marks = [mark for mark in driver.stage.canvas.texts if mark.rect.y > PROMPT_BAR]
            words = [mark for mark in marks if mark.rect.collidelist([*spots.values()]) < 0]
            sizes |= {(mark.style.size, table._line()[1]) for mark in words}
            assert driver.faults() == []
    for found in places.values():
        assert len(found) == 3 and len({place for _, place in found}) == 1
    assert len(places) == 2 and min(sizes)[0] >= TextSize.CONTROL, min(sizes)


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
