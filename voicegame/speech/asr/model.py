"""Finding, checking and loading a Vosk model."""

import contextlib
import hashlib
import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, Literal

from voicegame.errors import UserError
from voicegame.speech.asr.confidence import confidence_for
from voicegame.store import paths
from voicegame.store.atomic import write_atomically

Kind = Literal["chosen", "official", "starter"]
_SILENT = -4  # below the level of Kaldi's errors
_ENGLISH = ("yes", "no", "one", "two", "three", "four", "repeat", "whose", "turn", "looking")
_CURES = {
    "chosen": "Choose a small English Vosk model, or leave out `--model` and the `model` setting.",
    "official": "Run `voicegame models fetch` to replace it.",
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
_USUAL_LATTICE_BEAM = 2.0
# What Vosk imports to download models and write subtitles, with the names that it takes from each.
_UNUSED_BY_US = {"requests": [], "urllib.request": ["urlretrieve"], "tqdm": ["tqdm"], "srt": []}


class SpeechModel:
    """A loaded model that takes grammars and knows English."""

    def __init__(self, path: Path, kind: Kind) -> None:
        self.path = path
        self.kind = kind
        self._check_layout()
        if kind != "starter":
            self._try_in_another_process()
        vosk = _import_vosk()  # slow, and typed play never needs it
        vosk.SetLogLevel(_SILENT)
        try:
            self._model = vosk.Model(str(path))
        except Exception:  # Vosk raises nothing narrower
            raise self._error("is damaged") from None
        if not all(map(self.knows, _ENGLISH)):
            raise self._error("is not an English one")
        options = self._read("conf/model.conf")
        self.fingerprint = self._fingerprint(options)
        self.confidence = confidence_for(self.fingerprint)
        beam = re.search(rb"^--lattice-beam=(\d+\.?\d*)", options, re.MULTILINE)
        self.lattice_beam = float(beam[1]) if beam else _USUAL_LATTICE_BEAM

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def recogniser(self, rate: int, grammar_json: str) -> Any:
        return _import_vosk().KaldiRecognizer(self._model, rate, grammar_json)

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


@cache
def _import_vosk() -> Any:
    """Vosk without its downloader, which costs 5 MB and could only reach the internet."""
    empty = {name: ModuleType(name) for name in _UNUSED_BY_US if name not in sys.modules}
    for name, module in empty.items():
        vars(module).update(dict.fromkeys(_UNUSED_BY_US[name]))
    sys.modules.update(empty)
    try:
        import vosk
    finally:
        # A program that embeds the game still gets the whole of Vosk when it imports it.
        for name in ("vosk", *empty) if empty else ():
            sys.modules.pop(name, None)
    return vosk


def fetched_model_dir() -> Path:
    return paths.data_dir() / "models" / "vosk-model-small-en-us-0.15"


def load_model(path: Path | None) -> SpeechModel:
    """The model at `path`, else the fetched official one, else the starter."""
    if path is not None:
        return SpeechModel(path, "chosen")
    if fetched_model_dir().exists():
        try:
            return SpeechModel(fetched_model_dir(), "official")
        except UserError as error:
            print(f"voicegame: {error} Using the starter model for now.", file=sys.stderr)
    return SpeechModel(paths.bundled("models/starter"), "starter")
