"""The recipe from a list of recordings to a model that Vosk hears with."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pytest
import soundfile
import torch
import vosk

from models.recipe.corpus import RATE, read_corpus
from models.recipe.export import export
from models.recipe.network import WEIGHTS, Network, Shape, load_network, pack
from models.recipe.prepare import prepare
from models.recipe.store import read_store
from models.recipe.train import train
from models.recipe.widen import widened

SAID = ["the castle", "yellow garden", "waterfall"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("corpus")
    soundfile.write(folder / "noise.wav", np.random.default_rng(0).normal(0, 0.01, RATE), RATE)
    for text in SAID:
        subprocess.run(["espeak-ng", "-v", "en-us", "-w", folder / f"{text}.wav", text], check=True)
    rows = "".join(f"{text}.wav\t{text}\n" for text in SAID)
    (folder / "list.tsv").write_text(f"path\ttext\n{rows}noise.wav\t\n")
    prepare([folder / "list.tsv"], folder, WEIGHTS)
    return folder


def test_each_word_is_found_in_its_recording(folder: Path) -> None:
    recordings = read_store(folder)
    assert [len(each.words) for each in recordings] == [2, 2, 1, 0]
    the, castle = recordings[0].words
    assert the.end <= castle.start
    assert the.end - the.start < castle.end - castle.start


def test_a_wider_and_deeper_network_starts_with_the_same_scores() -> None:
    torch.manual_seed(0)
    small, batch = Network(Shape(32, 8, 8)).eval(), pack([torch.randn(90, 40)])
    assert torch.allclose(widened(small, Shape(48, 16)).eval()(*batch), small(*batch), atol=0.02)


def test_training_goes_on_from_its_checkpoint_and_vosk_hears_with_it(
    folder: Path, tmp_path: Path
) -> None:
    out = tmp_path / "weights.pt"

    def steps_after(minutes: float) -> int:
        train([folder], out, WEIGHTS, minutes, rate=1e-4, bfloat16=False)
        return int(torch.load(out.with_suffix(".checkpoint"))[0])

    assert [steps_after(minutes) for minutes in (1e-5, 1e-5, 2e-5)] == [1, 1, 2]
    assert not torch.equal(load_network(out).scores.weight, load_network(WEIGHTS).scores.weight)
    export(out, tmp_path / "model")
    model = vosk.Model(str(tmp_path / "model"))
    for text, recording in zip(SAID, read_corpus(folder / "list.tsv"), strict=False):
        recogniser = vosk.KaldiRecognizer(model, RATE, json.dumps(SAID))
        recogniser.AcceptWaveform(np.pad(recording.samples(), 4000).astype("<i2").tobytes())
        assert json.loads(recogniser.FinalResult())["text"] == text


def test_a_damaged_checkpoint_is_left_alone(folder: Path, tmp_path: Path) -> None:
    checkpoint = tmp_path / "weights.checkpoint"
    checkpoint.write_bytes(b"half")
    with pytest.raises(ValueError, match="delete the file to begin again"):
        train([folder], tmp_path / "weights.pt", WEIGHTS, 1, rate=1e-4, bfloat16=False)
    assert checkpoint.read_bytes() == b"half"


def test_the_bundled_model_is_the_export_of_the_committed_weights(tmp_path: Path) -> None:
    export(WEIGHTS, tmp_path)
    names = [path.relative_to(tmp_path) for path in tmp_path.rglob("*") if path.is_file()]
    assert Path("am/final.mdl") in names
    starter = WEIGHTS.with_name("starter")
    for name in names:
        made, bundled = (tmp_path / name).read_bytes(), (starter / name).read_bytes()
        # Processors round differently, so a weight's last byte may differ.
        differing = np.frombuffer(made, np.uint8) != np.frombuffer(bundled, np.uint8)
        assert differing.mean() <= (0.25 if name.suffix == ".mdl" else 0), name
