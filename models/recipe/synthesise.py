"""Record game phrases in synthetic voices, and list them in OUT/corpus.tsv."""

import argparse
import random
import subprocess
import wave
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from models.recipe.command import run
from models.recipe.dictionary import commonest, pronunciations
from models.recipe.phonemes import for_espeak, for_piper, form_phones
from models.recipe.script import phrases
from voicegame.speech.tts.piper_worker import load_voice

Voice = Callable[[random.Random, str, Path], None]

ESPEAK_TAKES, FLITE_TAKES, PIPER_TAKES = 1800, 1200, 1400
CHILD_FORMS = 0.6  # the share of espeak's and Piper's words; flite takes no phones in a sentence
ACCENTS = ("en-us", "en-us", "en-gb", "en-gb-x-rp", "en-gb-scotland", "en-gb-x-gbclan", "en-029")
VARIANTS = (
    *("m1", "m2", "m3", "m4", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2", "klatt3"),
    *("Alicia", "Andrea", "Annie", "anika", "belinda", "linda", "steph", "zac", "whisperf"),
)


def _espeak(rng: random.Random, text: str, path: Path) -> None:
    voice = f"{rng.choice(ACCENTS)}+{rng.choice(VARIANTS)}"
    manner = ["-s", str(rng.randint(110, 190)), "-p", str(rng.randint(30, 99))]
    subprocess.run(["espeak-ng", "-v", voice, *manner, "-w", path, for_espeak(text)], check=True)


def _flite(rng: random.Random, text: str, path: Path) -> None:
    voice = rng.choice(("awb", "rms", "slt", "kal16"))
    pitch = rng.randint(160, 330) if voice == "slt" else rng.randint(90, 220)
    manner = ["--setf", f"duration_stretch={rng.uniform(0.9, 1.5)}"]
    manner += ["--setf", f"int_f0_target_mean={pitch}"]
    subprocess.run(["flite", "-voice", voice, *manner, "-t", text, "-o", path], check=True)


def _piper(voice: Any, rng: random.Random, text: str, path: Path) -> None:
    from piper import SynthesisConfig  # only once `load_voice` has imported it

    manner = SynthesisConfig(length_scale=rng.uniform(0.9, 1.4))
    with wave.open(str(path), "wb") as file:
        voice.synthesize_wav(for_piper(text), file, manner)


def synthesise(out: Path, piper: list[Path]) -> None:
    takes: list[Voice] = [*[_espeak] * ESPEAK_TAKES, *[_flite] * FLITE_TAKES]
    for model in piper:
        takes += [partial(_piper, load_voice(model))] * PIPER_TAKES
    long_enough = [word for word in pronunciations() if word.isalpha() and len(word) > 2]
    script = phrases(random.Random(0), commonest(long_enough, 5000))
    childish = phrases(random.Random(1), list(form_phones()), answers=0.1)
    out.mkdir(parents=True, exist_ok=True)
    rows = ["path\ttext\tsynthetic\n"]
    for number, voice in enumerate(tqdm(takes, unit="clip")):
        rng, path = random.Random(number), out / f"{number}.wav"
        text = next(childish if voice is not _flite and rng.random() < CHILD_FORMS else script)
        if not path.exists():
            draft = path.with_suffix(".draft")
            voice(rng, text + rng.choice("..!?"), draft)
            draft.replace(path)
        rows.append(f"{path.name}\t{text.lower().replace(',', '')}\tyes\n")
    (out / "corpus.tsv").write_text("".join(rows), "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, metavar="OUT")
    parser.add_argument("--piper", type=Path, nargs="+", default=[], help="Piper's .onnx voices")
    run(parser, synthesise)
