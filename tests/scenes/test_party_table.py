"""What a family meets at the quiz games' tables: guests, latecomers, buttons and the story of a turn."""

import pytest

from game.match.attendance import present
from game.match.games import GAMES
from game.scenes.finale.ranking import headline
from game.scenes.seating import rematch_seats
from game.storage.records import Finish, GameRecord, by_points
from tools.driver import LONGEST_NAMES

SMALL, NAMES = (640, 360), ["Ana", "Bo", "Cy", "Di"]
SHORT = GAMES["sommelier"].content.boards["short"]
CELLAR, ROOM = SHORT.cellar, SHORT.tasting_room
FAMILY = {"doubts": True, "quick": True}


def teams(driver, *players, kinds=None, names=NAMES, **options):
    kinds, position = kinds or ["human"] * len(players), {"turn": 0, "players": list(players)}
    table = driver.start("sommelier", kinds, 1, FAMILY | options, position, names)
    while driver.scene is not table:
        driver.stage.pop()
    driver.wait()
    return table


def play_out(table):
    while decision := table.look.decision:
        option = table.match.game.pick(table.match.state, table.match.decision, "medium")
        table.session.act(decision.seat_for(option.id), option.id)
        table.refresh()


def test_somebody_who_is_out_joins_a_team_and_keeps_their_own_result(drive):
    driver = drive(SMALL)
    table = teams(driver, {}, {}, {"out": True})
    driver.click("join 2")
    driver.click("join Cy 1")
    seats = table.look.seats
    assert driver.stage.notices.current == "Cy now plays for Bo."
    assert [each.name for each in present(seats[1])] == ["Bo", "Cy"] and seats[1].name == "Bo"
    assert driver.scene is table and "join 2" not in driver.hotspots
    for name in ("Menu", "Who plays", "seat 2 human"):
        driver.click(name)
    assert not table.look.seats[2].human and not driver.hotspots["moved 2 Cy"].acts
    play_out(table)
    [record] = driver.app.records.value.games
    assert sorted(each.place for each in record.people) == [1, 2, 3] and record.people[2].place == 3
    assert [(seat.name, seat.human, seat.members) for seat in rematch_seats(table.look)] == [
        (name, True, ()) for name in NAMES[:3]
    ]


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("out", [1, 4])
def test_joining_a_team_fits_the_fullest_table(drive, large, out):
    driver = drive()
    driver.app.change_settings(large_text=large)
    table = teams(driver, *[{}] * (6 - out), *[{"out": True}] * out, names=LONGEST_NAMES)
    assert {clue.text for clue in table.view.players[5].clues} <= set(driver.texts)
    assert driver.faults() == []
    driver.click("join 5")
    assert driver.faults() == []


def test_a_latecomer_brings_their_own_level_and_gets_the_tables_guide(drive):
    driver = drive(SMALL)
    table = teams(driver, {}, {}, kinds=["human", "easy"], guide=["marks", "traits"])
    for name in ("Menu", "Who plays", "arrive", "level child"):
        driver.click(name)
    driver.type("Di")
    driver.click("sit 1")
    assert table.match.state.knowledge == ("any", "child") and table.view.players[1].guide == "marks"


def test_guess_clue_and_the_main_button_keep_their_places_and_keys(drive):
    driver, places = drive(SMALL), set()
    for own, rival, main in ((CELLAR, 0, "roll"), (ROOM, 0, "draw wisdom"), (ROOM, ROOM, "draw wisdom")):
        teams(driver, {"space": own, "guess_tokens": 1, "clue_tokens": 1}, {"space": rival})
        spots = [driver.hotspots[name] for name in ("option guess", "option clue", f"{main} button")]
        places.add(tuple((tuple(spot.rect), spot.key) for spot in spots))
    assert len(places) == 1


def test_a_computers_new_clue_stays_ringed_at_instant_speed(drive):
    driver = drive(SMALL)
    table = teams(driver, {"clue_tokens": 1}, {"clues_shown": 1}, kinds=["human", "hard"], doubts=False)
    driver.click("option clue")
    while table.decision is None:
        driver.wait()
    driver.wait()
    assert "new clue 1 1" in driver.stage.canvas.regions and "new clue 1 0" not in driver.stage.canvas.regions


