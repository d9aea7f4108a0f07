"""Doubts, readers, timers and late arrivals, in a session."""

import json

import pytest

from game.cli.engine import Engine
from game.core.errors import RuleError
from game.core.rules import TABLE
from game.match.games import GAMES
from game.match.match import Match
from game.match.replay import replay
from game.match.requests import CallTime, HandOver, Join, Regroup, SetTimer, Undo
from game.match.seats import default_seats
from game.match.session import Session
from game.storage.folder import Folder
from game.storage.household import Household
from game.storage.save import Member, Seat, decode_save, encode_save

AT_ONCE = float("inf")
LATE = Seat("Late", "human", "fish")


def seated(kinds, seed=1, household=None, position=None, **options):
    position = {"turn": 0} | (position or {})
    match = Match.new(GAMES["vitivini"], default_seats(kinds), {"doubts": True} | options, seed, position)
    return Session(match, None, household)


def locked_in(kinds, seed=1):
    session = seated(kinds, seed)
    session.act(0, "level 1")
    session.act(0, f"answer {session.match.state.quiz.question.wrong[0]}")
    return session


def run_computers(session):
    while session.match.computer_to_move is not None and session.match.decision.kind == "doubt":
        session.update(0, AT_ONCE)


def test_until_the_reveal_nothing_that_others_see_depends_on_which_answer_was_backed():
    seen = []
    for index in range(3):
        session = locked_in(["human"] * 3)
        doubt = session.look(1).own.legal[index]
        session.act(1, doubt.id)
        assert session.look(1).quiz.doubts[0].answer == doubt.value
        seen.append([session.look(seat, since=0) for seat in (TABLE, 0, 2)])
        session.act(TABLE, "reveal")
        assert session.look(2).quiz.doubts[0].answer == doubt.value
    assert seen[0] == seen[1] == seen[2] and seen[0][0].quiz.doubts[0].seat == 1


@pytest.mark.parametrize("revealer", [0, TABLE])
def test_no_doubt_or_undo_makes_another_or_the_reveal_late(revealer):
    session = locked_in(["human"] * 4)
    first = session.look(TABLE).decision.id
    session.act(1, session.look(1).own.legal[0].id, first)
    second = session.look(TABLE).decision.id
    session.act(1, Undo())
    session.act(2, session.look(2).own.legal[0].id, second)
    session.act(3, session.look(3).own.legal[0].id, first)
    with pytest.raises(RuleError):
        session.act(1, "reveal")
    session.act(revealer, "reveal", first)
    assert [each.seat for each in session.look(TABLE).quiz.doubts] == [2, 3]


def test_computers_doubt_alike_however_soon_the_answer_is_revealed():
    counts = set()
    for seed in range(4):
        hasty, patient = (locked_in(["human", "easy", "medium", "hard"], seed) for _ in range(2))
        run_computers(patient)
        for session in (hasty, patient):
            session.act(TABLE, "reveal")
        assert hasty.match.state == patient.match.state
        counts.add(len(hasty.look(TABLE).quiz.doubts))
    assert max(counts) > 0 and min(counts) < 3


def test_a_computer_reveals_only_when_no_person_could_still_doubt():
    for leave in (False, True):
        session = locked_in(["hard", "human", "hard"])
        run_computers(session)
        assert session.match.decision.kind == "doubt"
        session.act(TABLE, HandOver(1, "easy")) if leave else session.act(1, session.look(1).own.legal[0].id)
        run_computers(session)
        assert session.match.decision.kind == "verdict"


def test_the_engine_lists_every_open_doubt_and_its_bot_makes_some():
    engine, made = Engine(), []

    def ask(**request):
        return engine.answer(json.dumps(request).encode())

    reply = ask(do="new", game="vitivini", players=3, seed=1, options={"doubts": True, "quick": True})
    while not reply["over"]:
        if reply["kind"] == "doubt":
            assert reply["legal"][0] == "reveal" and all(each[:6] == "doubt " for each in reply["legal"][1:])
        made.append(ask(do="bot", level="easy")["action"])
        reply = ask(do="act", action=made[-1], decision=reply["decision"])
    assert "reveal" in made and any(each.startswith("doubt") for each in made)


@pytest.mark.parametrize(("kinds", "reader", "judge"), [(["human", "easy"], 1, 1), (["easy", "easy"], 2, 0)])
def test_a_person_reads_and_judges_if_there_is_another(kinds, reader, judge):
    session = seated(["human", *kinds], answering="aloud")
    for action in ("level 1", "lock", "reveal"):
        session.act(0, action)
    look = session.look(TABLE)
    assert (look.quiz.reader, look.view.question.reader, look.waiting) == (reader, reader, (judge,))
    with pytest.raises(RuleError):
        session.act(1 - judge, "mark right")
    session.act(judge, session.advice(judge).result().id)


def test_each_person_has_their_own_timer(tmp_path):
    household = Household(Folder(tmp_path, pytest.fail))
    household.settings.value.answer_seconds = 15
    session = seated(["human"] * 2, household=household)
    session.act(0, "level 1")
    for seat, seconds, left in ((1, 5, 15), (0, 0, None), (0, None, 15), (0, 60, 60)):
        session.act(TABLE, SetTimer(seat, seconds))
        assert session.seconds_left == left
    with pytest.raises(RuleError):
        session.act(TABLE, SetTimer(0, -1))
    assert decode_save(encode_save(session.match.to_save())).seats[0].answer_seconds == 60
    session.update(60)
    assert session.look(TABLE).log[-1].text == "Time’s up for Player 1."


