import json
from pathlib import Path

import pytest

from voicegame.games.fairy.pictures.pack import Pack, Picture, load_pack
from voicegame.games.fairy.pictures.spellbook import SYMBOLS, page_symbols, spell_places

SAMPLES = Path(__file__).parents[1] / "samples"


def pack_of(names):
    return Pack(tuple(Picture(name, (name,), name, (("A line.",),), ()) for name in names))


def numbered(count):
    return pack_of(f"thing {number}" for number in range(count))


PINNED = {
    "built in": load_pack(None),
    "pack-v1.yaml": load_pack(SAMPLES / "pack-v1.yaml"),
    "33 things": numbered(33),
}


def written(pack):
    places = spell_places(pack).items()
    return {name: ", ".join(f"{s.page}/{s.symbol}" for s in spells) for name, spells in places}


@pytest.mark.parametrize("name", PINNED)
def test_a_book_printed_by_the_first_release_is_still_right(name):
    # Families own these books. If this fails, mend the code and never the sample.
    assert written(PINNED[name]) == json.loads((SAMPLES / "spellbook-v1.json").read_text())[name]


def test_the_order_of_the_list_does_not_matter():
    pack = load_pack(None)
    assert spell_places(Pack(pack.pictures[::-1])) == spell_places(pack)


@pytest.mark.parametrize("count", range(16, 49))
def test_each_picture_stands_on_several_pages_and_each_place_holds_one(count):
    places = spell_places(numbered(count)).values()
    assert all(len({spell.page for spell in spells}) == len(spells) >= 3 for spells in places)
    every = [spell for spells in places for spell in spells]
    assert len(set(every)) == len(every) == 8 * len(page_symbols(numbered(count)))


def test_no_page_or_symbol_is_a_built_in_pictures_name():
    pack = load_pack(None)
    spells = [spell for spells in spell_places(pack).values() for spell in spells]
    said = {word for spell in spells for word in (*spell.page.split(), spell.symbol)}
    assert said.isdisjoint(name for picture in pack.pictures for name in picture.names)


def test_a_symbol_gives_way_to_a_familys_picture_of_that_name():
    assert "cat" in page_symbols(load_pack(None))
    assert "cat" not in page_symbols(PINNED["pack-v1.yaml"])
    assert len(page_symbols(pack_of(SYMBOLS))) == 12