@pytest.mark.parametrize("game", ["vitivini", "sommelier"])
def test_each_phrase_of_a_turn_follows_any_name_and_comes_once(drive, game):
    table = drive(SMALL).start(game, ["human"] * 4, 2, FAMILY, names=NAMES)
    play_out(table)
    table.timeline.skip()
    told = [[it[1] for event in turn.events if (it := table.phrase(turn, event))] for turn in table.turns]
    news = {words for phrases in told for words in phrases if words.endswith(".")}
    assert news and not any(words[0].islower() for words in news)
    openings = {words.split()[0] for phrases in told for words in phrases if words not in news}
    assert {"got", "answered", "missed"} <= openings
    assert all(word.islower() for word in openings) and not openings & {"was", "is", "has", "goes", "can"}
    assert all(sum(words.startswith(("moved", "bought")) for words in phrases) <= 1 for phrases in told)


def test_tonights_records_count_places():
    def game(*names):
        people = (Finish(name, "sun", 0, place == 1, place=place) for place, name in enumerate(names, 1))
        return GameRecord("vitivini", 0, True, tuple(people))

    rows = by_points([game("Ana", "Bo", "Cy", "Di"), game("Cy", "Bo", "Di", "Ana")])
    assert [(row.name, row.points) for row in rows] == [("Cy", 4), ("Bo", 4), ("Ana", 3), ("Di", 1)]
    assert Finish("Ana", "sun", 9, True).points == 3


@pytest.mark.parametrize("game", ["vitivini", "sommelier"])
def test_the_table_catches_up_with_a_whole_game_that_was_played_elsewhere(drive, game):
    driver = drive(SMALL)
    table = driver.start(game, ["human"] * 4, 2, FAMILY, names=NAMES)
    while decision := table.match.decision:
        option = table.match.game.pick(table.match.state, decision, "medium")
        table.session.act(decision.seat_for(option.id), option.id)
    table.catch_up()
    assert table.look.result


def test_somebody_who_is_out_can_take_over_from_a_computer(drive):
    driver = drive(SMALL)
    table = teams(driver, {}, {}, {"out": True}, kinds=["human", "easy", "human"])
    driver.click("join 2")
    driver.click("join Cy 1")
    assert table.people == [0, 1] and [each.name for each in present(table.look.seats[1])] == ["Cy"]
    play_out(table)
    [record] = driver.app.records.value.games
    assert [each.name for each in record.people] == ["Ana", "Cy"] and record.people[1].place == 3
    assert [(seat.name, seat.human) for seat in rematch_seats(table.look)] == [
        ("Ana", True),
        ("Bo", False),
        ("Cy", True),
    ]


def test_a_win_by_a_leavers_computer_is_called_that(drive):
    table = teams(drive(SMALL), {}, {})
    for seat in (0, 1):
        table.hand_over(seat, "medium")
    play_out(table)
    assert headline(table.look) == f"Victory for {NAMES[table.look.result.winners[0]]}’s stand-in!"


def arrive_in_mid_turn(driver, players, *names):
    table = driver.start(
        "vitivini", ["human"] * players, options=FAMILY, position={"turn": 0, "step": "wild"}
    )
    for name in names:
        for spot in ("Menu", "Who plays", "arrive"):
            driver.click(spot)
        driver.type(name)
        driver.click("own seat")
        assert driver.scene is table and len(table.look.seats) == players
    table.play("end")
    for _ in range(4):
        driver.wait()


def test_those_who_come_in_mid_turn_are_dealt_in_when_it_ends(drive):
    driver = drive(SMALL)
    arrive_in_mid_turn(driver, 2, "Di", "Ed")
    seats = driver.table.look.seats
    assert [seat.name for seat in seats[2:]] == ["Di", "Ed"] and len({seat.emblem for seat in seats}) == 4
    assert driver.table.decision.kind == "level"


def test_whoever_waited_for_a_seat_that_is_gone_is_told(drive):
    driver = drive(SMALL)
    arrive_in_mid_turn(driver, 7, "Di", "Ed")
    assert driver.table.look.seats[-1].name == "Di" and not driver.table.latecomers
    assert driver.stage.notices.waiting[-1].startswith("Ed could not be dealt in. The table is full")


@pytest.mark.parametrize(("knowledge", "marked"), [("child", 1), ("any", 0)])
def test_a_child_is_shown_which_level_pays_them_no_more(drive, knowledge, marked):
    driver = drive()
    driver.start("vitivini", ["human"] * 2, options={"knowledge": knowledge}, position={"turn": 0})
    assert driver.texts.count("Harder, and pays you no more") == driver.texts.count("Just for you") == marked
    assert driver.faults() == []


