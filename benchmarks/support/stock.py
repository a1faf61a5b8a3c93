"""The baseline: Vosk's usual loop, with a grammar of the phrases and its own end of speech.

Run as a program, it beeps at each answer from the sound card.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from queue import SimpleQueue

import numpy as np

from voicegame.audio.messages import BLOCK_FRAMES, HEARING_RATE, Pcm
from voicegame.engine.phrases.matcher import plain_words
from voicegame.engine.question import Choice
from voicegame.speech.asr.model import SpeechModel, load_model
from voicegame.speech.replay import listed_choices

_ANSWERS = ("roll", "pond", "castle", "garden", "waterfall")


class StockLoop:
    """Vosk as its examples use it."""

    def __init__(self, model: SpeechModel, choices: Sequence[Choice]) -> None:
        self._answers = {
            " ".join(plain_words(phrase)): choice.answer
            for choice in choices
            for phrase in choice.phrases
        }
        self._vosk = model.recogniser(HEARING_RATE, json.dumps([*self._answers, "[unk]"]))

    def feed(self, block: Pcm) -> str | None:
        """The first answer among the words, once Vosk finds that the speech has ended."""
        if not self._vosk.AcceptWaveform(block.tobytes()):
            return None
        text = f" {json.loads(self._vosk.Result())['text']} "
        places = {text.find(f" {phrase} "): answer for phrase, answer in self._answers.items()}
        return places.get(min((place for place in places if place >= 0), default=len(text)))


def main() -> None:
    import sounddevice  # only this use needs PortAudio

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path)
    model = load_model(parser.parse_args().model)
    loop = StockLoop(model, listed_choices(",".join(_ANSWERS), model))
    beep = (8000 * np.sin(np.arange(BLOCK_FRAMES) * np.pi / 10)).astype(np.int16)
    heard: SimpleQueue[Pcm] = SimpleQueue()
    to_play: list[Pcm] = []

    def tick(microphone: Pcm, speaker: Pcm, *_: object) -> None:
        heard.put(microphone[:, 0].copy())
        speaker[:, 0] = to_play.pop() if to_play else 0

    form = {"channels": 1, "dtype": "int16", "latency": "low"}
    with sounddevice.Stream(HEARING_RATE, BLOCK_FRAMES, callback=tick, **form):
        print(json.dumps({"type": "ask", "choices": {each: each for each in _ANSWERS}}), flush=True)
        while True:
            if loop.feed(heard.get()):
                to_play += [beep] * 10


if __name__ == "__main__":
    main()