def play_a_turn(session):
    turns = session.match.state.turns
    while (decision := session.match.decision) and session.match.state.turns == turns:
        ends = decision.find("end")
        session.act(decision.seat, (ends or decision.legal[0]).id)


def test_a_child_joins_between_turns_and_the_game_saves_and_replays():
    session = seated(["human"] * 2, position={"players": [{"coins": 9}, {"coins": 4}]})
    session.act(TABLE, Join(LATE, {"knowledge": "child"}))
    player = session.look(2).view.players[2]
    assert (player.name, player.coins, len(player.hand)) == ("Late", 4, 2)
    assert session.match.options["knowledge"] == ["any", "any", "child"] and 2 in session.match.people
    play_a_turn(session)
    play_a_turn(session)
    session.act(2, "level 1")
    assert session.match.state.quiz.question.child
    save = decode_save(encode_save(session.match.to_save()))
    assert Match.resume(GAMES, save).state == session.match.state and replay(GAMES, save).matches


@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize("played", range(3, 6))
def test_a_round_keeps_its_number_and_gives_nobody_two_turns(direction, played):
    session = seated(["human"] * 3, position={"turn": 1, "direction": direction})
    turns = []
    for count in range(9):
        if count == played:
            session.act(TABLE, Join(LATE))
        turns.append((session.match.state.round, session.match.state.turn))
        play_a_turn(session)
    second = [seat for number, seat in turns if number == 2]
    assert len(second) == len(set(second)) and set(second) >= {0, 1, 2}


def test_joining_is_refused_with_a_reason_and_changes_nothing():
    asking, closing, full = seated(["human"] * 2), seated(["human"] * 2), seated(["human"] * 8)
    asking.act(0, "level 1")
    closing.act(TABLE, CallTime())
    teams = Session(Match.new(GAMES["sommelier"], default_seats(["human"] * 2), {}, 1))
    open_table = seated(["human"] * 2)
    for session, request, words in (
        (asking, Join(LATE), "between turns"),
        (closing, Join(LATE), "last round"),
        (full, Join(LATE), "full"),
        (teams, Join(LATE), "Join a team"),
        (open_table, Join(Seat("player 1", "human", "fish")), "name"),
        (open_table, Join(Seat("Late", "human", "sun")), "crest"),
        (open_table, Join(LATE, {"quick": True}), "no option"),
    ):
        before = session.match.to_save()
        with pytest.raises(RuleError, match=words):
            session.act(TABLE, request)
        assert session.match.to_save() == before
        assert bool(session.look(TABLE).why_not_join) == (session is not open_table)


def test_a_latecomer_has_a_coin_to_doubt_with():
    session = seated(["human"] * 2, position={"players": [{"coins": 9}, {"coins": 0}]})
    session.act(TABLE, Join(LATE))
    assert session.match.state.players[2].coins == 1


@pytest.mark.parametrize("game", ["vitivini", "sommelier"])
def test_a_child_who_takes_over_a_seat_gets_childrens_cards_and_the_game_replays(game):
    match = Match.new(GAMES[game], default_seats(["human", "easy"]), {}, 1)
    session, asked = Session(match), []
    with pytest.raises(RuleError):
        session.act(TABLE, Regroup(1, (Member("Di", "fish"),), "Di", {"knowledge": "baby"}))
    assert not match.seats[1].human
    session.act(TABLE, Regroup(1, (Member("Di", "fish"),), "Di", {"knowledge": "child"}))
    while (decision := match.decision) and len(asked) < 2:
        if decision.kind == "answer" and decision.seat == 1:
            asked.append(match.state.quiz.question.child)
        match.act((decision.find("level 1") or match.game.pick(match.state, decision, "easy")).id)
    assert asked == [True, True] and match.options["knowledge"] == ["any", "child"]
    assert replay(GAMES, decode_save(encode_save(match.to_save()))).matches


@pytest.mark.parametrize(("other", "reader"), [("human", 1), ("easy", 2)])
def test_a_child_reads_only_if_no_grown_up_can(other, reader):
    session = seated(["human", other, "human"], knowledge="any,any,child")
    session.act(0, "level 1")
    assert session.look(TABLE).quiz.reader == reader


def test_a_team_that_is_out_reads_for_the_others():
    position = {
        "turn": 0,
        "players": [{"space": 30}, {}, {"out": True}],
        "track": "S" + "T" * 40,
        "cellar": 20,
    }
    match = Match.new(
        GAMES["sommelier"], default_seats(["human"] * 3), {"doubts": True}, 1, position | {"dice": [1]}
    )
    session = Session(match)
    session.act(0, "roll")
    assert session.look(TABLE).quiz.reader == 2


def test_a_computers_verdict_stays_up_at_instant_speed():
    session = locked_in(["hard", "human"])
    session.act(TABLE, "reveal")
    for _ in range(5):
        session.update(0.15, AT_ONCE)
    assert session.match.decision.kind == "verdict"
    while session.match.decision.kind == "verdict":
        session.update(1, AT_ONCE)
