"""The narrator's espeak voice: cached, and rendered off the game's thread."""

from collections.abc import Iterable

from voicegame.audio.dsp.stretch import stretched
from voicegame.audio.samples import Samples
from voicegame.speech.tts.espeak import WORDS_A_MINUTE, Espeak, EspeakError
from voicegame.speech.tts.render_queue import RenderQueue

_MEMORY_LIMIT_BYTES = 1_500_000  # 34 s of speech; a sentence that has gone takes 12 ms
_SLOWEST_RATE, _FASTEST_RATE = 80, 440  # espeak's range, in words a minute

Job = tuple[str, float]  # a sentence and its speed


class PlainVoice:
    """espeak's sentences at any speed, cached."""

    def __init__(self) -> None:
        self.espeak = Espeak()
        self._error: EspeakError | None = None
        self._has_worked = False
        self._queue: RenderQueue[Job] = RenderQueue(self._render, _MEMORY_LIMIT_BYTES)

    def prepare(self, sentences: Iterable[str], speed: float) -> None:
        self._queue.wish((sentence, speed) for sentence in sentences)

    def get(
        self, sentences: list[str], speed: float, timeout_s: float | None
    ) -> list[Samples] | None:
        """All of `sentences`, if they are ready in time. Raises if waiting is of no use."""
        jobs = [(sentence, speed) for sentence in sentences]
        if missing := [job for job in jobs if self._queue.cached(job) is None]:
            self._queue.need(missing, timeout_s)
        error, self._error = self._error, None
        if error and (timeout_s is None or not self._has_worked):
            raise error
        clips = [clip for clip in map(self._queue.cached, jobs) if clip is not None]
        return clips if len(clips) == len(jobs) else None

    def close(self) -> None:
        self._queue.close()
        self.espeak.close()

    def _render(self, job: Job) -> Samples | None:
        try:
            clip = self._at_speed(*job)
        except EspeakError as error:
            self._error = error
            return None
        self._has_worked = True
        return clip

    def _at_speed(self, sentence: str, speed: float) -> Samples:
        usual = self.espeak.narrate(sentence)
        if speed == 1 or not len(usual):
            return usual
        # espeak's own rates are clearer than stretching, but miss their mark by up to a fifth.
        rate = min(max(round(WORDS_A_MINUTE * speed), _SLOWEST_RATE), _FASTEST_RATE)
        near = self.espeak.narrate(sentence, rate)
        return stretched(near, speed * len(near) / len(usual))
