from itertools import combinations

import pygame
import pytest

from game.core.random import Random
from game.scenes.results import ResultsScene
from game.ui.canvas import Canvas
from game.ui.theme import GLOW
from tests.rules.vitivini.positions import fact, six_cards
from tests.rules.vitivini.probe import GAME, scramble

SIZES = [(1280, 720), (1366, 768), (1920, 1080)]


def trading(*players, **position):
    return {"turn": 0, "step": "wild", "players": list(players)} | position


def play_to_the_end(driver, use):
    """The people play as `medium` would, through `use`. Returns the kinds of decision that they met."""
    kinds = set()
    while not isinstance(driver.scene, ResultsScene):
        assert driver.faults() == []
        match = driver.match
        if "lift" in driver.hotspots or "confirm" in driver.hotspots:
            use("lift" if "lift" in driver.hotspots else "confirm")
        elif driver.table.decision:
            kinds.add(match.decision.kind)
            option = match.game.pick(match.state, match.decision, "medium")
            use("secrets" if option.private and driver.table.viewer.seat is None else f"option {option.id}")
        else:
            driver.wait()
    assert driver.faults() == []
    return kinds


def test_a_whole_game_by_mouse_with_a_break_on_the_way(drive):
    driver = drive()
    driver.app.new_seed = lambda: 5
    driver.click("play vitivini")
    driver.type("Ana")
    driver.click("name 1")
    driver.type("Bo")
    driver.click("preset box")
    for key, value in (("answering", "aloud"), ("advanced", True)):
        for step in (key, f"{key} by seat", f"{key} 1 {value}", "Close"):
            driver.click(step)
    driver.click("Start")
    driver.skip_introduction()
    while not driver.table.decision:
        driver.wait()
    driver.click(f"option {driver.match.decision.legal[0].id}")
    before = driver.match.state
    driver.click("Menu")
    driver.click("Quit")
    assert not driver.stage.running

    driver = drive()
    driver.click("Continue")
    assert driver.match.state == before
    assert play_to_the_end(driver, driver.click) >= {"level", "roll", "answer", "mark", "trade", "aim"}
    winner = driver.match.seats[driver.match.result.winners[0]].name
    assert [seat.name for seat in driver.match.seats] == ["Ana", "Bo", "Rook"]
    assert f"Victory for {winner}!" in driver.texts
    driver.click("Main menu")
    assert "Continue" not in driver.hotspots


def test_a_whole_game_by_keys(drive):
    driver = drive()
    driver.app.new_seed = lambda: 3
    driver.activate("play vitivini")
    for name in ("Ana", "Bo"):
        driver.type(name)
        driver.press("return")
    driver.activate("preset box")
    driver.activate("Start")
    driver.skip_introduction()
    assert play_to_the_end(driver, driver.activate) >= {"level", "answer", "trade", "aim", "pick"}
    driver.wait()
    driver.press("r")
    assert driver.match.result is None and driver.match.seats[1].name == "Bo"


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", [2, 5, 8])
def test_nothing_is_clipped_with_long_names_and_a_big_hand(drive, size, players):
    driver = drive(size)
    hand = [
        "confiscate",
        "money",
        *(fact("Food Pairing", cost, copy) for cost in (2, 3, 4) for copy in (0, 1)),
    ]
    rival = {"coins": 128, "hand_size": 10, "portfolio": six_cards()}
    driver.start(
        "vitivini", ["human"] * players, options={"long": True}, position=trading({"hand": hand}, rival)
    )
    for step in (
        "secrets",
        "option play confiscate",
        "option hand 1",
        "option pick 10",
        "secrets",
        "enlarge 3",
    ):
        assert driver.faults() == []
        driver.click(step)
    assert driver.faults() == []


def test_no_hidden_card_changes_a_pixel_of_the_public_screen(drive):
    driver = drive(speed="normal")
    driver.start("vitivini", ["human", "human", "hard"], position={"turn": 0})
    random, table, compared = Random.seeded(1), driver.table, 0
    while compared < 40:
        table.timeline.skip()
        if table.viewer.seat is None:
            table.refresh()
            driver.wait(0)
            seen, true_state = driver.pixels(), driver.match.state
            driver.match.state = true_state.copy()
            scramble(driver.match.state, None, random)
            table.refresh()
            driver.wait(0)
            assert driver.pixels() == seen
            driver.match.state, compared = true_state, compared + 1
        table.play(driver.match.game.pick(driver.match.state, driver.match.decision, "medium").id)


def title_of(driver, card):
    return driver.match.state.title(card)


