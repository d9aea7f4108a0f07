import random

import pytest

from game.core.decision import Event
from game.match.games import GAMES
from game.match.match import Match
from game.match.new_cards import NewCards
from game.match.turns import TurnKeeper, missed, turns
from game.rules.viticulture import spots
from game.storage.save import Seat

NAMES = ["Ana", "Ben", "Cy"]


def played(name, moves, **options):
    game = GAMES[name]
    seats = [Seat(name=each, kind="easy", emblem="sun") for each in NAMES]
    match = Match.new(game, seats, options, 3)
    while match.decision and len(match.moves) < moves:
        match.act(game.pick(match.state, match.decision, "easy").id)
    return turns(name, match.log, NAMES)


@pytest.mark.parametrize(
    ("game", "bookkeeping"),
    [
        ("viticulture", ("no workers left", "picks first")),
        ("vitivini", ("drew 1",)),
        ("sommelier", ("rolled",)),
    ],
)
def test_a_turn_is_one_line_without_bookkeeping(game, bookkeeping):
    lines = played(game, 80)
    assert len(lines) > 8 and any("; " in turn.text for turn in lines)
    assert not [turn.text for turn in lines for words in bookkeeping if words in turn.text]
    assert all(turn.name in turn.text for turn in lines)


def test_what_a_seat_missed_lasts_through_its_own_turn():
    lines = played("vitivini", 60)
    own = max(index for index, turn in enumerate(lines) if turn.seat == 0)
    assert missed(lines[:own], 0) == missed(lines[: own + 1], 0) != []
    assert 0 not in {turn.seat for turn in missed(lines, 0)}


def test_inheritance_is_bookkeeping():
    assert played("viticulture", 1, edition="essential") == []
    assert played("viticulture", 5, edition="essential")[0].events[0].kind == "wake"


def test_what_a_visitor_makes_others_do_stays_in_its_turn_but_autumn_does_not():
    log = [
        Event("worker", 0, source=spots.workers(0)),
        Event("draw", 1),
        Event("vp", 0),
        Event("season", item="fall"),
        Event("draw", 0),
        Event("draw", 1),
    ]
    found = [(turn.seat, turn.at, len(turn.events)) for turn in turns("viticulture", log, NAMES)]
    assert found == [(0, 0, 3), (0, 4, 1), (1, 5, 1)]


def test_a_second_copy_is_new_and_so_is_one_that_replaces_a_lost_card():
    new = NewCards(["skip", "merlot"])
    new.follow(["skip", "merlot", "skip"])
    assert (new.count, new.among(["skip", "merlot", "skip"])) == (1, [2])
    new.seen(["skip"])
    new.follow([])
    new.follow(["skip"])
    assert (new.count, new.among(["skip"])) == (1, [0])


def test_the_clues_of_a_quick_games_set_up_are_nobody_elses_doing():
    clues = [(turn, event) for turn in played("sommelier", 0, quick=True) for event in turn.events]
    assert len(clues) >= 3 and all(turn.seat == event.seat for turn, event in clues)


@pytest.mark.parametrize(
    ("name", "options"),
    [*((name, {}) for name in GAMES), ("viticulture", {"edition": "essential", "board": "tuscany"})],
)
def test_kept_turns_are_those_found_afresh_as_a_log_grows_shrinks_and_changes(name, options):
    game, chance, keeper, logs = GAMES[name], random.Random(1), TurnKeeper(name), []
    for seed in (3, 4):
        match = Match.new(game, [Seat(name=each, kind="easy", emblem="sun") for each in NAMES], options, seed)
        while match.decision and len(match.moves) < 150:
            match.act(game.pick(match.state, match.decision, "random").id)
        logs.append(tuple(match.log))
    for end in range(len(logs[0])):
        log = logs[chance.random() < 0.05][: max(end - chance.choice([0, 0, 0, 5]), 0)]
        names = NAMES if end % 40 else NAMES[::-1]
        assert keeper.turns(log, names) == turns(name, log, names)
