"""Viticulture's table."""

from game.match.games import GAMES
from game.rules.viticulture.rules import OPTIONS
from game.scenes.title import Title
from game.scenes.viticulture import family, solo_levels
from game.scenes.viticulture.cards import picture_of
from game.scenes.viticulture.decks import STRUCTURE_FACES, decks
from game.scenes.viticulture.finale import story
from game.scenes.viticulture.palette import ESTATE_GREEN
from game.scenes.viticulture.table import ViticultureTable

TITLE = Title(
    GAMES["viticulture"],
    ViticultureTable,
    pitch="Plant, harvest and grow your winery.",
    colour=ESTATE_GREEN,
    icon="wine-making",
    decks=decks,
    finale=story,
    plain_options=OPTIONS,
    best_for=range(1, 5),
    for_children=False,
    suggested=lambda players: {"edition": "essential"} if players == 1 else {},
    worded=solo_levels.worded,
    pictures=lambda content: [
        *map(picture_of, (*content.cards.values(), *STRUCTURE_FACES)),
        *map(family.picture_of, content.family),
    ],
)
