"""The Sommelier's Secret's table."""

from msgspec import structs

from game.content.boards import USER_FOLDER, user_boards
from game.content.questions import pictures_of
from game.match.games import GAMES
from game.rules.sommelier.library import Content
from game.scenes.sommelier.decks import decks
from game.scenes.sommelier.finale import story
from game.scenes.sommelier.guide.browse import BrowseScene
from game.scenes.sommelier.table import SommelierTable
from game.scenes.title import Reference, Title
from game.storage.folder import Folder
from game.ui.theme import NAVY


def _with_user_boards(content: Content, folder: Folder) -> Content:
    found = user_boards(folder.root / USER_FOLDER)
    for problem in found.problems:
        folder.warn_once(problem)
    return structs.replace(content, boards={**content.boards, **found.boards})


TITLE = Title(
    GAMES["sommelier"],
    SommelierTable,
    pitch="Guard your wine, and unmask theirs.",
    colour=NAVY,
    icon="key",
    seat_noun="team",
    user_content=_with_user_boards,
    decks=decks,
    finale=story,
    plain_options=GAMES["sommelier"].rules.options(Content((), (), (), (), (), {})),
    best_for=range(4, 13),
    teams_from=6,
    reference=Reference("Grape guide", "grapes", BrowseScene),
    pictures=lambda content: [
        *(f"sommelier/favors/{favor.id}" for favor in content.favors),
        *(f"sommelier/{folder}/{grape.id}" for grape in content.grapes for folder in ("grapes", "maps")),
        *pictures_of(content.questions),
    ],
)
