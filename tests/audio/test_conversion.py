import numpy as np
import pytest

from tests.audio.signals import pitch, rms, tone
from voicegame.audio.device.alignment import Alignment
from voicegame.audio.device.conversion import Capture, Playback
from voicegame.audio.device.protocol import Format
from voicegame.audio.dsp.resampler import Resampler
from voicegame.audio.messages import BLOCK_FRAMES, BLOCK_S, HEARING_RATE
from voicegame.audio.samples import from_pcm, to_pcm


def resampled(samples, from_rate, to_rate):
    resample = Resampler(from_rate, to_rate)
    return np.concatenate([resample(tick) for tick in samples.reshape(-1, from_rate // 50)])


@pytest.mark.parametrize("rates", [(44_100, 16_000), (48_000, 16_000), (22_050, 48_000)])
def test_a_tone_is_resampled_cleanly_across_ticks(rates):
    result = resampled(tone(3210, 1.1, rates[0]), *rates)[-rates[1] :]
    power = np.abs(np.fft.rfft(result)) ** 2
    assert rms(result) == pytest.approx(0.3 / np.sqrt(2), rel=0.01)
    assert power[3210] / power.sum() > 0.99999


def test_what_is_too_high_for_the_listener_does_not_fold_down():
    assert rms(resampled(tone(10_000, 0.2, 48_000), 48_000, 16_000)[320:]) < 0.001


@pytest.mark.parametrize("live", [0, 3])
def test_the_live_channel_of_a_microphone_is_found(live):
    frames = np.zeros((9600, 4), np.int16)
    frames[:, live] = to_pcm(tone(700, 0.2, 48_000))
    capture = Capture(Format("array", 48_000, 4))
    heard = np.concatenate([capture(tick.tobytes(), True) for tick in np.split(frames, 10)])
    assert pitch(heard, HEARING_RATE) == 700
    assert rms(heard / 32768) == pytest.approx(0.21, abs=0.01)


@pytest.mark.parametrize(("channels", "peaks"), [(1, [0.15]), (2, [0, 0.3]), (4, [0, 0.3, 0, 0])])
def test_a_sound_on_the_right_reaches_any_speaker(channels, peaks):
    stereo = np.stack([np.zeros(441, np.float32), tone(500, 0.02)], axis=1)
    frames = from_pcm(Playback(Format("", 48_000, channels))(stereo)).reshape(960, channels)
    assert frames.max(axis=0) == pytest.approx(peaks, abs=0.01)


def lags(seconds, drift=0.0, lost_ticks=0):
    """How far `played` is behind the speaker at each tick, in frames, with late callbacks."""
    late = np.random.default_rng(1)
    alignment, found = Alignment(), []
    ticks = round(seconds / BLOCK_S)
    events = [(n * BLOCK_S, n) for n in range(ticks)]
    events += [
        (0.107 + m * BLOCK_S * (1 + drift), None)
        for m in range(ticks - 20)
        if not 100 <= m < 100 + lost_ticks
    ]
    for due_s, number in sorted(events, key=lambda event: event[0]):
        time_s = due_s + late.exponential(0.003)
        if number is None:
            found.append(due_s * HEARING_RATE - alignment.heard(time_s, [])[0])
        else:  # each frame holds its own number
            alignment.played(np.arange(BLOCK_FRAMES) + number * BLOCK_FRAMES, time_s)
    return np.array(found)


def test_alignment_never_moves_for_jitter_alone():
    assert np.ptp(lags(30)[50:]) < 0.01


@pytest.mark.parametrize("drift", [-300e-6, 300e-6])
def test_alignment_follows_drift_a_frame_at_a_time(drift):
    found = lags(120, drift)[50:]  # the clocks part by 576 frames
    assert np.abs(found - BLOCK_FRAMES).max() < 70
    assert np.abs(np.diff(found)).max() < 1.2


def test_alignment_comes_back_within_a_second_of_an_overflow():
    assert np.abs(lags(6, lost_ticks=7)[150:] - BLOCK_FRAMES).max() < 70
