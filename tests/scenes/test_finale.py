"""The finale: its count adds up, its places are fair, and its honours are true."""

from dataclasses import replace
from functools import cache

import pytest
from msgspec import structs
from pygame import FRect

from game.catalogue import TITLES
from game.core.decision import Event, Result, ScoreLine
from game.core.rules import TABLE
from game.match.match import Match
from game.match.recording import record
from game.match.seats import EMBLEMS
from game.match.session import Session
from game.scenes.finale.full_count import FullCountScene
from game.scenes.finale.honours import honours
from game.scenes.finale.podium import draw_showcase
from game.scenes.finale.ranking import finishers, headline
from game.scenes.finale.story import Exhibit, NextGame, Rival, Showcase, Story
from game.scenes.results import ResultsScene
from game.storage.records import standings
from game.storage.save import Seat
from game.ui import images
from tests.scenes.test_any_language import translated
from tools.driver import LONGEST_NAMES


@cache
def finished(game, players):
    title = TITLES[game]
    options = title.suggested(players) | dict(next((each.options for each in title.game.presets), {}))
    seats = [Seat(name, "human", emblem) for name, emblem in zip(LONGEST_NAMES, EMBLEMS, strict=True)]
    match = Match.new(title.game, seats[:players], options, 2)
    while match.decision:
        match.act(title.game.pick_at_table(match.state, match.decision, ["easy"] * players).id)
    return match


def look_at(game, players):
    return Session(finished(game, players)).look(TABLE)


def ending(scores, winners, **changes):
    return replace(look_at("vitivini", len(scores)), result=Result(winners, scores, 5), **changes)


@pytest.mark.parametrize("game", TITLES)
def test_the_count_adds_up_and_everybody_is_honoured_without_reading_a_word(game):
    title = TITLES[game]
    look = look_at(game, min(4, title.game.rules.players[-1]))
    story = title.finale(look)
    if lines := story.count or look.result.lines:
        assert tuple(map(sum, zip(*(line.points for line in lines), strict=True))) == look.result.scores
    found = honours(look, story.measures)
    assert {each.seat for each in found} == set(range(len(look.seats)))
    foreign = replace(look, log=translated(look.log))
    assert honours(foreign, title.finale(foreign).measures) == found


def test_honours_tell_what_the_events_say_and_go_to_whoever_led():
    log = [
        *[Event("verdict", 0, item="History", right=True)] * 2,
        Event("verdict", 0, item="History", right=False),
        *[Event("doubt", 1, right=True)] * 3,
        Event("doubt", 1, right=False),
        Event("doubt", 0, right=True),
        Event("verdict", 2, item="Grapes", right=False),
    ]
    assert [(each.title, each.words) for each in honours(ending((9, 7, 5, 1), (0,), log=log), ())] == [
        ("Walking encyclopedia", "Grandma Betty knew 2 of 3 on History"),
        ("Sharp ears", "WWWWWWW rightly doubted 3 answers"),
        ("Game for anything", "Marie-Christine took on 1 question"),
        ("Good company", "Uncle Maxwell helped to make this game"),
    ]


@pytest.mark.parametrize(
    ("scores", "winners", "places", "words"),
    [
        ((5, 9, 9, 5), (2,), [(2, 1), (1, 2), (0, 3), (3, 3)], "Victory for Marie-Christine!"),
        ((9, 9, 1, 5), (0, 1), [(0, 1), (1, 1), (3, 3), (2, 4)], "Grandma Betty and WWWWWWW share the win!"),
    ],
)
def test_ties_share_a_place_unless_the_rules_break_them(scores, winners, places, words):
    look = ending(scores, winners)
    assert [(each.seat, each.place) for each in finishers(look)] == places and headline(look) == words


def test_a_solo_loss_is_not_promised_the_points_of_second_place(drive):
    look = replace(look_at("viticulture", 1), result=Result((), (20,), 7))
    driver = drive((1366, 768))
    driver.app.change_settings(large_text=True)
    record(driver.app.household, finished("viticulture", 1), ())
    driver.stage.push(ResultsScene(driver.app, TITLES["viticulture"], look))
    driver.wait()
    assert "A solo game scores 3 points for a win, and 0 for a loss." in driver.texts
    assert driver.faults() == []


def test_the_rival_wins_a_tie_and_there_is_no_fanfare(drive):
    look = replace(look_at("viticulture", 1), result=Result((), (20,), 7))
    assert [each.seat for each in finishers(look, Rival("", "", 20))] == [None, 0]
    driver = drive((640, 360))
    driver.stage.push(scene := ResultsScene(driver.app, TITLES["viticulture"], look))
    assert "fanfare" not in [clip.sound for clip in scene.timeline.clips]
    driver.wait()
    assert "Not this time: 1 point short" in driver.texts and driver.faults() == []


