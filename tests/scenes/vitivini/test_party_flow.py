"""The table watches as much of a turn as it can, knows what the last ones are for, and keeps its places."""

import pytest

from game.core.errors import RuleError
from game.core.rules import TABLE
from game.match.attendance import as_it_was
from game.match.lookback.watching import PastSession
from game.match.match import Match
from game.match.requests import Join
from game.rules.vitivini import outlook
from game.scenes.results import ResultsScene
from game.scenes.table.latecomers import deal_in
from game.scenes.vitivini.motion import LAID_DOWN, moving
from game.storage.save import Member, Seat
from tests.rules.vitivini.positions import fact, six_cards
from tests.rules.vitivini.probe import GAME
from tests.scenes.test_last_words import played
from tests.scenes.test_look_back import from_the_records
from tests.scenes.vitivini.test_table import trading

CHEAP, DEAR = fact(cost=2), fact(cost=4)


def shopping(drive, coins, speed="instant", hand=(DEAR, "money", CHEAP)):
    driver = drive(speed=speed)
    position = trading({"hand": list(hand), "coins": coins}, {"hand": []})
    table = driver.start("vitivini", ["human"] * 2, position=position)
    driver.settle()
    return driver, table


def test_a_whole_turn_can_be_played_with_nobody_looking_away(drive):
    driver, table = shopping(drive, 2)
    assert driver.faults() == []
    driver.click("buy unseen")
    assert table.view.players[0].portfolio == (CHEAP,) and table.viewer.seat is None
    assert ", look away" not in " ".join(driver.texts) and "buy unseen" not in driver.hotspots
    driver.press("return")
    assert table.view.turn == 1


def test_buying_unseen_says_when_nothing_can_be_paid_for(drive):
    driver, table = shopping(drive, 1)
    driver.click("buy unseen")
    assert "cannot pay" in driver.stage.notices.current and table.match.moves == []


@pytest.mark.parametrize(("coins", "stays_open"), [(2, False), (3, True)])
def test_the_hand_closes_once_anybody_can_tell_that_the_buying_is_over(drive, coins, stays_open):
    _, table = shopping(drive, coins)
    table.open_secrets(0)
    table.play(f"buy {CHEAP}")
    assert (table.viewer.seat == 0) == stays_open


@pytest.mark.parametrize("close", [lambda table: table.play("end"), lambda table: table.close_secrets()])
def test_the_table_is_shown_what_was_laid_down_while_it_looked_away(drive, close):
    driver, table = shopping(drive, 9, "normal", (DEAR, "money", CHEAP, "skip"))
    table.open_secrets(0)
    for move in ("play money", f"buy {CHEAP}", f"buy {DEAR}"):
        table.play(move)
    table.undo()
    assert not table.timeline.awaits(LAID_DOWN)
    close(table)
    driver.wait(0.1)
    told = f"Everybody may look. Grandma Betty laid down Money and {table.card(CHEAP).title}."
    assert table.timeline.awaits(LAID_DOWN) and told in " ".join(driver.texts)


def last_turns(drive, lead):
    driver = drive()
    position = trading({"portfolio": six_cards()[:5], "coins": lead}, {"coins": 2}, {"coins": 5})
    table = driver.start("vitivini", ["human"] * 3, options={"quick": True}, position=position)
    table.play("end")
    driver.wait()
    return driver, table


def test_a_decided_game_says_what_is_left_and_can_go_straight_to_the_count(drive):
    driver, table = last_turns(drive, 20)
    assert "3 more points would put you second." in " ".join(driver.texts) and driver.faults() == []
    driver.click("count now")
    assert table.look.result is None and driver.faults() == []
    driver.click("confirm")
    assert isinstance(driver.scene, ResultsScene) and table.look.result.winners == (0,)


def test_the_count_is_not_offered_while_the_win_is_open_nor_allowed_during_a_question(drive):
    driver, table = last_turns(drive, 0)
    table.match.state.players[1].coins = table.view.players[0].score - 2
    table.refresh()
    driver.wait()
    assert "3 more points would put you first." in " ".join(driver.texts)
    assert "count now" not in driver.hotspots
    table.play("level 1")
    with pytest.raises(RuleError):
        table.match.call_time()


def test_no_last_turn_beats_the_best_score_that_was_foreseen():
    seats, checked = [Seat(name, "hard", "sun") for name in "ABCD"], 0
    for seed in range(12):
        match, ceilings = Match.new(GAME, seats, {"quick": True}, seed), []
        while match.decision:
            if match.state.closing and match.decision.kind == "level":
                ceilings += [(seat, outlook.best_score(match.view(TABLE), seat)) for seat in range(4)]
            match.act(GAME.pick(match.state, match.decision, "hard").id)
        assert all(match.result.scores[seat] <= best for seat, best in ceilings)
        checked += len(ceilings)
    assert checked


@pytest.mark.parametrize(("players", "movers"), [(3, [0]), (4, [])])
def test_a_latecomer_moves_few_mats_and_those_are_seen_to_slide(drive, players, movers):
    driver = drive(speed="normal")
    table = driver.start("vitivini", ["human"] * players, position={"turn": 0})
    before = [mat.area for mat in table.layout.mats]
    deal_in(table, Join(Seat("Rosa", "human", "bell"), {}))
    table = driver.table
    assert [seat for seat in range(players) if table.layout.mats[seat].area != before[seat]] == movers
    assert [seat for seat in range(players) if table.timeline.awaits(moving(seat))] == movers
    driver.settle()
    places = table.layout.mats
    driver.app.show_menu()
    driver.wait()
    driver.click("Continue")
    assert driver.table.layout.mats == places


def test_looking_back_shows_a_person_at_a_seat_until_they_left_it(drive):
    match, _ = played("sommelier", 30)
    past = from_the_records(drive(), match.to_save()).findings.past
    assert [PastSession(past, frame).look(TABLE).seats[1].human for frame in (0, 29, 30)] == [1, 1, 0]
    taken_over = Seat("Rook", "human", "sun", members=(Member("Ana", "key", 10),))
    assert [as_it_was(taken_over, moves).human for moves in (9, 10)] == [False, True]


@pytest.mark.parametrize("count", [3, 5, 7])
def test_a_large_card_names_its_category(drive, count):
    driver = drive()
    driver.app.change_settings(large_text=True)
    hand = ["money", *(fact("Regions", 2 + each // 2, each % 2) for each in range(count - 1))]
    driver.start("vitivini", ["human", "easy"], position=trading({"hand": hand}, {"hand": []}))
    assert driver.texts.count("Wild") == 2 and driver.texts.count("Regions") >= count - 1
    assert driver.faults() == []


def test_after_a_pause_the_player_is_asked_again_to_look(drive):
    driver, table = shopping(drive, 5)
    table.open_secrets(0)
    driver.wait()
    for key in ("escape", "escape", "return"):
        driver.press(key)
    assert table.match.moves == [] and "buy unseen" in driver.hotspots


def test_a_game_that_went_straight_to_the_count_can_be_looked_back_on(drive):
    match = Match.new(GAME, [Seat(name, "human", "sun") for name in "ABCD"], {"quick": True}, 2)
    while not (match.state.closing and match.decision.kind == "level"):
        match.act(GAME.pick(match.state, match.decision, "hard").id)
    match.call_time()
    driver = drive()
    past = from_the_records(driver, match.to_save()).findings.past
    assert past.match(past.last).result == match.result and not past.caveat and driver.faults() == []
