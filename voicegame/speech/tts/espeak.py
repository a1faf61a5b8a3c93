"""The voice that always works: pyttsx3 on espeak-ng."""

import logging
import re
from contextlib import AbstractContextManager

from voicegame.audio.device.advice import install_cure
from voicegame.audio.samples import Samples, from_pcm, levelled, silence, trimmed
from voicegame.errors import UserError
from voicegame.speech.tts.text import speakable
from voicegame.speech.tts.worker import ESPEAK_WORKER, RefusalError, VoiceError, Worker

log = logging.getLogger(__name__)

# The narrator, at the settings that an independent recogniser, whisper-base, finds clearest.
VOICE = "en-gb-x-rp"
WORDS_A_MINUTE = 170
WORD_GAP_MS = 40
_RESPELT = {"butterfly": "butter fly", "tornado": "tor nay doe", "triangle": "triangull"}
_LOADING_S = 15  # at boot, from a slow memory card
_HUNG_AFTER_S = 2.5
_TRIES = 3


class EspeakError(UserError):
    """The engine is missing, or stays broken after restarts."""


class Espeak(AbstractContextManager["Espeak"]):
    """The espeak engine, restarted if it hangs. Only `close` is thread-safe."""

    def __init__(self) -> None:
        self.restarts = 0
        self._closed = False
        self._worker = _start()  # it loads while the caller gets on with other things

    def narrate(self, text: str, rate: int = WORDS_A_MINUTE) -> Samples:
        text = re.sub(r"\w+", lambda word: _RESPELT.get(word[0].lower(), word[0]), text)
        return self.render(text, VOICE, rate, WORD_GAP_MS)

    def render(self, text: str, voice: str, rate: int, gap_ms: int = 0) -> Samples:
        """Mono speech, trimmed and levelled. It is empty if `text` has nothing to say."""
        if not (words := speakable(text)):
            return silence(0)
        tries, manner = 1, {"voice": voice, "rate": rate, "gap_ms": gap_ms}
        while True:
            try:
                pcm = self._worker.ask(_HUNG_AFTER_S, text=words, **manner)
                return levelled(trimmed(from_pcm(pcm)))
            except VoiceError as error:
                self._restart(error)
                if isinstance(error, RefusalError) or tries == _TRIES:
                    raise EspeakError(_explanation(error, voice)) from error
                tries += 1

    def close(self) -> None:
        self._closed = True
        self._worker.close()

    def __exit__(self, *_: object) -> None:
        self.close()

    def _restart(self, error: VoiceError) -> None:
        if not self._closed:
            log.info("Restarting espeak: %s", error)
            self.restarts += 1
            self._worker = _start()
        if self._closed:  # perhaps only just now, from another thread
            self._worker.close()
            raise EspeakError("The voice has been closed.")


def _start() -> Worker:
    return Worker(ESPEAK_WORKER, loading_s=_LOADING_S)


def _explanation(error: VoiceError, voice: str) -> str:
    if "SetVoiceByName" in str(error):
        return f"espeak has no voice called `{voice}`. Use one such as en-us, en-gb or en-us+f3."
    if not isinstance(error, RefusalError):
        return f"The espeak voice does not work: {error}. Restart the computer, and try again."
    cause = "it is not installed" if "installed" in str(error) else error
    return f"The espeak voice does not work: {cause}. {install_cure('libespeak-ng1', 'espeak-ng')}"
