"""The house rules of both quiz games: doubts, and the quick and gentle games."""

from collections import Counter

import pytest

from game.core.errors import RuleError
from game.core.rules import TABLE
from game.match.games import GAMES
from game.rules.vitivini.cards import HARSH_WILDS, TRUCE_WILDS
from tests.contract import play_checked, probe_for
from tests.quiz_options import option_sets
from tests.rules.sommelier.table import CELLAR, ROOM, Table, landing
from tests.rules.vitivini.positions import fact, legal, play, six_cards, start
from tools import quiz_figures

DOUBTS, QUICK = {"doubts": True}, {"quick": True}


def locked_in(rightly, *coins, **options):
    """VitiVini, with seat 0's answer locked in. Also the card's answer and two that are neither."""
    match = start({}, *({"coins": each} for each in coins), step="question", options=DOUBTS | options)
    question = play(match, "level 1").quiz.question
    match.act(f"answer {question.answer if rightly else question.wrong[0]}")
    return match, question.answer, question.wrong[1:]


def coins(match):
    return [player.coins for player in match.state.players[1:]]


def test_a_right_doubt_wins_a_coin_and_a_wrong_one_loses_it():
    match, key, others = locked_in(False, 1, 1, 1, 0)
    assert len(legal(match)) == 1 + 3 * 3 and match.decision.seats == (0, 1, 2, 3)
    with pytest.raises(RuleError, match="needs a coin"):
        match.act(f"doubt 4 {key}")
    play(match, f"doubt 2 {others[0]}", f"doubt 1 {key}")
    assert match.decision.seats == (0, 3)
    assert play(match, "reveal").step == "question" and coins(match) == [1, 1, 1, 0]
    told = [each for each in match.act("continue") if each.kind == "doubt"]
    assert [(each.seat, each.other, each.right, each.amount, each.item) for each in told] == [
        (1, 0, True, 1, key),
        (2, 0, False, -1, others[0]),
    ]
    assert coins(match) == [2, 0, 1, 0]


def test_the_asked_players_reward_is_unchanged():
    match, _, others = locked_in(True, 1)
    state = play(match, f"doubt 1 {others[0]}", "reveal", "continue")
    assert [player.coins for player in state.players] == [4, 0] and len(state.players[0].hand) == 2


@pytest.mark.parametrize(
    ("rightly", "times", "after"), [(False, 1, 0), (False, 2, 2), (True, 1, 2), (True, 2, 0)]
)
def test_overruling_turns_the_doubts_too(rightly, times, after):
    match, key, others = locked_in(rightly, 1)
    play(match, f"doubt 1 {others[0] if rightly else key}", "reveal", *["overrule"] * times)
    assert match.view(TABLE).question.doubts[0].right == bool(after)
    play(match, "continue")
    assert coins(match) == [after]


@pytest.mark.parametrize(("mark", "after"), [("right", 0), ("wrong", 2)])
def test_a_doubt_of_a_spoken_answer_says_only_that_it_is_wrong(mark, after):
    match = start({}, {"coins": 1}, step="question", options=DOUBTS | {"answering": "aloud"})
    play(match, "level 1", "lock")
    assert legal(match) == ["reveal", "doubt 1"] and not match.view(TABLE).question.answer
    play(match, "doubt 1", "reveal", f"mark {mark}", "continue")
    assert coins(match) == [after]


def test_there_is_no_pause_when_nobody_can_doubt_or_time_is_up():
    assert locked_in(True, 0)[0].decision.kind == "verdict"
    match = start({}, {}, step="question", options=DOUBTS)
    play(match, "level 1", "out of time")
    assert match.decision.prompt == "Time’s up, Player 1." and match.view(TABLE).question.late


def test_a_challenge_can_be_doubted():
    match = start({"hand": ["challenge"]}, {"hand": [fact()]}, {}, options=DOUBTS)
    question = play(match, "play challenge", "hand 1", "pick 1").quiz.question
    play(match, f"answer {question.wrong[0]}", f"doubt 2 {question.answer}", "reveal", "continue")
    assert coins(match) == [2, 3]


def test_a_fifth_card_gives_the_others_their_turn_in_peace():
    rival = {"hand": ["confiscate", "return", "skip", "reverse", "money"], "coins": 0}
    first = {"portfolio": six_cards()[:4], "hand": [fact("History")], "coins": 9}
    match = start(first, rival, {}, options=QUICK)
    play(match, f"buy {fact('History')}", "end")
    assert match.view(TABLE).last_round and match.game.rules.why_not_join(match.state)
    for seat in (1, 2):
        assert match.decision.seat == seat
        play(match, "level 1", "out of time", "continue")
        assert not {f"play {wild}" for wild in TRUCE_WILDS} & set(legal(match))
        assert seat == 2 or "play money" in legal(match)
        match.act("end")
    assert match.result.winners == (0,) and match.result.lines[-1].label == "First to five"


