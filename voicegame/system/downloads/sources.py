"""What can be fetched, from where, and what must arrive."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Source:
    """A file to fetch, with its addresses, size and checksum."""

    label: str
    urls: tuple[str, ...]  # tried in turn
    size_bytes: int
    sha256: str

    @property
    def size(self) -> str:
        return f"{self.size_bytes / 1e6:.0f} MB" if self.size_bytes >= 1e6 else "under 1 MB"


_MODEL_ZIP = "vosk-model-small-en-us-0.15.zip"
OFFICIAL_MODEL = Source(
    "the official speech model",
    (
        f"https://alphacephei.com/vosk/models/{_MODEL_ZIP}",
        f"https://huggingface.co/rhasspy/vosk-models/resolve/main/en/{_MODEL_ZIP}",
    ),
    41_205_931,
    "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
)

# The tagged release still serves these bytes if the main branch moves on.
_VOICE_URLS = tuple(
    f"https://huggingface.co/rhasspy/piper-voices/resolve/{revision}"
    "/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
    for revision in ("main", "v1.0.0")
)
VOICE = Source(
    "the warm voice",
    _VOICE_URLS,
    63_531_379,
    "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
)
VOICE_SETTINGS = Source(
    "the warm voice's settings",
    tuple(f"{url}.json" for url in _VOICE_URLS),
    4972,
    "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
)
