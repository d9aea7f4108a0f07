"""The die, the spaces and the zones."""

import pytest

from game.rules.sommelier.cards import DIE
from tests.rules.sommelier.table import CELLAR, ROOM, Table, landing


def test_the_die_shows_one_to_five_and_somms_choice():
    assert DIE == (1, 2, 3, 4, 5, "SS")
    assert {Table(seed=seed).play("roll").view().die for seed in range(40)} == set(DIE)


def test_a_team_moves_exactly_what_it_rolled():
    table = Table(dice=[4]).play("roll")
    move = next(event for event in table.events if event.kind == "move")
    assert (move.source, move.target, move.amount) == ("space 0", "space 4", 4)
    assert table.each("space") == [4, 0]


def test_somms_choice_moves_one_to_six_and_resolves_the_space():
    table = Table(dice=["SS"]).play("roll")
    assert [(option.id, option.at) for option in table.decision.legal] == [
        (f"move {n}", f"space {n}") for n in range(1, 7)
    ]
    assert table.play("move 6").asked == ("guess", 0)


def test_somms_choice_offers_the_tasting_room_once():
    assert Table({"space": ROOM - 2}, dice=["SS"]).play("roll").legal == ["move 1", "move 2"]


@pytest.mark.parametrize(("token", "gained"), [("guess", 1), (None, 0)])
def test_right_trivia_wins_its_token_and_another_roll(token, gained):
    table = landing(1, {"clue_tokens": 1}).stack_prize("trivia", token).play("roll")
    assert table.view().prize == token
    table.answer(True)
    assert table.each("guess_tokens") == [gained, 0]
    assert (table.asked, table.legal) == (("roll", 0), ["roll"])


def test_wrong_trivia_wins_nothing_and_ends_the_turn():
    table = landing(1).stack_prize("trivia", "guess").play("roll").answer(False)
    assert (table.each("guess_tokens"), table.asked) == ([0, 0], ("turn", 1))


@pytest.mark.parametrize("token", ["clue", "guess"])
@pytest.mark.parametrize("rightly", [True, False])
def test_wisdom_wins_its_token_only_when_called_rightly_and_ends_the_turn(token, rightly):
    table = landing(2).stack_prize("wisdom", token).play("roll")
    assert table.legal == ["answer True", "answer False"]
    table.answer(rightly)
    assert (table.each(f"{token}_tokens"), table.asked) == ([rightly, 0], ("turn", 1))


def test_the_table_may_overrule_before_the_token_is_dealt():
    table = landing(1).stack_prize("trivia", "guess").play("roll")
    table.play(f"answer {table.state.quiz.question.wrong[0]}", "overrule", "continue")
    assert table.each("guess_tokens") == [1, 0]


def test_the_team_on_the_left_reads_even_when_it_is_out():
    table = landing(1, {}, {"out": True}, {}).play("roll")
    assert table.view().question.reader == 1
    assert table.answer(False).asked == ("turn", 2)


def test_a_won_card_goes_back_to_the_discards_which_are_reshuffled():
    table = Table({"space": ROOM}, {"space": ROOM})
    del table.state.wisdom.cards[1:]
    for _ in range(3):
        table.play("draw wisdom").answer(True)
    assert sum(table.each("clue_tokens") + table.each("guess_tokens")) == 3


@pytest.mark.parametrize(("pile", "kind"), [("trivia", "answer"), ("wisdom", "answer"), ("favor", "favor")])
def test_the_grape_cluster_draws_any_card(pile, kind):
    table = landing(4).play("roll", f"draw {pile}")
    assert table.asked == (kind, 0)
    assert any(event.source == f"deck {pile}" for event in table.events)


def test_trivia_from_the_grape_cluster_earns_the_extra_roll():
    assert landing(4).play("roll", "draw trivia").answer(True).asked == ("roll", 0)


