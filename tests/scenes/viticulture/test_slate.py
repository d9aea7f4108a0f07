"""The slate, the panels' last moves and the log."""

import pytest
from pygame import Surface

from game.core.decision import Event
from game.match.games import GAMES
from game.match.turns import turns
from game.rules.viticulture import spots
from game.scenes.viticulture import cards, layout
from game.scenes.viticulture.retelling import Retelling, goal_reached
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eve", "Flo"]


def sent(seat, action):
    text = f"{NAMES[seat]} sent a worker."
    return Event("worker", seat, text, source=spots.workers(seat), target=spots.space(action, 1))


def test_a_short_wording_keeps_its_verbs_and_a_panel_forgets_last_year(drive):
    table = drive((640, 360)).start("viticulture", ["human", "human"])
    log = [
        sent(1, "fill"),
        Event("wine", 1, "…", source=spots.wine(1, "red", 2), target=spots.STAGE, cards=("order",)),
        Event("vp", 1, "…", amount=4),
        Event("vp", 0, "…", amount=1),
        Event("season", None, "…", item="year-end", number=2),
        Event("season", None, "…", item="spring", number=3),
        Event("wake", 2, "…", number=5),
    ]
    retold = Retelling(log, turns("viticulture", log, NAMES), NAMES[:3], table.view.game_board, {})
    delivery, year, _ = retold.news(0)
    assert "Filled an order and gained 4 points." in delivery.wordings
    assert "Ana gained 1 point" in delivery.wordings[1]
    assert year.head == "Year 2 ended"
    assert [moves[:1] for moves in retold.last_moves] == [[], [], ["Woke on row 5"]]


def test_the_log_opens_at_the_first_unread_turn_and_l_closes_it(drive):
    driver = drive((640, 360))
    table = driver.start("viticulture", ["human", *["easy"] * 5], names=NAMES)
    while not table.options or "log more" not in driver.hotspots or len(table.told) < 30:
        table.play(table.match.decision.legal[-1].id)
        driver.wait()
    driver.wait()
    assert "Passed." not in driver.texts and driver.faults() == []
    driver.click("log more")
    assert driver.scene.scroll.first <= driver.scene.unread == table.missed(0)[0].at
    driver.press("l")
    assert driver.scene is table


def test_card_thumbnails_take_no_room_from_the_maps():
    canvas = Canvas(Surface((1, 1)), 1, SurfaceCache(1000))
    kept = canvas.cache.get("map", lambda: Surface((4, 4)))
    first, second, *_ = GAMES["viticulture"].content.cards.values()
    made = cards.thumbnail(canvas, first)
    cards.thumbnail(canvas, second)
    assert cards.thumbnail(canvas, first) is made and canvas.cache.peek("map") is kept


def slate(driver):
    marks = [mark for mark in driver.stage.canvas.texts if layout.CHRONICLE.contains(mark.rect)]
    return " ".join(mark.text for mark in marks).replace("\u00a0", " "), min(
        mark.style.size for mark in marks
    )


@pytest.mark.parametrize("large", [False, True])
def test_the_slate_keeps_refusals_harvests_and_the_goal_at_any_size(drive, large):
    driver = drive((1366, 768))
    driver.app.change_settings(large_text=large)
    players = [
        {"hand": ["guild-master"], "vp": 19, "lira": 5},
        {"fields": [["pinot"], [], []], "lira": 5},
        {"lira": 5},
        {"lira": 5},
    ]
    position = {"season": "winter", "turn": 0, "players": players}
    table = driver.start(
        "viticulture", ["human"] * 4, options={"edition": "essential"}, position=position, names=NAMES
    )
    table.play("place winter-visitor 1")
    table.play("play guild-master")
    while (asked := table.match.decision).kind == "offer":
        table.play(f"{'accept' if asked.seat == 2 else 'decline'} guild-master")
    table.play("place harvest 1")
    driver.wait()
    text, size = slate(driver)
    for part in ("Ben and Dee said no", "gained 1 point", "Ana reached the goal of 20"):
        assert part in text
    assert "red grape of quality 1" in text
    assert "Harvested red\u00a01 + white\u00a01." in table._retell().news(2)[-1].wordings
    assert size >= 30 or not large
    assert driver.faults() == []


@pytest.mark.parametrize("edition", ["classic", "essential"])
def test_the_set_up_is_nobodys_turn(drive, edition):
    table = drive((640, 360)).start("viticulture", ["human"] * 2, options={"edition": edition})
    while table.match.decision.kind == "inherit":
        assert table.turns == []
        table.play("inherit lira")
    table.play("wake 4")
    table.timeline.skip()
    assert [turn.events[0].kind for turn in table.turns] == ["wake"]


def test_the_goal_is_marked_where_it_was_first_reached_and_only_while_it_holds():
    log = [Event("vp", seat, amount=amount) for seat, amount in ((0, 1), (1, 2), (0, 3), (1, 1))]
    assert goal_reached(log, [22, 21], 20) == (1, 20)
    assert goal_reached([*log[:2], Event("vp", 1, amount=-1)], [19, 19], 20) is None
