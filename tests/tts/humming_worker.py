"""A slow voice for the tests, which have no Piper. It hums, and takes orders from its text."""

import array
import math
import os
import time
from pathlib import Path

from voicegame.speech.tts.worker import serve

HERTZ = 1000


def hum(text):
    if "crash" in text:
        os._exit(1)
    while Path(os.environ["HUMMING_HELD_BY"]).exists():
        time.sleep(0.01)
    frames = range(500 * len(text))
    return array.array("h", (int(9000 * math.sin(n * math.tau * HERTZ / 22050)) for n in frames))


if __name__ == "__main__":
    serve(lambda: lambda text: hum(text).tobytes())
