"""Write a small child's forms of the games' words, for the starter's lexicon and its training.

python -m models.child_forms
"""

from itertools import product
from pathlib import Path

import voicegame
from models.recipe.extras import CHILD_FORMS
from voicegame.engine.phrases.commands import YES_NO, any_time_commands
from voicegame.engine.phrases.phonology.child_forms import Form, child_forms
from voicegame.engine.phrases.phonology.pronunciations import LETTERS, STRESS, VOWELS, words_said
from voicegame.engine.phrases.sentences import telling_words
from voicegame.engine.phrases.spelling import ORDINALS
from voicegame.engine.phrases.templates import read_phrases
from voicegame.games.fairy.deck import FAIRIES
from voicegame.games.fairy.pictures.pack import load_pack
from voicegame.games.firefly.board import COLOURS

# Syllables from which the forms of a family's own words can be pieced together.
_ONSETS = (*"wyltdpbfTD", "pw", "bw", "tw", "dw", "kw", "gw", "fw")
_CODAS = ("", *"ptkbdgmnGfsSTlr")
_PHONES = {letter: phone for phone, letter in LETTERS.items()}
_HEADING = (
    "# Written by models/child_forms.py: each form, its phones, and a word that it stands for.\n"
)


def shipped_words() -> list[str]:
    """The words whose forms the listener can ask a model for, in the built-in games."""
    files = Path(voicegame.__file__).parent.rglob("phrases.yaml")
    lists = [phrases for file in files for phrases in read_phrases(file).values()]
    lists += [choice.phrases for choice in (*YES_NO, *any_time_commands())]
    lists += [tuple(picture.names) for picture in load_pack(None).pictures]
    lists += [(word,) for word in (*COLOURS, *FAIRIES, *ORDINALS)]
    return sorted({word for phrases in lists for word in telling_words(phrases)})


def _phones(form: Form) -> str:
    """As in the CMU dictionary, with a 1 on the stressed vowel."""
    strong = next(at for at, each in enumerate(form.phones) if each in VOWELS)
    strong = max(strong, form.stressed.find(STRESS))
    return " ".join(_PHONES[each] + "1" * (at == strong) for at, each in enumerate(form.phones))


def main() -> None:
    lines = {
        f"{form.spelling} {_phones(form)}": word
        for word in shipped_words()
        for form in child_forms(word)
    }
    syllables = (Form("".join(parts), 1) for parts in product(_ONSETS, VOWELS, _CODAS))
    for form in (form for form in syllables if not words_said(form.phones)):
        lines.setdefault(f"{form.spelling} {_phones(form)}", "any")
    text = "".join(f"{line}  # {word}\n" for line, word in lines.items())
    CHILD_FORMS.write_text(_HEADING + text, "utf-8")


if __name__ == "__main__":
    main()
