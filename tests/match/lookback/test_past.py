from pathlib import Path

import pytest
from msgspec import Raw, structs

from game.core.errors import RuleError
from game.match.games import GAMES
from game.match.lookback.past import CannotLookBack, PastGame
from game.match.lookback.watching import PastSession
from game.match.match import Match
from game.match.replay import replay
from game.storage.save import Opening, Seat, decode_save
from tests.match.lookback.playing import OPTIONS, TUSCANY, begin, finished, play
from tools.release import saves
from tools.release.playthroughs import make

RELEASED = Path(__file__).parents[2] / "release" / "pinned" / "2241dca" / "saves.jsonl.xz"


def moments(past, name):
    return past.moments(next(topic for topic in past.hindsight.topics if topic.id == name))


@pytest.mark.parametrize("game", OPTIONS)
def test_every_frame_is_the_game_as_it_stood(game):
    save, match = finished(game), begin(game)
    past = PastGame(GAMES, save)
    for frame, move in enumerate([*save.moves, None]):
        then = past.match(frame)
        assert (then.state, then.log, then.moves) == (match.state, match.log, match.moves)
        assert past.caption(frame)[1]
        if move:
            assert past.move(frame)[1].id == move
            match.act(move)
    assert (past.last, past.caveat) == (len(save.moves), "")


@pytest.mark.parametrize("game", OPTIONS)
def test_long_steps_visit_each_year_or_round_both_ways(game):
    past, visited = PastGame(GAMES, finished(game)), [0]
    while visited[-1] < past.last:
        visited.append(past.period_step(visited[-1], 1))
    assert len(past.periods) == past.match(past.last).result.rounds
    assert [past.period_step(frame, -1) for frame in visited[1:]] == visited[:-1]


@pytest.mark.parametrize("game", OPTIONS)
def test_a_past_session_opens_every_hand_and_takes_no_move(game):
    past = PastGame(GAMES, finished(game))
    session = PastSession(past, 30)
    look = session.look(None)
    for seat in range(3):
        assert past.hindsight.held(look.view, seat) == past.hindsight.held(past.view(30, seat), seat) != []
    with pytest.raises(RuleError, match="looked back"):
        session.act(past.move(30)[0], past.move(30)[1].id)


@pytest.mark.parametrize("game", ["vitivini", "sommelier"])
def test_each_doubt_and_each_miss_of_a_person_leads_to_its_verdict(game):
    save = finished(game)
    past = PastGame(GAMES, save)
    doubts = [(line.seat, line.right) for line in save.log if line.kind == "doubt"]
    assert [(each.seat, each.good) for each in moments(past, "doubts")] == doubts != []
    missed = [each for each in past.match(past.last).state.missed if each.seat < 2]
    assert missed
    for moment, miss in zip(moments(past, "missed"), missed, strict=True):
        quiz = past.match(moment.frame).state.quiz
        assert (quiz.question.id, quiz.right, moment.headline) == (
            miss.question.id,
            False,
            miss.question.text,
        )
        assert miss.question.answer in moment.detail and miss.question.why in moment.detail


def test_each_bluff_leads_to_the_move_that_showed_it():
    past = PastGame(GAMES, finished("sommelier"))

    def bluffing(frame):
        teams = past.match(frame).state.players
        return {seat for seat, team in enumerate(teams) if any(team.clues[at].bluff for at in team.shown)}

    found = moments(past, "bluffs")
    assert {each.seat for each in found} == bluffing(past.last) != set()
    for moment in found:
        assert moment.seat in bluffing(moment.frame) - (bluffing(moment.frame - 1) if moment.frame else set())


def test_a_latecomer_has_a_line_from_their_arrival_and_a_stand_in_is_no_person():
    match = play(begin("vitivini"), 10)
    while match.game.rules.why_not_join(match.state):
        play(match, 1)
    came = len(match.moves)
    match.join(Seat("Gran", "human", "fish"), {})
    play(match, 10).hand_over(1, "easy")
    past = PastGame(GAMES, play(match).to_save())
    assert [len(past.standings[frame]) for frame in (came, came + 1)] == [3, 4]
    assert [past.person_played(1, came + later) for later in (10, 11)] == [True, False]
    assert past.people == [0, 1, 3]


def test_a_game_played_on_replays_from_the_very_start():
    match = play(begin("viticulture"), 60)
    match.hand_over(0, "easy")
    past = PastGame(GAMES, play(match).to_save())
    again = past.play_on(40)
    assert again.seats[0].human
    assert replay(GAMES, play(again, 5).to_save()).moves == 45
    with pytest.raises(RuleError, match="over"):
        past.play_on(past.last)


def test_a_refused_move_ends_the_replay_politely():
    save = finished("viticulture")
    save.moves[50] = "dance"
    past = PastGame(GAMES, save)
    assert past.last == 50 and f"stops after move 50 of {len(save.moves)}" in past.caveat
    save.moves[0] = "dance"
    with pytest.raises(CannotLookBack, match="very first move"):
        PastGame(GAMES, save)


def test_a_damaged_opening_is_named():
    with pytest.raises(CannotLookBack, match="opening is damaged"):
        PastGame(GAMES, structs.replace(finished("vitivini"), opening=Opening(Raw(b"[]"))))


def test_a_game_of_the_release_replays_or_says_why_not():
    """A seed deals its Viticulture alike today, but not from a position, nor its quiz games' library."""
    samples = {each.playthrough: each for each in saves.read(RELEASED) if not each.in_mid_move}
    for sample in samples.values():
        stored = decode_save(bytes(sample.stored))
        match = Match.resume(GAMES, stored)
        for move in sample.rest:
            make(match, move)
        continued, ended_then = match.to_save(), structs.replace(match.to_save(), opening=None)
        if sample.game == "viticulture" and "visitors" not in sample.playthrough:
            for save in (continued, ended_then):
                past = PastGame(GAMES, save)
                assert (past.last, past.caveat) == (len(save.moves), ""), sample.playthrough
            continue
        with pytest.raises(CannotLookBack, match="without its opening"):
            PastGame(GAMES, ended_then)
        past = PastGame(GAMES, continued)
        assert past.last == len(sample.rest) and f"starts after move {len(stored.moves)}" in past.caveat


def test_the_solo_rivals_line_counts_its_points_from_the_map():
    seats, options = [Seat("Ana", "human", "sun")], OPTIONS["viticulture"] | TUSCANY
    match = play(Match.new(GAMES["viticulture"], seats, options, 3))
    assert (
        PastGame(GAMES, match.to_save()).to_beat
        == match.view(0).rival.target - 1
        > match.state.rival.level.rival_vp
    )
