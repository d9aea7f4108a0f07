"""People come first: who is here, fair teams, set-up's memory, and those who leave or come late."""

import ast
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game as game_package
from game.catalogue import GAMES, TITLES
from game.core.options import GameOption
from game.match.attendance import attended, credited, present
from game.match.replay import replay
from game.match.seats import EMBLEMS
from game.scenes.seating import LEVELS, fair_teams, level_of, rematch_seats
from game.scenes.setup.lineup import Lineup
from game.storage.people import Choices, Person
from game.storage.save import Member, Seat

SMALL = (640, 360)
FAMILY = {"Ana": "any", "Bo": "child", "Cy": "expert", "Di": "any", "Ed": "beginner"}


def people(levels):
    return [
        Person(EMBLEMS[index % 8], name=name, options={"knowledge": level})
        for index, (name, level) in enumerate(levels.items())
    ]


def lineup(game, table, extra=()):
    title = TITLES[game]
    return Lineup(title, [*title.options(title.game.content), *extra], table, Choices())


def click(driver, *names):
    for name in names:
        driver.click(name)


def with_family(drive, levels=FAMILY):
    """A household that has played every game before."""
    driver = drive(SMALL)
    driver.app.people.change(lambda stored: stored.remember(people(levels)))
    for game in TITLES:
        driver.app.household.learning.change(lambda stored, game=game: stored.introduce(game))
    driver.app.new_seed = lambda: 1
    driver.app.show_menu()
    driver.wait()
    return driver


def play_out(table):
    """Without the screen, but through the session for the last move, which is recorded."""
    match = table.match
    while match.decision:
        match.act(match.game.pick_at_table(match.state, match.decision, ["medium"] * len(match.seats)).id)
    table.session.begin()
    table.catch_up()


def test_the_host_says_once_who_is_here_and_every_game_seats_them(drive):
    driver = drive(SMALL)
    driver.click("people")
    driver.type("Ana")
    driver.press("return")
    driver.type("Bo")
    click(driver, "kind 1", "kind 1 child", "Close")
    assert "Here tonight: Ana and Bo" in driver.texts
    assert driver.texts.count("Good for the 2 of you") == 1
    for game in ("vitivini", "sommelier"):
        driver = drive(SMALL)
        click(driver, f"play {game}", "Start")
        driver.skip_introduction()
        assert [seat.name for seat in driver.match.seats] == ["Ana", "Bo"]
        options = driver.match.options
        assert (options["knowledge"], options["doubts"], options["quick"]) == (["any", "child"], True, True)
    assert options["guide"] == ["marks", "marks"]


def test_names_typed_at_set_up_are_kept_when_the_host_goes_back(drive):
    driver = drive(SMALL)
    click(driver, "play sommelier", "remove 1", "name 0")
    driver.type("Ana")
    driver.click("Close")
    assert "Here tonight: Ana" in driver.texts


@pytest.mark.parametrize("game", TITLES)
def test_a_returning_family_reaches_its_first_move_in_three_clicks(drive, game):
    driver = with_family(drive)
    click(driver, f"play {game}", "Start")
    if driver.scene is not driver.table:
        driver.click(next(name for name, spot in driver.hotspots.items() if spot.key == "escape"))
    elif "lift" in driver.hotspots:
        driver.click("lift")
    assert any(name.startswith("option ") and spot.acts for name, spot in driver.hotspots.items())


def test_set_up_remembers_the_edition_and_solo_sends_nobody_home(drive):
    driver = with_family(drive)
    click(driver, "play viticulture", "edition essential", "friendly True", "Start")
    driver = drive(SMALL)
    click(driver, "solo viticulture", "instead 2", "Start", "skip introduction")
    assert [seat.name for seat in driver.match.seats] == ["Cy"] and driver.table.view.rival
    driver = drive(SMALL)
    click(driver, "play viticulture", "Start")
    assert len(driver.match.seats) == len(FAMILY)
    assert (driver.match.options["edition"], driver.match.options["friendly"]) == ("essential", True)


def test_a_preset_sets_its_rules_and_lets_go_when_one_is_changed():
    table = lineup("sommelier", people(FAMILY))
    family, box = table.presets
    assert table.follows(family) and table.minutes() == table.minutes(family) < table.minutes(box)
    table.use(box)
    assert table.follows(box) and not table.game_options["doubts"] and not table.follows(family)
    table.choose(next(each for each in table.offered if each.key == "doubts"), True)
    assert not any(map(table.follows, table.presets))


def test_an_option_that_needs_another_is_offered_and_sent_only_with_it():
    extra = GameOption("extra", "Extra", "", only_with=("edition", "essential"))
    table = lineup("viticulture", people(FAMILY), [extra])
    table.choose(extra, True)
    assert extra not in table.offered and "extra" not in table.game_options
    table.solo = 0
    assert extra in table.offered and table.game_options["extra"]
    table.solo = None
    table.choose(table.options[0], "essential")
    assert extra in table.offered and table.game_options["extra"]


