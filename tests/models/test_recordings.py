import numpy as np
import pytest
import soundfile

from models.recipe.corpus import read_corpus
from models.recipe.cuts import GAME_WORD_FAVOUR, SHARES, chances, cut_up
from models.recipe.features import FINE_BANDS
from models.recipe.store import Aligned, Word, read_store, write_store


def listed(folder, text, encoding="utf-8"):
    left = np.sin(np.arange(48_000) / 20) / 2
    soundfile.write(folder / "a.wav", np.stack([left, np.zeros_like(left)], 1), 48_000)
    (folder / "list.tsv").write_bytes(text.encode(encoding))
    return read_corpus(folder / "list.tsv")


def aligned(spans, child=False):
    frames = spans[-1][1] + 50 if spans else 50
    power = np.arange(frames, dtype=np.float32)[:, None].repeat(FINE_BANDS, 1)
    words = [Word([2 + index], *span) for index, span in enumerate(spans)]
    return Aligned(power, words, child, False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_saved_by_a_spreadsheet_is_read(tmp_path, encoding):
    text = 'Path\tText\tChild\r\na.wav\t"Red, it\u2019s the Pond!"\tYes\r\n\r\na.wav\r\n'
    speech, noise = listed(tmp_path, text, encoding)
    assert (speech.words, speech.child) == (["red", "it's", "the", "pond"], True)
    assert (noise.words, noise.child) == ([], False)


def test_a_list_in_an_old_encoding_is_refused_and_not_garbled(tmp_path):
    with pytest.raises(ValueError, match="Save it as UTF-8"):
        listed(tmp_path, "path\ttext\na.wav\tit\u2019s red\n", "cp1252")


def test_a_row_can_name_one_channel_of_a_recording_at_any_rate(tmp_path):
    rows = "".join(f"a.wav{end}\tred\n" for end in ("", "#channel=left", "#channel=right"))
    sounds = [each.samples() for each in listed(tmp_path, "path\ttext\n" + rows)]
    assert [len(sound) for sound in sounds] == [16_000] * 3
    assert [sound.max() / 32768 for sound in sounds] == pytest.approx([0.25, 0.5, 0], abs=0.01)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("path,text\na.wav,red\n", "headings `path` and `text`, between tabs"),
        ("path\ttext\n", "lists no recordings"),
        ("path\ttext\na.wav\tred\nb.wav\tred\n", "line 3: there is no file"),
        ("path\ttext\na.wav#left\tred\n", "line 2: `#left` must be"),
        ("path\ttext\tchild\na.wav\tred\tmaybe\n", "line 2: `child` must be"),
        ("path\ttext\nlist.tsv\tred\n", "cannot be read as sound"),
    ],
)
def test_a_faulty_list_gets_its_cause(tmp_path, text, message):
    with pytest.raises(ValueError, match=message):
        [each.samples() for each in listed(tmp_path, text)]


def test_prepared_recordings_come_back_as_they_were_stored(tmp_path):
    stored = [aligned([(3, 30), (40, 90)], child=True), aligned([])]
    write_store(tmp_path, stored)
    for before, after in zip(stored, read_store(tmp_path), strict=True):
        assert np.array_equal(before.power, after.power)
        assert before[1:] == after[1:]


def test_a_preparation_that_was_stopped_is_not_trained_on(tmp_path):
    def stopped():
        yield aligned([])
        raise KeyboardInterrupt

    write_store(tmp_path, [aligned([(3, 30)])])
    with pytest.raises(KeyboardInterrupt):
        write_store(tmp_path, stopped())
    with pytest.raises(ValueError, match=r"Run models\.recipe\.prepare"):
        read_store(tmp_path)


def test_a_long_reading_is_cut_at_its_pause_and_into_its_longer_words():
    kinds = cut_up([aligned([(0, 150), (150, 160), (220, 400), (405, 500)])])
    assert [cut.words for cut in kinds["adult phrase"]] == [[[2], [3]], [[4], [5]]]
    assert [cut.words for cut in kinds["adult word"]] == [[[2]], [[4]], [[5]]]
    assert kinds["adult word"][0].power[-1, 0] == 149  # none of the next word


def test_children_get_their_share_of_the_time_however_few_they_are():
    spans = [(0, 20), (20, 40)]
    kinds = cut_up([aligned(spans, child=True), *[aligned(spans)] * 50])
    odds = chances(kinds)
    assert odds[0] / odds[1:].sum() == pytest.approx(
        SHARES["child phrase"] / SHARES["adult phrase"]
    )


def test_a_word_that_the_games_ask_for_is_drawn_more_often():
    kinds = cut_up([aligned([(0, 50), (50, 100)])])
    *_, first, second = chances(kinds, game_words=[[2]])
    assert first / second == pytest.approx(GAME_WORD_FAVOUR)