def played(name, players, seed, options):
    """The last state and every event of a game between `easy` computers."""
    game = GAMES[name]
    state = game.rules.setup(quiz_figures.thinned(game.content), players, options, seed)
    events = list(state.events)
    while decision := game.rules.decision(state):
        events += game.rules.advance(state, game.pick(state, decision, "easy"))
    return state, events


@pytest.mark.parametrize("players", [2, 3, 5, 8])
def test_nobody_has_fewer_turns_than_whoever_ends_a_quick_game(players):
    for seed in range(12):
        state, events = played("vitivini", players, seed, DOUBTS | QUICK)
        turns = Counter(each.seat for each in events if each.kind in ("turn", "skipped"))
        assert min(turns[seat] for seat in state.seats) == turns[state.finisher]
        assert any(each.kind == "reversed" for each in events) or len({*turns.values()}) == 1


def test_a_quick_game_costs_more_at_a_small_table_and_helps_the_first_at_a_large_one():
    game = GAMES["vitivini"]
    small, large = (game.rules.setup(game.content, count, QUICK, position={"turn": 0}) for count in (6, 7))
    assert [min(each.cost for each in state.facts.values()) for state in (small, large)] == [2, 1]
    assert [(state.players[0].coins, len(state.players[0].hand)) for state in (small, large)] == [
        (3, 3),
        (4, 4),
    ]


@pytest.mark.parametrize(("knows", "rivals", "won"), [("any", 3, 1), ("child", 4, 2), ("child", 5, 3)])
def test_a_childs_card_pays_extra(knows, rivals, won):
    match = start({"coins": 0}, *[{}] * rivals, step="question", options={"knowledge": knows})
    question = play(match, "level 1").quiz.question
    assert play(match, f"answer {question.answer}", "continue").players[0].coins == 1 + won
    assert match.view(TABLE).reward(0, 1).coins == won


def test_a_gentle_game_has_no_confiscate_and_no_return():
    usual, gentle = (set(start(options={"gentle": each}).state.deck.cards) for each in (False, True))
    assert usual - gentle == set(HARSH_WILDS)


def doubted(rightly, *rivals, **settings):
    """The Sommelier's Secret, after every rival has doubted a statement."""
    table = landing(2, {}, *rivals, **{"options": DOUBTS} | settings).play("roll")
    question = table.state.quiz.question
    given, other = (question.wrong[0], question.answer)[:: 1 if rightly else -1]
    doubts = (f"doubt {seat + 1} {other}" for seat in range(len(rivals)))
    return table.play(f"answer {given}", *doubts, "reveal", "continue")


@pytest.mark.parametrize(
    ("rightly", "spaces"), [(True, [8, 3, CELLAR + 3, ROOM - 1]), (False, [4, 0, CELLAR, ROOM - 4])]
)
def test_a_doubt_moves_a_team_two_within_bounds_and_resolves_nothing(rightly, spaces):
    table = doubted(rightly, *({"space": each} for each in (6, 1, CELLAR + 1, ROOM - 2)))
    assert table.each("space")[1:] == spaces and table.asked == ("turn", 1)


@pytest.mark.parametrize("rightly", [True, False])
def test_teams_in_the_tasting_room_or_out_doubt_for_the_tally(rightly):
    table = doubted(rightly, {"space": ROOM}, {"space": 5, "out": True})
    assert table.each("space")[1:] == [ROOM, 5]
    assert [(each.right, each.amount) for each in table.events if each.kind == "doubt"] == [(rightly, 0)] * 2


@pytest.mark.parametrize(("rightly", "shown"), [(True, [0] * 5), (False, [0, 1, 1, 1, 0])])
def test_a_wrong_doubt_with_no_room_to_go_back_shows_a_clue(rightly, shown):
    spaces = (2, 1, 0, CELLAR, ROOM)
    table = doubted(rightly, *({"space": each} for each in spaces))
    assert table.each("clues_shown")[1:] == shown


def test_a_quick_turn_has_two_questions_at_most_and_a_boxed_one_may_have_more():
    def most(options):
        kinds = (each.kind for seed in range(6) for each in played("sommelier", 4, seed, options)[1])
        return max(turn.count("question") for turn in " ".join(kinds).split(" turn "))

    assert most(DOUBTS | QUICK) == 2 < most({})


