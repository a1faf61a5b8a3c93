"""The thread that renders speech, so that the game's own thread never waits on a voice."""

import threading
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from cachetools import LRUCache

from voicegame.audio.samples import Samples, from_pcm, to_pcm

Job = TypeVar("Job")


class RenderQueue(Generic[Job]):
    """Renders jobs one at a time into a bounded cache: those needed now, then those wished for."""

    def __init__(self, render: Callable[[Job], Samples | None], limit_bytes: int) -> None:
        self._render = render
        # One clip may be larger than the limit. It then has the cache to itself.
        self._clips: LRUCache[Job, bytes] = LRUCache(
            limit_bytes, lambda pcm: min(len(pcm), limit_bytes)
        )
        self._needed: list[Job] = []
        self._wished: list[Job] = []
        self._closed = self._failed = False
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
                if (job := (self._needed or self._wished).pop(0)) in self._clips:
                    continue
            clip = self._render(job)
            with self._changed:
                self._failed |= clip is None
                if clip is not None:
                    self._clips[job] = to_pcm(clip).tobytes()