def test_every_rule_can_be_reached_however_many_a_game_has(drive, monkeypatch):
    rules = TITLES["viticulture"].game.rules
    more = [GameOption(f"extra{number}", "Extra", "Some words. " * number) for number in range(14)]
    monkeypatch.setattr(type(rules), "options", lambda self, content: more)
    driver, seen = drive(SMALL), set()
    driver.click("play viticulture")
    for _ in range(4):
        seen |= set(driver.hotspots)
        assert driver.faults() == []
        driver.click("rules down")
    assert {f"{each.key} True" for each in more} <= seen


@given(st.lists(st.sampled_from(list(LEVELS)), min_size=2, max_size=12), st.integers(2, 6))
def test_teams_are_even_and_share_out_the_experts(levels, count):
    table, count = people(dict(enumerate(levels))), min(count, len(levels))
    teams = fair_teams(table, count)
    for wanted in (LEVELS, ["expert"], ["expert", "any", "beginner"]):
        shares = Counter(team for team, each in zip(teams, table, strict=True) if level_of(each) in wanted)
        sizes = [shares[team] for team in range(count)]
        assert max(sizes) - min(sizes) <= 1


@pytest.mark.parametrize("game", TITLES)
def test_any_company_is_seated_whole_under_different_names_and_emblems(game):
    for count in range(1, 13):
        table = lineup(game, people({f"Guest {number}": "any" for number in range(count)}))
        seats = table.seats
        assert len({seat.name for seat in seats}) == len({seat.emblem for seat in seats}) == len(seats)
        assert len(seats) in table.counts and sum(len(present(seat)) for seat in seats) == count


def test_a_teams_result_counts_for_each_and_the_teams_are_remembered(drive):
    driver = with_family(drive)
    click(
        driver,
        "play vitivini",
        "teams",
        "teams 2",
        "answering",
        "answering child",
        "timer",
        "timer 30",
        "Start",
    )
    seats = list(driver.match.seats)
    assert [seat.answer_seconds for seat in seats] == [30, 30]
    play_out(driver.table)
    winners = {each.name for seat in driver.match.result.winners for each in seats[seat].members}
    [record] = driver.app.records.value.games
    assert {each.name: each.won for each in record.people} == {name: name in winners for name in FAMILY}
    assert len(winners) > 1
    driver = drive(SMALL)
    click(driver, "play vitivini", "Start")
    assert driver.match.seats == seats


@pytest.mark.parametrize(("left", "back", "kept"), [(49, None, False), (50, None, True), (10, 95, True)])
def test_a_leaver_keeps_the_game_if_they_played_half_of_it(left, back, kept):
    seat = Seat("Ana", "human", "sun")
    seat = Seat("Ana", "easy", "sun", members=attended(seat, [], left))
    if back:
        seat = Seat("Ana", "human", "sun", members=attended(seat, [Member("Ana", "sun")], back))
    assert bool(credited(seat, 100)) == kept


def test_leaving_and_coming_late_survive_a_save_a_replay_and_the_rematch(drive):
    driver = with_family(drive, {"Ana": "any", "Bo": "any", "Cy": "any"})
    click(driver, "play vitivini", "Start", "Menu", "Who plays", "leave Bo", "arrive", "own seat")
    assert "Type their name first." in driver.texts
    driver.type("Di")
    click(driver, "level child", "sit 2")
    assert driver.scene is driver.table and driver.stage.notices.current.startswith("Di now plays as ")
    click(driver, "Menu", "Who plays", "arrive")
    driver.type("ana")
    driver.click("own seat")
    assert "ana already has a place at this table." in driver.texts
    driver.type("is")
    click(driver, "level child", "own seat")
    assert driver.faults() == []

    driver = drive(SMALL)
    driver.click("Continue")
    match = driver.match
    assert match.state.names == ("Ana", "Bo", "Cy & Di", "anais") and not match.seats[1].human
    play_out(driver.table)
    assert replay(GAMES, match.to_save()).matches
    assert [each.name for each in driver.app.records.value.games[0].people] == ["Ana", "Cy", "Di", "anais"]
    driver.wait()
    driver.wait()
    stayed = [("Ana", "any"), ("Cy", "any"), ("Di", "child"), ("anais", "child")]
    assert [(each.name, level_of(each)) for each in driver.app.people.value.table] == stayed
    click(driver, "Another game", "play sommelier")
    assert [(each.name, level_of(each)) for each in driver.scene.entries] == stayed
    click(driver, "Close", "back Bo", "play sommelier")
    assert [(each.name, level_of(each)) for each in driver.scene.entries] == [*stayed, ("Bo", "any")]
    click(driver, "Close", "Close", "Play again")
    assert driver.faults() == []
    driver.click("those who stayed")
    assert [(each.name, level_of(each)) for each in driver.scene.entries] == stayed
    click(driver, "Close", "Play again", "everybody")
    assert "Bo" in [each.name for each in driver.app.people.value.table]
    assert [(seat.name, seat.human) for seat in driver.match.seats] == [
        (name, True) for name in match.state.names
    ]
    assert driver.match.options["knowledge"][-1] == "child"


