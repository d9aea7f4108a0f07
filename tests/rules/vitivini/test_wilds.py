import msgspec
import pytest

from game.core.errors import RuleError
from tests.rules.vitivini.positions import answer, fact, legal, pass_turn, play, six_cards, start

CARD = fact("History", 5)


def test_money_collects_three_coins_and_goes_under_the_deck():
    state = play(start({"coins": 1, "hand": ["money"]}), "play money")
    assert (state.players[0].coins, state.players[0].hand, state.deck.cards[0]) == (4, [], "money")


def test_only_one_wild_a_turn():
    match = start({"hand": ["money", "money"]})
    play(match, "play money")
    with pytest.raises(RuleError, match="Only one Wild"):
        match.act("play money")


def test_a_wild_comes_before_buying():
    match = start({"hand": ["money", fact()]})
    play(match, f"buy {fact()}")
    with pytest.raises(RuleError, match="before buying"):
        match.act("play money")


def test_a_wild_drawn_this_turn_can_be_played():
    match = start(step="question")
    match.state.deck.cards.append(match.state.deck.take("money"))
    play(match, "level 1")
    answer(match)
    assert "play money" in legal(match)


def test_skip_costs_the_next_player_the_whole_turn():
    state = play(start({"hand": ["skip"]}, seats=3), "play skip", "end")
    assert (state.turn, state.players[1].coins, state.players[1].hand) == (2, 2, [])


def test_reverse_turns_play_round_and_buying_still_follows():
    match = start({"hand": ["reverse", fact()]}, seats=4)
    state = play(match, "play reverse", f"buy {fact()}", "end")
    assert (state.direction, state.turn) == (-1, 3)
    pass_turn(match)
    assert match.state.turn == 2


@pytest.mark.parametrize("wild", ["skip", "reverse"])
def test_with_two_players_the_player_goes_again(wild):
    state = play(start({"hand": [wild]}), f"play {wild}", "end")
    assert (state.turn, state.direction, state.players[0].coins) == (0, 1, 3)


def test_return_sends_a_rivals_bought_card_under_the_deck():
    match = start({"hand": ["return"], "portfolio": [fact()]}, {"portfolio": [CARD], "hand": ["skip"]})
    play(match, "play return")
    assert legal(match) == [f"return {CARD}"]
    state = play(match, f"return {CARD}")
    assert (state.players[1].portfolio, state.deck.cards[0]) == ([], CARD)


def test_confiscate_takes_all_of_a_rivals_coins():
    state = play(start({"hand": ["confiscate"]}, {"coins": 7}), "play confiscate", "coins 1")
    assert [player.coins for player in state.players] == [9, 0]


def test_a_confiscated_bought_card_needs_no_buying_and_can_be_the_seventh():
    match = start({"hand": ["confiscate"], "portfolio": six_cards()}, {"portfolio": [CARD]})
    state = play(match, "play confiscate", f"take {CARD}")
    assert (state.players[0].portfolio[-1], state.players[0].coins, match.result) == (CARD, 2, None)
    assert play(match, "end").finisher == 0


def test_a_confiscated_hand_card_must_still_be_bought_and_stays_secret():
    match = start({"hand": ["confiscate"]}, {"hand": [CARD]})
    state = play(match, "play confiscate", "hand 1", "pick 1")
    assert (state.players[0].hand, state.players[0].portfolio, state.players[1].hand) == ([CARD], [], [])
    assert CARD not in str(state.events) and state.title(CARD) not in str(match.log)


def test_a_pick_is_blind_from_shuffled_backs():
    def taken(seed):
        match = start({"hand": ["confiscate"]}, {"hand": [CARD, "skip"]}, seed=seed)
        return play(match, "play confiscate", "hand 1", "pick 1").players[0].hand[0]

    assert {taken(seed) for seed in range(12)} == {CARD, "skip"}


def challenge(holding, **mine):
    match = start({"hand": ["challenge"]} | mine, {"hand": [holding]})
    play(match, "play challenge", "hand 1", "pick 1")
    return match


def test_a_challenger_sees_the_question_but_never_the_fact():
    match = challenge(CARD)
    view, card = match.view(0), match.state.facts[CARD]
    assert (view.step, view.question.text) == ("wild", card.challenge.text)
    seen = msgspec.json.encode([view, match.state.events]).decode()
    assert f'"{CARD}"' not in seen and card.text not in seen


def test_a_won_challenge_is_a_purchase_for_free_and_can_be_the_seventh():
    match = challenge(CARD, portfolio=six_cards())
    state = answer(match)
    assert (state.players[0].portfolio[-1], state.players[0].coins, state.players[1].hand) == (CARD, 2, [])
    assert play(match, "end").finisher == 0


def test_a_missed_challenge_spends_the_wild_and_the_holder_keeps_the_card():
    state = answer(challenge(CARD), rightly=False)
    assert (state.players[0].hand, state.players[1].hand, state.step) == ([], [CARD], "buy")


def test_a_challenged_wild_is_simply_taken_but_waits_for_another_turn():
    match = challenge("money")
    assert (match.state.players[0].hand, legal(match)) == (["money"], ["end"])


@pytest.mark.parametrize("wild", ["challenge", "confiscate", "return"])
def test_a_wild_with_no_target_cannot_be_played_and_says_why(wild):
    match = start({"hand": [wild, fact()], "portfolio": [CARD]}, {"coins": 0})
    with pytest.raises(RuleError, match="No rival"):
        match.act(f"play {wild}")


def test_a_wild_can_be_undone_only_if_it_showed_nothing():
    match = start({"hand": ["confiscate"]}, {"hand": [CARD]})
    before = match.state
    play(match, "play confiscate", "coins 1")
    match.undo()
    match.undo()
    assert match.state == before
    play(match, "play confiscate", "hand 1", "pick 1")
    assert not match.can_undo
    assert not challenge(CARD).can_undo


@pytest.mark.parametrize(("knowledge", "choices"), [("child", 2), ("any", 4)])
def test_a_childs_challenge_has_two_choices(knowledge, choices):
    match = start({"hand": ["challenge"]}, {"hand": [CARD]}, options={"knowledge": knowledge})
    while not match.state.quiz:
        match.act(legal(match)[0])
    assert len(match.state.quiz.choices) == choices
