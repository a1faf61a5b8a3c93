"""Which names are mistaken for each other, from synthetic voices, close by and across a room.

python -m benchmarks.confusion [corners] [animals] [pictures] [commands] [--model DIR]
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.hearing import by_product
from benchmarks.trials import Choices
from tests.rigs.acoustics import active_rms, convolved, response, to_pcm
from tests.rigs.echo_room import at_hearing_rate
from voicegame.audio.messages import Pcm
from voicegame.engine.phrases.commands import any_time_commands
from voicegame.engine.question import Choice
from voicegame.games.fairy.pictures.pack import load_pack
from voicegame.speech.asr.model import SpeechModel, load_model
from voicegame.speech.replay import listed_choices
from voicegame.speech.tts.espeak import Espeak

_CORNERS = "pond,castle,garden,waterfall"
_OTHER_CORNERS = "bridge,cave,meadow,oak,windmill,tower,forest,river"
_ANIMALS = "puppy,tiger,dolphin,turtle,unicorn,monkey,robot"
_OTHER_ANIMALS = "bunny,kitty,panda,fox,owl,frog,penguin,rabbit,zebra,koala"
_VOICES = ("en-us+f3", "en-us+m3", "en-gb+f2", "en-us+m7", "en-gb-scotland+f4", "en-029+m2")
_NOISE_UNDER_DB = 12


def takes(espeak: Espeak, phrase: str, voices: Sequence[str]) -> list[Pcm]:
    """The phrase in each voice: clean, and at 2 m in hiss."""
    rng = np.random.default_rng(0)
    sounds = []
    for voice in voices:
        clean = at_hearing_rate(espeak.render(phrase, voice, 150)) / 2
        far = np.pad(convolved(clean, response(rng, 2.0)), 4000)
        far += rng.normal(0, active_rms(far) / 10 ** (_NOISE_UNDER_DB / 20), len(far))
        sounds += [to_pcm(clean), to_pcm(far)]
    return sounds


def confusions(
    model: SpeechModel, espeak: Espeak, choices: Choices, said: Choices, voices: Sequence[str]
) -> None:
    right = sure = count = 0
    for choice in said:
        for phrase in choice.phrases:
            results = [by_product(model, choices, take) for take in takes(espeak, phrase, voices)]
            good = [result for result in results if result.answer == choice.answer]
            count, right = count + len(results), right + len(good)
            sure += sum(result.sure for result in good)
            others = Counter(
                f"{result.answer or 'ignored'}{' (sure)' if result.sure else ''}"
                for result in results
                if result.answer != choice.answer
            )
            if others:
                print(f"  {phrase}: {len(good)} of {len(results)};", dict(others), flush=True)
    print(f"  in all, right {right / count:.1%} and at once {sure / count:.1%} of {count}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=["corners", "animals", "pictures", "commands"])
    parser.add_argument("--model", type=Path)
    parser.add_argument("--voices", type=int, default=len(_VOICES), help="how many")
    arguments = parser.parse_args()
    model, commands = load_model(arguments.model), any_time_commands()
    pictures = tuple(
        Choice(picture.name, tuple(dict.fromkeys([picture.name, *picture.names])))
        for picture in load_pack(None).pictures
    )
    questions = {
        "corners": listed_choices(f"{_CORNERS},{_OTHER_CORNERS}", model),
        "animals": listed_choices(f"{_ANIMALS},{_OTHER_ANIMALS}", model),
        "pictures": pictures + commands,
        "commands": pictures + commands,
    }
    with Espeak() as espeak:
        for name in arguments.sets:
            print(name)
            said = tuple(each for each in questions[name] if each.command == (name == "commands"))
            confusions(model, espeak, questions[name], said, _VOICES[: arguments.voices])


if __name__ == "__main__":
    main()
