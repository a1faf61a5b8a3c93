"""Echo cancelling, by two means that each make up for the other."""

from collections import deque

from pywebrtc_audio import EchoCanceller

from voicegame.audio.messages import HEARING_RATE, Pcm
from voicegame.speech.aec.subtractor import Subtractor
from voicegame.speech.vad.levels import Sound, blocks, level_db

_SCRAPS_DB = 19.0
_LEFTOVER_DB = 8.0


class Canceller:
    """WebRTC's canceller removes nearly all of an echo, but much of a voice over it too.

    So it only tells whether there is a voice, and the recogniser gets a plain subtraction.
    """

    def __init__(self) -> None:
        self._webrtc = EchoCanceller(HEARING_RATE)
        self._subtractor = Subtractor()
        self._levels: deque[float] = deque(maxlen=blocks(0.2))

    def cancel(self, microphone: Sound, played: Pcm) -> Sound:
        self._levels.append(microphone.level_db)
        peak_db = max(self._levels)
        has_voice = (
            level_db(self._webrtc.process(microphone.samples, played)) > peak_db - _SCRAPS_DB
        )
        samples = self._subtractor.subtract(microphone.samples, played)
        voice_db = peak_db - (_SCRAPS_DB if has_voice else _LEFTOVER_DB)
        return Sound(samples, level_db(samples), max(microphone.voice_db, voice_db))
