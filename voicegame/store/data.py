"""The package's own data files."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml


@cache
def read_data(path: Path) -> dict[str, Any]:
    """A YAML file that ships with the package or a game, with every value as text."""
    with path.open("rb") as file:  # so that an error names it
        data: dict[str, Any] = yaml.load(file, yaml.CBaseLoader)
    return data
