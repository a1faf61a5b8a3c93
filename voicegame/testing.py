"""Run scripted audio tests from pytest."""

from os import PathLike
from pathlib import Path
from typing import Any

from voicegame.frontends.script.runner import run_script

__all__ = ["check_script"]


def check_script(
    script: str | PathLike[str],
    *,
    model: str | PathLike[str] | None = None,
    out: str | PathLike[str] | None = None,
) -> list[dict[str, Any]]:
    """Play `script` and give its events. Raises AssertionError if an expectation is not met."""
    __tracebackhide__ = True
    events = run_script(Path(script), Path(model) if model else None, Path(out) if out else None)
    return [happened.as_json() for happened in events]
