import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from voicegame.errors import UserError
from voicegame.games.fairy.pictures.pack import load_pack
from voicegame.speech.asr.model import load_model

SAMPLE = Path(__file__).parents[1] / "samples" / "pack-v1.yaml"
TEXT = SAMPLE.read_text()
BUILT_IN = {picture.name: picture for picture in load_pack(None).pictures}


@pytest.fixture
def load(tmp_path):
    def load(content, knows=None):
        path = tmp_path / "pack.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_pack(path, knows)

    return load


def test_version_1_is_read():
    cat, elephant, grandma, star, boat, moon, *_ = load_pack(SAMPLE).pictures
    assert (cat.names, cat.spoken) == (("cat", "kitty", "kitten"), "a cat")
    assert cat.strokes[1] == ((2, 58), (50, 66), (98, 58))
    assert (elephant.spoken, elephant.strokes, len(elephant.telling)) == ("an elephant", (), 2)
    assert grandma.spoken == "Grandma"
    assert grandma.telling == ("She gives the best hugs, and bakes on Sundays.",)
    assert (star.names, star.strokes) == (("star", "sparkle"), BUILT_IN["star"].strokes)
    assert (boat.name, boat.spoken) == ("boat", "a boat")
    assert "sailboat" in boat.names
    assert moon == BUILT_IN["moon"]


def test_the_example_in_the_manual_is_the_sample():
    assert TEXT in (Path(__file__).parents[2] / "docs" / "pictures.md").read_text()


FORMS = {
    "crlf": TEXT.replace("\n", "\r\n"),
    "bom": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "capital keys": re.sub(r"\w+:", lambda key: key[0].upper(), TEXT),
    "capital names": TEXT.replace("ice cream", "Ice-Cream").replace("kitty", "KITTY"),
    "stray spaces": TEXT.replace("\n", " \t\n").replace(": ", " :  ").replace("e c", "e  c"),
    "hard spaces": TEXT.replace(" ", "\xa0"),
    "articles": TEXT.replace("name: cat", "name: A cat").replace("- moon", "- the moon"),
    "listed names": TEXT.replace("kitty, kitten", "[kitty, kitten, cat]"),
    "no version": TEXT.replace("version: 1\n", ""),
    "empty items": TEXT + "  -\n\n",
}


@pytest.mark.parametrize("content", FORMS.values(), ids=FORMS)
def test_a_pack_means_the_same_however_it_is_saved(load, content):
    assert load(content) == load_pack(SAMPLE)


@pytest.mark.parametrize("name", ["No", "123", "null", "Zoë"])
def test_a_name_stays_text(load, name):
    assert load(TEXT.replace("elephant", name)).pictures[1].name == name.lower()


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("  - key\n", "", 2, "needs 16 to 48 pictures, and this has 15. Add 1 more"),
        ("  - key\n", "  - key\n" * 34, 2, "this has 49. Remove 1"),
        ("- key", "- Moon", 30, "`moon` is already a name of the picture `moon` on line 22"),
        ("- key", "- ship", 30, "`ship` is already a name of the picture `boat` on line 21"),
        ("also: nana", "also: kitten", 16, "`kitten` is already a name of the picture `cat`"),
        ("name: elephant", "name: Goblin", 11, "`goblin` is already the goblin's name"),
        ("also: nana", "also: help", 16, "`help` is already a way to give the command `help`"),
        ("It says meow", "Kittens say meow", 7, "the telling of `cat` says `kitten`"),
        ("- key", "- kye", 30, "`kye` has no `telling`. Add one, or name a built-in picture. Did"),
        ("also: nana", "alos: nana", 16, "Did you mean `also`?"),
        ("also: nana", "also: a, b, c, d, e, f, g, h", 16, "over 8 names"),
        ("name: cat", "name: cat, puss", 3, "`cat, puss` is not one name"),
        ("name: cat", "name: \U0001f431", 3, "is not one name"),
        ("      - 2,58 50,66 98,58\n", "", 8, "has 1 under `strokes` and 2 under `telling`"),
        ("98,58", "198,58", 10, "198,58 is off the card"),
        ("It says meow", "It says: meow", 7, "Put it in quotes if it has a colon"),
        ("It says meow", "purr " * 12, 7, "up to 12 words"),
        ("version: 1", "version: 2", 1, "Update voicegame"),
    ],
)
def test_a_fault_gets_its_file_line_and_cause(load, old, new, line, cause):
    with pytest.raises(UserError, match=rf"pack\.yaml, line {line}: .*{re.escape(cause)}"):
        load(TEXT.replace(old, new))


RETOLD = TEXT.replace("    strokes:", "    retellings:\n      - [Furry., It purrs.]\n    strokes:")


def test_a_family_can_give_more_tellings(load):
    text = RETOLD.replace("also: nana", "retellings: [She knits., She sings.]")
    cat, elephant, grandma, *_ = load(text).pictures
    assert cat.tellings == (cat.telling, ("Furry.", "It purrs."))
    assert elephant.tellings == (elephant.telling,)
    assert grandma.tellings[1:] == (("She knits.",), ("She sings.",))


@pytest.mark.parametrize(
    ("new", "cause"),
    [("[Furry.]", "2 under `strokes` and 1 here"), ("[Furry., A kitty.]", "says `kitty`")],
)
def test_a_retelling_is_checked_like_the_first(load, new, cause):
    with pytest.raises(UserError, match=f"line 9: .*{cause}"):
        load(RETOLD.replace("[Furry., It purrs.]", new))


def test_a_borrowed_retelling_that_says_the_familys_name_for_it_is_left_out(load):
    assert "sparkles" in BUILT_IN["star"].tellings[2][-1]
    assert load(TEXT).pictures[3].tellings == BUILT_IN["star"].tellings[:2]


def test_a_word_that_the_model_cannot_hear_is_named(load):
    knows = load_model(None).knows
    assert len(load(TEXT, knows).pictures) == 16
    with pytest.raises(UserError, match="line 4: the speech model does not know `floofkin`"):
        load(TEXT.replace("kitten", "little floofkin"), knows)


def test_a_borrowed_name_that_the_model_lacks_is_no_fault(load):
    assert "brolly" in load(TEXT, lambda word: word != "brolly").pictures[10].names


_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "this has 0"),
        (TEXT + "#" * 1_000_000, "1 MB"),
        ("pictures: " + "[" * 5000, "nest"),
        (_BOMB, "values"),
    ],
    ids=["empty", "huge", "deep", "bomb"],
)
def test_a_file_past_the_limits_is_refused(load, content, cause):
    with pytest.raises(UserError, match=cause):
        load(content)


@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.integers(0, len(TEXT)), st.integers(0, 30), st.text("-:,.[]{}&*'\"\n via019é", max_size=6)
)
def test_a_mangled_pack_is_playable_or_gets_a_message(load, at, cut, typed):
    try:
        pictures = load(TEXT[:at] + typed + TEXT[at + cut :]).pictures
    except UserError as error:
        assert "pack.yaml, line " in str(error)
    else:
        assert all(p.name and p.telling and len(p.strokes) in (0, len(p.telling)) for p in pictures)


def test_a_name_with_accents_is_heard_without_them(load):
    knows = load_model(None).knows
    assert load(TEXT.replace("name: elephant", "name: café"), knows).pictures[1].name == "café"
    with pytest.raises(UserError, match="`cât` is already a name of the picture `cat`"):
        load(TEXT.replace("name: elephant", "name: cât"), knows)
    with pytest.raises(UserError, match="does not know `слон`"):
        load(TEXT.replace("name: elephant", "name: слон"), knows)
