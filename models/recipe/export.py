"""Write the trained network and the word list as a model folder that Vosk loads."""

import argparse
from pathlib import Path

from models.recipe.acoustic import final_mdl
from models.recipe.command import run
from models.recipe.dictionary import vocabulary
from models.recipe.extras import CHILD_FORMS, with_extras
from models.recipe.graph import graph_files
from models.recipe.network import WEIGHTS, load_network
from models.recipe.phones import PHONES
from voicegame.engine.phrases.phonology.pronunciations import LETTERS, STRESS, TABLE

_PHONE_OF = {letter: PHONES.index(phone) for phone, letter in LETTERS.items()}
_ROWS = (line.split() for line in TABLE.read_text("utf-8").splitlines())
_LISTED = {word: [way.replace(STRESS, "") for way in ways] for word, *ways in _ROWS}
# Without the two limits on determinising, the lattice of a mumbled sentence can take seconds.
MODEL_CONF = """--min-active=200
--max-active=1000
--beam=10.0
--lattice-beam=5.0
--phone-determinize=false
--max-mem=500000
--acoustic-scale=1.0
--frame-subsampling-factor=3
--endpoint.silence-phones=1:2:3:4:5:6:7:8:9:10
--endpoint.rule2.min-trailing-silence=0.5
--endpoint.rule3.min-trailing-silence=0.75
--endpoint.rule4.min-trailing-silence=1.0
"""
FBANK_CONF = "--num-mel-bins=40\n--low-freq=20\n--high-freq=7600\n--allow-upsample=true\n"


def _with_british(word: str, ways: list[list[int]]) -> list[list[int]]:
    """The listener's table has them, for the everyday words."""
    listed = ([_PHONE_OF[letter] for letter in way] for way in _LISTED.get(word, ()))
    return ways + [way for way in listed if way not in ways]


def export(weights: Path, out: Path) -> None:
    network = load_network(weights)
    spoken = {word: _with_british(word, ways) for word, ways in vocabulary().items()}
    spoken |= with_extras(CHILD_FORMS, (), {})
    files = graph_files(spoken) | {
        "am/final.mdl": final_mdl(network),
        "conf/model.conf": MODEL_CONF.encode(),
        "conf/fbank.conf": FBANK_CONF.encode(),
    }
    # Nothing is replaced until everything is written, so a full disk leaves the old model whole.
    drafts = {out / f"{name}.draft": content for name, content in files.items()}
    for draft, content in drafts.items():
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
    for draft in drafts:
        draft.replace(draft.with_suffix(""))
    print(f"Wrote {out}, which knows {len(spoken)} words.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weights", type=Path, default=WEIGHTS)
    parser.add_argument("--out", type=Path, default=WEIGHTS.with_name("starter"))
    run(parser, export)
