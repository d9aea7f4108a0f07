from dataclasses import replace
from pathlib import Path
from threading import Event

import pytest
from msgspec import structs
from pygame import Color, FRect, Surface

from game.match.games import GAMES
from game.match.lookback.hindsight import Hindsight
from game.match.lookback.past import PastGame
from game.match.match import Match
from game.scenes.lookback.overview import NoReplayScene, OverviewScene
from game.scenes.lookback.pointing import BETTER, PLAYED, point_out
from game.scenes.results import ResultsScene
from game.storage.save import Member, Seat, read_save
from game.storage.saves import KEPT_FINISHED
from game.ui import theme
from game.ui.cache import SurfaceCache
from game.ui.canvas import SCREEN, Canvas
from tests.match.lookback.playing import OPTIONS, begin, finished, play
from tests.match.lookback.test_turning_points import noisy_judge
from tools.gallery_look_back import look_back, stand_in_verdicts

RELEASED = Path(__file__).parents[1] / "storage" / "released" / "format-1" / "home" / "saves"


def from_the_records(driver, save):
    driver.app.saves.new_slot(save.game).write(save)
    for name in ("Records", "past games", "look back 0"):
        driver.click(name)
    return driver.scene


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


@pytest.mark.parametrize("game", OPTIONS)
def test_keys_and_clicks_step_both_ways_and_write_nothing(drive, home, game):
    driver = drive()
    past = from_the_records(driver, finished(game)).past
    before = files(home)
    driver.click("step through")
    replay, second = driver.scene, past.periods[1]
    for key, frame in [
        *[("left", 0), ("right", 1), ("return", 2), ("left", 1), ("down", second), ("right", second + 1)],
        *[("up", second), ("up", 0), ("end", past.last), ("right", past.last), ("home", 0)],
    ]:
        driver.press(key)
        assert (replay.frame, replay.table.look.log) == (frame, tuple(past.match(frame).log))
    for name, frame in [
        ("period right", second),
        ("next", second + 1),
        ("previous", second),
        ("period left", 0),
    ]:
        driver.click(name)
        assert replay.frame == frame
    driver.click("chart")
    assert abs(replay.frame - past.last / 2) < 6
    for name in [name for name, spot in driver.hotspots.items() if spot.acts and name != "Close"]:
        if name in driver.hotspots:
            driver.activate(name)
        while driver.scene is not replay:
            driver.press("escape")
    driver.press("escape")
    assert isinstance(driver.scene, OverviewScene) and files(home) == before


@pytest.mark.parametrize("game", [*OPTIONS, "tuscany"])
def test_a_whole_game_plays_out_on_its_table_with_nothing_to_choose(drive, game):
    driver = drive((640, 360), speed="normal")
    past = from_the_records(driver, finished(game)).past
    driver.click("step through")
    replay, moving = driver.scene, 0
    for _ in range(past.last):
        replay.pressed("right")
        moving += replay.timeline.busy
        if replay.frame % 12 == 0:
            driver.wait(0.1)
            assert not [name for name in driver.hotspots if name.startswith("option ")]
    assert replay.table.look.result == past.match(past.last).result and moving > past.last / 4


def test_watching_goes_on_by_itself_until_a_key_stops_it(drive):
    driver = drive()
    from_the_records(driver, finished("vitivini"))
    driver.click("watch")
    for _ in range(3):
        driver.wait(5)
    driver.press("space")
    stopped = driver.scene.frame
    driver.wait(5)
    assert driver.scene.frame == stopped >= 3


@pytest.mark.parametrize("game", ["viticulture", "vitivini"])
def test_a_computers_hand_opens_and_stays_open(drive, game):
    driver = drive()
    past = from_the_records(driver, finished(game)).past
    driver.click("step through")
    for key in ("down", "3", "right", "right"):
        driver.press(key)
    while driver.scene.table.quiz:
        driver.press("right")
    frame = driver.scene.frame
    hands = [[card.name for card in past.hindsight.held(past.view(frame, seat), seat)] for seat in range(3)]
    assert hands[2] and all(name.split()[0] in " ".join(driver.texts) for name in hands[2])
    assert "New" not in driver.texts
    driver.press("h")
    assert {name for hand in hands for name in hand} <= set(driver.texts)


def test_every_wine_and_bluff_lies_on_the_sommeliers_table(drive):
    driver = drive()
    state = from_the_records(driver, finished("sommelier")).past.match(0).state
    driver.click("step through")
    assert {state.grape_name(team.varietal) for team in state.players} <= set(driver.texts)
    assert driver.texts.count("Bluff") == 3


def test_a_missed_question_leads_to_its_card(drive):
    driver = drive()
    overview = from_the_records(driver, finished("vitivini"))
    driver.click("topic missed")
    driver.click("moment 1")
    assert driver.scene.table.quiz.text == overview.findings.moments["missed"][1].headline


