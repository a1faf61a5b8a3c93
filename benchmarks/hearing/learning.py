"""How often a simulated child with steady mispronunciations is asked "did you say", by evening.

python -m benchmarks.hearing.learning VOICE.onnx [--children N] [--model official|DIR]

Each evening she plays Firefly Dance and Magic Fairy with a brother, who types. She says each word
in one of its forms, always the same, in fresh takes of a synthetic voice. She answers checks truly.
"""

import argparse
import math
import os
import random
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from benchmarks.hearing.trials import listed_forms
from benchmarks.support.synthetic import spoken
from tests.rigs.typed import Typed
from voicegame.audio.messages import BLOCK_FRAMES
from voicegame.engine.inputs import Answer
from voicegame.engine.request import Request
from voicegame.frontends.storage import Disk
from voicegame.speech.asr.model import SpeechModel, load_model
from voicegame.speech.replay import replay

_EVENINGS = 3
_SKILL = 0.7
_HIGHER = 1.2


class Child:
    """Plays as puppy, and counts what comes of her spoken answers."""

    def __init__(self, number: int, voice: Path, model: SpeechModel) -> None:
        self._rng, self._voice, self._model = random.Random(number), voice, model
        forms = self._rng.sample(listed_forms(), len(listed_forms()))
        self._forms = {meant: said for meant, said in forms if " " not in said}
        self._takes = Counter[str]()

    def play(self, play: Any, tally: Counter[str]) -> None:
        """One game, to its end."""
        ended = len(play.all("over"))
        while len(play.all("over")) == ended:
            choices = play.ask["choices"]
            knows = play.solution in choices and self._rng.random() < _SKILL
            meant = play.solution if knows else self._rng.choice(list(choices))
            if play.ask["player"] == "puppy" and meant in self._forms:
                self._say(play, meant, tally)
            else:
                play.type(choices[meant])

    def _say(self, play: Any, meant: str, tally: Counter[str]) -> None:
        self._takes[meant] += 1
        sound = spoken(self._voice, f"[[ {self._forms[meant]}. ]]", _HIGHER, self._takes[meant])
        utterances = replay(self._model, play.port.ask.understood, sound.reshape(-1, BLOCK_FRAMES))
        heard = next((each for each in utterances if each.answer), None)
        tally["answers"] += 1
        if not heard or not any(
            each.answer == heard.answer for each in play.port.ask.question.choices
        ):
            tally["missed"] += 1
            play.type(play.ask["choices"][meant])
            return
        # It began long after her last answer, or the engine would take it for that one said twice.
        said = Answer(heard.answer, "voice", heard.sure, began_s=math.inf, decoded=heard.decoded)
        play.session.send(said)
        if not heard.sure:
            tally["did you say"] += 1
            play.type("yes" if heard.answer == meant else "no")
        elif heard.answer != meant:
            tally["wrong moves"] += 1
            play.type("undo")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voice", type=Path)
    parser.add_argument("--children", type=int, default=6)
    parser.add_argument("--model", type=Path)
    arguments = parser.parse_args()
    model, tallies = load_model(arguments.model), [Counter[str]() for _ in range(_EVENINGS)]
    for number in range(arguments.children):
        child = Child(number, arguments.voice, model)
        with tempfile.TemporaryDirectory() as home:
            os.environ |= {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "STATE")}
            for evening, tally in enumerate(tallies):
                play = Typed(request=Request(seed=10 * number + 2 * evening), disk=Disk(None))
                play.type("firefly", *(() if evening else ("two", "puppy", "tiger", "short")))
                child.play(play, tally)
                play.type("magic fairy", *(() if evening else ("rose", "puppy")))
                child.play(play, tally)
    for evening, tally in enumerate(tallies, 1):
        shares = (
            f"{n} {tally[n] / tally['answers']:.1%}"
            for n in ("did you say", "wrong moves", "missed")
        )
        print(f"Evening {evening}, {tally['answers']} answers: {', '.join(shares)}")


if __name__ == "__main__":
    main()