def test_a_hand_opens_by_name_and_is_gone_from_the_first_frame_of_the_next_turn(drive):
    driver = drive(speed="normal")
    driver.start("vitivini", ["human"] * 2, position=trading({"hand": [fact()]}))
    driver.settle()
    secret = title_of(driver, fact())
    assert "Show Grandma Betty’s hand" in driver.texts and secret not in driver.texts
    lift = driver.hotspots["secrets 0"].rect
    driver.click("secrets 0")
    assert secret in driver.texts
    assert not any(
        spot.rect.colliderect(lift) for name, spot in driver.hotspots.items() if name.startswith("option")
    )
    driver.click_at(driver.point_on("option end"))
    assert secret not in driver.texts and not any(secret in spot.tip for spot in driver.hotspots.values())


def test_losing_focus_or_pausing_closes_the_hand_and_an_enlarged_card(drive):
    driver = drive()
    driver.start("vitivini", ["human"] * 2, position=trading({"hand": [fact()]}))
    driver.click("secrets")
    driver.click("enlarge 0")
    driver.send(pygame.WINDOWFOCUSLOST)
    driver.wait()
    assert title_of(driver, fact()) not in driver.texts
    driver.click("secrets")
    driver.press("escape")
    driver.press("escape")
    assert driver.table.viewer.seat is None and title_of(driver, fact()) not in driver.texts


@pytest.mark.parametrize(("seats", "open_hands"), [(["human", "easy"], False), (["human", "human"], True)])
def test_there_is_no_curtain_for_one_person_or_with_open_hands(drive, seats, open_hands):
    driver = drive()
    driver.start("vitivini", seats, position=trading({"hand": [fact()]}), open_hands=open_hands)
    assert f"option buy {fact()}" in driver.hotspots


def test_a_computers_hand_is_never_shown_or_offered(drive):
    driver = drive(speed="normal")
    table = driver.start("vitivini", ["hard", "human", "human"], position=trading({"hand": [fact(cost=5)]}))
    table.timeline.skip()
    driver.press("h")
    assert table.viewer.seat is None and title_of(driver, fact(cost=5)) not in driver.texts
    assert not any(name.startswith("option") for name in driver.hotspots)


def test_a_card_that_cannot_be_bought_says_why_when_clicked(drive):
    driver = drive()
    driver.start("vitivini", ["human", "easy"], position=trading({"hand": [fact(cost=5)]}))
    driver.click(f"option buy {fact(cost=5)}")
    assert driver.stage.pointer.explained.why_not == "It costs 5 coins and you have 2."
    assert driver.match.moves == []


def test_a_losing_seventh_card_asks_first_and_can_be_undone(drive):
    driver, card = drive(), fact("Wine Making", 1)
    position = trading({"hand": [card], "portfolio": six_cards()}, {"coins": 40})
    driver.start("vitivini", ["human", "easy"], position=position)
    driver.click(f"option buy {card}")
    driver.press("return")
    assert driver.match.moves == []
    driver.click("confirm")
    assert driver.match.moves == [f"buy {card}"]
    driver.press("z")
    assert driver.match.moves == []


def test_coins_are_counted_as_they_land_and_a_click_skips_ahead(drive):
    driver = drive(speed="normal")
    table = driver.start("vitivini", ["human", "easy"], position=trading({"hand": ["money"]}))
    driver.settle()
    driver.click_at(driver.point_on("option play money"))
    counts = []
    while table.timeline.busy:
        counts.append(table.timeline.shown("coins 0", table.view.players[0].coins))
        driver.wait(0.04)
    assert sorted(set(counts)) == [2, 3, 4] and counts == sorted(counts)
    driver.press("z")
    driver.click("option play money")
    driver.click_at((5, 400))
    assert not table.timeline.busy


def test_every_animation_of_a_game_draws(drive):
    driver = drive((640, 360), speed="fast")
    driver.start("vitivini", ["medium"] * 3, seed=2, options={"advanced": True})
    while not isinstance(driver.scene, ResultsScene):
        driver.table.computer.hurry()
        driver.wait(0.1)
    assert "Counting up…" in driver.texts
    driver.settle()
    assert {"wild", "fact", "roll", "coins"} <= {event.kind for event in driver.match.log}
    assert f"{max(driver.match.result.scores)} points" in driver.texts


def test_time_can_be_called_from_the_pause_menu(drive):
    driver = drive()
    driver.start("vitivini", ["human", "easy"], position=trading({}))
    driver.press("escape")
    driver.click("call time")
    driver.click("confirm")
    play_to_the_end(driver, driver.click)
    assert driver.match.result.rounds == 1


