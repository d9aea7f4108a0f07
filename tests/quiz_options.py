"""Each option of each quiz game alone, and all of them together."""

import pytest

from game.match.games import GAMES


def option_sets():
    """Parameters `game, options`. They come from the rules, so a new option is covered by being listed."""
    for name, game in GAMES.items():
        if game.presets:
            changed = {each.key: each.values[1][0] for each in game.rules.options(game.content)}
            for key, value in changed.items():
                yield pytest.param(name, {key: value}, id=f"{name}-{key}")
            yield pytest.param(name, changed, id=f"{name}-all")