def test_a_stand_in_is_not_taken_for_whoever_left(drive):
    driver = drive()
    table = driver.start("vitivini", ["human"] * 3, position={"turn": 0})
    table.play("level 1")
    driver.wait()
    driver.stage.pace = 0.001
    for spot in ("Menu", "Who plays", "leave Grandma Betty", "Close", "Back to the game"):
        driver.click(spot)
    assert "The computer plays for Grandma Betty…" in driver.texts
    assert (
        "Read out by Marie-Christine, for Grandma Betty’s stand-in" in driver.texts and driver.faults() == []
    )


@pytest.mark.parametrize("large", [False, True])
def test_a_challenge_names_whose_card_is_at_stake(drive, large):
    driver = drive()
    driver.app.change_settings(large_text=large)
    players = [{"hand": ["challenge"]}, {"hand": []}, {"hand": ["cork"]}]
    position = {"turn": 0, "step": "wild", "players": players}
    table = driver.start("vitivini", ["human", "human", "easy"], position=position)
    while not table.quiz:
        table.play(next(each.id for each in driver.match.decision.legal if each.id != "end"))
    driver.wait()
    assert "Marie-Christine’s card, for free" in driver.texts and driver.faults() == []


def test_a_second_clue_in_one_move_has_its_own_reason_and_its_own_curtain(drive):
    driver, candle = drive(SMALL), SHORT.track.index("C")
    position = {"turn": 0, "players": [{"space": candle - 1}, {}], "dice": [1]}
    table = driver.start("sommelier", ["human"] * 2, 1, FAMILY, position, NAMES)
    while driver.scene is not table:
        driver.stage.pop()
    table.play("roll")
    driver.wait()
    assert "halfway through the Vineyard. Then the Candle asks for a second." in " ".join(driver.texts)
    assert driver.faults() == []
    driver.click("lift")
    driver.stage.pace = 1
    driver.click(driver.match.decision.legal[0].id)
    driver.click("clue read")
    driver.settle()
    assert "The Candle costs one more" in " ".join(driver.texts) and driver.faults() == []
    driver.click("lift")
    driver.click(driver.match.decision.legal[0].id)
    assert table.viewer.seat is None and "Your secret wine" not in driver.texts


def test_a_token_won_in_mid_turn_says_when_it_can_be_spent(drive):
    driver, space = drive(), SHORT.track.index("T", CELLAR + 1)
    position = {"turn": 0, "players": [{"space": space - 1}, {}], "dice": [1]}
    table = driver.start("sommelier", ["human"] * 2, 1, {"quick": True}, position, NAMES)
    while driver.scene is not table:
        driver.stage.pop()
    table.play("roll")
    while (decision := driver.match.decision).kind != "roll":
        answer = driver.match.state.quiz and driver.match.state.quiz.question.answer
        table.play(next((each for each in decision.legal if each.value == answer), decision.legal[0]).id)
    driver.wait()
    assert "Next turn" in driver.hotspots["later guess"].why_not and driver.faults() == []


def test_nobody_is_offered_a_team_once_only_one_is_left(drive):
    driver = drive(SMALL)
    teams(driver, {}, {"out": True})
    assert "join 1" not in driver.hotspots


@pytest.mark.parametrize(("doubts", "floor"), [(True, " (at least 1)"), (False, "")])
def test_a_latecomers_terms_are_told_before_they_sit(drive, doubts, floor):
    driver = drive(SMALL)
    driver.start("vitivini", ["human"] * 3, options={"doubts": doubts}, position={"turn": 0, "step": "wild"})
    for spot in ("Menu", "Who plays"):
        driver.click(spot)
    assert "A seat stays to the end of the game." in " ".join(driver.texts)
    driver.click("arrive")
    words = " ".join(driver.texts)
    assert f"2 cards and as many coins as the poorest player{floor}. Turns" in words
    assert "missed are not made up. They will be dealt in when this turn ends." in words
    assert not driver.faults()


def test_the_slate_speaks_of_a_latecomer_and_nobody_is_promised_missed_turns(drive):
    driver = drive(SMALL)
    arrive_in_mid_turn(driver, 2, "Di")
    table, prompts = driver.table, set()
    while not table.view.closing:
        prompts.add(table.prompt(table.look.decision))
        option = table.match.game.pick(table.match.state, table.match.decision, "medium")
        table.session.act(table.look.decision.seat_for(option.id), option.id)
        table.refresh()
    assert any(each.endswith("end your turn for +3. Last turns follow.") for each in prompts)
    assert (4, "Di joined.") in [table.phrase(turn, event) for turn in table.turns for event in turn.events]


