"""Finding, checking and loading a Vosk model."""

import contextlib
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, Literal

from voicegame.errors import UserError
from voicegame.speech.asr.tuning import read_tuning, tuning_for
from voicegame.store import paths
from voicegame.store.atomic import write_atomically
from voicegame.store.config.settings import NAMED_MODELS

Kind = Literal["chosen", "official", "starter"]
STARTER, OFFICIAL = NAMED_MODELS
_SILENT = -4  # below the level of Kaldi's errors
_ENGLISH = ("yes", "no", "one", "two", "three", "four", "repeat", "whose", "turn", "looking")
_CURES = {
    "chosen": "Name `starter`, `official` or the folder of a small English Vosk model.",
    "official": "Run `voicegame models fetch`, or name `starter` as the model.",
    "starter": "Install voicegame again.",
}
_TRIAL = f"""
import sys, vosk
vosk.SetLogLevel({_SILENT})
recogniser = vosk.KaldiRecognizer(vosk.Model(sys.argv[1]), 16000, '["yes", "[unk]"]')
recogniser.AcceptWaveform(bytes(16000))
recogniser.FinalResult()
"""
_TRIAL_DEADLINE_S = 120
_link = shutil.copyfile if sys.platform == "win32" else os.symlink  # which takes rights there
_OPTIONS = "conf/model.conf"
# Without these, the lattice of a mumbled sentence can take seconds.
_QUICK_LATTICE = b"--phone-determinize=false\n--max-mem=500000\n"


class SpeechModel:
    """A loaded model that takes grammars and knows English."""

    def __init__(self, path: Path, kind: Kind) -> None:
        self.path = path
        self.kind = kind
        self._check_layout()
        if kind != "starter":
            self._try_in_another_process()
        options = self._read(_OPTIONS)
        self.fingerprint = self._fingerprint(options)
        self.tuning = read_tuning("starter") if kind == "starter" else tuning_for(self.fingerprint)
        import vosk  # slow, and typed play never needs it

        vosk.SetLogLevel(_SILENT)
        try:
            with self._with_lattice_beam(options) as folder:
                self._model = vosk.Model(str(folder))
        except OSError as error:
            cure = "Make room there, or name another folder in TMPDIR"
            raise UserError(
                f"The speech model needs a temporary folder: {error}. {cure}."
            ) from None
        except Exception:  # Vosk raises nothing narrower
            raise self._error("is damaged") from None
        self.recogniser: Callable[[int, str], Any] = partial(vosk.KaldiRecognizer, self._model)
        if not all(map(self.knows, _ENGLISH)):
            raise self._error("is not an English one")

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    @contextlib.contextmanager
    def _with_lattice_beam(self, options: bytes) -> Iterator[Path]:
        """The model's folder, with the tuning's beam. Vosk takes options from nowhere else."""
        wanted = f"--lattice-beam={self.tuning.lattice_beam:.1f}\n".encode()
        if wanted in options or not options:
            yield self.path
            return
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "conf").mkdir()
            (folder / _OPTIONS).write_bytes(options + b"\n" + wanted + _QUICK_LATTICE)
            for path in (*self.path.glob("*/*"), *self.path.glob("graph/*/*")):
                if path.is_file() and not (link := folder / path.relative_to(self.path)).exists():
                    link.parent.mkdir(parents=True, exist_ok=True)
                    _link(path.resolve(), link)
            yield folder

    def _read(self, name: str) -> bytes:
        """Models of the older layout keep their files elsewhere."""
        return (self.path / name).read_bytes() if (self.path / name).is_file() else b""

    def _fingerprint(self, options: bytes) -> str:
        digest = hashlib.sha256(options)
        with contextlib.suppress(OSError), (self.path / "am" / "final.mdl").open("rb") as network:
            hashlib.file_digest(network, lambda: digest)
        return digest.hexdigest()

    def _check_layout(self) -> None:
        def has(name: str) -> bool:
            return (self.path / "graph" / name).is_file() or (self.path / name).is_file()

        try:
            if not self.path.exists():
                raise self._error("does not exist")
            if not self.path.is_dir():
                raise self._error("is a file, not an unpacked folder")
            if not has("final.mdl") and not (self.path / "am" / "final.mdl").is_file():
                raise self._error("has no am/final.mdl, so it is not a whole Vosk model")
            if has("HCLG.fst") or not (has("HCLr.fst") and has("Gr.fst")):
                raise self._error("cannot take a grammar, which needs graph/HCLr.fst and Gr.fst")
        except OSError as error:
            raise self._error(f"cannot be read ({error.strerror})") from None

    def _try_in_another_process(self) -> None:
        """Some damage makes Kaldi abort, so new or changed files get a trial run first."""
        files = sorted(file for file in self.path.resolve().glob("*/*") if file.is_file())
        state = repr([(file, file.stat().st_size, file.stat().st_ctime_ns) for file in files])
        digest = hashlib.sha256(state.encode()).hexdigest().encode()
        passed = paths.cache_dir() / f"model-{self.kind}.checked"
        with contextlib.suppress(OSError):
            if files and passed.read_bytes() == digest:
                return
        command = [sys.executable, "-P", "-c", _TRIAL, str(self.path)]
        try:
            subprocess.run(command, capture_output=True, check=True, timeout=_TRIAL_DEADLINE_S)
        except subprocess.SubprocessError:
            raise self._error("is damaged") from None
        with contextlib.suppress(OSError):
            write_atomically(passed, digest)

    def _error(self, fault: str) -> UserError:
        return UserError(f"The speech model {self.path} {fault}. {_CURES[self.kind]}")


def fetched_model_dir() -> Path:
    return paths.data_dir() / "models" / "vosk-model-small-en-us-0.15"


def load_model(named: Path | None) -> SpeechModel:
    """The model in that folder or of that name. With none it is the starter, which hears best."""
    if named is None or (named == STARTER and not named.is_dir()):
        return SpeechModel(paths.bundled("models/starter"), "starter")
    if named == OFFICIAL and not named.is_dir():
        return SpeechModel(fetched_model_dir(), "official")
    return SpeechModel(named, "chosen")