def test_the_finale_leads_there_and_back(drive):
    driver = drive()
    driver.app.show_table(Match.resume(GAMES, finished("vitivini")), None)
    driver.wait()
    driver.wait()
    driver.click("Look back")
    driver.click("chart")
    assert abs(driver.scene.frame - driver.scene.past.last / 2) < 12
    driver.press("escape")
    driver.press("escape")
    assert isinstance(driver.scene, ResultsScene)


def test_a_game_played_on_is_saved_apart_and_counts_for_no_record_even_when_continued(drive):
    driver, save = drive(), finished("viticulture")
    past = from_the_records(driver, save).past
    for key in ("s", "end", "up", "p", "y"):
        driver.press(key)
    start = past.periods[-1]
    assert driver.match.moves[:start] == save.moves[:start] and driver.match.decision
    driver.app.show_menu()
    driver.app.resume(driver.app.unfinished()[0])
    table = driver.table
    for move in play(Match.resume(GAMES, table.match.to_save())).moves[len(table.match.moves) :]:
        table.session.act(table.match.decision.seat_for(move), move)
    kept = [each.save for each in driver.app.saves.finished()]
    assert [each.practice for each in kept] == [True, False] and kept[1] == save
    assert driver.app.records.reload().games == []


def test_a_game_that_cannot_be_replayed_says_why(drive):
    driver, save = drive(), finished("vitivini")
    save.moves[0] = "dance"
    assert isinstance(from_the_records(driver, structs.replace(save, opening=None)), NoReplayScene)
    assert "without its opening" in " ".join(driver.texts) and driver.faults() == []


def test_the_finished_games_say_who_won(drive):
    driver, save = drive(), finished("sommelier")
    from_the_records(driver, save)
    driver.press("escape")
    assert f"{save.seats[Match.resume(GAMES, save).result.winners[0]].name} won" in driver.texts


def test_the_last_games_are_kept_and_no_unfinished_one_is_offered(drive):
    driver = drive()
    for _ in range(KEPT_FINISHED + 1):
        driver.app.saves.new_slot("vitivini").write(finished("vitivini"))
    driver.start("viticulture", ["human", "human"])
    assert [each.save.game for each in driver.app.saves.finished()] == ["vitivini"] * KEPT_FINISHED


def test_turning_points_come_with_progress_and_lead_to_the_choice_on_the_table(drive, monkeypatch):
    driver, save = drive(), finished("viticulture")
    past = PastGame(GAMES, save)
    frame = next(frame for frame, _ in past.choices(1)[20:] if past.decision(frame).kind == "wake")
    judge, go = noisy_judge(past, 0.5, {frame: 8}), Event()
    held = replace(judge, glance=lambda known: go.wait(10) and judge.glance(known))
    monkeypatch.setitem(vars(past.game), "hindsight", replace(past.hindsight, judge=held))
    analysis = from_the_records(driver, save).findings.analysis
    driver.click("person 1")
    assert "0%" in driver.texts
    driver.click("moment 0")
    best = driver.scene.frame
    assert past.standings[best + 1][1] > past.standings[best][1]
    driver.press("escape")
    go.set()
    while len(analysis.finished) < 2:
        driver.wait(0.01)
    driver.wait()
    assert "cost about 8 points" in driver.texts
    driver.click("point 0")
    assert (driver.scene.frame, driver.scene.table.viewer.seat) == (frame, 1)
    assert {"Played", "Better"} <= set(driver.texts)
    point = analysis.found[1][0]
    assert point.why in " ".join(driver.texts)
    analysis.found[1][0] = replace(point, played_words="A long move " * 30)
    driver.stage.redraw()
    driver.wait()
    assert point.why in " ".join(driver.texts) and driver.faults() == []
    assert not [name for name in driver.hotspots if name.startswith("option ")]
    driver.press("p")
    driver.press("y")
    assert driver.match.state == past.match(frame).state and driver.table.slot.practice


def test_the_biggest_scores_stay_within_reach_and_open_just_before_the_points(drive):
    driver = drive()
    driver.app.change_settings(large_text=True)
    overview = from_the_records(driver, finished("tuscany"))
    findings, past = overview.findings, overview.past
    findings.stop()
    stand_in_verdicts(findings.analysis)
    driver.click("list scores")
    assert "Your best turns" in driver.texts
    best = findings.scores[0][0]
    assert best.headline in driver.texts and "moment 3" in driver.hotspots and driver.faults() == []
    driver.click("moment 0")
    assert best.detail in " ".join(driver.texts) and driver.faults() == []
    assert driver.scene.table.look.decision == past.decision(best.frame)
    driver.press("return")
    assert past.standings[driver.scene.frame][0] > past.standings[best.frame][0]
    assert best.detail not in " ".join(driver.texts)


