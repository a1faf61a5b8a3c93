"""How much of what the microphone heard is a late copy of what was played."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicegame.audio.messages import HEARING_RATE, Pcm

Signal = NDArray[np.float64]
LONGEST_DELAY_FRAMES = round(0.56 * HEARING_RATE)
_FRAME, _HOP = 512, 256
_MAX_TAPS = 12  # hops, from just before the direct sound: most of a room's reverberation
_HOPS_PER_TAP = 7  # with more taps for its length, any sound could be fitted
_BINS = slice(6, 128)  # 200 to 4000 Hz
_WINDOW = np.hanning(_FRAME)


def cross_correlation(microphone: Pcm, played: Pcm) -> Signal:
    """GCC-PHAT at each delay. `played` starts LONGEST_DELAY_FRAMES before `microphone`."""
    size = 1 << (len(played) - 1).bit_length()
    # Without the fade, the cut ends of the two would correlate.
    ramp = np.minimum(1, np.arange(len(microphone)) / _HOP)
    fade = ramp * ramp[::-1]
    cross = np.fft.rfft(played, size) * np.fft.rfft(microphone * fade, size).conj()
    # Whitening sharpens the peak, and keeps a chime's one tone from drowning the rest.
    cross /= np.abs(cross) + 1e-4 * np.abs(cross).mean() + 1e-9
    return np.fft.irfft(cross, size)[LONGEST_DELAY_FRAMES::-1]


def residual_share(microphone: Pcm, played: Pcm, among: NDArray[np.bool_]) -> float:
    """The share of the power in `microphone[among]` that no echo of `played` accounts for.

    The echo's path is fitted afresh to these samples alone, so a change of path cannot fool it.
    """
    delay = int(np.abs(cross_correlation(microphone, played)).argmax())
    count = max(2, min(_MAX_TAPS, len(microphone) // (_HOPS_PER_TAP * _HOP)))
    padded = np.pad(played, ((count - 2) * _HOP, _HOP))[LONGEST_DELAY_FRAMES - delay :]
    heard = _spectra(microphone)
    source = _spectra(padded[: len(microphone) + (count - 1) * _HOP])
    taps = sliding_window_view(source, count, axis=1)  # bin, time, tap
    adjoint = taps.conj().transpose(0, 2, 1)
    square = adjoint @ taps
    damping = 1e-3 * np.trace(square, axis1=1, axis2=2).real / count + 1.0
    path = np.linalg.solve(
        square + damping[:, None, None] * np.eye(count), adjoint @ heard[..., None]
    )
    hops = among[_FRAME // 2 :: _HOP][: heard.shape[1]]
    sound, echo = heard[:, hops], (taps @ path)[:, hops, 0]
    # The speaker's volume may have been turned meanwhile, so only the echo's shape counts.
    powers = np.vdot(sound, sound).real * np.vdot(echo, echo).real
    return float(1 - abs(np.vdot(sound, echo)) ** 2 / (powers + 1))


def _spectra(samples: Pcm) -> NDArray[np.complex128]:
    return np.fft.rfft(sliding_window_view(samples, _FRAME)[::_HOP] * _WINDOW)[:, _BINS].T
