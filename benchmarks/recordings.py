"""Time and memory of `voicegame hear` on a recording, and on ten times as much.

python -m benchmarks.recordings MANIFEST [--seconds N]
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import soundfile
import soxr

from benchmarks.corpus import read_manifest
from voicegame.audio.messages import HEARING_RATE

_RATE = 44_100
_NEVER_SAID = "abracadabra now"  # so that it listens to the end


def cost(file: Path) -> tuple[float, float]:
    """Seconds of CPU, and MB at the peak."""
    command = [sys.executable, "-m", "voicegame", "hear", "--choices", _NEVER_SAID, str(file)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        _, _, usage = os.wait4(process.pid, 0)
        assert process.stdout and '"answer": null' in process.stdout.read(), "it stopped early"
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("--seconds", type=int, default=60)
    arguments = parser.parse_args()
    chatter = [clip for clip in read_manifest(arguments.manifest) if clip.kind == "chatter"]
    talk = np.concatenate([clip.samples() for clip in chatter[: arguments.seconds]])
    talk = soxr.resample(talk[: arguments.seconds * HEARING_RATE], HEARING_RATE, _RATE)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "talk.flac")
        for times in (0.01, 1, 10):
            with soundfile.SoundFile(file, "w", _RATE, 1) as out:
                for _ in range(max(1, int(times))):
                    out.write(talk[: int(times * len(talk))])
            cpu_s, peak_mb = cost(file)
            print(f"{times * len(talk) / _RATE:.0f} s: {cpu_s:.2f} s of CPU, {peak_mb:.0f} MB")


if __name__ == "__main__":
    main()
