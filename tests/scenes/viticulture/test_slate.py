"""The slate, the panels' last moves and the log."""

import re
import time

import pytest
from pygame import Surface

from game.core.decision import Event
from game.match.games import GAMES
from game.match.turns import turns
from game.rules.viticulture import spots
from game.scenes.viticulture import cards, layout
from game.scenes.viticulture.slate import chronicle
from game.scenes.viticulture.slate.retelling import Entry, Interest, Retelling, goal_reached
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eve", "Flo"]


def sent(seat, action):
    text = f"{NAMES[seat]} sent a worker."
    return Event("worker", seat, text, source=spots.workers(seat), target=spots.space(action, 1))


def test_a_short_wording_keeps_its_verbs_and_a_panel_forgets_last_year(drive):
    table = drive((640, 360)).start("viticulture", ["human", "human"])
    log = [
        sent(1, "fill-order"),
        Event("wine", 1, "…", source=spots.wine(1, "red", 2), target=spots.STAGE, cards=("order",)),
        Event("vp", 1, "…", amount=4),
        Event("vp", 0, "…", amount=1),
        Event("season", None, "…", item="year-end", number=2),
        Event("season", None, "…", item="spring", number=3),
        Event("wake", 2, "…", number=5),
    ]
    retold = Retelling(log, turns("viticulture", log, NAMES), NAMES[:3], table.view.game_board, {})
    delivery, year, _ = retold.news(0)
    assert delivery.wordings[0] == "Filled an order and gained 4 points; Ana gained 1 point."
    assert "Filled an order and gained 4 points (+1\u00a0more)" in delivery.wordings
    assert year.head == "Year 2 ended"
    assert [moves[:1] for moves in retold.last_moves] == [[], [], ["Woke on row 5"]]


def test_workers_who_come_back_are_counted_together_wherever_they_stood(drive):
    table = drive((640, 360)).start("viticulture", ["human", "human"])
    posts = spots.space("tour", 1), spots.action("build"), spots.structure(1, "yoke")
    back = [Event("worker", 1, "Ben took back a worker.", source=at, target=spots.workers(1)) for at in posts]
    log = [sent(1, "summer-visitor"), *back]
    retold = Retelling(log, turns("viticulture", log, NAMES), NAMES[:2], table.view.game_board, {})
    assert [entry.wordings[0] for entry in retold.news(0)] == ["Got 3 workers back."]


def test_the_log_opens_at_the_first_unread_turn_and_l_closes_it(drive):
    driver = drive((640, 360))
    table = driver.start("viticulture", ["human", *["easy"] * 5], names=NAMES)
    while not table.options or "log more" not in driver.hotspots or len(table.told) < 30:
        table.play(table.match.decision.legal[-1].id)
        driver.wait()
    driver.wait()
    assert driver.faults() == []
    driver.click("log more")
    assert driver.scene.scroll.first <= driver.scene.unread == table._retell().news(0)[0].at
    driver.press("l")
    assert driver.scene is table


def test_more_tells_the_turns_that_the_slate_left_out_and_opens_the_log_at_them(drive):
    driver = drive((640, 360))
    sight = driver.start("viticulture", ["human", "human"])._sight(driver.stage.canvas)
    long = "Did a great many things, " * 3
    interests = Interest.HIGH, Interest.HIGH, Interest.PASS, Interest.PASS, Interest.HIGH
    entries = [Entry(10 * at, 1, "Ben", [long], long, each) for at, each in enumerate(interests)]
    opened = []
    chronicle.draw(sight, entries, {}, opened.append, None)
    more = [spot for spot in sight.canvas.hotspots if spot.id == "log more"][-1]
    more.action()
    assert opened == [20] and more.tip.count(f"Ben: {long}") == 2


def test_a_crowded_solo_slate_keeps_its_latest_entry(drive):
    driver = drive((640, 360))
    table = driver.start(
        "viticulture", ["human"], 6, {"edition": "essential"}, position={"players": [{"hand_size": 9}]}
    )
    match, crowded = table.match, 0
    while table.view.year < 5:
        table.play(match.game.pick(match.state, match.decision, "medium").id)
        driver.wait(0)
        if (more := driver.hotspots.get("log more")) and more.rect.colliderect(layout.CHRONICLE):
            crowded += 1
            assert more.rect.left == layout.CHRONICLE.left
    assert crowded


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
    for part in ("Ben and Dee each said no", "gained 1 point", "Ana reached the goal of 20"):
        assert part in text
    assert "Cy paid 1 lira and trained a worker" in text and "Harvested red 1 + white 1." in text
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


def winter(driver, *players, kinds=None):
    position = {"season": "winter", "turn": 0, "players": list(players)}
    kinds = kinds or ["human"] * len(players)
    return driver.start(
        "viticulture", kinds, options={"edition": "essential"}, position=position, names=NAMES
    )


def retell(table, *events):
    log = [sent(1, "summer-visitor"), *events]
    return Retelling(log, turns("viticulture", log, NAMES), NAMES, table.view.game_board, table._faces).news(
        0
    )[0]


def card(name, source, target):
    return Event("card", 1, "…", source=source, target=target, item=name)


