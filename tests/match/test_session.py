"""A game with no screen, and one client for each seat."""

from collections.abc import Iterator

import msgspec
import pytest

from game.core.decision import Note, Option, Result
from game.core.errors import RuleError
from game.core.random import Random
from game.core.rules import TABLE, Rules
from game.core.state import GameState
from game.core.steps import Choice
from game.match.game import Game
from game.match.games import GAMES
from game.match.match import Match
from game.match.requests import CallTime, HandOver, OpenHands, Undo
from game.match.seats import default_seats
from game.match.session import Session
from game.storage.folder import Folder
from game.storage.household import Household
from game.storage.save import read_save
from tests.contract import probe_for
from tools.seating import nearest_count, one_against


def open_session(game, kinds, home=None, seed=3):
    match = Match.new(game, default_seats(kinds), {}, seed)
    household = Household(Folder(home, pytest.fail)) if home else None
    session = Session(match, household and household.saves.new_slot(game.rules.id), household)
    session.begin()
    return session, household


def refusal(client, request, decision_id=None):
    with pytest.raises(RuleError) as caught:
        client.act(request, decision_id)
    return str(caught.value)


def check_nobody_else_can_act(session, clients, mover):
    match = session.match
    before = match.state, match.decision
    for client in (*clients, session.client(TABLE)):
        if client is not mover:
            for option in mover.look().own.legal[:3]:
                assert refusal(client, option.id) == refusal(client, "?").replace("'?'", repr(option.id))
            assert client.look().own is None
        if client.seat is not TABLE:
            for request in (CallTime(), HandOver(0, "easy"), OpenHands(True), Note("flag", "any")):
                refusal(client, request)
            for ruling in [each for each in match.decision.options if each.host]:
                refusal(client, ruling.id)
        if client.seat != match.undo_seat:
            refusal(client, Undo())
    assert (match.state, match.decision) == before


def check_nobody_sees_a_secret(session, clients, probe, random):
    match = session.match
    truth = match.state, match.decision
    for client in (*clients, session.client(TABLE)):
        seen = client.look(since=0)
        match.state = truth[0].copy()
        probe.scramble(match.state, client.seat, random)
        match.decision = match.game.rules.decision(match.state)
        assert client.look(since=0) == seen and seen.seed is None
        match.state, match.decision = truth


@pytest.mark.parametrize("name", GAMES)
def test_no_client_can_see_or_do_what_is_anothers(name):
    game, random = GAMES[name], Random.seeded(1)
    probe, players = probe_for(name), nearest_count(game, 3)
    session, _ = open_session(game, ["human"] * players)
    clients = [session.client(seat) for seat in range(players)]
    while waiting := session.look(TABLE).waiting:
        mover = clients[waiting[0]]
        if session.version % 5 == 1:
            check_nobody_else_can_act(session, clients, mover)
            check_nobody_sees_a_secret(session, clients, probe, random)
        own = mover.look().own
        mover.act(session.advice(mover.seat, "medium").result().id, own.id)
    assert all(client.look().result.winners for client in clients)


@pytest.mark.parametrize("name", GAMES)
def test_a_session_runs_the_computers_saves_and_keeps_the_records(name, tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    session, household = open_session(GAMES[name], one_against(GAMES[name], "human", "medium"), tmp_path)
    person, told = session.client(0), []
    session.watchers.append(lambda: told.append(session.version))
    while person.look().decision:
        if person.look().own:
            person.act(session.advice(0, "medium").result().id)
        else:
            session.update(0, float("inf"))
    assert read_save(session.slot.path).over and told == list(range(2, session.version + 1))
    assert [[each.name for each in game.people] for game in household.records.value.games] == [["Player 1"]]
    assert bool(household.seen.value.cards) == person.look().has_questions


def test_the_clock_runs_without_a_screen(tmp_path):
    session, household = open_session(GAMES["vitivini"], ["human", "human"], tmp_path)
    household.settings.value.answer_seconds = 15
    session.act(session.look(TABLE).waiting[0], "level 1")
    session.update(14.5)
    assert session.seconds_left == 1
    session.update(0.5)
    assert session.look(TABLE).quiz.right is False


class Toasts(GameState, kw_only=True):
    raised: list[int] = []


class Toast(Choice[Toasts], frozen=True):
    """Everybody may raise a glass, in any order, until the host sits down."""

    kind = "toast"

    def prompt(self, state):
        return "Raise your glasses."

    def options(self, state) -> Iterator[Option]:
        for seat in state.seats:
            if seat != self.seat and seat not in state.raised:
                yield Option(f"raise {seat}", seat=seat, private=True)
        yield Option("sit")

    def choose(self, state, option):
        if option.seat is not None:
            state.raised.append(option.seat)
            state.push(self)


class ToastRules(Rules):
    id, title, players, state_type = "toast", "Toast", range(2, 5), Toasts

    def options(self, content):
        return ()

    def deal(self, content, start):
        return Toasts(names=start.names, seed=start.seed, random=start.random, stack=[Toast(0)])

    def view(self, state, seat):
        return msgspec.json.encode(state.raised)

    def scores(self, state):
        return [int(seat in state.raised) for seat in state.seats]

    def tally(self, state):
        return Result(tuple(state.raised), tuple(self.scores(state)), 1)

    def progress(self, state):
        return ""


TOAST = Game(ToastRules(), object, lambda view, decision, level, random: decision.legal[0])


def test_several_seats_have_a_move_open_together_and_neither_makes_the_other_late():
    session, _ = open_session(TOAST, ["human"] * 3)
    host, first, second = map(session.client, range(3))
    assert host.look().waiting == (0, 1, 2)
    assert [[each.id for each in client.look().own.legal] for client in (host, first)] == [
        ["sit"],
        ["raise 1"],
    ]
    asked = second.look().own.id
    refusal(first, "raise 2")
    first.act("raise 1", asked)
    refusal(first, "raise 1", asked)
    second.act("raise 2", asked)
    refusal(first, Undo())
    second.act(Undo())
    refusal(second, "raise 2", asked)
    host.act("sit", host.look().own.id)
    assert host.look().result.winners == (1,)


def test_computers_make_their_own_moves_before_the_one_that_closes_them():
    session, _ = open_session(TOAST, ["easy"] * 3)
    while session.look(TABLE).waiting:
        session.update(0, float("inf"))
    assert sorted(session.look(TABLE).result.winners) == [1, 2]


def test_a_shared_view_is_that_seats_own_and_lasts_until_the_next_move():
    session, _ = open_session(GAMES["viticulture"], ["human"] * 2)
    with session.sharing_views():
        first = session.look(TABLE)
        assert session.look(TABLE).view is first.view
        for _ in range(3):
            assert all(session.look(seat).view == session.match.view(seat) for seat in (0, 1, TABLE))
            decision = session.match.decision
            session.act(decision.seat, decision.legal[0].id)
        assert session.look(TABLE).view != first.view
    assert session.look(TABLE).view is not session.look(TABLE).view
