"""The thread that renders, so that the game's own never waits on a voice."""

import threading
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

Job = TypeVar("Job")


class Backlog(Generic[Job]):
    """Runs `work` on one job at a time: those needed now, then those wished for."""

    def __init__(self, work: Callable[[Job], None]) -> None:
        self._work = work
        self._needed: list[Job] = []
        self._wished: list[Job] = []
        self._closed = False
        self._changed = threading.Condition()
        threading.Thread(target=self._run, name="voice", daemon=True).start()

    def wish(self, jobs: Iterable[Job]) -> None:
        """Replace the wish list."""
        with self._changed:
            self._wished = list(dict.fromkeys(jobs))
            self._changed.notify_all()

    def need(self, jobs: Iterable[Job], until: Callable[[], bool], timeout_s: float | None) -> None:
        """Put `jobs` first, and wait for `until`."""
        with self._changed:
            self._needed = list(jobs)
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._closed or until(), timeout_s)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._closed or self._needed or self._wished)
                if self._closed:
                    return
                job = (self._needed or self._wished).pop(0)
            self._work(job)
