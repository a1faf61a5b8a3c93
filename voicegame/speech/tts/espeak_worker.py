"""The process that holds pyttsx3, which cannot be interrupted or shared between threads."""

import io
import os
import re
import threading
import time
import wave

import pyttsx3

from voicegame.speech.tts.worker import serve

_WORD_GAP = 7  # an espeak parameter that pyttsx3 has no name for


class Renderer:
    """Turns text into PCM with pyttsx3's espeak driver."""

    def __init__(self) -> None:
        from pyttsx3.drivers import espeak  # raises where libespeak-ng is missing

        self._driver = espeak
        self._done = threading.Event()
        self._engine = pyttsx3.init("espeak")
        self._engine.connect("finished-utterance", lambda **_: self._done.set())
        self._chosen: tuple[str, int, int] | None = None
        self._synthesise("ready")  # until a line has run, settings are queued and may be cancelled

    def __call__(self, text: str, voice: str, rate: int, gap_ms: int) -> bytes:
        if (voice, rate, gap_ms) != self._chosen:
            # The driver's own setter raises on an unknown voice, which the engine's would hide.
            name = re.sub(r"^en-gb(?=\+|$)", "en", voice, flags=re.I)  # its file is called `en`
            self._driver.EspeakDriver.setProperty("voice", name)
            self._driver.EspeakDriver.setProperty("rate", rate)
            self._driver._espeak.SetParameter(_WORD_GAP, gap_ms // 10, 0)
            self._chosen = voice, rate, gap_ms
        return self._synthesise(text)

    def _synthesise(self, text: str) -> bytes:
        file = io.BytesIO()  # so that a full disk cannot silence the narrator
        self._wait_until_idle()  # or runAndWait cancels a new rate, and then this line
        self._done.clear()
        self._engine.save_to_file(text, file)
        self._engine.runAndWait()  # the first call returns after 10 ms, finished or not
        self._done.wait()
        self._wait_until_idle()
        file.seek(0)
        with wave.open(file) as recording:
            return bytes(recording.readframes(recording.getnframes()))

    def _wait_until_idle(self) -> None:
        while self._driver._espeak.IsPlaying():
            time.sleep(0.0005)


if __name__ == "__main__":
    # espeak-ng calls the sound server as it loads, and hangs if that is stuck. It needs none here.
    os.environ["PULSE_SERVER"] = f"unix:{os.devnull}"
    serve(Renderer)
