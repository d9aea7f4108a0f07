"""The Sommelier's Secret's table."""

from msgspec import structs

from game.content.boards import USER_FOLDER, user_boards
from game.content.questions import pictures_of
from game.lazy import deferred
from game.match.games import GAMES
from game.rules.sommelier.library import Content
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
    deferred(f"{__name__}.table", "SommelierTable"),
    pitch="Guard your wine, and unmask theirs.",
    colour=NAVY,
    icon="key",
    seat_noun="team",
    user_content=_with_user_boards,
    decks=deferred(f"{__name__}.decks", "decks"),
    finale=deferred(f"{__name__}.finale", "story"),
    plain_options=GAMES["sommelier"].rules.options(Content((), (), (), (), (), {})),
    best_for=range(4, 13),
    teams_from=6,
    reference=Reference("Grape guide", "grapes", deferred(f"{__name__}.guide.browse", "BrowseScene")),
    pictures=lambda content: [
        *(f"sommelier/favors/{favor.id}" for favor in content.favors),
        *(f"sommelier/{folder}/{grape.id}" for grape in content.grapes for folder in ("grapes", "maps")),
        *pictures_of(content.questions),
    ],
)