def test_a_reason_hides_the_whole_of_the_log(drive):
    driver = drive()
    driver.app.change_settings(large_text=True)
    findings = from_the_records(driver, finished("tuscany")).findings
    findings.stop()
    stand_in_verdicts(findings.analysis)
    driver.click("list turning points")
    driver.click("point 0")
    picture, strip = driver.stage.window.surface, driver.scene.table.aside
    scale = picture.get_width() / SCREEN.w
    for y in range(round(strip.top * scale) + 1, round(strip.bottom * scale) - 1):
        assert picture.get_at((2, y)) == Color(theme.NIGHT)


@pytest.mark.parametrize("height", [130, 42])
def test_a_tag_lies_on_its_own_tile_unless_that_would_hide_words(height):
    canvas = Canvas(Surface((1920, 1080)), 1, SurfaceCache(10**7))
    tiles = [FRect(100, 200 + row * (height + 8), 380, height) for row in range(3)]
    for row, tile in enumerate(tiles):
        canvas.hotspot(f"option {row}", tile)
        words = "White 2" if height > 100 else "A name that fills the whole of its chip"
        canvas.text(words, (tile.x + 8, tile.y + 21), theme.Style("bold", 22), width=tile.w - 16)
    written = len(canvas.texts)
    point_out(canvas, [(["option 0"], PLAYED), (["option 2"], BETTER)])
    assert len(canvas.texts) == written + 2
    for mark, tile in zip(canvas.texts[written:], tiles[::2], strict=True):
        assert min(tiles, key=lambda each: abs(each.centery - mark.rect.centery)) == tile
        assert tile.collidepoint(mark.rect.center) == (height > 100)


def test_the_table_is_laid_anew_where_somebody_joins(drive):
    match = begin("vitivini")
    while not match.moves or match.game.rules.why_not_join(match.state):
        play(match, 1)
    came = len(match.moves)
    match.join(Seat("Gran", "human", "fish"), {})
    driver = drive()
    from_the_records(driver, play(match).to_save())
    driver.click("step through")
    driver.scene.go(came)
    for key, there in (("right", True), ("4", True), ("left", False), ("end", True), ("home", False)):
        driver.press(key)
        assert ("hand of 3" in driver.hotspots) == there


@pytest.mark.parametrize("game", OPTIONS)
def test_pointing_at_either_chart_tells_when_it_was_and_how_everybody_stood(drive, game):
    driver = drive()
    overview = from_the_records(driver, finished(game))
    overview.findings.stop()
    for button in ("step through", "Close"):
        driver.hover("chart")
        frame, past = driver.scene._pointed, overview.past
        rows = zip(past.seats(frame), past.standings[frame], strict=True)
        readout = [past.progress(frame), *(text for seat, score in rows for text in (seat.name, str(score)))]
        assert abs(frame - past.last / 2) < past.last / 8
        assert driver.texts[-len(readout) :] == readout and driver.faults() == []
        driver.hover(button)
        assert driver.texts[-len(readout) :] != readout
        driver.click(button)


def test_the_sommeliers_chart_says_who_won_and_who_was_unmasked(drive):
    driver = drive()
    past = from_the_records(driver, finished("sommelier")).past
    last = past.match(past.last)
    for seat, name in enumerate(last.state.names):
        words = f"{name} won with the last secret" if seat in last.result.winners else f"{name}: unmasked"
        assert any(text.startswith(words) for text in driver.texts)


def test_a_leaver_and_a_latecomer_answer_only_for_their_own_moves(drive):
    match = play(begin("viticulture"), 200)
    swap = len(match.moves)
    match.hand_over(1, "medium")
    match.regroup(2, [Member("Gran", "fish")], "Gran")
    driver = drive()
    overview = from_the_records(driver, play(match).to_save())
    overview.findings.stop()
    past = overview.past
    assert [past.stay(seat) for seat in past.people] == [None, (0, swap - 1), (swap, past.last - 1)]
    assert past.choices(1)[-1][0] < swap <= past.choices(2)[0][0]
    assert all(each.frame < swap for each in past.biggest_scores(1))
    driver.click("person 2")
    assert f"Gran played from {past.progress(swap)}" in " ".join(driver.texts) and driver.faults() == []


def walk(driver, match):
    driver.app.show_table(match, None)
    driver.wait()
    driver.wait()
    return {name: driver.faults() for name in look_back(driver)}


@pytest.mark.parametrize("game", OPTIONS)
def test_a_game_that_the_release_began_shows_on_every_screen(drive, game):
    match = play(Match.resume(GAMES, read_save(min(RELEASED.glob(f"{game}-*")))))
    screens = walk(drive(), match)
    assert "every hand" in screens and not any(screens.values())


def test_a_game_that_tells_look_back_nothing_still_has_a_replay(drive, monkeypatch):
    monkeypatch.setitem(vars(GAMES["vitivini"]), "hindsight", Hindsight())
    screens = walk(drive(), Match.resume(GAMES, finished("vitivini")))
    assert "replay 0" in screens and not any(screens.values())
