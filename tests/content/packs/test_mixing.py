"""Packs in the hands of the real rules."""

import pytest

from game.catalogue import GAMES
from game.content.packs.mixing import mix
from game.core.quiz import OWN, draw_for
from game.core.quiz_cards import EVENING_CARDS
from game.core.random import Random
from game.scenes.packs.games import NEEDS
from tests.content.packs.files import card
from tools.seating import nearest_count

FLASHCARDS = [card(f"Aloud {number}?", level=number % 3 + 1) for number in range(6)]
CHOICES = [card(f"Choice {number}?", "Yes", "No", level=number % 3 + 1) for number in range(30)]
STATEMENTS = [card(f"Statement {number}.", "true") for number in range(10)]


def mixed(game, cards, built_in=False):
    return mix(GAMES[game].content, NEEDS[game], cards, built_in)


def asked(game, content, answering, seen=()):
    """For each way of answering, the questions of a few games of random moves. The ways take turns to sit."""
    rules, found = GAMES[game].rules, [[] for _ in answering]
    players = nearest_count(GAMES[game], len(answering))
    for seed in range(3):
        ways = [(seed * players + seat) % len(answering) for seat in range(players)]
        state, random = (
            rules.setup(content, players, {"answering": [answering[way] for way in ways]}, seed, seen=seen),
            Random(seed),
        )
        while (decision := rules.decision(state)) and state.moves < 150:
            if decision.kind == "answer" and state.quiz.title not in ("Challenge", "Wine Wisdom"):
                found[ways[decision.seat]].append(state.quiz.question)
            rules.advance(state, random.choice(decision.legal))
    assert all(found)
    return found


@pytest.mark.parametrize("game", NEEDS)
def test_flashcards_go_only_to_those_who_answer_aloud_and_the_rest_get_built_in_cards(game):
    result = mixed(game, FLASHCARDS)
    aloud, choice, child = asked(game, result.content, ["aloud", "choice", "child"])
    assert set(aloud) <= set(FLASHCARDS)
    assert all(len(each.wrong) == 3 and not each.id.startswith(OWN) for each in choice + child)
    assert any("Others get built-in cards" in note for note in result.notes)


@pytest.mark.parametrize("game", NEEDS)
def test_a_pack_that_lacks_nothing_is_played_alone(game):
    result = mixed(game, FLASHCARDS + CHOICES + STATEMENTS)
    aloud, choice = asked(game, result.content, ["aloud", "choice"])
    assert set(choice) <= set(CHOICES) and set(aloud) <= set(CHOICES + FLASHCARDS)
    assert not result.lacking and not result.thin and not result.stand_ins


def test_built_in_cards_fill_a_missing_level_or_the_statements():
    easy = [each for each in CHOICES if each.level == 1]
    vitivini, sommelier = mixed("vitivini", easy), mixed("sommelier", easy)
    assert vitivini.notes == ["Built-in questions fill in for level 2 and level 3."]
    assert {(each.level, each.id.startswith(OWN)) for each in vitivini.content.questions} == {
        (1, True),
        (2, False),
        (3, False),
    }
    assert sommelier.notes == ["Built-in questions fill in for statements."]
    assert sommelier.content.statements == GAMES["sommelier"].content.statements
    assert sommelier.content.questions == tuple(easy)


def test_a_question_in_two_packs_is_dealt_once_with_its_wrong_answers():
    assert mixed("sommelier", [CHOICES[0], card(CHOICES[0].text)]).content.questions == (CHOICES[0],)


def test_set_up_is_told_of_thin_piles_and_unused_statements():
    assert mixed("vitivini", CHOICES[:-1] + STATEMENTS).notes == [
        "There are few cards for level 3, so they will repeat.",
        "This game does not use true-or-false statements.",
    ]


def test_new_cards_of_the_host_take_turns_with_the_built_in_ones_and_seen_ones_wait():
    content = mixed("vitivini", CHOICES + CHOICES, built_in=True).content
    pile = GAMES["vitivini"].rules.setup(content, 2, seen=[CHOICES[0].id]).questions[0].cards[::-1]
    assert [each.id.startswith(OWN) for each in pile[:20]] == [True, False] * 9 + [False] * 2
    assert CHOICES[0] not in pile and len(set(pile)) == EVENING_CARDS


def test_a_huge_pack_of_flashcards_neither_bloats_the_game_nor_crowds_out_the_choices():
    cards = [card(f"Aloud {number}?") for number in range(3 * EVENING_CARDS)] + CHOICES
    content, seen = mixed("vitivini", cards).content, [each.id for each in CHOICES]
    state = GAMES["vitivini"].rules.setup(content, 2, {"answering": ["aloud", "choice"]}, seen=seen)
    assert len(state.questions[0]) == EVENING_CARDS + 10


def test_nobody_meets_a_question_twice_until_their_cards_are_used_up():
    content, rules = mixed("sommelier", FLASHCARDS + CHOICES[:4]).content, GAMES["sommelier"].rules
    state = rules.setup(content, 2, {"answering": ["aloud", "choice"]})
    drawn = []
    for _ in range(8):
        top = draw_for(state, 1, state.trivia, lambda each: each.question)
        state.trivia.discards.append(top)
        drawn.append(top.question)
    assert set(drawn[:4]) == set(drawn[4:]) == set(CHOICES[:4]) and len(state.trivia) == 10
