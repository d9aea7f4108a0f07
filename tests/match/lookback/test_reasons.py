import re

import pytest

from game.core.random import Random
from game.match.games import GAMES
from game.match.lookback.past import PastGame
from game.match.lookback.reasons import reason
from tests.match.lookback.playing import finished


@pytest.mark.parametrize(
    ("points", "sources", "words"),
    [
        (2.2, {"a": 2.2}, "2 points from a."),
        (3.2, {"a": 1.3, "b": 1.8, "c": -2, "d": 1.2}, "3 points: 2 from b and 1 from a."),
        (1.8, {"a": 2.8, "b": -1.2}, "3 points from a. Yours would gain only 1, from b."),
        (2, {"a": 5, "b": -1, "c": -1, "d": -1}, "5 points from a. Yours would gain only 3, in other ways."),
        (3, {"a": 2, "b": 0.4}, "3 points: 2 from a and 1 in other ways."),
    ],
)
def test_a_reason_names_the_main_gains_and_what_they_outweigh(points, sources, words):
    assert reason(points, sources) == f"The better move gains about {words}"


def test_a_reasons_figures_always_add_up_to_the_claim():
    random = Random.seeded(1)
    for _ in range(3000):
        points = 1 + 6 * random.fraction()
        why = reason(points, {name: 8 * random.fraction() - 4 for name in "abcd"})
        gains, _, losses = why.partition("Yours")
        won, lost = ([int(each) for each in re.findall(r"-?\d+", part)] for part in (gains, losses))
        assert won[0] - sum(lost) == round(points) and won[0] == sum(won[1:] or won)
        assert min(won + lost) > 0


@pytest.mark.parametrize("game", ["viticulture", "tuscany"])
def test_the_sources_account_for_the_judges_own_figure(game):
    """Early in a game, where its length is not in doubt. The rest is what a plan risks."""
    past = PastGame(GAMES, finished(game))
    judge, gains = past.hindsight.judge, []
    for frame, played in past.choices(0)[2:22:2]:
        known = past.known(frame)
        other = next(each for each in reversed(known.decision.legal) if each != played)
        (deal,) = judge.worths(known, [played, other], Random.seeded(1), 1)
        gains.append(deal[1].points - deal[0].points)
        assert sum(judge.sources(known, [deal]).values()) == pytest.approx(gains[-1], abs=0.75)
    assert max(map(abs, gains)) > 1


@pytest.mark.parametrize("game", ["viticulture", "tuscany"])
def test_a_score_is_a_whole_turns_and_is_told_without_bookkeeping(game):
    past = PastGame(GAMES, finished(game))
    scores = past.biggest_scores(0)
    points = [int(each.headline.split()[1]) for each in scores]
    assert points == sorted(points, reverse=True) and any(" order" in each.detail for each in scores)
    turns = [frame for frame in range(past.last) if past.decision(frame).kind in ("place", "wake")]
    for moment, scored in zip(scores, points, strict=True):
        start = max(frame for frame in turns if frame <= moment.frame)
        end = min((frame for frame in turns if frame > start), default=past.last)
        counted = sum(each.amount for each in past.events(end) if each.item == "map" and each.seat == 0)
        assert past.standings[end][0] - past.standings[start][0] - counted == scored
        assert past.save.seats[0].name not in moment.detail and moment.detail.count(".") == 1
    for frame in range(past.last + 1):
        for event in past.events(frame)[1:]:
            assert (
                event.kind not in ("year-end", "season", "rival") or event.text not in past.caption(frame)[1]
            )
