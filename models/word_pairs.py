"""Write the commonest pairs of words in ordinary talk, each with its weight in a grammar.

python -m models.word_pairs
"""

from itertools import product

from models.recipe.dictionary import chance_of
from voicegame.speech.asr.grammar import DECOYS, PAIRS

_MOST_PAIRS = 2000
_TALK_WORDS = 12_000  # a pair's weight is how often it comes in this much talk, and at least 1


def main() -> None:
    chances = {f"{a} {b}": chance_of(a) * chance_of(b, a) for a, b in product(DECOYS, repeat=2)}
    with PAIRS.open("w", encoding="utf-8") as table:
        for pair in sorted(chances, key=lambda pair: -chances[pair])[:_MOST_PAIRS]:
            print(max(1, round(_TALK_WORDS * chances[pair])), pair, file=table)


if __name__ == "__main__":
    main()
