from collections import Counter

import pytest

from game.core.errors import RuleError
from tests.rules.viticulture.probe import GAME, MIXES
from tests.rules.viticulture.tuscany.tables import from_the_box, play_until

WORKERS = {
    "gleaner", "double-shifter", "queue-jumper", "guest-poacher", "relief-hand", "toll-keeper", "haggler",
    "card-sorter", "straggler", "latecomer", "early-bird",
}  # fmt: skip
FOR_SEVERAL = {"toll-keeper", "queue-jumper", "straggler", "guest-poacher"}


@pytest.mark.parametrize("mix", MIXES, ids=str)
def test_every_mix_needs_essential_and_brings_only_its_own_modules(mix):
    with pytest.raises(RuleError, match="edition=essential"):
        GAME.rules.setup(GAME.content, 2, mix)
    state = from_the_box(3, **mix)
    view, four_seasons = GAME.rules.view(state, None), mix["board"] == "tuscany"
    assert (view.goal, view.players[0].stars_left) == ((25, 6) if four_seasons else (20, 0))
    assert (len(view.specials), view.deck_sizes.get("structure")) == (
        2 * mix["special_workers"],
        36 if mix["structure_cards"] else None,
    )
    assert all(len(player.family) == 2 for player in view.players)


def test_set_up_offers_the_modules_only_with_essential_and_the_board_first():
    options = [
        each for each in GAME.rules.options(GAME.content) if each.only_with == ("edition", "essential")
    ]
    assert [each.key for each in options] == ["board", "special_workers", "structure_cards"]


@pytest.mark.parametrize(("players", "left_out"), [(1, FOR_SEVERAL), (2, {"guest-poacher"}), (3, set())])
def test_two_different_special_workers_are_dealt_at_random(players, left_out):
    pairs = [from_the_box(players, seed, special_workers=True).specials for seed in range(40)]
    assert {len(set(pair)) for pair in pairs} == {2} and set().union(*pairs) == WORKERS - left_out


def test_the_first_rows_are_taken_clockwise_from_2_to_7_and_give_nothing_yet():
    state = from_the_box(6, board="tuscany", structure_cards=True)
    play_until(state, "wake")
    first, before = (
        state.first_player,
        [(each.lira, each.vp, each.hand, each.workers) for each in state.players],
    )
    picks = play_until(state, "place")
    assert [each.seat for each in picks] == [(first + step) % 6 for step in range(6)]
    assert [[each.value for each in pick.legal] for pick in picks] == [
        [*range(row, 8)] for row in range(2, 8)
    ]
    assert [(each.lira, each.vp, each.hand, each.workers) for each in state.players] == before
    assert (state.temporary_worker, state.grape, len(state.decks["structure"])) == (None, None, 36)


def test_the_first_player_and_the_structure_deck_are_random():
    states = [from_the_box(3, seed, board="tuscany", structure_cards=True) for seed in range(12)]
    assert {state.first_player for state in states} == {0, 1, 2}
    assert len({tuple(state.decks["structure"].cards) for state in states}) == 12
    assert set(Counter(states[0].decks["structure"].cards).values()) == {1}


def test_the_old_board_drafts_four_cards_each_passing_to_the_right():
    state = from_the_box(3, structure_cards=True)
    assert [each.kind for each in play_until(state, "draft")] == ["inherit"] * 3
    picks = play_until(state, "wake")
    assert [len(pick.legal) for pick in picks] == [4] * 3 + [3] * 3 + [2] * 3
    first, second = ({pick.seat: pick.legal for pick in picks[start : start + 3]} for start in (0, 3))
    assert all(second[(seat - 1) % 3] == first[seat][1:] for seat in range(3))
    assert [state.held(player, "structure") for player in state.players] == [4, 4, 4]


def test_alone_on_the_old_board_the_four_cards_are_dealt():
    state = from_the_box(1, structure_cards=True)
    play_until(state, "wake")
    assert state.held(state.players[0], "structure") == 4
