"""Counts which word follows which in children's talk, for the listener's wide grammar.

python -m models.word_pairs CHILDES_GOLD_FOLDER
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from pathlib import Path

from models.remarks.sentences import answers, children_of, labelled
from voicegame.engine.phrases.spelling import plain_words
from voicegame.speech.asr.model import load_model
from voicegame.speech.asr.wide_grammar import EDGE, WORD_PAIRS

_EVERY = 3  # of the real sentences; a larger grammar takes longer to build
_LEAST_USES = 2  # of a word in those


def sentences(childes: Path) -> Iterator[list[str]]:
    """A rare or unknown word cuts a sentence in two."""
    real = [plain_words(text) for texts in children_of(childes, "tuning") for text in texts]
    written = [plain_words(text) for text in (*labelled(), *answers())]
    uses = Counter(word for words in real + written * _LEAST_USES for word in words)
    knows = load_model(None).knows
    for words in real[::_EVERY] + written:
        runs = groupby(words, key=lambda word: uses[word] >= _LEAST_USES and knows(word))
        yield from (list(run) for is_kept, run in runs if is_kept)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("childes", type=Path)
    following: dict[str, Counter[str]] = {}
    for words in sentences(parser.parse_args().childes):
        for word, after in pairwise([EDGE, *words, EDGE]):
            following.setdefault(word, Counter())[after] += 1
    with WORD_PAIRS.open("w", encoding="utf-8") as file:
        for word, counts in sorted(following.items()):
            print(word, *(f"{after} {n}" for after, n in sorted(counts.items())), file=file)


if __name__ == "__main__":
    main()