@pytest.mark.parametrize("winners", [2, 3, 8])
def test_a_shared_win_fits_the_podium(drive, winners):
    look, driver = look_at("vitivini", 8), drive((960, 540))
    driver.app.change_settings(large_text=True)
    scores = tuple(20 - (seat >= winners) for seat in range(8))
    result = structs.replace(look.result, winners=tuple(range(winners)), scores=scores)
    driver.stage.push(ResultsScene(driver.app, TITLES["vitivini"], replace(look, result=result)))
    driver.wait()
    assert sum(text.startswith("1st") for text in driver.texts) == winners and driver.faults() == []


def test_the_count_keeps_the_winner_back_and_the_evening_shows_right_doubts(drive):
    match, driver = finished("vitivini", 4), drive((640, 360), speed="normal")
    record(driver.app.household, match, ())
    driver.stage.push(ResultsScene(driver.app, TITLES["vitivini"], look_at("vitivini", 4)))
    driver.wait()
    assert driver.texts == ["Counting up…"]
    driver.click_at((5, 5))
    driver.wait()
    doubts = sum(event.kind == "doubt" and event.right for event in match.log)
    assert sum(row.doubts for row in standings(driver.app.records.value.games)) == doubts > 0
    assert sum(int(text.split()[0]) for text in driver.texts if " right doubt" in text) == doubts
    driver.click("full count")
    names = [text for text in driver.texts if text in LONGEST_NAMES]
    scores = [match.result.scores[LONGEST_NAMES.index(name)] for name in names]
    assert scores == sorted(match.result.scores, reverse=True)


def test_what_the_winner_built_is_shown_whole(drive, monkeypatch):
    canvas, drawn = drive((640, 360)).stage.canvas, {}
    pictures = ["viticulture/structures/trellis", "viticulture/vines/pinot"] * 4
    monkeypatch.setattr(type(canvas), "image", lambda _, name, rect, **looks: drawn.update({name: rect}))
    draw_showcase(canvas, FRect(0, 0, 1100, 240), Showcase("", [Exhibit(each, "") for each in pictures]))
    for name in pictures:
        width, height = images.load(name).size
        assert drawn[name].w / drawn[name].h == pytest.approx(width / height, rel=0.01)


def test_a_team_that_did_nothing_is_still_thanked_for_its_wine():
    look = look_at("sommelier", 4)
    found = honours(replace(look, log=[]), (), TITLES["sommelier"].finale(look).compliment)
    wines = {grape.id: grape.name for grape in look.view.grapes}
    assert {each.words for each in found} == {
        f"{team.name} brought the {wines[team.varietal]}" for team in look.view.players
    }


@pytest.mark.parametrize("teams", [4, 6])
def test_the_podium_says_what_was_scored_and_nobody_lies_under_it(drive, teams):
    driver = drive((960, 540))
    driver.stage.push(ResultsScene(driver.app, TITLES["sommelier"], look_at("sommelier", teams)))
    driver.wait()
    marks = [mark for mark in driver.stage.canvas.texts if mark.text[1:3] in ("st", "nd", "rd", "th")]
    first = next(mark.rect for mark in marks if mark.text == "1st")
    assert (
        len(marks) == teams
        and sum(mark.rect.x < first.right and mark.rect.right > first.x for mark in marks) == 1
    )
    assert f"outlasted {teams - 1} rivals" in driver.texts and driver.faults() == []


def test_the_next_game_is_a_rematch_with_other_options(drive):
    driver, title, look = drive((640, 360)), TITLES["vitivini"], look_at("vitivini", 4)
    title = replace(title, finale=lambda look: Story(next_game=NextGame("Longer", {"long": True})))
    driver.stage.push(ResultsScene(driver.app, title, replace(look, missed=())))
    driver.wait()
    assert not look.game_options["long"] and driver.faults() == []
    driver.click("next game")
    assert driver.table.look.game_options == look.game_options | {"long": True}


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1080)])
def test_the_full_count_breaks_no_word_of_a_heading(drive, size):
    driver, look = drive(size), look_at("viticulture", 1)
    driver.app.change_settings(large_text=True)
    for columns in range(5, 10):
        result = Result((0,), (columns,), 7, (ScoreLine("Structure cards", (1,)),) * columns)
        driver.stage.push(FullCountScene(driver.stage, TITLES["viticulture"], look, result, finishers(look)))
        driver.wait()
        assert " ".join(driver.texts).count("Structure cards") == columns and driver.faults() == []
        driver.stage.pop()


def test_a_vintage_is_honoured_as_it_was_made_and_not_as_it_left_the_cellar():
    look = look_at("viticulture", 4)
    wines = [event for event in look.log if event.kind == "wine"]
    made, aged = (
        [max((each.number for each in some if each.seat == seat), default=0) for seat in range(4)]
        for some in ([each for each in wines if " made a " in each.text], wines)
    )
    measures = {each.title: each.figures for each in TITLES["viticulture"].finale(look).measures}
    assert measures["A great vintage"] == made != aged and "Bricks and mortar" in measures
