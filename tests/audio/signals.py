import numpy as np

from voicegame.audio.samples import RATE


def tone(hertz, seconds, rate=RATE, amplitude=0.3):
    time = np.arange(round(seconds * rate)) / rate
    return (amplitude * np.sin(2 * np.pi * hertz * time)).astype(np.float32)


def pitch(samples, rate=RATE):
    """The strongest frequency."""
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


def rms(samples):
    return float(np.sqrt(np.mean(np.square(samples, dtype=float))))
