"""The sentences that the warm voice renders for later, when it has nothing else to do."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from voicegame.speech.tts.cache import RECEIPT


@dataclass
class Batch:
    """Sentences to render, and the receipt to leave in the cache once they all are."""

    name: str
    note: str
    sentences: deque[str] | None = None  # None until they have been worked out


class Backlog:
    """One batch at a time. Erasing the cache, as forgetting a player does, cancels it."""

    def __init__(self, folder: Path) -> None:
        self.has_finished_one = False
        self._folder = folder
        self._marker = folder / "rendering"  # it goes with the cache, whichever process erases that
        self._batch: Batch | None = None

    @property
    def batch(self) -> Batch | None:
        """The one under way."""
        return self._batch if self._batch and self._marker.exists() else None

    def receipt(self, name: str) -> str | None:
        """The note of the last batch of that name to be finished, in this run or another."""
        try:
            return (self._folder / f"{name}{RECEIPT}").read_text(errors="replace")
        except OSError:
            return None

    def begin(self, name: str, note: str) -> Batch | None:
        """Replace the batch with an empty one. None if the cache cannot be written."""
        self.cancel()
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._marker.touch()
            self._batch = Batch(name, note)
        return self._batch

    def cancel(self) -> None:
        self._batch = None

    def next_sentence(self) -> str | None:
        """Call once the one before is in the cache."""
        if not (batch := self.batch) or batch.sentences is None:
            return None
        if batch.sentences:
            return batch.sentences.popleft()
        batch.sentences, self.has_finished_one = None, True
        with suppress(OSError):
            (self._folder / f"{batch.name}{RECEIPT}").write_text(batch.note)
        return None