@pytest.mark.parametrize(("other", "warned"), [("human", True), ("easy", False)])
def test_a_closed_hand_warns_the_others_to_look_away_if_there_are_any(drive, other, warned):
    driver = drive(SMALL)
    driver.start("vitivini", ["human", other], position={"turn": 0})
    assert ("Secret: the others look away first" in driver.texts) == warned
    assert ("look away" in driver.hotspots["secrets"].tip) == warned
    assert not driver.faults()


def slate(table):
    return [told[1] for turn in table.turns for event in turn.events if (told := table.phrase(turn, event))]


def before_a(driver, letter, rival=None, **position):
    space = SHORT.track.index(letter)
    position |= {"turn": 0, "players": [{"space": space - 1}, rival or {}], "dice": [1]}
    table = driver.start("sommelier", ["human"] * 2, 1, FAMILY, position, NAMES)
    while driver.scene is not table:
        driver.stage.pop()
    table.play("roll")
    return table


@pytest.mark.parametrize(("space", "forfeits"), [(0, True), (2, False)])
def test_the_slate_says_that_a_wrong_doubt_cost_a_clue(drive, space, forfeits):
    driver = drive(SMALL)
    table = before_a(driver, "T", {"space": space})
    table.play(f"answer {driver.match.state.quiz.question.answer}")
    table.play(driver.match.decision.legal[1].id)
    table.play("reveal")
    table.play("continue")
    driver.wait()
    assert ("A wrong doubt cost Bo a clue." in slate(table)) == forfeits
    assert "got a clue from Bo" not in slate(table)


@pytest.mark.parametrize(
    ("space", "moved", "clues", "words"),
    [
        (0, 0, 1, "forward 2. A wrong one: you reveal a clue."),
        (1, -1, 1, "forward 2. A wrong one: back 1 and you reveal a clue."),
        (2, -2, 0, "forward 2. A wrong one: back 2."),
        (CELLAR, 0, 1, "forward 2. A wrong one: you reveal a clue."),
        (ROOM - 2, -2, 0, "forward 1. A wrong one: back 2."),
        (ROOM - 1, -2, 0, "no move. A wrong one: back 2."),
        (ROOM, 0, 0, "Your doubt moves nothing now."),
    ],
)
def test_a_doubter_is_told_the_stake_from_where_they_stand(drive, space, moved, clues, words):
    driver = drive((1366, 768))
    table = before_a(driver, "T", {"space": space})
    shown = table.view.players[1].clues_shown
    table.play(f"answer {driver.match.state.quiz.question.answer}")
    driver.wait()
    assert words in " ".join(driver.texts) and driver.faults() == []
    for move in (driver.match.decision.legal[1].id, "reveal", "continue"):
        table.play(move)
    driver.wait()
    team = table.view.players[1]
    assert (team.space - space, team.clues_shown - shown) == (moved, clues)


@pytest.mark.parametrize("tokens", [0, 1])
def test_the_slate_says_that_a_favor_had_no_effect(drive, tokens):
    driver = drive(SMALL)
    table = before_a(driver, "F", {"clue_tokens": tokens}, next_favors=["corkage"])
    table.play("continue")
    driver.wait()
    assert ("drew a Favor that had no effect" in slate(table)) == (not tokens)


@pytest.mark.parametrize("family", [True, False])
def test_the_wine_card_says_which_clues_are_not_chosen(drive, family):
    driver = drive(SMALL)
    driver.start("sommelier", ["human", "easy"], 1, FAMILY if family else {}, {"turn": 0})
    words = " ".join(driver.texts)
    assert f"You choose which {'other ' * family}clues they get" in words and driver.faults() == []
    assert ("unless a wrong doubt costs you one" in words) == family


def test_the_menu_of_a_game_without_hands_speaks_of_secrets_and_of_finishing(drive):
    driver = drive(SMALL)
    teams(driver, {}, {})
    driver.click("Menu")
    assert {"Open secrets: Off", "End the game early"} <= {*driver.texts}
    driver.click("open hands")
    assert "all see a team’s wine when it picks a clue" in " ".join(driver.texts) and driver.faults() == []


def test_large_text_has_a_short_prompt_for_buying(drive):
    driver = drive(SMALL)
    driver.app.change_settings(large_text=True)
    position = {"turn": 0, "step": "wild", "players": [{"hand": ["merlot"], "coins": 9}, {}]}
    driver.start("vitivini", ["human"] * 2, position=position, names=NAMES)
    driver.press("o")
    assert "Ana, buy or end your turn. Others, look away." in driver.texts


