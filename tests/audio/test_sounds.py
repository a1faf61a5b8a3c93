import itertools

import numpy as np
import pytest

from tests.audio.signals import pitch, rms, tone
from voicegame.audio.dsp.stretch import stretched
from voicegame.audio.samples import CEILING, LEVEL, RATE, levelled, loudness
from voicegame.audio.sounds import every_sound, sound, trace

CORNERS = ("pond", "garden", "waterfall", "castle")  # from left to right
COLOURS = ("red", "blue", "yellow", "green")


def balance(stereo):
    left, right = rms(stereo[:, 0]), rms(stereo[:, 1])
    return (right - left) / (right + left)


@pytest.mark.parametrize("name", every_sound())
def test_a_sound_is_short_prompt_level_and_free_of_clicks(name):
    clip = sound(name)
    assert (clip.shape[1], clip.dtype) == (2, np.float32)
    assert 0.25 <= len(clip) / RATE <= (1 if name in ("win", "chime", "goblin") else 0.4)
    assert rms(clip[: RATE // 100]) > LEVEL / 4
    assert abs(20 * np.log10(loudness(clip) / LEVEL)) < 3
    assert np.abs(clip).max() <= CEILING
    assert np.abs(clip[[0, -1]]).max() < 0.001


def test_the_corners_sit_apart_in_stereo():
    places = [balance(sound(name)) for name in CORNERS]
    assert places[1] < 0 < places[2]
    assert min(np.diff(places)) > 0.3


def test_corners_and_colours_all_differ_on_one_speaker():
    def spectrogram(name):
        mono = sound(name).mean(axis=1)
        frames = np.pad(mono, (0, 9216 - len(mono))).reshape(-1, 512)
        strengths = np.abs(np.fft.rfft(frames * np.hanning(512))).ravel()
        return strengths / np.linalg.norm(strengths)

    for first, second in itertools.combinations(CORNERS + COLOURS, 2):
        assert spectrogram(first) @ spectrogram(second) < 0.6, (first, second)


def test_a_trace_rises_and_pans_with_its_line():
    clip = trace(((0, 100), (100, 0)))
    start, end = clip[: RATE // 10], clip[-RATE // 10 :]
    assert pitch(end.sum(axis=1)) > 3 * pitch(start.sum(axis=1))
    assert balance(start) < -0.7
    assert balance(end) > 0.7


@pytest.mark.parametrize("stroke", [(), ((5, 5),), ((5, 5), (5, 5)), ((0, 0), (100, 100)) * 9])
def test_any_stroke_has_a_trace_of_a_sensible_length(stroke):
    clip = trace(stroke)
    assert 0.6 <= len(clip) / RATE <= 1.5
    assert 0.05 < np.abs(clip).max() <= CEILING


def test_levelling_rounds_off_a_peak_that_would_clip():
    clip = tone(300, 1, amplitude=0.01)
    clip[1000] = 0.2
    assert loudness(levelled(clip)) == pytest.approx(LEVEL, rel=0.05)
    assert np.abs(levelled(clip)).max() <= CEILING


@pytest.mark.parametrize("speed", [0.5, 0.8, 1.25, 3])
def test_stretching_changes_the_length_but_not_the_pitch_or_level(speed):
    clip = tone(130, 1)
    changed = stretched(clip, speed)
    assert len(changed) == round(len(clip) / speed)
    assert pitch(changed) == pytest.approx(130, abs=3)
    assert rms(changed) == pytest.approx(rms(clip), rel=0.05)
