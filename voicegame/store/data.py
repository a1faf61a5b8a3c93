"""The package's own data files."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def read_data(path: Path) -> dict[str, Any]:
    """A YAML file that ships with the package or a game, with every value as text."""
    data: dict[str, Any] = yaml.load(path.read_bytes(), yaml.CBaseLoader)
    return data
