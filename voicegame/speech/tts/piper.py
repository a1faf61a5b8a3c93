"""The warm voice, which is too slow to use live and so renders ahead into a cache."""

import importlib.util
import logging
from collections.abc import Iterable
from pathlib import Path

from voicegame.audio.samples import RATE, Samples, from_pcm, levelled, trimmed
from voicegame.speech.tts.cache import DiskCache
from voicegame.speech.tts.render_queue import RenderQueue
from voicegame.speech.tts.worker import VoiceError, Worker
from voicegame.store import paths

log = logging.getLogger(__name__)

WORKER = "voicegame.speech.tts.piper_worker"
DISK_LIMIT_BYTES = 200_000_000  # 75 minutes of speech
_MEMORY_LIMIT_BYTES = 16_000_000  # enough to play from when the disk cannot be written
_LOADING_S, _HUNG_AFTER_S = 90, 30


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
    """Piper's sentences, cached, at its own speed. After a `failure` it renders no more."""

    def __init__(self) -> None:
        self.failure: str | None = None
        self._closed = False
        self._disk = DiskCache(paths.speech_cache_dir() / voice_path().stem, DISK_LIMIT_BYTES)
        self._worker = Worker(WORKER, str(voice_path()), str(RATE), loading_s=_LOADING_S)
        self._queue = RenderQueue(self._render, _MEMORY_LIMIT_BYTES)

    def prepare(self, sentences: Iterable[str]) -> None:
        self._queue.wish(sentences)

    def get(self, sentences: list[str], timeout_s: float | None) -> list[Samples] | None:
        """All of `sentences`, if they are ready in time."""
        if missing := [sentence for sentence in sentences if self._stored(sentence) is None]:
            self._queue.need(missing, timeout_s)
        clips = [clip for clip in map(self._stored, sentences) if clip is not None]
        return clips if len(clips) == len(sentences) else None

    def close(self) -> None:
        self._closed = True
        self._queue.close()
        self._worker.close()

    def _stored(self, sentence: str) -> Samples | None:
        clip = self._queue.cached(sentence)
        return self._disk.get(sentence) if clip is None else clip

    def _render(self, sentence: str) -> Samples | None:
        if (clip := self._disk.get(sentence)) is not None:
            return clip
        try:
            clip = levelled(trimmed(from_pcm(self._worker.ask(_HUNG_AFTER_S, text=sentence))))
        except VoiceError as error:
            if not self._closed:
                log.warning("Piper failed, so espeak takes over: %s", error)
                self.failure = str(error)
                self.close()
            return None
        self._disk.put(sentence, clip)
        return clip
