import time
from dataclasses import replace
from statistics import NormalDist
from typing import NamedTuple

import pytest

from game.core.random import Random
from game.match.games import GAMES
from game.match.lookback.background import Background
from game.match.lookback.hindsight import Judge
from game.match.lookback.past import PastGame
from game.match.lookback.turning_points import MOST, Analysis
from game.match.match import Match
from game.match.seats import default_seats
from tests.match.lookback.playing import finished, play
from tools import blunder_kinds, blunders


class Worth(NamedTuple):
    points: float


def analysed(past, judge):
    analysis, shares = Analysis(past, judge), []
    for _ in analysis.work():
        shares.append(sum(analysis.shares.values()))
    assert shares == sorted(shares)
    return analysis.found


def noisy_judge(past, noise, losses=()):
    """Every move is worth the same, but for those played at the frames in `losses`."""
    lost = {past.decision(frame).id: (past.move(frame)[1].id, loss) for frame, loss in dict(losses).items()}

    def worth(known, option, random):
        move, loss = lost.get(known.decision.id, ("", 0))
        return NormalDist(-loss * (option.id == move), noise).inv_cdf(random.fraction())

    def glance(known):
        random = Random.seeded(known.decision.id)
        return {option.id: worth(known, option, random) / 4 for option in known.decision.legal}

    def worths(known, options, random, deals):
        return ([Worth(worth(known, option, random)) for option in options] for _ in range(deals))

    return Judge(glance, worths)


@pytest.fixture(scope="module")
def past():
    return PastGame(GAMES, finished("viticulture"))


@pytest.mark.parametrize("noise", [1, 3, 6])
def test_noise_alone_makes_no_turning_point(past, noise):
    assert analysed(past, noisy_judge(past, noise)) == {0: [], 1: []}


def test_the_three_largest_losses_are_given_worst_first_and_near_their_size(past):
    wakings = [frame for frame, _ in past.choices(0) if past.decision(frame).kind == "wake"]
    losses = dict(zip(wakings, (9, 4, 12, 15), strict=False))
    found = analysed(past, noisy_judge(past, 0.7, losses))
    assert [each.frame for each in found[0]] == [wakings[3], wakings[2], wakings[0]] and found[1] == []
    assert [round(each.points) for each in found[0]] == [15, 12, 9] and len(found[0]) == MOST


def test_a_turn_has_one_turning_point_however_many_of_its_steps_lose(past):
    own = {frame for frame, _ in past.choices(0)}
    first = next(at for at in past.turn_starts if {at, at + 1} <= own and at + 1 not in past.turn_starts)
    other = max(own & {*past.turn_starts})
    found = analysed(past, noisy_judge(past, 0.7, {first: 9, first + 1: 15, other: 6}))
    assert [each.frame for each in found[0]] == [first + 1, other]


def test_each_turning_point_is_given_as_it_is_found_and_stays_in_its_place(past):
    wakings = [frame for frame, _ in past.choices(0) if past.decision(frame).kind == "wake"]
    analysis = Analysis(past, noisy_judge(past, 0.7, dict(zip(wakings, (9, 12), strict=False))))
    early = {
        tuple(each.frame for each in analysis.found[0]) for _ in analysis.work() if not analysis.finished
    }
    assert early == {(), (wakings[1],), (wakings[1], wakings[0])}


@pytest.mark.parametrize(("swing", "dealt", "claimed"), [(1, 24, 1), (3, 48, 1), (5, 96, 1), (7, 24, 0)])
def test_a_close_call_gets_more_deals_while_they_could_settle_it(past, swing, dealt, claimed):
    frame, deals = past.choices(0)[0][0], []

    def worths(known, options, random, most):
        deals.clear()
        for deal in range(most):
            deals.append(deal)
            yield [Worth(0), *[Worth(2.6 + swing * (-1) ** deal)] * (len(options) - 1)]

    judge = Judge(noisy_judge(past, 0.01, {frame: 10}).glance, worths)
    assert (len(analysed(past, judge)[0]), len(deals)) == (claimed, dealt)


