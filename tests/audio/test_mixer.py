import numpy as np
import pytest

from voicegame.audio.playback.mixer import DUCKED_GAIN, Mixer


def steady(value, frames):
    return np.full(frames, value, np.float32)


def test_clips_follow_each_other_and_private_ones_go_to_the_earpiece_alone():
    mixer = Mixer()
    mixer.play(steady(1, 3))
    mixer.play(steady(2, 2), private=True)
    mixer.play(np.array([[3, 4]], np.float32))
    speaker, earpiece = map(np.concatenate, zip(mixer.read(4), mixer.read(3), strict=True))
    assert speaker.T.tolist() == [[1, 1, 1, 0, 0, 3, 0], [1, 1, 1, 0, 0, 4, 0]]
    assert earpiece[:, 0].tolist() == [0, 0, 0, 2, 2, 0, 0]
    assert not mixer.busy


@pytest.mark.parametrize("private", [False, True])
def test_stop_fades_within_a_tick_and_drops_the_queue(private):
    mixer = Mixer()
    mixer.play(steady(0.5, 5000), private)
    mixer.play(steady(0.5, 5000))
    mixer.read(441)
    mixer.stop()
    outputs = mixer.read(441)
    fade = outputs[private][:, 0]
    assert (fade[0], fade[-1]) == (0.5, 0)
    assert np.abs(np.diff(fade)).max() < 0.01
    assert not outputs[not private].any()
    assert not mixer.busy


def test_a_clip_stopped_before_it_starts_is_never_heard():
    mixer = Mixer()
    mixer.play(steady(0.5, 5000))
    mixer.stop()
    assert not mixer.read(441)[0].any()


def test_ducking_glides_down_and_back():
    mixer = Mixer()
    mixer.play(steady(1, 5000))
    mixer.duck(True)
    down = [mixer.read(441)[0], mixer.read(441)[0]]
    mixer.duck(False)
    gains = np.concatenate([*down, mixer.read(441)[0]])[:, 0]
    assert (gains[0], gains[600], gains[-1]) == (1, DUCKED_GAIN, 1)
    assert np.abs(np.diff(gains)).max() < 0.01
