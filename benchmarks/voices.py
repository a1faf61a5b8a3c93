"""How much of the narration an independent recogniser, whisper-base, understands.

    python -m benchmarks.voices espeak piper
    python -m benchmarks.voices en-us:160:0 en-gb:170:40

Needs torch and transformers, and for `piper` the fetched voice.
"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import numpy as np
import soxr

from voicegame.audio.samples import RATE, Samples, silence
from voicegame.games.fairy.pictures.pack import load_pack
from voicegame.games.firefly.board import COLOURS, CORNERS
from voicegame.speech.tts.espeak import Espeak
from voicegame.speech.tts.speech import Speech

GAMES = (("firefly", 2), ("fairy", 2), ("fairy-contest", 3))
WHISPER_RATE = 16_000
KINDS = {
    "colours": tuple(COLOURS),
    "corners": tuple(CORNERS),
    "pictures": tuple(picture.name for picture in load_pack(None).pictures),
}


def narration(game: str, players: int, seed: int) -> Iterator[str]:
    """The lines of one typed game, answered at random."""
    rng = random.Random(seed)
    command = f"-m voicegame play {game} --players {players} --seed {seed} --text --json"
    with TemporaryDirectory() as home:
        env = os.environ | {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "STATE")}
        pipe = subprocess.PIPE
        arguments = [sys.executable, *command.split()]
        with subprocess.Popen(arguments, stdin=pipe, stdout=pipe, text=True, env=env) as play:
            assert play.stdin and play.stdout
            for event in map(json.loads, play.stdout):
                if event["type"] == "say":
                    yield event["text"]
                elif event["type"] == "ask":
                    print(rng.choice(list(event["choices"].values())), file=play.stdin, flush=True)


def mentions(text: str, words: tuple[str, ...]) -> Counter[str]:
    """Spaces and hyphens cannot be heard, so "sail boat" counts. Nothing else is forgiven."""
    patterns = {word: r"[ -]?".join(word.replace(" ", "")) for word in words}
    return Counter({w: len(re.findall(rf"\b{p}\b", text, re.I)) for w, p in patterns.items()})


def sample(seed: int, each: int) -> list[str]:
    """Up to `each` different lines for each picture, and thrice that for the other words."""
    rng = random.Random(seed)
    games = ((*game, seed + round_) for game in GAMES for round_ in range(3))
    lines = sorted({line for game in games for line in narration(*game)})
    chosen: dict[str, None] = {}
    for kind, words in KINDS.items():
        for word in words:
            holding = [line for line in lines if mentions(line, (word,))[word]]
            count = min(len(holding), each if kind == "pictures" else 3 * each)
            chosen |= dict.fromkeys(rng.sample(holding, count))
    return list(chosen)


def whisper() -> Callable[[Samples], str]:
    import torch
    import transformers

    torch.set_num_threads(1)
    transformers.logging.set_verbosity_error()
    processor = transformers.AutoProcessor.from_pretrained("openai/whisper-base")
    model = transformers.AutoModelForSpeechSeq2Seq.from_pretrained("openai/whisper-base")

    def transcribe(clip: Samples) -> str:
        audio = soxr.resample(np.concatenate([silence(0.3), clip]), RATE, WHISPER_RATE)
        heard = processor(audio, sampling_rate=WHISPER_RATE, return_tensors="pt").input_features
        tokens = model.generate(heard, language="en", task="transcribe", max_new_tokens=60)
        return str(processor.decode(tokens[0], skip_special_tokens=True)).strip()

    return transcribe


@contextmanager
def renderer(voice: str) -> Iterator[Callable[[str], Samples | None]]:
    if voice in ("espeak", "piper"):
        with Speech("piper" if voice == "piper" else "espeak", wait=True) as speech:
            yield lambda text: speech.get(text, 1)
            if voice == "piper" and not speech.slow:
                sys.exit("Piper did not work, so those figures are espeak's.")
    else:
        name, rate, gap_ms = voice.split(":")
        with Espeak() as espeak:
            yield lambda text: espeak.render(text, name, int(rate), int(gap_ms))


def measure(voice: str, lines: list[str], transcribe: Callable[[Samples], str]) -> None:
    said: Counter[str] = Counter()
    right: Counter[str] = Counter()
    with renderer(voice) as render:
        for line in lines:
            clip = render(line)
            assert clip is not None
            heard = transcribe(clip)
            for kind, words in KINDS.items():
                wanted, got = mentions(line, words), mentions(heard, words)
                said[kind] += wanted.total()
                right[kind] += (wanted & got).total()
                if missed := wanted - got:
                    print(f"  missed {', '.join(missed)}: {line} -> {heard}", file=sys.stderr)
    scores = ", ".join(f"{kind} {right[kind]}/{said[kind]}" for kind in KINDS)
    print(f"{voice}: {right.total() / said.total():.1%} ({scores})", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("voices", nargs="+", help="espeak, piper, or an espeak VOICE:RATE:GAP_MS")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", type=int, default=3, help="lines for each picture")
    arguments = parser.parse_args()
    lines, transcribe = sample(arguments.seed, arguments.each), whisper()
    print(f"{len(lines)} lines, each heard alone")
    for voice in arguments.voices:
        measure(voice, lines, transcribe)


if __name__ == "__main__":
    main()
