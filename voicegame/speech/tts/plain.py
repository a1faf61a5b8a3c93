"""The narrator's espeak voice: cached, and rendered off the game's thread."""

from collections.abc import Iterable

from voicegame.audio.samples import Samples
from voicegame.audio.stretch import stretched
from voicegame.speech.tts.backlog import Backlog
from voicegame.speech.tts.cache import MemoryCache
from voicegame.speech.tts.espeak import WORDS_A_MINUTE, Espeak, EspeakError

_MEMORY_LIMIT_BYTES = 4_000_000
_SLOWEST_RATE, _FASTEST_RATE = 80, 440  # espeak's range, in words a minute

Job = tuple[str, float]  # a sentence and its speed


class PlainVoice:
    def __init__(self) -> None:
        self._espeak = Espeak()
        self._memory = MemoryCache(_MEMORY_LIMIT_BYTES)
        self._error: EspeakError | None = None
        self._has_worked = False
        self._backlog: Backlog[Job] = Backlog(self._render)

    @property
    def restarts(self) -> int:
        return self._espeak.restarts

    def prepare(self, sentences: Iterable[str], speed: float) -> None:
        self._backlog.wish((sentence, speed) for sentence in sentences)

    def get(
        self, sentences: list[str], speed: float, timeout_s: float | None
    ) -> list[Samples] | None:
        """All of `sentences`, if they are ready in time. Raises if waiting is of no use."""
        jobs = [(sentence, speed) for sentence in sentences]
        if missing := [job for job in jobs if self._memory.get(job) is None]:
            self._backlog.need(
                missing, lambda: bool(self._error) or missing[-1] in self._memory, timeout_s
            )
        error, self._error = self._error, None
        if error and (timeout_s is None or not self._has_worked):
            raise error
        clips = [clip for clip in map(self._memory.get, jobs) if clip is not None]
        return clips if len(clips) == len(jobs) else None

    def close(self) -> None:
        self._backlog.close()
        self._espeak.close()

    def _render(self, job: Job) -> None:
        if job in self._memory:
            return
        try:
            self._memory.put(job, self._at_speed(*job))
            self._has_worked = True
        except EspeakError as error:
            self._error = error

    def _at_speed(self, sentence: str, speed: float) -> Samples:
        usual = self._espeak.narrate(sentence)
        if speed == 1 or not len(usual):
            return usual
        # espeak's own rates are clearer than stretching, but miss their mark by up to a fifth.
        rate = min(max(round(WORDS_A_MINUTE * speed), _SLOWEST_RATE), _FASTEST_RATE)
        near = self._espeak.narrate(sentence, rate)
        return stretched(near, speed * len(near) / len(usual))
