"""Viticulture's board, pieces and card pictures."""

from tools.art.sets.viticulture import board, cards, pieces, signs, specialists, structures, village, visitors


def build() -> None:
    """Write levels/viticulture and assets/art/viticulture."""
    for part in (board, village, pieces, signs, specialists, structures, cards, visitors):
        part.build()
