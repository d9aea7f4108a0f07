"""`State.copy` is written out for speed, so it must keep up with the state's fields."""

import pytest
from msgspec import Struct, structs

from game.core.state import GameState
from tests.rules.viticulture.table import tuscany


def changeable(value):
    """The identity of every list, dict and unfrozen struct that can be reached through the like."""
    if isinstance(value, Struct) and not value.__struct_config__.frozen:
        inside = structs.astuple(value)
    elif isinstance(value, list | dict | set):
        inside = value.values() if isinstance(value, dict) else value
    else:
        return set()
    return {id(value)}.union(*map(changeable, inside))


@pytest.mark.parametrize("players", [1, 4])
def test_a_copy_is_equal_and_shares_nothing_that_can_change(players):
    state = tuscany(players=players, specials=["gleaner"], cards=True).do("place tour 1").match.state
    twin = state.copy()
    assert twin == state == GameState.copy(state)
    assert not changeable(twin) & changeable(state)
