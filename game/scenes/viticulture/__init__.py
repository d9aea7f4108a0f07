"""Viticulture's table."""

from game.lazy import deferred
from game.match.games import GAMES
from game.rules.viticulture.rules import OPTIONS
from game.scenes.title import Title
from game.scenes.viticulture import solo_levels
from game.scenes.viticulture.palette import ESTATE_GREEN

TITLE = Title(
    GAMES["viticulture"],
    deferred(f"{__name__}.table", "ViticultureTable"),
    pitch="Plant, harvest and grow your winery.",
    colour=ESTATE_GREEN,
    icon="wine-making",
    decks=deferred(f"{__name__}.decks", "decks"),
    finale=deferred(f"{__name__}.finale", "story"),
    plain_options=OPTIONS,
    best_for=range(1, 5),
    for_children=False,
    suggested=lambda players: {"edition": "essential"} if players == 1 else {},
    worded=solo_levels.worded,
    pictures=deferred(f"{__name__}.decks", "pictures"),
    put_away=deferred(f"{__name__}.cards", "forget_thumbnails"),
)
