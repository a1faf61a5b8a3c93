"""The warm voice, which is too slow to use live and so renders ahead into a cache."""

import importlib.util
import logging
import time
from collections.abc import Iterable
from pathlib import Path

from voicegame.audio.samples import RATE, Samples, from_pcm, levelled, trimmed
from voicegame.speech.tts.backlog import Backlog
from voicegame.speech.tts.cache import DiskCache
from voicegame.speech.tts.clauses import clauses
from voicegame.speech.tts.render_queue import RenderQueue
from voicegame.speech.tts.worker import VoiceError, Worker
from voicegame.store import paths

log = logging.getLogger(__name__)

WORKER = "voicegame.speech.tts.piper_worker"
DISK_LIMIT_BYTES = 200_000_000  # 75 minutes of speech
_MEMORY_LIMIT_BYTES = 3_000_000  # enough to play from when the disk cannot be written
_LOADING_S, _HUNG_AFTER_S = 300, 120  # at low priority, on a slow and busy board
KEPT_IDLE_S, _KEPT_IDLE_AT_FIRST_S = 3.0, 60.0


def voice_path() -> Path:
    """The voice's model. Its settings are beside it, with `.json` added to the name."""
    return paths.data_dir() / "voices" / "en_US-ljspeech-medium.onnx"


def what_is_missing() -> str | None:
    """Why Piper cannot start, with the cure."""
    if importlib.util.find_spec("piper") is None:
        return "Piper is not installed. Run `voicegame models fetch --voice`."
    if not (voice_path().is_file() and Path(f"{voice_path()}.json").is_file()):
        return "Piper's voice has not been fetched. Run `voicegame models fetch --voice`."
    return None


class Piper:
    """Piper's sentences, cached, at its own speed. After a `failure` it renders no more.

    Its process runs only while there is something to render.
    """

    def __init__(self) -> None:
        self.failure: str | None = None
        self._closed = False
        folder = paths.speech_cache_dir() / voice_path().stem
        self._disk = DiskCache(folder, DISK_LIMIT_BYTES)
        self.backlog = Backlog(folder)
        self._began_stocked = not self._disk.is_empty
        self._worker: Worker | None = None
        self._used_s = 0.0
        self._queue = RenderQueue(self._render, _MEMORY_LIMIT_BYTES, self._work_ahead)
        self.wake = self._queue.wake  # call it when the backlog has been filled

    @property
    def is_stocked(self) -> bool:
        """Whether few lines should be missing: it has run before, or has rendered ahead."""
        return self._began_stocked or self.backlog.has_finished_one

    def prepare(self, sentences: Iterable[str]) -> None:
        self._queue.wish([each for each in self._as_kept(sentences) if not self._disk.keep(each)])

    def get(self, sentences: list[str], timeout_s: float | None) -> list[Samples] | None:
        """The clips that make up `sentences`, if they are all ready in time."""
        sentences = self._as_kept(sentences)
        clips = {sentence: self._stored(sentence) for sentence in sentences}
        if missing := [sentence for sentence, clip in clips.items() if clip is None]:
            self._queue.need(missing, timeout_s)
            clips |= {sentence: self._stored(sentence) for sentence in missing}
        ready = [clip for clip in map(clips.get, sentences) if clip is not None]
        return ready if len(ready) == len(sentences) else None

    def close(self) -> None:
        self._closed = True
        self._queue.close()
        self._let_go()

    def _as_kept(self, sentences: Iterable[str]) -> list[str]:
        """Each sentence or, where the cache has only clauses of it, its clauses."""
        found = []
        for sentence in sentences:
            parts = clauses(sentence)
            is_cut = (
                parts[1:] and not self._disk.keep(sentence) and any(map(self._disk.keep, parts))
            )
            found += parts if is_cut else [sentence]
        return found

    def _stored(self, sentence: str) -> Samples | None:
        clip = self._queue.cached(sentence)
        return self._disk.get(sentence) if clip is None else clip

    def _render(self, sentence: str) -> Samples | None:
        clip = self._disk.get(sentence)
        if clip is None and (clip := self._synthesise(sentence)) is not None:
            self._disk.put(sentence, clip)
        return clip

    def _work_ahead(self) -> float | None:
        """Render one sentence of the backlog, or end the process if it has long been idle."""
        if (sentence := self.backlog.next_sentence()) is not None:
            if self._disk.get(sentence) is None:
                clip = self._synthesise(sentence)
                # The cache may have been erased meanwhile, and the sentence may hold a name.
                if clip is None or not self.backlog.batch or not self._disk.put(sentence, clip):
                    self.backlog.cancel()
            return 0
        kept_s = KEPT_IDLE_S if self.is_stocked else _KEPT_IDLE_AT_FIRST_S
        if (left_s := self._used_s + kept_s - time.monotonic()) > 0:
            return left_s
        self._let_go()
        return None

    def _synthesise(self, sentence: str) -> Samples | None:
        worker = self._worker or Worker(WORKER, str(voice_path()), str(RATE), loading_s=_LOADING_S)
        self._worker = worker
        if self._closed:  # perhaps only just now, from another thread
            self._let_go()
        try:
            return levelled(trimmed(from_pcm(worker.ask(_HUNG_AFTER_S, text=sentence))))
        except VoiceError as error:
            if not self._closed:
                log.warning("Piper failed, so espeak takes over: %s", error)
                self.failure = str(error)
                self.close()
            return None
        finally:
            self._used_s = time.monotonic()

    def _let_go(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            worker.close()
