"""Invented games look like the real one from the seat, and are made from its view alone."""

import pytest
from msgspec.structs import replace

from game.bots.viticulture.invention import can_invent, invent
from game.bots.viticulture.search import guesses, worths
from game.core.random import Random
from tests.rules.viticulture.probe import GAME, census, head_start
from tests.rules.viticulture.table import MEDIUM, Table

RULES = GAME.rules
ESSENTIAL = {"edition": "essential"}
MODULES = ESSENTIAL | {"special_workers": True, "structure_cards": True}
TUSCANY = MODULES | {"board": "tuscany"}
GAMES = pytest.mark.parametrize(
    ("players", "options"),
    [(2, {}), (4, {}), (1, ESSENTIAL), (3, ESSENTIAL), (3, MODULES), (1, TUSCANY), (3, TUSCANY)],
)


def moments(players, options, most):
    """Each decision of a random game, with its state and its seat's view."""
    state, random = RULES.setup(GAME.content, players, options, players), Random.seeded(5)
    head_start(state, short_of_goal=8)
    while (decision := RULES.decision(state)) and state.moves < most:
        yield state, decision, RULES.view(state, decision.seat)
        RULES.advance(state, random.choice(decision.legal))


@GAMES
def test_an_invented_game_has_the_same_view_options_and_cards(players, options):
    random = Random.seeded(1)
    for state, decision, view in moments(players, options, 150):
        is_enough = can_invent(view, decision)
        assert is_enough or decision.kind != "place"
        twin = invent(view, decision, random, () if is_enough else state.stack)
        twin.check()
        assert RULES.view(twin, decision.seat) == replace(view, mentioned={})
        assert RULES.decision(twin) == decision
        assert (twin.stack, twin.free, census(twin)) == (state.stack, state.free, census(state))
        assert [len(each.packet) for each in twin.players] == [len(each.packet) for each in state.players]


def test_each_generator_deals_the_hidden_cards_its_own_way():
    table = Table(players=2, others=[{"hand": ["merlot", "r5", "tinker", "cooper"]}])
    first, again, other = (invent(table.match.view(0), table.decision, Random.seeded(n)) for n in (1, 1, 2))
    assert first == again
    assert first.players[1].hand != other.players[1].hand and first.decks != other.decks


def test_an_action_under_way_needs_its_steps():
    table = Table(lira=9).do("place build 1")
    with pytest.raises(ValueError, match="build decision cannot be invented"):
        invent(table.match.view(0), table.decision, Random.seeded(1))


@GAMES
def test_any_decision_can_be_weighed(players, options):
    kinds = set()
    for state, decision, view in moments(players, options, 60):
        if decision.kind not in kinds:
            kinds.add(decision.kind)
            assert list(guesses(view, decision)) == [option.id for option in decision.legal]
            (deal,) = worths(view, decision, decision.legal[-1:], Random.seeded(1), 1, pending=state.stack)
            assert -30 < deal[0].points < 90


@pytest.mark.parametrize("seasons", [1, 99])
def test_passing_up_a_last_order_costs_its_points_on_every_deal(seasons):
    mine = {"hand": ["r6-w6"], "structures": MEDIUM, "wines": {"red": [6], "white": [6]}, "workers": 0}
    table = Table("winter", players=1, options=ESSENTIAL, position={"year": 7}, **mine)
    fill = next(each for each in table.decision.legal if each.id.startswith("grande fill-order"))
    options = fill, table.option("pass")
    deals = list(worths(table.match.view(0), table.decision, options, Random.seeded(1), 3, seasons))
    assert [round(filled.points - passed.points) for filled, passed in deals] == [5, 5, 5]
