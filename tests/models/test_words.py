import pytest

from models.recipe.extras import EXTRA_WORDS, with_extras
from models.recipe.phones import PHONES
from voicegame.speech.asr.model import load_model


class EveryWord(dict):
    def get(self, word, default=None):
        return [[2]]


def test_the_starter_model_was_exported_after_the_last_word_was_added():
    knows = load_model(None).knows
    listed = with_extras(EXTRA_WORDS, [], EveryWord())
    assert "toadstool" in listed
    assert [word for word in listed if not knows(word)] == []


def test_a_word_takes_its_phones_from_the_dictionary_or_its_line(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("\ufeff# A note\r\nCat\r\n\r\nZoë Z OW1 iy  # a name\r\n")
    spoken = with_extras(path, ["a"], {"a": [[4]], "cat": [[21, 3, 32]], "dog": [[10]]})
    zoe = [PHONES.index(phone) for phone in ("Z", "OW", "IY")]
    assert spoken == {"a": [[4]], "cat": [[21, 3, 32]], "zoë": [zoe]}


@pytest.mark.parametrize("line", ["floofkin", "floofkin F L OO F", "floofkin cat"])
def test_a_word_with_no_sound_gets_its_line_and_the_cure(tmp_path, line):
    path = tmp_path / "words.txt"
    path.write_text(f"\n{line}\n")
    with pytest.raises(ValueError, match=r"line 2: .*`floofkin`.* then its phones"):
        with_extras(path, [], {"cat": [[21]]})
