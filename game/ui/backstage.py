"""Two more threads, which make pictures before they are needed."""

import logging
import sys
import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import Condition, RLock, Thread

_SWITCH_SECONDS = 0.0005
"""Python's own 5 ms would make the window wait that long for each of its turns at the interpreter."""
_NEXT_FRAME = (0.0135, 0.0175)
"""The seconds after the start of one frame in which the next is about to start."""
_log = logging.getLogger(__name__)


class _Unwanted(Exception):
    pass


class Backstage:
    """Nothing may depend on a job: it only saves time later, and is dropped outside `working`."""

    def __init__(self) -> None:
        self._jobs: dict[Hashable, Callable[[], object]] = {}
        self._job: Callable[[], object] | None = None
        self._changed = Condition()
        self._thread: Thread | None = None
        self._between: ThreadPoolExecutor | None = None
        self.frame = RLock()
        """Held by the window's thread during a frame, and by a job of `between_frames`."""
        self._began = 0.0

    def frame_began(self) -> None:
        self._began = time.perf_counter()

    def give_way(self) -> None:
        """Wait for a frame that has begun, or soon will, and abandon the job if it is no longer wanted. The
        job must not be making a picture, which the frame might wait for."""
        if _NEXT_FRAME[0] < (since := time.perf_counter() - self._began) < _NEXT_FRAME[1]:
            time.sleep(_NEXT_FRAME[1] - since)
        with self.frame, self._changed:
            if self._job not in self._jobs.values():
                raise _Unwanted

    def clear(self) -> None:
        with self._changed:
            self._jobs = {}

    @property
    def open(self) -> bool:
        return self._thread is not None

    @property
    def busy(self) -> bool:
        return bool(self._jobs or self._job)

    def has(self, key: Hashable) -> bool:
        return key in self._jobs

    def add(self, key: Hashable, job: Callable[[], object], *, urgent: bool = False) -> None:
        """It replaces any job of the same key."""
        with self._changed:
            if self._thread:
                self._jobs.pop(key, None)
                self._jobs = {key: job, **self._jobs} if urgent else {**self._jobs, key: job}
                self._changed.notify()

    def between_frames(self, job: Callable[[], object]) -> None:
        """Start it as this frame ends. The next waits for it, or drops it if it has not started by then."""
        began = self._began

        def work() -> None:
            with self.frame:
                if self._began == began:
                    try:
                        job()
                    except Exception:
                        _log.debug("A picture could not be drawn ahead.", exc_info=True)

        if self._between:
            self._between.submit(work)

    @contextmanager
    def working(self) -> Iterator[None]:
        sys.setswitchinterval(_SWITCH_SECONDS)
        thread = self._thread = Thread(target=self._work, name="backstage", daemon=True)
        thread.start()
        try:
            with ThreadPoolExecutor(1, "between frames") as self._between:
                yield
        finally:
            self._between = None
            with self._changed:
                self._thread, self._jobs = None, {}
                self._changed.notify()
            thread.join()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._jobs or not self._thread)
                if not self._thread:
                    return
                key, self._job = next(iter(self._jobs.items()))
            try:
                with suppress(_Unwanted):
                    self.give_way()
                    self._job()
            except Exception:  # If it matters, it will happen again on the stage, and be reported there.
                _log.debug("A picture could not be prepared.", exc_info=True)
            with self._changed:
                if self._jobs.get(key) is self._job:
                    del self._jobs[key]
                self._job = None
