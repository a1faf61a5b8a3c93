"""Who catches a whispered secret: the drawer beside the speaker, or the others across the table.

    python -m benchmarks.whisper
    python -m benchmarks.whisper --gains 0.3 0.1 0.03 --seeds 3 --voice piper

The room is simulated, and the ear is the speech model, choosing among the pictures.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import numpy as np
import soxr

from tests.rigs.acoustics import Signal, active_rms, convolved, peaking_at, response
from voicegame.audio.messages import HEARING_RATE
from voicegame.audio.playback.mixer import Mixer
from voicegame.audio.samples import LEVEL, RATE
from voicegame.engine.audience import Only
from voicegame.engine.question import Line
from voicegame.frontends.speaker import narrator
from voicegame.games.fairy.pictures.pack import Picture, load_pack
from voicegame.speech.asr.model import SpeechModel, load_model
from voicegame.speech.tts.speech import Speech
from voicegame.store.config.settings import Settings

PICTURES = load_pack(None).pictures
SECRET = "Draw {0}. {0}."
# Sound pressure in dB. The voices' is that of the direct sound at 1 m.
NARRATION_DB, HUM_DB, ROOM_DB = 62, 50, 35
# Each listener's metres from the speaker, and from each child who hums. A child's own mouth is
# 0.15 m from her ear. Hands over the ears are left out, because a child who cheats lifts them.
SEATS = {
    "close": (0.1, (1.2, 1.2)),
    "leaning in": (0.25, (1.2, 1.2)),
    "across, humming": (1.2, (0.15, 0.6)),
    "across, another hums": (1.2, (0.6,)),
    "across, nobody hums": (1.2, ()),
}


def whispered(speech: Speech, picture: Picture, settings: Settings) -> Signal:
    """What the real narrator and mixer play for the secret, as a share of the narration's level."""
    mixer, heard = Mixer(), []
    teller = narrator.Narrator(settings, speech, mixer, lambda _: None)
    teller.take(Line("Cover your ears and hum!", warns=True))
    teller.take(Line(SECRET.format(picture.spoken), audience=Only("drawer")))
    teller.take(Line("Ears open!"))
    while teller.has_secret:
        teller.tick()
        heard.append(mixer.read(RATE // 50)[0][:, 0])
    words = speech.get(SECRET.format(picture.spoken), 1)
    assert words is not None
    secret = np.concatenate(heard[:-1])[-len(words) - RATE // 25 :]
    played: Signal = soxr.resample(secret.astype(float), RATE, HEARING_RATE)
    return np.pad(played, HEARING_RATE // 4) / (LEVEL * settings.voice_volume**2)


def hum(rng: np.random.Generator, length: int) -> Signal:
    """A child's wandering hum. Through the nose, its harmonics fall by 12 dB an octave."""
    pitch = np.interp(np.linspace(0, 5, length), range(6), rng.uniform(220, 360, 6))
    phase = np.cumsum(2 * np.pi * pitch / HEARING_RATE)
    wave: Signal = np.sum([np.sin(n * phase) / n**2 for n in range(1, 20)], axis=0)
    return wave / active_rms(wave)


def arriving(rng: np.random.Generator, sound: Signal, level_db: float, metres: float) -> Signal:
    """The direct sound falls with distance, and the reflections are the same everywhere."""
    impulse = response(rng, metres)
    gain = 10 ** (level_db / 20) / metres
    return convolved(sound, impulse * (gain / impulse[0]))[: len(sound)]


def at_seat(rng: np.random.Generator, secret: Signal, seat: str) -> Signal:
    metres, hummers = SEATS[seat]
    hertz = np.fft.rfftfreq(len(secret), 1 / HEARING_RATE)
    pink = np.fft.rfft(rng.normal(size=len(secret))) / np.sqrt(np.maximum(hertz, 100))
    noise = np.fft.irfft(pink, len(secret))
    heard = arriving(rng, secret, NARRATION_DB, metres)
    heard += noise / noise.std() * 10 ** (ROOM_DB / 20)
    for away in hummers:
        heard += arriving(rng, hum(rng, len(secret)), HUM_DB, away)
    return heard


def guess(model: SpeechModel, sound: Signal) -> str:
    """The likeliest secret. The sound is turned up first, so being faint hides nothing."""
    sentences = [SECRET.format(picture.spoken).lower().replace(".", "") for picture in PICTURES]
    recogniser = model.recogniser(HEARING_RATE, json.dumps(sentences))
    recogniser.AcceptWaveform(peaking_at(16_000, sound).tobytes())
    return str(json.loads(recogniser.FinalResult())["text"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    gains = [narrator.SOFT_GAIN, narrator.WHISPER_GAIN]
    parser.add_argument("--gains", type=float, nargs="+", default=gains, help="whisper levels")
    parser.add_argument("--music", type=float, default=Settings().music_volume, help="0 to 1")
    parser.add_argument("--seeds", type=int, default=2, help="rooms for each picture")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--voice", choices=("espeak", "piper"), default="espeak")
    parser.add_argument("--model", type=Path)
    arguments = parser.parse_args()
    model, settings = load_model(arguments.model), Settings(music_volume=arguments.music)
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    print(f"Secrets caught, of {len(PICTURES) * len(seeds)}. Chance is 1 in {len(PICTURES)}.")
    with Speech(arguments.voice, wait=True) as speech:
        for gain in arguments.gains:
            caught: Counter[str] = Counter()
            for number, picture in enumerate(PICTURES):
                with patch.object(narrator, "WHISPER_GAIN", gain):
                    secret = whispered(speech, picture, settings)
                for seed in seeds:
                    rng = np.random.default_rng([seed, number])
                    for seat in SEATS:
                        heard = guess(model, at_seat(rng, secret, seat))
                        caught[seat] += [p for p in PICTURES if f" {p.name} " in f" {heard} "] == [
                            picture
                        ]
            scores = "; ".join(f"{seat} {caught[seat]}" for seat in SEATS)
            print(f"{20 * np.log10(gain):.0f} dB: {scores}", flush=True)


if __name__ == "__main__":
    main()
