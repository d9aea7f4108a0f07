from types import SimpleNamespace

from game.match.lookback.viticulture_sources import _USES, _buildings
from game.rules.viticulture import terms


def test_a_structure_is_named_with_what_it_is_good_for():
    more, less = SimpleNamespace(built={"medium-cellar", "yoke"}), SimpleNamespace(built={"yoke"})
    assert _buildings(more, less) == "having the medium cellar (blush, and wines up to 6)"
    assert _USES.keys() <= terms.BUILDINGS.keys()
