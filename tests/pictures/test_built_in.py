import subprocess
import sys

import pytest

from voicegame.games.fairy.pictures.pack import BUILT_IN, load_pack
from voicegame.speech.asr.model import load_model

PICTURES = load_pack(None).pictures
NAMES = (
    "star, moon, house, fish, flower, ladder, umbrella, rainbow, mountain, cloud, snowman, "
    "mushroom, butterfly, sailboat, candle, key, snail, envelope, zigzag, triangle, tornado, hat, "
    "apple, ice cream"
)


def test_the_pictures_are_those_of_the_rules():
    assert ", ".join(picture.name for picture in PICTURES) == NAMES
    by_name = {picture.name: picture for picture in PICTURES}
    assert "boat" in by_name["sailboat"].names
    assert "letter" in by_name["envelope"].names
    spoken = [by_name[name].spoken for name in ("star", "umbrella", "ice cream")]
    assert spoken == ["a star", "an umbrella", "an ice cream"]


def test_they_pass_every_check_of_a_family_pack_with_the_starter_model():
    assert load_pack(BUILT_IN, load_model(None).knows) == load_pack(None)


@pytest.mark.parametrize("picture", PICTURES, ids=lambda picture: picture.name)
def test_each_is_a_few_told_strokes_that_fill_the_card(picture):
    assert 3 <= len(picture.strokes) == len(picture.telling) <= 6
    xs, ys = zip(*(point for stroke in picture.strokes for point in stroke), strict=True)
    assert all(0 < value < 100 for value in xs + ys)
    assert max(max(xs) - min(xs), max(ys) - min(ys)) > 70


@pytest.mark.parametrize("picture", PICTURES, ids=lambda picture: picture.name)
def test_each_has_three_short_tellings_that_follow_its_strokes(picture):
    assert [len(telling) for telling in picture.tellings] == [len(picture.strokes)] * 3
    assert len({telling[-1] for telling in picture.tellings}) == 3
    first, *others = (len(" ".join(telling).split()) for telling in picture.tellings)
    assert max(others) <= first


def test_no_telling_holds_any_pictures_name_even_at_the_start_of_a_word():
    told = " " + " ".join(line.lower() for p in PICTURES for t in p.tellings for line in t)
    found = [name for picture in PICTURES for name in picture.names if f" {name}" in told]
    assert found == []


def test_loading_them_leaves_out_the_guesser():
    code = (
        "import sys; from voicegame.games.fairy.pictures import pack, spellbook;"
        "spellbook.spell_places(pack.load_pack(None)); "
        "print(any(name.endswith(('guesser', 'network')) for name in sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
