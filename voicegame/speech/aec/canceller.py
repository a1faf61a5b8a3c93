"""Echo cancellation: a linear filter for the samples, and WebRTC to detect double talk."""

from collections import deque

from pywebrtc_audio import EchoCanceller

from voicegame.audio.messages import HEARING_RATE, Pcm
from voicegame.speech.aec.kalman import KalmanFilter
from voicegame.speech.vad.levels import Frame, blocks, level_db

# How far under the microphone's recent peak the residual echo is taken to lie.
_RESIDUAL_UNDER_VOICE_DB = 19.0  # while WebRTC finds a voice
_RESIDUAL_DB = 8.0  # while it finds none


class Canceller:
    """Removes the narrator's echo from microphone frames.

    WebRTC's canceller removes nearly all of an echo, but much of a voice over it too. So it only
    tells whether there is a voice, and the recogniser gets the output of the linear filter.
    """

    def __init__(self) -> None:
        self._webrtc = EchoCanceller(HEARING_RATE)
        self._filter = KalmanFilter()
        self._levels: deque[float] = deque(maxlen=blocks(0.2))

    def cancel(self, microphone: Frame, played: Pcm) -> Frame:
        self._levels.append(microphone.level_db)
        peak_db = max(self._levels)
        has_voice = (
            level_db(self._webrtc.process(microphone.samples, played))
            > peak_db - _RESIDUAL_UNDER_VOICE_DB
        )
        samples = self._filter.subtract(microphone.samples, played)
        voice_db = peak_db - (_RESIDUAL_UNDER_VOICE_DB if has_voice else _RESIDUAL_DB)
        return Frame(samples, level_db(samples), max(microphone.voice_db, voice_db))