def test_the_key_makes_a_chosen_rival_reveal_the_clue_that_it_picks():
    table = landing(5, {}, {}, {}).play("roll", "ask 2")
    assert table.asked == ("reveal", 2) and table.decision.secret
    assert table.decision.public().options == ()
    table.play("reveal 3")
    assert table.view().players[2].revealed[0].text == table.state.players[2].clues[3].text
    assert (table.each("clues_shown"), table.asked) == ([0, 0, 1], ("turn", 1))


def test_the_key_cannot_reach_a_zone_ahead_a_team_that_is_out_or_an_empty_card():
    table = landing(5, {}, {"space": CELLAR}, {"out": True}, {"clues_shown": 5}, {"space": 19}, {}).play(
        "roll"
    )
    assert table.legal == ["ask 4", "ask 5"]
    assert "ahead" in table.why_not("ask 1") and "out" in table.why_not("ask 2")
    assert "no clue left" in table.why_not("ask 3")


def test_the_key_with_nobody_eligible_does_nothing_and_says_why():
    table = landing(5, {}, {"space": CELLAR}).play("roll")
    assert table.asked == ("turn", 1) and "a zone ahead of yours is safe" in table.log


def test_the_candle_reveals_one_of_your_own_and_no_clue_twice():
    table = landing(7, {"clues_shown": 2}).play("roll")
    assert (table.asked, table.legal) == (("reveal", 0), ["reveal 2", "reveal 3", "reveal 4"])


def test_the_last_hidden_clue_is_revealed_unasked():
    table = landing(7, {"clues_shown": 4}).play("roll")
    assert (table.each("clues_shown"), table.asked) == ([5, 0], ("turn", 1))


def test_the_candle_with_no_clue_left_does_nothing_and_says_why():
    assert "no clue left" in landing(7, {"clues_shown": 5}).play("roll").log


@pytest.mark.parametrize(("bottle", "end"), [(14, 2), (8, 0), (37, 25), (23, CELLAR)])
def test_the_broken_bottle_goes_back_twelve_within_the_zone_and_resolves_nothing(bottle, end):
    table = landing(bottle).play("roll")
    assert (table.each("space"), table.asked) == ([end, 0], ("turn", 1))


def test_the_cellar_bonus_comes_before_the_space_and_only_once():
    table = Table({"space": 18}, {"space": 18}, dice=[3, 3]).play("roll")
    assert table.asked == ("reveal", 1)
    assert table.play("reveal 0").asked == ("answer", 0)
    assert table.answer(False).play("roll").asked == ("answer", 1)


def test_a_position_with_a_team_in_the_cellar_has_no_bonus_left():
    assert landing(CELLAR, {}, {"space": 30}).play("roll").asked == ("answer", 0)


def test_the_tasting_room_needs_no_exact_roll_and_ends_the_turn():
    table = Table({"space": ROOM - 1, "guess_tokens": 1}, dice=[5]).play("roll")
    assert (table.each("space"), table.each("zone")) == ([ROOM, 0], ["tasting", "vineyard"])
    assert table.asked == ("turn", 1)


def test_a_clue_token_is_the_whole_turn():
    table = Table({"clue_tokens": 2}).play("clue", "reveal 0")
    assert (table.each("clue_tokens"), table.each("clues_shown")) == ([1, 0], [0, 1])
    assert (table.each("space"), table.asked) == ([0, 0], ("turn", 1))


def test_a_clue_token_is_needed_and_so_is_a_rival_within_reach():
    assert "no Clue token" in Table().why_not("clue")
    assert "zone" in Table({"clue_tokens": 1}, {"space": CELLAR}).why_not("clue")


def test_a_guess_token_is_no_use_on_the_track():
    assert Table({"guess_tokens": 3, "space": 30}).legal == ["roll"]


def test_a_round_ends_at_the_first_players_seat_even_if_it_is_out():
    table = Table({"out": True}, {"space": 7}, {"space": 7}, turn=1, first_player=0, dice=[1, 1])
    assert table.play("roll").view().round == 1
    assert (table.play("roll").view().round, table.asked) == (2, ("turn", 1))
