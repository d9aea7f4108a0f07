"""`python -m tests.rules.sommelier.test_contract GAMES` runs the contract suite for many more games."""

import sys

import pytest

from game.core.random import Random
from tests.contract import play_checked
from tests.rules.sommelier.probe import GAME, probe


@pytest.mark.parametrize("teams", range(2, 7))
def test_random_games_keep_the_contract(teams):
    checked = probe()
    play_checked(checked, teams, teams, thorough_every=12)
    assert {"turn", "answer", "reveal", "guess", "favor"} <= {kind for kind, _ in checked.played}


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_computer_teams_keep_it_at_a_mixed_table(level):
    options = {"deck": "sipper,taster,full", "answering": "choice,child,aloud", "board": "short"}
    match = play_checked(probe(), 3, 1, options, level, thorough_every=3)
    assert match.result.scores[match.result.winners[0]] == 2


def play_any(checked, seed):
    """At 2 to 6 teams and every level, with each option at random: a team's own, for each team."""
    random, teams, level = Random.seeded(seed), 2 + seed % 5, ["random", "easy", "medium", "hard"][seed % 4]
    options = {}
    for option in GAME.rules.options(GAME.content):
        values = [random.choice(option.values)[0] for _ in range(teams)]
        options[option.key] = values if option.per_seat else values[0]
    return play_checked(checked, teams, seed, options, level, thorough_every=60)


@pytest.mark.parametrize("seed", range(2))
def test_any_mix_of_options_keeps_it(seed):
    assert play_any(probe(), seed).result.winners


if __name__ == "__main__":
    games, checked = int(sys.argv[1]), probe()
    moves = sum(play_any(checked, seed).state.moves for seed in range(games))
    kinds = ", ".join(sorted({kind for kind, _ in checked.played}))
    print(f"The contract held for {games} games and {moves} moves, of these kinds: {kinds}.")