def test_each_visitor_has_its_own_sentence_and_like_deeds_are_summed(drive):
    table, hand = winter(drive((640, 360)), {}, {}), spots.hand(1)
    entry = retell(
        table,
        card("pawnbroker", hand, spots.STAGE),
        *[card("pinot", hand, spots.discard("vine"))] * 4,
        Event("vp", 1, "…", amount=3),
        card("barn-raiser", hand, spots.STAGE),
        *(
            Event("build", seat, "…", item=name)
            for seat, name in ((1, "yoke"), (0, "trellis"), (2, "cottage"))
        ),
    )
    assert entry.wordings[0] == (
        "Played Pawnbroker, discarded 4 cards and gained 3 points. "
        "Played Barn Raiser and built the yoke; Ana built the trellis; Cy built the cottage."
    )
    assert entry.gist.endswith("built the yoke; Cy built the cottage (+2\u00a0more)")


def test_a_trade_is_told_once(drive):
    table = winter(drive((640, 360)), {}, {})
    trade = [
        Event("trade", 1, "Ben traded 1 point for 2 cards.", source="give points", item="cards"),
        Event("vp", 1, "Ben lost 1 point.", item="trade", amount=-1),
        *[Event("draw", 1, "Ben drew an order.", item="order")] * 2,
    ]
    assert retell(table, *trade * 2).wordings[0] == "Traded 1 point for 2 cards twice and drew 4 orders."
    other = Event("trade", 1, "Ben traded 3 lira for 1 point.", source="give lira", item="points")
    assert retell(table, other, *trade).wordings[0].startswith("Traded 3 lira for 1 point, then 1 point for")


@pytest.mark.parametrize("large", [False, True])
def test_no_turn_or_deed_leaves_the_slate_without_a_mark(drive, large):
    driver = drive((640, 360))
    driver.app.change_settings(large_text=large)
    table = driver.start("viticulture", ["human", *["easy"] * 4], 3, {"edition": "essential"}, names=NAMES)
    match, beside_the_hand = table.match, False
    while table.view.year < 3:
        table.play(match.game.pick(match.state, match.decision, "easy").id)
        if match.decision.seat:
            continue
        driver.wait(0)
        marks = [each for each in driver.stage.canvas.texts if each.rect.top > layout.CHRONICLE.top]
        text = " ".join(mark.text for mark in marks)
        entries = table._retell().news(0)
        for entry in entries:
            cuts = [each.endswith("more)") for each in entry.wordings]
            assert cuts == [at > 1 for at in range(len(cuts))]
        missing = [each for each in entries if not any(words in text for words in each.wordings)]
        assert not missing or re.search(r"\b\d+ more", text)
        beside_the_hand |= "Before that" in text
        assert driver.faults() == []
    assert beside_the_hand


def test_answers_to_my_card_stay_on_my_slate(drive):
    driver = drive((640, 360))
    table = winter(driver, {"hand": ["guild-master"]}, {"lira": 5}, kinds=["human", "easy"])
    for move in ("place winter-visitor 1", "play guild-master", "accept guild-master", "place cart"):
        table.play(move)
    driver.wait()
    assert "Ben paid 1 lira and trained a worker" in slate(driver)[0]


def test_the_slate_tells_the_gifts_and_the_solo_rivals_blocks(drive):
    driver = drive((640, 360))
    table = driver.start("viticulture", ["human"], options={"edition": "essential"}, names=NAMES)
    table.play("inherit lira")
    table.play("wake 4")
    driver.wait()
    text = slate(driver)[0]
    assert f"Inherited {table.view.players[0].lira - 1} lira." in text and "The rival Drew a card" in text


def test_a_star_that_a_pass_moves_outranks_the_cart_and_is_in_the_gist(drive):
    table = winter(drive((640, 360)), {}, {})
    log = [
        sent(1, "tour"),
        Event("lira", 1, "Ben gained 1 lira.", target=spots.lira(1), amount=1),
        Event("pass", 1, "Ben passed.", number=1),
        Event("star", 1, "Ben moved a star from Pisa to Arezzo."),
    ]
    tour, star = Retelling(log, turns("viticulture", log, NAMES), NAMES, table.view.game_board, {}).news(0)
    assert star.interest > tour.interest and "a star from Pisa to Arezzo" in star.gist


def test_one_hurry_up_runs_on_to_the_next_persons_turn(drive):
    driver = drive((640, 360))
    driver.app.speed_override = "normal"
    driver.app.apply_settings()
    table = winter(driver, {}, {}, {}, {}, kinds=["human", *["easy"] * 3])
    driver.settle()
    table.play("place cart")
    driver.wait()
    driver.press("space")
    deadline = time.monotonic() + 30  # The computers think on a thread, and no time passes on the table.
    while table.computer_decides and time.monotonic() < deadline:
        driver.wait(0)
    assert table.match.decision.seat == 0 and len(table.match.moves) > 3


def test_a_price_a_points_source_and_a_repeated_vine_are_told(drive):
    entry = retell(
        winter(drive((640, 360)), {}, {}),
        Event("build", 1, "…", item="windmill", amount=5),
        *[Event("vine", 1, "…", source=spots.STAGE, item="pinot")] * 2,
        Event("vp", 1, "…", item="windmill", amount=1),
    )
    told = "Built the windmill for 5 lira, planted Pinot twice and gained 1 point from the windmill."
    assert entry.wordings[0] == told