def test_a_child_and_a_crowded_table_start_with_a_guess_token():
    game = GAMES["sommelier"]
    few = game.rules.setup(game.content, 2, QUICK | {"knowledge": "child,any"})
    many = game.rules.setup(game.content, 5, QUICK)
    assert [(team.tokens["guess"], team.favors) for team in few.players] == [(1, ["wax-seal"]), (0, [])]
    assert [team.tokens["guess"] for team in many.players] == [1] * 5


@pytest.mark.parametrize(("space", "rival", "why"), [(3, 0, "from the Cellar"), (CELLAR, ROOM, "is safe")])
def test_a_team_that_holds_a_guess_token_is_told_why_it_cannot_guess(space, rival, why):
    assert why in Table({"space": space, "guess_tokens": 1}, {"space": rival}, options=QUICK).decision.prompt


def test_what_a_doubt_brings_at_the_door_comes_before_a_second_card():
    rival = {"space": CELLAR - 1, "clues_shown": 2}
    table = landing(1, {"favors": ["second-pour"]}, rival, options=DOUBTS | QUICK).play("roll")
    question = table.state.quiz.question
    table.play(f"answer {question.wrong[0]}", f"doubt 1 {question.answer}", "reveal", "continue")
    for seat in (1, 0):
        assert table.asked == ("reveal", seat) and table.view().question is None
        table.play(table.legal[0])
    assert table.asked == ("answer", 0) and table.each("clues_shown") == [2, 3]


def test_a_quick_game_takes_the_short_board_with_a_clue_showing():
    game = GAMES["sommelier"]
    state = game.rules.setup(game.content, 2, QUICK)
    assert state.board.name == "short" and [len(team.shown) for team in state.players] == [1, 1]
    assert {card.token for card in state.trivia.cards + state.wisdom.cards} == {"guess"}


@pytest.mark.parametrize(("space", "shown"), [(CELLAR // 2, 2), (CELLAR, 3)])
def test_clues_fall_due_on_the_way_and_no_wax_seal_stops_them(space, shown):
    own = {"clues_shown": 1, "favors": ["wax-seal"]}
    table = landing(space, own, options=QUICK, cellar_bonus=False).play("roll")
    while table.asked == ("reveal", 0):
        table.play(table.legal[0])
    assert table.each("clues_shown")[0] == shown and table.each("favors")[0] == ("wax-seal",)


def test_a_team_that_wins_from_the_vineyard_shows_three_clues_on_its_walk():
    table = landing(6, {}, {}, options=QUICK).play("roll", "guess syrah", "walk")
    assert table.decision is None and table.each("clues_shown")[0] == 3


def test_a_guess_token_works_from_the_cellar_only_in_a_quick_game():
    def holding(space, rival=0, options=QUICK):
        return Table({"space": space, "guess_tokens": 1}, {"space": rival}, options=options)

    for table in (holding(CELLAR - 1), holding(CELLAR, ROOM), holding(CELLAR, options={})):
        assert table.legal == ["roll"]
    table = holding(CELLAR + 9).play("guess", "guess gamay")
    assert (table.each("space")[0], table.each("guess_tokens")[0], table.asked) == (
        CELLAR + 9,
        0,
        ("turn", 1),
    )


@pytest.mark.parametrize(("game", "options"), list(option_sets()))
def test_the_contract_holds_with_each_option_and_with_all(game, options):
    probe, together = probe_for(game), len(options) > 1
    play_checked(probe, 3, 2, options, "easy", thorough_every=15)
    if together:
        mixed = options | {"knowledge": "child,any,expert", "answering": "child,aloud,choice"}
        play_checked(probe, 3, 2, mixed, "random", thorough_every=15)
    assert any(action.startswith("doubt") for _, action in probe.played) == ("doubts" in options)


@pytest.mark.parametrize("game", ["vitivini", "sommelier"])
def test_doubting_pays_those_who_know_and_not_those_who_do_not(game):
    blind, knowing = (
        quiz_figures.measure(GAMES[game], study, 3, DOUBTS | QUICK, 12) for study in ("blind", "table")
    )
    assert sum(blind.gains) < 0 < sum(knowing.gains)
    assert blind.by_seat[0] < 12 / 3
    assert "3 players" in quiz_figures.report(knowing, 3)


@pytest.mark.parametrize("name", ["vitivini", "sommelier"])
def test_family_night_is_shorter_than_the_box_at_every_table(name):
    game = GAMES[name]
    family, box = game.presets
    for players in game.rules.players:
        assert 0 < game.minutes(players, family.options) <= game.minutes(players, box.options)
