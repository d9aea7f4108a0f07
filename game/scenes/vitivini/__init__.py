"""VitiVini's table."""

from game.content.questions import pictures_of
from game.match.games import GAMES
from game.rules.vitivini.cards import WILDS
from game.rules.vitivini.rules import OPTIONS
from game.scenes.title import Title
from game.scenes.vitivini.decks import decks
from game.scenes.vitivini.finale import story
from game.scenes.vitivini.palette import BOX_WINE
from game.scenes.vitivini.table import VitiViniTable

TITLE = Title(
    GAMES["vitivini"],
    VitiViniTable,
    pitch="Answer, earn and collect wine cards.",
    colour=BOX_WINE,
    icon="grapes",
    suggested=lambda players: {"long": players <= 3},
    decks=decks,
    finale=story,
    plain_options=OPTIONS,
    pictures=lambda content: [
        *(f"facts/{fact.id}" for fact in content.facts),
        *(f"wilds/{wild}" for wild in WILDS),
        *pictures_of(content.questions),
    ],
)
