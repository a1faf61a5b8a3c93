"""The result of one check."""

from dataclasses import dataclass
from enum import Enum


class Verdict(Enum):
    OK = "OK"
    NOTE = "Note"  # play works, but could be better
    PROBLEM = "Problem"  # play would not work


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    text: str  # with the cure, where one is needed


def ok(text: str) -> Finding:
    return Finding(Verdict.OK, text)


def note(text: str) -> Finding:
    return Finding(Verdict.NOTE, text)


def problem(text: str) -> Finding:
    return Finding(Verdict.PROBLEM, text)