def test_each_of_two_clues_earned_in_one_move_has_its_reason(drive):
    driver, key = drive(SMALL), SHORT.track.index("K", CELLAR)
    players = [{"space": CELLAR - 1, "clue_tokens": 1}, {}, {}]
    position = {"turn": 0, "players": players, "dice": [key - CELLAR + 1]}
    table, prompts = driver.start("sommelier", ["human"] * 3, 1, FAMILY, position, NAMES), []
    table.play("roll")
    while table.view.turn == 0:
        if (decision := driver.match.decision).kind == "ask":
            prompts.append(table.prompt(table.look.decision))
        table.play(decision.legal[0].id)
    assert prompts == [
        "Ana, you get a clue for being first into the Cellar. Pick a glowing team.",
        "Ana, you get a clue for landing on a Key. Pick a glowing team.",
    ]
    while (decision := driver.match.decision).seat != 0 or not decision.find("clue"):
        table.play(table.match.game.pick(table.match.state, decision, "easy").id)
    table.play("clue")
    assert table.look.decision.kind == "ask" and "Key" not in table.prompt(table.look.decision)


def test_large_cards_name_their_kind(drive):
    driver = drive()
    driver.app.change_settings(large_text=True)
    position = {"turn": 0, "step": "wild", "players": [{"hand": ["money", "spicy-curry"]}, {}]}
    driver.start("vitivini", ["human", "easy"], position=position)
    for card, kind in (("play money", "Wild"), ("buy spicy-curry", "Food Pairing")):
        area = driver.hotspots[f"option {card}"].rect
        words = " ".join(mark.text for mark in driver.stage.canvas.texts if area.contains(mark.rect))
        assert words.startswith(kind) and driver.faults() == []


def test_a_clue_stands_clear_of_its_ringed_number(drive):
    driver = drive(SMALL)
    table = teams(driver, {}, {})
    marks = driver.stage.canvas.texts
    at = next(at for at, mark in enumerate(marks) if mark.text == table.view.players[0].revealed[0].text)
    assert marks[at - 1].text == "1" and marks[at].rect.x - marks[at - 1].rect.centerx >= 22


@pytest.mark.parametrize(("key", "choice"), [("deck", "Sipper"), ("deck", "Taster"), ("guide", "Marks")])
def test_a_choice_whose_name_does_not_explain_it_is_named_in_the_help(key, choice):
    game = GAMES["sommelier"]
    assert choice in next(each.help for each in game.rules.options(game.content) if each.key == key)


def test_a_team_that_owes_two_clues_is_told_what_earned_each(drive):
    driver, key = drive((1366, 768)), SHORT.track.index("K", CELLAR)
    position = {"turn": 0, "players": [{"space": CELLAR - 1}, {}], "dice": [key - CELLAR + 1]}
    table, told = driver.start("sommelier", ["human"] * 2, 1, FAMILY, position), []
    while driver.scene is not table:
        driver.stage.pop()
    table.play("roll")
    while table.view.turn == 0:
        if (decision := driver.match.decision).seat == 1:
            table.open_secrets(1)
            driver.wait()
            told.append(" ".join(driver.texts))
            assert driver.faults() == []
        table.play(decision.legal[0].id)
        if driver.scene is not table:
            driver.stage.pop()
    assert "Grandma Betty earned a clue for being first into the Cellar." in told[0]
    assert "That clue is out. Grandma Betty earned another for landing on a Key." in told[1]


@pytest.mark.parametrize("large", [False, True])
def test_who_plays_says_for_whom_the_game_counts(drive, large):
    driver = drive((1366, 768))
    driver.app.change_settings(large_text=large)
    teams(driver, {}, {})
    for spot in ("Menu", "Who plays"):
        driver.click(spot)
    assert "if you are here at the end, or were here for half of your seat’s game." in " ".join(driver.texts)
    assert driver.faults() == []


@pytest.mark.parametrize(("knowledge", "warned"), [("child", True), ("any", False)])
def test_a_grown_up_is_told_what_joining_a_child_would_cost(drive, knowledge, warned):
    driver = drive((1366, 768))
    driver.app.change_settings(large_text=True)
    teams(driver, {}, {}, names=LONGEST_NAMES, knowledge=["any", knowledge])
    for spot in ("Menu", "Who plays", "arrive"):
        driver.click(spot)
    assert (f"If they join {LONGEST_NAMES[1]}, that seat will get no" in " ".join(driver.texts)) == warned
    assert driver.faults() == []
