"""The changes of voice and timing that training makes, tried on a buzz like a vowel."""

import numpy as np
import pytest

from models.recipe.features import FINE_HERTZ, fine_power, mel_power
from models.recipe.responses import band_response
from models.recipe.timing import held, stammered
from models.recipe.voice import repitched, shouted, whispered


def tones(*hertz):
    times = np.arange(4000) / 16_000
    return fine_power(sum(1e6 / each * np.cos(2 * np.pi * each * times) for each in hertz))


VOWEL = tones(*range(200, 4000, 200))
HISS = tones(6000)
WORD = np.concatenate([HISS[:8], VOWEL])


@pytest.fixture(params=range(3))
def rng(request):
    return np.random.default_rng(request.param)


def band(power, hertz):
    return power[:, np.abs(FINE_HERTZ - hertz).argmin()].mean()


def test_a_smaller_throat_moves_a_formant_up():
    assert mel_power(tones(1000), 1.3)[0].argmax() == mel_power(tones(1300))[0].argmax()


def test_a_higher_pitch_leaves_out_the_old_fundamental(rng):
    assert band(repitched(rng, VOWEL, 400), 200) < band(VOWEL, 200) / 5


def test_a_whisper_has_no_harmonics(rng):
    def ripple(power):
        return band(power, 600) / band(power, 700)

    assert ripple(whispered(rng, VOWEL)) < 4 < ripple(VOWEL)


def test_a_shout_raises_the_vowel_and_not_the_hiss(rng):
    shout = shouted(rng, WORD)
    assert np.array_equal(shout[:8], WORD[:8])
    assert band(shout, 2000) > 2 * band(WORD, 2000)


def test_a_held_word_gains_vowel(rng):
    word = np.concatenate([HISS[:8], VOWEL, VOWEL, VOWEL])
    longer = held(rng, word)
    assert len(longer) >= len(word) + 10
    assert band(longer, 600) > band(word, 600)


def test_a_stammer_is_false_starts_and_pauses_before_the_whole_word(rng):
    said = stammered(rng, WORD)
    starts = said[: -len(WORD)]
    assert np.allclose(said[-len(WORD) :], WORD)
    assert starts[0].argmax() == HISS[0].argmax()
    assert not starts[-1].any()


def test_a_measured_echo_keeps_its_delay_and_its_share_of_the_power():
    response = np.zeros(4000)
    response[80], response[80 + 5 * 160] = 1, 0.5
    by_frame = band_response(response).mean(1)
    assert by_frame[[0, 5]] == pytest.approx([0.8, 0.2], abs=0.01)
