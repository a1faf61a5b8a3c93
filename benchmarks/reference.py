"""How many game words a far larger recogniser, whisper-base, gets when it must choose among them.

python -m benchmarks.reference MANIFEST [--part tune|test|all]

Needs torch and transformers.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from benchmarks.corpus import PARTS, read_manifest
from benchmarks.trials import rows
from voicegame.audio.messages import HEARING_RATE, Pcm
from voicegame.speech.asr.model import load_model

_MODEL = "openai/whisper-base"


def whisper() -> Callable[[Pcm, Sequence[str]], str]:
    """A function that gives the word whose transcript is likeliest for a sound."""
    import torch
    import transformers

    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    processor = transformers.AutoProcessor.from_pretrained(_MODEL)
    processor.tokenizer.set_prefix_tokens(language="en", task="transcribe")
    model = transformers.AutoModelForSpeechSeq2Seq.from_pretrained(_MODEL).eval()
    prefix = torch.tensor([processor.tokenizer.prefix_tokens])

    def choose(sound: Pcm, words: Sequence[str]) -> str:
        features = processor(sound / 32768, sampling_rate=HEARING_RATE, return_tensors="pt")
        encoded = model.get_encoder()(features.input_features)
        begun = model(encoder_outputs=encoded, decoder_input_ids=prefix[:, :-1]).past_key_values

        def likelihood(text: str) -> float:
            tokens = processor.tokenizer.encode(text, add_special_tokens=False)
            given = torch.tensor([[prefix[0, -1], *tokens[:-1]]])
            result = model(encoder_outputs=encoded, decoder_input_ids=given, past_key_values=begun)
            begun.crop(-len(tokens))
            return float(result.logits[0].log_softmax(1)[range(len(tokens)), tokens].sum())

        return max(words, key=lambda w: max(likelihood(f" {w}"), likelihood(f" {w.capitalize()}")))

    return choose


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--part", choices=PARTS, default="test", help="which speakers")
    arguments = parser.parse_args()
    clips = read_manifest(arguments.manifest, arguments.part)
    trials, choose = list(rows(load_model(None), clips)["game words"]), whisper()
    began_s = time.process_time()
    right = sum(
        choose(trial.sound, [choice.answer for choice in trial.choices]) == trial.answer
        for trial in trials
    )
    cpu_s = (time.process_time() - began_s) / len(trials)
    print(f"{len(trials)} game words: right {right / len(trials):.1%}; {cpu_s:.1f} s of CPU each")


if __name__ == "__main__":
    main()
