"""Where things are kept."""

from pathlib import Path

import platformdirs

_NAME = "voicegame"
_PACKAGE = Path(__file__).parents[1]


def config_dir() -> Path:
    return platformdirs.user_config_path(_NAME)


def data_dir() -> Path:
    """Fetched models and voices."""
    return platformdirs.user_data_path(_NAME)


def state_dir() -> Path:
    """Saves and logs."""
    return platformdirs.user_state_path(_NAME)


def cache_dir() -> Path:
    return platformdirs.user_cache_path(_NAME)


def speech_cache_dir() -> Path:
    return cache_dir() / "speech"


def bundled(name: str) -> Path:
    """A file from the top of the repository, which a wheel carries inside the package."""
    packaged = _PACKAGE / "bundled" / name
    return packaged if packaged.exists() else _PACKAGE.parent / name
