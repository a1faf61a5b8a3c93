"""Train on prepared recordings for a set time. Run it again to go on from its checkpoint."""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

import torch
from tqdm import tqdm

from models.recipe.command import run
from models.recipe.dictionary import pronunciations
from models.recipe.examples import Examples
from models.recipe.network import UNREADABLE, Network, Shape, load_network, save
from models.recipe.responses import band_response, read_response
from models.recipe.script import script_lists
from models.recipe.store import read_store
from models.recipe.trainer import Trainer

WARM_UP_STEPS = 60
CHECKPOINT_SECONDS = 60
BAR = "{percentage:3.0f}%|{bar}| {remaining} left{postfix}"


def train(
    prepared: list[Path],
    out: Path,
    start: Path | None,
    minutes: float,
    rate: float,
    bfloat16: bool,
    rooms: Sequence[Path] = (),
) -> None:
    if not (0 < minutes < float("inf") and 0 < rate < 1):
        raise ValueError("--minutes must be more than 0, and --rate between 0 and 1.")
    torch.manual_seed(0)
    network = load_network(start) if start else Network(Shape())
    lists, dictionary = script_lists(), pronunciations()
    asked = lists["answers"] + lists["sentences"]
    examples = Examples(
        [recording for folder in prepared for recording in read_store(folder)],
        [way for word in asked for way in dictionary.get(word, [])],
        [band_response(read_response(room)) for room in rooms],
    )
    trainer = Trainer(network, examples, bfloat16)
    checkpoint = out.with_suffix(".checkpoint")
    if checkpoint.exists():
        try:
            trainer.resume(checkpoint)
        except UNREADABLE:
            raise ValueError(
                f"{checkpoint} is damaged, or is from a run with another --start. "
                "Give that --start, or delete the file to begin again."
            ) from None
    out.parent.mkdir(parents=True, exist_ok=True)
    total, recent = minutes * 60, []
    with tqdm(total=total, initial=min(total, trainer.seconds), bar_format=BAR) as bar:
        began, saved = time.monotonic() - trainer.seconds, trainer.seconds
        while trainer.seconds < total:
            # The rate falls with the clock, so that a slow machine also finishes on time.
            warmth = min(1, (trainer.steps + 1) / WARM_UP_STEPS)
            recent.append(trainer.step(rate * warmth * (1 - trainer.seconds / total)))
            trainer.seconds = min(total, time.monotonic() - began)
            del recent[:-100]
            note = f"step {trainer.steps}, log posterior {sum(recent) / len(recent):.4f} a frame"
            bar.set_postfix_str(note, refresh=False)
            bar.update(trainer.seconds - bar.n)
            if trainer.seconds >= min(total, saved + CHECKPOINT_SECONDS):
                trainer.save(checkpoint)
                save(network.state_dict(), out)
                saved = trainer.seconds
    save(network.state_dict(), out)
    print(f"Wrote {out} after {trainer.steps} steps.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prepared", type=Path, nargs="+", help="a folder that prepare wrote")
    parser.add_argument("--out", type=Path, required=True, help="the weights to write")
    parser.add_argument("--start", type=Path, help="weights to begin from (default: random ones)")
    parser.add_argument("--minutes", type=float, default=120, help="in all, earlier runs included")
    parser.add_argument("--rate", type=float, default=2e-3, help="the learning rate at its peak")
    parser.add_argument("--rooms", type=Path, nargs="+", default=[], help="impulse responses")
    parser.add_argument("--bfloat16", action="store_true", help="faster, if the processor has it")
    run(parser, train)