def test_a_sure_gain_of_under_a_point_is_not_claimed(past):
    judge = noisy_judge(past, 0.001, {frame: 0.9 for frame, _ in past.choices(0)})
    keen = replace(judge, glance=lambda known: {key: 9 * each for key, each in judge.glance(known).items()})
    assert analysed(past, keen)[0] == []


def test_the_verdict_on_a_move_owes_nothing_to_hidden_cards(past):
    frame, played = next(each for each in past.choices(0)[40:] if past.decision(each[0]).kind == "place")
    judge, state = past.hindsight.judge, past.match(frame).state.copy()
    for deck in state.decks.values():
        deck.cards.reverse()
    other = state.players[1]
    swapped = [state.decks[state.card(card).deck].cards.pop() for card in other.hand]
    for card in other.hand:
        state.decks[state.card(card).deck].cards.append(card)
    assert set(swapped) != set(other.hand)
    other.hand, state.seed, state.random = tuple(swapped), 77, Random.seeded(77)
    known = past.known(frame)
    shuffled = replace(known, view=past.game.rules.view(state, 0), decision=past.game.rules.decision(state))
    options = [played, known.decision.legal[-1]]
    verdicts = []
    for each in (known, shuffled):
        deals = list(judge.worths(each, options, Random.seeded(1), 2))
        verdicts.append(([worth.points for deal in deals for worth in deal], judge.sources(each, deals)))
    assert verdicts[0] == verdicts[1] and judge.glance(known) == judge.glance(shuffled)


def test_passing_instead_of_filling_the_last_order_is_found_and_put_in_words():
    match = Match.new(GAMES["viticulture"], default_seats(["human"]), {"edition": "essential"}, 1)
    clean = blunders.finish(match, "medium")
    frame, move = blunder_kinds.order(clean)
    points = blunders.turning_points(blunders.spoil(clean, frame, move, "medium"))
    point = next(each for each in points if each.frame == frame)
    assert point.played_words.startswith("Pass") and point.points >= 2
    assert point.better.id != "pass" and "from filling orders" in point.why.partition("Yours")[0]


def test_a_planted_blunder_is_a_legal_move_of_the_first_seat_that_it_did_not_make(past):
    planted = [blunder for kind in blunder_kinds.KINDS.values() if (blunder := kind(past))]
    assert len(planted) >= 2
    for frame, move in planted:
        seat, played = past.move(frame)
        assert seat == 0 and move in {each.id for each in past.decision(frame).legal} - {played.id}


@pytest.mark.parametrize(
    "options", [{}, {"board": "tuscany", "special_workers": True, "structure_cards": True}]
)
def test_every_move_of_a_game_can_be_weighed_and_put_in_words(options):
    seats = default_seats(["human", "human"])
    match = Match.new(GAMES["viticulture"], seats, {"edition": "essential"} | options, 2)
    past, kinds = PastGame(GAMES, play(match).to_save()), set()
    judge = past.hindsight.judge
    for frame, played in past.choices(0) + past.choices(1):
        known = past.known(frame)
        for option in known.decision.legal:
            words = past.hindsight.describe(known.view, known.decision.seat, option)
            assert words not in ("", "Done")
            before, _, added = words.rpartition(": ")
            assert "of quality" not in added or added not in before
            assert words.count("the bonus") <= 1 + ("bonus first" in words and "“" in words)
        if known.decision.kind not in kinds:
            kinds.add(known.decision.kind)
            assert played.id in judge.glance(known)
            deals = list(judge.worths(known, [played, played], Random.seeded(1), 1))
            assert not any(judge.sources(known, deals).values())
    assert len(kinds) > 8


def test_background_work_rests_when_nobody_asks_and_tells_of_its_failure_once():
    steps = []

    def endless():
        while True:
            time.sleep(0.001)
            yield steps.append(1)

    work, taken = Background(endless()), 0
    work.keep_going()
    for _ in range(100):
        taken = len(steps)
        time.sleep(0.1)
        if taken == len(steps) > 0:
            break
    assert taken == len(steps) > 0 and not work.done
    work.stop()
    work.keep_going()
    assert work.done
    failing = Background(1 / each for each in (1, 0))
    with pytest.raises(ZeroDivisionError):
        while not failing.done:
            failing.keep_going()
    failing.keep_going()
    assert failing.done
