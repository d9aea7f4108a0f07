"""The host's own questions: importing, editing, exporting, and choosing them for a game."""

from typing import TYPE_CHECKING

from game.lazy import on_demand
from game.scenes.packs.games import with_packs

if TYPE_CHECKING:
    from game.scenes.packs.preview import import_file
    from game.scenes.packs.shelf import PacksScene
else:
    __getattr__ = on_demand(__name__, import_file="preview", PacksScene="shelf")

__all__ = ["PacksScene", "import_file", "with_packs"]
