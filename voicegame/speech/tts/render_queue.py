"""The thread that renders speech, so that the game's own thread never waits on a voice."""

import threading
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from cachetools import LRUCache

from voicegame.audio.samples import Samples, from_pcm, to_pcm

Job = TypeVar("Job")


class RenderQueue(Generic[Job]):
    """Renders jobs one at a time into a bounded cache: those needed now, then those wished for.

    With neither, it calls `when_idle`, which gives the seconds until it is next due, if it is.
    """

    def __init__(
        self,
        render: Callable[[Job], Samples | None],
        limit_bytes: int,
        when_idle: Callable[[], float | None] = lambda: None,
    ) -> None:
        self._render = render
        self._when_idle = when_idle
        # One clip may be larger than the limit. It then has the cache to itself.
        self._clips: LRUCache[Job, bytes] = LRUCache(
            limit_bytes, lambda pcm: min(len(pcm), limit_bytes)
        )
        self._needed: list[Job] = []
        self._wished: list[Job] = []
        self._closed = self._failed = self._woken = False
        self._changed = threading.Condition()
        threading.Thread(target=self._run, name="voice", daemon=True).start()

    def cached(self, job: Job) -> Samples | None:
        with self._changed:
            return from_pcm(self._clips[job]) if job in self._clips else None

    def wish(self, jobs: Iterable[Job]) -> None:
        """Replace the list of jobs to render ahead."""
        with self._changed:
            self._wished = list(dict.fromkeys(jobs))
            self._changed.notify_all()

    def need(self, jobs: list[Job], timeout_s: float | None) -> None:
        """Put `jobs` first, and wait until the last is rendered or one fails."""
        with self._changed:
            self._needed, self._failed = list(jobs), False
            self._changed.notify_all()
            self._changed.wait_for(
                lambda: self._closed or self._failed or jobs[-1] in self._clips, timeout_s
            )

    def wake(self) -> None:
        """Have `when_idle` called again."""
        with self._changed:
            self._woken = True
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _run(self) -> None:
        rest_s: float | None = None
        while True:
            with self._changed:
                self._changed.notify_all()
                self._changed.wait_for(
                    lambda: self._closed or self._woken or self._needed or self._wished, rest_s
                )
                if self._closed:
                    return
                jobs, self._woken, rest_s = self._needed or self._wished, False, 0
                if (job := jobs.pop(0) if jobs else None) in self._clips:
                    continue
            if job is None:
                rest_s = self._when_idle()
                continue
            clip = self._render(job)
            with self._changed:
                self._failed |= clip is None
                if clip is not None:
                    self._clips[job] = to_pcm(clip).tobytes()
