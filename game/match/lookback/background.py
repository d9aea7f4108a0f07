"""Long work that goes on only for as long as somebody keeps asking."""

import sys
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

_STINT = 0.25
"""Seconds of work for one request, so that it stops about this soon after the last."""
_SWITCH_SECONDS = 0.0005


class Background:
    def __init__(self, steps: Iterator[object]) -> None:
        self._steps = steps
        self._stint: Future[bool] | None = None
        self._thread = ThreadPoolExecutor(1)
        self.done = False

    def keep_going(self) -> None:
        """Call every frame; it never waits. If the work fails, it raises the error once, and is `done`."""
        if self.done or (self._stint and not self._stint.done()):
            return
        if self._stint:
            self.done = True
            self.done = self._stint.result()
        if not self.done:
            sys.setswitchinterval(_SWITCH_SECONDS)
            self._stint = self._thread.submit(self._work)

    def stop(self) -> None:
        """Wait for the step that is under way, and take no other."""
        self.done = True
        self._thread.shutdown()

    def _work(self) -> bool:
        """Says whether the steps ran out."""
        until = time.monotonic() + _STINT
        return all(time.monotonic() < until and not self.done for _ in self._steps)
