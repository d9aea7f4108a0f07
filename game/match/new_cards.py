"""Which cards a seat has not looked at yet."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

from game.storage.save import SeenHand


class NewCards:
    """One seat's account. `count` follows only what is public, so the whole table may see it."""

    def __init__(self, hand: Sequence[str]) -> None:
        self.seen(hand)

    @classmethod
    def resume(cls, saved: SeenHand) -> Self:
        new = cls(saved.cards)
        new._size, new.count = saved.held, saved.new
        return new

    def to_save(self) -> SeenHand:
        return SeenHand(tuple(self._known.elements()), self._size, self.count)

    def seen(self, hand: Sequence[str]) -> None:
        self._known, self._size, self.count = Counter(hand), len(hand), 0

    def follow(self, hand: Sequence[str], gained: int = 0) -> None:
        """`gained` cards were seen to arrive, though others may have left in the same move."""
        self.count = min(self.count + max(len(hand) - self._size, gained), len(hand))
        self._known, self._size = self._known & Counter(hand), len(hand)

    def among(self, hand: Sequence[str]) -> list[int]:
        """Their places in `hand`. Of two alike, the later is the new one."""
        return [index for index, card in enumerate(hand) if hand[: index + 1].count(card) > self._known[card]]
