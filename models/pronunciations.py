"""Write the table of pronunciations from which the listener finds an answer's near neighbours.

python -m models.pronunciations
"""

from models.recipe.dictionary import commonest, pronunciations
from models.recipe.phones import PHONES
from voicegame.speech.asr.pronunciations import LETTERS, TABLE

_WORDS = 30_000


def main() -> None:
    dictionary = pronunciations()
    plain = [word for word in dictionary if word.replace("'", "").isalpha()]
    with TABLE.open("w", encoding="utf-8") as table:
        for word in commonest(plain, _WORDS):
            ways = ("".join(LETTERS[PHONES[phone]] for phone in way) for way in dictionary[word])
            print(word, *ways, file=table)


if __name__ == "__main__":
    main()
