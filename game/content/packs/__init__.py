"""The host's own questions: reading them from other programs' files, and writing them back."""

from typing import TYPE_CHECKING

from game.content.packs.model import Card, Choices, Doubt, PackError, Reading, Skipped
from game.lazy import on_demand

if TYPE_CHECKING:
    from game.content.packs.reading import READABLE, read_pack
    from game.content.packs.writing import WRITERS, encode_pack
else:
    __getattr__ = on_demand(
        __name__, READABLE="reading", read_pack="reading", WRITERS="writing", encode_pack="writing"
    )

__all__ = [
    "READABLE",
    "WRITERS",
    "Card",
    "Choices",
    "Doubt",
    "PackError",
    "Reading",
    "Skipped",
    "encode_pack",
    "read_pack",
]