def test_a_latecomer_takes_over_a_computer_under_their_own_name(drive):
    driver = drive(SMALL)
    table = driver.start("viticulture", ["human", "easy"], names=["Ana", "Rook"])
    click(driver, "Menu", "Who plays", "arrive")
    assert not driver.hotspots["own seat"].acts
    driver.type("Bo")
    driver.click("sit 1")
    assert table.view.players[1].name == "Bo" and not table.viewer.no_curtains
    assert rematch_seats(table.look)[1] == Seat("Bo", "human", "anchor")
    older = replace(
        table.look, seats=[Seat("Ana", "hard", "sun"), Seat("Rook", "easy", "anchor")], people={0}
    )
    assert [seat.kind for seat in rematch_seats(older)] == ["human", "easy"]


def test_a_list_opens_by_keys_on_its_choice_and_gives_the_focus_back(drive):
    driver = with_family(drive)
    driver.click("play vitivini")
    driver.activate("kind 0")
    assert driver.stage.pointer.focus_id == "kind 0 any"
    driver.press("down")
    driver.press("return")
    assert level_of(driver.scene.entries[0]) == "expert" and driver.stage.pointer.focus_id == "kind 0"


def test_no_screen_cycles_through_choices_that_cannot_be_seen():
    scenes = Path(game_package.__file__).parent / "scenes"
    names = {
        getattr(node, "id", "")
        for path in scenes.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
    }
    assert "Picker" in names and "cycler" not in names


def test_a_first_solo_set_up_shows_one_player_and_the_goal_and_invents_no_guest(drive):
    driver = drive(SMALL)
    click(driver, "solo viticulture")
    assert "Beat the rival’s 20 points in 7 years." in driver.texts
    assert not {"Player 2", "Rook", "Computer"} & {*driver.texts}
    click(driver, "solo_level")
    levels = [name.removeprefix("solo_level ") for name in driver.hotspots if name.startswith("solo_level ")]
    assert levels == ["very-easy", "easy", "normal", "hard", "very-hard"]
    click(driver, "solo_level very-easy")
    assert "Beat the rival’s 20 points in 8 years." in driver.texts
    click(driver, "Start")
    assert [each.kind for each in driver.app.household.people.reload().table].count("human") == 1


def test_the_keyboard_starts_at_who_is_here_and_its_key_types_no_name(drive):
    driver = drive(SMALL)
    driver.press("tab")
    assert driver.stage.pointer.focus_id == "people"
    driver.strike(ord("w"), text="w")
    driver.wait()
    driver.type("Ana")
    assert driver.scene.entries[0].name == "Ana"


def test_set_up_says_which_children_lose_their_help_in_a_team(drive):
    levels = FAMILY | {"Flo": "child"}
    seated = lineup("sommelier", people(levels))
    assert sorted(seated.children_with_grown_ups) == ["Bo", "Flo"]
    seated.move(1, 1)
    assert seated.children_with_grown_ups == ["Flo"]
    seated.move(5, 1)
    assert seated.children_with_grown_ups == []
    for game, count in (("viticulture", 0), ("vitivini", 2)):
        seated = lineup(game, people(levels))
        seated.make_teams(3)
        assert len(seated.children_with_grown_ups) == count
    driver = with_family(drive, levels)
    driver.app.change_settings(large_text=True)
    driver.click("play sommelier")
    assert "no children’s questions" in " ".join(driver.texts) and driver.faults() == []
    assert "unless you pick “Ask the child”." in " ".join(driver.texts)


def test_down_from_a_preset_keeps_to_the_rules(drive):
    driver = with_family(drive)
    driver.click("play vitivini")
    pointer = driver.stage.pointer
    pointer.focus_id = next(name for name in driver.hotspots if name.startswith("preset "))
    for key in ("doubts", "quick", "long"):
        driver.press("down")
        assert pointer.focus_id.startswith(key)
    assert "Dearer cards" in driver.texts and "Long" not in driver.texts


def test_the_host_can_give_a_mixed_team_the_childs_questions_and_a_latecomer_leaves_them_so(drive):
    driver = with_family(drive, {"Ana": "any", "Bo": "child", "Cy": "expert", "Di": "any"})
    click(driver, "play vitivini")
    assert "Teams with a child" not in driver.texts
    click(driver, "teams", "teams 2")
    assert driver.scene.lineup.game_options["knowledge"] == ["any", "any"] and driver.faults() == []
    click(driver, "mixed_teams", "mixed_teams True")
    assert "no children’s questions" not in " ".join(driver.texts)
    click(driver, "Start", "Menu", "Who plays", "arrive")
    driver.type("Ed")
    click(driver, "sit 1")
    assert driver.match.state.knowledge == ("any", "child") and len(present(driver.match.seats[1])) == 3


def test_s_starts_the_game_only_while_an_option_has_the_ring(drive):
    driver = with_family(drive)
    driver.click("play vitivini")
    driver.press("s")
    assert driver.hotspots["Start"].key == "return"
    driver.stage.pointer.focus_id = next(name for name in driver.hotspots if name.startswith("doubts"))
    driver.wait()
    assert driver.hotspots["Start"].key == "s" and driver.faults() == []
    driver.press("s")
    assert driver.match.game.rules.id == "vitivini"
