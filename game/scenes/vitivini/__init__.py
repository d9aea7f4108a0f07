"""VitiVini's table."""

from collections.abc import Mapping
from typing import Any

from msgspec import structs

from game.content.questions import pictures_of
from game.core.options import ON_OFF, GameOption
from game.lazy import deferred
from game.match.games import GAMES
from game.rules.vitivini.cards import WILDS
from game.rules.vitivini.rules import OPTIONS
from game.scenes.title import Title
from game.scenes.vitivini.palette import BOX_WINE


def _worded(option: GameOption, chosen: Mapping[str, Any]) -> GameOption:
    """A long game that is also a quick one would read as a contradiction."""
    if option.key != "long":
        return option
    words = "Every card costs 2 more, as the rulebook allows. We suggest it for two or three players."
    return structs.replace(option, label="Dearer cards", help=words, values=ON_OFF)


TITLE = Title(
    GAMES["vitivini"],
    deferred(f"{__name__}.table", "VitiViniTable"),
    pitch="Answer, earn and collect wine cards.",
    colour=BOX_WINE,
    icon="grapes",
    suggested=lambda players: {"long": players <= 3},
    decks=deferred(f"{__name__}.decks", "decks"),
    worded=_worded,
    finale=deferred(f"{__name__}.finale", "story"),
    plain_options=OPTIONS,
    pictures=lambda content: [
        *(f"facts/{fact.id}" for fact in content.facts),
        *(f"wilds/{wild}" for wild in WILDS),
        *pictures_of(content.questions),
    ],
)