def test_a_wild_that_closes_the_hand_asks_for_a_look_before_the_turn_can_end(drive):
    driver = drive()
    table = driver.start(
        "vitivini",
        ["human"] * 2,
        position=trading({"hand": ["confiscate", fact()]}, {"coins": 3, "hand": []}),
    )
    for name in ("secrets 0", "option play confiscate", "mat 1"):
        driver.click(name)
    assert table.viewer.seat is None and table.view.players[1].coins == 0
    driver.press("return")
    assert table.view.turn == 0 and "Grandma Betty, look at your hand to buy cards." in " ".join(driver.texts)


def test_the_prompt_offers_no_buying_when_nothing_can_be_bought(drive):
    driver = drive()
    driver.start("vitivini", ["human", "easy"], position=trading({"coins": 0, "hand": ["skip", fact()]}))
    driver.settle()
    assert "Grandma Betty, play a Wild, or end your turn." in driver.texts


@pytest.mark.parametrize("players", [4, 8])
def test_each_mat_says_how_many_last_turns_are_left(drive, players):
    driver = drive()
    position = trading({"portfolio": six_cards()[:5]}, *[{}] * (players - 1))
    table = driver.start("vitivini", ["human"] * players, options={"quick": True}, position=position)
    for player, turns in zip(table.match.state.players, [4, 2, 3, 4] * 2, strict=False):
        player.turns = turns
    table.play("end")
    driver.settle()
    assert {
        "First to 5: +3",
        "Last turns",
        "Playing · 1 more after this",
        "Next · 1 turn left",
        "Finished",
    } <= set(driver.texts)
    assert driver.faults() == []


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("count", [7, 9, 10, 14])
def test_a_long_hand_shows_every_word_of_every_card(drive, count, large):
    driver, facts = drive(), [each.id for each in GAME.content.facts]
    driver.app.change_settings(large_text=large)
    for start in range(0, len(facts), count):
        position = trading({"hand": (facts * 2)[start : start + count], "coins": 3}, {"hand": []})
        table = driver.start("vitivini", ["human", "easy"], position=position)
        driver.skip_introduction()
        places = table.hand_places()
        assert len(places) == count and not any(
            one.inflate(16, 16).colliderect(other) for one, other in combinations(places, 2)
        )
        drawn = set(" ".join(driver.texts).split())
        assert all(set(table.card(card).title.split()) <= drawn for card in table.open_hand)
        assert driver.faults() == []


def test_the_rings_of_a_confiscation_do_not_meet(drive, monkeypatch):
    driver, rings = drive(), []
    position = trading({"hand": ["confiscate"]}, {"coins": 3, "portfolio": six_cards()[:3]})
    driver.start("vitivini", ["human", "easy"], position=position)
    driver.skip_introduction()
    driver.click("option play confiscate")
    box = Canvas.box

    def spy(canvas, rect, skin, *more):
        rings.extend([rect] * (skin.border == GLOW))
        box(canvas, rect, skin, *more)

    monkeypatch.setattr(Canvas, "box", spy)
    driver.stage.redraw()
    driver.stage.frame(0)
    assert len(rings) == 5 and not any(one.colliderect(other) for one, other in combinations(rings, 2))


def test_a_cards_number_buys_it_and_with_no_wild_the_step_is_buy(drive):
    driver = drive()
    position = trading({"hand": ["cork", "pizza"], "coins": 9}, {"hand": []})
    table = driver.start("vitivini", ["human", "easy"], position=position)
    assert driver.texts[driver.texts.index("Wild") + 1] == "Buy"  # A step that is done has no number.
    driver.press("2")
    assert list(table.view.players[0].portfolio) == ["pizza"]


@pytest.mark.parametrize(
    ("hand", "spare", "doubts", "caution"),
    [(6, 9, False, "You can keep only 5"), (1, 0, True, "Keep a coin"), (1, 1, True, ""), (1, 0, False, "")],
)
def test_the_prompt_warns_of_the_hand_limit_and_of_spending_the_last_coin(
    drive, hand, spare, doubts, caution
):
    facts, driver = GAME.content.facts[:hand], drive()
    own = {"hand": [each.id for each in facts], "coins": facts[0].cost + spare}
    driver.start(
        "vitivini", ["human", "easy"], options={"doubts": doubts}, position=trading(own, {"hand": []})
    )
    told = [each for each in ("You can keep only 5", "Keep a coin") if each in " ".join(driver.texts)]
    assert told == [caution] * bool(caution) and driver.faults() == []
