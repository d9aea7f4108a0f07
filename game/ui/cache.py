"""Finished surfaces, kept until memory is wanted for newer ones."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Condition, RLock, current_thread, main_thread
from weakref import WeakValueDictionary

from pygame import Surface

from game.ui.memory import return_holes

_LARGE, _HUGE = 200_000, 16_000_000
"""Bytes."""
_LARGE_CACHE, _FEW_HOLES = 100_000_000, 6_000_000
"""Bytes. So large a cache gives freed memory back sooner, where that does not hold up a frame."""


class SurfaceCache:
    """Two threads may share one. A thread that wants what the other is making waits for it."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = most_bytes
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = self._freed = 0
        self._dropped: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        """Those that are still on the screen can be had back."""
        self._pinned: dict[Hashable, Surface] = {}
        self._making: set[Hashable] = set()
        self._lock = RLock()
        self._made = Condition(self._lock)

    def peek(self, key: Hashable) -> Surface | None:
        with self._lock:
            return self._surfaces.get(key)

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        with self._lock:
            while (surface := self._surfaces.get(key)) is None and key in self._making:
                self._made.wait()
            if surface is not None:
                self._surfaces.move_to_end(key)
                return surface
            if key in self._pinned:
                return self._pinned[key]
            self._making.add(key)
        try:
            surface = self._dropped.get(key) or make()
            return surface
        finally:
            with self._lock:
                self._making.remove(key)
                self._made.notify_all()
                if surface is not None:
                    self._keep(key, surface)

    def pin(self, surface: Surface) -> None:
        """Keep that one until `unpin`. Half of it counts towards `most_bytes`, and half comes on top."""
        with self._lock:
            for key in [key for key, each in self._surfaces.items() if each is surface]:
                self._pinned[key] = self._surfaces.pop(key)
                self._bytes -= _weight(surface) // 2

    def unpin(self) -> None:
        with self._lock:
            while self._pinned:
                key, surface = self._pinned.popitem()
                self._surfaces[key] = surface
                self._bytes += _weight(surface) // 2
            self.make_room(0)

    def make_room(self, wanted: int) -> None:
        """Before making something large, so that it does not come on top of a full cache."""
        with self._lock:
            for _ in range(len(self._surfaces) - 1):
                if self._bytes + wanted <= self.most_bytes:
                    break
                self._drop_oldest()
        thrifty = self.most_bytes > _LARGE_CACHE and current_thread() is not main_thread()
        if wanted > _HUGE or self._freed > (_FEW_HOLES if thrifty else _HUGE):
            self._freed = 0
            return_holes()

    def _drop_oldest(self) -> None:
        """A large one that is still in use goes to the back instead, since dropping it would free nothing."""
        key, surface = self._surfaces.popitem(last=False)
        self._dropped[key], weight = surface, _weight(surface)
        del surface
        if weight > _LARGE and (in_use := self._dropped.get(key)):
            self._surfaces[key] = in_use
        else:
            self._bytes -= weight
            self._freed += weight

    def _keep(self, key: Hashable, surface: Surface) -> None:
        self._surfaces[key] = surface
        self._bytes += _weight(surface)
        self.make_room(0)


def _weight(surface: Surface) -> int:
    return surface.get_pitch() * surface.height + 400
