"""Every game's rules, cards and computer players, in the order of the menu. Nothing here needs a screen."""

from collections.abc import Callable
from typing import Any

from game.bots import sommelier as sommelier_bot
from game.bots import vitivini as vitivini_bot
from game.content import sommelier, viticulture, vitivini
from game.match import lengths, presets
from game.match.game import Game
from game.match.lookback.quiz_games import SOMMELIER, VITIVINI
from game.match.lookback.viticulture import VITICULTURE
from game.rules.sommelier import Sommelier
from game.rules.viticulture import Viticulture
from game.rules.vitivini import VitiVini


def _viticulture_bot(function: str) -> Callable[..., Any]:
    """Its planner loads at its first move, not at launch."""

    def call(*arguments: Any) -> Any:
        from game.bots import viticulture

        return getattr(viticulture, function)(*arguments)

    return call


GAMES = {
    game.rules.id: game
    for game in (
        Game(
            Viticulture(),
            viticulture.load,
            _viticulture_bot("choose"),
            _viticulture_bot("explain"),
            lengths.viticulture,
            hindsight=VITICULTURE,
        ),
        Game(
            VitiVini(),
            vitivini.load,
            vitivini_bot.choose,
            vitivini_bot.explain,
            lengths.vitivini,
            presets.VITIVINI,
            VITIVINI,
        ),
        Game(
            Sommelier(),
            sommelier.load,
            sommelier_bot.choose,
            sommelier_bot.explain,
            lengths.sommelier,
            presets.SOMMELIER,
            SOMMELIER,
        ),
    )
}
