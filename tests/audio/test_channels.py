"""Faulty microphones, live and in recordings."""

import numpy as np
import pytest
import soundfile

from tests.audio.signals import tone
from voicegame.audio.device.conversion import Capture
from voicegame.audio.device.protocol import Format
from voicegame.audio.dsp.channels import ChannelSelector
from voicegame.audio.messages import BLOCK_FRAMES, HEARING_RATE
from voicegame.audio.recording import read_blocks

FRAMES = 3 * HEARING_RATE
WORD = slice(2 * HEARING_RATE, round(2.4 * HEARING_RATE))


def hiss(level, seed=0):
    return np.random.default_rng(seed).normal(0, level, FRAMES)


def bursts(hertz, *starts_s):
    sound, burst = np.zeros(FRAMES), tone(hertz, 0.4, HEARING_RATE) * 20_000
    for start_s in starts_s:
        sound[round(start_s * HEARING_RATE) :][: len(burst)] = burst
    return sound


VOICE = bursts(700, 2) + hiss(8, seed=1)
SPEAKER = bursts(1100, 0.2, 0.9, 1.7, 2.3)
MICROPHONES = {
    "faint hiss on the left": [hiss(2), VOICE],
    "loud hiss on the left": [hiss(5000), VOICE],
    "hiss on the right": [VOICE, hiss(5000)],
    "hiss with a click": [hiss(30) + 20_000 * (np.arange(FRAMES) == 4000), VOICE],
    "hiss beside a noise gate": [hiss(30), bursts(700, 2)],
    "stuck on the left": [np.full(FRAMES, 32767), VOICE],
    "opposite phase": [VOICE, -VOICE],
    "array of four": [VOICE, VOICE / 8, VOICE / 8, SPEAKER],
    "array of eight": [hiss(30), *[VOICE] * 5, SPEAKER, SPEAKER],
    "offset": [VOICE - 9000],
    "faint on an offset": [VOICE / 8 - 2300],
    "offset beside hiss": [hiss(30), VOICE - 9000],
}


def live(frames, _):
    capture = Capture(Format("", HEARING_RATE, frames.shape[1]))
    return [capture(tick.tobytes(), True) for tick in np.split(frames, FRAMES // BLOCK_FRAMES)]


def recorded(frames, folder):
    soundfile.write(folder / "a.wav", frames, HEARING_RATE)
    return list(read_blocks(folder / "a.wav"))


@pytest.mark.parametrize("source", [live, recorded])
@pytest.mark.parametrize("name", MICROPHONES)
def test_the_whole_word_comes_through_and_nothing_else(name, source, tmp_path):
    frames = np.transpose(MICROPHONES[name]).astype(np.int16)
    heard = np.concatenate(source(frames, tmp_path)).astype(float)
    assert heard[WORD].std() == pytest.approx(VOICE[WORD].std(), rel=0.02)
    assert np.abs(heard[HEARING_RATE // 2 : WORD.start - 100]).max() < 400
    assert np.abs(heard[WORD.stop + 100 :]).max() < 400


def chosen(channels, speaker):
    select = ChannelSelector(len(channels))
    for at in range(0, WORD.start, BLOCK_FRAMES):
        quiet = not speaker[max(0, at - 1600) : at + BLOCK_FRAMES].any()
        select(np.transpose(channels)[at : at + BLOCK_FRAMES], quiet)
    return select.channel


def test_the_narrators_echo_shows_the_working_channel_before_anyone_speaks():
    assert chosen([hiss(30), VOICE + SPEAKER / 4], SPEAKER) == 1


@pytest.mark.parametrize("copy", [0, 1])
def test_a_copy_of_the_speaker_is_never_taken(copy):
    channels = [VOICE, VOICE]
    channels[copy] = SPEAKER
    assert chosen(channels, SPEAKER) == 1 - copy


def test_an_ordinary_microphone_is_not_altered():
    select, ticks = ChannelSelector(1), VOICE.astype(np.int16).reshape(-1, BLOCK_FRAMES, 1)
    assert all((select(tick) == tick[:, 0]).all() for tick in ticks)
